/* conform --changed: what an edit touches, and the edits that nothing checks. */
#include "base/memory.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define FEW_OPS "conform", "--check", "asserts", "--only", "datacopy", "--only", "*semaphore", "--only", "pack_rows"
#define ONE_OP(op) "conform", "--arch", "wh", "--check", "asserts", "--check", "results", "--only", op
#define PACK_ROWS (WORMHOLE_LLK "llk_lib/llk_pack_rows.h")
#define LLK_API "tt_metal/hw/ckernels/wormhole_b0/metal/llk_api/"
#define COUNTERS "// Reset Z/W counters"

START_TEST(it_picks_the_ops_that_include_an_edited_header)
{
    const char *base = edited_tree(NULL, 0),
               *edited = EDITED_TREE({PACK_ROWS, NULL, "#pragma once", "#pragma once\nenum Added {};"});
    struct command touched = LLKFUZZ(FEW_OPS, "--tree", edited, "--changed", base);
    ck_assert_status(touched, 0);
    ck_assert_str_eq(command_column(&touched, "ops", "op"), "[\"pack_rows\"]");
    struct command untouched = LLKFUZZ(FEW_OPS, "--tree", base, "--changed", base);
    ck_assert_str_eq(command_column(&untouched, "ops", "op"), "[]");
}
END_TEST

/* Each changes nothing that the op does. `why` is NULL for an edit that is checked. */
static const struct {
    const char *op;
    struct tree_edit edit;
    const char *why;
} harmless[] = {
    {"pack_rows", {PACK_ROWS, NULL, COUNTERS, "if (num_rows == 1) {\nTTI_NOP;\n}"}},
    {"pack_rows", {PACK_ROWS, NULL, COUNTERS, "if (num_rows == 77) {\nTTI_NOP;\n}"}, "no case executed it"},
    {"pack_rows", {PACK_ROWS, NULL, COUNTERS, "if constexpr (MAX_ROWS == 3) {\nTTI_NOP;\n}"}, "no case executed it"},
    {"pack_rows", {PACK_ROWS, NULL, COUNTERS, "\n#ifdef NEVER\nTTI_NOP;\n#endif"}, "no case executed it"},
    /* Branches that call nothing, of which only the first is taken. */
    {"pack_rows", {PACK_ROWS, NULL, COUNTERS, "if (num_rows == 1) {\nasm volatile(\"nop\");\n}"}},
    {"pack_rows", {PACK_ROWS, NULL, COUNTERS, "if constexpr (MAX_ROWS == 3) {\nint idle = 1;\n}"}, "leaves no code"},
    {"pack_rows", {PACK_ROWS, NULL, COUNTERS, "\n#ifdef NEVER\nLLK_ASSERT(no C++);\n#endif"}, "leaves no code"},
    {"pack_rows",
     {PACK_ROWS, NULL, COUNTERS, "switch (num_rows) {\ncase 77:\n{\nint idle = 1;\n}\nbreak;\ndefault:\nTTI_NOP;\n}"},
     "leaves no code"},
    /* A function that shares its name with one that runs. */
    {"pack_rows",
     {PACK_ROWS, NULL, "#pragma once",
      "#pragma once\n#include \"ckernel.h\"\ninline void _llk_pack_rows_init_() { TTI_NOP; }"},
     "no case executed it"},
    {"api.pack_rows", {LLK_API "llk_pack_rows_api.h", " llk_pack_rows(", "{", "{\nTTI_NOP;"}},
    {"api.pack_rows", {LLK_API "llk_pack_rows_api.h", " llk_pack_rows_uninit(", "{", "{\nTTI_NOP;"}, "for the next op"},
};

START_TEST(it_passes_only_an_edit_that_ran_and_was_judged)
{
    const struct command run = LLKFUZZ(ONE_OP(harmless[_i].op), "--tree", edited_tree(&harmless[_i].edit, 1),
                                       "--changed", edited_tree(NULL, 0));
    ck_assert_status(run, harmless[_i].why ? 3 : 0);
    if (harmless[_i].why) {
        ck_assert_holds(command_column(&run, "not_checked", "why"), harmless[_i].why);
        ck_assert_holds(command_column(&run, "not_checked", "what"), harmless[_i].edit.file);
    }
}
END_TEST

#define CONSTANTS                                                                                                      \
    "#pragma once\n#define STEP_OF(x) x\nconstexpr int USED = %d;\nconstexpr int IDLE = %d;\n"                         \
    "struct Namesake {\nstatic constexpr int USED = %d;\n};\n"                                                         \
    "constexpr int twice(int x) { return STEP_OF(x) + x; }\ninline int idle() { return IDLE; }"

static const char *tree_with_constants(int used, int idle, int namesake)
{
    struct arena arena = {0};
    const char *tree =
        EDITED_TREE({PACK_ROWS, NULL, "#pragma once", arena_format(&arena, CONSTANTS, used, idle, namesake)},
                    {PACK_ROWS, NULL, COUNTERS, "if (num_rows == twice(USED)) { TTI_NOP; }"});
    arena_free(&arena);
    return tree;
}

START_TEST(a_constant_counts_as_run_if_what_ran_uses_it)
{
    const char *base = tree_with_constants(1, 1, 1);
    ck_assert_status(LLKFUZZ(ONE_OP("pack_rows"), "--tree", tree_with_constants(2, 1, 1), "--changed", base), 0);
    const struct command idle = LLKFUZZ(ONE_OP("pack_rows"), "--tree", tree_with_constants(1, 2, 1), "--changed", base);
    ck_assert_status(idle, 3);
    ck_assert_holds(command_column(&idle, "not_checked", "what"), "IDLE in ");
    ck_assert_status(LLKFUZZ(ONE_OP("pack_rows"), "--tree", tree_with_constants(1, 1, 2), "--changed", base), 3);
}
END_TEST

/* Other kernels of the tree call the first, and none the second. */
START_TEST(a_deleted_function_does_not_pass_while_the_tree_mentions_it)
{
    const char *function = _i ? "#pragma once\ninline void nobody_calls_this() {}"
                              : "#pragma once\ninline void get_absolute_logical_x() {}";
    const struct command run = LLKFUZZ(ONE_OP("pack_rows"), "--tree", edited_tree(NULL, 0), "--changed",
                                       EDITED_TREE({PACK_ROWS, NULL, "#pragma once", function}));
    ck_assert_status(run, _i ? 0 : 3);
}
END_TEST

static const struct {
    const char *file, *function;
} uncalled[] = {
    {WORMHOLE_LLK "common/inc/cunpack_common.h", " unpacker_iteration_cleanup("},
    {LLK_API "llk_sfpu/ckernel_sfpu_gelu.h", " calculate_gelu("},
    {"ttnn/cpp/ttnn/operations/reduction/argmax/device/kernels/reader_argmax_interleaved_multicore.cpp",
     " kernel_main("},
};

START_TEST(an_edit_that_nothing_calls_is_compiled_and_does_not_pass)
{
#define CHANGED(tree) "conform", "--arch", "wh", "--only", "semaphore", "--tree", tree, "--changed", base
    const char *base = edited_tree(NULL, 0), *file = uncalled[_i].file, *function = uncalled[_i].function;
    const struct command broken = LLKFUZZ(CHANGED(EDITED_TREE({file, function, "{", "{ not C++;"})));
    const struct command sound = LLKFUZZ(CHANGED(EDITED_TREE({file, function, "{", "{ asm(\"nop\");"})));
    ck_assert_status(broken, 3);
    ck_assert_holds(broken.output, "no longer compiles");
    ck_assert_status(sound, 3);
    ck_assert_msg(!strstr(sound.output, "no longer compiles"), "%.3000s", sound.output);
    ck_assert_status(LLKFUZZ(CHANGED(EDITED_TREE({file, function, "{", "{ /* a comment */"}))), 0);
}
END_TEST

START_TEST(an_edit_for_a_chip_that_is_left_out_is_only_named)
{
    const char *tree = EDITED_TREE({BLACKHOLE_LLK "llk_lib/llk_pack_rows.h", NULL, "#pragma once", "not C++"});
    const struct command run = LLKFUZZ(ONE_OP("pack_rows"), "--tree", tree, "--changed", edited_tree(NULL, 0));
    ck_assert_status(run, 0);
    ck_assert_holds(run.output, "--arch leaves out");
}
END_TEST

START_TEST(merged_shards_pass_only_if_one_ran_the_edit)
{
    const char *base = edited_tree(NULL, 0), *tree = edited_tree(&harmless[_i].edit, 1);
    const struct command first = LLKFUZZ(ONE_OP("pack_rows"), "--tree", tree, "--changed", base, "--shard", "1/2");
    const struct command second = LLKFUZZ(ONE_OP("pack_rows"), "--tree", tree, "--changed", base, "--shard", "2/2");
    ck_assert_status(LLKFUZZ("merge", first.folder, second.folder), harmless[_i].why ? 3 : 0);
}
END_TEST

START_TEST(a_job_that_ran_or_judged_less_does_not_clear_anothers_edit)
{
    const char *base = edited_tree(NULL, 0), *tree = edited_tree(&harmless[COUNT_OF(harmless) - 1].edit, 1);
    const struct command whole = LLKFUZZ(ONE_OP("api.pack_rows"), "--tree", tree, "--changed", base);
    const struct command less = LLKFUZZ("conform", "--arch", _i ? "wh" : "bh", "--check", "asserts", "--only",
                                        "api.pack_rows", "--tree", tree, "--changed", base);
    ck_assert_status(less, 0);
    ck_assert_status(LLKFUZZ("merge", whole.folder, less.folder), 3);
}
END_TEST

START_TEST(it_notices_a_deleted_header_outside_the_library)
{
    struct arena arena = {0};
    /* The edit makes the file the copy's own, so that removing it leaves the release alone. */
    const char *header = "tt_metal/hostdevcommon/api/hostdevcommon/dprint_common.h";
    const char *base = edited_tree(NULL, 0), *tree = EDITED_TREE({header, NULL, NULL, ""});
    ck_assert(remove(arena_format(&arena, "%s/%s", tree, header)) == 0);
    const struct command run = LLKFUZZ("conform", "--arch", "wh", "--only", "api.datacopy", "--check", "asserts",
                                       "--tree", tree, "--changed", base);
    ck_assert_status(run, 3);
    ck_assert_holds(run.output, "does not build");
    arena_free(&arena);
}
END_TEST

#define GIT(tree, ...)                                                                                                 \
    ck_assert_status(                                                                                                  \
        PROGRAM(tree, "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", __VA_ARGS__), 0)

START_TEST(it_asks_git_when_the_base_is_no_folder)
{
    const char *tree = EDITED_TREE({PACK_ROWS, NULL, "#pragma once", "#pragma once\n"});
    ck_assert_status(LLKFUZZ(FEW_OPS, "--tree", tree, "--changed"), 2);
    GIT(tree, "init", "-b", "main");
    GIT(tree, "add", "tt_metal");
    GIT(tree, "rm", "--cached", PACK_ROWS);
    GIT(tree, "commit", "-m", "base");
    struct command added = LLKFUZZ(FEW_OPS, "--tree", tree, "--changed");
    ck_assert_str_eq(command_column(&added, "ops", "op"), "[\"pack_rows\"]");
    GIT(tree, "add", PACK_ROWS);
    GIT(tree, "commit", "-m", "the header");

    /* As in a CI system's clone, and with a setting that makes git warn. */
    GIT(tree, "update-ref", "refs/remotes/origin/main", "main");
    GIT(tree, "branch", "-m", "work");
    GIT(tree, "config", "core.fsyncObjectFiles", "true");
    ck_assert_status(PROGRAM(tree, "sed", "-i", "s/num_rows >= 1/1 <= num_rows/", PACK_ROWS), 0);
    struct command assert_only = LLKFUZZ(FEW_OPS, "--check", "results", "--tree", tree, "--changed");
    ck_assert_status(assert_only, 0);
    ck_assert_str_eq(command_column(&assert_only, "runs", "check"), "[\"asserts\"]");
    ck_assert_status(LLKFUZZ(FEW_OPS, "--tree", tree, "--changed", "nowhere"), 2);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, it_picks_the_ops_that_include_an_edited_header);
    tcase_add_loop_test(tests, it_passes_only_an_edit_that_ran_and_was_judged, 0, COUNT_OF(harmless));
    tcase_add_test(tests, a_constant_counts_as_run_if_what_ran_uses_it);
    tcase_add_loop_test(tests, an_edit_that_nothing_calls_is_compiled_and_does_not_pass, 0, COUNT_OF(uncalled));
    tcase_add_test(tests, an_edit_for_a_chip_that_is_left_out_is_only_named);
    tcase_add_loop_test(tests, merged_shards_pass_only_if_one_ran_the_edit, 0, 2);
    tcase_add_loop_test(tests, a_job_that_ran_or_judged_less_does_not_clear_anothers_edit, 0, 2);
    tcase_add_loop_test(tests, a_deleted_function_does_not_pass_while_the_tree_mentions_it, 0, 2);
    tcase_add_test(tests, it_notices_a_deleted_header_outside_the_library);
    tcase_add_test(tests, it_asks_git_when_the_base_is_no_folder);
}
