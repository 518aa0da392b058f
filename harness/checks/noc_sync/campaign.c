#include "harness/checks/noc_sync/campaign.h"

#include "harness/profile/zones.h"
#include "harness/program/extents.h"
#include "harness/program/load.h"
#include "harness/program/readable.h"

/* Those that the group under way works on. */
static struct noc_programs *programs_of(struct campaign *campaign)
{
    struct noc_campaign *noc = (struct noc_campaign *)campaign;
    return noc->is_on_release ? &noc->release : &noc->programs;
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

static bool add_program_tasks(struct campaign *campaign, struct error *error)
{
    struct noc_programs *programs = programs_of(campaign);
    bool ok = true;
    for (size_t i = 0; ok && i < arrlenu(programs->tasks); i++) {
        const enum chip chip = programs->tasks[i].chip;
        ok = programs->facts[chip].l1_end != 0 ||
             builder_facts(programs->session->builder, chip, &programs->facts[chip], error);
        campaign_add_task(campaign, chip, programs->tasks[i].name, i);
    }
    return ok;
}

static bool begin(struct campaign *campaign, struct noc_image_cache *kept_images, struct error *error)
{
    struct noc_programs *programs = programs_of(campaign);
    programs->image_cache = kept_images != NULL ? kept_images : noc_image_cache_new();
    programs->builds = memory_new(arrlenu(programs->tasks) + 1, sizeof *programs->builds);
    return add_program_tasks(campaign, error);
}

static bool plan_reading(struct campaign *campaign, struct error *error)
{
    struct noc_campaign *noc = (struct noc_campaign *)campaign;
    noc->programs.session = campaign->session;
    return (noc->generate == NULL || noc->generate(noc, error)) && begin(campaign, noc->kept_images, error);
}

static bool plan_reading_on_release(struct campaign *campaign, struct error *error)
{
    struct noc_campaign *noc = (struct noc_campaign *)campaign;
    for (size_t i = 0; i < arrlenu(noc->programs.tasks); i++) {
        const struct noc_task *task = &noc->programs.tasks[i];
        const struct session *release = NULL;
        for (size_t j = 0; release == NULL && j < arrlenu(noc->programs.builds[i]); j++) {
            release = noc_task_needs_release(task, campaign->session, &noc->programs.builds[i][j]->recipe);
        }
        if (release != NULL) {
            noc->release.session = release;
            arrput(noc->release.tasks, ((struct noc_task){task->source, task->combination, task->chip, task->name}));
            arrput(noc->held, i);
        }
    }
    noc->is_on_release = true;
    return noc->held == NULL || begin(campaign, NULL, error);
}

/* Works out which images the program needs. */
static bool read_program(struct campaign *campaign, struct task *work, struct error *error)
{
    const struct noc_programs *programs = programs_of(campaign);
    const struct session *session = programs->session;
    struct noc_task *task = &programs->tasks[work->item];
    struct program program = {0};
    bool ok = program_case_expand(task->source, task->combination, &programs->facts[task->chip], &program, error);
    const enum assert_mode mode = session->options.asserts;
    const char *why = ok ? unmodelled(&program, &session->options) : NULL;
    if (why != NULL) {
        noc_task_add_gap(task, why);
    }
    const size_t images = ok && why == NULL ? pass_count(&program, task, mode) * program.kernel_count : 0;
    for (size_t i = 0; ok && i < images; i++) {
        const struct program_kernel *kernel = &program.kernels[i % program.kernel_count];
        struct noc_build wanted = {.mode = i + program.kernel_count < images ? mode : ASSERTS_OFF};
        wanted.recipe = kernel_recipe(&program, kernel, session->tree, &wanted.arena);
        struct noc_build *build = noc_image_cache_find(programs->image_cache, wanted);
        arrput(programs->builds[work->item], build);
        ok = build != NULL || node_fail(kernel->node, error, "pass the params in `args`, which need no new image",
                                        "the case needs more than %d kernel images", IMAGE_CACHE_KERNELS_MAX);
    }
    arena_free(&program.arena);
    return ok;
}

static bool plan_builds(struct campaign *campaign, struct error *error)
{
    struct noc_programs *programs = programs_of(campaign);
    (void)error;
    for (size_t i = 0; i < arrlenu(programs->tasks); i++) {
        for (size_t j = 0; j < arrlenu(programs->builds[i]); j++) {
            struct noc_build *build = programs->builds[i][j];
            if (!build->is_planned) {
                build->is_planned = true;
                campaign_add_task(campaign, build->recipe.chip, programs->tasks[i].name, arrlenu(programs->unbuilt));
                arrput(programs->unbuilt, build);
            }
        }
    }
    return true;
}

static bool build_kernel(struct campaign *campaign, struct task *work, struct error *error)
{
    const struct noc_campaign *noc = (struct noc_campaign *)campaign;
    const struct session *session = programs_of(campaign)->session;
    struct noc_build *build = programs_of(campaign)->unbuilt[work->item];
    struct kernel_recipe *recipe = &build->recipe;
    if (session->options.profile) {
        zones_turn_on(&recipe->job);
    }
    if (!noc->own_kernels) {
        readable_confine(recipe, &build->arena);
    }
    return kernel_prepare(recipe, session->tree, build->mode, &build->arena, error) &&
           kernel_build(session->builder, session->tree, recipe, &build->arena, error) &&
           (recipe->elf_path != NULL || noc->own_kernels || noc->is_on_release ||
            error_fail(error, recipe->failure_place, "correct the kernel, or its defines and compile_args",
                       "%s does not compile for %s: %s", recipe->node->scalar, chip_name(recipe->chip),
                       recipe->failure_reason));
}

static bool search_pass(struct campaign *campaign, struct noc_task *task, const struct program *program,
                        struct kernel_image *const *images, bool asserts_only, struct error *error)
{
    const struct noc_campaign *noc = (struct noc_campaign *)campaign;
    const struct noc_programs *programs = programs_of(campaign);
    const struct session_options *options = &programs->session->options;
    struct noc_setup setup;
    noc_load(&setup, program, &programs->facts[task->chip], images, options->strict || task->source->strict);
    if (!asserts_only && (noc->own_kernels || !options->no_sanitizer)) {
        extents_of_case(&setup, program, images);
    }
    const struct noc_loaded loaded = {
        .program = program,
        .images = images,
        .setup = &setup,
        .schedule = task->source->schedule,
        .budget = noc->budget,
        .knows_all = noc->is_on_release,
        /* Generated programs assert nothing of their own, and the library's asserts are about arguments. */
        .once = asserts_only && noc->own_kernels,
        .audits = noc->audits && !noc->is_on_release,
        .profiles = options->profile,
        .asserts_only = asserts_only,
        .watches_compute = !asserts_only && !noc->own_kernels && !noc->audits,
        .visit = noc->is_on_release ? NULL : noc->watch,
        .context = noc->context,
    };
    const char *sampled = noc->own_kernels ? NULL : task->result.sampled; /* by the pass for its asserts */
    const bool ok = noc_task_search(task, programs->session, &loaded, error);
    if (sampled != NULL && task->result.exhaustive && !task->fails) {
        task->result.exhaustive = false;
        task->result.sampled = sampled;
    }
    noc_setup_free(&setup);
    return ok;
}

/* False if --changed leaves the task out or, with a gap, if one of its kernels has no image. */
static bool can_run(const struct session *session, struct noc_task *task, struct noc_build *const *builds,
                    bool own_kernels)
{
    bool untouched = own_kernels || session->options.changed;
    for (size_t i = 0; i < arrlenu(builds); i++) {
        const struct kernel_recipe *recipe = &builds[i]->recipe;
        if (recipe->elf_path == NULL) {
            noc_task_add_gap(task, arena_format(&task->part.arena, "its kernel does not build: %s: %s",
                                                recipe->failure_place, recipe->failure_reason));
            return false;
        }
        untouched &= !session_touches(session, recipe->tree_files, recipe->tree_file_count);
    }
    task->untouched = untouched;
    return !untouched;
}

static bool search_program(struct campaign *campaign, struct task *work, struct error *error)
{
    const struct noc_programs *programs = programs_of(campaign);
    struct noc_task *task = &programs->tasks[work->item];
    struct noc_build *const *builds = programs->builds[work->item];
    if (!can_run(programs->session, task, builds, ((struct noc_campaign *)campaign)->own_kernels)) {
        return true;
    }
    struct noc_images *loaded = noc_image_cache_lend(programs->image_cache);
    struct kernel_image *images[PROGRAM_THREADS * PROGRAM_KERNELS_MAX];
    struct program program;
    bool ok = program_case_expand(task->source, task->combination, &programs->facts[task->chip], &program, error);
    for (size_t i = 0; ok && i < arrlenu(builds) && task->result.cut == NULL; i++) {
        images[i % program.kernel_count] = noc_images_open(loaded, builds[i], programs->session->tree, error);
        ok = images[i % program.kernel_count] != NULL &&
             ((i + 1) % program.kernel_count != 0 ||
              search_pass(campaign, task, &program, images, i + 1 < arrlenu(builds), error));
    }
    arena_free(&program.arena);
    noc_image_cache_take_back(programs->image_cache, loaded);
    return ok;
}

const struct task_group noc_task_groups[NOC_TASK_GROUP_COUNT] = {
    {"noc-sync: reading", plan_reading, read_program},
    {"noc-sync: building", plan_builds, build_kernel},
    {"noc-sync", add_program_tasks, search_program},
    {"noc-sync: reading for the release", plan_reading_on_release, read_program},
    {"noc-sync: building the release", plan_builds, build_kernel},
    {"noc-sync: on the release", add_program_tasks, search_program},
};

void noc_campaign_conclude(struct noc_campaign *campaign)
{
    const struct session *session = campaign->campaign.session;
    for (size_t i = 0; i < arrlenu(campaign->held); i++) {
        noc_task_hold_to(&campaign->programs.tasks[campaign->held[i]], session, &campaign->release.tasks[i]);
    }
    if (campaign->kept_images == NULL) {
        noc_image_cache_add_coverage(campaign->programs.image_cache, session->coverage);
    }
}

static void free_programs(struct noc_programs *programs, const struct noc_image_cache *kept_images)
{
    for (size_t i = 0; i < arrlenu(programs->tasks); i++) {
        noc_task_free(&programs->tasks[i]);
        if (programs->builds != NULL) {
            arrfree(programs->builds[i]);
        }
    }
    noc_image_cache_free(programs->image_cache == kept_images ? NULL : programs->image_cache);
    free(programs->builds);
    arrfree(programs->unbuilt);
    arrfree(programs->tasks);
}

void noc_campaign_free(struct noc_campaign *campaign)
{
    free_programs(&campaign->programs, campaign->kept_images);
    free_programs(&campaign->release, NULL);
    arrfree(campaign->held);
}
