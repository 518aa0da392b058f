/* races.h: finds accesses to the same bytes that nothing orders, one of them a write. For each byte it keeps the writes
 * and reads that no later write is known to follow. The races borrow the order, and own the rest. */
#ifndef LLKFUZZ_ORACLES_NOC_RACES_H
#define LLKFUZZ_ORACLES_NOC_RACES_H

#include "oracles/order/noc.h"

enum { NOC_RACES_BLOCK_BYTES = 256 };

/* Changes to a signal do not race with each other (signals.h judges them), only with transfers that read the word. */
enum noc_access { NOC_READS, NOC_WRITES, NOC_SIGNALS };

enum noc_race_kind {
    NOC_UNORDERED,
    NOC_STALE_LINE,     /* the read is served from a cache line that is older than the write */
    NOC_STORE_OVERTAKEN /* strict: `other` is a request or a push that can pass the core's own store */
};

struct noc_race {
    enum noc_race_kind kind;
    uint32_t write, other; /* events */
    bool both_write, on_signal;
    bool displaces; /* the write takes the place of data that the reader had yet to use */
    struct noc_span span;
};

/* The bytes from `start` up to `end` of one block. */
struct noc_use {
    uint32_t start, end, event;
    bool signal;
    bool consumed;  /* a write that has been read since */
    bool is_zeros;  /* the firmware's zeros, copied to bytes that the launch had not used; or a read of only such */
    bool displaces; /* a write over data that was not yet consumed, or a read of such data */
};

struct noc_races {
    const struct noc_order *order;
    uint32_t zeros_start, zeros_end; /* of the firmware's, in each L1; the user may set these */
    struct noc_race *found;          /* stb_ds array: one for each pair of sites */
    /* The rest is private. */
    struct index_map index, pairs;
    struct noc_block *blocks;
    struct noc_use **unsettled; /* for each core, its stores since it last read one back */
};

/* The races must be all zero, or have been used before. */
void noc_races_start(struct noc_races *races, const struct noc_order *order);
void noc_races_free(struct noc_races *races);

void noc_races_access(struct noc_races *races, uint32_t event, struct noc_span span, enum noc_access access);
/* A store gives a contested signal the value that it has. It takes the place of the changes that it does not follow:
 * the search also runs the schedules in which they come after it. */
void noc_races_supersede(struct noc_races *races, uint32_t store, struct noc_span word);
/* `load` is served from the cache line that `filled` brought in. */
void noc_races_cache_hit(struct noc_races *races, uint32_t load, struct noc_span span, uint32_t filled);

/* The latest writes to the aligned block round an address, as an stb_ds array that the next access changes. */
const struct noc_use *noc_races_writes(const struct noc_races *races, uint32_t memory, uint32_t address);
/* Shows `visit` each run of bytes that has been written, within one such block, and the event that last wrote it. */
void noc_races_each_write(const struct noc_races *races,
                          void (*visit)(void *context, struct noc_span span, uint32_t event), void *context);

/* The strict reading of N-MEM-1: a core's L1 stores are in place only once it has loaded the last of them. */
void noc_races_read_back(struct noc_races *races, uint32_t core, struct noc_span span);
/* On Quasar a fence does as well. */
void noc_races_fence(struct noc_races *races, uint32_t core);
/* `event` hands the span to a transfer or to another core. */
void noc_races_hand_over(struct noc_races *races, uint32_t event, struct noc_span span);

#endif
