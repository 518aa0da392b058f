/* region.h: a set of configurations, as waivers and must-pass lists write one: a list of boxes, each of which gives
 * the allowed values of some axes and leaves the others free. A number that is not in its axis's domain goes with
 * either of its neighbours there. A region lives in the arena that it was made in, and borrows the space. */
#ifndef LLKFUZZ_GENERATORS_REGION_H
#define LLKFUZZ_GENERATORS_REGION_H

#include "generators/space.h"

struct region {
    const struct box {
        const struct term {
            unsigned axis;
            const uint32_t *values;
            size_t count;
            const struct domain *domain;
        } * terms;
        size_t count;
    } * boxes;
    size_t count;
};

/* `node` is one box or a list of them: `{face_r_dim: [3, 6], pack_mode: Default}`. NULL is the empty region. */
bool region_parse(const struct space *space, const struct node *node, struct arena *arena, struct region *region,
                  struct error *error);
bool region_contains(const struct region *region, const struct config *config);
/* One line for each box, each starting with `indent` and a dash. */
void region_format(const struct space *space, const struct region *region, const char *indent, struct text *text);

struct sample {
    const struct config *config; /* within the domains */
    bool inside;
};

/* A region that holds the samples that are inside and none of the others. It names the `named` axes, and as few others
 * as tell the samples apart; and of those axes, only values that some sample inside has. */
struct region region_learn(const struct space *space, axis_set named, const struct sample *samples, size_t count,
                           struct arena *arena);
/* A region of just the samples that are inside, which may lie outside the domains. */
struct region region_of_samples(const struct space *space, const struct sample *samples, size_t count,
                                struct arena *arena);

#endif
