/* What a user types, and mistypes. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files.h"
#include "base/memory.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define BAD_ADDRESS "llkfuzz: 1\narch: wormhole\nops:\n  - op: datacopy\n    address: 0x100\n"

static const struct {
    const char *arguments[6], *told;
} usages[] = {
    {{"confrom"}, "did you mean 'conform'"},
    {{"conform", "--arch", "grayskull"}, "not an architecture"},
    {{"conform", "--check", "assert"}, "write asserts"},
    {{"conform", "--jobs", "0"}, "whole number"},
    {{"conform", "--only", "datacpy"}, "did you mean 'datacopy'"},
    {{"conform", "--tree", "/"}, "tt_metal"},
    {{"conform", "--tree", "a", "--release", "0.80.0"}, "give one of them"},
    {{"run"}, "no case"},
    {{"run", "no-such-case.yaml"}, "no-such-case.yaml"},
    {{"explain", "V-TILE-999"}, "did you mean"},
};

START_TEST(bad_usage_gives_status_2_a_remedy_and_no_report)
{
    struct command command = command_run_llkfuzz(usages[_i].arguments);
    ck_assert_status(command, 2);
    ck_assert_holds(command.output, usages[_i].told);
    ck_assert_ptr_null(command.report);
}
END_TEST

static const struct {
    const char *text, *told;
} cases[] = {
    {"arch: wh\nops: [datacopy]\n", "case.yaml:1: not a file of llkfuzz's"},
    {"llkfuzz: 1\nopps: [datacopy]\n", "did you mean 'ops'"},
    {"llkfuzz: 1\narch: wh\nops:\n  - op: datacopy\n    face_rdim: 3\n", "case.yaml:5: unknown key 'face_rdim'"},
    {"llkfuzz: 1\narch: wh\nops:\n  - op: datacopy\n    pack_dst_format: Flaot32\n", "did you mean 'Float32'"},
    {"llkfuzz: 1\narch: wh\nops:\n  - op: datacopy\n    pack_dst_format: MxFp4\n", "wormhole has no format MxFp4"},
    {"llkfuzz: 1\narch: wh\nops:\n  - {op: datacopy, face_r_dim: 0..999, dst_index: 0..999}\n", "limit"},
    {"llkfuzz: 1\narch: wh\nops:\n  - {op: matmul, fidelity: HiFi4}\n", "did you mean 'math_fidelity'"},
    {"llkfuzz: 1\narch: wh\nops:\n  - {op: datacopy, num_faces: 2, num_faces_c_dim: 1}\n", "both set num_faces_c_dim"},
    {"llkfuzz: 1\narch: wh\nops:\n  - datacopy: {face_r_dim: 8}\n", "write it as `- op: datacopy`"},
};

START_TEST(a_malformed_case_is_refused_at_its_line)
{
    struct command command = LLKFUZZ("run", scratch_file("case.yaml", cases[_i].text));
    ck_assert_status(command, 2);
    ck_assert_holds(command.output, cases[_i].told);
}
END_TEST

static const struct {
    const char *op, *told;
} spellings[] = {
    {"op: datacopy, num_faces: [1, 2, 4]", "3 valid, 0 unspecified, 0 invalid"},
    {"op: datacopy, num_faces: 3", "a tile of three faces (num_faces_r_dim=1, num_faces_c_dim=3)"},
    {"op: datacopy, unpack_src_format: ttnn.bfloat16, unpack_dst_format: DataFormat.Int32",
     "unpack_src_format=Float16_b, unpack_dst_format=Int32"},
    {"op: eltwise_binary, unpack_src_format: [Float16, bfloat8_b]", "2 valid, 0 unspecified, 0 invalid"},
};

START_TEST(a_case_may_use_the_words_of_the_library_and_of_ttnn)
{
    struct text text = {0};
    text_add(&text, "llkfuzz: 1\narch: wh\nops: [{%s}]\n", spellings[_i].op);
    struct command command = LLKFUZZ("run", scratch_file("case.yaml", text.bytes), "--dry-run");
    ck_assert_status(command, 0);
    ck_assert_holds(command.output, spellings[_i].told);
}
END_TEST

START_TEST(a_dry_run_that_cannot_read_the_memory_map_is_incomplete)
{
    const char *tree = EDITED_TREE(
        {"tt_metal/hw/inc/internal/tt-1xx/wormhole/dev_mem_map.h", NULL, "#define MEM_L1_SIZE", "#define RENAMED"});
    struct command command = LLKFUZZ("run", scratch_file("case.yaml", BAD_ADDRESS), "--dry-run", "--tree", tree);
    ck_assert_status(command, 3);
    ck_assert_holds(command.output, "NOT CHECKED");
}
END_TEST

START_TEST(nothing_is_called_fixed_while_asserts_are_off)
{
    scratch_file("kept/valid.yaml", "llkfuzz: 1\narch: wh\nops: [semaphore]\n");
    struct command on = LLKFUZZ("run", scratch_path("kept"), "--check", "asserts");
    struct command off = LLKFUZZ("run", scratch_path("kept"), "--check", "asserts", "--asserts", "off");
    ck_assert_status(on, 0);
    ck_assert_holds(on.output, "1 fixed, 0 not checked");
    ck_assert_status(off, 3);
    ck_assert_holds(off.output, "0 fixed, 1 not checked");
}
END_TEST

static const char *const modes[] = {"llk", "lightweight", "watcher", "off"};

START_TEST(an_invalid_case_fires_in_every_mode_but_off)
{
    const struct command run =
        LLKFUZZ("run", scratch_file("invalid.yaml", BAD_ADDRESS), "--check", "asserts", "--asserts", modes[_i]);
    ck_assert_status(run, 0);
    ck_assert_holds(run.output, strcmp(modes[_i], "off") == 0 ? "asserts are off" : "is_valid_L1_address");
    ck_assert_str_eq(json_field(run.report, "asserts"), modes[_i]);
}
END_TEST

START_TEST(rules_ops_and_sites_can_be_looked_up)
{
    ck_assert_holds(LLKFUZZ("list", "ops", "--verbose", "--arch", "QSR").output, "face_r_dim: [16, ");
    ck_assert_holds(LLKFUZZ("list", "rules").output, "V-TILE-1 ");
    ck_assert_holds(LLKFUZZ("list", "asserts", "--arch", "bh").output, "blackhole core tt_metal/tt-llk/");
    ck_assert_holds(LLKFUZZ("explain", "v-tile-1").output, "grade:  B");
    ck_assert_int_eq(LLKFUZZ("doctor").status, 0);
}
END_TEST

START_TEST(a_missing_compiler_is_named_with_its_package)
{
    setenv("PATH", scratch_path("nothing"), 1);
    struct command command = LLKFUZZ("doctor", "--compiler", "gcc");
    ck_assert_status(command, 2);
    ck_assert_holds(command.output, "gcc-riscv64-unknown-elf");
}
END_TEST

START_TEST(ctrl_c_leaves_the_earlier_report)
{
    const char *report = scratch_file("kept/report.json", "earlier");
    int channel[2], status;
    char first[256];
    ck_assert_int_eq(pipe(channel), 0);
    pid_t child = fork();
    if (child == 0) {
        dup2(channel[1], STDERR_FILENO);
        execl(LLKFUZZ_PROGRAM, "llkfuzz", "conform", "--out", scratch_path("kept"), (char *)NULL);
        _exit(127);
    }
    /* The first line of progress says that the run has begun. */
    ck_assert_int_gt(read(channel[0], first, sizeof first), 0);
    kill(child, SIGINT);
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) == 128 + SIGINT);

    struct text text = {0};
    struct error error;
    ck_assert(file_read(report, 100, &text, &error));
    ck_assert_str_eq(text.bytes, "earlier");
}
END_TEST

START_TEST(a_finding_is_assumed_only_if_its_rule_rests_on_the_model)
{
    const char *path = project_path(_i ? "corpora/reproducers/movement/pack-e4m3-source.yaml"
                                       : "corpora/reproducers/movement/l1-acc-flag.yaml");
    const struct command run = LLKFUZZ("run", path, "--check", "asserts", "--no-waivers");
    const json_t *finding = command_new_finding(&run, "MISSING-ASSERT");
    ck_assert_str_eq(json_field(finding, "rule"), _i ? "V-FMT-12" : "V-PACK-9");
    ck_assert_str_eq(json_field(finding, "confidence"), _i ? "assumed" : "documented");
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_finding_is_assumed_only_if_its_rule_rests_on_the_model, 0, 2);
    tcase_add_loop_test(tests, bad_usage_gives_status_2_a_remedy_and_no_report, 0, COUNT_OF(usages));
    tcase_add_loop_test(tests, a_malformed_case_is_refused_at_its_line, 0, COUNT_OF(cases));
    tcase_add_loop_test(tests, a_case_may_use_the_words_of_the_library_and_of_ttnn, 0, COUNT_OF(spellings));
    tcase_add_test(tests, a_dry_run_that_cannot_read_the_memory_map_is_incomplete);
    tcase_add_test(tests, nothing_is_called_fixed_while_asserts_are_off);
    tcase_add_loop_test(tests, an_invalid_case_fires_in_every_mode_but_off, 0, COUNT_OF(modes));
    tcase_add_test(tests, rules_ops_and_sites_can_be_looked_up);
    tcase_add_test(tests, a_missing_compiler_is_named_with_its_package);
    tcase_add_test(tests, ctrl_c_leaves_the_earlier_report);
}
