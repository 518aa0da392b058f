/* parts.h: the sections of report.html. Private to reports/html/. */
#ifndef LLKFUZZ_REPORTS_HTML_PARTS_H
#define LLKFUZZ_REPORTS_HTML_PARTS_H

#include "reports/markup.h"
#include "reports/report.h"

void html_add_findings(const struct report *report, struct text *html);
/* The finding's schedule, if it has one. */
void html_add_diagram(const struct finding *finding, struct text *html);
void html_add_ops(const struct report *report, enum chip chip, struct text *html);

#endif
