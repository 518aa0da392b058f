/* cache.h: finds missing flushes and invalidations of the write-back cache that Quasar's data-movement cores share
 * (N-Q-2, N-Q-10, N-Q-11). A line may stay cached from a core's first use of it until a flush or an invalidation that
 * follows its last, and may be written back at any time in between. An access that bypasses the cache is safe only if
 * the order of events keeps it clear of that stretch, so one run stands for all of its equivalent schedules. Memories
 * with no cached access cost nothing. The cache borrows the races, and owns the rest. */
#ifndef LLKFUZZ_ORACLES_NOC_CACHE_H
#define LLKFUZZ_ORACLES_NOC_CACHE_H

#include "oracles/noc/violation.h"

typedef void noc_cache_report(void *context, struct noc_violation violation);

/* All private. */
struct noc_cache {
    const struct noc_races *races;
    noc_cache_report *report;
    void *context;
    bool used[NOC_WORKERS_MAX];
    struct index_map index;
    struct noc_line *lines;
};

/* The cache must be all zero, or have been used before. */
void noc_cache_start(struct noc_cache *cache, const struct noc_races *races, noc_cache_report *report, void *context);
void noc_cache_free(struct noc_cache *cache);

/* Call for each access, flush and invalidation, before the races hear of it; and for a wait, before it follows its
 * signals. */
void noc_cache_access(struct noc_cache *cache, uint32_t event, struct noc_span span, bool writes);
/* The wait now follows its signals. `refilled` means that it saw, through the cache, one that had bypassed it. */
void noc_cache_waited(struct noc_cache *cache, uint32_t wait, bool refilled);
/* Every kernel has returned. */
void noc_cache_end(struct noc_cache *cache);

#endif
