/* bench.h: mutation testing of the pinned release: how many small faults in its headers `conform --changed` catches.
 * docs/mutants.md gives the settings, which come from the environment. */
#ifndef LLKFUZZ_TESTS_BENCH_MUTANTS_BENCH_H
#define LLKFUZZ_TESTS_BENCH_MUTANTS_BENCH_H

#include "tests/bench/mutants/mutant.h"

struct population {
    bool (*find)(const struct tree *tree, enum chip chip, struct arena *arena, struct mutant **mutants,
                 struct error *error);
    enum mutant_kind first_kind, last_kind;
    unsigned chip_count;
    const char *folder;    /* for the fates, unless the environment says otherwise */
    uint32_t count, round; /* of the documented sample, likewise */
    unsigned target_per_cent;
};

/* Prints each mutant's fate and the totals. Returns the program's exit status. */
int bench_run(const struct population *population);

#endif
