/* layers.h: what of a kernel's compilation can be precompiled (harness/toolchain/precompile.h). One layer is the API as
 * the tree's wrapper includes it, and another the headers that the kernel begins with. Compile-time arguments and the
 * circular buffers' tables differ from call to call, so the layers only declare them. */
#ifndef LLKFUZZ_HARNESS_PROGRAM_LAYERS_H
#define LLKFUZZ_HARNESS_PROGRAM_LAYERS_H

#include "generators/program/program.h"
#include "harness/toolchain/compiler.h"

/* The generated file through which the processor's wrapper includes the kernel. */
const char *layers_includer(enum processor processor);

/* For a job that has all its generated files. A tree that is laid out otherwise gets no layers. */
void layers_add(struct compile_job *job, const struct tree *tree, enum processor processor, struct arena *arena);

#endif
