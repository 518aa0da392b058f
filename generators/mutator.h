/* mutator.h: the one mutator behind every engine. It knows an input's shape from a mutation table, which the target
 * fills in and goes on adding hints to. A mutation table is plain data, so that it can lie in memory that processes
 * share; a torn read only makes another input. */
#ifndef LLKFUZZ_GENERATORS_MUTATOR_H
#define LLKFUZZ_GENERATORS_MUTATOR_H

#include "generators/gene.h"

enum { MUTATION_TABLE_OPS_MAX = 512, MUTATION_TABLE_HINTS = 16, MUTATOR_BYTES_MAX = 16 * sizeof(struct gene) };

struct mutation_table {
    uint32_t genes_max; /* 0 if an input is a plain choice sequence */
    uint32_t op_count;
    uint32_t keys[MUTATION_TABLE_OPS_MAX];
    uint8_t axis_counts[MUTATION_TABLE_OPS_MAX];
    /* Values that the guest compared an axis with. An empty one has no `field`. */
    struct mutation_table_hint {
        uint32_t axis, field;
    } hints[MUTATION_TABLE_OPS_MAX][MUTATION_TABLE_HINTS];
    bool stays_with_op; /* a mutation seldom changes a gene's op */
};

/* Ops are set in order of index. To set them again changes nothing. */
void mutation_table_set_op(struct mutation_table *mutations, size_t index, const struct space *space);
void mutation_table_add_hint(struct mutation_table *mutations, size_t op, unsigned axis, uint32_t value);

/* `bytes` has room for MUTATOR_BYTES_MAX. `other` is an input to take parts from, and may be empty. Both return the new
 * size, which is never 0. */
size_t mutator_mutate(const struct mutation_table *mutations, uint64_t seed, uint8_t *bytes, size_t size,
                      const uint8_t *other, size_t other_size);
/* An input that owes nothing to any other, or to a hint. */
size_t mutator_invent(const struct mutation_table *mutations, uint64_t seed, uint8_t *bytes);

#endif
