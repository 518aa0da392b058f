#include "harness/toolchain/toolchain.h"

#include <glob.h>
#include <string.h>

#include "base/data.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "base/path.h"
#include "base/process.h"
#include "harness/toolchain/pinned_compiler.h"

#define OR_DEFAULT ", or leave out --compiler and $" TOOLCHAIN_VARIABLE " to use the pinned one"
#define INSTALL(package) "install it (apt-get install " package ")" OR_DEFAULT
#define INSTALL_GCC INSTALL("gcc-riscv64-unknown-elf")
#define SFPI_HOME "/opt/tenstorrent/sfpi"
#define SFPI_PROGRAM "compiler/bin/riscv-tt-elf-g++"
#define GCC_HOME "/lib/gcc/"

enum { GCC_MAJOR_MIN = 12 };

void toolchain_add_words(const char ***list, const char *words, struct arena *arena)
{
    for (char *rest = arena_string(arena, words), *word; (word = strsep(&rest, " ")) != NULL;) {
        if (*word) {
            arrput(*list, word);
        }
    }
}

/* The first line that a GCC prints for `question`. */
static bool ask(const char *program, const char *flags, const char *question, struct arena *arena, const char **answer,
                struct error *error)
{
    const char **argv = NULL;
    arrput(argv, program);
    toolchain_add_words(&argv, flags, arena);
    arrput(argv, question);
    arrput(argv, NULL);
    struct text output = {0};
    int status = 0;
    bool answered = process_run(&(struct process_request){argv}, &output, &status, error);
    *answer = arena_format(arena, "%.*s", (int)strcspn(text_string(&output), "\n"), text_string(&output));
    text_free(&output);
    arrfree(argv);
    if (!answered && !interrupt_signal()) {
        error_set(error, program, INSTALL_GCC, "the RISC-V cross compiler %s", error->cause);
    } else if (answered && status != 0) {
        answered = error_fail(error, program, "name a GCC for RISC-V" OR_DEFAULT, "fails on %s: %s", question, *answer);
    }
    return answered;
}

/* The first folder that matches `pattern` and holds `file`, or NULL. */
static const char *find_folder(const char *pattern, const char *file, struct arena *arena)
{
    glob_t found;
    if (glob(arena_format(arena, "%s/%s", pattern, file), 0, NULL, &found) != 0) {
        return NULL;
    }
    char *folder = arena_string(arena, found.gl_pathv[0]);
    folder[strlen(folder) - strlen(file) - 1] = '\0';
    globfree(&found);
    return folder;
}

/* Debian's and Ubuntu's GCC comes without headers. The host's libstdc++ works with its own GCC and with later ones. */
static bool find_headers(struct toolchain *toolchain, long major, struct arena *arena, struct error *error)
{
    const char **includes = toolchain->includes[0];
    for (long version = major; version >= GCC_MAJOR_MIN && !(includes[0] && includes[1]); version--) {
        includes[0] = find_folder(arena_format(arena, "/usr/include/c++/%ld", version), "cstdint", arena);
        includes[1] = find_folder(arena_format(arena, "/usr/include/*/c++/%ld", version), "bits/c++config.h", arena);
    }
    if (!includes[0] || !includes[1]) {
        return error_fail(error, "/usr/include/c++", arena_format(arena, INSTALL("libstdc++-%ld-dev"), major),
                          "has no headers of the C++ library that suit GCC %ld", major);
    }
    includes[2] = find_folder("/usr/include/newlib", "newlib.h", arena);
    memcpy(toolchain->includes[1], includes, sizeof toolchain->includes[1]);
    return includes[2] ||
           error_fail(error, "/usr/include/newlib", INSTALL("libnewlib-dev"), "newlib's headers are missing");
}

/* A library that it lacks is left out, and so are those of a width that it does not know. */
static void find_runtime(struct toolchain *toolchain, bool is_wide, struct arena *arena)
{
    static const char *const questions[] = {"-print-file-name=libm.a", "-print-file-name=libc.a",
                                            "-print-libgcc-file-name"};
    const char **next = toolchain->runtime[is_wide];
    for (size_t i = toolchain->kind == &compiler_sfpi ? 0 : COUNT_OF(questions) - 1; i < COUNT_OF(questions); i++) {
        const char *path;
        struct error ignored;
        if (ask(toolchain->compile[0], toolchain->kind->libraries[is_wide], questions[i], arena, &path, &ignored) &&
            *path == '/') {
            *next++ = path_real(arena, path);
        }
    }
}

static bool check_is_gcc(const char *program, struct arena *arena, struct error *error)
{
    const char *machine, *version;
    return ask(program, NULL, "-dumpmachine", arena, &machine, error) &&
           ask(program, NULL, "--version", arena, &version, error) &&
           ((text_starts_with(machine, "riscv") && !strstr(version, "clang")) ||
            error_fail(error, program, "name one" OR_DEFAULT, "is not a GCC for RISC-V"));
}

static bool find_gcc(struct toolchain *toolchain, const char *program, struct arena *arena, struct error *error)
{
    const char *flags = toolchain->kind->libraries[0], *number, *libgcc;
    toolchain->compile[0] = program;
    if (!check_is_gcc(program, arena, error) || !ask(program, flags, "--version", arena, &toolchain->version, error) ||
        !ask(program, flags, "-dumpversion", arena, &number, error) ||
        !ask(program, flags, "-print-prog-name=ld", arena, &toolchain->link[0], error) ||
        !ask(program, flags, "-print-libgcc-file-name", arena, &libgcc, error)) {
        return false;
    }
    const long major = strtol(number, NULL, 10);
    if (major < GCC_MAJOR_MIN) {
        return error_fail(error, program, "name a later one" OR_DEFAULT, "is GCC %s, and %d or later is needed", number,
                          GCC_MAJOR_MIN);
    }
    libgcc = path_tidy(arena, libgcc);
    if (!strstr(libgcc, GCC_HOME)) {
        return error_fail(error, program, "name a GCC for RISC-V" OR_DEFAULT, "has no libgcc for RV32");
    }
    toolchain->home = arena_format(arena, "%.*s", (int)(strstr(libgcc, GCC_HOME) - libgcc), libgcc);
    find_runtime(toolchain, false, arena);
    find_runtime(toolchain, true, arena);
    return toolchain->kind == &compiler_sfpi || find_headers(toolchain, major, arena, error);
}

/* `folder` holds compiler/ and include/. */
static bool find_sfpi(struct toolchain *toolchain, const char *folder, struct arena *arena, struct error *error)
{
    *toolchain = (struct toolchain){&compiler_sfpi, .vector_headers = arena_format(arena, "%s/include", folder)};
    if (!file_exists(arena_format(arena, "%s/sfpi.h", toolchain->vector_headers))) {
        return error_fail(error, folder, "install SFPI as Tenstorrent says, or give its folder to --compiler",
                          "SFPI is not here: there is no include/sfpi.h");
    }
    return find_gcc(toolchain, arena_format(arena, "%s/" SFPI_PROGRAM, folder), arena, error);
}

/* `source` is what gave the path. A link to a program keeps its name, which may decide what the program does. */
static bool find_path(struct toolchain *toolchain, const char *source, const char **path, struct arena *arena,
                      struct error *error)
{
    const char *in_path = path_real(arena, *path) ? NULL : path_of_program(arena, *path, NULL);
    *path = in_path ? in_path : *path;
    const char *real = path_real(arena, *path);
    if (!real) {
        return error_fail(error, source, "write clang, gcc, sfpi, or the path of a GCC or of SFPI's folder",
                          "'%s' is no compiler that llkfuzz knows, and no file", *path);
    }
    *path = **path == '/' ? *path : arena_format(arena, "%s/%s", path_real(arena, "."), *path);
    if (folder_exists(real)) {
        return pinned_compiler_describe(toolchain, real, arena) || find_sfpi(toolchain, real, arena, error);
    }
    if (text_ends_with(real, "/" SFPI_PROGRAM)) {
        const int length = (int)(strlen(real) - strlen("/" SFPI_PROGRAM));
        return find_sfpi(toolchain, arena_format(arena, "%.*s", length, real), arena, error);
    }
    *toolchain = (struct toolchain){&compiler_gcc};
    return find_gcc(toolchain, *path, arena, error);
}

static bool find_chosen(struct toolchain *toolchain, const struct toolchain_request *request, const char **choice,
                        struct arena *arena, struct error *error)
{
    const char *folder;
    if (strcmp(*choice, compiler_clang.name) == 0) {
        return pinned_compiler_get(request, arena, &folder, error) &&
               (pinned_compiler_describe(toolchain, folder, arena) ||
                error_fail(error, folder, "delete it, and it will be downloaded again", "is not the pinned compiler"));
    }
    if (strcmp(*choice, compiler_gcc.name) == 0) {
        *toolchain = (struct toolchain){&compiler_gcc};
        return find_gcc(toolchain, TOOLCHAIN_GCC, arena, error);
    }
    if (strcmp(*choice, compiler_sfpi.name) == 0) {
        folder = request->tree ? arena_format(arena, "%s/runtime/sfpi", request->tree) : SFPI_HOME;
        *choice = folder_exists(folder) ? folder : SFPI_HOME;
    }
    const char *source = request->choice ? "--compiler" : TOOLCHAIN_VARIABLE;
    return strcmp(*choice, SFPI_HOME) == 0 ? find_sfpi(toolchain, SFPI_HOME, arena, error)
                                           : find_path(toolchain, source, choice, arena, error);
}

bool toolchain_find(struct toolchain *toolchain, const struct toolchain_request *request, struct arena *arena,
                    struct error *error)
{
    const char *choice = request->choice ? request->choice : getenv(TOOLCHAIN_VARIABLE);
    choice = choice && *choice ? arena_string(arena, choice) : compiler_clang.name;
    if (!file_exists(arena_format(arena, "%s/harness/guest/guest.ld", data_folder()))) {
        return error_fail(error, data_folder(), "install llkfuzz again, or set LLKFUZZ_DATA to a checkout of it",
                          "llkfuzz's own guest sources (harness/guest/) are not here");
    }
    const bool found = find_chosen(toolchain, request, &choice, arena, error);
    toolchain->choice = strcmp(choice, compiler_clang.name) == 0 ? NULL : choice;
    return found;
}
