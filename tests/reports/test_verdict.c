/* What passes. */
#include <string.h>

#include "reports/report.h"
#include "reports/summary.h"
#include "tests/support/suite.h"

static enum report_verdict verdict_with_limit(struct report_request request, const char *op)
{
    struct report report = {.request = request};
    report_add_gap(&report, (struct report_gap){.what = "values", .why = "not computed", .tolerated = true, .op = op});
    const enum report_verdict verdict = report_verdict(&report, 0, 0);
    report_free(&report);
    return verdict;
}

START_TEST(a_stated_limit_passes_only_if_nothing_selects_it)
{
    const char **only = NULL;
    arrput(only, "sfpu*");
    ck_assert_int_eq(verdict_with_limit((struct report_request){0}, "sfpu"), REPORT_PASS);
    ck_assert_int_eq(verdict_with_limit((struct report_request){.only = only}, NULL), REPORT_PASS);
    ck_assert_int_eq(verdict_with_limit((struct report_request){.only = only}, "sfpu"), REPORT_INCOMPLETE);
    ck_assert_int_eq(verdict_with_limit((struct report_request){.names_cases = true}, NULL), REPORT_INCOMPLETE);
    arrfree(only);
}
END_TEST

START_TEST(a_pass_speaks_of_warnings_and_not_of_new_findings)
{
    struct report report = {.release = "", .sha256 = "", .fail_on = _i ? SEVERITY_WARNING : SEVERITY_ERROR};
    struct text summary = {0};
    report_add_finding(&report,
                       &(struct finding){"id", .verdict = VERDICT_LATENT, .rule = "", .message = "", .fix = ""});
    summary_format(&report, "out", false, &summary);
    ck_assert_ptr_nonnull(
        strstr(text_string(&summary), _i ? "FAIL, 1 new finding, 0 known" : "PASS, 1 warning, 0 known"));
    text_free(&summary);
    report_free(&report);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, a_stated_limit_passes_only_if_nothing_selects_it);
    tcase_add_loop_test(tests, a_pass_speaks_of_warnings_and_not_of_new_findings, 0, 2);
}
