#include "tests/support/built_functions.h"

#include <string.h>

#include "tests/support/suite.h"

void built_functions_init(struct built_functions *built, struct function_setting setting,
                          const struct sfpu_function *const *functions, size_t count)
{
    struct error error;
    built->tree = tree_open(&(struct tree_request){.release = TREE_PINNED_RELEASE}, &error);
    built->builder = built->tree ? builder_new(built->tree, NULL, &error) : NULL;
    ck_assert_msg(built->builder && function_runner_init(&built->runner, built->builder, built->tree, setting,
                                                         functions, count, &error),
                  "%s", error.cause);
}

void built_functions_run(struct built_functions *built, struct function_run *run)
{
    const char *name = built->runner.functions[run->function]->name;
    for (enum thread thread = 0; thread < COUNT_OF(built->runner.images); thread++) {
        const struct variant_build *build =
            &built->runner.images[thread].build.variants[thread == THREAD_MATH ? run->function : 0];
        ck_assert_msg(build->status == VARIANT_BUILT, "%s: %s", name, build->reason);
    }
    const bool finished = function_runner_run(&built->runner, run);
    for (size_t kind = 0; kind < COUNT_OF(run->outcome.faults); kind++) {
        /* Wormhole's library does this after every unpack of 32 bits, and no value depends on it. */
        const struct fault *fault = &run->outcome.faults[kind];
        ck_assert_msg(fault->rule == NULL || strstr(fault->what, "UNPACR of zeros"), "%s: %s", name, fault->what);
    }
    ck_assert_msg(finished, "%s did not finish", name);
}

void built_functions_free(struct built_functions *built)
{
    function_runner_free(&built->runner);
    builder_free(built->builder);
    tree_free(built->tree);
}
