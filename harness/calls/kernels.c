#include "harness/calls/kernels.h"

#include <string.h>

#include "base/files.h"

enum { SOURCE_BYTES_MAX = 16 << 20 };

const char **call_kernels_list(const struct tree *tree, struct arena *arena)
{
    const char **paths = NULL, **kernels = NULL;
    struct text source = {0};
    changes_list_sources(tree_root(tree), "ttnn/cpp", arena, &paths);
    for (size_t i = 0; i < arrlenu(paths); i++) {
        if (text_ends_with(paths[i], ".cpp") && !strstr(paths[i], "/experimental/") && !strstr(paths[i], "/ccl/") &&
            file_read(arena_format(arena, "%s/%s", tree_root(tree), paths[i]), SOURCE_BYTES_MAX, &source,
                      &(struct error){0}) &&
            strstr(text_string(&source), "kernel_main") && !strstr(text_string(&source), "fabric")) {
            arrput(kernels, paths[i]);
        }
    }
    arrfree(paths);
    text_free(&source);
    return kernels;
}

bool call_kernels_has(const struct listed_call *calls, const char *file)
{
    bool has = false;
    for (size_t i = 0; !has && i < arrlenu(calls); i++) {
        has = listed_call_has_file(&calls[i], file);
    }
    return has;
}

void call_kernels_report(struct session *session, enum chip chip, const struct listed_call *kept,
                         const struct listed_call *shipped)
{
    static const char *const columns[] = {"kernel", "this job's corpus", "the shipped corpus"};
    struct arena arena = {0};
    const char **kernels = call_kernels_list(session->tree, &arena), **cells = NULL;
    size_t in_kept = 0, in_shipped = 0;
    for (size_t i = 0; i < arrlenu(kernels); i++) {
        const bool is_kept = call_kernels_has(kept, kernels[i]), is_shipped = call_kernels_has(shipped, kernels[i]);
        in_kept += is_kept;
        in_shipped += is_shipped;
        if (!is_kept || !is_shipped) {
            COMPILE_ADD(cells, kernels[i], is_kept ? "launches it" : "no", is_shipped ? "launches it" : "no");
        }
    }
    const char *totals =
        arena_format(&arena,
                     "of %zu kernels for one chip that are not experimental, this job's corpus launches %zu, "
                     "and the shipped one %zu",
                     arrlenu(kernels), in_kept, in_shipped);
    report_add_table(&session->report,
                     (struct report_table){chip, CHECK_NOC_SYNC, "Kernels that no call launches", totals, columns,
                                           COUNT_OF(columns), cells, arrlenu(cells) / COUNT_OF(columns)});
    session_print(session, arena_format(&arena, "%s\n", totals));
    arrfree(kernels);
    arrfree(cells);
    arena_free(&arena);
}
