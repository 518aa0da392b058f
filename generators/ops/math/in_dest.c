/* Work on tiles that a copy has put in Dest: transposing one, and running an SFPU function over some. */
#include "generators/ops/math/math.h"

/* clang-format off */
#define AXES_TRANSPOSE_DEST \
    AXIS_UNPACK_TO_DEST, \
    {"is_32bit", AXIS_FLAG, TEMPLATE(BY_MATH)}, \
    {"transpose_of_faces", AXIS_FLAG, TEMPLATE(BY_MATH)}, \
    AXES_UNPACK_FORMATS(""), \
    {"pack_src_format", RESULT_FORMATS}, \
    {"pack_dst_format", AXIS_FORMAT, VALUES(FORMAT_Float16_b, FORMAT_Int32, FORMAT_UInt16)}, \
    AXIS_DEST_INDEX

/* A call reads as many of the inputs as it has. A unary one works in place, on dst_index. The arguments
 * are the inputs' indices. */
#define AXES_SFPU(...) \
    {"sfpu_call", SFPU_CALLS}, \
    {"vector_mode", VECTOR_MODES}, \
    {"unpack_src_format", AXIS_FORMAT, VALUES(FORMAT_Float16_b)}, \
    {"unpack_dst_format", AXIS_FORMAT, VALUES(FORMAT_Float16_b)}, \
    {"pack_src_format", AXIS_FORMAT, VALUES(FORMAT_Float16_b)}, \
    {"pack_dst_format", AXIS_FORMAT, VALUES(FORMAT_Float16_b)}, \
    AXIS_DEST_INDEX, \
    {"dst_index_in0", VALUES(__VA_ARGS__)}, \
    {"dst_index_in1", VALUES(__VA_ARGS__)}, \
    {"dst_index_in2", VALUES(__VA_ARGS__)}
/* clang-format on */

static const struct axis transpose_dest_axes[] = {
    AXIS_DEST_WIDTH, AXIS_DEST_SYNC, AXES_TRANSPOSE_DEST, AXIS_SOURCE_ADDRESS, AXIS_RESULT_ADDRESS, {0},
};

const struct op op_transpose_dest = {
    .name = "transpose_dest",
    .summary = "copy a tile to Dest and transpose it there",
    .chips = ON_TT1XX,
    .driver = "tt1xx/transpose_dest.cpp",
    .axes = transpose_dest_axes,
};

static const struct axis api_transpose_dest_axes[] = {AXIS_DEST_WIDTH, AXIS_API_DEST_SYNC, AXES_TRANSPOSE_DEST, {0}};

const struct op op_api_transpose_dest = {
    .name = "api.transpose_dest",
    .summary = "transpose a tile in Dest, as the compute API's transpose_dest does",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_transpose_dest.cpp",
    .axes = api_transpose_dest_axes,
};

static const struct axis sfpu_axes[] = {
    AXIS_DEST_WIDTH, AXIS_DEST_SYNC, AXES_SFPU(0, 4), AXIS_SOURCE_ADDRESS, AXIS_RESULT_ADDRESS, {0},
};

const struct op op_sfpu = {
    .name = "sfpu",
    .summary = "copy tiles to Dest and dispatch an SFPU function of one, two or three of them",
    .chips = ON_TT1XX,
    .driver = "tt1xx/sfpu.cpp",
    .axes = sfpu_axes,
};

static const struct axis api_sfpu_axes[] = {AXIS_DEST_WIDTH, AXIS_API_DEST_SYNC, AXES_SFPU(0, 4, 15), {0}};

const struct op op_api_sfpu = {
    .name = "api.sfpu",
    .summary = "dispatch an SFPU function through the call macros that the compute API uses",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_sfpu.cpp",
    .axes = api_sfpu_axes,
};

static const struct axis sfpu_welfords_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_DEST_SYNC,
    AXES_USUAL_UNPACK_FORMATS(""),
    AXES_USUAL_PACK_FORMATS,
    {"num_faces", FACE_COUNTS},
    AXIS_DEST_INDEX,
    AXIS_SOURCE_ADDRESS,
    AXIS_RESULT_ADDRESS,
    {0},
};

const struct op op_sfpu_welfords = {
    .name = "sfpu_welfords",
    .summary = "copy a tile to Dest after Welford's reinit, and dispatch a function as its updates are",
    .chips = ON_TT1XX,
    .driver = "tt1xx/sfpu_welfords.cpp",
    .axes = sfpu_welfords_axes,
};

/* One of the functions for which each init sets up a modifier that steps. */
static const struct axis sfpu_stepping_axes[] = {
    {"sfpu_type", NAMES("typecast", "max", "where", "topk_local_sort")},
    {0},
};

const struct op op_sfpu_stepping = {
    .name = "sfpu_stepping",
    .summary = "copy a tile to Dest, and step the SFPU through it by its init's address modifier",
    .chips = ON_TT1XX,
    .driver = "tt1xx/sfpu_stepping.cpp",
    .axes = sfpu_stepping_axes,
};
