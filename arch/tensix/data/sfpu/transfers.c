/* Loads and stores (SFPLOAD.md, SFPSTORE.md, SFPLOADI.md). A vector is the even or the odd columns of four rows of
 * Dest. */
#include "arch/tensix/data/sfpu/unit.h"
#include "arch/tensix/vector.h"

enum { INTEGER_EXPONENT = 16 };

#define LOW_HALF 0x0000FFFFu
#define HIGH_HALF 0xFFFF0000u

#define CONVERT(bits, x, expression)                                                                                   \
    FOR_LANES (i) {                                                                                                    \
        const uint32_t x = (bits)[i];                                                                                  \
        (bits)[i] = (expression);                                                                                      \
    }

static uint32_t odd_lanes(const struct step *step, uint32_t exchange_bit)
{
    return step->instruction.address & 2 ? ALL_LANES : step->sfpu->configured[exchange_bit];
}

static uint32_t first_row(const struct step *step)
{
    return step->instruction.address & ~(LANE_ROWS - 1U);
}

static struct lanes access_lanes(const struct step *step, uint32_t blocking_bit)
{
    struct lanes lanes = step->instruction.mode == MOD0_INT32_ALL ? (struct lanes){ALL_LANES} : step->enabled;
    lanes.set &= ~step->sfpu->configured[blocking_bit];
    return lanes;
}

/* Only Wormhole converts, in the modes that are named for two's complement. Its minus zero becomes zero. */
static void to_twos_complement(const struct step *step, uint32_t *bits)
{
    if (!step->sfpu->is_blackhole) {
        CONVERT(bits, x, (uint32_t)integer_of(x));
    }
}

static void to_sign_magnitude(const struct step *step, uint32_t *bits)
{
    if (!step->sfpu->is_blackhole) {
        CONVERT(bits, x, other_integer_form(x));
    }
}

static void cells_to_lanes(const struct step *step, uint32_t mode, uint32_t *bits)
{
    const uint32_t has_infinity = step->sfpu->configured[ENABLE_FP16A_INF];
    const uint32_t byte_magnitude = step->sfpu->is_blackhole ? 0xFF : 0x7F;
    switch (mode) {
    case MOD0_FP16:
        CONVERT(bits, x,
                (x & 0x7FFF) == 0x7FFF && lane_in(has_infinity, i) ? (x << 16 & SIGN_BIT) | EXPONENT_BITS
                                                                   : half_widened(half_cell_bits(x)));
        break;
    case MOD0_BF16:
        CONVERT(bits, x, wide_cell_bits(x << 16));
        break;
    case MOD0_FP32:
    case MOD0_INT32:
    case MOD0_INT32_ALL:
    case MOD0_INT32_SM:
        CONVERT(bits, x, wide_cell_bits(x));
        break;
    case MOD0_INT8:
    case MOD0_INT8_COMP:
        CONVERT(bits, x, (x << 16 & SIGN_BIT) | (x >> 5 & (mode == MOD0_INT8 ? byte_magnitude : 0x3FF)));
        break;
    case MOD0_INT16:
        CONVERT(bits, x, (x << 16 & SIGN_BIT) | (x & 0x7FFF));
        break;
    case MOD0_HI16:
    case MOD0_HI16_ONLY:
        CONVERT(bits, x, x << 16);
        break;
    default:
        break;
    }
    if (mode == MOD0_INT32_SM || mode == MOD0_INT8_COMP) {
        to_twos_complement(step, bits);
    }
}

/* A row that is undefined reads as zeros on Blackhole, and as anything on Wormhole. */
static void gather(const struct step *step, bool is_32_bit, uint32_t odd, struct vector *restrict cells)
{
    for (uint32_t at = 0; at < LANE_ROWS; at++) {
        struct row row;
        if (!dest_read(step->tensix, first_row(step) + at, is_32_bit, &row) && !step->sfpu->is_blackhole) {
            row_mark(&row, UNKNOWN_UNWRITTEN);
        }
        for (uint32_t i = 0, lane = ROW_LANES * at; i < ROW_LANES; i++, lane++) {
            const uint32_t column = 2 * i + (odd >> lane & 1);
            cells->bits[lane] = row.bits[column];
            cells->unknown_flags[lane] = row.unknown_flags[column];
        }
    }
}

void sfpu_load(struct step *step)
{
    enum { INDEX_LREGS = 4 };
    const struct sfpu *sfpu = step->sfpu;
    const uint32_t mode = vector_format(step->tensix, step->instruction.mode), lreg = step->instruction.target;
    const uint32_t odd = odd_lanes(step, DEST_RD_COL_EXCHANGE);
    struct write *write = step_write(step, step->results, lreg);
    write->lanes = access_lanes(step, BLOCK_SFPU_RD_FROM_DEST);
    write->kept_bits = mode == MOD0_LO16_ONLY ? HIGH_HALF : mode == MOD0_HI16_ONLY ? LOW_HALF : 0;
    if (mode == MOD0_ZERO) {
        vector_fill(&write->value, 0, 0);
    } else {
        gather(step, vector_is_32_bit(mode, false), odd, &write->value);
        cells_to_lanes(step, mode, write->value.bits);
    }
    const uint32_t indexed = sfpu->configured[ENABLE_DEST_INDEX] & sfpu->configured[CAPTURE_DEFAULT_DEST_INDEX];
    if (indexed != 0 && lreg < INDEX_LREGS) {
        struct write *index = step_write(step, step->results, lreg + INDEX_LREGS);
        index->lanes = write->lanes;
        index->lanes.set &= indexed;
        FOR_LANES (i) {
            index->value.bits[i] = first_row(step) % DEST_ROWS * ROW_DATUMS + 2 * (uint32_t)i + lane_in(odd, i);
        }
    }
}

static uint32_t flushed(uint32_t bits)
{
    return bits & EXPONENT_BITS ? bits : bits & SIGN_BIT;
}

/* Floats are truncated. */
static void lanes_to_cells(const struct step *step, uint32_t mode, uint32_t *bits)
{
    if (mode == MOD0_INT32_SM || mode == MOD0_INT8_COMP) {
        to_sign_magnitude(step, bits);
    }
    if (mode == MOD0_BF16 || (mode == MOD0_FP32 && step->sfpu->is_blackhole)) {
        CONVERT(bits, x, flushed(x));
    }
    switch (mode) {
    case MOD0_FP16:
        CONVERT(bits, x, half_cell_of(half_narrowed(exponent_of(x) > HALF_REBIAS ? x : x & SIGN_BIT)));
        break;
    case MOD0_BF16:
        CONVERT(bits, x, wide_cell_of(x) >> 16);
        break;
    case MOD0_FP32:
    case MOD0_INT32:
    case MOD0_INT32_ALL:
    case MOD0_INT32_SM:
        CONVERT(bits, x, wide_cell_of(x));
        break;
    case MOD0_INT8:
    case MOD0_INT8_COMP:
        CONVERT(bits, x, (x & SIGN_BIT) >> 16 | (x & 0x3FF) << 5 | INTEGER_EXPONENT);
        break;
    case MOD0_INT16:
        CONVERT(bits, x, (x & SIGN_BIT) >> 16 | (x & 0x7FFF));
        break;
    case MOD0_LO16:
    case MOD0_HI16_ONLY:
        CONVERT(bits, x, x << 16 | x >> 16);
        break;
    default:
        break;
    }
}

/* A store defines its four rows. What it leaves of an undefined one is whatever was there before. */
void sfpu_store(struct step *step)
{
    const uint32_t mode = vector_format(step->tensix, step->instruction.mode);
    const uint32_t odd = odd_lanes(step, DEST_WR_COL_EXCHANGE);
    const bool is_32_bit = vector_is_32_bit(mode, true);
    const struct lanes lanes = access_lanes(step, BLOCK_DEST_WR_FROM_SFPU);
    struct vector cells = *step->lregs[mode == MOD0_ZERO ? LREG_ZERO : step->instruction.d];
    lanes_to_cells(step, mode, cells.bits);
    for (uint32_t at = 0; at < LANE_ROWS; at++) {
        struct row row;
        if (!dest_read(step->tensix, first_row(step) + at, is_32_bit, &row)) {
            row_mark(&row, UNKNOWN_UNWRITTEN);
        }
        for (uint32_t i = 0, lane = ROW_LANES * at; i < ROW_LANES; i++, lane++) {
            const uint32_t column = 2 * i + (odd >> lane & 1);
            if (bit_at(lanes.set, lane)) {
                row.bits[column] = cells.bits[lane];
                row.unknown_flags[column] = cells.unknown_flags[lane];
            }
            row.unknown_flags[column] |= lanes.unknown_flags[lane];
        }
        dest_write(step->tensix, first_row(step) + at, is_32_bit, &row);
    }
}

void sfpu_loadi(struct step *step)
{
    enum { FLOATB, FLOATA, USHORT, SHORT = 4, UPPER = 8, LOWER = 10 };
    const uint32_t mode = step->instruction.mode, half = step->instruction.word & LOW_HALF;
    struct write *write = step_write(step, step->results, step->instruction.target);
    write->kept_bits = mode == UPPER ? LOW_HALF : mode == LOWER ? HIGH_HALF : 0;
    if (mode == FLOATB || mode == UPPER) {
        vector_fill(&write->value, half << 16, 0);
    } else if (mode == FLOATA) {
        /* Even a zero is rebiased. */
        vector_fill(&write->value, (half & 0x8000) << 16 | (((half & 0x7FFF) << 13) + (HALF_REBIAS << 23)), 0);
    } else if (mode == SHORT) {
        vector_fill(&write->value, (uint32_t)sign_extended(half, 16), 0);
    } else {
        vector_fill(&write->value, half, mode == USHORT || mode == LOWER ? 0 : UNKNOWN_UNDESCRIBED);
    }
}
