#include "generators/space.h"

#include <assert.h>
#include <string.h>

static void domain_init(struct domain *domain, const struct axis *axis, enum chip chip)
{
    size_t count = axis->value_count;
    if (!axis->values) {
        count = axis->type == AXIS_FORMAT ? FORMAT_COUNT : axis->type == AXIS_FLAG ? 2 : 0;
        while (axis->type == AXIS_NAME && axis->names[count]) {
            count++;
        }
    }
    *domain = (struct domain){.axis = axis};
    for (uint32_t i = 0; i < count; i++) {
        uint32_t value = axis->values ? axis->values[i] : i;
        if (axis->type != AXIS_FORMAT || formats[value].codes[chip] != FORMAT_ABSENT) {
            assert(domain->count < AXIS_VALUES_MAX);
            domain->values[domain->count++] = value;
        }
    }
    assert(domain->count > 0);
}

void space_init(struct space *space, const struct op *op, const struct chip_facts *chip)
{
    *space = (struct space){.op = op, .chip = *chip};
    for (const struct axis *axis = op->axes; axis->name; axis++) {
        if (!chip_in(chip->chip, axis->chips)) {
            continue;
        }
        assert(space->axis_count < AXES_MAX && space_find_axis(space, axis->name) < 0);
        for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
            if (axis->passing != PASS_ARGUMENT && (axis->threads >> thread & 1)) {
                space->compiled[thread] |= axis_bit(space->axis_count);
            }
        }
        domain_init(&space->axes[space->axis_count++], axis, chip->chip);
    }
}

int space_find_axis(const struct space *space, const char *name)
{
    for (unsigned axis = 0; axis < space->axis_count; axis++) {
        if (strcmp(space->axes[axis].axis->name, name) == 0) {
            return (int)axis;
        }
    }
    return -1;
}

bool space_check_keys(const struct space *space, const struct node *map, const char *const *also, struct error *error)
{
    const char *keys[AXES_MAX + SPACE_OTHER_KEYS_MAX + 1] = {0};
    for (unsigned axis = 0; axis < space->axis_count; axis++) {
        keys[axis] = space->axes[axis].axis->name;
    }
    for (size_t i = 0; also && also[i] && i < SPACE_OTHER_KEYS_MAX; i++) {
        keys[space->axis_count + i] = also[i];
    }
    return node_check_keys(map, keys, error) || error_fail(error, error->place, error->remedy, "%s, for %s on %s",
                                                           error->cause, space->op->name, chip_name(space->chip.chip));
}

int space_position(const struct space *space, unsigned axis, uint32_t value)
{
    const struct domain *domain = &space->axes[axis];
    for (uint32_t i = 0; i < domain->count; i++) {
        if (domain->values[i] == value) {
            return (int)i;
        }
    }
    return -1;
}

uint32_t space_guest_value(const struct space *space, unsigned axis, uint32_t value)
{
    switch (space->axes[axis].axis->type) {
    case AXIS_FORMAT:
        return (uint32_t)formats[value].codes[space->chip.chip];
    case AXIS_ADDRESS:
        return address_bytes(&space->chip, value);
    default:
        return value;
    }
}

void config_plainest(const struct space *space, struct config *config)
{
    *config = (struct config){0};
    for (unsigned axis = 0; axis < space->axis_count; axis++) {
        config->values[axis] = space->axes[axis].values[0];
    }
}

axis_set config_outside(const struct space *space, const struct config *config)
{
    axis_set axes = 0;
    for (unsigned axis = 0; axis < space->axis_count; axis++) {
        axes |= space_position(space, axis, config->values[axis]) < 0 ? axis_bit(axis) : 0;
    }
    return axes;
}

bool config_advance(const struct space *space, axis_set axes, uint8_t *positions, struct config *config)
{
    while (axes) {
        unsigned axis = axis_take(&axes);
        const struct domain *domain = &space->axes[axis];
        positions[axis] = (uint8_t)((positions[axis] + 1u) % domain->count);
        config->values[axis] = domain->values[positions[axis]];
        if (positions[axis]) {
            return true;
        }
    }
    return false;
}

size_t space_combinations(const struct space *space, axis_set axes)
{
    size_t product = 1;
    while (axes) {
        if (__builtin_mul_overflow(product, space->axes[axis_take(&axes)].count, &product)) {
            return SIZE_MAX;
        }
    }
    return product;
}

void config_format(const struct space *space, const struct config *config, axis_set axes, struct text *text)
{
    const char *separator = "";
    for (unsigned axis = 0; axis < space->axis_count; axis++) {
        if (axes & axis_bit(axis)) {
            text_add(text, "%s%s=", separator, space->axes[axis].axis->name);
            value_format(space->axes[axis].axis, config->values[axis], text);
            separator = ", ";
        }
    }
}
