#include "harness/asserts/wording.h"

#include <string.h>

#include "generators/llk_case.h"
#include "generators/shrink.h"

enum { FRAMES_MAX = 32 };

static const char *or_empty(const char *string)
{
    return string ? string : "";
}

const char *wording_id(enum check check, const struct cause *cause, const char *suffix, struct arena *arena)
{
    struct finding finding = {.chip = cause->chip, .check = check, .verdict = cause->verdict, .rule = cause->rule};
    return finding_id(
        &finding,
        arena_format(arena, "%s|%s|%s%s", cause->function, or_empty(cause->thread), or_empty(cause->class), suffix),
        arena);
}

static const char *values_of(const struct space *space, const struct config *config, axis_set axes, struct arena *arena)
{
    struct text text = {0};
    config_format(space, config, axes, &text);
    const char *values = arena_string(arena, axes ? text_string(&text) : "its plainest values");
    text_free(&text);
    return values;
}

static const char *threads_of(unsigned threads, struct arena *arena)
{
    const char *names = "";
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (threads >> thread & 1) {
            names = arena_format(arena, "%s%s%s", names, *names ? " and " : "", thread_name(thread));
        }
    }
    return names;
}

static struct place driver_place(const struct op *op, struct arena *arena)
{
    return (struct place){arena_format(arena, "generators/kernels/%s", op->driver), 0, op->name};
}

/* Sets the stack at `pc`, and returns the frame that a maintainer would open: the library's entry point if that is in
 * view, since the frames inside it mostly just issue the instruction. */
static struct place stack_at(struct rig_image *image, uint32_t pc, struct finding *finding, struct arena *arena)
{
    struct place *frames = arena_new(arena, FRAMES_MAX, sizeof *frames);
    size_t count = image && image->binary ? binary_frames(image->binary, pc, frames, FRAMES_MAX) : 0;
    finding->stack = frames;
    finding->stack_count = count;
    for (size_t i = 0; i < count; i++) {
        if (strstr(or_empty(frames[i].function), "llk_")) {
            return frames[i];
        }
    }
    return frames[0];
}

static const char *consequence_of(const struct symptom *symptom, struct arena *arena)
{
    switch (symptom->consequence) {
    case CONSEQUENCE_UNDEFINED:
        return arena_format(arena, "undefined behaviour (%s)", symptom->undefined_rule);
    case CONSEQUENCE_HANG:
        return "a hang, or a handshake left unbalanced";
    case CONSEQUENCE_WRONG_TILE:
        return "a wrong tile";
    case CONSEQUENCE_RIGHT_TILE:
        return "nothing, since the tile is right";
    default:
        return "nothing that control state shows, and no reference says what the tile should be";
    }
}

static void word_missing(const struct symptom *symptom, const struct rule *rule, const char *subject,
                         struct finding *finding, struct arena *arena)
{
    const struct cause *cause = &symptom->cause;
    const char *who = cause->thread ? arena_format(arena, "The %s thread", cause->thread) : "Every thread";
    const char *others = symptom->caught_by ? arena_format(arena, "Only %s would catch it, if given the same value",
                                                           threads_of(symptom->caught_by, arena))
                                            : "No other thread catches it";
    finding->message = arena_format(arena, "%s %s %s (%s). %s. What follows: %s.", who,
                                    symptom->late ? "refuses, but only after issuing its work," : "accepts",
                                    cause->class, subject, others, consequence_of(symptom, arena));
    finding->fix =
        arena_format(arena, "assert this in %s, before any work is issued: %s", cause->function, rule->statement);
}

static void word_change(const struct symptom *symptom, const char *subject, struct finding *finding,
                        struct arena *arena)
{
    const struct cause *cause = &symptom->cause;
    finding->message =
        arena_format(arena, "The %s thread now %s %s (%s), which the must-pass list has it %s%s%s", cause->thread,
                     symptom->text ? "refuses" : "accepts", cause->class, subject, symptom->text ? "accept" : "refuse",
                     symptom->text ? ": " : ".", or_empty(symptom->text));
    finding->fix = "undo the change or, if it is meant, record it with `llkfuzz conform --record-must-pass`";
}

/* Where each thread that is stuck waits, and for what. */
static void add_waits(struct trial *trial, const struct config *config, struct finding *finding, struct arena *arena)
{
    struct attempt attempt;
    struct related_place *related = arena_new(arena, THREAD_COUNT, sizeof *related);
    rig_run(trial->rig, config, false, &attempt);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        const struct thread_outcome *seen = &attempt.outcome.threads[thread];
        struct finding scratch;
        if (seen->end == THREAD_STUCK) {
            related[finding->related_count++] =
                (struct related_place){stack_at(rig_find(trial->rig, thread, config).image, seen->pc, &scratch, arena),
                                       arena_format(arena, "%s waits for %s", thread_name(thread), seen->waits_for)};
        }
    }
    finding->related = related;
}

static void word_behaviour(const struct symptom *symptom, const char *subject, struct finding *finding,
                           struct arena *arena)
{
    const struct cause *cause = &symptom->cause;
    bool stuck = strcmp(cause->rule, RULE_THREADS_FINISH) == 0;
    finding->message = arena_format(arena, "No assert fires, and the %s thread %s%s (%s).", cause->thread,
                                    stuck ? "waits for ever for " : "breaks a hardware rule: ", symptom->text, subject);
    finding->fix = cause->verdict == VERDICT_LATENT     ? "call tensix_sync() before the load"
                   : cause->verdict == VERDICT_DEADLOCK ? "make the threads hand over and take back equal numbers of "
                                                          "banks and semaphores, or refuse this configuration"
                                                        : "issue only what the hardware defines for this "
                                                          "configuration, or refuse it";
}

/* Returns where the pack that wrote outside the output was pushed, or 0. */
static uint32_t word_result(struct trial *trial, const struct config *config, const char *subject,
                            struct finding *finding, struct arena *arena)
{
    struct probe *probe = &trial->probe;
    const struct exercise *exercise = &probe->exercise;
    struct text summary = {0}, map = {0};
    probe_run(probe, trial->rig, config, false);
    comparison_format(&exercise->problem, &exercise->tiles, &exercise->produced, probe->comparison, &summary, &map);
    finding->message = arena_format(arena, "%s (%s).", text_string(&summary), subject);
    finding->evidence = arena_string(arena, text_string(&map));
    finding->fix =
        "find the step at fault with `llkfuzz run CASE --trace`; if the configuration cannot work, refuse it";
    text_free(&summary);
    text_free(&map);
    return probe->comparison.kind == RESULT_OUTSIDE ? probe->comparison.pc : 0;
}

static void add_details(const struct symptom *symptom, const struct op *op, struct finding *finding,
                        struct arena *arena)
{
    bool missing = symptom->cause.verdict == VERDICT_MISSING_ASSERT;
    const struct finding_detail all[] = {
        {"op", op->name},
        {"function", symptom->cause.function},
        {"thread", symptom->cause.thread},
        {"class", symptom->cause.class},
        {"assert", symptom->place.file ? symptom->text : NULL},
        {"caught_by", missing ? threads_of(symptom->caught_by, arena) : NULL},
        {"consequence", missing ? consequence_of(symptom, arena) : NULL},
    };
    struct finding_detail *details = arena_new(arena, COUNT_OF(all), sizeof *details);
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        details[finding->detail_count] = all[i];
        finding->detail_count += all[i].value != NULL;
    }
    finding->details = details;
}

static void locate(struct trial *trial, const struct symptom *symptom, const struct config *config,
                   struct finding *finding, struct arena *arena)
{
    struct rig *rig = trial->rig;
    if (symptom->pc) {
        finding->place = stack_at(rig_find(rig, symptom->thread, config).image, symptom->pc, finding, arena);
    }
    if (symptom->place.file) {
        finding->place = symptom->place;
    }
    if (!finding->place.file &&
        !tree_find_function(rig->session->tree, finding->chip, symptom->cause.function, &finding->place)) {
        finding->place = driver_place(rig->space.op, arena);
    }
    if (!finding->stack_count) {
        finding->stack = arena_copy(arena, &finding->place, 1, sizeof finding->place);
        finding->stack_count = 1;
    }
}

static bool rests_on_assumption(const struct cause *cause, const struct rule *rule)
{
    for (const struct hardware_rule *row = tensix_rules; !rule && row->id; row++) {
        if (chip_in(cause->chip, row->chips) && strcmp(row->id, cause->rule) == 0) {
            return row->assumed;
        }
    }
    /* Quasar has no ISA documentation, so the model's handshakes and values there are inferred. */
    return rule ? rule_is_assumed(rule) : cause->verdict != VERDICT_FALSE_ASSERT && cause->chip == CHIP_QUASAR;
}

struct finding wording_finding(struct trial *trial, const struct symptom *symptom, const struct config *config,
                               struct arena *arena)
{
    const struct validity *validity = &trial->rig->validity;
    const struct space *space = &trial->rig->space;
    const struct cause *cause = &symptom->cause;
    const struct rule *rule = symptom->use == NO_CONSTRAINT ? NULL : validity->uses[symptom->use]->rule;
    axis_set shown = config_unplain(space, config) | (rule ? validity->constraints.items[symptom->use].axes : 0);
    const char *subject = arena_format(arena, "%s with %s", space->op->name, values_of(space, config, shown, arena));
    struct finding finding = {.chip = cause->chip,
                              .check = trial->check,
                              .verdict = cause->verdict,
                              .rule = cause->rule,
                              .assumed = rests_on_assumption(cause, rule),
                              .rank = symptom_rank(symptom)};
    if (rule && cause->verdict == VERDICT_MISSING_ASSERT) {
        word_missing(symptom, rule, subject, &finding, arena);
    } else if (rule && cause->verdict == VERDICT_WORKS_ANYWAY) {
        finding.message = arena_format(
            arena, "An assert refuses %s, and yet every such case that was tried gives the right tile (%s).",
            cause->class, subject);
        finding.fix = "none is needed; the assert may be stricter than the hardware";
    } else if (cause->verdict == VERDICT_WRONG_RESULT) {
        const uint32_t pc = word_result(trial, config, subject, &finding, arena);
        if (pc) {
            finding.place = stack_at(rig_find(trial->rig, THREAD_PACK, config).image, pc, &finding, arena);
        }
    } else if (rule) {
        word_change(symptom, subject, &finding, arena);
    } else if (cause->verdict == VERDICT_FALSE_ASSERT) {
        finding.message = arena_format(arena, "The %s thread refuses a valid configuration (%s): %s", cause->thread,
                                       subject, symptom->text);
        finding.fix = "loosen the assert to admit this configuration; if it really cannot work, it needs a rule";
    } else {
        word_behaviour(symptom, subject, &finding, arena);
        add_waits(trial, config, &finding, arena);
    }
    locate(trial, symptom, config, &finding, arena);
    add_details(symptom, space->op, &finding, arena);

    struct text text = {0};
    llk_case_format(space, config,
                    arena_format(arena, "%s [%s] in %s\n%s", verdict_name(cause->verdict), cause->rule, cause->function,
                                 finding.message),
                    &text);
    finding.reproducer = arena_string(arena, text_string(&text));
    text_free(&text);
    return finding;
}

static const char *obstacle_reason(const struct obstacle *obstacle, struct arena *arena)
{
    const struct variant_build *build = rig_variant_build(obstacle->variant);
    const char *thread = thread_name(obstacle->thread);
    if (obstacle->kind == OBSTACLE_UNRECORDED) {
        return "the must-pass list does not say what they did before; record that with `conform --record-must-pass`";
    }
    if (obstacle->kind == OBSTACLE_UNKNOWN_VALUES) {
        return "part of the tile comes through a mode whose result the documentation does not give";
    }
    if (obstacle->kind == OBSTACLE_UNBUILT) {
        return build ? arena_format(arena, "the %s thread does not build: %s:%u: %s", thread,
                                    or_empty(build->place.file), build->place.line, build->reason)
                     : arena_format(arena, "the %s thread was not built with these values", thread);
    }
    struct finding scratch;
    struct place place = stack_at(obstacle->variant.image, obstacle->fault.pc, &scratch, arena);
    const char *where = arena_format(arena, "%s:%u", place.file ? place.file : "an unknown place", place.line);
    return obstacle->kind == OBSTACLE_CUT ? arena_format(arena, "the %s thread was still running after %d steps, at %s",
                                                         thread, RIG_STEPS_MAX, where)
                                          : arena_format(arena, "a model gap on the %s thread, at %s: %s (0x%08x)",
                                                         thread, where, obstacle->fault.what, obstacle->fault.value);
}

struct report_gap wording_gap(const struct tally *tally, const struct tally_obstacle *obstacle, struct arena *arena)
{
    const struct space *space = &tally->trial->rig->space;
    const struct config *first = &tally->cases[obstacle->first].config;
    const char *what = space->op->name;
    if (obstacle->obstacle.kind == OBSTACLE_SFPU) {
        return probe_sfpu_gap(space->chip.chip, space->op);
    }
    if (obstacle->count < arrlenu(tally->cases)) {
        what =
            arena_format(arena, "%s, %zu configuration%s, as with %s", what, obstacle->count,
                         obstacle->count == 1 ? "" : "s", values_of(space, first, config_unplain(space, first), arena));
    }
    return (struct report_gap){space->chip.chip, tally->trial->check, what,
                               obstacle_reason(&obstacle->obstacle, arena)};
}
