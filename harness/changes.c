#include "harness/changes.h"

#include <fts.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <xxhash.h>

#include "base/files.h"
#include "base/process.h"

enum { SOURCE_BYTES_MAX = 64 << 20 };

static bool is_source(const char *name)
{
    static const char *const suffixes[] = {".h", ".hpp", ".inc", ".inl", ".c", ".cc", ".cpp", ".ld"};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        if (text_ends_with(name, suffixes[i])) {
            return true;
        }
    }
    return false;
}

static int by_name(const FTSENT **left, const FTSENT **right)
{
    return strcmp((*left)->fts_name, (*right)->fts_name);
}

/* Appends the sources in and below `folder`, in a fixed order. The library's own tests are none. */
void changes_list_sources(const char *root, const char *folder, struct arena *arena, const char ***paths)
{
    FTS *walk = fts_open((char *[]){arena_format(arena, "%s/%s", root, folder), NULL}, FTS_LOGICAL, by_name);
    for (FTSENT *entry; walk && (entry = fts_read(walk));) {
        if (entry->fts_info == FTS_D && (entry->fts_name[0] == '.' || strcmp(entry->fts_name, "tests") == 0)) {
            fts_set(walk, entry, FTS_SKIP);
        } else if (entry->fts_info == FTS_F && is_source(entry->fts_name)) {
            arrput(*paths, arena_string(arena, entry->fts_path + strlen(root) + 1));
        }
    }
    if (walk) {
        fts_close(walk);
    }
}

/* 0 for a file that cannot be read. */
static uint64_t content_hash(const char *root, const char *path, uint64_t seed)
{
    struct text name = {0}, contents = {0};
    struct error ignored;
    text_add(&name, "%s/%s", root, path);
    uint64_t hash = file_read(name.bytes, SOURCE_BYTES_MAX, &contents, &ignored)
                        ? XXH3_64bits_withSeed(contents.bytes, contents.size, seed)
                        : 0;
    text_free(&name);
    text_free(&contents);
    return hash;
}

static const char **library_sources(const struct tree *tree, struct arena *arena)
{
    const char **paths = NULL;
    changes_list_sources(tree_root(tree), tree_llk_home(tree), arena, &paths);
    changes_list_sources(tree_root(tree), "tt_metal/hw", arena, &paths);
    return paths;
}

const char *changes_fingerprint(const struct tree *tree, struct arena *arena)
{
    struct arena scratch = {0};
    const char **paths = library_sources(tree, &scratch);
    uint64_t hash = 0;
    for (size_t i = 0; i < arrlenu(paths); i++) {
        hash = content_hash(tree_root(tree), paths[i], XXH3_64bits_withSeed(paths[i], strlen(paths[i]), hash));
    }
    arrfree(paths);
    arena_free(&scratch);
    return arena_format(arena, "%016" PRIx64, hash);
}

/* A copy that is made of links need not be read. */
static bool is_one_file(const char *root, const char *other_root, const char *path, struct arena *arena)
{
    struct stat ours, theirs;
    return stat(arena_format(arena, "%s/%s", root, path), &ours) == 0 &&
           stat(arena_format(arena, "%s/%s", other_root, path), &theirs) == 0 && ours.st_dev == theirs.st_dev &&
           ours.st_ino == theirs.st_ino;
}

static const char **compared_sources(const struct tree *tree, struct arena *arena)
{
    const char **paths = NULL;
    changes_list_sources(tree_root(tree), "tt_metal", arena, &paths);
    changes_list_sources(tree_root(tree), "ttnn/cpp", arena, &paths);
    return paths;
}

static bool compare_folders(const struct tree *tree, const char *base, struct arena *arena, const char ***paths,
                            struct error *error)
{
    struct tree *other = tree_open(&(struct tree_request){base}, error);
    if (!other) {
        return false;
    }
    const char **ours = compared_sources(tree, arena), **theirs = compared_sources(other, arena);
    for (size_t i = 0; i < arrlenu(ours); i++) {
        if (!is_one_file(tree_root(tree), tree_root(other), ours[i], arena) &&
            content_hash(tree_root(tree), ours[i], 0) != content_hash(tree_root(other), ours[i], 0)) {
            arrput(*paths, ours[i]);
        }
    }
    for (size_t i = 0; i < arrlenu(theirs); i++) {
        if (!file_exists(arena_format(arena, "%s/%s", tree_root(tree), theirs[i]))) {
            arrput(*paths, theirs[i]);
        }
    }
    arrfree(ours);
    arrfree(theirs);
    tree_free(other);
    return true;
}

static bool ask_git(const struct tree *tree, const char *const *argv, const char *base, struct arena *arena,
                    const char ***paths, struct error *error)
{
    struct text output = {0};
    int status = 0;
    bool ok = process_run(&(struct process_request){argv, tree_root(tree)}, &output, &status, error);
    const char *said = text_string(&output);
    if (ok && status != 0) {
        ok = error_fail(error, "--changed", "name a git revision of the tree, or the folder of another tree",
                        "'%s' is no folder, and git says: %.*s", base, (int)strcspn(said, "\n"), said);
    }
    for (size_t at = 0; ok && at < output.size; at += strlen(said + at) + 1) {
        const char *path = said + at;
        if (is_source(path) || folder_exists(arena_format(arena, "%s/%s", tree_root(tree), path))) {
            arrput(*paths, arena_string(arena, path));
        }
    }
    text_free(&output);
    return ok;
}

bool changes_find(const struct tree *tree, const char *base, struct arena *arena, const char ***paths,
                  struct error *error)
{
    if (folder_exists(base)) {
        return compare_folders(tree, base, arena, paths, error);
    }
    /* The first fails for a tree that merely lies in some other repository's folder, where nothing would seem changed.
     */
    const char *const tracked[] = {"git", "cat-file", "-e", "HEAD:./tt_metal", NULL};
    const char *const edited[] = {"git",
                                  "-c",
                                  "core.safecrlf=false",
                                  "diff",
                                  "--name-only",
                                  "--no-renames",
                                  "--relative",
                                  "-z",
                                  "--merge-base",
                                  "--end-of-options",
                                  base,
                                  "--",
                                  NULL};
    const char *const added[] = {"git", "ls-files", "--others", "--exclude-standard", "-z", NULL};
    return ask_git(tree, tracked, base, arena, paths, error) && ask_git(tree, edited, base, arena, paths, error) &&
           ask_git(tree, added, base, arena, paths, error);
}

static bool git_says(const struct tree *tree, const char *const *argv, struct text *output)
{
    struct error ignored;
    int status = 0;
    text_clear(output);
    return process_run(&(struct process_request){argv, tree_root(tree)}, output, &status, &ignored) && status == 0;
}

bool changes_read_base(const struct tree *tree, const char *base, const char *path, struct text *contents)
{
    struct arena arena = {0};
    struct error ignored;
    bool found;
    if (folder_exists(base)) {
        struct tree *other = tree_open(&(struct tree_request){base}, &ignored);
        found = other &&
                file_read(arena_format(&arena, "%s/%s", tree_root(other), path), SOURCE_BYTES_MAX, contents, &ignored);
        if (other) {
            tree_free(other);
        }
    } else {
        found = git_says(tree, (const char *[]){"git", "merge-base", "--end-of-options", base, "HEAD", NULL}, contents);
        const char *fork = text_string(contents);
        const char *blob = arena_format(&arena, "%.*s:./%s", (int)strcspn(fork, "\n"), fork, path);
        found = found && git_says(tree, (const char *[]){"git", "cat-file", "blob", blob, NULL}, contents);
    }
    arena_free(&arena);
    return found;
}

bool changes_include(const char **paths, const char *file)
{
    for (size_t i = 0; i < arrlenu(paths); i++) {
        size_t size = strlen(paths[i]);
        if (strncmp(file, paths[i], size) == 0 && (file[size] == '\0' || file[size] == '/')) {
            return true;
        }
    }
    return false;
}
