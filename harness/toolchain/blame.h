/* blame.h: which of an image's variants a failed compilation is due to.
 *
 * A compiler reports a bad template instantiation once, for the first variant that calls for it, so dropping only those
 * that it names can take a round for each variant. Its call graph shows at once all that reach a bad function. A
 * variant that is missed here fails in the next round, so an image never holds one that the compiler refuses. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_BLAME_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_BLAME_H

#include "harness/toolchain/builder.h"

/* Variant N is the type BLAME_TYPE "N", and all that is generated for it is on line N + 1 of BLAME_FILE. */
#define BLAME_NAMESPACE "llkfuzz"
#define BLAME_TYPE "Variant"
#define BLAME_FILE "variants"

/* For compile_job.condense: turns the errors into verdicts. `variant_count` points to a size_t. */
void blame_condense(void *variant_count, const struct diagnostic *errors, const struct call_graph *graph,
                    struct text *messages);

/* Fills in those of `variants` that the verdicts name, and returns how many. `first` gets the first error, whether or
 * not it could be laid at any variant's door. */
size_t blame_read(const char *verdicts, struct variant_build *variants, size_t count, struct variant_build *first,
                  struct arena *arena);

#endif
