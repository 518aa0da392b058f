/* data.h: where the files that ship with llkfuzz are: guest sources and corpora. */
#ifndef LLKFUZZ_BASE_DATA_H
#define LLKFUZZ_BASE_DATA_H

#include "base/memory.h"

/* The folder that holds corpora/, generators/kernels/ and harness/guest/: $LLKFUZZ_DATA; or share/llkfuzz, if
 * this code runs from lib/llkfuzz beside that; or else the checkout that was built. */
const char *data_folder(void);
/* The path of one of the programs and libraries that are built with llkfuzz: beside the one that holds this code. */
const char *data_program(const char *name, struct arena *arena);

#endif
