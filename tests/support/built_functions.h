/* built_functions.h: SFPU functions, built against the pinned release and run with values. A function that does not
 * build, faults or does not finish fails the test. It borrows the functions, and owns the rest. */
#ifndef LLKFUZZ_TESTS_SUPPORT_BUILT_FUNCTIONS_H
#define LLKFUZZ_TESTS_SUPPORT_BUILT_FUNCTIONS_H

#include "harness/ops/function_runner.h"

struct built_functions {
    struct tree *tree;
    struct builder *builder;
    struct function_runner runner;
};

void built_functions_init(struct built_functions *built, struct function_setting setting,
                          const struct sfpu_function *const *functions, size_t count);
void built_functions_run(struct built_functions *built, struct function_run *run);
void built_functions_free(struct built_functions *built);

#endif
