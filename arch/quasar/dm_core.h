/* dm_core.h: what a data-movement core of Quasar's has beyond those of the other chips: RV64 with atomics, a hart id, a
 * cached and an uncached view of L1, three command buffers of its own, and the worker's tile counters. The cache holds
 * no values here: accesses say which view they took, and oracles/noc/cache.h judges them. The system owns this part of
 * each such core. */
#ifndef LLKFUZZ_ARCH_QUASAR_DM_CORE_H
#define LLKFUZZ_ARCH_QUASAR_DM_CORE_H

#include "arch/tile/core.h"

enum { DM_CORE_LINE_BYTES = 64 };

struct dm_core *dm_core_new(uint32_t hart);
void dm_core_reset(struct dm_core *dm_core);
/* Takes NULL. */
void dm_core_free(struct dm_core *dm_core);

/* Whether the core stands at a barrier that another core's transfer holds up, whatever its own count says. */
bool dm_core_is_held(struct core *core);
/* Whether one of its command buffers is set to a transaction id other than 0. */
bool dm_core_has_id_set(const struct dm_core *dm_core);

#endif
