#include "reports/profile/cells.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { DIGITS_MAX = 40 };

static bool is_padding(char c, char separator)
{
    return (c == ' ' || c == '\t') && c != separator;
}

/* Where the cell ends, if it is properly quoted; else NULL. The profiler itself never quotes, so a zone's name may
 * begin with a quote that means nothing. */
static char *quoted_end(char *cell, char separator)
{
    char *at = *cell == '"' ? strchr(cell + 1, '"') : NULL;
    while (at && at[1] == '"') {
        at = strchr(at + 2, '"');
    }
    if (!at) {
        return NULL;
    }
    do {
        at++;
    } while (is_padding(*at, separator));
    return !*at || *at == separator ? at : NULL;
}

/* Returns the new end. */
static char *unquote(char *cell)
{
    char *to = cell;
    for (const char *from = cell + 1; *from != '"' || *++from == '"'; from++) {
        *to++ = *from;
    }
    return to;
}

void cells_split(char *line, char separator, struct cells *cells)
{
    cells->count = 0;
    for (size_t count = 0; line && count < CELLS_MAX; count++) {
        while (is_padding(*line, separator)) {
            line++;
        }
        char *quoted = quoted_end(line, separator), *end = quoted ? quoted : strchrnul(line, separator);
        char *next = *end ? end + 1 : NULL;
        end = quoted ? unquote(line) : end;
        while (end > line && is_padding(end[-1], separator)) {
            end--;
        }
        *end = '\0';
        cells->items[count] = line + strspn(line, " \t");
        cells->count = *cells->items[count] ? count + 1 : cells->count;
        line = next;
    }
}

/* The size of the mark at `at`, if exactly three digits follow it and it may stand between groups; else 0. */
static size_t group_mark(const char *at, char decimal)
{
    static const char *const marks[] = {",", ".", " ", "'", "\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x99"};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        size_t size = strlen(marks[i]);
        if (strncmp(at, marks[i], size) == 0 && strspn(at + size, "0123456789") == 3) {
            bool repeats = strncmp(at + size + 3, marks[i], size) == 0;
            return (*at != decimal || repeats) && toupper(at[size + 3]) != 'E' ? size : 0;
        }
    }
    return 0;
}

enum cell_number cell_number(const char *cell, char separator, uint64_t *value)
{
    char digits[DIGITS_MAX], decimal = separator == ';' ? ',' : '.';
    long count = 0;
    for (size_t mark = 0; count < DIGITS_MAX && isdigit((unsigned char)*cell); cell += mark) {
        digits[count++] = *cell++;
        mark = *cell && !isdigit((unsigned char)*cell) ? group_mark(cell, decimal) : 0;
        decimal = (char)(mark && *cell == decimal ? '\0' : decimal);
    }
    long whole = count;
    if (count && (*cell == '.' || *cell == ',')) {
        while (isdigit((unsigned char)*++cell) && count < DIGITS_MAX) {
            digits[count++] = *cell;
        }
    }
    if (count && toupper(*cell) == 'E' && isdigit((unsigned char)cell[1 + (cell[1] == '+')])) {
        char *end;
        long exponent = strtol(cell + 1, &end, 10);
        whole += exponent < DIGITS_MAX ? exponent : DIGITS_MAX;
        cell = end;
    }
    if (!count || *cell) {
        return CELL_NOT_A_NUMBER;
    }
    *value = 0;
    for (long i = 0; i < (whole > count ? whole : count); i++) {
        unsigned digit = i < count ? (unsigned)(digits[i] - '0') : 0;
        if (i < whole ? __builtin_mul_overflow(*value, 10, value) || __builtin_add_overflow(*value, digit, value)
                      : digit != 0) {
            return CELL_NOT_A_NUMBER;
        }
    }
    return whole > count ? CELL_ROUNDED : CELL_WHOLE;
}

static bool is_formula(const char *string)
{
    string += strspn(string, "' \t\n");
    return *string && strchr("=+-@", *string);
}

void cell_add_text(struct text *csv, const char *string)
{
    struct text clean = {0};
    text_add_printable(&clean, string);
    bool quoted = strpbrk(text_string(&clean), ",;\"");
    text_add(csv, "%s%s", quoted ? "\"" : "", is_formula(string) ? "'" : "");
    for (const char *at = text_string(&clean); *at; at++) {
        text_add_bytes(csv, *at == '"' ? "\"\"" : *at == '\n' || *at == '\t' ? " " : at, *at == '"' ? 2 : 1);
    }
    text_add(csv, "%s", quoted ? "\"" : "");
    text_free(&clean);
}

const char *cell_text(const char *cell)
{
    return cell + (*cell == '\'' && is_formula(cell));
}
