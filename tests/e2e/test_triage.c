#include <string.h>

#include "harness/debug/triage_dump.h"
#include "reports/triage_dump.h"
#include "tests/support/lone_thread.h"
#include "tests/support/suite.h"

static struct lone_thread lone;
static struct arena arena;
static struct triage_dump triage_dump;
static struct text dump;

static void release(void)
{
    lone_thread_free(&lone);
    arena_free(&arena);
    text_free(&dump);
}

static void trip(uint32_t x, uint32_t y, uint32_t z)
{
    ck_assert_int_eq(lone_thread_run(&lone, x, y, z).end, THREAD_TRAPPED);
    struct core_snapshot snapshot;
    struct binary *binaries[THREAD_COUNT] = {0};
    binaries[lone.thread] = lone.binary;
    core_snapshot(compute_core(lone.machine, lone.thread), &snapshot);
    triage_dump = triage_dump_collect(lone.binary, &lone.sites, &snapshot, lone.chip, lone.thread, binaries, &arena);
    text_clear(&dump);
    triage_dump_format(&triage_dump, &dump);
}

#define ck_assert_shows(words) ck_assert_msg(strstr(dump.bytes, words), "no \"%s\" in\n%.3000s", words, dump.bytes)

static const char values_kernel[] =
    "#include \"llk_assert.h\"\n"
    "enum class Mode : uint8_t { Slow, Fast = 200 };\n"
    "struct Shape { uint8_t rows; int16_t shift; uint32_t low : 4, high : 12; Mode modes[2]; };\n"
    "volatile uint32_t sink;\n"
    "template <Mode mode, int bias, class T> [[gnu::always_inline]] inline void check(const Shape &shape, T count) {\n"
    "    const uint32_t twice = 2 * count;\n"
    "    { const uint32_t gone = count + 1; sink = gone; }\n"
    "    LLK_ASSERT(count < 4,\n"
    "               \"too many\");\n"
    "    const uint32_t later = twice + shape.rows;\n"
    "    sink = later;\n"
    "}\n"
    "[[gnu::noipa]] void inner(const Shape &shape, uint32_t count) { check<Mode::Fast, -2>(shape, count); }\n"
    "[[gnu::noipa]] void outer(uint32_t passed, uint32_t count, bool flag) {\n"
    "    volatile uint32_t &in_l1 = *(volatile uint32_t *)0x40000;\n"
    "    in_l1 = passed;\n"
    "    const Shape shape = {16, -3, 9, 1000, {Mode::Fast, Mode(7)}};\n"
    "    inner(shape, count);\n"
    "    sink = flag + count;\n"
    "}\n"
    "template <class V> void run(const Args &a) { outer(77, a.x, a.y); sink = a.z; }\n";

START_TEST(a_dump_recovers_the_values_of_every_frame_in_each_mode)
{
    lone = (struct lone_thread){CHIP_WORMHOLE, THREAD_MATH, (enum assert_mode)_i, true};
    lone_thread_build(&lone, values_kernel);
    trip(5, 1, 0);
    ck_assert_str_eq(triage_dump.assert_text, "LLK_ASSERT(count < 4, \"too many\")");
    const char *const functions[] = {"check", "inner", "outer", "run", "llkfuzz_main"};
    ck_assert_uint_eq(triage_dump.stack.depth, triage_dump.assert_frame + COUNT_OF(functions));
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        ck_assert_str_eq(triage_dump.stack.places[triage_dump.assert_frame + i].function, functions[i]);
    }
    ck_assert_uint_eq(triage_dump.stack.kernel_frame, triage_dump.assert_frame);
    ck_assert_uint_eq(triage_dump.stack.places[triage_dump.assert_frame + 2].line,
                      lone_thread_line(&lone, "inner(shape, count)"));
    ck_assert_ptr_null(triage_dump.mismatch);
    ck_assert_shows("- Mode mode = Mode::Fast\n  - int bias = -2\n  - typename T = ");
    ck_assert_shows(" count = 5\n  Locals:\n  - uint32_t twice = 10\n");
    ck_assert(!strstr(dump.bytes, "gone") && !strstr(dump.bytes, "later"));

    triage_dump.stack.kernel_frame = triage_dump.stack.depth;
    triage_dump_format(&triage_dump, &dump);
    ck_assert_shows("- uint32_t passed = 77\n  - uint32_t count = 5\n  - bool flag = true\n");
    ck_assert_shows("- volatile uint32_t& in_l1 = ?\n");
    ck_assert_shows("Shape shape = {rows = 16, shift = -3, low = 9, high = 1000 (0x3E8), modes = {Mode::Fast, 7}}");
    ck_assert_shows("- Args& a = {x = 5, y = 1, z = 0}");
}
END_TEST

START_TEST(without_variables_a_dump_still_has_the_stack)
{
    lone = (struct lone_thread){CHIP_WORMHOLE, THREAD_MATH, ASSERTS_LLK};
    lone_thread_build(&lone, values_kernel);
    trip(5, 1, 0);
    ck_assert_shows(" outer () at ");
    ck_assert_shows(" in llkfuzz_main () at ");
    ck_assert_ptr_null(strstr(dump.bytes, "Locals"));
}
END_TEST

static void check_mismatch(const char *expected, const char *actual, uint32_t word)
{
    ck_assert_msg(triage_dump.mismatch, "no mismatch in\n%.3000s", dump.bytes);
    ck_assert_str_eq(triage_dump.mismatch->expected.value, expected);
    ck_assert_str_eq(triage_dump.mismatch->actual.value, actual);
    ck_assert_uint_eq(triage_dump.mismatch->word, word);
    ck_assert(triage_dump.mismatch->written && triage_dump.mismatch->writer == lone.thread);
    ck_assert_uint_eq(triage_dump.stack.places[triage_dump.stack.kernel_frame].line,
                      lone_thread_line(&lone, "_correctly"));
}

/* The words' numbers are those of the tree's cfg_defines.h. */
START_TEST(an_unpacker_mismatch_names_the_word_though_another_holds_the_same)
{
    const uint32_t descriptor_a = _i == CHIP_WORMHOLE ? 52 : 64,
                   descriptor_b = descriptor_a + (_i == CHIP_WORMHOLE ? 40 : 48);
    lone = (struct lone_thread){(enum chip)_i, THREAD_UNPACK, ASSERTS_LLK, true};
    lone_thread_build(&lone, "#include \"llk_unpack_common.h\"\n"
                             "template <class V> void run(const Args &a) {\n"
                             "    _llk_unpack_hw_configure_<false>(5, 5, 5, 5, 16, 16, 4, 4, 128, 128);\n"
                             "    are_unpackers_AB_configured_correctly<UnpackerProgramType::ProgramByTile>(\n"
                             "        a.x, 5, a.y, 5, 16, a.z);\n"
                             "}\n");
    trip(1, 5, 16);
    check_mismatch("1", "5", descriptor_a);
    const struct triage_stack *writer = &triage_dump.mismatch->writer_stack;
    ck_assert_str_eq(writer->places[0].function, "configure_unpack_AB");
    ck_assert_uint_lt(writer->kernel_frame, writer->depth);
    ck_assert_uint_eq(writer->places[writer->kernel_frame].line, lone_thread_line(&lone, "_hw_configure_"));
    trip(5, 6, 16);
    check_mismatch("6", "5", descriptor_b);
    trip(5, 5, 2);
    check_mismatch("32", "256 (0x100)", descriptor_b);
    ck_assert_int_eq(lone_thread_run(&lone, 5, 5, 16).end, THREAD_FINISHED);
}
END_TEST

START_TEST(a_packer_mismatch_is_read_from_a_bit_field)
{
    lone = (struct lone_thread){(enum chip)_i, THREAD_PACK, ASSERTS_LLK, true};
    lone_thread_build(&lone, "#include \"llk_pack.h\"\n"
                             "template <class V> void run(const Args &a) {\n"
                             "    if (a.z) _llk_pack_hw_configure_<false, PackMode::Default>(5, 6, 128);\n"
                             "    are_packers_configured_correctly(a.x, a.y);\n"
                             "}\n");
    const uint32_t formats_word = _i == CHIP_WORMHOLE ? 58 : 70;
    trip(1, 6, 1);
    check_mismatch("1", "5", formats_word);
    trip(5, 1, 1);
    check_mismatch("1", "6", formats_word);
    trip(5, 6, 0);
    ck_assert_shows("which nothing has configured");
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, release);
    tcase_add_loop_test(tests, a_dump_recovers_the_values_of_every_frame_in_each_mode, ASSERTS_LLK,
                        ASSERTS_WATCHER + 1);
    tcase_add_test(tests, without_variables_a_dump_still_has_the_stack);
    tcase_add_loop_test(tests, an_unpacker_mismatch_names_the_word_though_another_holds_the_same, 0, CHIP_QUASAR);
    tcase_add_loop_test(tests, a_packer_mismatch_is_read_from_a_bit_field, 0, CHIP_QUASAR);
}
