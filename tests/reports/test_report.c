#include <string.h>

#include "base/files.h"
#include "reports/folder.h"
#include "reports/json.h"
#include "reports/summary.h"
#include "tests/support/suite.h"

static struct finding finding_of(const char *id, enum verdict verdict, const char *waiver)
{
    return (struct finding){id,
                            CHIP_BLACKHOLE,
                            CHECK_ASSERTS,
                            verdict,
                            "R-1",
                            .waiver = waiver,
                            .cases = 1,
                            .message = "message",
                            .fix = "fix",
                            .reproducer = "llkfuzz: 1\n"};
}

START_TEST(only_an_unwaived_finding_that_is_grave_enough_fails)
{
    struct report report = {0};
    struct finding waived = finding_of("a", VERDICT_DEADLOCK, "known"), warning = finding_of("b", VERDICT_LATENT, NULL);
    report_add_finding(&report, &waived);
    report_add_finding(&report, &warning);
    ck_assert_int_eq(report_verdict(&report, 0, 0), REPORT_PASS);
    report.fail_on = SEVERITY_WARNING;
    ck_assert_int_eq(report_verdict(&report, 0, 0), REPORT_FAIL);
    ck_assert_int_eq(report_verdict(&report, ON_WORMHOLE, 0), REPORT_PASS);
    report_free(&report);
}
END_TEST

START_TEST(a_gap_is_never_a_pass_unless_it_is_a_stated_limit)
{
    struct report report = {0};
    report_add_gap(&report, (struct report_gap){CHIP_QUASAR, CHECK_RESULTS, "SFPU values", "a limit", true});
    ck_assert_int_eq(report_verdict(&report, 0, 0), REPORT_PASS);
    report_add_gap(&report, (struct report_gap){CHIP_QUASAR, CHECK_RESULTS, "an op", "it does not build"});
    ck_assert_int_eq(report_verdict(&report, 0, 0), REPORT_INCOMPLETE);
    report_free(&report);
}
END_TEST

START_TEST(a_waived_finding_does_not_absorb_an_unwaived_one)
{
    struct report report = {0};
    struct finding both[] = {finding_of("a", VERDICT_DEADLOCK, "known"), finding_of("a", VERDICT_DEADLOCK, NULL)};
    report_add_finding(&report, &both[_i]);
    report_add_finding(&report, &both[!_i]);
    ck_assert_uint_eq(arrlenu(report.findings), 1);
    ck_assert_uint_eq(report.findings[0].cases, 2);
    ck_assert_int_eq(report_verdict(&report, 0, 0), REPORT_FAIL);
    report_free(&report);
}
END_TEST

START_TEST(any_bytes_make_valid_json_and_harmless_text)
{
    struct report report = {.release = "1", .sha256 = "0"};
    struct finding finding = finding_of("a", VERDICT_DEADLOCK, NULL);
    struct text summary = {0}, printable = {0};
    finding.message = "\"\xC3\xA9\xFF\x1B[2J";
    report_add_finding(&report, &finding);
    json_t *json = report_to_json(&report);
    ck_assert_str_eq(
        json_string_value(json_object_get(json_array_get(json_object_get(json, "findings"), 0), "message")),
        "\"\xC3\xA9\xEF\xBF\xBD\x1B[2J");
    summary_format(&report, "out", false, &summary);
    text_add_printable(&printable, text_string(&summary));
    ck_assert_ptr_null(strchr(text_string(&printable), '\x1B'));
    ck_assert_ptr_nonnull(strstr(text_string(&printable), "llkfuzz run out/reproducers/a.yaml"));
    json_decref(json);
    text_free(&summary);
    text_free(&printable);
    report_free(&report);
}
END_TEST

START_TEST(replaying_an_edited_reproducer_does_not_overwrite_it)
{
    struct report report = {.release = "1", .sha256 = "0"};
    struct finding finding = finding_of("a", VERDICT_DEADLOCK, NULL);
    struct text text = {0};
    struct error error;
    const char *path = scratch_file("out/reproducers/a.yaml", "mine");
    report_add_finding(&report, &finding);
    ck_assert(report_write_folder(&report, scratch_path("out"), &path, 1, &error) &&
              file_read(path, 99, &text, &error));
    ck_assert_str_eq(text.bytes, "mine");
    ck_assert(report_write_folder(&report, scratch_path("out"), NULL, 0, &error) && file_read(path, 99, &text, &error));
    ck_assert_str_eq(text.bytes, finding.reproducer);
    text_free(&text);
    report_free(&report);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, only_an_unwaived_finding_that_is_grave_enough_fails);
    tcase_add_test(tests, a_gap_is_never_a_pass_unless_it_is_a_stated_limit);
    tcase_add_loop_test(tests, a_waived_finding_does_not_absorb_an_unwaived_one, 0, 2);
    tcase_add_test(tests, any_bytes_make_valid_json_and_harmless_text);
    tcase_add_test(tests, replaying_an_edited_reproducer_does_not_overwrite_it);
}
