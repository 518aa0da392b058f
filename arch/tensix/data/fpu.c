/* The matrix unit's arithmetic instructions (ELWADD.md, ELWMUL.md, MVMUL.md, GAPOOL.md): which cells each takes, and
 * which of its results are not known. The sums themselves are in fpu_lanes.c and fpu_plain.c. */
#include "arch/tensix/data/fpu.h"

#include "arch/tensix/data/fpu_lanes.h"
#include "arch/tensix/units.h"

enum { OP_MVMUL = 0x26, OP_ELWMUL, OP_ELWADD, OP_ELWSUB = 0x30, OP_GMPOOL = 0x33, OP_GAPOOL };
enum { OP_MVMULDI = 0x25, OP_ELWADDDI = 0x31, OP_ELWSUBDI, OP_ELWMULDI = 0x3A };
enum { BLOCK_ROWS = 8, CELL_MANTISSA = 0x3FF << 8 };

struct arithmetic {
    const struct sum *sum;
    bool in_lanes;
    struct lane_control control;
    /* For each source: the bits of a cell that count, and those of which it needs one not to be flushed to zero. */
    uint32_t kept_bits[2], needed_bits[2];
};

/* Wormhole cuts each source down to its own configured format. Blackhole uses every bit. */
static uint32_t kept_bits(const struct sum *sum, uint32_t source)
{
    static const uint32_t by_style[] = {[STYLE_BF16] = 0x7F8FF, [STYLE_TF32] = CELL_LOWEST, [STYLE_FP16] = 0x7FF1F};
    const bool cuts = tensix_is(sum->tensix, CHIP_WORMHOLE) && sum->style != STYLE_INTEGER;
    return cuts ? by_style[configured_style(sum->tensix, source)] : CELL_LOWEST;
}

/* With the zero flag disabled, SrcB is not flushed. Assumed: a denormal then has a leading one like any other float. */
static struct arithmetic arithmetic_of(const struct sum *sum)
{
    const struct tensix *tensix = sum->tensix;
    const bool on_quasar = tensix_is(tensix, CHIP_QUASAR);
    const uint32_t needed = CELL_EXPONENT | (on_quasar && sum->style == STYLE_INTEGER ? CELL_MANTISSA : 0);
    const bool keeps_denormals = !on_quasar && config_field(config_words(tensix), tensix->chip->config.keeps_denormals);
    return (struct arithmetic){.sum = sum,
                               .in_lanes = !on_quasar && sum->style != STYLE_INTEGER,
                               .control = {.is_32_bit = sum->is_32_bit,
                                           .is_fp16 = sum->style == STYLE_FP16,
                                           .adds = !sum->multiplies,
                                           .on_wormhole = tensix_is(tensix, CHIP_WORMHOLE),
                                           .phase = sum->phase},
                               .kept_bits = {kept_bits(sum, 0), kept_bits(sum, 1)},
                               .needed_bits = {needed, needed | (keeps_denormals ? CELL_MANTISSA : 0)}};
}

static struct row source_cells(const struct arithmetic *arithmetic, uint32_t source, uint32_t row)
{
    const uint32_t kept = arithmetic->kept_bits[source], needed = arithmetic->needed_bits[source] & kept;
    struct row cells = (source == 0 ? arithmetic->sum->a : arithmetic->sum->b)[row % SOURCE_ROWS];
    FOR_COLUMNS (i) {
        cells.bits[i] = cells.bits[i] & needed ? cells.bits[i] & kept : 0;
    }
    return cells;
}

/* A factor that is known to be zero hides the other's unknown flags. */
static inline uint8_t product_unknown(bool a_is_zero, uint8_t a_unknown, bool b_is_zero, uint8_t b_unknown)
{
    return (a_is_zero && a_unknown == 0) || (b_is_zero && b_unknown == 0) ? 0 : a_unknown | b_unknown;
}

static inline bool is_zero(const struct sum *sum, uint32_t cell)
{
    return !(cell & (sum->style == STYLE_INTEGER ? CELL_MANTISSA : CELL_MANTISSA | CELL_EXPONENT));
}

static void combine_row(const struct arithmetic *arithmetic, uint32_t row)
{
    const struct sum *sum = arithmetic->sum;
    const struct row a = source_cells(arithmetic, 0, sum->a_row + row);
    struct row b = source_cells(arithmetic, 1, sum->b_row + (sum->repeats_row ? 0 : row));
    struct row cells = {0};
    for (uint32_t i = 1; sum->repeats_column && i < ROW_DATUMS; i++) {
        b.bits[i] = b.bits[0];
        b.unknown_flags[i] = b.unknown_flags[0];
    }
    for (uint32_t i = 0; sum->subtracts && i < ROW_DATUMS; i++) {
        b.bits[i] ^= CELL_SIGN;
    }
    if (sum->accumulates) {
        dest_read(sum->tensix, sum->row + row, sum->is_32_bit, &cells);
    }
    if (arithmetic->in_lanes) {
        struct lane_operands operands[2];
        lanes_read(&arithmetic->control, 0, a.bits, &operands[0]);
        lanes_read(&arithmetic->control, 1, b.bits, &operands[1]);
        lanes_add_element_wise(&arithmetic->control, &operands[0], &operands[1], cells.bits);
    } else {
        struct plain_operands operands[2];
        plain_read(sum, 0, a.bits, &operands[0]);
        plain_read(sum, 1, b.bits, &operands[1]);
        plain_add_element_wise(sum, &operands[0], &operands[1], cells.bits);
    }
    for (uint32_t i = 0; (row_unknown(&a) | row_unknown(&b)) && i < ROW_DATUMS; i++) {
        cells.unknown_flags[i] |= product_unknown(sum->multiplies && is_zero(sum, a.bits[i]), a.unknown_flags[i],
                                                  sum->multiplies && is_zero(sum, b.bits[i]), b.unknown_flags[i]);
    }
    dest_write(sum->tensix, sum->row + row, sum->is_32_bit, &cells);
}

static void flag_products(const struct sum *sum, const struct row *a, const struct row *b, struct row *cells)
{
    FOR_COLUMNS (k) {
        FOR_COLUMNS (i) {
            cells->unknown_flags[i] |= product_unknown(is_zero(sum, a[k].bits[i]), a[k].unknown_flags[i],
                                                       is_zero(sum, b->bits[k]), b->unknown_flags[k]);
        }
    }
}

static void multiply(const struct arithmetic *arithmetic, uint32_t rows)
{
    const struct sum *sum = arithmetic->sum;
    struct row a[ROW_DATUMS];
    struct lane_operands lane_a[ROW_DATUMS], lane_b;
    struct plain_operands plain_a[ROW_DATUMS], plain_b;
    uint8_t a_unknown = 0;
    FOR_COLUMNS (k) {
        a[k] = source_cells(arithmetic, 0, sum->a_row + k);
        a_unknown |= row_unknown(&a[k]);
        if (arithmetic->in_lanes) {
            lanes_read(&arithmetic->control, 0, a[k].bits, &lane_a[k]);
        } else {
            plain_read(sum, 0, a[k].bits, &plain_a[k]);
        }
    }
    for (uint32_t row = 0; row < rows; row += sum->repeats_row ? 2 : 1) {
        const struct row b = source_cells(arithmetic, 1, sum->b_row + (sum->repeats_row ? 0 : row));
        struct row cells;
        dest_read(sum->tensix, sum->row + row, sum->is_32_bit, &cells);
        if (arithmetic->in_lanes) {
            lanes_read(&arithmetic->control, 1, b.bits, &lane_b);
            lanes_add_matrix_product(&arithmetic->control, lane_a, &lane_b, cells.bits);
        } else {
            plain_read(sum, 1, b.bits, &plain_b);
            plain_add_matrix_product(sum, plain_a, &plain_b, cells.bits);
        }
        if (a_unknown | row_unknown(&b)) {
            flag_products(sum, a, &b, &cells);
        }
        dest_write(sum->tensix, sum->row + row, sum->is_32_bit, &cells);
    }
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

static bool is_paired(enum format format)
{
    return format < FORMAT_COUNT && formats[format].family == FAMILY_PAIRED;
}

/* Whether a source holds paired datums exactly if the matrix unit takes it to, and the instruction is one for them. */
static bool pairing_is_described(const struct tensix *tensix, uint32_t opcode)
{
    bool holds[2];
    for (uint32_t source = 0; source < 2; source++) {
        holds[source] = is_paired(tensix->values->implied[source][tensix->state.sources[source].matrix_bank]);
        if (holds[source] != is_paired(quasar_source_format(tensix, source))) {
            return false;
        }
    }
    return opcode == OP_GAPOOL || (opcode == OP_MVMUL ? holds[0] == holds[1] : !holds[0] && !holds[1]);
}

/* Assumed, from the rows that the library names: each face that Quasar's MVMUL is given of paired datums stands for the
 * two along the inner dimension of a 32x32 tile. */
static void multiply_pairs(struct sum *sum, uint32_t rows)
{
    const struct arithmetic arithmetic = arithmetic_of(sum);
    sum->b_row += sum->b_row / ROW_DATUMS * ROW_DATUMS;
    multiply(&arithmetic, rows);
    sum->a_row += 2 * ROW_DATUMS;
    sum->b_row += ROW_DATUMS;
    multiply(&arithmetic, rows);
}

void values_compute(struct tensix *tensix, uint32_t word, uint32_t row, uint32_t rows)
{
    const struct counter *counters = tensix->thread->rows.source;
    const uint32_t opcode = plain_opcode(word >> 24);
    const bool is_element_wise = opcode == OP_ELWMUL || opcode == OP_ELWADD || opcode == OP_ELWSUB;
    struct sum sum = {
        .tensix = tensix,
        .style = computes_integers(tensix) ? STYLE_INTEGER : source_style(tensix, 0),
        .is_32_bit = dest_is_32_bit(tensix, config_words(tensix)),
        .multiplies = opcode != OP_ELWADD && opcode != OP_ELWSUB,
        .subtracts = opcode == OP_ELWSUB,
        .accumulates = bit_at(word, 21) || (opcode == OP_ELWMUL && !tensix_is(tensix, CHIP_QUASAR)),
        .repeats_row = is_element_wise ? bit_at(word, 20) : opcode == OP_MVMUL && bit_at(word, 19),
        .repeats_column = is_element_wise && bit_at(word, 19),
        .row = row,
        .phase = fidelity_phase(tensix),
        .a = matrix_rows(tensix, 0),
        .b = matrix_rows(tensix, 1),
        .a_row = counters[0].value & ~(BLOCK_ROWS - 1U),
    };
    sum.b_row = counters[1].value & (sum.repeats_row ? ~0U : ~(BLOCK_ROWS - 1U));
    if (opcode != word >> 24) {
        sum.a_row += DIRECT_ROW_UNIT * bits_at(word, 11, 4);
        sum.b_row += DIRECT_ROW_UNIT * bits_at(word, 15, 4);
    }
    const bool on_quasar = tensix_is(tensix, CHIP_QUASAR);
    const struct arithmetic arithmetic = arithmetic_of(&sum);
    if (on_quasar && !pairing_is_described(tensix, opcode)) {
        values_flag_dest_unknown(tensix, row, rows, sum.is_32_bit, UNKNOWN_UNDESCRIBED);
    } else if (opcode == OP_GMPOOL) {
        sum.a_row &= ~(ROW_DATUMS - 1U);
        fpu_pool_maxima(&sum, bit_at(word, 14));
    } else if (is_element_wise) {
        for (uint32_t i = 0; i < rows; i++) {
            combine_row(&arithmetic, i);
        }
    } else if (on_quasar && opcode == OP_MVMUL && is_paired(quasar_source_format(tensix, 0))) {
        multiply_pairs(&sum, rows);
    } else {
        multiply(&arithmetic, rows);
    }
}
