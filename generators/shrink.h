/* shrink.h: makes a configuration or a list of choices as plain as it can be while a predicate, which the caller
 * supplies, still holds. */
#ifndef LLKFUZZ_GENERATORS_SHRINK_H
#define LLKFUZZ_GENERATORS_SHRINK_H

#include "generators/solver.h"

/* 0 for the plainest: the sum of the values' positions in their domains. */
unsigned config_weight(const struct space *space, const struct config *config);
/* The axes that do not have their plainest value. */
axis_set config_unplain(const struct space *space, const struct config *config);

/* Afterwards no one axis can take a plainer value. Each candidate keeps every constraint but `excused`, or else differs
 * in one axis only. `holds` must be true of `config` as it comes. */
void shrink_config(const struct constraints *all, int excused,
                   bool (*holds)(void *context, const struct config *config), void *context, struct config *config);

/* Shortens an stb_ds array of choices, and lowers them, until no one can be dropped, zeroed or made one less. Choices
 * past the end count as 0, so none is left there. `holds` must be true of the array as it comes. */
void shrink_choices(uint32_t **choices, bool (*holds)(void *context, uint32_t *choices), void *context);

#endif
