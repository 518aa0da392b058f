/* json.h: a report as report.json, and what other JSON writers share. It keeps nothing. */
#ifndef LLKFUZZ_REPORTS_JSON_H
#define LLKFUZZ_REPORTS_JSON_H

#include <jansson.h>

#include "base/text.h"
#include "reports/report.h"

enum { REPORT_FORMAT_VERSION = 1 };

/* A new reference. */
json_t *report_to_json(const struct report *report);

/* A JSON string of any bytes: what is not UTF-8 becomes U+FFFD, and NULL becomes "". A new reference. */
json_t *json_text(const char *string);
/* The same as it is spelt in a document, with its quotes. It holds no "<", and so may stand in a page's script. */
const char *json_literal(const char *string, struct arena *arena);
/* Adds the document and a newline, and releases it. */
void json_add_document(struct text *text, json_t *document);

#endif
