#include "harness/asserts/tours.h"

#include <assert.h>

enum { STOPS_MAX = 32 };

struct itinerary {
    const char *name;
    unsigned chips, threads;
    const char *driver;
    const char *stops[STOPS_MAX]; /* ended by NULL */
};

#define SFPU_STOPS "column_maximum", "two_pass_statistics", "topk_with_ranks", "topk_of_uint16", "subtract_compensated"
#define EXPERIMENTAL_STOPS                                                                                             \
    "subtract_columns", "row_maximum", "row_maximum_at_run_time", "matmul_without_mop", "dot_product",                 \
        "sum_to_scalar", "moe_gate"

static const struct itinerary itineraries[] = {
    {"tour.sfpu", ON_WORMHOLE, BY_PIPELINE, "tours/sfpu.cpp", {SFPU_STOPS}},
    {"tour.sfpu", ON_BLACKHOLE, BY_PIPELINE, "tours/sfpu.cpp", {SFPU_STOPS, "triangle_solve"}},
    {"tour.experimental", ON_WORMHOLE, BY_PIPELINE, "tours/experimental.cpp", {EXPERIMENTAL_STOPS}},
    {"tour.experimental",
     ON_BLACKHOLE,
     BY_PIPELINE,
     "tours/experimental.cpp",
     {EXPERIMENTAL_STOPS, "multiply_columns", "copy_and_pack_block", "block_maximum", "softmax_of_k", "hadamard",
      "fast_untilize", "fast_untilize_wide_bfp", "short_matmul", "attention_scores", "attention_values",
      "attention_rescale", "rms_norm", "clean_up"}},
};

/* One thread's code for every stop. */
struct tour_image {
    struct driver_build build;
    struct binary *binary; /* NULL if no stop was built */
    struct compute_program *program;
};

const char *tour_name_at(size_t index, unsigned *chips)
{
    static_assert(COUNT_OF(itineraries) == TOUR_COUNT, "each tour has an itinerary");
    *chips = index < TOUR_COUNT ? itineraries[index].chips : 0;
    return index < TOUR_COUNT ? itineraries[index].name : NULL;
}

struct tour tour_at(size_t index, const struct session *session, const struct ground *ground)
{
    return (struct tour){session, ground, &itineraries[index]};
}

static bool build_image(const struct tour *tour, enum thread thread, const char **variants, struct tour_image *image,
                        struct error *error)
{
    const struct driver_request request = {
        .chip = tour->ground->facts.chip,
        .thread = thread,
        .mode = ASSERTS_LLK,
        .with_sfpu = true,
        .driver = tour->itinerary->driver,
        .variants = variants,
        .variant_count = arrlenu(variants),
    };
    if (!builder_build_driver(tour->session->builder, &request, &image->build, error)) {
        return false;
    }
    if (image->build.elf_path == NULL) {
        return true;
    }
    image->binary = binary_open(image->build.elf_path, tree_root(tour->session->tree), error);
    image->program = image->binary ? compute_program_new(binary_image(image->binary)) : NULL;
    return image->binary != NULL;
}

/* NULL if the thread ran to its end, and no assert fired. */
static const char *why_short(struct tour *tour, const struct tour_image *image, const struct outcome *outcome,
                             enum thread thread)
{
    const struct thread_outcome *end = &outcome->threads[thread];
    struct arena *arena = &tour->report.arena;
    struct place place = {""};
    if (end->trap_count > 0) {
        sites_locate(&tour->ground->sites, image->binary, end->traps[0], &place);
        return arena_format(arena, "an assert fires at %s:%u, and no rule says whether it should", place.file,
                            place.line);
    }
    if (end->end == THREAD_FINISHED || end->end == THREAD_ABSENT) {
        return NULL;
    }
    const struct fault *gap = &outcome->faults[FAULT_GAP];
    return gap->rule != NULL ? arena_format(arena, "the model does not know %s", gap->what)
           : end->end == THREAD_STUCK
               ? arena_format(arena, "the %s thread waits for %s", thread_name(thread), end->waits_for)
               : arena_format(arena, "the %s thread does not finish", thread_name(thread));
}

static const char *visit(struct tour *tour, const struct tour_image images[THREAD_COUNT], uint32_t stop,
                         struct compute_machine *machine)
{
    struct compute_launch launch = {.step_over_traps = true, .steps_max = RIG_STEPS_MAX};
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        const struct variant_build *build = images[thread].build.variants;
        if (build != NULL && build[stop].status != VARIANT_BUILT) {
            return arena_format(&tour->report.arena, "it does not build: %s:%u: %s", build[stop].place.file,
                                build[stop].place.line, build[stop].reason);
        }
        launch.threads[thread] = (struct compute_thread){images[thread].program, stop};
    }
    struct outcome outcome;
    const char *why = NULL;
    compute_run(machine, &launch, &outcome);
    for (enum thread thread = 0; why == NULL && thread < THREAD_COUNT; thread++) {
        why = why_short(tour, &images[thread], &outcome, thread);
    }
    return why;
}

static bool executed(void *program, uint32_t pc)
{
    return compute_program_executed(program, pc);
}

bool tour_run(struct tour *tour, struct error *error)
{
    const struct itinerary *itinerary = tour->itinerary;
    const enum chip chip = tour->ground->facts.chip;
    struct arena *arena = &tour->report.arena;
    struct tour_image images[THREAD_COUNT] = {0};
    const char **variants = NULL;
    for (const char *const *stop = itinerary->stops; *stop != NULL; stop++) {
        arrput(variants, arena_format(arena, "static constexpr auto stop = tour::%s<tour::Hidden>;", *stop));
    }
    bool ok = true;
    for (enum thread thread = 0; ok && thread < THREAD_COUNT; thread++) {
        ok = !(itinerary->threads >> thread & 1) || build_image(tour, thread, variants, &images[thread], error);
    }
    struct compute_machine *machine = compute_machine_new(chip);
    for (uint32_t stop = 0; ok && stop < arrlenu(variants); stop++) {
        const char *why = visit(tour, images, stop, machine);
        if (why != NULL) {
            const char *what = arena_format(arena, "%s, at %s", itinerary->name, itinerary->stops[stop]);
            report_add_gap(&tour->report, (struct report_gap){chip, CHECK_ASSERTS, what, why, true});
        }
    }
    tour->reached = arena_new(arena, tour->ground->sites.count, sizeof *tour->reached);
    for (struct tour_image *image = images; image < images + THREAD_COUNT; image++) {
        if (image->program != NULL) {
            sites_mark_reached(&tour->ground->sites, image->binary, executed, image->program, tour->reached);
        }
        compute_program_free(image->program);
        binary_free(image->binary);
        arena_free(&image->build.arena);
    }
    compute_machine_free(machine);
    arrfree(variants);
    return ok;
}

void tour_free(struct tour *tour)
{
    report_free(&tour->report);
}
