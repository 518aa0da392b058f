#include "harness/checks/sequences/sequence_checker.h"

#include "harness/checks/sequences/field_map.h"
#include "harness/checks/sequences/tiles.h"
#include "oracles/faults.h"
#include "oracles/leaks/leaks.h"

enum { SOLOS_KEPT = 1 << 16 };

struct sequence_checker *sequence_checker_new(struct sequence_images *image_set, struct error *error)
{
    struct arena arena = {0};
    struct field_map map;
    struct sequence_checker *checker = NULL;
    if (field_map_read(image_set, &arena, &map, error)) {
        checker = memory_new(1, sizeof *checker);
        checker->image_set = image_set;
        checker->runner = sequence_runner_new(image_set);
        checker->fields = map.count ? fields_new(image_set->facts.chip, map) : NULL;
        checker->seen = watch_new(checker->fields, NULL, image_set->session->options.strict);
        checker->seen->dest = &checker->dest;
        checker->fresh = watch_new(checker->fields, NULL, false);
    }
    arena_free(&arena);
    if (checker && image_set->release && !(checker->release = sequence_checker_new(image_set->release, error))) {
        sequence_checker_free(checker);
        return NULL;
    }
    return checker;
}

void sequence_checker_free(struct sequence_checker *checker)
{
    if (!checker) {
        return;
    }
    sequence_checker_free(checker->release);
    watch_free(checker->seen);
    watch_free(checker->fresh);
    fields_free(checker->fields);
    sequence_runner_free(checker->runner);
    value_run_free(&checker->value_run);
    hmfree(checker->solos);
    arrfree(checker->whats);
    arrfree(checker->violations);
    text_free(&checker->gap);
    free(checker);
}

static uint64_t step_key(const struct op_step *step)
{
    return config_hash(&step->config, space_axes(step->rules->space)) + choice_mix((uintptr_t)step_op(step));
}

/* The model has a few dozen phrases for undefined behaviour; past 64 of them, the last bit stands for the rest. */
static uint64_t fault_bit(struct sequence_checker *checker, const char *what)
{
    size_t at = 0;
    while (at < arrlenu(checker->whats) && checker->whats[at] != what) {
        at++;
    }
    if (at == arrlenu(checker->whats)) {
        arrput(checker->whats, what);
    }
    return UINT64_C(1) << (at < 63 ? at : 63);
}

static struct solo run_fresh(struct sequence_checker *checker, const struct op_step *step)
{
    const uint64_t key = step_key(step);
    struct sequence alone = {1, {{step->rules, step->config}}};
    struct solo solo = {sequence_runner_run(checker->runner, &alone, (struct play){checker->fresh})};
    for (size_t i = 0; i < arrlenu(checker->runner->faults); i++) {
        solo.finishes &= checker->runner->faults[i].kind != FAULT_UNBALANCED;
        solo.faults |= fault_bit(checker, checker->runner->faults[i].what);
    }
    if (hmlenu(checker->solos) >= SOLOS_KEPT) {
        hmfree(checker->solos);
    }
    hmput(checker->solos, key, solo);
    checker->fresh_key = key;
    return solo;
}

static struct solo solo_of(struct sequence_checker *checker, const struct op_step *step)
{
    const uint64_t key = step_key(step);
    const ptrdiff_t known = hmgeti(checker->solos, key);
    return known >= 0 ? checker->solos[known].value : run_fresh(checker, step);
}

static enum audit_end give_up(struct sequence_checker *checker, unsigned step, struct place place, const char *why)
{
    checker->gap_step = step;
    text_clear(&checker->gap);
    if (place.file && *place.file) {
        text_add(&checker->gap, "%s:%u: ", place.file, place.line);
    }
    text_add(&checker->gap, "%s", why);
    return AUDIT_NOT_CHECKED;
}

static enum audit_end check_built(struct sequence_checker *checker, const struct sequence *sequence)
{
    for (unsigned i = 0; i < sequence->count; i++) {
        const struct variant_build *build = sequence_images_status(checker->image_set, &sequence->steps[i]);
        if (!build) {
            return AUDIT_UNWANTED;
        }
        if (build->status == VARIANT_REFUSED) {
            return AUDIT_UNSOUND;
        }
        if (build->status != VARIANT_BUILT) {
            return give_up(checker, i, build->place, build->reason);
        }
    }
    return checker->fields ? AUDIT_DONE
                           : give_up(checker, 0, (struct place){0}, "no cfg_defines.h of the tree's names any field");
}

static void add_fault(struct sequence_checker *checker, enum verdict verdict, const char *rule, const char *what,
                      struct origin origin, unsigned order)
{
    hazard_violation_add(&checker->violations,
                         &(struct hazard_violation){CHECK_LEAKED_STATE, verdict, rule, what,
                                                    order == ORDER_DEFAULT ? NULL : "in some orders of the threads",
                                                    .at = origin, .by = origin});
}

/* A thread that waits for a semaphore is usually held up by one that waits for a bank. */
static enum audit_end judge_ends(struct sequence_checker *checker, unsigned order)
{
    static const enum thread likeliest[THREAD_COUNT] = {THREAD_MATH, THREAD_UNPACK, THREAD_SFPU, THREAD_PACK};
    const struct sequence_runner *runner = checker->runner;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        const enum thread_end end = runner->outcome.threads[thread].end;
        if (end == THREAD_CUT || end == THREAD_TRAPPED) {
            return give_up(checker, runner->ends[thread].step, runner->ends[thread].call_stack->site,
                           end == THREAD_CUT ? "still running at the step bound"
                                             : "stopped at a trap or an endless loop");
        }
    }
    for (size_t i = 0; !runner->outcome.faults[FAULT_WILD].rule && i < THREAD_COUNT; i++) {
        const struct thread_outcome *outcome = &runner->outcome.threads[likeliest[i]];
        if (outcome->end == THREAD_STUCK) {
            add_fault(checker, VERDICT_DEADLOCK, RULE_ANY_ORDER, outcome->waits_for, runner->ends[likeliest[i]], order);
            break;
        }
    }
    return AUDIT_DONE;
}

/* Undefined behaviour that an op shows by itself is the asserts check's to report. After any other, nothing that
 * follows in the run means much. */
static enum audit_end judge_faults(struct sequence_checker *checker, uint64_t known, unsigned order)
{
    const struct sequence_runner *runner = checker->runner;
    for (const struct played_fault *fault = runner->faults; fault < runner->faults + arrlenu(runner->faults); fault++) {
        if (fault->kind == FAULT_GAP) {
            return give_up(checker, fault->origin.step, fault->origin.call_stack->site, fault->what);
        }
        const enum verdict verdict = fault_verdict(&(struct fault){fault->kind, fault->rule}, FAULT_IN_SEQUENCE);
        if (fault->kind == FAULT_UNBALANCED) {
            add_fault(checker, verdict, fault->rule, fault->what, fault->origin, order);
        } else if (verdict != VERDICT_COUNT && !(known & fault_bit(checker, fault->what))) {
            add_fault(checker, verdict, fault->rule, fault->what, fault->origin, order);
            return AUDIT_DONE;
        }
    }
    return judge_ends(checker, order);
}

/* A leak often ends in undefined behaviour on its thread, and is the better account of it. */
static void drop_consequences(struct sequence_checker *checker)
{
    unsigned leaking = 0;
    for (size_t i = 0; i < arrlenu(checker->violations); i++) {
        leaking |= checker->violations[i].verdict == VERDICT_LEAK ? 1u << checker->violations[i].by.thread : 0;
    }
    for (size_t i = arrlenu(checker->violations); i-- > 0;) {
        if (checker->violations[i].verdict == VERDICT_UNDEFINED && (leaking >> checker->violations[i].at.thread & 1)) {
            arrdel(checker->violations, i);
        }
    }
}

static unsigned steps_without_uninit(const struct sequence *sequence)
{
    unsigned steps = 0;
    for (unsigned i = 0; i < sequence->count; i++) {
        steps |= (unsigned)sequence->steps[i].skips_uninit << i;
    }
    return steps;
}

static void judge_leaks(struct sequence_checker *checker, const struct sequence *sequence)
{
    struct leak_question question = {checker->fields, &checker->fresh->write_log, &checker->seen->write_log};
    for (question.step = 1; question.step < sequence->count; question.step++) {
        const struct op_step *step = &sequence->steps[question.step];
        if (checker->fresh_key != step_key(step)) {
            run_fresh(checker, step);
        }
        question.steps_without_uninit = steps_without_uninit(sequence) & ((1u << question.step) - 1);
        question.kernel = step->boundary == BOUNDARY_NEW_KERNEL ? question.step : question.kernel;
        leaks_find(&question, &checker->violations);
    }
}

enum audit_end sequence_checker_run(struct sequence_checker *checker, struct sequence *sequence, unsigned orders,
                                    const struct sync_change *change)
{
    enum audit_end end = check_built(checker, sequence);
    uint64_t known = 0;
    ARRAY_CLEAR(checker->violations);
    checker->release_has_run = false;
    checker->orders = orders;
    for (unsigned i = 0; end == AUDIT_DONE && i < sequence->count; i++) {
        const struct solo solo = solo_of(checker, &sequence->steps[i]);
        end = solo.finishes || sequence->count == 1 ? AUDIT_DONE : AUDIT_UNSOUND;
        known |= solo.faults;
    }
    checker->seen->site_stats = change ? NULL : checker->site_stats;
    for (unsigned order = ORDER_DEFAULT; end == AUDIT_DONE && order < ORDER_COUNT; order++) {
        if (order != ORDER_DEFAULT && !(orders >> order & 1)) {
            continue;
        }
        const bool finished =
            sequence_runner_run(checker->runner, sequence, (struct play){checker->seen, order, change});
        if (finished) {
            watch_end(checker->seen, steps_without_uninit(sequence));
        }
        for (size_t i = 0; i < arrlenu(checker->seen->violations); i++) {
            hazard_violation_add(&checker->violations, &checker->seen->violations[i]);
        }
        end = judge_faults(checker, known, order);
        if (order == ORDER_DEFAULT) {
            checker->finished = finished && !checker->runner->outcome.faults[FAULT_UNBALANCED].rule;
        }
        if (!finished) {
            break;
        }
        if (order == ORDER_DEFAULT) {
            judge_leaks(checker, sequence);
        }
    }
    drop_consequences(checker);
    if (end == AUDIT_DONE && checker->finished && orders && !change && sequence->count > 1 &&
        (session_checks(&checker->image_set->session->options) & FROM(RESULTS))) {
        tiles_judge(checker, sequence);
    }
    return end;
}

bool sequence_checker_release_shows(struct sequence_checker *checker, const struct sequence *sequence,
                                    const struct hazard_violation *violation)
{
    struct sequence_checker *release = checker->release;
    if (!release) {
        return true;
    }
    if (!checker->release_has_run) {
        struct sequence same = *sequence;
        for (struct op_step *step = same.steps; step < same.steps + same.count; step++) {
            step->rules = &sequence_images_op_runner(release->image_set, step_op(step))->validity.constraints;
        }
        sequence_checker_run(release, &same, checker->orders, NULL);
        checker->release_has_run = true;
    }
    for (size_t i = 0; i < arrlenu(release->violations); i++) {
        if (hazard_violation_same_cause(&release->violations[i], violation)) {
            return true;
        }
    }
    return false;
}
