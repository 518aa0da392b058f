#include "tests/support/edited_tree.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"
#include "base/memory.h"
#include "harness/tree/tree.h"
#include "tests/support/suite.h"

enum { SOURCE_BYTES_MAX = 16 << 20 };

/* If `path` is a link to a folder, it becomes a folder of links to what that holds. */
static void make_own(const char *path, struct arena *arena)
{
    struct stat status;
    if (lstat(path, &status) != 0 || !S_ISLNK(status.st_mode)) {
        return;
    }
    char *original = realpath(path, NULL);
    DIR *listing = original ? opendir(original) : NULL;
    ck_assert_msg(listing && unlink(path) == 0 && mkdir(path, 0777) == 0, "cannot copy %s", path);
    for (struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            ck_assert_int_eq(symlink(arena_format(arena, "%s/%s", original, entry->d_name),
                                     arena_format(arena, "%s/%s", path, entry->d_name)),
                             0);
        }
    }
    closedir(listing);
    free(original);
}

/* An #include "../x.h" from a linked folder would lead back to the original, so every folder in the part of the
 * tree that an edit lies in, such as tt_metal/tt-llk, is made anew. */
static void make_all_own(const char *path, struct arena *arena)
{
    make_own(path, arena);
    DIR *listing = opendir(path);
    if (!listing) {
        return;
    }
    for (struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        const char *below = arena_format(arena, "%s/%s", path, entry->d_name);
        if (entry->d_name[0] != '.' && folder_exists(below)) {
            make_all_own(below, arena);
        }
    }
    closedir(listing);
}

static void apply(const char *root, const struct tree_edit *edit, struct arena *arena)
{
    const char *path = arena_format(arena, "%s/%s", root, edit->file), *contents = edit->new;
    const char *first = strchr(path + strlen(root) + 1, '/'), *second = first ? strchr(first + 1, '/') : NULL;
    if (first) {
        make_own(arena_format(arena, "%.*s", (int)(first - path), path), arena);
    }
    if (second) {
        make_all_own(arena_format(arena, "%.*s", (int)(second - path), path), arena);
    }
    struct error error;
    if (edit->old) {
        struct text text = {0};
        ck_assert_msg(file_read(path, SOURCE_BYTES_MAX, &text, &error), "%s: %s", error.place, error.cause);
        const char *start = strstr(text.bytes, edit->after ? edit->after : "");
        const char *found = start ? strstr(start, edit->old) : NULL;
        ck_assert_msg(found, "%s has no '%s'", edit->file, start ? edit->old : edit->after);
        contents = arena_format(arena, "%.*s%s%s", (int)(found - text.bytes), text.bytes, edit->new,
                                found + strlen(edit->old));
        text_free(&text);
    }
    /* This replaces the link, and never writes through it. */
    ck_assert_msg(file_write(path, contents, strlen(contents), &error), "%s: %s", error.place, error.cause);
}

const char *edited_tree(const struct tree_edit *edits, size_t count)
{
    struct error error;
    struct tree *pinned = tree_open(&(struct tree_request){.release = TREE_PINNED_RELEASE}, &error);
    ck_assert_msg(pinned, "%s: %s", error.place, error.cause);
    struct arena arena = {0};
    char *package = mkdtemp(arena_string(&arena, scratch_path("tree-XXXXXX")));
    ck_assert_ptr_nonnull(package);
    const char *root = scratch_path(arena_format(&arena, "%s/ttnn", basename(package)));
    ck_assert_int_eq(mkdir(arena_format(&arena, "%s/ttnn-" TREE_PINNED_RELEASE ".dist-info", package), 0777), 0);
    ck_assert_int_eq(symlink(tree_root(pinned), root), 0);
    make_own(root, &arena);
    for (size_t i = 0; i < count; i++) {
        apply(root, &edits[i], &arena);
    }
    arena_free(&arena);
    tree_free(pinned);
    return root;
}
