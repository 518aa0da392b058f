/* A hang is reported at its root, whichever wait shows it, and in a kernel writer's words. */
#include <stdio.h>

#include "base/memory.h"
#include "tests/support/command.h"
#include "tests/support/marked_line.h"

#define KERNEL "tests/e2e/hanging.cpp"
#define WORKERS "cores: {x: 1..3, y: 0}"
#define CB(index) "  - {index: " #index ", " WORKERS ", pages: 2, page_size: 2048}\n"
#define SOURCE "  - {source: 'llkfuzz:" KERNEL "', "

/* As in the kernel. */
enum { NONE, NO_PUSH, NO_USE, NO_POP, TOO_MANY, CYCLE, NO_COMMIT, NO_RELEASE, NO_WAIT, NO_SIGNAL, STARVED, HELD };

static const struct {
    const char *at, *thread, *told[2];
} scenes[] = {
    [NO_PUSH] = {"reserves b",
                 "ncrisc",
                 {"does not push to circular buffer 1",
                  "1 page of circular buffer 1, which holds 2 (0 pushed, 0 popped)"}},
    [NO_USE] = {"pushes a", "ncrisc", {"no kernel has come to push to circular buffer 1", "has returned"}},
    [NO_POP] = {"waits for a", "trisc0", {"does not pop circular buffer 0", "(2 pushed, 0 popped)"}},
    [TOO_MANY] = {"waits for a", "trisc0", {"more pages than its circular buffer holds", "3 pages of"}},
    [CYCLE] = {"reserves a", "ncrisc", {"is stuck", "1 free page in circular buffer 0"}},
    [NO_COMMIT] = {"packs", "trisc2", {"tile_regs_commit is missing", "pack_tile"}},
    [NO_RELEASE] = {"adds", "trisc1", {"tile_regs_release is missing", "add_tiles"}},
    [NO_SIGNAL] = {"pops the output", "brisc", {"does not signal semaphore 'done'", "to be 3 (it holds 2)"}},
    [STARVED] = {"pushes a", "ncrisc", {"does not push to circular buffer 0", "(3 pushed, 3 popped)"}},
    [HELD] = {"reserves b", "ncrisc", {"is stuck before it pushes them to circular buffer 1", "(0 pushed, 0 popped)"}},
};

/* Only the worker at (2, 0) makes the mistake. The collector is the first core, and is stuck whatever that is. */
static const char *scene_case(int mistake)
{
    char text[2048];
    snprintf(text, sizeof text,
             "llkfuzz: 1\nparams: {m: %d}\nbuffers: [{name: input, memory: dram, pages: 1, page_size: 2048}]\n"
             "semaphores: [{name: done, cores: {x: 0..3, y: 0}}]\ncbs:\n" CB(0) CB(1)
                 CB(16) "kernels:\n" SOURCE
                        "processor: brisc, cores: {x: 0, y: 0}, defines: {COLLECTOR: 1}, args: [0, 3]}\n" SOURCE
                        "processor: ncrisc, " WORKERS ", args: [(x + 1) %% 2 * m, addr(input)]}\n" SOURCE
                        "processor: compute, " WORKERS ", args: [(x + 1) %% 2 * m]}\n" SOURCE
                        "processor: brisc, " WORKERS ", args: [(x + 1) %% 2 * m, noc_x(0), noc_y(0)]}\n",
             mistake);
    return scratch_file("scene.yaml", text);
}

static struct command run_scene(int mistake)
{
    return LLKFUZZ("run", scene_case(mistake), "--arch", mistake % 2 ? "blackhole" : "wormhole", "--asserts", "off");
}

START_TEST(a_hang_leads_with_its_culprit)
{
    const struct command run = run_scene(_i);
    if (_i == NONE) {
        ck_assert_status(run, 0);
        return;
    }
    if (_i == NO_WAIT) {
        ck_assert_holds(json_field(command_new_finding(&run, "UNDEFINED"), "message"), "tile_regs_wait is missing");
        return;
    }
    const json_t *finding = command_new_finding(&run, "DEADLOCK"), *details = json_object_get(finding, "details");
    ck_assert_msg(finding != NULL, "%.3000s", run.output);
    ck_assert_holds(json_field(finding, "message"), scenes[_i].told[0]);
    ck_assert_holds(json_field(finding, "message"), scenes[_i].told[1]);
    ck_assert_int_eq(json_integer_value(json_object_get(finding, "line")), marked_line(KERNEL, scenes[_i].at));
    ck_assert_str_eq(json_field(details, "thread"), scenes[_i].thread);
    ck_assert_str_eq(json_field(details, "core"), "(2, 0)");
}
END_TEST

/* The collector's wait shows the hang, and the reader is its culprit. */
START_TEST(a_waiver_may_name_the_wait_or_the_culprit)
{
    static const char *const functions[] = {"collect", "kernel_main", "fill"};
    char text[512];
    snprintf(
        text, sizeof text,
        "llkfuzz: 1\nwaivers: [{reason: r, tracked: t, covers: [{verdict: DEADLOCK, rule: N-AT-3, function: %s}]}]\n",
        functions[_i]);
    const struct command run = LLKFUZZ("run", scene_case(STARVED), "--arch", "wormhole", "--asserts", "off",
                                       "--waivers", scratch_file("waivers.yaml", text));
    ck_assert_status(run, _i < 2 ? 0 : 1);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_hang_leads_with_its_culprit, 0, COUNT_OF(scenes));
    tcase_add_loop_test(tests, a_waiver_may_name_the_wait_or_the_culprit, 0, 3);
}
