/* The forms of the unary unpack: broadcasts, transposes, and the banks that reusing Dest needs. */
#include "oracles/rules/movement/movement.h"

enum { BROADCAST_NONE, BROADCAST_COL, BROADCAST_ROW, BROADCAST_SCALAR };
enum { REUSE_NONE, REUSE_SRC_A, REUSE_SRC_B };

static bool is_tile(const uint32_t *shape)
{
    return is_face_rows(shape[0]) && is_face_grid(shape[1], shape[2]);
}

static const char *check_column_broadcast(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool lacks_faces = inputs[0] == BROADCAST_COL && is_tile(inputs + 1) && inputs[2] * inputs[3] != 4;
    return lacks_faces ? "a column broadcast of fewer than four faces" : NULL;
}

static const struct rule rule_column_broadcast = {
    .id = "V-COPY-1",
    .grade = GRADE_B,
    .statement = "A unary column broadcast takes a tile of four faces. It spreads the first and the third over their "
                 "neighbours, and Tenstorrent marks smaller tiles as not implemented.",
    .source = "tt-llk/tests/python_tests/test_bcast.py, test_unpack_A.py",
    .check = check_column_broadcast,
};

static const char *check_row_broadcast(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] == BROADCAST_ROW && is_tile(inputs + 1) && inputs[3] == 1 ? "a row broadcast of 16 columns" : NULL;
}

static const struct rule rule_row_broadcast = {
    .id = "V-COPY-2",
    .grade = GRADE_B,
    .unspecified = true,
    .statement = "A unary row broadcast takes a tile that is two faces wide. Tenstorrent runs no other.",
    .source = "tt-llk/tests/python_tests/test_bcast.py",
    .check = check_row_broadcast,
};

static const char *check_square_transpose(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    if (!inputs[0] || !is_tile(inputs + 1)) {
        return NULL;
    }
    if (inputs[1] < FACE_SIDE) {
        return "a transpose of short faces";
    }
    return inputs[2] != inputs[3] ? "a transpose of two faces" : NULL;
}

static const struct rule rule_square_transpose = {
    .id = "V-COPY-3",
    .grade = GRADE_B,
    .statement = "A unary transpose of faces takes a square tile, 16x16 or 32x32. Any other would reach Dest in a "
                 "shape that math and the packer were not told of.",
    .source = "tt-llk/tests/python_tests/test_unpack_A.py",
    .check = check_square_transpose,
};

static const char *check_short_transpose(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool is_short = is_face_rows(inputs[2]) && inputs[2] < FACE_SIDE;
    return inputs[0] && !inputs[1] && is_short ? "a transpose within short faces" : NULL;
}

static const struct rule rule_short_transpose = {
    .id = "V-COPY-4",
    .grade = GRADE_B,
    .unspecified = true,
    .statement = "Only faces of 16 rows are transposed within themselves. A shorter one fills some columns of every "
                 "row, which Tenstorrent never copies.",
    .source = "tt-llk/tests/python_tests/test_unpack_A.py; ISA UNPACR_Regular.md",
    .check = check_short_transpose,
};

static const char *check_dest_transpose(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] && inputs[1] && is_dest_only_format(inputs[2]) ? "a transpose within faces on the way to Dest"
                                                                    : NULL;
}

static const struct rule rule_dest_transpose = {
    .id = "V-COPY-5",
    .grade = GRADE_A,
    .statement =
        "Datums that are unpacked straight to Dest are not transposed within their faces. That is undefined behaviour.",
    .source = "ISA UNPACR_Regular.md, functional model",
    .check = check_dest_transpose,
};

static const char *check_dest_bypass(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] && (inputs[1] || inputs[2] != REUSE_NONE) ? "an unpack to Dest that also uses Dest" : NULL;
}

static const struct rule rule_dest_bypass = {
    .id = "V-COPY-6",
    .grade = GRADE_B,
    .statement = "An unpack to Dest neither accumulates nor reuses Dest: it overwrites Dest, and passes nothing to the "
                 "matrix unit.",
    .source = "tt-llk/tests/python_tests/test_unpack_A.py; ISA UNPACR_Regular.md",
    .check = check_dest_bypass,
};

static const char *check_broadcast_source(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    if (inputs[0] == BROADCAST_NONE || inputs[3]) {
        return NULL;
    }
    if (inputs[2] == REUSE_SRC_B) {
        return "a broadcast with Dest reused in SrcB";
    }
    return inputs[0] == BROADCAST_SCALAR && inputs[1] ? "a scalar broadcast that accumulates" : NULL;
}

static const struct rule rule_broadcast_source = {
    .id = "V-COPY-7",
    .grade = GRADE_B,
    .statement =
        "A broadcast operand occupies SrcB, so Dest is not reused there; and a scalar broadcast does not accumulate.",
    .source = "tt-llk/tests/python_tests/test_unpack_A.py; ISA ELWADD.md",
    .check = check_broadcast_source,
};

static const char *check_dest_broadcast(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool stays = inputs[0] != BROADCAST_NONE && inputs[1] && !is_dest_only_format(inputs[2]);
    return stays ? "a broadcast within Dest of datums that do not go there" : NULL;
}

static const struct rule rule_dest_broadcast = {
    .id = "V-COPY-8",
    .grade = GRADE_C,
    .statement = "Only 32-bit register formats are broadcast within Dest. The others stay in a source register "
                 "whatever unpack_to_dest says, and math would not fetch them.",
    .source = "hw/inc/api/compute/bcast.h: unary_bcast_init; llk_unpack_A.h: the description of unpack_to_dest",
    .check = check_dest_broadcast,
};

static const char *check_untried_form(const struct chip_facts *chip, const uint32_t *inputs)
{
    if (check_broadcast_source(chip, inputs) ||
        check_dest_bypass(chip, (uint32_t[]){inputs[3], inputs[1], inputs[2]})) {
        return NULL;
    }
    bool transposes = inputs[4] || inputs[5];
    if (inputs[0] != BROADCAST_NONE) {
        return inputs[1] || inputs[2] != REUSE_NONE || transposes ? "a broadcast combined with another form" : NULL;
    }
    if (inputs[1] && inputs[2] == REUSE_NONE) {
        return "accumulation without reuse";
    }
    return inputs[1] && inputs[2] == REUSE_SRC_A && transposes ? "a transpose with Dest reused in SrcA" : NULL;
}

static const struct rule rule_untried_form = {
    .id = "V-COPY-9",
    .grade = GRADE_B,
    .unspecified = true,
    .statement = "With a datacopy on the math thread, a broadcast is not combined with accumulation, reuse or a "
                 "transpose; accumulation comes with reuse; and Dest is not reused in SrcA under a transpose. "
                 "Tenstorrent leaves these out, some as faulty.",
    .source = "tt-llk/tests/python_tests/test_unpack_A.py",
    .check = check_untried_form,
};

/* clang-format off */
#define SHAPE "face_r_dim", GRID("")
#define FORM "broadcast", "acc_to_dest", "binary_reuse_dest", "unpack_to_dest"
#define WITHIN_FACE "within_face_16x16_transpose"
#define USE_COLUMN_BROADCAST(...) {&rule_column_broadcast, {"broadcast", SHAPE}, __VA_ARGS__}
#define USES_FORM(...) \
    {&rule_row_broadcast, {"broadcast", SHAPE}, __VA_ARGS__}, \
    {&rule_square_transpose, {"transpose_of_faces", SHAPE}, __VA_ARGS__}, \
    {&rule_short_transpose, {WITHIN_FACE, "transpose_of_faces", "face_r_dim"}, __VA_ARGS__}, \
    {&rule_dest_transpose, {WITHIN_FACE, "unpack_to_dest", "unpack_dst_format"}, __VA_ARGS__}, \
    {&rule_dest_bypass, {"unpack_to_dest", "acc_to_dest", "binary_reuse_dest"}, __VA_ARGS__}, \
    {&rule_broadcast_source, {FORM}, __VA_ARGS__}, \
    {&rule_dest_broadcast, {"broadcast", "unpack_to_dest", "unpack_dst_format"}, __VA_ARGS__}, \
    {&rule_untried_form, {FORM, "transpose_of_faces", WITHIN_FACE}, __VA_ARGS__}
/* clang-format on */

static const struct rule_use unpack_a_uses[] = {
    USES_TILE("", SWEPT),
    USES_UNPACK_FORMATS("", SWEPT),
    USE_UNPACK_TARGET("", "unpack_to_dest", SWEPT),
    USES_PACK_FORMATS("", SWEPT),
    USE_COLUMN_BROADCAST(RECEIVING_FUNCTIONS("_llk_unpack_A_init_", "_llk_math_eltwise_unary_datacopy_init_", NULL)),
    USES_FORM(UNPACKER("_llk_unpack_A_init_")),
    USE_DEST_INDEX("=1", .swept_by = "api.unpack_A"),
    USE_L1_ADDRESS("address", UNPACKER("_llk_unpack_A_")),
    USE_L1_ADDRESS("output_address", SWEPT),
    {0},
};

const struct rule_set rules_unpack_a = {"unpack_A", ON_TT1XX, unpack_a_uses};

static const struct rule_use api_unpack_a_uses[] = {
    {&rule_face_rows, {"idle_face_r_dim"}, SWEPT},
    USES_TILE("", SWEPT),
    USES_UNPACK_FORMATS("", SWEPT),
    USE_UNPACK_TARGET("", "unpack_to_dest", SWEPT),
    USES_PACK_FORMATS("", SWEPT),
    USE_COLUMN_BROADCAST(.swept_by = "unpack_A"),
    USES_FORM(.swept_by = "unpack_A"),
    USES_CONFIGURED_FOR("", "num_faces_r_dim", "num_faces_c_dim", UNPACKER("llk_unpack_A")),
    USES_CONFIGURED_WIDTH,
    USE_DEST_INDEX("=1", MATH("llk_math_eltwise_unary_datacopy")),
    {0},
};

const struct rule_set rules_api_unpack_a = {"api.unpack_A", ON_TT1XX, api_unpack_a_uses};
