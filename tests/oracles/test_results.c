/* The reference tiles and their comparison, on problems that are small enough to work out by hand. */
#include "base/memory.h"
#include "generators/catalog.h"
#include "oracles/results/comparison.h"
#include "tests/support/suite.h"

enum { SIDE = 32, DATUMS = SIDE * SIDE, OUTPUT = 0x8000 };

static struct reference_op reference_op;
static struct reference_tiles tiles;

static struct l1_matrix tile_at(enum format format, uint32_t address)
{
    return l1_matrix_of_tiles(format, address, (struct tile_shape){16, 2, 2}, 1, 1);
}

/* One tile of Float16_b for each operand, all zeros. */
static void pose(enum operation operation)
{
    reference_op = (struct reference_op){operation, .phases = 4, .packed_from = FORMAT_Float16_b};
    reference_op.output = tile_at(FORMAT_Float16_b, OUTPUT);
    for (uint32_t i = 0; i < (operation == OPERATION_COPY ? 1 : 2); i++) {
        reference_op.operands[i] = (struct operand){tile_at(FORMAT_Float16_b, 0x1000 * (i + 1)), FORMAT_Float16_b};
        arrsetlen(tiles.inputs[i], DATUMS);
        memset(tiles.inputs[i], 0, DATUMS * sizeof(double));
    }
}

static double *input(unsigned operand, size_t row, size_t column)
{
    return &tiles.inputs[operand][row * SIDE + column];
}

static double result(size_t row, size_t column)
{
    reference_op_finish(&reference_op);
    reference_compute(&reference_op, &tiles);
    return tiles.results[row * SIDE + column];
}

static const struct {
    enum format format;
    uint32_t offset, bytes, field; /* of the datum at row 1, column 16, which is in the second face */
    double number;
} encodings[] = {
    {FORMAT_Float32, 4 * 272, 4, 0xC0500000, -3.25},
    {FORMAT_Float16_b, 2 * 272, 2, 0xC050, -3.25},
    {FORMAT_Float16, 2 * 272, 2, 0xC280, -3.25},
    {FORMAT_Lf8, 272, 1, 0xC2, -3},
    {FORMAT_Fp8_e4m3, 272, 1, 0xC5, -3.25},
    {FORMAT_Int8, 272, 1, 0x83, -3},
    {FORMAT_UInt8, 272, 1, 0x83, 131},
    {FORMAT_Int32, 4 * 272, 4, 0x80000003, -3},
    {FORMAT_Bfp8_b, 64 + 272, 1, 0xE8, -3.25},
    {FORMAT_Bfp8_b, 17, 1, 128, -3.25},
    {FORMAT_Bfp4, 64 + 136, 1, 0x0E, -3},
    {FORMAT_Bfp4, 17, 1, 16, -3},
    {FORMAT_MxInt8, 32 + 272, 1, 0x98, -3.25},
    {FORMAT_MxInt8, 8, 1, 128, -3.25},
    {FORMAT_MxInt4, 32 + 136, 1, 0x0A, -3},
    {FORMAT_MxInt2, 32 + 68, 1, 0x03, -2},
    {FORMAT_MxFp4, 32 + 136, 1, 0x0F, -3},
    {FORMAT_MxFp4, 8, 1, 126, -3},
    {FORMAT_MxFp8P, 32 + 272, 1, 0xF5, -3.25},
    {FORMAT_MxFp8R, 32 + 272, 1, 0xFA, -3},
};

START_TEST(a_number_has_its_format_s_bits_at_its_face_s_place)
{
    static uint8_t bytes[4 * DATUMS], byte_unknown[4 * DATUMS], unknown_flags[DATUMS];
    static double numbers[DATUMS], read[DATUMS];
    const struct l1_matrix matrix = tile_at(encodings[_i].format, 0);
    uint32_t field = 0;
    numbers[SIDE + 16] = encodings[_i].number;
    l1_matrix_write(&matrix, numbers, bytes);
    memcpy(&field, bytes + encodings[_i].offset, encodings[_i].bytes);
    ck_assert_uint_eq(field, encodings[_i].field);
    l1_matrix_read(&matrix, bytes, byte_unknown, read, unknown_flags);
    ck_assert_double_eq(read[SIDE + 16], encodings[_i].number);
}
END_TEST

START_TEST(transposes_and_broadcasts_move_a_datum_where_their_names_say)
{
    pose(OPERATION_COPY);
    *input(0, 1, 18) = 5;
    *input(0, 3, 0) = 7;
    reference_op.operands[0].transposes = TRANSPOSE_IN_FACES | TRANSPOSE_OF_FACES;
    ck_assert_double_eq(result(18, 1), 5);
    reference_op.operands[0].transposes = TRANSPOSE_IN_FACES;
    ck_assert_double_eq(result(2, 17), 5);
    reference_op.operands[0].transposes = TRANSPOSE_OF_FACES;
    ck_assert_double_eq(result(17, 2), 5);
    reference_op.operands[0].transposes = 0;
    reference_op.operands[0].broadcast = FIRST_COLUMN;
    ck_assert_double_eq(result(3, 31), 7);
    ck_assert_double_eq(result(1, 18), 0);
}
END_TEST

START_TEST(a_matmul_of_small_whole_numbers_is_exact)
{
    pose(OPERATION_MATMUL);
    *input(0, 2, 0) = 3, *input(0, 2, 31) = -2;
    *input(1, 0, 20) = 5, *input(1, 31, 20) = 4;
    ck_assert_double_eq(result(2, 20), 7);
    ck_assert_double_eq(tiles.tolerances[2 * SIDE + 20], 0);
    ck_assert_double_eq(result(20, 2), 0);
}
END_TEST

/* Beside 1024, a lane keeps nothing of 0.25, however wide Dest is. */
START_TEST(products_of_unlike_exponents_have_a_tolerance_even_in_a_32_bit_dest)
{
    pose(OPERATION_MATMUL);
    reference_op.wide_dest = true;
    reference_op.packed_from = reference_op.output.format = FORMAT_Float32;
    *input(0, 0, 0) = 1024;
    *input(0, 0, 1) = 0.25;
    *input(0, 1, 0) = 1024;
    *input(0, 1, 1) = 1032;
    *input(1, 0, 0) = *input(1, 1, 0) = 1.5;
    ck_assert(result(0, 0) == 1536.375 && tiles.tolerances[0] >= 0.375);
    ck_assert(result(1, 0) == 3084 && tiles.tolerances[SIDE] < 0.01);
}
END_TEST

START_TEST(an_addend_keeps_eleven_digits_of_the_larger)
{
    pose(OPERATION_ADD);
    reference_op.wide_dest = true;
    reference_op.packed_from = reference_op.output.format = FORMAT_Float32;
    *input(0, 0, 0) = *input(0, 0, 1) = 1024;
    *input(1, 0, 0) = 1.5;
    *input(1, 0, 1) = 3;
    ck_assert(result(0, 0) == 1025.5 && tiles.tolerances[0] >= 0.5 && tiles.tolerances[0] < 0.51);
    ck_assert(result(0, 1) == 1027 && tiles.tolerances[1] == 0);
}
END_TEST

START_TEST(each_fidelity_phase_adds_its_part_of_a_product)
{
    static const double products[] = {1, 1 + 0x1p-5, 1 + 0x1p-5 + 0x1p-7, 1 + 0x1p-5 + 0x1p-7 + 0x1p-12};
    pose(OPERATION_MULTIPLY);
    *input(0, 0, 0) = 1 + 0x1p-5;
    *input(1, 0, 0) = 1 + 0x1p-7;
    reference_op.phases = (unsigned)_i + 1;
    ck_assert_double_eq(result(0, 0), products[_i]);
    reference_op.wide_multipliers = true;
    ck_assert_double_eq(result(0, 0), products[3]);
}
END_TEST

START_TEST(a_reduction_fills_only_its_row_or_column)
{
    pose(OPERATION_SUM);
    *input(0, 4, 1) = 3, *input(0, 4, 30) = -1, *input(1, 0, 0) = 2;
    reference_op.reduces_to = FIRST_COLUMN;
    ck_assert_double_eq(result(4, 0), 4);
    ck_assert_double_eq(result(4, 1), 0);
    reference_op.reduces_to = FIRST_ROW;
    ck_assert_double_eq(result(0, 30), -2);
    reference_op.operation = OPERATION_MAXIMUM;
    ck_assert_double_eq(result(0, 30), 0);
    ck_assert_double_eq(result(0, 1), 6);
}
END_TEST

START_TEST(only_a_number_that_its_format_cannot_hold_has_a_tolerance)
{
    pose(OPERATION_ADD);
    *input(0, 0, 0) = *input(0, 0, 1) = 256;
    *input(1, 0, 0) = 2, *input(1, 0, 1) = 1;
    result(0, 0);
    ck_assert_double_eq(tiles.tolerances[0], 0);
    ck_assert(tiles.tolerances[1] >= 1 && tiles.tolerances[1] <= 4);
}
END_TEST

START_TEST(the_exact_stimulus_leaves_no_tolerance)
{
    pose((enum operation)_i);
    reference_op.reduces_to = _i >= OPERATION_SUM ? FIRST_ROW : 0;
    reference_op_finish(&reference_op);
    reference_draw(&reference_op, STIMULUS_EXACT, &tiles);
    result(0, 0);
    size_t unlike_the_last = 0;
    for (size_t i = 1; i < DATUMS; i++) {
        ck_assert_double_eq(tiles.tolerances[i], 0);
        unlike_the_last += tiles.results[i] != tiles.results[i - 1];
    }
    ck_assert_uint_gt(unlike_the_last, reference_op.reduces_to ? 4 : DATUMS / 2);
}
END_TEST

static const struct {
    double error;
    uint8_t unknown_flags;
    uint32_t written_bytes;
    enum comparison_kind kind;
    const char *told;
} outcomes[] = {
    {0, 0, 2048, RESULT_RIGHT},
    {0x1p-20, 0, 2048, RESULT_WRONG, "at row 1, column 2"},
    {0, UNKNOWN_UNWRITTEN, 2048, RESULT_UNWRITTEN, "..u"},
    {0, 0, 2049, RESULT_OUTSIDE, "0x8800"},
    {0, UNKNOWN_SFPU, 2048, RESULT_FROM_SFPU},
    {1, UNKNOWN_SFPU, 2048, RESULT_FROM_SFPU},
    {1, UNKNOWN_UNDESCRIBED, 2048, RESULT_UNKNOWN},
};

START_TEST(a_comparison_tells_each_kind_of_tile_from_the_right_one)
{
    static double numbers[DATUMS];
    static uint8_t unknown_flags[DATUMS];
    const struct l1_write write = {OUTPUT, outcomes[_i].written_bytes};
    const struct produced produced = {numbers, unknown_flags, &write, 1};
    pose(OPERATION_COPY);
    result(0, 0);
    numbers[SIDE + 2] = outcomes[_i].error;
    unknown_flags[SIDE + 2] = outcomes[_i].unknown_flags;
    const struct comparison comparison = comparison_make(&reference_op, &tiles, &produced);
    ck_assert_int_eq(comparison.kind, outcomes[_i].kind);
    if (outcomes[_i].told != NULL) {
        struct text text = {0};
        comparison_format(&reference_op, &tiles, &produced, comparison, &text, &text);
        ck_assert_msg(strstr(text.bytes, outcomes[_i].told), "%s", text.bytes);
        text_free(&text);
    }
}
END_TEST

static const struct {
    bool wide_dest;
    struct dest_use use;
    enum comparison_kind kind;
} dest_uses[] = {
    {false, {0x0F0, 0x0F0}, RESULT_RIGHT}, {false, {0x0F0, 0x010}, RESULT_RIGHT}, /* all of an op's own tile is its to
                                                                                     use */
    {false, {0x1F0, 0x0F0}, RESULT_STRAY}, {false, {0x0F8, 0x0F0}, RESULT_STRAY}, {true, {0x0F8, 0x0F0}, RESULT_RIGHT},
    {true, {0x1F0, 0x0F0}, RESULT_STRAY},
};

START_TEST(a_tile_of_dest_that_is_written_and_not_packed_is_a_stray)
{
    static const double numbers[DATUMS];
    static const uint8_t unknown_flags[DATUMS];
    const struct l1_write write = {OUTPUT, 2048};
    const struct produced produced = {numbers, unknown_flags, &write, 1, dest_uses[_i].use};
    pose(OPERATION_COPY);
    result(0, 0);
    reference_op.wide_dest = dest_uses[_i].wide_dest;
    reference_op.packed_from = FORMAT_Float16_b;
    ck_assert_int_eq(comparison_make(&reference_op, &tiles, &produced).kind, dest_uses[_i].kind);
}
END_TEST

START_TEST(every_op_has_a_reference_or_a_reason_for_none)
{
    const struct op *op;
    for (size_t i = 0; (op = catalog_at(i)) != NULL; i++) {
        for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
            ck_assert_msg(!chip_in(chip, op->chips) || reference_op_compute(op, chip) != REFERENCE_MISSING, "%s",
                          op->name);
        }
    }
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_number_has_its_format_s_bits_at_its_face_s_place, 0, COUNT_OF(encodings));
    tcase_add_test(tests, transposes_and_broadcasts_move_a_datum_where_their_names_say);
    tcase_add_test(tests, a_matmul_of_small_whole_numbers_is_exact);
    tcase_add_test(tests, products_of_unlike_exponents_have_a_tolerance_even_in_a_32_bit_dest);
    tcase_add_test(tests, an_addend_keeps_eleven_digits_of_the_larger);
    tcase_add_loop_test(tests, each_fidelity_phase_adds_its_part_of_a_product, 0, 4);
    tcase_add_test(tests, a_reduction_fills_only_its_row_or_column);
    tcase_add_test(tests, only_a_number_that_its_format_cannot_hold_has_a_tolerance);
    tcase_add_loop_test(tests, the_exact_stimulus_leaves_no_tolerance, OPERATION_COPY, OPERATION_MAXIMUM + 1);
    tcase_add_loop_test(tests, a_comparison_tells_each_kind_of_tile_from_the_right_one, 0, COUNT_OF(outcomes));
    tcase_add_loop_test(tests, a_tile_of_dest_that_is_written_and_not_packed_is_a_stray, 0, COUNT_OF(dest_uses));
    tcase_add_test(tests, every_op_has_a_reference_or_a_reason_for_none);
}
