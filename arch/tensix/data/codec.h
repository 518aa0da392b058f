/* codec.h: datums as the data path carries them between formats, and their forms in L1 (FloatBitPatterns.md,
 * Packers/FormatConversion.md). A float of any format is carried as the bits of a Float32, and an integer as a sign
 * and 31 bits of magnitude. Pure functions. */
#ifndef LLKFUZZ_ARCH_TENSIX_DATA_CODEC_H
#define LLKFUZZ_ARCH_TENSIX_DATA_CODEC_H

#include <string.h>

#include "arch/tables/formats.h"
#include "arch/tensix/state.h"

#define SIGN_BIT 0x80000000u
#define EXPONENT_BITS 0x7F800000u
#define FOR_COLUMNS(column) for (uint32_t column = 0; column < ROW_DATUMS; column++)

/* On a function whose loops over a row are worth the widest vectors that the host turns out to have. Clang 14
 * gives such a function no symbol under its own name, so no other file could call it. */
#if defined(__x86_64__) && !defined(__clang__)
#define ROW_CLONES __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define ROW_CLONES
#endif

enum { ROW_BYTES_MAX = 4 * ROW_DATUMS, HALF_REBIAS = 127 - 15, DOUBLE_FRACTION_BITS = 52, DOUBLE_BIAS = 1023 };

struct row {
    uint32_t bits[ROW_DATUMS];
    uint8_t unknown_flags[ROW_DATUMS];
};

static inline uint8_t row_unknown(const struct row *row)
{
    uint64_t halves[2];
    memcpy(halves, row->unknown_flags, sizeof halves);
    uint64_t all = halves[0] | halves[1];
    all |= all >> 32;
    all |= all >> 16;
    return (uint8_t)(all | all >> 8);
}

static inline void row_mark(struct row *row, uint8_t unknown_flags)
{
    FOR_COLUMNS (i) {
        row->unknown_flags[i] |= unknown_flags;
    }
}

static inline float float_of(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline uint32_t bits_of(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline double two_to_the(int32_t exponent)
{
    const uint64_t bits = (uint64_t)(uint32_t)(exponent + DOUBLE_BIAS) << DOUBLE_FRACTION_BITS;
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* Float16 has no infinity, and a denormal keeps its mantissa under an exponent of zero. */
static inline uint32_t half_widened(uint32_t half)
{
    return (half & 0x8000) << 16 | (((half & 0x7FFF) << 13) + (half & 0x7C00 ? HALF_REBIAS << 23 : 0U));
}

/* Saturates, and then truncates. */
static inline uint32_t half_narrowed(uint32_t bits)
{
    const int32_t top = (int32_t)((bits & ~SIGN_BIT) >> 13);
    const int32_t rebiased = top < 0x400 ? top : top - (HALF_REBIAS << 10);
    return (bits >> 16 & 0x8000) | (uint32_t)(rebiased < 0 ? 0 : rebiased > 0x7FFF ? 0x7FFF : rebiased);
}

static inline uint32_t truncated(uint32_t bits, uint32_t mantissa_bits)
{
    return bits & ~0U << (23 - mantissa_bits);
}

/* To nearest, with ties away from zero. Denormals and minus zero become zero, and NaN becomes infinity. */
static inline uint32_t rounded(uint32_t bits, uint32_t mantissa_bits)
{
    const uint32_t exponent = bits & EXPONENT_BITS;
    const uint32_t near = truncated(bits + (0x400000U >> mantissa_bits), mantissa_bits);
    return exponent == 0 ? 0 : exponent == EXPONENT_BITS ? truncated(bits, 0) : near;
}

static inline int32_t integer_of(uint32_t bits)
{
    return bits & SIGN_BIT ? -(int32_t)(bits & ~SIGN_BIT) : (int32_t)bits;
}

/* Saturates. */
static inline uint32_t integer_bits(int64_t value)
{
    const int64_t magnitude = value < 0 ? -value : value;
    return (value < 0 ? SIGN_BIT : 0) | (uint32_t)(magnitude > INT32_MAX ? INT32_MAX : magnitude);
}

bool format_has_short_exponent(enum format format);

/* From a row of fields, as they lie in L1, to datums, in place. False if the model lacks the format. */
bool codec_decode(enum format format, uint8_t exponent, uint32_t row[ROW_DATUMS]);

/* The reverse. A block format also gives the exponent that the row shares. */
bool codec_encode(enum format format, uint8_t *exponent, uint32_t row[ROW_DATUMS]);

#endif
