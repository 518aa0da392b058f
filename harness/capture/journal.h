/* journal.h: all that a host did to its card, in order: what it wrote, what it launched, and which test was running.
 * The file is little-endian 32-bit words. Each record has four (kind, memory, address, size) and then `size` bytes; the
 * first is the version. It holds no layout of any release's. A journal owns its file and its buffer. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_JOURNAL_H
#define LLKFUZZ_HARNESS_CAPTURE_JOURNAL_H

#include <stdio.h>

#include "generators/program/program.h"

enum { JOURNAL_RECORD_BYTES_MAX = 4 << 20, JOURNAL_BUILDS_MAX = 100000 };

enum journal_kind {
    JOURNAL_END, /* is not stored */
    JOURNAL_VERSION,
    JOURNAL_WRITE,
    JOURNAL_LAUNCH, /* of the journal_cores that follow, by worker and then by processor */
    JOURNAL_TEST,   /* its name, or nothing */
};

/* One processor's part in a launch. What the addresses point at is in tt-metal's own layout. */
struct journal_core {
    uint32_t worker, processor;
    uint32_t build; /* the number of its folder in the capture */
    uint32_t args, common_args;
    uint32_t semaphores, semaphore_count;
    uint32_t cbs, cb_mask[2];
    uint32_t bank_tables, coordinate_map;
    uint32_t dynamic_noc, has_remote_cbs;
};

struct journal_record {
    uint32_t kind;
    struct noc_span span; /* only its size, unless it is a write */
};

struct journal {
    FILE *file;
    const char *path;             /* borrowed */
    uint32_t digest;              /* of all that has been stored or read, but for the version */
    struct journal_record record; /* the last that was read, or one that has yet to be written */
    struct text bytes;            /* that go with it */
};

/* Close the journal even if one of these two fails. */
bool journal_create(struct journal *journal, const char *path, struct error *error);
bool journal_open(struct journal *journal, const char *path, struct error *error);
void journal_close(struct journal *journal);

/* A write that carries on from the last is joined to it. */
void journal_add(struct journal *journal, struct journal_record record, const void *bytes);
/* False if anything that was added could not be stored. */
bool journal_flush(struct journal *journal, struct error *error);

/* Reads the next record. One that the chip could not have had is an error. */
bool journal_next(struct journal *journal, const struct noc_grid *grid, struct error *error);
/* Whether the span is all L1 or all DRAM. */
bool journal_is_memory(const struct noc_grid *grid, struct noc_span span);

#endif
