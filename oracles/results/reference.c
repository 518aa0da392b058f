#include "oracles/results/reference.h"

#include <assert.h>
#include <float.h>
#include <math.h>

#include "base/memory.h"

/* The matrix unit adds products eight at a time, and keeps of each only so many digits, counted from the leading digit
 * of the largest (MatrixUnitArithmetic.md). Quasar's is not described, and is allowed the same. */
enum { LANE_PRODUCTS = 8, LANE_DIGITS = 11 };

static int least(int a, int b)
{
    return a < b ? a : b;
}

static size_t l1_matrix_datums(const struct l1_matrix *matrix)
{
    return (size_t)matrix->rows * matrix->columns;
}

const struct l1_matrix *reference_op_input(const struct reference_op *reference_op, unsigned input)
{
    if (input == OLD_OUTPUT) {
        return reference_op->adds_to_output ? &reference_op->output : NULL;
    }
    return reference_op->operands[input].matrix.rows != 0 ? &reference_op->operands[input].matrix : NULL;
}

int reference_op_output_digits(const struct reference_op *reference_op)
{
    return least(reference_op->dest_digits, least(format_capacity(reference_op->packed_from).digits,
                                                  format_capacity(reference_op->output.format).digits));
}

void reference_free(struct reference_tiles *tiles)
{
    for (size_t i = 0; i < COUNT_OF(tiles->inputs); i++) {
        arrfree(tiles->inputs[i]);
    }
    for (size_t i = 0; i < COUNT_OF(tiles->work); i++) {
        arrfree(tiles->work[i]);
    }
    arrfree(tiles->results);
    arrfree(tiles->tolerances);
}

/* The worth of the last of so many digits. */
static double last_place(double value, int digits)
{
    return power_of_two(power_within(value) + 1 - digits);
}

static double leading_digits(double value, int digits)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits &= UINT64_MAX << (DBL_MANT_DIG - digits);
    memcpy(&value, &bits, sizeof bits);
    return value;
}

/* The tolerance of a number once it has been cut or rounded to so many digits, perhaps in steps. */
static inline double after_rounding(double value, double tolerance, int digits)
{
    const bool is_exact = tolerance == 0 && leading_digits(value, digits) == value;
    return is_exact ? 0 : tolerance + last_place(fabs(value) + tolerance, digits);
}

/* Where the datum at a place in the arranged operand comes from. */
static size_t origin(const struct operand *operand, uint32_t row, uint32_t column)
{
    const struct l1_matrix *matrix = &operand->matrix;
    const uint32_t height = matrix->tile.face_rows * matrix->tile.faces_down;
    const uint32_t width = matrix->tile.faces_across * LINE_DATUMS;
    const uint32_t tiles_across = matrix->columns / width;
    uint32_t tile = row % matrix->rows / height * tiles_across + column % matrix->columns / width;
    tile = operand->period ? tile % operand->period : tile;
    row = operand->broadcast & FIRST_ROW ? operand->broadcast_row : row % height;
    column = operand->broadcast & FIRST_COLUMN ? 0 : column % width;
    uint32_t face[2] = {row / matrix->tile.face_rows, column / LINE_DATUMS};
    uint32_t within[2] = {row % matrix->tile.face_rows, column % LINE_DATUMS};
    /* A single row or column of faces is in the same order in L1 either way. */
    const bool swaps_faces =
        operand->transposes & TRANSPOSE_OF_FACES && matrix->tile.faces_down == matrix->tile.faces_across;
    const bool swaps_within = operand->transposes & TRANSPOSE_IN_FACES;
    row = tile / tiles_across * height + face[swaps_faces] * matrix->tile.face_rows + within[swaps_within];
    column = tile % tiles_across * width + face[!swaps_faces] * LINE_DATUMS + within[!swaps_within];
    return (size_t)row * matrix->columns + column;
}

/* The same where the datums, in their order in L1, are the rows of a row-major matrix. */
static size_t origin_in_rows(const struct operand *operand, uint32_t row, uint32_t column)
{
    const struct tile_shape tile = operand->matrix.tile;
    const size_t at = (size_t)row * operand->pitch + operand->first_column + column;
    const size_t line = at / LINE_DATUMS, face = line / tile.face_rows,
                 faces = (size_t)tile.faces_down * tile.faces_across;
    return (face % faces / tile.faces_across * tile.face_rows + line % tile.face_rows) * operand->matrix.columns +
           (face / faces * tile.faces_across + face % tile.faces_across) * LINE_DATUMS + at % LINE_DATUMS;
}

/* The same for a place in the output, which may hold only a part of the operand. */
static size_t origin_of_output(const struct reference_op *reference_op, const struct operand *operand, uint32_t row,
                               uint32_t column)
{
    enum { SIDE = 2 * LINE_DATUMS };
    if (reference_op->kept_columns) {
        column = column / reference_op->kept_columns * reference_op->of_columns + column % reference_op->kept_columns;
    }
    if (reference_op->keeps_diagonal) {
        row = column;
    }
    if (reference_op->half_rows) {
        row = row / reference_op->half_rows * SIDE + column / SIDE % 2 * LINE_DATUMS + row % reference_op->half_rows;
        column = column / (2 * SIDE) * SIDE + column % SIDE;
    }
    if (operand->pitch) {
        return origin_in_rows(operand, row, column);
    }
    return operand->matrix.tile.face_rows ? origin(operand, row, column)
                                          : (size_t)row * operand->matrix.columns + column;
}

/* The operand after its transposes and broadcast, cut or repeated to this size. */
static const double *arranged(const struct reference_op *reference_op, unsigned index, uint32_t rows, uint32_t columns,
                              struct reference_tiles *tiles)
{
    const struct operand *operand = &reference_op->operands[index];
    if (!operand->transposes && !operand->broadcast && !operand->period && !operand->pitch &&
        !reference_op->keeps_diagonal && !reference_op->half_rows && operand->matrix.columns == columns &&
        operand->matrix.rows >= rows) {
        return tiles->inputs[index];
    }
    arrsetlen(tiles->work[index], (size_t)rows * columns);
    /* Across a face, neighbours come from places that are evenly apart. */
    const uint32_t run = reference_op->kept_columns % LINE_DATUMS == 0 && columns % LINE_DATUMS == 0 ? LINE_DATUMS : 1;
    double *to = tiles->work[index];
    assert(to != NULL);
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t column = 0; column < columns; column += run) {
            const size_t first = origin_of_output(reference_op, operand, row, column);
            const size_t step = origin_of_output(reference_op, operand, row, column + (run > 1)) - first;
            for (size_t i = 0; i < run; i++) {
                *to++ = tiles->inputs[index][first + i * step];
            }
        }
    }
    return tiles->work[index];
}

/* A multiplier takes the leading part of a factor, or the rest. The four phases take: both leading parts; the rest of
 * the factor in SrcA; the rest of the other; both rests. */
struct parts {
    double leading, rest;
};

static inline struct parts split(const struct reference_op *reference_op, unsigned operand, double value)
{
    const bool in_srca = operand == reference_op->second_in_srca;
    if (format_is_integer(reference_op->operands[0].held_as)) {
        const double rest = reference_op->wide_multipliers ? 0 : (double)((int64_t)value % (in_srca ? 32 : 16));
        return (struct parts){value - rest, rest};
    }
    const double leading = leading_digits(value, reference_op->wide_multipliers ? 8 : in_srca ? 5 : 7);
    return (struct parts){leading,
                          leading_digits(value, in_srca && !reference_op->wide_multipliers ? 10 : 11) - leading};
}

/* What the second factor's parts are each multiplied by. */
static struct parts weights(const struct reference_op *reference_op, struct parts first)
{
    const unsigned first_rest = reference_op->second_in_srca ? 3 : 2;
    const unsigned second_rest = reference_op->second_in_srca ? 2 : 3;
    return (struct parts){first.leading + (reference_op->phases >= first_rest ? first.rest : 0),
                          (reference_op->phases >= second_rest ? first.leading : 0) +
                              (reference_op->phases == 4 ? first.rest : 0)};
}

static inline double product(const struct reference_op *reference_op, double a, double b)
{
    const struct parts by = weights(reference_op, split(reference_op, 0, a));
    const struct parts parts = split(reference_op, 1, b);
    return by.leading * parts.leading + by.rest * parts.rest;
}

static bool is_whole(double value)
{
    return value == (double)(int64_t)value;
}

/* For a total that enters Dest `steps` times, and whose terms' magnitudes add up to at most `bound`. Each time, two of
 * the three terms may be rounded as they are aligned, to no fewer digits than a lane's, and then their sum is. */
static double sum_tolerance(const struct reference_op *reference_op, bool is_whole, double bound, unsigned steps,
                            int digits)
{
    if (format_is_integer(reference_op->operands[0].held_as) || (is_whole && bound <= power_of_two(digits))) {
        return 0;
    }
    return steps * (last_place(bound, digits) / 2 + last_place(bound, digits > LANE_DIGITS ? digits : LANE_DIGITS));
}

/* The least and the greatest magnitude among some factors, leaving out zeros. */
struct spread {
    double least, greatest;
    bool all_whole;
};

static struct spread spread_of(const double *numbers, size_t count, size_t stride)
{
    struct spread spread = {HUGE_VAL, 0, true};
    for (size_t i = 0; i < count; i++) {
        const double magnitude = fabs(numbers[i * stride]);
        spread.least = magnitude != 0 && magnitude < spread.least ? magnitude : spread.least;
        spread.greatest = magnitude > spread.greatest ? magnitude : spread.greatest;
        spread.all_whole &= is_whole(magnitude);
    }
    return spread;
}

/* What the lanes lose of `count` products, whatever the width of Dest: half a unit of each but a lane's largest, and a
 * sixteenth more for the later phases. They lose nothing if all have one exponent, or if the unit is at most 1. */
static double lane_tolerance(const struct reference_op *reference_op, struct spread a, struct spread b, size_t count)
{
    const double unit = power_of_two(power_within(a.greatest) + power_within(b.greatest) + 1 - LANE_DIGITS);
    const bool are_alike =
        power_within(a.least) >= power_within(a.greatest) && power_within(b.least) >= power_within(b.greatest);
    if (format_is_integer(reference_op->operands[0].held_as) || are_alike || a.greatest == 0 || b.greatest == 0 ||
        (a.all_whole && b.all_whole && unit <= 1)) {
        return 0;
    }
    return (double)count * (LANE_PRODUCTS - 1) / LANE_PRODUCTS * unit / 2 * 17 / 16;
}

/* What is lost as two terms are aligned to the larger, to so many digits. They may be off by `slack` already. */
static double alignment_tolerance(const struct reference_op *reference_op, double a, double b, double slack, int digits)
{
    const double unit = last_place(fmax(fabs(a), fabs(b)) + slack, digits);
    const bool is_exact = slack == 0 && is_whole(a / unit) && is_whole(b / unit);
    return is_exact || format_is_integer(reference_op->operands[0].held_as) ? 0 : unit / 2;
}

/* An operand may be off by `slack`. The caller allows for that much itself. */
static double combine(const struct reference_op *reference_op, double a, double b, double slack, double *tolerance)
{
    const int digits = reference_op->dest_digits;
    if (reference_op->operation == OPERATION_MULTIPLY) {
        *tolerance = sum_tolerance(reference_op, is_whole(a) && is_whole(b), fabs(a * b), reference_op->phases, digits);
        return product(reference_op, a, b);
    }
    const double result = reference_op->operation == OPERATION_ADD ? a + b : a - b;
    *tolerance = after_rounding(result, alignment_tolerance(reference_op, a, b, slack, LANE_DIGITS), digits);
    return result;
}

/* The first result comes back through a source register, and a multiplier may then drop its last bits. */
static double combine_again(const struct reference_op *reference_op, double a, double b, double result,
                            double *tolerance)
{
    const bool multiplies = reference_op->operation == OPERATION_MULTIPLY;
    const double earlier = *tolerance;
    const double slack = after_rounding(
        result, earlier, multiplies ? (reference_op->phases == 4 ? 8 : 5) : reference_op->returned_digits);
    const bool as_first = reference_op->repeats_as == 1;
    const double again = combine(reference_op, as_first ? result : a, as_first ? b : result, slack, tolerance);
    *tolerance += 2 * slack * (multiplies ? fabs(as_first ? b : a) : 1);
    if (!reference_op->repeat_accumulates) {
        return again;
    }
    const double bound = fabs(again) + fabs(result) + (multiplies ? 0 : fabs(as_first ? b : a));
    *tolerance += earlier + sum_tolerance(reference_op, is_whole(a) && is_whole(b), bound,
                                          multiplies ? reference_op->phases : 1, reference_op->dest_digits);
    return again + result;
}

static void element_wise(const struct reference_op *reference_op, struct reference_tiles *tiles)
{
    const struct l1_matrix *output = &reference_op->output;
    const double *a = arranged(reference_op, 0, output->rows, output->columns, tiles);
    const double *b = arranged(reference_op, 1, output->rows, output->columns, tiles);
    for (size_t i = 0; i < l1_matrix_datums(output); i++) {
        tiles->results[i] = combine(reference_op, a[i], b[i], 0, &tiles->tolerances[i]);
        if (reference_op->repeats_as) {
            tiles->results[i] = combine_again(reference_op, a[i], b[i], tiles->results[i], &tiles->tolerances[i]);
        }
        if (reference_op->added_again) {
            const double addend = reference_op->added_again == 1 ? a[i] : b[i];
            const double bound = fabs(tiles->results[i]) + fabs(addend);
            tiles->tolerances[i] += sum_tolerance(reference_op, is_whole(a[i]) && is_whole(b[i]), bound,
                                                  reference_op->phases, reference_op->dest_digits);
            tiles->results[i] += addend;
        }
    }
}

static void add_multiples(double *restrict sums, struct parts by, const double *restrict leading,
                          const double *restrict rest, size_t count)
{
    for (size_t line = 0; line < count; line += LINE_DATUMS) {
#pragma GCC unroll 8
        for (size_t i = 0; i < LINE_DATUMS; i++) {
            sums[line + i] += by.leading * leading[line + i] + by.rest * rest[line + i];
        }
    }
}

/* The terms of a datum add up to no more than the lengths of its row and its column, multiplied. */
static void multiply_matrices(const struct reference_op *reference_op, struct reference_tiles *tiles)
{
    const uint32_t inner = reference_op->operands[0].matrix.columns;
    const size_t columns = reference_op->output.columns;
    const size_t count = inner * columns;
    const double *a = arranged(reference_op, 0, reference_op->output.rows, inner, tiles);
    const double *b = arranged(reference_op, 1, inner, reference_op->output.columns, tiles);
    const int digits = reference_op->dest_digits;
    const struct spread right = spread_of(b, count, 1);
    arrsetlen(tiles->work[2], 2 * count);
    arrsetlen(tiles->work[3], columns);
    double *leading = tiles->work[2], *rest = leading + count, *lengths = tiles->work[3];
    for (size_t column = 0; column < columns; column++) {
        double squares = 0;
        for (size_t i = column; i < count; i += columns) {
            const struct parts parts = split(reference_op, 1, b[i]);
            leading[i] = parts.leading;
            rest[i] = parts.rest;
            squares += b[i] * b[i];
        }
        lengths[column] = sqrt(squares);
    }
    for (size_t row = 0; row < reference_op->output.rows; row++, a += inner) {
        double squares = 0;
        for (size_t k = 0; k < inner; k++) {
            add_multiples(&tiles->results[row * columns], weights(reference_op, split(reference_op, 0, a[k])),
                          &leading[k * columns], &rest[k * columns], columns);
            squares += a[k] * a[k];
        }
        const struct spread left = spread_of(a, inner, 1);
        const double length = sqrt(squares), in_lanes = lane_tolerance(reference_op, left, right, inner);
        for (size_t column = 0; column < columns; column++) {
            tiles->tolerances[row * columns + column] =
                in_lanes + sum_tolerance(reference_op, left.all_whole && right.all_whole,
                                         length * lengths[column] + in_lanes,
                                         inner / LINE_DATUMS * reference_op->phases, digits);
        }
    }
}

/* One result, from a block of the operand that starts at `data`. */
static double reduce_block(const struct reference_op *reference_op, const double *data, uint32_t rows, uint32_t columns,
                           double scaler, double *tolerance)
{
    const bool twice = reference_op->reduces_to == (FIRST_ROW | FIRST_COLUMN);
    const struct spread one = {1, 1, true};
    const struct spread spread =
        twice ? (struct spread){0}
              : spread_of(data, (size_t)rows * columns, rows > 1 ? reference_op->output.columns : 1);
    double largest = -HUGE_VAL, sum = 0, bound = 0;
    bool all_whole = true;
    for (size_t row = 0; row < rows; row++, data += reference_op->output.columns) {
        for (const double *value = data; value < data + columns; value++) {
            largest = *value > largest ? *value : largest;
            sum += reference_op->operation == OPERATION_SUM ? product(reference_op, *value, scaler) : 0;
            bound += fabs(*value);
            all_whole &= is_whole(*value);
        }
    }
    /* A whole tile is reduced one way and then the other, and is scaled each time. */
    const double again = twice ? scaler : 1;
    if (reference_op->operation == OPERATION_MAXIMUM) {
        const bool returns =
            reference_op->reduces_to & FIRST_COLUMN && !format_is_integer(reference_op->operands[0].held_as);
        *tolerance = returns ? after_rounding(largest, 0, reference_op->returned_digits) * scaler * again : 0;
        return largest * scaler * again;
    }
    *tolerance = sum_tolerance(reference_op, all_whole, bound, 4 * reference_op->phases, reference_op->dest_digits);
    if (twice) { /* what goes back through a multiplier loses far more than the lanes do */
        *tolerance += sum_tolerance(reference_op, all_whole, bound, 4, reference_op->phases == 1 ? 5 : 8);
    } else {
        *tolerance += lane_tolerance(reference_op, spread, one, (size_t)rows * columns);
    }
    *tolerance *= scaler * again;
    if (reference_op->sums_return) {
        *tolerance = after_rounding(sum * again, *tolerance, reference_op->returned_digits);
    }
    return sum * again;
}

static void reduce(const struct reference_op *reference_op, struct reference_tiles *tiles)
{
    const struct l1_matrix *output = &reference_op->output;
    const uint32_t rows = reference_op->reduces_to & FIRST_ROW ? output->rows : 1;
    const uint32_t columns = reference_op->reduces_to & FIRST_COLUMN ? output->tile.faces_across * LINE_DATUMS : 1;
    const double *data = arranged(reference_op, 0, output->rows, output->columns, tiles);
    for (size_t row = 0; row < output->rows; row += rows) {
        for (size_t at = row * output->columns; at < (row + 1) * output->columns; at += columns) {
            tiles->results[at] =
                reduce_block(reference_op, &data[at], rows, columns, tiles->inputs[1][0], &tiles->tolerances[at]);
        }
    }
}

static void apply_relu(const struct reference_op *reference_op, struct reference_tiles *tiles)
{
    const uint8_t bytes[2 * LINE_DATUMS] = {(uint8_t)reference_op->relu_threshold,
                                            (uint8_t)(reference_op->relu_threshold >> 8)};
    const struct l1_matrix one =
        l1_matrix_of_rows(format_is_short(reference_op->packed_from) ? FORMAT_Float16 : FORMAT_Float16_b, 0, 1, 1, 1);
    const int digits = format_capacity(reference_op->packed_from).digits;
    double threshold;
    uint8_t unknown_flags;
    l1_matrix_read(&one, bytes, bytes + LINE_DATUMS, &threshold, &unknown_flags);
    for (size_t i = 0; i < l1_matrix_datums(&reference_op->output); i++) {
        const double value = tiles->results[i];
        const double slack = after_rounding(value, tiles->tolerances[i], digits);
        if (reference_op->relu == RELU_FLOOR && slack > 0 && fabs(value - threshold) <= slack) {
            tiles->tolerances[i] = threshold + 2 * slack; /* it may have been rounded to either side */
        }
        tiles->results[i] = value <= (reference_op->relu == RELU_FLOOR ? threshold : 0) ? 0
                            : reference_op->relu == RELU_CEILING && value > threshold   ? threshold
                                                                                        : value;
    }
}

/* The packer saturates. What it makes of a negative number with no sign to put it in is not ours to say. */
static void fit_integers(const struct reference_op *reference_op, struct reference_tiles *tiles)
{
    const struct capacity capacity = format_capacity(reference_op->output.format);
    const double largest = power_of_two(capacity.digits) - 1;
    for (size_t i = 0; i < l1_matrix_datums(&reference_op->output); i++) {
        const double value = tiles->results[i];
        tiles->results[i] = value > largest ? largest : value < -largest ? -largest : value;
        tiles->tolerances[i] = value < 0 && !capacity.is_signed ? HUGE_VAL : tiles->tolerances[i];
    }
}

static void fit_floats(const struct reference_op *reference_op, struct reference_tiles *tiles)
{
    const bool in_blocks = format_block_lines(reference_op->output.format) != 0;
    const int digits = least(reference_op->dest_digits, format_capacity(reference_op->packed_from).digits);
    const int fewest = in_blocks ? least(digits, 8) : reference_op_output_digits(reference_op);
    const bool any_short =
        format_is_short(reference_op->packed_from) || format_is_short(reference_op->operands[0].held_as);
    const double tiny = fmax(power_of_two(format_capacity(reference_op->output.format).least_power),
                             any_short ? power_of_two(format_capacity(FORMAT_Float16).least_power) : 0);
    for (size_t i = 0; i < l1_matrix_datums(&reference_op->output); i++) {
        const double value = tiles->results[i];
        const double tolerance = after_rounding(value, tiles->tolerances[i], fewest);
        tiles->tolerances[i] =
            tolerance + ((value != 0 || tolerance != 0) && fabs(value) < tiny + tolerance ? tiny : 0);
    }
}

/* A block's datums count in one unit, set by its largest. A microscaled float also has a last place of its own; and in
 * MxFp8P the highest of all fractions is taken by NaN, so that the largest datum may lose two places. */
static void fit_block(const struct l1_matrix *output, size_t first, struct reference_tiles *tiles)
{
    const struct capacity capacity = format_capacity(output->format);
    const size_t end = first + (size_t)format_block_lines(output->format) * output->columns;
    double largest = 0;
    for (size_t line = first; line < end; line += output->columns) {
        for (size_t i = line; i < line + LINE_DATUMS; i++) {
            const double most = fabs(tiles->results[i]) + tiles->tolerances[i];
            largest = most > largest ? most : largest;
        }
    }
    const double shared = last_place(largest, capacity.block_digits);
    for (size_t line = first; line < end; line += output->columns) {
        for (size_t i = line; i < line + LINE_DATUMS; i++) {
            const double most = fabs(tiles->results[i]) + tiles->tolerances[i], own = last_place(most, capacity.digits);
            const double unit = own > shared ? own : shared;
            const bool is_exact = tiles->tolerances[i] == 0 && is_whole(tiles->results[i] / unit);
            const bool may_saturate = output->format == FORMAT_MxFp8P && 2 * most > largest &&
                                      most > 1.75 * power_of_two(power_within(tiles->results[i]));
            tiles->tolerances[i] += may_saturate ? 2 * unit : is_exact ? 0 : unit;
        }
    }
}

static void fit_blocks(const struct l1_matrix *output, struct reference_tiles *tiles)
{
    for (size_t row = 0; row < output->rows; row += format_block_lines(output->format)) {
        for (size_t column = 0; column < output->columns; column += LINE_DATUMS) {
            fit_block(output, row * output->columns + column, tiles);
        }
    }
}

static void pack(const struct reference_op *reference_op, struct reference_tiles *tiles)
{
    void (*fit)(const struct reference_op *, struct reference_tiles *) =
        format_is_integer(reference_op->output.format) ? fit_integers : fit_floats;
    if (reference_op->relu != RELU_OFF) {
        apply_relu(reference_op, tiles);
    }
    fit(reference_op, tiles);
    if (reference_op->adds_to_output) {
        for (size_t i = 0; i < l1_matrix_datums(&reference_op->output); i++) {
            tiles->results[i] += tiles->inputs[OLD_OUTPUT][i];
        }
        fit(reference_op, tiles);
    }
    if (format_block_lines(reference_op->output.format) != 0) {
        fit_blocks(&reference_op->output, tiles);
    }
}

void reference_compute(const struct reference_op *reference_op, struct reference_tiles *tiles)
{
    const size_t count = l1_matrix_datums(&reference_op->output);
    arrsetlen(tiles->results, count);
    arrsetlen(tiles->tolerances, count);
    memset(tiles->results, 0, count * sizeof *tiles->results);
    memset(tiles->tolerances, 0, count * sizeof *tiles->tolerances);
    if (reference_op->reduces_to) {
        reduce(reference_op, tiles);
    } else if (reference_op->operation == OPERATION_MATMUL) {
        multiply_matrices(reference_op, tiles);
    } else if (reference_op->operation != OPERATION_COPY) {
        element_wise(reference_op, tiles);
    } else if (!reference_op->packs_zeros) {
        memcpy(tiles->results,
               arranged(reference_op, 0, reference_op->output.rows, reference_op->output.columns, tiles),
               count * sizeof *tiles->results);
    }
    pack(reference_op, tiles);
}
