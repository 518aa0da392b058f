/* cache.h: llkfuzz's folder under $XDG_CACHE_HOME, which processes share. What is in it is complete or absent: work
 * is done in a scratch folder there, and moved into place by one rename. Strings go to the caller's arena. */
#ifndef LLKFUZZ_HARNESS_TREE_CACHE_H
#define LLKFUZZ_HARNESS_TREE_CACHE_H

#include "base/memory.h"

#define CACHE_REMEDY "free some space, or set XDG_CACHE_HOME to a folder that you can write to"

/* The absolute path of the cache, which is made if need be. Removes the scratch folders that killed runs left. */
bool cache_open(struct arena *arena, const char **cache, struct error *error);

/* A new, empty folder, which the caller removes. */
bool cache_scratch(const char *cache, struct arena *arena, const char **folder, struct error *error);

/* Makes `folder` and waits until no other thread or process has it locked. Closing `*lock` unlocks it. A lock
 * saves doing the same work twice, and keeps the folder from eviction. A file system without locks is no error. */
bool cache_lock(const char *folder, int *lock, struct error *error);

/* The lock, or -1 if the folder is absent or another has it. Readers may share a lock. */
int cache_try_lock(const char *folder, bool is_shared);

/* Renames `from` to `to`. */
bool cache_publish(const char *from, const char *to, struct error *error);

#endif
