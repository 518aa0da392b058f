/* Wormhole's fast tilize. */
#include "oracles/rules/layout/layout.h"

static bool is_unit(uint32_t tiles)
{
    return tiles >= 1 && tiles <= 3;
}

static const char *check_fast_faces(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] == 1 ? "a tile of one face" : NULL;
}

static const struct rule rule_fast_faces = {
    .id = "V-FAST-1",
    .grade = GRADE_B,
    .statement =
        "Fast tilize takes tiles of 32x32 or 16x32. It reads rows 32 datums wide, and Tenstorrent runs no others.",
    .source = "tt-llk/tests/python_tests/test_fast_tilize.py, test_fast_tilize_tiny_tiles.py",
    .check = check_fast_faces,
};

static const char *check_fast_face_rows(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return is_face_rows(inputs[0]) && inputs[0] < FACE_SIDE ? "short faces" : NULL;
}

static const struct rule rule_fast_face_rows = {
    .id = "V-FAST-2",
    .grade = GRADE_C,
    .statement = "Fast tilize takes faces of 16 rows. Nothing passes it another height.",
    .source = "tt_llk_wormhole_b0/llk_lib/llk_unpack_tilize.h: the notes on fast tilize",
    .check = check_fast_face_rows,
};

static const char *check_fast_unit(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return is_unit(inputs[0]) ? NULL : "a unit that is not 1, 2 or 3 tiles";
}

static const struct rule rule_fast_unit = {
    .id = "V-FAST-3",
    .grade = GRADE_B,
    .statement = "A unit is 1, 2 or 3 tiles. Those are the sizes into which Tenstorrent splits a row of any width.",
    .source = "tt-llk/tests/sources/fast_tilize_test.cpp",
    .check = check_fast_unit,
};

static const char *check_fast_units_in_row(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    uint32_t unit = inputs[0];
    uint32_t width = inputs[2];
    if (unit == 1) {
        return width != 1 ? "units of one tile in a wider row" : NULL;
    }
    return is_unit(unit) && (uint64_t)unit * inputs[1] > width ? "units that end past the row" : NULL;
}

static const struct rule rule_fast_units_in_row = {
    .id = "V-FAST-4",
    .grade = GRADE_C,
    .statement = "Units of one tile are for input that is one tile wide, as they are read in one piece. Larger units "
                 "all lie in one row of tiles.",
    .source = "tt_llk_wormhole_b0/llk_lib/llk_unpack_tilize.h: the notes on fast tilize",
    .check = check_fast_units_in_row,
};

static const char *check_fast_small_unit(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] == 2 && is_unit(inputs[1]) && inputs[1] != 2 ? "an odd unit of 16x32 tiles" : NULL;
}

static const struct rule rule_fast_small_unit = {
    .id = "V-FAST-5",
    .grade = GRADE_B,
    .statement = "Tiles of 16x32 go in units of two, which the four packers write as one full tile.",
    .source = "tt-llk/tests/python_tests/test_fast_tilize_tiny_tiles.py; tt-llk/tests/sources/fast_tilize_test.cpp",
    .check = check_fast_small_unit,
};

static const char *check_fast_input(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] == FORMAT_Float32 || inputs[0] == FORMAT_Float16_b ? NULL : "an input format that is not listed";
}

static const struct rule rule_fast_input = {
    .id = "V-FAST-6",
    .grade = GRADE_C,
    .statement = "Fast tilize reads Float32 or Float16_b.",
    .source = "tt_llk_wormhole_b0/llk_lib/llk_unpack_tilize.h: the notes on fast tilize; "
              "tt-llk/tests/python_tests/test_fast_tilize.py",
    .check = check_fast_input,
};

static bool is_listed_output(uint32_t format)
{
    return format == FORMAT_Float32 || format == FORMAT_Float16_b || format == FORMAT_Bfp8_b || format == FORMAT_Bfp4_b;
}

static const char *check_fast_output(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return is_listed_output(inputs[0]) ? NULL : "an output format that is not listed";
}

static const struct rule rule_fast_output = {
    .id = "V-FAST-7",
    .grade = GRADE_C,
    .statement = "Fast tilize writes Float32, Float16_b, Bfp8_b or Bfp4_b.",
    .source = "tt_llk_wormhole_b0/llk_lib/llk_pack_fast_tilize.h: the notes on fast tilize",
    .check = check_fast_output,
};

static const char *check_fast_small_output(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool block = is_listed_output(inputs[1]) && is_format_of(inputs[1], FAMILY_BLOCK);
    return inputs[0] == 2 && block ? "16x32 tiles in a block format" : NULL;
}

static const struct rule rule_fast_small_output = {
    .id = "V-FAST-8",
    .grade = GRADE_A,
    .statement = "Tiles of 16x32 are not written in a block format. A pair is packed as one tile, which would put the "
                 "exponents of both before the first.",
    .source = "ISA Packers/OutputAddressGenerator.md; tt-llk/tests/python_tests/test_fast_tilize_tiny_tiles.py",
    .check = check_fast_small_output,
};

static const char *check_fast_sync(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] ? "SyncFull" : NULL;
}

static const struct rule rule_fast_sync = {
    .id = "V-FAST-9",
    .grade = GRADE_C,
    .statement = "Fast tilize runs under SyncHalf only.",
    .source = "tt_llk_wormhole_b0/llk_lib/llk_math_fast_tilize.h, llk_pack_fast_tilize.h: the notes on fast tilize",
    .check = check_fast_sync,
};

/* A block is its first tile, the unit, the count of units and the faces of a tile. Tiles of 16x32 take half the room.
 */
static const char *check_room(const uint32_t *block, bool wide)
{
    uint32_t room = dest_capacity_tiles(false, wide) * (block[3] == 2 ? 2 : 1);
    if (block[0] >= room) {
        return "a tile index past the Dest section";
    }
    bool past = is_unit(block[1]) && block[0] + (uint64_t)block[1] * block[2] > room;
    return past ? "units that end past the Dest section" : NULL;
}

static const char *check_fast_room(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return check_room(inputs, inputs[4] == FORMAT_Tf32);
}

static const struct rule rule_fast_room = {
    .id = "V-FAST-10",
    .grade = GRADE_A,
    .statement = "The units stay inside half of Dest: 8 full tiles, or 4 where Tf32 registers make the rows 32 bits "
                 "wide, and twice as many of 16x32.",
    .source = "ISA Dst.md, MOVA2D.md",
    .check = check_fast_room,
};

static const char *check_fast_usual_room(const struct chip_facts *chip, const uint32_t *inputs)
{
    bool unusual = check_room(inputs, inputs[5]) || inputs[0] >= dest_capacity_tiles(false, inputs[5]);
    return unusual && !check_fast_room(chip, inputs) ? "room that only fast tilize has" : NULL;
}

static const struct rule rule_fast_usual_room = {
    .id = "V-FAST-11",
    .grade = GRADE_B,
    .unspecified = true,
    .statement = "The units also fit as the mode of Dest counts room, and the first has the index of a full tile. Fast "
                 "tilize could use more, and Tenstorrent never does.",
    .source = "tt-llk/tests/sources/fast_tilize_test.cpp",
    .check = check_fast_usual_room,
};

#define UNPACK_BLOCK "_llk_unpack_fast_tilize_block_"
#define MATH_BLOCK "_llk_math_fast_tilize_block_"
#define UNPACK_INIT UNPACKER("_llk_unpack_fast_tilize_init_")
#define PACK_INIT "_llk_pack_fast_tilize_init_"
#define BLOCK_IN_DEST "dst_index", "unit_dim", "num_units", "num_faces", "unpack_dst_format"
#define BY_LIB .swept_by = "fast_tilize"
#define BY_API .swept_by = "api.fast_tilize"

static const struct rule_use fast_tilize_uses[] = {
    USE_FLAT_FACE_COUNT("", RECEIVING_FUNCTIONS(UNPACK_BLOCK, MATH_BLOCK, PACK_INIT)),
    USES_UNPACK_FORMATS("", SWEPT),
    USE_UNPACK_TARGET("", "=0", UNPACK_INIT),
    USES_PACK_FORMATS("", SWEPT),
    {&rule_fast_faces, {"num_faces"}, RECEIVING_FUNCTIONS(UNPACK_BLOCK, MATH_BLOCK, PACK_INIT)},
    {&rule_fast_unit, {"unit_dim"}, RECEIVING_FUNCTIONS(UNPACK_BLOCK, "_llk_math_fast_tilize_init_", PACK_INIT)},
    {&rule_fast_units_in_row, {"unit_dim", "num_units", "full_dim"}, UNPACKER(UNPACK_BLOCK)},
    {&rule_fast_small_unit, {"num_faces", "unit_dim"}, RECEIVING_FUNCTIONS(UNPACK_BLOCK, MATH_BLOCK, PACK_INIT)},
    {&rule_fast_input, {"unpack_src_format"}, UNPACKER(UNPACK_BLOCK)},
    {&rule_fast_output, {"pack_dst_format"}, PACKER(PACK_INIT)},
    {&rule_fast_small_output, {"num_faces", "pack_dst_format"}, PACKER(PACK_INIT)},
    {&rule_fast_sync, {"dst_sync"}, PACKER(PACK_INIT)},
    {&rule_fast_room, {BLOCK_IN_DEST}, BY_API},
    {&rule_fast_usual_room, {BLOCK_IN_DEST, DEST_WIDTH}, BY_API},
    USE_L1_ADDRESS("address", UNPACKER(UNPACK_BLOCK)),
    USE_L1_ADDRESS("output_address", PACKER("_llk_pack_fast_tilize_block_")),
    {0},
};

const struct rule_set rules_fast_tilize = {"fast_tilize", ON_WORMHOLE, fast_tilize_uses};

static const struct rule_use api_fast_tilize_uses[] = {
    USE_FLAT_FACE_COUNT("", SWEPT),
    USE_FACE_ROWS("", SWEPT),
    USES_PLAIN_FORMATS("=0"),
    USES_PACK_CONFIGURED_FOR(PACKER("llk_pack_fast_tilize_init")),
    {&rule_fast_faces, {"num_faces"}, BY_LIB},
    {&rule_fast_face_rows,
     {"face_r_dim"},
     RECEIVING_FUNCTIONS("llk_unpack_fast_tilize_init", NULL, "llk_pack_fast_tilize_init")},
    {&rule_fast_unit, {"unit_dim"}, BY_LIB},
    {&rule_fast_units_in_row, {"unit_dim", "num_units", "full_dim"}, BY_LIB},
    {&rule_fast_small_unit, {"num_faces", "unit_dim"}, BY_LIB},
    {&rule_fast_input, {"unpack_src_format"}, BY_LIB},
    {&rule_fast_output, {"pack_dst_format"}, BY_LIB},
    {&rule_fast_small_output, {"num_faces", "pack_dst_format"}, BY_LIB},
    {&rule_fast_sync, {"dst_sync"}, BY_LIB},
    {&rule_fast_room,
     {BLOCK_IN_DEST},
     RECEIVING_FUNCTIONS(NULL, "llk_math_fast_tilize_block_", "llk_pack_fast_tilize_block")},
    {&rule_fast_usual_room,
     {BLOCK_IN_DEST, DEST_WIDTH},
     RECEIVING_FUNCTIONS(NULL, "llk_math_fast_tilize_block_", "llk_pack_fast_tilize_block")},
    {0},
};

const struct rule_set rules_api_fast_tilize = {"api.fast_tilize", ON_WORMHOLE, api_fast_tilize_uses};
