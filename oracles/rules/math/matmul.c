/* The rules of matrix products. */
#include "oracles/rules/math/math.h"

enum { THROTTLE_LEVEL_MAX = 5, THROTTLE_LEVEL_PHASED = 4, STEP_WORDS_MAX = 0xFFFF };

static bool is_tile(const uint32_t *tile)
{
    return is_face_rows(tile[0]) && is_face_grid(tile[1], tile[2]);
}

static uint32_t tile_rows(const uint32_t *tile)
{
    return tile[0] * tile[1];
}

static uint32_t tile_columns(const uint32_t *tile)
{
    return tile[2] * FACE_SIDE;
}

static bool is_tile_of(const uint32_t *tile, uint32_t down, uint32_t across)
{
    return tile[0] == FACE_SIDE && tile[1] == down && tile[2] == across;
}

static const char *check_inner_dimensions(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    const uint32_t *in1 = &inputs[2];
    if (!is_face_grid(1, inputs[1]) || !is_tile(in1) || (inputs[0] && tile_rows(in1) != tile_columns(in1))) {
        return NULL;
    }
    return inputs[1] * FACE_SIDE != tile_rows(in1) ? "inner dimensions that differ" : NULL;
}

const struct rule rule_inner_dimensions = {
    .id = "V-MM-1",
    .grade = GRADE_A,
    .statement = "A tile of in0 has as many columns as a tile of in1 has rows.",
    .source = "arithmetic",
    .check = check_inner_dimensions,
};

static const char *check_single_faces(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    if (inputs[1] != 1 || inputs[2] != 1 || inputs[4] != 1 || inputs[5] != 1) {
        return NULL;
    }
    return inputs[0] == FACE_SIDE && inputs[3] == FACE_SIDE ? "16x16 by 16x16" : "one face by one, not both whole";
}

const struct rule rule_single_faces = {
    .id = "V-MM-2",
    .grade = GRADE_B,
    .statement = "One face is not multiplied by one face. Tenstorrent lists no such product, and has taken it out of "
                 "its sweep.",
    .source = "tt-llk/tests/python_tests/helpers/matmul_sweep.py; "
              "https://github.com/tenstorrent/tt-metal/issues/12403",
    .check = check_single_faces,
};

static const char *check_transposed_narrow(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool is_narrow = tile_rows(&inputs[1]) == 2 * FACE_SIDE && tile_columns(&inputs[1]) == FACE_SIDE;
    return inputs[0] && is_narrow ? "an in1 of 32x16 transposed" : NULL;
}

const struct rule rule_transposed_narrow = {
    .id = "V-MM-3",
    .grade = GRADE_B,
    .statement = "An in1 of 32x16 is not transposed. It would have 16 rows and 32 columns, and Tenstorrent excludes it "
                 "from its tests as unsupported.",
    .source = "https://github.com/tenstorrent/tt-metal/issues/42927",
    .check = check_transposed_narrow,
};

static const char *check_inner_of_16(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    const uint32_t *in1 = &inputs[3];
    if (!is_face_grid(inputs[1], inputs[2]) || !is_tile(in1)) {
        return NULL;
    }
    if (inputs[0] && tile_rows(in1) != tile_columns(in1)) {
        return is_tile_of(in1, 2, 1) ? NULL : "a wide or short in1 transposed";
    }
    bool single_faces = inputs[1] == 1 && is_tile_of(in1, 1, 1);
    return inputs[2] == 1 && tile_rows(in1) == FACE_SIDE && !single_faces ? "an inner dimension of 16" : NULL;
}

const struct rule rule_inner_of_16 = {
    .id = "V-MM-4",
    .grade = GRADE_B,
    .unspecified = true,
    .statement = "The inner dimension of a tile is 32, and a transposed in1 is square. The instruction's is 16, but "
                 "Tenstorrent lists and runs no other products.",
    .source = "tt-llk/tests/python_tests/helpers/matmul_sweep.py; "
              "https://github.com/tenstorrent/tt-metal/issues/12403",
    .check = check_inner_of_16,
};

static const char *check_throttle_level(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] > THROTTLE_LEVEL_MAX ? "a throttle level above 5" : NULL;
}

const struct rule rule_throttle_level = {
    .id = "V-MM-5",
    .grade = GRADE_B,
    .statement = "The throttle level is 0, for none, to 5.",
    .source = "tt-llk/tests/python_tests/test_math_matmul.py; hw/inc/api/compute/matmul.h: MM_THROTTLE_MAX",
    .check = check_throttle_level,
};

static bool throttles_small_tiles(const uint32_t *inputs)
{
    bool are_whole = inputs[2] == 2 && inputs[3] == 2 && inputs[4] == 2 && inputs[5] == 2;
    return inputs[0] > 0 && inputs[0] <= THROTTLE_LEVEL_MAX && !are_whole;
}

static const char *check_throttled_phases(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool phased = inputs[0] >= THROTTLE_LEVEL_PHASED && inputs[1] != FIDELITY_LOW;
    return phased && throttles_small_tiles(inputs) ? "small tiles at throttle level 4 or 5, above LoFi" : NULL;
}

const struct rule rule_throttled_phases = {
    .id = "V-MM-6",
    .grade = GRADE_B,
    .statement = "Throttle levels 4 and 5 above LoFi take whole tiles. Tenstorrent has seen smaller ones hang the "
                 "math thread.",
    .source = "tt-llk/tests/python_tests/test_math_matmul.py",
    .check = check_throttled_phases,
};

static const char *check_throttled_tiles(const struct chip_facts *chip, const uint32_t *inputs)
{
    return throttles_small_tiles(inputs) && !check_throttled_phases(chip, inputs) ? "small tiles throttled" : NULL;
}

const struct rule rule_throttled_tiles = {
    .id = "V-MM-7",
    .grade = GRADE_C,
    .statement = "Before 0.81, every throttle level takes whole tiles.",
    .source = "llk_lib/llk_math_matmul.h of 0.80.0, the notes on throttling",
    .check = check_throttled_tiles,
};

static const char *check_told_face_count(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool comparable = is_face_count(inputs[0]) && is_face_count((uint64_t)inputs[1] * inputs[2]);
    return comparable && inputs[0] != inputs[1] * inputs[2] ? "told another count of faces" : NULL;
}

const struct rule rule_told_face_count = {
    .id = "V-MM-8",
    .grade = GRADE_A,
    .statement = "The unpacker's init is told the count of faces that the tile has. It sets how many datums are read.",
    .source = "ISA UNPACR_Regular.md, SETADCXX.md",
    .check = check_told_face_count,
};

static const char *check_face_by_face(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    const uint32_t *tile = &inputs[1];
    if (inputs[0]) {
        return is_tile_of(tile, 2, 2) ? "four faces unpacked face by face" : NULL;
    }
    bool is_short_pair = is_tile(tile) && tile[0] < FACE_SIDE && tile[1] == 1 && tile[2] == 2;
    return is_short_pair ? "two short faces unpacked at once" : NULL;
}

const struct rule rule_face_by_face = {
    .id = "V-MM-9",
    .grade = GRADE_A,
    .statement = "Two short faces are unpacked face by face, since faces lie 16 rows apart in a source register and "
                 "one unpack fills consecutive rows. Face by face is two faces, so a tile of four is not unpacked "
                 "that way.",
    .source = "ISA UNPACR_Regular.md, SrcASrcB.md; tt-llk/tests/python_tests/helpers/matmul_sweep.py",
    .check = check_face_by_face,
};

static const char *check_math_partial_face(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool differs = is_face_rows(inputs[1]) && (inputs[0] != 0) != (inputs[1] < FACE_SIDE);
    return differs ? "a partial-face flag that differs from in0's faces" : NULL;
}

const struct rule rule_math_partial_face = {
    .id = "V-MM-10",
    .grade = GRADE_B,
    .unspecified = true,
    .statement =
        "The math thread is told of partial faces exactly when in0's are short. Tenstorrent runs nothing else, "
        "and describes the flag in other terms.",
    .source = "tt-llk/tests/python_tests/helpers/matmul_sweep.py",
    .check = check_math_partial_face,
};

static const char *check_block_sides(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] == 0 || inputs[1] == 0 ? "a block of no tiles" : NULL;
}

const struct rule rule_block_sides = {
    .id = "V-MM-11",
    .grade = GRADE_C,
    .statement = "A block has at least one row and one column of tiles.",
    .source = "hw/inc/api/compute/matmul.h: the ranges of ct_dim and rt_dim",
    .check = check_block_sides,
};

static const char *check_kernel_broadcast(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] > 1 || inputs[1] > 1 ? "a kernel broadcast of several tiles" : NULL;
}

const struct rule rule_kernel_broadcast = {
    .id = "V-MM-12",
    .grade = GRADE_C,
    .unspecified = true,
    .statement = "An operand wraps round after one tile, or never. Longer periods are described, but Tenstorrent runs "
                 "none, and a streamed operand's address can only be added to.",
    .source = "llk_lib/llk_unpack_AB_matmul.h, the notes on kernel_broadcast_a and _b",
    .check = check_kernel_broadcast,
};

static const char *check_column_step(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    if (inputs[0] == 0) {
        return "a page of no words";
    }
    return (uint64_t)inputs[0] * inputs[1] > STEP_WORDS_MAX ? "a column step of more than 16 bits" : NULL;
}

const struct rule rule_column_step = {
    .id = "V-MM-13",
    .grade = GRADE_A,
    .statement = "A page has at least one word, and a page times the column stride fits the 16 bits that one "
                 "SETDMAREG writes.",
    .source = "ISA SETDMAREG_Immediate.md; hw/inc/api/compute/experimental/matmul_custom.h",
    .check = check_column_step,
};

static const char *check_column_stride_zero(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] == 0 ? "a column stride of zero" : NULL;
}

const struct rule rule_column_stride_zero = {
    .id = "V-MM-14",
    .grade = GRADE_C,
    .unspecified = true,
    .statement = "The column stride is not zero. That would repeat one column, which nothing offers or forbids.",
    .source = "hw/inc/api/compute/experimental/matmul_custom.h",
    .check = check_column_stride_zero,
};

static const char *check_same_tile_size(const struct chip_facts *chip, const uint32_t *inputs)
{
    return rule_same_face_count.check(chip, inputs);
}

const struct rule rule_same_tile_size = {
    .id = "V-MM-15",
    .grade = GRADE_D,
    .statement = "Each unpacker was last configured for its operand's count of faces. A matmul steps from tile to tile "
                 "by the size that was given then.",
    .source = "arithmetic; the tile on the model",
    .check = check_same_tile_size,
};
