#include "harness/checks/noc_sync/kernel_list.h"

#include <string.h>

#include "base/files.h"
#include "harness/tree/changes.h"

enum { SOURCE_BYTES_MAX = 16 << 20 };

/* A header counts with the kernels that include it. */
static bool uses_semaphores(const char *path, const char *source)
{
    static const char *const signs[] = {"noc_semaphore_", "get_semaphore", "Semaphore<", "Semaphore ", "sem::"};
    bool uses = false;
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        uses |= strstr(source, signs[i]) != NULL;
    }
    return uses && (strstr(source, "kernel_main") || (strstr(path, "/kernel") && !text_ends_with(path, ".cpp")));
}

static const char *covered_on(const struct noc_audit *audits, const char *path, struct arena *arena)
{
    const char *chips = NULL;
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (noc_audit_has_file(&audits[chip], path)) {
            chips = arena_format(arena, "%s %s", chips ? arena_format(arena, "%s and", chips) : "covered on",
                                 chip_name(chip));
        }
    }
    return chips;
}

void kernel_list_publish(struct session *session, const struct noc_audit *audits, struct text *text)
{
    static const char *const columns[] = {"kernel", "changed", "status"};
    const unsigned chips =
        report_chips(&session->report) ? report_chips(&session->report) : session_chips(&session->options);
    const enum chip chip = (enum chip)__builtin_ctz(chips);
    struct arena arena = {0};
    struct text source = {0};
    const char **paths = NULL, **cells = NULL;
    size_t covered = 0, changed = 0;
    changes_list_sources(tree_root(session->tree), "ttnn/cpp", &arena, &paths);
    for (size_t i = 0; i < arrlenu(paths); i++) {
        const bool is_read = file_read(arena_format(&arena, "%s/%s", tree_root(session->tree), paths[i]),
                                       SOURCE_BYTES_MAX, &source, &(struct error){0});
        if (is_read && !uses_semaphores(paths[i], text_string(&source))) {
            continue;
        }
        const char *status = covered_on(audits, paths[i], &arena);
        const bool is_changed = changes_include(session->changes.paths, paths[i]);
        COMPILE_ADD(cells, paths[i], is_changed ? "yes" : "no", status ? status : "not checked");
        covered += status != NULL;
        changed += is_changed;
        if (is_changed && !status) {
            report_add_gap(&session->report,
                           (struct report_gap){chip, CHECK_NOC_SYNC, paths[i],
                                               "it has changed, and no case or capture that was named runs it; record "
                                               "one with `llkfuzz run --arch ARCH -- COMMAND`"});
        }
    }
    const size_t count = arrlenu(cells) / COUNT_OF(columns);
    const char *totals =
        arena_format(&arena, "%zu kernel sources use NoC semaphores: %zu changed, %zu covered, %zu not checked", count,
                     changed, covered, count - covered);
    report_add_table(&session->report, (struct report_table){chip, CHECK_NOC_SYNC, "Kernels that use NoC semaphores",
                                                             totals, columns, COUNT_OF(columns), cells, count});
    text_add(text, "%s\n", totals);
    arrfree(paths);
    arrfree(cells);
    text_free(&source);
    arena_free(&arena);
}
