#include "harness/checks/asserts/waiver_regions.h"

#include "harness/checks/asserts/describe.h"
#include "harness/runner/waiver_match.h"

/* The cause's own cases are inside. Those that could have shown it, and did not, are outside. */
static struct sample *samples_of(const struct trial_log *trials, const struct logged_cause *logged)
{
    struct sample *samples = NULL;
    for (size_t i = 0, next = 0; i < arrlenu(trials->cases); i++) {
        const bool inside = next < arrlenu(logged->members) && logged->members[next].index == i;
        next += inside;
        if (inside || trial_log_could_show(trials, logged, &trials->cases[i])) {
            arrput(samples, ((struct sample){&trials->cases[i].config, inside}));
        }
    }
    return samples;
}

/* A tile may be wrong for only one stimulus, or in another way. */
static bool passes(struct trial *trial, const struct config *config)
{
    struct trial_result result = {0};
    if (trial->check == CHECK_RESULTS) {
        trial_run(trial, config, &result);
    }
    return result.violation_count == 0;
}

static bool audit_cause(const struct trial_log *trials, const struct logged_cause *logged, struct error *error)
{
    const struct op_runner *op_runner = trials->trial->op_runner;
    const unsigned chip = 1U << logged->cause.chip;
    struct arena arena = {0};
    struct waiver_match *matches = NULL;
    const struct waiver_question question = {
        &logged->cause, describe_assert_id(trials->trial->check, &logged->cause, "", &arena), &op_runner->space};
    const bool ok = waiver_matches_find(&op_runner->session->waivers, question, &arena, &matches, error);
    struct sample *samples = ok && matches ? samples_of(trials, logged) : NULL;
    for (const struct waiver_match *match = matches; match < matches + arrlen(matches); match++) {
        bool holds[2] = {false, false};
        for (const struct sample *sample = samples; sample < samples + arrlen(samples); sample++) {
            holds[sample->inside] =
                holds[sample->inside] || (waiver_match_holds(match, sample->config) &&
                                          (sample->inside || passes(trials->trial, sample->config)));
        }
        match->cover->too_wide |= holds[false] ? chip : 0;
        match->cover->matched |= holds[true] ? chip : 0;
    }
    arrfree(samples);
    arrfree(matches);
    arena_free(&arena);
    return ok;
}

static bool has_cause(const struct logged_cause *causes, const struct cause *cause)
{
    for (size_t i = 0; i < arrlenu(causes); i++) {
        if (cause_equals(&causes[i].cause, cause)) {
            return true;
        }
    }
    return false;
}

/* A cause with no cases for each assert that could be missing and is not. A cover that names one would hide its loss.
 */
static struct logged_cause *absent_causes(const struct trial_log *trials)
{
    const struct op_runner *op_runner = trials->trial->op_runner;
    struct logged_cause *causes = NULL;
    struct ruling last = {0};
    for (const struct logged_case *tried = trials->cases; tried < trials->cases + arrlenu(trials->cases); tried++) {
        struct ruling ruling = tried->ruling;
        if (ruling.standing != STANDING_INVALID || (ruling.use == last.use && ruling.class == last.class)) {
            continue;
        }
        last = ruling;
        const struct rule_use *use = op_runner->validity.uses[ruling.use];
        for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
            struct cause cause = {op_runner->space.chip.chip,       VERDICT_MISSING_ASSERT, use->rule->id,
                                  use->receiving_functions[thread], thread_name(thread),    ruling.class};
            if (cause.function && !has_cause(trials->causes, &cause) && !has_cause(causes, &cause)) {
                arrput(causes, ((struct logged_cause){cause, {cause, thread, ruling.use}}));
            }
        }
    }
    return causes;
}

bool waiver_regions_audit(const struct trial_log *trials, struct error *error)
{
    struct logged_cause *absent = trials->trial->op_runner->mode == ASSERTS_OFF ? NULL : absent_causes(trials);
    bool ok = true;
    for (size_t i = 0; ok && i < arrlenu(trials->causes); i++) {
        ok = audit_cause(trials, &trials->causes[i], error);
    }
    for (size_t i = 0; ok && i < arrlenu(absent); i++) {
        ok = audit_cause(trials, &absent[i], error);
    }
    arrfree(absent);
    return ok;
}

void waiver_regions_suggest(const struct trial_log *trials, const struct cause *cause, bool is_written,
                            struct text *text)
{
    const struct space *space = &trials->trial->op_runner->space;
    const struct logged_cause *logged = trials->causes;
    while (!cause_equals(&logged->cause, cause)) {
        logged++;
    }
    struct arena arena = {0};
    struct sample *samples = samples_of(trials, logged);
    const struct region region = is_written ? region_of_samples(space, samples, arrlenu(samples), &arena)
                                            : region_learn(space, 0, samples, arrlenu(samples), &arena);
    if (region.count > 1 || region.boxes[0].count) {
        text_add(text, "        where:\n");
        region_format(space, &region, "          ", text);
    }
    arrfree(samples);
    arena_free(&arena);
}
