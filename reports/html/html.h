/* html.h: a report as report.html, the record of a sign-off. Everything is in the page's markup, so that it reads
 * without scripts; its script only filters. */
#ifndef LLKFUZZ_REPORTS_HTML_HTML_H
#define LLKFUZZ_REPORTS_HTML_HTML_H

#include "base/text.h"
#include "reports/report.h"

void html_format(const struct report *report, struct text *html);

#endif
