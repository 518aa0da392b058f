/* journal.h: all that passed between a host and its card, in order: what it wrote, launched and read back, and what is
 * known of each launch. The file is little-endian 32-bit words. Each record has four (kind, memory, address, size) and
 * then its bytes; the first is the version, and the last says that nothing is missing. Version 1 has only writes,
 * launches and tests. It holds no layout of any release's. A journal owns its file and its buffer. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_JOURNAL_H
#define LLKFUZZ_HARNESS_CAPTURE_JOURNAL_H

#include <stdio.h>

#include "generators/program/program.h"

enum { JOURNAL_RECORD_BYTES_MAX = 4 << 20, JOURNAL_BUILDS_MAX = 100000 };

/* A record has `size` bytes, unless more is said here. */
enum journal_kind {
    JOURNAL_END, /* is not stored: there is no further whole record */
    JOURNAL_VERSION,
    JOURNAL_WRITE,
    JOURNAL_LAUNCH,       /* of the journal_cores that follow, by worker and then by processor */
    JOURNAL_TEST,         /* its name, or nothing */
    JOURNAL_READ,         /* a word, the latest launch that had written any of the span, or 0; then the span's bytes */
    JOURNAL_READ_UNKNOWN, /* the same, and then the unknown flags of each (base/unknown_flags.h) */
    JOURNAL_NOTE,         /* for the next launch (harness/capture/host.h) */
    JOURNAL_SOURCE,       /* the 8-byte hash of a file that a kernel was built from, and then its name */
    JOURNAL_OUTCOME,      /* of the last launch: a journal_outcome */
    JOURNAL_CLOSE,        /* its memory and address are checksums; then why the script fell short, or nothing */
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

struct journal_outcome {
    uint32_t has_results; /* it ran to its end */
    uint32_t is_faulty;   /* it had an error that no waiver covers */
    uint64_t outputs;     /* a hash of the elements of the tensors that it wrote; 0 if those are not known */
};

struct journal_record {
    uint32_t kind;
    struct noc_span span; /* only its size, unless it is a write or a read */
};

struct journal {
    FILE *file;
    const char *path;             /* borrowed */
    struct journal_record record; /* the last that was read, or one that has yet to be written */
    struct text bytes;            /* that go with it */
    uint32_t version;
    uint32_t digest;   /* of the writes, launches and tests so far */
    uint32_t checksum; /* of the other records */
    bool is_closed;    /* its JOURNAL_CLOSE has been read */
    bool is_cut;       /* after JOURNAL_END: it is plain that there should have been more */
};

/* Close the journal even if one of these two fails. */
bool journal_create(struct journal *journal, const char *path, struct error *error);
bool journal_open(struct journal *journal, const char *path, struct error *error);
void journal_close(struct journal *journal);

/* A write that carries on from the last is joined to it. */
void journal_add(struct journal *journal, struct journal_record record, const void *bytes);
/* False if anything that was added could not be stored. */
bool journal_flush(struct journal *journal, struct error *error);
/* Adds JOURNAL_CLOSE, and flushes. `shortfall` may be NULL. */
bool journal_finish(struct journal *journal, const char *shortfall, struct error *error);

/* Reads the next record. One that the chip could not have had is an error, and so is a wrong checksum. */
bool journal_next(struct journal *journal, const struct noc_grid *grid, struct error *error);
/* The error for a record that was read and makes no sense. */
bool journal_refuse(const struct journal *journal, const struct noc_grid *grid, struct error *error);
/* Whether the span is all L1 or all DRAM. */
bool journal_is_memory(const struct noc_grid *grid, struct noc_span span);

#endif
