#include "harness/suite/tally.h"

#include <string.h>

#include "harness/runner/triage.h"
#include "harness/suite/kernel_watch.h"
#include "reports/json.h"
#include "reports/read.h"

enum { FRAMES_TOLD = 12 };

void tally_init(struct tally *tally, struct session *session, enum chip chip, const char *tests)
{
    *tally = (struct tally){false, session, chip, tests, session_clock()};
    sh_new_arena(tally->told);
}

void tally_free(struct tally *tally)
{
    for (size_t i = 0; i < arrlenu(tally->cases); i++) {
        json_decref(tally->cases[i]);
    }
    arrfree(tally->cases);
    shfree(tally->told);
}

static const char *string_of(const json_t *object, const char *key)
{
    const char *string = json_string_value(json_object_get(object, key));
    return string ? string : "";
}

static bool ended_as(const json_t *test, const char *outcome)
{
    return strcmp(string_of(test, "outcome"), outcome) == 0;
}

/* The test's own verdict, where nothing else explains it. */
static struct finding failure_of(const struct tally *tally, const json_t *test, struct arena *arena)
{
    const char *name = string_of(test, "test"), *function = strstr(name, "::");
    const char *file = arena_format(arena, "%.*s", (int)strcspn(name, ":"), name);
    function = function ? arena_format(arena, "%.*s", (int)strcspn(function + 2, "["), function + 2) : "";
    struct finding finding = {.chip = tally->chip,
                              .check = CHECK_SUITE,
                              .verdict = VERDICT_WRONG_RESULT,
                              .rule = RULE_SUITE_TEST,
                              .place = {arena_format(arena, "%s/python_tests/%s", tally->tests, file),
                                        (unsigned)json_integer_value(json_object_get(test, "line")), function},
                              .message = arena_format(arena, "%s fails: %s.", function, string_of(test, "why")),
                              .fix =
                                  "pytest's log has the details. If the test passes on a card, the model is at fault."};
    finding_add_detail(&finding, "class", file, arena);
    finding.id = finding_id(&finding, arena_format(arena, "%s|%s", file, function), arena);
    return finding;
}

static void add_finding(const struct tally *tally, const json_t *test, struct finding finding, struct report *part)
{
    struct session *session = tally->session;
    struct text again = {0};
    text_add(&again, "llkfuzz suite --arch %s -- ", chip_name(tally->chip));
    text_add_quoted(&again, string_of(test, "test"));
    finding.cases = 1;
    finding.evidence = text_string(&again);
    finding_add_detail(&finding, "test", string_of(test, "test"), &part->arena);
    triage_finding(session, &finding,
                   tree_is_download(session->tree) && strcmp(tree_release(session->tree), TREE_PINNED_RELEASE) == 0,
                   &part->arena);
    finding.message = arena_format(&part->arena, "%s Shown by %s.", finding.message, string_of(test, "test"));
    report_add_finding(part, &finding);
    text_free(&again);
}

/* Fills a report of the case alone. */
static bool judge(const struct tally *tally, const json_t *test, struct report *part, struct error *error)
{
    const json_t *document = json_object_get(test, "report");
    const char *name = string_of(test, "test"),
               *file = arena_format(&part->arena, "%.*s", (int)strcspn(name, ":"), name);
    struct report seen = {0};
    const bool ok = !json_is_object(document) || report_from_json(document, name, NULL, &seen, error);
    bool is_explained = arrlenu(seen.gaps) > 0 || ended_as(test, "gap");
    for (const struct report_gap *gap = seen.gaps; gap < seen.gaps + arrlen(seen.gaps); gap++) {
        report_add_gap(part, (struct report_gap){tally->chip, CHECK_SUITE, file,
                                                 arena_format(&part->arena, "%s: %s", gap->what, gap->why)});
    }
    if (ended_as(test, "gap") && !seen.gaps) {
        report_add_gap(part, (struct report_gap){tally->chip, CHECK_SUITE, file, string_of(test, "why")});
    }
    /* A test that is expected to fail counts as skipped, and has its own reason. */
    for (size_t i = 0; !ended_as(test, "skipped") && i < arrlenu(seen.findings); i++) {
        const char *rule = seen.findings[i].rule;
        is_explained |= strcmp(rule, RULE_SUITE_ASSERT) == 0 || strcmp(rule, RULE_SUITE_HANG) == 0;
        add_finding(tally, test, seen.findings[i], part);
    }
    if (ended_as(test, "failed") && !is_explained) {
        add_finding(tally, test, failure_of(tally, test, &part->arena), part);
    }
    report_free(&seen);
    return ok;
}

static void tell(struct tally *tally, const struct finding *finding)
{
    struct text lines = {0}, printable = {0};
    shput(tally->told, finding->id, true);
    text_add(&lines, "llkfuzz: %s at %s:%u: %s\n", verdict_name(finding->verdict), finding->place.file,
             finding->place.line, finding->message);
    for (size_t i = 0; i < finding->stack_count && i < FRAMES_TOLD; i++) {
        text_add(&lines, "    %s, %s:%u\n", finding->stack[i].function, finding->stack[i].file, finding->stack[i].line);
    }
    text_add_printable(&printable, text_string(&lines));
    session_print(tally->session, text_string(&printable));
    text_free(&printable);
    text_free(&lines);
}

static void tell_gap(struct tally *tally, const struct report_gap *gap)
{
    struct text line = {0}, printable = {0};
    text_add(&line, "llkfuzz: not checked: %s: %s\n", gap->what, gap->why);
    if (shgeti(tally->told, line.bytes) < 0) {
        shput(tally->told, line.bytes, true);
        text_add_printable(&printable, line.bytes);
        session_print(tally->session, printable.bytes);
    }
    text_free(&printable);
    text_free(&line);
}

static bool add_case(struct tally *tally, json_t *test, struct error *error)
{
    struct session *session = tally->session;
    struct report_tests *counts = &tally->counts;
    struct report part = report_part(&session->report);
    const bool ok = judge(tally, test, &part, error);
    for (const struct finding *finding = part.findings; finding < part.findings + arrlen(part.findings); finding++) {
        if (report_finding_fails(&session->report, finding) && shgeti(tally->told, finding->id) < 0) {
            tell(tally, finding);
        }
    }
    if (part.gaps) {
        json_object_set_new(test, "outcome", json_string("gap"));
        json_object_set_new(test, "why", json_text(part.gaps->why));
        tell_gap(tally, part.gaps);
    }
    counts->passed += ended_as(test, "passed");
    counts->skipped += ended_as(test, "skipped");
    counts->failed += ended_as(test, "failed");
    counts->gaps += ended_as(test, "gap");
    arrput(tally->cases, json_incref(test));
    session_status(session, "suite, %s: %zu passed, %zu failed, %zu gaps, %zu skipped, of about %zu",
                   chip_name(tally->chip), counts->passed, counts->failed, counts->gaps, counts->skipped,
                   tally->expected);
    report_free(&part);
    return ok;
}

bool tally_add(struct tally *tally, const char *text, struct error *error)
{
    json_t *note = json_loads(text, 0, NULL), *files = json_object_get(note, "sources");
    bool ok = note || error_fail(error, "plugin.py", "install llkfuzz again", "sent a note that is no JSON");
    for (size_t i = 0; i < json_array_size(files); i++) {
        compiler_note_read(builder_compiler(tally->session->builder), json_string_value(json_array_get(files, i)));
    }
    json_object_del(note, "sources");
    if (json_object_get(note, "expected")) {
        tally->has_begun = true;
        tally->expected = (size_t)json_integer_value(json_object_get(note, "expected"));
    }
    tally->has_ended |= json_is_true(json_object_get(note, "ended"));
    ok = ok && (!json_object_get(note, "test") || add_case(tally, note, error));
    json_decref(note);
    return ok;
}

static int by_index(const void *left, const void *right)
{
    const json_int_t a = json_integer_value(json_object_get(*(json_t *const *)left, "index"));
    const json_int_t b = json_integer_value(json_object_get(*(json_t *const *)right, "index"));
    return (a > b) - (a < b);
}

void tally_report(struct tally *tally, unsigned sample, bool is_unchecked)
{
    struct session *session = tally->session;
    struct report *report = &session->report;
    const struct report_tests counts = tally->counts;
    struct text lines = {0};
    if (tally->cases) {
        qsort(tally->cases, arrlenu(tally->cases), sizeof(json_t *), by_index);
    }
    for (size_t i = 0; i < arrlenu(tally->cases); i++) {
        struct report part = report_part(report);
        judge(tally, tally->cases[i], &part, &(struct error){0});
        report_absorb(report, &part);
        json_t *ids = json_array();
        for (size_t k = 0; k < arrlenu(part.findings); k++) {
            json_array_append_new(ids, json_string(part.findings[k].id));
        }
        json_object_set_new(tally->cases[i], "findings", ids);
        json_object_del(tally->cases[i], "report");
        char *line = json_dumps(tally->cases[i], JSON_COMPACT | JSON_REAL_PRECISION(4));
        text_add(&lines, "%s\n", line);
        free(line);
        report_free(&part);
    }
    const bool is_part = session->options.changed || session->options.shard_count > 1;
    if (!tally->has_ended || (counts.passed + counts.failed + counts.gaps == 0 && !is_part)) {
        report_add_gap(
            report,
            (struct report_gap){tally->chip, CHECK_SUITE, "the suite",
                                tally->has_ended ? "no case ran" : "pytest stopped before its last test; see its log"});
    }
    const char *note =
        arena_format(&report->arena, "%zu passed, %zu failed, %zu not checked, %zu skipped%s%s", counts.passed,
                     counts.failed, counts.gaps, counts.skipped,
                     sample ? arena_format(&report->arena, "; a sample of %u from each file", sample) : "",
                     is_unchecked ? "; on another simulator, with no checks" : "");
    report_add_run(report, (struct report_run){tally->chip, CHECK_SUITE, NULL,
                                               report_verdict_name(report_verdict(report, 1U << tally->chip, 0)),
                                               counts.passed + counts.failed + counts.gaps + counts.skipped, false,
                                               session_clock() - tally->start, note, NULL, counts});
    report_add_file(report, arena_format(&report->arena, "suite.%s.jsonl", chip_name(tally->chip)),
                    text_string(&lines));
    text_free(&lines);
}
