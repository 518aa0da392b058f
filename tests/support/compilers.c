#include "tests/support/compilers.h"

#include <sys/stat.h>
#include <unistd.h>

#include "harness/toolchain/toolchain.h"
#include "tests/support/command.h"
#include "tests/support/mock.h"

static struct arena arena;

static bool find(const char *choice, struct toolchain *toolchain, struct error *error)
{
    return toolchain_find(toolchain, &(struct toolchain_request){choice}, &arena, error);
}

const char *pinned_compiler_folder(void)
{
    static const char *folder;
    struct toolchain toolchain;
    struct error error;
    if (!folder) {
        ck_assert_msg(find("clang", &toolchain, &error), "%s: %s", error.place, error.cause);
        folder = toolchain.home;
    }
    return folder;
}

static void write_program(const char *folder, const char *name, const char *script)
{
    ck_assert_int_eq(chmod(mock_file(folder, name, arena_format(&arena, "#!/bin/sh\n%s\n", script)), 0755), 0);
}

const char *mock_pinned_compiler(const char *script)
{
    const char *copy = mock_folder(), *real = pinned_compiler_folder();
    write_program(
        copy, "ziglang/zig",
        arena_format(&arena, "REAL='%s/ziglang/zig'\n[ \"$1\" = clang ] || exec \"$REAL\" \"$@\"\n%s", real, script));
    ck_assert_int_eq(PROGRAM(copy, "sh", "-c", "ln -s \"$0\"/ziglang/lib \"$0\"/ziglang/runtime* ziglang", real).status,
                     0);
    return copy;
}

const char *system_gcc(void)
{
    struct toolchain toolchain;
    return find("/usr/bin/" TOOLCHAIN_GCC, &toolchain, &(struct error){0}) ? toolchain.compile[0] : NULL;
}

const char *mock_sfpi(void)
{
    static const char script[] =
        "for word; do\n"
        "    shift\n"
        "    case $word in\n"
        "    -mcpu=tt-wh) set -- \"$@\" -march=rv32im -mabi=ilp32 ;;\n"
        "    -mcpu=tt-bh) set -- \"$@\" -march=rv32ima_zicsr_zba_zbb -mabi=ilp32 ;;\n"
        "    *) set -- \"$@\" \"$word\" ;;\n"
        "    esac\n"
        "done\n"
        "exec %s \"$@\" -ULLKFUZZ_SFPI -isystem llkfuzz/harness/guest/libstdc++ "
        "-isystem '%s/include/library' -isystem '%s/include/target' -isystem '%s/include/newlib'";
    struct toolchain gcc;
    static const char *folder;
    if (folder) {
        return folder;
    }
    folder = mock_folder();
    ck_assert(find(system_gcc(), &gcc, &(struct error){0}));
    mock_file(folder, "include/sfpi.h", "");
    /* A confined compiler reads only its own headers, so these are copies. */
    ck_assert_int_eq(PROGRAM(folder, "sh", "-c",
                             "cd include && cp -rL \"$0\" library && cp -rL \"$1\" target && cp -rL \"$2\" newlib",
                             gcc.includes[0][0], gcc.includes[0][1], gcc.includes[0][2])
                         .status,
                     0);
    write_program(folder, "compiler/bin/riscv-tt-elf-g++",
                  arena_format(&arena, script, gcc.compile[0], folder, folder, folder));
    return folder;
}
