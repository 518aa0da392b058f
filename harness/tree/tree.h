/* tree.h: the sources under test: a tt-metal checkout, or a ttnn package. A tree is only ever read. Once open it may
 * be shared between host threads, and owns every string that it hands out. */
#ifndef LLKFUZZ_HARNESS_TREE_TREE_H
#define LLKFUZZ_HARNESS_TREE_TREE_H

#include "base/chip.h"
#include "base/error.h"
#include "base/place.h"

#define TREE_PINNED_RELEASE "0.81.1"

struct tree_request {
    const char *folder;  /* --tree, or NULL */
    const char *release; /* --release, or NULL. With neither: $TT_METAL_HOME, else the pinned release */
    /* Told of slow steps, such as a download. May be NULL. */
    void (*announce)(void *context, const char *message);
    void *context;
};

struct tree;

/* NULL on error. */
struct tree *tree_open(const struct tree_request *request, struct error *error);
void tree_free(struct tree *tree);

/* The absolute folder that holds tt_metal/. */
const char *tree_root(const struct tree *tree);
/* "0.81.1", or "unknown" for a tree that does not say. */
const char *tree_release(const struct tree *tree);
/* Whether it is a release in the cache, and not a folder that the user named. */
bool tree_is_download(const struct tree *tree);
/* The folder that holds common/ and each chip's library, relative to the root. */
const char *tree_llk_home(const struct tree *tree);
/* These two are relative to the root, and NULL if the tree has no library for the chip. */
const char *tree_llk_folder(const struct tree *tree, enum chip chip); /* holds llk_lib/ and common/ */
const char *tree_api_folder(const struct tree *tree, enum chip chip); /* holds llk_api/ and llk_io/ */

/* Where the chip's library or its llk_api layer first defines `function`. */
bool tree_find_function(struct tree *tree, enum chip chip, const char *function, struct place *place);
/* Whether they define `function`; and, unless `parameter` is NULL, with a parameter or template parameter so named. */
bool tree_has_function(struct tree *tree, enum chip chip, const char *function, const char *parameter);

#endif
