/* Every stored format has a version, and one from a later llkfuzz is refused as such, whatever else has changed. */
#include "base/files.h"
#include "harness/capture/journal.h"
#include "tests/support/command.h"

#define LATER "llkfuzz: 2\nnew_key: 1\n"

static void assert_refused(struct command run, const char *file)
{
    ck_assert_status(run, 2);
    ck_assert_holds(run.output, file);
    ck_assert_holds(run.output, "format version 2 is unknown; the newest known is 1");
}

START_TEST(a_later_case_is_refused)
{
    static const char *const cases[] = {LATER, LATER "ops: [datacopy]\n", LATER "kernels: []\n", LATER "capture: .\n"};
    assert_refused(LLKFUZZ("run", scratch_file("case.yaml", cases[_i])), "case.yaml");
}
END_TEST

static struct command replay_journal(uint32_t version)
{
    const struct {
        struct journal_record version, launch;
        struct journal_core core;
    } journal = {{JOURNAL_VERSION, {.address = version}}, {JOURNAL_LAUNCH, {.size = sizeof journal.core}}};
    ck_assert(file_write(scratch_path("capture/journal"), &journal, sizeof journal, &(struct error){0}));
    return LLKFUZZ("run", scratch_file("capture/capture.yaml", "llkfuzz: 1\narch: wormhole\ncapture: .\n"));
}

START_TEST(a_later_part_of_a_capture_is_refused)
{
    scratch_file("capture/builds/0/build", LATER);
    const struct command later = replay_journal(3);
    ck_assert_status(later, 2);
    ck_assert_holds(later.output, "capture/journal");
    ck_assert_holds(later.output, "format version 3 is unknown; the newest known is 2");
    assert_refused(replay_journal(1), "builds/0/build");
}
END_TEST

START_TEST(later_waivers_and_lists_are_refused)
{
    assert_refused(LLKFUZZ("conform", "--waivers", scratch_file("waivers.yaml", LATER)), "waivers.yaml");
    scratch_file("lists/wormhole/semaphore.yaml", LATER);
    assert_refused(LLKFUZZ("conform", "--check", "asserts", "--arch", "wh", "--only", "semaphore", "--must-pass",
                           scratch_path("lists")),
                   "semaphore.yaml");
}
END_TEST

START_TEST(a_later_corpus_is_refused)
{
    scratch_file("corpus/asserts/version", LATER);
    assert_refused(LLKFUZZ("fuzz", "asserts", "--arch", "wh", "--only", "semaphore", "--time", "0", "--corpus",
                           scratch_path("corpus")),
                   "asserts/version");
}
END_TEST

START_TEST(a_later_report_is_refused)
{
    scratch_file("shard/report.json", "{\"llkfuzz\": 2}");
    assert_refused(LLKFUZZ("merge", scratch_path("shard")), "shard/report.json");
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_later_case_is_refused, 0, 4);
    tcase_add_test(tests, a_later_part_of_a_capture_is_refused);
    tcase_add_test(tests, later_waivers_and_lists_are_refused);
    tcase_add_test(tests, a_later_corpus_is_refused);
    tcase_add_test(tests, a_later_report_is_refused);
}
