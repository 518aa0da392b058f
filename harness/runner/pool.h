/* pool.h: independent tasks on several host threads. A task writes only to its own result, and the caller gathers the
 * results in order afterwards, so that nothing depends on the number of jobs. */
#ifndef LLKFUZZ_HARNESS_RUNNER_POOL_H
#define LLKFUZZ_HARNESS_RUNNER_POOL_H

#include <stddef.h>

#include "base/error.h"

/* Calls `task` for each index below `count`, in order of index, up to `jobs` at once. No new task starts after one has
 * failed or the user has interrupted; the result is then false, with the error of the earliest that failed. */
bool pool_run(unsigned jobs, size_t count, bool (*task)(void *context, size_t index, struct error *error),
              void *context, struct error *error);

#endif
