#include "generators/gene.h"

#include <assert.h>
#include <string.h>
#include <xxhash.h>

enum { BREAKING_TRIES = 64, L1_WORD_BYTES = 16 };

static_assert((int)AXES_MAX <= (int)GENE_AXES, "a gene has a field for every axis");

uint32_t gene_op_key(const struct op *op, enum chip chip)
{
    return XXH32(op->name, strlen(op->name), chip);
}

size_t gene_pick(const uint32_t *keys, size_t count, uint32_t op)
{
    assert(count > 0);
    for (size_t i = 0; i < count; i++) {
        if (keys[i] == op) {
            return i;
        }
    }
    return op % count;
}

size_t gene_count(size_t size)
{
    return size ? (size + sizeof(struct gene) - 1) / sizeof(struct gene) : 1;
}

struct gene gene_at(const uint8_t *bytes, size_t size, size_t index)
{
    struct gene gene = {0};
    size_t start = index * sizeof gene;
    if (start < size) {
        memcpy(&gene, bytes + start, size - start < sizeof gene ? size - start : sizeof gene);
    }
    return gene;
}

static uint32_t fold(uint32_t value, uint32_t least, uint32_t most)
{
    return value >= least && value <= most ? value : least + (uint32_t)(value % ((uint64_t)most - least + 1));
}

static uint32_t value_of(const struct space *space, unsigned axis, uint32_t field)
{
    const struct domain *domain = &space->axes[axis];
    uint32_t odd = field & ~GENE_ODD;
    if ((field & GENE_ODD) && domain->axis->type == AXIS_ADDRESS) {
        return fold(odd, space->chip.l1_start + L1_WORD_BYTES - 1, space->chip.l1_end - 1) & ~(L1_WORD_BYTES - 1u);
    }
    if ((field & GENE_ODD) && domain->axis->type == AXIS_NUMBER && domain->axis->passing == PASS_ARGUMENT) {
        uint32_t least = UINT32_MAX, most = 0;
        for (uint32_t i = 0; i < domain->count; i++) {
            least = domain->values[i] < least ? domain->values[i] : least;
            most = domain->values[i] > most ? domain->values[i] : most;
        }
        return fold(odd, least, most);
    }
    return domain->values[odd % domain->count];
}

/* The `nth` swept constraint, counting round; NO_CONSTRAINT if there is none. */
static int swept_at(const struct constraints *all, uint32_t nth)
{
    uint32_t count = 0;
    for (unsigned i = 0; i < all->count; i++) {
        count += all->items[i].swept;
    }
    nth = count ? nth % count : 0;
    for (unsigned i = 0; i < all->count; i++) {
        if (all->items[i].swept && nth-- == 0) {
            return (int)i;
        }
    }
    return NO_CONSTRAINT;
}

static bool break_one(const struct constraints *all, int target, struct config *config)
{
    axis_set axes = all->items[target].axes;
    uint8_t positions[AXES_MAX] = {0};
    struct config tried = *config;
    for (axis_set rest = axes; rest;) {
        unsigned axis = axis_take(&rest);
        int position = space_position(all->space, axis, tried.values[axis]);
        positions[axis] = (uint8_t)(position < 0 ? 0 : position);
    }
    for (unsigned i = 0; i < BREAKING_TRIES; i++) {
        if (constraint_check(all, (unsigned)target, &tried) && solver_nudge(all, axes, target, &tried)) {
            *config = tried;
            return true;
        }
        config_advance(all->space, axes, positions, &tried);
    }
    return false;
}

void gene_express(const struct gene *gene, const struct constraints *all, bool may_break, struct config *config)
{
    *config = (struct config){0};
    for (unsigned axis = 0; axis < all->space->axis_count; axis++) {
        config->values[axis] = value_of(all->space, axis, gene->axes[axis]);
    }
    int target = may_break && gene->intent % 2 ? swept_at(all, gene->intent / 2) : NO_CONSTRAINT;
    if (target == NO_CONSTRAINT || !break_one(all, target, config)) {
        solver_nudge(all, 0, NO_CONSTRAINT, config);
    }
}

struct gene gene_of(const struct constraints *all, const struct config *config, int broken)
{
    const struct space *space = all->space;
    struct gene gene = {gene_op_key(space->op, space->chip.chip), broken != NO_CONSTRAINT};
    for (int i = 0; i < broken; i++) {
        gene.intent += all->items[i].swept ? 2 : 0;
    }
    for (unsigned axis = 0; axis < space->axis_count; axis++) {
        int position = space_position(space, axis, config->values[axis]);
        gene.axes[axis] =
            position >= 0 ? (uint32_t)position : GENE_ODD | space_guest_value(space, axis, config->values[axis]);
    }
    return gene;
}
