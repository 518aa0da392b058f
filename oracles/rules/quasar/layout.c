/* Conversions between rows and tiles. */
#include "oracles/rules/quasar/quasar.h"

#define TILIZE_TEST IN_TESTS "quasar/test_unpack_tilize_quasar.py"
#define UNTILIZE_TEST IN_TESTS "quasar/test_pack_untilize_quasar.py"

enum { COLUMNS = 1 << 11 };

INVALID_UNLESS(column, 80, C,
               "The column of a tile to tilize or untilize is under 2048. The instruction has 18 bits for it, of which "
               "the face counter keeps 11.",
               IN_LIB "llk_unpack_tilize.h, llk_pack_untilize.h")
{
    return in[0] < COLUMNS ? NULL : "a column of more than 11 bits";
}

/* Inputs: the block's width, the row's. */
INVALID_UNLESS(block_in_row, 81, A,
               "A block to tilize is no wider than its row. Its last tiles would begin in the next line of datums.",
               "arithmetic")
{
    return in[0] > in[1] ? "a block wider than the row" : NULL;
}

INVALID_UNLESS(whole_blocks, 82, C, "A row to untilize is a whole number of blocks wide.",
               IN_LIB "llk_pack_untilize.h: FULL_CT_DIM")
{
    return in[0] == 0 || in[1] % in[0] != 0 ? "a row that is no whole number of blocks" : NULL;
}

INVALID_UNLESS(fused_tile, 83, C, "The instruction that tilizes by itself makes full tiles.",
               IN_LIB "llk_unpack_tilize.h; tt-llk/tests/sources/quasar/unpack_tilize_quasar_test.cpp")
{
    return qsr_tile_outside(in, TILE_32X32);
}

INVALID_UNLESS(
    strided_tile, 84, C,
    "The strided tilize makes tiles of two or four 16-row faces, since it always reads 16 rows of at least two.",
    IN_LIB "llk_unpack_tilize.h")
{
    return qsr_tile_outside(in, TILE_32X32 | TILE_16X32 | TILE_32X16);
}

INVALID_UNLESS(small_tile, 85, C,
               "The tilize for small faces makes tiles of up to 8 rows, which is what one strided unpack reads.",
               IN_LIB "llk_unpack_tilize.h")
{
    return qsr_tile_outside(in, TILE_SHORT);
}

/* Inputs: 32-bit Dest, target. */
UNSPECIFIED_UNLESS(tilized_source, 86, B, "Rows are tilized for a 32-bit Dest through SrcA. Tenstorrent skips SrcB.",
                   TILIZE_TEST)
{
    return in[0] && in[1] == TO_SRCB ? "SrcB with a 32-bit Dest" : NULL;
}

INVALID_UNLESS(
    reduced_tile, 87, B,
    "Rows are tilized for a reduction as full tiles, or as tiles of up to 8 rows. No other shape has a sequence.",
    IN_TESTS "quasar/test_unpack_reduce_col_tilizeA_strided_quasar.py")
{
    return qsr_tile_outside(in, TILE_32X32 | TILE_SHORT);
}

UNSPECIFIED_UNLESS(
    swept_rows, 88, B,
    "llk_api tilizes and untilizes tiles of 1, 2 or 32 rows by 32 columns, the only ones that Tenstorrent runs.",
    TILIZE_TEST ", test_pack_untilize_quasar.py")
{
    return qsr_tile_outside(in, TILE_32X32 | TILE_1_OR_2X32);
}

UNSPECIFIED_UNLESS(untilized_tile, 89, B, "The instruction that untilizes by itself is given full tiles.",
                   UNTILIZE_TEST)
{
    return qsr_tile_outside(in, TILE_32X32);
}

UNSPECIFIED_UNLESS(untilized_width, 90, C, "The strided untilize is given tiles that are 32 wide.",
                   IN_LIB "llk_pack_untilize.h")
{
    return qsr_tile_outside(in, TILE_32X32 | TILE_16X32 | TILE_SHORT);
}

UNSPECIFIED_UNLESS(untilized_format, 91, B,
                   "Rows are not packed in a microscaled format. Tenstorrent found the results unsteady.",
                   UNTILIZE_TEST)
{
    return is_format_of(in[0], FAMILY_MICROSCALED) ? "rows in a microscaled format" : NULL;
}

/* clang-format off */

#define WIDTHS "block_ct_dim", "full_ct_dim"
#define USES_ROWS(target) QSR_PLAIN_TILE(""), QSR_ONE_OPERAND(target), QSR_DEST_TILES("block_ct_dim", "")
#define USES_TILIZE(shapes, target, init) \
    USES_ROWS(target), {&(shapes), {SHAPE("")}, ON_UNPACK(init)}, \
    {&qsr_tilized_source, {DEST_WIDTH, target}, ON_UNPACK(init)}
#define USE_BLOCK_IN_ROW(function) {&qsr_block_in_row, {WIDTHS}, ON_UNPACK(function)}

const struct rule_set qsr_rules_tilize = QUASAR_SET("tilize",
    USES_TILIZE(qsr_fused_tile, "unpacker", "_llk_unpack_tilize_init_"), USE_BLOCK_IN_ROW("_llk_unpack_tilize_init_"),
    {&qsr_column, {"tile_index"}, ON_UNPACK("_llk_unpack_tilize_")});

const struct rule_set qsr_rules_tilize_block = QUASAR_SET("tilize_block",
    USES_ROWS("unpacker"), {&qsr_fused_tile, {SHAPE("")}, ON_UNPACK("_llk_unpack_tilize_block_init_")},
    USE_BLOCK_IN_ROW("_llk_unpack_tilize_block_init_"),
    {&qsr_column, {"tile_index"}, ON_UNPACK("_llk_unpack_tilize_block_")});

const struct rule_set qsr_rules_tilize_strided = QUASAR_SET("tilize_strided",
    USES_TILIZE(qsr_strided_tile, "unpacker", "_llk_unpack_tilize_strided_init_"),
    {&qsr_block_in_row, {WIDTHS}, SWEPT_BY("tilize")});

const struct rule_set qsr_rules_tilize_small = QUASAR_SET("tilize_small",
    USES_TILIZE(qsr_small_tile, "unpacker", "_llk_unpack_tilize_strided_init_small_faces_"),
    USE_BLOCK_IN_ROW("_llk_unpack_tilize_strided_init_small_faces_"));

const struct rule_set qsr_rules_api_tilize = QUASAR_SET("api.tilize",
    USES_ROWS("=0"), {&qsr_swept_rows, {SHAPE("")}, ON_UNPACK("llk_unpack_tilize_init")},
    {&qsr_block_in_row, {WIDTHS}, SWEPT_BY("tilize")},
    QSR_SAME_BUFFER("other_operand", ON_UNPACK("llk_unpack_tilize_block")));

#define USES_TILIZE_REDUCE(init) \
    QSR_TWO_OPERANDS(SWEPT_BY("eltwise_binary")), QSR_DEST_TILES("block_ct_dim", ""), \
    {&qsr_block_in_row, {WIDTHS}, SWEPT_BY("tilize")}, {&qsr_reduced_tile, {SHAPE("")}, ON_UNPACK(init)}

const struct rule_set qsr_rules_tilize_reduce = QUASAR_SET("tilizeA_B",
    QSR_ANY_TILE(ON_UNPACK("_llk_unpack_reduce_col_tilizeA_strided_init_")),
    {&qsr_pool_type, {"pool_type"}, ON_UNPACK("_llk_unpack_reduce_col_tilizeA_strided_init_")},
    USES_TILIZE_REDUCE("_llk_unpack_reduce_col_tilizeA_strided_init_"));

const struct rule_set qsr_rules_api_tilize_reduce = QUASAR_SET("api.tilizeA_B",
    QSR_PLAIN_TILE(""), {&qsr_pool_type, {"pool_type"}, SWEPT_BY("tilizeA_B")},
    USES_TILIZE_REDUCE("llk_unpack_tilizeA_B_init"), QSR_SAME_BUFFERS("llk_unpack_tilizeA_B_block"));

#define USES_UNTILIZE(shapes, target, init) \
    USES_ROWS(target), {&(shapes), {SHAPE("")}, ON_PACK(init)}, {&qsr_whole_blocks, {WIDTHS}, ON_PACK(init)}, \
    {&qsr_untilized_format, {"pack_dst_format"}, ON_PACK(init)}

const struct rule_set qsr_rules_pack_untilize = QUASAR_SET("pack_untilize",
    USES_UNTILIZE(qsr_untilized_tile, "unpacker", "_llk_pack_untilize_init_"), QSR_PLAIN_TARGET,
    {&qsr_column, {"tile_index"}, ON_PACK("_llk_pack_untilize_")});

const struct rule_set qsr_rules_pack_untilize_strided = QUASAR_SET("pack_untilize_strided",
    USES_UNTILIZE(qsr_untilized_width, "unpacker", "_llk_pack_untilize_strided_init_"), QSR_PLAIN_TARGET);

const struct rule_set qsr_rules_api_pack_untilize = QUASAR_SET("api.pack_untilize",
    USES_UNTILIZE(qsr_swept_rows, "=0", "llk_pack_untilize_init"),
    QSR_SAME_BUFFER("other_output", ON_PACK("llk_pack_untilize")));
