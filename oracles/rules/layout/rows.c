/* Packing rows of Dest as they lie. */
#include "oracles/rules/layout/layout.h"

enum { TILE_DEST_ROWS = 4 * FACE_SIDE };

static const char *check_row_count(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    if (inputs[0] == 0) {
        return "no rows";
    }
    return inputs[0] > TILE_DEST_ROWS ? "more rows than a tile has" : NULL;
}

static const struct rule rule_row_count = {
    .id = "V-ROWS-1",
    .grade = GRADE_A,
    .statement = "From 1 to 64 rows are packed, as a tile has 64 rows of Dest.",
    .source = "ISA Dst.md; tt-llk/tests/python_tests/test_pack_rows.py",
    .check = check_row_count,
};

static const struct rule_use pack_rows_uses[] = {
    USES_PLAIN_FORMATS("=1"),
    {&rule_row_count, {"num_rows"}, PACKER("_llk_pack_rows_init_")},
    USE_DEST_INDEX("=1", .swept_by = "api.pack_rows"),
    USE_L1_ADDRESS("address", SWEPT),
    USE_L1_ADDRESS("output_address", PACKER("_llk_pack_rows_")),
    {0},
};

const struct rule_set rules_pack_rows = {"pack_rows", ON_TT1XX, pack_rows_uses};

static const struct rule_use api_pack_rows_uses[] = {
    USES_PLAIN_FORMATS("=1"),
    USES_PACK_CONFIGURED_FOR(PACKER("llk_pack_rows")),
    {&rule_row_count, {"num_rows"}, PACKER("llk_pack_rows_init")},
    USE_DEST_INDEX("=1", PACKER("llk_pack_rows")),
    {0},
};

const struct rule_set rules_api_pack_rows = {"api.pack_rows", ON_TT1XX, api_pack_rows_uses};
