#include "arch/memory/storage.h"

#include <string.h>
#include <xxhash.h>

#include "base/hints.h"
#include "base/memory.h"
#include "base/unknown_flags.h"

enum { PAGE_BYTES = 1024 };

/* Its two arrays come into being when they are first needed, and are kept over a reset. */
struct storage_page {
    uint8_t *bytes, *unknown_flags;
    bool is_filled;  /* `bytes` holds them */
    bool is_mixed;   /* `unknown_flags` holds those of each byte */
    bool holds_code; /* an instruction has been fetched from it */
    uint8_t uniform; /* those of every byte, unless it is mixed */
};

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

static void fill_page(const struct storage *storage, uint8_t *page, uint32_t memory, uint32_t address)
{
    if (!noc_is_dram(memory)) {
        memset(page, 0, PAGE_BYTES);
        for (size_t i = 0; i < arrlenu(storage->patterned); i++) {
            add_pattern(page, memory, address, storage->patterned[i]);
        }
        return;
    }
    for (uint32_t offset = 0; offset < PAGE_BYTES; offset += 4) {
        const uint32_t word = (address + offset + memory) * 0x9E3779B1U | 1;
        memcpy(page + offset, &word, sizeof word);
    }
}

/* In this storage or its backing; NULL if neither has it. */
static const struct storage_page *find_page(const struct storage *storage, uint32_t memory, uint32_t address)
{
    for (; storage != NULL; storage = storage->backing) {
        const uint32_t index = index_map_get(&storage->index, noc_word_at(memory, address - address % PAGE_BYTES));
        if (index != INDEX_NONE) {
            return &storage->pages[index];
        }
    }
    return NULL;
}

static uint8_t *room(uint8_t **array)
{
    *array = *array ? *array : memory_new(1, PAGE_BYTES);
    return *array;
}

static void copy_flags(struct storage_page *to, const struct storage_page *from)
{
    to->is_mixed = from->is_mixed;
    to->uniform = from->uniform;
    if (from->is_mixed) {
        memcpy(room(&to->unknown_flags), from->unknown_flags, PAGE_BYTES);
    }
}

/* Valid until another page is touched. */
static struct storage_page *page_at(struct storage *storage, uint32_t memory, uint32_t address)
{
    const uint64_t key = noc_word_at(memory, address - address % PAGE_BYTES);
    uint32_t index = index_map_get(&storage->index, key);
    if (index == INDEX_NONE) {
        const struct storage_page *backed = find_page(storage->backing, memory, address);
        index = (uint32_t)storage->index.count;
        if (index == arrlenu(storage->pages)) {
            arrput(storage->pages, (struct storage_page){0});
            storage->recent = NULL;
        }
        storage->pages[index].is_filled = storage->pages[index].holds_code = false;
        copy_flags(&storage->pages[index], backed ? backed : &(struct storage_page){.uniform = storage->blank_flags});
        index_map_put(&storage->index, key, index);
    }
    return &storage->pages[index];
}

NEVER_INLINE struct storage_page *make_recent(struct storage *storage, uint32_t memory, uint32_t start)
{
    struct storage_page *page = page_at(storage, memory, start);
    if (!page->is_filled) {
        const struct storage_page *backed = find_page(storage->backing, memory, start);
        if (backed != NULL && backed->is_filled) {
            memcpy(room(&page->bytes), backed->bytes, PAGE_BYTES);
        } else {
            fill_page(storage, room(&page->bytes), memory, start);
        }
        page->is_filled = true;
        storage->filled++;
    }
    storage->recent_key = noc_word_at(memory, start);
    return storage->recent = page;
}

/* As page_at, and with its bytes. Unpackers and packers come to one page for row after row. */
ALWAYS_INLINE struct storage_page *filled_page(struct storage *storage, uint32_t memory, uint32_t address)
{
    const uint32_t start = address - address % PAGE_BYTES;
    return storage->recent_key == noc_word_at(memory, start) && storage->recent != NULL
               ? storage->recent
               : make_recent(storage, memory, start);
}

ALWAYS_INLINE void note_write(const struct storage *storage, const struct storage_page *page, struct noc_span span)
{
    if (RARELY(page->holds_code)) {
        storage->code_written(storage->context, span);
    }
}

void storage_reset(struct storage *storage)
{
    index_map_clear(&storage->index);
    storage->filled = 0;
    storage->recent = NULL;
}

void storage_free(struct storage *storage)
{
    for (size_t i = 0; i < arrlenu(storage->pages); i++) {
        free(storage->pages[i].bytes);
        free(storage->pages[i].unknown_flags);
    }
    arrfree(storage->pages);
    index_map_free(&storage->index);
}

size_t storage_bytes(const struct storage *storage)
{
    return storage->filled * PAGE_BYTES;
}

static uint32_t piece_size(struct noc_span span, uint32_t done)
{
    const uint32_t left = PAGE_BYTES - (span.address + done) % PAGE_BYTES;
    return span.size - done < left ? span.size - done : left;
}

void storage_read(struct storage *storage, struct noc_span span, void *bytes)
{
    for (uint32_t done = 0; done < span.size; done += piece_size(span, done)) {
        const struct storage_page *page = filled_page(storage, span.memory, span.address + done);
        memcpy((uint8_t *)bytes + done, page->bytes + (span.address + done) % PAGE_BYTES, piece_size(span, done));
    }
}

/* `bytes` and `unknown_flags` are reached through memmove, for the reason that memory_zero gives. */
void storage_read_flagged(struct storage *storage, struct noc_span span, void *bytes, uint8_t *unknown_flags)
{
    for (uint32_t done = 0, size; done < span.size; done += size) {
        const struct storage_page *page = filled_page(storage, span.memory, span.address + done);
        const uint32_t offset = (span.address + done) % PAGE_BYTES;
        size = piece_size(span, done);
        memmove((uint8_t *)bytes + done, page->bytes + offset, size);
        if (page->is_mixed) {
            memmove(unknown_flags + done, page->unknown_flags + offset, size);
        } else {
            memory_fill(unknown_flags + done, page->uniform, size);
        }
    }
}

static uint8_t union_of(const uint8_t *unknown_flags, uint32_t count)
{
    uint64_t all = 0, eight;
    for (; count >= sizeof eight; count -= (uint32_t)sizeof eight, unknown_flags += sizeof eight) {
        memcpy(&eight, unknown_flags, sizeof eight);
        all |= eight;
    }
    while (count > 0) {
        all |= unknown_flags[--count];
    }
    all |= all >> 32;
    all |= all >> 16;
    return (uint8_t)(all | all >> 8);
}

uint8_t storage_flags(const struct storage *storage, struct noc_span span, uint8_t *unknown_flags)
{
    uint8_t all = 0;
    for (uint32_t done = 0; done < span.size; done += piece_size(span, done)) {
        const uint32_t size = piece_size(span, done), address = span.address + done;
        const struct storage_page *page = find_page(storage, span.memory, address);
        const uint8_t *each = page && page->is_mixed ? page->unknown_flags + address % PAGE_BYTES : NULL;
        const uint8_t found = each ? union_of(each, size) : page ? page->uniform : storage->blank_flags;
        if (unknown_flags != NULL && each != NULL) {
            memcpy(unknown_flags + done, each, size);
        } else if (unknown_flags != NULL) {
            memset(unknown_flags + done, found, size);
        }
        all |= found;
    }
    return all;
}

static uint8_t *mixed_flags(struct storage_page *page)
{
    if (!page->is_mixed) {
        memset(room(&page->unknown_flags), page->uniform, PAGE_BYTES);
        page->is_mixed = true;
    }
    return page->unknown_flags;
}

static void change_page(struct storage_page *page, uint32_t offset, uint32_t size, uint8_t cleared, uint8_t set)
{
    const uint8_t uniform = (uint8_t)((page->uniform & ~cleared) | set);
    if (page->is_mixed ? size == PAGE_BYTES && cleared == UINT8_MAX : size == PAGE_BYTES || uniform == page->uniform) {
        page->is_mixed = false;
        page->uniform = uniform;
    } else if (cleared == UINT8_MAX) {
        memset(mixed_flags(page) + offset, set, size);
    } else {
        for (uint8_t *each = mixed_flags(page) + offset; size-- > 0; each++) {
            *each = (uint8_t)((*each & ~cleared) | set);
        }
    }
}

void storage_change_flags(struct storage *storage, struct noc_span span, uint8_t cleared, uint8_t set)
{
    for (uint32_t done = 0; done < span.size; done += piece_size(span, done)) {
        const uint32_t address = span.address + done;
        if ((set | storage->blank_flags) != 0 || find_page(storage, span.memory, address) != NULL) {
            change_page(page_at(storage, span.memory, address), address % PAGE_BYTES, piece_size(span, done), cleared,
                        set);
        }
    }
}

void storage_clear_flags(struct storage *storage, uint8_t cleared)
{
    for (size_t i = 0; i < storage->index.count; i++) {
        change_page(&storage->pages[i], 0, PAGE_BYTES, cleared, 0);
    }
}

void storage_set_flags(struct storage *storage, struct noc_span span, const uint8_t *unknown_flags)
{
    if (unknown_flags == NULL || union_of(unknown_flags, span.size) == 0) {
        storage_change_flags(storage, span, UINT8_MAX, 0);
        return;
    }
    for (uint32_t done = 0; done < span.size; done += piece_size(span, done)) {
        const uint32_t address = span.address + done;
        memcpy(mixed_flags(page_at(storage, span.memory, address)) + address % PAGE_BYTES, unknown_flags + done,
               piece_size(span, done));
    }
}

void storage_write(struct storage *storage, struct noc_span span, const void *bytes)
{
    for (uint32_t done = 0; done < span.size; done += piece_size(span, done)) {
        const struct noc_span piece = {span.memory, span.address + done, piece_size(span, done)};
        struct storage_page *page = filled_page(storage, piece.memory, piece.address);
        memmove(page->bytes + piece.address % PAGE_BYTES, (const uint8_t *)bytes + done, piece.size);
        change_page(page, piece.address % PAGE_BYTES, piece.size, UINT8_MAX, 0);
        note_write(storage, page, piece);
    }
}

void storage_write_flagged(struct storage *storage, struct noc_span span, const void *bytes,
                           const uint8_t *unknown_flags)
{
    for (uint32_t done = 0, size; done < span.size; done += size) {
        struct storage_page *page = filled_page(storage, span.memory, span.address + done);
        const uint32_t offset = (span.address + done) % PAGE_BYTES;
        size = piece_size(span, done);
        memmove(page->bytes + offset, (const uint8_t *)bytes + done, size);
        if (page->is_mixed || (page->uniform | union_of(unknown_flags + done, size)) != 0) {
            memmove(mixed_flags(page) + offset, unknown_flags + done, size);
        }
        note_write(storage, page, (struct noc_span){span.memory, span.address + done, size});
    }
}

static uint8_t lasting(uint8_t unknown_flags)
{
    return (uint8_t)((unknown_flags & ~UNKNOWN_STRAY) | (unknown_flags & UNKNOWN_STRAY ? UNKNOWN_UNWRITTEN : 0));
}

static void take_flags(struct storage_page *to, const struct storage_page *from)
{
    const uint8_t all = from->is_mixed ? union_of(from->unknown_flags, PAGE_BYTES) : from->uniform;
    if (!from->is_mixed || all == 0) {
        free(to->unknown_flags);
        *to = (struct storage_page){to->bytes, .is_filled = to->is_filled, .holds_code = to->holds_code,
                                    .uniform = lasting(all)};
        return;
    }
    copy_flags(to, from);
    for (uint32_t i = 0; (all & UNKNOWN_STRAY) && i < PAGE_BYTES; i++) {
        to->unknown_flags[i] = lasting(to->unknown_flags[i]);
    }
}

void storage_take(struct storage *storage, const struct storage *from)
{
    for (size_t i = 0; i < from->index.capacity; i++) {
        const struct index_slot *slot = &from->index.slots[i];
        const struct noc_span place = noc_word_span(slot->key);
        if (slot->generation == from->index.generation && place.address < NOC_FIRST_REGISTER) {
            const struct storage_page *taken = &from->pages[slot->value];
            struct storage_page *page = page_at(storage, place.memory, place.address);
            take_flags(page, taken);
            if (taken->is_filled) {
                memcpy(room(&page->bytes), taken->bytes, PAGE_BYTES);
                storage->filled += !page->is_filled;
                page->is_filled = true;
                note_write(storage, page, (struct noc_span){place.memory, place.address, PAGE_BYTES});
            }
        }
    }
}

uint32_t storage_word(struct storage *storage, noc_word word)
{
    uint32_t value;
    memcpy(&value, filled_page(storage, (uint32_t)(word >> 32), (uint32_t)word)->bytes + word % PAGE_BYTES,
           sizeof value);
    return value;
}

uint32_t storage_fetch(struct storage *storage, noc_word word)
{
    filled_page(storage, (uint32_t)(word >> 32), (uint32_t)word)->holds_code = true;
    return storage_word(storage, word);
}

void storage_update(struct storage *storage, struct noc_update update)
{
    const struct noc_span span = noc_word_span(update.word);
    const struct storage_page *page = filled_page(storage, span.memory, span.address);
    uint32_t value;
    memcpy(&value, page->bytes + span.address % PAGE_BYTES, sizeof value);
    value = update.adds ? value + update.operand : update.operand;
    memcpy(page->bytes + span.address % PAGE_BYTES, &value, sizeof value);
    note_write(storage, page, span);
}
