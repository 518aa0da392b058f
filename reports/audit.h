/* audit.h: an audit's rows in their forms: a table of the report, text, and audit.<arch>.json in the shape of
 * Tenstorrent's llk-audit. An audit borrows all that it points to. */
#ifndef LLKFUZZ_REPORTS_AUDIT_H
#define LLKFUZZ_REPORTS_AUDIT_H

#include <jansson.h>

#include "base/text.h"
#include "reports/report.h"

struct audit_form {
    const char *title;
    const char *const *columns;
    size_t column_count;
    const char *const *verdicts; /* those that the totals count; ended by NULL */
    const char *blind_spots;
};

struct audit_row {
    struct place place;
    const char *kind, *hint, *verdict;
    const char *const *cells; /* one for each column; "" if it does not apply */
};

struct audit {
    enum chip chip;
    enum check check;
    const struct audit_form *form;
    const struct audit_row *rows;
    size_t row_count;
    bool scoped_to_changed;
    const char *const *changed_files;
    size_t changed_count;
};

void audit_add_table(const struct audit *audit, struct report *report);
/* The report's gaps for the chip and the check are listed as `degraded`. */
void audit_add_json(const struct audit *audit, struct report *report);
/* The same round rows of another shape, which it releases. */
void audit_add_document(const struct audit *audit, json_t *rows, struct report *report);
/* A block for each row, and then the totals. */
void audit_format(const struct audit *audit, struct text *text);

#endif
