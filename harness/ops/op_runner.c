#include "harness/ops/op_runner.h"

#include <string.h>

#include "generators/catalog.h"
#include "harness/runner/pool.h"

#define EBREAK 0x00100073u

struct op_runner *op_runner_new(const struct session *session, const struct op *op, const struct chip_facts *chip,
                                enum assert_mode mode)
{
    struct op_runner *op_runner = memory_new(1, sizeof *op_runner);
    op_runner->session = session;
    op_runner->mode = mode;
    space_init(&op_runner->space, op, chip);
    validity_init(&op_runner->validity, &op_runner->space, tree_release(session->tree));
    op_runner->validity.constraints.memo = memory_new(1, sizeof(struct solver_memo));
    for (unsigned axis = 0; axis < op_runner->space.axis_count; axis++) {
        enum axis_passing passing = op_runner->space.axes[axis].axis->passing;
        op_runner->arguments |= passing == PASS_ARGUMENT ? axis_bit(axis) : 0;
        op_runner->macros |= passing == PASS_MACRO ? axis_bit(axis) : 0;
    }
    return op_runner;
}

void op_runner_free(struct op_runner *op_runner)
{
    for (size_t i = 0; i < arrlenu(op_runner->images); i++) {
        struct op_runner_image *image = op_runner->images[i];
        if (image->binary) {
            hart_code_free(image->program);
            binary_free(image->binary);
        }
        arena_free(&image->build.arena);
        arrfree(image->variants);
        free(image);
    }
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        index_map_free(&op_runner->variant_places[thread]);
    }
    if (op_runner->machine) {
        compute_job_free(op_runner->machine);
    }
    arrfree(op_runner->variants);
    arrfree(op_runner->images);
    free(op_runner->validity.constraints.memo);
    free(op_runner);
}

static struct op_runner_image *image_for(struct op_runner *op_runner, enum thread thread, const struct config *config)
{
    axis_set macros = op_runner->macros & op_runner->space.compiled[thread];
    for (size_t i = 0; i < arrlenu(op_runner->images); i++) {
        struct op_runner_image *image = op_runner->images[i];
        if (image->thread == thread && config_hash(&image->variants[0], macros) == config_hash(config, macros)) {
            return image;
        }
    }
    struct op_runner_image *image = memory_new(1, sizeof *image);
    image->thread = thread;
    arrput(op_runner->images, image);
    return image;
}

static void want_on(struct op_runner *op_runner, enum thread thread, const struct config *config)
{
    axis_set compiled = op_runner->space.compiled[thread];
    uint64_t key = config_hash(config, compiled);
    if (index_map_get(&op_runner->variant_places[thread], key) != INDEX_NONE) {
        return;
    }
    struct op_runner_image *image = image_for(op_runner, thread, config);
    struct config variant = {0};
    while (compiled) {
        unsigned axis = axis_take(&compiled);
        variant.values[axis] = config->values[axis];
    }
    arrput(image->variants, variant);
    index_map_put(&op_runner->variant_places[thread], key, (uint32_t)arrlenu(op_runner->variants));
    arrput(op_runner->variants, ((struct op_runner_variant){image}));
}

void op_runner_want(struct op_runner *op_runner, const struct config *config)
{
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (op_threads(op_runner->space.op) >> thread & 1) {
            want_on(op_runner, thread, config);
        }
    }
}

void op_runner_want_as(struct op_runner *op_runner, const struct op_runner *other)
{
    for (struct op_runner_image **image = other->images; image < other->images + arrlenu(other->images); image++) {
        for (size_t i = 0; i < arrlenu((*image)->variants); i++) {
            want_on(op_runner, (*image)->thread, &(*image)->variants[i]);
        }
    }
}

/* Adds `before`, the name, `between`, the value in C++ and `after`, for each of the axes. */
static void add_constants(const struct space *space, const struct config *config, axis_set axes, const char *before,
                          const char *between, const char *after, struct text *text)
{
    while (axes) {
        unsigned index = axis_take(&axes);
        const struct axis *axis = space->axes[index].axis;
        uint32_t value = space_guest_value(space, index, config->values[index]);
        text_add(text, "%s%s%s", before, axis->name, between);
        if (axis->type == AXIS_FLAG || (axis->type == AXIS_NAME && axis->scope)) {
            text_add(text, "%s", axis->scope ? axis->scope : "");
            value_format(axis, value, text);
        } else {
            text_add(text, "%uu", value);
        }
        text_add(text, "%s", after);
    }
}

void op_runner_add_variant(const struct op_runner *op_runner, enum thread thread, const struct config *config,
                           struct text *text)
{
    add_constants(&op_runner->space, config, op_runner->space.compiled[thread] & ~op_runner->macros,
                  "static constexpr auto ", " = ", "; ", text);
}

static bool compile(struct op_runner *op_runner, struct op_runner_image *image, struct error *error)
{
    const struct space *space = &op_runner->space;
    axis_set compiled = space->compiled[image->thread];
    struct arena arena = {0};
    struct text text = {0};
    size_t count = arrlenu(image->variants), arg_count = 0;
    const char **variants = arena_new(&arena, count, sizeof *variants), *args[AXES_MAX];
    for (size_t i = 0; i < count; i++) {
        op_runner_add_variant(op_runner, image->thread, &image->variants[i], &text);
        variants[i] = arena_string(&arena, text_string(&text));
        text_clear(&text);
    }
    for (axis_set rest = op_runner->arguments; rest;) {
        args[arg_count++] = space->axes[axis_take(&rest)].axis->name;
    }
    add_constants(space, &image->variants[0], compiled & op_runner->macros, "#define BUILD_", " ", "\n", &text);
    struct driver_request request = {.chip = space->chip.chip,
                                     .thread = image->thread,
                                     .mode = op_runner->mode,
                                     .with_frames = op_runner->with_frames,
                                     .with_variables = op_runner->with_variables >> image->thread & 1,
                                     .driver = space->op->driver,
                                     .definitions = text_string(&text),
                                     .args = args,
                                     .arg_count = arg_count,
                                     .variants = variants,
                                     .variant_count = count};
    bool ok = builder_build_driver(op_runner->session->builder, &request, &image->build, error);
    text_free(&text);
    arena_free(&arena);
    return ok;
}

static bool build_image(void *context, size_t index, struct error *error)
{
    struct op_runner *op_runner = context;
    struct op_runner_image *image = op_runner->images[index];
    if (!compile(op_runner, image, error)) {
        return false;
    }
    if (image->build.elf_path) {
        image->binary = binary_open(image->build.elf_path, tree_root(op_runner->session->tree), error);
        if (!image->binary) {
            return false;
        }
        image->program = hart_code_new(binary_image(image->binary));
    }
    return true;
}

static int compare_configs(const void *left, const void *right)
{
    return memcmp(left, right, sizeof(struct config));
}

bool op_runner_build(struct op_runner *op_runner, unsigned jobs, struct error *error)
{
    /* In a fixed order, so that the same variants make the same image, and the cache has it. */
    for (size_t i = 0; i < arrlenu(op_runner->images); i++) {
        struct op_runner_image *image = op_runner->images[i];
        qsort(image->variants, arrlenu(image->variants), sizeof *image->variants, compare_configs);
        for (uint32_t index = 0; index < arrlenu(image->variants); index++) {
            uint64_t key = config_hash(&image->variants[index], op_runner->space.compiled[image->thread]);
            op_runner->variants[index_map_get(&op_runner->variant_places[image->thread], key)].index = index;
        }
    }
    op_runner->machine = compute_job_new(op_runner->space.chip.chip);
    return pool_run(jobs, arrlenu(op_runner->images), build_image, op_runner, error);
}

bool op_runner_is_touched(const struct op_runner *op_runner)
{
    bool touched = false;
    for (size_t i = 0; !touched && i < arrlenu(op_runner->images); i++) {
        const struct driver_build *build = &op_runner->images[i]->build;
        touched = session_touches(op_runner->session, build->tree_files, build->tree_file_count);
        for (size_t variant = 0; variant < arrlenu(op_runner->images[i]->variants); variant++) {
            touched = touched || build->variants[variant].status == VARIANT_BROKEN;
        }
    }
    return touched;
}

const struct session *op_runner_unlike_release(const struct op_runner *op_runner)
{
    const struct session *release = NULL;
    for (size_t i = 0; !release && i < arrlenu(op_runner->images); i++) {
        const struct driver_build *build = &op_runner->images[i]->build;
        release = pinned_release_unlike(op_runner->session, build->tree_files, build->tree_file_count);
    }
    return release;
}

struct op_runner_variant op_runner_find(struct op_runner *op_runner, enum thread thread, const struct config *config)
{
    uint64_t key = config_hash(config, op_runner->space.compiled[thread]);
    uint32_t at = index_map_get(&op_runner->variant_places[thread], key);
    return at == INDEX_NONE ? (struct op_runner_variant){0} : op_runner->variants[at];
}

bool op_runner_image_executed(void *image, uint32_t pc)
{
    return hart_code_executed(((struct op_runner_image *)image)->program, pc);
}

void op_runner_add_coverage(const struct op_runner *op_runner, struct coverage *coverage, unsigned how)
{
    for (size_t i = 0; i < arrlenu(op_runner->images); i++) {
        if (op_runner->images[i]->binary) {
            coverage_add(coverage, op_runner->images[i]->binary, op_runner_image_executed, op_runner->images[i], how);
        }
    }
}

const struct variant_build *op_runner_variant_build(struct op_runner_variant variant)
{
    return variant.image ? &variant.image->build.variants[variant.index] : NULL;
}

void op_runner_prepare(struct op_runner *op_runner, const struct config *const configs[THREAD_COUNT],
                       bool step_over_traps, struct attempt *attempt)
{
    memory_zero(&op_runner->launch, sizeof op_runner->launch);
    op_runner->launch.step_over_traps = step_over_traps;
    op_runner->launch.steps_max = OP_RUNNER_STEPS_MAX;
    op_runner->launch.data = op_runner->data;
    attempt->refused = attempt->unbuilt = 0;
    const struct config *given = NULL; /* threads with the same one share their arguments */
    uint32_t *args = NULL, count = 0;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (!(op_threads(op_runner->space.op) >> thread & 1)) {
            continue;
        }
        struct op_runner_variant variant = op_runner_find(op_runner, thread, configs[thread]);
        const struct variant_build *build = op_runner_variant_build(variant);
        if (!build || build->status != VARIANT_BUILT) {
            *(build && build->status == VARIANT_REFUSED ? &attempt->refused : &attempt->unbuilt) |= 1u << thread;
            continue;
        }
        if (configs[thread] != given) {
            given = configs[thread];
            args = op_runner->args[thread];
            count = 0;
            for (axis_set rest = op_runner->arguments; rest;) {
                unsigned axis = axis_take(&rest);
                args[count++] = space_guest_value(&op_runner->space, axis, given->values[axis]);
            }
        }
        op_runner->launch.threads[thread] = (struct core_program){variant.image->program, variant.index, args, count};
    }
}

/* Only the watcher's asserts jump to themselves. In any other build such a jump is a loop that never ends. */
static void tell_loop_from_trap(const struct binary *binary, struct thread_outcome *seen)
{
    uint32_t word;
    memcpy(&word, binary_image(binary)->rom + (seen->pc - GUEST_CODE_BASE), sizeof word);
    if (word != EBREAK) {
        seen->end = THREAD_STUCK;
        seen->waits_for = "nothing, in an endless loop";
        seen->trap_count -= seen->trap_count && seen->traps[seen->trap_count - 1].pc == seen->pc;
    }
}

void op_runner_run_each(struct op_runner *op_runner, const struct config *const configs[THREAD_COUNT],
                        bool step_over_traps, struct attempt *attempt)
{
    op_runner_prepare(op_runner, configs, step_over_traps, attempt);
    compute_run(op_runner->machine, &op_runner->launch, &attempt->outcome);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        struct thread_outcome *seen = &attempt->outcome.threads[thread];
        bool suspect = seen->end == THREAD_TRAPPED && op_runner->mode != ASSERTS_WATCHER;
        const struct op_runner_image *image = suspect ? op_runner_find(op_runner, thread, configs[thread]).image : NULL;
        if (image) {
            tell_loop_from_trap(image->binary, seen);
        }
    }
}

void op_runner_run(struct op_runner *op_runner, const struct config *config, bool step_over_traps,
                   struct attempt *attempt)
{
    op_runner_run_each(op_runner, (const struct config *[THREAD_COUNT]){config, config, config, config},
                       step_over_traps, attempt);
}
