/* mutator.h: the one mutator behind every engine. It knows an input's shape from a mutation table, which the target
 * fills in and goes on adding hints to. A mutation table is plain data, so that it can lie in memory that processes
 * share; a torn read only makes another input. */
#ifndef LLKFUZZ_GENERATORS_MUTATOR_H
#define LLKFUZZ_GENERATORS_MUTATOR_H

#include "generators/gene.h"

enum { MUTATION_TABLE_OPS_MAX = 2048, MUTATION_TABLE_HINTS = 16, MUTATOR_BYTES_MAX = 16 * sizeof(struct gene) };

/* An op call's input starts with the key of its form, and a byte for its chip. */
enum { MUTATOR_CALL_HEAD_BYTES = sizeof(uint32_t) + 1, MUTATION_TABLE_NOTES_BYTES = 4 << 20 };

struct mutation_table {
    uint32_t call_bytes; /* if not 0, an input is an op call of that size */
    uint32_t genes_max;  /* 0 if an input is a plain choice sequence */
    uint32_t op_count;
    uint32_t keys[MUTATION_TABLE_OPS_MAX];
    uint8_t axis_counts[MUTATION_TABLE_OPS_MAX];
    uint8_t idle_plans[MUTATION_TABLE_OPS_MAX]; /* of an op call's form, lately not worth running. It is drawn less */
    /* Values that the guest compared an axis with. An empty one has no `field`. */
    struct mutation_table_hint {
        uint32_t axis, field;
    } hints[MUTATION_TABLE_OPS_MAX][MUTATION_TABLE_HINTS];
    bool stays_with_op;                                           /* a mutation seldom changes a gene's op */
    _Alignas(uint64_t) uint8_t notes[MUTATION_TABLE_NOTES_BYTES]; /* whatever else the target's workers share */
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
