/* The matrix unit's arithmetic. */
#include "generators/ops/quasar/quasar.h"

/* clang-format off */

#define AXIS_BINARY_TYPE \
    {"eltwise_binary_type", NAMES("ELWADD", "ELWSUB", "ELWMUL"), TEMPLATE(BY_MATH), \
    .scope = "ckernel::EltwiseBinaryType::"}
#define AXIS_REUSE(...) \
    {"binary_reuse_dest", NAMES("NONE", "DEST_TO_SRCA", "DEST_TO_SRCB"), VALUES(__VA_ARGS__), \
    TEMPLATE(BY_UNPACK | BY_MATH), \
     .scope = "ckernel::EltwiseBinaryReuseDestType::"}
#define DIRECT_INDEXING "direct_indexing", AXIS_FLAG, TEMPLATE(BY_MATH)
#define AXIS_ACCUMULATE {"acc_to_dest", AXIS_FLAG}

const struct op op_qsr_binary = QUASAR_OP(
    "eltwise_binary", "add, subtract or multiply two tiles", "binary.cpp", 0,
    AXES_LIB_DEST, AXIS_BINARY_TYPE, AXIS_FIDELITY, AXIS_REUSE(0), {DIRECT_INDEXING}, AXIS_ACCUMULATE,
    AXES_TWO_OPERANDS, AXES_ANY_TILE, AXES_DEST_TILES);

const struct op op_qsr_binary_reuse = QUASAR_OP(
    "eltwise_binary_dest_reuse", "add, subtract or multiply a tile and one that is in Dest", "binary.cpp", 0,
    AXES_LIB_DEST, AXIS_BINARY_TYPE, AXIS_END_FIDELITIES, AXIS_REUSE(1, 2), {DIRECT_INDEXING, VALUES(false)},
    AXIS_ACCUMULATE, AXES_TWO_OPERANDS, AXES_LEGAL_TILE(""), AXES_DEST_TILES);

const struct op op_qsr_binary_broadcast = QUASAR_OP(
    "eltwise_binary_broadcast", "add, subtract or multiply a tile and a row, a column or one datum",
    "binary_broadcast.cpp", 0,
    AXES_LIB_DEST, AXIS_BINARY_TYPE, AXIS_FIDELITY, AXIS_BROADCAST(1, 2, 3, 0), AXIS_ACCUMULATE, AXES_TWO_OPERANDS,
    AXES_ANY_TILE, AXES_DEST_TILES);

const struct op op_qsr_api_binary = QUASAR_OP(
    "api.eltwise_binary", "add_tiles, sub_tiles, mul_tiles and their broadcast forms", "api/binary.cpp", 0,
    AXES_API_DEST, AXIS_BINARY_TYPE, AXIS_END_FIDELITIES, AXIS_BROADCAST(0, 1, 2, 3), AXIS_ACCUMULATE,
    AXES_TWO_OPERANDS, AXES_LEGAL_TILE("_a"), AXES_LEGAL_TILE("_b"), AXES_DEST_TILES, AXIS_OTHER_OPERAND("_a"),
    AXIS_OTHER_OPERAND("_b"));

const struct op op_qsr_api_binary_reuse = QUASAR_OP(
    "api.eltwise_binary_dest_reuse", "combine a tile with one that is in Dest, as binary_dest_reuse_tiles does",
    "api/binary_reuse.cpp", 0,
    AXES_API_DEST, AXIS_BINARY_TYPE, AXIS_END_FIDELITIES, AXIS_REUSE(1, 2), AXES_ONE_OPERAND, AXES_LEGAL_TILE(""),
    AXES_DEST_TILES);

/* Narrower than AXES_TILE, since one rule takes both operands' shapes. No second operand has short faces. */
#define AXES_MATMUL_TILE(suffix, ...) \
    {"face_r_dim" suffix, VALUES(16, 8, __VA_ARGS__)}, \
    {"num_faces_r_dim" suffix, VALUES(2, 1, 0, 3)}, {"num_faces_c_dim" suffix, VALUES(2, 1, 0, 4)}
#define AXES_MATMUL_BLOCK \
    {"ct_dim", VALUES(1, 2, 4, 16)}, {"rt_dim", VALUES(1, 2, 4, 16)}, {"kt_dim", VALUES(1, 2)}, AXIS_FIRST_TILE

const struct op op_qsr_matmul = QUASAR_OP(
    "matmul", "multiply a block of tiles by another", "matmul.cpp", 0,
    AXES_LIB_DEST, AXIS_FIDELITY, {DIRECT_INDEXING}, {"enable_2x", AXIS_FLAG, TEMPLATE(BY_MATH)},
    {"transpose", AXIS_FLAG, TEMPLATE(BY_UNPACK)}, {"reconfigured", AXIS_FLAG},
    AXES_PLAIN_INPUT("_a", FORMAT_MxFp4_2x_A, FORMAT_MxFp4_2x_B),
    AXES_PLAIN_INPUT("_b", FORMAT_MxFp4_2x_A, FORMAT_MxFp4_2x_B),
    AXES_PLAIN_OUTPUT, AXES_TWO_ADDRESSES, AXES_MATMUL_TILE("_a", 4, 2, 1, 3, 32), AXES_MATMUL_TILE("_b", 32),
    AXES_MATMUL_BLOCK);

const struct op op_qsr_api_matmul = QUASAR_OP(
    "api.matmul", "multiply tiles, as matmul_tiles and matmul_block do", "api/matmul.cpp", 0,
    AXES_API_DEST, AXIS_END_FIDELITIES, {"transpose", AXIS_FLAG}, AXES_TWO_OPERANDS, AXES_LEGAL_TILE("_a"),
    AXES_LEGAL_TILE("_b"), AXES_MATMUL_BLOCK, {"stride_tiles", VALUES(1, 0, 2)}, AXIS_OTHER_OPERAND("_a"),
    AXIS_OTHER_OPERAND("_b"));

#define AXES_REDUCE \
    {"pool_type", POOL_TYPES, TEMPLATE(BY_UNPACK | BY_MATH)}, {"reduce_dim", REDUCE_DIMS}, \
    {"is_int_fpu_en", AXIS_FLAG, TEMPLATE(BY_MATH)}

/* The compute API's reduce.h says that the packer's mask must be cleared. */
const struct op op_qsr_reduce = QUASAR_OP_WITH(OP_NEEDS_UNINIT,
    "reduce", "take the sum, mean or maximum of a tile's rows, its columns or all of it", "reduce.cpp", 0,
    AXES_LIB_DEST, AXES_REDUCE, AXIS_FIDELITY, AXES_TWO_OPERANDS, AXES_ANY_TILE, AXES_DEST_TILES);

const struct op op_qsr_api_reduce = QUASAR_OP(
    "api.reduce", "reduce tiles, as reduce_tile does", "api/reduce.cpp", 0,
    AXES_API_DEST, AXES_REDUCE, AXIS_END_FIDELITIES, AXES_TWO_OPERANDS, AXES_LEGAL_TILE(""), AXES_DEST_TILES,
    AXIS_OTHER_OPERAND("_a"), AXIS_OTHER_OPERAND("_b"));
