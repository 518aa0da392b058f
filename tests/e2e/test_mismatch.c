/* Forgotten inits, uninits and reconfigures in a compute kernel, with asserts off. Each twin makes the call. */
#include <stdio.h>

#include "base/memory.h"
#include "tests/support/command.h"
#include "tests/support/marked_line.h"

#define KERNEL "tests/e2e/forgetful.cpp"
#define CORES "cores: {x: 0..2, y: 0}"
#define CB(index, pages, rest) "  - {index: " #index ", " CORES ", pages: " #pages ", " rest "}\n"
#define PLAIN "page_size: 2048"
#define BLOCKS "page_size: 1088, format: Bfp8_b"
#define HALF "page_size: 1024, tile: [16, 32]"
#define SHORT "page_size: 512, tile: [8, 32]"

/* In the order of the kernel's. */
static const struct {
    const char *name, *verdict, *rule, *told;
} scenes[] = {
    {"no init", "MISMATCH", "M-INIT", "add_tiles uses the MOP, which no init"},
    {"other op", "MISMATCH", "M-INIT", "last set by copy_init"},
    {"other variant", "MISMATCH", "M-INIT", "last set by add_init"},
    {"other constants", "MISMATCH", "M-INIT", "sqrt_tile uses the SFPU's constant"},
    {"still tilizing", "MISMATCH", "M-MODE", "(Tileize_mode); last set by tilize_init"},
    {"still transposing", "MISMATCH", "M-MODE", "(Haloize_mode); last set by transpose_init"},
    {"still masking", "MISMATCH", "M-MODE", "last set by reduce_init"},
    {"still accumulating", "MISMATCH", "M-MODE", "adds to what circular buffer 19 holds"},
    {"unpacker format", "MISMATCH", "M-FORMAT",
     "buffer 2, which holds Bfp8_b, with SrcB's unpacker set up for Float16_b"},
    {"packer format", "MISMATCH", "M-FORMAT", "buffer 17, which holds Bfp8_b, with the packer set up for Float16_b"},
    {"math format", "MISMATCH", "M-FORMAT", "SrcB, which holds Float16, with the matrix unit set up for floats with 8"},
    {"dest width", "MISMATCH", "M-FORMAT", "reads Dest as 16-bit"},
    {"unpacker shape", "MISMATCH", "M-SHAPE", "2 faces of 8 rows, with SrcA's unpacker set up for 4 faces of 16"},
    {"packer shape", "MISMATCH", "M-SHAPE", "packs to circular buffer 18"},
    {"dropped faces", "MISMATCH", "M-SHAPE", "it ends with rows"},
    {"stale rows", "MISMATCH", "M-OPERAND", "row 8 of SrcA"},
    {"dest index", "MISMATCH", "M-DEST-INDEX", "writes tile 8 of Dest, whose section holds only 8"},
    {"no acquire", "DATA-RACE", "M-DEST-TURN", "tile_regs_acquire is missing"},
    {"no wait", "DATA-RACE", "M-DEST-TURN", "tile_regs_wait is missing before pack_tile"},
};

enum { DEST_INDEX = 16, NO_DRAIN = COUNT_OF(scenes) };

/* Only the middle core forgets. */
static const char *scene_case(int scene, bool forgets, const char *settings)
{
    char text[2048];
    snprintf(text, sizeof text,
             "llkfuzz: 1\nbuffers: [{name: input, memory: dram, pages: 1, page_size: 2048}]\ncbs:\n" CB(0, 1, PLAIN)
                 CB(1, 1, PLAIN) CB(2, 1, BLOCKS) CB(3, 1, SHORT) CB(4, 1, PLAIN ", format: Float16") CB(16, 4, PLAIN)
                     CB(17, 4, BLOCKS) CB(18, 4, SHORT) CB(19, 4, PLAIN) CB(5, 1, HALF)
                         CB(20, 1, HALF) "kernels:\n"
                                         "  - {source: 'llkfuzz:" KERNEL "', processor: ncrisc, " CORES
                                         ", args: [addr(input)]}\n"
                                         "  - {source: 'llkfuzz:" KERNEL "', processor: compute, " CORES
                                         ", args: [%d, x %% 2 * %d]%s}\n",
             scene, forgets, settings);
    return scratch_file("scene.yaml", text);
}

static struct command run_scene(int scene, bool forgets, const char *chip)
{
    return LLKFUZZ("run", scene_case(scene, forgets, ""), "--arch", chip, "--asserts", "off");
}

START_TEST(a_forgotten_call_comes_first_at_its_statement_and_the_twin_passes)
{
    const char *chip = _i % 2 ? "blackhole" : "wormhole";
    const int scene = _i / 2;
    const struct command twin = run_scene(scene, false, chip);
    ck_assert_status(twin, 0);
    const struct command run = run_scene(scene, true, chip);
    const json_t *finding = json_array_get(json_object_get(run.report, "findings"), 0);
    ck_assert_status(run, 1);
    ck_assert_msg(strcmp(json_field(finding, "rule"), scenes[scene].rule) == 0, "%.3000s", run.output);
    ck_assert_str_eq(json_field(finding, "verdict"), scenes[scene].verdict);
    ck_assert_holds(json_field(finding, "message"), scenes[scene].told);
    ck_assert_holds(json_field(finding, "message"), " (1, 0)");
    ck_assert_str_eq(json_field(finding, "file"), KERNEL);
    ck_assert_int_eq(json_integer_value(json_object_get(finding, "line")), marked_line(KERNEL, scenes[scene].name));
    ck_assert_holds(LLKFUZZ("run", command_reproducer(&run, finding), "--asserts", "off").output,
                    json_field(finding, "id"));
    ck_assert_holds(PROGRAM(".", LLKFUZZ_PROGRAM, "explain", scenes[scene].rule).output, ".md");
}
END_TEST

START_TEST(with_full_sync_the_same_index_is_in_the_section)
{
    const struct command run =
        LLKFUZZ("run", scene_case(DEST_INDEX, true, ", dst_full_sync_en: true"), "--arch", "wh", "--asserts", "off");
    ck_assert_status(run, 0);
}
END_TEST

START_TEST(a_hazard_on_a_middle_core_of_a_written_case_is_found)
{
    const struct command twin = run_scene(NO_DRAIN, false, "wormhole");
    ck_assert_status(twin, 0);
    const struct command run = run_scene(NO_DRAIN, true, "wormhole");
    const json_t *finding = command_new_finding(&run, "LIVE-BUG");
    ck_assert_msg(finding != NULL, "%.3000s", run.output);
    ck_assert_holds(json_field(finding, "message"), "STACC_RELU_ApplyRelu");
    ck_assert_status(LLKFUZZ("run", command_reproducer(&run, finding), "--asserts", "off"), 1);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_forgotten_call_comes_first_at_its_statement_and_the_twin_passes, 0,
                        2 * COUNT_OF(scenes));
    tcase_add_test(tests, with_full_sync_the_same_index_is_in_the_section);
    tcase_add_test(tests, a_hazard_on_a_middle_core_of_a_written_case_is_found);
}
