/* ttnn scripts and tests with llkfuzz as their card, and the captures that they leave. */
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files.h"
#include "base/memory.h"
#include "tests/support/mock.h"
#include "tests/support/ttnn.h"

#define SLICE_READER                                                                                                   \
    DATA_MOVEMENT "slice/device/kernels/dataflow/slice_reader_unary_unpad_dims_rm_interleaved_start_id.cpp"

#define MOVE_KERNEL                                                                                                    \
    "ttnn/cpp/ttnn/operations/data_movement/move/device/kernels/dataflow/move_interleaved_with_overlap.cpp"

static const char *const chips[] = {"wormhole", "blackhole"};

START_TEST(tests_read_back_real_results_and_the_capture_replays)
{
    const struct command live = LLKFUZZ("run", "--arch", chips[_i], PYTEST("copy or transpose"));
    ck_assert_status(live, 0);
    ck_assert_holds(live.output, "4 passed");
    ck_assert(!command_new_finding(&live, NULL));
    const struct command replay = LLKFUZZ("run", output_of(&live, "capture"));
    ck_assert_status(replay, 0);
    ck_assert_holds(replay.output, "SAFE");
    ck_assert_holds(replay.output, "4 cases");
    ck_assert_holds(replay.output, "16384 bytes that the script read back are as recorded");
}
END_TEST

START_TEST(a_script_is_told_whether_unknown_values_reached_it)
{
    const char *tree = EDITED_TREE(UNKNOWN_TRANSPOSE);
    const struct command passing = LLKFUZZ("run", "--arch", "wh", "--tree", tree, PYTEST("unchecked"));
    ck_assert_status(passing, 3);
    ck_assert_holds(passing.output, "1 passed");
    ck_assert_holds(passing.output, "test_unchecked reads back values from a mode");

    const char *both = EDITED_TREE(UNKNOWN_TRANSPOSE, {TILE_READER, NULL, "= i}", "= i ^ 1}"});
    const struct command reached = LLKFUZZ("run", "--arch", "wh", "--tree", both, PYTEST("chain"));
    const struct command own = LLKFUZZ("run", "--arch", "wh", "--tree", both, PYTEST("copy_tiles"));
    ck_assert_status(own, 3);
    ck_assert_holds(reached.output, "status 1; it had read back unknown values");
    ck_assert_holds(own.output, "status 1; no unknown value had reached it;");
}
END_TEST

/* Each core also copies its tile into the tensor that it is read from. */
START_TEST(a_finding_names_the_op_the_line_and_the_tensor)
{
    const char *tree = EDITED_TREE(
        {TILE_READER, NULL, BARRIER,
         BARRIER " noc.async_write(src_dfb, s, tile_bytes, {}, {.page_id = 1}); noc.async_write_barrier();"});
    const struct command live = LLKFUZZ("run", "--arch", "wh", "--tree", tree, PYTEST("chain"));
    const struct command replay = LLKFUZZ("run", output_of(&live, "capture"), "--tree", tree);
    for (const struct command *run = &live; run; run = run == &live ? &replay : NULL) {
        const json_t *finding = command_new_finding(run, NULL), *related = json_object_get(finding, "related");
        const json_t *call = json_array_get(related, json_array_size(related) - 1);
        ck_assert_status(*run, 1);
        ck_assert_str_eq(json_field(finding, "op"), "ttnn.clone");
        ck_assert_holds(json_field(finding, "message"),
                        "page 1 of input tensor 0 ('source', bfloat16 [32, 64] in DRAM)");
        ck_assert_holds(json_field(finding, "message"), "ttnn.clone at ");
        ck_assert_holds(json_field(call, "file"), "test_ops.py");
        ck_assert_int_eq(json_integer_value(json_object_get(call, "line")), 45);
        ck_assert_ptr_null(strstr(run->output, "outside every buffer"));
    }
}
END_TEST

START_TEST(a_scratchpad_has_its_name)
{
    const char *tree = EDITED_TREE({SLICE_READER, NULL, "(scratch::id_per_dim);",
                                    "(scratch::id_per_dim); const uint32_t pad = id_per_dim.get_base_address(); "
                                    "noc_async_read(get_noc_addr(pad + 64), pad, 4);"});
    const struct command live = LLKFUZZ("run", "--arch", "wh", "--tree", tree, "--asserts", "off", PYTEST("slice"));
    ck_assert_status(live, 1);
    ck_assert_holds(live.output, "bytes 0 to 3 of scratchpad 'id_per_dim'");
}
END_TEST

START_TEST(a_script_cannot_tell_that_it_is_watched)
{
    const struct command live = LLKFUZZ("run", "--arch", "wh", PYTEST("undisturbed"));
    ck_assert_status(live, 0);
    ck_assert_holds(live.output, "3 cases");
    ck_assert_ptr_null(strstr(live.output, "did not tell"));
    ck_assert_status(LLKFUZZ("run", output_of(&live, "capture")), 0);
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
    ck_assert_holds(going.output, "what a launch that did not end left in memory");

    /* The reproducer has no results, and so can vouch only for the release's own kernels. */
    const char *reproducer = command_reproducer(&stopped, command_new_finding(&stopped, "DEADLOCK"));
    ck_assert_status(LLKFUZZ("run", reproducer), 0);
    ck_assert_status(LLKFUZZ("run", reproducer, "--tree", EDITED_TREE({TILE_READER, NULL, "= i}", "= i ^ 1}"})), 3);
    const struct command rest = LLKFUZZ("run", output_of(&stopped, "capture"));
    ck_assert_status(rest, 3);
    ck_assert_holds(rest.output, "its recording was cut short");
}
END_TEST

START_TEST(a_kernel_that_does_not_build_fails_its_own_test_in_the_compilers_words)
{
    const char *tree = EDITED_TREE({TILE_READER, NULL, BARRIER, BARRIER "mistyped();"});
    const struct command live = LLKFUZZ("run", "--arch", "wh", "--tree", tree, PYTEST("copy"));
    ck_assert_status(live, 3);
    ck_assert_holds(live.output, "1 failed, 2 passed");
    ck_assert_holds(live.output, "RuntimeError: " TILE_READER " does not build");
    const char *raised = strstr(live.output, "RuntimeError: "), *words = strstr(raised, "'mistyped'");
    ck_assert(words && words < strchr(raised, '\n'));
}
END_TEST

START_TEST(a_kernels_own_assert_fires_unless_another_mode_is_chosen)
{
    const char *tree = EDITED_TREE({TILE_READER, NULL, BARRIER, BARRIER " ASSERT(i != 1);"});
    setenv(_i ? "TT_METAL_NULL_KERNELS" : "TT_METAL_WATCHER_DISABLE_ASSERT", "1", 1);
    const struct command live = LLKFUZZ("run", "--arch", "wh", "--tree", tree, PYTEST("copy_tiles"));
    ck_assert_status(live, 1);
    ck_assert_str_eq(json_field(command_new_finding(&live, "ASSERT"), "file"), TILE_READER);
    ck_assert_status(LLKFUZZ("run", command_reproducer(&live, command_new_finding(&live, "ASSERT")), "--tree", tree,
                             "--asserts", "llk"),
                     0);
}
END_TEST

START_TEST(an_audit_of_changes_runs_the_captures_and_lists_what_none_covers)
{
    const char *printing = EDITED_TREE({TILE_READER, NULL, BARRIER, BARRIER " DPRINT(\"tile {}\\n\", i);"},
                                       {TILE_READER, NULL, "void ", "#include \"api/debug/dprint.h\"\nvoid "});
    const char *racing = EDITED_TREE({TILE_READER, NULL, BARRIER, ""});
    /* No shipped op call launches it. */
    const char *unlaunched = "ttnn/cpp/ttnn/operations/prefetcher/prefetcher/device/kernels/writer_l1.cpp";
    const char *elsewhere = EDITED_TREE({unlaunched, NULL, "kernel_main() {", "kernel_main() { " BARRIER});
    const char *base = edited_tree(NULL, 0);
    const struct command live = LLKFUZZ("run", "--arch", "wh", "--tree", printing, PYTEST("copy_tiles"));
    const char *capture = output_of(&live, "capture");
    ck_assert_status(live, 0);
    ck_assert_holds(contents_of(output_of(&live, "dprint.log")), "tile 1");

    ck_assert_status(LLKFUZZ("audit", "noc-sync", capture, "--tree", printing, "--changed", base), 0);
    ck_assert_status(LLKFUZZ("audit", "noc-sync", capture, "--tree", racing, "--changed", base), 1);
    const struct command uncovered = LLKFUZZ("audit", "noc-sync", capture, "--tree", elsewhere, "--changed", base);
    ck_assert_status(uncovered, 3);
    ck_assert_holds(uncovered.output, unlaunched);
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

    /* The waiver names only the kernel and the rule. */
    const char *last_write = "cb_read_offset += tile_bytes;";
    const char *harmless =
        EDITED_TREE({MOVE_KERNEL, NULL, last_write, "cb_read_offset = cb_read_offset + tile_bytes;"});
    const struct command old = LLKFUZZ("run", output_of(&live, "capture"), "--tree", harmless, "--asserts", "off");
    ck_assert_status(old, 0);
    ck_assert_ptr_null(command_new_finding(&old, NULL));
    const char *faulty = EDITED_TREE({MOVE_KERNEL, NULL, last_write,
                                      "cb_read_offset += tile_bytes; if (is_controller) { noc_semaphore_inc("
                                      "get_noc_addr(get_semaphore(0)), 0); }"});
    const struct command new = LLKFUZZ("run", output_of(&live, "capture"), "--tree", faulty, "--asserts", "off");
    ck_assert_holds(json_field(command_new_finding(&new, "LATENT"), "message"), "not this one");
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

START_TEST(a_ttnn_that_is_too_old_is_refused_before_its_script_starts)
{
    const char *site = mock_folder();
    mock_file(mock_tree(site, "ttnn"), "tt_metal/soc_descriptors/empty.yaml", "");
    mock_file(site, "ttnn/__init__.py", "");
    mock_file(site, _i ? "ttnn-0.100.0.dist-info/METADATA" : "ttnn-0.73.1.dist-info/METADATA", "");
    setenv("PYTHONPATH", site, 1);
    const struct command live = LLKFUZZ("run", "--arch", "wh", "--no-waivers", "--", PYTHON, "-c", "import ttnn");
    ck_assert_status(live, 2);
    ck_assert_msg((strstr(live.output, "scripts need 0.74.0 or later") == NULL) == _i, "%s", live.output);
}
END_TEST

START_TEST(a_ttnn_with_no_firmware_of_its_own_builds_it)
{
    setenv("TT_METAL_DISABLE_PRECOMPILED_FW", "1", 1);
    ck_assert_status(LLKFUZZ("run", "--arch", chips[_i], PYTEST("copy_tiles")), 0);
}
END_TEST

START_TEST(a_tensor_of_a_closed_device_is_not_taken_for_a_live_one)
{
    const struct command live =
        LLKFUZZ("run", "--arch", "wh", "--", PYTHON, project_path("tests/e2e/scripts/reopen.py"));
    ck_assert_status(live, 0);
    ck_assert_ptr_null(strstr(live.output, "did not tell"));
    ck_assert_holds(LLKFUZZ("run", output_of(&live, "capture")).output, "8192 bytes that the script read back");
}
END_TEST

/* Its grandchild leaves the session, and all three hold the pipe that is llkfuzz's output. */
static const char family[] = "import os, time\n"
                             "if os.fork() == 0:\n"
                             "    os.setsid()\n"
                             "    if os.fork() == 0: print('started', flush=True)\n"
                             "time.sleep(3000)\n";

START_TEST(a_killed_llkfuzz_takes_its_script_along_and_spares_the_last_capture)
{
    static const int signals[] = {SIGKILL, SIGTERM};
    const struct command last = LLKFUZZ("run", "--arch", "wh", PYTEST("copy_rows"));
    const char *const words[] = {LLKFUZZ_PROGRAM, "run", "--arch", "wh", "--out", last.folder, "--",
                                 PYTHON,          "-c",  family,   NULL};
    posix_spawn_file_actions_t actions;
    int ends[2];
    pid_t llkfuzz;
    char line[256] = "";
    ck_assert_int_eq(pipe2(ends, O_CLOEXEC), 0);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    ck_assert_int_eq(posix_spawn(&llkfuzz, words[0], &actions, NULL, (char *const *)words, environ), 0);
    close(ends[1]);
    FILE *output = fdopen(ends[0], "r");
    while (!strstr(line, "started")) {
        ck_assert_ptr_nonnull(fgets(line, sizeof line, output));
    }
    kill(llkfuzz, signals[_i]);
    waitpid(llkfuzz, NULL, 0);
    alarm(60); /* only if one of them lives on */
    ck_assert_ptr_null(fgets(line, sizeof line, output));
    alarm(0);
    fclose(output);
    ck_assert_status(LLKFUZZ("run", output_of(&last, "capture")), 0);
    if (signals[_i] == SIGKILL) {
        ck_assert_status(LLKFUZZ("run", output_of(&last, "capture.unfinished")), 3);
    }
}
END_TEST

START_TEST(a_file_in_the_captures_place_is_left_alone)
{
    const char *file = scratch_file(_i ? "taken/capture.replaced/notes" : "taken/capture", "mine");
    ck_assert_status(LLKFUZZ("run", "--out", scratch_path("taken"), "--arch", "wh", PYTEST("copy_rows")), 2);
    ck_assert_str_eq(contents_of(file), "mine");
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, tests_read_back_real_results_and_the_capture_replays, 0, COUNT_OF(chips));
    tcase_add_test(tests, a_script_is_told_whether_unknown_values_reached_it);
    tcase_add_test(tests, a_finding_names_the_op_the_line_and_the_tensor);
    tcase_add_test(tests, a_tensor_of_a_closed_device_is_not_taken_for_a_live_one);
    tcase_add_test(tests, a_scratchpad_has_its_name);
    tcase_add_test(tests, a_script_cannot_tell_that_it_is_watched);
    tcase_add_loop_test(tests, a_killed_llkfuzz_takes_its_script_along_and_spares_the_last_capture, 0, 2);
    tcase_add_loop_test(tests, a_file_in_the_captures_place_is_left_alone, 0, 2);
    tcase_add_test(tests, a_race_names_its_test_and_is_minimised_to_its_launch);
    tcase_add_test(tests, a_hang_stops_the_tests_unless_they_are_to_keep_going);
    tcase_add_test(tests, a_kernel_that_does_not_build_fails_its_own_test_in_the_compilers_words);
    tcase_add_loop_test(tests, a_kernels_own_assert_fires_unless_another_mode_is_chosen, 0, 2);
    tcase_add_test(tests, an_audit_of_changes_runs_the_captures_and_lists_what_none_covers);
    tcase_add_test(tests, a_known_race_in_a_production_kernel_is_found_and_waived);
    tcase_add_loop_test(tests, a_script_that_checks_nothing_is_no_pass, 0, COUNT_OF(unchecked));
    tcase_add_loop_test(tests, a_ttnn_that_is_too_old_is_refused_before_its_script_starts, 0, 2);
    tcase_add_loop_test(tests, a_ttnn_with_no_firmware_of_its_own_builds_it, 0, COUNT_OF(chips));
    tcase_add_test(tests, a_ttnn_without_what_a_card_needs_is_refused);
}
