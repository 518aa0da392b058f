/* Copies of tiles from L1 to Dest and back. */
#include "generators/ops/movement/movement.h"

static const struct axis datacopy_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_DEST_SYNC,
    AXIS_UNPACK_TO_DEST,
    AXES_UNPACK_FORMATS(""),
    AXES_PACK_FORMATS,
    AXES_TILE(""),
    AXIS_DEST_INDEX,
    AXIS_INPUT_ADDRESS,
    AXIS_OUTPUT_ADDRESS,
    {"is_int_fpu_en", AXIS_FLAG, TEMPLATE(BY_MATH)},
    {0},
};

const struct op op_datacopy = {
    .name = "datacopy",
    .summary = "copy a tile from L1 to Dest and back",
    .chips = ON_TT1XX,
    .driver = "tt1xx/datacopy.cpp",
    .axes = datacopy_axes,
};

static const struct axis api_datacopy_axes[] = {
    AXIS_DEST_WIDTH,     AXIS_API_DEST_SYNC,      AXIS_UNPACK_TO_DEST, AXES_UNPACK_FORMATS(""), AXES_PACK_FORMATS,
    AXES_LEGAL_TILE(""), AXES_CONFIGURED_FOR(""), AXIS_DEST_INDEX,     AXES_BUFFER_READ(""),    {0},
};

const struct op op_api_datacopy = {
    .name = "api.datacopy",
    .summary = "copy a tile between circular buffers, as copy_tile and pack_tile do",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_datacopy.cpp",
    .axes = api_datacopy_axes,
};

static const struct axis api_datacopy_block_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_API_DEST_SYNC,
    AXES_UNPACK_FORMATS(""),
    AXES_PACK_FORMATS,
    AXES_LEGAL_TILE(""),
    AXES_CONFIGURED_FOR(""),
    AXES_PACK_CONFIGURED_FOR,
    {"ntiles", VALUES(TILE_COUNTS)},
    AXIS_DEST_INDEX,
    AXES_BUFFER_READ(""),
    {0},
};

const struct op op_api_datacopy_block = {
    .name = "api.datacopy_block",
    .summary = "copy a block of tiles between circular buffers, with one call on each thread",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_datacopy_block.cpp",
    .axes = api_datacopy_block_axes,
};

/* clang-format off */
#define AXES_UNPACK_A_FORM \
    AXIS_UNPACK_TO_DEST, \
    {"broadcast", NAMES("NONE", "COL", "ROW", "SCALAR"), .scope = "ckernel::BroadcastType::", \
     TEMPLATE(BY_UNPACK | BY_MATH)}, \
    {"acc_to_dest", AXIS_FLAG, TEMPLATE(BY_UNPACK)}, \
    {"binary_reuse_dest", NAMES("NONE", "DEST_TO_SRCA", "DEST_TO_SRCB"), \
     .scope = "ckernel::EltwiseBinaryReuseDestType::", TEMPLATE(BY_UNPACK)}, \
    {"transpose_of_faces", AXIS_FLAG}, \
    {"within_face_16x16_transpose", AXIS_FLAG}
/* clang-format on */

static const struct axis unpack_a_axes[] = {
    AXIS_DEST_WIDTH, AXIS_DEST_SYNC,  AXES_UNPACK_A_FORM, AXES_UNPACK_FORMATS(""), AXES_PACK_FORMATS,
    AXES_TILE(""),   AXIS_DEST_INDEX, AXIS_INPUT_ADDRESS, AXIS_OUTPUT_ADDRESS,     {0},
};

const struct op op_unpack_a = {
    .name = "unpack_A",
    .summary = "copy a tile with a broadcast, a transpose, or the source banks that reusing Dest needs",
    .chips = ON_TT1XX,
    .driver = "tt1xx/unpack_a.cpp",
    .axes = unpack_a_axes,
};

static const struct axis api_unpack_a_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_API_DEST_SYNC,
    AXES_UNPACK_A_FORM,
    AXES_UNPACK_FORMATS(""),
    AXES_PACK_FORMATS,
    AXES_LEGAL_TILE(""),
    AXES_CONFIGURED_FOR(""),
    {"idle_format", AXIS_FORMAT, VALUES(FORMAT_Float16_b, FORMAT_Bfp8_b, FORMAT_Float16)},
    {"idle_face_r_dim", VALUES(16, 1)},
    AXIS_DEST_INDEX,
    {0},
};

const struct op op_api_unpack_a = {
    .name = "api.unpack_A",
    .summary = "copy a tile between circular buffers, as unary_bcast and transpose_tile do",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_unpack_a.cpp",
    .axes = api_unpack_a_axes,
};
