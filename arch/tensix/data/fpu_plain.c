/* The matrix unit's sums in plain Float32. That is exact for sixteen products of integers' parts (MVMUL.md). Assumed
 * for Quasar's floats, whose arithmetic is not published: they are rounded to nearest as they enter a 16-bit Dest. */
#include "arch/tensix/data/fpu.h"

#define LARGEST_FLOAT 0x7F7FFFFFu

/* Denormals are zero, and the highest exponent is an ordinary one, so that zero times anything is zero. */
static inline float finite(uint32_t bits)
{
    const uint32_t exponent = bits & EXPONENT_BITS;
    return float_of(exponent == 0 ? 0 : exponent == EXPONENT_BITS ? (bits & SIGN_BIT) | LARGEST_FLOAT : bits);
}

/* A multiplier takes a part of each integer in each fidelity phase (SrcASrcB.md). By Tenstorrent's tests, Quasar's
 * takes the whole in the first. */
static void read_integers(const struct sum *sum, uint32_t source, const uint32_t *restrict cells,
                          struct plain_operands *restrict operands)
{
    static const uint32_t parts[][2] = {{0xE0, 0x1F}, {0x3F0, 0x0F}, {0x3FF, 0}};
    const uint32_t port = tensix_is(sum->tensix, CHIP_QUASAR) ? 2 : source;
    const uint32_t taken = sum->multiplies ? parts[port][bit_at(sum->phase, source)] : 0x3FF;
    FOR_COLUMNS (i) {
        operands->at[i] = float_of((cells[i] & CELL_SIGN) << 13 | bits_of((float)(int32_t)(cells[i] >> 8 & taken)));
    }
}

/* By the same tests, Quasar's multipliers take eight bits of either factor, and then the rest. SrcB keeps all the
 * mantissa that it was given. */
static void read_floats(const struct sum *sum, uint32_t source, const uint32_t *restrict cells,
                        struct plain_operands *restrict operands)
{
    const uint32_t mantissa = sum->style == STYLE_BF16 && source == 0 ? 0x3F800 : 0x3FF00;
    const uint32_t exponents = sum->style == STYLE_FP16 ? 0x1F : CELL_EXPONENT;
    const uint32_t rebias = sum->style == STYLE_FP16 ? HALF_REBIAS : 0;
    const bool takes_rest = sum->multiplies && bit_at(sum->phase, source);
    const uint32_t taken = truncated(~0U, sum->multiplies && !takes_rest ? 7 : 10);
    const uint32_t left_out = takes_rest ? truncated(~0U, 7) : 0;
    FOR_COLUMNS (i) {
        const uint32_t exponent = cells[i] & exponents;
        const uint32_t bits = bits_of(finite((cells[i] & CELL_SIGN) << 13 | (cells[i] & mantissa) << 5 |
                                             (exponent ? exponent + rebias : 0) << 23));
        operands->at[i] = float_of(bits & taken) - float_of(bits & left_out);
    }
}

void plain_read(const struct sum *sum, uint32_t source, const uint32_t cells[ROW_DATUMS],
                struct plain_operands *operands)
{
    (sum->style == STYLE_INTEGER ? read_integers : read_floats)(sum, source, cells, operands);
}

static void add_to_dest(const struct sum *sum, const float *restrict terms, uint32_t *restrict cells)
{
    const uint32_t shift = sum->is_32_bit ? 0 : 16;
    if (sum->style == STYLE_INTEGER) {
        FOR_COLUMNS (i) {
            cells[i] = wide_cell_of(integer_bits(integer_of(wide_cell_bits(cells[i])) + (int64_t)terms[i]));
        }
    } else if (sum->style == STYLE_FP16 && !sum->is_32_bit) {
        FOR_COLUMNS (i) {
            const float total = terms[i] + finite(half_widened(half_cell_bits(cells[i])));
            const uint32_t half = half_narrowed(rounded(bits_of(total), 10));
            cells[i] = half & 0x7C00 ? half_cell_of(half) : 0;
        }
    } else {
        FOR_COLUMNS (i) {
            const float total = terms[i] + finite(wide_cell_bits(cells[i] << shift));
            cells[i] = wide_cell_of(rounded(bits_of(total), 23 - shift)) >> shift;
        }
    }
}

void plain_add_matrix_product(const struct sum *sum, const struct plain_operands *a, const struct plain_operands *b,
                              uint32_t cells[ROW_DATUMS])
{
    float terms[ROW_DATUMS] = {0};
    FOR_COLUMNS (i) {
#pragma GCC unroll 16
        FOR_COLUMNS (k) {
            terms[i] += b->at[k] * a[k].at[i];
        }
    }
    add_to_dest(sum, terms, cells);
}

void plain_add_element_wise(const struct sum *sum, const struct plain_operands *a, const struct plain_operands *b,
                            uint32_t cells[ROW_DATUMS])
{
    float terms[ROW_DATUMS];
    FOR_COLUMNS (i) {
        terms[i] = sum->multiplies ? a->at[i] * b->at[i] : a->at[i] + b->at[i];
    }
    add_to_dest(sum, terms, cells);
}
