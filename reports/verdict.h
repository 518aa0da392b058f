/* verdict.h: the one rule behind the exit status. A report passes only if no finding fails it, and all that the user
 * asked about ran and was judged. */
#ifndef LLKFUZZ_REPORTS_VERDICT_H
#define LLKFUZZ_REPORTS_VERDICT_H

#include "oracles/finding.h"

struct report;
struct report_gap;
struct report_run;

enum report_verdict { REPORT_PASS, REPORT_FAIL, REPORT_INCOMPLETE };

/* Whether the gap lies outside the scope of a sign-off, and no option, case or script of this run selects it. */
bool report_tolerates(const struct report *report, const struct report_gap *gap);
/* Why the finding is known: its waiver's reason, or that the baseline has it. NULL for a new one. */
const char *report_known_as(const struct report *report, const struct finding *finding);
bool report_finding_fails(const struct report *report, const struct finding *finding);

/* For these sets of chips and checks; 0 means all. */
enum report_verdict report_verdict(const struct report *report, unsigned chips, unsigned checks);
const char *report_verdict_name(enum report_verdict verdict);
const char *report_run_verdict(const struct report *report, const struct report_run *run);

/* One chip's findings. Those that are only for the library's maintainers are in none of these. */
struct finding_counts {
    size_t failing, known;
    size_t warnings, notes; /* that are new, and do not fail */
};

struct finding_counts report_count_findings(const struct report *report, enum chip chip);

#endif
