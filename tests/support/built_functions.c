#include "tests/support/built_functions.h"

#include "tests/support/suite.h"

void built_functions_init(struct built_functions *built, enum chip chip, const struct sfpu_case *cases, size_t count)
{
    struct error error;
    built->tree = tree_open(&(struct tree_request){.release = TREE_PINNED_RELEASE}, &error);
    built->builder = built->tree ? builder_new(built->tree, NULL, &error) : NULL;
    ck_assert_msg(built->builder &&
                      function_runner_init(&built->runner, built->builder, built->tree, chip, cases, count, &error),
                  "%s", error.cause);
}

const struct sfpu_results *built_functions_run(struct built_functions *built, size_t index,
                                               const struct sfpu_operands *operands)
{
    static struct sfpu_results results;
    struct outcome outcome;
    const char *name = built->runner.cases[index].function->op.name;
    const struct variant_build *unbuilt = function_runner_unbuilt(&built->runner, index);
    ck_assert_msg(!unbuilt, "%s: %s", name, unbuilt ? unbuilt->reason : "");
    const bool finished = function_runner_run(&built->runner, index, operands, &results, &outcome);
    for (size_t kind = 0; kind < COUNT_OF(outcome.faults); kind++) {
        ck_assert_msg(outcome.faults[kind].rule == NULL, "%s: %s", name, outcome.faults[kind].what);
    }
    ck_assert_msg(finished, "%s did not finish", name);
    return &results;
}

void built_functions_free(struct built_functions *built)
{
    function_runner_free(&built->runner);
    builder_free(built->builder);
    tree_free(built->tree);
}
