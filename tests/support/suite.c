#include "tests/support/suite.h"

#include <stdio.h>
#include <string.h>

#include "base/files.h"
#include "base/memory.h"

enum { SKIPPED = 77 };

static char scratch[4096];
static struct arena paths;

const char *scratch_path(const char *name)
{
    return arena_format(&paths, "%s/%s", scratch, name);
}

const char *scratch_file(const char *name, const char *contents)
{
    const char *path = scratch_path(name);
    struct error error;
    ck_assert_msg(file_write(path, contents, strlen(contents), &error), "%s: %s", error.place, error.cause);
    return path;
}

void suite_skip(const char *reason)
{
    puts(reason);
    folder_remove(scratch);
    exit(SKIPPED);
}

int main(int argc, char **argv)
{
    (void)argc;
    snprintf(scratch, sizeof scratch, "%s/llkfuzz-test-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    if (!mkdtemp(scratch)) {
        perror(scratch);
        return 2;
    }
    /* Tests name their tree and their assert mode. $LLKFUZZ_COMPILER stays, so that they can be run with another. */
    unsetenv("TT_METAL_HOME");
    unsetenv("TT_METAL_LLK_ASSERTS");
    unsetenv("TT_METAL_LIGHTWEIGHT_KERNEL_ASSERTS");
    unsetenv("TT_METAL_WATCHER");

    Suite *suite = suite_create(basename(argv[0]));
    TCase *tests = tcase_create("all");
    /* Only a guard against a hang: no test is about speed. */
    tcase_set_timeout(tests, 1200);
    tests_add(tests);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    folder_remove(scratch);
    return passed ? 0 : 1;
}
