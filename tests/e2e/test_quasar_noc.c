/* noc-sync on Quasar, as a user meets it. */
#include <stdio.h>

#include "base/memory.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define ROW "{x: 0..2, y: 0}"
#define KERNEL(processor)                                                                                              \
    "  - {source: 'llkfuzz:tests/e2e/quasar_%s.cpp', processor: " processor ", cores: " ROW ",\n"                      \
    "     compile_args: [accessor(pages)], args: [%d, %d, addr(box), addr(pages)]}\n"

enum { VARIANTS_MAX = 3 };

/* For each variant after the correct one, its verdict and rule, or SAFE. */
struct scene {
    const char *variants[VARIANTS_MAX][2];
    int launches;
};

/* In the order of quasar_ported.cpp. */
static const struct scene ported[] = {
    {{{"DEADLOCK", "N-Q-10"}}},
    {{{"DATA-RACE", "N-ORD-2"}}},
    {{{"SAFE"}, {"LATENT", "N-FW-6"}}},
    {{{"DEADLOCK", "N-Q-5"}}},
    {{{"CORRUPTION", "N-ORD-8"}}},
    {{{"DEADLOCK", "N-AT-3"}}},
    {{{"SAFE"}, {"CORRUPTION", "N-CNT-5"}}},
    {{{"SAFE"}, {"DATA-RACE", "N-RD-1"}}},
    {{{"DATA-RACE", "N-ORD-8"}}, 2},
    {{{"DEADLOCK", "N-AT-3"}}},
    {{{"CORRUPTION", "N-CNT-5"}}},
    {{{"DEADLOCK", "N-Q-7"}}},
};

/* In the order of quasar_own.cpp, whose last scene is of what the model lacks. */
enum { ANOTHER_CORES_BARRIER = 12 };
static const struct scene own[] = {
    {{{"DATA-RACE", "N-Q-2"}, {"DATA-RACE", "N-Q-2"}}},
    {{{"DATA-RACE", "N-Q-10"}, {"DATA-RACE", "N-Q-10"}}},
    {{{"LATENT", "N-Q-10"}}},
    {{{"CORRUPTION", "N-Q-11"}, {"CORRUPTION", "N-Q-11"}}},
    {{{"CORRUPTION", "N-Q-11"}}},
    {{{"CORRUPTION", "N-Q-2"}}},
    {{{"DEADLOCK", "N-Q-10"}, {"DEADLOCK", "N-Q-10"}}},
    {{{"DEADLOCK", "N-Q-2"}}},
    {{{"DATA-RACE", "N-ORD-8"}}},
    {{{"CORRUPTION", "N-ORD-8"}}},
    {{{"DEADLOCK", "N-AT-3"}, {"SAFE"}}},
    {{{"DATA-RACE", "N-Q-9"}, {"LATENT", "N-Q-9"}}},
    [ANOTHER_CORES_BARRIER] = {{{"DATA-RACE", "N-ORD-8"}}},
    {{{"DEADLOCK", "N-AT-3"}}},
    {{{"DEADLOCK", "N-Q-5"}}},
    {{{"LATENT", "N-Q-5"}}},
    {{{"CORRUPTION", "N-Q-1"}}},
    {{{"CORRUPTION", "N-Q-2"}}},
    {{{"CORRUPTION", "N-Q-7"}, {"CORRUPTION", "N-Q-7"}, {"DATA-RACE", "N-RD-1"}}},
};

static const char *const unmodelled[] = {
    "implicit synchronisation", "use a DataflowBuffer", "flush and snoop tags", "own variables",
    "address generators",       "this instruction",     "this address",         "64-bit access to a signal",
    "read through the cache"};

static const char *scene_case(const char *file, int scene, int variant, int launches)
{
    char text[2048];
    snprintf(text, sizeof text,
             "llkfuzz: 1\narch: quasar\nlaunches: %d\n"
             "semaphores: [{name: ready, cores: " ROW "}, {name: done, cores: " ROW "},\n"
             "             {name: third, cores: " ROW "}, {name: one, cores: " ROW ", initial: 1}]\n"
             "buffers: [{name: pages, memory: dram, pages: 12, page_size: 256},\n"
             "          {name: box, memory: l1, cores: " ROW ", size: 1024}]\n"
             "cbs: [{index: 0, cores: " ROW ", pages: 2, page_size: 256}]\nkernels:\n" KERNEL("dm2") KERNEL("dm3"),
             launches > 0 ? launches : 1, file, scene, variant, file, scene, variant);
    return scratch_file("scene.yaml", text);
}

static void assert_safe(struct command run)
{
    const json_t *first = json_array_get(json_object_get(run.report, "runs"), 0);
    ck_assert_status(run, 0);
    ck_assert_msg(strcmp(json_field(first, "verdict"), "SAFE") == 0, "%.3000s", run.output);
    ck_assert(json_is_true(json_object_get(first, "exhaustive")) && command_new_finding(&run, NULL) == NULL);
}

static const json_t *finding_of(const struct command *run, const char *verdict, const char *rule)
{
    const json_t *findings = json_object_get(run->report, "findings");
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        if (strcmp(json_field(finding, "verdict"), verdict) == 0 && strcmp(json_field(finding, "rule"), rule) == 0) {
            return finding;
        }
    }
    ck_abort_msg("no %s by %s in:\n%.3000s", verdict, rule, run->output);
    return NULL;
}

static void check_scene(const char *file, int index, const struct scene *scene)
{
    assert_safe(LLKFUZZ("run", scene_case(file, index, 0, scene->launches)));
    for (int i = 0; i < VARIANTS_MAX && scene->variants[i][0] != NULL; i++) {
        const char *verdict = scene->variants[i][0], *rule = scene->variants[i][1];
        const struct command run = LLKFUZZ("run", scene_case(file, index, i + 1, scene->launches));
        if (rule == NULL) {
            assert_safe(run);
            continue;
        }
        const json_t *finding = finding_of(&run, verdict, rule);
        const bool documented = strstr("N-Q-1 N-Q-2 N-AT-3", rule) != NULL;
        ck_assert_status(run, strcmp(verdict, "LATENT") != 0);
        ck_assert_holds(json_field(finding, "file"), "tests/e2e/quasar_");
        ck_assert_str_eq(json_field(finding, "confidence"), documented ? "documented" : "assumed");
        if (i == 0 && index % 5 == 0) { /* replaying does not depend on the scene, so a few do */
            ck_assert_holds(LLKFUZZ("run", command_reproducer(&run, finding)).output, rule);
        }
    }
}

START_TEST(mistakes_from_the_other_chips_get_quasars_verdicts)
{
    check_scene("ported", _i, &ported[_i]);
}
END_TEST

START_TEST(each_of_quasars_own_mistakes_is_caught_and_its_twin_is_safe)
{
    check_scene("own", _i, &own[_i]);
}
END_TEST

START_TEST(the_strict_reading_trusts_no_other_cores_barrier)
{
    const struct command run = LLKFUZZ("run", scene_case("own", ANOTHER_CORES_BARRIER, 0, 1), "--strict");
    ck_assert_status(run, 1);
    finding_of(&run, "DATA-RACE", "N-RD-1");
}
END_TEST

START_TEST(a_kernel_that_uses_what_the_model_lacks_is_incomplete)
{
    const struct command run = LLKFUZZ("run", scene_case("own", COUNT_OF(own), _i + 1, 1));
    ck_assert_status(run, 3);
    ck_assert_holds(run.output, unmodelled[_i]);
}
END_TEST

#define ALONE(processor)                                                                                               \
    "  - {source: six.cpp, processor: dm" #processor ", cores: {x: 7, y: 3}, args: [addr(sum), " #processor "]}\n"

START_TEST(six_kernels_share_a_worker_and_each_has_its_own_hart_and_variables)
{
    scratch_file("six.cpp", "thread_local uint64_t own = 0x100000000, zero;\n"
                            "void kernel_main() {\n"
                            "    auto sum = (volatile uint32_t*)(uintptr_t)get_arg_val<uint32_t>(0);\n"
                            "    const uint32_t hart = internal_::read_hw_thread_idx();\n"
                            "    *(volatile uint64_t*)&own += hart + *(volatile uint64_t*)&zero;\n"
                            "    __atomic_fetch_add(sum, 1u << hart, __ATOMIC_RELAXED);\n"
                            "    noc_semaphore_wait(sum, 0xFC);\n"
                            "    ASSERT(own == 0x100000000 + get_arg_val<uint32_t>(1) && get_num_threads() == 1);\n"
                            "    DPRINT(\"{} at {} {}\\n\", own, my_x[0], my_y[0]);\n"
                            "    ASSERT(hart != 7);\n}\n");
    const char *path = scratch_file(
        "six.yaml",
        "llkfuzz: 1\narch: quasar\nbuffers: [{name: sum, memory: l1, cores: {x: 7, y: 3}, size: 4}]\nkernels:\n" ALONE(
            2) ALONE(3) ALONE(4) ALONE(5) ALONE(6) ALONE(7));
    const struct command run = LLKFUZZ("run", path, "--asserts", "lightweight");
    const json_t *finding = finding_of(&run, "ASSERT", "N-FW-7");
    ck_assert_uint_eq(json_array_size(json_object_get(run.report, "findings")), 1);
    ck_assert_int_eq(json_integer_value(json_object_get(finding, "line")), 10);
    ck_assert_holds(json_field(finding, "message"), "DM7 (7, 3)");
    ck_assert_holds(PROGRAM(run.folder, "cat", "dprint.log").output, "4294967303 at 9 5");
}
END_TEST

static const struct {
    const char *text, *words;
    int status;
} refusals[] = {
    {"arch: quasar\nkernels: [{source: k.cpp, processor: brisc, cores: {x: 0, y: 0}}]", "dm2 to dm7", 2},
    {"arch: quasar\nkernels: [{source: k.cpp, processor: dm1, cores: {x: 0, y: 0}}]", "dm2", 2},
    {"kernels: [{source: k.cpp, processor: dm2, cores: {x: 0, y: 0}}]", "arch: quasar", 2},
    {"arch: quasar\nkernels: [{source: k.cpp, processor: dm2, cores: {x: 0, y: 4}}]", "outside quasar's grid", 2},
    {"arch: quasar\nkernels: [{source: k.cpp, processor: dm2, noc: 1, cores: {x: 0, y: 0}}]", "noc", 2},
    {"arch: quasar\nnoc_mode: dynamic\nkernels: []", "one NoC", 2},
    {"arch: quasar\nkernels: [{source: k.cpp, processor: compute, cores: {x: 0, y: 0}}]", "compute kernel", 3},
};

START_TEST(a_case_that_does_not_suit_the_chip_is_told_why)
{
    char text[512];
    scratch_file("k.cpp", "void kernel_main() {}\n");
    snprintf(text, sizeof text, "llkfuzz: 1\n%s\n", refusals[_i].text);
    const struct command run = LLKFUZZ("run", scratch_file("refused.yaml", text));
    ck_assert_status(run, refusals[_i].status);
    ck_assert_holds(run.output, refusals[_i].words);
}
END_TEST

START_TEST(an_audit_gives_a_row_for_each_handshake)
{
    const struct command audit = LLKFUZZ("audit", "noc-sync", scene_case("ported", 1, 0, 1));
    assert_safe(audit);
    ck_assert_holds(audit.output, "barrier: acknowledged; balance: 1 sent, 1 awaited");
    ck_assert_status(PROGRAM(audit.folder, "test", "-s", "audit.quasar.json"), 0);
}
END_TEST

START_TEST(a_barrier_that_polls_the_wrong_count_fails_the_sign_off)
{
    const char *tree = EDITED_TREE({"tt_metal/hw/inc/internal/tt-2xx/quasar/noc_cmd_buf_common.h",
                                    "bool ncrisc_noc_nonposted_writes_flushed(", "scmdbuf_tr_ack", "scmdbuf_wr_sent"});
    const struct command run = LLKFUZZ("conform", "--only", "noc_ring", "--arch", "quasar", "--tree", tree);
    ck_assert_status(run, 1);
    ck_assert_ptr_nonnull(command_new_finding(&run, "DATA-RACE"));
    ck_assert_holds(json_field(json_array_get(json_object_get(run.report, "not_checked"), 0), "why"),
                    "implicit synchronisation");
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, mistakes_from_the_other_chips_get_quasars_verdicts, 0, COUNT_OF(ported));
    tcase_add_loop_test(tests, each_of_quasars_own_mistakes_is_caught_and_its_twin_is_safe, 0, COUNT_OF(own));
    tcase_add_test(tests, the_strict_reading_trusts_no_other_cores_barrier);
    tcase_add_loop_test(tests, a_kernel_that_uses_what_the_model_lacks_is_incomplete, 0, COUNT_OF(unmodelled));
    tcase_add_test(tests, six_kernels_share_a_worker_and_each_has_its_own_hart_and_variables);
    tcase_add_loop_test(tests, a_case_that_does_not_suit_the_chip_is_told_why, 0, COUNT_OF(refusals));
    tcase_add_test(tests, an_audit_gives_a_row_for_each_handshake);
    tcase_add_test(tests, a_barrier_that_polls_the_wrong_count_fails_the_sign_off);
}
