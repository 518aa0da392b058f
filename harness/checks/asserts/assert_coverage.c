#include "harness/checks/asserts/assert_coverage.h"

#include <assert.h>
#include <string.h>

#include "harness/checks/asserts/describe.h"
#include "harness/runner/triage.h"
#include "harness/toolchain/diagnostics.h"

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
    struct hart_code *program;
};

const char *tour_name_at(size_t index, unsigned *chips)
{
    static_assert(COUNT_OF(itineraries) == TOUR_COUNT, "each tour has an itinerary");
    *chips = index < TOUR_COUNT ? itineraries[index].chips : 0;
    return index < TOUR_COUNT ? itineraries[index].name : NULL;
}

const char *tour_driver(size_t index)
{
    return itineraries[index].driver;
}

struct tour tour_at(size_t index, const struct session *session, const struct chip_context *chip_context,
                    struct report *report)
{
    return (struct tour){session, chip_context, &itineraries[index], report};
}

bool tour_find(const char *name, enum chip chip, size_t *index)
{
    for (*index = 0; *index < TOUR_COUNT; ++*index) {
        if (strcmp(itineraries[*index].name, name) == 0 && chip_in(chip, itineraries[*index].chips)) {
            return true;
        }
    }
    return false;
}

static bool build_image(const struct tour *tour, enum thread thread, const char **variants, struct tour_image *image,
                        struct error *error)
{
    const struct driver_request request = {
        .chip = tour->chip_context->facts.chip,
        .thread = thread,
        .mode = ASSERTS_LIGHTWEIGHT,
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
    image->program = image->binary ? hart_code_new(binary_image(image->binary)) : NULL;
    return image->binary != NULL;
}

static void add_finding(struct tour *tour, struct cause cause, struct finding finding)
{
    struct arena *arena = &tour->report->arena;
    finding.id = describe_assert_id(CHECK_ASSERTS, &cause, "", arena);
    finding.chip = cause.chip;
    finding.check = CHECK_ASSERTS;
    finding.verdict = cause.verdict;
    finding.rule = cause.rule;
    finding.cases = 1;
    finding.reproducer =
        arena_format(arena, "llkfuzz: 1\narch: %s\ntours: [%s]\n", chip_name(cause.chip), tour->itinerary->name);
    finding_add_detail(&finding, "op", tour->itinerary->name, arena);
    finding_add_detail(&finding, "thread", cause.thread, arena);
    finding_add_detail(&finding, "class", cause.class, arena);
    triage_finding(tour->session, &finding, true, arena);
    report_add_finding(tour->report, &finding);
}

static struct finding finding_at(struct binary *binary, uint32_t pc, struct arena *arena)
{
    enum { FRAMES_MAX = 32 };
    struct place *stack = arena_new(arena, FRAMES_MAX, sizeof *stack);
    const size_t depth = binary_frames(binary, pc, stack, FRAMES_MAX);
    return (struct finding){.place = depth ? stack[0] : NOWHERE, .stack = stack, .stack_count = depth};
}

static void add_refusal(struct tour *tour, const char *stop, enum thread thread, struct finding finding,
                        const char *class, const char *text)
{
    finding.message = arena_format(&tour->report->arena, "The %s thread refuses a supported call (%s, at %s): %s",
                                   thread_name(thread), tour->itinerary->name, stop, text);
    finding.fix = "loosen the assert to admit this call";
    add_finding(tour,
                (struct cause){tour->chip_context->facts.chip, VERDICT_FALSE_ASSERT, RULE_VALID_IS_SILENT,
                               finding.place.function, thread_name(thread), class},
                finding);
}

static void add_trap(struct tour *tour, const char *stop, enum thread thread, struct binary *binary, struct trap trap)
{
    struct finding finding = finding_at(binary, trap.pc, &tour->report->arena);
    const struct site *site = sites_locate(&tour->chip_context->sites, binary, trap, &finding.place);
    add_refusal(tour, stop, thread, finding,
                site && !site->traps_for_callers ? site->condition : "a check of its arguments",
                site ? site->text : "an ebreak");
}

static void add_hang(struct tour *tour, const char *stop, enum thread thread, struct binary *binary,
                     const struct thread_outcome *end)
{
    struct finding finding = finding_at(binary, end->pc, &tour->report->arena);
    finding.message =
        arena_format(&tour->report->arena, "In a supported call (%s, at %s), the %s thread waits for ever for %s.",
                     tour->itinerary->name, stop, thread_name(thread), end->waits_for);
    finding.fix = "make the threads agree on every bank and semaphore";
    add_finding(tour,
                (struct cause){tour->chip_context->facts.chip, VERDICT_DEADLOCK, RULE_THREADS_FINISH, stop,
                               thread_name(thread), end->waits_for},
                finding);
}

/* NULL if the stop was judged, and else why not. */
static const char *judge(struct tour *tour, const struct tour_image images[THREAD_COUNT], const char *stop,
                         const struct attempt *attempt)
{
    const struct thread_outcome *ends = attempt->outcome.threads;
    const struct fault *gap = &attempt->outcome.faults[FAULT_GAP];
    const unsigned fired = attempt_fired(attempt), stuck = attempt_ended(attempt, THREAD_STUCK);
    const unsigned cut = attempt_ended(attempt, THREAD_CUT) | attempt_ended(attempt, THREAD_FAULTED);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (fired >> thread & 1) {
            add_trap(tour, stop, thread, images[thread].binary, ends[thread].traps[0]);
        }
    }
    if (gap->rule != NULL) {
        return arena_format(&tour->report->arena, "the model does not know %s", gap->what);
    }
    if (cut && !fired) {
        return arena_format(&tour->report->arena, "the %s thread does not finish",
                            thread_name((enum thread)__builtin_ctz(cut)));
    }
    if (stuck && !fired) {
        const enum thread thread = (enum thread)__builtin_ctz(stuck);
        add_hang(tour, stop, thread, images[thread].binary, &ends[thread]);
    }
    return NULL;
}

/* As judge. */
static const char *visit(struct tour *tour, const struct tour_image images[THREAD_COUNT], uint32_t index,
                         struct compute_job *machine)
{
    const char *stop = tour->itinerary->stops[index];
    struct compute_launch launch = {.step_over_traps = true, .steps_max = OP_RUNNER_STEPS_MAX};
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        const struct variant_build *build =
            images[thread].build.variants ? &images[thread].build.variants[index] : NULL;
        if (build != NULL && build->status == VARIANT_REFUSED) {
            add_refusal(tour, stop, thread, (struct finding){.place = build->place}, "a static_assert", build->reason);
            return NULL;
        }
        if (build != NULL && build->status != VARIANT_BUILT) {
            return arena_format(&tour->report->arena, "it does not build: %s:%u: %s", build->place.file,
                                build->place.line, build->reason);
        }
        launch.threads[thread] = (struct core_program){images[thread].program, index};
    }
    struct attempt attempt = {0};
    compute_run(machine, &launch, &attempt.outcome);
    return judge(tour, images, stop, &attempt);
}

static bool executed(void *program, uint32_t pc)
{
    return hart_code_executed(program, pc);
}

bool tour_run(struct tour *tour, struct error *error)
{
    const struct itinerary *itinerary = tour->itinerary;
    const enum chip chip = tour->chip_context->facts.chip;
    struct arena *arena = &tour->report->arena;
    struct tour_image images[THREAD_COUNT] = {0};
    const char **variants = NULL;
    for (const char *const *stop = itinerary->stops; *stop != NULL; stop++) {
        arrput(variants, arena_format(arena, "static constexpr auto stop = tour::%s<tour::Hidden>;", *stop));
    }
    bool ok = true;
    for (enum thread thread = 0; ok && thread < THREAD_COUNT; thread++) {
        ok = !(itinerary->threads >> thread & 1) || build_image(tour, thread, variants, &images[thread], error);
    }
    struct compute_job *machine = compute_job_new(chip);
    for (uint32_t stop = 0; ok && stop < arrlenu(variants); stop++) {
        const char *why = visit(tour, images, stop, machine);
        if (why != NULL) {
            const char *what = arena_format(arena, "%s, at %s", itinerary->name, itinerary->stops[stop]);
            report_add_gap(tour->report, (struct report_gap){chip, CHECK_ASSERTS, what, why});
        }
        tour->stops += why == NULL;
    }
    tour->reached = arena_new(arena, tour->chip_context->sites.count, sizeof *tour->reached);
    for (struct tour_image *image = images; image < images + THREAD_COUNT; image++) {
        if (image->program != NULL) {
            sites_mark_reached(&tour->chip_context->sites, image->binary, executed, image->program, tour->reached);
            coverage_add(tour->session->coverage, image->binary, executed, image->program, LINE_RAN_WITH_ASSERTS);
        }
        hart_code_free(image->program);
        binary_free(image->binary);
        arena_free(&image->build.arena);
    }
    compute_job_free(machine);
    arrfree(variants);
    return ok;
}
