#include "harness/checks/asserts/grid.h"

#include <string.h>

enum { SIDE_AXES_MAX = 2 };

/* In order of preference. */
static const char *const geometry_axes[] = {"face_r_dim",      "face_r_dim_a",   "num_faces", "num_faces_a",
                                            "num_faces_r_dim", "unpA_num_faces", "y_dim",     "z_dim",
                                            "block_ct_dim",    "ct_dim",         "rt_dim",    "num_rows",
                                            "vector_mode",     "unit_dim",       "num_tiles"};

struct side {
    unsigned axes[SIDE_AXES_MAX], axis_count;
    bool falling;   /* whole tiles matter most, so the largest geometry comes first */
    uint64_t *keys; /* stb_ds array, in order: the axes' values, packed */
};

static uint64_t key_of(const struct side *side, const struct config *config)
{
    uint64_t key = 0;
    for (unsigned i = 0; i < side->axis_count; i++) {
        key = key << 32 | config->values[side->axes[i]];
    }
    return key;
}

/* Adds the configuration's key unless it is there. */
static size_t place_on(struct side *side, const struct config *config)
{
    uint64_t key = key_of(side, config);
    size_t at = 0;
    while (at < arrlenu(side->keys) && (side->falling ? side->keys[at] > key : side->keys[at] < key)) {
        at++;
    }
    if (at == arrlenu(side->keys) || side->keys[at] != key) {
        arrput(side->keys, key);
        memmove(side->keys + at + 1, side->keys + at, (arrlenu(side->keys) - 1 - at) * sizeof key);
        side->keys[at] = key;
    }
    return at;
}

static struct grid_side label_side(const struct side *side, const struct space *space, struct arena *arena)
{
    struct text text = {0};
    for (unsigned i = 0; i < side->axis_count; i++) {
        text_add(&text, "%s%s", i ? ", " : "", space->axes[side->axes[i]].axis->name);
    }
    size_t count = arrlenu(side->keys);
    struct grid_side labelled = {arena_string(arena, text_string(&text)), arena_new(arena, count, sizeof(char *)),
                                 count};
    for (size_t at = 0; at < count; at++) {
        text_clear(&text);
        for (unsigned i = 0; i < side->axis_count; i++) {
            text_add(&text, "%s", i ? ", " : "");
            value_format(space->axes[side->axes[i]].axis, (uint32_t)(side->keys[at] >> 32 * (side->axis_count - 1 - i)),
                         &text);
        }
        labelled.labels[at] = arena_string(arena, side->axis_count ? text_string(&text) : "any");
    }
    text_free(&text);
    return labelled;
}

static void choose_axes(const struct space *space, struct side *rows, struct side *columns)
{
    for (unsigned axis = 0; axis < space->axis_count && !rows->axis_count; axis++) {
        if (space->axes[axis].axis->type == AXIS_FORMAT) {
            rows->axes[rows->axis_count++] = axis;
        }
    }
    for (size_t i = 0; i < COUNT_OF(geometry_axes) && columns->axis_count < SIDE_AXES_MAX; i++) {
        int axis = space_find_axis(space, geometry_axes[i]);
        if (axis >= 0) {
            columns->axes[columns->axis_count++] = (unsigned)axis;
        }
    }
}

/* For each case, whether it lacks an assert. Release it with free(). */
static bool *find_unrefused(const struct trial_log *trials)
{
    bool *unrefused = memory_new(arrlenu(trials->cases) + 1, sizeof *unrefused);
    for (size_t i = 0; i < arrlenu(trials->causes); i++) {
        const struct logged_cause *group = &trials->causes[i];
        for (size_t j = 0; group->cause.verdict == VERDICT_MISSING_ASSERT && j < arrlenu(group->members); j++) {
            unrefused[group->members[j].index] = true;
        }
    }
    return unrefused;
}

static enum grid_outcome outcome_of(const struct logged_case *tried, bool unrefused)
{
    if (tried->ruling.standing == STANDING_VALID) {
        return tried->fired ? GRID_VALID_FIRED : GRID_VALID_SILENT;
    }
    if (tried->ruling.standing == STANDING_INVALID) {
        return unrefused ? GRID_INVALID_SILENT : GRID_INVALID_FIRED;
    }
    return GRID_UNSPECIFIED;
}

struct grid grid_of_trials(const struct trial_log *trials, struct arena *arena)
{
    const struct space *space = &trials->trial->op_runner->space;
    struct side rows = {0}, columns = {.falling = true};
    choose_axes(space, &rows, &columns);
    for (size_t i = 0; i < arrlenu(trials->cases); i++) {
        if (trials->cases[i].judged) {
            place_on(&rows, &trials->cases[i].config);
            place_on(&columns, &trials->cases[i].config);
        }
    }
    struct grid grid = {label_side(&rows, space, arena), label_side(&columns, space, arena)};
    grid.cells = arena_new(arena, grid.formats.count * grid.geometries.count, sizeof *grid.cells);
    bool *unrefused = find_unrefused(trials);
    for (size_t i = 0; i < arrlenu(trials->cases); i++) {
        const struct logged_case *tried = &trials->cases[i];
        if (tried->judged) {
            size_t row = place_on(&rows, &tried->config), column = place_on(&columns, &tried->config);
            grid.cells[row * grid.geometries.count + column].counts[outcome_of(tried, unrefused[i])]++;
        }
    }
    free(unrefused);
    arrfree(rows.keys);
    arrfree(columns.keys);
    return grid;
}
