#include "harness/checks/asserts/triage.h"

#include "generators/shrink.h"
#include "harness/checks/asserts/describe.h"
#include "harness/checks/asserts/release_trial.h"
#include "harness/checks/asserts/waiver_regions.h"

struct example {
    enum check check;
    struct config config;
    struct assert_violation violation;
};

/* A violation as triage takes it, with all that it points to. */
struct offer {
    struct violation violation;
    struct example example;
    struct violation_op op;
};

static const struct violation *offer_of(struct offer *offer, const struct trial *trial, const struct config *config,
                                        const struct assert_violation *violation, unsigned rank)
{
    offer->example = (struct example){trial->check, *config, *violation};
    offer->op = (struct violation_op){&trial->op_runner->space, config};
    offer->violation = (struct violation){trial->check, violation->cause, rank, &offer->example, &offer->op, 1};
    return &offer->violation;
}

/* A wrong tile does not say whose fault it is, so only their waivers tell an op's known ones apart. */
static const char *id_of(void *context, const void *record, const struct cover *cover, bool misses_waiver,
                         struct arena *arena)
{
    const struct example *example = record;
    const struct cause *cause = &example->violation.cause;
    (void)context;
    return describe_assert_id(example->check, cause,
                              misses_waiver                                     ? "|outside its waiver"
                              : cover && cause->verdict == VERDICT_WRONG_RESULT ? cover->tracked
                                                                                : "",
                              arena);
}

/* For missing asserts, the shipped covers hold just those of a plan's cases that fail. */
static bool fails_on_release(void *context, const void *record, struct error *error)
{
    const struct assert_triage *triage = context;
    const struct example *example = record;
    const struct cause *cause = &example->violation.cause;
    return (cause->verdict == VERDICT_MISSING_ASSERT && !triage->is_written) || *error->cause ||
           !release_trial_open(triage->trial, error) || release_trial_shows(triage->trial, &example->config, cause);
}

static unsigned weigh(void *context, const void *record)
{
    const struct assert_triage *triage = context;
    return config_weight(&triage->trial->op_runner->space, &((const struct example *)record)->config);
}

struct shrinking {
    struct assert_triage *triage;
    struct violation_group *group;
    struct ruling ruling; /* of the case that it began with */
};

static bool try_config(void *context, const struct config *config)
{
    const struct shrinking *shrinking = context;
    struct trial *trial = shrinking->triage->trial;
    const struct ruling ruling = validity_judge(&trial->op_runner->validity, config);
    struct trial_result result;
    if (ruling.standing != shrinking->ruling.standing || ruling.broken_count > shrinking->ruling.broken_count) {
        return false;
    }
    trial_run(trial, config, &result);
    for (const struct assert_violation *violation = result.violations;
         violation < result.violations + result.violation_count; violation++) {
        struct offer offer;
        if (!cause_equals(&violation->cause, &shrinking->group->cause)) {
            continue;
        }
        trial_weigh(trial, config, &result);
        if (triage_adopt(&shrinking->triage->triage, shrinking->group,
                         offer_of(&offer, trial, config, violation, violation_rank(violation)))) {
            return true;
        }
    }
    return false;
}

static struct shrinking begin_with(struct assert_triage *triage, struct violation_group *group, struct config *config)
{
    *config = ((const struct example *)group->example)->config;
    return (struct shrinking){triage, group, validity_judge(&triage->trial->op_runner->validity, config)};
}

/* A must-pass list is exact for the configurations that were tried, and only likely for their neighbours. */
static void shrink(void *context, struct triage *triage, struct violation_group *group)
{
    struct config config;
    struct shrinking shrinking = begin_with(context, group, &config);
    (void)triage;
    if (group->cause.verdict != VERDICT_CHANGED_ASSERT) {
        shrink_config(&shrinking.triage->trial->op_runner->validity.constraints, shrinking.ruling.use, try_config,
                      &shrinking, &config);
    }
}

/* The case is run again, since a log keeps only the gravest violation of each cause. */
static struct finding describe(void *context, struct triage *triage, struct violation_group *group, struct arena *arena)
{
    struct config config;
    struct shrinking shrinking = begin_with(context, group, &config);
    (void)triage;
    try_config(&shrinking, &config);
    return describe_assert_finding(shrinking.triage->trial, &((const struct example *)group->example)->violation,
                                   &config, arena);
}

static void suggest_region(void *context, const struct violation_group *group, struct text *text)
{
    const struct assert_triage *triage = context;
    if (triage->trials) {
        waiver_regions_suggest(triage->trials, &group->cause, triage->is_written, text);
    }
}

void assert_triage_init(struct assert_triage *triage, struct trial *trial, const struct trial_log *trials,
                        bool is_written)
{
    static const struct triage_check check = {
        sizeof(struct example), 0, id_of, fails_on_release, weigh, shrink, describe, suggest_region};
    *triage = (struct assert_triage){{trial->op_runner->session, &check, triage}, trial, trials, is_written};
}

void assert_triage_add(struct assert_triage *triage, const struct config *config,
                       const struct assert_violation *violation, unsigned rank)
{
    struct offer offer;
    triage_add(&triage->triage, offer_of(&offer, triage->trial, config, violation, rank));
}

bool assert_triage_has_group(struct assert_triage *triage, const struct config *config,
                             const struct assert_violation *violation)
{
    struct offer offer;
    return triage_has_group(&triage->triage, offer_of(&offer, triage->trial, config, violation, 0));
}

bool assert_triage_report(const struct trial_log *trials, bool shrinks, bool is_written, struct report *report,
                          struct error *error)
{
    struct assert_triage triage;
    assert_triage_init(&triage, trials->trial, trials, is_written);
    for (const struct logged_cause *logged = trials->causes; logged < trials->causes + arrlen(trials->causes);
         logged++) {
        for (size_t i = 0; i < arrlenu(logged->members); i++) {
            assert_triage_add(&triage, &trials->cases[logged->members[i].index].config, &logged->gravest,
                              logged->members[i].rank);
        }
    }
    const bool ok = triage_report(&triage.triage, shrinks, report, error) && waiver_regions_audit(trials, error);
    for (size_t i = 0; i < arrlenu(trials->trial_gaps); i++) {
        report_add_gap(report, describe_assert_gap(trials, &trials->trial_gaps[i], &triage.triage.arena));
    }
    triage_free(&triage.triage);
    return ok;
}
