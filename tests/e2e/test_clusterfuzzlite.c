/* The ClusterFuzzLite build script, with the variables that ClusterFuzzLite documents. */
#include <stdio.h>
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

    /* As its build check does: from another folder, with an empty cache, and with nothing on the path. */
    ck_assert(folder_make(scratch_path("bin"), &error) && rename(scratch_path("out"), scratch_path("moved")) == 0);
    for (const char *const *name = (const char *const[]){"asserts", "sequences", "noc", NULL}; *name; name++) {
        const char *target = scratch_path(arena_format(&arena, "moved/fuzz_%s", *name));
        ck_assert_holds(PROGRAM(NULL, "file", target).output, "ELF 64-bit");
        ck_assert_int_eq(PROGRAM(NULL, "grep", "-q", "LLVMFuzzerTestOneInput", target).status, 0);
        ck_assert_holds(PROGRAM(NULL, "ldd", target).output, "moved/llkfuzz-bundle/lib/libz.so");
    }
    const char *const bare[] = {arena_format(&arena, "PATH=%s", scratch_path("bin")),
                                arena_format(&arena, "XDG_CACHE_HOME=%s", scratch_path("cache")),
                                "LLKFUZZ_ARCH=wormhole", "LLKFUZZ_ONLY=semaphore", NULL};
    const char *said = run((const char *[]){scratch_path("moved/fuzz_asserts"), "-runs=300", "-seed=1", NULL}, bare);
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
