/* pinned_compiler.h: the default compiler: the clang and lld in the Zig project's wheel, which is one static program
 * with the headers of libc++ and musl. It is downloaded like a release, and held to its hash. Private to toolchain.c.
 */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_PINNED_COMPILER_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_PINNED_COMPILER_H

#include "harness/toolchain/toolchain.h"

/* Its folder in the cache, where it is put if need be. */
bool pinned_compiler_get(const struct toolchain_request *request, struct arena *arena, const char **folder,
                         struct error *error);
/* False if `folder` is not that folder or a copy of it. */
bool pinned_compiler_describe(struct toolchain *toolchain, const char *folder, struct arena *arena);

#endif
