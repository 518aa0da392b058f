/* Waivers and baselines hold the faults that are known, and no others. */
#include "base/memory.h"
#include "harness/session/session.h"
#include "harness/tree/changes.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define MATH_COMMON (WORMHOLE_LLK "llk_lib/llk_math_common.h")
#define SRCB_RECONFIG "void _llk_math_reconfig_data_format_srcb_"
#define TWO_ADDS(second)                                                                                               \
    "llkfuzz: 1\narch: wormhole\nops:\n"                                                                               \
    "  - {op: eltwise_binary, is_fp32_dest_acc_en: true, unpack_src_format_a: Int8, unpack_src_format_b: UInt8}\n"     \
    "  - {op: eltwise_binary, is_fp32_dest_acc_en: true, unpack_src_format_a: Int8, unpack_src_format_b: " second      \
    "}\n"

static struct arena arena;

START_TEST(a_shipped_waiver_holds_only_the_cases_that_the_release_fails)
{
    const char *tree = EDITED_TREE({MATH_COMMON, SRCB_RECONFIG, "= is_int8_or_int32_format(srcb_data_format)", "= 0"});
    const char *known = project_path("corpora/reproducers/sequences/srcb-reconfig-clears-int8.yaml");
    const struct command old = LLKFUZZ("run", known, "--tree", tree, "--arch", "wh", "--check", "leaked-state");
    ck_assert_status(old, 0);
    ck_assert_holds(command_column(&old, "findings", "function"), "_llk_math_reconfig_data_format_srcb_");
    const struct command new =
        LLKFUZZ("run", scratch_file("new.yaml", TWO_ADDS("Int8")), "--tree", tree, "--check", "leaked-state");
    ck_assert_status(new, 1);
    ck_assert_holds(json_field(command_new_finding(&new, "LEAK"), "message"), "not this one");
}
END_TEST

/* Such a cover is far wider than any that is shipped. */
static const struct {
    struct tree_edit edit;
    const char *check, *op, *verdict, *rule;
} faults[] = {
    {{WORMHOLE_LLK "llk_lib/llk_pack_rows.h", NULL, "row_num_datums - 1", "row_num_datums - 2"},
     "results",
     "pack_rows",
     "WRONG-RESULT",
     "R-TILE"},
    {{"tt_metal/hw/inc/api/dataflow/dataflow_api.h", "void noc_async_read_barrier(", "{", "{ return;"},
     "noc-sync",
     "noc_api",
     "DATA-RACE",
     "N-RD-1"},
};

START_TEST(a_pinned_cover_does_not_hold_a_new_fault_and_a_plain_one_does)
{
    const char *tree = edited_tree(&faults[_i].edit, 1);
    for (int pinned = 0; pinned < 2; pinned++) {
        const char *path = scratch_file(
            "wide.yaml",
            arena_format(
                &arena,
                "llkfuzz: 1\npinned: %d\nwaivers: [{reason: wide, tracked: here, covers: [{verdict: %s, rule: %s}]}]\n",
                pinned, faults[_i].verdict, faults[_i].rule));
        const struct command run = LLKFUZZ("conform", "--arch", "wh", "--check", faults[_i].check, "--only",
                                           faults[_i].op, "--tree", tree, "--waivers", path);
        ck_assert_msg(!command_new_finding(&run, faults[_i].verdict) == !pinned, "%.3000s", run.output);
    }
}
END_TEST

/* Otherwise each run on an installed package would download the release, to compare the two. */
START_TEST(an_untouched_copy_is_known_to_be_the_release)
{
    struct session session;
    struct error error;
    struct session_options options = session_default_options();
    options.tree = edited_tree(NULL, 0);
    ck_assert(session_open(&session, &options, (struct session_voice){0}, &error));
    setenv("XDG_CACHE_HOME", scratch_file("no-folder", ""), 1);
    ck_assert_ptr_null(pinned_release_unlike(&session, (const char *[]){MATH_COMMON, "ttnn/cpp/any.cpp"}, 2));
    report_add_finding(&session.report, &(struct finding){.id = "id", .waiver = "known"});
    pinned_release_report(&session);
    ck_assert_ptr_null(session.report.gaps);
    session_close(&session);
}
END_TEST

static const char *racy_case(void)
{
    const char *path = scratch_path("racy.yaml");
    const struct command made = PROGRAM(scratch_path(""), "sh", "-c",
                                        "cp \"$0.cpp\" . && sed 's/BARRIER: 1/BARRIER: 0/' \"$0.yaml\" >racy.yaml",
                                        project_path("corpora/examples/noc/mailbox"));
    ck_assert_status(made, 0);
    return path;
}

static const char *failing_case(int kind)
{
    return kind == 0   ? racy_case()
           : kind == 1 ? project_path("corpora/reproducers/sequences/srcb-reconfig-clears-int8.yaml")
                       : scratch_file("odd.yaml", "llkfuzz: 1\nops: [{op: pack, face_r_dim: [3, 7]}]\n");
}

START_TEST(suggested_waivers_and_a_baseline_each_make_their_run_pass)
{
#define RUN "run", path, "--arch", "wh"
    const char *path = failing_case(_i), *suggested = scratch_path(arena_format(&arena, "suggested-%d.yaml", _i));
    const struct command first = LLKFUZZ(RUN, "--no-waivers", "--suggest-waivers", suggested);
    ck_assert_status(first, 1);
    ck_assert_status(LLKFUZZ(RUN, "--waivers", suggested, "--fail-on", "warning"), 0);
    ck_assert_status(LLKFUZZ(RUN, "--add-waivers", suggested), 0);
    const char *baseline = arena_format(&arena, "%s/report.json", first.folder);
    const struct command again = LLKFUZZ(RUN, "--no-waivers", "--baseline", baseline);
    ck_assert_status(again, 0);
    ck_assert_holds(again.output, "baseline");

    path = failing_case((_i + 1) % 3);
    ck_assert_status(LLKFUZZ(RUN, "--no-waivers", "--baseline", baseline), 1);
    ck_assert_status(LLKFUZZ(RUN, "--waivers", suggested), 1);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, a_shipped_waiver_holds_only_the_cases_that_the_release_fails);
    tcase_add_loop_test(tests, a_pinned_cover_does_not_hold_a_new_fault_and_a_plain_one_does, 0, COUNT_OF(faults));
    tcase_add_test(tests, an_untouched_copy_is_known_to_be_the_release);
    tcase_add_loop_test(tests, suggested_waivers_and_a_baseline_each_make_their_run_pass, 0, 3);
}
