/* What kernels own, and data that nothing wrote: in written cases, in scripts and in their captures. */
#include "base/chip.h"
#include "base/memory.h"
#include "tests/support/ttnn.h"

#define PAIR "cores: {x: 0..1, y: 0}"
#define FIRST "cores: {x: 0, y: 0}"
#define SOURCE "source: 'llkfuzz:tests/e2e/sanitizer_scenes.cpp'"
#define TILES "pages: 2, page_size: 2048"
#define OUTPUT(page_size) "pages: 2, page_size: " #page_size ", output: true"

enum { FIRST_WITH_WINDOWS = 40, FIRST_WITH_COMPUTE = 100 };

static const struct scene {
    int number; /* in sanitizer_scenes.cpp */
    const char *verdict, *rule, *words;
    const char *sink;    /* that buffer's keys, if not TILES */
    bool twin_is_warned; /* of a read whose bytes nothing uses */
} scenes[] = {
    {0, "CORRUPTION", "N-OWN-1", "a write of 256 bytes goes to page 2 of buffer 'sink', which has 2 pages"},
    {1, "CORRUPTION", "N-OWN-1", "on (2, 0), in buffer 'box', which has no bytes there"},
    {2, "CORRUPTION", "N-OWN-4", "an atomic of 4 bytes goes to semaphore 'flag' on (2, 0)"},
    {3, "CORRUPTION", "N-SAN-1", "a read of 272 bytes takes bytes 256 to 527 of buffer 'box' on (0, 0), which has 512"},
    {4, "CORRUPTION", "N-FW-1", "a store of 4 bytes goes to 0x0 on (0, 0)"},
    {5, "CORRUPTION", "N-OWN-3", "it loads argument 7, and the host has set 7"},
    {6, "CORRUPTION", "N-OWN-3", "common argument 1, and the host has set 1. What it read is used as an address"},
    {7, "CORRUPTION", "N-OWN-5", "stack overflows"},
    {8, "LATENT", "N-OWN-5", "hardly uses them"},
    {9, "LATENT", "N-OWN-2", "is from page 2 of buffer 'source', which has 2 pages"},
    {10, "CORRUPTION", "N-OWN-1", "What it read reaches bytes 0 to "},
    {11, "CORRUPTION", "N-SAN-1", "What it read is used as an address", .twin_is_warned = true},
    {12, "CORRUPTION", "N-SAN-1", "a load of 4 bytes takes bytes 512 to 515 of buffer 'box'"},
    {13, "CORRUPTION", "N-OWN-1", "What it read reaches bytes 0 to 15 of buffer 'sink'", .twin_is_warned = true},
    {20, "CORRUPTION", "N-INIT-1", "the value decides a branch. It seems to come from bytes 64 to 67 of "},
    {21, "CORRUPTION", "N-INIT-1", "the value is used as an address"},
    {22, "CORRUPTION", "N-INIT-1", "a kernel acts on data that nothing wrote"},
    {23, "WRONG-RESULT", "N-INIT-2", "16 bytes, starting with bytes 64 to 79 of buffer 'sink'"},
    {25, "WRONG-RESULT", "N-INIT-2", "of buffer 'box' on (1, 0). It comes from bytes 64 to 79 of "},
    {26, "WRONG-RESULT", "N-INIT-3", "16 bytes, starting with bytes 144 to 159 of buffer 'sink'", OUTPUT(160)},
    {27, "CORRUPTION", "N-INIT-1", "polls a word that nothing has set yet"},
    {40, "CORRUPTION", "N-CB-7", "it pushes 2 pages to circular buffer 0, and has reserved 1"},
    {41, "CORRUPTION", "N-CB-7", "it pushes 1 page to circular buffer 0, and has reserved 0"},
    {42, "CORRUPTION", "N-CB-7", "it pops 2 pages from circular buffer 0, and has waited for 1"},
    {43, "LATENT", "N-CB-7", "though they are there"},
    {44, "LATENT", "N-CB-7", "though they are free"},
    {45, "CORRUPTION", "N-CB-8", "reaches page 1 from the back of circular buffer 0, and it has reserved 1"},
    {46, "CORRUPTION", "N-CB-8", "reaches page 1 from the front of circular buffer 0, and it has waited for 1"},
    {47, "LATENT", "N-CB-8", "though they are there"},
    {48, "CORRUPTION", "N-CB-7", "it pushes 4 pages to circular buffer 0, and has reserved 3"},
    {49, "CORRUPTION", "N-CB-8", "reaches page 1 from the back"},
    {50, "LATENT", "N-OWN-2", "and runs past its zeros"},
    {51, "LATENT", "N-OWN-6", "on (2, 0), in circular buffer 0, which has no bytes there"},
    {52, "CORRUPTION", "N-FW-1", "a store of 4 bytes goes to 0x0"},
    {53, "CORRUPTION", "N-ORD-2", "a write can land on top of a later one"},
    {54, "CORRUPTION", "N-ORD-8", "semaphore 'flag' on (1, 0)"},
    {100, "CORRUPTION", "N-CB-8", "an unpack of"},
    {101, "LATENT", "N-OWN-2", "an unpack of"},
    {102, "CORRUPTION", "N-CB-8", "a pack of"},
    {103, "WRONG-RESULT", "N-INIT-2", "of circular buffer 1 on (0, 0), read at sanitizer_scenes.cpp"},
};

static struct arena arena;

static const char *scene_case(enum chip chip, int number, bool is_wrong, const char *sink)
{
    const char *compute =
        arena_format(&arena, "  - {" SOURCE ", processor: compute, " FIRST ", args: [%d, %d]}\n", number, is_wrong);
    return scratch_file(
        "scene.yaml", arena_format(&arena,
                                   "llkfuzz: 1\narch: %s\nbuffers:\n"
                                   "  - {name: box, memory: l1, " PAIR ", size: 512}\n"
                                   "  - {name: source, memory: dram, " TILES "}\n"
                                   "  - {name: sink, memory: dram, %s}\n"
                                   "semaphores: [{name: flag, " PAIR "}]\ncbs:\n"
                                   "  - {index: 0, " PAIR ", pages: 4, page_size: 256}\n"
                                   "  - {index: 1, " FIRST ", " TILES "}\n"
                                   "  - {index: 16, " FIRST ", " TILES "}\nkernels:\n"
                                   "  - {" SOURCE ", processor: %s, " PAIR ", common_args: [1],\n"
                                   "     args: [%d, %d, addr(box), addr(source), addr(sink), noc_x(0), noc_y(0)]}\n%s",
                                   chip_name(chip), sink ? sink : TILES, chip == CHIP_QUASAR ? "dm2" : "brisc", number,
                                   is_wrong, number >= FIRST_WITH_COMPUTE ? compute : ""));
}

static size_t finding_count(const struct command *run)
{
    return json_array_size(json_object_get(run->report, "findings"));
}

static const json_t *expect_finding(const struct command *run, const char *verdict, const char *rule, const char *words)
{
    const json_t *findings = json_object_get(run->report, "findings");
    ck_assert_status(*run, strcmp(verdict, "LATENT") != 0);
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        if (strcmp(json_field(finding, "verdict"), verdict) == 0 && strcmp(json_field(finding, "rule"), rule) == 0 &&
            strstr(json_field(finding, "message"), words)) {
            return finding;
        }
    }
    ck_abort_msg("no %s under %s with '%s' in:\n%.3000s", verdict, rule, words, run->output);
    return NULL;
}

START_TEST(each_mistake_is_found_and_its_twin_is_safe)
{
    const struct scene *scene = &scenes[_i];
    for (enum chip chip = 0; chip < (scene->number < FIRST_WITH_WINDOWS ? CHIP_COUNT : CHIP_QUASAR); chip++) {
        const struct command wrong =
            LLKFUZZ("run", scene_case(chip, scene->number, true, scene->sink), "--asserts", "off");
        const json_t *finding = expect_finding(&wrong, scene->verdict, scene->rule, scene->words);
        ck_assert_holds(json_field(finding, "file"), "sanitizer_scenes.cpp");
        if (chip == CHIP_WORMHOLE) {
            const struct command again = LLKFUZZ("run", command_reproducer(&wrong, finding), "--asserts", "off");
            ck_assert_holds(again.output, json_field(finding, "id"));
            ck_assert_holds(LLKFUZZ("explain", scene->rule).output, "ource");
        }
        const struct command twin =
            LLKFUZZ("run", scene_case(chip, scene->number, false, scene->sink), "--asserts", "off");
        ck_assert_status(twin, 0);
        ck_assert_msg(finding_count(&twin) == scene->twin_is_warned, "%.3500s", twin.output);
    }
}
END_TEST

/* Pages of 160 bytes lie 192 apart on Blackhole. Scene 24 leaves 16 bytes that nothing wrote after the 160th. */
START_TEST(padding_and_scratch_buffers_may_hold_anything)
{
    static const struct {
        const char *sink;
        int status;
    } sinks[] = {{"pages: 1, page_size: 160, output: true", 0},
                 {"pages: 1, page_size: 176, output: true", 1},
                 {"pages: 1, page_size: 176, output: false", 0}};
    ck_assert_status(LLKFUZZ("run", scene_case(CHIP_BLACKHOLE, 24, true, sinks[_i].sink), "--asserts", "off"),
                     sinks[_i].status);
}
END_TEST

START_TEST(a_run_without_the_sanitizer_says_so)
{
    const struct command run =
        LLKFUZZ("run", scene_case(CHIP_WORMHOLE, 0, true, NULL), "--asserts", "off", "--no-sanitizer");
    ck_assert_status(run, 0);
    ck_assert_holds(run.output, "not checked: ownership and unwritten data");
}
END_TEST

#define TRANSPOSE_READER                                                                                               \
    DATA_MOVEMENT "transpose/device/kernels/dataflow/reader_unary_transpose_wh_interleaved_start_id.cpp"
#define READ "noc.async_read(s, src_dfb, tile_bytes, {.page_id = i}"
#define WRITE_BARRIER "noc.async_write_barrier();"
#define ALSO_WRITE(page) "noc.async_write(dst_dfb, s, tile_bytes, {}, {.page_id = " page "}); " WRITE_BARRIER

/* Each makes one mistake in ttnn.clone. The tensors have two pages, and one for each of Wormhole's 12 banks lies
 * between the starts of two neighbours. */
static const struct script_scene {
    struct tree_edit edit;
    const char *test, *verdict, *rule, *words;
} script_scenes[] = {
    {{TILE_WRITER, NULL, WRITE_BARRIER, ALSO_WRITE("i + 2")},
     "copy_tiles",
     "CORRUPTION",
     "N-OWN-1",
     " of output tensor 0 (bfloat16 [32, 64] in DRAM, from ttnn.clone at "},
    {{TILE_WRITER, NULL, WRITE_BARRIER, ALSO_WRITE("i + 24")},
     "neighbours",
     "CORRUPTION",
     "N-SAN-1",
     "that place is in another tensor ('bystander'"},
    {{TILE_WRITER, NULL, WRITE_BARRIER, ALSO_WRITE("i + 36")},
     "neighbours",
     "CORRUPTION",
     "N-OWN-1",
     "a tensor that has been freed ('gone'"},
    {{TILE_WRITER, NULL, "noc.async_write(dst_dfb, s, tile_bytes, {.offset_bytes = 0}, {.page_id = i});",
      "_Pragma(\"GCC unroll 1\") for (volatile uint32_t j = i; j < 14; j = j + 12) { noc.async_write(dst_dfb, s, "
      "tile_bytes, {}, {.page_id = j}); }"},
     "neighbours",
     "CORRUPTION",
     "N-OWN-1",
     "also writes an input"},
    {{TILE_READER, NULL, "= i}", "= i + 1}"},
     "copy_tiles",
     "CORRUPTION",
     "N-OWN-1",
     "What it read reaches element [0, 32] in page 1 of output tensor 0"},
    {{TILE_READER, NULL, BARRIER,
      BARRIER " noc.async_read(s, src_dfb, tile_bytes, {.page_id = i + 12}, {}); " BARRIER READ ", {}); " BARRIER},
     "neighbours",
     "LATENT",
     "N-OWN-2",
     "nothing uses those bytes"},
    {{TILE_READER, NULL, "src_dfb, tile_bytes", "src_dfb, tile_bytes - 32"},
     "copy_tiles",
     "WRONG-RESULT",
     "N-INIT-2",
     "It comes from bytes 2016 to 2047 of circular buffer 0"},
    {{TILE_WRITER, NULL, "s, tile_bytes", "s, tile_bytes - 32"},
     "copy_tiles",
     "WRONG-RESULT",
     "N-INIT-3",
     "starting with element [31, 16] in page 0 of output tensor 0"},
    {{TILE_READER, NULL, "start_id + num_tiles", "start_id + num_tiles + (get_arg_val<uint32_t>(2) == 77)"},
     "copy_tiles",
     "CORRUPTION",
     "N-OWN-3",
     "it loads argument 2, and the host has set 2"},
    {{TILE_READER, NULL, BARRIER,
      BARRIER " noc_semaphore_inc(get_noc_addr(get_semaphore(7)), 1); noc_async_atomic_barrier();"},
     "copy_tiles",
     "CORRUPTION",
     "N-OWN-4",
     "semaphore 7"},
};

START_TEST(a_scripts_mistake_names_the_op_and_the_line_live_and_in_replay)
{
    const struct script_scene *scene = &script_scenes[_i];
    const char *tree = edited_tree(&scene->edit, 1);
    const struct command live = LLKFUZZ("run", "--arch", "wh", "--tree", tree, "--asserts", "off", PYTEST(scene->test));
    const json_t *finding = expect_finding(&live, scene->verdict, scene->rule, scene->words);
    ck_assert_str_eq(json_field(finding, "op"), "ttnn.clone");
    ck_assert_holds(json_field(finding, "message"), "test_ops.py:");
    ck_assert_str_eq(json_field(finding, "file"), _i == 6 ? TILE_WRITER : scene->edit.file);
    const struct command replay =
        LLKFUZZ("run", command_reproducer(&live, finding), "--tree", tree, "--asserts", "off");
    ck_assert_holds(replay.output, json_field(finding, "id"));
}
END_TEST

/* The last row of each tile is padding in a tensor of 20 rows. */
START_TEST(padding_and_what_an_op_does_not_return_may_hold_anything)
{
    const struct script_scene *scene = &script_scenes[6 + _i];
    const struct command live = LLKFUZZ("run", "--arch", "wh", "--tree", edited_tree(&scene->edit, 1), "--asserts",
                                        "off", PYTEST("padded or temporary"));
    ck_assert_status(live, 0);
    ck_assert_holds(live.output, "3 cases");
    ck_assert_uint_eq(finding_count(&live), 0);
}
END_TEST

/* The reader's buffer has two pages, and the compute kernel's output lies straight after it. */
START_TEST(a_loop_may_not_run_on_into_the_next_circular_buffer)
{
    const char *loop =
        arena_format(&arena,
                     "dfb.reserve_back(2); for (volatile uint32_t j = 0; j < %d; j = j + 1) { "
                     "noc_async_read(s.get_noc_addr(i_tile), dfb.get_write_ptr() + j * tile_bytes, 32); } " BARRIER,
                     2 + _i);
    const char *tree = EDITED_TREE({TRANSPOSE_READER, NULL, "dfb.reserve_back(onetile);", loop});
    const struct command live = LLKFUZZ("run", "--arch", "wh", "--tree", tree, "--asserts", "off", PYTEST("transpose"));
    ck_assert_status(live, _i);
    if (_i) {
        expect_finding(&live, "CORRUPTION", "N-SAN-1", "bytes 4096 to 4127 of circular buffer 0");
    }
}
END_TEST

START_TEST(an_empty_tensor_may_be_filled_but_not_copied)
{
    const struct command filled =
        LLKFUZZ("run", "--arch", "wh", "--asserts", "off", PYTEST("empty_filled or neighbours"));
    ck_assert_status(filled, 0);
    ck_assert_uint_eq(finding_count(&filled), 0);
    const struct command cloned = LLKFUZZ("run", "--arch", "wh", "--asserts", "off", PYTEST("empty_cloned"));
    expect_finding(&cloned, "WRONG-RESULT", "N-INIT-2",
                   "It comes from element [0, 0] in page 0 of input tensor 0 ('empty'");
    ck_assert_uint_eq(finding_count(&cloned), 1);
}
END_TEST

START_TEST(a_launch_whose_tensors_are_not_known_is_no_pass)
{
    const struct command live = LLKFUZZ("run", "--arch", "wh", "--asserts", "off", PYTEST("hidden"));
    ck_assert_status(live, 3);
    ck_assert_holds(live.output, "so their bounds and contents were not checked");
    ck_assert_status(LLKFUZZ("run", output_of(&live, "capture"), "--asserts", "off"), 3);
    ck_assert_status(LLKFUZZ("run", output_of(&live, "capture"), "--asserts", "off", "--no-sanitizer"), 0);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, each_mistake_is_found_and_its_twin_is_safe, 0, COUNT_OF(scenes));
    tcase_add_loop_test(tests, padding_and_scratch_buffers_may_hold_anything, 0, 3);
    tcase_add_test(tests, a_run_without_the_sanitizer_says_so);
    tcase_add_loop_test(tests, a_scripts_mistake_names_the_op_and_the_line_live_and_in_replay, 0,
                        COUNT_OF(script_scenes));
    tcase_add_loop_test(tests, padding_and_what_an_op_does_not_return_may_hold_anything, 0, 2);
    tcase_add_loop_test(tests, a_loop_may_not_run_on_into_the_next_circular_buffer, 0, 2);
    tcase_add_test(tests, an_empty_tensor_may_be_filled_but_not_copied);
    tcase_add_test(tests, a_launch_whose_tensors_are_not_known_is_no_pass);
}
