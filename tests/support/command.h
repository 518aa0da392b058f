/* command.h: runs the llkfuzz program as a user would, for end-to-end tests. A result lives until the test ends. */
#ifndef LLKFUZZ_TESTS_SUPPORT_COMMAND_H
#define LLKFUZZ_TESTS_SUPPORT_COMMAND_H

#include <jansson.h>
#include <stdbool.h>
#include <string.h>

#include "tests/support/suite.h"

/* With ttnn and the rest of tests/e2e/requirements.txt, once `./dev test` has installed it. */
#define PYTHON (LLKFUZZ_BUILD_DIR "/python/bin/python")

struct command {
    int status;
    const char *output; /* both streams */
    const char *folder; /* a new one, given as --out */
    json_t *report;     /* NULL if none was written */
};

/* `arguments` is ended by NULL, and starts with the command's name. */
struct command command_run_llkfuzz(const char *const *arguments);
#define LLKFUZZ(...) command_run_llkfuzz((const char *const[]){__VA_ARGS__, NULL})
/* Any other program, in `folder`. */
struct command command_run(const char *folder, const char *const *argv);
#define PROGRAM(folder, ...) command_run(folder, (const char *const[]){__VA_ARGS__, NULL})

#define ck_assert_status(command, expected)                                                                            \
    ck_assert_msg((command).status == (expected), "status %d, after:\n%.3500s", (command).status, (command).output)
#define ck_assert_holds(text, part) ck_assert_msg(strstr(text, part), "no '%s' in:\n%.3500s", part, text)

/* The first finding that is not waived and has this verdict or, for NULL, any that tells of a fault; or NULL. */
json_t *command_new_finding(const struct command *command, const char *verdict);
const char *command_reproducer(const struct command *command, const json_t *finding);
/* One field of each item in one of the report's lists, as JSON: ["datacopy","pack"]. */
const char *command_column(const struct command *command, const char *list, const char *key);
/* "" if the object has no such string. */
const char *json_field(const json_t *object, const char *key);
/* A file of the checkout's. */
const char *project_path(const char *name);

#endif
