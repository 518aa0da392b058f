/* package.h: a Python wheel, downloaded with pip and unpacked into the cache once. It is there whole or not at all, and
 * is downloaded again if its files have changed. pip only fetches it: nothing is installed. */
#ifndef LLKFUZZ_HARNESS_TREE_PACKAGE_H
#define LLKFUZZ_HARNESS_TREE_PACKAGE_H

#include "base/memory.h"
#include "harness/tree/wheel.h"

struct package {
    const char *name, *version;
    const char *const *platforms; /* pip's tags, the preferred one first, ended by NULL */
    const char *sha256;           /* of the wheel; NULL if it is not pinned */
    const struct wheel_rule *rules;
    const char *parent, *folder; /* it goes to CACHE/parent/folder */
    const char *alternative;     /* what a user can do instead of downloading it: "name a local tree with --tree" */
    /* Checks or completes what was unpacked, before it is kept. It may use the folder `scratch`. May be NULL. */
    bool (*finish)(const char *unpacked, const char *scratch, struct arena *arena, struct error *error);
    /* Told of a download. May be NULL. */
    void (*announce)(void *context, const char *message);
    void *context;
};

bool package_get(const struct package *package, struct arena *arena, const char **folder, struct error *error);

/* Whether pip is there, should a download be needed. */
bool package_check_pip(struct error *error);

#endif
