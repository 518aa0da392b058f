#include "harness/checks/edits/deleted_names.h"

#include "harness/source/lexical.h"
#include "harness/source/line_diff.h"
#include "harness/tree/changes.h"

static size_t count_definitions(const struct scanned_file *file, const char *name)
{
    size_t count = 0;
    for (size_t i = 0; i < arrlenu(file->definitions); i++) {
        count += word_is(file->definitions[i].name, name);
    }
    return count;
}

static bool has_word(const struct source *source, const char *word)
{
    return scanned_find_word(source->code, source->code, word) != NULL;
}

static struct deleted_name *find_names(const struct scanned_file *before, const struct scanned_file *after,
                                       struct arena *arena)
{
    struct deleted_name *names = NULL;
    struct edited_line *lines = line_diff(&after->source, &before->source);
    for (size_t i = 0; i < arrlenu(lines); i++) {
        const struct definition_span *span = scanned_definition_around(before, lines[i].at, false);
        const char *at = span ? span->name : scanned_declared_around(before, lines[i].at);
        const char *name = at ? arena_format(arena, "%.*s", (int)(skip_word(at) - at), at) : NULL;
        bool is_deleted = name && (span ? count_definitions(after, name) < count_definitions(before, name)
                                        : !has_word(&after->source, name));
        for (size_t j = 0; is_deleted && j < arrlenu(names); j++) {
            is_deleted = strcmp(names[j].name, name) != 0;
        }
        if (is_deleted) {
            arrput(names, (struct deleted_name){name});
        }
    }
    arrfree(lines);
    return names;
}

struct deleted_name *deleted_names_find(const struct tree *tree, const struct scanned_file *before,
                                        const struct scanned_file *after, struct arena *arena)
{
    struct deleted_name *names = find_names(before, after, arena);
    const char **paths = names ? changes_compared_sources(tree, arena) : NULL;
    for (size_t i = 0; i < arrlenu(paths); i++) {
        struct source source;
        if (strcmp(paths[i], after->name) == 0 ||
            !source_read(arena_format(arena, "%s/%s", tree_root(tree), paths[i]), &source, &(struct error){0})) {
            continue;
        }
        for (size_t j = 0; j < arrlenu(names); j++) {
            names[j].user = !names[j].user && has_word(&source, names[j].name) ? paths[i] : names[j].user;
        }
        source_free(&source);
    }
    for (size_t i = arrlenu(names); i-- > 0;) {
        if (!names[i].user) {
            arrdel(names, i);
        }
    }
    arrfree(paths);
    return names;
}
