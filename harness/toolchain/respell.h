/* respell.h: C++ that GCC takes and clang does not. Tenstorrent compiles with a GCC alone, so a tree has some. When
 * clang refuses a construct that has another spelling with the same meaning, it is given a copy of the file with that
 * spelling, on the same lines. The tree is not written to, and nothing is respelled that clang has not refused.
 * Private to harness/toolchain/. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_RESPELL_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_RESPELL_H

#include "harness/toolchain/run.h"

/* `respelled` is an stb_ds array of the copies, each under the job's name for its original, in the run's arena.
 * `sources` are the files that the compiler read. False if no error is of a known kind. */
bool respell_errors(struct compile_file **respelled, const struct run *run, const char *messages,
                    const char *const *sources, size_t source_count);

#endif
