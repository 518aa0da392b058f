/* kernel_cache.h: the images of a capture's builds, each compiled when a launch first needs it. The kernel cache owns
 * the images, and borrows the rest. Fill in the first three members to have an empty one. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_KERNEL_CACHE_H
#define LLKFUZZ_HARNESS_CAPTURE_KERNEL_CACHE_H

#include "harness/capture/build.h"
#include "harness/capture/edits.h"
#include "harness/session/session.h"

struct kernel_cache {
    struct session *session;
    enum chip chip;
    const char *capture;    /* its absolute folder */
    const char **originals; /* while recording, for each build: the folder of the user's own sources. An stb_ds array */
    struct edits edits;     /* has the files that the images were built from */
    /* The rest is private. */
    struct index_map index;
    struct cached_kernel **builds;
    struct kernel_cache *release;
};

/* Gives each core's image in `images`. If one does not build, `*failure` says why until the kernel cache is freed; else
 * it is NULL. */
bool kernel_cache_take(struct kernel_cache *kernel_cache, const struct journal_core *cores, size_t count,
                       enum assert_mode mode, struct kernel_image **images, const char **failure, struct error *error);
/* The same builds from the tree of another session, which must be the same one at each call. The kernel cache owns it.
 */
struct kernel_cache *kernel_cache_of_release(struct kernel_cache *kernel_cache, const struct session *release);
/* Frees the images. They are built again, from the compile cache, if a launch needs them. */
void kernel_cache_forget(struct kernel_cache *kernel_cache);
void kernel_cache_free(struct kernel_cache *kernel_cache);

#endif
