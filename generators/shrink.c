#include "generators/shrink.h"

#include <string.h>

static unsigned position_of(const struct space *space, unsigned axis, uint32_t value)
{
    int position = space_position(space, axis, value);
    return position < 0 ? space->axes[axis].count : (unsigned)position;
}

unsigned config_weight(const struct space *space, const struct config *config)
{
    unsigned weight = 0;
    for (unsigned axis = 0; axis < space->axis_count; axis++) {
        weight += position_of(space, axis, config->values[axis]);
    }
    return weight;
}

axis_set config_unplain(const struct space *space, const struct config *config)
{
    axis_set axes = 0;
    for (unsigned axis = 0; axis < space->axis_count; axis++) {
        axes |= config->values[axis] != space->axes[axis].values[0] ? axis_bit(axis) : 0;
    }
    return axes;
}

struct shrinking {
    const struct constraints *all;
    int excused;
    bool (*holds)(void *context, const struct config *config);
    void *context;
    struct config *config;
};

static bool take_if_plainer(const struct shrinking *shrinking, const struct config *candidate)
{
    const struct space *space = shrinking->all->space;
    if (config_weight(space, candidate) >= config_weight(space, shrinking->config) ||
        !shrinking->holds(shrinking->context, candidate)) {
        return false;
    }
    *shrinking->config = *candidate;
    return true;
}

/* Values that depend on one another, as formats do, must move together: the solver brings the others along. */
static bool lower(const struct shrinking *shrinking, unsigned axis)
{
    const struct space *space = shrinking->all->space;
    for (unsigned position = 0; position < position_of(space, axis, shrinking->config->values[axis]); position++) {
        struct config alone = *shrinking->config;
        alone.values[axis] = space->axes[axis].values[position];
        struct config repaired = alone;
        bool fits = solver_repair(shrinking->all, axis_bit(axis), shrinking->excused, &repaired);
        bool moved_others = config_hash(&repaired, space_axes(space)) != config_hash(&alone, space_axes(space));
        if ((fits && take_if_plainer(shrinking, &repaired)) ||
            ((!fits || moved_others) && take_if_plainer(shrinking, &alone))) {
            return true;
        }
    }
    return false;
}

void shrink_config(const struct constraints *all, int excused,
                   bool (*holds)(void *context, const struct config *config), void *context, struct config *config)
{
    struct shrinking shrinking = {all, excused, holds, context, config};
    for (bool improved = true; improved;) {
        improved = false;
        for (unsigned axis = 0; axis < all->space->axis_count; axis++) {
            improved = lower(&shrinking, axis) || improved;
        }
    }
}

enum edit { EDIT_ZERO, EDIT_DROP, EDIT_LOWER, EDIT_COUNT };

static uint32_t *edited(const uint32_t *choices, enum edit edit, size_t start, size_t size)
{
    uint32_t *result = NULL;
    for (size_t i = 0; i < arrlenu(choices); i++) {
        if (i < start || i >= start + size) {
            arrput(result, choices[i]);
        } else if (edit != EDIT_DROP) {
            arrput(result, edit == EDIT_LOWER && choices[i] > 0 ? choices[i] - 1 : 0);
        }
    }
    while (arrlenu(result) > 0 && arrlast(result) == 0) {
        (void)arrpop(result);
    }
    return result;
}

static bool try_edit(uint32_t **choices, enum edit edit, size_t start, size_t size,
                     bool (*holds)(void *context, uint32_t *choices), void *context)
{
    uint32_t *candidate = edited(*choices, edit, start, size);
    const size_t count = arrlenu(candidate);
    const bool same =
        count == arrlenu(*choices) && (count == 0 || memcmp(candidate, *choices, count * sizeof *candidate) == 0);
    if (same || !holds(context, candidate)) {
        arrfree(candidate);
        return false;
    }
    arrfree(*choices);
    *choices = candidate;
    return true;
}

void shrink_choices(uint32_t **choices, bool (*holds)(void *context, uint32_t *choices), void *context)
{
    for (bool improved = true; improved;) {
        improved = false;
        for (size_t size = arrlenu(*choices); size > 0; size /= 2) {
            for (size_t start = 0; start < arrlenu(*choices); start += size) {
                for (enum edit edit = 0; edit < (size == 1 ? EDIT_COUNT : EDIT_LOWER); edit++) {
                    improved |= try_edit(choices, edit, start, size, holds, context);
                }
            }
        }
    }
}
