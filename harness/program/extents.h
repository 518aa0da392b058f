/* extents.h: fills in a setup's map of what its kernels own (oracles/memory/map.h). */
#ifndef LLKFUZZ_HARNESS_PROGRAM_EXTENTS_H
#define LLKFUZZ_HARNESS_PROGRAM_EXTENTS_H

#include "harness/program/kernels.h"
#include "harness/program/setup.h"

/* What all launches have: the firmware's L1, and the cores, with as many arguments as their launch_args count. `images`
 * has one for each of the program's kernels. */
void extents_begin(struct noc_setup *setup, const struct program *program, struct kernel_image *const *images);
/* All of it for a written case, once noc_load has set it up. What the host does not fill is marked as unwritten. */
void extents_of_case(struct noc_setup *setup, const struct program *program, struct kernel_image *const *images);

#endif
