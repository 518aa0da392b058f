#include "tests/bench/mutants/copy.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/process.h"

enum { FILE_BYTES_MAX = 16 << 20 };

static bool link_all(const struct tree_copy *copy, struct error *error)
{
    struct text output = {0};
    int status;
    folder_remove(copy->folder);
    const bool ok =
        folder_make(copy->folder, error) &&
        process_run(&(struct process_request){(const char *[]){"cp", "-rsT", copy->root, copy->folder, NULL}}, &output,
                    &status, error) &&
        (status == 0 || error_fail(error, copy->folder, "free some space", "%s", text_string(&output)));
    text_free(&output);
    return ok;
}

static bool link_again(const struct tree_copy *copy, struct arena *arena, struct error *error)
{
    const char *link = arena_format(arena, "%s/%s", copy->folder, copy->edited);
    return (unlink(link) == 0 && symlink(arena_format(arena, "%s/%s", copy->root, copy->edited), link) == 0) ||
           error_fail(error, link, "run again", "cannot take an edit back: %s", strerror(errno));
}

/* Writing a file replaces its link, and never writes through it. */
bool tree_copy_edit(struct tree_copy *copy, const struct mutant *mutant, struct error *error)
{
    struct arena arena = {0};
    struct text original = {0}, mutated = {0};
    bool ok = (copy->edited ? link_again(copy, &arena, error) : link_all(copy, error)) &&
              file_read(arena_format(&arena, "%s/%s", copy->root, mutant->file), FILE_BYTES_MAX, &original, error);
    if (ok) {
        mutant_apply(mutant, original.bytes, &mutated);
        ok = file_write(arena_format(&arena, "%s/%s", copy->folder, mutant->file), mutated.bytes, mutated.size, error);
    }
    copy->edited = ok ? mutant->file : NULL;
    text_free(&original);
    text_free(&mutated);
    arena_free(&arena);
    return ok;
}
