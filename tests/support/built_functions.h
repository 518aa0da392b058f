/* built_functions.h: cases of SFPU functions, built against the pinned release and run with values. One that does not
 * build, faults or does not finish fails the test. It borrows the cases, and owns the rest. */
#ifndef LLKFUZZ_TESTS_SUPPORT_BUILT_FUNCTIONS_H
#define LLKFUZZ_TESTS_SUPPORT_BUILT_FUNCTIONS_H

#include "harness/ops/function_runner.h"

struct built_functions {
    struct tree *tree;
    struct builder *builder;
    struct function_runner runner;
};

void built_functions_init(struct built_functions *built, enum chip chip, const struct sfpu_case *cases, size_t count);
/* The results last until the next run. */
const struct sfpu_results *built_functions_run(struct built_functions *built, size_t index,
                                               const struct sfpu_operands *operands);
void built_functions_free(struct built_functions *built);

#endif
