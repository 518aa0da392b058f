/* syntax.h: the small part of Python in which op calls and their descriptions are written: assignments, arithmetic,
 * lists with slices and comprehensions, conditions and calls (docs/ops.md). llkfuzz reads it as data, and Python never
 * does. The trees lie in the caller's arena. */
#ifndef LLKFUZZ_GENERATORS_CALLS_SYNTAX_H
#define LLKFUZZ_GENERATORS_CALLS_SYNTAX_H

#include "generators/calls/value.h"

enum { SYNTAX_DEPTH_MAX = 64, SYNTAX_BYTES_MAX = 1 << 16 };

/* With their operands. */
enum syntax_kind {
    SYNTAX_LITERAL,
    SYNTAX_NAME,
    SYNTAX_LIST,          /* the items */
    SYNTAX_COMPREHENSION, /* the item, the list that `text` runs over, and perhaps a condition */
    SYNTAX_CALL,          /* what is called, then the arguments */
    SYNTAX_ATTRIBUTE,     /* what has the attribute `text` */
    SYNTAX_INDEX,         /* a list or a call, and an index */
    SYNTAX_SLICE,         /* a list, its first index and its end, each of which may be None */
    SYNTAX_OPERATOR,      /* one or two, for the operator `text` */
    SYNTAX_CONDITIONAL,   /* the condition, the result if it holds, and the other */
    SYNTAX_ASSIGNMENT,    /* a name or a list of names, and the value */
    SYNTAX_BLOCK,         /* statements. Its value is that of the last */
};

struct syntax {
    enum syntax_kind kind;
    const char *text, *keyword;
    struct value literal;
    const struct syntax *operands;
    size_t count;
    const char *file;
    unsigned line;
    uint64_t site; /* tells it from the rest of its source, whatever becomes of other lines */
};

/* Gives a block. `file` and `line` say where `source` starts. */
bool syntax_parse(const char *source, const char *file, unsigned line, struct arena *arena, struct syntax *block,
                  struct error *error);

/* As error_fail, at the tree's file and line. */
void syntax_error(const struct syntax *at, struct error *error, const char *format, ...) PRINTF_LIKE(3, 4);
#define syntax_fail(...) (syntax_error(__VA_ARGS__), error_false())

#endif
