/* sarif.h: a report as SARIF 2.1.0. A finding that is not waived is a result, with its id as the
 * fingerprint; a gap is a notification of the invocation's. */
#ifndef LLKFUZZ_REPORTS_SARIF_H
#define LLKFUZZ_REPORTS_SARIF_H

#include "base/text.h"
#include "reports/report.h"

void sarif_format(const struct report *report, struct text *json);

#endif
