/* junit.h: a report as junit.xml. Each chip and check is a suite, whose test cases are its findings, its gaps and its
 * clean runs. There is a failure exactly if the verdict is FAIL, and an error for each gap that is no stated limit. */
#ifndef LLKFUZZ_REPORTS_JUNIT_H
#define LLKFUZZ_REPORTS_JUNIT_H

#include "base/text.h"
#include "reports/report.h"

void junit_format(const struct report *report, struct text *xml);

#endif
