#include "harness/asserts/findings.h"

#include "generators/shrink.h"
#include "harness/asserts/release_trial.h"
#include "harness/asserts/wording.h"
#include "harness/claims.h"

/* One group on its way to findings. */
struct sorting {
    const struct tally *tally;
    const struct tally_group *group;
    const char *id, *reported_id; /* of the cause, and of the latest finding made of it */
    struct claim *claims;         /* stb_ds array */
    bool asks_release;            /* whether a case that a pinned cover holds fails there too */
    const struct cover **covers;  /* of each of the group's cases */
    struct arena arena;
    /* While shrinking: what must stay as it is. */
    const struct cover *cover;
    struct ruling ruling;
    unsigned rank;
    struct symptom symptom;
};

/* The group's own cases are inside. Those that could have been in it, and are not, are outside. */
static struct sample *samples_of(const struct sorting *sorting)
{
    const struct tally *tally = sorting->tally;
    const struct tally_member *members = sorting->group->members;
    struct sample *samples = NULL;
    for (size_t i = 0, next = 0; i < arrlenu(tally->cases); i++) {
        bool inside = next < arrlenu(members) && members[next].index == i;
        next += inside;
        if (inside || tally_could_show(tally, sorting->group, &tally->cases[i])) {
            arrput(samples, ((struct sample){&tally->cases[i].config, inside}));
        }
    }
    return samples;
}

/* A tile may be wrong for only one stimulus, or in another way. */
static bool passes(const struct sorting *sorting, const struct config *config)
{
    struct trial_result result = {0};
    if (sorting->tally->trial->check == CHECK_RESULTS) {
        trial_run(sorting->tally->trial, config, &result);
    }
    return result.symptom_count == 0;
}

static void audit_claims(const struct sorting *sorting, const struct sample *samples)
{
    unsigned chip = 1u << sorting->group->cause.chip;
    for (const struct claim *claim = sorting->claims; claim < sorting->claims + arrlenu(sorting->claims); claim++) {
        bool holds[2] = {false, false};
        for (size_t i = 0; i < arrlenu(samples); i++) {
            holds[samples[i].inside] =
                holds[samples[i].inside] ||
                (claim_holds(claim, samples[i].config) && (samples[i].inside || passes(sorting, samples[i].config)));
        }
        claim->cover->too_wide |= holds[false] ? chip : 0;
        claim->cover->matched |= holds[true] ? chip : 0;
    }
}

/* Of a plan, the region in which it fails. Of a written case, just those configurations. */
static void suggest(struct sorting *sorting, const struct sample *samples, bool is_written, struct report *report)
{
    const struct space *space = &sorting->tally->trial->rig->space;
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
    const struct cover *cover = claims_cover(sorting->claims, config, true);
    if (cover && cover->is_pinned && sorting->asks_release &&
        !release_trial_shows(sorting->tally->trial, config, &sorting->group->cause)) {
        return claims_cover(sorting->claims, config, false);
    }
    return cover;
}

static bool still_shows(void *context, const struct config *config)
{
    struct sorting *sorting = context;
    struct trial *trial = sorting->tally->trial;
    struct ruling ruling = validity_judge(&trial->rig->validity, config);
    struct trial_result result;
    if (ruling.standing != sorting->ruling.standing || ruling.broken_count > sorting->ruling.broken_count ||
        cover_of(sorting, config) != sorting->cover) {
        return false;
    }
    trial_run(trial, config, &result);
    for (const struct symptom *symptom = result.symptoms; symptom < result.symptoms + result.symptom_count; symptom++) {
        if (!cause_equals(&symptom->cause, &sorting->group->cause)) {
            continue;
        }
        trial_weigh(trial, config, &result);
        if (symptom_rank(symptom) >= sorting->rank) {
            sorting->symptom = *symptom;
            return true;
        }
    }
    return false;
}

/* Of the group's cases on one side of the waivers: how many there are, and the gravest and then plainest. */
static size_t choose(const struct sorting *sorting, const struct cover *cover, struct tally_member *chosen)
{
    const struct tally *tally = sorting->tally;
    const struct tally_member *members = sorting->group->members;
    size_t count = 0;
    unsigned least = 0;
    for (const struct tally_member *member = members; member < members + arrlenu(members); member++) {
        const struct config *config = &tally->cases[member->index].config;
        if (sorting->covers[member - members] != cover) {
            continue;
        }
        unsigned weight = config_weight(&tally->trial->rig->space, config);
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
    struct trial *trial = sorting->tally->trial;
    struct tally_member chosen = {0};
    size_t count = choose(sorting, cover, &chosen);
    if (!count) {
        return false;
    }
    struct config config = sorting->tally->cases[chosen.index].config;
    sorting->cover = cover;
    sorting->ruling = sorting->tally->cases[chosen.index].ruling;
    sorting->rank = chosen.rank;
    still_shows(sorting, &config);
    /* A must-pass list is exact for the configurations that were tried, and only likely for their neighbours. */
    if (shrink && sorting->group->cause.verdict != VERDICT_CHANGED_ASSERT) {
        shrink_config(&trial->rig->validity.constraints, sorting->ruling.use, still_shows, sorting, &config);
    }
    struct finding finding = wording_finding(trial, &sorting->symptom, &config, &sorting->arena);
    bool strays = !cover && sorting->claims;
    /* A wrong tile does not say whose fault it is, so only their waivers tell an op's known ones apart. */
    const char *suffix = strays                                                           ? "|outside its waiver"
                         : cover && sorting->group->cause.verdict == VERDICT_WRONG_RESULT ? cover->tracked
                                                                                          : "";
    finding.id = wording_id(trial->check, &sorting->group->cause, suffix, &sorting->arena);
    sorting->reported_id = finding.id;
    finding.waiver = cover ? cover->reason : NULL;
    finding.cases = count;
    if (strays) {
        finding.message =
            arena_format(&sorting->arena, "%s A waiver (%s:%u) covers other cases of this, not this one.",
                         finding.message, sorting->claims[0].cover->node->file, sorting->claims[0].cover->node->line);
    }
    report_add_finding(report, &finding);
    return true;
}

static bool report_group(const struct tally *tally, const struct tally_group *group, struct findings_request request,
                         struct report *report, struct error *error)
{
    struct sorting sorting = {tally, group};
    sorting.id = wording_id(tally->trial->check, &group->cause, "", &sorting.arena);
    bool ok = claims_find(tally->trial->rig, &group->cause, sorting.id, &sorting.arena, &sorting.claims, error);
    /* For missing asserts, the shipped covers hold just those of a plan's cases that fail. */
    for (size_t i = 0; group->members && i < arrlenu(sorting.claims); i++) {
        sorting.asks_release |= sorting.claims[i].cover->is_pinned &&
                                (request.is_written || group->cause.verdict != VERDICT_MISSING_ASSERT);
    }
    ok = ok && (!sorting.asks_release || release_trial_open(tally->trial, error));
    if (ok) {
        sorting.covers = arena_new(&sorting.arena, arrlenu(group->members), sizeof *sorting.covers);
        for (size_t i = 0; i < arrlenu(group->members); i++) {
            sorting.covers[i] = cover_of(&sorting, &tally->cases[group->members[i].index].config);
        }
        const bool suggests = tally->trial->rig->session->options.suggest_waivers;
        struct sample *samples = sorting.claims || suggests ? samples_of(&sorting) : NULL;
        audit_claims(&sorting, samples);
        for (size_t i = 0; i < arrlenu(sorting.claims); i++) {
            report_side(&sorting, sorting.claims[i].cover, request.shrink, report);
        }
        if (report_side(&sorting, NULL, request.shrink, report) && suggests) {
            suggest(&sorting, samples, request.is_written, report);
        }
        arrfree(samples);
    }
    arrfree(sorting.claims);
    arena_free(&sorting.arena);
    return ok;
}

static bool has_group(const struct tally_group *groups, const struct cause *cause)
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
static struct tally_group *empty_groups(const struct tally *tally)
{
    const struct rig *rig = tally->trial->rig;
    struct tally_group *groups = NULL;
    struct ruling last = {0};
    for (const struct tally_case *tried = tally->cases; tried < tally->cases + arrlenu(tally->cases); tried++) {
        struct ruling ruling = tried->ruling;
        if (ruling.standing != STANDING_INVALID || (ruling.use == last.use && ruling.class == last.class)) {
            continue;
        }
        last = ruling;
        const struct rule_use *use = rig->validity.uses[ruling.use];
        for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
            struct cause cause = {rig->space.chip.chip, VERDICT_MISSING_ASSERT, use->rule->id,
                                  use->takers[thread],  thread_name(thread),    ruling.class};
            if (cause.function && !has_group(tally->groups, &cause) && !has_group(groups, &cause)) {
                arrput(groups, ((struct tally_group){cause, {cause, thread, ruling.use}}));
            }
        }
    }
    return groups;
}

static bool report_groups(const struct tally *tally, const struct tally_group *groups, struct findings_request request,
                          struct report *report, struct error *error)
{
    for (size_t i = 0; i < arrlenu(groups); i++) {
        if (!report_group(tally, &groups[i], request, report, error)) {
            return false;
        }
    }
    return true;
}

bool findings_report(const struct tally *tally, struct findings_request request, struct report *report,
                     struct error *error)
{
    struct tally_group *empty = tally->trial->rig->mode == ASSERTS_OFF ? NULL : empty_groups(tally);
    bool ok = report_groups(tally, tally->groups, request, report, error) &&
              report_groups(tally, empty, (struct findings_request){0}, report, error);
    arrfree(empty);
    struct arena arena = {0};
    for (size_t i = 0; i < arrlenu(tally->obstacles); i++) {
        report_add_gap(report, wording_gap(tally, &tally->obstacles[i], &arena));
    }
    arena_free(&arena);
    return ok;
}
