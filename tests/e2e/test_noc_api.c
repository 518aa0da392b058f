/* The sign-off's calls of the dataflow API, on the pinned release and with faults planted in it. */
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define WORMHOLE "tt_metal/hw/inc/internal/tt-1xx/wormhole/noc_nonblocking_api.h"
#define QUASAR "tt_metal/hw/inc/internal/tt-2xx/quasar/noc_nonblocking_api_v2.h"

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
    ck_assert_status(LLKFUZZ("conform", "--only", "noc_api", "--strict", "--fail-on", "warning"), 0);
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

START_TEST(a_count_that_quasars_barriers_do_not_read_is_checked_and_the_finding_replays)
{
    const char *tree =
        EDITED_TREE({QUASAR, "void noc_fast_atomic_cas4(", "noc_nonposted_atomics_acked[noc] += 1;", ""});
    const struct command run = LLKFUZZ("conform", "--only", "noc_api", "--arch", "quasar", "--tree", tree);
    ck_assert_status(run, 1);
    const json_t *finding = command_new_finding(&run, "DEADLOCK");
    ck_assert_ptr_nonnull(finding);
    const char *reproducer = command_reproducer(&run, finding);
    ck_assert_status(LLKFUZZ("run", reproducer, "--tree", tree), 1);
    ck_assert_status(LLKFUZZ("run", reproducer), 0);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, the_pinned_release_passes_on_both_readings);
    tcase_add_test(tests, a_lost_count_a_lost_wait_and_an_unguarded_command_buffer_are_all_caught);
    tcase_add_test(tests, a_count_that_quasars_barriers_do_not_read_is_checked_and_the_finding_replays);
}
