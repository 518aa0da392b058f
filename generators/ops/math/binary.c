/* Element-wise arithmetic on the matrix unit. Operand _a goes to SrcA and _b to SrcB. */
#include "generators/ops/math/math.h"

#define ARITHMETIC VALUES(BINARY_ADD, BINARY_SUB, BINARY_MUL)
#define BROADCAST_ROWS VALUES(0, 1, 15, 16, 31, 32)

static const struct axis eltwise_binary_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_DEST_SYNC,
    {"eltwise_binary_type", BINARY_TYPES, TEMPLATE(BY_MATH)},
    AXIS_FIDELITY,
    {"broadcast_type", BCAST_TYPES, TEMPLATE(BY_UNPACK | BY_MATH)},
    {"binary_reuse_dest", REUSE_DEST_TYPES, TEMPLATE(BY_UNPACK | BY_MATH)},
    AXES_UNPACK_FORMATS("_a"),
    AXES_UNPACK_FORMATS("_b"),
    AXES_RESULT_FORMATS,
    AXES_TILE(""),
    {"transpose", TRANSPOSE_MODES},
    {"bcast_row_idx", BROADCAST_ROWS},
    {"acc_to_dest", AXIS_FLAG},
    AXIS_ZERO_FLAG,
    AXIS_DEST_INDEX,
    {"address_a", ADDRESSES(0x40000)},
    /* A broadcast row is added to this one, so it is too low by more than a tile. */
    {"address_b", AXIS_ADDRESS, VALUES(0x60000, L1_START(0), L1_END(-0x20000), L1_START(-0x2000), L1_END(0))},
    AXIS_RESULT_ADDRESS,
    {0},
};

const struct op op_eltwise_binary = {
    .name = "eltwise_binary",
    .summary = "add, subtract or multiply two tiles, and then perhaps the result and one of them",
    .chips = ON_TT1XX,
    .driver = "tt1xx/eltwise_binary.cpp",
    .axes = eltwise_binary_axes,
};

static const struct axis api_eltwise_binary_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_API_DEST_SYNC,
    {"eltwise_binary_type", BINARY_TYPES, TEMPLATE(BY_MATH), VALUES(BINARY_ADD, BINARY_MUL)},
    AXIS_END_FIDELITIES,
    {"broadcast_type", BCAST_TYPES, TEMPLATE(BY_UNPACK | BY_MATH)},
    AXES_UNPACK_FORMATS("_a"),
    AXES_UNPACK_FORMATS("_b"),
    AXES_RESULT_FORMATS,
    AXES_LEGAL_TILE("_a"),
    AXES_LEGAL_TILE("_b"),
    AXES_CONFIGURED_FOR("_a"),
    AXES_CONFIGURED_FOR("_b"),
    AXIS_OPERANDS_NAMED_BY,
    {"transpose", TRANSPOSE_MODES},
    {"bcast_row_idx", BROADCAST_ROWS},
    {"acc_to_dest", AXIS_FLAG},
    {"math_without_operands", AXIS_FLAG},
    AXIS_DEST_INDEX,
    AXES_BUFFER_READ("_a"),
    AXES_BUFFER_READ("_b"),
    {0},
};

const struct op op_api_eltwise_binary = {
    .name = "api.eltwise_binary",
    .summary = "add or multiply tiles of two circular buffers, as add_tiles and its broadcast forms do",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_eltwise_binary.cpp",
    .axes = api_eltwise_binary_axes,
};

static const struct axis api_eltwise_binary_dest_reuse_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_API_HALF_SYNC,
    {"eltwise_binary_type", BINARY_TYPES, TEMPLATE(BY_MATH), ARITHMETIC},
    AXIS_END_FIDELITIES,
    {"binary_reuse_dest", REUSE_DEST_TYPES, TEMPLATE(BY_UNPACK | BY_MATH), VALUES(REUSE_DEST_AS_A, REUSE_DEST_AS_B)},
    AXES_USUAL_UNPACK_FORMATS(""),
    AXES_USUAL_PACK_FORMATS,
    AXES_LEGAL_TILE(""),
    {"dst_index", VALUES(0, 7, 8)},
    {0},
};

const struct op op_api_eltwise_binary_dest_reuse = {
    .name = "api.eltwise_binary_dest_reuse",
    .summary = "copy a tile to Dest and combine it with the next, as add_reuse_dest_tiles does",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_eltwise_binary_dest_reuse.cpp",
    .axes = api_eltwise_binary_dest_reuse_axes,
};

static const struct axis eltwise_binary_bcast_a_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_DEST_SYNC,
    {"eltwise_binary_type", BINARY_TYPES, TEMPLATE(BY_MATH)},
    AXIS_END_FIDELITIES,
    /* The op steps through SrcA in rows of 32 bytes. */
    {"unpack_src_format", AXIS_FORMAT, VALUES(FORMAT_Float16_b, FORMAT_Float16)},
    {"unpack_dst_format", AXIS_FORMAT, VALUES(FORMAT_Float16_b, FORMAT_Float16)},
    AXES_USUAL_PACK_FORMATS,
    {"srca_reuse_count", VALUES(1, 2, 4, 8, 16, 0)},
    AXIS_ZERO_FLAG,
    {"dst_index", VALUES(0, 3)},
    AXES_INPUT_ADDRESSES,
    AXIS_RESULT_ADDRESS,
    {0},
};

const struct op op_eltwise_binary_bcast_a = {
    .name = "eltwise_binary_bcast_a",
    .summary = "combine one row of a tile with each row of several others",
    .chips = ON_WORMHOLE,
    .driver = "tt1xx/eltwise_binary_bcast_a.cpp",
    .axes = eltwise_binary_bcast_a_axes,
};
