/* readable.h: what the kernel of a written case may read when it is compiled, besides the tree and the toolchain. A
 * case may have come from anyone, and a compiler quotes what it reads.
 *
 * Anything in the folder of the case's file may be read. Elsewhere only C and C++ files may, by their real names: the
 * kernel, the files beside it, and what they include by a relative path. A reproducer is held to more: nothing in its
 * own folder leads outside, and a kernel elsewhere has to be one, with a kernel_main. */
#ifndef LLKFUZZ_HARNESS_PROGRAM_READABLE_H
#define LLKFUZZ_HARNESS_PROGRAM_READABLE_H

#include "harness/program/kernels.h"

/* Confines the job of a recipe from kernel_recipe. */
void readable_confine(struct kernel_recipe *recipe, struct arena *arena);

#endif
