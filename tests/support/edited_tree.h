/* edited_tree.h: copies of the pinned release with edits, for end-to-end tests. A copy's other files are links to
 * the original, so it costs little, and only what includes an edited file is compiled again. It
 * lies in the test program's scratch folder. Any failure fails the test. */
#ifndef LLKFUZZ_TESTS_SUPPORT_EDITED_TREE_H
#define LLKFUZZ_TESTS_SUPPORT_EDITED_TREE_H

#include <stddef.h>

#define WORMHOLE_LLK "tt_metal/tt-llk/tt_llk_wormhole_b0/"
#define BLACKHOLE_LLK "tt_metal/tt-llk/tt_llk_blackhole/"
#define QUASAR_LLK "tt_metal/tt-llk/tt_llk_quasar/"

struct tree_edit {
    const char *file;  /* relative to the tree's root */
    const char *after; /* the search starts where this text first occurs; NULL for the file's start */
    const char *old;   /* its first occurrence from there is replaced; NULL for the whole file, which may be new */
    const char *new;
};

/* Returns the folder to give to --tree. Each call makes another copy. */
const char *edited_tree(const struct tree_edit *edits, size_t count);

#define EDITED_TREE(...)                                                                                               \
    edited_tree((const struct tree_edit[]){__VA_ARGS__},                                                               \
                sizeof((const struct tree_edit[]){__VA_ARGS__}) / sizeof(struct tree_edit))

#endif
