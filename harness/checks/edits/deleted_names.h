/* deleted_names.h: the functions, macros and constants that an edit takes out of a file while the tree still mentions
 * them. Most of the tree's kernels are not built, so nothing else would show that they no longer compile. */
#ifndef LLKFUZZ_HARNESS_CHECKS_EDITS_DELETED_NAMES_H
#define LLKFUZZ_HARNESS_CHECKS_EDITS_DELETED_NAMES_H

#include "harness/source/scanned_file.h"
#include "harness/tree/tree.h"

struct deleted_name {
    const char *name;
    const char *user; /* a file of the tree that mentions it */
};

/* An stb_ds array, with its strings in the arena. A function counts if the file has fewer overloads of it. */
struct deleted_name *deleted_names_find(const struct tree *tree, const struct scanned_file *before,
                                        const struct scanned_file *after, struct arena *arena);

#endif
