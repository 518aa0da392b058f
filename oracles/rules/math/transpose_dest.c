/* Transposes of a tile in Dest. */
#include "oracles/rules/math/math.h"

static const char *check_within_faces_only(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return !inputs[0] && !inputs[1] ? "16-bit datums transposed within faces only" : NULL;
}

static const struct rule rule_within_faces_only = {
    .id = "V-TRANS-1",
    .grade = GRADE_B,
    .statement = "Only 32-bit datums are transposed within faces that stay in place. Tenstorrent names the 16-bit form "
                 "as unsupported.",
    .source = "tt-llk/tests/python_tests/test_transpose_dest.py",
    .check = check_within_faces_only,
};

static const char *check_halves_of_datums(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] && !inputs[1] ? "a 32-bit transpose of a 16-bit Dest" : NULL;
}

static const struct rule rule_halves_of_datums = {
    .id = "V-TRANS-2",
    .grade = GRADE_A,
    .statement = "The 32-bit transpose needs a 32-bit Dest. It moves the low halves of datums, which is undefined "
                 "behaviour in a 16-bit one.",
    .source = "ISA MOVD2B.md: UseDst32bLo",
    .check = check_halves_of_datums,
};

static const char *check_whole_datums(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return !inputs[0] && inputs[1] ? "a 16-bit transpose of a 32-bit Dest" : NULL;
}

static const struct rule rule_whole_datums = {
    .id = "V-TRANS-3",
    .grade = GRADE_B,
    .unspecified = true,
    .statement = "A 32-bit Dest takes the 32-bit transpose. The other narrows each datum, which may lose nothing, and "
                 "Tenstorrent never runs it there.",
    .source = "tt-llk/tests/sources/transpose_dest_test.cpp; ISA MOVD2B.md",
    .check = check_whole_datums,
};

/* clang-format off */
#define USES_TRANSPOSE(...) \
    USES_UNPACK_FORMATS("", SWEPT), \
    USE_UNPACK_TARGET("", "unpack_to_dest", SWEPT), \
    {&rule_within_faces_only, {"transpose_of_faces", "is_32bit"}, __VA_ARGS__}, \
    {&rule_halves_of_datums, {"is_32bit", DEST_WIDTH}, __VA_ARGS__}, \
    {&rule_whole_datums, {"is_32bit", DEST_WIDTH}, __VA_ARGS__}
/* clang-format on */

static const struct rule_use transpose_dest_uses[] = {
    USES_TRANSPOSE(ON_MATH("_llk_math_transpose_dest_init_")),
    USES_RESULT(""),
    USE_L1_ADDRESS("address", SWEPT),
    USE_DEST_INDEX("=1", BY("api.transpose_dest")),
    {0},
};

const struct rule_set rules_transpose_dest = {"transpose_dest", ON_TT1XX, transpose_dest_uses};

static const struct rule_use api_transpose_dest_uses[] = {
    USES_TRANSPOSE(BY("transpose_dest")),
    USES_PACK_FORMATS("", SWEPT),
    USE_DEST_INDEX("=1", ON_MATH("llk_math_transpose_dest")),
    {0},
};

const struct rule_set rules_api_transpose_dest = {"api.transpose_dest", ON_TT1XX, api_transpose_dest_uses};
