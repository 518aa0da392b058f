/* The rules of element-wise arithmetic. */
#include "oracles/rules/math/math.h"

static const char *check_binary_type(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] > BINARY_MUL ? "an op that the matrix unit lacks" : NULL;
}

const struct rule rule_binary_type = {
    .id = "V-BIN-1",
    .grade = GRADE_A,
    .statement = "An element-wise op adds, subtracts or multiplies. The matrix unit has no other.",
    .source = "ISA ELWADD.md, ELWSUB.md, ELWMUL.md",
    .check = check_binary_type,
};

static const char *check_binary_fidelity(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] < BINARY_MUL && inputs[1] != FIDELITY_LOW ? "a sum or difference above LoFi" : NULL;
}

const struct rule rule_binary_fidelity = {
    .id = "V-BIN-2",
    .grade = GRADE_A,
    .statement = "Only a product has fidelity phases. A sum or a difference in a later phase is divided by a power of "
                 "two.",
    .source = "ISA ELWADD.md: FidelityPhase; tt-llk/tests/python_tests/helpers/constraints.py",
    .check = check_binary_fidelity,
};

static const char *check_transposed_grid(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool oblong = is_face_grid(inputs[1], inputs[2]) && inputs[1] != inputs[2];
    return inputs[0] & TRANSPOSES_FACES && oblong ? "two faces transposed" : NULL;
}

const struct rule rule_transposed_grid = {
    .id = "V-BIN-3",
    .grade = GRADE_A,
    .statement = "Faces are transposed only in a square grid, of one face or of four. Any other would no longer have "
                 "the shape of the second operand and of the result.",
    .source = "arithmetic; tt-llk/tests/python_tests/test_eltwise_binary.py",
    .check = check_transposed_grid,
};

static const char *check_transposed_scalar(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] & TRANSPOSES_FACES && inputs[1] == BCAST_SCALAR ? "faces transposed under a scalar broadcast"
                                                                     : NULL;
}

const struct rule rule_transposed_scalar = {
    .id = "V-BIN-4",
    .grade = GRADE_B,
    .statement = "Faces are not transposed under a scalar broadcast. Tenstorrent skips that as unsupported.",
    .source = "tt-llk/tests/python_tests/test_eltwise_binary.py",
    .check = check_transposed_scalar,
};

static const char *check_transposed_unswept(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    if (inputs[0] && is_face_rows(inputs[2]) && inputs[2] < FACE_SIDE) {
        return "short faces transposed";
    }
    bool under_scalar = inputs[0] == TRANSPOSES_WITHIN_FACES && inputs[1] == BCAST_SCALAR;
    return under_scalar ? "a transpose within faces under a scalar broadcast" : NULL;
}

const struct rule rule_transposed_unswept = {
    .id = "V-BIN-5",
    .grade = GRADE_B,
    .unspecified = true,
    .statement = "Short faces are not transposed, nor is the inside of a face under a scalar broadcast. The unpacker "
                 "can do both, and Tenstorrent runs neither.",
    .source = "tt-llk/tests/python_tests/test_eltwise_binary.py; ISA UNPACR_Regular.md",
    .check = check_transposed_unswept,
};

static const char *check_narrow_broadcast(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool is_line = inputs[0] == BCAST_COL || inputs[0] == BCAST_ROW;
    return is_line && inputs[1] == 2 && inputs[2] == 1 ? "a row or column broadcast over 32x16" : NULL;
}

const struct rule rule_narrow_broadcast = {
    .id = "V-BIN-6",
    .grade = GRADE_B,
    .statement = "A row or a column is not broadcast over a tile of 32x16. Tenstorrent leaves that one shape out as "
                 "unsupported.",
    .source = "tt-llk/tests/python_tests/test_eltwise_binary.py; https://github.com/tenstorrent/tt-metal/issues/42927",
    .check = check_narrow_broadcast,
};

static const char *check_broadcast_row(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool is_tile = is_face_rows(inputs[2]) && is_face_grid(inputs[3], inputs[4]);
    bool past = inputs[1] == BCAST_ROW && is_tile && inputs[0] >= inputs[2] * inputs[3];
    return past ? "a broadcast row past the tile" : NULL;
}

const struct rule rule_broadcast_row = {
    .id = "V-BIN-7",
    .grade = GRADE_A,
    .statement = "The row that is broadcast is a row of the tile.",
    .source = "arithmetic",
    .check = check_broadcast_row,
};

static const char *check_broadcast_row_format(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool moved = inputs[0] > 0 && inputs[1] == BCAST_ROW && is_format_of(inputs[2], FAMILY_BLOCK);
    return moved ? "a later row of a block format broadcast" : NULL;
}

const struct rule rule_broadcast_row_format = {
    .id = "V-BIN-8",
    .grade = GRADE_A,
    .statement = "Only the first row of a block format is broadcast. A row is chosen by moving the tile's address, "
                 "and the unpacker looks for exponents at that address.",
    .source = "ISA UNPACR_Regular.md: InAddr_Exponents",
    .check = check_broadcast_row_format,
};

static const char *check_second_tile_covers(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    const uint32_t *a = &inputs[1], *b = &inputs[4];
    bool smaller = (uint64_t)b[0] * b[1] < (uint64_t)a[0] * a[1] || b[2] < a[2];
    return inputs[0] == BCAST_NONE && smaller ? "a second tile that is smaller than the first" : NULL;
}

const struct rule rule_second_tile_covers = {
    .id = "V-BIN-9",
    .grade = GRADE_A,
    .statement = "With no broadcast, the second tile has every row and column of the first. Otherwise the op reads "
                 "past it.",
    .source = "arithmetic",
    .check = check_second_tile_covers,
};

static const char *check_second_tile_matches(const struct chip_facts *chip, const uint32_t *inputs)
{
    const uint32_t *a = &inputs[1], *b = &inputs[4];
    bool gives_rows = inputs[0] == BCAST_NONE || inputs[0] == BCAST_COL;
    if (check_second_tile_covers(chip, inputs)) {
        return NULL;
    }
    if ((gives_rows && (b[0] < a[0] || b[1] < a[1])) || (inputs[0] == BCAST_ROW && b[2] < a[2])) {
        return "a broadcast row or column that is shorter than the first tile's";
    }
    return gives_rows && a[1] > 1 && a[2] != b[2] ? "a second tile whose lower faces lie elsewhere" : NULL;
}

const struct rule rule_second_tile_matches = {
    .id = "V-BIN-10",
    .grade = GRADE_D,
    .statement = "A broadcast row or column is as long as the first tile's. Where both tiles' lower faces are read, "
                 "the tiles are equally wide, since one counter finds a face in either.",
    .source = "arithmetic; the tile on the model",
    .check = check_second_tile_matches,
};

static const char *check_broadcast_from_dest(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] != BCAST_NONE && inputs[1] == REUSE_DEST_AS_B ? "Dest broadcast" : NULL;
}

const struct rule rule_broadcast_from_dest = {
    .id = "V-BIN-11",
    .grade = GRADE_B,
    .unspecified = true,
    .statement = "The operand that is broadcast is not the one that comes from Dest. Nothing says which of its faces "
                 "would be meant.",
    .source = "tt-llk/tests/python_tests/test_eltwise_binary.py; hw/inc/api/compute/eltwise_binary.h",
    .check = check_broadcast_from_dest,
};

static const char *check_default_shape(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] && (inputs[1] != 2 || inputs[2] != 2) ? "a small tile, with no operand named" : NULL;
}

const struct rule rule_default_shape = {
    .id = "V-BIN-12",
    .grade = GRADE_C,
    .unspecified = true,
    .statement = "The call that names no operand is used on whole tiles, which it assumes. Some forms take all their "
                 "counts from init, and would work on others.",
    .source = "llk_api/llk_math_binary_api.h",
    .check = check_default_shape,
};

static const char *check_reuse_count(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] == 0 ? "a row used on no tiles" : NULL;
}

const struct rule rule_reuse_count = {
    .id = "V-BIN-13",
    .grade = GRADE_A,
    .statement = "A broadcast row is used on at least one tile. The MOP instruction holds the count less one.",
    .source = "ISA MOPExpander.md",
    .check = check_reuse_count,
};
