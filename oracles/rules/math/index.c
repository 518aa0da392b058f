#include "oracles/rules/math/math.h"

const struct rule_set *const rules_math[] = {
    &rules_eltwise_binary,
    &rules_api_eltwise_binary,
    &rules_api_eltwise_binary_dest_reuse,
    &rules_eltwise_binary_bcast_a,
    &rules_matmul,
    &rules_api_matmul,
    &rules_api_matmul_column_stride,
    &rules_reduce,
    &rules_api_reduce,
    &rules_unpack_reduce,
    &rules_api_unpack_reduce,
    &rules_transpose_dest,
    &rules_api_transpose_dest,
    &rules_sfpu,
    &rules_api_sfpu,
    &rules_sfpu_welfords,
    &rules_sfpu_stepping,
    NULL,
};

const struct site_excuse excuses_math[] = {
    {ON_WORMHOLE | ON_QUASAR, "triangle_solve_tile", NULL, "only Blackhole's library has this op"},
    {0},
};
