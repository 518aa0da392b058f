/* math.h: the descriptions of this folder, for its index; the axes that they share; and the indices of their named
 * values, which is how the rules receive them. Static tables. */
#ifndef LLKFUZZ_GENERATORS_OPS_MATH_MATH_H
#define LLKFUZZ_GENERATORS_OPS_MATH_MATH_H

#include "generators/ops/tt1xx_axes.h"

extern const struct op op_eltwise_binary, op_api_eltwise_binary, op_api_eltwise_binary_dest_reuse;
extern const struct op op_eltwise_binary_bcast_a;
extern const struct op op_matmul, op_api_matmul, op_api_matmul_column_stride;
extern const struct op op_reduce, op_api_reduce, op_unpack_reduce, op_api_unpack_reduce;
extern const struct op op_transpose_dest, op_api_transpose_dest;
extern const struct op op_sfpu, op_api_sfpu, op_sfpu_welfords, op_sfpu_stepping;

/* clang-format off */

enum { BINARY_ADD, BINARY_SUB, BINARY_MUL };
#define BINARY_TYPES NAMES("ELWADD", "ELWSUB", "ELWMUL", "ELWDIV", "ELWLESS"), .scope = "ckernel::EltwiseBinaryType::"

enum { BCAST_NONE, BCAST_COL, BCAST_ROW, BCAST_SCALAR };
#define BCAST_TYPES NAMES("NONE", "COL", "ROW", "SCALAR"), .scope = "ckernel::BroadcastType::"

enum { REUSE_DEST_NONE, REUSE_DEST_AS_A, REUSE_DEST_AS_B };
#define REUSE_DEST_TYPES NAMES("NONE", "DEST_TO_SRCA", "DEST_TO_SRCB"), .scope = "ckernel::EltwiseBinaryReuseDestType::"

/* The indices are the library's values, and are sets of these bits. */
enum { TRANSPOSES_WITHIN_FACES = 1, TRANSPOSES_FACES = 2 };
#define TRANSPOSE_MODES NAMES("None", "IntraFace", "InterFace", "Both")

enum { POOL_SUM, POOL_AVG, POOL_MAX, POOL_MIN };
#define POOL_TYPES NAMES("SUM", "AVG", "MAX", "MIN"), .scope = "ckernel::PoolType::"
enum { REDUCES_ROWS = 1 };
#define REDUCE_DIMS NAMES("REDUCE_COL", "REDUCE_ROW", "REDUCE_SCALAR"), .scope = "ckernel::ReduceDim::"

/* The index is one less than the count of inputs. */
#define SFPU_CALLS NAMES("unary", "binary", "ternary")
enum { VECTOR_MODE_INVALID = 5 };
#define VECTOR_MODES NAMES("RC", "R", "C", "None", "RC_custom", "Invalid")

/* Every variant costs compile time, so a layer that only passes the fidelity on is built with its two ends. */
enum { FIDELITY_LOW, FIDELITY_HIGHEST = 3 };
#define FIDELITIES NAMES("LoFi", "HiFi2", "HiFi3", "HiFi4"), .scope = "ckernel::MathFidelity::"
#define AXIS_FIDELITY {"math_fidelity", FIDELITIES, TEMPLATE(BY_MATH)}
#define AXIS_END_FIDELITIES {"math_fidelity", FIDELITIES, TEMPLATE(BY_MATH), VALUES(FIDELITY_LOW, FIDELITY_HIGHEST)}

/* When the math thread is told to keep denormals, as a copy or a transpose in Dest leaves it. */
enum { PRESERVED_NEVER, PRESERVED_BEFORE_INIT, PRESERVED_AFTER_INIT };
#define AXIS_ZERO_FLAG {"preserve_zero_flag", NAMES("never", "before_init", "after_init")}

/* llk_api: which unpack calls name the operands. The other names the buffers that were configured for. */
#define AXIS_OPERANDS_NAMED_BY {"operands_named_by", NAMES("both", "init", "execute")}

/* For an op that varies another, which has the whole domains. */
#define AXIS_HALF_SYNC {"dst_sync", SYNC_MODES, TEMPLATE(BY_MATH | BY_PACK), VALUES(0)}
#define AXIS_API_HALF_SYNC {"dst_sync", SYNC_MODES, MACRO(BY_MATH | BY_PACK), VALUES(0)}
#define USUAL_FORMATS AXIS_FORMAT, VALUES(FORMAT_Float16_b, FORMAT_Float16, FORMAT_Bfp8_b, FORMAT_Float32, FORMAT_Tf32)
#define AXES_USUAL_UNPACK_FORMATS(suffix) \
    {"unpack_src_format" suffix, USUAL_FORMATS}, {"unpack_dst_format" suffix, USUAL_FORMATS}
#define AXES_USUAL_PACK_FORMATS \
    {"pack_src_format", AXIS_FORMAT, VALUES(FORMAT_Float16_b, FORMAT_Float16)}, \
    {"pack_dst_format", AXIS_FORMAT, VALUES(FORMAT_Float16_b)}

/* One format of each kind, for an llk_api op whose llk_lib twin has them all. */
#define SOME_FORMATS AXIS_FORMAT, VALUES(FORMAT_Float16_b, FORMAT_Float16, FORMAT_Float32, FORMAT_Tf32, FORMAT_Bfp8_b, \
                                         FORMAT_Bfp4_b, FORMAT_Int8, FORMAT_UInt16)
#define AXES_SOME_UNPACK_FORMATS(suffix) \
    {"unpack_src_format" suffix, SOME_FORMATS}, {"unpack_dst_format" suffix, SOME_FORMATS}
#define AXES_CONFIGURED_FOR_SOME(suffix) \
    {"configured_src_format" suffix, SOME_FORMATS}, \
    {"configured_dst_format" suffix, SOME_FORMATS}, \
    {"configured_face_r_dim" suffix, LEGAL_FACE_ROWS}, \
    {"configured_num_faces" suffix, LEGAL_FACE_COUNTS}

/* Other ops sweep the packer's conversions and its addresses. These reach each kind of Dest. */
#define RESULT_FORMATS AXIS_FORMAT, VALUES(FORMAT_Float16_b, FORMAT_Float16, FORMAT_Bfp8_b, FORMAT_Float32, \
                                           FORMAT_Int32, FORMAT_Int8, FORMAT_UInt16)
#define AXES_RESULT_FORMATS {"pack_src_format", RESULT_FORMATS}, {"pack_dst_format", RESULT_FORMATS}
#define AXIS_RESULT_ADDRESS {"output_address", AXIS_ADDRESS, VALUES(0x80000)}
#define AXIS_SOURCE_ADDRESS {"address", AXIS_ADDRESS, VALUES(0x40000)}

/* clang-format on */

#endif
