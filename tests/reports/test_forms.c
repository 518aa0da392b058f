/* report.html, junit.xml and report.sarif. tests/e2e/test_readers.c gives the last two to others' readers. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files.h"
#include "reports/folder.h"
#include "reports/html/html.h"
#include "reports/json.h"
#include "reports/junit.h"
#include "reports/merge.h"
#include "reports/read.h"
#include "reports/sarif.h"
#include "tests/support/command.h"
#include "tests/support/sample_report.h"

static size_t count_of(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}

START_TEST(users_text_adds_no_markup)
{
    void (*const format)(const struct report *, struct text *) = _i ? junit_format : html_format;
    struct report plain = sample_report("innocuous"), hostile = sample_report(HOSTILE_TEXT);
    struct text expected = {0}, found = {0};
    format(&plain, &expected);
    format(&hostile, &found);
    for (const char *special = "<>\"'"; *special; special++) {
        const char part[] = {*special, '\0'};
        ck_assert_uint_eq(count_of(found.bytes, part), count_of(expected.bytes, part));
    }
    ck_assert_uint_gt(count_of(expected.bytes, "innocuous"), 10);
    ck_assert_uint_eq(count_of(found.bytes, "&amp; ]]&gt;"), count_of(expected.bytes, "innocuous"));
    ck_assert_ptr_null(strchr(found.bytes, '\033'));
    text_free(&expected);
    text_free(&found);
    report_free(&plain);
    report_free(&hostile);
}
END_TEST

START_TEST(the_page_is_a_whole_record_and_loads_nothing)
{
    struct report report = sample_report("innocuous");
    struct text html = {0};
    html_format(&report, &html);
    ck_assert_holds(html.bytes, "<h2>wormhole <span class=verdict data-is=\"FAIL\">");
    ck_assert_holds(html.bytes, "<h2>blackhole <span class=verdict data-is=\"INCOMPLETE\">");
    ck_assert_holds(html.bytes, "<h3>quasar</h3><p class=quiet>Not run.");
    ck_assert_holds(html.bytes, "<tr><th>results<td>all of it<td>this command did not run it");
    ck_assert_holds(html.bytes, "what the options leave out");
    ck_assert_holds(html.bytes, "llkfuzz run reproducers/race.yaml");
    ck_assert_holds(html.bytes, "<td><td><i class=o0>7</i><i class=o2>2</i>");
    ck_assert_uint_eq(count_of(html.bytes, "<text class=party"), 2);
    ck_assert_uint_eq(count_of(html.bytes, "<g class=fault>"), 1);
    ck_assert_uint_eq(count_of(html.bytes, "<polygon"), 1);
    ck_assert_uint_eq(count_of(html.bytes, "href="), count_of(html.bytes, "href=#") + count_of(html.bytes, "href=\"#"));
    ck_assert_uint_eq(count_of(html.bytes, "src=") + count_of(html.bytes, "url("), 0);
    text_free(&html);
    report_free(&report);
}
END_TEST

START_TEST(junit_fails_exactly_what_fails_the_report)
{
    struct report report = sample_report("innocuous");
    struct text xml = {0};
    report.fail_on = _i ? SEVERITY_WARNING : SEVERITY_ERROR;
    junit_format(&report, &xml);
    ck_assert_uint_eq(count_of(xml.bytes, "<failure "), _i ? 2 : 1);
    ck_assert_uint_eq(count_of(xml.bytes, "<error "), 1);
    ck_assert_uint_eq(count_of(xml.bytes, "<skipped "), 2);
    /* Of the three runs, one failed and one is incomplete. */
    ck_assert_uint_eq(count_of(xml.bytes, " cases. "), 1);
    text_free(&xml);
    report_free(&report);
}
END_TEST

START_TEST(sarif_keeps_text_from_being_a_link_a_placeholder_or_a_scheme)
{
    struct report report = sample_report("a:b {0} [x](1)");
    struct text json = {0};
    sarif_format(&report, &json);
    ck_assert_holds(json.bytes, "\"uri\": \"a%3Ab%20%7B0%7D%20%5Bx%5D%281%29\"");
    ck_assert_holds(json.bytes, "On wormhole: a:b {{0}} \\\\[x\\\\](1)");
    ck_assert_holds(json.bytes, "\"executionSuccessful\": false");
    text_free(&json);
    report_free(&report);
}
END_TEST

/* What GitHub's "SARIF support for code scanning" marks as required. It does not read suppressions. */
START_TEST(sarif_has_what_code_scanning_requires_and_no_waived_finding)
{
    struct report report = sample_report("a.h");
    struct text json = {0};
    report.findings[0].place.line = 0;
    report.findings[1].place.file = NULL;
    report.findings[1].related = &(struct related_place){{0}, "nowhere"};
    sarif_format(&report, &json);
    json_t *sarif = json_loads(json.bytes, 0, NULL), *rules, *results, *item;
    int waived, line, column, end_line, end_column;
    const char *id, *text;
    size_t index;
    ck_assert_int_eq(json_unpack(sarif, "{s[{s{s{so}} so s{si}}]}", "runs", "tool", "driver", "rules", &rules,
                                 "results", &results, "properties", "waived", &waived),
                     0);
    ck_assert(json_array_size(results) == 2 && waived == 1 && !strstr(json.bytes, "nowhere"));
    json_array_foreach(rules, index, item)
    {
        ck_assert_int_eq(json_unpack(item, "{ss s{ss} s{ss} s{ss}}", "id", &id, "shortDescription", "text", &text,
                                     "fullDescription", "text", &text, "help", "text", &text),
                         0);
    }
    json_array_foreach(results, index, item)
    {
        ck_assert_int_eq(json_unpack(item, "{s{ss} s[{s{s{ss} s{si si si si}}}]}", "partialFingerprints",
                                     "primaryLocationLineHash", &id, "locations", "physicalLocation",
                                     "artifactLocation", "uri", &text, "region", "startLine", &line, "startColumn",
                                     &column, "endLine", &end_line, "endColumn", &end_column),
                         0);
        ck_assert_str_eq(id, report.findings[index].id);
        ck_assert(*text && line == 1 && end_line == 1 && column < end_column);
    }
    json_decref(sarif);
    text_free(&json);
    report_free(&report);
}
END_TEST

START_TEST(merging_loses_no_grid_schedule_or_option)
{
    struct report report = sample_report("innocuous"), read = {0}, merged = {0};
    struct error error = {0};
    const char *folder = scratch_path("shard");
    ck_assert_msg(report_write_folder(&report, folder, NULL, 0, &error) && report_read_folder(folder, &read, &error) &&
                      report_merge(&read, &folder, 1, &merged, &error),
                  "%s", error.cause);
    json_t *before = report_to_json(&report), *after = report_to_json(&merged);
    ck_assert(json_equal(before, after));
    ck_assert_uint_eq(merged.ops[0].grid.cells[1].counts[GRID_INVALID_SILENT], 2);
    ck_assert_str_eq(merged.findings[0].steps[0].to, "receiver");
    json_decref(before);
    json_decref(after);
    report_free(&report);
    report_free(&read);
    report_free(&merged);
}
END_TEST

START_TEST(a_damaged_grid_is_refused)
{
    static const char *const rows[] = {"- 1/2/3/4/5", "-", "- 1/2/3/4", "- - -", "- 1/2/3/4/x"};
    struct arena arena = {0};
    struct grid grid;
    json_t *object = json_pack("{s{ss s[s]} s{ss s[ss]} s[s]}", "formats", "axes", "f", "values", "a", "geometries",
                               "axes", "g", "values", "b", "c", "counts", rows[_i]);
    ck_assert_int_eq(grid_from_json(object, &arena, &grid), _i == 0);
    json_decref(object);
    arena_free(&arena);
}
END_TEST

/* A limit on the size of files kills the writer in the middle of the first that passes it. */
START_TEST(a_writer_that_is_killed_leaves_each_file_old_or_new)
{
    static const char *const names[] = {"report.html", "junit.xml", "report.sarif", "report.json"};
    struct report old = sample_report("old"), new = sample_report("new");
    struct error error = {0};
    struct text found = {0}, expected = {0};
    struct arena arena = {0};
    const char *folder = scratch_path("killed");
    ck_assert(report_write_folder(&old, scratch_path("old"), NULL, 0, &error));
    ck_assert(report_write_folder(&old, folder, NULL, 0, &error));
    int status;
    pid_t writer = fork();
    if (writer == 0) {
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, 1000});
        _exit(report_write_folder(&new, folder, NULL, 0, &error));
    }
    ck_assert(waitpid(writer, &status, 0) == writer && WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        ck_assert(file_read(arena_format(&arena, "%s/%s", folder, names[i]), SIZE_MAX, &found, &error));
        ck_assert(file_read(arena_format(&arena, "%s/%s", scratch_path("old"), names[i]), SIZE_MAX, &expected, &error));
        ck_assert(strcmp(found.bytes, expected.bytes) == 0);
    }
    text_free(&found);
    text_free(&expected);
    arena_free(&arena);
    report_free(&old);
    report_free(&new);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, users_text_adds_no_markup, 0, 2);
    tcase_add_test(tests, the_page_is_a_whole_record_and_loads_nothing);
    tcase_add_loop_test(tests, junit_fails_exactly_what_fails_the_report, 0, 2);
    tcase_add_test(tests, sarif_has_what_code_scanning_requires_and_no_waived_finding);
    tcase_add_test(tests, sarif_keeps_text_from_being_a_link_a_placeholder_or_a_scheme);
    tcase_add_test(tests, merging_loses_no_grid_schedule_or_option);
    tcase_add_loop_test(tests, a_damaged_grid_is_refused, 0, 5);
    tcase_add_test(tests, a_writer_that_is_killed_leaves_each_file_old_or_new);
}
