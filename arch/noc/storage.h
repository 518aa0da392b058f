/* storage.h: the bytes of every L1, DRAM channel and counter on a chip. Pages come into being when first touched, so
 * that a reset costs only what the run used. L1 and registers start as zeros, and DRAM as a fixed pattern.
 * A byte may have unknown flags (base/unknown_flags.h), which say that its value is not the hardware's; a write clears
 * them. `struct noc_storage storage = {0}` is a fresh one; it owns its pages. */
#ifndef LLKFUZZ_ARCH_NOC_STORAGE_H
#define LLKFUZZ_ARCH_NOC_STORAGE_H

#include "base/noc_trace.h"

struct noc_storage {
    struct index_map index;
    struct noc_page *pages;            /* stb_ds array; the first `index.count` are in use */
    size_t filled;                     /* how many of those have their bytes */
    const struct noc_storage *backing; /* borrowed, and may be NULL: a page that it has starts as a copy of that */
    const struct noc_span
        *patterned; /* a borrowed stb_ds array: addresses, 8 bytes aligned, that start as a pattern in every L1 */
};

void noc_storage_reset(struct noc_storage *storage);
void noc_storage_free(struct noc_storage *storage);
size_t noc_storage_bytes(const struct noc_storage *storage);

void noc_storage_read(struct noc_storage *storage, struct noc_span span, void *bytes);
void noc_storage_write(struct noc_storage *storage, struct noc_span span, const void *bytes);
/* Returns all the unknown flags in the span. `unknown_flags` is NULL, or gets those of each byte. */
uint8_t noc_storage_unknown_flags(const struct noc_storage *storage, struct noc_span span, uint8_t *unknown_flags);
/* `unknown_flags` has those of each byte, or is NULL for none. */
void noc_storage_flag_unknown(struct noc_storage *storage, struct noc_span span, const uint8_t *unknown_flags);
/* Takes the unknown flags `cleared` from every byte of the span, and then gives it those `set`. A whole page costs no
 * memory.
 */
void noc_storage_change_flags(struct noc_storage *storage, struct noc_span span, uint8_t cleared, uint8_t set);
/* Takes these marks from every byte of a storage that has no backing. */
void noc_storage_clear_flags(struct noc_storage *storage, uint8_t cleared);
/* Copies in every page of L1 and DRAM that `from` has touched. What was UNKNOWN_STRAY becomes UNKNOWN_UNWRITTEN. */
void noc_storage_take(struct noc_storage *storage, const struct noc_storage *from);
/* Valid until the next reset. */
uint32_t *noc_storage_word(struct noc_storage *storage, noc_word word);

#endif
