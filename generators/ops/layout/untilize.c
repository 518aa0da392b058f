/* From tiles to row-major data in L1. */
#include "generators/ops/layout/layout.h"

/* clang-format off */

/* llk_lib has `diagonal` only on Wormhole and `dense` only on Blackhole. llk_api has both on both. */
#define AXIS_BLOCK_WIDTH(...) {"block_ct_dim", TEMPLATE(BY_PIPELINE), VALUES(__VA_ARGS__)}
#define AXIS_ROW_WIDTH(...) {"full_ct_dim", TEMPLATE(BY_PACK), VALUES(__VA_ARGS__)}
#define AXES_NARROW_ROW(...) \
    {"narrow_row", AXIS_FLAG, TEMPLATE(BY_PACK)}, \
    {"row_num_datums", TEMPLATE(BY_PACK), VALUES(__VA_ARGS__)}
#define AXIS_DENSE(...) {"dense", AXIS_FLAG, TEMPLATE(BY_PIPELINE), __VA_ARGS__}
#define AXIS_DIAGONAL(...) {"diagonal", AXIS_FLAG, TEMPLATE(BY_PIPELINE), __VA_ARGS__}
#define AXIS_DEST_OFFSET(...) {"tile_dst_ct_offset", TEMPLATE(BY_MATH | BY_PACK), VALUES(__VA_ARGS__)}

/* clang-format on */

static const struct axis unpack_untilize_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_DEST_SYNC,
    AXES_FORMATS,
    {"face_r_dim", VALUES(1, 2, 4, 8, 16, 0, 3, 17)},
    /* The unpacker hands over a bank after a row of each of eight tiles. */
    {"block_tile_cols", VALUES(1, 2, 3, 8, 9, 0)},
    /* The third address has room for exactly two tiles of 32-bit datums. */
    {"address", AXIS_ADDRESS, VALUES(0x40000, L1_START(0), L1_END(-0x2000), L1_START(-16), 0, L1_END(0))},
    AXIS_PLAIN_ADDRESS("output_address", 0x80000),
    {0},
};

const struct op op_unpack_untilize = {
    .name = "unpack_untilize",
    .summary = "untilize a row of tiles in the unpacker",
    .chips = ON_TT1XX,
    .driver = "tt1xx/unpack_untilize.cpp",
    .axes = unpack_untilize_axes,
};

static const struct axis api_unpack_untilize_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_API_HALF_SYNC,
    AXES_FORMATS,
    AXES_UNPACKER_CONFIGURED_FORMATS,
    {"block_tile_cols", VALUES(1, 2, 3, 0)},
    {"pages", VALUES(16, 1, 2)},
    {0},
};

const struct op op_api_unpack_untilize = {
    .name = "api.unpack_untilize",
    .summary = "untilize a row of tiles between circular buffers, as untilize_block does",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_unpack_untilize.cpp",
    .axes = api_unpack_untilize_axes,
};

static const struct axis pack_untilize_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_DEST_SYNC,
    AXIS_BLOCK_WIDTH(1, 2, 4, 8, 9, 16, 18),
    AXIS_ROW_WIDTH(1, 2, 8, 16, 18),
    AXES_NARROW_ROW(32, 16, 8, 3, 0, 31),
    AXIS_DIAGONAL(.chips = ON_WORMHOLE),
    AXIS_DENSE(.chips = ON_BLACKHOLE),
    AXIS_DEST_OFFSET(0),
    AXES_FORMATS,
    AXES_FLAT_TILE(""),
    AXIS_DEST_INDEX,
    AXIS_PLAIN_ADDRESS("address", 0x40000),
    AXIS_OUTPUT_ADDRESS,
    {0},
};

const struct op op_pack_untilize = {
    .name = "pack_untilize",
    .traits = OP_UNTILIZES_IN_PACKER,
    .summary = "pack a block of tiles into its columns of a row-major row",
    .chips = ON_TT1XX,
    .driver = "tt1xx/pack_untilize.cpp",
    .axes = pack_untilize_axes,
};

static const struct axis api_pack_untilize_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_API_DEST_SYNC,
    AXIS_BLOCK_WIDTH(1, 2, 8),
    AXIS_ROW_WIDTH(1, 2, 8),
    AXES_NARROW_ROW(32, 8),
    AXIS_DIAGONAL(.chips = ON_TT1XX),
    AXIS_DENSE(.chips = ON_TT1XX),
    AXIS_DEST_OFFSET(0, 1),
    AXES_FORMATS,
    AXES_LEGAL_FLAT_TILE(""),
    AXES_PACK_CONFIGURED_FOR,
    {"block_rt_dim", VALUES(1, 2)},
    {"block_c_index", VALUES(0, 1, 2)},
    AXIS_DEST_INDEX,
    {0},
};

const struct op op_api_pack_untilize = {
    .name = "api.pack_untilize",
    .summary = "pack rows of a block into a row-major circular buffer, as pack_untilize_dest does",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_pack_untilize.cpp",
    .axes = api_pack_untilize_axes,
};

static const struct axis pack_rows_axes[] = {
    AXIS_DEST_WIDTH,     AXIS_DEST_SYNC,
    AXES_FORMATS,        {"num_rows", VALUES(64, 1, 2, 16, 32, 50, 63, 0, 65, 128)},
    AXIS_DEST_INDEX,     AXIS_PLAIN_ADDRESS("address", 0x40000),
    AXIS_OUTPUT_ADDRESS, {0},
};

const struct op op_pack_rows = {
    .name = "pack_rows",
    .summary = "pack the first rows of a tile as they lie in Dest",
    .chips = ON_TT1XX,
    .driver = "tt1xx/pack_rows.cpp",
    .axes = pack_rows_axes,
};

static const struct axis api_pack_rows_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_API_DEST_SYNC,
    AXES_FORMATS,
    AXES_PACK_CONFIGURED_FOR,
    {"num_rows", VALUES(64, 1, 50, 0, 65)},
    AXIS_DEST_INDEX,
    {0},
};

const struct op op_api_pack_rows = {
    .name = "api.pack_rows",
    .summary = "pack the first rows of a tile into a circular buffer, as pack_rows does",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_pack_rows.cpp",
    .axes = api_pack_rows_axes,
};
