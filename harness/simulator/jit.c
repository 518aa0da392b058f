#include "harness/simulator/jit.h"

#include <dirent.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/path.h"
#include "harness/simulator/wire.h"

#define INCLUDE "#include \""

struct reading {
    struct capture_build *build;
    const char *trees[2]; /* the overlay and the installation */
    const char *here;
    bool beyond_here; /* one of the user's own paths is not below the working folder */
    struct arena *arena;
};

static const char *portable(struct reading *reading, const char *path)
{
    path = path_tidy(reading->arena, *path == '/' ? path : arena_format(reading->arena, "%s/%s", reading->here, path));
    for (size_t i = 0; i < COUNT_OF(reading->trees); i++) {
        if (path_below(path, reading->trees[i])) {
            return arena_format(reading->arena, "tree%s", path_below(path, reading->trees[i]));
        }
    }
    const char *own = path_below(path, reading->build->own);
    reading->beyond_here |= !own;
    return arena_format(reading->arena, "case%s", own ? own : path);
}

/* The kernel's name has a hash that changes from run to run, and only Tenstorrent's debugging tools use it. */
static void read_flags(struct reading *reading, const struct text *command)
{
    struct capture_build *build = reading->build;
    const char *end = command->bytes + command->size;
    for (const char *word = command->bytes, *next; word < end; word = next) {
        next = word + strlen(word) + 1;
        if (text_starts_with(word, "-D") && !text_starts_with(word, "-DFULL_KERNEL_NAME=")) {
            arrput(build->flags, arena_string(reading->arena, word));
        } else if (strcmp(word, "-include") == 0 && next < end && !strchr(next, '/')) {
            COMPILE_ADD(build->flags, "-include", arena_string(reading->arena, next));
        } else if (text_starts_with(word, "-I") && word[2] && strcmp(word, "-I.") != 0 && strcmp(word, "-I..") != 0) {
            arrput(build->includes, portable(reading, word + 2));
        }
    }
}

/* Rewrites each include of an absolute path. That is how a generated file brings in the kernel. */
static const char *read_generated(struct reading *reading, const char *contents)
{
    struct text text = {0};
    for (const char *at; (at = strstr(contents, INCLUDE "/"));) {
        at += strlen(INCLUDE);
        const size_t length = strcspn(at, "\"\n");
        reading->build->source = portable(reading, arena_format(reading->arena, "%.*s", (int)length, at));
        text_add(&text, "%.*s%s", (int)(at - contents), contents, reading->build->source);
        contents = at + length;
    }
    const char *result = arena_format(reading->arena, "%s%s", text_string(&text), contents);
    text_free(&text);
    return result;
}

static bool read_folder(struct reading *reading, const char *folder, struct error *error)
{
    struct text text = {0};
    struct dirent **entries = NULL;
    bool ok =
        file_read(arena_format(reading->arena, "%s/" WIRE_COMMAND_FILE, folder), BUILD_FILE_BYTES_MAX, &text, error);
    if (ok) {
        read_flags(reading, &text);
    }
    const int count = scandir(arena_format(reading->arena, "%s/..", folder), &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = arena_string(reading->arena, entries[i]->d_name);
        if (ok && capture_build_is_generated(name)) {
            ok = file_read(arena_format(reading->arena, "%s/../%s", folder, name), BUILD_FILE_BYTES_MAX, &text, error);
            arrput(reading->build->files, ((struct compile_file){name, read_generated(reading, text_string(&text))}));
        }
        free(entries[i]);
    }
    free(entries);
    text_free(&text);
    return ok;
}

/* The user's own sources are named from the working folder if they are all below it, and else from the root. */
bool jit_read(struct capture_build *build, const char *folder, const struct sandbox *sandbox, const char *installed,
              struct arena *arena, struct error *error)
{
    char *here = getcwd(NULL, 0);
    struct reading reading = {
        build, {sandbox->overlay, installed}, arena_string(arena, here ? here : "/"), false, arena};
    free(here);
    *build = (struct capture_build){"kernel_includes.hpp", .own = reading.here};
    const bool ok = read_folder(&reading, folder, error);
    if (!ok || !reading.beyond_here) {
        return ok;
    }
    capture_build_free(build);
    build->own = "/";
    return read_folder(&reading, folder, error);
}
