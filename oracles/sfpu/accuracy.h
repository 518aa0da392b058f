/* accuracy.h: how far an SFPU function's results are from the right ones, in units in the last place (ULP) of a
 * Float32. The SFPU has no denormals, so they count as zero, and the least normal is one unit from it. */
#ifndef LLKFUZZ_ORACLES_SFPU_ACCURACY_H
#define LLKFUZZ_ORACLES_SFPU_ACCURACY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct accuracy {
    uint64_t worst_ulp;
    size_t worst_at;
    size_t compared;
    size_t wrong_kind; /* results that are infinite or NaN where the right one is not, or the reverse */
};

/* The nearest number that Dest can hold. */
float accuracy_round(double exact, bool is_32_bit);
/* Between two finite numbers. */
uint64_t accuracy_distance(float result, float right);

/* Lanes whose right value is NaN are left out. With a `floor`, so are those that are near zero and off by no more than
 * it. Near zero is within a hundred times the floor, and under a hundredth of the largest right value. */
struct accuracy accuracy_measure(const float *results, const float *right, size_t count, float floor);

#endif
