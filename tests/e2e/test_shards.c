/* Parts of a sign-off: shards, and what an edit touches. */
#include "base/memory.h"
#include "base/process.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define FEW_OPS "conform", "--check", "asserts", "--only", "datacopy", "--only", "*semaphore", "--only", "pack_rows"
#define PACK_ROWS (WORMHOLE_LLK "llk_lib/llk_pack_rows.h")

static char *dump(const struct command *command, const char *list, const char *key)
{
    json_t *kept = json_array(), *item;
    size_t index;
    json_array_foreach(json_object_get(command->report, list), index, item)
    {
        json_array_append(kept, json_object_get(item, key));
    }
    return json_dumps(kept, JSON_COMPACT);
}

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
    ck_assert(strcmp(dump(&merged, "findings", "id"), dump(&whole, "findings", "id")) == 0);
    ck_assert(strcmp(dump(&merged, "findings", "cases"), dump(&whole, "findings", "cases")) == 0);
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

START_TEST(changed_picks_the_ops_that_include_an_edited_header)
{
    const char *base = edited_tree(NULL, 0),
               *edited = EDITED_TREE({PACK_ROWS, NULL, "#pragma once", "#pragma once\nenum Added {};"});
    struct command touched = LLKFUZZ(FEW_OPS, "--tree", edited, "--changed", base);
    ck_assert_status(touched, 0);
    ck_assert_str_eq(dump(&touched, "ops", "op"), "[\"pack_rows\"]");
    struct command untouched = LLKFUZZ(FEW_OPS, "--tree", base, "--changed", base);
    ck_assert_str_eq(dump(&untouched, "ops", "op"), "[]");
}
END_TEST

/* The drivers of llk_lib name the second file only in a branch of an #if that they do not take. */
static const struct {
    const char *file, *function, *check;
} uncalled[] = {
    {WORMHOLE_LLK "common/inc/cunpack_common.h", " unpacker_iteration_cleanup(", "asserts"},
    {"tt_metal/hw/inc/internal/circular_buffer_interface.h", " remote_cb_pack(", "asserts"},
    {WORMHOLE_LLK "common/inc/ckernel.h", " mmio_register_write(", "results"},
};

START_TEST(changed_names_an_edit_that_no_op_calls_and_still_compiles_it)
{
#define CHANGED(tree)                                                                                                  \
    "conform", "--arch", "wh", "--only", "*datacopy", "--check", uncalled[_i].check, "--tree", tree, "--changed", base
    const char *base = edited_tree(NULL, 0);
    const char *broken = EDITED_TREE({uncalled[_i].file, uncalled[_i].function, "{", "{ no_such_name();"});
    const char *sound = EDITED_TREE({uncalled[_i].file, uncalled[_i].function, "{", "{ (void)0;"});
    struct command failing = LLKFUZZ(CHANGED(broken)), passing = LLKFUZZ(CHANGED(sound));
    ck_assert_status(failing, 3);
    ck_assert_holds(failing.output, "no_such_name");
    ck_assert_status(passing, 0);
    ck_assert_holds(dump(&passing, "not_checked", "why"), "no selected op calls it");
    ck_assert_holds(dump(&passing, "not_checked", "what"), uncalled[_i].file);
}
END_TEST

START_TEST(changed_notices_a_deleted_header_outside_the_library)
{
    struct arena arena = {0};
    /* The edit makes the file the copy's own, so that removing it leaves the release alone. */
    const char *header = "tt_metal/hostdevcommon/api/hostdevcommon/dprint_common.h";
    const char *base = edited_tree(NULL, 0), *tree = EDITED_TREE({header, NULL, NULL, ""});
    ck_assert(remove(arena_format(&arena, "%s/%s", tree, header)) == 0);
    ck_assert_status(LLKFUZZ("conform", "--arch", "wh", "--only", "api.datacopy", "--check", "asserts", "--tree", tree,
                             "--changed", base),
                     3);
    arena_free(&arena);
}
END_TEST

START_TEST(fail_fast_stops_at_the_first_failing_op_whatever_the_jobs)
{
#define FAILING FEW_OPS, "--arch", "wh", "--no-waivers"
    struct command whole = LLKFUZZ(FAILING), one = LLKFUZZ(FAILING, "--fail-fast", "--jobs", "1");
    struct command several = LLKFUZZ(FAILING, "--fail-fast", "--jobs", "4");
    ck_assert_status(one, 1);
    ck_assert_str_ne(dump(&whole, "ops", "op"), "[\"datacopy\"]");
    ck_assert_str_eq(dump(&one, "ops", "op"), "[\"datacopy\"]");
    ck_assert(strcmp(dump(&one, "findings", "id"), dump(&several, "findings", "id")) == 0);
    ck_assert_holds(dump(&one, "not_checked", "why"), "--fail-fast");
    struct command passing = LLKFUZZ(FEW_OPS, "--arch", "wh", "--fail-fast");
    ck_assert_status(passing, 0);
    ck_assert_str_eq(dump(&passing, "ops", "op"), dump(&whole, "ops", "op"));
}
END_TEST

static void git(const char *tree, const char *verb, const char *first, const char *second)
{
    struct text output = {0};
    struct error error;
    int status;
    const char *argv[] = {"git", "-c",  "user.name=test", "-c", "user.email=test@example.invalid",
                          verb,  first, second,           NULL};
    ck_assert(process_run(&(struct process_request){argv, tree}, &output, &status, &error));
    ck_assert_msg(status == 0, "%s", text_string(&output));
}

START_TEST(changed_asks_git_when_the_base_is_no_folder)
{
    const char *tree = EDITED_TREE({PACK_ROWS, NULL, "#pragma once", "#pragma once\n"});
    struct command outside = LLKFUZZ(FEW_OPS, "--tree", tree, "--changed");
    ck_assert_status(outside, 2);
    git(tree, "init", "-b", "main");
    git(tree, "add", "tt_metal", NULL);
    git(tree, "rm", "--cached", PACK_ROWS);
    git(tree, "commit", "-m", "base");
    struct command inside = LLKFUZZ(FEW_OPS, "--tree", tree, "--changed");
    ck_assert_status(inside, 0);
    ck_assert_str_eq(dump(&inside, "ops", "op"), "[\"pack_rows\"]");
    git(tree, "add", PACK_ROWS, NULL);
    git(tree, "commit", "-m", "the header");
    ck_assert_status(PROGRAM(tree, "sed", "-i", "s/num_rows >= 1/1 <= num_rows/", PACK_ROWS), 0);
    struct command assert_only = LLKFUZZ(FEW_OPS, "--check", "results", "--tree", tree, "--changed");
    ck_assert_str_eq(dump(&assert_only, "runs", "check"), "[\"asserts\"]");
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, four_shards_merge_into_the_whole_and_no_fewer_do);
    tcase_add_test(tests, changed_picks_the_ops_that_include_an_edited_header);
    tcase_add_loop_test(tests, changed_names_an_edit_that_no_op_calls_and_still_compiles_it, 0, COUNT_OF(uncalled));
    tcase_add_test(tests, changed_notices_a_deleted_header_outside_the_library);
    tcase_add_test(tests, fail_fast_stops_at_the_first_failing_op_whatever_the_jobs);
    tcase_add_test(tests, changed_asks_git_when_the_base_is_no_folder);
}
