#include "harness/toolchain/eviction.h"

#include <ctype.h>
#include <dirent.h>
#include <fcntl.h>
#include <fts.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/files.h"
#include "base/memory.h"
#include "harness/tree/cache.h"

#define RECORD ".result"

enum { SPARED_SECONDS = 600, USE_NOTED_EVERY_SECONDS = 60, CHECKS_IN_A_LIMIT = 10, BLOCK_BYTES = 512 };

bool eviction_read_limit(uint64_t *limit_bytes, struct error *error)
{
    static const char units[] = "KMG";
    const char *given = getenv(EVICTION_VARIABLE);
    char *end;
    const uint64_t number = strtoull(given && *given ? given : "4G", &end, 10);
    const char *unit = *end && !end[1] ? strchr(units, toupper((unsigned char)*end)) : NULL;
    if (!unit || number == 0 || number > UINT32_MAX) {
        return error_fail(error, EVICTION_VARIABLE, "write a whole number and then K, M or G, such as 500M",
                          "'%.80s' is not a size", given);
    }
    *limit_bytes = number << 10 * (1 + unit - units);
    return true;
}

void eviction_note_use(const char *record)
{
    struct stat status;
    if (stat(record, &status) == 0 && time(NULL) - status.st_mtime > USE_NOTED_EVERY_SECONDS) {
        utimensat(AT_FDCWD, record, NULL, 0);
    }
}

/* A result, or an entry's folder with its lists of sources. */
struct item {
    const char *key; /* its path, less any extension */
    bool is_entry;
    time_t used;
    uint64_t size_bytes;
};

/* An entry is as new as its newest result, and goes after it. */
static int by_use(const void *left, const void *right)
{
    const struct item *a = left, *b = right;
    return a->used != b->used ? (a->used > b->used) - (a->used < b->used) : a->is_entry - b->is_entry;
}

static void count(struct item **items, const char *key, bool is_entry, const struct stat *status, bool has_size)
{
    struct item *map = *items;
    if (shgeti(map, key) < 0) {
        shputs(map, ((struct item){key, is_entry}));
    }
    struct item *item = shgetp(map, key);
    item->used = status->st_mtime > item->used ? status->st_mtime : item->used;
    item->size_bytes += has_size ? (uint64_t)status->st_blocks * BLOCK_BYTES : 0;
    *items = map;
}

/* An stb_ds map. */
static struct item *survey(const char *builds, struct arena *arena)
{
    struct item *items = NULL;
    FTS *walk = fts_open((char *[]){(char *)builds, NULL}, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, NULL);
    for (const FTSENT *file; walk && (file = fts_read(walk));) {
        const char *path = file->fts_path;
        if (file->fts_level == 1 && file->fts_info == FTS_D) {
            count(&items, arena_string(arena, path), true, file->fts_statp, true);
        } else if (file->fts_level == 2 && file->fts_info == FTS_F) {
            const bool is_result = text_ends_with(path, RECORD) || text_ends_with(path, ".out");
            count(&items, arena_format(arena, "%.*s", (int)(strrchr(path, '/') - path), path), true, file->fts_statp,
                  !is_result);
            if (is_result) {
                count(&items, arena_format(arena, "%.*s", (int)(strrchr(path, '.') - path), path), false,
                      file->fts_statp, true);
            }
        }
    }
    if (walk) {
        fts_close(walk);
    }
    return items;
}

static bool is_older(const char *path, time_t spared)
{
    struct stat status;
    return stat(path, &status) != 0 || status.st_mtime < spared;
}

static bool has_only_older(const char *entry, time_t spared, struct arena *arena)
{
    DIR *listing = opendir(entry);
    bool older = listing != NULL;
    for (const struct dirent *file; older && (file = readdir(listing));) {
        older = file->d_name[0] == '.' || is_older(arena_format(arena, "%s/%s", entry, file->d_name), spared);
    }
    if (listing) {
        closedir(listing);
    }
    return older;
}

/* The survey is old by now, so each item is looked at again under its entry's lock. */
static bool remove_unused(const struct item *item, time_t spared, struct arena *arena)
{
    const char *key = item->key, *record = arena_format(arena, "%s" RECORD, key);
    const char *entry = item->is_entry ? key : arena_format(arena, "%.*s", (int)(strrchr(key, '/') - key), key);
    const int lock = cache_try_lock(entry, false);
    if (lock < 0) {
        return false;
    }
    const bool is_unused = item->is_entry ? has_only_older(entry, spared, arena) : is_older(record, spared);
    if (is_unused && item->is_entry) {
        folder_remove(entry);
    } else if (is_unused) {
        unlink(record);
        unlink(arena_format(arena, "%s.out", key));
    }
    close(lock);
    return is_unused;
}

/* Down to what leaves room for the growth until the next time. */
static void evict(const char *builds, uint64_t limit_bytes, struct arena *arena)
{
    struct item *map = survey(builds, arena), *items = arena_copy(arena, map, shlenu(map), sizeof *map);
    const size_t item_count = shlenu(map);
    const time_t spared = time(NULL) - SPARED_SECONDS;
    uint64_t total_bytes = 0;
    shfree(map);
    for (size_t i = 0; i < item_count; i++) {
        total_bytes += items[i].size_bytes;
    }
    qsort(items, item_count, sizeof *items, by_use);
    limit_bytes -= limit_bytes / CHECKS_IN_A_LIMIT;
    for (size_t i = 0; i < item_count && total_bytes > limit_bytes && items[i].used < spared; i++) {
        total_bytes -= remove_unused(&items[i], spared, arena) ? items[i].size_bytes : 0;
    }
}

void eviction_note_growth(const char *cache, uint64_t added_bytes, uint64_t limit_bytes)
{
    struct arena arena = {0};
    const int counter = open(arena_format(&arena, "%s/growth", cache), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    uint64_t growth_bytes = 0;
    if (counter >= 0) {
        flock(counter, LOCK_EX);
        /* A cache from before there was a count may be of any size. */
        growth_bytes =
            pread(counter, &growth_bytes, sizeof growth_bytes, 0) > 0 ? growth_bytes + added_bytes : limit_bytes;
        if (growth_bytes >= limit_bytes / CHECKS_IN_A_LIMIT) {
            growth_bytes = 0;
            evict(arena_format(&arena, "%s/builds", cache), limit_bytes, &arena);
        }
        if (pwrite(counter, &growth_bytes, sizeof growth_bytes, 0) < 0) {
            unlink(arena_format(&arena, "%s/growth", cache));
        }
        close(counter);
    }
    arena_free(&arena);
}
