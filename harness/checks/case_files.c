#include "harness/checks/case_files.h"

#include <dirent.h>
#include <string.h>
#include <strings.h>

#include "base/files.h"
#include "base/path.h"
#include "generators/sfpu/case_file.h"

enum { FOLDER_DEPTH_MAX = 16 };

/* A case with neither key has misspelt one, and its reader will say which. */
static bool is_llk_case(const struct node *root)
{
    static const char *const keys[] = {"ops", "llkfuzz", "arch", "params", "buffers", "semaphores", "cbs", "kernels"};
    bool near_ops = false;
    for (size_t i = 0; i < root->count; i++) {
        near_ops = near_ops || text_nearest(root->items[i].key, keys, COUNT_OF(keys)) == keys[0];
    }
    return node_get(root, "ops") || (near_ops && !node_get(root, "kernels") && !node_get(root, "capture"));
}

static void add_root(struct case_files *files, const char *path, const struct node *root)
{
    arrput(files->paths, arena_string(&files->arena, path));
    const enum case_kind kind = node_get(root, "tours")                       ? CASE_TOURS
                                : sfpu_case_file_is(root)                     ? CASE_SFPU
                                : node_get(root, "calls")                     ? CASE_CALLS
                                : root->kind != NODE_MAP || is_llk_case(root) ? CASE_LLK
                                                                              : CASE_PROGRAM;
    arrput(files->roots[kind], root);
}

bool case_files_has_suffix(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && (strcasecmp(dot, ".yaml") == 0 || strcasecmp(dot, ".yml") == 0 || strcasecmp(dot, ".json") == 0);
}

/* A case whose keys are misspelt must be refused, and not passed over. */
static bool resembles_case(const struct node *root)
{
    bool resembles = node_get(root, "ops") != NULL;
    for (size_t i = 0; root->kind == NODE_MAP && i < root->count; i++) {
        resembles |= text_distance(root->items[i].key, "llkfuzz") <= 2;
    }
    return resembles;
}

/* Reports, waivers and other documents may lie beside cases, and are passed over. */
static bool add_found(struct case_files *files, const char *path, struct error *error)
{
    const struct node *root;
    if (!yaml_read(path, &files->arena, &root, error)) {
        return false;
    }
    bool other = node_get(root, "findings") || node_get(root, "waivers") || node_get(root, "recorded_on") ||
                 node_get(root, "describe");
    if (node_get(root, "kernels") || (!other && resembles_case(root))) {
        add_root(files, path, root);
    }
    return true;
}

/* The folder may have come from anyone. */
static bool check_inside(struct case_files *files, const char *path, const char *top, struct error *error)
{
    const char *real = path_real(&files->arena, path);
    return !real || (path_below(real, top) && (file_exists(real) || folder_exists(real))) ||
           error_fail(error, path, "name it on the command line, or put a copy in its place",
                      "is a link that leads out of the folder, or is no ordinary file");
}

static bool add_folder(struct case_files *files, const char *folder, const char *top, unsigned depth,
                       struct error *error)
{
    struct dirent **entries;
    int count = depth < FOLDER_DEPTH_MAX ? scandir(folder, &entries, NULL, alphasort) : -1;
    if (count < 0) {
        return error_fail(error, folder, "name the case files themselves",
                          "cannot be listed, or lies more than %d folders deep", FOLDER_DEPTH_MAX);
    }
    bool ok = true;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const char *path = arena_format(&files->arena, "%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
        if (ok && *name != '.' && (folder_exists(path) || case_files_has_suffix(name))) {
            ok = check_inside(files, path, top, error) &&
                 (folder_exists(path) ? add_folder(files, path, top, depth + 1, error) : add_found(files, path, error));
        }
        free(entries[i]);
    }
    free(entries);
    return ok;
}

bool case_files_add(struct case_files *files, const char *path, struct error *error)
{
    const struct node *root;
    size_t before = arrlenu(files->paths);
    if (folder_exists(path)) {
        files->from_folder = true;
        return add_folder(files, path, path_real(&files->arena, path), 0, error) &&
               (arrlenu(files->paths) > before ||
                error_fail(error, path, "name a case file, or a folder that holds some", "no case files are there"));
    }
    if (!yaml_read(path, &files->arena, &root, error)) {
        return false;
    }
    add_root(files, path, root);
    return true;
}

void case_files_free(struct case_files *files)
{
    arrfree(files->paths);
    for (enum case_kind kind = 0; kind < CASE_KIND_COUNT; kind++) {
        arrfree(files->roots[kind]);
    }
    arena_free(&files->arena);
}
