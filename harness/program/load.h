/* load.h: what the host does before a launch: from a program and its images to the machine's setup. */
#ifndef LLKFUZZ_HARNESS_PROGRAM_LOAD_H
#define LLKFUZZ_HARNESS_PROGRAM_LOAD_H

#include "harness/program/kernels.h"
#include "harness/program/setup.h"

/* `images` has one for each of the program's kernels. The setup borrows from both. */
void noc_load(struct noc_setup *setup, const struct program *program, const struct chip_facts *facts,
              struct kernel_image *const *images, bool strict);

#endif
