/* summary.h: a report as text for a terminal: what is new first and in full, the verdicts last. It keeps nothing. */
#ifndef LLKFUZZ_REPORTS_SUMMARY_H
#define LLKFUZZ_REPORTS_SUMMARY_H

#include "base/text.h"
#include "reports/report.h"

/* `folder` is where the report was written. Unless `verbose`, long lists are cut short and say so. */
void summary_format(const struct report *report, const char *folder, bool verbose, struct text *text);
/* Only what could not be checked. */
void summary_format_gaps(const struct report *report, struct text *text);

#endif
