/* eviction.h: keeps the cache's builds/ under a size limit, by deleting the results that have gone unused for longest.
 * Nothing that was used in the last ten minutes is deleted, since another process may be about to open it; nor is an
 * entry that is locked, as each is while it is looked up or built. Eviction only saves space, so its failures are not
 * reported. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_EVICTION_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_EVICTION_H

#include <stdint.h>

#include "base/error.h"

#define EVICTION_VARIABLE "LLKFUZZ_CACHE_SIZE"

/* From that variable: a number, and then K, M or G. The default is 4G. */
bool eviction_read_limit(uint64_t *limit_bytes, struct error *error);
/* `record` is a NAME.result (store.h). */
void eviction_note_use(const char *record);
/* Evicts each time that all processes together have added a tenth of the limit. */
void eviction_note_growth(const char *cache, uint64_t added_bytes, uint64_t limit_bytes);

#endif
