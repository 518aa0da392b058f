/* Nothing of the user's is lost, and what is printed can be pasted. */
#include <fcntl.h>
#include <sys/file.h>

#include "base/files.h"
#include "base/memory.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define SEMAPHORE "conform", "--arch", "wh", "--check", "asserts", "--only", "semaphore"

static struct arena arena;

static void assert_holds_still(const char *path, const char *contents)
{
    ck_assert_str_eq(PROGRAM(NULL, "cat", path).output, contents);
}

START_TEST(suggestions_do_not_replace_a_file)
{
    const char *path = scratch_file("mine.yaml", "my own\n");
    ck_assert_status(LLKFUZZ(SEMAPHORE, "--suggest-waivers", path), 2);
    assert_holds_still(path, "my own\n");
    ck_assert_status(LLKFUZZ(SEMAPHORE, "--suggest-waivers", scratch_file("empty.yaml", "")), 0);
}
END_TEST

START_TEST(a_baseline_is_not_replaced_by_the_report_that_is_held_to_it)
{
    const struct command first = LLKFUZZ(SEMAPHORE);
    ck_assert_status(LLKFUZZ(SEMAPHORE, "--baseline", first.folder, "--out", first.folder), 2);
    ck_assert_status(LLKFUZZ(SEMAPHORE, "--baseline", first.folder), 0);
}
END_TEST

START_TEST(minimize_replaces_only_its_own_result)
{
#define MINIMIZE "minimize", project_path("corpora/reproducers/noc/long-transfer-rewrites-length.yaml"), "--no-waivers"
    const char *mine = scratch_file("mine.yaml", "llkfuzz: 1\n");
    ck_assert_status(LLKFUZZ(MINIMIZE, "-o", mine), 2);
    assert_holds_still(mine, "llkfuzz: 1\n");
    ck_assert_status(LLKFUZZ(MINIMIZE, "-o", scratch_path("least.yaml")), 0);
    ck_assert_status(LLKFUZZ(MINIMIZE, "-o", scratch_path("least.yaml")), 0);
}
END_TEST

START_TEST(a_case_with_every_key_misspelt_is_not_passed_over)
{
    scratch_file("cases/good.yaml", "llkfuzz: 1\narch: wormhole\nops: [semaphore]\n");
    scratch_file("cases/notes.yaml", "title: no case\n");
    ck_assert_status(LLKFUZZ("run", scratch_path("cases"), "--check", "asserts"), 0);
    scratch_file("cases/bad.yaml", "llkfuz: 1\nkernals: []\n");
    ck_assert_status(LLKFUZZ("run", scratch_path("cases"), "--check", "asserts"), 2);
}
END_TEST

START_TEST(a_folder_that_another_run_is_using_is_refused)
{
    const char *report = scratch_file("busy/report.json", "the other run's\n"), *folder = scratch_path("busy");
    const int lock = open(folder, O_RDONLY | O_CLOEXEC);
    ck_assert_int_eq(flock(lock, LOCK_EX), 0);
    ck_assert_status(LLKFUZZ(SEMAPHORE, "--out", folder), 2);
    assert_holds_still(report, "the other run's\n");
    ck_assert_int_eq(flock(lock, LOCK_UN), 0);
    ck_assert_status(LLKFUZZ(SEMAPHORE, "--out", folder), 0);
}
END_TEST

START_TEST(a_cards_profile_is_not_replaced_and_our_own_is)
{
#define PROFILE(out) "run", project_path("corpora/examples/noc/mailbox.yaml"), "--arch", "wh", "--profile", "--out", out
    const char *measured = "ARCH: wormhole_b0, CHIP_FREQ[MHz]: 1000\n";
    const char *path = scratch_file("card/profile_log_device.csv", measured);
    ck_assert_status(LLKFUZZ(PROFILE(scratch_path("card"))), 2);
    assert_holds_still(path, measured);
    ck_assert_status(LLKFUZZ(PROFILE(scratch_path("model"))), 0);
    ck_assert_status(LLKFUZZ(PROFILE(scratch_path("model"))), 0);
}
END_TEST

START_TEST(the_replay_line_fails_as_pasted_and_leaves_the_report_alone)
{
    const char *file = WORMHOLE_LLK "llk_lib/llk_pack_rows.h", *folder = scratch_path("it's my $report");
    const char *tree = EDITED_TREE({file, NULL, "num_rows >= 1 &&", "num_rows > 1 &&"});
    const struct command run = LLKFUZZ("conform", "--arch", "wh", "--check", "asserts", "--only", "pack_rows", "--tree",
                                       tree, "--out", folder);
    const char *line = strstr(run.output, "replay: llkfuzz "), *report = arena_format(&arena, "%s/report.json", folder);
    ck_assert_ptr_nonnull(line);
    line += strlen("replay: llkfuzz ");
    const uint64_t before = file_hash(report, 0);
    setenv("TT_METAL_HOME", "/nowhere", 1);
    ck_assert_status(
        PROGRAM("/", "sh", "-c", arena_format(&arena, "\"$0\" %.*s", (int)strcspn(line, "\n"), line), LLKFUZZ_PROGRAM),
        1);
    ck_assert_uint_eq(file_hash(report, 0), before);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, suggestions_do_not_replace_a_file);
    tcase_add_test(tests, a_baseline_is_not_replaced_by_the_report_that_is_held_to_it);
    tcase_add_test(tests, minimize_replaces_only_its_own_result);
    tcase_add_test(tests, a_case_with_every_key_misspelt_is_not_passed_over);
    tcase_add_test(tests, a_folder_that_another_run_is_using_is_refused);
    tcase_add_test(tests, a_cards_profile_is_not_replaced_and_our_own_is);
    tcase_add_test(tests, the_replay_line_fails_as_pasted_and_leaves_the_report_alone);
}
