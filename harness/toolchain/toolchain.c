#include "harness/toolchain/toolchain.h"

#include <glob.h>
#include <string.h>

#include "base/data.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "base/process.h"

#define INSTALL(package) "run ./dev build, or install it (Debian: apt-get install " package ")"
#define INSTALL_COMPILER INSTALL("gcc-riscv64-unknown-elf")

enum { GCC_MAJOR_MIN = 12 };

/* The first line that the compiler prints for `question`. */
static bool ask(const char *question, bool wide, struct arena *arena, const char **answer, struct error *error)
{
    const char *const argv[] = {TOOLCHAIN_COMPILER, wide ? "-march=rv64im" : "-march=rv32im",
                                wide ? "-mabi=lp64" : "-mabi=ilp32", question, NULL};
    struct text output = {0};
    int status = 0;
    bool answered = process_run(&(struct process_request){argv}, &output, &status, error);
    *answer = arena_format(arena, "%.*s", (int)strcspn(text_string(&output), "\n"), text_string(&output));
    text_free(&output);
    if (!answered && !interrupt_signal()) {
        error_set(error, TOOLCHAIN_COMPILER, INSTALL_COMPILER, "the RISC-V cross compiler %s", error->cause);
    } else if (answered && status != 0) {
        answered = error_fail(error, TOOLCHAIN_COMPILER, INSTALL_COMPILER, "the RISC-V cross compiler fails on %s: %s",
                              question, *answer);
    }
    return answered;
}

/* The first folder that matches `pattern` and holds `file`, or NULL. $LLKFUZZ_SYSROOT stands for the root. */
static const char *find_folder(const char *pattern, const char *file, struct arena *arena)
{
    glob_t found;
    const char *sysroot = getenv("LLKFUZZ_SYSROOT");
    if (glob(arena_format(arena, "%s%s/%s", sysroot ? sysroot : "", pattern, file), 0, NULL, &found) != 0) {
        return NULL;
    }
    char *folder = arena_string(arena, found.gl_pathv[0]);
    folder[strlen(folder) - strlen(file) - 1] = '\0';
    globfree(&found);
    return folder;
}

/* libstdc++'s headers work with their own GCC and with later ones. */
static bool find_libstdcxx(struct toolchain *toolchain, long major, struct arena *arena)
{
    for (long version = major; version >= GCC_MAJOR_MIN; version--) {
        toolchain->includes[0] = find_folder(arena_format(arena, "/usr/include/c++/%ld", version), "cstdint", arena);
        toolchain->includes[1] =
            find_folder(arena_format(arena, "/usr/include/*/c++/%ld", version), "bits/c++config.h", arena);
        if (toolchain->includes[0] && toolchain->includes[1]) {
            return true;
        }
    }
    return false;
}

bool toolchain_find(struct toolchain *toolchain, struct arena *arena, struct error *error)
{
    const char *number;
    if (!ask("--version", false, arena, &toolchain->version, error) ||
        !ask("-dumpversion", false, arena, &number, error) ||
        !ask("-print-libgcc-file-name", false, arena, &toolchain->libgcc, error) ||
        !ask("-print-libgcc-file-name", true, arena, &toolchain->libgcc_wide, error)) {
        return false;
    }
    const long major = strtol(number, NULL, 10);
    if (major < GCC_MAJOR_MIN) {
        return error_fail(error, TOOLCHAIN_COMPILER, INSTALL_COMPILER, "is GCC %s, and %d or later is needed", number,
                          GCC_MAJOR_MIN);
    }
    if (!find_libstdcxx(toolchain, major, arena)) {
        return error_fail(error, "/usr/include/c++", INSTALL("libstdc++-12-dev"),
                          "has no headers of the C++ library that suit GCC %ld", major);
    }
    toolchain->includes[2] = find_folder("/usr/include/newlib", "newlib.h", arena);
    if (!toolchain->includes[2]) {
        return error_fail(error, "/usr/include/newlib", INSTALL("libnewlib-dev"), "newlib's headers are missing");
    }
    if (!file_exists(arena_format(arena, "%s/harness/guest/guest.ld", data_folder()))) {
        return error_fail(error, data_folder(), "install llkfuzz again, or set LLKFUZZ_DATA to a checkout of it",
                          "llkfuzz's own guest sources (harness/guest/) are not here");
    }
    return true;
}
