/* judge.h: what `conform --changed` makes of a tree with one mutant in it. A judge has a copy of the tree of its own,
 * and belongs to one host thread at a time. */
#ifndef LLKFUZZ_TESTS_BENCH_MUTANTS_JUDGE_H
#define LLKFUZZ_TESTS_BENCH_MUTANTS_JUDGE_H

#include "tests/bench/mutants/copy.h"

/* From the surest catch down. Only the first three count as caught. */
enum fate {
    FATE_ERROR,
    FATE_CHANGED_ONLY, /* every error is a CHANGED-ASSERT */
    FATE_WARNING,
    FATE_INCOMPLETE, /* no finding, and status 3 */
    FATE_SURVIVED,
    FATE_UNBUILT, /* an SFPU function no longer compiles. It counts neither way */
    FATE_COUNT,
};

const char *fate_name(enum fate fate);

struct judge {
    const char *program; /* llkfuzz */
    const char *out;     /* for its reports */
    struct tree_copy copy;
};

/* `reason` gets the gravest finding's verdict, rule and function, or the first gap. */
bool judge_mutant(struct judge *judge, const struct mutant *mutant, enum fate *fate, struct text *reason,
                  struct error *error);

#endif
