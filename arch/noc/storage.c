#include "arch/noc/storage.h"

#include <string.h>
#include <xxhash.h>

#include "base/memory.h"

/* A memory's marks are the bytes of another, whose pages come into being only when one is set. */
enum { PAGE_BYTES = 1024, UNKNOWN_FLAGS_OF = 1 << 16 };

/* No byte is zero, so none can pass for one that was never written. */
static void add_pattern(uint8_t *page, uint32_t memory, uint32_t address, struct noc_span range)
{
    const uint32_t start = range.address > address ? range.address - address : 0;
    for (uint32_t at = start; at < PAGE_BYTES && address + at - range.address < range.size; at += sizeof(uint64_t)) {
        const noc_word place = noc_word_at(memory, address + at);
        const uint64_t bytes = XXH3_64bits(&place, sizeof place) | UINT64_C(0x1010101010101010);
        memcpy(page + at, &bytes, sizeof bytes);
    }
}

static void fill_page(const struct noc_storage *storage, uint8_t *page, uint32_t memory, uint32_t address)
{
    if (memory < NOC_FIRST_DRAM || memory >= UNKNOWN_FLAGS_OF) {
        memset(page, 0, PAGE_BYTES);
        for (size_t i = 0; memory < NOC_FIRST_DRAM && i < arrlenu(storage->patterned); i++) {
            add_pattern(page, memory, address, storage->patterned[i]);
        }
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
            fill_page(storage, storage->pages[index], memory, address - offset);
        }
        index_map_put(&storage->index, key, index);
    }
    return storage->pages[index] + offset;
}

void noc_storage_reset(struct noc_storage *storage)
{
    index_map_clear(&storage->index);
    storage->has_unknown = false;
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

static bool may_have_unknown(const struct noc_storage *storage)
{
    return storage->has_unknown || (storage->backing != NULL && storage->backing->has_unknown);
}

/* NULL if the page has none. */
static const uint8_t *unknown_flags_at(const struct noc_storage *storage, uint32_t memory, uint32_t address)
{
    for (; storage != NULL; storage = storage->backing) {
        const uint32_t offset = address % PAGE_BYTES;
        const uint32_t index = index_map_get(&storage->index, noc_word_at(UNKNOWN_FLAGS_OF + memory, address - offset));
        if (index != INDEX_NONE) {
            return storage->pages[index] + offset;
        }
    }
    return NULL;
}

static uint8_t union_of(const uint8_t *unknown_flags, uint32_t count)
{
    uint8_t all = 0;
    for (uint32_t i = 0; unknown_flags != NULL && i < count; i++) {
        all |= unknown_flags[i];
    }
    return all;
}

uint8_t noc_storage_unknown_flags(const struct noc_storage *storage, struct noc_span span, uint8_t *unknown_flags)
{
    uint8_t all = 0;
    if (unknown_flags != NULL) {
        memset(unknown_flags, 0, span.size);
    }
    for (uint32_t done = 0; may_have_unknown(storage) && done < span.size; done += piece_size(span, done)) {
        const uint8_t *found = unknown_flags_at(storage, span.memory, span.address + done);
        all |= union_of(found, piece_size(span, done));
        if (found != NULL && unknown_flags != NULL) {
            memcpy(unknown_flags + done, found, piece_size(span, done));
        }
    }
    return all;
}

void noc_storage_flag_unknown(struct noc_storage *storage, struct noc_span span, const uint8_t *unknown_flags)
{
    for (uint32_t done = 0; (unknown_flags != NULL || may_have_unknown(storage)) && done < span.size;
         done += piece_size(span, done)) {
        const uint32_t size = piece_size(span, done), address = span.address + done;
        if (unknown_flags != NULL && union_of(unknown_flags + done, size) != 0) {
            memcpy(bytes_at(storage, UNKNOWN_FLAGS_OF + span.memory, address), unknown_flags + done, size);
            storage->has_unknown = true;
        } else if (may_have_unknown(storage) && unknown_flags_at(storage, span.memory, address) != NULL) {
            memset(bytes_at(storage, UNKNOWN_FLAGS_OF + span.memory, address), 0, size);
        }
    }
}

void noc_storage_write(struct noc_storage *storage, struct noc_span span, const void *bytes)
{
    for (uint32_t done = 0; done < span.size; done += piece_size(span, done)) {
        memcpy(bytes_at(storage, span.memory, span.address + done), (const uint8_t *)bytes + done,
               piece_size(span, done));
    }
    noc_storage_flag_unknown(storage, span, NULL);
}

void noc_storage_take(struct noc_storage *storage, const struct noc_storage *from)
{
    storage->has_unknown |= from->has_unknown;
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
