#include "harness/capture/shelf.h"

#include "harness/pool.h"

struct shelved {
    struct kernel_recipe recipe;
    struct kernel_image *image; /* NULL if it does not build */
    const char *failure;
    struct arena arena;
};

struct batch {
    const struct shelf *shelf;
    struct shelved **builds;
};

static uint64_t key_of(const struct journal_core *core, enum assert_mode mode)
{
    return (uint64_t)core->build << 16 | core->processor << 8 | mode;
}

static bool add_build(struct shelf *shelf, const struct journal_core *core, enum assert_mode mode, struct error *error)
{
    struct shelved *shelved = memory_new(1, sizeof *shelved);
    struct capture_build build;
    index_map_put(&shelf->index, key_of(core, mode), (uint32_t)arrlenu(shelf->builds));
    arrput(shelf->builds, shelved);
    const bool ok = capture_build_read(&build, shelf->capture, core->build, &shelved->arena, error);
    if (ok) {
        build.is_live = core->build < arrlenu(shelf->originals);
        build.own = build.is_live ? shelf->originals[core->build] : build.own;
        shelved->recipe =
            capture_build_recipe(&build, shelf->session->tree, shelf->chip, core->processor, mode, &shelved->arena);
    }
    capture_build_free(&build);
    return ok;
}

static bool compile(void *context, size_t index, struct error *error)
{
    const struct batch *batch = context;
    const struct session *session = batch->shelf->session;
    struct shelved *shelved = batch->builds[index];
    struct kernel_recipe *recipe = &shelved->recipe;
    if (!kernel_build(session->builder, session->tree, recipe, &shelved->arena, error) ||
        !capture_build_keep_sources(recipe, batch->shelf->capture, error)) {
        return false;
    }
    if (!recipe->elf_path) {
        shelved->failure =
            arena_format(&shelved->arena, "%s does not build for %s: %s: %s", recipe->path,
                         processor_names[recipe->processor], recipe->failure_place, recipe->failure_reason);
        return true;
    }
    shelved->image = kernel_image_open(recipe, session->tree, error);
    return shelved->image != NULL;
}

bool shelf_take(struct shelf *shelf, const struct journal_core *cores, size_t count, enum assert_mode mode,
                struct kernel_image **images, const char **failure, struct error *error)
{
    const size_t known = arrlenu(shelf->builds);
    *failure = NULL;
    for (size_t i = 0; i < count; i++) {
        if (index_map_get(&shelf->index, key_of(&cores[i], mode)) == INDEX_NONE &&
            !add_build(shelf, &cores[i], mode, error)) {
            return false;
        }
    }
    struct batch batch = {shelf, shelf->builds + known};
    if (!pool_run(shelf->session->options.jobs, arrlenu(shelf->builds) - known, compile, &batch, error)) {
        return false;
    }
    for (size_t i = known; mode == ASSERTS_OFF && i < arrlenu(shelf->builds); i++) {
        edits_see_build(&shelf->edits, &shelf->builds[i]->recipe, shelf->session->tree);
    }
    for (size_t i = 0; i < count; i++) {
        const struct shelved *shelved = shelf->builds[index_map_get(&shelf->index, key_of(&cores[i], mode))];
        images[i] = shelved->image;
        *failure = *failure ? *failure : shelved->failure;
    }
    return true;
}

struct shelf *shelf_of_release(struct shelf *shelf, const struct session *release)
{
    if (!shelf->release) {
        shelf->release = memory_new(1, sizeof *shelf->release);
        *shelf->release = (struct shelf){(struct session *)release, shelf->chip, shelf->capture};
    }
    for (size_t i = arrlenu(shelf->release->originals); i < arrlenu(shelf->originals); i++) {
        arrput(shelf->release->originals, shelf->originals[i]);
    }
    return shelf->release;
}

static void free_builds(struct shelf *shelf)
{
    for (size_t i = 0; i < arrlenu(shelf->builds); i++) {
        kernel_image_free(shelf->builds[i]->image);
        compile_job_free(&shelf->builds[i]->recipe.job);
        arena_free(&shelf->builds[i]->arena);
        free(shelf->builds[i]);
    }
    arrfree(shelf->builds);
    arrfree(shelf->originals);
    edits_free(&shelf->edits);
    index_map_free(&shelf->index);
}

void shelf_free(struct shelf *shelf)
{
    if (shelf->release) {
        free_builds(shelf->release);
        free(shelf->release);
    }
    free_builds(shelf);
}
