/* The sign-off's calls of the dataflow API, on the pinned release and with faults planted in it. */
#include <stdio.h>

#include "base/memory.h"
#include "generators/kernels/noc/call_list.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define WORMHOLE "tt_metal/hw/inc/internal/tt-1xx/wormhole/noc_nonblocking_api.h"
#define QUASAR(version) "tt_metal/hw/inc/internal/tt-2xx/quasar/noc_nonblocking_api_" version ".h"

static bool has_new_finding(const struct command *command, const char *verdict, const char *rule)
{
    const json_t *finding;
    size_t index;
    json_array_foreach(json_object_get(command->report, "findings"), index, finding)
    {
        if (!json_is_true(json_object_get(finding, "waived")) && strcmp(json_field(finding, "verdict"), verdict) == 0 &&
            strcmp(json_field(finding, "rule"), rule) == 0) {
            return true;
        }
    }
    return false;
}

START_TEST(the_pinned_release_passes_on_both_readings)
{
    const struct command run = LLKFUZZ("conform", "--only", "noc_api", "--fail-on", "warning");
    ck_assert_status(run, 0);
    ck_assert_uint_eq(json_array_size(json_object_get(run.report, "runs")), 3);
    ck_assert_status(LLKFUZZ("conform", "--only", "noc_api", "--only", "noc_tensors", "--only", "noc_cbs", "--strict",
                             "--fail-on", "warning"),
                     0);
}
END_TEST

/* No handshake reaches any of the three, and each shows in a way of its own. */
START_TEST(a_lost_count_a_lost_wait_and_an_unguarded_command_buffer_are_all_caught)
{
    const char *tree = EDITED_TREE(
        {WORMHOLE, "void noc_fast_write_dw_inline_with_state(", "noc_posted_writes_num_issued[noc] += 1;", ""},
        {WORMHOLE, "void ncrisc_dynamic_noc_full_sync(", "!ncrisc_dynamic_noc_reads_flushed(noc)", "false"},
        {WORMHOLE, "void noc_wwrite_with_state(", "!noc_cmd_buf_ready(noc, cmd_buf)", "false"});
    const struct command run = LLKFUZZ("conform", "--only", "noc_api", "--arch", "wh", "--tree", tree);
    ck_assert_status(run, 1);
    ck_assert(has_new_finding(&run, "DEADLOCK", "N-CNT-3"));
    ck_assert(has_new_finding(&run, "DATA-RACE", "N-RD-1"));
    ck_assert(has_new_finding(&run, "CORRUPTION", "N-REG-6"));
}
END_TEST

/* The barriers of V2 and V3 read neither of these two counts. */
START_TEST(a_fault_in_each_of_quasars_apis_is_caught_and_replays)
{
    const char *tree =
        EDITED_TREE({QUASAR("v1"), "void ncrisc_noc_write_with_state(", "!noc_cmd_buf_ready(noc, cmd_buf)", "false"},
                    {QUASAR("v2"), "void noc_fast_atomic_cas4(", "noc_nonposted_atomics_acked[noc] += 1;", ""},
                    {QUASAR("v3"), "void ncrisc_noc_fast_read(", "noc_reads_num_issued[noc] += num_packets;", ""});
    const struct command run = LLKFUZZ("conform", "--only", "noc_api", "--arch", "quasar", "--tree", tree);
    ck_assert_status(run, 1);
    ck_assert(has_new_finding(&run, "CORRUPTION", "N-REG-6"));
    ck_assert_holds(run.output, "count of atomics acknowledged on (0, 0) (DM2");
    ck_assert_holds(run.output, "count of reads landed on (0, 0) (DM7");
    const char *reproducer = command_reproducer(&run, command_new_finding(&run, "DEADLOCK"));
    ck_assert_status(LLKFUZZ("run", reproducer, "--tree", tree), 1);
    ck_assert_status(LLKFUZZ("run", reproducer), 0);
}
END_TEST

#define DATAFLOW_API "tt_metal/hw/inc/api/dataflow/dataflow_api.h"

/* None shows in a program that moves one page at a time. */
static const struct tree_edit one_page[] = {
    {DATAFLOW_API, "void cb_wait_front(", "pages_received < num_pages", "pages_received < 1"},
    {DATAFLOW_API, "void cb_reserve_back(", "free_space_pages < num_pages", "free_space_pages < 1"},
    {DATAFLOW_API, "void cb_pop_front(", "pages_acked_ptr[0] += num_pages", "pages_acked_ptr[0] += 1"},
    {DATAFLOW_API, "void cb_push_back(", "num_words = num_pages *", "num_words = 1 *"},
};

START_TEST(a_circular_buffers_call_that_miscounts_pages_is_caught)
{
    ck_assert_status(LLKFUZZ("conform", "--only", "noc_cbs", "--arch", "wh", "--tree", edited_tree(&one_page[_i], 1)),
                     1);
}
END_TEST

#define V1 "LEFT_OUT: 4096, NOC_API_V1: 1"
#define V3 "LEFT_OUT: 8192, NOC_API_V3: 1, NOC_ATT_ENABLED: 1, NOC_ATT_CONFIG_GRENDEL_QSR1: 1, TT_TA_ADDRGEN_DISABLE: 1"

static const struct {
    const char *defines;
    int launches;
    enum call call;
    int bytes, copies;
    const char *far, *why;
} unmodelled[] = {
    {V1, 2, CALL_write_one_packet, 64, 0, "addr(far)", "several launches"},
    {V1, 1, CALL_write_any_length, 8256, 0, "addr(far)", "more than 8 KiB"},
    {V1, 1, CALL_multicast_loopback, 64, 2, "addr(far)", "includes the sender"},
    {V3, 1, CALL_write_one_packet, 64, 0, "0x800000", "beyond L1"},
};

START_TEST(what_the_model_lacks_of_v1_and_v3_is_incomplete)
{
    char text[1024];
    snprintf(
        text, sizeof text,
        "llkfuzz: 1\narch: quasar\nlaunches: %d\n"
        "buffers: [{name: near, memory: l1, cores: {x: 0..1, y: 0}, size: 9000},\n"
        "          {name: far, memory: l1, cores: {x: 0..1, y: 0}, size: 9000}]\n"
        "kernels: [{source: 'llkfuzz:generators/kernels/noc/calls.cpp', processor: %s, cores: {x: 0, y: 0},\n"
        "  defines: {%s}, compile_args: [0, 64],\n"
        "  args: [%d, %d, 0, 0, 0, %d, 0, 0, %d, addr(near), %s, 0, 0, noc_x(0), noc_x(1), noc_x(1), noc_y(0)]}]\n",
        unmodelled[_i].launches, strcmp(unmodelled[_i].defines, V1) == 0 ? "dm2" : "dm7", unmodelled[_i].defines,
        CALL_SENDER, unmodelled[_i].call, unmodelled[_i].bytes, unmodelled[_i].copies, unmodelled[_i].far);
    const struct command run = LLKFUZZ("run", scratch_file("case.yaml", text));
    ck_assert_status(run, 3);
    ck_assert_holds(run.output, unmodelled[_i].why);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, the_pinned_release_passes_on_both_readings);
    tcase_add_test(tests, a_lost_count_a_lost_wait_and_an_unguarded_command_buffer_are_all_caught);
    tcase_add_loop_test(tests, a_circular_buffers_call_that_miscounts_pages_is_caught, 0, COUNT_OF(one_page));
    tcase_add_test(tests, a_fault_in_each_of_quasars_apis_is_caught_and_replays);
    tcase_add_loop_test(tests, what_the_model_lacks_of_v1_and_v3_is_incomplete, 0, COUNT_OF(unmodelled));
}
