/* Status 0 only for what ran and was judged. */
#include "base/memory.h"
#include "base/text.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define REGISTERS "tt_metal/hw/inc/api/compute/reg_api.h"
#define ONE_CORE                                                                                                       \
    "llkfuzz: 1\narch: wormhole\nkernels: [{source: k.cpp, processor: brisc, cores: {x: 0, y: 0}, args: [%d]}]\n"

static struct arena arena;

static const char *const variables[] = {"UNRELATED", "TT_METAL_LLK_ASSERTS", "TT_METAL_WATCHER",
                                        "TT_METAL_LIGHTWEIGHT_KERNEL_ASSERTS"};

START_TEST(a_kernels_own_assert_is_on_whatever_the_environment_says)
{
    scratch_file("k.cpp", "void kernel_main() { ASSERT(get_arg_val<uint32_t>(0) == 0); }\n");
    const char *path = scratch_file("fires.yaml", arena_format(&arena, ONE_CORE, 1));
    setenv(variables[_i / 2], _i % 2 ? "1" : "0", 1);
    const struct command run = LLKFUZZ("run", path);
    const char *mode = strcmp(variables[_i / 2], "TT_METAL_WATCHER") == 0 && _i % 2 ? "watcher" : "lightweight";
    ck_assert_status(run, 1);
    ck_assert_ptr_nonnull(command_new_finding(&run, "ASSERT"));
    ck_assert_str_eq(json_field(run.report, "asserts"), mode);
    ck_assert_holds(run.output, arena_format(&arena, "asserts %s;", mode));
    ck_assert_status(LLKFUZZ("run", path, "--asserts", "off"), 0);
    ck_assert_status(LLKFUZZ("run", scratch_file("silent.yaml", arena_format(&arena, ONE_CORE, 0))), 0);
}
END_TEST

START_TEST(a_search_that_only_sampled_is_incomplete_until_its_budget_is_raised)
{
    /* The last core looks once at a count that six others raise. */
    scratch_file("look.cpp",
                 "void kernel_main() {\n"
                 "    auto count = (volatile uint32_t*)get_semaphore(0);\n"
                 "    if (get_arg_val<uint32_t>(0) < 6) {\n"
                 "        noc_semaphore_inc(get_noc_addr(get_arg_val<uint32_t>(1), get_arg_val<uint32_t>(2),\n"
                 "                                       (uint32_t)count), 1);\n"
                 "        noc_async_atomic_barrier();\n"
                 "    } else if (*count != 3) {\n"
                 "        noc_semaphore_wait(count, 6);\n"
                 "    }\n}\n");
    const char *path = scratch_file(
        "look.yaml",
        "llkfuzz: 1\narch: wormhole\nsemaphores: [{name: count, cores: {x: 6, y: 0}}]\n"
        "kernels: [{source: look.cpp, processor: brisc, cores: {x: 0..6, y: 0}, args: [x, noc_x(6), noc_y(0)]}]\n");
    const struct command sampled = LLKFUZZ("run", path, "--budget", "0.0002");
    ck_assert_status(sampled, 3);
    ck_assert_holds(sampled.output, "NO-FAULT-FOUND");
    ck_assert_status(LLKFUZZ("run", path, "--budget", "0.0002", "--require-proof=no"), 0);
    const struct command proved = LLKFUZZ("run", path);
    ck_assert_status(proved, 0);
    ck_assert_holds(proved.output, "every schedule covered");
    ck_assert_status(LLKFUZZ("run", path, "--budget", "0"), 2);
}
END_TEST

START_TEST(a_written_sequence_that_is_only_sampled_is_incomplete)
{
#define PAIRS "run", path, "--check", "leaked-state"
    const char *path =
        scratch_file("pairs.yaml", "llkfuzz: 1\narch: wormhole\nops:\n - {op: datacopy, dst_index: 0..7}\n"
                                   " - {op: datacopy, dst_index: 0..7}\n");
    ck_assert_status(LLKFUZZ(PAIRS, "--budget", "0.001"), 3);
    ck_assert_status(LLKFUZZ(PAIRS, "--budget", "0.001", "--require-proof=no"), 0);
    ck_assert_status(LLKFUZZ(PAIRS), 0);
}
END_TEST

START_TEST(a_tour_that_asserts_fails_and_replays_and_one_that_does_not_build_is_incomplete)
{
#define TOUR "conform", "--arch", "wh", "--only", "tour.sfpu", "--tree"
    const char *asserting = EDITED_TREE({REGISTERS, " tile_regs_wait(", "{", "{ ASSERT(false);"});
    const struct command run = LLKFUZZ(TOUR, asserting);
    const json_t *finding = command_new_finding(&run, "FALSE-ASSERT");
    ck_assert_status(run, 1);
    ck_assert_str_eq(json_field(finding, "file"), REGISTERS);
    ck_assert_status(LLKFUZZ("run", command_reproducer(&run, finding), "--tree", asserting), 1);
    ck_assert_status(LLKFUZZ("run", command_reproducer(&run, finding)), 0);
    ck_assert_status(LLKFUZZ(TOUR, EDITED_TREE({REGISTERS, NULL, NULL, "#error not C++"})), 3);
}
END_TEST

/* The signal comes once the job has started its clock, which the status line shows. */
START_TEST(a_fuzz_job_that_is_killed_is_incomplete)
{
    const char *job =
        "\"$0\" fuzz asserts --jobs 1 --arch wh --only semaphore --engine random --time 600 >log 2>&1 &\n"
        "until grep -q 'of 600 s' log; do sleep 0.1; done; kill -$1 $!; wait $!; status=$?; cat log; exit $status";
    const struct command run =
        PROGRAM(scratch_path(""), "bash", "-c", arena_format(&arena, "rm -f log; set -m; %s", job), LLKFUZZ_PROGRAM,
                _i ? "INT" : "TERM");
    ck_assert_status(run, 3);
    ck_assert_holds(run.output, "the rest of the fuzz job");
}
END_TEST

START_TEST(cases_past_the_limits_are_refused_before_any_is_run)
{
    struct text big = {0};
    text_add(&big, "llkfuzz: 1\narch: wormhole\nops:\n");
    for (int i = 0; i < 21; i++) {
        text_add(&big, " - {op: datacopy, dst_index: 0..99999}\n");
    }
    const char *small = scratch_file("small.yaml", "llkfuzz: 1\narch: wormhole\nops: [datacopy]\n");
    const char *wide =
        "llkfuzz: 1\narch: wormhole\nkernels: [{source: k.cpp, processor: brisc, cores: {x: 0..99, y: 0}}]\n";
    const struct command run = LLKFUZZ("run", small, scratch_file("big.yaml", _i ? wide : text_string(&big)));
    ck_assert_status(run, 2);
    ck_assert_holds(run.output, "big.yaml:");
    ck_assert_msg(!strstr(run.output, "small.yaml"), "%.3000s", run.output);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_kernels_own_assert_is_on_whatever_the_environment_says, 0, 2 * COUNT_OF(variables));
    tcase_add_test(tests, a_search_that_only_sampled_is_incomplete_until_its_budget_is_raised);
    tcase_add_test(tests, a_written_sequence_that_is_only_sampled_is_incomplete);
    tcase_add_test(tests, a_tour_that_asserts_fails_and_replays_and_one_that_does_not_build_is_incomplete);
    tcase_add_loop_test(tests, a_fuzz_job_that_is_killed_is_incomplete, 0, 2);
    tcase_add_loop_test(tests, cases_past_the_limits_are_refused_before_any_is_run, 0, 2);
}
