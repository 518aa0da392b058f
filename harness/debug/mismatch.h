/* mismatch.h: explains an assert of the form `a == b` in which one side was read back from the hardware's
 * configuration. The side is tied to its config word through the source: from the variables that it names, by the
 * statements that gave them their values, to a load that the machine saw at such a statement. The result lies in the
 * caller's arena. Private to harness/debug/. */
#ifndef LLKFUZZ_HARNESS_DEBUG_MISMATCH_H
#define LLKFUZZ_HARNESS_DEBUG_MISMATCH_H

#include "harness/debug/variables.h"
#include "harness/source/source.h"

struct failed_assert {
    const char *text; /* the macro call */
    const struct source *source;
    const struct activation *activation;
    const struct frame *frame;
    const struct core_snapshot *snapshot;
};

/* The load that the actual value came from, with `expected` and `actual` filled in; NULL for any other assert. */
const struct config_load *mismatch_explain(const struct failed_assert *failed, struct triage_operand *expected,
                                           struct triage_operand *actual, struct arena *arena);

#endif
