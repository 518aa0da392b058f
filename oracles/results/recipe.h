/* recipe.h: how each op's axes make a reference op. A recipe knows where its driver keeps the buffers that have no
 * axis, and what the library's documentation says that the op computes. Static tables, private to this folder. */
#ifndef LLKFUZZ_ORACLES_RESULTS_RECIPE_H
#define LLKFUZZ_ORACLES_RESULTS_RECIPE_H

#include "oracles/results/reference_op.h"

/* Starts a refusal that is a limit of ours. */
#define BEYOND_US "there is no reference for "

struct op_builder {
    const struct space *space;
    const struct config *config;
    struct reference_op *reference_op;
    const char *refusal; /* why there is no definite result */
};

struct recipe {
    const char *op; /* without "api.": both layers compute the same */
    void (*pose)(struct op_builder *builder);
    enum reference otherwise; /* if there is no `pose` */
};

/* Each is ended by a row with no op. */
extern const struct recipe tt1xx_recipes[], quasar_recipes[];

/* The axis's value, with addresses in bytes, or `absent` if the op has no such axis. */
uint32_t op_builder_value(const struct op_builder *builder, const char *axis, uint32_t absent);

void op_builder_refuse_if(struct op_builder *builder, bool condition, const char *why);

/* These refuse a shape or a size that cannot be, and give a harmless one. */
struct tile_shape op_builder_tile(struct op_builder *builder, uint32_t face_rows, uint32_t faces_down,
                                  uint32_t faces_across);
uint32_t op_builder_count(struct op_builder *builder, const char *axis, uint32_t absent);

/* Where Wormhole's and Blackhole's drivers of llk_api keep their circular buffers. */
enum { BUFFER_A = 0x40000, BUFFER_B = 0x80000, BUFFER_OUT = 0xC0000 };

/* The names of an operand's axes, and where it lies if it has none for that. */
struct operand_axes {
    const char *format, *held_as, *face_rows, *down, *across, *faces, *address, *index;
    uint32_t buffer;
};

extern const struct operand_axes op_builder_only, op_builder_first, op_builder_second;

/* Matrices are `down` by `across` tiles. */
struct tile_shape op_builder_tile_of(struct op_builder *builder, const struct operand_axes *axes);
struct operand op_builder_operand(struct op_builder *builder, const struct operand_axes *axes, struct tile_shape tile,
                                  uint32_t down, uint32_t across);
void op_builder_output(struct op_builder *builder, struct tile_shape tile, uint32_t down, uint32_t across);
/* Sets the first operand, and an output of its shape. */
void op_builder_copy(struct op_builder *builder, const struct operand_axes *axes, uint32_t down, uint32_t across);

/* These set only the operation; the first and the last read it from the axes. */
void op_builder_arithmetic(struct op_builder *builder);
void op_builder_reduction(struct op_builder *builder, bool takes_maximum, unsigned reduces_to);
void op_builder_pool(struct op_builder *builder);

/* A whole recipe. */
void op_builder_matmul(struct op_builder *builder);

#endif
