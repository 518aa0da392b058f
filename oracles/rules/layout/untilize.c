/* Untilize in the unpacker and in the packer. */
#include "oracles/rules/layout/layout.h"

enum { TILE_SIDE = 2 * FACE_SIDE, WORMHOLE_ROWS_A_PACKER = 8 };

static const char *check_row_major_output(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return is_format_of(inputs[0], FAMILY_BLOCK) ? "row-major output in a block format" : NULL;
}

static const struct rule rule_row_major_output = {
    .id = "V-UNTILIZE-1",
    .grade = GRADE_B,
    .statement = "The packer does not untilize into a block format, whose shared exponents precede a whole tile and "
                 "have no place in a row.",
    .source = "tt-llk/tests/python_tests/test_pack_untilize.py",
    .check = check_row_major_output,
};

static const char *check_one_row_a_read(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return is_face_rows(inputs[0]) && inputs[0] != 1 ? "more than one row in each read" : NULL;
}

static const struct rule rule_one_row_a_read = {
    .id = "V-UNTILIZE-2",
    .grade = GRADE_C,
    .unspecified = true,
    .statement = "The unpacker is told to untilize faces of one row, as llk_api does whatever the tile. With more, "
                 "each read runs on into rows that later reads overwrite.",
    .source = "llk_api/llk_unpack_untilize_api.h; ISA UNPACR_Regular.md",
    .check = check_one_row_a_read,
};

static const char *check_whole_blocks(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] == 0 || inputs[1] % inputs[0] != 0 ? "a row that is no whole number of blocks" : NULL;
}

static const struct rule rule_whole_blocks = {
    .id = "V-UNTILIZE-3",
    .grade = GRADE_C,
    .statement = "A row is a whole number of blocks, since a block's place in it is a multiple of the block's width.",
    .source = "hw/inc/api/compute/pack_untilize.h",
    .check = check_whole_blocks,
};

static const char *check_block_in_dest(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    uint32_t width = inputs[2];
    uint32_t rows = inputs[3];
    uint64_t last_row = inputs[4] ? ((uint64_t)width + 1) / 2 : width;
    uint64_t end = (uint64_t)inputs[0] + inputs[1] + (rows ? (uint64_t)(rows - 1) * width + last_row : 0);
    return end > dest_capacity_tiles(inputs[5], inputs[6]) ? "a block that ends past the Dest section" : NULL;
}

static const struct rule rule_block_in_dest = {
    .id = "V-UNTILIZE-4",
    .grade = GRADE_A,
    .statement = "The rows of a block, from the sum of its two offsets on, stay inside the Dest section. A dense row "
                 "takes half the room.",
    .source = "ISA Dst.md; hw/inc/api/compute/pack_untilize.h",
    .check = check_block_in_dest,
};

static const char *check_dense_faces(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] && is_face_count(inputs[1]) && inputs[1] != 2 ? "dense tiles that do not have two faces" : NULL;
}

static const struct rule rule_dense_faces = {
    .id = "V-UNTILIZE-5",
    .grade = GRADE_B,
    .statement = "Dense packing takes tiles of two faces. It reads a row from each of the four faces of a full tile's "
                 "place, and calls that two tiles.",
    .source = "tt-llk/tests/python_tests/test_dense_pack_untilize.py; hw/inc/api/compute/pack_untilize.h; ISA "
              "BlackholeA0 PACR.md",
    .check = check_dense_faces,
};

static const char *check_dense_pairs(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    if (inputs[0] && inputs[1] % 2 != 0) {
        return "a dense block of odd width";
    }
    if (inputs[0] && inputs[1] > dest_capacity_tiles(true, false)) {
        return "a dense block of more than 16 tiles";
    }
    return inputs[0] && inputs[2] ? "a dense block of narrow rows" : NULL;
}

static const struct rule rule_dense_pairs = {
    .id = "V-UNTILIZE-6",
    .grade = GRADE_A,
    .statement = "A dense block is whole pairs of tiles with whole rows, since each read takes two tiles' rows "
                 "together. Tenstorrent allows no block more than 16 tiles.",
    .source = "ISA BlackholeA0 PACR.md: strided reads; hw/inc/api/compute/pack_untilize.h",
    .check = check_dense_pairs,
};

static const char *check_mode_of_chip(const struct chip_facts *chip, const uint32_t *inputs)
{
    return inputs[chip->chip == CHIP_WORMHOLE ? 1 : 0] ? "a mode of the other chip" : NULL;
}

static const struct rule rule_mode_of_chip = {
    .id = "V-UNTILIZE-7",
    .grade = GRADE_B,
    .statement = "Only Wormhole packs a diagonal, which takes two packers, and only Blackhole packs densely, which "
                 "takes strided reads.",
    .source = "tt-llk/tests/python_tests/test_dense_pack_untilize.py; ISA WormholeB0 PACR.md, BlackholeA0 PACR.md",
    .check = check_mode_of_chip,
};

static bool is_narrow_length(uint32_t datums)
{
    return datums >= 1 && datums < TILE_SIDE;
}

static const char *check_narrow_length(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    if (!inputs[0] || is_narrow_length(inputs[1])) {
        return NULL;
    }
    return inputs[1] == 0 ? "a narrow row of no datums" : "a narrow row as wide as a tile";
}

static const struct rule rule_narrow_length = {
    .id = "V-UNTILIZE-8",
    .grade = GRADE_C,
    .statement = "A narrow row has at least one datum, and fewer than a tile is wide.",
    .source = "hw/inc/api/compute/pack_untilize.h; llk_lib/llk_pack_untilize.h: the description of narrow_row",
    .check = check_narrow_length,
};

static const char *check_narrow_words(const struct chip_facts *chip, const uint32_t *inputs)
{
    uint64_t bits =
        (uint64_t)inputs[1] * datum_bits(inputs[2]) * (chip->chip == CHIP_WORMHOLE ? WORMHOLE_ROWS_A_PACKER : 1);
    bool applies = inputs[0] && inputs[1] <= FACE_SIDE && !is_format_of(inputs[2], FAMILY_BLOCK);
    return applies && bits % L1_WORD_BITS != 0 ? "narrow rows that end inside a word" : NULL;
}

static const struct rule rule_narrow_words = {
    .id = "V-UNTILIZE-9",
    .grade = GRADE_A,
    .statement = "Narrow rows fill whole 16-byte words wherever the packer is given a new address: after each row on "
                 "Blackhole, and after each packer's eight on Wormhole.",
    .source = "ISA Packers/OutputAddressGenerator.md",
    .check = check_narrow_words,
};

static const char *check_usual_length(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    if (!inputs[0]) {
        return inputs[1] != TILE_SIDE ? "a row length without narrow_row" : NULL;
    }
    return is_narrow_length(inputs[1]) && inputs[1] > FACE_SIDE ? "a narrow row wider than a face" : NULL;
}

static const struct rule rule_usual_length = {
    .id = "V-UNTILIZE-10",
    .grade = GRADE_A,
    .unspecified = true,
    .statement =
        "A narrow row has at most the 16 datums of a row of Dest, though Tenstorrent's transpose asks for up to "
        "31. Without narrow_row, the length keeps its default.",
    .source = "ISA Dst.md; ttnn transpose_wh_rm.cpp; tt-metal issue 56088",
    .check = check_usual_length,
};

/* Of narrow_row, diagonal and dense. */
static bool is_partial_mode(const uint32_t *modes)
{
    return (modes[0] || modes[1]) && !modes[2];
}

static const char *check_partial_block(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool plain = inputs[3] == 1 && !(inputs[0] && inputs[1]);
    return is_partial_mode(inputs) && !plain ? "narrow rows or a diagonal, of more than one tile or together" : NULL;
}

static const struct rule rule_partial_block = {
    .id = "V-UNTILIZE-11",
    .grade = GRADE_C,
    .unspecified = true,
    .statement = "Narrow rows and a diagonal are taken from a row of one tile, and not together. No sweep runs either, "
                 "and Tenstorrent's one use of narrow rows has one tile.",
    .source = "ttnn transpose_wh_rm.cpp; tt-metal pull request 54900",
    .check = check_partial_block,
};

static const char *check_partial_tile(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool is_tile = is_face_rows(inputs[3]) && is_face_count(inputs[4]);
    bool shaped = inputs[1] ? inputs[3] == 1 && inputs[4] == 2 : inputs[3] == FACE_SIDE && inputs[4] == 4;
    bool plain = shaped && inputs[5] == 1;
    return is_partial_mode(inputs) && is_tile && !plain ? "narrow rows or a diagonal, of another shape" : NULL;
}

static const struct rule rule_partial_tile = {
    .id = "V-UNTILIZE-12",
    .grade = GRADE_C,
    .unspecified = true,
    .statement = "Narrow rows and a diagonal are taken from one full tile at a time, and the output of a diagonal is a "
                 "tile of 1x32. Nothing describes any other shape.",
    .source = "ttnn transpose_wh_rm.cpp; llk_lib/llk_pack_untilize.h",
    .check = check_partial_tile,
};

static const char *check_block_in_row(const struct chip_facts *chip, const uint32_t *inputs)
{
    bool past = !check_whole_blocks(chip, inputs) && inputs[2] >= inputs[1] / inputs[0];
    return past ? "a block index past the row" : NULL;
}

static const struct rule rule_block_in_row = {
    .id = "V-UNTILIZE-13",
    .grade = GRADE_A,
    .statement = "A block's index counts blocks of the row. A larger one overwrites the next row of datums.",
    .source = "arithmetic; hw/inc/api/compute/pack_untilize.h",
    .check = check_block_in_row,
};

#define UNPACK_INIT UNPACKER("_llk_unpack_untilize_init_")
#define UNPACK_PASS UNPACKER("_llk_unpack_untilize_pass_")

static const struct rule_use unpack_untilize_uses[] = {
    USE_FACE_ROWS("", UNPACK_INIT),
    {&rule_one_row_a_read, {"face_r_dim"}, UNPACK_INIT},
    USES_UNPACK_FORMATS("", SWEPT),
    USE_UNPACK_TARGET("", "=0", UNPACK_INIT),
    USES_PACK_FORMATS("", SWEPT),
    {&rule_row_has_tiles, {"block_tile_cols"}, UNPACK_PASS},
    USE_L1_ADDRESS("address", UNPACK_PASS),
    {&rule_l1_extent, {"address", "unpack_src_format", "=16", "=4", "block_tile_cols"}, UNPACK_PASS},
    USE_L1_ADDRESS("output_address", SWEPT),
    {0},
};

const struct rule_set rules_unpack_untilize = {"unpack_untilize", ON_TT1XX, unpack_untilize_uses};

static const struct rule_use api_unpack_untilize_uses[] = {
    USES_PLAIN_FORMATS("=0"),
    USES_UNPACKER_CONFIGURED_FORMATS("", UNPACKER("llk_unpack_untilize_init")),
    {&rule_row_has_tiles, {"block_tile_cols"}, .swept_by = "unpack_untilize"},
    {&rule_cb_read, {"=0", "pages", "block_tile_cols", "=1"}, UNPACKER("llk_unpack_untilize")},
    {0},
};

const struct rule_set rules_api_unpack_untilize = {"api.unpack_untilize", ON_TT1XX, api_unpack_untilize_uses};

/* clang-format off */

#define PACK_INIT PACKER("_llk_pack_untilize_init_")
#define API_PACK_INIT PACKER("llk_pack_untilize_init")

/* `diagonal`, `dense` and `rows` are axes, or constants where a layer lacks them. */
#define USES_PARTIAL_MODES(diagonal, dense, rows, ...) \
    {&rule_partial_block, {"narrow_row", diagonal, dense, "full_ct_dim"}, __VA_ARGS__}, \
    {&rule_partial_tile, {"narrow_row", diagonal, dense, "face_r_dim", "num_faces", rows}, __VA_ARGS__}
#define USE_BLOCK_IN_DEST(dense, rows, ...) \
    {&rule_block_in_dest, \
     {"dst_index", "tile_dst_ct_offset", "block_ct_dim", rows, dense, "dst_sync", DEST_WIDTH}, __VA_ARGS__}
#define USES_DENSE(...) \
    {&rule_dense_faces, {"dense", "num_faces"}, __VA_ARGS__}, \
    {&rule_dense_pairs, {"dense", "block_ct_dim", "narrow_row"}, __VA_ARGS__}
#define USES_ROW(...) \
    {&rule_row_major_output, {"pack_dst_format"}, __VA_ARGS__}, \
    {&rule_whole_blocks, {"block_ct_dim", "full_ct_dim"}, __VA_ARGS__}, \
    {&rule_narrow_length, {"narrow_row", "row_num_datums"}, __VA_ARGS__}, \
    {&rule_narrow_words, {"narrow_row", "row_num_datums", "pack_dst_format"}, __VA_ARGS__}, \
    {&rule_usual_length, {"narrow_row", "row_num_datums"}, __VA_ARGS__}

/* clang-format on */

static const struct rule_use pack_untilize_uses[] = {
    USES_FLAT_TILE("", PACK_INIT),
    USES_PLAIN_FORMATS("=1"),
    USES_ROW(PACK_INIT),
    USES_DENSE(PACK_INIT, .chips = ON_BLACKHOLE),
    USES_PARTIAL_MODES("diagonal", "=0", "=1", PACK_INIT, .chips = ON_WORMHOLE),
    USES_PARTIAL_MODES("=0", "dense", "=1", PACK_INIT, .chips = ON_BLACKHOLE),
    USE_BLOCK_IN_DEST("=0", "=1", .swept_by = "api.pack_untilize", .chips = ON_WORMHOLE),
    USE_BLOCK_IN_DEST("dense", "=1", .swept_by = "api.pack_untilize", .chips = ON_BLACKHOLE),
    USE_L1_ADDRESS("address", SWEPT),
    USE_L1_ADDRESS("output_address", PACKER("_llk_pack_untilize_")),
    {0},
};

const struct rule_set rules_pack_untilize = {"pack_untilize", ON_TT1XX, pack_untilize_uses};

static const struct rule_use api_pack_untilize_uses[] = {
    USES_FLAT_TILE("", .swept_by = "pack_untilize"),
    USES_PLAIN_FORMATS("=1"),
    USES_PACK_CONFIGURED_FOR(API_PACK_INIT),
    USES_ROW(.swept_by = "pack_untilize"),
    USES_DENSE(.swept_by = "pack_untilize", .chips = ON_BLACKHOLE),
    {&rule_mode_of_chip, {"diagonal", "dense"}, API_PACK_INIT},
    USES_PARTIAL_MODES("diagonal", "dense", "block_rt_dim", .swept_by = "pack_untilize"),
    USE_BLOCK_IN_DEST("dense", "block_rt_dim", PACKER("llk_pack_untilize")),
    {&rule_block_in_row, {"block_ct_dim", "full_ct_dim", "block_c_index"}, PACKER("llk_pack_untilize")},
    {0},
};

const struct rule_set rules_api_pack_untilize = {"api.pack_untilize", ON_TT1XX, api_pack_untilize_uses};
