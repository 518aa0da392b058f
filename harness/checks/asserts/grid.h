/* grid.h: sorts what a trial log has tried by the op's first format axis and by two of its axes of geometry. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_GRID_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_GRID_H

#include "harness/checks/asserts/trial_log.h"

/* Only the values that were tried get a row or a column. The result lies in `arena`. */
struct grid grid_of_trials(const struct trial_log *trials, struct arena *arena);

#endif
