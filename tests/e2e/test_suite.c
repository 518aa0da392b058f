/* llkfuzz suite: a fixed sample of Tenstorrent's tests, and a kernel with planted mistakes (llk_suite/). */
#include "tests/support/ttnn.h"

#define TESTS "tt_metal/tt-llk/tests/"

static json_int_t count_of(const struct command *command, size_t row, const char *name)
{
    const json_t *run = json_array_get(json_object_get(command->report, "runs"), row);
    ck_assert_str_eq(json_field(run, "check"), "suite");
    ck_assert_ptr_nonnull(json_object_get(run, name));
    return json_integer_value(json_object_get(run, name));
}

/* The third file is Blackhole's, unpacks narrow blocks as Bfp8_b, and has waived findings. The last reads config and
 * counters through the debugger. */
START_TEST(a_fixed_sample_passes_on_both_chips)
{
    const struct command command = LLKFUZZ(
        "suite", "--arch", "wormhole", "--arch", "blackhole", "--sample", "1", "--", "test_matmul.py",
        "test_sfpu_reduce_sdpa.py", "test_matmul_custom_compressed.py", "z_state/reconfig/test_pack_reconfig.py");
    ck_assert_status(command, 0);
    for (size_t row = 0; row < 2; row++) {
        ck_assert_int_eq(count_of(&command, row, "passed"), row == 0 ? 3 : 4);
        ck_assert_int_eq(count_of(&command, row, "failed") + count_of(&command, row, "gaps"), 0);
    }
}
END_TEST

static const json_t *finding_of(const struct command *command, const char *test)
{
    const json_t *finding, *found = NULL;
    size_t index;
    json_array_foreach(json_object_get(command->report, "findings"), index, finding)
    {
        if (strstr(json_field(json_object_get(finding, "details"), "test"), test)) {
            ck_assert_msg(!found, "%s has two findings", test);
            found = finding;
        }
    }
    return found;
}

START_TEST(each_planted_mistake_is_found_and_names_its_test)
{
    static const char *const expected[][4] = {
        {"[assert]", "ASSERT", "SUITE_ASSERT", "_llk_unpack_hw_configure_"},
        {"[hang]", "DEADLOCK", "SUITE_HANG", "_llk_math_eltwise_unary_datacopy_"},
        {"[undefined]", "UNDEFINED", "T-UB-15", "run_kernel"},
        {"[early_release]", "WRONG-RESULT", "SUITE_ORDER", "_llk_pack_"},
        {"[undrained]", "LIVE-BUG", "NO_UNIT_DRAIN", "run_kernel"},
        {"[shared_word]", "RACE", "SHARED_BITS", "configure_pack"},
        {"[wrong_tile]", "WRONG-RESULT", "SUITE_TEST", "test_copy"},
    };
    const char *tree = EDITED_TREE(
        {TESTS "sources/planted.cpp", NULL, NULL, contents_of(project_path("tests/e2e/llk_suite/planted.cpp"))},
        {TESTS "python_tests/test_planted.py", NULL, NULL,
         contents_of(project_path("tests/e2e/llk_suite/test_planted.py"))});
    const struct command command =
        LLKFUZZ("suite", "--arch", "wormhole", "--tree", tree, "--jobs", "2", "--", "test_planted.py");
    ck_assert_status(command, 1);
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++) {
        const json_t *finding = finding_of(&command, expected[i][0]);
        ck_assert_msg(finding, "nothing for %s in:\n%.3000s", expected[i][0], command.output);
        ck_assert_str_eq(json_field(finding, "verdict"), expected[i][1]);
        ck_assert_str_eq(json_field(finding, "rule"), expected[i][2]);
        ck_assert_str_eq(json_field(finding, "function"), expected[i][3]);
    }
    ck_assert_ptr_null(finding_of(&command, "[none"));
    ck_assert_holds(command.output, "    run_kernel, " TESTS "sources/planted.cpp:");
    ck_assert_holds(command_column(&command, "not_checked", "why"), "an unknown register (0xFFB12FFC)");
    ck_assert_int_eq(count_of(&command, 0, "passed"), 6);
    ck_assert_int_eq(count_of(&command, 0, "failed"), 3);
    ck_assert_int_eq(count_of(&command, 0, "gaps"), 1);
}
END_TEST

/* Of three files, the shard has the first and the last, and only the first includes what is edited. */
START_TEST(a_shard_runs_only_its_cases_that_an_edit_touches)
{
    const char *tree = EDITED_TREE({WORMHOLE_LLK "llk_lib/llk_math_matmul.h", NULL, "#pragma once", "#pragma once\n"});
    const struct command command = LLKFUZZ(
        "suite", "--arch", "wormhole", "--tree", tree, "--changed",
        EDITED_TREE({WORMHOLE_LLK "llk_lib/llk_math_matmul.h", NULL, "#pragma once", "#pragma once"}), "--shard", "1/2",
        "--sample", "1", "--", "test_matmul.py", "test_sfpu_reduce_sdpa.py", "z_state/reconfig/test_pack_reconfig.py");
    ck_assert_status(command, 0);
    ck_assert_int_eq(count_of(&command, 0, "cases"), 2);
    ck_assert_int_eq(count_of(&command, 0, "passed"), 1);
    ck_assert_holds(contents_of(output_of(&command, "suite.wormhole.jsonl")), "no edit touches this case");
}
END_TEST

START_TEST(bad_usage_is_refused)
{
    const struct command no_chip = LLKFUZZ("suite"),
                         no_python = LLKFUZZ("suite", "--arch", "wh", "--python", "/no/python");
    ck_assert_status(no_chip, 2);
    ck_assert_holds(no_chip.output, "write --arch wormhole");
    ck_assert_status(no_python, 2);
    ck_assert_holds(no_python.output, "'/no/python' is no program");
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, a_fixed_sample_passes_on_both_chips);
    tcase_add_test(tests, each_planted_mistake_is_found_and_names_its_test);
    tcase_add_test(tests, a_shard_runs_only_its_cases_that_an_edit_touches);
    tcase_add_test(tests, bad_usage_is_refused);
}
