#include "harness/checks/sfpu/headers.h"

#include <dirent.h>
#include <string.h>

#include "harness/source/lexical.h"
#include "harness/source/scanned_file.h"

struct survey {
    struct coverage *judged;
    size_t functions;
    const char **cells; /* stb_ds array: a name and a place for each function that did not run */
    struct arena arena;
};

/* An empty function leaves no code to show that it was called, nor does one that the compiler works out. */
static bool needs_code(const struct scanned_file *file, const struct definition_span *span)
{
    const char *word = scanned_find_word(file->source.code, span->head, "constexpr");
    return !span->is_macro && *skip_space(span->body + 1) != '}' && !(word && word < span->name);
}

static void survey_file(struct survey *survey, const char *path, const char *name)
{
    struct scanned_file file = {name};
    if (!source_read(path, &file.source, &(struct error){0})) {
        return;
    }
    scanned_file_index(&file);
    for (const struct definition_span *span = file.definitions; span < file.definitions + arrlen(file.definitions);
         span++) {
        const unsigned line = scanned_line_of(&file, span->name);
        const bool ran = coverage_of(survey->judged, name, line, scanned_line_of(&file, span->end)) & LINE_RAN;
        if (!needs_code(&file, span)) {
            continue;
        }
        survey->functions++;
        if (!ran) {
            arrput(survey->cells,
                   arena_format(&survey->arena, "%.*s", (int)(skip_word(span->name) - span->name), span->name));
            arrput(survey->cells, arena_format(&survey->arena, "%s:%u", name, line));
        }
    }
    scanned_file_free(&file);
}

void sfpu_headers_report(const struct tree *tree, enum chip chip, struct coverage *judged, struct report *report)
{
    static const char *const columns[] = {"function", "place"};
    struct survey survey = {judged};
    const char *root = tree_root(tree);
    const char *const folders[][2] = {{tree_api_folder(tree, chip), "llk_api/llk_sfpu"},
                                      {tree_llk_folder(tree, chip), "common/inc/sfpu"}};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        struct dirent **entries;
        const char *folder = arena_format(&survey.arena, "%s/%s", folders[i][0] ? folders[i][0] : "", folders[i][1]);
        const int count = scandir(arena_format(&survey.arena, "%s/%s", root, folder), &entries, NULL, alphasort);
        for (int entry = 0; entry < count; entry++) {
            const char *name = arena_format(&survey.arena, "%s/%s", folder, entries[entry]->d_name);
            if (text_ends_with(name, ".h")) {
                survey_file(&survey, arena_format(&survey.arena, "%s/%s", root, name), name);
            }
            free(entries[entry]);
        }
        free(count < 0 ? NULL : entries);
    }
    const size_t left = arrlenu(survey.cells) / COUNT_OF(columns);
    const char *totals =
        arena_format(&survey.arena, "%zu of the %zu functions in the SFPU's headers", left, survey.functions);
    if (left > 0) {
        report_add_table(report, (struct report_table){chip, CHECK_RESULTS, "SFPU functions that no case ran", totals,
                                                       columns, COUNT_OF(columns), survey.cells, left});
        report_add_gap(report, (struct report_gap){chip, CHECK_RESULTS, totals,
                                                   "no case ran them; a table in the report lists them", true});
    }
    arrfree(survey.cells);
    arena_free(&survey.arena);
}
