#include "generators/calls/value.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

bool value_is_call_of(const struct value *value, const char *name)
{
    return value != NULL && value->kind == VALUE_CALL && strcmp(value->text, name) == 0;
}

static bool is_same(const char *a, const char *b)
{
    return a == b || (a != NULL && b != NULL && strcmp(a, b) == 0);
}

bool value_equals(const struct value *a, const struct value *b)
{
    bool equal = a->kind == b->kind && a->integer == b->integer && a->real == b->real && is_same(a->text, b->text) &&
                 a->count == b->count;
    for (size_t i = 0; equal && i < a->count; i++) {
        equal = is_same(a->items[i].keyword, b->items[i].keyword) && value_equals(&a->items[i], &b->items[i]);
    }
    return equal;
}

const struct value *value_argument(const struct value *call, const char *name)
{
    static const char *const of_tensor[] = {"shape", "dtype", "layout"};
    for (size_t i = 0; call != NULL && call->kind == VALUE_CALL && i < call->count; i++) {
        const bool is_implied = !call->items[i].keyword && i < COUNT_OF(of_tensor) && value_is_call_of(call, "tensor");
        if (is_same(is_implied ? of_tensor[i] : call->items[i].keyword, name)) {
            return &call->items[i];
        }
    }
    return NULL;
}

/* With the fewest digits that give it back. */
static void format_real(double real, struct text *text)
{
    char digits[32];
    for (int precision = 6; precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, real);
        if (strtod(digits, NULL) == real) {
            break;
        }
    }
    text_add(text, "%s%s", digits, strpbrk(digits, ".e") ? "" : ".0");
}

static void format_items(const struct value *value, struct text *text)
{
    for (size_t i = 0; i < value->count; i++) {
        const char *keyword = value->items[i].keyword;
        text_add(text, "%s%s%s", i > 0 ? ", " : "", keyword ? keyword : "", keyword ? "=" : "");
        value_write(&value->items[i], text);
    }
}

void value_write(const struct value *value, struct text *text)
{
    switch (value->kind) {
    case VALUE_OMITTED:
    case VALUE_NONE:
        text_add(text, "None");
        break;
    case VALUE_FLAG:
        text_add(text, value->integer ? "True" : "False");
        break;
    case VALUE_INTEGER:
        text_add(text, "%" PRId64, value->integer);
        break;
    case VALUE_REAL:
        format_real(value->real, text);
        break;
    case VALUE_STRING:
        text_add(text, "\"%s\"", value->text);
        break;
    case VALUE_NAME:
        text_add(text, "%s", value->text);
        break;
    case VALUE_LIST:
    case VALUE_CALL:
        text_add(text, value->kind == VALUE_LIST ? "%s[" : "%s(", value->text ? value->text : "");
        format_items(value, text);
        text_add(text, value->kind == VALUE_LIST ? "]" : ")");
        break;
    }
}

const char *value_text(const struct value *value, struct arena *arena)
{
    struct text text = {0};
    value_write(value, &text);
    const char *string = arena_string(arena, text_string(&text));
    text_free(&text);
    return string;
}
