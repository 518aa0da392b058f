/* The matrix unit's floating-point sums. Each expected value is worked out by hand from MatrixUnitArithmetic.md. */
#include "arch/tensix/data/fpu_lanes.h"
#include "arch/tensix/data/registers.h"
#include "base/memory.h"
#include "tests/support/suite.h"

enum kind { PRODUCTS, TIMES, PLUS };

#define WIDE .is_32_bit = true

static const struct example {
    const char *claim;
    enum kind kind;
    struct lane_control control;
    float a[ROW_DATUMS], b[ROW_DATUMS], old, result;
} examples[] = {
    {"a lane drops what is under half of its tenth bit", PRODUCTS, {WIDE}, {1024, 0.25F}, {1, 1}, 0, 1024},
    {"and rounds a half up", PRODUCTS, {WIDE}, {1024, 0.5F}, {1, 1}, 0, 1025},
    {"or down, if it is negative", PRODUCTS, {WIDE}, {1024, -0.5F}, {1, 1}, 0, 1023},
    {"each product by itself", PRODUCTS, {WIDE}, {1024, 0.5F, 0.5F}, {1, 1, 1}, 0, 1026},
    {"the other lane keeps its own bits", PRODUCTS, {WIDE}, {1024, [8] = 0.25F}, {1, [8] = 1}, 0, 1024.25F},
    {"so does a 32-bit Dest", PRODUCTS, {WIDE}, {1024}, {1}, 0.25F, 1024.25F},
    {"a 16-bit Dest has a lane's half go up", PRODUCTS, {0}, {1024, -1024, [8] = 0.5F}, {1, 1, [8] = 1}, 0, 1},
    {"even a negative one", PRODUCTS, {0}, {1024, -1024, [8] = -0.5F}, {1, 1, [8] = 1}, 0, 0},
    {"but not what is just under a half",
     PRODUCTS,
     {0},
     {0x1p14F, -0x1p14F, [8] = 1.5F, 1.5F, 1.5F, 1.5F, -1, -0x1p-10F},
     {1, 1, [8] = 1.5F, 1.5F, 1.5F, 1.5F, 1, 1},
     0,
     0},
    {"its own halves go away from zero", PRODUCTS, {0}, {1024, -1024}, {1, 1}, -0.5F, -1},
    {"a result's tie goes away from zero", PLUS, {0}, {-256}, {-1}, 0, -258},
    {"an addend is rounded twice", PLUS, {0}, {256}, {0.875F}, 0, 258},
    {"and once even in a 32-bit Dest", PLUS, {WIDE}, {256}, {0.875F}, 0, 257},
    {"the second phase takes SrcA's next five bits", TIMES, {WIDE, .phase = 1}, {0x1.ffcp0F}, {1}, 0, 0x1.fp-5F},
    {"the third takes SrcB's last four", TIMES, {WIDE, .phase = 2}, {1}, {0x1.ffcp0F}, 0, 0x1.ep-7F},
    {"a phase scales a sum", PLUS, {WIDE, .phase = 1}, {32}, {32}, 0, 2},
    {"a result does not become a denormal", TIMES, {WIDE}, {0x1p-126F}, {-0.5F}, 0, 0},
    {"one that is too large is infinite", TIMES, {WIDE}, {0x1p127F}, {-3}, 0, -__builtin_inff()},
    {"infinity is a number", TIMES, {WIDE}, {__builtin_inff()}, {0.25F}, 0, 0x1p126F},
    {"which cancels", PLUS, {0}, {__builtin_inff()}, {-__builtin_inff()}, 0, 0},
    {"minus one unit is that on Blackhole", TIMES, {WIDE}, {1}, {1}, -0x1.000002p0F, -0x1p-23F},
    {"and minus 16 on Wormhole", TIMES, {WIDE, .on_wormhole = true}, {1}, {1}, -0x1.000002p0F, -16},
    {"where plus one unit is right", TIMES, {WIDE, .on_wormhole = true}, {-1}, {1}, 0x1.000002p0F, 0x1p-23F},
    {"Float16 saturates", TIMES, {.is_fp16 = true}, {1024}, {-1024}, 0, -0x1.ffcp16F},
    {"but not in a 32-bit Dest", TIMES, {WIDE, .is_fp16 = true}, {1024}, {-1024}, 0, -0x1p20F},
};

static struct lane_operands read_row(const struct lane_control *control, uint32_t source, const float *numbers)
{
    struct lane_operands operands;
    uint32_t cells[ROW_DATUMS];
    FOR_COLUMNS (i) {
        const uint32_t bits = bits_of(numbers[i]);
        cells[i] = control->is_fp16 ? cell_of_half(half_narrowed(bits)) : cell_of_float(bits);
    }
    lanes_read(control, source, cells, &operands);
    return operands;
}

static uint32_t dest_cell(const struct lane_control *control, float number)
{
    return control->is_32_bit ? wide_cell_of(bits_of(number))
           : control->is_fp16 ? half_cell_of(half_narrowed(bits_of(number)))
                              : wide_cell_of(bits_of(number)) >> 16;
}

START_TEST(a_sum_has_the_documented_bits)
{
    const struct example *example = &examples[_i];
    struct lane_control control = example->control;
    struct lane_operands a[ROW_DATUMS];
    uint32_t cells[ROW_DATUMS] = {dest_cell(&control, example->old)};
    control.adds = example->kind == PLUS;
    FOR_COLUMNS (k) {
        a[k] = read_row(&control, 0, (float[ROW_DATUMS]){example->a[k]});
    }
    const struct lane_operands b = read_row(&control, 1, example->b);
    (example->kind == PRODUCTS ? lanes_add_matrix_product : lanes_add_element_wise)(&control, a, &b, cells);
    ck_assert_msg(cells[0] == dest_cell(&control, example->result), "%s: the cell is %#x, not %#x", example->claim,
                  cells[0], dest_cell(&control, example->result));
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_sum_has_the_documented_bits, 0, COUNT_OF(examples));
}
