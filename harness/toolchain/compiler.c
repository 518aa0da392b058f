#include "harness/toolchain/compiler.h"

#include <sha2.h>
#include <unistd.h>

#include "base/data.h"
#include "base/files.h"
#include "base/path.h"
#include "harness/toolchain/confine.h"
#include "harness/toolchain/gcc.h"
#include "harness/toolchain/store.h"
#include "harness/tree/cache.h"

struct compiler *compiler_new(const struct tree *tree, struct error *error)
{
    struct compiler *compiler = memory_new(1, sizeof *compiler);
    pthread_mutex_init(&compiler->lock, NULL);
    sh_new_arena(compiler->tree_files);
    sh_new_arena(compiler->outputs);
    compiler->sources = sources_new();
    compiler->roots[0] = (struct compile_root){"tree", tree_root(tree)};
    compiler->roots[1] = (struct compile_root){"llkfuzz", path_real(&compiler->arena, data_folder())};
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
    shfree(compiler->linked);
    shfree(compiler->outputs);
    pthread_mutex_destroy(&compiler->lock);
    arena_free(&compiler->arena);
    free(compiler);
}

static bool compile_in(const struct run *run, const char *scratch, struct compile_result *result, struct error *error)
{
    struct text messages = {0}, list = {0};
    struct timespec start;
    clock_gettime(CLOCK_REALTIME, &start);
    bool built = false, done = gcc_build(run, scratch, &messages, &built, error);
    if (done) {
        const bool listed = gcc_list_sources(run, scratch, &list);
        if (!built && run->job->condense) {
            run->job->condense(run->job->context, scratch, &messages);
        }
        result->messages = confine_screen(run, text_string(&messages), listed);
        if (listed) {
            done = confine_check_list(run, text_string(&list), error) &&
                   store_keep(run, built ? arena_format(run->arena, "%s/output", scratch) : NULL, &list, start, result,
                              error);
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
    bool done = store_look_up(run, result);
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
    gcc_make_command(&run);
    store_name_entry(&run);
    bool done = store_look_up(&run, result) || compile(&run, result, error);
    for (size_t i = 0; done && result->cached && i < result->source_count; i++) {
        done = confine_check_source(&run, result->sources[i], error);
    }
    if (done) {
        note_tree_files(compiler, result, arena);
    }
    arrfree(run.argv);
    arrfree(run.roots);
    return done;
}

bool compiler_has_read(struct compiler *compiler, const char *tree_file)
{
    pthread_mutex_lock(&compiler->lock);
    const bool has_read = shgeti(compiler->tree_files, tree_file) >= 0;
    pthread_mutex_unlock(&compiler->lock);
    return has_read;
}

static int by_name(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

void compiler_list_read(struct compiler *compiler, const char ***tree_files)
{
    pthread_mutex_lock(&compiler->lock);
    const size_t count = shlenu(compiler->tree_files);
    for (size_t i = 0; i < count; i++) {
        arrput(*tree_files, compiler->tree_files[i].key);
    }
    pthread_mutex_unlock(&compiler->lock);
    if (count > 0) {
        qsort(*tree_files + arrlenu(*tree_files) - count, count, sizeof **tree_files, by_name);
    }
}

void compiler_sources_listing(struct compiler *compiler, struct text *lines)
{
    const char **names = NULL;
    struct text path = {0};
    char hex[SHA256_DIGEST_STRING_LENGTH];
    compiler_list_read(compiler, &names);
    for (size_t i = 0; i < arrlenu(names); i++) {
        text_clear(&path);
        text_add(&path, "%s/%s", compiler->roots[0].folder, names[i]);
        text_add(lines, "%s  %s\n", SHA256File(path.bytes, hex) ? hex : "unreadable", names[i]);
    }
    text_free(&path);
    arrfree(names);
}
