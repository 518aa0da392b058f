/* --compiler, and that what llkfuzz concludes does not depend on the compiler or on precompiled headers. */
#include <stdio.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "tests/support/command.h"
#include "tests/support/compilers.h"

enum { PINNED, GCC, SFPI, COMPILER_COUNT };

static struct arena arena;

static struct command run_with(int compiler, const char *path, const char *asserts)
{
    const char *choice = compiler == PINNED ? "clang" : compiler == GCC ? system_gcc() : mock_sfpi();
    return LLKFUZZ("run", path, "--compiler", choice, "--asserts", asserts);
}

/* Core (0, 0) raises the semaphore of (1, 0) to 2, a step at a time. That waits in the shape of the first argument, for
 * the value of the second. Shapes 1 to 4 are what compilers make of shape 0. */
static const char waits[] = "#include \"api/dataflow/dataflow_api.h\"\n"
                            "#define POLL (invalidate_l1_cache(), *flag)\n"
                            "void kernel_main() {\n"
                            "    const uint32_t shape = get_arg_val<uint32_t>(0), wanted = get_arg_val<uint32_t>(1);\n"
                            "    auto flag = (volatile uint32_t*)get_semaphore(0);\n"
                            "    uint32_t seen = 77;\n"
                            "    if (get_arg_val<uint32_t>(2) == 0) {\n"
                            "        for (int i = 0; i < 2; i++) noc_semaphore_inc(get_noc_addr(\n"
                            "            get_arg_val<uint32_t>(3), get_arg_val<uint32_t>(4), (uint32_t)flag), 1);\n"
                            "        return noc_async_atomic_barrier();\n"
                            "    }\n"
                            "    if (shape == 0) while (POLL < wanted) {}\n"
                            "    if (shape == 1) if (POLL < wanted) do {} while (POLL < wanted);\n"
                            "    if (shape == 2) for (seen = POLL; seen < wanted; seen = POLL) {}\n"
                            "    if (shape == 3) while (POLL < wanted && POLL < wanted) {}\n"
                            "    if (shape == 4) while (std::min(uint32_t(POLL), wanted) ^ wanted) {}\n"
                            "}\n";
enum { SHAPES = 5 };

static const char *wait_case(int shape, int wanted)
{
    scratch_file("waits.cpp", waits);
    return scratch_file("waits.yaml",
                        arena_format(&arena,
                                     "llkfuzz: 1\narch: blackhole\nsemaphores: [{name: s, cores: {x: 0..1, y: 0}}]\n"
                                     "kernels: [{source: waits.cpp, processor: brisc, cores: {x: 0..1, y: 0},\n"
                                     "           args: [%d, %d, x, noc_x(1), noc_y(0)]}]\n",
                                     shape, wanted));
}

START_TEST(a_wait_of_any_shape_is_proven_and_one_that_cannot_end_is_a_deadlock)
{
    for (int shape = 0; shape < SHAPES; shape++) {
        const struct command safe = run_with(_i, wait_case(shape, 2), "off");
        ck_assert_status(safe, 0);
        ck_assert_msg(strcmp(command_column(&safe, "runs", "exhaustive"), "[true]") == 0, "%d: %s", shape, safe.output);
        const struct command stuck = run_with(_i, wait_case(shape, 3), "off");
        ck_assert_msg(command_new_finding(&stuck, "DEADLOCK"), "%d: %s", shape, stuck.output);
    }
}
END_TEST

static const char *style_case(int style, int fixed)
{
    const char *kernel = arena_format(&arena,
                                      "source: 'llkfuzz:tests/e2e/noc_styles.cpp', cores: {x: 0..1, y: 0},\n"
                                      "     compile_args: [accessor(pages)],\n"
                                      "     args: [%d, %d, x, addr(box), addr(pages), noc_x(1 - x), noc_y(0)]",
                                      style, fixed);
    return scratch_file("style.yaml",
                        arena_format(&arena,
                                     "llkfuzz: 1\narch: blackhole\nnoc_mode: dedicated\n"
                                     "semaphores: [{name: count, cores: {x: 0..1, y: 0}}]\n"
                                     "buffers: [{name: pages, memory: dram, pages: 12, page_size: 256},\n"
                                     "          {name: box, memory: l1, cores: {x: 0..1, y: 0}, size: 1024}]\n"
                                     "cbs: [{index: 0, cores: {x: 0..1, y: 0}, pages: 2, page_size: 256}]\n"
                                     "kernels:\n  - {processor: brisc, %s}\n  - {processor: ncrisc, %s}\n",
                                     kernel, kernel));
}

START_TEST(findings_and_proofs_are_those_of_the_pinned_compiler)
{
    static const int styles[] = {0, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    for (size_t i = 0; i < 2 * COUNT_OF(styles); i++) {
        const char *path = style_case(styles[i / 2], (int)i % 2);
        const struct command pinned = run_with(PINNED, path, "llk"), other = run_with(_i, path, "llk");
        ck_assert_status(other, pinned.status);
        ck_assert_int_eq(command_new_finding(&other, NULL) == NULL, i % 2);
        ck_assert_str_eq(command_column(&other, "findings", "id"), command_column(&pinned, "findings", "id"));
        ck_assert_str_eq(command_column(&other, "runs", "exhaustive"), command_column(&pinned, "runs", "exhaustive"));
    }
}
END_TEST

static const char *kernel_case(const char *source, const char *rest)
{
    scratch_file("kernel.cpp", source);
    return scratch_file("kernel.yaml",
                        arena_format(&arena,
                                     "llkfuzz: 1\narch: wormhole\n"
                                     "kernels: [{source: kernel.cpp, processor: brisc, cores: {x: 0, y: 0}, %s}]\n",
                                     rest));
}

START_TEST(the_report_names_the_compiler_and_so_does_the_line_that_replays)
{
    const struct command run =
        run_with(_i, kernel_case("void kernel_main() { ASSERT(false); }\n", "args: []"), "lightweight");
    ck_assert_status(run, 1);
    ck_assert_holds(json_field(run.report, "compiler"), _i == PINNED ? "clang 22" : "g++");
    ck_assert_holds(run.output, json_field(run.report, "compiler"));
    ck_assert_int_eq(strstr(run.output, " --compiler ") != NULL, _i != PINNED);
}
END_TEST

static const char *const wrong_choices[][2] = {
    {"no-such-g++", "'no-such-g++' is no compiler that llkfuzz knows"},
    {"gcc-of-the-host", "is not a GCC for RISC-V"},
    {"clang-for-riscv", "is not a GCC for RISC-V"},
    {"gcc-10", "is GCC 10.2.0, and 12 or later is needed"},
    {"/", "SFPI is not here"},
};

static void write_compiler(const char *name, const char *machine, const char *version)
{
    const char *script = arena_format(
        &arena, "#!/bin/sh\ncase $* in *-dumpmachine) echo %s ;; *-dumpversion) echo 10.2.0 ;; *) echo %s ;; esac\n",
        machine, version);
    ck_assert_int_eq(chmod(scratch_file(arena_format(&arena, "bin/%s", name), script), 0755), 0);
}

START_TEST(a_wrong_choice_is_refused_with_its_reason)
{
    write_compiler("gcc-of-the-host", "x86_64-linux-gnu", "gcc");
    write_compiler("clang-for-riscv", "riscv32-unknown-elf", "clang version 19");
    write_compiler("gcc-10", "riscv64-unknown-elf", "gcc");
    setenv("PATH", scratch_path("bin"), 1);
    const struct command run = LLKFUZZ("conform", "--compiler", wrong_choices[_i][0]);
    ck_assert_status(run, 2);
    ck_assert_holds(run.output, wrong_choices[_i][1]);
}
END_TEST

START_TEST(an_assert_that_only_the_watcher_has_is_checked_in_its_mode)
{
    static const char source[] = "void kernel_main() {\n#if defined(WATCHER_ENABLED)\n"
                                 "    ASSERT(get_arg_val<uint32_t>(0) == 3);\n#endif\n}\n";
    const struct command fired = run_with(_i, kernel_case(source, "args: [2]"), "watcher");
    ck_assert_status(fired, 1);
    ck_assert_holds(fired.output, "kernel.cpp:3");
    ck_assert_status(run_with(_i, kernel_case(source, "args: [2]"), "lightweight"), 0);
    ck_assert_status(run_with(_i, kernel_case(source, "args: [3]"), "watcher"), 0);
}
END_TEST

START_TEST(the_math_library_links)
{
    static const char source[] = "#include <cmath>\nvoid kernel_main() {\n"
                                 "    const float x = (float)get_arg_val<uint32_t>(0);\n"
                                 "    ASSERT(std::floor(x / 4) == 2 && std::ceil(std::sqrt((double)x)) == 4);\n}\n";
    ck_assert_status(run_with(PINNED, kernel_case(source, "args: [11]"), "lightweight"), 0);
    ck_assert_status(run_with(PINNED, kernel_case(source, "args: [12]"), "lightweight"), 1);
}
END_TEST

/* What a header of the kernel's makes of a macro or an argument, which differs between two builds that could share a
 * precompiled header: the kernel's first lines, its header, and the rest of the case for the values 1 and 2. */
static const char *const beginnings[][4] = {
    {"", "constexpr int value = SETTING;", "defines: {SETTING: 1}", "defines: {SETTING: 2}"},
    {"", "#ifdef TWO\nconstexpr int value = 2;\n#else\nconstexpr int value = 1;\n#endif", "defines: {ONE: 1}",
     "defines: {TWO: 1}"},
    {"#define SETTING INNER\n", "constexpr int value = SETTING;", "defines: {INNER: 1}", "defines: {INNER: 2}"},
    {"", "constexpr int value = get_compile_time_arg_val(0);", "compile_args: [1]", "compile_args: [2]"},
    {"", "#define JOIN(a, b) a##b\n#if JOIN(TW, O)\nconstexpr int value = 2;\n#else\nconstexpr int value = 1;\n#endif",
     "defines: {TWO: 0}", "defines: {TWO: 1}"},
};

/* Here the API that comes first gets a precompiled header to itself. */
START_TEST(a_define_reaches_a_header_that_follows_the_api)
{
    static const char source[] = "#include \"api/compute/compute_kernel_api.h\"\n#include \"own.h\"\n"
                                 "void kernel_main() { ASSERT(value == 1); }\n";
    scratch_file("own.h", "#pragma once\nconstexpr int value = SETTING;\n");
    scratch_file("compute.cpp", source);
    for (int setting = 1; setting <= 2; setting++) {
        const char *text =
            arena_format(&arena,
                         "llkfuzz: 1\narch: wormhole\nkernels: [{source: compute.cpp, processor: compute, "
                         "cores: {x: 0, y: 0}, defines: {SETTING: %d}}]\n",
                         setting);
        ck_assert_status(run_with(PINNED, scratch_file("compute.yaml", text), "lightweight"), setting - 1);
    }
}
END_TEST

START_TEST(each_build_sees_its_own_macros_and_arguments)
{
    const char *source =
        arena_format(&arena, "%s#include \"own.h\"\nvoid kernel_main() { ASSERT(value == 1); }\n", beginnings[_i][0]);
    scratch_file("own.h", arena_format(&arena, "#pragma once\n%s\n", beginnings[_i][1]));
    ck_assert_status(run_with(PINNED, kernel_case(source, beginnings[_i][2]), "lightweight"), 0);
    ck_assert_status(run_with(PINNED, kernel_case(source, beginnings[_i][3]), "lightweight"), 1);
}
END_TEST

/* The comment keeps the cache from knowing the kernel. */
START_TEST(the_api_and_a_cases_own_header_are_precompiled)
{
    scratch_file("own.h", "#pragma once\n#include \"api/dataflow/dataflow_api.h\"\n"
                          "constexpr bool is_precompiled = std::string_view(__BASE_FILE__).ends_with(\".h\");\n");
    const char *source = arena_format(
        &arena, "// %s\n#include \"own.h\"\nvoid kernel_main() { ASSERT(is_precompiled); }\n", scratch_path(""));
    ck_assert_status(run_with(PINNED, kernel_case(source, "compile_args: [1]"), "lightweight"), 0);
}
END_TEST

void tests_add(TCase *tests)
{
    const int count = system_gcc() ? COMPILER_COUNT : GCC;
    if (count == GCC) {
        puts("there is no GCC 12 or later for RISC-V in /usr/bin, so only the pinned compiler is tested");
    }
    tcase_add_loop_test(tests, a_wait_of_any_shape_is_proven_and_one_that_cannot_end_is_a_deadlock, 0, count);
    tcase_add_loop_test(tests, findings_and_proofs_are_those_of_the_pinned_compiler, GCC, count);
    tcase_add_loop_test(tests, the_report_names_the_compiler_and_so_does_the_line_that_replays, 0, count);
    tcase_add_loop_test(tests, an_assert_that_only_the_watcher_has_is_checked_in_its_mode, 0, count);
    tcase_add_loop_test(tests, a_wrong_choice_is_refused_with_its_reason, 0, COUNT_OF(wrong_choices));
    tcase_add_test(tests, the_api_and_a_cases_own_header_are_precompiled);
    tcase_add_test(tests, a_define_reaches_a_header_that_follows_the_api);
    tcase_add_test(tests, the_math_library_links);
    tcase_add_loop_test(tests, each_build_sees_its_own_macros_and_arguments, 0, COUNT_OF(beginnings));
}
