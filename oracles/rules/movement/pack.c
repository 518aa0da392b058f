/* The ordinary pack: its modes, its runs of tiles, its options, and what it was configured for. */
#include "oracles/rules/movement/movement.h"

enum { MODE_DEFAULT, MODE_UNTILIZE, MODE_TILIZE };
enum { RELU_MIN_THRESHOLD = 2, THRESHOLD_SIGN = 0x8000 };

static const char *check_tilize_chip(const struct chip_facts *chip, const uint32_t *inputs)
{
    return chip->chip == CHIP_WORMHOLE && inputs[0] == MODE_TILIZE ? "the tilize mode on Wormhole" : NULL;
}

static const struct rule rule_tilize_chip = {
    .id = "V-PACK-1",
    .grade = GRADE_B,
    .statement = "Only Blackhole's packer has a tilize mode, which makes up for its unpacker's.",
    .source = "tt-llk/tests/python_tests/test_eltwise_unary_datacopy.py",
    .check = check_tilize_chip,
};

static const char *check_mode_tile(const struct chip_facts *chip, const uint32_t *inputs)
{
    if (!is_face_rows(inputs[1]) || !is_face_grid(inputs[2], inputs[3]) || check_tilize_chip(chip, inputs)) {
        return NULL;
    }
    if (inputs[0] == MODE_UNTILIZE && (inputs[2] * inputs[3] != 4 || is_format_of(inputs[4], FAMILY_BLOCK))) {
        return "the untilize mode on a small tile or a block format";
    }
    return inputs[0] == MODE_TILIZE && inputs[3] == 1 ? "the tilize mode on 16 columns" : NULL;
}

static const struct rule rule_mode_tile = {
    .id = "V-PACK-2",
    .grade = GRADE_B,
    .unspecified = true,
    .statement = "The untilize mode packs a 32x32 tile to a format without shared exponents, and the tilize mode a "
                 "tile that is two faces wide. Tenstorrent's sweeps of these modes keep to that.",
    .source = "tt-llk/tests/python_tests/test_matmul_pack_untilize.py, test_unpack_tilize.py",
    .check = check_mode_tile,
};

static const char *check_run_length(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    if (inputs[0] == 0) {
        return "a pack of no tiles";
    }
    return inputs[0] > dest_capacity_tiles(inputs[1], inputs[2]) ? "more tiles than a Dest section holds" : NULL;
}

static const struct rule rule_run_length = {
    .id = "V-PACK-3",
    .grade = GRADE_A,
    .statement = "One call packs at least one tile, and no more than a Dest section holds.",
    .source = "ISA Dst.md, MOPExpander.md",
    .check = check_run_length,
};

static const char *check_long_run(const struct chip_facts *chip, const uint32_t *inputs)
{
    bool is_long = !check_run_length(chip, inputs) && inputs[0] > dest_capacity_tiles(false, inputs[2]);
    return is_long ? "more than half of Dest in one call" : NULL;
}

static const struct rule rule_long_run = {
    .id = "V-PACK-4",
    .grade = GRADE_D,
    .unspecified = true,
    .statement =
        "On Blackhole, one call packs at most half of Dest. SyncFull holds more, and Tenstorrent never packs it "
        "at once. Wormhole packs it tile by tile, and rightly.",
    .source = "tt-llk/tests/python_tests/test_pack_dest_bank.py; for Wormhole, the tile on the model",
    .check = check_long_run,
};

static const char *check_run_place(const struct chip_facts *chip, const uint32_t *inputs)
{
    uint32_t block[] = {inputs[3], inputs[1], inputs[2], check_run_length(chip, inputs) ? 1 : inputs[0], 1};
    return rule_dest_index.check(chip, block);
}

static const struct rule rule_run_place = {
    .id = "V-PACK-5",
    .grade = GRADE_A,
    .statement = "The tiles that one call packs lie inside the Dest section.",
    .source = "ISA Dst.md",
    .check = check_run_place,
};

static const char *check_run_tiles(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    if (inputs[0] <= 1) {
        return NULL;
    }
    if (inputs[1] != MODE_DEFAULT) {
        return "several tiles in a mode that packs one";
    }
    return is_face_grid(inputs[2], inputs[3]) && inputs[2] * inputs[3] != 4 ? "several tiles of fewer than four faces"
                                                                            : NULL;
}

static const struct rule rule_run_tiles = {
    .id = "V-PACK-6",
    .grade = GRADE_B,
    .statement = "Several tiles are packed at once only in the default mode, and only if they have four faces. "
                 "Tenstorrent runs no others, and has a separate op for blocks of small tiles.",
    .source = "tt-llk/tests/python_tests/test_pack_dest_bank.py, test_pack_tiny_tile_block.py",
    .check = check_run_tiles,
};

static const char *check_run_exponents(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] > 1 && is_format_of(inputs[1], FAMILY_BLOCK) ? "several tiles of a block format" : NULL;
}

static const struct rule rule_run_exponents = {
    .id = "V-PACK-7",
    .grade = GRADE_A,
    .statement = "Blackhole packs several tiles as one stream, which has room for one tile's exponents. So it packs a "
                 "block format one tile at a time.",
    .source = "ISA Packers/OutputAddressGenerator.md; tt-llk/tests/python_tests/test_pack_dest_bank.py",
    .check = check_run_exponents,
};

static const char *check_relu_threshold(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] >= RELU_MIN_THRESHOLD && (inputs[1] & THRESHOLD_SIGN) ? "a negative ReLU threshold" : NULL;
}

static const struct rule rule_relu_threshold = {
    .id = "V-PACK-8",
    .grade = GRADE_A,
    .statement = "A ReLU threshold is not negative, nor minus zero. That is undefined behaviour.",
    .source = "ISA Packers/ReLU.md",
    .check = check_relu_threshold,
};

static const char *check_l1_acc_flag(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] > 1 ? "a flag that is neither 0 nor 1" : NULL;
}

static const struct rule rule_l1_acc_flag = {
    .id = "V-PACK-9",
    .grade = GRADE_A,
    .statement = "Accumulation in L1 is turned off by 0 and on by 1. Its field has one bit.",
    .source = "hw/inc cfg_defines.h: Pack_L1_Acc; hw/inc/api/compute/pack.h: pack_reconfig_l1_acc",
    .check = check_l1_acc_flag,
};

static const char *check_l1_acc_format(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    uint32_t format = inputs[1];
    bool adds =
        format == FORMAT_Float32 || format == FORMAT_Float16 || format == FORMAT_Float16_b || format == FORMAT_Int32;
    return inputs[0] == 1 && !adds ? "accumulation of a format that L1 cannot add" : NULL;
}

static const struct rule rule_l1_acc_format = {
    .id = "V-PACK-10",
    .grade = GRADE_A,
    .unspecified = true,
    .statement = "Accumulation in L1 is of Float32, Float16, Float16_b or Int32, which L1 can add. Nothing says what "
                 "becomes of other formats.",
    .source = "ISA TensixTile/L1.md",
    .check = check_l1_acc_format,
};

static const char *check_same_pack_shape(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] != inputs[2] || inputs[1] != inputs[3] * inputs[4] ? "set up for another shape of tile" : NULL;
}

static const struct rule rule_same_pack_shape = {
    .id = "V-CFG-7",
    .grade = GRADE_A,
    .statement = "The packer was last set up for the shape of the buffer that it packs to. That shape decides how many "
                 "datums it writes to a page.",
    .source = "ISA PACR.md, Packers/InputAddressGenerator.md",
    .check = check_same_pack_shape,
};

/* clang-format off */
#define RUN "num_tiles", "dst_sync", DEST_WIDTH
#define USE_RUN_PLACE(...) {&rule_run_place, {RUN, "dst_index"}, __VA_ARGS__}
#define USES_RUN(mode, ...) \
    {&rule_run_length, {RUN}, __VA_ARGS__}, \
    {&rule_long_run, {RUN}, .chips = ON_BLACKHOLE, __VA_ARGS__}, \
    {&rule_run_tiles, {"num_tiles", mode, GRID("")}, __VA_ARGS__}, \
    {&rule_run_exponents, {"num_tiles", "pack_dst_format"}, .chips = ON_BLACKHOLE, __VA_ARGS__}
#define USE_RELU(...) {&rule_relu_threshold, {"relu_type", "relu_threshold"}, __VA_ARGS__}
#define USES_L1_ACC(...) \
    {&rule_l1_acc_flag, {"l1_acc"}, __VA_ARGS__}, {&rule_l1_acc_format, {"l1_acc", "pack_dst_format"}, __VA_ARGS__}
/* clang-format on */

static const struct rule_use pack_uses[] = {
    USE_FACE_COUNT("", PACKER("_llk_pack_hw_configure_")),
    USE_FACE_GRID("", SWEPT),
    USE_FACE_ROWS("", PACKER("_llk_pack_init_")),
    USE_SHORT_FACES("", PACKER("_llk_pack_init_")),
    USES_PLAIN_COPY,
    {&rule_tilize_chip, {"pack_mode"}, PACKER("_llk_pack_init_"), .chips = ON_WORMHOLE},
    {&rule_mode_tile, {"pack_mode", "face_r_dim", GRID(""), "pack_dst_format"}, PACKER("_llk_pack_init_")},
    USES_RUN("pack_mode", PACKER("_llk_pack_init_")),
    USE_RUN_PLACE(.swept_by = "api.pack"),
    USE_RELU(PACKER("_llk_pack_relu_config_")),
    USES_L1_ACC(PACKER("_llk_pack_reconfig_l1_acc_")),
    USE_L1_ADDRESS("output_address", PACKER("_llk_pack_")),
    {0},
};

const struct rule_set rules_pack = {"pack", ON_TT1XX, pack_uses};

static const struct rule_use api_pack_uses[] = {
    USES_TILE("", SWEPT),
    USES_PLAIN_COPY,
    USES_PACK_CONFIGURED_FOR(PACKER("llk_pack")),
    {&rule_same_pack_shape,
     {"configured_face_r_dim", "configured_num_faces", "face_r_dim", GRID("")},
     PACKER("llk_pack")},
    USES_RUN("=0", .swept_by = "pack"),
    USE_RUN_PLACE(PACKER("llk_pack")),
    USE_RELU(.swept_by = "pack"),
    USES_L1_ACC(.swept_by = "pack"),
    {0},
};

const struct rule_set rules_api_pack = {"api.pack", ON_TT1XX, api_pack_uses};
