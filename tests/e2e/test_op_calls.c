/* Op calls, written and fuzzed. */
#include "base/memory.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"
#include "tests/support/ttnn.h"

#define TILES "tensor([64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT)"
#define HEAD "tensor([1, 1, 64, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2])"
#define CLONE "ttnn.clone(" TILES ")"
/* It is in bounds, and nothing races: only the values show it. */
#define FIRST_TILE_EVERY_TIME                                                                                          \
    {                                                                                                                  \
        TILE_READER, NULL, ".page_id = i", ".page_id = 0"                                                              \
    }

static struct arena arena;

static const char *case_of(const char *calls)
{
    return scratch_file("calls.yaml", arena_format(&arena, "llkfuzz: 1\narch: wormhole\ncalls:\n  - %s\n", calls));
}

static const char *described(const char *entry)
{
    return scratch_file("ops.yaml", arena_format(&arena, "llkfuzz: 1\ndescribe:\n  - {%s}\n", entry));
}

static const char *call_of(const json_t *finding)
{
    return json_field(json_object_get(finding, "details"), "call");
}

START_TEST(a_wrong_value_names_its_writer_and_has_a_plain_script)
{
    const char *tree = EDITED_TREE(FIRST_TILE_EVERY_TIME);
    const struct command run = LLKFUZZ("run", case_of(CLONE), "--tree", tree);
    ck_assert_status(run, 1);
    const json_t *finding = command_new_finding(&run, "WRONG-RESULT");
    ck_assert_str_eq(json_field(finding, "rule"), "R-OP");
    ck_assert_str_eq(json_field(finding, "file"), TILE_WRITER);
    ck_assert_holds(json_field(finding, "message"), "Element [32, ");
    ck_assert_holds(contents_of(output_of(&run, arena_format(&arena, "reproducers/%s.py", json_field(finding, "id")))),
                    "result = ttnn.clone(t0)");
    const struct command twin = LLKFUZZ("run", command_reproducer(&run, finding));
    ck_assert_status(twin, 0);
    ck_assert_holds(twin.output, "1 with their values judged");
}
END_TEST

/* The second time, the plainest call shows it, which an engine makes of an empty input. */
START_TEST(a_job_finds_the_fault_and_shrinks_its_call)
{
    /* These narrow the shipped description to calls in which the release has no fault of its own. */
    const char *ops = scratch_file(
        "narrow.yaml", arena_format(&arena,
                                    "llkfuzz: 1\ndefine:\n  memory_config: maybe(any_interleaved)\n"
                                    "  any_moved: tiled([32 * between(%d, 5), 32], any_plain_float, small)\n",
                                    1 + _i));
    const char *tree = EDITED_TREE(FIRST_TILE_EVERY_TIME);
    const struct command job = LLKFUZZ("fuzz", "ops", "--only", "ttnn.clone", "--arch", "wormhole", "--jobs", "1",
                                       "--time", "240", "--stop-at-finding", "--tree", tree, "--ops", ops);
    ck_assert_status(job, 1);
    ck_assert_str_eq(call_of(command_new_finding(&job, "WRONG-RESULT")), CLONE);
    ck_assert_holds(contents_of(output_of(&job, "sources.sha256")), TILE_READER);
}
END_TEST

START_TEST(an_edited_kernel_is_checked_by_the_shipped_calls)
{
    const struct tree_edit edits[] = {{TILE_READER, NULL, ".page_id = i", ".page_id = i + 0"}, FIRST_TILE_EVERY_TIME};
    const struct command run =
        LLKFUZZ("audit", "noc-sync", "--tree", edited_tree(&edits[_i], 1), "--changed", edited_tree(NULL, 0));
    ck_assert_status(run, _i);
    ck_assert_holds(run.output, "the corpus of op calls");
}
END_TEST

START_TEST(an_input_may_change_only_if_it_is_the_result)
{
    const char *ops = described(_i ? "op: ttnn.add_, writes: 1, reference: 'lambda a, b: b'"
                                   : "op: ttnn.add_, writes: 0, reference: 'lambda a, b: a + b'");
    const struct command run = LLKFUZZ("run", case_of("ttnn.add_(" TILES ", " TILES ")"), "--ops", ops);
    ck_assert_status(run, _i);
    ck_assert_str_eq(json_field(command_new_finding(&run, NULL), "rule"), _i ? "R-INPUT" : "");
}
END_TEST

START_TEST(a_crash_of_the_host_is_a_finding_and_the_next_call_runs)
{
    const char *ops =
        described("op: ttnn.clone, reference: \"lambda x: __import__('os').abort() if x.dim() == 3 else x\"");
    const char *calls = _i ? "ttnn.ones([1, 64, 32, 1048576], dtype=ttnn.bfloat16)\n  - " CLONE
                           : "ttnn.clone(tensor([1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))\n  - " CLONE;
    const struct command run = LLKFUZZ("run", case_of(calls), "--ops", ops);
    ck_assert_status(run, 1);
    ck_assert_holds(call_of(command_new_finding(&run, "HOST-CRASH")), "[1, 64, 32");
    ck_assert_holds(run.output, _i ? "more than 2 GiB" : "Aborted");
    ck_assert_holds(run.output, "1 with their values judged");
}
END_TEST

#define ONE_SHARD                                                                                                      \
    "ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec("                    \
    "ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 32], "                      \
    "ttnn.ShardOrientation.ROW_MAJOR))"

static const char *const right_calls[][2] = {
    /* Pooling moves its halo's result, and gets the address that it has just freed. */
    {"wormhole",
     "ttnn.adaptive_max_pool2d(tensor([1, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), 1, 8, 8, 32, [1, 1])"},
    /* The kernel fills a shard of narrow rows, of which the tensor has only the first. */
    {"blackhole",
     "ttnn.untilize_with_unpadding(tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=" ONE_SHARD
     "), ttnn.Shape([0, 0]))"},
    /* The input is freed first, and takes more of each DRAM bank than the output does of each L1. */
    {"wormhole",
     "ttnn.reallocate(tensor([2, 2, 64, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT), memory_config=ttnn.L1_MEMORY_CONFIG)"},
    /* Several tiles are packed from one address. */
    {"blackhole", "ttnn.transformer.scaled_dot_product_attention(" HEAD ", " HEAD ", " HEAD ")"},
};

START_TEST(a_call_that_only_looks_wrong_has_no_finding)
{
    const struct command run =
        LLKFUZZ("run", case_of(right_calls[_i][1]), "--arch", right_calls[_i][0], "--asserts", "off", "--no-waivers");
    ck_assert_status(run, 0);
}
END_TEST

/* The twin's padding is 0 / 1. */
START_TEST(a_block_that_its_padding_spoils_is_told_apart)
{
    const char *call = arena_format(&arena,
                                    "ttnn.divide(tensor([32, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), "
                                    "tensor([32, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[1, 8], padding=%d))",
                                    _i);
    const struct command run = LLKFUZZ("run", case_of(call), "--asserts", "off", "--no-waivers");
    ck_assert_status(run, !_i);
    ck_assert_holds(run.output, _i ? "1 with their values judged" : "padding has taken its block's exponent");
}
END_TEST

START_TEST(a_known_wrong_result_is_waived_only_where_the_release_shows_it)
{
    const char *pad = "ttnn.pad(tensor([32, 32], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT), [[0, 0], [0, 1]], 7.0)";
    const struct command known = LLKFUZZ("run", case_of(pad), "--asserts", "off");
    ck_assert_status(known, 0);
    ck_assert_holds(known.output, "two bfloat16 copies");
    const char *tree = EDITED_TREE({DATA_MOVEMENT "pad/device/kernels/dataflow/writer_pad_dims_rm_interleaved_v2.cpp",
                                    NULL, ".page_id = i_page", ".page_id = i_page ^ 1"});
    ck_assert_status(LLKFUZZ("run", case_of(pad), "--asserts", "off", "--tree", tree), 1);
}
END_TEST

static const struct {
    const char *call, *words;
    int status;
} unjudged[] = {
    {"ttnn.sum(" TILES ", 7)", "ttnn refuses it", 3},
    {"ttnn.manual_seed(seeds=42, device=device)", "its values were not judged", 3}, /* it has a waived finding */
    {"ttnn.clone(ttnn.os.getpid())", "is no op, class or constant", 2},
    {"ttnn.clone(tensor([65536, 65536], ttnn.bfloat16, ttnn.TILE_LAYOUT))", "more than 16777216 elements", 2},
    {"ttnn.clone(" TILES, "calls.yaml:4", 2},
};

START_TEST(a_call_that_is_not_judged_is_no_pass)
{
    const struct command run = LLKFUZZ("run", case_of(unjudged[_i].call));
    ck_assert_status(run, unjudged[_i].status);
    ck_assert_holds(run.output, unjudged[_i].words);
}
END_TEST

START_TEST(a_users_description_shows_what_ttnn_makes_of_it)
{
    const char *ops = described("op: ttnn.unsqueeze_to_4D, call: 'pick(tiled([32], ttnn.bfloat16, small), 1)'");
    const struct command list = LLKFUZZ("list", "calls", "--only", "ttnn.unsqueeze_to_4D", "--ops", ops);
    ck_assert_status(list, 0);
    ck_assert_holds(list.output, "refused: ");
    const struct command misspelt = LLKFUZZ("list", "calls", "--only", "ttnn.matmull");
    ck_assert_status(misspelt, 2);
    ck_assert_holds(misspelt.output, "did you mean 'ttnn.matmul'?");
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, a_wrong_value_names_its_writer_and_has_a_plain_script);
    tcase_add_loop_test(tests, a_job_finds_the_fault_and_shrinks_its_call, 0, 2);
    tcase_add_loop_test(tests, an_edited_kernel_is_checked_by_the_shipped_calls, 0, 2);
    tcase_add_loop_test(tests, an_input_may_change_only_if_it_is_the_result, 0, 2);
    tcase_add_loop_test(tests, a_crash_of_the_host_is_a_finding_and_the_next_call_runs, 0, 2);
    tcase_add_loop_test(tests, a_call_that_only_looks_wrong_has_no_finding, 0, COUNT_OF(right_calls));
    tcase_add_loop_test(tests, a_block_that_its_padding_spoils_is_told_apart, 0, 2);
    tcase_add_test(tests, a_known_wrong_result_is_waived_only_where_the_release_shows_it);
    tcase_add_loop_test(tests, a_call_that_is_not_judged_is_no_pass, 0, COUNT_OF(unjudged));
    tcase_add_test(tests, a_users_description_shows_what_ttnn_makes_of_it);
}
