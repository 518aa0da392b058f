/* The matrix unit's arithmetic (ELWADD.md, ELWMUL.md, MVMUL.md, GAPOOL.md, GMPOOL.md). The documentation gives sums
 * only roughly: here they are made in Float32, and rounded to nearest as they enter a 16-bit Dest. */
#include "arch/tensix/data/registers.h"
#include "arch/tensix/units.h"

enum { OP_MVMUL = 0x26, OP_ELWMUL, OP_ELWADD, OP_ELWSUB = 0x30, OP_GMPOOL = 0x33, OP_GAPOOL };
enum { OP_MVMULDI = 0x25, OP_ELWADDDI = 0x31, OP_ELWSUBDI, OP_ELWMULDI = 0x3A };
enum { BLOCK_ROWS = 8, POOL_ROWS = 4 };

#define LARGEST_FLOAT 0x7F7FFFFFu

/* Every operand is exact as a float, and so is a sum of sixteen products of integers' parts. */
struct numbers {
    float at[ROW_DATUMS];
};

struct sum {
    struct tensix *tensix;
    enum style style, b_style;
    bool is_32_bit;
    uint32_t opcode, row, phase;
    bool accumulates, repeats_row, repeats_column;
    const struct row *a, *b; /* whole banks */
    uint32_t a_row, b_row;
};

/* Denormals are zero, and the highest exponent is an ordinary one, so that zero times anything is zero. */
static inline float finite(uint32_t bits)
{
    const uint32_t exponent = bits & EXPONENT_BITS;
    return float_of(exponent == 0 ? 0 : exponent == EXPONENT_BITS ? (bits & SIGN_BIT) | LARGEST_FLOAT : bits);
}

static void read_cells(enum style style, const struct row *restrict cells, struct numbers *restrict numbers)
{
    const uint32_t mantissa = style == STYLE_BF16 ? 0x3F800 : 0x3FF00;
    const uint32_t exponents = style == STYLE_FP16 ? 0x1F : CELL_EXPONENT;
    const uint32_t rebias = style == STYLE_FP16 ? HALF_REBIAS : 0;
    if (style == STYLE_INTEGER) {
        FOR_COLUMNS (i) {
            const uint32_t cell = cells->bits[i];
            numbers->at[i] = float_of((cell & CELL_SIGN) << 13 | bits_of((float)(int32_t)(cell >> 8 & 0x3FF)));
        }
        return;
    }
    FOR_COLUMNS (i) {
        const uint32_t cell = cells->bits[i];
        const uint32_t exponent = cell & exponents;
        numbers->at[i] =
            finite((cell & CELL_SIGN) << 13 | (cell & mantissa) << 5 | (exponent ? exponent + rebias : 0) << 23);
    }
}

/* The part of each number that the multipliers take in this fidelity phase (SrcASrcB.md). By the makers' tests,
 * Quasar's are wider: eight bits of either factor, and the whole of an integer. */
static void read_factors(const struct sum *sum, uint32_t source, const struct row *cells, struct numbers *numbers)
{
    static const struct {
        uint32_t integer_parts[2], leading_bits, all_bits;
    } widths[] = {{{0xE0, 0x1F}, 4, 9}, {{0x3F0, 0x0F}, 6, 10}, {{0x3FF, 0}, 7, 10}};
    const uint32_t port = tensix_is(sum->tensix, CHIP_QUASAR) ? 2 : source;
    const bool takes_rest = bit_at(sum->phase, source);
    if (sum->style == STYLE_INTEGER) {
        struct row part;
        FOR_COLUMNS (i) {
            part.bits[i] = cells->bits[i] & (CELL_SIGN | widths[port].integer_parts[takes_rest] << 8);
        }
        read_cells(STYLE_INTEGER, &part, numbers);
        return;
    }
    const uint32_t leading = truncated(~0U, widths[port].leading_bits);
    const uint32_t taken = takes_rest ? truncated(~0U, widths[port].all_bits) : leading;
    const uint32_t left_out = takes_rest ? leading : 0;
    read_cells(source == 0 ? sum->style : sum->b_style, cells, numbers);
    FOR_COLUMNS (i) {
        const uint32_t bits = bits_of(numbers->at[i]);
        numbers->at[i] = float_of(bits & taken) - float_of(bits & left_out);
    }
}

static void read_floats(const struct sum *sum, const struct row *restrict cells, struct numbers *restrict numbers)
{
    const uint32_t shift = sum->is_32_bit ? 0 : 16;
    if (sum->style == STYLE_FP16 && !sum->is_32_bit) {
        FOR_COLUMNS (i) {
            numbers->at[i] = finite(half_widened(half_cell_bits(cells->bits[i])));
        }
    } else {
        FOR_COLUMNS (i) {
            numbers->at[i] = finite(wide_cell_bits(cells->bits[i] << shift));
        }
    }
}

static void write_floats(const struct sum *sum, const struct numbers *restrict numbers, struct row *restrict cells)
{
    const uint32_t shift = sum->is_32_bit ? 0 : 16;
    if (sum->style == STYLE_FP16 && !sum->is_32_bit) {
        FOR_COLUMNS (i) {
            const uint32_t half = half_narrowed(rounded(bits_of(numbers->at[i]), 10));
            cells->bits[i] = half & 0x7C00 ? half_cell_of(half) : 0;
        }
    } else {
        FOR_COLUMNS (i) {
            cells->bits[i] = wide_cell_of(rounded(bits_of(numbers->at[i]), 23 - shift)) >> shift;
        }
    }
}

static void deposit(const struct sum *sum, uint32_t row, struct numbers *restrict terms,
                    const uint8_t *restrict unknown_flags)
{
    struct row cells = {0};
    const bool adds = sum->accumulates && dest_read(sum->tensix, sum->row + row, sum->is_32_bit, &cells);
    if (sum->style == STYLE_INTEGER) {
        FOR_COLUMNS (i) {
            cells.bits[i] =
                wide_cell_of(integer_bits(integer_of(wide_cell_bits(cells.bits[i])) + (int64_t)terms->at[i]));
        }
    } else {
        if (adds) {
            struct numbers old;
            read_floats(sum, &cells, &old);
            FOR_COLUMNS (i) {
                terms->at[i] += old.at[i];
            }
        }
        write_floats(sum, terms, &cells);
    }
    FOR_COLUMNS (i) {
        cells.unknown_flags[i] |= unknown_flags[i];
    }
    dest_write(sum->tensix, sum->row + row, sum->is_32_bit, &cells);
}

/* A factor that is known to be zero hides the other's marks. */
static inline uint8_t product_unknown(float a, uint8_t a_unknown, float b, uint8_t b_unknown)
{
    return (a == 0 && a_unknown == 0) || (b == 0 && b_unknown == 0) ? 0 : a_unknown | b_unknown;
}

static void combine_row(const struct sum *sum, uint32_t row)
{
    const struct row *a_cells = &sum->a[(sum->a_row + row) % SOURCE_ROWS];
    struct row b_cells = sum->b[(sum->b_row + (sum->repeats_row ? 0 : row)) % SOURCE_ROWS];
    struct numbers a, b;
    uint8_t unknown_flags[ROW_DATUMS];
    for (uint32_t i = 1; sum->repeats_column && i < ROW_DATUMS; i++) {
        b_cells.bits[i] = b_cells.bits[0];
        b_cells.unknown_flags[i] = b_cells.unknown_flags[0];
    }
    if (sum->opcode == OP_ELWMUL) {
        read_factors(sum, 0, a_cells, &a);
        read_factors(sum, 1, &b_cells, &b);
        FOR_COLUMNS (i) {
            unknown_flags[i] = product_unknown(a.at[i], a_cells->unknown_flags[i], b.at[i], b_cells.unknown_flags[i]);
            a.at[i] *= b.at[i];
        }
    } else {
        static const float scales[] = {1, 0x1p-5F, 0x1p-7F, 0x1p-12F};
        const float scale = sum->style == STYLE_INTEGER || tensix_is(sum->tensix, CHIP_QUASAR) ? 1 : scales[sum->phase];
        const float sign = sum->opcode == OP_ELWSUB ? -1.0F : 1.0F;
        read_cells(sum->style, a_cells, &a);
        read_cells(sum->b_style, &b_cells, &b);
        FOR_COLUMNS (i) {
            unknown_flags[i] = a_cells->unknown_flags[i] | b_cells.unknown_flags[i];
            a.at[i] = (a.at[i] + sign * b.at[i]) * scale;
        }
    }
    deposit(sum, row, &a, unknown_flags);
}

static void multiply(const struct sum *sum, uint32_t rows)
{
    struct numbers a[ROW_DATUMS];
    uint8_t a_unknown = 0;
    FOR_COLUMNS (k) {
        read_factors(sum, 0, &sum->a[(sum->a_row + k) % SOURCE_ROWS], &a[k]);
        a_unknown |= row_unknown(&sum->a[(sum->a_row + k) % SOURCE_ROWS]);
    }
    for (uint32_t row = 0; row < rows; row += sum->repeats_row ? 2 : 1) {
        const struct row *b_cells = &sum->b[(sum->b_row + (sum->repeats_row ? 0 : row)) % SOURCE_ROWS];
        struct numbers b, products = {0};
        uint8_t unknown_flags[ROW_DATUMS] = {0};
        read_factors(sum, 1, b_cells, &b);
        FOR_COLUMNS (i) {
#pragma GCC unroll 16
            FOR_COLUMNS (k) {
                products.at[i] += b.at[k] * a[k].at[i];
            }
        }
        for (uint32_t k = 0; (a_unknown | row_unknown(b_cells)) && k < ROW_DATUMS; k++) {
            const uint8_t *row_of_a = sum->a[(sum->a_row + k) % SOURCE_ROWS].unknown_flags;
            FOR_COLUMNS (i) {
                unknown_flags[i] |= product_unknown(a[k].at[i], row_of_a[i], b.at[k], b_cells->unknown_flags[k]);
            }
        }
        deposit(sum, row, &products, unknown_flags);
    }
}

/* Each row of SrcA is scaled by the power of two in one cell of SrcB, and is left out if that cell is zero. */
static void pool_maxima(struct sum *sum, bool finds_index)
{
    const struct row *scalers = &sum->b[sum->b_row];
    struct numbers best, scales;
    struct row old;
    const bool defined = dest_read(sum->tensix, sum->row, sum->is_32_bit, &old);
    read_floats(sum, &old, &best);
    read_cells(sum->style, scalers, &scales);
    FOR_COLUMNS (i) {
        best.at[i] = sum->style == STYLE_INTEGER ? (float)integer_of(wide_cell_bits(old.bits[i])) : best.at[i];
        best.at[i] = defined ? best.at[i] : sum->style == STYLE_INTEGER ? -0x1FFF : -float_of(EXPONENT_BITS);
    }
    FOR_COLUMNS (k) {
        const struct row *cells = &sum->a[(sum->a_row + k) % SOURCE_ROWS];
        const float scale = sum->style == STYLE_INTEGER ? 1 : float_of(bits_of(scales.at[k]) & EXPONENT_BITS);
        struct numbers a;
        read_cells(sum->style, cells, &a);
        for (uint32_t i = 0; (scalers->bits[k] & CELL_EXPONENT || scalers->unknown_flags[k]) && i < ROW_DATUMS; i++) {
            best.at[i] = a.at[i] * scale > best.at[i] ? a.at[i] * scale : best.at[i];
            old.unknown_flags[i] |= cells->unknown_flags[i] | scalers->unknown_flags[k];
        }
    }
    row_mark(&old, finds_index ? UNKNOWN_UNDESCRIBED : 0);
    sum->accumulates = false;
    deposit(sum, 0, &best, old.unknown_flags);
    values_flag_dest_unknown(sum->tensix, sum->row + 1, POOL_ROWS - 1, sum->is_32_bit,
                             finds_index ? UNKNOWN_UNDESCRIBED : 0);
}

/* Quasar's direct-indexed instructions are the others, with their rows of the sources in the instruction. */
static uint32_t plain_opcode(uint32_t opcode)
{
    return opcode == OP_MVMULDI    ? OP_MVMUL
           : opcode == OP_ELWADDDI ? OP_ELWADD
           : opcode == OP_ELWSUBDI ? OP_ELWSUB
           : opcode == OP_ELWMULDI ? OP_ELWMUL
                                   : opcode;
}

static bool computes_integers(const struct tensix *tensix)
{
    const uint32_t *config = config_words(tensix);
    return dest_is_32_bit(tensix, config) && config_field(config, tensix->chip->config.int8_math);
}

enum source_type values_source_type(const struct tensix *tensix)
{
    return computes_integers(tensix)               ? SOURCE_INTEGER
           : source_style(tensix, 0) == STYLE_FP16 ? SOURCE_SHORT_EXPONENT
                                                   : SOURCE_LONG_EXPONENT;
}

void values_compute(struct tensix *tensix, uint32_t word, uint32_t row, uint32_t rows)
{
    const uint32_t *config = config_words(tensix);
    const struct counter *counters = tensix->thread->rows.source;
    struct sum sum = {tensix,
                      source_style(tensix, 0),
                      STYLE_TF32,
                      dest_is_32_bit(tensix, config),
                      plain_opcode(word >> 24),
                      row,
                      fidelity_phase(tensix),
                      .a = matrix_rows(tensix, 0),
                      .b = matrix_rows(tensix, 1),
                      .a_row = counters[0].value & ~(BLOCK_ROWS - 1U)};
    if (computes_integers(tensix)) {
        sum.style = STYLE_INTEGER;
    }
    /* SrcA's type says how wide both exponents are. SrcB keeps all the mantissa that it was given. */
    sum.b_style = sum.style == STYLE_BF16 ? STYLE_TF32 : sum.style;
    const bool is_element_wise = sum.opcode == OP_ELWMUL || sum.opcode == OP_ELWADD || sum.opcode == OP_ELWSUB;
    sum.accumulates =
        bit_at(word, 21) || !is_element_wise || (sum.opcode == OP_ELWMUL && !tensix_is(tensix, CHIP_QUASAR));
    sum.repeats_row = is_element_wise ? bit_at(word, 20) : sum.opcode == OP_MVMUL && bit_at(word, 19);
    sum.repeats_column = is_element_wise && bit_at(word, 19);
    sum.b_row = counters[1].value & (sum.repeats_row ? ~0U : ~(BLOCK_ROWS - 1U));
    if (sum.opcode != word >> 24) {
        sum.a_row += DIRECT_ROW_UNIT * bits_at(word, 11, 4);
        sum.b_row += DIRECT_ROW_UNIT * bits_at(word, 15, 4);
    }
    if (is_element_wise) {
        for (uint32_t i = 0; i < rows; i++) {
            combine_row(&sum, i);
        }
    } else if (sum.opcode == OP_GMPOOL) {
        sum.a_row &= ~(ROW_DATUMS - 1U);
        pool_maxima(&sum, bit_at(word, 14));
    } else {
        multiply(&sum, rows);
    }
}
