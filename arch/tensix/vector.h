/* vector.h: what the two halves of the model of the vector unit (the SFPU) share, the one that follows rows of Dest and
 * the one that computes: when values are computed, and the formats of loads and stores (SFPLOAD.md). Private to
 * arch/. */
#ifndef LLKFUZZ_ARCH_TENSIX_VECTOR_H
#define LLKFUZZ_ARCH_TENSIX_VECTOR_H

#include "arch/tensix/tensix.h"

enum {
    MOD0_SRCB,
    MOD0_FP16,
    MOD0_BF16,
    MOD0_FP32,
    MOD0_INT32,
    MOD0_INT8,
    MOD0_UINT16,
    MOD0_HI16,
    MOD0_INT16,
    MOD0_LO16,
    MOD0_INT32_ALL,
    MOD0_ZERO,
    MOD0_INT32_SM,
    MOD0_INT8_COMP,
    MOD0_LO16_ONLY,
    MOD0_HI16_ONLY,
};

/* Nothing public says what Quasar's computes. */
static inline bool vector_computes(const struct tensix *tensix)
{
    return RARELY(tensix->values) && !tensix_is(tensix, CHIP_QUASAR);
}

/* What MOD0_SRCB stands for under the thread's config. Any other mode stands for itself. */
uint32_t vector_format(const struct tensix *tensix, uint32_t mode);

/* Two modes load 16 bits and store 32. */
static inline bool vector_is_32_bit(uint32_t format, bool stores)
{
    return bit_at(1 << MOD0_FP32 | 1 << MOD0_INT32 | 1 << MOD0_INT32_ALL | 1 << MOD0_INT32_SM, format) ||
           (stores && (format == MOD0_HI16 || format == MOD0_LO16));
}

#endif
