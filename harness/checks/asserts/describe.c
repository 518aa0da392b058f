#include "harness/checks/asserts/describe.h"

#include <string.h>

#include "generators/llk_case.h"
#include "generators/shrink.h"
#include "harness/checks/asserts/wrong_tile.h"

enum { FRAMES_MAX = 32 };

static const char *or_empty(const char *string)
{
    return string ? string : "";
}

const char *describe_assert_id(enum check check, const struct cause *cause, const char *suffix, struct arena *arena)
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
static struct place stack_at(struct op_runner_image *image, uint32_t pc, struct finding *finding, struct arena *arena)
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

static const char *consequence_of(const struct assert_violation *violation, struct arena *arena)
{
    switch (violation->consequence) {
    case CONSEQUENCE_UNDEFINED:
        return arena_format(arena, "undefined behaviour (%s)", violation->undefined_rule);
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

static void word_missing(const struct assert_violation *violation, const struct rule *rule, const char *subject,
                         struct finding *finding, struct arena *arena)
{
    const struct cause *cause = &violation->cause;
    const char *who = cause->thread ? arena_format(arena, "The %s thread", cause->thread) : "Every thread";
    const char *others = violation->caught_by ? arena_format(arena, "Only %s would catch it, if given the same value",
                                                             threads_of(violation->caught_by, arena))
                                              : "No other thread catches it";
    finding->message = arena_format(arena, "%s %s %s (%s). %s. What follows: %s.", who,
                                    violation->late ? "refuses, but only after issuing its work," : "accepts",
                                    cause->class, subject, others, consequence_of(violation, arena));
    finding->fix =
        arena_format(arena, "assert this in %s, before any work is issued: %s", cause->function, rule->statement);
}

static void word_change(const struct assert_violation *violation, const char *subject, struct finding *finding,
                        struct arena *arena)
{
    const struct cause *cause = &violation->cause;
    finding->message =
        arena_format(arena, "The %s thread now %s %s (%s), which the must-pass list has it %s%s%s", cause->thread,
                     violation->text ? "refuses" : "accepts", cause->class, subject,
                     violation->text ? "accept" : "refuse", violation->text ? ": " : ".", or_empty(violation->text));
    finding->fix = "undo the change or, if it is meant, record it with `llkfuzz conform --record-must-pass`";
}

/* Where each thread that is stuck waits, and for what. */
static void add_waits(struct trial *trial, const struct config *config, struct finding *finding, struct arena *arena)
{
    struct attempt attempt;
    struct related_place *related = arena_new(arena, THREAD_COUNT, sizeof *related);
    op_runner_run(trial->op_runner, config, false, &attempt);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        const struct thread_outcome *seen = &attempt.outcome.threads[thread];
        struct finding scratch;
        if (seen->end == THREAD_STUCK) {
            related[finding->related_count++] = (struct related_place){
                stack_at(op_runner_find(trial->op_runner, thread, config).image, seen->pc, &scratch, arena),
                arena_format(arena, "%s waits for %s", thread_name(thread), seen->waits_for)};
        }
    }
    finding->related = related;
}

static void word_behaviour(const struct assert_violation *violation, const char *subject, struct finding *finding,
                           struct arena *arena)
{
    const struct cause *cause = &violation->cause;
    bool stuck = strcmp(cause->rule, RULE_THREADS_FINISH) == 0;
    finding->message =
        arena_format(arena, "No assert fires, and the %s thread %s%s (%s).", cause->thread,
                     stuck ? "waits for ever for " : "breaks a hardware rule: ", violation->text, subject);
    finding->fix = cause->verdict == VERDICT_LATENT     ? "call tensix_sync() before the load"
                   : cause->verdict == VERDICT_DEADLOCK ? "make the threads hand over and take back equal numbers of "
                                                          "banks and semaphores, or refuse this configuration"
                                                        : "issue only what the hardware defines for this "
                                                          "configuration, or refuse it";
}

static void word_result(struct trial *trial, const struct config *config, const char *subject, struct finding *finding,
                        struct arena *arena)
{
    struct value_run *value_run = &trial->value_run;
    const struct test_vectors *vectors = &value_run->vectors;
    struct text summary = {0}, map = {0};
    value_run_run(value_run, trial->op_runner, config, false);
    comparison_format(&vectors->reference_op, &vectors->tiles, &vectors->produced, value_run->comparison, &summary,
                      &map);
    finding->message = arena_format(arena, "%s (%s).", text_string(&summary), subject);
    finding->evidence = arena_string(arena, text_string(&map));
    finding->fix =
        "find the step at fault with `llkfuzz run CASE --trace`; if the configuration cannot work, refuse it";
    text_free(&summary);
    text_free(&map);
    wrong_tile_locate(trial, config, finding, arena);
}

static void add_details(const struct assert_violation *violation, const struct op *op, struct finding *finding,
                        struct arena *arena)
{
    bool missing = violation->cause.verdict == VERDICT_MISSING_ASSERT;
    const struct finding_detail all[] = {
        {"op", op->name},
        {"function", violation->cause.function},
        {"thread", violation->cause.thread},
        {"class", violation->cause.class},
        {"assert", violation->place.file ? violation->text : NULL},
        {"caught_by", missing ? threads_of(violation->caught_by, arena) : NULL},
        {"consequence", missing ? consequence_of(violation, arena) : NULL},
    };
    struct finding_detail *details = arena_new(arena, COUNT_OF(all), sizeof *details);
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        details[finding->detail_count] = all[i];
        finding->detail_count += all[i].value != NULL;
    }
    finding->details = details;
}

static void locate(struct trial *trial, const struct assert_violation *violation, const struct config *config,
                   struct finding *finding, struct arena *arena)
{
    struct op_runner *op_runner = trial->op_runner;
    if (violation->pc) {
        finding->place =
            stack_at(op_runner_find(op_runner, violation->thread, config).image, violation->pc, finding, arena);
    }
    if (violation->place.file) {
        finding->place = violation->place;
    }
    if (!finding->place.file &&
        !tree_find_function(op_runner->session->tree, finding->chip, violation->cause.function, &finding->place)) {
        finding->place = driver_place(op_runner->space.op, arena);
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

struct finding describe_assert_finding(struct trial *trial, const struct assert_violation *violation,
                                       const struct config *config, struct arena *arena)
{
    const struct validity *validity = &trial->op_runner->validity;
    const struct space *space = &trial->op_runner->space;
    const struct cause *cause = &violation->cause;
    const struct rule *rule = violation->use == NO_CONSTRAINT ? NULL : validity->uses[violation->use]->rule;
    axis_set shown = config_unplain(space, config) | (rule ? validity->constraints.items[violation->use].axes : 0);
    const char *subject = arena_format(arena, "%s with %s", space->op->name, values_of(space, config, shown, arena));
    struct finding finding = {.chip = cause->chip,
                              .check = trial->check,
                              .verdict = cause->verdict,
                              .rule = cause->rule,
                              .assumed = rests_on_assumption(cause, rule),
                              .rank = violation_rank(violation)};
    if (rule && cause->verdict == VERDICT_MISSING_ASSERT) {
        word_missing(violation, rule, subject, &finding, arena);
    } else if (rule && cause->verdict == VERDICT_WORKS_ANYWAY) {
        finding.message = arena_format(
            arena, "An assert refuses %s, and yet every such case that was tried gives the right tile (%s).",
            cause->class, subject);
        finding.fix = "none is needed; the assert may be stricter than the hardware";
    } else if (cause->verdict == VERDICT_WRONG_RESULT) {
        word_result(trial, config, subject, &finding, arena);
    } else if (rule) {
        word_change(violation, subject, &finding, arena);
    } else if (cause->verdict == VERDICT_FALSE_ASSERT) {
        finding.message = arena_format(arena, "The %s thread refuses a valid configuration (%s): %s", cause->thread,
                                       subject, violation->text);
        finding.fix = "loosen the assert to admit this configuration; if it really cannot work, it needs a rule";
    } else {
        word_behaviour(violation, subject, &finding, arena);
        add_waits(trial, config, &finding, arena);
    }
    locate(trial, violation, config, &finding, arena);
    add_details(violation, space->op, &finding, arena);

    struct text text = {0};
    llk_case_format(space, config,
                    arena_format(arena, "%s [%s] in %s\n%s", verdict_name(cause->verdict), cause->rule, cause->function,
                                 finding.message),
                    &text);
    finding.reproducer = arena_string(arena, text_string(&text));
    text_free(&text);
    return finding;
}

static const char *gap_reason(const struct trial_gap *trial_gap, struct arena *arena)
{
    const struct variant_build *build = op_runner_variant_build(trial_gap->variant);
    const char *thread = thread_name(trial_gap->thread);
    if (trial_gap->kind == GAP_UNRECORDED) {
        return "the must-pass list does not say what they did before; record that with `conform --record-must-pass`";
    }
    if (trial_gap->kind == GAP_UNKNOWN_VALUES) {
        return "part of the tile comes through a mode whose result the documentation does not give";
    }
    if (trial_gap->kind == GAP_UNBUILT) {
        return build ? arena_format(arena, "the %s thread does not build: %s:%u: %s", thread,
                                    or_empty(build->place.file), build->place.line, build->reason)
                     : arena_format(arena, "the %s thread was not built with these values", thread);
    }
    struct finding scratch;
    struct place place = stack_at(trial_gap->variant.image, trial_gap->fault.pc, &scratch, arena);
    const char *where = arena_format(arena, "%s:%u", place.file ? place.file : "an unknown place", place.line);
    return trial_gap->kind == GAP_CUT ? arena_format(arena, "the %s thread was still running after %d steps, at %s",
                                                     thread, OP_RUNNER_STEPS_MAX, where)
                                      : arena_format(arena, "a model gap on the %s thread, at %s: %s (0x%08x)", thread,
                                                     where, trial_gap->fault.what, trial_gap->fault.value);
}

struct report_gap describe_assert_gap(const struct trial_log *trials, const struct logged_gap *trial_gap,
                                      struct arena *arena)
{
    const struct space *space = &trials->trial->op_runner->space;
    const struct config *first = &trials->cases[trial_gap->first].config;
    const char *what = space->op->name;
    if (trial_gap->trial_gap.kind == GAP_SFPU) {
        return value_run_sfpu_gap(space->chip.chip, space->op);
    }
    if (trial_gap->count < arrlenu(trials->cases)) {
        what = arena_format(arena, "%s, %zu configuration%s, as with %s", what, trial_gap->count,
                            trial_gap->count == 1 ? "" : "s",
                            values_of(space, first, config_unplain(space, first), arena));
    }
    return (struct report_gap){space->chip.chip, trials->trial->check, what, gap_reason(&trial_gap->trial_gap, arena)};
}
