/* error.h: bad input or a broken environment, as the user is told of it: a place, a cause and a remedy. Findings
 * and model gaps are data, not errors. The struct owns nothing. */
#ifndef LLKFUZZ_BASE_ERROR_H
#define LLKFUZZ_BASE_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(format_at, arguments_at) __attribute__((format(printf, format_at, arguments_at)))

struct error {
    char place[1024]; /* "FILE:LINE", a path or an option; may be empty */
    char cause[2048];
    char remedy[512];
};

/* Fills `error`, formatting the cause. `place` and `remedy` may be NULL, and any argument may point into `error`. */
void error_set(struct error *error, const char *place, const char *remedy, const char *format, ...) PRINTF_LIKE(4, 5);

/* As error_set, and false: `return error_fail(...)`. A macro, so that the static analyser sees the value. */
#define error_fail(...) (error_set(__VA_ARGS__), error_false())

static inline bool error_false(void)
{
    return false;
}

#endif
