/* The dispatch of SFPU functions over tiles in Dest. What the functions compute is not judged. */
#include "oracles/rules/math/math.h"

static const char *check_sfpu_tile(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool past = inputs[0] == inputs[1] && inputs[2] >= dest_capacity_tiles(inputs[3], inputs[4]);
    return past ? "an SFPU operand past the Dest section" : NULL;
}

static const struct rule rule_sfpu_tile = {
    .id = "V-SFPU-1",
    .grade = GRADE_A,
    .statement = "Every tile that an SFPU function reads or writes lies in the Dest section, as for V-DEST-1.",
    .source = "ISA Dst.md, SFPLOAD.md, SFPSTORE.md",
    .check = check_sfpu_tile,
};

static const char *check_vector_mode(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] == VECTOR_MODE_INVALID ? "the vector mode Invalid" : NULL;
}

static const struct rule rule_vector_mode = {
    .id = "V-SFPU-2",
    .grade = GRADE_C,
    .statement = "The vector mode names the faces to visit. The library's value Invalid names none.",
    .source = "llk_lib/llk_defs.h: VectorMode",
    .check = check_vector_mode,
};

/* clang-format off */
/* `call` is the index of the sfpu_call that has this operand. */
#define USE_OPERAND(call, index, receiving_function) \
    {&rule_sfpu_tile, {"sfpu_call", call, index, "dst_sync", DEST_WIDTH}, ON_MATH(receiving_function)}
#define USES_OPERANDS(unary, binary, ternary) \
    USE_OPERAND("=0", "dst_index", unary), \
    USE_OPERAND("=1", "dst_index", binary), \
    USE_OPERAND("=1", "dst_index_in0", binary), \
    USE_OPERAND("=1", "dst_index_in1", binary), \
    USE_OPERAND("=2", "dst_index", ternary), \
    USE_OPERAND("=2", "dst_index_in0", ternary), \
    USE_OPERAND("=2", "dst_index_in1", ternary), \
    USE_OPERAND("=2", "dst_index_in2", ternary)
/* clang-format on */

#define CHECK_INDEX "_llk_math_eltwise_sfpu_assert_dst_index_"

static const struct rule_use sfpu_uses[] = {
    USES_SOURCE("", SWEPT),
    USES_RESULT(""),
    USE_L1_ADDRESS("address", SWEPT),
    USES_OPERANDS(CHECK_INDEX, CHECK_INDEX, CHECK_INDEX),
    {&rule_vector_mode, {"vector_mode"}, BY("api.sfpu")},
    {0},
};

const struct rule_set rules_sfpu = {"sfpu", ON_TT1XX, sfpu_uses};

static const struct rule_use api_sfpu_uses[] = {
    USES_SOURCE("", SWEPT),
    USES_PACK_FORMATS("", SWEPT),
    USES_OPERANDS("_sfpu_check_", "_sfpu_binary_check_", "_sfpu_ternary_check_"),
    {&rule_vector_mode, {"vector_mode"}, ON_MATH("_llk_math_eltwise_sfpu_apply_vector_mode_")},
    {0},
};

const struct rule_set rules_api_sfpu = {"api.sfpu", ON_TT1XX, api_sfpu_uses};

static const struct rule_use sfpu_welfords_uses[] = {
    USES_SOURCE("", SWEPT),
    USES_RESULT(""),
    USE_L1_ADDRESS("address", SWEPT),
    USE_FLAT_FACE_COUNT("", ON_MATH("_llk_math_welfords_sfpu_reinit_")),
    /* llk_api's updates hand this index on unchecked, so there is no other layer to leave it to. */
    USE_DEST_INDEX("=1", ON_MATH("_llk_math_welfords_sfpu_params_")),
    {0},
};

const struct rule_set rules_sfpu_welfords = {"sfpu_welfords", ON_TT1XX, sfpu_welfords_uses};

/* Its domain holds no illegal value. */
const struct rule_set rules_sfpu_stepping = {"sfpu_stepping", ON_TT1XX, (const struct rule_use[]){{0}}};
