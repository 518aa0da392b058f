#include "reports/audit.h"

#include <string.h>

#include "reports/json.h"

static void add_totals(const struct audit *audit, struct text *text)
{
    text_add(text, "%zu rows", audit->row_count);
    for (const char *const *verdict = audit->form->verdicts; *verdict; verdict++) {
        size_t count = 0;
        for (size_t i = 0; i < audit->row_count; i++) {
            count += strcmp(audit->rows[i].verdict, *verdict) == 0;
        }
        text_add(text, "%s %zu %s", verdict == audit->form->verdicts ? ":" : ",", count, *verdict);
    }
}

void audit_add_table(const struct audit *audit, struct report *report)
{
    const struct audit_form *form = audit->form;
    const char **cells = memory_new(audit->row_count * form->column_count, sizeof *cells);
    struct text totals = {0};
    for (size_t i = 0; i < audit->row_count; i++) {
        memcpy(cells + i * form->column_count, audit->rows[i].cells, form->column_count * sizeof *cells);
    }
    add_totals(audit, &totals);
    report_add_table(report, (struct report_table){audit->chip, audit->check, form->title, text_string(&totals),
                                                   form->columns, form->column_count, cells, audit->row_count});
    text_free(&totals);
    free(cells);
}

static json_t *row_json(const struct audit_form *form, const struct audit_row *row, struct arena *arena)
{
    const char *slash = strrchr(row->place.file, '/');
    json_t *evidence = json_array();
    for (size_t i = 1; i < form->column_count; i++) {
        if (*row->cells[i]) {
            json_array_append_new(evidence,
                                  json_text(arena_format(arena, "%s:%u: %s: %s", slash ? slash + 1 : row->place.file,
                                                         row->place.line, form->columns[i], row->cells[i])));
        }
    }
    const char *fix = row->cells[form->column_count - 1];
    return json_pack("{s:o, s:i, s:o, s:s, s:s, s:o, s:o, s:s}", "file", json_text(row->place.file), "line",
                     (int)row->place.line, "function", json_text(row->place.function), "kind", row->kind, "hint",
                     row->hint, "detail", json_text(arena_format(arena, "%s.%s%s", row->verdict, *fix ? " " : "", fix)),
                     "evidence", evidence, "verdict", row->verdict);
}

static void set_unless_empty(json_t *object, const char *key, json_t *list)
{
    if (json_array_size(list) > 0) {
        json_object_set(object, key, list);
    }
    json_decref(list);
}

void audit_add_document(const struct audit *audit, json_t *rows, struct report *report)
{
    struct arena arena = {0};
    struct text text = {0};
    json_t *degraded = json_array(), *changed = json_array();
    for (const struct report_gap *gap = report->gaps; gap < report->gaps + arrlenu(report->gaps); gap++) {
        if (gap->chip == audit->chip && gap->check == audit->check) {
            json_array_append_new(degraded, json_text(arena_format(&arena, "%s: %s", gap->what, gap->why)));
        }
    }
    for (size_t i = 0; i < audit->changed_count; i++) {
        json_array_append_new(changed, json_text(audit->changed_files[i]));
    }
    json_t *document =
        json_pack("{s:s, s:i, s:s, s:s, s:i, s:b, s:{s:{s:s, s:s, s:I, s:o}}}", "tool", "llk-audit", "llkfuzz",
                  REPORT_FORMAT_VERSION, "arch", chip_name(audit->chip), "authority", "advisory", "parse_errors", 0,
                  "scoped_to_changed", audit->scoped_to_changed, "checks", check_name(audit->check), "description",
                  audit->form->title, "blind_spots", audit->form->blind_spots, "count",
                  (json_int_t)json_array_size(rows), "findings", rows);
    set_unless_empty(document, "degraded", degraded);
    set_unless_empty(document, "changed_files", changed);
    json_add_document(&text, document);
    report_add_file(report, arena_format(&arena, "audit.%s.json", chip_name(audit->chip)), text_string(&text));
    text_free(&text);
    arena_free(&arena);
}

void audit_add_json(const struct audit *audit, struct report *report)
{
    struct arena arena = {0};
    json_t *rows = json_array();
    for (size_t i = 0; i < audit->row_count; i++) {
        json_array_append_new(rows, row_json(audit->form, &audit->rows[i], &arena));
    }
    audit_add_document(audit, rows, report);
    arena_free(&arena);
}

void audit_format(const struct audit *audit, struct text *text)
{
    const struct audit_form *form = audit->form;
    text_add(text, "%s on %s: %s\n", check_name(audit->check), chip_name(audit->chip), form->title);
    for (const struct audit_row *row = audit->rows; row < audit->rows + audit->row_count; row++) {
        text_add(text, "\n%s  %s %s\n", row->verdict, form->columns[0], row->cells[0]);
        for (size_t i = 1; i < form->column_count; i++) {
            if (*row->cells[i] && strcmp(row->cells[i], row->verdict) != 0) {
                text_add(text, "    %s: %s\n", form->columns[i], row->cells[i]);
            }
        }
    }
    text_add(text, "\n%s: ", chip_name(audit->chip));
    add_totals(audit, text);
    text_add(text, "\n\n");
}
