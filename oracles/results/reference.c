#include "oracles/results/reference.h"

#include <assert.h>
#include <float.h>
#include <math.h>

#include "base/memory.h"

enum { SUM_DIGITS = 24 };

static int least(int a, int b)
{
    return a < b ? a : b;
}

static size_t sheet_datums(const struct sheet *sheet)
{
    return (size_t)sheet->rows * sheet->columns;
}

const struct sheet *problem_input(const struct problem *problem, unsigned input)
{
    if (input == OLD_OUTPUT) {
        return problem->adds_to_output ? &problem->output : NULL;
    }
    return problem->operands[input].sheet.rows != 0 ? &problem->operands[input].sheet : NULL;
}

int problem_output_digits(const struct problem *problem)
{
    return least(problem->dest_digits,
                 least(format_capacity(problem->packed_from).digits, format_capacity(problem->output.format).digits));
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
    const struct sheet *sheet = &operand->sheet;
    const uint32_t height = sheet->tile.face_rows * sheet->tile.faces_down;
    const uint32_t width = sheet->tile.faces_across * LINE_DATUMS;
    const uint32_t tiles_across = sheet->columns / width;
    uint32_t tile = row % sheet->rows / height * tiles_across + column % sheet->columns / width;
    tile = operand->period ? tile % operand->period : tile;
    row = operand->broadcast & FIRST_ROW ? operand->broadcast_row : row % height;
    column = operand->broadcast & FIRST_COLUMN ? 0 : column % width;
    uint32_t face[2] = {row / sheet->tile.face_rows, column / LINE_DATUMS};
    uint32_t within[2] = {row % sheet->tile.face_rows, column % LINE_DATUMS};
    /* A single row or column of faces is in the same order in L1 either way. */
    const bool swaps_faces =
        operand->transposes & TRANSPOSE_OF_FACES && sheet->tile.faces_down == sheet->tile.faces_across;
    const bool swaps_within = operand->transposes & TRANSPOSE_IN_FACES;
    row = tile / tiles_across * height + face[swaps_faces] * sheet->tile.face_rows + within[swaps_within];
    column = tile % tiles_across * width + face[!swaps_faces] * LINE_DATUMS + within[!swaps_within];
    return (size_t)row * sheet->columns + column;
}

/* The same for a place in the output, which may hold only a part of the operand. */
static size_t origin_of_output(const struct problem *problem, const struct operand *operand, uint32_t row,
                               uint32_t column)
{
    enum { SIDE = 2 * LINE_DATUMS };
    if (problem->kept_columns) {
        column = column / problem->kept_columns * problem->of_columns + column % problem->kept_columns;
    }
    if (problem->keeps_diagonal) {
        row = column;
    }
    if (problem->half_rows) {
        row = row / problem->half_rows * SIDE + column / SIDE % 2 * LINE_DATUMS + row % problem->half_rows;
        column = column / (2 * SIDE) * SIDE + column % SIDE;
    }
    return operand->sheet.tile.face_rows ? origin(operand, row, column) : (size_t)row * operand->sheet.columns + column;
}

/* The operand after its transposes and broadcast, cut or repeated to this size. */
static const double *arranged(const struct problem *problem, unsigned index, uint32_t rows, uint32_t columns,
                              struct reference_tiles *tiles)
{
    const struct operand *operand = &problem->operands[index];
    if (!operand->transposes && !operand->broadcast && !operand->period && !problem->keeps_diagonal &&
        !problem->half_rows && operand->sheet.columns == columns && operand->sheet.rows >= rows) {
        return tiles->inputs[index];
    }
    arrsetlen(tiles->work[index], (size_t)rows * columns);
    /* Across a face, neighbours come from places that are evenly apart. */
    const uint32_t run = problem->kept_columns % LINE_DATUMS == 0 && columns % LINE_DATUMS == 0 ? LINE_DATUMS : 1;
    double *to = tiles->work[index];
    assert(to != NULL);
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t column = 0; column < columns; column += run) {
            const size_t first = origin_of_output(problem, operand, row, column);
            const size_t step = origin_of_output(problem, operand, row, column + (run > 1)) - first;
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

static inline struct parts split(const struct problem *problem, unsigned operand, double value)
{
    const bool in_srca = operand == problem->second_in_srca;
    if (format_is_integer(problem->operands[0].held_as)) {
        const double rest = problem->wide_multipliers ? 0 : (double)((int64_t)value % (in_srca ? 32 : 16));
        return (struct parts){value - rest, rest};
    }
    const double leading = leading_digits(value, problem->wide_multipliers ? 8 : in_srca ? 5 : 7);
    return (struct parts){leading, leading_digits(value, in_srca && !problem->wide_multipliers ? 10 : 11) - leading};
}

/* What the second factor's parts are each multiplied by. */
static struct parts weights(const struct problem *problem, struct parts first)
{
    const unsigned first_rest = problem->second_in_srca ? 3 : 2;
    const unsigned second_rest = problem->second_in_srca ? 2 : 3;
    return (struct parts){first.leading + (problem->phases >= first_rest ? first.rest : 0),
                          (problem->phases >= second_rest ? first.leading : 0) +
                              (problem->phases == 4 ? first.rest : 0)};
}

static inline double product(const struct problem *problem, double a, double b)
{
    const struct parts by = weights(problem, split(problem, 0, a));
    const struct parts parts = split(problem, 1, b);
    return by.leading * parts.leading + by.rest * parts.rest;
}

/* For a total that is rounded `steps` times on its way, and whose terms' magnitudes add up to at most `bound`. */
static double sum_tolerance(const struct problem *problem, bool is_whole, double bound, unsigned steps, int digits)
{
    if (format_is_integer(problem->operands[0].held_as) || (is_whole && bound <= power_of_two(digits))) {
        return 0;
    }
    return steps * (last_place(bound, digits) + LINE_DATUMS * last_place(bound, SUM_DIGITS));
}

static bool is_whole(double value)
{
    return value == (double)(int64_t)value;
}

static double combine(const struct problem *problem, double a, double b, double *tolerance)
{
    const int digits = problem->dest_digits;
    if (problem->operation == OPERATION_MULTIPLY) {
        *tolerance = sum_tolerance(problem, is_whole(a) && is_whole(b), fabs(a * b), problem->phases, digits);
        return product(problem, a, b);
    }
    const double result = problem->operation == OPERATION_ADD ? a + b : a - b;
    *tolerance = after_rounding(result, 0, digits);
    return result;
}

/* The first result comes back through a source register, and a multiplier may then drop its last bits. */
static double combine_again(const struct problem *problem, double a, double b, double result, double *tolerance)
{
    const bool multiplies = problem->operation == OPERATION_MULTIPLY;
    const double earlier = *tolerance;
    const double slack =
        after_rounding(result, earlier, multiplies ? (problem->phases == 4 ? 8 : 5) : problem->returned_digits);
    const bool as_first = problem->repeats_as == 1;
    const double again = combine(problem, as_first ? result : a, as_first ? b : result, tolerance);
    *tolerance += 2 * slack * (multiplies ? fabs(as_first ? b : a) : 1);
    if (!problem->repeat_accumulates) {
        return again;
    }
    *tolerance = after_rounding(again + result, *tolerance + earlier, problem->dest_digits);
    return again + result;
}

static void element_wise(const struct problem *problem, struct reference_tiles *tiles)
{
    const struct sheet *output = &problem->output;
    const double *a = arranged(problem, 0, output->rows, output->columns, tiles);
    const double *b = arranged(problem, 1, output->rows, output->columns, tiles);
    for (size_t i = 0; i < sheet_datums(output); i++) {
        tiles->results[i] = combine(problem, a[i], b[i], &tiles->tolerances[i]);
        if (problem->repeats_as) {
            tiles->results[i] = combine_again(problem, a[i], b[i], tiles->results[i], &tiles->tolerances[i]);
        }
        if (problem->added_again) {
            const double addend = problem->added_again == 1 ? a[i] : b[i];
            const double bound = fabs(tiles->results[i]) + fabs(addend);
            tiles->tolerances[i] +=
                sum_tolerance(problem, is_whole(a[i]) && is_whole(b[i]), bound, problem->phases, problem->dest_digits);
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
static void multiply_matrices(const struct problem *problem, struct reference_tiles *tiles)
{
    const uint32_t inner = problem->operands[0].sheet.columns;
    const size_t columns = problem->output.columns;
    const size_t count = inner * columns;
    const double *a = arranged(problem, 0, problem->output.rows, inner, tiles);
    const double *b = arranged(problem, 1, inner, problem->output.columns, tiles);
    const int digits = problem->dest_digits;
    bool all_whole = true;
    arrsetlen(tiles->work[2], 2 * count);
    arrsetlen(tiles->work[3], columns);
    double *leading = tiles->work[2], *rest = leading + count, *lengths = tiles->work[3];
    for (size_t column = 0; column < columns; column++) {
        double squares = 0;
        for (size_t i = column; i < count; i += columns) {
            const struct parts parts = split(problem, 1, b[i]);
            leading[i] = parts.leading;
            rest[i] = parts.rest;
            squares += b[i] * b[i];
            all_whole &= is_whole(b[i]);
        }
        lengths[column] = sqrt(squares);
    }
    for (size_t row = 0; row < problem->output.rows; row++, a += inner) {
        double squares = 0;
        for (size_t k = 0; k < inner; k++) {
            add_multiples(&tiles->results[row * columns], weights(problem, split(problem, 0, a[k])),
                          &leading[k * columns], &rest[k * columns], columns);
            squares += a[k] * a[k];
            all_whole &= is_whole(a[k]);
        }
        const double length = sqrt(squares);
        for (size_t column = 0; column < columns; column++) {
            tiles->tolerances[row * columns + column] = sum_tolerance(problem, all_whole, length * lengths[column],
                                                                      inner / LINE_DATUMS * problem->phases, digits);
        }
    }
}

/* One result, from a block of the operand that starts at `data`. */
static double reduce_block(const struct problem *problem, const double *data, uint32_t rows, uint32_t columns,
                           double scaler, double *tolerance)
{
    const bool twice = problem->reduces_to == (FIRST_ROW | FIRST_COLUMN);
    double largest = -HUGE_VAL, sum = 0, bound = 0;
    bool all_whole = true;
    for (size_t row = 0; row < rows; row++, data += problem->output.columns) {
        for (const double *value = data; value < data + columns; value++) {
            largest = *value > largest ? *value : largest;
            sum += problem->operation == OPERATION_SUM ? product(problem, *value, scaler) : 0;
            bound += fabs(*value);
            all_whole &= is_whole(*value);
        }
    }
    /* A whole tile is reduced one way and then the other, and is scaled each time. */
    const double again = twice ? scaler : 1;
    if (problem->operation == OPERATION_MAXIMUM) {
        const bool returns = problem->reduces_to & FIRST_COLUMN && !format_is_integer(problem->operands[0].held_as);
        *tolerance = returns ? after_rounding(largest, 0, problem->returned_digits) * scaler * again : 0;
        return largest * scaler * again;
    }
    *tolerance = sum_tolerance(problem, all_whole, bound, 4 * problem->phases, problem->dest_digits);
    if (twice) {
        *tolerance += sum_tolerance(problem, all_whole, bound, 2, problem->phases == 1 ? 5 : 8);
    }
    *tolerance *= scaler * again;
    if (problem->sums_return) {
        *tolerance = after_rounding(sum * again, *tolerance, problem->returned_digits);
    }
    return sum * again;
}

static void reduce(const struct problem *problem, struct reference_tiles *tiles)
{
    const struct sheet *output = &problem->output;
    const uint32_t rows = problem->reduces_to & FIRST_ROW ? output->rows : 1;
    const uint32_t columns = problem->reduces_to & FIRST_COLUMN ? output->tile.faces_across * LINE_DATUMS : 1;
    const double *data = arranged(problem, 0, output->rows, output->columns, tiles);
    for (size_t row = 0; row < output->rows; row += rows) {
        for (size_t at = row * output->columns; at < (row + 1) * output->columns; at += columns) {
            tiles->results[at] =
                reduce_block(problem, &data[at], rows, columns, tiles->inputs[1][0], &tiles->tolerances[at]);
        }
    }
}

static void apply_relu(const struct problem *problem, struct reference_tiles *tiles)
{
    const uint8_t bytes[2 * LINE_DATUMS] = {(uint8_t)problem->relu_threshold, (uint8_t)(problem->relu_threshold >> 8)};
    const struct sheet one =
        sheet_of_rows(format_is_short(problem->packed_from) ? FORMAT_Float16 : FORMAT_Float16_b, 0, 1, 1, 1);
    const int digits = format_capacity(problem->packed_from).digits;
    double threshold;
    uint8_t marks;
    sheet_read(&one, bytes, bytes + LINE_DATUMS, &threshold, &marks);
    for (size_t i = 0; i < sheet_datums(&problem->output); i++) {
        const double value = tiles->results[i];
        const double slack = after_rounding(value, tiles->tolerances[i], digits);
        if (problem->relu == RELU_FLOOR && slack > 0 && fabs(value - threshold) <= slack) {
            tiles->tolerances[i] = threshold + 2 * slack; /* it may have been rounded to either side */
        }
        tiles->results[i] = value <= (problem->relu == RELU_FLOOR ? threshold : 0) ? 0
                            : problem->relu == RELU_CEILING && value > threshold   ? threshold
                                                                                   : value;
    }
}

/* The packer saturates. What it makes of a negative number with no sign to put it in is not ours to say. */
static void fit_integers(const struct problem *problem, struct reference_tiles *tiles)
{
    const struct capacity capacity = format_capacity(problem->output.format);
    const double largest = power_of_two(capacity.digits) - 1;
    for (size_t i = 0; i < sheet_datums(&problem->output); i++) {
        const double value = tiles->results[i];
        tiles->results[i] = value > largest ? largest : value < -largest ? -largest : value;
        tiles->tolerances[i] = value < 0 && !capacity.is_signed ? HUGE_VAL : tiles->tolerances[i];
    }
}

static void fit_floats(const struct problem *problem, struct reference_tiles *tiles)
{
    const bool in_blocks = formats[problem->output.format].family == FAMILY_BLOCK;
    const int digits = least(problem->dest_digits, format_capacity(problem->packed_from).digits);
    const int fewest = in_blocks ? least(digits, 8) : problem_output_digits(problem);
    const bool any_short = format_is_short(problem->packed_from) || format_is_short(problem->operands[0].held_as);
    const double tiny = fmax(power_of_two(format_capacity(problem->output.format).least_power),
                             any_short ? power_of_two(format_capacity(FORMAT_Float16).least_power) : 0);
    for (size_t i = 0; i < sheet_datums(&problem->output); i++) {
        const double value = tiles->results[i];
        const double tolerance = after_rounding(value, tiles->tolerances[i], fewest);
        tiles->tolerances[i] =
            tolerance + ((value != 0 || tolerance != 0) && fabs(value) < tiny + tolerance ? tiny : 0);
    }
}

/* A block's datums all count in the last place of its largest. */
static void fit_blocks(const struct problem *problem, struct reference_tiles *tiles)
{
    const int digits = format_capacity(problem->output.format).digits;
    for (size_t line = 0; line < sheet_datums(&problem->output); line += LINE_DATUMS) {
        double largest = 0;
        for (size_t i = line; i < line + LINE_DATUMS; i++) {
            const double most = fabs(tiles->results[i]) + tiles->tolerances[i];
            largest = most > largest ? most : largest;
        }
        const double unit = last_place(largest, digits);
        for (size_t i = line; i < line + LINE_DATUMS; i++) {
            tiles->tolerances[i] += tiles->tolerances[i] == 0 && is_whole(tiles->results[i] / unit) ? 0 : unit;
        }
    }
}

static void pack(const struct problem *problem, struct reference_tiles *tiles)
{
    void (*fit)(const struct problem *, struct reference_tiles *) =
        format_is_integer(problem->output.format) ? fit_integers : fit_floats;
    if (problem->relu != RELU_OFF) {
        apply_relu(problem, tiles);
    }
    fit(problem, tiles);
    if (problem->adds_to_output) {
        for (size_t i = 0; i < sheet_datums(&problem->output); i++) {
            tiles->results[i] += tiles->inputs[OLD_OUTPUT][i];
        }
        fit(problem, tiles);
    }
    if (formats[problem->output.format].family == FAMILY_BLOCK) {
        fit_blocks(problem, tiles);
    }
}

void reference_compute(const struct problem *problem, struct reference_tiles *tiles)
{
    const size_t count = sheet_datums(&problem->output);
    arrsetlen(tiles->results, count);
    arrsetlen(tiles->tolerances, count);
    memset(tiles->results, 0, count * sizeof *tiles->results);
    memset(tiles->tolerances, 0, count * sizeof *tiles->tolerances);
    if (problem->reduces_to) {
        reduce(problem, tiles);
    } else if (problem->operation == OPERATION_MATMUL) {
        multiply_matrices(problem, tiles);
    } else if (problem->operation != OPERATION_COPY) {
        element_wise(problem, tiles);
    } else if (!problem->packs_zeros) {
        memcpy(tiles->results, arranged(problem, 0, problem->output.rows, problem->output.columns, tiles),
               count * sizeof *tiles->results);
    }
    pack(problem, tiles);
}
