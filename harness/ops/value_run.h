/* value_run.h: runs one configuration on an op runner with values, and compares its tile with the reference. Asserts,
 * if the op runner has any, are stepped over. A value run holds the latest run and reuses its buffers; `{0}` is an
 * empty one. */
#ifndef LLKFUZZ_HARNESS_OPS_VALUE_RUN_H
#define LLKFUZZ_HARNESS_OPS_VALUE_RUN_H

#include "harness/ops/op_runner.h"
#include "harness/ops/test_vectors.h"

struct value_run {
    struct test_vectors vectors;
    struct attempt attempt;
    struct comparison comparison; /* RESULT_UNKNOWN unless every thread finished */
};

/* Tries each stimulus until one gives a tile that is not right or, if `hurried`, only the one that the configuration
 * picks. False, with nothing run, if there is no reference for it. */
bool value_run_run(struct value_run *value_run, struct op_runner *op_runner, const struct config *config, bool hurried);

/* All that goes wrong if no assert stops the configuration. */
enum consequence value_run_consequence(struct value_run *value_run, struct op_runner *op_runner,
                                       const struct config *config);

/* What the report says of tiles that come from the SFPU. */
struct report_gap value_run_sfpu_gap(enum chip chip, const struct op *op);

void value_run_free(struct value_run *value_run);

#endif
