/* Every datum is drawn at random, so that one out of its place is unlikely to pass for the right one. */
#include <assert.h>
#include <math.h>

#include "base/memory.h"
#include "oracles/results/reference.h"

/* The multipliers take this many bits of the narrower factor at the lowest fidelity. */
enum { LOW_FIDELITY_DIGITS = 5, SCALER = 2, HIGH_INTEGER_SCALER = 32 };

struct drawing {
    uint64_t magnitudes; /* how many there are to choose from, counting zero */
    bool is_signed;
    int lowest_power;
    uint32_t row_powers, own_powers; /* how many powers of two a row, and then a datum, may be scaled by */
    bool is_normalised;              /* the leading bit is always set */
    uint32_t one_in;                 /* the rest are zero */
    uint32_t rows_alike;             /* so many rows have one power of two */
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

static bool shares_exponents(enum format format)
{
    return format_block_lines(format) != 0;
}

static bool multiplies(const struct reference_op *reference_op)
{
    return reference_op->operation == OPERATION_MULTIPLY || reference_op->operation == OPERATION_MATMUL ||
           reference_op->operation == OPERATION_SUM;
}

/* The first phases take only an integer's high bits, and would make nothing of a small one. */
static bool drops_low_bits(const struct reference_op *reference_op)
{
    return multiplies(reference_op) && reference_op->phases < 4 && !reference_op->wide_multipliers;
}

/* The digits of an input that can give an exact result. */
static int exact_digits(const struct reference_op *reference_op)
{
    const int room = reference_op_output_digits(reference_op) - reference_op->adds_to_output;
    const int factors = reference_op->repeats_as ? 3 : 2;
    switch (reference_op->operation) {
    case OPERATION_COPY:
    case OPERATION_MAXIMUM:
        return room;
    case OPERATION_ADD:
    case OPERATION_SUBTRACT:
        return least(room, 8) - (reference_op->repeats_as || reference_op->added_again ? 3 : 1);
    case OPERATION_MULTIPLY:
        return least(room / factors, reference_op->repeats_as ? 2 : LOW_FIDELITY_DIGITS);
    case OPERATION_MATMUL:
        return least((room - power_within(reference_op->operands[0].matrix.columns)) / 2, LOW_FIDELITY_DIGITS - 1);
    default:
        return reference_op->reduces_to == (FIRST_ROW | FIRST_COLUMN) ? 1 : least(room - 5, LOW_FIDELITY_DIGITS - 1);
    }
}

static struct drawing choose(const struct reference_op *reference_op, enum stimulus stimulus, enum format format,
                             enum format held_as)
{
    const struct capacity own = format_capacity(format);
    const bool only_moves = reference_op->operation == OPERATION_COPY && !reference_op->adds_to_output;
    const bool signs_agree = own.is_signed == format_capacity(reference_op->packed_from).is_signed &&
                             own.is_signed == format_capacity(reference_op->output.format).is_signed;
    int digits = least(own.digits, format_capacity(held_as).digits);
    if (format_is_integer(format) && multiplies(reference_op) &&
        (stimulus == STIMULUS_FULL || drops_low_bits(reference_op))) {
        digits = least(digits, format_capacity(FORMAT_Int8).digits);
    } else if (stimulus == STIMULUS_EXACT ||
               (format_is_integer(format) && (!signs_agree || reference_op->adds_to_output))) {
        digits = least(digits, exact_digits(reference_op));
        digits = digits < 1 ? 1 : digits;
    }
    /* A sum of numbers of both signs is small beside its tolerance. */
    struct drawing drawing = {UINT64_C(1) << digits, own.is_signed && signs_agree, 0, 1, 1, false, 1, 1};
    drawing.rows_alike += format_is_microscaled(format) || format_is_microscaled(reference_op->output.format);
    if (reference_op->operation == OPERATION_SUM) {
        drawing.is_signed &= stimulus == STIMULUS_EXACT;
        drawing.one_in = stimulus == STIMULUS_EXACT && reference_op->reduces_to == (FIRST_ROW | FIRST_COLUMN) ? 24 : 1;
    }
    if (format_is_integer(format) && reference_op->operation == OPERATION_MATMUL && stimulus == STIMULUS_EXACT) {
        drawing.one_in = drops_low_bits(reference_op) ? 4 : 1; /* or every sum might saturate alike */
    }
    if (!format_is_integer(format) && (stimulus == STIMULUS_FULL || only_moves)) {
        const bool in_blocks =
            shares_exponents(format) || (shares_exponents(reference_op->output.format) && stimulus == STIMULUS_EXACT);
        drawing.is_normalised = !in_blocks;
        drawing.lowest_power = -digits - (in_blocks ? -1 : 1);
        /* Products that have one exponent are added exactly, so that the least of the fidelity phases shows. */
        const bool adds_products =
            reference_op->operation == OPERATION_MATMUL || reference_op->operation == OPERATION_SUM;
        *(in_blocks ? &drawing.row_powers : &drawing.own_powers) = only_moves ? 4 : adds_products && !in_blocks ? 1 : 2;
        drawing.lowest_power += only_moves ? 0 : 1;
    }
    return drawing;
}

static void draw(const struct l1_matrix *matrix, struct drawing drawing, uint64_t seed, double *numbers)
{
    static const double signs[] = {1, -1};
    const uint64_t leading = drawing.is_normalised ? drawing.magnitudes / 2 : 0;
    for (uint32_t row = 0; row < matrix->rows; row++) {
        const uint64_t row_seed = choice_mix(seed << 32 | row);
        const int power = drawing.lowest_power +
                          (int)(choice_mix(seed << 32 | (row - row % drawing.rows_alike)) % drawing.row_powers);
        for (uint32_t column = 0; column < matrix->columns; column++) {
            const uint64_t bits = choice_mix(row_seed + column + 1);
            const int64_t magnitude = (int64_t)((bits & (drawing.magnitudes - 1)) | leading);
            const bool is_there = (bits >> 48) * drawing.one_in >> 16 == 0;
            *numbers++ = (double)(is_there ? magnitude : 0) * signs[drawing.is_signed & bits >> 32] *
                         power_of_two(power + (int)(bits >> 33 & (drawing.own_powers - 1)));
        }
    }
}

/* The library wants a reduction's scaler in the first row of each face, and zeros below. */
static void fill_scaler(const struct reference_op *reference_op, const struct l1_matrix *matrix, double *numbers)
{
    const double integer = drops_low_bits(reference_op) ? HIGH_INTEGER_SCALER : 1;
    memset(numbers, 0, (size_t)matrix->rows * matrix->columns * sizeof *numbers);
    for (size_t row = 0; row < matrix->rows; row += matrix->tile.face_rows) {
        for (size_t column = 0; column < matrix->columns; column++) {
            numbers[row * matrix->columns + column] = format_is_integer(matrix->format) ? integer : SCALER;
        }
    }
}

void reference_draw(const struct reference_op *reference_op, enum stimulus stimulus, struct reference_tiles *tiles)
{
    for (unsigned input = 0; input < INPUT_COUNT; input++) {
        const struct l1_matrix *matrix = reference_op_input(reference_op, input);
        if (matrix == NULL) {
            continue;
        }
        arrsetlen(tiles->inputs[input], (size_t)matrix->rows * matrix->columns);
        assert(tiles->inputs[input] != NULL);
        if (input == 1 && reference_op->reduces_to) {
            fill_scaler(reference_op, matrix, tiles->inputs[input]);
        } else {
            const enum format held_as = input == OLD_OUTPUT ? matrix->format : reference_op->operands[input].held_as;
            struct drawing drawing = choose(reference_op, stimulus, matrix->format, held_as);
            /* A zero that is broadcast would hide all that it multiplies. */
            drawing.is_normalised |= input == 1 && reference_op->operands[1].broadcast == (FIRST_ROW | FIRST_COLUMN);
            draw(matrix, drawing, reference_op->one_buffer ? 1 : input + 1, tiles->inputs[input]);
        }
    }
}
