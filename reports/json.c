#include "reports/json.h"

#include <math.h>

json_t *json_text(const char *string)
{
    struct text clean = {0};
    text_add_utf8(&clean, string ? string : "");
    json_t *value = json_string(text_string(&clean));
    text_free(&clean);
    return value;
}

const char *json_literal(const char *string, struct arena *arena)
{
    struct text text = {0};
    json_t *value = json_text(string);
    char *dumped = json_dumps(value, JSON_ENCODE_ANY);
    for (const char *at = dumped; *at; at++) {
        text_add_bytes(&text, *at == '<' ? "\\u003c" : at, *at == '<' ? sizeof "\\u003c" - 1 : 1);
    }
    const char *literal = arena_string(arena, text_string(&text));
    text_free(&text);
    free(dumped);
    json_decref(value);
    return literal;
}

void json_add_document(struct text *text, json_t *document)
{
    char *dumped = json_dumps(document, JSON_INDENT(1) | JSON_REAL_PRECISION(15));
    text_add(text, "%s\n", dumped);
    free(dumped);
    json_decref(document);
}

static void set_text(json_t *object, const char *key, const char *string)
{
    json_object_set_new(object, key, json_text(string));
}

static void set_if_given(json_t *object, const char *key, const char *string)
{
    if (string) {
        set_text(object, key, string);
    }
}

static json_t *place_json(struct place place)
{
    return json_pack("{so si so}", "file", json_text(place.file), "line", (int)place.line, "function",
                     json_text(place.function));
}

static json_t *steps_json(const struct finding *finding)
{
    json_t *steps = json_array();
    for (const struct finding_step *step = finding->steps; step < finding->steps + finding->step_count; step++) {
        json_t *object = json_pack("{so so sb}", "from", json_text(step->from), "what", json_text(step->what),
                                   "at_fault", step->at_fault);
        set_if_given(object, "to", step->to);
        json_object_update_new(object, place_json(step->place));
        json_array_append_new(steps, object);
    }
    return steps;
}

static json_t *finding_json(const struct finding *finding)
{
    json_t *stack = json_array(), *related = json_array(), *details = json_object();
    for (size_t i = 0; i < finding->stack_count; i++) {
        json_array_append_new(stack, place_json(finding->stack[i]));
    }
    for (size_t i = 0; i < finding->related_count; i++) {
        json_t *place = place_json(finding->related[i].place);
        set_text(place, "role", finding->related[i].role);
        json_array_append_new(related, place);
    }
    for (size_t i = 0; i < finding->detail_count; i++) {
        set_text(details, finding->details[i].name, finding->details[i].value);
    }
    json_t *object =
        json_pack("{ss ss ss ss ss ss ss sb}", "id", finding->id, "arch", chip_name(finding->chip), "check",
                  check_name(finding->check), "verdict", verdict_name(finding->verdict), "rule", finding->rule,
                  "severity", severity_name(verdict_severity(finding->verdict)), "confidence",
                  finding->assumed ? "assumed" : "documented", "waived", finding->waiver != NULL);
    set_if_given(object, "waiver", finding->waiver);
    set_if_given(object, "op", finding_detail(finding, "op"));
    json_object_update_new(object, place_json(finding->place));
    json_object_update_new(object, json_pack("{so so so so}", "stack", stack, "related", related, "message",
                                             json_text(finding->message), "fix", json_text(finding->fix)));
    json_object_set_new(object, "reproducer",
                        finding->reproducer ? json_sprintf("reproducers/%s.yaml", finding->id) : json_string(""));
    json_object_update_new(object, json_pack("{sI si so}", "cases", (json_int_t)finding->cases, "rank",
                                             (int)finding->rank, "details", details));
    set_if_given(object, "evidence", finding->evidence);
    if (finding->step_count) {
        json_object_set_new(object, "schedule", steps_json(finding));
    }
    return object;
}

static json_t *run_json(const struct report *report, const struct report_run *run)
{
    json_t *object = json_pack("{ss ss ss sI sb sf}", "arch", chip_name(run->chip), "check", check_name(run->check),
                               "verdict", report_run_verdict(report, run), "cases", (json_int_t)run->cases,
                               "exhaustive", run->exhaustive, "seconds", round(run->seconds * 1000) / 1000);
    if (run->check == CHECK_SUITE) {
        const struct report_tests *tests = &run->tests;
        json_object_update_new(object, json_pack("{sI sI sI sI}", "passed", (json_int_t)tests->passed, "failed",
                                                 (json_int_t)tests->failed, "skipped", (json_int_t)tests->skipped,
                                                 "gaps", (json_int_t)tests->gaps));
    }
    set_if_given(object, "case", run->name);
    set_if_given(object, "note", run->note);
    set_if_given(object, "finding", run->finding);
    return object;
}

static json_t *sites_json(const struct report *report)
{
    json_t *chips = json_object();
    for (size_t i = 0; i < arrlenu(report->sites); i++) {
        const struct report_site *site = &report->sites[i];
        json_t *object = place_json(site->place);
        json_object_update_new(object,
                               json_pack("{ss so ss so}", "status", site_status_name(site->status), "why",
                                         json_text(site->why), "layer", site->layer, "text", json_text(site->text)));
        if (!json_object_get(chips, chip_name(site->chip))) {
            json_object_set_new(chips, chip_name(site->chip), json_array());
        }
        json_array_append_new(json_object_get(chips, chip_name(site->chip)), object);
    }
    return chips;
}

static json_t *gap_json(const struct report_gap *gap)
{
    return json_pack("{ss so so ss sb ss*}", "arch", chip_name(gap->chip), "what", json_text(gap->what), "why",
                     json_text(gap->why), "check", check_name(gap->check), "tolerated", gap->tolerated, "edit",
                     gap_edit_names[gap->edit]);
}

static json_t *op_json(const struct report_op *op)
{
    return json_pack("{ss ss sb sb sI sI sI so*}", "arch", chip_name(op->chip), "op", op->name, "checked", op->checked,
                     "exhaustive", op->exhaustive, "valid", (json_int_t)op->valid, "invalid", (json_int_t)op->invalid,
                     "unspecified", (json_int_t)op->unspecified, "grid",
                     op->grid.formats.count ? grid_to_json(&op->grid) : NULL);
}

static json_t *strings_json(const char *const *strings, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(list, json_text(strings[i]));
    }
    return list;
}

static json_t *table_json(const struct report_table *table)
{
    json_t *rows = json_array();
    for (size_t row = 0; row < table->row_count; row++) {
        json_array_append_new(rows, strings_json(table->cells + row * table->column_count, table->column_count));
    }
    return json_pack("{ss ss so so so so}", "arch", chip_name(table->chip), "check", check_name(table->check), "title",
                     json_text(table->title), "columns", strings_json(table->columns, table->column_count), "rows",
                     rows, "totals", json_text(table->totals));
}

static json_t *waiver_note_json(const struct report_waiver_note *note)
{
    return json_pack("{so si so}", "file", json_text(note->place.file), "line", (int)note->place.line, "note",
                     json_text(note->note));
}

/* Sets `key` to a list of `make`, an expression in `item`, for each item of the stb_ds array. */
#define SET_LIST(object, key, items, make)                                                                             \
    do {                                                                                                               \
        json_t *list = json_array();                                                                                   \
        for (size_t index = 0; index < arrlenu(items); index++) {                                                      \
            const typeof((items)[0]) *item = &(items)[index];                                                          \
            json_array_append_new(list, make);                                                                         \
        }                                                                                                              \
        json_object_set_new(object, key, list);                                                                        \
    } while (0)

json_t *report_to_json(const struct report *report)
{
    json_t *chips = json_object();
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (report_chips(report) >> chip & 1) {
            set_text(chips, chip_name(chip), report_verdict_name(report_verdict(report, 1u << chip, 0)));
        }
    }
    json_t *root =
        json_pack("{si ss so s{so so} ss sI ss}", "llkfuzz", REPORT_FORMAT_VERSION, "verdict",
                  report_verdict_name(report_verdict(report, 0, 0)), "architectures", chips, "tree", "release",
                  json_text(report->release), "sha256", json_text(report->sha256), "version", LLKFUZZ_VERSION, "seed",
                  (json_int_t)report->seed, "fail_on", severity_name(report->fail_on));
    set_text(json_object_get(root, "tree"), "fingerprint", report->fingerprint);
    set_text(root, "options", report->options);
    set_text(root, "asserts", report->asserts);
    set_if_given(root, "compiler", report->compiler);
    set_if_given(root, "replay", report->replay);
    set_if_given(root, "changes", report->changes);
    if (report->shard.count) {
        json_object_set_new(root, "shard",
                            json_pack("{si si so}", "index", (int)report->shard.index, "count",
                                      (int)report->shard.count, "of", json_text(report->shard.of)));
    }
    SET_LIST(root, "runs", report->runs, run_json(report, item));
    SET_LIST(root, "findings", report->findings, finding_json(item));
    json_object_set_new(root, "assert_sites", sites_json(report));
    SET_LIST(root, "not_checked", report->gaps, gap_json(item));
    if (report->edits) {
        SET_LIST(root, "edits", report->edits,
                 json_pack("{so sb sb}", "what", json_text(item->what), "ran", item->ran, "judged", item->judged));
    }
    SET_LIST(root, "ops", report->ops, op_json(item));
    SET_LIST(root, "tables", report->tables, table_json(item));
    SET_LIST(root, "waiver_notes", report->waiver_notes, waiver_note_json(item));
    return root;
}
