/* quasar.h: the descriptions of this folder, for its index, and the axes that they have in common. An axis that means
 * the same as on Wormhole has that name and domain. Only the ops that are there to try illegal formats, shapes or
 * addresses have them; the rest draw on the PLAIN and LEGAL forms. Static tables. */
#ifndef LLKFUZZ_GENERATORS_OPS_QUASAR_QUASAR_H
#define LLKFUZZ_GENERATORS_OPS_QUASAR_QUASAR_H

#include "generators/ops/tt1xx_axes.h"

/* clang-format off */

#define QUASAR_OP_WITH(traits, name, summary, driver, threads, ...) \
    {name, summary, ON_QUASAR, "quasar/" driver, threads, (const struct axis[]){__VA_ARGS__, {0}}, traits}
#define QUASAR_OP(...) QUASAR_OP_WITH(0, __VA_ARGS__)

/* Dest. llk_lib's drivers choose the sync mode at run time. llk_api reads it and the width from macros, so that each
 * mode costs further images, and only its copy tries both. */
#define AXIS_SECTIONS {"num_sections", VALUES(1, 3)}
#define AXES_LIB_DEST AXIS_DEST_WIDTH, {"dst_sync", SYNC_MODES}, AXIS_SECTIONS
#define AXIS_API_WIDTH {"is_fp32_dest_acc_en", AXIS_FLAG, MACRO(BY_PIPELINE)}
#define AXES_API_DEST AXIS_API_WIDTH, {"dst_sync", SYNC_MODES, VALUES(0), MACRO(BY_MATH | BY_PACK)}, AXIS_SECTIONS
#define AXIS_FIRST_TILE {"dst_index", VALUES(0, 1, 3, 7)}
#define AXES_DEST_TILES AXIS_FIRST_TILE, {"num_tiles", VALUES(1, 2, 4)}

/* Dest comes second, so that a rule can take this axis or the flag `unpack_to_dest` alike. */
enum { UNP_A, UNP_DEST, UNP_B };
#define AXIS_UNPACKER(...) \
    {"unpacker", NAMES("UNP_A", "UNP_DEST", "UNP_B"), VALUES(__VA_ARGS__), TEMPLATE(BY_PIPELINE), \
     .scope = "ckernel::p_unpacr::"}

#define AXES_ANY_TILE AXES_TILE(""), {"face_c_dim", VALUES(16, 8, 15, 17, 32)}
#define AXES_FULL_TILE {"face_r_dim", VALUES(16)}, {"num_faces_r_dim", VALUES(2)}, {"num_faces_c_dim", VALUES(2)}

#define PLAIN_FORMATS FORMAT_Float16_b, FORMAT_Float16, FORMAT_Float32, FORMAT_Int32, FORMAT_Int16, FORMAT_Int8, \
    FORMAT_UInt8
#define AXES_PLAIN_INPUT(suffix, ...) \
    {"unpack_src_format" suffix, AXIS_FORMAT, VALUES(PLAIN_FORMATS, FORMAT_MxFp4, FORMAT_MxInt8)}, \
    {"unpack_dst_format" suffix, AXIS_FORMAT, VALUES(PLAIN_FORMATS, FORMAT_Tf32, __VA_ARGS__)}
#define AXES_PLAIN_OUTPUT \
    {"pack_src_format", AXIS_FORMAT, VALUES(PLAIN_FORMATS)}, \
    {"pack_dst_format", AXIS_FORMAT, VALUES(PLAIN_FORMATS, FORMAT_MxInt8)}

#define AXIS_ADDRESS_AT(name, at) {name, AXIS_ADDRESS, VALUES(at)}
#define AXES_ONE_ADDRESS AXIS_ADDRESS_AT("address", 0x200000), AXIS_ADDRESS_AT("output_address", 0x300000)
#define AXES_TWO_ADDRESSES \
    AXIS_ADDRESS_AT("address_a", 0x200000), AXIS_ADDRESS_AT("address_b", 0x280000), \
    AXIS_ADDRESS_AT("output_address", 0x300000)
#define AXES_ONE_OPERAND AXES_PLAIN_INPUT("", ), AXES_PLAIN_OUTPUT, AXES_ONE_ADDRESS
#define AXES_TWO_OPERANDS AXES_PLAIN_INPUT("_a", ), AXES_PLAIN_INPUT("_b", ), AXES_PLAIN_OUTPUT, AXES_TWO_ADDRESSES

/* llk_api: whether a call that moves tiles names another buffer than its init did. */
#define AXIS_OTHER_OPERAND(suffix) {"other_operand" suffix, AXIS_FLAG}
#define AXIS_OTHER_OUTPUT {"other_output", AXIS_FLAG}
#define AXES_OTHER_OF_ONE AXIS_OTHER_OPERAND(""), AXIS_OTHER_OUTPUT

#define FIDELITIES NAMES("LoFi", "HiFi2", "HiFi3", "HiFi4"), TEMPLATE(BY_MATH), .scope = "ckernel::MathFidelity::"
#define AXIS_FIDELITY {"math_fidelity", FIDELITIES}
#define AXIS_END_FIDELITIES {"math_fidelity", FIDELITIES, VALUES(0, 3)}
#define POOL_TYPES NAMES("SUM", "AVG", "MAX", "MIN"), .scope = "ckernel::PoolType::"
#define REDUCE_DIMS \
    NAMES("REDUCE_ROW", "REDUCE_COL", "REDUCE_SCALAR"), TEMPLATE(BY_PIPELINE), .scope = "ckernel::ReduceDim::"
#define AXIS_BROADCAST(...) \
    {"broadcast_type", NAMES("NONE", "COL", "ROW", "SCALAR"), VALUES(__VA_ARGS__), TEMPLATE(BY_UNPACK | BY_MATH), \
     .scope = "ckernel::BroadcastType::"}

/* clang-format on */

extern const struct op op_qsr_descriptor, op_qsr_descriptor_dims, op_qsr_descriptor_alloc, op_qsr_mailbox,
    op_qsr_semaphore, op_qsr_api_dataflow_buffer;
extern const struct op op_qsr_datacopy, op_qsr_pack, op_qsr_reconfig, op_qsr_unary_broadcast, op_qsr_transpose_dest,
    op_qsr_api_datacopy, op_qsr_api_reconfig, op_qsr_api_unary_broadcast, op_qsr_api_transpose_dest,
    op_qsr_semaphore_copy;
extern const struct op op_qsr_binary, op_qsr_binary_reuse, op_qsr_binary_broadcast, op_qsr_matmul, op_qsr_reduce,
    op_qsr_api_binary, op_qsr_api_binary_reuse, op_qsr_api_matmul, op_qsr_api_reduce;
extern const struct op op_qsr_tilize, op_qsr_tilize_block, op_qsr_tilize_strided, op_qsr_tilize_small,
    op_qsr_tilize_reduce, op_qsr_pack_untilize, op_qsr_pack_untilize_strided, op_qsr_api_tilize,
    op_qsr_api_tilize_reduce, op_qsr_api_pack_untilize;
extern const struct op op_qsr_sfpu_unary, op_qsr_sfpu_binary, op_qsr_sfpu_ternary, op_qsr_api_sfpu_unary,
    op_qsr_api_sfpu_binary, op_qsr_api_sfpu_ternary, op_qsr_api_sfpu_isolated;

#endif
