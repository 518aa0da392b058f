#include "reports/junit.h"

#include <string.h>

#include "reports/markup.h"

struct counts {
    size_t tests, failures, errors, skipped;
    double seconds;
};

struct suite {
    enum chip chip;
    enum check check;
    struct counts counts;
    struct text cases;
};

/* Leaves the name's quotes open. */
static void open_case(struct suite *suite, double seconds)
{
    suite->counts.tests++;
    markup_add(&suite->cases, "  <testcase classname=\"%s.%s\" time=\"%.3f\" name=\"", chip_name(suite->chip),
               check_name(suite->check), seconds);
}

static void add_account(const struct finding *finding, struct text *xml)
{
    markup_add(xml, "%s\n", finding->message);
    for (size_t i = 0; i < (finding->stack_count ? finding->stack_count : 1); i++) {
        markup_add(xml, "  at ");
        markup_add_place(xml, finding->stack_count ? finding->stack[i] : finding->place);
        markup_add(xml, "\n");
    }
    for (size_t i = 0; i < finding->related_count; i++) {
        markup_add(xml, "%s: ", finding->related[i].role);
        markup_add_place(xml, finding->related[i].place);
        markup_add(xml, "\n");
    }
    markup_add(xml, "fix: %s\n", finding->fix);
    if (finding->reproducer) {
        markup_add(xml, "replay: llkfuzz run reproducers/%s.yaml\n", finding->id);
    }
}

static void add_finding(const struct report *report, const struct finding *finding, struct suite *suite)
{
    struct text *xml = &suite->cases;
    const char *verdict = verdict_name(finding->verdict);
    open_case(suite, 0);
    markup_add(xml, "%s %s %s\" file=\"%s\" line=\"%u\">", verdict, finding->rule, finding->id, finding->place.file,
               finding->place.line);
    bool fails = report_finding_fails(report, finding);
    if (fails) {
        suite->counts.failures++;
        markup_add(xml, "<failure type=\"%s\" message=\"%s\">", verdict, finding->message);
    } else if (finding->waiver) {
        suite->counts.skipped++;
        markup_add(xml, "<skipped message=\"waived: %s\"/>", finding->waiver);
    }
    text_add(xml, "%s", fails ? "" : "<system-out>");
    add_account(finding, xml);
    text_add(xml, "</%s></testcase>\n", fails ? "failure" : "system-out");
}

static void add_gap(const struct report_gap *gap, struct suite *suite)
{
    ++*(gap->tolerated ? &suite->counts.skipped : &suite->counts.errors);
    open_case(suite, 0);
    markup_add(&suite->cases, "not checked: %s\"><%s message=\"%s\"/></testcase>\n", gap->what,
               gap->tolerated ? "skipped" : "error", gap->why);
}

/* A run that failed or was cut short is represented by its findings and gaps, never by a passing test case. */
static bool is_clean(const struct report *report, const struct report_run *run)
{
    for (size_t i = 0; run->finding && i < arrlenu(report->findings); i++) {
        if (strcmp(report->findings[i].id, run->finding) == 0) {
            return !report_finding_fails(report, &report->findings[i]);
        }
    }
    const char *verdict = report_run_verdict(report, run);
    return report_verdict(report, 1u << run->chip, 1u << run->check) == REPORT_PASS || strcmp(verdict, "PASS") == 0 ||
           strcmp(verdict, "SAFE") == 0;
}

static void add_run(const struct report *report, const struct report_run *run, struct suite *suite)
{
    suite->counts.seconds += run->seconds;
    if (is_clean(report, run)) {
        open_case(suite, run->seconds);
        markup_add(&suite->cases, "%s\"><system-out>%s, %zu cases. %s</system-out></testcase>\n",
                   run->name ? run->name : "generated cases", report_run_verdict(report, run), run->cases, run->note);
    }
}

static void fill_suite(const struct report *report, struct suite *suite)
{
    for (size_t i = 0; i < arrlenu(report->runs); i++) {
        if (report->runs[i].chip == suite->chip && report->runs[i].check == suite->check) {
            add_run(report, &report->runs[i], suite);
        }
    }
    for (size_t i = 0; i < arrlenu(report->findings); i++) {
        if (report->findings[i].chip == suite->chip && report->findings[i].check == suite->check) {
            add_finding(report, &report->findings[i], suite);
        }
    }
    for (size_t i = 0; i < arrlenu(report->gaps); i++) {
        if (report->gaps[i].chip == suite->chip && report->gaps[i].check == suite->check) {
            add_gap(&report->gaps[i], suite);
        }
    }
}

static void add_counts(struct counts counts, struct text *xml)
{
    markup_add(xml, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\" time=\"%.3f\">\n", counts.tests,
               counts.failures, counts.errors, counts.skipped, counts.seconds);
}

void junit_format(const struct report *report, struct text *xml)
{
    struct text suites = {0};
    struct counts all = {0};
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        for (enum check check = 0; check < CHECK_REPORTED_COUNT; check++) {
            struct suite suite = {chip, check};
            fill_suite(report, &suite);
            if (suite.counts.tests) {
                markup_add(&suites, " <testsuite name=\"%s.%s\"", chip_name(chip), check_name(check));
                add_counts(suite.counts, &suites);
                text_add(&suites, "%s </testsuite>\n", text_string(&suite.cases));
            }
            all = (struct counts){all.tests + suite.counts.tests, all.failures + suite.counts.failures,
                                  all.errors + suite.counts.errors, all.skipped + suite.counts.skipped,
                                  all.seconds + suite.counts.seconds};
            text_free(&suite.cases);
        }
    }
    text_add(xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"llkfuzz\"");
    add_counts(all, xml);
    text_add(xml, "%s</testsuites>\n", text_string(&suites));
    text_free(&suites);
}
