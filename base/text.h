/* text.h: a growing string, and small questions about strings. `struct text text = {0}` is empty; it owns its
 * bytes until text_free. */
#ifndef LLKFUZZ_BASE_TEXT_H
#define LLKFUZZ_BASE_TEXT_H

#include <stddef.h>

#include "base/error.h"

struct text {
    char *bytes; /* NUL-terminated once anything has been added */
    size_t size, capacity;
};

void text_add(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_add_bytes(struct text *text, const void *bytes, size_t size);
/* Adds `string` with U+FFFD for each byte that is not part of valid UTF-8. */
void text_add_utf8(struct text *text, const char *string);
/* Likewise, and also for each control character but newline and tab, which a terminal or an XML reader would act on. */
void text_add_printable(struct text *text, const char *string);
/* Adds `word` as a shell would have it typed: in quotes, unless it is plain. */
void text_add_quoted(struct text *text, const char *word);
/* Never NULL. Valid until the text next changes. */
const char *text_string(const struct text *text);
void text_clear(struct text *text);
void text_free(struct text *text);

bool text_starts_with(const char *string, const char *prefix);
bool text_ends_with(const char *string, const char *suffix);

/* Levenshtein distance over the first characters, which is enough to tell names apart. */
size_t text_distance(const char *from, const char *to);
/* The candidate that `word` most resembles, ignoring letter case; NULL if there are none. */
const char *text_nearest(const char *word, const char *const *candidates, size_t count);

#endif
