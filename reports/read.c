#include "reports/read.h"

#include <string.h>

#include "base/files.h"
#include "base/yaml.h"
#include "reports/folder.h"
#include "reports/json.h"

enum { REPORT_BYTES_MAX = 256 << 20 };

/* Strings are borrowed from the document; the report copies them. */
struct reader {
    const char *path, *folder;
    struct report *report;
    struct arena scratch;
    struct error *error;
};

static const char *optional(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static const char *string_of(const json_t *object, const char *key)
{
    return optional(object, key) ? optional(object, key) : "";
}

static size_t number_of(const json_t *object, const char *key)
{
    return (size_t)json_integer_value(json_object_get(object, key));
}

static bool flag_of(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

static struct place place_of(const json_t *object)
{
    return (struct place){string_of(object, "file"), (unsigned)number_of(object, "line"),
                          string_of(object, "function")};
}

static bool refuse(struct reader *reader, const char *key, const char *value)
{
    return error_fail(reader->error, reader->path, "use a report as llkfuzz wrote it, with this version or a later one",
                      "'%s' cannot be the %s", value, key);
}

static bool read_chip(struct reader *reader, const char *name, enum chip *chip)
{
    return chip_parse(name, chip) || refuse(reader, "arch", name);
}

static bool read_scope(struct reader *reader, const json_t *object, enum chip *chip, enum check *check)
{
    return read_chip(reader, string_of(object, "arch"), chip) &&
           (check_parse(string_of(object, "check"), check) || refuse(reader, "check", string_of(object, "check")));
}

static bool read_run(struct reader *reader, const json_t *object)
{
    struct report_run run = {.name = optional(object, "case"),
                             .verdict = string_of(object, "verdict"),
                             .cases = number_of(object, "cases"),
                             .exhaustive = flag_of(object, "exhaustive"),
                             .seconds = json_number_value(json_object_get(object, "seconds")),
                             .note = optional(object, "note"),
                             .finding = optional(object, "finding"),
                             .tests = {number_of(object, "passed"), number_of(object, "failed"),
                                       number_of(object, "skipped"), number_of(object, "gaps")}};
    if (!read_scope(reader, object, &run.chip, &run.check)) {
        return false;
    }
    report_add_run(reader->report, run);
    return true;
}

static void read_lists(struct reader *reader, const json_t *object, struct finding *finding)
{
    json_t *frames = json_object_get(object, "stack"), *others = json_object_get(object, "related"), *value;
    json_t *named = json_object_get(object, "details");
    struct place *stack = arena_new(&reader->scratch, json_array_size(frames), sizeof *stack);
    struct related_place *related = arena_new(&reader->scratch, json_array_size(others), sizeof *related);
    struct finding_detail *details = arena_new(&reader->scratch, json_object_size(named), sizeof *details);
    const char *name;
    json_array_foreach(frames, finding->stack_count, value)
    {
        stack[finding->stack_count] = place_of(value);
    }
    json_array_foreach(others, finding->related_count, value)
    {
        related[finding->related_count] = (struct related_place){place_of(value), string_of(value, "role")};
    }
    json_object_foreach(named, name, value)
    {
        details[finding->detail_count++] = (struct finding_detail){name, string_of(named, name)};
    }
    finding->stack = stack;
    finding->related = related;
    finding->details = details;
}

static void read_steps(struct reader *reader, const json_t *list, struct finding *finding)
{
    struct finding_step *steps = arena_new(&reader->scratch, json_array_size(list), sizeof *steps);
    json_t *step;
    json_array_foreach(list, finding->step_count, step)
    {
        steps[finding->step_count] =
            (struct finding_step){string_of(step, "from"), optional(step, "to"), string_of(step, "what"),
                                  place_of(step), flag_of(step, "at_fault")};
    }
    finding->steps = steps;
}

static bool read_finding(struct reader *reader, const json_t *object)
{
    struct finding finding = {.id = string_of(object, "id"),
                              .rule = string_of(object, "rule"),
                              .assumed = strcmp(string_of(object, "confidence"), "assumed") == 0,
                              .waiver = flag_of(object, "waived") ? string_of(object, "waiver") : NULL,
                              .rank = (unsigned)number_of(object, "rank"),
                              .cases = number_of(object, "cases"),
                              .place = place_of(object),
                              .message = string_of(object, "message"),
                              .fix = string_of(object, "fix"),
                              .evidence = optional(object, "evidence")};
    const char *verdict = string_of(object, "verdict");
    struct text reproducer = {0};
    read_lists(reader, object, &finding);
    read_steps(reader, json_object_get(object, "schedule"), &finding);
    /* The id becomes a file's name. */
    bool plain = *finding.id && !finding.id[strspn(finding.id, "abcdefghijklmnopqrstuvwxyz0123456789-")];
    bool ok = (plain || refuse(reader, "id", finding.id)) &&
              read_scope(reader, object, &finding.chip, &finding.check) &&
              (verdict_parse(verdict, &finding.verdict) || refuse(reader, "verdict", verdict));
    if (ok && reader->folder && *string_of(object, "reproducer")) {
        ok = file_read(arena_format(&reader->scratch, "%s/reproducers/%s.yaml", reader->folder, finding.id),
                       YAML_BYTES_MAX, &reproducer, reader->error);
        finding.reproducer = text_string(&reproducer);
    }
    if (ok) {
        report_add_finding(reader->report, &finding);
    }
    text_free(&reproducer);
    return ok;
}

static bool read_gap(struct reader *reader, const json_t *object)
{
    struct report_gap gap = {
        .what = string_of(object, "what"), .why = string_of(object, "why"), .tolerated = flag_of(object, "tolerated")};
    for (enum gap_edit edit = EDIT_NOT_RUN; edit < EDIT_KIND_COUNT; edit++) {
        gap.edit = strcmp(string_of(object, "edit"), gap_edit_names[edit]) == 0 ? edit : gap.edit;
    }
    if (!read_scope(reader, object, &gap.chip, &gap.check)) {
        return false;
    }
    report_add_gap(reader->report, gap);
    return true;
}

static bool read_op(struct reader *reader, const json_t *object)
{
    struct report_op op = {.name = arena_string(&reader->report->arena, string_of(object, "op")),
                           .checked = flag_of(object, "checked"),
                           .exhaustive = flag_of(object, "exhaustive"),
                           .valid = number_of(object, "valid"),
                           .invalid = number_of(object, "invalid"),
                           .unspecified = number_of(object, "unspecified")};
    if (!read_chip(reader, string_of(object, "arch"), &op.chip)) {
        return false;
    }
    const json_t *grid = json_object_get(object, "grid");
    if (grid && !grid_from_json(grid, &reader->report->arena, &op.grid)) {
        return refuse(reader, "op with that grid", op.name);
    }
    arrput(reader->report->ops, op);
    return true;
}

static bool read_table(struct reader *reader, const json_t *object)
{
    const json_t *columns = json_object_get(object, "columns"), *rows = json_object_get(object, "rows");
    struct report_table table = {.title = string_of(object, "title"),
                                 .totals = string_of(object, "totals"),
                                 .column_count = json_array_size(columns),
                                 .row_count = json_array_size(rows)};
    const char **strings = NULL;
    bool ok = read_scope(reader, object, &table.chip, &table.check);
    for (size_t row = 0; ok && row <= table.row_count; row++) {
        const json_t *cells = row ? json_array_get(rows, row - 1) : columns;
        ok = (table.column_count && json_array_size(cells) == table.column_count) ||
             refuse(reader, "table", table.title);
        for (size_t i = 0; ok && i < table.column_count; i++) {
            arrput(strings, json_string_value(json_array_get(cells, i)));
        }
    }
    if (ok) {
        table.columns = strings;
        table.cells = strings + table.column_count;
        report_add_table(reader->report, table);
    }
    arrfree(strings);
    return ok;
}

static bool read_waiver_note(struct reader *reader, const json_t *object)
{
    report_add_waiver_note(reader->report, place_of(object), string_of(object, "note"));
    return true;
}

static bool read_sites(struct reader *reader, json_t *chips)
{
    const char *name;
    json_t *sites, *object;
    size_t index;
    json_object_foreach(chips, name, sites)
    {
        json_array_foreach(sites, index, object)
        {
            struct report_site site = {.place = place_of(object),
                                       .layer = string_of(object, "layer"),
                                       .text = string_of(object, "text"),
                                       .status = SITE_FIRED,
                                       .why = string_of(object, "why")};
            while (site.status > SITE_UNREACHED &&
                   strcmp(site_status_name(site.status), string_of(object, "status")) != 0) {
                site.status--;
            }
            if (!read_chip(reader, name, &site.chip)) {
                return false;
            }
            report_add_site(reader->report, site);
        }
    }
    return true;
}

static void read_head(const json_t *root, struct report *report)
{
    const json_t *tree = json_object_get(root, "tree"), *shard = json_object_get(root, "shard");
    report->release = arena_string(&report->arena, string_of(tree, "release"));
    report->sha256 = arena_string(&report->arena, string_of(tree, "sha256"));
    report->fingerprint = arena_string(&report->arena, string_of(tree, "fingerprint"));
    report->options = arena_string(&report->arena, string_of(root, "options"));
    report->asserts = arena_string(&report->arena, optional(root, "asserts"));
    report->compiler = arena_string(&report->arena, optional(root, "compiler"));
    report->replay = arena_string(&report->arena, optional(root, "replay"));
    report->changes = arena_string(&report->arena, optional(root, "changes"));
    for (size_t i = 0; i < json_array_size(json_object_get(root, "edits")); i++) {
        const json_t *edit = json_array_get(json_object_get(root, "edits"), i);
        report_add_edit(report,
                        (struct report_edit){string_of(edit, "what"), flag_of(edit, "ran"), flag_of(edit, "judged")});
    }
    report->seed = number_of(root, "seed");
    report->fail_on = strcmp(string_of(root, "fail_on"), "warning") == 0 ? SEVERITY_WARNING : SEVERITY_ERROR;
    report->shard = (struct report_shard){(unsigned)number_of(shard, "index"), (unsigned)number_of(shard, "count"),
                                          arena_string(&report->arena, string_of(shard, "of"))};
}

bool report_from_json(const json_t *root, const char *path, const char *folder, struct report *report,
                      struct error *error)
{
    static const struct {
        const char *key;
        bool (*read)(struct reader *reader, const json_t *object);
    } lists[] = {{"runs", read_run}, {"findings", read_finding}, {"not_checked", read_gap},
                 {"ops", read_op},   {"tables", read_table},     {"waiver_notes", read_waiver_note}};
    struct reader reader = {path, folder, report, .error = error};
    size_t version = number_of(root, "llkfuzz");
    bool ok = (version >= 1 && version <= REPORT_FORMAT_VERSION) ||
              error_fail(error, path, "use the llkfuzz that wrote it, or a later one",
                         "format version %zu is unknown; the newest known is %d", version, REPORT_FORMAT_VERSION);
    read_head(root, report);
    for (size_t list = 0; ok && list < COUNT_OF(lists); list++) {
        const json_t *items = json_object_get(root, lists[list].key);
        ok = json_is_array(items) || refuse(&reader, lists[list].key, "nothing");
        for (size_t i = 0; ok && i < json_array_size(items); i++) {
            ok = lists[list].read(&reader, json_array_get(items, i));
        }
    }
    ok = ok && read_sites(&reader, json_object_get(root, "assert_sites"));
    arena_free(&reader.scratch);
    return ok;
}

static bool read_file(const char *path, const char *folder, struct report *report, struct error *error)
{
    struct text text = {0};
    json_error_t problem;
    bool ok = file_read(path, REPORT_BYTES_MAX, &text, error);
    json_t *root = ok ? json_loadb(text_string(&text), text.size, 0, &problem) : NULL;
    if (ok && !root) {
        ok = error_fail(error, arena_format(&report->arena, "%s:%d", path, problem.line),
                        "name a report.json as llkfuzz wrote it, or run that job again", "%s", problem.text);
    }
    ok = ok && report_from_json(root, path, folder, report, error);
    json_decref(root);
    text_free(&text);
    return ok;
}

bool report_read_file(const char *path, struct report *report, struct error *error)
{
    return read_file(folder_exists(path) ? arena_format(&report->arena, "%s/report.json", path) : path, NULL, report,
                     error);
}

bool report_read_folder(const char *folder, struct report *report, struct error *error)
{
    struct text text = {0};
    const bool ok =
        read_file(arena_format(&report->arena, "%s/report.json", folder), folder, report, error) &&
        file_read(arena_format(&report->arena, "%s/" REPORT_SOURCES_FILE, folder), REPORT_BYTES_MAX, &text, error);
    report->sources = ok ? arena_string(&report->arena, text_string(&text)) : NULL;
    text_free(&text);
    return ok;
}
