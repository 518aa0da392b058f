/* Conversions between rows and tiles. */
#include "generators/ops/quasar/quasar.h"

/* clang-format off */

#define ROW_WIDTHS VALUES(1, 2, 4, 8)
#define AXES_WIDTHS {"full_ct_dim", ROW_WIDTHS}, {"block_ct_dim", ROW_WIDTHS}
#define AXES_TEMPLATE_WIDTHS(full_by) \
    {"full_ct_dim", VALUES(1, 3, 8), TEMPLATE(full_by)}, {"block_ct_dim", VALUES(1, 2, 8), TEMPLATE(BY_PIPELINE)}
#define AXIS_COLUMN {"tile_index", VALUES(0, 1, 2047, 2048)}
#define AXES_ROWS_OF_TILES AXES_ONE_OPERAND, AXES_LEGAL_TILE(""), AXIS_FIRST_TILE

const struct op op_qsr_tilize = QUASAR_OP(
    "tilize", "unpack rows as full tiles", "tilize.cpp", 0,
    AXES_LIB_DEST, AXIS_UNPACKER(UNP_A, UNP_B), AXES_ROWS_OF_TILES, AXES_WIDTHS, AXIS_COLUMN);

const struct op op_qsr_tilize_block = QUASAR_OP(
    "tilize_block", "unpack rows as full tiles, straight into Dest", "tilize_block.cpp", 0,
    AXES_LIB_DEST, AXIS_UNPACKER(UNP_DEST), AXES_ROWS_OF_TILES, AXES_TEMPLATE_WIDTHS(BY_UNPACK), AXIS_COLUMN);

const struct op op_qsr_tilize_strided = QUASAR_OP(
    "tilize_strided", "unpack rows as tiles of 16-row faces, by strided reads", "tilize_strided.cpp", 0,
    AXES_LIB_DEST, AXIS_UNPACKER(UNP_A, UNP_B), AXES_ROWS_OF_TILES, {"full_ct_dim", VALUES(1, 8), TEMPLATE(BY_UNPACK)},
    {"block_ct_dim", ROW_WIDTHS});

const struct op op_qsr_tilize_small = QUASAR_OP(
    "tilize_small", "unpack rows as tiles of up to 8 rows, by strided reads", "tilize_small.cpp", 0,
    AXES_LIB_DEST, AXIS_UNPACKER(UNP_A, UNP_B), AXES_ROWS_OF_TILES, AXES_WIDTHS);

const struct op op_qsr_api_tilize = QUASAR_OP(
    "api.tilize", "unpack rows as tiles, as tilize_block does", "api/tilize.cpp", 0,
    AXES_API_DEST, AXES_ROWS_OF_TILES, AXES_WIDTHS, AXIS_OTHER_OPERAND(""));

#define AXES_COLUMN_REDUCE \
    {"reduce_dim", REDUCE_DIMS, VALUES(1)}, {"is_int_fpu_en", AXIS_FLAG, VALUES(false), TEMPLATE(BY_MATH)}, \
    AXIS_END_FIDELITIES, AXES_TWO_OPERANDS, AXIS_FIRST_TILE, AXES_WIDTHS

const struct op op_qsr_tilize_reduce = QUASAR_OP_WITH(OP_NEEDS_UNINIT,
    "tilizeA_B", "unpack rows as tiles, and reduce their columns", "tilize_reduce.cpp", 0,
    AXES_LIB_DEST, {"pool_type", POOL_TYPES, TEMPLATE(BY_UNPACK | BY_MATH)}, AXES_COLUMN_REDUCE, AXES_ANY_TILE);

/* The unpack thread reads the pool type from a macro. */
const struct op op_qsr_api_tilize_reduce = QUASAR_OP(
    "api.tilizeA_B", "unpack rows as tiles and reduce their columns, as unpack_tilizeA_B_block does",
    "api/tilize_reduce.cpp", 0,
    AXES_API_DEST, {"pool_type", POOL_TYPES, VALUES(2), MACRO(BY_UNPACK | BY_MATH)}, AXES_COLUMN_REDUCE,
    AXES_LEGAL_TILE(""), AXIS_OTHER_OPERAND("_a"), AXIS_OTHER_OPERAND("_b"));

const struct op op_qsr_pack_untilize = QUASAR_OP(
    "pack_untilize", "pack full tiles as rows", "pack_untilize.cpp", 0,
    AXES_LIB_DEST, AXIS_UNPACKER(UNP_A, UNP_DEST), AXES_ROWS_OF_TILES, AXES_TEMPLATE_WIDTHS(BY_PACK), AXIS_COLUMN);

const struct op op_qsr_pack_untilize_strided = QUASAR_OP(
    "pack_untilize_strided", "pack tiles as rows, by strided writes", "pack_untilize_strided.cpp", 0,
    AXES_LIB_DEST, AXIS_UNPACKER(UNP_A), AXES_ROWS_OF_TILES, AXES_TEMPLATE_WIDTHS(BY_PACK));

const struct op op_qsr_api_pack_untilize = QUASAR_OP(
    "api.pack_untilize", "pack tiles as rows, as pack_untilize_dest does", "api/pack_untilize.cpp", 0,
    AXES_API_DEST, AXES_ROWS_OF_TILES, AXES_TEMPLATE_WIDTHS(BY_PACK), AXIS_OTHER_OUTPUT);
