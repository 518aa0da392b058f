/* expression.h: the arithmetic of program cases: integers, names, calls, + - * / % and brackets. Division rounds down.
 * What a name or a call means is the scope's business. Nothing is kept between calls. */
#ifndef LLKFUZZ_GENERATORS_PROGRAM_EXPRESSION_H
#define LLKFUZZ_GENERATORS_PROGRAM_EXPRESSION_H

#include "base/yaml.h"

enum { EXPRESSION_BYTES_MAX = 1024, EXPRESSION_DEPTH_MAX = 32, EXPRESSION_NAME_BYTES_MAX = 64 };

/* Each function fills the error's cause and remedy if it fails. */
struct scope {
    void *context;
    bool (*variable)(void *context, const char *name, int64_t *value, struct error *error);
    /* addr(inbox) takes a name, and noc_x(x + 1) a number. For the second sort `name` is NULL. */
    bool (*takes_name)(const char *function);
    bool (*call)(void *context, const char *function, const char *name, int64_t number, int64_t *value,
                 struct error *error);
};

/* The value, which must lie from `least` to `most`. Errors are at the node's line. */
bool expression_value(const struct node *node, const struct scope *scope, int64_t least, int64_t most, int64_t *value,
                      struct error *error);
/* "A..B", or one value for both ends. */
bool expression_range(const struct node *node, const struct scope *scope, int64_t *first, int64_t *last,
                      struct error *error);

/* Whether an expression, or C, could use it as a name. */
bool expression_is_name(const char *text);

#endif
