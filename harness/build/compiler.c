/* In the cache, builds/KEY/ belongs to one job: its flags, names and generated files. There each *.sources lists the
 * files that some run read. The hash of those files as they are now names a result: NAME.log, and NAME.out if it
 * built. The log is written last, so a result is whole or absent. */
#include "harness/build/compiler.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <sha2.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/data.h"
#include "base/files.h"
#include "base/process.h"
#include "harness/build/cache.h"
#include "harness/build/diagnostics.h"
#include "harness/build/sources.h"
#include "harness/build/toolchain.h"

/* Raise it when what is stored for a job changes and the job does not. */
#define FORMAT "llkfuzz: 1\n"
#define STAND_INS "llkfuzz/harness/guest/include"
#define STANDARD_HEADERS "standard_headers.h"
#define OVERRIDES "llkfuzz/harness/guest/libstdc++"
#define UNROLL_HINT "#pragma GCC unroll"
#define PREPROCESSED "preprocessed.ii"

enum { FILE_BYTES_MAX = 2 * PROCESS_OUTPUT_BYTES_MAX, PREPROCESSED_BYTES_MAX = 256 << 20 };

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

struct compiler {
    const char *cache;
    struct toolchain toolchain;
    struct compile_root roots[2];
    struct sources *sources;
    pthread_mutex_t lock; /* guards tree_files */
    struct {
        char *key;
        bool value;
    } * tree_files;
    struct arena arena;
};

/* One call of compiler_run. */
struct run {
    struct compiler *compiler;
    const struct compile_job *job;
    struct compile_root *roots; /* the compiler's, then the job's */
    const char **argv;          /* without the scratch folder's name */
    size_t option_count;        /* of its words, before the first file */
    const char *entry;          /* builds/KEY */
    const char *precompiled;    /* the standard headers, in the cache; or NULL */
    size_t search_path;
    struct arena *arena;
};

struct compiler *compiler_new(const struct tree *tree, struct error *error)
{
    struct compiler *compiler = memory_new(1, sizeof *compiler);
    pthread_mutex_init(&compiler->lock, NULL);
    sh_new_arena(compiler->tree_files);
    compiler->sources = sources_new();
    char *data = realpath(data_folder(), NULL);
    compiler->roots[0] = (struct compile_root){"tree", tree_root(tree)};
    compiler->roots[1] = (struct compile_root){"llkfuzz", arena_string(&compiler->arena, data)};
    free(data);
    if (!toolchain_find(&compiler->toolchain, &compiler->arena, error) ||
        !cache_open(&compiler->arena, &compiler->cache, error)) {
        compiler_free(compiler);
        return NULL;
    }
    return compiler;
}

void compiler_free(struct compiler *compiler)
{
    if (!compiler) {
        return;
    }
    sources_free(compiler->sources);
    shfree(compiler->tree_files);
    pthread_mutex_destroy(&compiler->lock);
    arena_free(&compiler->arena);
    free(compiler);
}

static const char *hex(const struct text *text, struct arena *arena)
{
    const XXH128_hash_t hash = XXH3_128bits(text->bytes, text->size);
    return arena_format(arena, "%016" PRIx64 "%016" PRIx64, hash.high64, hash.low64);
}

/* Where the job's `name` really is, in `path`. NULL for what lies in the scratch folder itself. */
static const char *real_path(const struct run *run, const char *name, struct text *path)
{
    while (text_starts_with(name, "./")) {
        name += 2;
    }
    const size_t length = strcspn(name, "/");
    for (size_t i = 0; i < arrlenu(run->roots); i++) {
        if (strncmp(name, run->roots[i].name, length) == 0 && run->roots[i].name[length] == '\0') {
            text_clear(path);
            text_add_bytes(path, run->roots[i].folder, strlen(run->roots[i].folder));
            text_add_bytes(path, name + length, strlen(name + length));
            return path->bytes;
        }
    }
    return *name == '/' ? name : NULL;
}

static void add_include(struct run *run, const char *flag, const char *folder, const char ***search)
{
    struct text path = {0};
    COMPILE_ADD(run->argv, flag, folder);
    if (real_path(run, folder, &path)) {
        arrput(*search, arena_string(run->arena, real_path(run, folder, &path)));
    }
    text_free(&path);
}

static void make_command(struct run *run)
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

static void add_field(struct text *key, const char *field)
{
    text_add_bytes(key, field, strlen(field) + 1);
}

/* A generated file is in the key, and so are the places where the headers that it names are found. */
static void name_entry(struct run *run)
{
    struct text key = {0};
    add_field(&key, FORMAT);
    add_field(&key, run->compiler->toolchain.version);
    add_field(&key, run->precompiled ? basename(run->precompiled) : ""); /* named by the hash of its sources */
    for (size_t i = 0; i < arrlenu(run->argv); i++) {
        add_field(&key, run->argv[i]);
    }
    for (size_t i = 0; i < arrlenu(run->job->files); i++) {
        add_field(&key, run->job->files[i].name);
        const XXH128_hash_t hash =
            sources_fingerprint_text(run->compiler->sources, run->job->files[i].contents, run->search_path);
        text_add_bytes(&key, &hash, sizeof hash);
    }
    run->entry = arena_format(run->arena, "%s/builds/%s", run->compiler->cache, hex(&key, run->arena));
    text_free(&key);
}

/* Sets the result's sources from `list`, which has a name on each line. */
static void split_sources(const struct run *run, const char *list, struct compile_result *result)
{
    size_t count = 0;
    for (const char *at = list; (at = strchr(at, '\n')) != NULL; at++) {
        count++;
    }
    result->sources = arena_new(run->arena, count, sizeof *result->sources);
    result->source_count = count;
    char *rest = arena_string(run->arena, list);
    for (size_t i = 0; i < count; i++) {
        result->sources[i] = strsep(&rest, "\n");
    }
}

/* The path, less its extension, of the result for the sources as they are now. */
static const char *result_stem(const struct run *run, const struct compile_result *result)
{
    struct text state = {0}, path = {0};
    text_add_bytes(&state, "", 0);
    for (size_t i = 0; i < result->source_count; i++) {
        const char *real = real_path(run, result->sources[i], &path);
        if (real) {
            const XXH128_hash_t hash = sources_fingerprint(run->compiler->sources, real, run->search_path);
            add_field(&state, result->sources[i]);
            text_add_bytes(&state, &hash, sizeof hash);
        }
    }
    const char *stem = arena_format(run->arena, "%s/%s", run->entry, hex(&state, run->arena));
    text_free(&state);
    text_free(&path);
    return stem;
}

/* A log opens with the sizes of the output and of the messages, which shows either to be cut short or missing. */
static const char *log_heading(const struct run *run, const char *output, size_t message_bytes)
{
    struct stat status = {0};
    stat(output, &status);
    return arena_format(run->arena, "%s%jd %zu\n", FORMAT, (intmax_t)status.st_size, message_bytes);
}

static bool load_result(const struct run *run, struct compile_result *result)
{
    const char *stem = result_stem(run, result), *output = arena_format(run->arena, "%s.out", stem);
    struct text log = {0};
    struct error ignored;
    bool whole = file_read(arena_format(run->arena, "%s.log", stem), FILE_BYTES_MAX, &log, &ignored) &&
                 text_starts_with(log.bytes, FORMAT);
    const char *newline = whole ? strchr(log.bytes + strlen(FORMAT), '\n') : NULL;
    whole = newline && text_starts_with(log.bytes, log_heading(run, output, strlen(newline + 1)));
    if (whole) {
        result->messages = arena_string(run->arena, newline + 1);
        result->output = file_exists(output) ? output : NULL;
    }
    text_free(&log);
    return whole;
}

static bool look_up(const struct run *run, struct compile_result *result)
{
    DIR *listing = opendir(run->entry);
    if (!listing) {
        return false;
    }
    struct text list = {0};
    struct error ignored;
    for (struct dirent *file; !result->cached && (file = readdir(listing)) != NULL;) {
        if (text_ends_with(file->d_name, ".sources") &&
            file_read(arena_format(run->arena, "%s/%s", run->entry, file->d_name), FILE_BYTES_MAX, &list, &ignored)) {
            split_sources(run, list.bytes, result);
            result->cached = load_result(run, result);
        }
    }
    text_free(&list);
    closedir(listing);
    return result->cached;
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
    arrput(argv, NULL);
    int status = 0;
    text_clear(messages);
    const bool ran = process_run(&(struct process_request){argv, scratch, environment}, messages, &status, error);
    arrfree(argv);
    *built = status == 0;
    const char *trouble = ran && !*built ? diagnostics_environment_failure(messages->bytes, run->arena) : NULL;
    if (trouble) {
        return error_fail(error, TOOLCHAIN_COMPILER,
                          "check free memory and the cache's disk space, or use fewer --jobs, and run again",
                          "failed for a reason outside the sources: %s", trouble);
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
static bool build(const struct run *run, const char *scratch, struct text *messages, bool *built, struct error *error)
{
    if (!run->job->drops_unroll_hints) {
        const bool done = invoke(run, run->argv, scratch, messages, built, error);
        if (!done || *built || strstr(text_string(messages), "'" UNROLL_HINT "'") == NULL) {
            return done;
        }
    }
    return build_without_hints(run, scratch, messages, built, error);
}

/* Turns the make rule that the compiler wrote into a name on each line. It writes none after a fatal error. */
static bool list_sources(const struct run *run, const char *scratch, struct text *list)
{
    struct text rule = {0};
    struct error ignored;
    const bool written =
        file_read(arena_format(run->arena, "%s/sources.d", scratch), FILE_BYTES_MAX, &rule, &ignored) &&
        text_ends_with(rule.bytes, "\n") && strchr(rule.bytes, ':');
    bool in_name = false;
    for (const char *at = written ? strchr(rule.bytes, ':') + 1 : ""; *at; at++) {
        const bool escaped = (at[0] == '\\' && (at[1] == ' ' || at[1] == '#')) || (at[0] == '$' && at[1] == '$');
        const bool gap = !escaped && (*at == ' ' || *at == '\n' || (at[0] == '\\' && at[1] == '\n'));
        at += escaped;
        text_add_bytes(list, gap ? "\n" : at, !gap || in_name);
        in_name = !gap;
    }
    for (size_t i = 0; i < arrlenu(run->job->inputs); i++) {
        text_add(list, "%s\n", run->job->inputs[i]);
    }
    text_free(&rule);
    return written;
}

static bool check_unchanged(const struct run *run, const struct compile_result *result, struct timespec since,
                            struct error *error)
{
    struct text path = {0};
    bool unchanged = true;
    for (size_t i = 0; unchanged && i < result->source_count; i++) {
        const char *real = real_path(run, result->sources[i], &path);
        unchanged = !real || sources_unchanged(run->compiler->sources, real, since) ||
                    error_fail(error, real, "run again", "changed while llkfuzz was building from it");
    }
    text_free(&path);
    return unchanged;
}

static bool store(const struct run *run, const char *scratch, const struct text *list, bool built,
                  struct compile_result *result, struct error *error)
{
    const char *stem = result_stem(run, result), *output = arena_format(run->arena, "%s.out", stem);
    if (built && !cache_publish(arena_format(run->arena, "%s/output", scratch), output, error)) {
        return false;
    }
    result->output = built ? output : NULL;
    const char *log =
        arena_format(run->arena, "%s%s", log_heading(run, output, strlen(result->messages)), result->messages);
    return file_write(arena_format(run->arena, "%s/%s.sources", run->entry, hex(list, run->arena)), list->bytes,
                      list->size, error) &&
           file_write(arena_format(run->arena, "%s.log", stem), log, strlen(log), error);
}

static bool compile_in(const struct run *run, const char *scratch, struct compile_result *result, struct error *error)
{
    struct text messages = {0}, list = {0};
    struct timespec start;
    clock_gettime(CLOCK_REALTIME, &start);
    bool built = false, done = fill_scratch(run, scratch, error) && build(run, scratch, &messages, &built, error);
    if (done) {
        const bool listed = list_sources(run, scratch, &list);
        if (!built && run->job->condense) {
            run->job->condense(run->job->context, scratch, &messages);
        }
        result->messages = arena_string(run->arena, text_string(&messages));
        split_sources(run, text_string(&list), result);
        if (listed) {
            done = check_unchanged(run, result, start, error) && store(run, scratch, &list, built, result, error);
        } else if (built) {
            done = error_fail(error, TOOLCHAIN_COMPILER, CACHE_REMEDY, "did not list the files that it read");
        }
    }
    text_free(&messages);
    text_free(&list);
    return done;
}

static bool compile(const struct run *run, struct compile_result *result, struct error *error)
{
    int lock;
    if (!cache_lock(run->entry, &lock, error)) {
        return false;
    }
    const char *scratch;
    bool done = look_up(run, result);
    if (!done && cache_scratch(run->compiler->cache, run->arena, &scratch, error)) {
        done = compile_in(run, scratch, result, error);
        folder_remove(scratch);
    }
    close(lock);
    return done;
}

static void note_tree_files(struct compiler *compiler, const struct compile_result *result, struct arena *arena)
{
    pthread_mutex_lock(&compiler->lock);
    for (size_t i = 0; i < result->source_count; i++) {
        const char *name = compile_tree_file(result->sources[i], arena);
        if (name) {
            shput(compiler->tree_files, name, true);
        }
    }
    pthread_mutex_unlock(&compiler->lock);
}

static bool shapes_code(const char *flag)
{
    return text_starts_with(flag, "-O") || text_starts_with(flag, "-g") ||
           (text_starts_with(flag, "-f") && !text_starts_with(flag, "-fdump") && !strstr(flag, "-prefix-map"));
}

/* Compiles the standard headers with the job's own options for code: after an `optimize` attribute, GCC 12 goes back to
 * those of the precompiled header. */
static bool precompile(struct run *run, struct error *error)
{
    struct compile_job job = {.source = STAND_INS "/" STANDARD_HEADERS, .wide = run->job->wide};
    for (size_t i = 0; i < arrlenu(run->job->flags); i++) {
        if (shapes_code(run->job->flags[i])) {
            arrput(job.flags, run->job->flags[i]);
        }
    }
    struct compile_result result;
    const bool done = compiler_run(run->compiler, &job, run->arena, &result, error);
    run->precompiled = result.output;
    compile_job_free(&job);
    return done;
}

bool compiler_run(struct compiler *compiler, const struct compile_job *job, struct arena *arena,
                  struct compile_result *result, struct error *error)
{
    struct run run = {.compiler = compiler, .job = job, .arena = arena};
    *result = (struct compile_result){0};
    if (job->standard_headers && !precompile(&run, error)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(compiler->roots); i++) {
        arrput(run.roots, compiler->roots[i]);
    }
    for (size_t i = 0; i < arrlenu(job->roots); i++) {
        arrput(run.roots, job->roots[i]);
    }
    make_command(&run);
    name_entry(&run);
    const bool done = look_up(&run, result) || compile(&run, result, error);
    if (done) {
        note_tree_files(compiler, result, arena);
    }
    arrfree(run.argv);
    arrfree(run.roots);
    return done;
}

static int by_name(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

void compiler_sources_listing(struct compiler *compiler, struct text *lines)
{
    pthread_mutex_lock(&compiler->lock);
    const size_t count = shlenu(compiler->tree_files);
    const char **names = memory_new(count, sizeof *names);
    for (size_t i = 0; i < count; i++) {
        names[i] = compiler->tree_files[i].key;
    }
    qsort(names, count, sizeof *names, by_name);
    struct text path = {0};
    char hex[SHA256_DIGEST_STRING_LENGTH];
    for (size_t i = 0; i < count; i++) {
        text_clear(&path);
        text_add(&path, "%s/%s", compiler->roots[0].folder, names[i]);
        text_add(lines, "%s  %s\n", SHA256File(path.bytes, hex) ? hex : "unreadable", names[i]);
    }
    text_free(&path);
    free(names);
    pthread_mutex_unlock(&compiler->lock);
}
