#include "harness/rig.h"

#include <string.h>

#include "generators/catalog.h"
#include "harness/pool.h"

#define EBREAK 0x00100073u

struct rig *rig_new(const struct session *session, const struct op *op, const struct chip_facts *chip,
                    enum assert_mode mode)
{
    struct rig *rig = memory_new(1, sizeof *rig);
    rig->session = session;
    rig->mode = mode;
    space_init(&rig->space, op, chip);
    validity_init(&rig->validity, &rig->space, tree_release(session->tree));
    rig->validity.constraints.memo = memory_new(1, sizeof(struct solver_memo));
    for (unsigned axis = 0; axis < rig->space.axis_count; axis++) {
        enum axis_passing passing = rig->space.axes[axis].axis->passing;
        rig->arguments |= passing == PASS_ARGUMENT ? axis_bit(axis) : 0;
        rig->macros |= passing == PASS_MACRO ? axis_bit(axis) : 0;
    }
    return rig;
}

void rig_free(struct rig *rig)
{
    for (size_t i = 0; i < arrlenu(rig->images); i++) {
        struct rig_image *image = rig->images[i];
        if (image->binary) {
            compute_program_free(image->program);
            binary_free(image->binary);
        }
        arena_free(&image->build.arena);
        arrfree(image->variants);
        free(image);
    }
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        index_map_free(&rig->variant_places[thread]);
    }
    if (rig->machine) {
        compute_machine_free(rig->machine);
    }
    arrfree(rig->variants);
    arrfree(rig->images);
    free(rig->validity.constraints.memo);
    free(rig);
}

static struct rig_image *image_for(struct rig *rig, enum thread thread, const struct config *config)
{
    axis_set macros = rig->macros & rig->space.compiled[thread];
    for (size_t i = 0; i < arrlenu(rig->images); i++) {
        struct rig_image *image = rig->images[i];
        if (image->thread == thread && config_hash(&image->variants[0], macros) == config_hash(config, macros)) {
            return image;
        }
    }
    struct rig_image *image = memory_new(1, sizeof *image);
    image->thread = thread;
    arrput(rig->images, image);
    return image;
}

static void want_on(struct rig *rig, enum thread thread, const struct config *config)
{
    axis_set compiled = rig->space.compiled[thread];
    uint64_t key = config_hash(config, compiled);
    if (index_map_get(&rig->variant_places[thread], key) != INDEX_NONE) {
        return;
    }
    struct rig_image *image = image_for(rig, thread, config);
    struct config variant = {0};
    while (compiled) {
        unsigned axis = axis_take(&compiled);
        variant.values[axis] = config->values[axis];
    }
    arrput(image->variants, variant);
    index_map_put(&rig->variant_places[thread], key, (uint32_t)arrlenu(rig->variants));
    arrput(rig->variants, ((struct rig_variant){image}));
}

void rig_want(struct rig *rig, const struct config *config)
{
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (op_threads(rig->space.op) >> thread & 1) {
            want_on(rig, thread, config);
        }
    }
}

void rig_want_as(struct rig *rig, const struct rig *other)
{
    for (struct rig_image **image = other->images; image < other->images + arrlenu(other->images); image++) {
        for (size_t i = 0; i < arrlenu((*image)->variants); i++) {
            want_on(rig, (*image)->thread, &(*image)->variants[i]);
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

void rig_add_variant(const struct rig *rig, enum thread thread, const struct config *config, struct text *text)
{
    add_constants(&rig->space, config, rig->space.compiled[thread] & ~rig->macros, "static constexpr auto ", " = ",
                  "; ", text);
}

static bool compile(struct rig *rig, struct rig_image *image, struct error *error)
{
    const struct space *space = &rig->space;
    axis_set compiled = space->compiled[image->thread];
    struct arena arena = {0};
    struct text text = {0};
    size_t count = arrlenu(image->variants), arg_count = 0;
    const char **variants = arena_new(&arena, count, sizeof *variants), *args[AXES_MAX];
    for (size_t i = 0; i < count; i++) {
        rig_add_variant(rig, image->thread, &image->variants[i], &text);
        variants[i] = arena_string(&arena, text_string(&text));
        text_clear(&text);
    }
    for (axis_set rest = rig->arguments; rest;) {
        args[arg_count++] = space->axes[axis_take(&rest)].axis->name;
    }
    add_constants(space, &image->variants[0], compiled & rig->macros, "#define BUILD_", " ", "\n", &text);
    struct driver_request request = {.chip = space->chip.chip,
                                     .thread = image->thread,
                                     .mode = rig->mode,
                                     .with_frames = rig->with_frames,
                                     .with_variables = rig->with_variables >> image->thread & 1,
                                     .driver = space->op->driver,
                                     .definitions = text_string(&text),
                                     .args = args,
                                     .arg_count = arg_count,
                                     .variants = variants,
                                     .variant_count = count};
    bool ok = builder_build_driver(rig->session->builder, &request, &image->build, error);
    text_free(&text);
    arena_free(&arena);
    return ok;
}

static bool build_image(void *context, size_t index, struct error *error)
{
    struct rig *rig = context;
    struct rig_image *image = rig->images[index];
    if (!compile(rig, image, error)) {
        return false;
    }
    if (image->build.elf_path) {
        image->binary = binary_open(image->build.elf_path, tree_root(rig->session->tree), error);
        if (!image->binary) {
            return false;
        }
        image->program = compute_program_new(binary_image(image->binary));
    }
    return true;
}

static int compare_configs(const void *left, const void *right)
{
    return memcmp(left, right, sizeof(struct config));
}

bool rig_build(struct rig *rig, unsigned jobs, struct error *error)
{
    /* In a fixed order, so that the same variants make the same image, and the cache has it. */
    for (size_t i = 0; i < arrlenu(rig->images); i++) {
        struct rig_image *image = rig->images[i];
        qsort(image->variants, arrlenu(image->variants), sizeof *image->variants, compare_configs);
        for (uint32_t index = 0; index < arrlenu(image->variants); index++) {
            uint64_t key = config_hash(&image->variants[index], rig->space.compiled[image->thread]);
            rig->variants[index_map_get(&rig->variant_places[image->thread], key)].index = index;
        }
    }
    rig->machine = compute_machine_new(rig->space.chip.chip);
    return pool_run(jobs, arrlenu(rig->images), build_image, rig, error);
}

bool rig_is_touched(const struct rig *rig)
{
    bool touched = false;
    for (size_t i = 0; !touched && i < arrlenu(rig->images); i++) {
        const struct driver_build *build = &rig->images[i]->build;
        touched = session_touches(rig->session, build->tree_files, build->tree_file_count);
        for (size_t variant = 0; variant < arrlenu(rig->images[i]->variants); variant++) {
            touched = touched || build->variants[variant].status == VARIANT_BROKEN;
        }
    }
    return touched;
}

const struct session *rig_unlike_release(const struct rig *rig)
{
    const struct session *release = NULL;
    for (size_t i = 0; !release && i < arrlenu(rig->images); i++) {
        const struct driver_build *build = &rig->images[i]->build;
        release = pinned_release_unlike(rig->session, build->tree_files, build->tree_file_count);
    }
    return release;
}

struct rig_variant rig_find(struct rig *rig, enum thread thread, const struct config *config)
{
    uint64_t key = config_hash(config, rig->space.compiled[thread]);
    uint32_t at = index_map_get(&rig->variant_places[thread], key);
    return at == INDEX_NONE ? (struct rig_variant){0} : rig->variants[at];
}

bool rig_image_executed(void *image, uint32_t pc)
{
    return compute_program_executed(((struct rig_image *)image)->program, pc);
}

void rig_cover(const struct rig *rig, struct coverage *coverage, unsigned how)
{
    for (size_t i = 0; i < arrlenu(rig->images); i++) {
        if (rig->images[i]->binary) {
            coverage_add(coverage, rig->images[i]->binary, rig_image_executed, rig->images[i], how);
        }
    }
}

const struct variant_build *rig_variant_build(struct rig_variant variant)
{
    return variant.image ? &variant.image->build.variants[variant.index] : NULL;
}

void rig_prepare(struct rig *rig, const struct config *const configs[THREAD_COUNT], bool step_over_traps,
                 struct attempt *attempt)
{
    memory_zero(&rig->launch, sizeof rig->launch);
    rig->launch.step_over_traps = step_over_traps;
    rig->launch.steps_max = RIG_STEPS_MAX;
    rig->launch.data = rig->data;
    attempt->refused = attempt->unbuilt = 0;
    const struct config *given = NULL; /* threads with the same one share their arguments */
    uint32_t *args = NULL, count = 0;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (!(op_threads(rig->space.op) >> thread & 1)) {
            continue;
        }
        struct rig_variant variant = rig_find(rig, thread, configs[thread]);
        const struct variant_build *build = rig_variant_build(variant);
        if (!build || build->status != VARIANT_BUILT) {
            *(build && build->status == VARIANT_REFUSED ? &attempt->refused : &attempt->unbuilt) |= 1u << thread;
            continue;
        }
        if (configs[thread] != given) {
            given = configs[thread];
            args = rig->args[thread];
            count = 0;
            for (axis_set rest = rig->arguments; rest;) {
                unsigned axis = axis_take(&rest);
                args[count++] = space_guest_value(&rig->space, axis, given->values[axis]);
            }
        }
        rig->launch.threads[thread] = (struct compute_thread){variant.image->program, variant.index, args, count};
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

void rig_run_each(struct rig *rig, const struct config *const configs[THREAD_COUNT], bool step_over_traps,
                  struct attempt *attempt)
{
    rig_prepare(rig, configs, step_over_traps, attempt);
    compute_run(rig->machine, &rig->launch, &attempt->outcome);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        struct thread_outcome *seen = &attempt->outcome.threads[thread];
        bool suspect = seen->end == THREAD_TRAPPED && rig->mode != ASSERTS_WATCHER;
        const struct rig_image *image = suspect ? rig_find(rig, thread, configs[thread]).image : NULL;
        if (image) {
            tell_loop_from_trap(image->binary, seen);
        }
    }
}

void rig_run(struct rig *rig, const struct config *config, bool step_over_traps, struct attempt *attempt)
{
    rig_run_each(rig, (const struct config *[THREAD_COUNT]){config, config, config, config}, step_over_traps, attempt);
}
