/* ttnn scripts and tests with llkfuzz as their card, and the captures that they leave. */
#include "base/files.h"
#include "base/memory.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define TILE_READER "ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/read_kernel.cpp"
#define TOPK_WRITER "ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/writer_local_topk.cpp"
#define BARRIER "noc.async_read_barrier();"
#define PYTEST(choice)                                                                                                 \
    "--", PYTHON, "-m", "pytest", "-q", "-p", "no:cacheprovider", project_path("tests/e2e/scripts"), "-k", choice

static const char *const chips[] = {"wormhole", "blackhole"};
static struct arena arena;

static const char *output_of(const struct command *command, const char *name)
{
    return arena_format(&arena, "%s/%s", command->folder, name);
}

static const char *contents_of(const char *path)
{
    struct text text = {0};
    struct error error;
    ck_assert_msg(file_read(path, SIZE_MAX, &text, &error), "%s: %s", path, error.cause);
    return text_string(&text);
}

START_TEST(tests_read_back_real_results_and_the_capture_replays)
{
    const struct command live = LLKFUZZ("run", "--arch", chips[_i], PYTEST("copy or transpose"));
    ck_assert_status(live, 0);
    ck_assert_holds(live.output, "4 passed");
    ck_assert(!command_new_finding(&live, NULL) && !strstr(live.output, "SFPU values"));
    const struct command replay = LLKFUZZ("run", output_of(&live, "capture"));
    ck_assert_status(replay, 0);
    ck_assert_holds(replay.output, "SAFE");
    ck_assert_holds(replay.output, "4 cases");
}
END_TEST

/* This exponential stores only through SFPLOADMACRO. */
START_TEST(a_result_of_the_sfpu_is_called_unknown)
{
    const struct command live = LLKFUZZ("run", "--arch", "wh", "--asserts", "off", PYTEST("exponential"));
    const json_t *gap = json_array_get(json_object_get(live.report, "not_checked"), 0);
    ck_assert_status(live, 3);
    ck_assert_holds(live.output, "depends on SFPU values");
    ck_assert_holds(json_field(gap, "why"), "test_exponential");
}
END_TEST

START_TEST(a_race_names_its_test_and_is_minimised_to_its_launch)
{
    const char *tree = EDITED_TREE({TILE_READER, NULL, BARRIER, ""}), *smallest = scratch_path("smallest.yaml");
    const struct command live = LLKFUZZ("run", "--arch", "wh", "--tree", tree, PYTEST("copy"));
    const json_t *race = command_new_finding(&live, "DATA-RACE");
    const char *capture = output_of(&live, "capture");
    ck_assert_status(live, 1);
    ck_assert_msg(race, "%.3500s", live.output);
    ck_assert_holds(json_field(race, "message"), "test_copy_tiles");

    ck_assert_status(LLKFUZZ("minimize", capture, "--tree", tree, "--id", json_field(race, "id"), "-o", smallest), 0);
    ck_assert_holds(contents_of(smallest), "launches: [2]");
    const struct command again = LLKFUZZ("run", smallest, "--tree", tree);
    ck_assert_status(again, 1);
    ck_assert_holds(again.output, json_field(race, "id"));
    ck_assert_status(LLKFUZZ("run", capture), 0);

    ck_assert_status(LLKFUZZ("run", "--out", live.folder, "--arch", "wh", PYTEST("copy_rows")), 0);
    const struct command stale = LLKFUZZ("run", command_reproducer(&live, race), "--tree", tree);
    ck_assert_status(stale, 2);
    ck_assert_holds(stale.output, "not the one that this case was made from");
}
END_TEST

START_TEST(a_hang_stops_the_tests_unless_they_are_to_keep_going)
{
    const char *tree = EDITED_TREE({TILE_READER, NULL, "src_dfb.push_back(1);", ""});
    const struct command stopped = LLKFUZZ("run", "--arch", "wh", "--tree", tree, PYTEST("copy"));
    const struct command going = LLKFUZZ("run", "--arch", "wh", "--tree", tree, "--keep-going", PYTEST("copy"));
    ck_assert_status(stopped, 1);
    ck_assert(command_new_finding(&stopped, "DEADLOCK") && command_new_finding(&going, "DEADLOCK"));
    ck_assert_holds(stopped.output, "stopped at launch 2");
    ck_assert_holds(going.output, "1 failed, 2 passed");
}
END_TEST

START_TEST(a_kernels_own_assert_fires_unless_another_mode_is_chosen)
{
    const char *tree = EDITED_TREE({TILE_READER, NULL, BARRIER, BARRIER " ASSERT(i != 1);"});
    const struct command live = LLKFUZZ("run", "--arch", "wh", "--tree", tree, PYTEST("copy_tiles"));
    ck_assert_status(live, 1);
    ck_assert_str_eq(json_field(command_new_finding(&live, "ASSERT"), "file"), TILE_READER);
    ck_assert_status(LLKFUZZ("run", output_of(&live, "capture"), "--tree", tree, "--asserts", "llk"), 0);
}
END_TEST

START_TEST(an_audit_of_changes_runs_the_captures_and_lists_what_none_covers)
{
    const char *printing = EDITED_TREE({TILE_READER, NULL, BARRIER, BARRIER " DPRINT(\"tile {}\\n\", i);"},
                                       {TILE_READER, NULL, "void ", "#include \"api/debug/dprint.h\"\nvoid "});
    const char *racing = EDITED_TREE({TILE_READER, NULL, BARRIER, ""});
    const char *elsewhere = EDITED_TREE({TOPK_WRITER, NULL, "void kernel_main", "\nvoid kernel_main"});
    const char *base = edited_tree(NULL, 0);
    const struct command live = LLKFUZZ("run", "--arch", "wh", "--tree", printing, PYTEST("copy_tiles"));
    const char *capture = output_of(&live, "capture");
    ck_assert_status(live, 0);
    ck_assert_holds(contents_of(output_of(&live, "dprint.log")), "tile 1");

    ck_assert_status(LLKFUZZ("audit", "noc-sync", capture, "--tree", printing, "--changed", base), 0);
    ck_assert_status(LLKFUZZ("audit", "noc-sync", capture, "--tree", racing, "--changed", base), 1);
    const struct command uncovered = LLKFUZZ("audit", "noc-sync", capture, "--tree", elsewhere, "--changed", base);
    ck_assert_status(uncovered, 3);
    ck_assert_holds(uncovered.output, TOPK_WRITER);
}
END_TEST

START_TEST(a_known_race_in_a_production_kernel_is_found_and_waived)
{
    const struct command live = LLKFUZZ("run", "--arch", "wh", "--asserts", "off", "--", PYTHON,
                                        project_path("corpora/reproducers/scripts/production_ops.py"), "move");
    ck_assert_status(live, 0);
    ck_assert_ptr_null(command_new_finding(&live, NULL));
    const struct command bare = LLKFUZZ("run", output_of(&live, "capture"), "--no-waivers", "--asserts", "off");
    ck_assert_ptr_nonnull(command_new_finding(&bare, "LATENT"));
}
END_TEST

static const char *const unchecked[][2] = {
    {"raise SystemExit(7)", "failed with status 7"},
    {"pass", "opened no device"},
    {"import ttnn; ttnn.close_device(ttnn.open_device(device_id=0))", "launched no program"},
    {"import ttnn; ttnn.open_mesh_device(ttnn.MeshShape(1, 2))", "one chip"},
};

START_TEST(a_script_that_checks_nothing_is_no_pass)
{
    const struct command live = LLKFUZZ("run", "--arch", "wh", "--", PYTHON, "-c", unchecked[_i][0]);
    ck_assert_status(live, 3);
    ck_assert_holds(live.output + (strlen(live.output) > 1500 ? strlen(live.output) - 1500 : 0), unchecked[_i][1]);
}
END_TEST

START_TEST(a_ttnn_without_what_a_card_needs_is_refused)
{
    struct error error;
    ck_assert(folder_make(scratch_path("site/ttnn"), &error));
    scratch_file("site/ttnn/__init__.py", "");
    setenv("PYTHONPATH", scratch_path("site"), 1);
    const struct command live = LLKFUZZ("run", "--arch", "wh", "--", PYTHON, "-c", "import ttnn");
    ck_assert_status(live, 2);
    ck_assert_holds(live.output, "not supported");
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, tests_read_back_real_results_and_the_capture_replays, 0, COUNT_OF(chips));
    tcase_add_test(tests, a_result_of_the_sfpu_is_called_unknown);
    tcase_add_test(tests, a_race_names_its_test_and_is_minimised_to_its_launch);
    tcase_add_test(tests, a_hang_stops_the_tests_unless_they_are_to_keep_going);
    tcase_add_test(tests, a_kernels_own_assert_fires_unless_another_mode_is_chosen);
    tcase_add_test(tests, an_audit_of_changes_runs_the_captures_and_lists_what_none_covers);
    tcase_add_test(tests, a_known_race_in_a_production_kernel_is_found_and_waived);
    tcase_add_loop_test(tests, a_script_that_checks_nothing_is_no_pass, 0, COUNT_OF(unchecked));
    tcase_add_test(tests, a_ttnn_without_what_a_card_needs_is_refused);
}
