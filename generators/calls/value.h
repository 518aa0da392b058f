/* value.h: a call of a ttnn op, and the values that it is made of, as Python would write them. A call holds nothing but
 * literals, names, and other calls: of ttnn's classes, or of `tensor`, which stands for an input. Values are immutable,
 * and lie in the arena of whoever made them. */
#ifndef LLKFUZZ_GENERATORS_CALLS_VALUE_H
#define LLKFUZZ_GENERATORS_CALLS_VALUE_H

#include <stdint.h>

#include "base/memory.h"
#include "base/text.h"

enum value_kind {
    VALUE_OMITTED, /* an argument that is left out */
    VALUE_NONE,
    VALUE_FLAG,
    VALUE_INTEGER,
    VALUE_REAL,
    VALUE_STRING,
    VALUE_NAME, /* "ttnn.bfloat16" */
    VALUE_LIST,
    VALUE_CALL,
};

struct value {
    enum value_kind kind;
    int64_t integer; /* of a flag too */
    double real;
    const char *text;    /* a string, a name, or what is called */
    const char *keyword; /* if it is an argument that has one */
    const struct value *items;
    size_t count;
};

static inline struct value value_integer(int64_t integer)
{
    return (struct value){VALUE_INTEGER, integer};
}

static inline struct value value_flag(bool flag)
{
    return (struct value){VALUE_FLAG, flag};
}

bool value_is_call_of(const struct value *value, const char *name);
bool value_equals(const struct value *a, const struct value *b);
/* An argument of a call, or NULL. A tensor's first three are `shape`, `dtype` and `layout`. */
const struct value *value_argument(const struct value *call, const char *name);
void value_write(const struct value *value, struct text *text);
const char *value_text(const struct value *value, struct arena *arena);

#endif
