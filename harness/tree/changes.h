/* changes.h: which of a tree's sources differ from a base, and whether two reports are of one tree. Paths are relative
 * to the tree's root. */
#ifndef LLKFUZZ_HARNESS_TREE_CHANGES_H
#define LLKFUZZ_HARNESS_TREE_CHANGES_H

#include "base/memory.h"
#include "base/text.h"
#include "harness/tree/tree.h"

/* It borrows the tree, and owns the rest. All zero, it has no changes. */
struct changes {
    const struct tree *tree;
    const char *base_root, *base_commit; /* one of the two */
    const char **paths;                  /* stb_ds array. One may be a folder: a submodule */
    struct arena arena;
};

/* `base` is another tree's folder or, failing that, a git revision; then what counts is all that was edited since the
 * two parted, committed or not. Free the changes even if this fails. */
bool changes_find(struct changes *changes, const struct tree *tree, const char *base, struct error *error);
void changes_free(struct changes *changes);
/* Appends the C and C++ sources in and below a folder of the root's, but for tests, in order of name. */
void changes_list_sources(const char *root, const char *folder, struct arena *arena, const char ***paths);
/* Those that are compared with the base, as an stb_ds array. */
const char **changes_compared_sources(const struct tree *tree, struct arena *arena);
/* A changed file as the base has it. False if the base has no such file. */
bool changes_read_base(const struct changes *changes, const char *path, struct text *contents);
bool changes_include(const char **paths, const char *file);

/* A hash of the library, the dataflow API and the firmware, whichever parts of them a run compiles. */
const char *changes_fingerprint(const struct tree *tree, struct arena *arena);
bool changes_in_fingerprint(const struct tree *tree, const char *file);
/* A hash of the other sources: ttnn's kernels, and the headers that the device shares with the host. */
const char *changes_kernels_fingerprint(const struct tree *tree, struct arena *arena);

#endif
