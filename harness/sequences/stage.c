#include "harness/sequences/stage.h"

#include <string.h>

#include "generators/catalog.h"
#include "harness/pool.h"
#include "harness/sequences/weave.h"

struct stage *stage_new(const struct session *session, const struct chip_facts *facts)
{
    struct stage *stage = memory_new(1, sizeof *stage);
    stage->session = session;
    stage->facts = *facts;
    return stage;
}

void stage_free(struct stage *stage)
{
    if (!stage) {
        return;
    }
    for (struct woven_image *image = stage->images; image < stage->images + WOVEN_THREADS; image++) {
        if (image->binary) {
            compute_program_free(image->program);
            binary_free(image->binary);
        }
        hmfree(image->variants);
        arena_free(&image->build.arena);
        arena_free(&image->arena);
    }
    for (size_t i = 0; i < arrlenu(stage->rigs); i++) {
        rig_free(stage->rigs[i]);
    }
    arrfree(stage->rigs);
    stage_free(stage->release);
    free(stage);
}

struct rig *stage_rig(struct stage *stage, const struct op *op)
{
    for (size_t i = 0; i < arrlenu(stage->rigs); i++) {
        if (stage->rigs[i]->space.op == op) {
            return stage->rigs[i];
        }
    }
    arrput(stage->rigs, rig_new(stage->session, op, &stage->facts, ASSERTS_OFF));
    arrlast(stage->rigs)->with_frames = true;
    arrlast(stage->rigs)->with_variables = stage->with_variables ? ~0u : 0;
    return arrlast(stage->rigs);
}

static uint64_t variant_key(const struct op_step *step, enum thread thread)
{
    return config_hash(&step->config, step->rules->space->compiled[thread]) + choice_mix((uintptr_t)step_op(step));
}

static struct woven_variant *find_variant(struct stage *stage, const struct op_step *step, enum thread thread)
{
    struct woven_image *image = &stage->images[thread];
    const uint64_t key = variant_key(step, thread);
    const ptrdiff_t at = hmgeti(image->variants, key);
    return at < 0 ? NULL : &image->variants[at].value;
}

void stage_want(struct stage *stage, const struct op_step *step)
{
    struct rig *rig = stage_rig(stage, step_op(step));
    if (!op_is_woven(step_op(step))) {
        rig_want(rig, &step->config);
        return;
    }
    for (enum thread thread = 0; thread <= THREAD_PACK; thread++) {
        if (!find_variant(stage, step, thread)) {
            const uint64_t key = variant_key(step, thread);
            hmput(stage->images[thread].variants, key, ((struct woven_variant){rig, step->config}));
        }
    }
}

/* Compiles the variants that nothing is known against: of one op or, for NULL, of all. Returns how many were built, or
 * -1 if the environment failed. */
static ptrdiff_t compile(struct stage *stage, enum thread thread, const struct rig *only, struct error *error)
{
    struct woven_image *image = &stage->images[thread];
    struct text source = {0}, body = {0};
    const char **bodies = NULL;
    struct woven_variant **chosen = NULL;
    bool ok = true;
    arrput(bodies, WEAVE_KERNEL_VARIANT);
    weave_begin(stage->session->tree, stage->facts.chip, &source);
    for (struct rig **rig = stage->rigs; ok && rig < stage->rigs + arrlenu(stage->rigs); rig++) {
        const size_t before = arrlenu(chosen);
        for (size_t i = 0; (!only || *rig == only) && i < hmlenu(image->variants); i++) {
            struct woven_variant *variant = &image->variants[i].value;
            if (variant->rig == *rig && variant->build.status == VARIANT_BUILT) {
                text_clear(&body);
                weave_variant(*rig, thread, &variant->config, &body);
                variant->index = (uint32_t)arrlenu(bodies);
                arrput(bodies, arena_string(&image->arena, text_string(&body)));
                arrput(chosen, variant);
            }
        }
        ok = arrlenu(chosen) == before || weave_op(*rig, &source, error);
    }
    const struct driver_request request = {stage->facts.chip,
                                           thread,
                                           ASSERTS_OFF,
                                           .with_frames = true,
                                           .with_variables = stage->with_variables,
                                           .driver = WEAVE_DRIVER,
                                           .definitions = text_string(&source),
                                           .variants = bodies,
                                           .variant_count = arrlenu(bodies)};
    arena_free(&image->build.arena);
    image->build = (struct driver_build){0};
    ok = ok && (!chosen || builder_build_driver(stage->session->builder, &request, &image->build, error));
    ptrdiff_t built = ok ? 0 : -1;
    for (size_t i = 0; ok && i < arrlenu(chosen); i++) {
        const struct variant_build *build = &image->build.variants[chosen[i]->index];
        built += build->status == VARIANT_BUILT;
        chosen[i]->build = (struct variant_build){build->status, place_copy(build->place, &image->arena),
                                                  arena_string(&image->arena, build->reason)};
    }
    arrfree(bodies);
    arrfree(chosen);
    text_free(&source);
    text_free(&body);
    return built;
}

/* An error outside any template stops the whole unit, so then each driver is tried by itself. */
static bool compile_what_builds(struct stage *stage, enum thread thread, struct error *error)
{
    struct woven_image *image = &stage->images[thread];
    const ptrdiff_t built = compile(stage, thread, NULL, error);
    if (built != 0 || arrlenu(stage->rigs) == 1) {
        return built >= 0;
    }
    for (size_t i = 0; i < hmlenu(image->variants); i++) {
        image->variants[i].value.build = (struct variant_build){VARIANT_BUILT};
    }
    for (size_t i = 0; i < arrlenu(stage->rigs); i++) {
        if (compile(stage, thread, stage->rigs[i], error) < 0) {
            return false;
        }
    }
    return compile(stage, thread, NULL, error) >= 0;
}

static bool build_woven(struct stage *stage, enum thread thread, struct error *error)
{
    struct woven_image *image = &stage->images[thread];
    uint32_t address, size_bytes;
    if (!compile_what_builds(stage, thread, error)) {
        return false;
    }
    if (!image->build.elf_path) {
        return true;
    }
    image->binary = binary_open(image->build.elf_path, tree_root(stage->session->tree), error);
    if (!image->binary) {
        return false;
    }
    if (!binary_symbol(image->binary, "llkfuzz_program", &address, &size_bytes) ||
        size_bytes != sizeof(struct guest_program)) {
        return error_fail(error, image->build.elf_path, "install llkfuzz again",
                          "was built from drivers of another version of llkfuzz");
    }
    image->image = *binary_image(image->binary);
    image->image.data = image->data = arena_copy(&image->arena, image->image.data, image->image.data_bytes, 1);
    image->program_offset = address - GUEST_RAM_BASE;
    image->program = compute_program_new(&image->image);
    return true;
}

struct building {
    struct stage *stage;
    struct rig *rig; /* or else a woven image */
    enum thread thread;
};

static bool build_one(void *context, size_t index, struct error *error)
{
    const struct building *task = (const struct building *)context + index;
    session_status(task->stage->session, "sequences: building for %s", chip_name(task->stage->facts.chip));
    return task->rig ? rig_build(task->rig, 1, error) : build_woven(task->stage, task->thread, error);
}

static bool build_all(struct stage *const *stages, size_t count, unsigned jobs, struct error *error)
{
    struct building *tasks = NULL;
    for (struct stage *const *stage = stages; stage < stages + count; stage++) {
        for (enum thread thread = 0; thread <= THREAD_PACK; thread++) {
            if (hmlenu((*stage)->images[thread].variants) > 0) {
                arrput(tasks, ((struct building){*stage, NULL, thread}));
            }
        }
        for (struct rig **rig = (*stage)->rigs; rig < (*stage)->rigs + arrlenu((*stage)->rigs); rig++) {
            if ((*rig)->images) {
                arrput(tasks, ((struct building){*stage, *rig}));
            }
        }
    }
    const bool ok = pool_run(jobs, arrlenu(tasks), build_one, tasks, error);
    arrfree(tasks);
    return ok;
}

static const struct session *unlike_release(const struct stage *stage)
{
    const struct session *release = NULL;
    for (const struct woven_image *image = stage->images; !release && image < stage->images + WOVEN_THREADS; image++) {
        release = pinned_release_unlike(stage->session, image->build.tree_files, image->build.tree_file_count);
    }
    for (size_t i = 0; !release && i < arrlenu(stage->rigs); i++) {
        release = rig_unlike_release(stage->rigs[i]);
    }
    return release;
}

/* In the same order, so that the images are those of the release's own sign-off, which the cache may have. */
static bool want_on_release(struct stage *stage, const struct session *session, struct error *error)
{
    struct chip_facts facts;
    if (!builder_facts(session->builder, stage->facts.chip, &facts, error)) {
        return false;
    }
    struct stage *release = stage->release = stage_new(session, &facts);
    for (size_t i = 0; i < arrlenu(stage->rigs); i++) {
        rig_want_as(stage_rig(release, stage->rigs[i]->space.op), stage->rigs[i]);
    }
    for (enum thread thread = 0; thread <= THREAD_PACK; thread++) {
        const struct woven_image *image = &stage->images[thread];
        for (size_t i = 0; i < hmlenu(image->variants); i++) {
            const struct woven_variant *variant = &image->variants[i].value;
            const struct woven_variant copy = {stage_rig(release, variant->rig->space.op), variant->config};
            hmput(release->images[thread].variants, image->variants[i].key, copy);
        }
    }
    return true;
}

bool stages_build(struct stage *const *stages, size_t count, unsigned jobs, struct error *error)
{
    struct stage **releases = NULL;
    bool ok = build_all(stages, count, jobs, error);
    for (size_t i = 0; ok && i < count; i++) {
        const struct session *session = stages[i]->with_variables ? NULL : unlike_release(stages[i]);
        ok = !session || want_on_release(stages[i], session, error);
        if (stages[i]->release) {
            arrput(releases, stages[i]->release);
        }
    }
    ok = ok && build_all(releases, arrlenu(releases), jobs, error);
    arrfree(releases);
    return ok;
}

const struct variant_build *stage_status(struct stage *stage, const struct op_step *step)
{
    const struct op *op = step_op(step);
    const bool is_woven = op_is_woven(op);
    const struct variant_build *build = NULL;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (op_threads(op) >> thread & 1) {
            const struct woven_variant *woven = is_woven ? find_variant(stage, step, thread) : NULL;
            build = woven      ? &woven->build
                    : is_woven ? NULL
                               : rig_variant_build(rig_find(stage_rig(stage, op), thread, &step->config));
            if (!build || build->status != VARIANT_BUILT) {
                break;
            }
        }
    }
    return build;
}

uint32_t stage_variant(struct stage *stage, const struct op_step *step, enum thread thread)
{
    return find_variant(stage, step, thread)->index;
}

static bool executed(void *program, uint32_t pc)
{
    return compute_program_executed(program, pc);
}

void stage_cover(const struct stage *stage, struct coverage *coverage)
{
    for (const struct woven_image *image = stage->images; image < stage->images + WOVEN_THREADS; image++) {
        if (image->binary) {
            coverage_add(coverage, image->binary, executed, image->program, LINE_RAN_IN_SEQUENCE);
        }
    }
    for (size_t i = 0; i < arrlenu(stage->rigs); i++) {
        rig_cover(stage->rigs[i], coverage, LINE_RAN_IN_SEQUENCE);
    }
}

bool stage_is_touched(const struct stage *stage)
{
    bool touched = false;
    for (const struct woven_image *image = stage->images; image < stage->images + WOVEN_THREADS; image++) {
        touched |= session_touches(stage->session, image->build.tree_files, image->build.tree_file_count);
        for (size_t i = 0; i < hmlenu(image->variants); i++) {
            touched |= image->variants[i].value.build.status == VARIANT_BROKEN;
        }
    }
    for (size_t i = 0; i < arrlenu(stage->rigs); i++) {
        touched |= rig_is_touched(stage->rigs[i]);
    }
    return touched;
}
