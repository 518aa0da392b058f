/* noc-sync, as a user meets it. */
#include <stdio.h>

#include "base/files.h"
#include "base/memory.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define KERNEL(processor)                                                                                              \
    "  - {source: 'llkfuzz:tests/e2e/noc_styles.cpp', processor: " processor ", cores: {x: 0..1, y: 0},\n"             \
    "     compile_args: [accessor(pages)], args: [%d, %d, x, addr(box), addr(pages), noc_x(1 - x), noc_y(0)]}\n"

static const char *const bugs[] = {"DATA-RACE", "CORRUPTION", "DATA-RACE", "DATA-RACE", "DATA-RACE",
                                   "DATA-RACE", "DEADLOCK",   "DEADLOCK",  "DATA-RACE", "LATENT",
                                   "LATENT",    "DEADLOCK",   "DEADLOCK"};

static const char *style_case(int style, int fixed)
{
    char text[2048];
    snprintf(text, sizeof text,
             "llkfuzz: 1\narch: blackhole\nnoc_mode: %s\nsemaphores: [{name: count, cores: {x: 0..1, y: 0}}]\n"
             "buffers: [{name: pages, memory: dram, pages: 12, page_size: 256},\n"
             "          {name: box, memory: l1, cores: {x: 0..1, y: 0}, size: 1024}]\n"
             "cbs: [{index: 0, cores: {x: 0..1, y: 0}, pages: 2, page_size: 256}]\nkernels:\n" KERNEL("brisc")
                 KERNEL("ncrisc"),
             style == 2 ? "dynamic" : "dedicated", style, fixed, style, fixed);
    return scratch_file(fixed ? "fixed.yaml" : "bug.yaml", text);
}

static void assert_safe(struct command run)
{
    const json_t *first = json_array_get(json_object_get(run.report, "runs"), 0);
    ck_assert_status(run, 0);
    ck_assert_msg(strcmp(json_field(first, "verdict"), "SAFE") == 0, "%.3000s", run.output);
    ck_assert(json_is_true(json_object_get(first, "exhaustive")) && command_new_finding(&run, NULL) == NULL);
}

START_TEST(each_bug_is_caught_and_replays_and_its_twin_is_safe)
{
    const struct command bug = LLKFUZZ("run", style_case(_i, 0));
    const json_t *finding = command_new_finding(&bug, bugs[_i]);
    ck_assert_msg(finding != NULL, "%.3000s", bug.output);
    ck_assert_str_eq(json_field(finding, "file"), "tests/e2e/noc_styles.cpp");
    ck_assert_holds(LLKFUZZ("run", command_reproducer(&bug, finding)).output, json_field(finding, "id"));
    assert_safe(LLKFUZZ("run", style_case(_i, 1)));
}
END_TEST

START_TEST(a_hang_is_blamed_on_its_cause)
{
    ck_assert_holds(LLKFUZZ("run", style_case(12, 0)).output, "two kernels keep one count");
    ck_assert_holds(LLKFUZZ("run", style_case(11, 0)).output, "can move past the value");
}
END_TEST

START_TEST(a_reproducer_has_the_fewest_launches_that_fail)
{
    scratch_file("third.cpp",
                 "void kernel_main() {\n"
                 "    auto count = (volatile uint32_t*)get_arg_val<uint32_t>(0);\n"
                 "    if (++*count == 3) noc_semaphore_wait((volatile uint32_t*)get_semaphore(0), 1);\n}\n");
    const char *path = scratch_file(
        "third.yaml", "llkfuzz: 1\narch: wormhole\nlaunches: 9\nsemaphores: [{name: never, cores: {x: 0, y: 0}}]\n"
                      "buffers: [{name: count, memory: l1, cores: {x: 0, y: 0}, size: 16}]\n"
                      "kernels: [{source: third.cpp, processor: brisc, cores: {x: 0, y: 0}, args: [addr(count)]}]\n");
    const char *smallest = scratch_file("smallest.yaml", "");
    ck_assert_status(LLKFUZZ("minimize", path, "-o", smallest), 0);
    struct text text = {0};
    ck_assert(file_read(smallest, 1 << 16, &text, &(struct error){0}));
    ck_assert_holds(text_string(&text), "launches: 3\n");
    text_free(&text);
    ck_assert_status(LLKFUZZ("run", smallest), 1);
}
END_TEST

START_TEST(a_case_means_the_same_however_it_is_typed)
{
    scratch_file("idle.cpp", "void kernel_main() {}\n");
    assert_safe(LLKFUZZ(
        "run",
        scratch_file("typed.yaml",
                     "\xEF\xBB\xBF# a comment\r\n{\"llkfuzz\": \"1\", \"folder\": \"moved\", \"arch\": \"BlackHole\", "
                     "\"cbs\": [{\"index\": \"0\",\r\n"
                     "\"cores\": {\"x\": 0, \"y\": \"0..0\"}, \"pages\": \"0x2\", \"page_size\": 64, \"format\": "
                     "\"FLOAT16_B\"}],\r\n"
                     "\"kernels\": [{\"source\": \"idle.cpp\", \"processor\": \"BRISC\", \"cores\": {\"x\": 0, \"y\": "
                     "0}}]}\r\n"),
        "--require-proof"));
}
END_TEST

START_TEST(a_dump_quotes_the_kernels_own_assert)
{
    scratch_file("own/picky.cpp", "void kernel_main() {\n    ASSERT(get_arg_val<uint32_t>(0) == 3);\n}\n");
    const char *path = scratch_file(
        "picky.yaml", "llkfuzz: 1\narch: wormhole\n"
                      "kernels: [{source: own/picky.cpp, processor: brisc, cores: {x: 0, y: 0}, args: [2]}]\n");
    const struct command run = LLKFUZZ("run", path, "--asserts", "lightweight");
    ck_assert_status(run, 1);
    ck_assert_holds(run.output, "ASSERT(get_arg_val<uint32_t>(0) == 3)");
}
END_TEST

/* Each form is given a word of L1, or its twin a stream register. */
static const char inline_forms[] =
    "#include \"api/dataflow/dataflow_api.h\"\n"
    "void kernel_main() {\n"
    "    const uint32_t form = get_arg_val<uint32_t>(0), x = get_arg_val<uint32_t>(3), y = get_arg_val<uint32_t>(4);\n"
    "    const uint32_t at = get_arg_val<uint32_t>(1) ? get_arg_val<uint32_t>(2) + 4 * form * form\n"
    "                                                 : (uint32_t)get_cb_tiles_received_ptr(0);\n"
    "    const uint64_t one = get_noc_addr(x, y, at), both = get_noc_multicast_addr(x, y, x + 1, y, at);\n"
    "    if (form == 0) {\n"
    "        noc_inline_dw_write_set_state(one);\n"
    "        noc_inline_dw_write_with_state<false, true, false, false, true>(1);\n"
    "    } else if (form == 1) {\n"
    "        noc_inline_dw_write_set_state<true, true>(one, 1, 0x5);\n"
    "        noc_inline_dw_write_with_state<false, true, true>(0);\n"
    "    } else if (form == 2) {\n"
    "        noc_inline_dw_write<InlineWriteDst::REG>(one, 1);\n"
    "    } else if (form == 3) {\n"
    "        noc_inline_mcast_dw_write<InlineWriteDst::REG>(both, 1, 0xF, 0, NOC_MULTICAST_WRITE_VC, 0, 2);\n"
    "    } else if (form == 4) {\n"
    "        noc_inline_dw_write_set_state(get_noc_addr(x, y, (uint32_t)get_cb_tiles_received_ptr(1)));\n"
    "        noc_inline_dw_write_with_state<true, true, false, false, true>(1, at);\n"
    "    } else {\n"
    "        noc_inline_dw_write(one, 1);\n"
    "        noc_inline_dw_write<InlineWriteDst::L1>(one, 2);\n"
    "    }\n"
    "    noc_async_full_barrier();\n"
    "}\n";
enum { TRULY_INLINE_FORMS = 5 };

static struct command run_inline_form(int form, bool to_l1, const char *chip)
{
    char text[512];
    scratch_file("inline.cpp", inline_forms);
    snprintf(text, sizeof text,
             "llkfuzz: 1\nbuffers: [{name: words, memory: l1, cores: {x: 1..2, y: 0}, size: 128}]\n"
             "kernels: [{source: inline.cpp, processor: brisc, cores: {x: 0, y: 0},\n"
             "           args: [%d, %d, addr(words), noc_x(1), noc_y(0)]}]\n",
             form, to_l1);
    return LLKFUZZ("run", scratch_file("inline.yaml", text), "--arch", chip, "--asserts", "off");
}

START_TEST(every_inline_write_to_blackholes_l1_hangs_and_none_to_a_register)
{
    const struct command run = run_inline_form(_i, true, "blackhole");
    ck_assert_status(run, 1);
    ck_assert_str_eq(json_field(command_new_finding(&run, "DEADLOCK"), "rule"), "N-INL-2");
    ck_assert_str_eq(json_field(command_new_finding(&run, "DEADLOCK"), "file"), "inline.cpp");
    assert_safe(run_inline_form(_i, false, "blackhole"));
}
END_TEST

START_TEST(the_librarys_stand_in_for_an_inline_write_and_wormholes_own_are_safe)
{
    assert_safe(run_inline_form(TRULY_INLINE_FORMS, true, "blackhole"));
    assert_safe(run_inline_form(0, true, "wormhole"));
}
END_TEST

START_TEST(a_write_whose_answer_goes_elsewhere_is_not_passed)
{
    char text[512];
    scratch_file("answer.cpp",
                 "#include \"api/dataflow/dataflow_api.h\"\nvoid kernel_main() {\n"
                 "    const uint32_t box = get_arg_val<uint32_t>(0), y = get_arg_val<uint32_t>(3);\n"
                 "    noc_cmd_buf_set_targ_addr(0, write_cmd_buf, get_noc_addr(get_arg_val<uint32_t>(1), y, 0));\n"
                 "    noc_async_write(box, get_noc_addr(get_arg_val<uint32_t>(2), y, box), 64);\n"
                 "    noc_async_write_barrier();\n}\n");
    snprintf(text, sizeof text,
             "llkfuzz: 1\narch: wormhole\nbuffers: [{name: box, memory: l1, cores: {x: 0..1, y: 0}, size: 64}]\n"
             "kernels: [{source: answer.cpp, processor: brisc, cores: {x: 0, y: 0},\n"
             "           args: [addr(box), noc_x(%d), noc_x(1), noc_y(0)]}]\n",
             _i);
    const struct command run = LLKFUZZ("run", scratch_file("answer.yaml", text));
    ck_assert_status(run, _i ? 3 : 0);
}
END_TEST

static const char *const refusals[][2] = {
    {"kernels: [{source: bad.cpp, processor: brisc, core: {x: 0, y: 0}}]", "did you mean 'cores'"},
    {"kernels: [{source: bad.cpp, processor: brisc, cores: {x: 8, y: 0}}]", "outside wormhole's grid"},
    {"kernels: [{source: bad.cpp, processor: brisc, cores: {x: 0, y: 0}}]", "bad.cpp:2"},
    {"kernels: []\nbuffers: [{name: b, memory: l1, cores: {x: 0, y: 0}, size: 2000000}]", "does not fit"},
    {"kernels: []\nparams: {a: 1..100, b: 1..100}", "combinations"},
    {"kernels: []\nlaunches: 1 / (1 - 1)", "divides by zero"},
    {"kernels: []\nlaunches: ((((((((((((((((((((((((((((((((((1))))))))))))))))))))))))))))))))))", "nested"},
};

START_TEST(bad_input_is_refused_with_its_cause)
{
    char text[512];
    scratch_file("bad.cpp", "void kernel_main() {\n    missing();\n}\n");
    snprintf(text, sizeof text, "llkfuzz: 1\narch: wormhole\n%s\n", refusals[_i][0]);
    const struct command run = LLKFUZZ("run", scratch_file("refused.yaml", text));
    ck_assert_status(run, 2);
    ck_assert_holds(run.output, refusals[_i][1]);
}
END_TEST

START_TEST(an_audit_gives_a_row_for_a_safe_handshake)
{
    const struct command audit =
        LLKFUZZ("audit", "noc-sync", "--arch", "wh", project_path("corpora/examples/noc/mailbox.yaml"));
    assert_safe(audit);
    ck_assert_holds(audit.output, "barrier: acknowledged; balance: 3 sent, 3 awaited");
    ck_assert_holds(audit.output, "total: 1 handshake, 1 SAFE");
}
END_TEST

START_TEST(an_audits_json_says_what_it_left_out)
{
    const char *tree = EDITED_TREE({"tt_metal/hw/inc/api/dataflow/dataflow_api.h", "#pragma once", "once", "once "});
    scratch_file("lost.cpp", "void kernel_main() { *(volatile uint32_t*)0xFFB3F000 = 1; }\n");
    const char *path = scratch_file(
        "lost.yaml",
        "llkfuzz: 1\narch: wormhole\nkernels: [{source: lost.cpp, processor: brisc, cores: {x: 0, y: 0}}]\n");
    const struct command audit = LLKFUZZ("audit", "noc-sync", path, "--tree", tree, "--changed", edited_tree(NULL, 0));
    ck_assert_status(audit, 3);
    const char *json = PROGRAM(audit.folder, "cat", "audit.wormhole.json").output;
    ck_assert_holds(json, "\"scoped_to_changed\": true");
    ck_assert_holds(json, "dataflow/dataflow_api.h");
    ck_assert_holds(json, "the model does not know a store to this register");
}
END_TEST

START_TEST(a_barrier_that_polls_the_wrong_counter_fails_the_sign_off)
{
    const char *tree = EDITED_TREE({"tt_metal/hw/inc/internal/tt-1xx/wormhole/noc_nonblocking_api.h",
                                    "bool ncrisc_noc_nonposted_writes_flushed(", "NIU_MST_WR_ACK_RECEIVED",
                                    "NIU_MST_NONPOSTED_WR_REQ_SENT"});
    const struct command run = LLKFUZZ("conform", "--only", "noc_ring", "--arch", "wh", "--tree", tree);
    ck_assert_status(run, 1);
    ck_assert_ptr_nonnull(command_new_finding(&run, "DATA-RACE"));
}
END_TEST

/* Each RISC clears one page and reads it. The twins copy other bytes, read before the barrier, or write after or
 * before. */
START_TEST(two_riscs_may_clear_the_same_bytes)
{
    char text[512];
    scratch_file("clear.cpp", "#include \"api/dataflow/dataflow_api.h\"\n"
                              "void kernel_main() {\n"
                              "    const uint32_t twin = get_arg_val<uint32_t>(0), page = get_write_ptr(0);\n"
                              "    if (twin == 4) *(volatile uint32_t *)page = 1;\n"
                              "    noc_async_read(get_noc_addr(twin == 1 ? page + 64 : MEM_ZEROS_BASE), page, 64);\n"
                              "    if (twin == 2) (void)*(volatile uint32_t *)page;\n"
                              "    noc_async_read_barrier();\n"
                              "    (void)*(volatile uint32_t *)page;\n"
                              "    if (twin == 3) *(volatile uint32_t *)page = 1;\n"
                              "}\n");
    snprintf(text, sizeof text,
             "llkfuzz: 1\narch: wormhole\ncbs: [{index: 0, cores: {x: 0, y: 0}, pages: 1, page_size: 128}]\nkernels:\n"
             "  - {source: clear.cpp, processor: brisc, cores: {x: 0, y: 0}, args: [%d]}\n"
             "  - {source: clear.cpp, processor: ncrisc, cores: {x: 0, y: 0}, args: [0]}\n",
             _i);
    const struct command run = LLKFUZZ("run", scratch_file("clear.yaml", text), "--asserts", "off");
    ck_assert_status(run, _i > 0);
    ck_assert_holds(run.output, _i == 0 ? "SAFE" : _i == 2 ? "N-RD-1" : "N-ORD-8");
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, two_riscs_may_clear_the_same_bytes, 0, 5);
    tcase_add_loop_test(tests, each_bug_is_caught_and_replays_and_its_twin_is_safe, 0, COUNT_OF(bugs));
    tcase_add_test(tests, a_hang_is_blamed_on_its_cause);
    tcase_add_test(tests, a_reproducer_has_the_fewest_launches_that_fail);
    tcase_add_test(tests, a_case_means_the_same_however_it_is_typed);
    tcase_add_test(tests, a_dump_quotes_the_kernels_own_assert);
    tcase_add_loop_test(tests, every_inline_write_to_blackholes_l1_hangs_and_none_to_a_register, 0, TRULY_INLINE_FORMS);
    tcase_add_test(tests, the_librarys_stand_in_for_an_inline_write_and_wormholes_own_are_safe);
    tcase_add_loop_test(tests, a_write_whose_answer_goes_elsewhere_is_not_passed, 0, 2);
    tcase_add_loop_test(tests, bad_input_is_refused_with_its_cause, 0, COUNT_OF(refusals));
    tcase_add_test(tests, an_audit_gives_a_row_for_a_safe_handshake);
    tcase_add_test(tests, an_audits_json_says_what_it_left_out);
    tcase_add_test(tests, a_barrier_that_polls_the_wrong_counter_fails_the_sign_off);
}
