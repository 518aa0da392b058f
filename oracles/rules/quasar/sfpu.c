/* The dispatch of an SFPU kernel on tiles that have been copied to Dest. */
#include "oracles/rules/quasar/quasar.h"

enum { MODE_RC, MODE_NONE, MODE_R, MODE_C, MODE_RC_CUSTOM, MODE_INVALID };

/* Inputs: index, sync mode, 32-bit Dest, how often the tile's size is halved. */
INVALID_UNLESS(sfpu_index, 95, A,
               "A tile that the SFPU works on lies inside the Dest section. A full tile takes 64 rows, a half 32, and "
               "anything smaller 16.",
               "tt_llk_quasar/common/inc/ckernel_trisc_common.h: DEST_REGISTER_FULL_SIZE, DstTileShape")
{
    uint32_t capacity = dest_capacity_tiles(in[1], in[2]) << (in[3] < 2 ? in[3] : 2);
    return in[0] < capacity ? NULL : "a tile index past the Dest section";
}

INVALID_UNLESS(vector_mode, 96, C, "A vector mode says which faces the kernel is run on. `Invalid` names none.",
               IN_LIB "llk_defs.h, llk_math_eltwise_sfpu_common.h")
{
    return in[0] == MODE_INVALID ? "the mode Invalid" : NULL;
}

INVALID_UNLESS(sfpu_thread, 97, C,
               "The SFPU is driven by the math thread or by the fourth, and never by the pack thread.",
               IN_API "llk_sfpu/llk_math_eltwise_unary_sfpu_macros.h")
{
    return in[0] ? "an SFPU call on the pack thread" : NULL;
}

/* Inputs: vector mode, how often the tile's size is halved. */
INVALID_UNLESS(mode_in_tile, 98, C,
               "A vector mode visits only faces that the tile has. RC and C reach the third face and R the second, "
               "whatever the tile's shape, and so would work on the tiles that follow a smaller one.",
               IN_LIB "llk_math_eltwise_sfpu_common.h")
{
    bool past = in[0] == MODE_R ? in[1] > 1 : (in[0] == MODE_RC || in[0] == MODE_C) && in[1] > 0;
    return past ? "a mode that leaves the tile" : NULL;
}

/* clang-format off */

#define USE_INDEX(axis, ...) {&qsr_sfpu_index, {axis, "dst_sync", DEST_WIDTH, "dst_tile_shape"}, __VA_ARGS__}
#define USES_UNARY(...) \
    QSR_PLAIN_TILE(""), QSR_ONE_OPERAND("=0"), QSR_DEST_TILES("num_tiles", ""), \
    {&qsr_vector_mode, {"vector_mode"}, __VA_ARGS__}, \
    {&qsr_mode_in_tile, {"vector_mode", "dst_tile_shape"}, __VA_ARGS__}, USE_INDEX("dst_index_in0", __VA_ARGS__)
#define USES_BINARY(...) USES_UNARY(__VA_ARGS__), USE_INDEX("dst_index_in1", __VA_ARGS__), \
    USE_INDEX("dst_index_out", __VA_ARGS__)
#define USES_TERNARY(...) USES_BINARY(__VA_ARGS__), USE_INDEX("dst_index_in2", __VA_ARGS__)
#define USE_THREAD(...) {&qsr_sfpu_thread, {"on_pack_thread"}, __VA_ARGS__}

const struct rule_set qsr_rules_sfpu_unary = QUASAR_SET("sfpu_unary", USES_UNARY(SWEPT_BY("api.sfpu_unary")));
const struct rule_set qsr_rules_sfpu_binary = QUASAR_SET("sfpu_binary", USES_BINARY(SWEPT_BY("api.sfpu_binary")));
const struct rule_set qsr_rules_sfpu_ternary = QUASAR_SET("sfpu_ternary", USES_TERNARY(SWEPT_BY("api.sfpu_ternary")));

const struct rule_set qsr_rules_api_sfpu_unary = QUASAR_SET("api.sfpu_unary",
    USES_UNARY(ON_MATH("_sfpu_check_")), USE_THREAD(ON_PACK("_sfpu_unary_on_pack_thread_")));

const struct rule_set qsr_rules_api_sfpu_binary = QUASAR_SET("api.sfpu_binary",
    USES_BINARY(ON_MATH("_sfpu_binary_check_")), USE_THREAD(SWEPT_BY("api.sfpu_unary")));

const struct rule_set qsr_rules_api_sfpu_ternary = QUASAR_SET("api.sfpu_ternary",
    USES_TERNARY(ON_MATH("_sfpu_ternary_check_")), USE_THREAD(SWEPT_BY("api.sfpu_unary")));

const struct rule_set qsr_rules_api_sfpu_isolated = QUASAR_SET("api.sfpu_isolated",
    USES_UNARY(.receiving_functions = {[THREAD_SFPU] = "_sfpu_check_"}));
