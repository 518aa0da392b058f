#include "harness/checks/asserts/findings.h"

#include "generators/shrink.h"
#include "harness/checks/asserts/describe.h"
#include "harness/checks/asserts/release_trial.h"
#include "harness/runner/waiver_match.h"

/* One group on its way to findings. */
struct sorting {
    const struct assert_triage *triage;
    const struct assert_triage_group *group;
    const char *id, *reported_id; /* of the cause, and of the latest finding made of it */
    struct waiver_match *matches; /* stb_ds array */
    bool asks_release;            /* whether a case that a pinned cover holds fails there too */
    const struct cover **covers;  /* of each of the group's cases */
    struct arena arena;
    /* While shrinking: what must stay as it is. */
    const struct cover *cover;
    struct ruling ruling;
    unsigned rank;
    struct assert_violation violation;
};

/* The group's own cases are inside. Those that could have been in it, and are not, are outside. */
static struct sample *samples_of(const struct sorting *sorting)
{
    const struct assert_triage *triage = sorting->triage;
    const struct assert_triage_member *members = sorting->group->members;
    struct sample *samples = NULL;
    for (size_t i = 0, next = 0; i < arrlenu(triage->cases); i++) {
        bool inside = next < arrlenu(members) && members[next].index == i;
        next += inside;
        if (inside || assert_triage_could_show(triage, sorting->group, &triage->cases[i])) {
            arrput(samples, ((struct sample){&triage->cases[i].config, inside}));
        }
    }
    return samples;
}

/* A tile may be wrong for only one stimulus, or in another way. */
static bool passes(const struct sorting *sorting, const struct config *config)
{
    struct trial_result result = {0};
    if (sorting->triage->trial->check == CHECK_RESULTS) {
        trial_run(sorting->triage->trial, config, &result);
    }
    return result.violation_count == 0;
}

static void audit_matches(const struct sorting *sorting, const struct sample *samples)
{
    unsigned chip = 1u << sorting->group->cause.chip;
    for (const struct waiver_match *match = sorting->matches; match < sorting->matches + arrlenu(sorting->matches);
         match++) {
        bool holds[2] = {false, false};
        for (size_t i = 0; i < arrlenu(samples); i++) {
            holds[samples[i].inside] =
                holds[samples[i].inside] || (waiver_match_holds(match, samples[i].config) &&
                                             (samples[i].inside || passes(sorting, samples[i].config)));
        }
        match->cover->too_wide |= holds[false] ? chip : 0;
        match->cover->matched |= holds[true] ? chip : 0;
    }
}

/* Of a plan, the region in which it fails. Of a written case, just those configurations. */
static void suggest(struct sorting *sorting, const struct sample *samples, bool is_written, struct report *report)
{
    const struct space *space = &sorting->triage->trial->op_runner->space;
    const struct region region = is_written ? region_of_samples(space, samples, arrlenu(samples), &sorting->arena)
                                            : region_learn(space, 0, samples, arrlenu(samples), &sorting->arena);
    struct text text = {0};
    cover_format(&sorting->group->cause, sorting->id, space->op->name, &text);
    if (region.count > 1 || region.boxes[0].count) {
        text_add(&text, "        where:\n");
        region_format(space, &region, "          ", &text);
    }
    report_add_suggestion(report, sorting->reported_id, text_string(&text));
    text_free(&text);
}

static const struct cover *cover_of(const struct sorting *sorting, const struct config *config)
{
    const struct cover *cover = waiver_matches_cover(sorting->matches, config, true);
    if (cover && cover->is_pinned && sorting->asks_release &&
        !release_trial_shows(sorting->triage->trial, config, &sorting->group->cause)) {
        return waiver_matches_cover(sorting->matches, config, false);
    }
    return cover;
}

static bool still_shows(void *context, const struct config *config)
{
    struct sorting *sorting = context;
    struct trial *trial = sorting->triage->trial;
    struct ruling ruling = validity_judge(&trial->op_runner->validity, config);
    struct trial_result result;
    if (ruling.standing != sorting->ruling.standing || ruling.broken_count > sorting->ruling.broken_count ||
        cover_of(sorting, config) != sorting->cover) {
        return false;
    }
    trial_run(trial, config, &result);
    for (const struct assert_violation *violation = result.violations;
         violation < result.violations + result.violation_count; violation++) {
        if (!cause_equals(&violation->cause, &sorting->group->cause)) {
            continue;
        }
        trial_weigh(trial, config, &result);
        if (violation_rank(violation) >= sorting->rank) {
            sorting->violation = *violation;
            return true;
        }
    }
    return false;
}

/* Of the group's cases on one side of the waivers: how many there are, and the gravest and then plainest. */
static size_t choose(const struct sorting *sorting, const struct cover *cover, struct assert_triage_member *chosen)
{
    const struct assert_triage *triage = sorting->triage;
    const struct assert_triage_member *members = sorting->group->members;
    size_t count = 0;
    unsigned least = 0;
    for (const struct assert_triage_member *member = members; member < members + arrlenu(members); member++) {
        const struct config *config = &triage->cases[member->index].config;
        if (sorting->covers[member - members] != cover) {
            continue;
        }
        unsigned weight = config_weight(&triage->trial->op_runner->space, config);
        if (count++ == 0 || member->rank > chosen->rank || (member->rank == chosen->rank && weight < least)) {
            *chosen = *member;
            least = weight;
        }
    }
    return count;
}

/* Returns whether the group has cases under this cover or, for NULL, under none. */
static bool report_side(struct sorting *sorting, const struct cover *cover, bool shrink, struct report *report)
{
    struct trial *trial = sorting->triage->trial;
    struct assert_triage_member chosen = {0};
    size_t count = choose(sorting, cover, &chosen);
    if (!count) {
        return false;
    }
    struct config config = sorting->triage->cases[chosen.index].config;
    sorting->cover = cover;
    sorting->ruling = sorting->triage->cases[chosen.index].ruling;
    sorting->rank = chosen.rank;
    still_shows(sorting, &config);
    /* A must-pass list is exact for the configurations that were tried, and only likely for their neighbours. */
    if (shrink && sorting->group->cause.verdict != VERDICT_CHANGED_ASSERT) {
        shrink_config(&trial->op_runner->validity.constraints, sorting->ruling.use, still_shows, sorting, &config);
    }
    struct finding finding = describe_assert_finding(trial, &sorting->violation, &config, &sorting->arena);
    bool strays = !cover && sorting->matches;
    /* A wrong tile does not say whose fault it is, so only their waivers tell an op's known ones apart. */
    const char *suffix = strays                                                           ? "|outside its waiver"
                         : cover && sorting->group->cause.verdict == VERDICT_WRONG_RESULT ? cover->tracked
                                                                                          : "";
    finding.id = describe_assert_id(trial->check, &sorting->group->cause, suffix, &sorting->arena);
    sorting->reported_id = finding.id;
    finding.waiver = cover ? cover->reason : NULL;
    finding.cases = count;
    if (strays) {
        finding.message =
            arena_format(&sorting->arena, "%s A waiver (%s:%u) covers other cases of this, not this one.",
                         finding.message, sorting->matches[0].cover->node->file, sorting->matches[0].cover->node->line);
    }
    report_add_finding(report, &finding);
    return true;
}

static bool report_group(const struct assert_triage *triage, const struct assert_triage_group *group,
                         struct findings_request request, struct report *report, struct error *error)
{
    struct sorting sorting = {triage, group};
    sorting.id = describe_assert_id(triage->trial->check, &group->cause, "", &sorting.arena);
    bool ok = waiver_matches_find(triage->trial->op_runner, &group->cause, sorting.id, &sorting.arena, &sorting.matches,
                                  error);
    /* For missing asserts, the shipped covers hold just those of a plan's cases that fail. */
    for (size_t i = 0; group->members && i < arrlenu(sorting.matches); i++) {
        sorting.asks_release |= sorting.matches[i].cover->is_pinned &&
                                (request.is_written || group->cause.verdict != VERDICT_MISSING_ASSERT);
    }
    ok = ok && (!sorting.asks_release || release_trial_open(triage->trial, error));
    if (ok) {
        sorting.covers = arena_new(&sorting.arena, arrlenu(group->members), sizeof *sorting.covers);
        for (size_t i = 0; i < arrlenu(group->members); i++) {
            sorting.covers[i] = cover_of(&sorting, &triage->cases[group->members[i].index].config);
        }
        const bool suggests = triage->trial->op_runner->session->options.suggest_waivers;
        struct sample *samples = sorting.matches || suggests ? samples_of(&sorting) : NULL;
        audit_matches(&sorting, samples);
        for (size_t i = 0; i < arrlenu(sorting.matches); i++) {
            report_side(&sorting, sorting.matches[i].cover, request.shrink, report);
        }
        if (report_side(&sorting, NULL, request.shrink, report) && suggests) {
            suggest(&sorting, samples, request.is_written, report);
        }
        arrfree(samples);
    }
    arrfree(sorting.matches);
    arena_free(&sorting.arena);
    return ok;
}

static bool has_group(const struct assert_triage_group *groups, const struct cause *cause)
{
    for (size_t i = 0; i < arrlenu(groups); i++) {
        if (cause_equals(&groups[i].cause, cause)) {
            return true;
        }
    }
    return false;
}

/* A group without members for each assert that could be missing and is not. A cover that names one would hide its loss.
 */
static struct assert_triage_group *empty_groups(const struct assert_triage *triage)
{
    const struct op_runner *op_runner = triage->trial->op_runner;
    struct assert_triage_group *groups = NULL;
    struct ruling last = {0};
    for (const struct assert_triage_case *tried = triage->cases; tried < triage->cases + arrlenu(triage->cases);
         tried++) {
        struct ruling ruling = tried->ruling;
        if (ruling.standing != STANDING_INVALID || (ruling.use == last.use && ruling.class == last.class)) {
            continue;
        }
        last = ruling;
        const struct rule_use *use = op_runner->validity.uses[ruling.use];
        for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
            struct cause cause = {op_runner->space.chip.chip,       VERDICT_MISSING_ASSERT, use->rule->id,
                                  use->receiving_functions[thread], thread_name(thread),    ruling.class};
            if (cause.function && !has_group(triage->groups, &cause) && !has_group(groups, &cause)) {
                arrput(groups, ((struct assert_triage_group){cause, {cause, thread, ruling.use}}));
            }
        }
    }
    return groups;
}

static bool report_groups(const struct assert_triage *triage, const struct assert_triage_group *groups,
                          struct findings_request request, struct report *report, struct error *error)
{
    for (size_t i = 0; i < arrlenu(groups); i++) {
        if (!report_group(triage, &groups[i], request, report, error)) {
            return false;
        }
    }
    return true;
}

bool findings_report(const struct assert_triage *triage, struct findings_request request, struct report *report,
                     struct error *error)
{
    struct assert_triage_group *empty = triage->trial->op_runner->mode == ASSERTS_OFF ? NULL : empty_groups(triage);
    bool ok = report_groups(triage, triage->groups, request, report, error) &&
              report_groups(triage, empty, (struct findings_request){0}, report, error);
    arrfree(empty);
    struct arena arena = {0};
    for (size_t i = 0; i < arrlenu(triage->trial_gaps); i++) {
        report_add_gap(report, describe_assert_gap(triage, &triage->trial_gaps[i], &arena));
    }
    arena_free(&arena);
    return ok;
}
