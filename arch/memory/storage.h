/* storage.h: the bytes of every L1, DRAM channel and counter of a system. Pages come into being when first touched, so
 * that a reset costs only what the run used. L1 and registers start as zeros, and DRAM as a fixed pattern. A byte may
 * have unknown flags (base/unknown_flags.h), which say that its value is not the hardware's; a write clears them.
 * `struct storage storage = {0}` is a fresh one; it owns its pages. */
#ifndef LLKFUZZ_ARCH_MEMORY_STORAGE_H
#define LLKFUZZ_ARCH_MEMORY_STORAGE_H

#include "base/noc_trace.h"

struct storage {
    const struct storage *backing; /* borrowed, and may be NULL: a page that it has starts as a copy of that */
    /* A borrowed stb_ds array: addresses, 8 bytes aligned, that start as a pattern in every L1. */
    const struct noc_span *patterned;
    uint8_t blank_flags; /* those of a byte that nothing has written */
    /* Told of each write to a page that storage_fetch has read. */
    void (*code_written)(void *context, struct noc_span span);
    void *context;
    /* The rest is private. */
    struct index_map index;
    struct storage_page *pages;  /* stb_ds array; the first `index.count` are in use */
    size_t filled;               /* how many of those have their bytes */
    struct storage_page *recent; /* the last whose bytes were wanted, or NULL */
    noc_word recent_key;
};

void storage_reset(struct storage *storage);
void storage_free(struct storage *storage);
size_t storage_bytes(const struct storage *storage);

void storage_read(struct storage *storage, struct noc_span span, void *bytes);
void storage_write(struct storage *storage, struct noc_span span, const void *bytes);
/* The same two, with the unknown flags of each byte. */
void storage_read_flagged(struct storage *storage, struct noc_span span, void *bytes, uint8_t *unknown_flags);
void storage_write_flagged(struct storage *storage, struct noc_span span, const void *bytes,
                           const uint8_t *unknown_flags);
/* Returns all the unknown flags in the span. `unknown_flags` is NULL, or gets those of each byte. */
uint8_t storage_flags(const struct storage *storage, struct noc_span span, uint8_t *unknown_flags);
/* `unknown_flags` has those of each byte, or is NULL for none. */
void storage_set_flags(struct storage *storage, struct noc_span span, const uint8_t *unknown_flags);
/* Takes the flags `cleared` from every byte of the span, and then gives it those `set`. Whole pages cost no memory. */
void storage_change_flags(struct storage *storage, struct noc_span span, uint8_t cleared, uint8_t set);
/* Takes these unknown flags from every byte of a storage that has no backing. */
void storage_clear_flags(struct storage *storage, uint8_t cleared);
/* Copies in every page of L1 and DRAM that `from` has touched. What was UNKNOWN_STRAY becomes UNKNOWN_UNWRITTEN. */
void storage_take(struct storage *storage, const struct storage *from);

uint32_t storage_word(struct storage *storage, noc_word word);
/* The same, for an instruction. */
uint32_t storage_fetch(struct storage *storage, noc_word word);
/* Leaves the word's unknown flags as they are. */
void storage_update(struct storage *storage, struct noc_update update);

#endif
