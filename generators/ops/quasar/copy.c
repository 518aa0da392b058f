/* Copies of tiles from L1 to Dest and back. */
#include "generators/ops/quasar/quasar.h"

/* clang-format off */

#define AXES_ANY_FORMATS AXES_UNPACK_FORMATS(""), AXES_PACK_FORMATS, AXES_ONE_ADDRESS
#define AXIS_TRANSPOSE_OF_FACES {"transpose_of_faces", AXIS_FLAG, TEMPLATE(BY_MATH)}

const struct op op_qsr_datacopy = QUASAR_OP(
    "datacopy", "copy tiles from L1 to Dest and back", "datacopy.cpp", 0,
    AXES_LIB_DEST, AXIS_UNPACKER(UNP_A, UNP_DEST, UNP_B), {"transpose", AXIS_FLAG, TEMPLATE(BY_UNPACK)},
    AXES_UNPACK_FORMATS(""), AXES_PLAIN_OUTPUT, AXES_ONE_ADDRESS, AXES_LEGAL_TILE(""), AXES_DEST_TILES,
    {"tile_index", VALUES(0, 1, 15)}, {"implied_math_format", AXIS_FLAG, TEMPLATE(BY_MATH)});

const struct op op_qsr_pack = QUASAR_OP_WITH(OP_ONLY_SETS,
    "pack", "pack tiles through a conversion, ReLU and accumulation in L1", "pack.cpp", 0,
    AXES_LIB_DEST, AXIS_UNPACKER(UNP_A, UNP_DEST), AXES_PLAIN_INPUT("", ), AXES_PACK_FORMATS, AXES_ONE_ADDRESS,
    AXES_LEGAL_TILE(""), AXES_DEST_TILES, {"l1_acc", AXIS_FLAG},
    {"relu_type", NAMES("NO_RELU", "ZERO_RELU", "MIN_THRESHOLD_RELU", "MAX_THRESHOLD_RELU")});

const struct op op_qsr_reconfig = QUASAR_OP_WITH(OP_RECONFIGURES,
    "reconfigure", "change the unpacker's and the packer's formats, then copy tiles", "reconfig.cpp", 0,
    AXES_LIB_DEST, AXIS_UNPACKER(UNP_A, UNP_B), AXES_ANY_FORMATS, AXES_FULL_TILE, AXES_DEST_TILES,
    {"transpose", AXIS_FLAG, TEMPLATE(BY_UNPACK)});

const struct op op_qsr_unary_broadcast = QUASAR_OP(
    "unary_broadcast", "spread a row, a column or one datum over a tile", "unary_broadcast.cpp", 0,
    AXES_LIB_DEST, AXIS_UNPACKER(UNP_B, UNP_DEST, UNP_A), AXIS_BROADCAST(1, 2, 3, 0), AXES_ONE_OPERAND,
    AXES_LEGAL_TILE(""), AXES_DEST_TILES);

const struct op op_qsr_transpose_dest = QUASAR_OP(
    "transpose_dest", "transpose tiles within Dest", "transpose_dest.cpp", 0,
    AXES_LIB_DEST, AXIS_UNPACKER(UNP_A, UNP_DEST), AXIS_TRANSPOSE_OF_FACES, AXES_ONE_OPERAND, AXES_FULL_TILE,
    AXES_DEST_TILES);

/* The width is a macro, which keeps it out of the other ops' kernels: they hand Dest on by data-valid. */
const struct op op_qsr_semaphore_copy = QUASAR_OP(
    "semaphore_copy", "copy tiles, and hand each section of Dest on by semaphore", "semaphore_copy.cpp", 0,
    AXIS_API_WIDTH, AXIS_DEST_SYNC, AXIS_SECTIONS, AXIS_UNPACKER(UNP_A), AXES_ONE_OPERAND, AXES_FULL_TILE,
    AXES_DEST_TILES);

const struct op op_qsr_api_datacopy = QUASAR_OP(
    "api.datacopy", "copy tiles between dataflow buffers, as copy_tile and pack_tile do", "api/datacopy.cpp", 0,
    AXIS_API_WIDTH, {"dst_sync", SYNC_MODES, MACRO(BY_PIPELINE)}, {"unpack_to_dest", AXIS_FLAG, MACRO(BY_PIPELINE)},
    AXIS_SECTIONS, AXES_ANY_FORMATS, {"configured_dst_format", AXIS_FORMAT},
    {"configured_pack_src_format", AXIS_FORMAT},
    AXES_LEGAL_TILE(""), {"transpose_of_faces", AXIS_FLAG}, {"within_face_16x16_transpose", AXIS_FLAG},
    {"as_block", AXIS_FLAG}, AXIS_DEST_INDEX, {"num_tiles", VALUES(1, 2, 4)}, AXES_OTHER_OF_ONE);

const struct op op_qsr_api_reconfig = QUASAR_OP(
    "api.reconfigure", "change formats as reconfig_data_format does, then copy tiles", "api/reconfig.cpp", 0,
    AXES_API_DEST, AXES_ANY_FORMATS, AXES_FULL_TILE, AXES_DEST_TILES);

const struct op op_qsr_api_unary_broadcast = QUASAR_OP(
    "api.unary_broadcast", "spread a row, a column or one datum over a tile, as unary_bcast does",
    "api/unary_broadcast.cpp", 0,
    AXES_API_DEST, AXIS_BROADCAST(1, 2, 3), AXES_ONE_OPERAND, AXES_LEGAL_TILE(""), AXES_DEST_TILES,
    AXIS_OTHER_OPERAND(""));

const struct op op_qsr_api_transpose_dest = QUASAR_OP(
    "api.transpose_dest", "transpose tiles within Dest, as transpose_dest does", "api/transpose_dest.cpp", 0,
    AXES_API_DEST, AXIS_TRANSPOSE_OF_FACES, AXES_ONE_OPERAND, AXES_FULL_TILE, AXES_DEST_TILES);
