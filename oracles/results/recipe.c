/* The parts that the recipes of all chips are made of. */
#include "oracles/results/recipe.h"

#include "generators/ops/math/math.h"

#define OPERAND_AXES(suffix, buffer)                                                                                   \
    {                                                                                                                  \
        "unpack_src_format" suffix, "unpack_dst_format" suffix, "face_r_dim" suffix, "num_faces_r_dim" suffix,         \
            "num_faces_c_dim" suffix, "num_faces" suffix, "address" suffix, "tile_index" suffix, buffer                \
    }

const struct operand_axes posing_only = OPERAND_AXES("", BUFFER_A);
const struct operand_axes posing_first = OPERAND_AXES("_a", BUFFER_A);
const struct operand_axes posing_second = OPERAND_AXES("_b", BUFFER_B);

/* An operand that lacks an axis of its own shares the op's. */
#define OWN(posing, axes, member, absent)                                                                              \
    posing_value(posing, (axes)->member, posing_value(posing, posing_only.member, absent))

struct tile_shape posing_tile_of(struct posing *posing, const struct operand_axes *axes)
{
    const uint32_t faces = OWN(posing, axes, faces, 4);
    const uint32_t down = posing_value(posing, "narrow_tile", false) ? faces : faces == 4 ? 2 : 1;
    return posing_tile(posing, OWN(posing, axes, face_rows, 16), OWN(posing, axes, down, down),
                       OWN(posing, axes, across, down ? faces / down : 0));
}

struct operand posing_operand(struct posing *posing, const struct operand_axes *axes, struct tile_shape tile,
                              uint32_t down, uint32_t across)
{
    struct sheet sheet = sheet_of_tiles(OWN(posing, axes, format, FORMAT_Float16_b),
                                        OWN(posing, axes, address, axes->buffer), tile, down, across);
    sheet.address += posing_value(posing, axes->index, 0) * sheet.stride_bytes;
    return (struct operand){sheet, OWN(posing, axes, held_as, FORMAT_Float16_b)};
}

void posing_output(struct posing *posing, struct tile_shape tile, uint32_t down, uint32_t across)
{
    posing->problem->packed_from = posing_value(posing, "pack_src_format", FORMAT_Float16_b);
    posing->problem->output = sheet_of_tiles(posing_value(posing, "pack_dst_format", FORMAT_Float16_b),
                                             posing_value(posing, "output_address", BUFFER_OUT), tile, down, across);
    if (posing->problem->output.format == FORMAT_Fp8_e4m3 && posing->problem->packed_from == FORMAT_Float16_b) {
        posing->problem->packed_from = FORMAT_Float16; /* the packer makes that format from no other */
    }
}

void posing_copy(struct posing *posing, const struct operand_axes *axes, uint32_t down, uint32_t across)
{
    const struct tile_shape tile = posing_tile_of(posing, axes);
    posing->problem->operands[0] = posing_operand(posing, axes, tile, down, across);
    posing_output(posing, tile, down, across);
}

void posing_arithmetic(struct posing *posing)
{
    const uint32_t type = posing_value(posing, "eltwise_binary_type", BINARY_ADD);
    posing_refuse_if(posing, type > BINARY_MUL, "the matrix unit has no such operation");
    posing->problem->operation = type == BINARY_ADD   ? OPERATION_ADD
                                 : type == BINARY_SUB ? OPERATION_SUBTRACT
                                                      : OPERATION_MULTIPLY;
    posing->problem->phases = posing_value(posing, "math_fidelity", 0) + 1;
}

void posing_matmul(struct posing *posing)
{
    struct problem *problem = posing->problem;
    const struct tile_shape left = posing_tile_of(posing, &posing_first);
    const struct tile_shape right = posing_tile_of(posing, &posing_second);
    const uint32_t down = posing_count(posing, "rt_dim", 1);
    const uint32_t inner = posing_count(posing, "kt_dim", 1);
    const uint32_t across = posing_count(posing, "ct_dim", 1);
    problem->operation = OPERATION_MATMUL;
    problem->phases = posing_value(posing, "math_fidelity", 0) + 1;
    problem->second_in_srca = true;
    problem->operands[0] = posing_operand(posing, &posing_first, left, down, inner);
    problem->operands[1] = posing_operand(posing, &posing_second, right, inner, across);
    problem->operands[1].transposes =
        posing_value(posing, "transpose", 0) ? TRANSPOSE_IN_FACES | TRANSPOSE_OF_FACES : 0;
    problem->operands[0].period = posing_value(posing, "kernel_broadcast_a", 0);
    problem->operands[1].period = posing_value(posing, "kernel_broadcast_b", 0);
    posing_output(posing, (struct tile_shape){left.face_rows, left.faces_down, right.faces_across}, down, across);
}

void posing_reduction(struct posing *posing, bool takes_maximum, unsigned reduces_to)
{
    struct problem *problem = posing->problem;
    problem->operation = takes_maximum ? OPERATION_MAXIMUM : OPERATION_SUM;
    problem->reduces_to = reduces_to;
    problem->phases = posing_value(posing, "math_fidelity", 0) + 1;
    problem->second_in_srca = reduces_to == FIRST_COLUMN;
}

void posing_pool(struct posing *posing)
{
    static const unsigned results[] = {FIRST_ROW, FIRST_COLUMN, FIRST_ROW | FIRST_COLUMN};
    const uint32_t pool = posing_value(posing, "pool_type", POOL_SUM);
    const uint32_t dimension = posing_value(posing, "reduce_dim", 0) % 3;
    /* Quasar's list of dimensions starts with the other one. */
    const bool swaps = posing->space->chip.chip == CHIP_QUASAR && dimension < 2;
    posing_reduction(posing, pool == POOL_MAX, results[dimension ^ swaps]);
    posing_refuse_if(posing, pool == POOL_MIN, "the matrix unit has no such operation");
}
