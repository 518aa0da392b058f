/* op_pool.h: the ops of one chip that generated sequences are made of, each with a pool of configurations. It owns the
 * images that they run on, and borrows the session. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_OP_POOL_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_OP_POOL_H

#include "generators/sequence_plan.h"
#include "harness/checks/sequences/sequence_images.h"

struct op_pool {
    struct sequence_images *image_set; /* NULL if the chip has no selected op, or if the report has a gap for it */
    struct config_pool *config_pools;  /* stb_ds array */
};

/* Whether --changed picks the sequences that have this op. */
bool op_pool_picks(const struct session *session, enum chip chip, const struct op *op);
/* Whether it picks any of the ops that it would have. */
bool op_pool_is_picked(const struct session *session, enum chip chip);
/* Asks for images of every candidate of each selected op, which are then to be built. */
bool op_pool_open(struct op_pool *op_pool, struct session *session, enum chip chip, struct error *error);
void op_pool_close(struct op_pool *op_pool);

#endif
