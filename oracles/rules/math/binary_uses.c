/* The rules of element-wise arithmetic, applied to its ops. */
#include "oracles/rules/math/math.h"

#define UNPACK_INIT "_llk_unpack_AB_init_"
#define MATH_INIT "_llk_math_eltwise_binary_init_"
#define API_UNPACK_INIT "llk_unpack_AB_init"
#define API_MATH_INIT "llk_math_eltwise_binary_init"
#define BY_API BY("api.eltwise_binary")
#define BY_LIB BY("eltwise_binary")

static const struct rule_use eltwise_binary_uses[] = {
    USES_TILE("", RECEIVING_FUNCTIONS(UNPACK_INIT, MATH_INIT, NULL)),
    USES_SOURCES(BY_API),
    {&rule_operand_types, {REGISTER_FORMATS}, BY_API},
    USES_RESULT("_a"),
    {&rule_binary_type, {"eltwise_binary_type"}, ON_MATH(MATH_INIT)},
    {&rule_binary_fidelity, {"eltwise_binary_type", "math_fidelity"}, ON_MATH(MATH_INIT)},
    {&rule_transposed_grid, {"transpose", GRID("")}, ON_UNPACK(UNPACK_INIT)},
    {&rule_transposed_scalar, {"transpose", "broadcast_type"}, ON_UNPACK(UNPACK_INIT)},
    {&rule_transposed_unswept, {"transpose", "broadcast_type", "face_r_dim"}, ON_UNPACK(UNPACK_INIT)},
    {&rule_narrow_broadcast, {"broadcast_type", GRID("")}, RECEIVING_FUNCTIONS(UNPACK_INIT, MATH_INIT, NULL)},
    {&rule_broadcast_row, {"bcast_row_idx", "broadcast_type", TILE("")}, ON_UNPACK("_llk_unpack_AB_")},
    {&rule_broadcast_row_format,
     {"bcast_row_idx", "broadcast_type", "unpack_src_format_b"},
     ON_UNPACK("_llk_unpack_AB_")},
    {&rule_broadcast_from_dest, {"broadcast_type", "binary_reuse_dest"}, ON_MATH(MATH_INIT)},
    {&rule_zero_flag, {"preserve_zero_flag"}, ON_MATH("_llk_math_eltwise_binary_")},
    USE_DEST_INDEX("=1", BY_API),
    USES_INPUT_ADDRESSES("_llk_unpack_AB_"),
    {0},
};

const struct rule_set rules_eltwise_binary = {"eltwise_binary", ON_TT1XX, eltwise_binary_uses};

/* This layer says that it lowers the fidelity of a sum itself. */
static const struct rule_use api_eltwise_binary_uses[] = {
    USES_TILE("_a", BY_LIB),
    USES_TILE("_b", BY_LIB),
    USES_SOURCES(ON_UNPACK(API_UNPACK_INIT)),
    {&rule_operand_types, {REGISTER_FORMATS}, RECEIVING_FUNCTIONS(API_UNPACK_INIT, API_MATH_INIT, NULL)},
    USES_PACK_FORMATS("_a", SWEPT),
    USES_CONFIGURED_FOR("_a", "num_faces_r_dim_a", "num_faces_c_dim_a", ON_UNPACK(API_UNPACK_INIT)),
    USES_CONFIGURED_FOR("_b", "num_faces_r_dim_b", "num_faces_c_dim_b", ON_UNPACK(API_UNPACK_INIT)),
    {&rule_binary_type, {"eltwise_binary_type"}, BY_LIB},
    {&rule_transposed_grid, {"transpose", GRID("_a")}, ON_UNPACK(UNPACK_INIT)},
    {&rule_transposed_scalar, {"transpose", "broadcast_type"}, BY_LIB},
    {&rule_transposed_unswept, {"transpose", "broadcast_type", "face_r_dim_a"}, BY_LIB},
    {&rule_narrow_broadcast, {"broadcast_type", GRID("_a")}, BY_LIB},
    {&rule_broadcast_row, {"bcast_row_idx", "broadcast_type", TILE("_b")}, BY_LIB},
    {&rule_broadcast_row_format, {"bcast_row_idx", "broadcast_type", "unpack_src_format_b"}, BY_LIB},
    {&rule_second_tile_covers,
     {"broadcast_type", TILE("_a"), TILE("_b")},
     RECEIVING_FUNCTIONS(API_UNPACK_INIT, API_MATH_INIT, NULL)},
    {&rule_second_tile_matches, {"broadcast_type", TILE("_a"), TILE("_b")}, ON_UNPACK(API_UNPACK_INIT)},
    {&rule_default_shape, {"math_without_operands", GRID("_a")}, ON_MATH("llk_math_eltwise_binary")},
    USE_DEST_INDEX("=1", ON_MATH("llk_math_eltwise_binary")),
    USE_BUFFER_READ("_a", "=1", ON_UNPACK("llk_unpack_AB")),
    USE_BUFFER_READ("_b", "=1", ON_UNPACK("llk_unpack_AB")),
    {0},
};

const struct rule_set rules_api_eltwise_binary = {"api.eltwise_binary", ON_TT1XX, api_eltwise_binary_uses};

static const struct rule_use api_eltwise_binary_dest_reuse_uses[] = {
    USES_TILE("", BY_LIB),
    USES_SOURCE("", SWEPT),
    {&rule_operand_types, {"unpack_dst_format", "unpack_dst_format"}, BY_API},
    USES_PACK_FORMATS("", SWEPT),
    {&rule_binary_type, {"eltwise_binary_type"}, BY_LIB},
    USE_DEST_INDEX("=1", ON_MATH("llk_math_eltwise_binary")),
    {0},
};

const struct rule_set rules_api_eltwise_binary_dest_reuse = {"api.eltwise_binary_dest_reuse", ON_TT1XX,
                                                             api_eltwise_binary_dest_reuse_uses};

static const struct rule_use eltwise_binary_bcast_a_uses[] = {
    USES_SOURCE("", BY_API),
    {&rule_operand_types, {"unpack_dst_format", "unpack_dst_format"}, BY_API},
    USES_RESULT(""),
    {&rule_binary_type, {"eltwise_binary_type"}, ON_MATH(MATH_INIT)},
    {&rule_binary_fidelity, {"eltwise_binary_type", "math_fidelity"}, ON_MATH(MATH_INIT)},
    {&rule_reuse_count, {"srca_reuse_count"}, RECEIVING_FUNCTIONS("_llk_unpack_bcastA_B_", MATH_INIT, NULL)},
    {&rule_zero_flag, {"preserve_zero_flag"}, ON_MATH("_llk_math_eltwise_binary_")},
    USE_DEST_INDEX("srca_reuse_count", BY_API),
    USES_INPUT_ADDRESSES("_llk_unpack_bcastA_B_"),
    {0},
};

const struct rule_set rules_eltwise_binary_bcast_a = {"eltwise_binary_bcast_a", ON_WORMHOLE,
                                                      eltwise_binary_bcast_a_uses};
