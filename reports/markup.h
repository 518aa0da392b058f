/* markup.h: HTML and XML in which users' text stays text. It keeps nothing. */
#ifndef LLKFUZZ_REPORTS_MARKUP_H
#define LLKFUZZ_REPORTS_MARKUP_H

#include "base/place.h"
#include "base/text.h"

/* As text_add, but only the format is markup: each %s is escaped, for an element or a quoted attribute, and NULL counts
 * as "". It knows %s, %d, %u, %zu, PRIu64, %.Nf and %%. */
void markup_add(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* "FILE:LINE in FUNCTION", of whichever parts it has. */
void markup_add_place(struct text *text, struct place place);

/* A page that needs no other file, and may load none. `script` is one of reports/assets.h. */
void markup_open_page(struct text *text, const char *title);
void markup_close_page(struct text *text, const char *script);

#endif
