#include "reports/verdict.h"

#include <fnmatch.h>
#include <string.h>

#include "reports/report.h"

bool report_tolerates(const struct report *report, const struct report_gap *gap)
{
    const struct report_request *request = &report->request;
    bool is_selected = request->names_cases;
    for (size_t i = 0; gap->op && i < arrlenu(request->only); i++) {
        is_selected |= fnmatch(request->only[i], gap->op, FNM_CASEFOLD) == 0;
    }
    return gap->tolerated && !is_selected;
}

const char *report_known_as(const struct report *report, const struct finding *finding)
{
    const struct report *baseline = report->request.baseline;
    if (finding->waiver || !baseline || finding_is_aside(finding)) {
        return finding->waiver;
    }
    for (size_t i = 0; i < arrlenu(baseline->findings); i++) {
        if (strcmp(baseline->findings[i].id, finding->id) == 0) {
            return "The baseline report has it too.";
        }
    }
    return NULL;
}

bool report_finding_fails(const struct report *report, const struct finding *finding)
{
    return verdict_severity(finding->verdict) <= report->fail_on && !report_known_as(report, finding);
}

static bool check_in(enum check check, unsigned checks)
{
    return checks == 0 || (checks >> check & 1);
}

enum report_verdict report_verdict(const struct report *report, unsigned chips, unsigned checks)
{
    for (size_t i = 0; i < arrlenu(report->findings); i++) {
        const struct finding *finding = &report->findings[i];
        if (chip_in(finding->chip, chips) && check_in(finding->check, checks) &&
            report_finding_fails(report, finding)) {
            return REPORT_FAIL;
        }
    }
    for (size_t i = 0; i < arrlenu(report->gaps); i++) {
        const struct report_gap *gap = &report->gaps[i];
        if (chip_in(gap->chip, chips) && check_in(gap->check, checks) && !gap->tolerated) {
            return REPORT_INCOMPLETE;
        }
    }
    return REPORT_PASS;
}

const char *report_verdict_name(enum report_verdict verdict)
{
    static const char *const names[] = {"PASS", "FAIL", "INCOMPLETE"};
    return names[verdict];
}

const char *report_run_verdict(const struct report *report, const struct report_run *run)
{
    return run->verdict ? run->verdict : report_verdict_name(report_verdict(report, 1u << run->chip, 1u << run->check));
}

struct finding_counts report_count_findings(const struct report *report, enum chip chip)
{
    struct finding_counts counts = {0};
    for (const struct finding *finding = report->findings; finding < report->findings + arrlenu(report->findings);
         finding++) {
        if (finding->chip == chip && !finding_is_aside(finding)) {
            ++*(finding->waiver                                          ? &counts.known
                : report_finding_fails(report, finding)                  ? &counts.failing
                : verdict_severity(finding->verdict) == SEVERITY_WARNING ? &counts.warnings
                                                                         : &counts.notes);
        }
    }
    return counts;
}
