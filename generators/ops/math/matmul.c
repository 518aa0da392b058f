/* Matrix products. Operand _a is in0, which goes to SrcB; operand _b is in1, which goes to SrcA. */
#include "generators/ops/math/math.h"

#define BLOCK_COLUMNS VALUES(1, 2, 3, 4, 8, 9, 16, 0)
#define BLOCK_ROWS VALUES(1, 2, 3, 4, 5, 16, 0)

static const struct axis matmul_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_DEST_SYNC,
    AXIS_FIDELITY,
    {"throttle_level", TEMPLATE(BY_MATH), VALUES(0, 1, 2, 3, 4, 5, 6)},
    {"kernel_broadcast_a", TEMPLATE(BY_UNPACK), VALUES(0, 1, 2)},
    {"kernel_broadcast_b", TEMPLATE(BY_UNPACK), VALUES(0, 1, 2)},
    AXES_UNPACK_FORMATS("_a"),
    AXES_UNPACK_FORMATS("_b"),
    AXES_RESULT_FORMATS,
    {"transpose", VALUES(0, 1, 2)},
    AXES_TILE("_a"),
    AXES_TILE("_b"),
    /* What the unpacker's init is told. It names them by unpacker, so unpB is operand _a. */
    {"unpB_num_faces", FACE_COUNTS},
    {"unpA_num_faces", FACE_COUNTS},
    {"unpB_partial_face", AXIS_FLAG},
    {"unpA_partial_face", AXIS_FLAG},
    {"partial_face", AXIS_FLAG},
    {"ct_dim", BLOCK_COLUMNS},
    {"rt_dim", BLOCK_ROWS},
    {"kt_dim", VALUES(1, 2)},
    AXIS_ZERO_FLAG,
    AXIS_DEST_INDEX,
    AXES_INPUT_ADDRESSES,
    AXIS_RESULT_ADDRESS,
    {0},
};

const struct op op_matmul = {
    .name = "matmul",
    .summary = "multiply two blocks of tiles",
    .chips = ON_TT1XX,
    .driver = "tt1xx/matmul.cpp",
    .axes = matmul_axes,
};

static const struct axis api_matmul_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_API_DEST_SYNC,
    AXIS_END_FIDELITIES,
    {"throttle_level", TEMPLATE(BY_MATH), VALUES(0, 5)},
    AXES_SOME_UNPACK_FORMATS("_a"),
    AXES_SOME_UNPACK_FORMATS("_b"),
    AXES_RESULT_FORMATS,
    {"transpose", VALUES(0, 1)},
    AXES_LEGAL_TILE("_a"),
    AXES_LEGAL_TILE("_b"),
    AXES_CONFIGURED_FOR_SOME("_a"),
    AXES_CONFIGURED_FOR_SOME("_b"),
    AXIS_OPERANDS_NAMED_BY,
    {"ct_dim", BLOCK_COLUMNS},
    {"rt_dim", BLOCK_ROWS},
    {"kt_dim", VALUES(1, 2)},
    AXIS_DEST_INDEX,
    AXES_BUFFER_READ("_a"),
    AXES_BUFFER_READ("_b"),
    {0},
};

const struct op op_api_matmul = {
    .name = "api.matmul",
    .summary = "multiply blocks of two circular buffers, as matmul_block does",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_matmul.cpp",
    .axes = api_matmul_axes,
};

static const struct axis api_matmul_column_stride_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_API_HALF_SYNC,
    /* In words of 16 bytes. 255 pages of 257 words, and 257 of 255, fill 16 bits. */
    {"page_size", VALUES(128, 255, 256, 257, 0xFFFF, 0x10000, 0)},
    {"stride_tiles", VALUES(1, 2, 3, 20, 255, 256, 257, 258, 511, 512, 0)},
    {"ct_dim", VALUES(2, 1)},
    {0},
};

const struct op op_api_matmul_column_stride = {
    .name = "api.matmul_column_stride",
    .summary = "multiply a Float16_b tile by a row of tiles that lie a stride apart",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_matmul_column_stride.cpp",
    .axes = api_matmul_column_stride_axes,
};
