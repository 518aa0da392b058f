/* sequence_plan.h: which sequences a sign-off or a fuzzer runs. Each op offers candidates; the caller keeps those that
 * behave differently, as the op's pool; and sequences are made from the pools. Nothing here depends on a seed but what
 * is drawn, so the same images serve every seed. */
#ifndef LLKFUZZ_GENERATORS_SEQUENCE_PLAN_H
#define LLKFUZZ_GENERATORS_SEQUENCE_PLAN_H

#include "generators/sequence.h"

struct config_pool {
    const struct constraints *rules;
    struct config *configs; /* stb_ds array, not empty; the caller's */
};

/* Valid configurations, plainest first, as an stb_ds array: in both widths of Dest, each value of each axis, and each
 * compile-time form of the op with 32-bit, integer and block formats, few faces and short faces. */
struct config *sequence_candidates(const struct constraints *rules);

/* Every ordered pair of ops, such that each configuration in a pool comes before and after each op; and each one again
 * as a kernel that ends without its uninit. Sequences with one last step come together. Stops if `visit` is false. */
bool sequence_plan_walk(const struct config_pool *config_pools, size_t count, uint64_t seed,
                        bool (*visit)(void *context, struct sequence *sequence), void *context);

/* Joins the steps in legal ways, and at times gives one the operands of the one before. */
void sequence_draw_boundaries(struct choices *from, struct sequence *sequence);
/* A legal sequence of one to three ops, whose run-time values may lie outside the configuration pool. Any choices give
 * one. */
void sequence_draw(const struct config_pool *config_pools, size_t count, struct choices *from,
                   struct sequence *sequence);

#endif
