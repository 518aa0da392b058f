/* pinned_release.h: the untouched release that the shipped waivers describe. On any other tree such a waiver holds a
 * failing case only if this release fails it too, so that an old fault cannot absorb a new one. It is opened when first
 * needed, and may be shared between host threads. */
#ifndef LLKFUZZ_HARNESS_SESSION_PINNED_RELEASE_H
#define LLKFUZZ_HARNESS_SESSION_PINNED_RELEASE_H

#include <stddef.h>

struct session;
struct pinned_release;

struct pinned_release *pinned_release_new(void);
void pinned_release_free(struct pinned_release *pinned);

/* A session of the release, with no waivers, if one of these files of the session's tree differs from the release's.
 * Else NULL: what was built from them is the release's own code. NULL too if the release cannot be had. */
const struct session *pinned_release_unlike(const struct session *session, const char *const *tree_files, size_t count);
/* Adds a gap to the session's report, if it could not be had. */
void pinned_release_report(struct session *session);

#endif
