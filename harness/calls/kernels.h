/* kernels.h: which of the tree's production kernels a corpus of op calls launches. The list comes from reading the
 * sources: each file under ttnn/cpp with an entry point, but for the experimental ones and those that need several
 * chips. It decides no verdict. */
#ifndef LLKFUZZ_HARNESS_CALLS_KERNELS_H
#define LLKFUZZ_HARNESS_CALLS_KERNELS_H

#include "harness/calls/call_file.h"
#include "harness/session/session.h"

/* An stb_ds array, with its strings in the arena. */
const char **call_kernels_list(const struct tree *tree, struct arena *arena);
/* `calls` is an stb_ds array. */
bool call_kernels_has(const struct listed_call *calls, const char *file);

/* Adds a table of those that a job's corpus or the shipped one does not launch, and prints its totals. */
void call_kernels_report(struct session *session, enum chip chip, const struct listed_call *kept,
                         const struct listed_call *shipped);

#endif
