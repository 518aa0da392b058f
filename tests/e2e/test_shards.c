/* Parts of a sign-off: shards, and stopping at the first failure. */
#include "base/memory.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define FEW_OPS "conform", "--check", "asserts", "--only", "datacopy", "--only", "*semaphore", "--only", "pack_rows"
#define PACK_ROWS (WORMHOLE_LLK "llk_lib/llk_pack_rows.h")

START_TEST(four_shards_merge_into_the_whole_and_no_fewer_do)
{
    static const char *const names[] = {"1/4", "2/4", "3/4", "4/4"};
    const char *shards[COUNT_OF(names)];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        shards[i] = LLKFUZZ(FEW_OPS, "--no-waivers", "--shard", names[i]).folder;
    }
    struct command whole = LLKFUZZ(FEW_OPS, "--no-waivers");
    struct command merged = LLKFUZZ("merge", shards[3], shards[1], shards[0], shards[2]);
    ck_assert_status(merged, 1);
    ck_assert(strcmp(command_column(&merged, "findings", "id"), command_column(&whole, "findings", "id")) == 0);
    ck_assert(strcmp(command_column(&merged, "findings", "cases"), command_column(&whole, "findings", "cases")) == 0);
    ck_assert(json_equal(json_object_get(merged.report, "tree"), json_object_get(whole.report, "tree")));

    struct command short_of_one = LLKFUZZ("merge", shards[0], shards[1], shards[3]);
    ck_assert_status(short_of_one, 2);
    ck_assert_holds(short_of_one.output, "shard 3/4 of this run is missing");
    const char *edited = EDITED_TREE({PACK_ROWS, NULL, "#pragma once", "#pragma once\n"});
    struct command mixed = LLKFUZZ("merge", shards[0], shards[1], shards[2],
                                   LLKFUZZ(FEW_OPS, "--no-waivers", "--shard", "4/4", "--tree", edited).folder);
    ck_assert_status(mixed, 2);
    ck_assert_holds(mixed.output, "different tree");
}
END_TEST

START_TEST(fail_fast_stops_at_the_first_failing_op_whatever_the_jobs)
{
#define FAILING FEW_OPS, "--arch", "wh", "--no-waivers"
    struct command whole = LLKFUZZ(FAILING), one = LLKFUZZ(FAILING, "--fail-fast", "--jobs", "1");
    struct command several = LLKFUZZ(FAILING, "--fail-fast", "--jobs", "4");
    ck_assert_status(one, 1);
    ck_assert_str_ne(command_column(&whole, "ops", "op"), "[\"datacopy\"]");
    ck_assert_str_eq(command_column(&one, "ops", "op"), "[\"datacopy\"]");
    ck_assert(strcmp(command_column(&one, "findings", "id"), command_column(&several, "findings", "id")) == 0);
    ck_assert_holds(command_column(&one, "not_checked", "why"), "--fail-fast");
    struct command passing = LLKFUZZ(FEW_OPS, "--arch", "wh", "--fail-fast");
    ck_assert_status(passing, 0);
    ck_assert_str_eq(command_column(&passing, "ops", "op"), command_column(&whole, "ops", "op"));
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, four_shards_merge_into_the_whole_and_no_fewer_do);
    tcase_add_test(tests, fail_fast_stops_at_the_first_failing_op_whatever_the_jobs);
}
