#include "reports/markup.h"

#include <assert.h>
#include <stdarg.h>
#include <string.h>

#include "reports/assets.h"

static void add_escaped(struct text *text, const char *string)
{
    static const char special[] = "&<>\"'\n\t";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;", "&#10;", "&#9;"};
    struct text clean = {0};
    text_add_printable(&clean, string ? string : "");
    for (const char *at = text_string(&clean); *at;) {
        size_t size = strcspn(at, special);
        text_add_bytes(text, at, size);
        at += size;
        if (*at) {
            const char *entity = entities[strchr(special, *at++) - special];
            text_add_bytes(text, entity, strlen(entity));
        }
    }
    text_free(&clean);
}

void markup_add(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    for (const char *at = strchr(format, '%'); at; at = strchr(format, '%')) {
        text_add_bytes(text, format, (size_t)(at - format));
        format = at + 2 + strspn(at + 1, "zl.0123456789");
        switch (format[-1]) {
        case 's':
            add_escaped(text, va_arg(arguments, const char *));
            break;
        case 'd':
            text_add(text, "%d", va_arg(arguments, int));
            break;
        case 'u':
            text_add(text, "%lu", at[1] == 'u' ? va_arg(arguments, unsigned) : va_arg(arguments, unsigned long));
            break;
        case 'f':
            text_add(text, "%.*f", at[2] - '0', va_arg(arguments, double));
            break;
        default:
            assert(format[-1] == '%');
            text_add_bytes(text, "%", 1);
        }
    }
    text_add_bytes(text, format, strlen(format));
    va_end(arguments);
}

void markup_add_place(struct text *text, struct place place)
{
    markup_add(text, "%s", place.file);
    if (place.line) {
        markup_add(text, ":%u", place.line);
    }
    if (place.function && *place.function) {
        markup_add(text, " in %s", place.function);
    }
}

void markup_open_page(struct text *text, const char *title)
{
    markup_add(text,
               "<!DOCTYPE html>\n<html lang=en><head><meta charset=utf-8>\n"
               "<meta name=viewport content='width=device-width,initial-scale=1'>\n"
               "<meta http-equiv=Content-Security-Policy "
               "content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
               "<title>%s</title>\n",
               title);
    text_add(text, "<style>\n%s</style></head><body>\n", asset_page_css);
}

void markup_close_page(struct text *text, const char *script)
{
    text_add(text, "<script>\n%s</script></body></html>\n", script);
}
