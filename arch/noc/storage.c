#include "arch/noc/storage.h"

#include <string.h>

#include "base/memory.h"

enum { PAGE_BYTES = 1024 };

static void fill_page(uint8_t *page, uint32_t memory, uint32_t address)
{
    if (memory < NOC_FIRST_DRAM) {
        memset(page, 0, PAGE_BYTES);
        return;
    }
    for (uint32_t offset = 0; offset < PAGE_BYTES; offset += 4) {
        const uint32_t word = (address + offset + memory) * 0x9E3779B1U | 1;
        memcpy(page + offset, &word, sizeof word);
    }
}

static uint8_t *bytes_at(struct noc_storage *storage, uint32_t memory, uint32_t address)
{
    const uint32_t offset = address % PAGE_BYTES;
    const uint64_t key = noc_word_at(memory, address - offset);
    uint32_t index = index_map_get(&storage->index, key);
    if (index == INDEX_NONE) {
        index = (uint32_t)storage->index.count;
        if (index == arrlenu(storage->pages)) {
            arrput(storage->pages, memory_new(1, PAGE_BYTES));
        }
        const uint32_t backed = storage->backing ? index_map_get(&storage->backing->index, key) : INDEX_NONE;
        if (backed != INDEX_NONE) {
            memcpy(storage->pages[index], storage->backing->pages[backed], PAGE_BYTES);
        } else {
            fill_page(storage->pages[index], memory, address - offset);
        }
        index_map_put(&storage->index, key, index);
    }
    return storage->pages[index] + offset;
}

void noc_storage_reset(struct noc_storage *storage)
{
    index_map_clear(&storage->index);
}

void noc_storage_free(struct noc_storage *storage)
{
    for (size_t i = 0; i < arrlenu(storage->pages); i++) {
        free(storage->pages[i]);
    }
    arrfree(storage->pages);
    index_map_free(&storage->index);
}

size_t noc_storage_bytes(const struct noc_storage *storage)
{
    return storage->index.count * PAGE_BYTES;
}

static uint32_t piece_size(struct noc_span span, uint32_t done)
{
    const uint32_t room = PAGE_BYTES - (span.address + done) % PAGE_BYTES;
    return span.size - done < room ? span.size - done : room;
}

void noc_storage_read(struct noc_storage *storage, struct noc_span span, void *bytes)
{
    for (uint32_t done = 0; done < span.size; done += piece_size(span, done)) {
        memcpy((uint8_t *)bytes + done, bytes_at(storage, span.memory, span.address + done), piece_size(span, done));
    }
}

void noc_storage_write(struct noc_storage *storage, struct noc_span span, const void *bytes)
{
    for (uint32_t done = 0; done < span.size; done += piece_size(span, done)) {
        memcpy(bytes_at(storage, span.memory, span.address + done), (const uint8_t *)bytes + done,
               piece_size(span, done));
    }
}

void noc_storage_take(struct noc_storage *storage, const struct noc_storage *from)
{
    for (size_t i = 0; i < from->index.capacity; i++) {
        const struct index_slot *slot = &from->index.slots[i];
        const struct noc_span page = noc_word_span(slot->key);
        if (slot->generation == from->index.generation && page.address < NOC_FIRST_REGISTER) {
            memcpy(bytes_at(storage, page.memory, page.address), from->pages[slot->value], PAGE_BYTES);
        }
    }
}

uint32_t *noc_storage_word(struct noc_storage *storage, noc_word word)
{
    return (uint32_t *)(void *)bytes_at(storage, (uint32_t)(word >> 32), (uint32_t)word);
}
