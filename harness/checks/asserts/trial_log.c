#include "harness/checks/asserts/trial_log.h"

#include <string.h>

void trial_log_free(struct trial_log *trials)
{
    for (size_t i = 0; i < arrlenu(trials->causes); i++) {
        arrfree(trials->causes[i].members);
    }
    arrfree(trials->cases);
    arrfree(trials->causes);
    arrfree(trials->trial_gaps);
}

unsigned violation_rank(const struct assert_violation *violation)
{
    enum { UNCAUGHT = CONSEQUENCE_UNDEFINED + 1, ANY_OTHER_VERDICT = 2 * UNCAUGHT };
    if (violation->cause.verdict != VERDICT_MISSING_ASSERT) {
        return violation->cause.verdict == VERDICT_CHANGED_ASSERT ? 0 : ANY_OTHER_VERDICT;
    }
    return (violation->caught_by ? 0 : UNCAUGHT) + violation->consequence;
}

/* The count of groups if there is none. */
static size_t find_group(const struct trial_log *trials, const struct cause *cause)
{
    size_t at = 0;
    while (at < arrlenu(trials->causes) && !cause_equals(&trials->causes[at].cause, cause)) {
        at++;
    }
    return at;
}

/* A cause is ranked by the tiles of its first cases, and of a sample of the rest. */
static bool wants_tile(const struct trial_log *trials, const struct trial_result *result)
{
    enum { FIRST_CASES = 8, THEN_ONE_IN = 32 };
    bool wants = false;
    for (unsigned i = 0; result->unweighed && i < result->violation_count; i++) {
        const size_t at = find_group(trials, &result->violations[i].cause);
        const size_t count = at < arrlenu(trials->causes) ? arrlenu(trials->causes[at].members) : 0;
        wants |= count < FIRST_CASES || count % THEN_ONE_IN == 0;
    }
    return wants;
}

static void add_violation(struct trial_log *trials, const struct assert_violation *violation, size_t index)
{
    const size_t at = find_group(trials, &violation->cause);
    if (at == arrlenu(trials->causes)) {
        arrput(trials->causes, ((struct logged_cause){violation->cause, *violation}));
    }
    struct logged_cause *group = &trials->causes[at];
    if (violation_rank(violation) > violation_rank(&group->gravest)) {
        group->gravest = *violation;
    }
    if (!group->members || arrlast(group->members).index != index) {
        arrput(group->members, ((struct logged_member){index, violation_rank(violation)}));
    }
}

static bool is_same_gap(const struct trial_gap *a, const struct trial_gap *b)
{
    if (a->kind != b->kind || a->thread != b->thread || a->fault.what != b->fault.what) {
        return false;
    }
    const struct variant_build *first = op_runner_variant_build(a->variant),
                               *second = op_runner_variant_build(b->variant);
    return a->kind != GAP_UNBUILT || !first || !second || strcmp(first->reason, second->reason) == 0;
}

static void add_gap(struct trial_log *trials, const struct trial_gap *trial_gap, size_t index)
{
    trials->cut_count += trial_gap->kind == GAP_CUT;
    for (size_t i = 0; i < arrlenu(trials->trial_gaps); i++) {
        if (is_same_gap(&trials->trial_gaps[i].trial_gap, trial_gap)) {
            trials->trial_gaps[i].count++;
            return;
        }
    }
    arrput(trials->trial_gaps, ((struct logged_gap){*trial_gap, index, 1}));
}

void trial_log_try(struct trial_log *trials, const struct config *config)
{
    struct trial_result result;
    trial_run(trials->trial, config, &result);
    if (wants_tile(trials, &result)) {
        trial_weigh(trials->trial, config, &result);
    }
    size_t index = arrlenu(trials->cases);
    bool judged = result.trial_gap.kind == GAP_NONE && !result.passed_over;
    arrput(trials->cases, ((struct logged_case){*config, result.ruling, result.fired, judged, result.silent_twin}));
    trials->standings[result.ruling.standing] += judged;
    trials->clean_count += judged && result.ruling.standing == STANDING_VALID && !result.fired;
    if (result.trial_gap.kind != GAP_NONE) {
        add_gap(trials, &result.trial_gap, index);
    }
    for (unsigned i = 0; i < result.violation_count; i++) {
        enum verdict verdict = result.violations[i].cause.verdict;
        trials->cases[index].misbehaved |= verdict == VERDICT_DEADLOCK || verdict == VERDICT_UNDEFINED;
        add_violation(trials, &result.violations[i], index);
    }
    /* A twin that is refused would otherwise hide whatever its invalid sibling does. */
    struct config twin;
    if (trials->with_twins && judged && result.ruling.standing != STANDING_VALID && !result.silent_twin &&
        validity_twin(&trials->trial->op_runner->validity, config, result.ruling, &twin)) {
        trial_log_try(trials, &twin);
    }
}

bool trial_log_could_show(const struct trial_log *trials, const struct logged_cause *group,
                          const struct logged_case *tried)
{
    if (!tried->judged) {
        return false;
    }
    if (group->gravest.use == NO_CONSTRAINT) {
        bool hidden = (tried->fired || tried->misbehaved) && group->cause.verdict != VERDICT_FALSE_ASSERT;
        return tried->ruling.standing == STANDING_VALID && !hidden;
    }
    /* Where the twin is refused too, the refusal is for some other reason. */
    if (!tried->silent_twin || strcmp(tried->ruling.class, group->cause.class) != 0) {
        return false;
    }
    const struct rule_use *const *uses = trials->trial->op_runner->validity.uses;
    const struct rule_use *use = uses[tried->ruling.use];
    unsigned thread = group->gravest.thread;
    return use->rule == uses[group->gravest.use]->rule &&
           (thread == NO_THREAD || group->cause.verdict == VERDICT_CHANGED_ASSERT ||
            (use->receiving_functions[thread] && strcmp(use->receiving_functions[thread], group->cause.function) == 0));
}
