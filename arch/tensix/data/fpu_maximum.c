/* GMPOOL (GMPOOL.md): the largest of each column of SrcA and of the datum in Dest. It compares a sign, a sum of two
 * exponents and ten bits of mantissa, so nothing is rounded, and an exponent that is scaled too far wraps. */
#include "arch/tensix/data/fpu.h"

enum { MANTISSA_BITS = 10, MANTISSA = (1 << MANTISSA_BITS) - 1, POOL_ROWS = 4 };

static int32_t key_of(bool is_negative, uint32_t exponent, uint32_t mantissa)
{
    const int32_t magnitude = (int32_t)(exponent << MANTISSA_BITS | mantissa);
    return is_negative ? -magnitude : magnitude;
}

static bool dest_is_half(const struct sum *sum)
{
    return sum->style == STYLE_FP16 && !sum->is_32_bit;
}

/* A datum of Dest counts as scaled by one. Of an integer, only nineteen bits count. */
static int32_t dest_key(const struct sum *sum, uint32_t cell)
{
    const uint32_t bits = wide_cell_bits(sum->is_32_bit ? cell : cell << 16);
    return sum->style == STYLE_INTEGER ? key_of(bits & SIGN_BIT, bits_at(bits, MANTISSA_BITS, 9), bits & MANTISSA)
           : dest_is_half(sum)         ? key_of(bits & SIGN_BIT, (cell & 0x1F) + 15, cell >> 5 & MANTISSA)
                                       : key_of(bits & SIGN_BIT, bits_at(bits, 23, 8) + 127, bits >> 13 & MANTISSA);
}

static uint32_t dest_cell(const struct sum *sum, int32_t key)
{
    const uint32_t magnitude = (uint32_t)(key < 0 ? -key : key), sign = key < 0 ? SIGN_BIT : 0;
    const uint32_t exponent = magnitude >> MANTISSA_BITS, mantissa = magnitude & MANTISSA;
    if (sum->style == STYLE_INTEGER) {
        return wide_cell_of(sign | bits_at(magnitude, 0, 13));
    }
    if (dest_is_half(sum)) {
        return exponent % 64 == 0 ? 0 : sign >> 16 | mantissa << 5 | ((exponent - 15) & 0x1F);
    }
    const uint32_t cell = wide_cell_of(sign | ((exponent - 127) & 0xFF) << 23 | mantissa << 13);
    return exponent == 0 ? 0 : sum->is_32_bit ? cell : cell >> 16;
}

/* Assumed: Float16 keeps its value in a 32-bit Dest. The page lists that pair, and shows no change of bias for it. */
static void take_row(const struct sum *sum, const struct row *cells, uint32_t scaler, int32_t *restrict keys)
{
    const uint32_t exponents = sum->style == STYLE_INTEGER ? 0 : sum->style == STYLE_FP16 ? 0x1F : CELL_EXPONENT;
    const uint32_t scale = (scaler & exponents) + (sum->style == STYLE_FP16 && sum->is_32_bit ? 2 * HALF_REBIAS : 0);
    const uint32_t mantissas = sum->style == STYLE_BF16 ? 0x3F8 : MANTISSA;
    FOR_COLUMNS (i) {
        const uint32_t cell = cells->bits[i];
        const int32_t key =
            cell & CELL_EXPONENT ? key_of(cell & CELL_SIGN, (cell & exponents) + scale, cell >> 8 & mantissas) : 0;
        keys[i] = key > keys[i] ? key : keys[i];
    }
}

/* Each row of SrcA is scaled by the power of two in one cell of SrcB, and is left out if that cell is zero. */
void fpu_pool_maxima(const struct sum *sum, bool finds_index)
{
    const struct row *scalers = &sum->b[sum->b_row];
    int32_t keys[ROW_DATUMS];
    struct row best;
    const bool defined = dest_read(sum->tensix, sum->row, sum->is_32_bit, &best);
    FOR_COLUMNS (i) {
        keys[i] = dest_key(sum, defined ? best.bits[i] : UINT32_MAX);
    }
    FOR_COLUMNS (k) {
        const struct row *cells = &sum->a[(sum->a_row + k) % SOURCE_ROWS];
        if (scalers->bits[k] & CELL_EXPONENT || scalers->unknown_flags[k]) {
            take_row(sum, cells, scalers->bits[k], keys);
            FOR_COLUMNS (i) {
                best.unknown_flags[i] |= cells->unknown_flags[i] | scalers->unknown_flags[k];
            }
        }
    }
    FOR_COLUMNS (i) {
        best.bits[i] = dest_cell(sum, keys[i]);
    }
    row_mark(&best, finds_index ? UNKNOWN_UNDESCRIBED : 0);
    dest_write(sum->tensix, sum->row, sum->is_32_bit, &best);
    values_flag_dest_unknown(sum->tensix, sum->row + 1, POOL_ROWS - 1, sum->is_32_bit,
                             finds_index ? UNKNOWN_UNDESCRIBED : 0);
}
