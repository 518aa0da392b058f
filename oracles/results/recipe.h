/* recipe.h: how each op's axes make a problem. A recipe knows where its driver keeps the buffers that have no axis,
 * and what the library's documentation says that the op computes. Static tables, private to this folder. */
#ifndef LLKFUZZ_ORACLES_RESULTS_RECIPE_H
#define LLKFUZZ_ORACLES_RESULTS_RECIPE_H

#include "oracles/results/problem.h"

/* Starts a refusal that is a limit of ours. */
#define BEYOND_US "there is no reference for "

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

/* Where Wormhole's and Blackhole's drivers of llk_api keep their circular buffers. */
enum { BUFFER_A = 0x40000, BUFFER_B = 0x80000, BUFFER_OUT = 0xC0000 };

/* The names of an operand's axes, and where it lies if it has none for that. */
struct operand_axes {
    const char *format, *held_as, *face_rows, *down, *across, *faces, *address, *index;
    uint32_t buffer;
};

extern const struct operand_axes posing_only, posing_first, posing_second;

/* Sheets are `down` by `across` tiles. */
struct tile_shape posing_tile_of(struct posing *posing, const struct operand_axes *axes);
struct operand posing_operand(struct posing *posing, const struct operand_axes *axes, struct tile_shape tile,
                              uint32_t down, uint32_t across);
void posing_output(struct posing *posing, struct tile_shape tile, uint32_t down, uint32_t across);
/* Sets the first operand, and an output of its shape. */
void posing_copy(struct posing *posing, const struct operand_axes *axes, uint32_t down, uint32_t across);

/* These set only the operation; the first and the last read it from the axes. */
void posing_arithmetic(struct posing *posing);
void posing_reduction(struct posing *posing, bool takes_maximum, unsigned reduces_to);
void posing_pool(struct posing *posing);

/* A whole recipe. */
void posing_matmul(struct posing *posing);

#endif
