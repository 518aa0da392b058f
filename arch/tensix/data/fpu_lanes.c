/* The hardware's fixed point is carried in doubles, which hold every step exactly. To align a term is to round it to a
 * multiple of some unit, and a double does that when it is added to 1.5 * 2^52 units. It breaks ties to even, so each
 * term is first nudged towards the side that the hardware takes, by too little to matter unless it is a tie. */
#include "arch/tensix/data/fpu_lanes.h"

#include "arch/tensix/data/registers.h"

enum { LANE_PRODUCTS = 8, LANE_FRACTION_BITS = 10, EXPONENT_LIMIT = 512, ZERO_EXPONENT = -1024 };
enum { FLOAT_FRACTION_BITS = 23 };
enum { BEYOND_FLOAT_BITS = DOUBLE_FRACTION_BITS - FLOAT_FRACTION_BITS };

/* A product has 12 bits, a lane's sum 16, and a datum of Dest 24. */
#define PRODUCT_AWAY_FROM_ZERO (1 + 0x1p-13)
#define DEST_AWAY_FROM_ZERO (1 + 0x1p-26)
#define LANE_UPWARDS 0x1p-20

/* A lane's sum for each column, with Dest's bias. */
struct lane {
    double sums[ROW_DATUMS];
    int32_t exponents[ROW_DATUMS];
};

/* What rounds a term that is added to it, `fraction_bits` below the exponent. */
ALWAYS_INLINE double aligner(int32_t exponent, int32_t fraction_bits)
{
    return 1.5 * two_to_the(exponent - fraction_bits + DOUBLE_FRACTION_BITS);
}

ALWAYS_INLINE int32_t larger(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

ROW_CLONES void lanes_read(const struct lane_control *control, uint32_t source, const uint32_t cells[ROW_DATUMS],
                           struct lane_operands *restrict operands)
{
    /* Which of the significand's eleven bits a multiplier takes, and what brings the first of them to the top. */
    static const struct part {
        uint32_t bits;
        double scale;
    } whole = {0x7FF, 0x1p-10}, parts[2][2] = {{{0x7C0, 0x1p-10}, {0x3E, 0x1p-5}}, {{0x7F0, 0x1p-10}, {0xF, 0x1p-3}}};
    const struct part part = control->adds ? whole : parts[source][bit_at(control->phase, source)];
    const double scale = control->adds || source == 1 ? part.scale * PRODUCT_AWAY_FROM_ZERO : part.scale;
    FOR_COLUMNS (i) {
        const uint32_t cell = cells[i];
        const int32_t exponent = (int32_t)(cell & CELL_EXPONENT);
        const bool is_zero = (cell & ~(uint32_t)CELL_SIGN) == 0;
        const int32_t magnitude = is_zero ? 0 : (int32_t)((cell >> 8 | 0x400) & part.bits);
        operands->at[i] = (cell & CELL_SIGN ? -magnitude : magnitude) * scale * two_to_the(exponent);
        operands->exponents[i] = is_zero ? ZERO_EXPONENT : exponent;
    }
}

/* A product's exponent carries the sources' bias twice. Even a lane of zeros has an exponent if that leaves one. */
ALWAYS_INLINE void rebias(const struct lane_control *control, struct lane *lane)
{
    const int32_t bias = !control->is_fp16 ? -127 : control->is_32_bit ? 127 - 2 * 15 : -15;
    const int32_t change = bias - (bit_at(control->phase, 0) ? 5 : 0) - (bit_at(control->phase, 1) ? 7 : 0);
    FOR_COLUMNS (i) {
        const int32_t exponent = lane->exponents[i] + change;
        const bool is_kept = (uint32_t)(exponent - 1) < EXPONENT_LIMIT - 1;
        lane->sums[i] *= (double)is_kept * two_to_the(change);
        lane->exponents[i] = is_kept ? exponent : 0;
    }
}

ALWAYS_INLINE void sum_products(const struct lane_control *control, const struct lane_operands *restrict a,
                                const struct lane_operands *restrict b, uint32_t first, struct lane *restrict lane)
{
    FOR_COLUMNS (i) {
        int32_t exponent = 0;
#pragma GCC unroll 8
        for (uint32_t k = 0; k < LANE_PRODUCTS; k++) {
            exponent = larger(exponent, a[first + k].exponents[i] + b->exponents[first + k]);
        }
        double sum = aligner(exponent, LANE_FRACTION_BITS);
#pragma GCC unroll 8
        for (uint32_t k = 0; k < LANE_PRODUCTS; k++) {
            sum += a[first + k].at[i] * b->at[first + k];
        }
        lane->sums[i] = sum - aligner(exponent, LANE_FRACTION_BITS);
        lane->exponents[i] = exponent;
    }
    rebias(control, lane);
}

/* Between cells of Dest and the fields of a Float32. The exponent of a Float16 keeps its own bias. */
ALWAYS_INLINE void read_dest(const struct lane_control *control, const uint32_t *restrict cells,
                             uint32_t *restrict fields)
{
    const uint32_t shift = control->is_32_bit ? 0 : 16;
    const bool is_half = control->is_fp16 && !control->is_32_bit;
    FOR_COLUMNS (i) {
        const uint32_t half = half_cell_bits(cells[i]);
        fields[i] = is_half ? (half & 0x8000) << 16 | (half & 0x7FFF) << 13 : wide_cell_bits(cells[i] << shift);
    }
}

/* To nearest, with ties away from zero. There is no denormal, no minus zero, and in Float16 no infinity. */
ALWAYS_INLINE void write_dest(const struct lane_control *control, const double *restrict totals,
                              uint32_t *restrict cells)
{
    const uint32_t shift = control->is_32_bit ? 0 : 16;
    const bool is_half = control->is_fp16 && !control->is_32_bit;
    const uint32_t dropped = control->is_32_bit ? 0 : is_half ? 13 : 16;
    const uint64_t half_unit = UINT64_C(1) << (BEYOND_FLOAT_BITS + dropped - 1);
    FOR_COLUMNS (i) {
        uint64_t bits;
        memcpy(&bits, &totals[i], sizeof bits);
        const uint32_t high = (uint32_t)((bits + half_unit) >> 32);
        const uint32_t fraction = (uint32_t)((bits + half_unit) >> BEYOND_FLOAT_BITS) & 0x7FFFFF;
        const int32_t exponent = (int32_t)(high >> 20 & 0x7FF) - DOUBLE_BIAS;
        const uint32_t fields = (uint32_t)exponent << FLOAT_FRACTION_BITS | fraction;
        const uint32_t half = (high & SIGN_BIT) >> 16 | (exponent > 31 ? 0x7FFF : fields >> 13);
        const uint32_t wide = (high & SIGN_BIT) | (exponent > 254 ? EXPONENT_BITS : fields);
        cells[i] = exponent <= 0 ? 0 : is_half ? half_cell_of(half) : wide_cell_of(wide) >> shift;
    }
}

/* Assumed: a 16-bit datum of Dest has zeros below it, as it does until the first sum into a 32-bit Dest. */
ALWAYS_INLINE void add_lanes(const struct lane_control *control, const struct lane *restrict first,
                             const struct lane *restrict second, uint32_t *restrict cells)
{
    const int32_t fraction_bits = control->is_32_bit ? FLOAT_FRACTION_BITS : LANE_FRACTION_BITS;
    /* An erratum: Wormhole misreads a total of minus one unit. */
    const double minus_one_unit = control->on_wormhole && control->is_32_bit ? -0x1p27 : -1;
    uint32_t old[ROW_DATUMS];
    double totals[ROW_DATUMS];
    read_dest(control, cells, old);
    FOR_COLUMNS (i) {
        const int32_t own = (int32_t)((old[i] & EXPONENT_BITS) >> FLOAT_FRACTION_BITS);
        const int32_t exponent = larger(own, larger(first->exponents[i], second->exponents[i]));
        const int32_t significand = own == 0 ? 0 : (int32_t)((old[i] & 0x7FFFFF) | 0x800000);
        const double unit = two_to_the(exponent - fraction_bits);
        double total = aligner(exponent, fraction_bits);
        total += first->sums[i] + unit * LANE_UPWARDS;
        total += second->sums[i] + unit * LANE_UPWARDS;
        total += (old[i] & SIGN_BIT ? -significand : significand) * DEST_AWAY_FROM_ZERO *
                 two_to_the(own - FLOAT_FRACTION_BITS);
        total -= aligner(exponent, fraction_bits);
        totals[i] = total == -unit ? unit * minus_one_unit : total;
    }
    write_dest(control, totals, cells);
}

ROW_CLONES void lanes_add_matrix_product(const struct lane_control *control, const struct lane_operands *a,
                                         const struct lane_operands *b, uint32_t cells[ROW_DATUMS])
{
    const struct lane_control copy = *control;
    struct lane first, second;
    sum_products(&copy, a, b, 0, &first);
    sum_products(&copy, a, b, LANE_PRODUCTS, &second);
    add_lanes(&copy, &first, &second, cells);
}

ROW_CLONES void lanes_add_element_wise(const struct lane_control *control, const struct lane_operands *a,
                                       const struct lane_operands *b, uint32_t cells[ROW_DATUMS])
{
    static const struct lane idle;
    const struct lane_control copy = *control;
    struct lane lane;
    if (copy.adds) { /* each operand is multiplied by one */
        const int32_t one = copy.is_fp16 ? 15 : 127;
        FOR_COLUMNS (i) {
            lane.exponents[i] = larger(0, larger(a->exponents[i], b->exponents[i]) + one);
            const double start = aligner(lane.exponents[i], LANE_FRACTION_BITS);
            lane.sums[i] = start + a->at[i] * two_to_the(one) + b->at[i] * two_to_the(one) - start;
        }
    } else {
        FOR_COLUMNS (i) {
            lane.exponents[i] = larger(0, a->exponents[i] + b->exponents[i]);
            const double start = aligner(lane.exponents[i], LANE_FRACTION_BITS);
            lane.sums[i] = start + a->at[i] * b->at[i] - start;
        }
    }
    rebias(&copy, &lane);
    add_lanes(&copy, &lane, &idle, cells);
}
