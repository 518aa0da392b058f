#include "harness/suite/stage.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/data.h"
#include "base/files.h"
#include "base/path.h"
#include "harness/tree/cache.h"

enum { FILE_BYTES_MAX = 64 << 20, DEPTH_MAX = 32 };

struct staging {
    const char *from, *to; /* the two roots */
    const char *tests;     /* from a root, with a slash in front */
    struct arena *arena;
    struct text bytes;
};

static bool add_link(const char *target, const char *path, struct error *error)
{
    return symlink(target, path) == 0 || error_fail(error, path, CACHE_REMEDY, "%s", strerror(errno));
}

/* What a checkout may have beside its tests, and what would only be slow to copy. */
static bool is_left_out(const struct staging *staging, const char *folder, const char *name)
{
    const bool in_tests = path_below(folder, staging->tests) != NULL;
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0 ||
           (in_tests && (*name == '.' || strcmp(name, "__pycache__") == 0)) ||
           (strcmp(folder, staging->tests) == 0 && strcmp(name, "sfpi") == 0);
}

static bool add_folder(struct staging *staging, const char *folder, unsigned depth, struct error *error)
{
    const char *real = arena_format(staging->arena, "%s%s", staging->from, folder);
    DIR *listing = depth < DEPTH_MAX ? opendir(real) : NULL;
    if (!listing) {
        return error_fail(error, real, "mend the tree", "cannot be read, or leads back to itself");
    }
    bool ok = folder_make(arena_format(staging->arena, "%s%s", staging->to, folder), error);
    for (const struct dirent *entry; ok && (entry = readdir(listing));) {
        const char *name = arena_format(staging->arena, "%s/%s", folder, entry->d_name);
        const char *from = arena_format(staging->arena, "%s%s", staging->from, name);
        const char *to = arena_format(staging->arena, "%s%s", staging->to, name);
        if (is_left_out(staging, folder, entry->d_name)) {
            continue;
        }
        if (!path_below(staging->tests, name) && !path_below(name, staging->tests)) {
            ok = add_link(from, to, error);
        } else if (folder_exists(from)) {
            ok = add_folder(staging, name, depth + 1, error);
        } else if (file_exists(from)) {
            ok = file_read(from, FILE_BYTES_MAX, &staging->bytes, error) &&
                 file_write(to, text_string(&staging->bytes), staging->bytes.size, error);
        }
    }
    closedir(listing);
    return ok;
}

bool stage_make(struct stage *stage, const struct tree *tree, struct arena *arena, struct error *error)
{
    const char *cache;
    *stage = (struct stage){.tests = arena_format(arena, "%s/tests", tree_llk_home(tree))};
    if (!file_exists(arena_format(arena, "%s/%s/python_tests/conftest.py", tree_root(tree), stage->tests))) {
        return error_fail(error, tree_root(tree), "use a checkout, or a release that ships it",
                          "has no LLK test suite in %s/python_tests", stage->tests);
    }
    if (!cache_open(arena, &cache, error) || !cache_scratch(cache, arena, &stage->folder, error)) {
        return false;
    }
    stage->root = arena_format(arena, "%s/tree", path_real(arena, stage->folder));
    struct staging staging = {tree_root(tree), stage->root, arena_format(arena, "/%s", stage->tests), arena};
    const char *programs = arena_format(arena, "%s/%s/sfpi/compiler/bin", stage->root, stage->tests);
    const char *stand_in = data_program("llkfuzz-sfpi", arena);
    const bool ok = add_folder(&staging, "", 0, error) && folder_make(programs, error) &&
                    add_link(stand_in, arena_format(arena, "%s/riscv-tt-elf-g++", programs), error) &&
                    add_link(stand_in, arena_format(arena, "%s/riscv-tt-elf-objcopy", programs), error);
    text_free(&staging.bytes);
    return ok;
}
