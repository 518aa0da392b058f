/* recipe.h: how each op's axes make a problem. A recipe knows where its driver keeps the buffers that have no axis,
 * and what the library's documentation says that the op computes. Static tables, private to this folder. */
#ifndef LLKFUZZ_ORACLES_RESULTS_RECIPE_H
#define LLKFUZZ_ORACLES_RESULTS_RECIPE_H

#include "oracles/results/problem.h"

struct posing {
    const struct space *space;
    const struct config *config;
    struct problem *problem;
    const char *refusal; /* why there is no definite result */
};

struct recipe {
    const char *op; /* without "api.": both layers compute the same */
    void (*pose)(struct posing *posing);
    enum reference otherwise; /* if there is no `pose` */
};

/* Each is ended by a row with no op. */
extern const struct recipe tt1xx_recipes[], quasar_recipes[];

/* The axis's value, with addresses in bytes, or `absent` if the op has no such axis. */
uint32_t posing_value(const struct posing *posing, const char *axis, uint32_t absent);

void posing_refuse_if(struct posing *posing, bool condition, const char *why);

/* These refuse a shape or a size that cannot be, and give a harmless one. */
struct tile_shape posing_tile(struct posing *posing, uint32_t face_rows, uint32_t faces_down, uint32_t faces_across);
uint32_t posing_count(struct posing *posing, const char *axis, uint32_t absent);

#endif
