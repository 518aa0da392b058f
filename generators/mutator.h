/* mutator.h: the one mutator behind every engine. It knows an input's shape from a menu, which the target fills in and
 * goes on adding hints to. A menu is plain data, so that it can lie in memory that processes share; a torn read only
 * makes another input. */
#ifndef LLKFUZZ_GENERATORS_MUTATOR_H
#define LLKFUZZ_GENERATORS_MUTATOR_H

#include "generators/gene.h"

enum { MENU_OPS_MAX = 512, MENU_HINTS = 16, MUTATOR_BYTES_MAX = 16 * sizeof(struct gene) };

struct menu {
    uint32_t genes_max; /* 0 if an input is a plain choice sequence */
    uint32_t op_count;
    uint32_t keys[MENU_OPS_MAX];
    uint8_t axis_counts[MENU_OPS_MAX];
    /* Values that the guest compared an axis with. An empty one has no `field`. */
    struct menu_hint {
        uint32_t axis, field;
    } hints[MENU_OPS_MAX][MENU_HINTS];
    bool stays_with_op; /* a mutation seldom changes a gene's op */
};

/* Ops are set in order of index. To set them again changes nothing. */
void menu_set_op(struct menu *menu, size_t index, const struct space *space);
void menu_add_hint(struct menu *menu, size_t op, unsigned axis, uint32_t value);

/* `bytes` has room for MUTATOR_BYTES_MAX. `other` is an input to take parts from, and may be empty. Both return the new
 * size, which is never 0. */
size_t mutator_mutate(const struct menu *menu, uint64_t seed, uint8_t *bytes, size_t size, const uint8_t *other,
                      size_t other_size);
/* An input that owes nothing to any other, or to a hint. */
size_t mutator_invent(const struct menu *menu, uint64_t seed, uint8_t *bytes);

#endif
