/* The parts that the recipes of all chips are made of. */
#include "oracles/results/recipe.h"

#include "generators/ops/math/math.h"

#define OPERAND_AXES(suffix, buffer)                                                                                   \
    {                                                                                                                  \
        "unpack_src_format" suffix, "unpack_dst_format" suffix, "face_r_dim" suffix, "num_faces_r_dim" suffix,         \
            "num_faces_c_dim" suffix, "num_faces" suffix, "address" suffix, "tile_index" suffix, buffer                \
    }

const struct operand_axes op_builder_only = OPERAND_AXES("", BUFFER_A);
const struct operand_axes op_builder_first = OPERAND_AXES("_a", BUFFER_A);
const struct operand_axes op_builder_second = OPERAND_AXES("_b", BUFFER_B);

/* An operand that lacks an axis of its own shares the op's. */
#define OWN(builder, axes, member, absent)                                                                             \
    op_builder_value(builder, (axes)->member, op_builder_value(builder, op_builder_only.member, absent))

struct tile_shape op_builder_tile_of(struct op_builder *builder, const struct operand_axes *axes)
{
    const uint32_t faces = OWN(builder, axes, faces, 4);
    const uint32_t down = op_builder_value(builder, "narrow_tile", false) ? faces : faces == 4 ? 2 : 1;
    return op_builder_tile(builder, OWN(builder, axes, face_rows, 16), OWN(builder, axes, down, down),
                           OWN(builder, axes, across, down ? faces / down : 0));
}

struct operand op_builder_operand(struct op_builder *builder, const struct operand_axes *axes, struct tile_shape tile,
                                  uint32_t down, uint32_t across)
{
    struct l1_matrix matrix = l1_matrix_of_tiles(OWN(builder, axes, format, FORMAT_Float16_b),
                                                 OWN(builder, axes, address, axes->buffer), tile, down, across);
    matrix.address += op_builder_value(builder, axes->index, 0) * matrix.stride_bytes;
    return (struct operand){matrix, OWN(builder, axes, held_as, FORMAT_Float16_b)};
}

void op_builder_output(struct op_builder *builder, struct tile_shape tile, uint32_t down, uint32_t across)
{
    builder->reference_op->packed_from = op_builder_value(builder, "pack_src_format", FORMAT_Float16_b);
    builder->reference_op->output =
        l1_matrix_of_tiles(op_builder_value(builder, "pack_dst_format", FORMAT_Float16_b),
                           op_builder_value(builder, "output_address", BUFFER_OUT), tile, down, across);
    if (builder->reference_op->output.format == FORMAT_Fp8_e4m3 &&
        builder->reference_op->packed_from == FORMAT_Float16_b) {
        builder->reference_op->packed_from = FORMAT_Float16; /* the packer makes that format from no other */
    }
}

void op_builder_copy(struct op_builder *builder, const struct operand_axes *axes, uint32_t down, uint32_t across)
{
    const struct tile_shape tile = op_builder_tile_of(builder, axes);
    builder->reference_op->operands[0] = op_builder_operand(builder, axes, tile, down, across);
    op_builder_output(builder, tile, down, across);
}

void op_builder_arithmetic(struct op_builder *builder)
{
    const uint32_t type = op_builder_value(builder, "eltwise_binary_type", BINARY_ADD);
    op_builder_refuse_if(builder, type > BINARY_MUL, "the matrix unit has no such operation");
    builder->reference_op->operation = type == BINARY_ADD   ? OPERATION_ADD
                                       : type == BINARY_SUB ? OPERATION_SUBTRACT
                                                            : OPERATION_MULTIPLY;
    builder->reference_op->phases = op_builder_value(builder, "math_fidelity", 0) + 1;
}

void op_builder_matmul(struct op_builder *builder)
{
    struct reference_op *reference_op = builder->reference_op;
    const struct tile_shape left = op_builder_tile_of(builder, &op_builder_first);
    const struct tile_shape right = op_builder_tile_of(builder, &op_builder_second);
    const uint32_t down = op_builder_count(builder, "rt_dim", 1);
    const uint32_t inner = op_builder_count(builder, "kt_dim", 1);
    const uint32_t across = op_builder_count(builder, "ct_dim", 1);
    reference_op->operation = OPERATION_MATMUL;
    reference_op->phases = op_builder_value(builder, "math_fidelity", 0) + 1;
    reference_op->second_in_srca = true;
    reference_op->operands[0] = op_builder_operand(builder, &op_builder_first, left, down, inner);
    reference_op->operands[1] = op_builder_operand(builder, &op_builder_second, right, inner, across);
    reference_op->operands[1].transposes =
        op_builder_value(builder, "transpose", 0) ? TRANSPOSE_IN_FACES | TRANSPOSE_OF_FACES : 0;
    reference_op->operands[0].period = op_builder_value(builder, "kernel_broadcast_a", 0);
    reference_op->operands[1].period = op_builder_value(builder, "kernel_broadcast_b", 0);
    op_builder_output(builder, (struct tile_shape){left.face_rows, left.faces_down, right.faces_across}, down, across);
}

void op_builder_reduction(struct op_builder *builder, bool takes_maximum, unsigned reduces_to)
{
    struct reference_op *reference_op = builder->reference_op;
    reference_op->operation = takes_maximum ? OPERATION_MAXIMUM : OPERATION_SUM;
    reference_op->reduces_to = reduces_to;
    reference_op->phases = op_builder_value(builder, "math_fidelity", 0) + 1;
    reference_op->second_in_srca = reduces_to == FIRST_COLUMN;
}

void op_builder_pool(struct op_builder *builder)
{
    static const unsigned results[] = {FIRST_ROW, FIRST_COLUMN, FIRST_ROW | FIRST_COLUMN};
    const uint32_t pool = op_builder_value(builder, "pool_type", POOL_SUM);
    const uint32_t dimension = op_builder_value(builder, "reduce_dim", 0) % 3;
    /* Quasar's list of dimensions starts with the other one. */
    const bool swaps = builder->space->chip.chip == CHIP_QUASAR && dimension < 2;
    op_builder_reduction(builder, pool == POOL_MAX, results[dimension ^ swaps]);
    op_builder_refuse_if(builder, pool == POOL_MIN, "the matrix unit has no such operation");
}
