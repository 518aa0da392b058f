/* Reductions on the matrix unit. */
#include "oracles/rules/math/math.h"

static const char *check_pool_type(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] >= POOL_MIN ? "a minimum" : NULL;
}

static const struct rule rule_pool_type = {
    .id = "V-RED-1",
    .grade = GRADE_A,
    .statement = "A reduction is a sum, an average or a maximum. The matrix unit has no minimum.",
    .source = "ISA GAPOOL.md, GMPOOL.md",
    .check = check_pool_type,
};

static const char *check_scaler_type(const struct chip_facts *chip, const uint32_t *inputs)
{
    bool any_scaler = inputs[2] == POOL_MAX && is_same_code(inputs[0], FORMAT_Int8);
    return any_scaler ? NULL : rule_operand_types.check(chip, inputs);
}

static const struct rule rule_scaler_type = {
    .id = "V-RED-2",
    .grade = GRADE_A,
    .statement = "The data and the scaler are of one of the types of V-FPU-1, except that a maximum of 8-bit integers "
                 "takes any scaler.",
    .source = "ISA GAPOOL.md, GMPOOL.md: supported data type combinations",
    .check = check_scaler_type,
};

static const char *check_integer_path(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool differs = (inputs[0] != 0) != is_same_code(inputs[1], FORMAT_Int8);
    return differs ? "an integer flag that differs from the data" : NULL;
}

static const struct rule rule_integer_path = {
    .id = "V-RED-3",
    .grade = GRADE_C,
    .unspecified = true,
    .statement = "is_int_fpu_en is set exactly for 8-bit integers. Only some reductions read it, and Tenstorrent's "
                 "sweeps never set it.",
    .source = "llk_lib/llk_math_reduce.h, the notes on is_int_fpu_en; tt-llk/tests/sources/reduce_test.cpp",
    .check = check_integer_path,
};

static const char *check_mask_mode(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] ? "a mask for another pack mode" : NULL;
}

static const struct rule rule_mask_mode = {
    .id = "V-RED-4",
    .grade = GRADE_C,
    .unspecified = true,
    .statement = "The edge mask is set for the mode in which the tile is packed, which here is the default. Some "
                 "masks are alike in every mode.",
    .source = "llk_lib/llk_pack_common.h; hw/inc/api/compute/reduce.h",
    .check = check_mask_mode,
};

static const char *check_transposed_faces(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    enum { L1_WORD_BITS = 128 };
    uint32_t format = inputs[3];
    bool in_src_a = inputs[1] < POOL_MIN && (inputs[1] == POOL_MAX) == (inputs[2] == 0);
    if (inputs[0] != REDUCES_ROWS || !in_src_a || format >= FORMAT_COUNT || !is_face_rows(inputs[4])) {
        return NULL;
    }
    bool off_a_word = inputs[5] == 2 && inputs[4] * FACE_SIDE * formats[format].bits < L1_WORD_BITS;
    return off_a_word ? "faces of under 16 bytes transposed" : NULL;
}

static const struct rule rule_transposed_faces = {
    .id = "V-RED-5",
    .grade = GRADE_A,
    .statement = "A reduction of rows transposes each face of the data for a maximum, and otherwise of the scaler. The "
                 "unpacker transposes only from a multiple of 16 bytes, so that operand's faces are no smaller.",
    .source = "ISA UNPACR_Regular.md, functional model",
    .check = check_transposed_faces,
};

/* clang-format off */
#define USE_TRANSPOSED(is_scaler, format, suffix, ...) \
    {&rule_transposed_faces, \
     {"reduce_dim", "pool_type", is_scaler, format, "face_r_dim" suffix, "num_faces_c_dim" suffix}, __VA_ARGS__}
#define USES_TRANSPOSED(suffix, ...) \
    USE_TRANSPOSED("=0", "unpack_src_format_a", suffix, __VA_ARGS__), \
    USE_TRANSPOSED("=1", "unpack_src_format_b", suffix, __VA_ARGS__)
/* clang-format on */

#define UNPACK_INIT "_llk_unpack_AB_reduce_init_"
#define MATH_INIT "_llk_math_reduce_init_"
#define API_UNPACK_INIT "llk_unpack_AB_reduce_init"
#define BY_API BY("api.reduce")
#define BY_LIB BY("reduce")

static const struct rule_use reduce_uses[] = {
    USES_TILE("", RECEIVING_FUNCTIONS(UNPACK_INIT, MATH_INIT, NULL)),
    USES_SOURCES(BY_API),
    {&rule_scaler_type, {REGISTER_FORMATS, "pool_type"}, BY_API},
    USES_RESULT("_a"),
    {&rule_pool_type, {"pool_type"}, RECEIVING_FUNCTIONS(UNPACK_INIT, MATH_INIT, NULL)},
    {&rule_integer_path, {"is_int_fpu_en", "unpack_dst_format_a"}, ON_MATH("_llk_math_reduce_")},
    USES_TRANSPOSED("", BY_API),
    {&rule_mask_mode, {"mask_pack_mode"}, RECEIVING_FUNCTIONS(NULL, NULL, "_llk_pack_reduce_mask_config_")},
    {&rule_zero_flag, {"preserve_zero_flag"}, ON_MATH("_llk_math_reduce_")},
    USE_DEST_INDEX("=1", BY_API),
    USES_INPUT_ADDRESSES("_llk_unpack_AB_reduce_"),
    {0},
};

const struct rule_set rules_reduce = {"reduce", ON_TT1XX, reduce_uses};

static const struct rule_use api_reduce_uses[] = {
    USES_TILE("_a", BY_LIB),
    USES_SOURCES(ON_UNPACK(API_UNPACK_INIT)),
    {&rule_scaler_type,
     {REGISTER_FORMATS, "pool_type"},
     RECEIVING_FUNCTIONS(API_UNPACK_INIT, "llk_math_reduce_init", NULL)},
    USES_PACK_FORMATS("_a", SWEPT),
    USES_CONFIGURED_FOR("_a", "num_faces_r_dim_a", "num_faces_c_dim_a", ON_UNPACK(API_UNPACK_INIT)),
    {&rule_pool_type, {"pool_type"}, BY_LIB},
    {&rule_integer_path, {"=0", "unpack_dst_format_a"}, BY_LIB},
    USES_TRANSPOSED("_a", ON_UNPACK(API_UNPACK_INIT)),
    USE_DEST_INDEX("=1", ON_MATH("llk_math_reduce")),
    USE_BUFFER_READ("_a", "=1", ON_UNPACK("llk_unpack_AB_reduce")),
    USE_BUFFER_READ("_b", "=1", ON_UNPACK("llk_unpack_AB_reduce")),
    {0},
};

const struct rule_set rules_api_reduce = {"api.reduce", ON_TT1XX, api_reduce_uses};

static const struct rule_use unpack_reduce_uses[] = {
    USE_FLAT_FACE_COUNT("", ON_UNPACK("_llk_unpack_reduce_init_"), .chips = ON_WORMHOLE),
    USES_SOURCES(BY_API),
    {&rule_scaler_type, {REGISTER_FORMATS, "pool_type"}, BY_API},
    USES_RESULT("_a"),
    {&rule_pool_type, {"pool_type"}, ON_UNPACK("_llk_unpack_reduce_init_")},
    {&rule_integer_path, {"=0", "unpack_dst_format_a"}, BY_LIB},
    USE_L1_ADDRESS("address_a", ON_UNPACK("_llk_unpack_reduce_")),
    USE_L1_ADDRESS("address_b", .unseen = true),
    {0},
};

const struct rule_set rules_unpack_reduce = {"unpack_reduce", ON_TT1XX, unpack_reduce_uses};

static const struct rule_use api_unpack_reduce_uses[] = {
    USES_SOURCE("", BY_API),
    {&rule_scaler_type, {"unpack_dst_format", "unpack_dst_format", "pool_type"}, BY_API},
    USES_PACK_FORMATS("", SWEPT),
    {&rule_pool_type, {"pool_type"}, BY("unpack_reduce")},
    {&rule_integer_path, {"=0", "unpack_dst_format"}, BY_LIB},
    USE_BUFFER_READ("", "=1", ON_UNPACK("llk_unpack_reduce")),
    {0},
};

const struct rule_set rules_api_unpack_reduce = {"api.unpack_reduce", ON_TT1XX, api_unpack_reduce_uses};
