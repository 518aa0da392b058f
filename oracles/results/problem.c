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

enum reference problem_reference(const struct op *op, enum chip chip)
{
    const struct recipe *recipe = recipe_of(op, chip);
    return recipe->pose != NULL ? REFERENCE_GIVEN : recipe->otherwise;
}

uint32_t posing_value(const struct posing *posing, const char *axis, uint32_t absent)
{
    const struct space *space = posing->space;
    for (unsigned i = 0; i < space->axis_count; i++) {
        const struct axis *known = space->axes[i].axis;
        if (known->name[0] == axis[0] && strcmp(known->name, axis) == 0) {
            const uint32_t value = posing->config->values[i];
            return known->type == AXIS_ADDRESS ? address_bytes(&space->chip, value) : value;
        }
    }
    return absent;
}

void posing_refuse_if(struct posing *posing, bool condition, const char *why)
{
    posing->refusal = condition && posing->refusal == NULL ? why : posing->refusal;
}

struct tile_shape posing_tile(struct posing *posing, uint32_t face_rows, uint32_t faces_down, uint32_t faces_across)
{
    const bool exists = face_rows - 1 < 32 && faces_down - 1 < 8 && faces_across - 1 < 8;
    posing_refuse_if(posing, !exists, "a tile has no datums, or far too many");
    return exists ? (struct tile_shape){face_rows, faces_down, faces_across} : (struct tile_shape){1, 1, 1};
}

uint32_t posing_count(struct posing *posing, const char *axis, uint32_t absent)
{
    const uint32_t count = posing_value(posing, axis, absent);
    posing_refuse_if(posing, count - 1 >= TILE_COUNT_MAX, "it is given nothing to do, or far too much");
    return count - 1 < TILE_COUNT_MAX ? count : 1;
}

static void check_sheet(struct posing *posing, const struct sheet *sheet, enum format held_as)
{
    const struct problem *problem = posing->problem;
    if (sheet->rows == 0) {
        return;
    }
    posing_refuse_if(posing, (uint64_t)sheet->rows * sheet->columns > PROBLEM_DATUMS_MAX, "a buffer is too large");
    posing_refuse_if(posing, format_capacity(sheet->format).digits == 0 || format_capacity(held_as).digits == 0,
                     BEYOND_US "one of its formats");
    posing_refuse_if(posing,
                     format_is_integer(sheet->format) != format_is_integer(problem->output.format) ||
                         format_is_integer(sheet->format) != format_is_integer(held_as),
                     "it mixes integers with floats");
    posing_refuse_if(posing, sheet->tile.face_rows == 0 && formats[sheet->format].family == FAMILY_BLOCK,
                     "a block format has no row-major form");
    posing_refuse_if(posing, sheet->stride_bytes < sheet_strip_bytes(sheet), "a buffer's tiles or rows overlap");
}

static void check_shapes(struct posing *posing)
{
    const struct problem *problem = posing->problem;
    const struct sheet *a = &problem->operands[0].sheet;
    const struct sheet *b = &problem->operands[1].sheet;
    posing_refuse_if(posing, problem->operation == OPERATION_MATMUL && a->columns != b->rows, "the factors do not fit");
    for (const struct operand *operand = problem->operands; operand < problem->operands + 2; operand++) {
        const struct tile_shape tile = operand->sheet.tile;
        posing_refuse_if(posing, operand->transposes & TRANSPOSE_IN_FACES && tile.face_rows != LINE_DATUMS,
                         "it transposes faces that are not square");
        posing_refuse_if(posing, operand->broadcast_row > 0 && operand->broadcast_row >= operand->sheet.rows,
                         "the row to broadcast is not in the tile");
    }
    posing_refuse_if(posing,
                     (sheets_overlap(a, b) && !problem->one_buffer) || sheets_overlap(a, &problem->output) ||
                         sheets_overlap(b, &problem->output),
                     "its buffers overlap");
}

bool problem_is_beyond_us(const char *reason)
{
    return text_starts_with(reason, BEYOND_US);
}

void problem_finish(struct problem *problem)
{
    const enum format held_as = problem->operands[0].held_as;
    const enum format narrow = format_is_short(held_as) ? FORMAT_Float16 : FORMAT_Float16_b;
    const enum format in_dest = format_is_integer(held_as)                        ? FORMAT_UInt32
                                : problem->wide_dest || held_as == FORMAT_Float32 ? FORMAT_Float32
                                                                                  : narrow;
    /* It may go back in either operand's format. */
    const bool both_tf32 = held_as == FORMAT_Tf32 && problem->operands[1].held_as == FORMAT_Tf32;
    problem->dest_digits = format_capacity(in_dest).digits;
    problem->returned_digits = format_capacity(both_tf32 ? FORMAT_Tf32 : narrow).digits;
}

const char *problem_pose(const struct space *space, const struct config *config, struct problem *problem)
{
    struct posing posing = {space, config, problem};
    *problem = (struct problem){.phases = 1, .wide_dest = posing_value(&posing, "is_fp32_dest_acc_en", false)};
    problem->wide_multipliers = space->chip.chip == CHIP_QUASAR;
    recipe_of(space->op, space->chip.chip)->pose(&posing);
    check_sheet(&posing, &problem->output, problem->packed_from);
    for (size_t i = 0; i < 2; i++) {
        check_sheet(&posing, &problem->operands[i].sheet, problem->operands[i].held_as);
    }
    if (posing.refusal == NULL) {
        check_shapes(&posing);
    }
    problem_finish(problem);
    return posing.refusal;
}
