#include "harness/checks/noc_sync/prints.h"

#include <inttypes.h>
#include <string.h>

enum { VALUE_WORDS = 3, WIDTH_MAX = 256 };

/* As in the fmt library: {index:[[fill]align][+][#][0][width][.precision][type]}. */
struct style {
    char fill, align, type;
    bool plus, prefix, zeros;
    int width, precision;
};

/* NULL unless it is one of the image's constants. */
static const char *string_at(const struct image *image, uint32_t address)
{
    const uint32_t offset = address - GUEST_CODE_BASE;
    return offset < image->rom_bytes && memchr(image->rom + offset, 0, image->rom_bytes - offset)
               ? (const char *)image->rom + offset
               : NULL;
}

static bool take(const char **at, char wanted)
{
    const bool found = **at == wanted;
    *at += found;
    return found;
}

static int take_number(const char **at)
{
    int number = 0;
    for (; **at >= '0' && **at <= '9'; ++*at) {
        number = number * 10 + **at - '0';
        number = number < WIDTH_MAX ? number : WIDTH_MAX;
    }
    return number;
}

static struct style take_style(const char *at)
{
    struct style style = {' ', .precision = -1};
    if (!take(&at, ':')) {
        return style;
    }
    if (at[0] && at[0] != '}' && at[1] && strchr("<^>", at[1])) {
        style.fill = *at++;
    }
    if (*at && strchr("<^>", *at)) {
        style.align = *at++;
    }
    style.plus = take(&at, '+');
    style.prefix = take(&at, '#');
    style.zeros = take(&at, '0');
    style.width = take_number(&at);
    style.precision = take(&at, '.') ? take_number(&at) : -1;
    if (*at != '}') {
        style.type = *at;
    }
    return style;
}

static void add_integer(uint64_t value, struct style style, struct text *head, struct text *body)
{
    if (style.prefix && style.type && strchr("xXb", style.type)) {
        text_add(head, "0%c", style.type);
    }
    if (style.type != 'b') {
        text_add(body,
                 style.type == 'x'   ? "%" PRIx64
                 : style.type == 'X' ? "%" PRIX64
                 : style.type == 'o' ? "%" PRIo64
                                     : "%" PRIu64,
                 value);
        return;
    }
    for (int bit = 63 - __builtin_clzll(value | 1); bit >= 0; bit--) {
        text_add(body, "%d", (int)(value >> bit & 1));
    }
}

/* The sign and the prefix go to `head`, since zeros come after them. */
static void add_bare(const struct image *image, const uint32_t *value, struct style style, struct text *head,
                     struct text *body)
{
    const uint64_t bits = (uint64_t)value[2] << 32 | value[1];
    const bool negative = (value[0] == 'i' && bits >> 63) || (value[0] == 'f' && value[1] >> 31);
    const char *string = value[0] == 's' ? string_at(image, value[1]) : NULL;
    text_add(head, "%s", negative ? "-" : style.plus ? "+" : "");
    if (value[0] == 'f') {
        float number;
        memcpy(&number, &value[1], sizeof number);
        text_add(body,
                 style.type == 'f'   ? "%.*f"
                 : style.type == 'e' ? "%.*e"
                                     : "%.*g",
                 style.precision, negative ? -number : number);
    } else if (string) {
        text_add(body, "%s", string);
    } else if (value[0] == 's' || value[0] == 'p') {
        text_add(body, "0x%x", value[1]);
    } else if (value[0] == 'b' && !style.type) {
        text_add(body, "%s", bits ? "true" : "false");
    } else if ((value[0] == 'c' && !style.type) || style.type == 'c') {
        text_add(body, "%c", (uint8_t)bits ? (char)bits : ' ');
    } else if (value[0] == '?') {
        text_add(body, "<not shown>");
    } else {
        add_integer(negative ? -bits : bits, style, head, body);
    }
}

static void add_fill(char fill, int count, struct text *text)
{
    for (; count > 0; count--) {
        text_add_bytes(text, &fill, 1);
    }
}

static void add_value(const struct image *image, const uint32_t *value, struct style style, struct text *text)
{
    struct text head = {0}, body = {0};
    add_bare(image, value, style, &head, &body);
    const int room = style.width - (int)(head.size + body.size), zeros = style.zeros && !style.align ? room : 0;
    const bool leftward = style.align == '<' || (!style.align && value[0] == 's');
    const int before = leftward ? 0 : style.align == '^' ? room / 2 : room - zeros;
    add_fill(style.fill, before, text);
    text_add(text, "%s", text_string(&head));
    add_fill('0', zeros, text);
    text_add(text, "%s", text_string(&body));
    add_fill(style.fill, room - zeros - before, text);
    text_free(&head);
    text_free(&body);
}

static void add_message(const struct image *image, const char *format, const uint32_t *values, size_t count,
                        struct text *text)
{
    for (size_t next = 0; *format;) {
        const char *end = *format == '{' && format[1] != '{' ? strchr(format, '}') : NULL, *at = format + 1;
        if (!end) {
            text_add_bytes(text, format, 1);
            format += 1 + ((*format == '{' || *format == '}') && format[1] == *format);
            continue;
        }
        const size_t index = *at >= '0' && *at <= '9' ? (size_t)take_number(&at) : next++;
        if (index < count) {
            add_value(image, values + VALUE_WORDS * index, take_style(at), text);
        }
        format = end + 1;
    }
}

/* One core's messages. A damaged one ends them. */
static void add_messages(const struct image *image, const uint32_t *words, size_t count, struct text *text)
{
    for (size_t at = 0; at + 2 <= count; at += 2 + (size_t)VALUE_WORDS * words[at + 1]) {
        const char *format = string_at(image, words[at]);
        if (!format || words[at + 1] > (count - at - 2) / VALUE_WORDS) {
            return;
        }
        add_message(image, format, words + at + 2, words[at + 1], text);
    }
}

void prints_format(const struct describer *describer, struct text *text)
{
    const struct system *system = describer->trial->system;
    struct text said = {0};
    for (uint32_t index = 0; index < system->core_count; index++) {
        const struct core *core = &system->cores[index];
        text_clear(&said);
        add_messages(core->code->image, core->printed, arrlenu(core->printed), &said);
        if (arrlenu(core->printed) == CORE_PRINTED_WORDS_MAX) {
            text_add(&said, "\n(the rest was dropped)");
        }
        for (char *rest = said.bytes, *line; said.size > 0 && (line = strsep(&rest, "\n")) && (rest || *line);) {
            text_add(text, "%s: ", describe_core(describer, index));
            text_add_printable(text, line);
            text_add(text, "\n");
        }
    }
    text_free(&said);
}
