/* Faults of each kind, planted in a copy of the pinned release. The untouched release is each one's near twin. */
#include "base/files.h"
#include "base/memory.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define UNPACK_A WORMHOLE_LLK "llk_lib/llk_unpack_A.h"
#define ADDRESS_CHECK "LLK_ASSERT(is_valid_L1_address(address)"
#define TILE_DONE "unpack_to_dest_tile_done(unp_cfg_context, unpack_dst_format);"
#define DATACOPY "conform", "--check", "asserts", "--arch", "wh", "--only", "datacopy"

static const struct {
    struct tree_edit edit;
    const char *verdict, *told;
} faults[] = {
    {{UNPACK_A, NULL, ADDRESS_CHECK, "(void)sizeof(0"}, "MISSING-ASSERT", "_llk_unpack_A_"},
    {{UNPACK_A, NULL, ADDRESS_CHECK, ADDRESS_CHECK " && unpack_src_format != 1"}, "FALSE-ASSERT", "unpack_src_format"},
    {{UNPACK_A, "void _llk_unpack_A_(", ADDRESS_CHECK, "static_assert(!unpack_to_dest); " ADDRESS_CHECK},
     "FALSE-ASSERT",
     "does not compile"},
    {{UNPACK_A, NULL, ADDRESS_CHECK, ADDRESS_CHECK " && (unpack_src_format != 30 || unpack_dst_format != 14)"},
     "CHANGED-ASSERT",
     "now refuses"},
    {{UNPACK_A, "void _llk_unpack_A_(", ADDRESS_CHECK, "if (unpack_src_format == 1) return; " ADDRESS_CHECK},
     "DEADLOCK",
     "waits for"},
    /* Every configuration that gets here has a waived UNDEFINED too. */
    {{UNPACK_A, NULL, TILE_DONE, TILE_DONE " for (;;) {}"}, "DEADLOCK", "endless loop"},
    {{UNPACK_A, "void _llk_unpack_A_(", ADDRESS_CHECK, "*(volatile int *)0x70000000; " ADDRESS_CHECK},
     "UNDEFINED",
     "llk_unpack_A.h"},
};

START_TEST(a_planted_fault_is_found_and_its_reproducer_replays_only_there)
{
    const char *tree = edited_tree(&faults[_i].edit, 1);
    struct command conform = LLKFUZZ(DATACOPY, "--tree", tree);
    ck_assert_status(conform, 1);
    json_t *finding = command_new_finding(&conform, faults[_i].verdict);
    ck_assert_msg(finding, "%.3500s", conform.output);
    ck_assert_holds(conform.output, faults[_i].told);

    const char *reproducer = command_reproducer(&conform, finding);
    struct command again = LLKFUZZ("run", reproducer, "--check", "asserts", "--tree", tree);
    ck_assert_status(again, 1);
    ck_assert_holds(again.output, json_field(finding, "id"));
    struct command mended = LLKFUZZ("run", reproducer, "--check", "asserts");
    ck_assert_status(mended, 0);
}
END_TEST

static char *findings_of(const struct command *command, const char *key)
{
    json_t *kept = json_array(), *finding;
    size_t index;
    json_array_foreach(json_object_get(command->report, "findings"), index, finding)
    {
        json_array_append(kept, key ? json_object_get(finding, key) : finding);
    }
    ck_assert_uint_gt(index, 0);
    return json_dumps(kept, 0);
}

START_TEST(ids_do_not_depend_on_lines_or_the_seed_and_nothing_depends_on_jobs)
{
    const char *moved = EDITED_TREE({UNPACK_A, NULL, "#pragma once", "\n\n\n#pragma once"},
                                    {WORMHOLE_LLK "llk_lib/llk_pack.h", NULL, "#pragma once", "\n\n#pragma once"});
    struct command plain = LLKFUZZ(DATACOPY, "--jobs", "1"), parallel = LLKFUZZ(DATACOPY, "--jobs", "3");
    struct command other = LLKFUZZ(DATACOPY, "--tree", moved, "--seed", "99");
    ck_assert_status(other, 0);
    ck_assert(strcmp(findings_of(&plain, NULL), findings_of(&parallel, NULL)) == 0);
    ck_assert_str_eq(findings_of(&plain, "id"), findings_of(&other, "id"));
    ck_assert_str_ne(json_field(json_object_get(plain.report, "tree"), "sha256"),
                     json_field(json_object_get(other.report, "tree"), "sha256"));
}
END_TEST

START_TEST(an_assert_that_another_call_stands_in_for_is_missed_when_it_goes)
{
#define HEADER WORMHOLE_LLK "llk_lib/llk_pack.h", "inline void _llk_pack_init_("
    const char *looser = EDITED_TREE({HEADER, "num_faces == 4", "num_faces >= 4"});
    const char *reworded = EDITED_TREE({HEADER, "num_faces == 4", "4 == num_faces"});
    struct command lost = LLKFUZZ(DATACOPY, "--tree", looser, "--fail-on", "warning");
    const json_t *finding = command_new_finding(&lost, "LOST-ASSERT");
    ck_assert_status(lost, 1);
    ck_assert_str_eq(json_field(finding, "function"), "_llk_pack_init_");
    const char *reproducer = command_reproducer(&lost, finding);
    ck_assert_holds(LLKFUZZ("run", reproducer, "--check", "asserts", "--tree", looser).output,
                    json_field(finding, "id"));
    struct command kept = LLKFUZZ(DATACOPY, "--tree", reworded, "--fail-on", "warning");
    ck_assert_status(kept, 0);
}
END_TEST

START_TEST(suggested_waivers_cover_a_fault_and_not_a_wider_one)
{
    const char *narrow = edited_tree(&faults[1].edit, 1), *waivers = scratch_path("waivers.yaml");
    const char *wider =
        EDITED_TREE({UNPACK_A, NULL, ADDRESS_CHECK, ADDRESS_CHECK " && unpack_src_format != 1"},
                    {UNPACK_A, NULL, ADDRESS_CHECK,
                     "const std::uint32_t given = unpack_src_format;"
                     "{ const std::uint32_t unpack_src_format = given == 6 ? 1 : given;\n" ADDRESS_CHECK},
                    {UNPACK_A, ADDRESS_CHECK, ";", "; }"});
    struct command first = LLKFUZZ(DATACOPY, "--tree", narrow, "--no-waivers", "--suggest-waivers", waivers);
    ck_assert_status(first, 1);
    struct command waived = LLKFUZZ(DATACOPY, "--tree", narrow, "--waivers", waivers);
    ck_assert_status(waived, 0);
    struct command spread = LLKFUZZ(DATACOPY, "--tree", wider, "--waivers", waivers);
    ck_assert_status(spread, 1);
    ck_assert_holds(spread.output, "covers other cases of this");
    struct command fixed = LLKFUZZ(DATACOPY, "--waivers", waivers);
    ck_assert_status(fixed, 0);
    ck_assert_holds(fixed.output, "matches nothing");
}
END_TEST

START_TEST(a_cover_that_names_an_assert_which_fires_today_is_too_wide)
{
    static const char *const causes[] = {"V-TILE-2, thread: pack", "V-L1-1, thread: unpack"};
    struct text text = {0};
    text_add(&text, "llkfuzz: 1\nwaivers: [{reason: r, tracked: t, covers: [{verdict: MISSING-ASSERT, rule: %s}]}]",
             causes[_i]);
    struct command command = LLKFUZZ(DATACOPY, "--waivers", scratch_file("waivers.yaml", text.bytes));
    ck_assert_int_eq(strstr(command.output, "would hide a new fault") != NULL, _i);
}
END_TEST

static const struct {
    const char *code, *why;
} obstacles[] = {
    {"no_such_name();", "no_such_name"},
    {"for (volatile int i = 0;; i = i + 1) {}", "still running"},
    {"*(volatile int *)0xFFB12070 = 1;", "model gap"},
};

START_TEST(what_cannot_be_run_is_not_checked)
{
    struct text planted = {0};
    text_add(&planted, "%s " ADDRESS_CHECK, obstacles[_i].code);
    struct command command = LLKFUZZ(DATACOPY, "--tree", EDITED_TREE({UNPACK_A, NULL, ADDRESS_CHECK, planted.bytes}));
    ck_assert_status(command, 3);
    ck_assert_str_eq(json_field(command.report, "verdict"), "INCOMPLETE");
    ck_assert_holds(command.output, obstacles[_i].why);
}
END_TEST

START_TEST(a_sign_off_without_a_must_pass_list_is_incomplete_until_one_is_recorded)
{
    const char *lists = scratch_path("lists");
    struct command without = LLKFUZZ(DATACOPY, "--must-pass", lists);
    ck_assert_status(without, 3);
    struct command recording = LLKFUZZ(DATACOPY, "--must-pass", lists, "--record-must-pass");
    ck_assert_status(recording, 0);
    ck_assert(file_exists(scratch_path("lists/wormhole/datacopy.yaml")));
    struct command with = LLKFUZZ(DATACOPY, "--must-pass", lists);
    ck_assert_status(with, 0);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_planted_fault_is_found_and_its_reproducer_replays_only_there, 0, COUNT_OF(faults));
    tcase_add_test(tests, ids_do_not_depend_on_lines_or_the_seed_and_nothing_depends_on_jobs);
    tcase_add_test(tests, an_assert_that_another_call_stands_in_for_is_missed_when_it_goes);
    tcase_add_test(tests, suggested_waivers_cover_a_fault_and_not_a_wider_one);
    tcase_add_loop_test(tests, a_cover_that_names_an_assert_which_fires_today_is_too_wide, 0, 2);
    tcase_add_loop_test(tests, what_cannot_be_run_is_not_checked, 0, COUNT_OF(obstacles));
    tcase_add_test(tests, a_sign_off_without_a_must_pass_list_is_incomplete_until_one_is_recorded);
}
