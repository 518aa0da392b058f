/* pasted.h: the names that the preprocessor put together with ## while clang made a precompiled header. No source
 * spells them out, yet one may be a macro's. clang keeps them in the header, in buffers that it calls scratch space
 * and compresses with Zstandard. Private to harness/toolchain/. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_PASTED_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_PASTED_H

#include "harness/toolchain/run.h"

/* Appends them to `names`, between newlines. False if the header cannot be read. */
bool pasted_read(struct compiler *compiler, const char *header, struct text *names);

#endif
