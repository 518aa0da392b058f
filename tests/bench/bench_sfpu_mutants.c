/* Mutants of the SFPU's headers. */
#include "tests/bench/mutants/bench.h"

int main(void)
{
    return bench_run(&(struct population){mutants_find_sfpu, MUTANT_FLOAT, MUTANT_REGISTER, CHIP_QUASAR,
                                          LLKFUZZ_BUILD_DIR "/sfpu-mutants", .count = 144, .round = 3,
                                          .target_per_cent = 90});
}
