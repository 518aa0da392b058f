/* release.h: Tenstorrent's ttnn packages, in the cache. Only sources are unpacked, and nothing in one is ever run. */
#ifndef LLKFUZZ_HARNESS_TREE_RELEASE_H
#define LLKFUZZ_HARNESS_TREE_RELEASE_H

#include "base/memory.h"
#include "harness/tree/tree.h"

/* The folder that holds the package's ttnn/, tracy/ and triage/. `request` only says whom to tell of a download. */
bool release_get(const char *release, const struct tree_request *request, struct arena *arena, const char **folder,
                 struct error *error);

#endif
