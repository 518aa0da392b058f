#include "generators/shrink.h"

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
