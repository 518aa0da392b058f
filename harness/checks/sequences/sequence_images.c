#include "harness/checks/sequences/sequence_images.h"

#include <string.h>

#include "generators/catalog.h"
#include "harness/checks/sequences/combined_source.h"
#include "harness/runner/pool.h"

struct sequence_images *sequence_images_new(const struct session *session, const struct chip_facts *facts)
{
    struct sequence_images *image_set = memory_new(1, sizeof *image_set);
    image_set->session = session;
    image_set->facts = *facts;
    return image_set;
}

void sequence_images_free(struct sequence_images *image_set)
{
    if (!image_set) {
        return;
    }
    for (struct combined_image *image = image_set->images; image < image_set->images + COMBINED_THREADS; image++) {
        if (image->binary) {
            hart_code_free(image->program);
            binary_free(image->binary);
        }
        hmfree(image->variants);
        arena_free(&image->build.arena);
        arena_free(&image->arena);
    }
    for (size_t i = 0; i < arrlenu(image_set->op_runners); i++) {
        op_runner_free(image_set->op_runners[i]);
    }
    arrfree(image_set->op_runners);
    sequence_images_free(image_set->release);
    free(image_set);
}

struct op_runner *sequence_images_op_runner(struct sequence_images *image_set, const struct op *op)
{
    for (size_t i = 0; i < arrlenu(image_set->op_runners); i++) {
        if (image_set->op_runners[i]->space.op == op) {
            return image_set->op_runners[i];
        }
    }
    arrput(image_set->op_runners, op_runner_new(image_set->session, op, &image_set->facts, ASSERTS_OFF));
    arrlast(image_set->op_runners)->with_frames = true;
    arrlast(image_set->op_runners)->with_variables = image_set->with_variables ? ~0u : 0;
    return arrlast(image_set->op_runners);
}

static uint64_t variant_key(const struct op_step *step, enum thread thread)
{
    return config_hash(&step->config, step->rules->space->compiled[thread]) + choice_mix((uintptr_t)step_op(step));
}

static struct combined_variant *find_variant(struct sequence_images *image_set, const struct op_step *step,
                                             enum thread thread)
{
    struct combined_image *image = &image_set->images[thread];
    const uint64_t key = variant_key(step, thread);
    const ptrdiff_t at = hmgeti(image->variants, key);
    return at < 0 ? NULL : &image->variants[at].value;
}

void sequence_images_want(struct sequence_images *image_set, const struct op_step *step)
{
    struct op_runner *op_runner = sequence_images_op_runner(image_set, step_op(step));
    if (!op_is_combined(step_op(step))) {
        op_runner_want(op_runner, &step->config);
        return;
    }
    for (enum thread thread = 0; thread <= THREAD_PACK; thread++) {
        if (!find_variant(image_set, step, thread)) {
            const uint64_t key = variant_key(step, thread);
            hmput(image_set->images[thread].variants, key, ((struct combined_variant){op_runner, step->config}));
        }
    }
}

/* Compiles the variants that nothing is known against: of one op or, for NULL, of all. Returns how many were built, or
 * -1 if the environment failed. */
static ptrdiff_t compile(struct sequence_images *image_set, enum thread thread, const struct op_runner *only,
                         struct error *error)
{
    struct combined_image *image = &image_set->images[thread];
    struct text source = {0}, body = {0};
    const char **bodies = NULL;
    struct combined_variant **chosen = NULL;
    bool ok = true;
    arrput(bodies, COMBINED_KERNEL_VARIANT);
    combined_source_begin(image_set->session->tree, image_set->facts.chip, &source);
    for (struct op_runner **op_runner = image_set->op_runners;
         ok && op_runner < image_set->op_runners + arrlenu(image_set->op_runners); op_runner++) {
        const size_t before = arrlenu(chosen);
        for (size_t i = 0; (!only || *op_runner == only) && i < hmlenu(image->variants); i++) {
            struct combined_variant *variant = &image->variants[i].value;
            if (variant->op_runner == *op_runner && variant->build.status == VARIANT_BUILT) {
                text_clear(&body);
                combined_source_variant(*op_runner, thread, &variant->config, &body);
                variant->index = (uint32_t)arrlenu(bodies);
                arrput(bodies, arena_string(&image->arena, text_string(&body)));
                arrput(chosen, variant);
            }
        }
        ok = arrlenu(chosen) == before || combined_source_op(*op_runner, &source, error);
    }
    const struct driver_request request = {image_set->facts.chip,
                                           thread,
                                           ASSERTS_OFF,
                                           .with_frames = true,
                                           .with_variables = image_set->with_variables,
                                           .driver = COMBINED_DRIVER,
                                           .definitions = text_string(&source),
                                           .variants = bodies,
                                           .variant_count = arrlenu(bodies)};
    arena_free(&image->build.arena);
    image->build = (struct driver_build){0};
    ok = ok && (!chosen || builder_build_driver(image_set->session->builder, &request, &image->build, error));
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
static bool compile_what_builds(struct sequence_images *image_set, enum thread thread, struct error *error)
{
    struct combined_image *image = &image_set->images[thread];
    const ptrdiff_t built = compile(image_set, thread, NULL, error);
    if (built != 0 || arrlenu(image_set->op_runners) == 1) {
        return built >= 0;
    }
    for (size_t i = 0; i < hmlenu(image->variants); i++) {
        image->variants[i].value.build = (struct variant_build){VARIANT_BUILT};
    }
    for (size_t i = 0; i < arrlenu(image_set->op_runners); i++) {
        if (compile(image_set, thread, image_set->op_runners[i], error) < 0) {
            return false;
        }
    }
    return compile(image_set, thread, NULL, error) >= 0;
}

static bool open_combined(const struct sequence_images *image_set, struct combined_image *image, struct error *error)
{
    uint32_t address, size_bytes;
    if (!image->build.elf_path) {
        return true;
    }
    image->binary = binary_open(image->build.elf_path, tree_root(image_set->session->tree), error);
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
    image->program = hart_code_new(&image->image);
    return true;
}

void sequence_images_list_builds(struct sequence_images *image_set, struct sequence_build **builds)
{
    for (enum thread thread = 0; image_set && thread <= THREAD_PACK; thread++) {
        if (hmlenu(image_set->images[thread].variants) > 0) {
            arrput(*builds, ((struct sequence_build){image_set, NULL, thread}));
        }
    }
    for (size_t i = 0; image_set && i < arrlenu(image_set->op_runners); i++) {
        if (image_set->op_runners[i]->images) {
            arrput(*builds, ((struct sequence_build){image_set, image_set->op_runners[i]}));
        }
    }
}

bool sequence_images_build_one(const struct sequence_build *build, struct error *error)
{
    return build->op_runner ? op_runner_build(build->op_runner, 1, error)
                            : compile_what_builds(build->image_set, build->thread, error) &&
                                  open_combined(build->image_set, &build->image_set->images[build->thread], error);
}

static const struct session *unlike_release(const struct sequence_images *image_set)
{
    const struct session *release = NULL;
    for (const struct combined_image *image = image_set->images;
         !release && image < image_set->images + COMBINED_THREADS; image++) {
        release = pinned_release_unlike(image_set->session, image->build.tree_files, image->build.tree_file_count);
    }
    for (size_t i = 0; !release && i < arrlenu(image_set->op_runners); i++) {
        release = op_runner_unlike_release(image_set->op_runners[i]);
    }
    return release;
}

/* In the same order, so that the images are those that the cache may have. */
static struct sequence_images *want_same(const struct sequence_images *image_set, const struct session *session,
                                         const struct chip_facts *facts)
{
    struct sequence_images *other = sequence_images_new(session, facts);
    for (size_t i = 0; i < arrlenu(image_set->op_runners); i++) {
        op_runner_want_as(sequence_images_op_runner(other, image_set->op_runners[i]->space.op),
                          image_set->op_runners[i]);
    }
    for (enum thread thread = 0; thread <= THREAD_PACK; thread++) {
        const struct combined_image *image = &image_set->images[thread];
        for (size_t i = 0; i < hmlenu(image->variants); i++) {
            const struct combined_variant *variant = &image->variants[i].value;
            const struct combined_variant copy = {sequence_images_op_runner(other, variant->op_runner->space.op),
                                                  variant->config};
            hmput(other->images[thread].variants, image->variants[i].key, copy);
        }
    }
    return other;
}

bool sequence_images_want_release(struct sequence_images *image_set, struct error *error)
{
    const struct session *session = image_set->with_variables ? NULL : unlike_release(image_set);
    struct chip_facts facts;
    if (session && !builder_facts(session->builder, image_set->facts.chip, &facts, error)) {
        return false;
    }
    image_set->release = session ? want_same(image_set, session, &facts) : NULL;
    return true;
}

static bool build_listed(void *builds, size_t index, struct error *error)
{
    const struct sequence_build *build = (const struct sequence_build *)builds + index;
    session_status(build->image_set->session, "sequences: building for %s", chip_name(build->image_set->facts.chip));
    return sequence_images_build_one(build, error);
}

bool sequence_images_build(struct sequence_images *const *image_sets, size_t count, unsigned jobs, struct error *error)
{
    struct sequence_build *builds = NULL;
    for (size_t i = 0; i < count; i++) {
        sequence_images_list_builds(image_sets[i], &builds);
    }
    bool ok = pool_run(jobs, arrlenu(builds), build_listed, builds, error);
    ARRAY_CLEAR(builds);
    for (size_t i = 0; ok && i < count; i++) {
        ok = sequence_images_want_release(image_sets[i], error);
        sequence_images_list_builds(image_sets[i]->release, &builds);
    }
    ok = ok && pool_run(jobs, arrlenu(builds), build_listed, builds, error);
    arrfree(builds);
    return ok;
}

struct sequence_images *sequence_images_copy(const struct sequence_images *image_set, struct error *error)
{
    struct sequence_images *copy = want_same(image_set, image_set->session, &image_set->facts);
    bool ok = !image_set->release || (copy->release = sequence_images_copy(image_set->release, error));
    for (enum thread thread = 0; ok && thread <= THREAD_PACK; thread++) {
        struct combined_image *image = &copy->images[thread];
        image->build = image_set->images[thread].build;
        image->build.arena = (struct arena){0};
        for (size_t i = 0; i < hmlenu(image->variants); i++) {
            image->variants[i].value.index = image_set->images[thread].variants[i].value.index;
            image->variants[i].value.build = image_set->images[thread].variants[i].value.build;
        }
        ok = open_combined(copy, image, error);
    }
    for (size_t i = 0; ok && i < arrlenu(copy->op_runners); i++) {
        ok = !copy->op_runners[i]->images || op_runner_build(copy->op_runners[i], 1, error);
    }
    if (!ok) {
        sequence_images_free(copy);
    }
    return ok ? copy : NULL;
}

const struct variant_build *sequence_images_status(struct sequence_images *image_set, const struct op_step *step)
{
    const struct op *op = step_op(step);
    const bool is_combined = op_is_combined(op);
    const struct variant_build *build = NULL;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (op_threads(op) >> thread & 1) {
            const struct combined_variant *combined = is_combined ? find_variant(image_set, step, thread) : NULL;
            build = combined      ? &combined->build
                    : is_combined ? NULL
                                  : op_runner_variant_build(op_runner_find(sequence_images_op_runner(image_set, op),
                                                                           thread, &step->config));
            if (!build || build->status != VARIANT_BUILT) {
                break;
            }
        }
    }
    return build;
}

uint32_t sequence_images_variant(struct sequence_images *image_set, const struct op_step *step, enum thread thread)
{
    return find_variant(image_set, step, thread)->index;
}

static bool executed(void *program, uint32_t pc)
{
    return hart_code_executed(program, pc);
}

void sequence_images_add_coverage(const struct sequence_images *image_set, struct coverage *coverage)
{
    for (const struct combined_image *image = image_set->images; image < image_set->images + COMBINED_THREADS;
         image++) {
        if (image->binary) {
            coverage_add(coverage, image->binary, executed, image->program, LINE_RAN_IN_SEQUENCE);
        }
    }
    for (size_t i = 0; i < arrlenu(image_set->op_runners); i++) {
        op_runner_add_coverage(image_set->op_runners[i], coverage, LINE_RAN_IN_SEQUENCE);
    }
}

bool sequence_images_is_touched(const struct sequence_images *image_set)
{
    bool touched = false;
    for (const struct combined_image *image = image_set->images; image < image_set->images + COMBINED_THREADS;
         image++) {
        touched |= session_touches(image_set->session, image->build.tree_files, image->build.tree_file_count);
        for (size_t i = 0; i < hmlenu(image->variants); i++) {
            touched |= image->variants[i].value.build.status == VARIANT_BROKEN;
        }
    }
    for (size_t i = 0; i < arrlenu(image_set->op_runners); i++) {
        touched |= op_runner_is_touched(image_set->op_runners[i]);
    }
    return touched;
}
