#include "harness/tree/changes.h"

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
    static const char *const suffixes[] = {".h",  ".hpp", ".inc", ".inl", ".c",   ".cc", ".cpp", ".ld",
                                           ".hh", ".cxx", ".tpp", ".ipp", ".def", ".s",  ".S"};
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

/* Of the sources in these folders, or with `is_rest` of all that are compared and lie outside the library. */
static const char *fingerprint(const struct tree *tree, const char *first, const char *second, bool is_rest,
                               struct arena *arena)
{
    struct arena scratch = {0};
    const char **paths = NULL;
    uint64_t hash = 0;
    changes_list_sources(tree_root(tree), first, &scratch, &paths);
    changes_list_sources(tree_root(tree), second, &scratch, &paths);
    for (size_t i = 0; i < arrlenu(paths); i++) {
        if (!is_rest || !changes_in_fingerprint(tree, paths[i])) {
            hash = file_hash(arena_format(&scratch, "%s/%s", tree_root(tree), paths[i]),
                             XXH3_64bits_withSeed(paths[i], strlen(paths[i]), hash));
        }
    }
    arrfree(paths);
    arena_free(&scratch);
    return arena_format(arena, "%016" PRIx64, hash);
}

const char *changes_fingerprint(const struct tree *tree, struct arena *arena)
{
    return fingerprint(tree, tree_llk_home(tree), "tt_metal/hw", false, arena);
}

bool changes_in_fingerprint(const struct tree *tree, const char *file)
{
    return text_starts_with(file, tree_llk_home(tree)) || text_starts_with(file, "tt_metal/hw/");
}

const char *changes_kernels_fingerprint(const struct tree *tree, struct arena *arena)
{
    return fingerprint(tree, "tt_metal", "ttnn/cpp", true, arena);
}

/* A copy that is made of links need not be read. */
static bool differ(const char *ours, const char *theirs)
{
    struct stat one, other;
    const bool is_one_file =
        stat(ours, &one) == 0 && stat(theirs, &other) == 0 && one.st_dev == other.st_dev && one.st_ino == other.st_ino;
    return !is_one_file && file_hash(ours, 0) != file_hash(theirs, 0);
}

const char **changes_compared_sources(const struct tree *tree, struct arena *arena)
{
    const char **paths = NULL;
    changes_list_sources(tree_root(tree), "tt_metal", arena, &paths);
    changes_list_sources(tree_root(tree), "ttnn/cpp", arena, &paths);
    return paths;
}

static bool compare_folders(struct changes *changes, const char *base, struct error *error)
{
    const struct tree *tree = changes->tree;
    struct arena *arena = &changes->arena;
    struct tree *other = tree_open(&(struct tree_request){base}, error);
    if (!other) {
        return false;
    }
    changes->base_root = arena_string(arena, tree_root(other));
    const char **ours = changes_compared_sources(tree, arena), **theirs = changes_compared_sources(other, arena);
    for (size_t i = 0; i < arrlenu(ours); i++) {
        if (differ(arena_format(arena, "%s/%s", tree_root(tree), ours[i]),
                   arena_format(arena, "%s/%s", changes->base_root, ours[i]))) {
            arrput(changes->paths, ours[i]);
        }
    }
    for (size_t i = 0; i < arrlenu(theirs); i++) {
        if (!file_exists(arena_format(arena, "%s/%s", tree_root(tree), theirs[i]))) {
            arrput(changes->paths, theirs[i]);
        }
    }
    arrfree(ours);
    arrfree(theirs);
    tree_free(other);
    return true;
}

#define GIT(...) ((const char *const[]){"git", __VA_ARGS__, NULL})

/* `output` is what git printed as its answer, without its warnings. */
static bool git_says(const struct tree *tree, const char *const *argv, struct text *output)
{
    struct error ignored;
    int status = 0;
    return process_run(&(struct process_request){argv, tree_root(tree), .drops_errors = true}, output, &status,
                       &ignored) &&
           status == 0;
}

/* Runs a command that has failed again, to learn why. */
static bool git_fails(const struct tree *tree, const char *const *argv, const char *base, struct error *error)
{
    struct text output = {0};
    int status = 0;
    if (process_run(&(struct process_request){argv, tree_root(tree)}, &output, &status, error)) {
        const char *fatal = strstr(text_string(&output), "fatal: "), *said = fatal ? fatal : text_string(&output);
        error_set(error, "--changed",
                  "name a git revision of the tree, fetching it first if need be, or the folder of another tree",
                  "'%s' is no folder, and git says: %.*s", base, (int)strcspn(said, "\n"), said);
    }
    text_free(&output);
    return false;
}

/* NULL if the command fails. */
static const char *git_commit(struct changes *changes, const char *const *argv)
{
    struct text output = {0};
    const char *commit = git_says(changes->tree, argv, &output)
                             ? arena_format(&changes->arena, "%.*s", (int)strcspn(output.bytes, "\n"), output.bytes)
                             : NULL;
    text_free(&output);
    return commit;
}

/* A CI system's clone has only the remote's branches. If it is shallow, it may not reach back to where the two parted,
 * and then all that differs from the base counts. */
static bool find_base_commit(struct changes *changes, const char *base, struct error *error)
{
    const char *local = arena_format(&changes->arena, "%s^{commit}", base);
    const char *remote = arena_format(&changes->arena, "origin/%s", local);
    const char *const *resolve = GIT("rev-parse", "--verify", "--end-of-options", local);
    const char *tip = git_commit(changes, resolve);
    tip = tip ? tip : git_commit(changes, GIT("rev-parse", "--verify", "--end-of-options", remote));
    if (!tip) {
        return git_fails(changes->tree, resolve, base, error);
    }
    const char *fork = git_commit(changes, GIT("merge-base", tip, "HEAD"));
    changes->base_commit = fork ? fork : tip;
    return true;
}

static bool is_compared(const char *path)
{
    return (text_starts_with(path, "tt_metal/") || text_starts_with(path, "ttnn/cpp/")) && !strstr(path, "/tests/");
}

static bool list_with_git(struct changes *changes, const char *const *argv, const char *base, struct error *error)
{
    struct text output = {0};
    const bool ok = git_says(changes->tree, argv, &output) || git_fails(changes->tree, argv, base, error);
    for (size_t at = 0; ok && at < output.size; at += strlen(output.bytes + at) + 1) {
        const char *path = output.bytes + at;
        if (is_compared(path) && (is_source(path) || folder_exists(arena_format(&changes->arena, "%s/%s",
                                                                                tree_root(changes->tree), path)))) {
            arrput(changes->paths, arena_string(&changes->arena, path));
        }
    }
    text_free(&output);
    return ok;
}

bool changes_find(struct changes *changes, const struct tree *tree, const char *base, struct error *error)
{
    *changes = (struct changes){tree};
    if (folder_exists(base)) {
        return compare_folders(changes, base, error);
    }
    /* This fails for a tree that merely lies in some other repository's folder, where nothing would seem changed. */
    return list_with_git(changes, GIT("cat-file", "-e", "HEAD:./tt_metal"), base, error) &&
           find_base_commit(changes, base, error) &&
           list_with_git(changes,
                         GIT("diff", "--name-only", "--no-renames", "--relative", "--ignore-submodules=none", "-z",
                             changes->base_commit, "--"),
                         base, error) &&
           list_with_git(changes, GIT("ls-files", "--others", "--exclude-standard", "-z"), base, error);
}

void changes_free(struct changes *changes)
{
    arrfree(changes->paths);
    arena_free(&changes->arena);
}

bool changes_read_base(const struct changes *changes, const char *path, struct text *contents)
{
    struct text name = {0};
    text_add(&name, changes->base_root ? "%s/%s" : "%s:./%s",
             changes->base_root ? changes->base_root : changes->base_commit, path);
    const bool found = changes->base_root ? file_read(name.bytes, SOURCE_BYTES_MAX, contents, &(struct error){0})
                                          : git_says(changes->tree, GIT("cat-file", "blob", name.bytes), contents);
    text_free(&name);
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
