/* release.h: the makers' ttnn packages, downloaded with pip and unpacked into the cache once. Only sources are
 * unpacked, and nothing in a package is ever run. A release is in the cache whole or not at all. */
#ifndef LLKFUZZ_HARNESS_TREE_RELEASE_H
#define LLKFUZZ_HARNESS_TREE_RELEASE_H

#include "base/memory.h"
#include "harness/tree/tree.h"

/* The folder that holds the package's ttnn/, tracy/ and triage/. `request` only says whom to tell of a download. */
bool release_get(const char *release, const struct tree_request *request, struct arena *arena, const char **folder,
                 struct error *error);

/* Whether pip is there, should a download be needed. */
bool release_check_pip(struct error *error);

#endif
