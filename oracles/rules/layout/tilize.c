/* Tilize in the unpacker, alone and beside a second operand. */
#include "oracles/rules/layout/layout.h"

enum { ROW_STRIDE_WORDS_MAX = 4095 };

/* A tile's faces as rules take them here: down, across, and llk_lib's flag that stacks a flat count. */
#define FLAT_FACES "=1", "num_faces", "narrow_tile"
#define GRID_FACES GRID(""), "=0"

static uint64_t face_count(const uint32_t *faces)
{
    return (uint64_t)faces[0] * faces[1];
}

static bool is_stacked_pair(const uint32_t *faces)
{
    return face_count(faces) == 2 && (faces[0] == 2 || faces[2]);
}

static const char *check_row_major_input(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return is_format_of(inputs[0], FAMILY_BLOCK) ? "row-major input in a block format" : NULL;
}

static const struct rule rule_row_major_input = {
    .id = "V-TILIZE-1",
    .grade = GRADE_B,
    .statement = "Row-major input is not in a block format, whose shared exponents precede a whole tile and have no "
                 "place in a row.",
    .source = "tt-llk/tests/python_tests/test_unpack_tilize_sweep.py",
    .check = check_row_major_input,
};

static const char *check_narrow_faces(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] == 4 && inputs[1] ? "a narrow tile of four faces" : NULL;
}

static const struct rule rule_narrow_faces = {
    .id = "V-TILIZE-2",
    .grade = GRADE_A,
    .statement = "A narrow tile is one face wide and at most 32 rows high, so it has one face or two.",
    .source = "arithmetic; tt-llk/tests/python_tests/helpers/tile_constants.py",
    .check = check_narrow_faces,
};

static const char *check_tilize_single_face(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return face_count(inputs) == 1 ? "a tile of one face" : NULL;
}

static const struct rule rule_tilize_single_face = {
    .id = "V-TILIZE-3",
    .grade = GRADE_B,
    .statement = "Blackhole does not tilize a tile of one face. Its unpacker reads runs of 32 datums, and Tenstorrent "
                 "lists the case as unimplemented.",
    .source = "tt-llk/tests/python_tests/test_unpack_tilize_sweep.py; tt-metal issue 50707",
    .check = check_tilize_single_face,
};

static const char *check_tilize_stacked(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    if (!is_stacked_pair(inputs)) {
        return NULL;
    }
    return datum_bits(inputs[3]) <= 8 ? "a narrow tile of 8-bit datums" : "a narrow tile of wider datums";
}

static const struct rule rule_tilize_stacked = {
    .id = "V-TILIZE-4",
    .grade = GRADE_B,
    .statement =
        "Blackhole does not tilize a narrow tile of two faces. Tenstorrent lists the case as unimplemented, for "
        "8-bit formats and for the others.",
    .source = "tt-llk/tests/python_tests/test_unpack_tilize_sweep.py; tt-metal issue 50707",
    .check = check_tilize_stacked,
};

static const char *check_row_has_tiles(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] == 0 ? "a row of no tiles" : NULL;
}

const struct rule rule_row_has_tiles = {
    .id = "V-TILIZE-5",
    .grade = GRADE_A,
    .statement = "A row that is tilized or untilized is at least one tile wide. Its width is a stride, a divisor or a "
                 "count of passes.",
    .source = "arithmetic; hw/inc/api/compute/tilize.h",
    .check = check_row_has_tiles,
};

/* A row of the input, as rules take it: the tile's faces, then the format, the tiles in the row, and whether tiles of
 * one face lie 16 datums apart even without the flag. */
static uint64_t row_words(const uint32_t *row)
{
    bool narrow = row[2] || (row[5] && face_count(row) == 1);
    /* A stride cannot step by less than a byte a datum. */
    uint32_t bits = datum_bits(row[3]) < 8 ? 8 : datum_bits(row[3]);
    return (uint64_t)row[4] * (narrow ? 1 : 2) * FACE_SIDE * bits / L1_WORD_BITS;
}

static const char *check_row_stride(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return row_words(inputs) > ROW_STRIDE_WORDS_MAX ? "a row too long for the stride" : NULL;
}

static const struct rule rule_row_stride = {
    .id = "V-TILIZE-6",
    .grade = GRADE_A,
    .statement = "A row of the input takes at most 65,520 bytes. In tilize mode the unpacker's row stride is 12 bits "
                 "of 16-byte words.",
    .source = "ISA UNPACR_Regular.md: RowStride",
    .check = check_row_stride,
};

static const char *check_rows_in_l1(const struct chip_facts *chip, const uint32_t *inputs)
{
    uint32_t rows = inputs[6];
    uint32_t address = inputs[7];
    if (!is_face_count(face_count(inputs)) || rule_l1_address.check(chip, &address)) {
        return NULL;
    }
    uint64_t face_row_bytes = row_words(inputs) * L1_WORD_BITS / 8 * rows;
    bool two_high = face_count(inputs) == 4 || is_stacked_pair(inputs);
    if (two_high && address + face_row_bytes >= chip->l1_end) {
        return "lower faces that start past the end of L1";
    }
    return address + face_row_bytes * (two_high ? 2 : 1) > chip->l1_end ? "rows that end past the end of L1" : NULL;
}

static const struct rule rule_rows_in_l1 = {
    .id = "V-TILIZE-7",
    .grade = GRADE_A,
    .statement = "Every row of the input that a row of tiles takes lies in L1.",
    .source = "hw/inc dev_mem_map.h: MEM_L1_SIZE; ISA UNPACR_Regular.md",
    .check = check_rows_in_l1,
};

static const char *check_tiles_in_row(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[1] != 0 && inputs[0] > inputs[1] ? "a tile index past the row" : NULL;
}

static const struct rule rule_tiles_in_row = {
    .id = "V-TILIZE-8",
    .grade = GRADE_C,
    .unspecified = true,
    .statement = "The tiles that are asked for are columns of the row. A larger index is not always wrong: llk_api "
                 "reaches later rows of tiles that way.",
    .source = "llk_api/llk_unpack_tilize_api.h: llk_unpack_tilize_block",
    .check = check_tiles_in_row,
};

static const char *check_short_narrow(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool is_short = is_face_rows(inputs[3]) && inputs[3] < FACE_SIDE;
    return is_short && is_stacked_pair(inputs) ? "a narrow tile of short faces" : NULL;
}

static const struct rule rule_short_narrow = {
    .id = "V-TILIZE-9",
    .grade = GRADE_B,
    .unspecified = true,
    .statement = "A narrow tile of two faces has faces of 16 rows. No listed tile stacks short ones, and no hardware "
                 "limit forbids it.",
    .source = "tt-llk/tests/python_tests/helpers/tile_constants.py",
    .check = check_short_narrow,
};

static const char *check_small_block_output(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return face_count(inputs) == 2 && is_format_of(inputs[3], FAMILY_BLOCK) ? "two faces in a block format" : NULL;
}

static const struct rule rule_small_block_output = {
    .id = "V-TILIZE-10",
    .grade = GRADE_B,
    .unspecified = true,
    .statement =
        "Blackhole tilizes into a block format only with four faces. Tenstorrent skips the rest as a defect of "
        "the packer's Tilize mode, not as a limit.",
    .source = "tt-llk/tests/python_tests/test_unpack_tilize_sweep.py; tt-llk issue 739",
    .check = check_small_block_output,
};

static const char *check_block_starts_row(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[1] != 0 && inputs[0] % inputs[1] != 0 ? "a block that starts inside a row" : NULL;
}

static const struct rule rule_block_starts_row = {
    .id = "V-TILIZE-11",
    .grade = GRADE_C,
    .unspecified = true,
    .statement = "A block starts at a multiple of its width. Tenstorrent is unsure whether any other index works.",
    .source = "hw/inc/api/compute/tilize.h: fast_tilize_block",
    .check = check_block_starts_row,
};

static const char *check_one_clear(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] + inputs[1] + inputs[2] > 1 ? "SrcA cleared in two ways" : NULL;
}

static const struct rule rule_one_clear = {
    .id = "V-TILIZE-12",
    .grade = GRADE_C,
    .unspecified = true,
    .statement = "At most one of neginf_srcA, zero_srcA and zero_srcA_reduce is set. Each says how SrcA is cleared, "
                 "and nothing says which would win.",
    .source = "hw/inc/api/compute/tilize.h: unpack_tilizeA_B_block",
    .check = check_one_clear,
};

static const char *check_zero_src_a(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] ? "zero_srcA" : NULL;
}

static const struct rule rule_zero_src_a = {
    .id = "V-TILIZE-13",
    .grade = GRADE_C,
    .unspecified = true,
    .statement =
        "zero_srcA is not set on Blackhole, where Tenstorrent documents it and also notes that some of the flags "
        "still lack support.",
    .source = "tt_llk_blackhole/llk_lib/llk_unpack_tilize.h: the comments on the tilizeA_B form",
    .check = check_zero_src_a,
};

static const char *check_zero_src_a_narrow(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[3] && is_stacked_pair(inputs) ? "zero_srcA with a narrow tile of two faces" : NULL;
}

static const struct rule rule_zero_src_a_narrow = {
    .id = "V-TILIZE-14",
    .grade = GRADE_C,
    .statement = "With zero_srcA, a narrow tile has one face. That form unpacks a tile in one run, and stacked faces "
                 "need a run each.",
    .source = "tt_llk_wormhole_b0/llk_lib/llk_unpack_tilize.h: the description of narrow_tile",
    .check = check_zero_src_a_narrow,
};

/* clang-format off */

#define TILIZE_INIT UNPACKER("_llk_unpack_tilize_init_")
#define API_TILIZE_INIT UNPACKER("llk_unpack_tilize_init")
#define A_B_INIT UNPACKER("_llk_unpack_tilizeA_B_init_")
#define API_A_B_INIT UNPACKER("llk_unpack_tilizeA_B_init")
#define ROW(faces, singles_abut) faces, "unpack_src_format", "ct_dim", singles_abut
#define UNFLAGGED_FACES "=1", "num_faces", "=0"
#define CLEAR_FLAGS "neginf_srcA", "zero_srcA", "zero_srcA_reduce"
#define USE_SAME_FACE_COUNT(suffix) \
    {&rule_same_face_count, {"configured_num_faces" suffix, GRID(""), "face_r_dim", "unpack_src_format"}, API_A_B_INIT}

/* clang-format on */

static const struct rule_use tilize_uses[] = {
    USE_FLAT_FACE_COUNT("", RECEIVING_FUNCTIONS("_llk_unpack_tilize_init_", "_llk_math_eltwise_unary_datacopy_init_",
                                                "_llk_pack_init_")),
    USE_FACE_ROWS("", TILIZE_INIT, .chips = ON_WORMHOLE),
    USE_FACE_ROWS("", RECEIVING_FUNCTIONS("_llk_unpack_tilize_init_", NULL, "_llk_pack_init_"), .chips = ON_BLACKHOLE),
    USE_FLAT_SHORT_FACES("", TILIZE_INIT),
    {&rule_unpack_pair, {UNPACK_FORMATS("")}, TILIZE_INIT},
    {&rule_unpack_alias, {UNPACK_FORMATS("")}, TILIZE_INIT},
    {&rule_unpack_tf32, {UNPACK_FORMATS(""), DEST_WIDTH}, SWEPT},
    USES_DEST_WIDTH("", SWEPT),
    USE_UNPACK_TARGET("", "=1", TILIZE_INIT),
    USES_PACK_FORMATS("", SWEPT),
    {&rule_row_major_input, {"unpack_src_format"}, TILIZE_INIT},
    {&rule_narrow_faces, {"num_faces", "narrow_tile"}, TILIZE_INIT},
    {&rule_tilize_single_face, {FLAT_FACES}, TILIZE_INIT, .chips = ON_BLACKHOLE},
    {&rule_tilize_stacked, {FLAT_FACES, "unpack_src_format"}, TILIZE_INIT, .chips = ON_BLACKHOLE},
    {&rule_row_has_tiles, {"ct_dim"}, TILIZE_INIT},
    {&rule_row_stride, {ROW(FLAT_FACES, "=0")}, TILIZE_INIT},
    {&rule_rows_in_l1, {ROW(FLAT_FACES, "=0"), "face_r_dim", "address"}, UNPACKER("_llk_unpack_tilize_")},
    {&rule_tiles_in_row, {"num_tiles", "ct_dim"}, UNPACKER("_llk_unpack_tilize_")},
    {&rule_short_narrow, {FLAT_FACES, "face_r_dim"}, TILIZE_INIT, .chips = ON_WORMHOLE},
    {&rule_small_block_output, {FLAT_FACES, "pack_dst_format"}, PACKER("_llk_pack_init_"), .chips = ON_BLACKHOLE},
    USE_DEST_INDEX("=1", .swept_by = "api.datacopy"),
    USE_L1_ADDRESS("address", UNPACKER("_llk_unpack_tilize_")),
    USE_L1_ADDRESS("output_address", SWEPT),
    {0},
};

const struct rule_set rules_tilize = {"tilize", ON_TT1XX, tilize_uses};

static const struct rule_use api_tilize_uses[] = {
    USES_TILE("", SWEPT),
    USES_PLAIN_FORMATS("=1"),
    /* Init writes the register format and the height of a face itself. */
    USES_UNPACKER_CONFIGURED_SOURCE("", API_TILIZE_INIT),
    {&rule_row_major_input, {"unpack_src_format"}, .swept_by = "tilize"},
    {&rule_tilize_single_face, {GRID_FACES}, API_TILIZE_INIT, .chips = ON_BLACKHOLE},
    {&rule_tilize_stacked, {GRID_FACES, "unpack_src_format"}, API_TILIZE_INIT, .chips = ON_BLACKHOLE},
    {&rule_row_has_tiles, {"ct_dim"}, API_TILIZE_INIT},
    {&rule_small_block_output, {GRID_FACES, "pack_dst_format"}, .swept_by = "tilize", .chips = ON_BLACKHOLE},
    {&rule_block_starts_row, {"tile_index", "ct_dim"}, UNPACKER("llk_unpack_tilize_block")},
    USE_BUFFER_READ("", "ct_dim", UNPACKER("llk_unpack_tilize_block")),
    {0},
};

const struct rule_set rules_api_tilize = {"api.tilize", ON_TT1XX, api_tilize_uses};

static const struct rule_use tilize_a_b_uses[] = {
    USES_FLAT_TILE("", A_B_INIT),
    USE_FACE_ROWS("_b", A_B_INIT),
    USES_UNPACK_FORMATS("", SWEPT),
    USE_UNPACK_TARGET("", "=0", A_B_INIT),
    USES_PACK_FORMATS("", SWEPT),
    {&rule_row_major_input, {"unpack_src_format"}, A_B_INIT},
    {&rule_narrow_faces, {"num_faces", "narrow_tile"}, A_B_INIT, .chips = ON_WORMHOLE},
    {&rule_row_has_tiles, {"ct_dim"}, A_B_INIT},
    /* Blackhole steps from row to row by adding to the base address. */
    {&rule_row_stride, {ROW(FLAT_FACES, "=1")}, A_B_INIT, .chips = ON_WORMHOLE},
    {&rule_rows_in_l1,
     {ROW(FLAT_FACES, "=1"), "face_r_dim", "address"},
     UNPACKER("_llk_unpack_tilizeA_B_"),
     .chips = ON_WORMHOLE},
    {&rule_rows_in_l1,
     {ROW(UNFLAGGED_FACES, "=1"), "face_r_dim", "address"},
     UNPACKER("_llk_unpack_tilizeA_B_"),
     .chips = ON_BLACKHOLE},
    {&rule_tiles_in_row, {"num_tiles", "ct_dim"}, UNPACKER("_llk_unpack_tilizeA_B_")},
    {&rule_short_narrow, {FLAT_FACES, "face_r_dim"}, A_B_INIT, .chips = ON_WORMHOLE},
    {&rule_one_clear, {CLEAR_FLAGS}, A_B_INIT},
    {&rule_zero_src_a, {"zero_srcA"}, A_B_INIT, .chips = ON_BLACKHOLE},
    {&rule_zero_src_a_narrow, {FLAT_FACES, "zero_srcA"}, A_B_INIT, .chips = ON_WORMHOLE},
    USE_DEST_BLOCK("=0", "num_tiles", "=1", .swept_by = "api.datacopy"),
    USE_L1_ADDRESS("address", UNPACKER("_llk_unpack_tilizeA_B_")),
    USE_L1_ADDRESS("address_b", UNPACKER("_llk_unpack_tilizeA_B_")),
    USE_L1_ADDRESS("output_address", SWEPT),
    {0},
};

const struct rule_set rules_tilize_a_b = {"tilizeA_B", ON_TT1XX, tilize_a_b_uses};

static const struct rule_use api_tilize_a_b_uses[] = {
    USES_TILE("", SWEPT),
    USES_PLAIN_FORMATS("=0"),
    USES_UNPACKER_CONFIGURED_FORMATS("_a", API_A_B_INIT),
    USES_UNPACKER_CONFIGURED_FORMATS("_b", API_A_B_INIT),
    USE_SAME_FACE_COUNT("_a"),
    USE_SAME_FACE_COUNT("_b"),
    {&rule_row_major_input, {"unpack_src_format"}, .swept_by = "tilizeA_B"},
    {&rule_tilize_stacked, {GRID_FACES, "unpack_src_format"}, API_A_B_INIT, .chips = ON_BLACKHOLE},
    {&rule_row_has_tiles, {"ct_dim"}, .swept_by = "tilizeA_B"},
    {&rule_one_clear, {CLEAR_FLAGS}, .swept_by = "tilizeA_B"},
    {&rule_zero_src_a, {"zero_srcA"}, .swept_by = "tilizeA_B", .chips = ON_BLACKHOLE},
    {&rule_zero_src_a_narrow, {GRID_FACES, "zero_srcA"}, API_A_B_INIT, .chips = ON_WORMHOLE},
    USE_DEST_BLOCK("=0", "ct_dim", "=1", .swept_by = "api.datacopy"),
    USE_BUFFER_READ("_b", "=1", UNPACKER("llk_unpack_tilizeA_B")),
    {0},
};

const struct rule_set rules_api_tilize_a_b = {"api.tilizeA_B", ON_TT1XX, api_tilize_a_b_uses};
