#include "harness/capture/kernel_cache.h"

#include "harness/runner/pool.h"

struct cached_kernel {
    struct kernel_recipe recipe;
    struct kernel_image *image; /* NULL if it does not build */
    const char *failure;
    struct arena arena;
};

struct batch {
    const struct kernel_cache *kernel_cache;
    struct cached_kernel **builds;
};

static uint64_t key_of(const struct journal_core *core, enum assert_mode mode)
{
    return (uint64_t)core->build << 16 | core->processor << 8 | mode;
}

static bool add_build(struct kernel_cache *kernel_cache, const struct journal_core *core, enum assert_mode mode,
                      struct error *error)
{
    struct cached_kernel *cached_kernel = memory_new(1, sizeof *cached_kernel);
    struct capture_build build;
    index_map_put(&kernel_cache->index, key_of(core, mode), (uint32_t)arrlenu(kernel_cache->builds));
    arrput(kernel_cache->builds, cached_kernel);
    const bool ok = capture_build_read(&build, kernel_cache->capture, core->build, &cached_kernel->arena, error);
    if (ok) {
        build.is_live = core->build < arrlenu(kernel_cache->originals);
        build.own = build.is_live ? kernel_cache->originals[core->build] : build.own;
        cached_kernel->recipe = capture_build_recipe(&build, kernel_cache->session->tree, kernel_cache->chip,
                                                     core->processor, mode, &cached_kernel->arena);
    }
    capture_build_free(&build);
    return ok;
}

static bool compile(void *context, size_t index, struct error *error)
{
    const struct batch *batch = context;
    const struct session *session = batch->kernel_cache->session;
    struct cached_kernel *cached_kernel = batch->builds[index];
    struct kernel_recipe *recipe = &cached_kernel->recipe;
    if (!kernel_build(session->builder, session->tree, recipe, &cached_kernel->arena, error) ||
        !capture_build_keep_sources(recipe, batch->kernel_cache->capture, error)) {
        return false;
    }
    if (!recipe->elf_path) {
        cached_kernel->failure =
            arena_format(&cached_kernel->arena, "%s does not build for %s: %s: %s", recipe->path,
                         processor_names[recipe->processor], recipe->failure_place, recipe->failure_reason);
        return true;
    }
    cached_kernel->image = kernel_image_open(recipe, session->tree, error);
    return cached_kernel->image != NULL;
}

bool kernel_cache_take(struct kernel_cache *kernel_cache, const struct journal_core *cores, size_t count,
                       enum assert_mode mode, struct kernel_image **images, const char **failure, struct error *error)
{
    const size_t known = arrlenu(kernel_cache->builds);
    *failure = NULL;
    for (size_t i = 0; i < count; i++) {
        if (index_map_get(&kernel_cache->index, key_of(&cores[i], mode)) == INDEX_NONE &&
            !add_build(kernel_cache, &cores[i], mode, error)) {
            return false;
        }
    }
    struct batch batch = {kernel_cache, kernel_cache->builds + known};
    if (!pool_run(kernel_cache->session->options.jobs, arrlenu(kernel_cache->builds) - known, compile, &batch, error)) {
        return false;
    }
    for (size_t i = known; mode == ASSERTS_OFF && i < arrlenu(kernel_cache->builds); i++) {
        edits_see_build(&kernel_cache->edits, &kernel_cache->builds[i]->recipe, kernel_cache->session->tree);
    }
    for (size_t i = 0; i < count; i++) {
        const struct cached_kernel *cached_kernel =
            kernel_cache->builds[index_map_get(&kernel_cache->index, key_of(&cores[i], mode))];
        images[i] = cached_kernel->image;
        *failure = *failure ? *failure : cached_kernel->failure;
    }
    return true;
}

struct kernel_cache *kernel_cache_of_release(struct kernel_cache *kernel_cache, const struct session *release)
{
    if (!kernel_cache->release) {
        kernel_cache->release = memory_new(1, sizeof *kernel_cache->release);
        *kernel_cache->release =
            (struct kernel_cache){(struct session *)release, kernel_cache->chip, kernel_cache->capture};
    }
    for (size_t i = arrlenu(kernel_cache->release->originals); i < arrlenu(kernel_cache->originals); i++) {
        arrput(kernel_cache->release->originals, kernel_cache->originals[i]);
    }
    return kernel_cache->release;
}

static void free_builds(struct kernel_cache *kernel_cache)
{
    for (size_t i = 0; i < arrlenu(kernel_cache->builds); i++) {
        kernel_image_free(kernel_cache->builds[i]->image);
        compile_job_free(&kernel_cache->builds[i]->recipe.job);
        arena_free(&kernel_cache->builds[i]->arena);
        free(kernel_cache->builds[i]);
    }
    arrfree(kernel_cache->builds);
    edits_free(&kernel_cache->edits);
    index_map_free(&kernel_cache->index);
    kernel_cache->edits = (struct edits){0};
    kernel_cache->index = (struct index_map){0};
}

void kernel_cache_forget(struct kernel_cache *kernel_cache)
{
    if (kernel_cache->release) {
        free_builds(kernel_cache->release);
        arrfree(kernel_cache->release->originals);
        free(kernel_cache->release);
        kernel_cache->release = NULL;
    }
    free_builds(kernel_cache);
}

void kernel_cache_free(struct kernel_cache *kernel_cache)
{
    kernel_cache_forget(kernel_cache);
    arrfree(kernel_cache->originals);
}
