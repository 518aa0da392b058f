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
    NULL,
};

#define ONE_SFPU_FUNCTION "it guards one SFPU function, and only their common dispatch is driven"

const struct site_excuse excuses_math[] = {
    {ON_TT1XX, "llk_math_two_pass_sfpu_store_mean_m2_to_dst", NULL, ONE_SFPU_FUNCTION},
    {ON_TT1XX, "llk_math_two_pass_sfpu_store_split_mean_var_to_dst_row", NULL, ONE_SFPU_FUNCTION},
    {ON_TT1XX, "llk_math_two_pass_sfpu_combine_block_to_dst", NULL, ONE_SFPU_FUNCTION},
    {ON_TT1XX, "llk_math_two_pass_sfpu_store_mean_var_to_dst_row", NULL, ONE_SFPU_FUNCTION},
    {ON_TT1XX, "llk_math_two_pass_sfpu_store_mean_var_to_dst_raw", NULL, ONE_SFPU_FUNCTION},
    {ON_TT1XX, "llk_math_two_pass_sfpu_store_combined_mean_var_to_dst_raw", NULL, ONE_SFPU_FUNCTION},
    {ON_TT1XX, "llk_math_two_pass_sfpu_switch_group", NULL, ONE_SFPU_FUNCTION},
    {ON_BLACKHOLE, "llk_math_triangle_solve_sfpu_tile", NULL, ONE_SFPU_FUNCTION},
    {0},
};
