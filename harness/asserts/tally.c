#include "harness/asserts/tally.h"

#include <string.h>

void tally_free(struct tally *tally)
{
    for (size_t i = 0; i < arrlenu(tally->groups); i++) {
        arrfree(tally->groups[i].members);
    }
    arrfree(tally->cases);
    arrfree(tally->groups);
    arrfree(tally->obstacles);
}

unsigned symptom_rank(const struct symptom *symptom)
{
    enum { UNCAUGHT = CONSEQUENCE_UNDEFINED + 1, ANY_OTHER_VERDICT = 2 * UNCAUGHT };
    if (symptom->cause.verdict != VERDICT_MISSING_ASSERT) {
        return symptom->cause.verdict == VERDICT_CHANGED_ASSERT ? 0 : ANY_OTHER_VERDICT;
    }
    return (symptom->caught_by ? 0 : UNCAUGHT) + symptom->consequence;
}

/* The count of groups if there is none. */
static size_t find_group(const struct tally *tally, const struct cause *cause)
{
    size_t at = 0;
    while (at < arrlenu(tally->groups) && !cause_equals(&tally->groups[at].cause, cause)) {
        at++;
    }
    return at;
}

/* A cause is ranked by the tiles of its first cases, and of a sample of the rest. */
static bool wants_tile(const struct tally *tally, const struct trial_result *result)
{
    enum { FIRST_CASES = 8, THEN_ONE_IN = 32 };
    bool wants = false;
    for (unsigned i = 0; result->unweighed && i < result->symptom_count; i++) {
        const size_t at = find_group(tally, &result->symptoms[i].cause);
        const size_t count = at < arrlenu(tally->groups) ? arrlenu(tally->groups[at].members) : 0;
        wants |= count < FIRST_CASES || count % THEN_ONE_IN == 0;
    }
    return wants;
}

static void add_symptom(struct tally *tally, const struct symptom *symptom, size_t index)
{
    const size_t at = find_group(tally, &symptom->cause);
    if (at == arrlenu(tally->groups)) {
        arrput(tally->groups, ((struct tally_group){symptom->cause, *symptom}));
    }
    struct tally_group *group = &tally->groups[at];
    if (symptom_rank(symptom) > symptom_rank(&group->gravest)) {
        group->gravest = *symptom;
    }
    if (!group->members || arrlast(group->members).index != index) {
        arrput(group->members, ((struct tally_member){index, symptom_rank(symptom)}));
    }
}

static bool is_same_obstacle(const struct obstacle *a, const struct obstacle *b)
{
    if (a->kind != b->kind || a->thread != b->thread || a->fault.what != b->fault.what) {
        return false;
    }
    const struct variant_build *first = rig_variant_build(a->variant), *second = rig_variant_build(b->variant);
    return a->kind != OBSTACLE_UNBUILT || !first || !second || strcmp(first->reason, second->reason) == 0;
}

static void add_obstacle(struct tally *tally, const struct obstacle *obstacle, size_t index)
{
    tally->cut_count += obstacle->kind == OBSTACLE_CUT;
    for (size_t i = 0; i < arrlenu(tally->obstacles); i++) {
        if (is_same_obstacle(&tally->obstacles[i].obstacle, obstacle)) {
            tally->obstacles[i].count++;
            return;
        }
    }
    arrput(tally->obstacles, ((struct tally_obstacle){*obstacle, index, 1}));
}

void tally_try(struct tally *tally, const struct config *config)
{
    struct trial_result result;
    trial_run(tally->trial, config, &result);
    if (wants_tile(tally, &result)) {
        trial_weigh(tally->trial, config, &result);
    }
    size_t index = arrlenu(tally->cases);
    bool judged = result.obstacle.kind == OBSTACLE_NONE && !result.passed_over;
    arrput(tally->cases, ((struct tally_case){*config, result.ruling, result.fired, judged, result.silent_twin}));
    tally->standings[result.ruling.standing] += judged;
    tally->clean_count += judged && result.ruling.standing == STANDING_VALID && !result.fired;
    if (result.obstacle.kind != OBSTACLE_NONE) {
        add_obstacle(tally, &result.obstacle, index);
    }
    for (unsigned i = 0; i < result.symptom_count; i++) {
        enum verdict verdict = result.symptoms[i].cause.verdict;
        tally->cases[index].misbehaved |= verdict == VERDICT_DEADLOCK || verdict == VERDICT_UNDEFINED;
        add_symptom(tally, &result.symptoms[i], index);
    }
    /* A twin that is refused would otherwise hide whatever its invalid sibling does. */
    struct config twin;
    if (tally->with_twins && judged && result.ruling.standing != STANDING_VALID && !result.silent_twin &&
        validity_twin(&tally->trial->rig->validity, config, result.ruling, &twin)) {
        tally_try(tally, &twin);
    }
}

bool tally_could_show(const struct tally *tally, const struct tally_group *group, const struct tally_case *tried)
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
    const struct rule_use *const *uses = tally->trial->rig->validity.uses;
    const struct rule_use *use = uses[tried->ruling.use];
    unsigned thread = group->gravest.thread;
    return use->rule == uses[group->gravest.use]->rule &&
           (thread == NO_THREAD || group->cause.verdict == VERDICT_CHANGED_ASSERT ||
            (use->takers[thread] && strcmp(use->takers[thread], group->cause.function) == 0));
}
