/* The ClusterFuzzLite build script, with the variables that ClusterFuzzLite documents. */
#include <unistd.h>

#include "base/data.h"
#include "base/files.h"
#include "base/process.h"
#include "tests/support/command.h"

static const char *run(const char *const *argv, const char *const *environment)
{
    static struct text output;
    struct error error;
    int status;
    ck_assert_msg(
        process_run(&(struct process_request){argv, scratch_path("work"), environment}, &output, &status, &error), "%s",
        error.cause);
    ck_assert_msg(status == 0, "%s", text_string(&output) + (output.size > 3000 ? output.size - 3000 : 0));
    return text_string(&output);
}

START_TEST(the_script_builds_targets_that_run_on_what_it_bundled)
{
    struct error error;
    struct arena arena = {0};
    ck_assert(folder_make(scratch_path("src"), &error) && folder_make(scratch_path("work"), &error) &&
              folder_make(scratch_path("out"), &error) && symlink(data_folder(), scratch_path("src/llkfuzz")) == 0);
    const char *const variables[][2] = {
        {"CC", "clang"},
        {"CFLAGS", "-O0 -fsanitize=fuzzer-no-link"},
        {"LIB_FUZZING_ENGINE", "-fsanitize=fuzzer"},
        {"SRC", scratch_path("src")},
        {"WORK", scratch_path("work")},
        {"OUT", scratch_path("out")},
    };
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        setenv(variables[i][0], variables[i][1], 1);
    }
    run((const char *[]){project_path(".clusterfuzzlite/build.sh"), NULL}, NULL);

    /* With an empty cache, and neither the compiler nor pip on the path. */
    ck_assert(folder_make(scratch_path("bin"), &error) &&
              symlink("/usr/bin/dirname", scratch_path("bin/dirname")) == 0);
    const char *const bare[] = {arena_format(&arena, "PATH=%s", scratch_path("bin")),
                                arena_format(&arena, "XDG_CACHE_HOME=%s", scratch_path("cache")),
                                "LLKFUZZ_ARCH=wormhole", "LLKFUZZ_ONLY=semaphore", NULL};
    const char *said = run((const char *[]){scratch_path("out/fuzz_asserts"), "-runs=300", "-seed=1", NULL}, bare);
    ck_assert_holds(said, "Done 300 runs");
    ck_assert_holds(said, "NEW");
    ck_assert_ptr_null(strstr(said, "inline 8-bit counters"));
    arena_free(&arena);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, the_script_builds_targets_that_run_on_what_it_bundled);
}
