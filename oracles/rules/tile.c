/* The geometry of a tile on Wormhole and Blackhole. */
#include "oracles/rules/shared.h"

bool is_face_count(uint64_t faces)
{
    return faces == 1 || faces == 2 || faces == 4;
}

bool is_face_rows(uint32_t rows)
{
    return rows != 0 && FACE_SIDE % rows == 0;
}

bool is_face_grid(uint32_t down, uint32_t across)
{
    return down >= 1 && down <= 2 && across >= 1 && across <= 2;
}

static const char *check_face_count(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    uint64_t faces = (uint64_t)inputs[0] * inputs[1];
    if (is_face_count(faces)) {
        return NULL;
    }
    if (faces == 0) {
        return "a tile of no faces";
    }
    return faces == 3 ? "a tile of three faces" : "a tile of more than four faces";
}

const struct rule rule_face_count = {
    .id = "V-TILE-1",
    .grade = GRADE_B,
    .statement = "A tile has 1, 2 or 4 faces. Four fill the 64 rows of Dest that a tile is given, and three make no "
                 "rectangle within 32x32.",
    .source = "tt-llk/tests/python_tests/helpers/tile_constants.py; ISA Dst.md",
    .check = check_face_count,
};

static const char *check_face_rows(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    uint32_t rows = inputs[0];
    if (is_face_rows(rows)) {
        return NULL;
    }
    if (rows == 0) {
        return "a face of no rows";
    }
    return rows > FACE_SIDE ? "a face of more than 16 rows" : "a face of 3 to 15 rows that is no power of two";
}

const struct rule rule_face_rows = {
    .id = "V-TILE-2",
    .grade = GRADE_B,
    .statement = "A face has 1, 2, 4, 8 or 16 rows. Faces lie 16 rows apart in the registers, and Tenstorrent lists no "
                 "other heights.",
    .source = "tt-llk/tests/python_tests/helpers/tile_constants.py",
    .check = check_face_rows,
};

static const char *check_face_grid(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool in_line = is_face_count((uint64_t)inputs[0] * inputs[1]) && !is_face_grid(inputs[0], inputs[1]);
    return in_line ? "four faces in one line" : NULL;
}

const struct rule rule_face_grid = {
    .id = "V-TILE-3",
    .grade = GRADE_B,
    .statement = "A tile is at most two faces high and two wide.",
    .source = "tt-llk/tests/python_tests/helpers/tile_constants.py",
    .check = check_face_grid,
};

static bool is_short(uint32_t rows)
{
    return is_face_rows(rows) && rows < FACE_SIDE;
}

static const char *check_short_stacked(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool stacked = is_short(inputs[0]) && is_face_grid(inputs[1], inputs[2]) && inputs[1] == 2;
    return stacked ? "short faces, one above another" : NULL;
}

const struct rule rule_short_stacked = {
    .id = "V-TILE-4",
    .grade = GRADE_B,
    .unspecified = true,
    .statement = "Faces of under 16 rows lie in one row of faces. No listed tile stacks them, and no hardware limit "
                 "forbids it.",
    .source = "tt-llk/tests/python_tests/helpers/tile_constants.py",
    .check = check_short_stacked,
};

static const char *check_short_four(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return is_short(inputs[0]) && inputs[1] == 4 ? "four short faces" : NULL;
}

const struct rule rule_short_four = {
    .id = "V-TILE-5",
    .grade = GRADE_B,
    .unspecified = true,
    .statement = "A tile of four faces has faces of 16 rows. No listed tile has four short ones, and no hardware limit "
                 "forbids it.",
    .source = "tt-llk/tests/python_tests/helpers/tile_constants.py",
    .check = check_short_four,
};
