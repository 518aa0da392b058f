#include "oracles/sfpu/accuracy.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BFLOAT16_DIGITS = 8, DENORMALS = (1 << 23) - 1, NEAR_ZERO_SHARE = 100 };

float accuracy_round(double exact, bool is_32_bit)
{
    /* Just below the least normal, a number is still rounded as if there were denormals. */
    const int lost = DBL_MANT_DIG - (is_32_bit ? FLT_MANT_DIG : BFLOAT16_DIGITS) + (fabs(exact) < FLT_MIN);
    uint64_t bits;
    double near;
    memcpy(&bits, &exact, sizeof bits);
    bits = (bits + (UINT64_C(1) << (lost - 1)) - 1 + (bits >> lost & 1)) >> lost << lost;
    memcpy(&near, &bits, sizeof near);
    return isnan(exact) ? NAN : fabs(near) < FLT_MIN ? (float)copysign(0, exact) : (float)near;
}

/* Its place among the numbers, counted from zero. */
static int64_t rank_of(float value)
{
    const float magnitude = fabsf(value);
    uint32_t bits;
    memcpy(&bits, &magnitude, sizeof bits);
    const int64_t rank = bits > DENORMALS ? bits - DENORMALS : 0;
    return value < 0 ? -rank : rank;
}

uint64_t accuracy_distance(float result, float right)
{
    return (uint64_t)llabs(rank_of(result) - rank_of(right));
}

struct accuracy accuracy_measure(const float *results, const float *right, size_t count, float floor)
{
    struct accuracy accuracy = {0};
    float largest = 0;
    for (size_t i = 0; i < count; i++) {
        largest = isfinite(right[i]) ? fmaxf(largest, fabsf(right[i])) : largest;
    }
    const float near_zero = fminf(largest / NEAR_ZERO_SHARE, floor * NEAR_ZERO_SHARE);
    for (size_t i = 0; i < count; i++) {
        if (isnan(right[i]) || (fabsf(right[i]) < near_zero && fabsf(results[i] - right[i]) <= floor)) {
            continue;
        }
        const uint64_t ulp = accuracy_distance(results[i], right[i]);
        accuracy.compared++;
        if ((!isfinite(results[i]) || isinf(right[i])) && results[i] != right[i]) {
            accuracy.wrong_kind++;
        } else if (ulp > accuracy.worst_ulp) {
            accuracy.worst_ulp = ulp;
            accuracy.worst_at = i;
        }
    }
    return accuracy;
}
