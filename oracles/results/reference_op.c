#include "oracles/results/recipe.h"

#include "base/text.h"

enum { TILE_COUNT_MAX = 1024 };

static const struct recipe *recipe_of(const struct op *op, enum chip chip)
{
    const char *name = op->name + (text_starts_with(op->name, "api.") ? strlen("api.") : 0);
    const struct recipe *recipe = chip == CHIP_QUASAR ? quasar_recipes : tt1xx_recipes;
    while (recipe->op != NULL && strcmp(recipe->op, name) != 0) {
        recipe++;
    }
    return recipe;
}

enum reference reference_op_compute(const struct op *op, enum chip chip)
{
    const struct recipe *recipe = recipe_of(op, chip);
    return recipe->pose != NULL ? REFERENCE_GIVEN : recipe->otherwise;
}

uint32_t op_builder_value(const struct op_builder *builder, const char *axis, uint32_t absent)
{
    const struct space *space = builder->space;
    for (unsigned i = 0; i < space->axis_count; i++) {
        const struct axis *known = space->axes[i].axis;
        if (known->name[0] == axis[0] && strcmp(known->name, axis) == 0) {
            const uint32_t value = builder->config->values[i];
            return known->type == AXIS_ADDRESS ? address_bytes(&space->chip, value) : value;
        }
    }
    return absent;
}

void op_builder_refuse_if(struct op_builder *builder, bool condition, const char *why)
{
    builder->refusal = condition && builder->refusal == NULL ? why : builder->refusal;
}

struct tile_shape op_builder_tile(struct op_builder *builder, uint32_t face_rows, uint32_t faces_down,
                                  uint32_t faces_across)
{
    const bool exists = face_rows - 1 < 32 && faces_down - 1 < 8 && faces_across - 1 < 8;
    op_builder_refuse_if(builder, !exists, "a tile has no datums, or far too many");
    return exists ? (struct tile_shape){face_rows, faces_down, faces_across} : (struct tile_shape){1, 1, 1};
}

uint32_t op_builder_count(struct op_builder *builder, const char *axis, uint32_t absent)
{
    const uint32_t count = op_builder_value(builder, axis, absent);
    op_builder_refuse_if(builder, count - 1 >= TILE_COUNT_MAX, "it is given nothing to do, or far too much");
    return count - 1 < TILE_COUNT_MAX ? count : 1;
}

static void check_matrix(struct op_builder *builder, const struct l1_matrix *matrix, enum format held_as)
{
    const struct reference_op *reference_op = builder->reference_op;
    if (matrix->rows == 0) {
        return;
    }
    op_builder_refuse_if(builder, (uint64_t)matrix->rows * matrix->columns > REFERENCE_OP_DATUMS_MAX,
                         "a buffer is too large");
    op_builder_refuse_if(builder, format_capacity(matrix->format).digits == 0 || format_capacity(held_as).digits == 0,
                         BEYOND_US "one of its formats");
    op_builder_refuse_if(builder,
                         format_is_integer(matrix->format) != format_is_integer(reference_op->output.format) ||
                             format_is_integer(matrix->format) != format_is_integer(held_as),
                         "it mixes integers with floats");
    op_builder_refuse_if(builder, matrix->tile.face_rows == 0 && formats[matrix->format].family == FAMILY_BLOCK,
                         "a block format has no row-major form");
    op_builder_refuse_if(builder,
                         format_is_microscaled(matrix->format) &&
                             (matrix->tile.face_rows == 0 || matrix->tile.face_rows % 2 != 0),
                         BEYOND_US "microscaled rows that do not fill their blocks");
    op_builder_refuse_if(builder, formats[matrix->format].family == FAMILY_PAIRED, "a paired format is never in L1");
    op_builder_refuse_if(builder,
                         formats[held_as].family == FAMILY_PAIRED && reference_op->operation != OPERATION_MATMUL,
                         BEYOND_US "paired datums outside a matmul");
    op_builder_refuse_if(builder, matrix->stride_bytes < l1_matrix_strip_bytes(matrix),
                         "a buffer's tiles or rows overlap");
}

static void check_shapes(struct op_builder *builder)
{
    const struct reference_op *reference_op = builder->reference_op;
    const struct l1_matrix *a = &reference_op->operands[0].matrix;
    const struct l1_matrix *b = &reference_op->operands[1].matrix;
    op_builder_refuse_if(builder, reference_op->operation == OPERATION_MATMUL && a->columns != b->rows,
                         "the factors do not fit");
    for (const struct operand *operand = reference_op->operands; operand < reference_op->operands + 2; operand++) {
        const struct tile_shape tile = operand->matrix.tile;
        op_builder_refuse_if(builder, operand->transposes & TRANSPOSE_IN_FACES && tile.face_rows != LINE_DATUMS,
                             "it transposes faces that are not square");
        op_builder_refuse_if(builder, operand->broadcast_row > 0 && operand->broadcast_row >= operand->matrix.rows,
                             "the row to broadcast is not in the tile");
    }
    op_builder_refuse_if(builder,
                         (l1_matrices_overlap(a, b) && !reference_op->one_buffer) ||
                             l1_matrices_overlap(a, &reference_op->output) ||
                             l1_matrices_overlap(b, &reference_op->output),
                         "its buffers overlap");
}

bool reference_op_is_unsupported(const char *reason)
{
    return text_starts_with(reason, BEYOND_US);
}

void reference_op_finish(struct reference_op *reference_op)
{
    const enum format held_as = reference_op->operands[0].held_as;
    const enum format narrow = format_is_short(held_as) ? FORMAT_Float16 : FORMAT_Float16_b;
    const enum format in_dest = format_is_integer(held_as)                             ? FORMAT_UInt32
                                : reference_op->wide_dest || held_as == FORMAT_Float32 ? FORMAT_Float32
                                                                                       : narrow;
    /* It may go back in either operand's format. */
    const bool both_tf32 = held_as == FORMAT_Tf32 && reference_op->operands[1].held_as == FORMAT_Tf32;
    reference_op->dest_digits = format_capacity(in_dest).digits;
    reference_op->returned_digits = format_capacity(both_tf32 ? FORMAT_Tf32 : narrow).digits;
}

const char *reference_op_build(const struct space *space, const struct config *config,
                               struct reference_op *reference_op)
{
    struct op_builder builder = {space, config, reference_op};
    *reference_op =
        (struct reference_op){.phases = 1, .wide_dest = op_builder_value(&builder, "is_fp32_dest_acc_en", false)};
    reference_op->wide_multipliers = space->chip.chip == CHIP_QUASAR;
    recipe_of(space->op, space->chip.chip)->pose(&builder);
    check_matrix(&builder, &reference_op->output, reference_op->packed_from);
    for (size_t i = 0; i < 2; i++) {
        check_matrix(&builder, &reference_op->operands[i].matrix, reference_op->operands[i].held_as);
    }
    if (builder.refusal == NULL) {
        check_shapes(&builder);
    }
    reference_op_finish(reference_op);
    return builder.refusal;
}
