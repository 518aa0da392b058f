/* The sign-off of SFPU functions, on copies of the pinned release with one fault each, and on near twins with none. */
#include <string.h>

#include "base/memory.h"
#include "harness/tree/tree.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define WH(name) "tt_metal/hw/ckernels/wormhole_b0/metal/llk_api/llk_sfpu/ckernel_sfpu_" name ".h"
#define BH(name) "tt_metal/hw/ckernels/blackhole/metal/llk_api/llk_sfpu/ckernel_sfpu_" name ".h"
#define CASE(chip, op) "llkfuzz: 1\narch: " chip "\nops: [{op: sfpu." op "}]\n"
#define CHANGED(tree, chip)                                                                                            \
    LLKFUZZ("conform", "--tree", tree, "--changed", release(), "--arch", chip, "--check", "results")

static struct arena arena;

static const char *release(void)
{
    struct tree *tree = tree_open(&(struct tree_request){.release = TREE_PINNED_RELEASE}, &(struct error){0});
    const char *root = arena_string(&arena, tree_root(tree));
    tree_free(tree);
    return root;
}

static const struct {
    const char *file, *after, *old, *fault, *twin;
    const char *yaml, *verdict, *rule, *told;
} edits[] = {
    /* Only integers that lie far apart wrap. */
    {BH("relu"), "inline void relu_clamp_int(", "v_if(x < 0) {", "v_if(x < t) {", "v_if(x < 1 - 1) {",
     CASE("blackhole", "relu_min.int32"), "WRONG-RESULT", "R-SFPU-EXACT", "where 2147483647 is right"},
    /* One input in 65,536. */
    {WH("unary_comp"), "void calculate_unary_gt(", "v > s", "v >= s", "s < v",
     CASE("wormhole", "unary_gt, is_fp32_dest_acc_en: false"), "WRONG-RESULT", "R-SFPU-EXACT",
     "gives 1 for 0.5, where 0 is right"},
    {WH("add1"), NULL, "dst_reg[0] = 1.0f + val;", "dst_reg[0] = 1.0f + val; dst_reg[32] = val;",
     "dst_reg[0] = val + 1.0f;", CASE("wormhole", "add1, format: Float32"), "WRONG-RESULT", "R-SFPU-EXACT",
     "a tile that does not take the result"},
    /* Its result is right, and the second operand is spoilt. */
    {BH("mac"), "void calculate_mac(", "d < ITERATIONS", "d <= ITERATIONS", "d != ITERATIONS",
     CASE("blackhole", "mac, format: Float32"), "WRONG-RESULT", "R-SFPU-EXACT", "a tile that does not take the result"},
    /* Every draw is the least. */
    {WH("rand"), "void rand_row()", "TTI_SFPCAST(p_sfpu::LREG0,", "TTI_SFPCAST(p_sfpu::LCONST_0,", "TTI_SFPCAST(0,",
     CASE("wormhole", "rand"), "WRONG-RESULT", "R-SFPU-EXACT", "of tile 1"},
    /* A few parts in a million, inside a waived range. */
    {WH("i0"), NULL, "0.015625f", "0.015626f", "0.0156250f", CASE("wormhole", "i0, format: Float32"), "WRONG-RESULT",
     "R-SFPU-ERROR", "less accurate than the must-pass list records"},
    {WH("i0"), NULL, "0.25f", "0.35f", "0.250f", CASE("wormhole", "i0, format: Float32"), "WRONG-RESULT", "R-SFPU-NEAR",
     "not this one"},
    {WH("add1"), NULL, "1.0f + val", "vFloat(l_reg[LRegs::LReg6]) + val", "vFloat(1.0f) + val",
     CASE("wormhole", "add1, format: Float32"), "UNDEFINED", "R-SFPU-DEFINED", "an undefined value"},
    {WH("add1"), NULL, "dst_reg++;", "dst_reg++; TTI_SEMWAIT(p_stall::STALL_SFPU, 1 << 5, p_stall::STALL_ON_ZERO);",
     "dst_reg++; TTI_SFPNOP;", CASE("wormhole", "add1, format: Float32"), "DEADLOCK", "A-FINISH", "waits for ever"},
};

static const json_t *new_finding_under(const struct command *command, const char *rule)
{
    json_t *finding;
    size_t index;
    json_array_foreach(json_object_get(command->report, "findings"), index, finding)
    {
        if (strcmp(json_field(finding, "rule"), rule) == 0 && !json_is_true(json_object_get(finding, "waived"))) {
            return finding;
        }
    }
    ck_abort_msg("nothing new under %s: %.3000s", rule, command->output);
    return NULL;
}

START_TEST(a_planted_fault_is_found_at_its_line_and_a_near_twin_passes)
{
    const char *file = scratch_file("case.yaml", edits[_i].yaml);
    const char *tree = EDITED_TREE({edits[_i].file, edits[_i].after, edits[_i].old, edits[_i].fault});
    const struct command planted = LLKFUZZ("run", file, "--tree", tree);
    ck_assert_status(planted, 1);
    const json_t *finding = new_finding_under(&planted, edits[_i].rule);
    ck_assert_str_eq(json_field(finding, "verdict"), edits[_i].verdict);
    ck_assert_str_eq(json_field(finding, "file"), edits[_i].file);
    ck_assert_holds(json_field(finding, "message"), edits[_i].told);
    ck_assert_holds(json_field(finding, "message"), "This line differs");
    const char *reproducer = command_reproducer(&planted, finding);
    ck_assert_holds(LLKFUZZ("run", reproducer, "--tree", tree).output, json_field(finding, "id"));
    ck_assert_status(
        LLKFUZZ("run", file, "--tree", EDITED_TREE({edits[_i].file, edits[_i].after, edits[_i].old, edits[_i].twin})),
        0);
}
END_TEST

START_TEST(an_edit_runs_only_the_functions_that_come_to_it)
{
    const struct command planted =
        CHANGED(EDITED_TREE({edits[0].file, edits[0].after, edits[0].old, edits[0].fault}), "bh");
    ck_assert_status(planted, 1);
    ck_assert_holds(command_column(&planted, "findings", "function"), "relu_clamp_int");
    const struct command twin = CHANGED(EDITED_TREE({WH("add1"), NULL, "1.0f + val", "val + 1.0f"}), "wh");
    ck_assert_status(twin, 0);
    ck_assert_holds(twin.output, " 1 SFPU function,");
}
END_TEST

static const struct {
    struct tree_edit edit;
    const char *told;
} unjudged[] = {
    {{WH("add1"), NULL, "template <", "template <int N> void uncalled() { dst_reg[N] = 1.0f; }\ntemplate <"},
     "no case executed it"},
    {{WH("add1"), NULL, "dst_reg++;", "dst_reg++;\nif constexpr (ITERATIONS == 3) {\ndst_reg[0] = val;\n}"},
     "no case executed it"},
    {{WH("add1"), NULL, "1.0f + val", "1.0f + misspelt"}, "its call does not compile"},
    {{WH("add1"), NULL, "dst_reg++;", "for (;;) { TTI_SFPNOP; }"}, "step bound"},
};

START_TEST(an_edit_that_nothing_judged_is_no_pass)
{
    const struct command command = CHANGED(edited_tree(&unjudged[_i].edit, 1), "wh");
    ck_assert_status(command, 3);
    ck_assert_holds(command.output, unjudged[_i].told);
}
END_TEST

START_TEST(a_recorded_error_becomes_the_limit_and_a_smaller_one_passes)
{
#define I0 "--arch", "wh", "--only", "sfpu.i0", "--must-pass", lists
    const char *lists = scratch_path("lists"), *tree = EDITED_TREE({WH("i0"), NULL, "0.015625f", "0.015624f"});
    /* The folder has no list of errors, as none of an earlier release has. */
    scratch_file("lists/wormhole/semaphore.yaml", "llkfuzz: 1\n");
    ck_assert_status(LLKFUZZ("conform", I0), 0);
    ck_assert_status(LLKFUZZ("conform", I0, "--tree", tree), 1);
    LLKFUZZ("conform", I0, "--tree", tree, "--record-must-pass");
    const struct command recorded = LLKFUZZ("conform", I0, "--tree", tree);
    ck_assert_ptr_null(strstr(command_column(&recorded, "findings", "rule"), "R-SFPU-ERROR"));
    ck_assert_status(LLKFUZZ("conform", I0), 0);
    /* The others' lines are kept. */
    ck_assert_status(LLKFUZZ("conform", "--arch", "wh", "--only", "sfpu.i1", "--must-pass", lists), 0);

    scratch_file("lists/wormhole/sfpu-errors.yaml", "llkfuzz: 1\nerrors: {}\n");
    const struct command empty = LLKFUZZ("conform", I0);
    ck_assert_status(empty, 3);
    ck_assert_holds(empty.output, "does not say how accurate");
    scratch_file("lists/wormhole/sfpu-errors.yaml", "llkfuzz: 1\nerrors:\n  x: {wrong_bits: many}\n");
    const struct command bad = LLKFUZZ("conform", I0);
    ck_assert_status(bad, 2);
    ck_assert_holds(bad.output, "sfpu-errors.yaml:3");
}
END_TEST

START_TEST(a_fault_in_copying_tiles_is_not_blamed_on_each_function)
{
    const char *tree = EDITED_TREE(
        {WORMHOLE_LLK "llk_lib/llk_math_eltwise_unary_datacopy.h", NULL, ".srca = {.incr = 8}", ".srca = {.incr = 0}"});
    const char *file = scratch_file("two.yaml", CASE("wormhole", "abs, is_fp32_dest_acc_en: false}, {op: sfpu.no_call, "
                                                                 "format: Float16_b, is_fp32_dest_acc_en: false"));
    const struct command command = LLKFUZZ("run", file, "--tree", tree);
    ck_assert_status(command, 1);
    ck_assert_holds(command.output, "even if none is called");
    ck_assert_ptr_null(strstr(command_column(&command, "findings", "message"), "sfpu.abs"));
}
END_TEST

START_TEST(a_suggested_waiver_holds_only_the_range_that_failed)
{
    const char *known = project_path("corpora/reproducers/sfpu/minus-zero-is-not-zero.yaml");
    const char *suggested = scratch_path("suggested.yaml");
    ck_assert_status(LLKFUZZ("run", known, "--arch", "wh", "--no-waivers", "--suggest-waivers", suggested), 1);
    ck_assert_status(LLKFUZZ("run", known, "--arch", "wh", "--waivers", suggested), 0);
    const char *wider =
        scratch_file("wider.yaml", CASE("wormhole", "where, format: Float32, disable_sfploadmacro: false"));
    const struct command command = LLKFUZZ("run", wider, "--waivers", suggested);
    ck_assert_status(command, 1);
    ck_assert_holds(command.output, "not this one");
}
END_TEST

static const char *const mistakes[][2] = {
    {CASE("wormhole", "expp"), "did you mean 'sfpu.exp'"},
    {CASE("wormhole", "softcap"), "wormhole has no op"},
    {CASE("quasar", "exp"), "quasar has no op"},
    {CASE("wormhole", "exp, format: Int32"), "no case with these values"},
    {CASE("wormhole", "exp, aprox: true"), "approx"},
    {CASE("wormhole", "exp}, {op: datacopy"), "a file of its own"},
};

START_TEST(a_mistake_in_a_case_is_refused_with_its_line)
{
    const struct command command = LLKFUZZ("run", scratch_file("bad.yaml", mistakes[_i][0]));
    ck_assert_status(command, 2);
    ck_assert_holds(command.output, "bad.yaml:3");
    ck_assert_holds(command.output, mistakes[_i][1]);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_planted_fault_is_found_at_its_line_and_a_near_twin_passes, 0, COUNT_OF(edits));
    tcase_add_test(tests, an_edit_runs_only_the_functions_that_come_to_it);
    tcase_add_loop_test(tests, an_edit_that_nothing_judged_is_no_pass, 0, COUNT_OF(unjudged));
    tcase_add_test(tests, a_recorded_error_becomes_the_limit_and_a_smaller_one_passes);
    tcase_add_test(tests, a_fault_in_copying_tiles_is_not_blamed_on_each_function);
    tcase_add_test(tests, a_suggested_waiver_holds_only_the_range_that_failed);
    tcase_add_loop_test(tests, a_mistake_in_a_case_is_refused_with_its_line, 0, COUNT_OF(mistakes));
}
