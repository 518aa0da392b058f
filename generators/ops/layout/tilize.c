/* From row-major data in L1 to tiles. */
#include "generators/ops/layout/layout.h"

/* clang-format off */

/* The widest rows lie on both sides of the most that the unpacker's row stride can hold. */
#define AXES_ROW_OF_TILES {"ct_dim", VALUES(1, 2, 5, 0, 511, 512, 1024)}, {"num_tiles", VALUES(1, 2, 3)}

#define AXES_TILIZE_A_B_FLAGS \
    {"neginf_srcA", AXIS_FLAG, TEMPLATE(BY_UNPACK | BY_MATH)}, \
    {"reload_srcB", AXIS_FLAG, TEMPLATE(BY_UNPACK)}, \
    {"zero_srcA", AXIS_FLAG, TEMPLATE(BY_UNPACK | BY_MATH)}, \
    {"zero_srcA_reduce", AXIS_FLAG, TEMPLATE(BY_UNPACK)}

/* The floats that a reduction takes, and one format of each other kind. Both operands have the same. */
#define REDUCED_FORMATS AXIS_FORMAT, \
    VALUES(FORMAT_Float16_b, FORMAT_Float16, FORMAT_Float32, FORMAT_Tf32, FORMAT_Bfp8_b, FORMAT_Bfp4_b, FORMAT_Int32)
#define AXES_REDUCED_FORMATS {"unpack_src_format", REDUCED_FORMATS}, {"unpack_dst_format", REDUCED_FORMATS}
#define AXES_REDUCED_CONFIGURED_FOR(suffix) \
    {"configured_src_format" suffix, REDUCED_FORMATS}, \
    {"configured_dst_format" suffix, REDUCED_FORMATS}, \
    {"configured_num_faces" suffix, LEGAL_FACE_COUNTS}

#define AXES_FAST_UNITS \
    {"full_dim", VALUES(2, 1, 3, 4, 5, 8, 16)}, \
    {"unit_dim", VALUES(2, 1, 3, 0, 4)}, \
    {"num_units", VALUES(1, 2, 4, 8)}

/* clang-format on */

static const struct axis tilize_axes[] = {
    AXIS_DEST_WIDTH,   AXIS_DEST_SYNC,  AXES_FORMATS,       AXES_FLAT_TILE(""),  {"narrow_tile", AXIS_FLAG},
    AXES_ROW_OF_TILES, AXIS_DEST_INDEX, AXIS_INPUT_ADDRESS, AXIS_OUTPUT_ADDRESS, {0},
};

const struct op op_tilize = {
    .name = "tilize",
    .summary = "tilize the first tiles of a row-major row, through SrcA or straight to Dest",
    .chips = ON_TT1XX,
    .driver = "tt1xx/tilize.cpp",
    .axes = tilize_axes,
};

static const struct axis api_tilize_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_API_HALF_SYNC,
    AXES_FORMATS,
    AXES_LEGAL_TILE(""),
    AXES_UNPACKER_CONFIGURED_FORMATS,
    {"ct_dim", VALUES(1, 2, 3, 0)},
    AXES_BUFFER_READ(""),
    {0},
};

const struct op op_api_tilize = {
    .name = "api.tilize",
    .summary = "tilize a row of tiles between circular buffers, as tilize_block does",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_tilize.cpp",
    .axes = api_tilize_axes,
};

static const struct axis tilize_a_b_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_DEST_SYNC,
    AXES_TILIZE_A_B_FLAGS,
    AXES_REDUCED_FORMATS,
    AXES_PACK_FORMATS,
    AXES_FLAT_TILE(""),
    {"narrow_tile", AXIS_FLAG, .chips = ON_WORMHOLE},
    {"face_r_dim_b", FACE_ROWS},
    AXES_ROW_OF_TILES,
    AXIS_INPUT_ADDRESS,
    {"address_b", ADDRESSES(0x60000)},
    AXIS_PLAIN_ADDRESS("output_address", 0x80000),
    {0},
};

const struct op op_tilize_a_b = {
    .name = "tilizeA_B",
    .summary = "tilize into SrcA beside a tile in SrcB, and reduce by column",
    .chips = ON_TT1XX,
    .driver = "tt1xx/tilize_a_b.cpp",
    .axes = tilize_a_b_axes,
};

static const struct axis api_tilize_a_b_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_API_HALF_SYNC,
    AXES_TILIZE_A_B_FLAGS,
    AXES_REDUCED_FORMATS,
    AXES_PACK_FORMATS,
    AXES_LEGAL_TILE(""),
    AXES_REDUCED_CONFIGURED_FOR("_a"),
    AXES_REDUCED_CONFIGURED_FOR("_b"),
    {"ct_dim", VALUES(1, 2, 4)},
    AXES_BUFFER_READ("_b"),
    {0},
};

const struct op op_api_tilize_a_b = {
    .name = "api.tilizeA_B",
    .summary = "tilize and reduce a row of tiles, as unpack_tilizeA_B_block does for pooling",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_tilize_a_b.cpp",
    .axes = api_tilize_a_b_axes,
};

static const struct axis fast_tilize_axes[] = {
    AXIS_DEST_WIDTH,    AXIS_DEST_SYNC,      AXES_FORMATS, {"num_faces", FACE_COUNTS}, AXES_FAST_UNITS, AXIS_DEST_INDEX,
    AXIS_INPUT_ADDRESS, AXIS_OUTPUT_ADDRESS, {0},
};

const struct op op_fast_tilize = {
    .name = "fast_tilize",
    .traits = OP_STARTS_SECTION | OP_NEEDS_UNINIT, /* it moves math to the second bank of config */
    .summary = "tilize units of one to three tiles with both unpackers",
    .chips = ON_WORMHOLE,
    .driver = "tt1xx/fast_tilize.cpp",
    .axes = fast_tilize_axes,
};

static const struct axis api_fast_tilize_axes[] = {
    AXIS_DEST_WIDTH,          AXIS_API_HALF_SYNC, AXES_FORMATS,    AXES_LEGAL_FLAT_TILE(""),
    AXES_PACK_CONFIGURED_FOR, AXES_FAST_UNITS,    AXIS_DEST_INDEX, {0},
};

const struct op op_api_fast_tilize = {
    .name = "api.fast_tilize",
    .summary = "tilize units of tiles between circular buffers, as fast_tilize_block does",
    .chips = ON_WORMHOLE,
    .driver = "tt1xx/api_fast_tilize.cpp",
    .axes = api_fast_tilize_axes,
};
