/* precompile.h: the precompiled headers that a job starts from. The first holds the standard headers. With clang, each
 * layer of the job's pieces adds one, made from the one before. The last may add two.
 *
 * A layer is the #include and #define lines that the source begins with, in their own order. The source is then
 * compiled whole and unchanged, and passes over the headers that it finds already included. Jobs share a layer in spite
 * of their own macros, folders and generated files, since it is built with only those that its headers can reach or
 * mention, or put together (pasted.h). A layer that does not build is left out. Private to harness/toolchain/. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_PRECOMPILE_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_PRECOMPILE_H

#include "harness/toolchain/run.h"

/* Makes them anew, with the files that `precompiled` has respelled. It adds to those if a layer needs it, and then sets
 * `*again`. False if the environment fails. Free `precompiled` either way. */
bool precompile(const struct run *run, bool with_layers, struct precompiled *precompiled, bool *again,
                struct error *error);
void precompiled_free(struct precompiled *precompiled);

#endif
