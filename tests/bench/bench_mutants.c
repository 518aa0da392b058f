/* Mutants of the core library and of the dataflow API. */
#include "tests/bench/mutants/bench.h"

int main(void)
{
    return bench_run(&(struct population){mutants_find, MUTANT_DELETE, MUTANT_DATAFLOW, CHIP_COUNT,
                                          LLKFUZZ_BUILD_DIR "/mutants", .count = 300, .round = 2,
                                          .target_per_cent = 95});
}
