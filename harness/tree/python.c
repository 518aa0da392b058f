#include "harness/tree/python.h"

#include <string.h>
#include <unistd.h>

#include "base/data.h"
#include "base/files.h"
#include "base/path.h"
#include "base/process.h"
#include "harness/tree/cache.h"
#include "harness/tree/package.h"

#define ALTERNATIVE "name a Python of your own with --python"
/* An environment holds its own path, so it is made in place. This file comes last, and says what it was made of. */
#define STAMP "llkfuzz-requirements"

enum { STAMP_BYTES_MAX = 1 << 16, WORDS_SHOWN = 400 };

static const char *const base_packages[] = {"python=3.10", "pip", "pytorch-cpu=2.10", "nomkl", "numpy<2", NULL};

static bool run(const char *const *first, const char *const *rest, const char *folder, struct error *error)
{
    const char **argv = NULL;
    for (const char *const *word = first; *word; word++) {
        arrput(argv, *word);
    }
    for (const char *const *word = rest; word && *word; word++) {
        arrput(argv, *word);
    }
    arrput(argv, NULL);
    struct text output = {0};
    int status = 0;
    const bool ok =
        process_run(&(struct process_request){argv, "/"}, &output, &status, error) &&
        (status == 0 ||
         error_fail(error, folder, "check the network and the disk, or " ALTERNATIVE, "cannot be set up: %s",
                    text_string(&output) + (output.size > WORDS_SHOWN ? output.size - WORDS_SHOWN : 0)));
    text_free(&output);
    arrfree(argv);
    return ok;
}

static bool make_base(const struct python_request *request, const char *folder, struct arena *arena,
                      struct error *error)
{
    static const struct wheel_rule rules[] = {{"*.so", WHEEL_PROGRAM}, {"*", WHEEL_FILE}};
    const struct package client = {"py-rattler",
                                   "0.28.0",
                                   (const char *const[]){"manylinux2014_x86_64", NULL},
                                   "4f4ab1d34d5394e7ce130a86e59009c95ace4f5757d9c3af04de1351bcea47eb",
                                   rules,
                                   "tools",
                                   "py-rattler-0.28.0",
                                   ALTERNATIVE};
    const char *library, *scratch = arena_format(arena, "%s.downloads", folder);
    if (request->announce) {
        request->announce(request->context, "setting up a Python with torch (about 300 MB from conda-forge, once)");
    }
    const bool ok = package_get(&client, arena, &library, error) &&
                    run((const char *const[]){"python3", "-B",
                                              arena_format(arena, "%s/harness/tree/conda_create.py", data_folder()),
                                              library, folder, scratch, NULL},
                        base_packages, folder, error);
    folder_remove(scratch);
    return ok;
}

static bool make_environment(const struct python_request *request, const char *base, const char *folder,
                             struct arena *arena, struct error *error)
{
    if (request->announce) {
        request->announce(request->context, arena_format(arena, "installing %s from PyPI (once)", request->name));
    }
    return run((const char *const[]){arena_format(arena, "%s/bin/python", base), "-I", "-m", "venv",
                                     "--system-site-packages", "--without-pip", folder, NULL},
               NULL, folder, error) &&
           run((const char *const[]){arena_format(arena, "%s/bin/python", folder), "-I", "-m", "pip", "install",
                                     "--quiet", "--no-input", "--no-cache-dir", "--disable-pip-version-check", NULL},
               request->requirements, folder, error);
}

static const char *stamp_of(const char *folder, const char *const *packages, struct arena *arena)
{
    const char *stamp = arena_format(arena, "%s\n", folder);
    for (; *packages; packages++) {
        stamp = arena_format(arena, "%s%s\n", stamp, *packages);
    }
    return stamp;
}

/* Removes whatever else is there. */
static bool is_made(const char *folder, const char *stamp, struct arena *arena)
{
    struct text found = {0};
    const bool is_whole =
        file_read(arena_format(arena, "%s/" STAMP, folder), STAMP_BYTES_MAX, &found, &(struct error){0}) &&
        strcmp(text_string(&found), stamp) == 0;
    if (!is_whole) {
        folder_remove(folder);
    }
    text_free(&found);
    return is_whole;
}

static bool add_stamp(const char *folder, const char *stamp, struct arena *arena, struct error *error)
{
    return file_write(arena_format(arena, "%s/" STAMP, folder), stamp, strlen(stamp), error);
}

bool python_get(const struct python_request *request, struct arena *arena, const char **program, struct error *error)
{
    const char *cache;
    int lock;
    if (!cache_open(arena, &cache, error) || !cache_lock(arena_format(arena, "%s/python", cache), &lock, error)) {
        return false;
    }
    /* Several caches may link to one such folder, and must not take each other's environments for stale. */
    const char *home = path_real(arena, arena_format(arena, "%s/python", cache));
    const char *base = arena_format(arena, "%s/base", home);
    const char *folder = arena_format(arena, "%s/%s", home, request->name);
    const char *base_stamp = stamp_of(base, base_packages, arena);
    const char *stamp = stamp_of(base_stamp, request->requirements, arena);
    const bool ok = (is_made(base, base_stamp, arena) ||
                     (make_base(request, base, arena, error) && add_stamp(base, base_stamp, arena, error))) &&
                    (is_made(folder, stamp, arena) ||
                     (make_environment(request, base, folder, arena, error) && add_stamp(folder, stamp, arena, error)));
    close(lock);
    *program = arena_format(arena, "%s/bin/python", folder);
    return ok;
}
