/* regressions.h: for each case file that was replayed, whether it still fails. It keeps nothing. */
#ifndef LLKFUZZ_REPORTS_REGRESSIONS_H
#define LLKFUZZ_REPORTS_REGRESSIONS_H

#include "base/text.h"
#include "reports/report.h"

/* A line for each path, and totals. A waived finding still counts as failing. */
void regressions_format(const struct report *report, const char *const *paths, size_t count, struct text *text);

#endif
