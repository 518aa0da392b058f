#include "generators/sequence.h"

#include <stdio.h>
#include <string.h>

#include "generators/catalog.h"
#include "generators/shrink.h"

#define DEST_WIDTH "is_fp32_dest_acc_en"
#define DEST_SYNC "dst_sync"

/* The axes that describe an operand, by the start of their names. */
static const char *const operand_axes[] = {"unpack_src_format", "unpack_dst_format", "pack_src_format",
                                           "pack_dst_format",   "face_r_dim",        "num_faces"};

const char *boundary_name(enum boundary boundary)
{
    static const char *const names[BOUNDARY_COUNT] = {"new_kernel", "new_section", "same_section"};
    return names[boundary];
}

bool op_is_combined(const struct op *op)
{
    bool has_dest = false;
    for (const struct axis *axis = op->axes; axis->name; axis++) {
        if (axis->passing == PASS_MACRO) {
            return false;
        }
        has_dest |= strcmp(axis->name, DEST_WIDTH) == 0;
    }
    return has_dest && op_threads(op) == BY_PIPELINE && !text_starts_with(op->name, "api.");
}

bool step_needs_uninit(const struct op_step *step)
{
    return (step_op(step)->traits & OP_NEEDS_UNINIT) || !op_is_combined(step_op(step));
}

static bool shares_kernels(const struct op *op)
{
    return !(op->traits & OP_RECONFIGURES) && op_is_combined(op);
}

static uint32_t value_of(const struct op_step *step, const char *name, uint32_t otherwise)
{
    const int axis = space_find_axis(step->rules->space, name);
    return axis < 0 ? otherwise : step->config.values[axis];
}

/* The library's reconfiguration to or from these needs a 32-bit Dest (llk_math_common.h). */
static bool has_integer_math_in_narrow_dest(const struct op_step *step)
{
    const struct space *space = step->rules->space;
    for (unsigned axis = 0; axis < space->axis_count; axis++) {
        const uint32_t format = step->config.values[axis];
        if (text_starts_with(space->axes[axis].axis->name, "unpack_dst_format") &&
            formats[format].family == FAMILY_INTEGER && formats[format].bits != 16) {
            return !value_of(step, DEST_WIDTH, false);
        }
    }
    return false;
}

/* Blackhole's packer untilizes from a Dest that math has remapped, and one section cannot be read in two ways. */
static bool remaps_dest(const struct op_step *step)
{
    enum { MODE_UNTILIZE = 1 };
    return step->rules->space->chip.chip == CHIP_BLACKHOLE &&
           (value_of(step, "pack_mode", 0) == MODE_UNTILIZE || (step_op(step)->traits & OP_UNTILIZES_IN_PACKER));
}

enum boundary step_closest_boundary(const struct op_step *before, const struct op_step *after)
{
    const bool same_width = value_of(before, DEST_WIDTH, false) == value_of(after, DEST_WIDTH, false);
    if (!shares_kernels(step_op(before)) || !shares_kernels(step_op(after)) ||
        value_of(before, DEST_SYNC, 0) != value_of(after, DEST_SYNC, 0)) {
        return BOUNDARY_NEW_KERNEL;
    }
    /* Quasar cannot change Dest's width within a kernel, and each of its drivers ends its own sections. */
    if (after->rules->space->chip.chip == CHIP_QUASAR) {
        return same_width ? BOUNDARY_NEW_SECTION : BOUNDARY_NEW_KERNEL;
    }
    if (has_integer_math_in_narrow_dest(before) || has_integer_math_in_narrow_dest(after)) {
        return BOUNDARY_NEW_KERNEL;
    }
    if (remaps_dest(before) || remaps_dest(after)) {
        return BOUNDARY_NEW_SECTION;
    }
    return same_width && !(step_op(after)->traits & OP_STARTS_SECTION) ? BOUNDARY_SAME_SECTION : BOUNDARY_NEW_SECTION;
}

/* An op with one operand names it without a suffix, and gives it to both unpackers. */
static bool operand_value(const struct op_step *model, const char *stem, const char *suffix, uint32_t *value)
{
    const char *const suffixes[] = {suffix, "", "_a"};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        char name[64];
        snprintf(name, sizeof name, "%s%s", stem, suffixes[i]);
        if ((*value = value_of(model, name, UINT32_MAX)) != UINT32_MAX) {
            return true;
        }
    }
    return false;
}

/* Some ops count a tile's faces, and others give its rows and columns of them. */
static bool matching_value(const struct op_step *model, const char *name, const char *operand, uint32_t *value)
{
    const char *suffix = text_ends_with(name, "_a") || text_ends_with(name, "_b") ? name + strlen(name) - 2 : "";
    char stem[64];
    uint32_t rows, columns, faces;
    snprintf(stem, sizeof stem, "%.*s", (int)(strlen(name) - strlen(suffix)), name);
    suffix = *suffix ? suffix : operand;
    if (operand_value(model, stem, suffix, value)) {
        return true;
    }
    if (strcmp(stem, "num_faces") == 0 && operand_value(model, "num_faces_r_dim", suffix, &rows) &&
        operand_value(model, "num_faces_c_dim", suffix, &columns)) {
        *value = rows * columns;
        return true;
    }
    if (text_starts_with(stem, "num_faces_") && operand_value(model, "num_faces", suffix, &faces)) {
        rows = faces == 4 ? 2 : 1;
        *value = strcmp(stem, "num_faces_r_dim") == 0 ? rows : faces / rows;
        return true;
    }
    return false;
}

static bool describes_operand(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(operand_axes); i++) {
        if (text_starts_with(name, operand_axes[i])) {
            return true;
        }
    }
    return strcmp(name, DEST_WIDTH) == 0 || strcmp(name, DEST_SYNC) == 0;
}

static axis_set compiled_axes(const struct space *space)
{
    axis_set axes = 0;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        axes |= space->compiled[thread];
    }
    return axes;
}

bool step_match(struct op_step *step, const struct op_step *model, enum matching matching)
{
    static const char *const kept[MATCH_COUNT] = {"", "_a", "_b"}, *const left[MATCH_COUNT] = {NULL, "_b", "_a"};
    const struct space *space = step->rules->space;
    struct config config = step->config;
    axis_set fixed = compiled_axes(space);
    for (unsigned axis = 0; axis < space->axis_count; axis++) {
        const char *name = space->axes[axis].axis->name;
        uint32_t value;
        if (describes_operand(name) && !(left[matching] && text_ends_with(name, left[matching])) &&
            matching_value(model, name, kept[matching], &value)) {
            if (space_position(space, axis, value) < 0) {
                return false;
            }
            config.values[axis] = value;
            fixed |= axis_bit(axis);
        }
    }
    if (!solver_repair(step->rules, fixed, NO_CONSTRAINT, &config)) {
        return false;
    }
    step->config = config;
    return true;
}

void step_shift(struct op_step *step)
{
    const struct space *space = step->rules->space;
    const int axis = space_find_axis(space, "dst_index");
    if (axis >= 0 && step->config.values[axis] == 0 && space->axes[axis].count > 1) {
        struct config config = step->config;
        config.values[axis] = space->axes[axis].values[1];
        if (solver_repair(step->rules, space_axes(space), NO_CONSTRAINT, &config)) {
            step->config = config;
        }
    }
}

bool sequence_loosen(struct sequence *sequence)
{
    bool legal = true;
    for (unsigned i = 0; i < sequence->count; i++) {
        struct op_step *step = &sequence->steps[i];
        const enum boundary closest = i == 0 ? BOUNDARY_NEW_KERNEL : step_closest_boundary(step - 1, step);
        if (step->boundary > closest) {
            step->boundary = closest;
            legal = false;
        }
    }
    return legal;
}

unsigned sequence_weight(const struct sequence *sequence)
{
    enum { STEP_WEIGHT = 1000 };
    unsigned weight = 0;
    for (unsigned i = 0; i < sequence->count; i++) {
        const struct op_step *step = &sequence->steps[i];
        weight += (i ? STEP_WEIGHT : 0) + config_weight(step->rules->space, &step->config) + step->skips_uninit;
    }
    return weight;
}
