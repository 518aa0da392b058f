/* check.h: the results check, for the table of checks: valid configurations must give the reference's tile. */
#ifndef LLKFUZZ_HARNESS_CHECKS_RESULTS_CHECK_H
#define LLKFUZZ_HARNESS_CHECKS_RESULTS_CHECK_H

#include "harness/ops/op_runner.h"
#include "harness/runner/runner.h"

/* Each appends a campaign to the stb_ds array, even if it fails. */
bool results_plan_generated(struct session *session, unsigned chips, struct campaign ***campaigns, struct error *error);
bool results_plan_written(struct session *session, const struct node *const *roots, size_t count,
                          struct campaign ***campaigns, struct error *error);

/* The valid configurations of the op's plan that ask for a definite tile, as a stb_ds array; the op runner is told to
 * build them. */
struct config *results_plan(struct op_runner *op_runner, uint64_t seed);

#endif
