/* Configuring the three threads, and configuring them again. */
#include "oracles/rules/movement/movement.h"

enum { SHAPE_KEPT = 2, MASK_LEFT_ON = 2 };

static bool needs_integer_mode(uint32_t format)
{
    return is_same_code(format, FORMAT_Int8) || is_same_code(format, FORMAT_Int32);
}

static const char *check_one_mode(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool mixed = inputs[2] && needs_integer_mode(inputs[0]) != needs_integer_mode(inputs[1]);
    return mixed ? "one integer operand beside another kind" : NULL;
}

static const struct rule rule_one_mode = {
    .id = "V-CFG-8",
    .grade = GRADE_B,
    .unspecified = true,
    .statement = "Both operands are 8- or 32-bit integers, or neither is. The matrix unit has one integer mode for the "
                 "two, which matters only to ops that do arithmetic.",
    .source = "tt-llk/tests/python_tests/z_state/reconfig/test_math_reconfig.py; ISA ELWADD.md",
    .check = check_one_mode,
};

static const char *check_skip_int8(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool changes = needs_integer_mode(inputs[1]) != needs_integer_mode(inputs[2]) ||
                   (inputs[1] == FORMAT_UInt8) != (inputs[2] == FORMAT_UInt8);
    return inputs[0] && changes ? "skip_int8 with a change of integer mode" : NULL;
}

static const struct rule rule_skip_int8 = {
    .id = "V-CFG-9",
    .grade = GRADE_C,
    .statement = "A reconfiguration skips the integer flags only if they stay as they are.",
    .source = "llk_math_common.h: the description of skip_int8",
    .check = check_skip_int8,
};

static const char *check_kept_rows(const struct chip_facts *chip, const uint32_t *inputs)
{
    return inputs[0] == SHAPE_KEPT ? rule_same_face_rows.check(chip, inputs + 1) : NULL;
}

static const struct rule rule_kept_rows = {
    .id = "V-CFG-10",
    .grade = GRADE_A,
    .statement = "A reconfiguration that keeps the unpacker's shape is for an operand with the same height of face.",
    .source = "ISA UNPACR_Regular.md: XDim",
    .check = check_kept_rows,
};

static const char *check_kept_faces(const struct chip_facts *chip, const uint32_t *inputs)
{
    return inputs[0] == SHAPE_KEPT ? rule_same_exponents.check(chip, inputs + 1) : NULL;
}

static const struct rule rule_kept_faces = {
    .id = "V-CFG-11",
    .grade = GRADE_D,
    .statement = "A reconfiguration that keeps the unpacker's shape is for an operand whose exponents, if it has any, "
                 "take the same room. The count of faces matters to nothing else.",
    .source = "ISA UNPACR_Regular.md: ZDim; the tile on the model",
    .check = check_kept_faces,
};

static const char *check_mask_cleared(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] == MASK_LEFT_ON ? "a reduction's mask left on" : NULL;
}

static const struct rule rule_mask_cleared = {
    .id = "V-CFG-12",
    .grade = GRADE_C,
    .statement = "A reduction's packer mask is cleared before the packer is set up for another op, or it blanks most "
                 "of that op's output.",
    .source = "hw/inc/api/compute/reduce.h: reduce_uninit; ISA Packers/EdgeMasking.md",
    .check = check_mask_cleared,
};

/* clang-format off */
#define USE_ONE_MODE(...) {&rule_one_mode, {"unpack_dst_format_a", "unpack_dst_format_b", DEST_WIDTH}, __VA_ARGS__}
#define USES_EARLIER_CONFIGURE \
    {&rule_face_rows, {"configured_face_r_dim"}, SWEPT}, \
    {&rule_face_count, {"configured_num_faces", "=1"}, SWEPT}, \
    {&rule_unpack_pair, {CONFIGURED_FORMATS("")}, SWEPT}, \
    {&rule_unpack_alias, {CONFIGURED_FORMATS("")}, SWEPT}, \
    {&rule_unpack_tf32, {CONFIGURED_FORMATS(""), DEST_WIDTH}, SWEPT}, \
    USES_CONFIGURED_WIDTH
#define USES_RECONFIGURED(suffix, unpack, math, pack) \
    USE_FLAT_FACE_COUNT(suffix, RECEIVING_FUNCTIONS(unpack, NULL, pack)), \
    USE_FLAT_SHORT_FACES(suffix, .swept_by = "configure"), \
    USES_UNPACK_CONVERSION(suffix, UNPACKER(unpack)), \
    USES_DEST_WIDTH(suffix, RECEIVING_FUNCTIONS(unpack, math, NULL)), \
    {&rule_skip_int8, {"skip_int8", "configured_dst_format", "unpack_dst_format" suffix}, .unseen = true}, \
    {&rule_kept_rows, {"shape_update", "configured_face_r_dim", "face_r_dim" suffix}, .swept_by = "api.reconfigure"}, \
    {&rule_kept_faces, \
     {"shape_update", "configured_num_faces", "num_faces" suffix, "=1", "face_r_dim" suffix, "unpack_src_format" suffix}, \
     .swept_by = "api.reconfigure"}
/* clang-format on */

static const struct rule_use configure_uses[] = {
    USE_FLAT_FACE_COUNT("_a", UNPACKER("_llk_unpack_hw_configure_")),
    USE_FLAT_FACE_COUNT("_b", UNPACKER("_llk_unpack_hw_configure_")),
    USE_FACE_ROWS("_a", SWEPT),
    USE_FACE_ROWS("_b", SWEPT),
    USE_FLAT_SHORT_FACES("_a", UNPACKER("_llk_unpack_hw_configure_")),
    USE_FLAT_SHORT_FACES("_b", UNPACKER("_llk_unpack_hw_configure_")),
    USES_UNPACK_CONVERSION("_a", UNPACKER("_llk_unpack_hw_configure_")),
    USES_UNPACK_CONVERSION("_b", UNPACKER("_llk_unpack_hw_configure_")),
    USES_DEST_WIDTH("_a", SWEPT),
    USES_DEST_WIDTH("_b", SWEPT),
    USE_ONE_MODE(MATH("_llk_math_hw_configure_")),
    USE_UNPACK_TARGET("_a", "unpack_to_dest", SWEPT),
    USES_PACK_FORMATS("_a", SWEPT),
    USE_DEST_INDEX("=1", .swept_by = "api.datacopy"),
    USE_L1_ADDRESS("address_a", SWEPT),
    USE_L1_ADDRESS("output_address", SWEPT),
    {&rule_l1_extent,
     {"address_a", "unpack_src_format_a", "face_r_dim_a", "num_faces_a", "=1"},
     UNPACKER("_llk_unpack_A_")},
    {&rule_l1_extent, {"output_address", "pack_dst_format", "face_r_dim_a", "num_faces_a", "=1"}, PACKER("_llk_pack_")},
    {0},
};

const struct rule_set rules_configure = {"configure", ON_TT1XX, configure_uses};

static const struct rule_use reconfigure_uses[] = {
    USES_EARLIER_CONFIGURE,
    USES_RECONFIGURED("_a", "_llk_unpack_reconfig_data_format_srca_impl_", "_llk_math_reconfig_data_format_srca_",
                      "_llk_pack_reconfig_data_format_"),
    USES_RECONFIGURED("_b", "_llk_unpack_reconfig_data_format_srcb_impl_", "_llk_math_reconfig_data_format_srcb_",
                      NULL),
    USE_FACE_ROWS("_a", SWEPT),
    USE_FACE_ROWS("_b", SWEPT),
    USE_ONE_MODE(.swept_by = "configure"),
    USE_UNPACK_TARGET("_a", "unpack_to_dest", SWEPT),
    USES_PACK_FORMATS("_a", PACKER("_llk_pack_reconfig_data_format_")),
    {&rule_mask_cleared, {"reduce_mask"}, PACKER("_llk_pack_reconfig_data_format_")},
    USE_DEST_INDEX("=1", .swept_by = "api.datacopy"),
    USE_L1_ADDRESS("address_a", SWEPT),
    USE_L1_ADDRESS("output_address", SWEPT),
    {0},
};

const struct rule_set rules_reconfigure = {"reconfigure", ON_TT1XX, reconfigure_uses};

static const struct rule_use api_reconfigure_uses[] = {
    USES_TILE("", SWEPT),
    USES_EARLIER_CONFIGURE,
    USES_PLAIN_COPY,
    {&rule_kept_rows, {"shape_update", "configured_face_r_dim", "face_r_dim"}, UNPACKER("llk_unpack_A_init")},
    {&rule_kept_faces,
     {"shape_update", "configured_num_faces", GRID(""), "face_r_dim", "unpack_src_format"},
     UNPACKER("llk_unpack_A_init")},
    USE_DEST_INDEX("=1", .swept_by = "api.datacopy"),
    {0},
};

const struct rule_set rules_api_reconfigure = {"api.reconfigure", ON_TT1XX, api_reconfigure_uses};
