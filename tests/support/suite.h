/* suite.h: what every test program has. It defines `tests_add`, and the shared `main` runs what that adds. */
#ifndef LLKFUZZ_TESTS_SUPPORT_SUITE_H
#define LLKFUZZ_TESTS_SUPPORT_SUITE_H

#include <check.h>

void tests_add(TCase *tests);
/* For `tests_add`, where a system cannot have what the suite needs. CTest lists the suite as not run. */
_Noreturn void suite_skip(const char *reason);

/* The path of `name` in a folder that is the test program's own, and is removed when it ends. Valid until then. */
const char *scratch_path(const char *name);
/* Writes `contents` there, and returns the path. */
const char *scratch_file(const char *name, const char *contents);

#endif
