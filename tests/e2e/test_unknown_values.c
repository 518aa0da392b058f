/* Kernels that use values which the model cannot compute. The documentation does not say which rows SHIFTXA reads, so
 * that is where they come from. */
#include "base/memory.h"
#include "tests/support/command.h"

#define CORE "cores: {x: 0, y: 0}"

enum { COPIES, BRANCHES, HANGS, INDEXES, POLLS, POLLS_IN_VAIN };

static const char compute[] = "#include \"api/compute/eltwise_binary.h\"\n"
                              "void kernel_main() {\n"
                              "    compute_kernel_hw_startup(0, 0, 16);\n"
                              "    add_init(0, 0);\n"
                              "    cb_wait_front(0, 1);\n"
                              "    cb_reserve_back(16, 1);\n"
                              "    tile_regs_acquire();\n"
                              "    MATH(if (get_arg_val<uint32_t>(0)) { TTI_SHIFTXA(0, 2); });\n"
                              "    add_tiles(0, 0, 0, 0, 0);\n"
                              "    tile_regs_commit();\n"
                              "    tile_regs_wait();\n"
                              "    pack_tile(0, 16);\n"
                              "    tile_regs_release();\n"
                              "    cb_push_back(16, 1);\n"
                              "}\n";

static const char user[] =
    "#include \"api/dataflow/dataflow_api.h\"\n"
    "void kernel_main() {\n"
    "    auto *in = (volatile uint32_t *)get_write_ptr(0), *out = (volatile uint32_t *)get_read_ptr(16);\n"
    "    for (int i = 0; i < 512; i++) in[i] = 0x3F803F80;\n"
    "    cb_push_back(0, 1);\n"
    "    cb_wait_front(16, 1);\n"
    "    switch (get_arg_val<uint32_t>(0)) {\n"
    "    case 0: for (int i = 0; i < 512; i++) in[i] = out[i] + 1; break;\n"
    "    case 1: if (out[0] == 7) in[0] = 1; break;\n"
    "    case 2: if (out[0] != 7) cb_wait_front(16, 2); break;\n"
    "    case 3: in[out[0] & 63] = 1; break;\n"
    "    case 4: noc_semaphore_wait(out, 0x40004000); break;\n"
    "    case 5: noc_semaphore_wait(out, 7); break;\n"
    "    }\n"
    "}\n";

static struct arena arena;

static struct command run_with(int use, bool shifts)
{
    scratch_file("compute.cpp", compute);
    scratch_file("user.cpp", user);
    const char *text = arena_format(&arena,
                                    "llkfuzz: 1\narch: wormhole\ncbs:\n"
                                    "  - {index: 0, " CORE ", pages: 2, page_size: 2048}\n"
                                    "  - {index: 16, " CORE ", pages: 2, page_size: 2048}\nkernels:\n"
                                    "  - {source: compute.cpp, processor: compute, " CORE ", args: [%d]}\n"
                                    "  - {source: user.cpp, processor: brisc, " CORE ", args: [%d]}\n",
                                    shifts, use);
    return LLKFUZZ("run", scratch_file("case.yaml", text), "--asserts", "off");
}

START_TEST(a_kernel_that_they_steer_is_neither_safe_nor_at_fault)
{
    static const char *const gaps[] = {
        [BRANCHES] = "user.cpp:9 may go another way on a card, since it branches on",
        [HANGS] = "user.cpp:10 may go another way on a card, since it branches on",
        [INDEXES] = "user.cpp:11 may go another way on a card, since it works out an address from",
        [POLLS] = "user.cpp:12 may go another way on a card, since it branches on",
        [POLLS_IN_VAIN] = "user.cpp may go another way on a card, since it polls"};
    const struct command unknown = run_with(_i, true), known = run_with(_i, false);
    ck_assert_status(unknown, 3);
    ck_assert_holds(unknown.output, gaps[_i]);
    ck_assert_ptr_null(strstr(unknown.output, "SAFE"));
    ck_assert_status(known, _i == HANGS || _i == POLLS_IN_VAIN);
}
END_TEST

START_TEST(a_kernel_that_only_passes_them_on_is_safe)
{
    const struct command run = run_with(COPIES, true);
    ck_assert_status(run, 0);
    ck_assert_holds(run.output, "SAFE");
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_kernel_that_they_steer_is_neither_safe_nor_at_fault, BRANCHES, POLLS_IN_VAIN + 1);
    tcase_add_test(tests, a_kernel_that_only_passes_them_on_is_safe);
}
