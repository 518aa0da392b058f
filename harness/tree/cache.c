#include "harness/tree/cache.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/files.h"
#include "base/interrupt.h"
#include "base/path.h"

enum { ABANDONED_SECONDS = 24 * 60 * 60, LOCK_RETRY_MILLISECONDS = 10 };

static bool make_folder(const char *path, struct error *error)
{
    return folder_make(path, error) || error_fail(error, error->place, CACHE_REMEDY, "%s", error->cause);
}

static void sweep(const char *scratch, struct arena *arena)
{
    DIR *listing = opendir(scratch);
    if (!listing) {
        return;
    }
    for (struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        struct stat status;
        if (entry->d_name[0] != '.' && fstatat(dirfd(listing), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
            time(NULL) - status.st_mtime > ABANDONED_SECONDS) {
            folder_remove(arena_format(arena, "%s/%s", scratch, entry->d_name));
        }
    }
    closedir(listing);
}

bool cache_open(struct arena *arena, const char **cache, struct error *error)
{
    const char *base = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (!base || !*base) {
        if (!home || !*home) {
            return error_fail(error, NULL, "set XDG_CACHE_HOME to a folder that you can write to",
                              "there is no place for the cache: neither XDG_CACHE_HOME nor HOME is set");
        }
        base = arena_format(arena, "%s/.cache", home);
    }
    const char *named = arena_format(arena, "%s/llkfuzz", base), *scratch = arena_format(arena, "%s/scratch", named);
    if (!make_folder(scratch, error)) {
        return false;
    }
    *cache = path_real(arena, named);
    if (!*cache) {
        return error_fail(error, named, CACHE_REMEDY, "cannot be used as the cache: %s", strerror(errno));
    }
    sweep(scratch, arena);
    return true;
}

bool cache_scratch(const char *cache, struct arena *arena, const char **folder, struct error *error)
{
    *folder = mkdtemp(arena_format(arena, "%s/scratch/XXXXXX", cache));
    return *folder || error_fail(error, cache, CACHE_REMEDY, "cannot write to the cache: %s", strerror(errno));
}

int cache_try_lock(const char *folder, bool is_shared)
{
    const int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0) {
        return -1;
    }
    struct stat status;
    const bool is_taken = flock(lock, (is_shared ? LOCK_SH : LOCK_EX) | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    /* The last holder may have removed the folder since it was opened. */
    if (is_taken || fstat(lock, &status) != 0 || status.st_nlink == 0) {
        close(lock);
        errno = EWOULDBLOCK;
        return -1;
    }
    return lock;
}

bool cache_lock(const char *folder, int *lock, struct error *error)
{
    while (make_folder(folder, error)) {
        *lock = cache_try_lock(folder, false);
        if (*lock >= 0) {
            return true;
        }
        if (errno != EWOULDBLOCK && errno != ENOENT) {
            return error_fail(error, folder, CACHE_REMEDY, "cannot be opened: %s", strerror(errno));
        }
        if (interrupt_signal()) {
            return error_fail(error, NULL, NULL, "interrupted");
        }
        poll(NULL, 0, LOCK_RETRY_MILLISECONDS);
    }
    return false;
}

bool cache_publish(const char *from, const char *to, struct error *error)
{
    return rename(from, to) == 0 ||
           error_fail(error, to, CACHE_REMEDY, "cannot write to the cache: %s", strerror(errno));
}
