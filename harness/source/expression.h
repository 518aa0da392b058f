/* expression.h: small questions about the text of a C++ expression. Whatever is not understood gives "no", never a
 * guess. It keeps nothing, and the strings that it makes lie in the caller's arena. */
#ifndef LLKFUZZ_HARNESS_SOURCE_EXPRESSION_H
#define LLKFUZZ_HARNESS_SOURCE_EXPRESSION_H

#include <stdint.h>

#include "base/memory.h"

/* If the first argument of the macro call `call` is an == and nothing more: its two sides. */
bool expression_split_equality(const char *call, const char *sides[2], struct arena *arena);

/* The variable that `statement` initialises or assigns to, in whole or in part, and the text of the value given. NULL
 * if there is none. */
const char *expression_assigned(const char *statement, const char **value, struct arena *arena);

/* The next name at or after `*at`, with any members ("config.f.format"), which `*at` then moves past; or NULL. */
const char *expression_next_name(const char **at, struct arena *arena);

/* Works out names, integers, brackets and * + - << >> & ^ |, in unsigned 32-bit arithmetic. */
bool expression_evaluate(const char *expression, bool (*look_up)(void *context, const char *name, uint32_t *value),
                         void *context, uint32_t *value, struct arena *arena);

#endif
