/* descriptors.h: writes what tt-metal's host generates for a kernel as chlkc_descriptors.h: each circular buffer's
 * formats and tile shape, and a compute kernel's settings. It keeps nothing. */
#ifndef LLKFUZZ_HARNESS_PROGRAM_DESCRIPTORS_H
#define LLKFUZZ_HARNESS_PROGRAM_DESCRIPTORS_H

#include "generators/program/program.h"

void descriptors_write(const struct program *program, const struct program_kernel *kernel, struct text *text);

#endif
