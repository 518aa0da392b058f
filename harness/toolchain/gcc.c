#include "harness/toolchain/gcc.h"

#include <errno.h>
#include <unistd.h>

#include "base/files.h"
#include "harness/toolchain/confine.h"
#include "harness/toolchain/diagnostics.h"
#include "harness/tree/cache.h"

#define OVERRIDES "llkfuzz/harness/guest/libstdc++"
#define UNROLL_HINT "#pragma GCC unroll"
#define ASSEMBLED "assembled.d"
#define PREPROCESSED "preprocessed.ii"

enum { PREPROCESSED_BYTES_MAX = 256 << 20 };

static const char *const common_flags[] = {
    /* C++20 stands in for the makers' C++17 with extensions. */
    "-march=rv32ima_zicsr", "-mabi=ilp32", "-std=c++20", "-fno-exceptions", "-fno-rtti", "-fno-threadsafe-statics",
    "-fno-use-cxa-atexit", "-O1", "-g1",
    /* Address 0 is L1. */
    "-fno-delete-null-pointer-checks",
    /* At any -O, each trap keeps its own address, and a function that traps can name its caller. */
    "-fno-crossjumping", "-fno-tree-tail-merge", "-fno-ipa-icf", "-fno-optimize-sibling-calls",
    /* The form that diagnostics.c reads. */
    "-w", "-fdiagnostics-plain-output", "-ftemplate-backtrace-limit=0",
    /* Running it. */
    "-pipe", "-nostdlib", "-MD", "-MF", "sources.d", "-o", "output", NULL};

static void add_include(struct run *run, const char *flag, const char *folder, const char ***search)
{
    struct text path = {0};
    COMPILE_ADD(run->argv, flag, folder);
    if (run_real_path(run, folder, &path)) {
        arrput(*search, arena_string(run->arena, run_real_path(run, folder, &path)));
    }
    text_free(&path);
}

void gcc_make_command(struct run *run)
{
    const struct compile_job *job = run->job;
    arrput(run->argv, TOOLCHAIN_COMPILER);
    compile_list_add(&run->argv, common_flags);
    if (job->wide) {
        COMPILE_ADD(run->argv, "-march=rv64ima_zicsr_zifencei", "-mabi=lp64", "-mcmodel=medlow");
    }
    for (size_t i = 0; i < arrlenu(run->roots); i++) {
        arrput(run->argv, arena_format(run->arena, "-ffile-prefix-map=%s/=", run->roots[i].name));
        arrput(run->argv, arena_format(run->arena, "-fdebug-prefix-map=%s/=", run->roots[i].name));
    }
    const char **search = NULL;
    if (job->stand_ins) {
        add_include(run, "-I", job->stand_ins, &search);
    }
    add_include(run, "-I", STAND_INS, &search);
    for (size_t i = 0; i < arrlenu(job->includes); i++) {
        add_include(run, "-I", job->includes[i], &search);
    }
    add_include(run, "-isystem", OVERRIDES, &search);
    for (size_t i = 0; i < TOOLCHAIN_INCLUDE_COUNT; i++) {
        add_include(run, "-isystem", run->compiler->toolchain.includes[i], &search);
    }
    run->search_path = sources_search_path(run->compiler->sources, search, arrlenu(search));
    arrfree(search);
    for (size_t i = 0; i < arrlenu(job->flags); i++) {
        arrput(run->argv, job->flags[i]);
    }
    run->option_count = arrlenu(run->argv);
    for (size_t i = 0; i < arrlenu(job->inputs); i++) {
        if (text_ends_with(job->inputs[i], ".ld")) {
            arrput(run->argv, "-T");
        }
        arrput(run->argv, job->inputs[i]);
    }
    if (job->standard_headers) {
        COMPILE_ADD(run->argv, "-include", STANDARD_HEADERS);
    }
    if (text_ends_with(job->source, ".h")) {
        COMPILE_ADD(run->argv, "-xc++-header", job->source);
    } else {
        COMPILE_ADD(run->argv, "-Wl,--gc-sections", job->source,
                    job->wide ? run->compiler->toolchain.libgcc_wide : run->compiler->toolchain.libgcc);
    }
}

static bool make_link(const char *target, const char *link, struct error *error)
{
    return symlink(target, link) == 0 ||
           error_fail(error, link, CACHE_REMEDY, "cannot make a link in the cache: %s", strerror(errno));
}

static bool fill_scratch(const struct run *run, const char *scratch, struct error *error)
{
    /* Where the flags do not suit it, GCC passes over the precompiled form and reads the header. */
    if (run->precompiled &&
        !make_link(run->precompiled, arena_format(run->arena, "%s/" STANDARD_HEADERS ".gch", scratch), error)) {
        return false;
    }
    for (size_t i = 0; i < arrlenu(run->roots); i++) {
        if (!make_link(run->roots[i].folder, arena_format(run->arena, "%s/%s", scratch, run->roots[i].name), error)) {
            return false;
        }
    }
    for (size_t i = 0; i < arrlenu(run->job->files); i++) {
        const struct compile_file *file = &run->job->files[i];
        if (!file_write(arena_format(run->arena, "%s/%s", scratch, file->name), file->contents, strlen(file->contents),
                        error)) {
            return false;
        }
    }
    return true;
}

/* The compiler gets none of the user's environment but $PATH, since CPATH and the like are in no key. */
static bool invoke(const struct run *run, const char *const *words, const char *scratch, struct text *messages,
                   bool *built, struct error *error)
{
    const char *const environment[] = {
        arena_format(run->arena, "PATH=%s", getenv("PATH") ? getenv("PATH") : "/usr/bin:/bin"), "LC_ALL=C",
        arena_format(run->arena, "TMPDIR=%s", scratch), NULL};
    const char **argv = NULL;
    for (size_t i = 0; i < arrlenu(words); i++) {
        arrput(argv, words[i]);
    }
    arrput(argv, arena_format(run->arena, "-fdebug-prefix-map=%s=.", scratch));
    arrput(argv, "-Wa,--MD," ASSEMBLED);
    arrput(argv, NULL);
    int status = 0;
    text_clear(messages);
    const bool ran =
        process_run(&(struct process_request){argv, scratch, environment, .readable = confine_readable(run, scratch)},
                    messages, &status, error);
    arrfree(argv);
    *built = status == 0;
    if (ran && !*built && !confine_check_messages(run, messages->bytes, error)) {
        return false;
    }
    const char *failure = ran && !*built ? diagnostics_environment_failure(messages->bytes, run->arena) : NULL;
    if (failure) {
        return error_fail(error, TOOLCHAIN_COMPILER,
                          "check free memory and the cache's disk space, or use fewer --jobs, and run again",
                          "failed for a reason outside the sources: %s", failure);
    }
    return ran;
}

/* Blanks each line of the preprocessor's output that is an unrolling hint. */
static bool drop_unroll_hints(const char *scratch, struct arena *arena, struct error *error)
{
    const char *output = arena_format(arena, "%s/output", scratch);
    struct text text = {0};
    bool done = file_read(output, PREPROCESSED_BYTES_MAX, &text, error);
    for (char *at = text.bytes; done && (at = strstr(at, "\n" UNROLL_HINT)) != NULL;) {
        at++;
        memset(at, ' ', strcspn(at, "\n"));
    }
    done = done && file_write(arena_format(arena, "%s/" PREPROCESSED, scratch), text.bytes, text.size, error);
    text_free(&text);
    return done;
}

static bool build_without_hints(const struct run *run, const char *scratch, struct text *messages, bool *built,
                                struct error *error)
{
    const char **first = NULL, **second = NULL;
    for (size_t i = 0; i < arrlenu(run->argv); i++) {
        arrput(second, run->argv[i] == run->job->source ? PREPROCESSED : run->argv[i]);
        if (i < run->option_count) {
            arrput(first, run->argv[i]);
        }
    }
    if (run->job->standard_headers) {
        COMPILE_ADD(first, "-include", STANDARD_HEADERS, "-fpch-preprocess");
    }
    COMPILE_ADD(first, "-E", run->job->source);
    const bool done = invoke(run, first, scratch, messages, built, error) &&
                      (!*built || (drop_unroll_hints(scratch, run->arena, error) &&
                                   invoke(run, second, scratch, messages, built, error)));
    arrfree(first);
    arrfree(second);
    return done;
}

/* GCC 12 refuses an unrolling hint whose count is a template parameter. The hints change no behaviour. */
bool gcc_build(const struct run *run, const char *scratch, struct text *messages, bool *built, struct error *error)
{
    if (!fill_scratch(run, scratch, error)) {
        return false;
    }
    if (!run->job->drops_unroll_hints) {
        const bool done = invoke(run, run->argv, scratch, messages, built, error);
        if (!done || *built || strstr(text_string(messages), "'" UNROLL_HINT "'") == NULL) {
            return done;
        }
    }
    return build_without_hints(run, scratch, messages, built, error);
}

/* Adds a line for each file that a make rule depends on. */
static bool read_rule(const char *path, struct text *list)
{
    struct text rule = {0};
    struct error ignored;
    const bool written =
        file_read(path, FILE_BYTES_MAX, &rule, &ignored) && text_ends_with(rule.bytes, "\n") && strchr(rule.bytes, ':');
    bool in_name = false;
    for (const char *at = written ? strchr(rule.bytes, ':') + 1 : ""; *at; at++) {
        const bool escaped = (at[0] == '\\' && (at[1] == ' ' || at[1] == '#')) || (at[0] == '$' && at[1] == '$');
        const bool gap = !escaped && (*at == ' ' || *at == '\n' || (at[0] == '\\' && at[1] == '\n'));
        at += escaped;
        text_add_bytes(list, gap ? "\n" : at, !gap || in_name);
        in_name = !gap;
    }
    text_free(&rule);
    return written;
}

/* The assembler lists what .incbin and .include bring in, and also the bare name of the source. */
bool gcc_list_sources(const struct run *run, const char *scratch, struct text *list)
{
    struct text assembled = {0};
    const bool written = read_rule(arena_format(run->arena, "%s/sources.d", scratch), list);
    read_rule(arena_format(run->arena, "%s/" ASSEMBLED, scratch), &assembled);
    for (char *rest = assembled.bytes, *name; (name = strsep(&rest, "\n"));) {
        if (strchr(name, '/')) {
            text_add(list, "%s\n", name);
        }
    }
    for (size_t i = 0; i < arrlenu(run->job->inputs); i++) {
        text_add(list, "%s\n", run->job->inputs[i]);
    }
    text_free(&assembled);
    return written;
}
