#include "harness/checks/noc_sync/campaign.h"

#include <pthread.h>

#include "harness/profile/zones.h"
#include "harness/program/load.h"
#include "harness/program/readable.h"
#include "harness/runner/pool.h"

/* Each image is built with asserts and without. */
enum { BUILDS_MAX = 2 * CAMPAIGN_IMAGES_MAX };

/* One host thread's images, by recipe; NULL until needed. */
typedef struct kernel_image **image_set;

struct build {
    struct kernel_recipe recipe;
    enum assert_mode mode;
    struct arena arena;
};

struct noc_image_cache {
    const struct noc_campaign *campaign;
    struct chip_facts facts[CHIP_COUNT];
    struct build *builds;
    size_t built; /* how many of them earlier campaigns have tried */
    struct {
        const char *key;
        uint32_t value;
    } * by_key;
    uint32_t **recipes; /* for each task, the build of each of its kernels, for each of its passes */
    pthread_mutex_t lock;
    image_set *idle;
};

/* Takes the build over. */
static uint32_t find_build(struct noc_image_cache *work, struct build build)
{
    const ptrdiff_t known = shgeti(work->by_key, build.recipe.key);
    if (known >= 0) {
        arena_free(&build.arena);
        return work->by_key[known].value;
    }
    shput(work->by_key, build.recipe.key, (uint32_t)arrlenu(work->builds));
    arrput(work->builds, build);
    return (uint32_t)arrlenu(work->builds) - 1;
}

/* Asserts drain the coprocessor and read the NoC where a production build does not, and so could hide a race. A program
 * therefore runs once for its asserts, and then without them for all else. */
static size_t pass_count(const struct program *program, const struct noc_task *task, enum assert_mode mode)
{
    bool has_asserts = mode >= ASSERTS_LIGHTWEIGHT;
    for (size_t i = 0; mode == ASSERTS_LLK && i < program->kernel_count; i++) {
        has_asserts |= processor_computes(program->kernels[i].processor);
    }
    return has_asserts && !task->quiet ? 2 : 1;
}

/* Why the program cannot be run as it was asked for; NULL if it can. */
static const char *unmodelled(const struct program *program, const struct session_options *options)
{
    for (size_t i = 0; program->grid->has_dm_cores && i < program->kernel_count; i++) {
        if (processor_computes(program->kernels[i].processor)) {
            return "the model does not run a compute kernel in a program on Quasar";
        }
    }
    return program->grid->has_dm_cores && options->profile ? "the model has no profiler for Quasar: leave out --profile"
                                                           : NULL;
}

/* A recipe is long, and most are repeats, so only this many tasks have theirs written out at once. */
enum { DRAFTS_MAX = 64 };

struct drafts {
    const struct noc_image_cache *work;
    size_t first_task;
    struct draft {
        struct build build;
        const struct node *node; /* its kernel's */
    } * of[DRAFTS_MAX];          /* stb_ds arrays */
};

static bool draft_task(void *context, size_t index, struct error *error)
{
    struct drafts *drafts = context;
    const struct session *session = drafts->work->campaign->session;
    struct noc_task *task = &drafts->work->campaign->tasks[drafts->first_task + index];
    struct program program = {0};
    const bool ok =
        program_case_expand(task->source, task->combination, &drafts->work->facts[task->chip], &program, error);
    const enum assert_mode mode = session->options.asserts;
    const char *why = ok ? unmodelled(&program, &session->options) : NULL;
    if (why != NULL) {
        noc_task_add_gap(task, why);
    }
    const size_t images = ok && why == NULL ? pass_count(&program, task, mode) * program.kernel_count : 0;
    for (size_t i = 0; i < images; i++) {
        const struct program_kernel *kernel = &program.kernels[i % program.kernel_count];
        struct build build = {.mode = i + program.kernel_count < images ? mode : ASSERTS_OFF};
        build.recipe = kernel_recipe(&program, kernel, session->tree, &build.arena);
        build.recipe.key = arena_format(&build.arena, "%d%s", build.mode, build.recipe.key);
        arrput(drafts->of[index], ((struct draft){build, kernel->node}));
    }
    arena_free(&program.arena);
    return ok;
}

static bool plan_tasks(struct noc_image_cache *work, size_t first, size_t count, struct error *error)
{
    const struct session *session = work->campaign->session;
    struct drafts drafts = {work, first};
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        const enum chip chip = work->campaign->tasks[first + i].chip;
        ok = work->facts[chip].l1_end != 0 || builder_facts(session->builder, chip, &work->facts[chip], error);
    }
    ok = ok && pool_run(session->options.jobs, count, draft_task, &drafts, error);
    for (size_t i = 0; i < count; i++) {
        for (struct draft *draft = drafts.of[i]; draft < drafts.of[i] + arrlenu(drafts.of[i]); draft++) {
            if (!ok) {
                arena_free(&draft->build.arena);
                continue;
            }
            arrput(work->recipes[first + i], find_build(work, draft->build));
            ok = arrlenu(work->builds) <= BUILDS_MAX ||
                 node_fail(draft->node, error, "pass the params in `args`, which need no new image",
                           "the case needs more than %d kernel images", CAMPAIGN_IMAGES_MAX);
        }
        arrfree(drafts.of[i]);
    }
    return ok;
}

static bool build_one(void *context, size_t index, struct error *error)
{
    struct noc_image_cache *work = context;
    index += work->built;
    const struct session *session = work->campaign->session;
    struct kernel_recipe *recipe = &work->builds[index].recipe;
    struct arena *arena = &work->builds[index].arena;
    session_status(session, "noc-sync: building kernel %zu of %zu", index + 1, arrlenu(work->builds));
    if (session->options.profile) {
        zones_turn_on(&recipe->job);
    }
    if (!work->campaign->own_kernels) {
        readable_confine(recipe, arena);
    }
    return kernel_prepare(recipe, session->tree, work->builds[index].mode, arena, error) &&
           kernel_build(session->builder, session->tree, recipe, arena, error) &&
           (recipe->elf_path != NULL || work->campaign->own_kernels || work->campaign->is_on_release ||
            error_fail(error, recipe->failure_place, "correct the kernel, or its defines and compile_args",
                       "%s does not compile for %s: %s", recipe->node->scalar, chip_name(recipe->chip),
                       recipe->failure_reason));
}

static bool search_program(const struct noc_image_cache *work, struct noc_task *task, const struct program *program,
                           struct kernel_image *const *images, bool asserts_only, struct error *error)
{
    const struct noc_campaign *campaign = work->campaign;
    struct noc_setup setup;
    noc_load(&setup, program, &work->facts[task->chip], images,
             campaign->session->options.strict || task->source->strict);
    const struct noc_loaded loaded = {
        .program = program,
        .images = images,
        .setup = &setup,
        .schedule = task->source->schedule,
        .budget = campaign->budget,
        /* Generated programs assert nothing of their own, and the library's asserts are about arguments. */
        .knows_all = campaign->is_on_release,
        .once = asserts_only && campaign->own_kernels,
        .audits = campaign->audits,
        .profiles = campaign->session->options.profile,
        .asserts_only = asserts_only,
        .visit = campaign->watch,
        .context = campaign->context,
    };
    const char *sampled = campaign->own_kernels ? NULL : task->result.sampled; /* by the pass for its asserts */
    const bool ok = noc_task_search(task, campaign->session, &loaded, error);
    if (sampled != NULL && task->result.exhaustive && !task->fails) {
        task->result.exhaustive = false;
        task->result.sampled = sampled;
    }
    noc_setup_free(&setup);
    return ok;
}

/* False if --changed leaves the task out or, with a gap, if one of its kernels has no image. */
static bool can_run(const struct noc_image_cache *work, size_t index)
{
    struct noc_task *task = &work->campaign->tasks[index];
    bool untouched = work->campaign->own_kernels || work->campaign->session->options.changed;
    for (size_t i = 0; i < arrlenu(work->recipes[index]); i++) {
        const struct kernel_recipe *recipe = &work->builds[work->recipes[index][i]].recipe;
        if (recipe->elf_path == NULL) {
            noc_task_add_gap(task, arena_format(&task->part.arena, "its kernel does not build: %s: %s",
                                                recipe->failure_place, recipe->failure_reason));
            return false;
        }
        untouched &= !session_touches(work->campaign->session, recipe->tree_files, recipe->tree_file_count);
    }
    task->untouched = untouched;
    return !untouched;
}

static bool search_one(void *context, size_t index, struct error *error)
{
    struct noc_image_cache *work = context;
    const struct session *session = work->campaign->session;
    struct noc_task *task = &work->campaign->tasks[index];
    if (!can_run(work, index)) {
        return true;
    }
    pthread_mutex_lock(&work->lock);
    image_set opened = arrlenu(work->idle) > 0 ? arrpop(work->idle) : memory_new(BUILDS_MAX + 1, sizeof(void *));
    pthread_mutex_unlock(&work->lock);
    session_status(session, "noc-sync: program %zu of %zu", index + 1, work->campaign->task_count);

    struct kernel_image *images[PROGRAM_THREADS * PROGRAM_KERNELS_MAX];
    struct program program;
    bool ok = program_case_expand(task->source, task->combination, &work->facts[task->chip], &program, error);
    for (size_t i = 0; ok && i < arrlenu(work->recipes[index]) && task->result.cut == NULL; i++) {
        const uint32_t build = work->recipes[index][i];
        opened[build] =
            opened[build] ? opened[build] : kernel_image_open(&work->builds[build].recipe, session->tree, error);
        images[i % program.kernel_count] = opened[build];
        ok = opened[build] != NULL &&
             ((i + 1) % program.kernel_count != 0 ||
              search_program(work, task, &program, images, i + 1 < arrlenu(work->recipes[index]), error));
    }
    arena_free(&program.arena);
    pthread_mutex_lock(&work->lock);
    arrput(work->idle, opened);
    pthread_mutex_unlock(&work->lock);
    return ok;
}

struct noc_image_cache *noc_image_cache_new(void)
{
    struct noc_image_cache *work = memory_new(1, sizeof *work);
    pthread_mutex_init(&work->lock, NULL);
    return work;
}

void noc_image_cache_add_coverage(struct noc_image_cache *work, struct coverage *coverage)
{
    for (size_t i = 0; i < arrlenu(work->idle); i++) {
        for (size_t build = 0; build < arrlenu(work->builds); build++) {
            const struct kernel_image *image = work->idle[i][build];
            if (image != NULL) {
                noc_add_coverage(coverage, image, work->builds[build].mode != ASSERTS_OFF);
            }
        }
    }
}

void noc_image_cache_free(struct noc_image_cache *work)
{
    for (size_t i = 0; i < arrlenu(work->idle); i++) {
        for (size_t build = 0; build < arrlenu(work->builds); build++) {
            kernel_image_free(work->idle[i][build]);
        }
        free(work->idle[i]);
    }
    for (size_t i = 0; i < arrlenu(work->builds); i++) {
        compile_job_free(&work->builds[i].recipe.job);
        arena_free(&work->builds[i].arena);
    }
    arrfree(work->idle);
    arrfree(work->builds);
    shfree(work->by_key);
    pthread_mutex_destroy(&work->lock);
    free(work);
}

/* Runs again, on the pinned release, the tasks whose findings its waivers hold. */
static bool hold_to_release(const struct noc_image_cache *work, struct error *error)
{
    const struct noc_campaign *campaign = work->campaign;
    struct noc_campaign again = {.budget = campaign->budget, .own_kernels = campaign->own_kernels};
    struct noc_task **held = NULL;
    for (size_t i = 0; i < campaign->task_count; i++) {
        struct noc_task *task = &campaign->tasks[i];
        const struct session *release = NULL;
        for (size_t j = 0; release == NULL && j < arrlenu(work->recipes[i]); j++) {
            release = noc_task_needs_release(task, campaign->session, &work->builds[work->recipes[i][j]].recipe);
        }
        if (release != NULL) {
            again.session = (struct session *)release;
            arrput(again.tasks, ((struct noc_task){task->source, task->combination, task->chip, task->name}));
            arrput(held, task);
        }
    }
    again.task_count = arrlenu(again.tasks);
    again.is_on_release = true;
    const bool ok = held == NULL || noc_campaign_run(&again, error);
    for (size_t i = 0; i < arrlenu(held); i++) {
        noc_task_hold_to(held[i], &again.tasks[i]);
        noc_task_free(&again.tasks[i]);
    }
    arrfree(again.tasks);
    arrfree(held);
    return ok;
}

bool noc_campaign_run(const struct noc_campaign *campaign, struct error *error)
{
    struct noc_image_cache *work = campaign->image_cache != NULL ? campaign->image_cache : noc_image_cache_new();
    const unsigned jobs = campaign->session->options.jobs;
    bool ok = true;
    work->campaign = campaign;
    work->recipes = memory_new(campaign->task_count + 1, sizeof *work->recipes);
    for (size_t first = 0; ok && first < campaign->task_count; first += DRAFTS_MAX) {
        const size_t left = campaign->task_count - first;
        ok = plan_tasks(work, first, left < DRAFTS_MAX ? left : DRAFTS_MAX, error);
    }
    ok = ok && pool_run(jobs, arrlenu(work->builds) - work->built, build_one, work, error) &&
         pool_run(jobs, campaign->task_count, search_one, work, error) && hold_to_release(work, error);
    work->built = arrlenu(work->builds);
    for (size_t i = 0; i < campaign->task_count; i++) {
        arrfree(work->recipes[i]);
    }
    free(work->recipes);
    if (campaign->image_cache == NULL) {
        noc_image_cache_add_coverage(work, campaign->session->coverage);
        noc_image_cache_free(work);
    }
    return ok;
}

bool noc_campaign_check_case(struct session *session, const struct node *root, struct error *error)
{
    if (node_get(root, "capture") != NULL) {
        return true;
    }
    struct arena arena = {0};
    struct program_case source;
    bool ok = program_case_read(&source, root, &arena, error);
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        struct chip_facts facts;
        const bool runs = chip_in(chip, program_case_chips(&source, session->options.chips));
        ok = !runs || builder_facts(session->builder, chip, &facts, error);
        for (size_t i = 0; ok && runs && i < source.combination_count; i++) {
            struct program program = {0};
            ok = program_case_expand(&source, i, &facts, &program, error);
            arena_free(&program.arena);
        }
    }
    arena_free(&arena);
    return ok;
}
