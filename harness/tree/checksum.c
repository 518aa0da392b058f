#include "harness/tree/checksum.h"

#include <fts.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <xxhash.h>

#include "base/files.h"
#include "base/memory.h"

#define CHECKSUM_FILE "checksum"

enum { CHECKSUM_BYTES_MAX = 64 };

/* The next file or folder that is part of the download. Python writes its caches beside the scripts that it runs. */
static FTSENT *next_entry(FTS *walk)
{
    for (FTSENT *entry; walk && (entry = fts_read(walk));) {
        if (strcmp(entry->fts_name, "__pycache__") == 0) {
            fts_set(walk, entry, FTS_SKIP);
        } else if (entry->fts_level > 1 || (entry->fts_level == 1 && S_ISDIR(entry->fts_statp->st_mode))) {
            return entry;
        }
    }
    return NULL;
}

static FTS *start_walk(const char *folder)
{
    return fts_open((char *[]){(char *)folder, NULL}, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, NULL);
}

static void end_walk(FTS *walk)
{
    if (walk) {
        fts_close(walk);
    }
}

static const char *checksum_of(const char *folder, struct arena *arena)
{
    uint64_t sum = 0;
    FTS *walk = start_walk(folder);
    for (const FTSENT *entry; (entry = next_entry(walk));) {
        const char *name = entry->fts_path + strlen(folder);
        sum += entry->fts_info == FTS_F ? file_hash(entry->fts_path, XXH3_64bits(name, strlen(name))) : 0;
    }
    end_walk(walk);
    return arena_format(arena, "%016" PRIx64 "\n", sum);
}

static bool has_newer(const char *folder, struct timespec than)
{
    bool is_newer = false;
    FTS *walk = start_walk(folder);
    for (const FTSENT *entry; !is_newer && (entry = next_entry(walk));) {
        const struct timespec written = entry->fts_statp->st_mtim;
        is_newer = written.tv_sec != than.tv_sec ? written.tv_sec > than.tv_sec : written.tv_nsec >= than.tv_nsec;
    }
    end_walk(walk);
    return is_newer;
}

bool checksum_keep(const char *folder, struct error *error)
{
    struct arena arena = {0};
    const char *sum = checksum_of(folder, &arena);
    const bool ok = file_write(arena_format(&arena, "%s/" CHECKSUM_FILE, folder), sum, strlen(sum), error);
    arena_free(&arena);
    return ok;
}

bool checksum_holds(const char *folder)
{
    struct arena arena = {0};
    struct text kept = {0};
    struct stat status;
    struct error read_only;
    const char *path = arena_format(&arena, "%s/" CHECKSUM_FILE, folder);
    const bool is_kept = stat(path, &status) == 0 && file_read(path, CHECKSUM_BYTES_MAX, &kept, &read_only);
    bool holds = is_kept && !has_newer(folder, status.st_mtim);
    if (!holds) {
        const char *sum = checksum_of(folder, &arena);
        holds = !is_kept || strcmp(sum, text_string(&kept)) == 0;
        if (holds) {
            file_write(path, sum, strlen(sum), &read_only);
        }
    }
    text_free(&kept);
    arena_free(&arena);
    return holds;
}
