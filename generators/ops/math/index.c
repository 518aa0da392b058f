#include "generators/ops/math/math.h"

const struct op *const ops_math[] = {
    &op_eltwise_binary,
    &op_api_eltwise_binary,
    &op_api_eltwise_binary_dest_reuse,
    &op_eltwise_binary_bcast_a,
    &op_matmul,
    &op_api_matmul,
    &op_api_matmul_column_stride,
    &op_reduce,
    &op_api_reduce,
    &op_unpack_reduce,
    &op_api_unpack_reduce,
    &op_transpose_dest,
    &op_api_transpose_dest,
    &op_sfpu,
    &op_api_sfpu,
    &op_sfpu_welfords,
    &op_sfpu_stepping,
    NULL,
};
