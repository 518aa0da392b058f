/* changes.h: which of a tree's sources differ from a base, and whether two reports are of one tree. Paths are relative
 * to the tree's root, and lie in the caller's arena. */
#ifndef LLKFUZZ_HARNESS_CHANGES_H
#define LLKFUZZ_HARNESS_CHANGES_H

#include "base/memory.h"
#include "base/text.h"
#include "harness/build/tree.h"

/* `base` is another tree's folder or, failing that, a git revision; then what counts is all that was edited since the
 * two parted, committed or not. Appends to the stb_ds array `*paths`. One may be a folder: a submodule. */
bool changes_find(const struct tree *tree, const char *base, struct arena *arena, const char ***paths,
                  struct error *error);
/* Appends the C and C++ sources in and below a folder of the root's, but for tests, in order of name. */
void changes_list_sources(const char *root, const char *folder, struct arena *arena, const char ***paths);
/* A changed file as the base has it. False if the base has no such file. */
bool changes_read_base(const struct tree *tree, const char *base, const char *path, struct text *contents);
bool changes_include(const char **paths, const char *file);

/* A hash of the library, the dataflow API and the firmware, whichever parts of them a run compiles. */
const char *changes_fingerprint(const struct tree *tree, struct arena *arena);

#endif
