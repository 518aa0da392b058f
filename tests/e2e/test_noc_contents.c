/* The bytes that NoC programs deliver: in a user's case, and in the sign-off with faults planted in the library. */
#include <stdio.h>

#include "base/memory.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define ADDRESS_GENERATORS "tt_metal/hw/inc/internal/dataflow/dataflow_api_addrgen.h"
#define ACCESSOR "tt_metal/hw/inc/api/tensor/tensor_accessor.h"
#define WORMHOLE "tt_metal/hw/inc/internal/tt-1xx/wormhole/noc_nonblocking_api.h"
#define OUT "memory: l1, page_size: 128, shape: [5, 7], shard_shape: [2, 3], cores: {x: 1..2, y: 0..1}"
#define EXPECT "{count: 35, from: {buffer: in, page: i}, to: {buffer: out, page: i}, bytes: 128}"

static struct command run_reshard(int mistake, const char *out, const char *expect)
{
    char text[1024];
    snprintf(text, sizeof text,
             "llkfuzz: 1\narch: wormhole\ncbs: [{index: 0, cores: {x: 0, y: 0}, pages: 1, page_size: 128}]\n"
             "buffers: [{name: in, memory: dram, pages: 35, page_size: 128}, {name: out, %s}]\n"
             "kernels: [{source: 'llkfuzz:corpora/examples/noc/reshard.cpp', processor: brisc, cores: {x: 0, y: 0},\n"
             "           compile_args: [accessor(in), accessor(out)], args: [%d, 35, addr(in), addr(out)]}]\n%s%s%s",
             out, mistake, expect ? "expect: [" : "", expect ? expect : "", expect ? "]\n" : "");
    return LLKFUZZ("run", scratch_file("reshard.yaml", text));
}

/* Page 20 is the last of its row, and so the first of the sixth shard, which is its core's second. */
static const char *const told[] = {
    NULL,
    "delivers the wrong bytes: bytes 768 to 895 of buffer 'out' on (2, 0)",
    "expected bytes never arrive: bytes 64 to 127 of buffer 'out' on (1, 0)",
    "neither in a worker's L1 nor in DRAM",
};

START_TEST(a_wrong_byte_is_named_with_its_transfer_and_replays)
{
    const struct command run = run_reshard(_i, OUT, EXPECT);
    ck_assert_status(run, _i != 0);
    if (_i != 0) {
        const json_t *finding = command_new_finding(&run, "WRONG-RESULT");
        ck_assert_holds(json_field(finding, "message"), told[_i]);
        ck_assert_str_eq(json_field(finding, "file"), "corpora/examples/noc/reshard.cpp");
        ck_assert_holds(LLKFUZZ("run", command_reproducer(&run, finding)).output, json_field(finding, "id"));
    }
}
END_TEST

START_TEST(only_a_case_that_expects_bytes_has_them_judged)
{
    ck_assert_holds(run_reshard(1, OUT, EXPECT).output, "from byte 0 of page 20 of buffer 'in'");
    ck_assert_status(run_reshard(1, OUT, NULL), 0);
    ck_assert_status(run_reshard(3, OUT, NULL), 3);
    ck_assert_holds(
        run_reshard(0, OUT, "{count: 34, from: {buffer: in, page: i}, to: {buffer: out, page: i}, bytes: 128}").output,
        "lands where none should");
}
END_TEST

static const char *const refusals[][3] = {
    {OUT, "{to: {buffer: out, page: 35}, words: [1]}", "34"},
    {OUT, "{to: {buffer: out, page: 0, offset: 126}, words: [1]}", "pass the end"},
    {OUT, "{to: {buffer: out}, words: [1]}", "spread over banks"},
    {OUT, "{to: {buffer: in, shard: 0}, words: [1]}", "spread over banks"},
    {OUT, "{to: {buffer: ou, page: 0}, words: [1]}", "did you mean 'out'"},
    {OUT, "{to: {cb: 0}, words: [1]}", "on one core"},
    {OUT, "{to: {cb: 0, x: 1, y: 0}, words: [1]}", "no circular buffer 0"},
    {OUT, "{to: {buffer: out, page: 0}}", "one source"},
    {OUT, "{count: 65536, cores: {x: 0..1, y: 0}, to: {buffer: out, page: 0}, words: [1]}", "more than 65536"},
    {OUT ", distribution: contiguous", EXPECT, "9 shards cannot be shared evenly among 4"},
    {"memory: l1, page_size: 8, shape: [5, 7], shard_shape: [2], cores: {x: 0, y: 0}", EXPECT, "number of sides"},
    {"memory: dram, page_size: 8, shape: [35], shard_shape: [2], banks: [3, 3]", EXPECT, "named twice"},
    {"memory: dram, page_size: 8, shape: [65536, 65536], shard_shape: [2, 2], banks: [3]", EXPECT, "more than"},
};

START_TEST(a_wrong_expectation_or_sharding_is_refused_with_its_place)
{
    const struct command run = run_reshard(0, refusals[_i][0], refusals[_i][1]);
    ck_assert_status(run, 2);
    ck_assert_holds(run.output, "reshard.yaml:");
    ck_assert_holds(run.output, refusals[_i][2]);
}
END_TEST

/* Whether a new WRONG-RESULT has the function in its stack. */
static bool is_blamed(const struct command *command, const char *function)
{
    const json_t *finding, *frame;
    size_t index, depth;
    json_array_foreach(json_object_get(command->report, "findings"), index, finding)
    {
        json_array_foreach(json_object_get(finding, "stack"), depth, frame)
        {
            if (!json_is_true(json_object_get(finding, "waived")) &&
                strcmp(json_field(finding, "verdict"), "WRONG-RESULT") == 0 &&
                strcmp(json_field(frame, "function"), function) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* None of these changes a count or an order. The last edit mends a known fault. */
START_TEST(faults_that_only_misplace_bytes_fail_the_sign_off_and_the_fuzzer)
{
    const char *tree = EDITED_TREE(
        {ADDRESS_GENERATORS, "struct InterleavedPow2AddrGen {", "_index << ", "_index / 2 << "},
        {ACCESSOR, "uint64_t transfer_shard_noc_addr(", "* dspec().shard_volume()", ""},
        {WORMHOLE, "void ncrisc_noc_fast_write_any_len_loopback_src(", "src_addr += NOC_MAX_BURST_SIZE;", ""},
        {WORMHOLE, "void noc_fast_write_dw_inline_impl(", "NOC_AT_DATA, val", "NOC_AT_DATA, val & 0xFFFF"},
        {ADDRESS_GENERATORS, "switch (format", "case ", "case (uint8_t)DataFormat::Int8: case "});
    const struct command run = LLKFUZZ("conform", "--only", "noc_tensors", "--only", "noc_api", "--only",
                                       "noc_multicast", "--arch", "wh", "--tree", tree, "--no-waivers");
    ck_assert_status(run, 1);
    ck_assert(is_blamed(&run, "pow2_in_l1") || is_blamed(&run, "pow2_in_dram"));
    ck_assert(is_blamed(&run, "whole_shard") && is_blamed(&run, "inline_write") && is_blamed(&run, "broadcaster"));
    ck_assert(!is_blamed(&run, "tiles_of_int8") && !is_blamed(&run, "plain_in_dram"));

    const struct command fuzz = LLKFUZZ("fuzz", "noc", "--only", "noc_tensors", "--arch", "wh", "--tree", tree,
                                        "--time", "600", "--stop-at-finding", "--corpus", scratch_path("corpus"));
    ck_assert_status(fuzz, 1);
    const char *reproducer = command_reproducer(&fuzz, command_new_finding(&fuzz, NULL));
    ck_assert_status(LLKFUZZ("run", reproducer, "--tree", tree), 1);
    ck_assert_status(LLKFUZZ("run", reproducer), 0);
}
END_TEST

/* Its pages fall off the table of banks, so some go to tiles that the model does not have. */
START_TEST(an_address_generator_that_never_leaves_the_first_row_fails_a_check_of_the_change)
{
    const char *tree = EDITED_TREE({ADDRESS_GENERATORS, "get_bank_offset_index(uint32_t id)", "{", "{ return 0;"});
    ck_assert_status(
        LLKFUZZ("conform", "--only", "noc_tensors", "--arch", "wh", "--tree", tree, "--changed", edited_tree(NULL, 0)),
        1);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_wrong_byte_is_named_with_its_transfer_and_replays, 0, COUNT_OF(told));
    tcase_add_test(tests, only_a_case_that_expects_bytes_has_them_judged);
    tcase_add_loop_test(tests, a_wrong_expectation_or_sharding_is_refused_with_its_place, 0, COUNT_OF(refusals));
    tcase_add_test(tests, faults_that_only_misplace_bytes_fail_the_sign_off_and_the_fuzzer);
    tcase_add_test(tests, an_address_generator_that_never_leaves_the_first_row_fails_a_check_of_the_change);
}
