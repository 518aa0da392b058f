/* combined_source.h: many ops' drivers as one translation unit, since the library keeps state in `static` variables
 * that ops of one kernel must share. The drivers all define the same names, so each is pasted, with its own headers,
 * into a namespace of its own, after the library's headers that it asks for have been included outside it. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_COMBINED_SOURCE_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_COMBINED_SOURCE_H

#include "harness/ops/op_runner.h"

/* The driver that follows the combined text, and the body of its first variant, which runs a whole kernel. */
#define COMBINED_DRIVER "sequences/main.cpp"
#define COMBINED_KERNEL_VARIANT ""

/* What precedes the first op. */
void combined_source_begin(struct tree *tree, enum chip chip, struct text *source);
/* False if one of the driver's files cannot be read. */
bool combined_source_op(const struct op_runner *op_runner, struct text *source, struct error *error);
/* The body of the variant that runs the op as one step. */
void combined_source_variant(const struct op_runner *op_runner, enum thread thread, const struct config *config,
                             struct text *body);
/* The header, among the kernels, that joins one op to the next. */
const char *combined_source_boundaries(enum chip chip);

#endif
