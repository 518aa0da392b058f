#include "harness/checks/sfpu/batch.h"

#include <string.h>

#include "base/interrupt.h"
#include "harness/checks/sfpu/describe.h"
#include "harness/checks/sfpu/locate.h"
#include "oracles/asserts.h"
#include "oracles/faults.h"

/* The batch's kernel, built from one tree, and what its latest case gave. */
struct build {
    struct function_runner runner;
    struct outcome outcome;
    struct sfpu_results results;
    struct sfpu_datum *datums; /* stb_ds array; empty unless the case ran to its end */
};

/* One call of sfpu_batch_run. */
struct running {
    struct sfpu_batch *batch;
    const struct session *release; /* NULL if the kernel is built from the release's own files */
    bool has_asked_release;
    struct build *own, *of_release; /* the second is built when it is first needed */
    struct sfpu_operands operands;
};

static bool build_new(struct build **build, const struct session *session, const struct sfpu_batch *batch,
                      struct error *error)
{
    *build = memory_new(1, sizeof **build);
    return function_runner_init(&(*build)->runner, session->builder, session->tree, batch->chip, batch->cases,
                                arrlenu(batch->cases), error);
}

static void build_free(struct build *build)
{
    if (build) {
        function_runner_free(&build->runner);
        arrfree(build->datums);
        free(build);
    }
}

static bool run_case(const struct running *running, struct build *build, size_t index)
{
    arrsetlen(build->datums, 0);
    build->outcome = (struct outcome){0};
    if (function_runner_unbuilt(&build->runner, index) ||
        !function_runner_run(&build->runner, index, &running->operands, &build->results, &build->outcome)) {
        return false;
    }
    sfpu_results_compare(&running->batch->cases[index], &running->operands, &build->results, false, &build->datums);
    return true;
}

static const struct session *release_of(struct running *running)
{
    for (size_t thread = 0; !running->has_asked_release && !running->release && thread < FUNCTION_THREADS; thread++) {
        const struct driver_build *build = &running->own->runner.images[thread].build;
        running->release = pinned_release_unlike(running->batch->session, build->tree_files, build->tree_file_count);
    }
    running->has_asked_release = true;
    return running->release;
}

static bool may_be_pinned(const struct waivers *waivers, const struct sfpu_case *sfpu_case)
{
    bool may = false;
    for (size_t i = 0; !may && i < arrlenu(waivers->covers); i++) {
        const struct cover *cover = waivers->covers[i];
        may = cover->is_pinned && cover_has_op(cover, sfpu_case->function->op.name) &&
              (cover->ops || (!cover->function && !cover->kernel && (verdict_checks(cover->verdict) & FROM(RESULTS))));
    }
    return may;
}

/* Gives the build that stands for the release, with the case run on it; or NULL if no waiver will ask. */
static bool run_on_release(struct running *running, size_t index, const struct build **build, struct error *error)
{
    *build = NULL;
    if (!release_of(running)) {
        *build = running->own;
    } else if (may_be_pinned(&running->batch->session->waivers, &running->batch->cases[index])) {
        if (!running->of_release && !build_new(&running->of_release, running->release, running->batch, error)) {
            return false;
        }
        run_case(running, running->of_release, index);
        *build = running->of_release;
    }
    return true;
}

static struct sfpu_violation *add_violation(const struct running *running, size_t index, enum verdict verdict,
                                            const char *rule)
{
    struct sfpu_batch *batch = running->batch;
    const struct sfpu_function *function = batch->cases[index].function;
    const char *stem = arena_format(&batch->arena, "%.*s", (int)sfpu_function_stem(function), function->op.name);
    arrput(batch->trials[index].violations,
           ((struct sfpu_violation){&batch->cases[index], .cause = {batch->chip, verdict, rule, stem}}));
    return &arrlast(batch->trials[index].violations);
}

/* The gravest thing that a run did to the hardware. Its rule is NULL if there is none. */
static struct fault misdeed_of(const struct outcome *outcome, enum verdict *verdict)
{
    const struct fault *undefined = &outcome->faults[outcome->faults[FAULT_WILD].rule ? FAULT_WILD : FAULT_UNDEFINED];
    const struct attempt attempt = {.outcome = *outcome};
    const unsigned stuck = attempt_ended(&attempt, THREAD_STUCK);
    const struct fault *fault = undefined->rule ? undefined : &outcome->faults[FAULT_UNBALANCED];
    *verdict = fault->rule ? fault_verdict(fault, FAULT_IN_OP) : VERDICT_DEADLOCK;
    if (undefined->rule) {
        return *fault;
    }
    if (!attempt_is_conclusive(&attempt) || attempt_ended(&attempt, THREAD_TRAPPED)) {
        return (struct fault){0};
    }
    if (!stuck) {
        return *fault;
    }
    const enum thread thread = stuck >> THREAD_MATH & 1 ? THREAD_MATH : (enum thread)__builtin_ctz(stuck);
    return (struct fault){
        .rule = RULE_THREADS_FINISH, outcome->threads[thread].waits_for, thread, outcome->threads[thread].pc};
}

static bool judge_behaviour(struct running *running, size_t index, struct error *error)
{
    struct sfpu_batch *batch = running->batch;
    const struct build *release;
    enum verdict verdict, ignored;
    const struct fault misdeed = misdeed_of(&running->own->outcome, &verdict);
    if (!misdeed.rule) {
        return true;
    }
    if (!run_on_release(running, index, &release, error)) {
        return false;
    }
    struct sfpu_violation *violation = add_violation(running, index, verdict, misdeed.rule);
    violation->cause.thread = thread_name(misdeed.thread);
    violation->cause.class = misdeed.what;
    const char *theirs = release ? misdeed_of(&release->outcome, &ignored).what : NULL;
    violation->is_on_release = theirs && strcmp(theirs, misdeed.what) == 0;
    sfpu_describe_misdeed(violation, &batch->arena);
    return true;
}

static void add_faults(const struct running *running, size_t index, const struct build *release)
{
    const struct sfpu_datum *datums = running->own->datums;
    struct sfpu_wrong_datums all[SFPU_FAULT_COUNT][SFPU_RANGE_COUNT][2] = {0};
    /* Which datums have a right value depends on the operands alone, so the two arrays go in step. */
    const bool is_comparable = release && arrlenu(release->datums) == arrlenu(datums);
    for (size_t i = 0; i < arrlenu(datums); i++) {
        if (datums[i].fault == SFPU_FAULT_NONE) {
            continue;
        }
        const bool is_on_release = is_comparable && release->datums[i].fault == datums[i].fault;
        struct sfpu_wrong_datums *wrong = &all[datums[i].fault][datums[i].range][is_on_release];
        if (wrong->count < COUNT_OF(wrong->first)) {
            wrong->first[wrong->count] = &datums[i];
        }
        wrong->count++;
    }
    for (size_t i = 0; i < (size_t)SFPU_FAULT_COUNT * SFPU_RANGE_COUNT * 2; i++) {
        const enum sfpu_fault fault = (enum sfpu_fault)(i / 2 / SFPU_RANGE_COUNT);
        const enum sfpu_range range = i / 2 % SFPU_RANGE_COUNT;
        if (all[fault][range][i % 2].count > 0) {
            const enum verdict verdict = fault >= SFPU_FAULT_UNWRITTEN ? VERDICT_UNDEFINED : VERDICT_WRONG_RESULT;
            struct sfpu_violation *violation = add_violation(running, index, verdict, sfpu_fault_rule(fault));
            violation->range = range;
            violation->is_on_release = i % 2;
            sfpu_describe_faults(violation, &running->operands, &all[fault][range][i % 2], &running->batch->arena);
        }
    }
}

static void judge_errors(struct running *running, size_t index)
{
    struct sfpu_batch *batch = running->batch;
    struct sfpu_trial *trial = &batch->trials[index];
    struct build *own = running->own;
    if (batch->session->options.record_must_pass) {
        sfpu_results_compare(&batch->cases[index], &running->operands, &own->results, true, &own->datums);
        trial->errors = sfpu_errors_measure(own->datums);
        return;
    }
    const struct sfpu_datum *risen = trial->has_record ? sfpu_errors_find_rise(&trial->errors, own->datums) : NULL;
    if (risen) {
        struct sfpu_violation *violation = add_violation(running, index, VERDICT_WRONG_RESULT, RULE_SFPU_ERROR);
        const struct sfpu_errors errors = sfpu_errors_measure(own->datums);
        violation->range = risen->range;
        violation->is_on_release = !release_of(running);
        sfpu_describe_rise(violation, &running->operands, risen, &trial->errors, errors.wrong_bits[risen->range],
                           &batch->arena);
    }
}

static bool judge(struct running *running, size_t index, struct error *error)
{
    sfpu_operands_make(&running->operands, &running->batch->cases[index]);
    struct sfpu_trial *trial = &running->batch->trials[index];
    const bool finished = run_case(running, running->own, index);
    if (!judge_behaviour(running, index, error)) {
        return false;
    }
    if (!finished) {
        trial->gap = trial->violations ? NULL
                                       : sfpu_describe_gap(&running->own->runner, index, &running->own->outcome,
                                                           &running->batch->arena);
        return true;
    }
    const struct sfpu_datum *datum = running->own->datums, *end = datum + arrlen(running->own->datums);
    trial->datums = (size_t)(end - datum);
    while (datum < end && datum->fault == SFPU_FAULT_NONE) {
        datum++;
    }
    if (datum < end) {
        const struct build *release;
        if (!run_on_release(running, index, &release, error)) {
            return false;
        }
        add_faults(running, index, release);
    }
    judge_errors(running, index);
    return true;
}

/* It forgets what has run. */
static void locate(struct running *running, size_t index)
{
    struct sfpu_batch *batch = running->batch;
    struct build *own = running->own;
    struct sfpu_violation *violations = batch->trials[index].violations;
    sfpu_operands_make(&running->operands, &batch->cases[index]);
    running->operands.sections = 1;
    function_runner_forget(&own->runner);
    function_runner_run(&own->runner, index, &running->operands, &own->results, &own->outcome);
    const struct session *release = release_of(running);
    const struct sfpu_places places =
        sfpu_locate(&own->runner, batch->session->tree, release ? release->tree : NULL, &batch->arena);
    for (struct sfpu_violation *violation = violations; violation < violations + arrlen(violations); violation++) {
        const bool blames_edit = places.edit.file && !violation->is_on_release;
        violation->place = blames_edit ? places.edit : places.busiest;
        if (blames_edit) {
            violation->message = arena_format(
                &batch->arena, "%s This line differs from release " TREE_PINNED_RELEASE ".", violation->message);
        }
    }
}

bool sfpu_batch_run(struct sfpu_batch *batch, struct coverage *judged, struct error *error)
{
    struct running *running = memory_new(1, sizeof *running);
    running->batch = batch;
    bool ok = build_new(&running->own, batch->session, batch, error);
    for (size_t i = 0; ok && i < arrlenu(batch->cases); i++) {
        ok = !interrupt_signal() && judge(running, i, error);
    }
    for (size_t thread = 0; ok && thread < FUNCTION_THREADS; thread++) {
        struct function_image *image = &running->own->runner.images[thread];
        if (image->binary) {
            coverage_add(batch->session->coverage, image->binary, function_image_executed, image, LINE_RAN_WITH_VALUES);
            coverage_add(judged, image->binary, function_image_executed, image, LINE_RAN_WITH_VALUES);
        }
    }
    for (size_t i = 0; ok && i < arrlenu(batch->cases); i++) {
        if (batch->trials[i].violations) {
            locate(running, i);
        }
    }
    build_free(running->own);
    build_free(running->of_release);
    free(running);
    return ok;
}

void sfpu_batch_free(struct sfpu_batch *batch)
{
    for (size_t i = 0; i < arrlenu(batch->trials); i++) {
        arrfree(batch->trials[i].violations);
    }
    arrfree(batch->trials);
    arrfree(batch->cases);
    arena_free(&batch->arena);
}
