/* The rules of matrix products, applied to their ops. */
#include "oracles/rules/math/math.h"

#define UNPACK_INIT "_llk_unpack_AB_matmul_init_"
#define MATH_INIT "_llk_math_matmul_init_"
#define API_UNPACK_INIT "llk_unpack_AB_matmul_init"
#define BOTH_INITS RECEIVING_FUNCTIONS(UNPACK_INIT, MATH_INIT, NULL)
#define BY_API BY("api.matmul")
#define BY_LIB BY("matmul")

/* clang-format off */
/* llk_lib's unpack calls are told a count of faces, and its math calls a tile's rows and columns. */
#define USES_OPERAND_TILE(suffix, told_faces, partial_face) \
    USE_FACE_COUNT(suffix, RECEIVING_FUNCTIONS("_llk_unpack_hw_configure_", MATH_INIT, NULL)), \
    USE_FACE_GRID(suffix, ON_MATH(MATH_INIT)), \
    USE_FACE_ROWS(suffix, BOTH_INITS), \
    {&rule_face_count, {told_faces, "=1"}, ON_UNPACK(UNPACK_INIT)}, \
    {&rule_told_face_count, {told_faces, GRID(suffix)}, ON_UNPACK(UNPACK_INIT)}, \
    {&rule_face_by_face, {partial_face, TILE(suffix)}, ON_UNPACK(UNPACK_INIT)}

#define THROTTLED "throttle_level", "math_fidelity", GRID("_a"), GRID("_b")
#define USES_THROTTLE \
    {&rule_throttled_phases, {THROTTLED}, ON_MATH(MATH_INIT)}, \
    {&rule_throttled_tiles, {THROTTLED}, ON_MATH(MATH_INIT), .until = "0.81.0"}
/* clang-format on */

/* clang-format off */
#define USE_TILE_SIZE(suffix) \
    {&rule_same_tile_size, \
     {"configured_num_faces" suffix, GRID(suffix), "face_r_dim" suffix, "unpack_src_format" suffix}, \
     ON_UNPACK(API_UNPACK_INIT)}
/* clang-format on */

static const struct rule_use matmul_uses[] = {
    USES_OPERAND_TILE("_a", "unpB_num_faces", "unpB_partial_face"),
    USES_OPERAND_TILE("_b", "unpA_num_faces", "unpA_partial_face"),
    USE_SHORT_FACES("_a", ON_MATH(MATH_INIT)),
    USE_SHORT_FACES("_b", BY_LIB),
    USES_SOURCES(BY_API),
    {&rule_operand_types, {REGISTER_FORMATS}, BY_API},
    USES_RESULT("_b"),
    {&rule_inner_dimensions, {"transpose", "num_faces_c_dim_a", TILE("_b")}, ON_MATH(MATH_INIT)},
    {&rule_single_faces, {TILE("_a"), TILE("_b")}, BOTH_INITS},
    {&rule_transposed_narrow, {"transpose", TILE("_b")}, ON_MATH(MATH_INIT)},
    {&rule_inner_of_16, {"transpose", GRID("_a"), TILE("_b")}, ON_MATH(MATH_INIT)},
    {&rule_throttle_level, {"throttle_level"}, ON_MATH(MATH_INIT)},
    USES_THROTTLE,
    {&rule_math_partial_face, {"partial_face", "face_r_dim_a"}, ON_MATH(MATH_INIT)},
    {&rule_block_sides, {"ct_dim", "rt_dim"}, BOTH_INITS},
    {&rule_kernel_broadcast, {"kernel_broadcast_a", "kernel_broadcast_b"}, ON_UNPACK(UNPACK_INIT)},
    {&rule_zero_flag, {"preserve_zero_flag"}, ON_MATH("_llk_math_matmul_")},
    USE_DEST_BLOCK("dst_index", "rt_dim", "ct_dim", BY_API),
    USES_INPUT_ADDRESSES("_llk_unpack_AB_matmul_"),
    {0},
};

const struct rule_set rules_matmul = {"matmul", ON_TT1XX, matmul_uses};

static const struct rule_use api_matmul_uses[] = {
    USES_TILE("_a", BY_LIB),
    USES_TILE("_b", BY_LIB),
    USES_SOURCES(ON_UNPACK(API_UNPACK_INIT)),
    {&rule_operand_types, {REGISTER_FORMATS}, RECEIVING_FUNCTIONS(API_UNPACK_INIT, "llk_math_matmul_init", NULL)},
    USES_PACK_FORMATS("_b", SWEPT),
    USES_CONFIGURED_FOR("_a", "num_faces_r_dim_a", "num_faces_c_dim_a", ON_UNPACK(API_UNPACK_INIT)),
    USES_CONFIGURED_FOR("_b", "num_faces_r_dim_b", "num_faces_c_dim_b", ON_UNPACK(API_UNPACK_INIT)),
    USE_TILE_SIZE("_a"),
    USE_TILE_SIZE("_b"),
    {&rule_inner_dimensions, {"transpose", "num_faces_c_dim_a", TILE("_b")}, BY_LIB},
    {&rule_single_faces, {TILE("_a"), TILE("_b")}, BY_LIB},
    {&rule_transposed_narrow, {"transpose", TILE("_b")}, ON_MATH(MATH_INIT)},
    {&rule_inner_of_16, {"transpose", GRID("_a"), TILE("_b")}, BY_LIB},
    {&rule_throttle_level, {"throttle_level"}, BY_LIB},
    USES_THROTTLE,
    {&rule_block_sides, {"ct_dim", "rt_dim"}, BY_LIB},
    USE_DEST_BLOCK("dst_index", "rt_dim", "ct_dim", ON_MATH("llk_math_matmul")),
    {&rule_cb_read, {"tile_index_a", "pages_a", "rt_dim", "kt_dim"}, ON_UNPACK("llk_unpack_AB_matmul")},
    {&rule_cb_read, {"tile_index_b", "pages_b", "kt_dim", "ct_dim"}, ON_UNPACK("llk_unpack_AB_matmul")},
    {0},
};

const struct rule_set rules_api_matmul = {"api.matmul", ON_TT1XX, api_matmul_uses};

#define SET_STRIDE ON_UNPACK("_llk_unpack_AB_matmul_set_in1_column_stride_")

static const struct rule_use api_matmul_column_stride_uses[] = {
    {&rule_column_step, {"page_size", "stride_tiles"}, SET_STRIDE},
    {&rule_column_stride_zero, {"stride_tiles"}, SET_STRIDE},
    {&rule_block_sides, {"ct_dim", "=1"}, BY_LIB},
    USE_DEST_BLOCK("=0", "=1", "ct_dim", BY_API),
    {0},
};

const struct rule_set rules_api_matmul_column_stride = {"api.matmul_column_stride", ON_TT1XX,
                                                        api_matmul_column_stride_uses};
