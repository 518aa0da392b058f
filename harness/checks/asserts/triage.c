#include "harness/checks/asserts/triage.h"

#include <string.h>

void assert_triage_free(struct assert_triage *triage)
{
    for (size_t i = 0; i < arrlenu(triage->groups); i++) {
        arrfree(triage->groups[i].members);
    }
    arrfree(triage->cases);
    arrfree(triage->groups);
    arrfree(triage->trial_gaps);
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
static size_t find_group(const struct assert_triage *triage, const struct cause *cause)
{
    size_t at = 0;
    while (at < arrlenu(triage->groups) && !cause_equals(&triage->groups[at].cause, cause)) {
        at++;
    }
    return at;
}

/* A cause is ranked by the tiles of its first cases, and of a sample of the rest. */
static bool wants_tile(const struct assert_triage *triage, const struct trial_result *result)
{
    enum { FIRST_CASES = 8, THEN_ONE_IN = 32 };
    bool wants = false;
    for (unsigned i = 0; result->unweighed && i < result->violation_count; i++) {
        const size_t at = find_group(triage, &result->violations[i].cause);
        const size_t count = at < arrlenu(triage->groups) ? arrlenu(triage->groups[at].members) : 0;
        wants |= count < FIRST_CASES || count % THEN_ONE_IN == 0;
    }
    return wants;
}

static void add_violation(struct assert_triage *triage, const struct assert_violation *violation, size_t index)
{
    const size_t at = find_group(triage, &violation->cause);
    if (at == arrlenu(triage->groups)) {
        arrput(triage->groups, ((struct assert_triage_group){violation->cause, *violation}));
    }
    struct assert_triage_group *group = &triage->groups[at];
    if (violation_rank(violation) > violation_rank(&group->gravest)) {
        group->gravest = *violation;
    }
    if (!group->members || arrlast(group->members).index != index) {
        arrput(group->members, ((struct assert_triage_member){index, violation_rank(violation)}));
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

static void add_gap(struct assert_triage *triage, const struct trial_gap *trial_gap, size_t index)
{
    triage->cut_count += trial_gap->kind == GAP_CUT;
    for (size_t i = 0; i < arrlenu(triage->trial_gaps); i++) {
        if (is_same_gap(&triage->trial_gaps[i].trial_gap, trial_gap)) {
            triage->trial_gaps[i].count++;
            return;
        }
    }
    arrput(triage->trial_gaps, ((struct assert_triage_gap){*trial_gap, index, 1}));
}

void assert_triage_try(struct assert_triage *triage, const struct config *config)
{
    struct trial_result result;
    trial_run(triage->trial, config, &result);
    if (wants_tile(triage, &result)) {
        trial_weigh(triage->trial, config, &result);
    }
    size_t index = arrlenu(triage->cases);
    bool judged = result.trial_gap.kind == GAP_NONE && !result.passed_over;
    arrput(triage->cases,
           ((struct assert_triage_case){*config, result.ruling, result.fired, judged, result.silent_twin}));
    triage->standings[result.ruling.standing] += judged;
    triage->clean_count += judged && result.ruling.standing == STANDING_VALID && !result.fired;
    if (result.trial_gap.kind != GAP_NONE) {
        add_gap(triage, &result.trial_gap, index);
    }
    for (unsigned i = 0; i < result.violation_count; i++) {
        enum verdict verdict = result.violations[i].cause.verdict;
        triage->cases[index].misbehaved |= verdict == VERDICT_DEADLOCK || verdict == VERDICT_UNDEFINED;
        add_violation(triage, &result.violations[i], index);
    }
    /* A twin that is refused would otherwise hide whatever its invalid sibling does. */
    struct config twin;
    if (triage->with_twins && judged && result.ruling.standing != STANDING_VALID && !result.silent_twin &&
        validity_twin(&triage->trial->op_runner->validity, config, result.ruling, &twin)) {
        assert_triage_try(triage, &twin);
    }
}

bool assert_triage_could_show(const struct assert_triage *triage, const struct assert_triage_group *group,
                              const struct assert_triage_case *tried)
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
    const struct rule_use *const *uses = triage->trial->op_runner->validity.uses;
    const struct rule_use *use = uses[tried->ruling.use];
    unsigned thread = group->gravest.thread;
    return use->rule == uses[group->gravest.use]->rule &&
           (thread == NO_THREAD || group->cause.verdict == VERDICT_CHANGED_ASSERT ||
            (use->receiving_functions[thread] && strcmp(use->receiving_functions[thread], group->cause.function) == 0));
}
