/* sample.h: even samples of mutants. A seed shuffles the mutants of each operator and chip, and a sample takes one from
 * each in turn. The next round goes on where the last one ended, so it is fresh wherever there are enough. */
#ifndef LLKFUZZ_TESTS_BENCH_MUTANTS_SAMPLE_H
#define LLKFUZZ_TESTS_BENCH_MUTANTS_SAMPLE_H

#include "tests/bench/mutants/mutant.h"

struct drawn {
    const struct mutant *mutant;
    bool is_repeat; /* an earlier round had it too */
};

/* `all` and the result are stb_ds arrays. Rounds count from 1. No mutant comes twice in one. */
struct drawn *sample_draw(const struct mutant *all, uint32_t seed, uint32_t round, size_t count);

#endif
