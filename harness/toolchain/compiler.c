#include "harness/toolchain/compiler.h"

#include <sha2.h>
#include <unistd.h>

#include "base/data.h"
#include "base/files.h"
#include "base/path.h"
#include "harness/toolchain/command.h"
#include "harness/toolchain/confine.h"
#include "harness/toolchain/eviction.h"
#include "harness/toolchain/steps.h"
#include "harness/toolchain/store.h"
#include "harness/tree/cache.h"

struct compiler *compiler_new(const struct tree *tree, const struct toolchain_request *request, struct error *error)
{
    struct compiler *compiler = memory_new(1, sizeof *compiler);
    struct toolchain_request wanted = request ? *request : (struct toolchain_request){0};
    wanted.tree = tree_root(tree);
    pthread_mutex_init(&compiler->lock, NULL);
    sh_new_arena(compiler->tree_files);
    sh_new_arena(compiler->outputs);
    sh_new_arena(compiler->pasted);
    compiler->sources = sources_new();
    arrput(compiler->roots, ((struct compile_root){"tree", tree_root(tree)}));
    arrput(compiler->roots, ((struct compile_root){"llkfuzz", path_real(&compiler->arena, data_folder())}));
    if (!eviction_read_limit(&compiler->cache_limit_bytes, error) ||
        !toolchain_find(&compiler->toolchain, &wanted, &compiler->arena, error) ||
        !cache_open(&compiler->arena, &compiler->cache, error)) {
        compiler_free(compiler);
        return NULL;
    }
    if (compiler->toolchain.kind == &compiler_clang) {
        arrput(compiler->roots, ((struct compile_root){TOOLCHAIN_ROOT, compiler->toolchain.home}));
    }
    return compiler;
}

const struct toolchain *compiler_toolchain(const struct compiler *compiler)
{
    return &compiler->toolchain;
}

void compiler_free(struct compiler *compiler)
{
    if (!compiler) {
        return;
    }
    sources_free(compiler->sources);
    arrfree(compiler->roots);
    shfree(compiler->tree_files);
    shfree(compiler->linked);
    shfree(compiler->outputs);
    shfree(compiler->pasted);
    pthread_mutex_destroy(&compiler->lock);
    arena_free(&compiler->arena);
    free(compiler);
}

static bool compile_in(const struct run *run, const char *scratch, struct compile_result *result, struct error *error)
{
    struct steps_outcome outcome = {0};
    struct timespec start;
    clock_gettime(CLOCK_REALTIME, &start);
    bool done = steps_build(run, scratch, &outcome, error);
    if (done) {
        result->messages = confine_screen(run, text_string(&outcome.messages), outcome.is_listed);
        if (outcome.is_listed) {
            done = confine_check_list(run, text_string(&outcome.sources), error) &&
                   store_keep(run, outcome.is_built ? arena_format(run->arena, "%s/" STEPS_OUTPUT, scratch) : NULL,
                              &outcome.sources, start, result, error);
        } else if (outcome.is_built) {
            done = error_fail(error, run->compiler->toolchain.compile[0], CACHE_REMEDY,
                              "did not list the files that it read");
        }
    }
    text_free(&outcome.messages);
    text_free(&outcome.sources);
    return done;
}

static bool look_up(const struct run *run, struct compile_result *result)
{
    const int lock = cache_try_lock(run->entry, true);
    const bool found = lock >= 0 && store_look_up(run, result);
    if (lock >= 0) {
        close(lock);
    }
    return found;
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

bool run_job(struct compiler *compiler, const struct compile_job *job, const struct precompiled *base,
             struct arena *arena, struct compile_result *result, struct error *error)
{
    struct run run = {compiler, job, base, .arena = arena};
    *result = (struct compile_result){0};
    for (size_t i = 0; i < arrlenu(compiler->roots); i++) {
        arrput(run.roots, compiler->roots[i]);
    }
    for (size_t i = 0; i < arrlenu(job->roots); i++) {
        arrput(run.roots, job->roots[i]);
    }
    command_prepare(&run);
    store_name_entry(&run);
    bool done = look_up(&run, result) || compile(&run, result, error);
    for (size_t i = 0; done && result->cached && i < result->source_count; i++) {
        done = confine_check_source(&run, result->sources[i], error);
    }
    arrfree(run.options);
    arrfree(run.folders);
    arrfree(run.roots);
    return done;
}

/* GCC lets these pass, and clang only in C++23. */
static bool needs_lax_constexpr(const struct compile_result *result)
{
    return !result->output && (strstr(result->messages, "with unknown value cannot be used in a constant expression") ||
                               strstr(result->messages, "in a constexpr function before C++23"));
}

bool compiler_run(struct compiler *compiler, const struct compile_job *job, struct arena *arena,
                  struct compile_result *result, struct error *error)
{
    struct compile_job lax = *job;
    lax.needs |= 1U << NEED_LAX_CONSTEXPR;
    const bool done = run_job(compiler, job, NULL, arena, result, error) &&
                      (!needs_lax_constexpr(result) || run_job(compiler, &lax, NULL, arena, result, error));
    if (done) {
        note_tree_files(compiler, result, arena);
    }
    return done;
}

void compiler_note_read(struct compiler *compiler, const char *tree_file)
{
    pthread_mutex_lock(&compiler->lock);
    shput(compiler->tree_files, tree_file, true);
    pthread_mutex_unlock(&compiler->lock);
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
