/* check.h: the part of the results check that runs the compute API's SFPU functions, for the table of checks. Exact
 * ones must be exact, and approximations no worse than the must-pass list records. docs/sfpu.md describes it. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SFPU_CHECK_H
#define LLKFUZZ_HARNESS_CHECKS_SFPU_CHECK_H

#include "harness/runner/runner.h"

/* Each appends its campaigns to the stb_ds array, even if it fails. */
bool sfpu_plan_generated(struct session *session, unsigned chips, struct campaign ***campaigns, struct error *error);
bool sfpu_plan_written(struct session *session, const struct node *const *roots, size_t count,
                       struct campaign ***campaigns, struct error *error);

#endif
