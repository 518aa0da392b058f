#include <string.h>

#include "base/memory.h"
#include "reports/triage_dump.h"
#include "tests/support/suite.h"

static const struct place places[] = {
    {"lib/check.h", 10, "check"}, {"lib/init.h", 20, "init"}, {"kernel.cpp", 30, "kernel_main"}, {"", 0, ""}};
static const struct triage_variable check_variables[] = {
    {VARIABLE_TEMPLATE, "Mode", "mode", "Mode::Fast"},
    {VARIABLE_ARGUMENT, "uint32_t", "faces", "3"},
    {VARIABLE_ARGUMENT, "uint32_t", "rows", TRIAGE_UNKNOWN},
};
static const struct triage_variable kernel_variables[] = {{VARIABLE_LOCAL, "int", "tile", "-1"}};
static const struct triage_frame frames[] = {
    {0x40000010, 5, true, check_variables, COUNT_OF(check_variables)},
    {0x40000010, 9, false},
    {0x40000200, 1, false, kernel_variables, 1},
    {0x40000300, 0, false, kernel_variables, 1},
};
static const struct triage_dump plain = {CHIP_WORMHOLE, THREAD_PACK, "ASSERT(faces == 4)", {places, frames, 4, 2}};

static struct text text;

static const char *format(const struct triage_dump *triage_dump)
{
    text_clear(&text);
    triage_dump_format(triage_dump, &text);
    return text_string(&text);
}

static void release(void)
{
    text_free(&text);
}

START_TEST(a_dump_has_the_stack_and_the_values_as_far_as_the_kernel)
{
    ck_assert_str_eq(format(&plain), "Assert on a wormhole Tensix core, trisc2 (pack):\n"
                                     "  ASSERT(faces == 4)\n"
                                     "  #0 0x40000010 in check () at lib/check.h 10:5\n"
                                     "  #1 init () at lib/init.h 20:9\n"
                                     "  #2 0x40000200 in kernel_main () at kernel.cpp 30:1  <-- the calling kernel\n"
                                     "  #3 0x40000300 in ? () at ? 0:0\n"
                                     "In #0, check:\n"
                                     "  Template parameters:\n"
                                     "  - Mode mode = Mode::Fast\n"
                                     "  Runtime arguments:\n"
                                     "  - uint32_t faces = 3\n"
                                     "  - uint32_t rows = ?\n"
                                     "In #2, kernel_main:\n"
                                     "  Locals:\n"
                                     "  - int tile = -1\n");
}
END_TEST

START_TEST(a_mismatch_names_both_values_and_the_writer)
{
    struct triage_mismatch mismatch = {{"want", "4"}, {"word >> 16", "2"},     65, 0x20001, true,
                                       THREAD_UNPACK, {places + 1, NULL, 2, 1}};
    struct triage_dump triage_dump = plain;
    triage_dump.mismatch = &mismatch;
    ck_assert_ptr_nonnull(strstr(format(&triage_dump),
                                 "Mismatch:\n"
                                 "  expected: want = 4\n"
                                 "  actual:   word >> 16 = 2\n"
                                 "  read from config word 65 = 0x00020001, last written by trisc0 (unpack):\n"
                                 "  #0 init () at lib/init.h 20\n"
                                 "  #1 kernel_main () at kernel.cpp 30  <-- the calling kernel\n"));
    mismatch.written = false;
    ck_assert_ptr_nonnull(strstr(format(&triage_dump), "0x00020001, which nothing has configured\nIn #0"));
}
END_TEST

START_TEST(control_characters_in_a_source_do_not_reach_the_terminal)
{
    struct triage_dump triage_dump = plain;
    triage_dump.assert_text = "ASSERT(x, \"\033[2J\")";
    ck_assert_ptr_nonnull(strstr(format(&triage_dump), "ASSERT(x, \"?[2J\")"));
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, release);
    tcase_add_test(tests, a_dump_has_the_stack_and_the_values_as_far_as_the_kernel);
    tcase_add_test(tests, a_mismatch_names_both_values_and_the_writer);
    tcase_add_test(tests, control_characters_in_a_source_do_not_reach_the_terminal);
}
