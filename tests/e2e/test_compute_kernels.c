/* Compute kernels in program cases, as a user meets them. */
#include <stdio.h>

#include "base/chip.h"
#include "base/memory.h"
#include "tests/support/command.h"

#define EXAMPLES "llkfuzz:corpora/examples/compute/"
#define CORE "cores: {x: 0, y: 0}"
#define CB(index) "  - {index: " index ", " CORE ", pages: 2, page_size: 2048}\n"

/* As in the example's mistakes.h. */
enum { NO_MISTAKE, TILE_PAST_DEST = 9 };

static const struct {
    const char *verdict, *rule, *file;
} findings[TILE_PAST_DEST] = {
    [1] = {"DATA-RACE", "N-RD-1", "reader.cpp"}, [2] = {"DATA-RACE", "N-CB-4", "add.cpp"},
    [3] = {"DATA-RACE", "N-CB-4", "add.cpp"},    [4] = {"CORRUPTION", "N-CB-4", "add.cpp"},
    [5] = {"DATA-RACE", "N-CB-4", "writer.cpp"}, [6] = {"DEADLOCK", "N-CB-2", ".cpp"},
    [7] = {"DEADLOCK", "N-CB-5", "add.cpp"},     [8] = {"CORRUPTION", "N-CNT-5", "writer.cpp"},
};

/* The first datums of a are 1 and 2, and those of b are 2 and 4, in bfloat16. */
static const char *add_case(int mistake, const char *writer, uint32_t writer_arg)
{
    char text[2048];
    snprintf(text, sizeof text,
             "llkfuzz: 1\nlaunches: 2\nbuffers:\n"
             "  - {name: a, memory: dram, pages: 5, page_size: 2048, contents: [0x40003F80]}\n"
             "  - {name: b, memory: dram, pages: 5, page_size: 2048, contents: [0x40804000]}\n"
             "  - {name: out, memory: dram, pages: 5, page_size: 2048}\n"
             "cbs:\n" CB("0") CB("1")
                 CB("16") "kernels:\n"
                          "  - {source: '" EXAMPLES "add.cpp', processor: compute, " CORE ", args: [%d, 5]}\n"
                          "  - {source: '" EXAMPLES "reader.cpp', processor: ncrisc, " CORE
                          ", args: [%d, 5, addr(a), addr(b)]}\n"
                          "  - {source: '%s', processor: brisc, " CORE ", args: [%d, 5, addr(out), %u]}\n",
             mistake, mistake, writer ? writer : EXAMPLES "writer.cpp", mistake, writer_arg);
    return scratch_file("add.yaml", text);
}

static void assert_safe(struct command run)
{
    const json_t *first = json_array_get(json_object_get(run.report, "runs"), 0);
    ck_assert_status(run, 0);
    ck_assert_msg(strcmp(json_field(first, "verdict"), "SAFE") == 0, "%.3000s", run.output);
}

START_TEST(each_mistake_is_caught_in_its_kernel_and_the_twin_is_safe)
{
    const char *chip = chip_name(_i % 2 ? CHIP_BLACKHOLE : CHIP_WORMHOLE);
    const int mistake = _i / 2;
    const struct command run = LLKFUZZ("run", add_case(mistake, NULL, 0), "--arch", chip, "--asserts", "off");
    if (mistake == NO_MISTAKE) {
        assert_safe(run);
        return;
    }
    const json_t *finding = command_new_finding(&run, findings[mistake].verdict);
    ck_assert_msg(finding != NULL, "%.3000s", run.output);
    ck_assert_str_eq(json_field(finding, "rule"), findings[mistake].rule);
    ck_assert_holds(json_field(finding, "file"), findings[mistake].file);
    ck_assert_holds(LLKFUZZ("run", command_reproducer(&run, finding), "--asserts", "off").output,
                    json_field(finding, "id"));
}
END_TEST

START_TEST(a_tripped_assert_is_dumped_in_each_mode_that_has_it)
{
    static const char *const modes[] = {"llk", "lightweight", "watcher"};
    const struct command run =
        LLKFUZZ("run", add_case(TILE_PAST_DEST, NULL, 0), "--arch", "wh", "--asserts", modes[_i]);
    const json_t *finding = command_new_finding(&run, "ASSERT");
    ck_assert_msg(finding != NULL, "%.3000s", run.output);
    ck_assert_str_eq(json_field(finding, "function"), "add_into_dest");
    ck_assert_holds(json_field(finding, "evidence"), "TRISC1 (0, 0):\n  LLK_ASSERT((dst_index <");
    ck_assert_holds(json_field(finding, "evidence"), "<-- the calling kernel");
    ck_assert_holds(json_field(finding, "evidence"), "math_fidelity = MathFidelity::");
    ck_assert_holds(json_field(finding, "evidence"), "dst = 16");
    assert_safe(LLKFUZZ("run", add_case(NO_MISTAKE, NULL, 0), "--arch", "wh", "--asserts", modes[_i]));
}
END_TEST

START_TEST(with_asserts_off_the_hardware_shows_the_same_mistake)
{
    const struct command run = LLKFUZZ("run", add_case(TILE_PAST_DEST, NULL, 0), "--arch", "wh", "--asserts", "off");
    ck_assert(command_new_finding(&run, "ASSERT") == NULL);
    ck_assert_msg(command_new_finding(&run, "UNDEFINED") != NULL, "%.3000s", run.output);
}
END_TEST

/* The hint is one that GCC 12 refuses. */
static const char checker[] = "#include \"api/dataflow/dataflow_api.h\"\n"
                              "template <int tiles> void check() {\n"
                              "#pragma GCC unroll tiles\n"
                              "    for (int tile = 0; tile < tiles; tile++) {\n"
                              "        cb_wait_front(16, 1);\n"
                              "        if (tile == 0 && *(uint32_t *)get_read_ptr(16) != get_arg_val<uint32_t>(3))\n"
                              "            asm volatile(\"ebreak\");\n"
                              "        cb_pop_front(16, 1);\n"
                              "    }\n"
                              "}\n"
                              "void kernel_main() { check<5>(); }\n";

START_TEST(the_writer_finds_the_sums_in_its_buffer)
{
    enum { THREE_AND_SIX = 0x40C04040 };
    scratch_file("checker.cpp", checker);
    assert_safe(LLKFUZZ("run", add_case(NO_MISTAKE, "checker.cpp", THREE_AND_SIX), "--arch", "bh", "--asserts", "off"));
    ck_assert_status(
        LLKFUZZ("run", add_case(NO_MISTAKE, "checker.cpp", THREE_AND_SIX + 1), "--arch", "bh", "--asserts", "off"), 1);
}
END_TEST

/* After each unpack to Dest, Wormhole's library unpacks zeros from just past the tile: from the page that the reader is
 * filling, or from past the end of the buffer. */
static const char wide_copy[] = "#include \"api/compute/common.h\"\n"
                                "#include \"api/compute/compute_kernel_hw_startup.h\"\n"
                                "#include \"api/compute/tile_move_copy.h\"\n"
                                "void kernel_main() {\n"
                                "    compute_kernel_hw_startup(0, 16);\n"
                                "    copy_init(0);\n"
                                "    for (int tile = 0; tile < 2; tile++) {\n"
                                "        cb_wait_front(0, 1);\n"
                                "        tile_regs_acquire();\n"
                                "        copy_tile(0, tile == 0 ? get_arg_val<uint32_t>(0) : 0, 0);\n"
                                "        tile_regs_commit();\n"
                                "        tile_regs_wait();\n"
                                "        tile_regs_release();\n"
                                "        cb_pop_front(0, 1);\n"
                                "    }\n"
                                "}\n";

START_TEST(an_unpack_races_only_if_it_uses_what_it_reads)
{
    char text[1024];
    scratch_file("copy.cpp", wide_copy);
    snprintf(text, sizeof text,
             "llkfuzz: 1\narch: wormhole\nbuffers: [{name: a, memory: dram, pages: 2, page_size: 4096}]\ncbs:\n"
             "  - {index: 0, " CORE ", pages: 2, page_size: 4096, format: Float32}\n" CB("1")
                 CB("16") "kernels:\n"
                          "  - {source: copy.cpp, processor: compute, " CORE
                          ", fp32_dest_acc_en: true, unpack_to_dest: [0],\n"
                          "     args: [%d]}\n"
                          "  - {source: '" EXAMPLES "reader.cpp', processor: ncrisc, " CORE
                          ", args: [0, 2, addr(a), addr(a)]}\n",
             _i);
    const struct command run = LLKFUZZ("run", scratch_file("copy.yaml", text), "--asserts", "off");
    if (_i == 0) {
        assert_safe(run);
    } else {
        ck_assert_msg(command_new_finding(&run, "DATA-RACE") != NULL, "%.3000s", run.output);
    }
}
END_TEST

static const char *const refusals[][3] = {
    {"", "processor: compute, math_fidelity: HiFi5", "HiFi4"},
    {"", "processor: compute, unpack_to_dest: [32]", "31"},
    {"", "processor: compute, noc: 1", "'noc'"},
    {"", "processor: brisc, fp32_dest_acc_en: true", "'fp32_dest_acc_en'"},
    {", tile: [24, 32]", "processor: compute", "no such tile"},
};

START_TEST(a_wrong_setting_is_refused_with_its_place)
{
    char text[512];
    snprintf(text, sizeof text,
             "llkfuzz: 1\narch: wh\ncbs: [{index: 0, " CORE ", pages: 1, page_size: 2048%s}]\n"
             "kernels: [{source: '" EXAMPLES "add.cpp', " CORE ", %s}]\n",
             refusals[_i][0], refusals[_i][1]);
    const struct command run = LLKFUZZ("run", scratch_file("wrong.yaml", text));
    ck_assert_status(run, 2);
    ck_assert_holds(run.output, "wrong.yaml:");
    ck_assert_holds(run.output, refusals[_i][2]);
}
END_TEST

/* The sign-off builds the same images, so the cache shares the cost. */
START_TEST(the_tours_run_to_their_ends_and_reach_what_they_call)
{
    const struct command run =
        LLKFUZZ("conform", "--check", "asserts", "--only", "tour.*", "--arch", "wh", "--arch", "bh");
    const json_t *sites = json_object_get(json_object_get(run.report, "assert_sites"), "blackhole"), *site;
    size_t index, welford = 0, tilize = 0;
    ck_assert_status(run, 0);
    json_array_foreach(json_object_get(run.report, "not_checked"), index, site)
    {
        ck_assert_msg(!strstr(json_field(site, "what"), "tour"), "%s: %s", json_field(site, "what"),
                      json_field(site, "why"));
    }
    json_array_foreach(sites, index, site)
    {
        const bool reached = strcmp(json_field(site, "status"), "reached") == 0;
        welford += reached && strstr(json_field(site, "function"), "two_pass") != NULL;
        ck_assert_msg(reached || strcmp(json_field(site, "layer"), "compute") != 0, "%s", json_field(site, "text"));
        tilize += reached && strstr(json_field(site, "function"), "_tilize") != NULL;
    }
    ck_assert_uint_eq(welford, 7);
    ck_assert_uint_eq(tilize, 0);
}
END_TEST

/* The word in L1 is ordered by the mailbox alone. */
static const char sender[] = "#include \"api/dataflow/dataflow_api.h\"\n"
                             "void kernel_main() {\n"
                             "    volatile uint32_t *word = (uint32_t *)get_write_ptr(0);\n"
                             "    if (get_arg_val<uint32_t>(1) == 0) *word = 7;\n"
                             "    for (uint32_t i = 0; i < get_arg_val<uint32_t>(0); i++)\n"
                             "        *(volatile uint32_t *)0xFFEC1000 = (uint32_t)word;\n"
                             "    if (get_arg_val<uint32_t>(1) != 0) *word = 7;\n"
                             "}\n";
static const char receiver[] = "#include \"api/compute/common.h\"\n"
                               "void kernel_main() {\n"
                               "    for (int i = 0; i < 6; i++)\n"
                               "        UNPACK(((void)*(volatile uint32_t *)mailbox_read(ThreadId::BriscThreadId)));\n"
                               "}\n";
static const struct {
    uint32_t words, stores_late;
    const char *shows;
} letters[] = {{6, 0, NULL}, {6, 1, "DATA-RACE"}, {5, 0, "mailbox from the BRISC"}, {7, 0, "left in a mailbox"}};

START_TEST(the_briscs_mailbox_orders_what_came_before_it)
{
    char text[512];
    scratch_file("sender.cpp", sender);
    scratch_file("receiver.cpp", receiver);
    snprintf(text, sizeof text,
             "llkfuzz: 1\ncbs:\n" CB("0") "kernels:\n  - {source: receiver.cpp, processor: compute, " CORE "}\n"
                                          "  - {source: sender.cpp, processor: brisc, " CORE ", args: [%u, %u]}\n",
             letters[_i].words, letters[_i].stores_late);
    const struct command run = LLKFUZZ("run", scratch_file("mail.yaml", text), "--arch", "wh", "--asserts", "off");
    if (letters[_i].shows == NULL) {
        assert_safe(run);
        return;
    }
    ck_assert_status(run, 1);
    ck_assert_holds(run.output, letters[_i].shows);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, the_briscs_mailbox_orders_what_came_before_it, 0, COUNT_OF(letters));
    tcase_add_loop_test(tests, each_mistake_is_caught_in_its_kernel_and_the_twin_is_safe, 0, 2 * TILE_PAST_DEST);
    tcase_add_loop_test(tests, a_tripped_assert_is_dumped_in_each_mode_that_has_it, 0, 3);
    tcase_add_test(tests, with_asserts_off_the_hardware_shows_the_same_mistake);
    tcase_add_test(tests, the_writer_finds_the_sums_in_its_buffer);
    tcase_add_loop_test(tests, an_unpack_races_only_if_it_uses_what_it_reads, 0, 2);
    tcase_add_loop_test(tests, a_wrong_setting_is_refused_with_its_place, 0, COUNT_OF(refusals));
    tcase_add_test(tests, the_tours_run_to_their_ends_and_reach_what_they_call);
}
