/* Downloads, from a mock of pip that copies a package made here. */
#include <sys/wait.h>
#include <unistd.h>
#include <zip.h>

#include "base/files.h"
#include "base/interrupt.h"
#include "harness/tree/package.h"
#include "harness/tree/release.h"
#include "tests/support/command.h"
#include "tests/support/mock.h"

#define UNPINNED "0.1.2"
#define CONTENTS "// the contents of every file\n"

static struct error error;
static struct arena arena;
static const char *cache, *calls;

/* A package that is a tree, with one more file if `extra` is not NULL. */
static const char *make_wheel(const char *extra)
{
    const char *const names[] = {"ttnn/tt_metal/hw/inc/a.h",
                                 "ttnn/tt_metal/tt-llk/tt_llk_quasar/llk_lib/b.h",
                                 "ttnn/ttnn/cpp/kernel.cpp",
                                 "ttnn/tt_metal/pre-compiled/brisc.elf",
                                 "ttnn/_ttnn.so",
                                 ("ttnn-" UNPINNED ".dist-info/METADATA"),
                                 extra};
    const char *path = arena_format(&arena, "%s/made.whl", mock_folder());
    zip_t *zip = zip_open(path, ZIP_CREATE, NULL);
    for (size_t i = 0; i < COUNT_OF(names) && names[i]; i++) {
        const zip_int64_t index = zip_file_add(zip, names[i], zip_source_buffer(zip, CONTENTS, strlen(CONTENTS), 0), 0);
        ck_assert_int_eq(zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_STORE, 0), 0);
    }
    ck_assert_int_eq(zip_close(zip), 0);
    return path;
}

/* pip runs in the folder that it is to download to. */
static void mock_pip(const char *script)
{
    cache = cache ? cache : mock_cache();
    calls = mock_folder();
    mock_program("python3", arena_format(&arena, "echo \"$@\" >'%s/'$$\n%s", calls, script));
}

static void serve(const char *wheel)
{
    mock_pip(arena_format(&arena, "cp '%s' ttnn.whl", wheel));
}

static bool opens(const char *release)
{
    struct tree *tree = tree_open(&(struct tree_request){.release = release}, &error);
    const bool opened = tree != NULL;
    if (opened) {
        ck_assert_str_eq(tree_release(tree), UNPINNED);
    }
    tree_free(tree);
    return opened;
}

static void assert_refused(const char *release, const char *cause)
{
    ck_assert(!opens(release));
    ck_assert_holds(error.cause, cause);
    ck_assert_uint_eq(count_matches(cache, "*/*"), 0);
}

START_TEST(a_release_is_downloaded_once_and_only_its_sources_are_kept)
{
    serve(make_wheel(NULL));
    ck_assert_msg(opens(UNPINNED), "%s", error.cause);
    ck_assert(opens("v" UNPINNED));
    ck_assert_uint_eq(count_matches(calls, "*"), 1);
    ck_assert_uint_eq(count_matches(cache, "releases/" UNPINNED "/ttnn/ttnn/cpp/kernel.cpp"), 1);
    ck_assert_uint_eq(count_matches(cache, "releases/*/ttnn/*.so"), 0);
    ck_assert_uint_eq(count_matches(cache, "releases/*/ttnn/tt_metal/pre-compiled"), 0);
    ck_assert_uint_eq(count_matches(cache, "scratch/*"), 0);
}
END_TEST

START_TEST(a_pinned_release_with_another_hash_is_discarded)
{
    serve(make_wheel(NULL));
    assert_refused(NULL, "SHA-256");
    assert_refused("0.80.0", "SHA-256");
    assert_refused("0.78.0", "SHA-256");
}
END_TEST

START_TEST(a_download_cut_short_is_discarded_and_the_next_one_works)
{
    const char *wheel = make_wheel(NULL);
    mock_pip(arena_format(&arena, "head -c 300 '%s' >ttnn.whl", wheel));
    assert_refused(UNPINNED, "damaged");
    serve(wheel);
    ck_assert(opens(UNPINNED));
}
END_TEST

START_TEST(a_changed_byte_is_noticed_without_a_pin)
{
    mock_pip(arena_format(&arena, "LC_ALL=C sed s/every/EVERY/ '%s' >ttnn.whl", make_wheel(NULL)));
    assert_refused(UNPINNED, "damaged at ttnn/tt_metal/hw/inc/a.h");
}
END_TEST

START_TEST(a_name_that_leaves_the_package_is_refused)
{
    const char *const names[] = {"ttnn/tt_metal/../../../stray.h", "../stray.h", scratch_path("stray.h")};
    serve(make_wheel(names[_i]));
    assert_refused(UNPINNED, "outside itself");
    ck_assert(!file_exists(scratch_path("stray.h")));
}
END_TEST

START_TEST(dots_within_a_name_are_no_escape)
{
    serve(make_wheel("ttnn/tt_metal/a..b/..c.h"));
    ck_assert(opens(UNPINNED));
}
END_TEST

START_TEST(a_failure_of_pip_is_passed_on)
{
    mock_pip("echo noise; echo 'ERROR: No matching distribution'; echo; exit 1");
    assert_refused(UNPINNED, "ttnn " UNPINNED ": ERROR: No matching distribution");
    mock_pip("true");
    assert_refused(UNPINNED, "left no package");
    ck_assert(package_check_pip(&error));
}
END_TEST

START_TEST(a_missing_pip_or_python_says_what_to_install)
{
    mock_pip("echo 'python3: No module named pip'; exit 1");
    if (_i) {
        setenv("PATH", mock_folder(), 1);
    }
    assert_refused(UNPINNED, "download");
    ck_assert_holds(error.remedy, "python3-pip");
    ck_assert(!package_check_pip(&error));
}
END_TEST

START_TEST(an_interrupted_download_leaves_nothing)
{
    interrupt_watch();
    mock_pip("echo half >ttnn.whl; kill -INT $PPID; sleep 100000");
    assert_refused(UNPINNED, "interrupted");
}
END_TEST

START_TEST(what_is_no_release_never_reaches_pip)
{
    static const char *const names[] = {"",        "latest",    "0.81",      "0.81.1.0",
                                        "0.081.1", "0.81.1/..", "0.81.1 -e", "0.81.*"};
    mock_pip("exit 1");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_refused(names[i], "not the number of a ttnn release");
    }
    ck_assert_uint_eq(count_matches(calls, "*"), 0);
    assert_refused("0.82.0rc1", "pip could not");
}
END_TEST

START_TEST(two_processes_share_one_download)
{
    mock_pip(arena_format(&arena, "sleep 0.2; cp '%s' ttnn.whl", make_wheel(NULL)));
    const pid_t other = fork();
    struct tree *tree = tree_open(&(struct tree_request){.release = UNPINNED}, &error);
    if (other == 0) {
        _exit(tree == NULL);
    }
    int status;
    ck_assert(tree && waitpid(other, &status, 0) == other && status == 0);
    ck_assert_uint_eq(count_matches(calls, "*"), 1);
    tree_free(tree);
}
END_TEST

START_TEST(a_cache_that_cannot_be_made_says_how_to_move_it)
{
    mock_pip("exit 1");
    setenv("XDG_CACHE_HOME", scratch_file("a-file", ""), 1);
    ck_assert(!opens(UNPINNED));
    ck_assert_holds(error.remedy, "XDG_CACHE_HOME");
}
END_TEST

START_TEST(a_damaged_release_is_downloaded_again)
{
    serve(make_wheel(NULL));
    ck_assert(opens(UNPINNED));
    const char *path = arena_format(&arena, "%s/releases/" UNPINNED "/ttnn/ttnn/cpp/kernel.cpp", cache);
    const char *contents = (const char *[]){CONTENTS, "// THE contents of every file\n", NULL}[_i];
    ck_assert(contents ? file_write(path, contents, strlen(contents), &error) : unlink(path) == 0);
    ck_assert(opens(UNPINNED) && opens(UNPINNED));
    ck_assert_uint_eq(count_matches(calls, "*"), _i == 0 ? 1 : 2);
    ck_assert_str_eq(PROGRAM(NULL, "cat", path).output, CONTENTS);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_damaged_release_is_downloaded_again, 0, 3);
    tcase_add_test(tests, a_release_is_downloaded_once_and_only_its_sources_are_kept);
    tcase_add_test(tests, a_pinned_release_with_another_hash_is_discarded);
    tcase_add_test(tests, a_download_cut_short_is_discarded_and_the_next_one_works);
    tcase_add_test(tests, a_changed_byte_is_noticed_without_a_pin);
    tcase_add_loop_test(tests, a_name_that_leaves_the_package_is_refused, 0, 3);
    tcase_add_test(tests, dots_within_a_name_are_no_escape);
    tcase_add_test(tests, a_failure_of_pip_is_passed_on);
    tcase_add_loop_test(tests, a_missing_pip_or_python_says_what_to_install, 0, 2);
    tcase_add_test(tests, an_interrupted_download_leaves_nothing);
    tcase_add_test(tests, what_is_no_release_never_reaches_pip);
    tcase_add_test(tests, two_processes_share_one_download);
    tcase_add_test(tests, a_cache_that_cannot_be_made_says_how_to_move_it);
}
