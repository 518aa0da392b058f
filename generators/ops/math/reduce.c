/* Sums and maxima of a tile's rows, its columns or all of it. Operand _a is the data, and _b the scaler. */
#include "generators/ops/math/math.h"

/* clang-format off */
#define AXIS_REDUCE_DIM {"reduce_dim", REDUCE_DIMS, TEMPLATE(BY_PIPELINE)}
#define AXIS_LOW_FIDELITY {"math_fidelity", FIDELITIES, TEMPLATE(BY_MATH), VALUES(FIDELITY_LOW)}
/* clang-format on */

static const struct axis reduce_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_DEST_SYNC,
    {"pool_type", POOL_TYPES, TEMPLATE(BY_UNPACK | BY_MATH)},
    AXIS_REDUCE_DIM,
    AXIS_FIDELITY,
    {"is_int_fpu_en", AXIS_FLAG, TEMPLATE(BY_MATH)},
    {"mask_pack_mode", NAMES("Default", "Untilize", "Tilize"), .scope = "ckernel::PackMode::", TEMPLATE(BY_PACK)},
    AXES_UNPACK_FORMATS("_a"),
    AXES_UNPACK_FORMATS("_b"),
    AXES_RESULT_FORMATS,
    AXES_TILE(""),
    AXIS_ZERO_FLAG,
    AXIS_DEST_INDEX,
    AXES_INPUT_ADDRESSES,
    AXIS_RESULT_ADDRESS,
    {0},
};

const struct op op_reduce = {
    .name = "reduce",
    .summary = "reduce a tile, scaled by another, and pack it through the edge mask",
    .chips = ON_TT1XX,
    .driver = "tt1xx/reduce.cpp",
    .axes = reduce_axes,
};

static const struct axis api_reduce_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_API_DEST_SYNC,
    {"pool_type", POOL_TYPES, TEMPLATE(BY_UNPACK | BY_MATH), VALUES(POOL_SUM, POOL_MAX)},
    AXIS_REDUCE_DIM,
    AXIS_END_FIDELITIES,
    AXES_SOME_UNPACK_FORMATS("_a"),
    AXES_SOME_UNPACK_FORMATS("_b"),
    AXES_RESULT_FORMATS,
    AXES_LEGAL_TILE("_a"),
    AXES_CONFIGURED_FOR_SOME("_a"),
    {"math_without_operands", AXIS_FLAG},
    AXIS_DEST_INDEX,
    AXES_BUFFER_READ("_a"),
    AXES_BUFFER_READ("_b"),
    {0},
};

const struct op op_api_reduce = {
    .name = "api.reduce",
    .summary = "reduce a tile of a circular buffer, as reduce_tile does",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_reduce.cpp",
    .axes = api_reduce_axes,
};

static const struct axis unpack_reduce_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_HALF_SYNC,
    {"pool_type", POOL_TYPES, TEMPLATE(BY_UNPACK | BY_MATH)},
    AXIS_REDUCE_DIM,
    AXIS_LOW_FIDELITY,
    AXES_USUAL_UNPACK_FORMATS("_a"),
    {"unpack_src_format_b", AXIS_FORMAT, VALUES(FORMAT_Float16_b, FORMAT_Float16)},
    {"unpack_dst_format_b", AXIS_FORMAT, VALUES(FORMAT_Float16_b, FORMAT_Float16)},
    AXES_USUAL_PACK_FORMATS,
    {"num_faces", FACE_COUNTS, .chips = ON_WORMHOLE},
    {"within_face_16x16_transpose", AXIS_FLAG},
    {"address_a", ADDRESSES(0x40000)},
    {"address_b", AXIS_ADDRESS, VALUES(0x60000)},
    AXIS_RESULT_ADDRESS,
    {0},
};

const struct op op_unpack_reduce = {
    .name = "unpack_reduce",
    .summary = "reduce a tile whose scaler is named once, at init",
    .chips = ON_TT1XX,
    .driver = "tt1xx/unpack_reduce.cpp",
    .axes = unpack_reduce_axes,
};

static const struct axis api_unpack_reduce_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_API_HALF_SYNC,
    {"pool_type", POOL_TYPES, TEMPLATE(BY_UNPACK | BY_MATH), VALUES(POOL_SUM, POOL_MAX)},
    AXIS_REDUCE_DIM,
    AXIS_LOW_FIDELITY,
    AXES_USUAL_UNPACK_FORMATS(""),
    AXES_USUAL_PACK_FORMATS,
    AXES_BUFFER_READ(""),
    {0},
};

const struct op op_api_unpack_reduce = {
    .name = "api.unpack_reduce",
    .summary = "reduce a tile of a circular buffer by a Float32 scaler that is named once",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_unpack_reduce.cpp",
    .axes = api_unpack_reduce_axes,
};
