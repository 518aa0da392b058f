#include "base/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void reserve(struct text *text, size_t more)
{
    if (text->bytes && text->size + more < text->capacity) {
        return;
    }
    text->capacity = 2 * (text->size + more) + 64;
    text->bytes = realloc(text->bytes, text->capacity);
    if (!text->bytes) {
        abort();
    }
}

void text_add(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    reserve(text, size);
    va_start(arguments, format);
    vsnprintf(text->bytes + text->size, size + 1, format, arguments);
    va_end(arguments);
    text->size += size;
}

void text_add_bytes(struct text *text, const void *bytes, size_t size)
{
    reserve(text, size);
    if (size) {
        memcpy(text->bytes + text->size, bytes, size);
    }
    text->size += size;
    text->bytes[text->size] = '\0';
}

/* The size of the valid UTF-8 sequence at `at`, or 0. */
static size_t decode_utf8(const unsigned char *at, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    size_t size = *at < 0x80 ? 1 : *at < 0xC0 ? 0 : *at < 0xE0 ? 2 : *at < 0xF0 ? 3 : *at < 0xF8 ? 4 : 0;
    *code = size > 1 ? *at & 0x7Fu >> size : *at;
    for (size_t i = 1; i < size; i++) {
        if ((at[i] & 0xC0) != 0x80) {
            return 0;
        }
        *code = *code << 6 | (at[i] & 0x3Fu);
    }
    return *code < least[size] || *code > 0x10FFFF || (*code >= 0xD800 && *code < 0xE000) ? 0 : size;
}

static bool is_control(uint32_t code)
{
    return (code < ' ' && code != '\n' && code != '\t') || (code >= 0x7F && code < 0xA0) || (code | 1) == 0xFFFF;
}

static void add_cleaned(struct text *text, const char *string, bool keep_controls)
{
    while (*string) {
        uint32_t code;
        size_t size = decode_utf8((const unsigned char *)string, &code);
        if (size && (keep_controls || !is_control(code))) {
            text_add_bytes(text, string, size);
        } else {
            text_add_bytes(text, "\xEF\xBF\xBD", 3);
        }
        string += size ? size : 1;
    }
}

void text_add_utf8(struct text *text, const char *string)
{
    add_cleaned(text, string, true);
}

void text_add_printable(struct text *text, const char *string)
{
    add_cleaned(text, string, false);
}

void text_add_quoted(struct text *text, const char *word)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,@";
    if (*word && !word[strspn(word, plain)]) {
        text_add(text, "%s", word);
        return;
    }
    text_add(text, "'");
    for (; *word; word++) {
        text_add(text, *word == '\'' ? "'\\%c'" : "%c", *word);
    }
    text_add(text, "'");
}

const char *text_string(const struct text *text)
{
    return text->size ? text->bytes : "";
}

void text_clear(struct text *text)
{
    text->size = 0;
    if (text->bytes) {
        text->bytes[0] = '\0';
    }
}

void text_free(struct text *text)
{
    free(text->bytes);
    *text = (struct text){0};
}

bool text_starts_with(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *string, const char *suffix)
{
    size_t size = strlen(string), suffix_size = strlen(suffix);
    return size >= suffix_size && strcmp(string + size - suffix_size, suffix) == 0;
}

size_t text_distance(const char *from, const char *to)
{
    enum { COMPARED = 64 };
    size_t rows = strnlen(from, COMPARED), columns = strnlen(to, COMPARED), row[COMPARED + 1];
    for (size_t j = 0; j <= COMPARED; j++) {
        row[j] = j;
    }
    for (size_t i = 1; i <= rows; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= columns; j++) {
            size_t replace = diagonal + (tolower((unsigned char)from[i - 1]) != tolower((unsigned char)to[j - 1]));
            size_t edit = (row[j] < row[j - 1] ? row[j] : row[j - 1]) + 1;
            diagonal = row[j];
            row[j] = replace < edit ? replace : edit;
        }
    }
    return row[columns];
}

const char *text_nearest(const char *word, const char *const *candidates, size_t count)
{
    enum { AS_PART = 3 }; /* how far a word is from a name that holds it */
    const char *nearest = NULL;
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        size_t found = text_distance(word, candidates[i]);
        if (found > AS_PART && strlen(word) > AS_PART && strcasestr(candidates[i], word)) {
            found = AS_PART;
        }
        if (found < least) {
            least = found;
            nearest = candidates[i];
        }
    }
    return nearest;
}
