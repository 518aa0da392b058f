/* space.h: the configurations of one op on one chip: the axes that it has there, their domains, and how their values
 * are spelt. A configuration holds values, not positions in the domains, so a written case may go outside them. Plain
 * data that borrows the static description. */
#ifndef LLKFUZZ_GENERATORS_SPACE_H
#define LLKFUZZ_GENERATORS_SPACE_H

#include "base/yaml.h"
#include "generators/choice.h"
#include "generators/op.h"

/* A set of a space's axes, by position. */
typedef uint64_t axis_set;

struct config {
    uint32_t values[AXES_MAX];
};

struct domain {
    const struct axis *axis;
    uint32_t count;
    uint32_t values[AXIS_VALUES_MAX];
};

struct space {
    const struct op *op;
    struct chip_facts chip;
    unsigned axis_count;
    struct domain axes[AXES_MAX];
    axis_set compiled[THREAD_COUNT]; /* the template and macro axes of each thread */
};

static inline axis_set axis_bit(unsigned axis)
{
    return (axis_set)1 << axis;
}

/* Takes the lowest axis out of a set that is not empty. */
static inline unsigned axis_take(axis_set *set)
{
    unsigned axis = (unsigned)__builtin_ctzll(*set);
    *set &= *set - 1;
    return axis;
}

static inline axis_set space_axes(const struct space *space)
{
    return axis_bit(space->axis_count) - 1;
}

/* Stands for the values of these axes. */
static inline uint64_t config_hash(const struct config *config, axis_set axes)
{
    uint64_t hash = 1;
    while (axes) {
        hash = choice_mix(hash + config->values[axis_take(&axes)]) + 1;
    }
    return hash;
}

static inline uint32_t address_bytes(const struct chip_facts *chip, uint32_t value)
{
    switch (value >> 28) {
    case L1_START_BASE >> 28:
        return chip->l1_start + (value - L1_START_BASE);
    case L1_END_BASE >> 28:
        return chip->l1_end + (value - L1_END_BASE);
    default:
        return value;
    }
}

void space_init(struct space *space, const struct op *op, const struct chip_facts *chip);
/* -1 if there is none of that name. */
int space_find_axis(const struct space *space, const char *name);
enum { SPACE_OTHER_KEYS_MAX = 3 };
/* Fails, at the key's line and with the nearest name, unless each key of `map` is an axis or is among `also`, which is
 * NULL or ends with NULL. */
bool space_check_keys(const struct space *space, const struct node *map, const char *const *also, struct error *error);
/* The position of `value` in the axis's domain, or -1. */
int space_position(const struct space *space, unsigned axis, uint32_t value);
/* What the guest is given for the value: a format's code, an address in bytes. */
uint32_t space_guest_value(const struct space *space, unsigned axis, uint32_t value);

/* The first value of every axis. */
void config_plainest(const struct space *space, struct config *config);
/* The axes whose values are not in their domains. */
axis_set config_outside(const struct space *space, const struct config *config);
/* Steps `axes` to their next combination, given and left in `positions`; false after the last. */
bool config_advance(const struct space *space, axis_set axes, uint8_t *positions, struct config *config);
/* How many combinations `axes` have, or SIZE_MAX if that is too many to count. */
size_t space_combinations(const struct space *space, axis_set axes);

void value_format(const struct axis *axis, uint32_t value, struct text *text);
/* Names may be in any letter case, and may keep their C++ scope. A format need not be one that the chip has. */
bool value_parse(const struct axis *axis, const struct node *node, uint32_t *value, struct error *error);
/* "face_r_dim=16, num_faces=4", for those of the axes. */
void config_format(const struct space *space, const struct config *config, axis_set axes, struct text *text);

#endif
