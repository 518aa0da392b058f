#include "harness/program/readable.h"

#include <dirent.h>
#include <libgen.h>
#include <string.h>

#include "base/files.h"
#include "base/path.h"
#include "harness/source/source.h"

#define CASE_REMEDY "put it in the case's folder, or include it by a relative path if it is a C or C++ file"
#define REPRODUCER_REMEDY                                                                                              \
    "put it in the reproducer's folder; or, if you trust the kernels, remove `schedule` to make this a written case"

enum { SOURCE_BYTES_MAX = 16 << 20, FILES_MAX = 4096 };

struct closure {
    const char *own, *kernel_folder;
    bool is_reproducer, has_main;
    struct reached {
        char *key;         /* the real path */
        const char *value; /* the path by which it is included */
    } * files;
    struct arena *arena;
};

static bool is_source(const char *path)
{
    static const char *const suffixes[] = {".h",   ".hh",  ".hpp", ".hxx", ".c",   ".cc",
                                           ".cpp", ".cxx", ".inc", ".inl", ".ipp", ".tpp"};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        if (text_ends_with(path, suffixes[i])) {
            return true;
        }
    }
    return false;
}

static const char *folder_of(const char *path, struct arena *arena)
{
    return dirname(arena_string(arena, path));
}

static bool is_own(const struct closure *closure, const char *real)
{
    return real && closure->own && path_below(real, closure->own);
}

static void reach(struct closure *closure, const char *path)
{
    char *real = file_exists(path) ? path_real(closure->arena, path) : NULL;
    if (real && shlenu(closure->files) < FILES_MAX && shgeti(closure->files, real) < 0 &&
        (is_own(closure, real) || is_source(real))) {
        shput(closure->files, real, path);
    }
}

static void follow(struct closure *closure, struct reached file)
{
    struct text text = {0};
    if (!(closure->is_reproducer && is_own(closure, file.key)) &&
        file_read(file.key, SOURCE_BYTES_MAX, &text, &(struct error){0})) {
        const char **headers = source_named_headers(text.bytes, closure->arena);
        closure->has_main |= strstr(text.bytes, "kernel_main") || strstr(text.bytes, "MAIN");
        for (size_t i = 0; i < arrlenu(headers); i++) {
            if (headers[i][1] != '/') {
                reach(closure,
                      arena_format(closure->arena, "%s/%s", folder_of(file.value, closure->arena), headers[i] + 1));
                reach(closure, arena_format(closure->arena, "%s/%s", closure->kernel_folder, headers[i] + 1));
            }
        }
        arrfree(headers);
    }
    text_free(&text);
}

/* A macro may name them. */
static void reach_neighbours(struct closure *closure)
{
    DIR *listing = opendir(closure->kernel_folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        if (is_source(entry->d_name)) {
            reach(closure, arena_format(closure->arena, "%s/%s", closure->kernel_folder, entry->d_name));
        }
    }
    if (listing) {
        closedir(listing);
    }
}

void readable_confine(struct kernel_recipe *recipe, struct arena *arena)
{
    struct compile_job *job = &recipe->job;
    job->is_confined = true;
    job->confinement_remedy = recipe->is_reproducer ? REPRODUCER_REMEDY : CASE_REMEDY;
    if (!recipe->folder) {
        return;
    }
    struct closure closure = {path_real(arena, folder_of(recipe->node->file, arena)), folder_of(recipe->path, arena),
                              recipe->is_reproducer, .arena = arena};
    const bool is_beside = is_own(&closure, path_real(arena, closure.kernel_folder));
    if (!is_beside || !recipe->is_reproducer) {
        reach(&closure, recipe->path);
    }
    for (size_t i = 0; i < shlenu(closure.files); i++) {
        follow(&closure, closure.files[i]);
    }
    if (!is_beside) {
        reach_neighbours(&closure);
    }
    const char **paths = arena_new(arena, 1 + shlenu(closure.files), sizeof *paths);
    paths[job->readable_count++] = closure.own;
    for (size_t i = 0; (closure.has_main || !recipe->is_reproducer) && i < shlenu(closure.files); i++) {
        paths[job->readable_count++] = closure.files[i].key;
    }
    job->readable = paths;
    shfree(closure.files);
}
