#include "harness/sequences/harvest.h"

#include "generators/shrink.h"
#include "harness/claims.h"
#include "harness/sequences/phrasing.h"
#include "harness/sequences/sequence_checks.h"
#include "harness/sequences/tiles.h"

/* The covers that name one cause, in the terms of one op. */
struct known_claims {
    struct sighting sighting;
    const struct op *op; /* NULL for any, if no cover names the cause */
    struct claim *claims;
};

void harvest_free(struct harvest *harvest)
{
    for (size_t i = 0; i < arrlenu(harvest->claims); i++) {
        arrfree(harvest->claims[i].claims);
    }
    for (size_t i = 0; i < arrlenu(harvest->crops); i++) {
        arrfree(harvest->crops[i].ops);
    }
    arrfree(harvest->claims);
    arrfree(harvest->crops);
    report_free(&harvest->gaps);
    arena_free(&harvest->arena);
}

static const struct claim *claims_on(struct harvest *harvest, const struct sighting *sighting, const struct op *op)
{
    struct stage *stage = harvest->auditor->stage;
    for (const struct known_claims *known = harvest->claims; known < harvest->claims + arrlenu(harvest->claims);
         known++) {
        if ((!known->op || known->op == op) && sighting_same_cause(&known->sighting, sighting)) {
            return known->claims;
        }
    }
    const struct cause cause = phrasing_cause(stage->facts.chip, sighting);
    struct known_claims known = {*sighting};
    struct error checked_when_read;
    claims_find(stage_rig(stage, op), &cause, phrasing_id(stage->facts.chip, sighting, false, &harvest->arena),
                &harvest->arena, &known.claims, &checked_when_read);
    known.op = known.claims || cause.verdict == VERDICT_WRONG_RESULT ? op : NULL;
    arrput(harvest->claims, known);
    return known.claims;
}

/* A cover's `ops` and `where` may fit any of the sequence's steps, since it takes two to make most faults. */
static struct cover *own_cover(struct harvest *harvest, const struct sighting *sighting,
                               const struct sequence *sequence, bool with_pinned)
{
    struct cover *cover = NULL;
    for (const struct op_step *step = sequence->steps; !cover && step < sequence->steps + sequence->count; step++) {
        cover = claims_cover(claims_on(harvest, sighting, step_op(step)), &step->config, with_pinned);
    }
    return cover;
}

/* A wrong tile at the end of a known leak is that leak's doing. The sighting is of the auditor's latest run. */
static struct cover *any_cover(struct harvest *harvest, const struct sighting *sighting,
                               const struct sequence *sequence, bool with_pinned)
{
    const struct sighting *others = harvest->auditor->sightings;
    struct cover *cover = own_cover(harvest, sighting, sequence, with_pinned);
    for (size_t i = 0; !cover && sighting->verdict == VERDICT_WRONG_RESULT && i < arrlenu(others); i++) {
        /* A leak is sighted only in its first victim, which may be an earlier step than the last. */
        if (others[i].verdict == VERDICT_LEAK) {
            cover = own_cover(harvest, &others[i], sequence, with_pinned);
        }
    }
    return cover;
}

static struct cover *cover_of(struct harvest *harvest, const struct sighting *sighting, const struct sequence *sequence)
{
    struct cover *cover = any_cover(harvest, sighting, sequence, true);
    if (cover && cover->is_pinned && !auditor_release_shows(harvest->auditor, sequence, sighting)) {
        return any_cover(harvest, sighting, sequence, false);
    }
    return cover;
}

/* An op that hangs by itself is the asserts check's finding, under that check's waivers. */
static bool is_waived_solo_hang(struct harvest *harvest, const struct op_step *step)
{
    const struct stage *stage = harvest->auditor->stage;
    struct cover **covers = stage->session->waivers.covers;
    bool waived = harvest->leaves_solo_hangs;
    struct arena arena = {0};
    for (size_t i = 0; !waived && i < arrlenu(covers); i++) {
        struct claim claim = {covers[i], covers[i]->ops && cover_has_op(covers[i], step_op(step)->name)};
        struct error checked_when_read;
        waived = covers[i]->verdict == VERDICT_DEADLOCK && chip_in(stage->facts.chip, covers[i]->chips) &&
                 claim.in_op &&
                 region_parse(step->rules->space, covers[i]->where, &arena, &claim.region, &checked_when_read) &&
                 claim_holds(&claim, &step->config);
    }
    arena_free(&arena);
    return waived;
}

static void take(struct harvest *harvest, const struct sighting *sighting, const struct sequence *sequence,
                 unsigned orders)
{
    struct cover *cover = cover_of(harvest, sighting, sequence);
    struct crop *crop = harvest->crops, *end = crop + arrlenu(crop);
    while (crop < end && (crop->cover != cover || !sighting_same_cause(&crop->sighting, sighting))) {
        crop++;
    }
    if (crop == end) {
        const bool is_named = claims_on(harvest, sighting, step_op(sequence->steps)) != NULL;
        arrput(harvest->crops, ((struct crop){.weight = UINT32_MAX, .cover = cover, .strays = is_named && !cover}));
        const struct stage *stage = harvest->auditor->stage;
        crop = &arrlast(harvest->crops);
        const struct finding finding = {phrasing_id(stage->facts.chip, sighting, crop->strays, &harvest->arena),
                                        .verdict = sighting->verdict};
        harvest->fails |= !cover && (session_checks(&stage->session->options) >> sighting->check & 1) &&
                          report_finding_fails(&stage->session->report, &finding);
    }
    const struct op *op = step_op(&sequence->steps[sighting->at.step < sequence->count ? sighting->at.step : 0]);
    size_t known = 0;
    while (!cover && known < arrlenu(crop->ops) && crop->ops[known] != op) {
        known++;
    }
    if (!cover && known == arrlenu(crop->ops)) {
        arrput(crop->ops, op);
    }
    /* Weighing is slow, and the first few hundred hold one that is plain enough to shrink. */
    enum { CASES_WEIGHED = 256 };
    const unsigned weight = crop->cases++ < CASES_WEIGHED ? sequence_weight(sequence) : UINT32_MAX;
    if (weight < crop->weight) {
        crop->sighting = *sighting;
        crop->sequence = *sequence;
        crop->orders = orders;
        crop->weight = weight;
    }
}

static void add_gap(struct harvest *harvest, const struct sequence *sequence)
{
    const struct auditor *auditor = harvest->auditor;
    const unsigned checks = session_checks(&auditor->stage->session->options) & SEQUENCE_CHECKS;
    const char *op = step_op(&sequence->steps[auditor->gap_step])->name;
    for (unsigned left = checks; left != 0; left &= left - 1) {
        report_add_gap(&harvest->gaps, (struct report_gap){auditor->stage->facts.chip, (enum check)__builtin_ctz(left),
                                                           op, text_string(&auditor->gap)});
    }
}

enum audit_end harvest_try(struct harvest *harvest, struct sequence *sequence, unsigned orders)
{
    struct auditor *auditor = harvest->auditor;
    const enum audit_end end = auditor_run(auditor, sequence, orders, NULL);
    if (end == AUDIT_NOT_CHECKED) {
        add_gap(harvest, sequence);
    }
    harvest->sequences += end == AUDIT_DONE;
    for (size_t i = 0; i < arrlenu(auditor->sightings); i++) {
        const struct sighting *sighting = &auditor->sightings[i];
        const bool hangs_alone = sighting->verdict == VERDICT_DEADLOCK && sequence->count == 1 && !sighting->how;
        if (!hangs_alone || !is_waived_solo_hang(harvest, sequence->steps)) {
            take(harvest, sighting, sequence, orders);
        }
    }
    return end;
}

void harvest_try_apart(struct harvest *harvest, const struct sequence *sequence)
{
    for (unsigned i = 0; i < sequence->count; i++) {
        harvest_try(harvest, &(struct sequence){1, {{sequence->steps[i].rules, sequence->steps[i].config}}}, 0);
    }
}

bool harvest_knows(const struct harvest *harvest, const struct sighting *sighting)
{
    for (size_t i = 0; i < arrlenu(harvest->crops); i++) {
        if (sighting_same_cause(&harvest->crops[i].sighting, sighting)) {
            return true;
        }
    }
    return false;
}

struct shrinking {
    struct harvest *harvest;
    struct crop *crop;
    unsigned step;
};

/* Makes the candidate the crop's sequence if it is legal and shows the same. */
static bool adopt(struct shrinking *shrinking, struct sequence candidate)
{
    struct auditor *auditor = shrinking->harvest->auditor;
    struct crop *crop = shrinking->crop;
    if (!sequence_loosen(&candidate) || auditor_run(auditor, &candidate, crop->orders, NULL) != AUDIT_DONE) {
        return false;
    }
    for (size_t i = 0; i < arrlenu(auditor->sightings); i++) {
        const struct sighting *sighting = &auditor->sightings[i];
        if (sighting_same_cause(sighting, &crop->sighting) &&
            cover_of(shrinking->harvest, sighting, &candidate) == crop->cover) {
            crop->sighting = *sighting;
            crop->sequence = candidate;
            return true;
        }
    }
    return false;
}

static bool adopt_config(void *context, const struct config *config)
{
    struct shrinking *shrinking = context;
    struct sequence candidate = shrinking->crop->sequence;
    struct op_step *step = &candidate.steps[shrinking->step];
    step->config = *config;
    for (unsigned i = 0; i < step->rules->count; i++) {
        if (constraint_check(step->rules, i, config)) {
            return false;
        }
    }
    return adopt(shrinking, candidate);
}

static struct sequence without_step(struct sequence sequence, unsigned index)
{
    if (index > 0) {
        sequence.steps[index - 1].skips_uninit &=
            index + 1 < sequence.count && sequence.steps[index + 1].joint == JOINT_NEW_KERNEL;
    }
    for (sequence.count--; index < sequence.count; index++) {
        sequence.steps[index] = sequence.steps[index + 1];
    }
    sequence_loosen(&sequence);
    return sequence;
}

static void shrink(struct harvest *harvest, struct crop *crop)
{
    struct shrinking shrinking = {harvest, crop};
    for (unsigned i = crop->sequence.count; i-- > 0 && crop->sequence.count > 1;) {
        adopt(&shrinking, without_step(crop->sequence, i));
    }
    for (; shrinking.step < crop->sequence.count; shrinking.step++) {
        struct sequence candidate = crop->sequence;
        struct op_step *step = &candidate.steps[shrinking.step];
        if (step->skips_uninit) {
            step->skips_uninit = false;
            adopt(&shrinking, candidate);
        }
        candidate = crop->sequence;
        if (step->joint == JOINT_SAME_SECTION) {
            step->joint = JOINT_NEW_SECTION;
            adopt(&shrinking, candidate);
        }
        shrink_config(step->rules, NO_CONSTRAINT, adopt_config, &shrinking, &step->config);
    }
}

/* The calls with which the op that reads a leak set its thread up: one of them is where the fix belongs. */
static struct place *setup_calls(const struct auditor *auditor, struct origin reader)
{
    const struct ledger *ledger = &auditor->seen->ledger;
    struct place *calls = NULL;
    uint32_t last_call = 0;
    for (const struct write *write = ledger->writes; write < ledger->writes + arrlenu(ledger->writes); write++) {
        if (write->by.step == reader.step && write->by.thread == reader.thread && write->by.phase <= PHASE_INIT &&
            write->by.call != last_call && write->by.trail->in_library) {
            arrput(calls, write->by.trail->site);
            if (write->by.trail->entry.function != write->by.trail->site.function) {
                arrput(calls, write->by.trail->entry);
            }
            last_call = write->by.call;
        }
    }
    return calls;
}

static void suggest(enum chip chip, const struct crop *crop, const char *id, struct report *report)
{
    const struct cause cause = phrasing_cause(chip, &crop->sighting);
    struct text text = {0};
    for (size_t i = 0; i < arrlenu(crop->ops); i++) {
        text_clear(&text);
        cover_format(&cause, id, crop->ops[i]->name, &text);
        report_add_suggestion(report, id, text_string(&text));
    }
    text_free(&text);
}

void harvest_report(struct harvest *harvest, bool shrinks, struct report *report)
{
    struct auditor *auditor = harvest->auditor;
    const enum chip chip = auditor->stage->facts.chip;
    const unsigned checks = session_checks(&auditor->stage->session->options);
    for (struct crop *crop = harvest->crops; crop < harvest->crops + arrlenu(harvest->crops); crop++) {
        if (crop->reported || !(checks >> crop->sighting.check & 1)) {
            continue;
        }
        if (shrinks) {
            shrink(harvest, crop);
        }
        struct place *calls = NULL;
        if (crop->sighting.verdict == VERDICT_LEAK) {
            auditor_run(auditor, &crop->sequence, 0, NULL);
            calls = setup_calls(auditor, crop->sighting.by);
        }
        struct arena arena = {0};
        struct finding finding = phrasing_finding(&crop->sighting, &crop->sequence, calls, arrlenu(calls), &arena);
        finding.id = phrasing_id(chip, &crop->sighting, crop->strays, &arena);
        if (crop->sighting.verdict == VERDICT_WRONG_RESULT) {
            auditor_run(auditor, &crop->sequence, crop->orders, NULL);
            tiles_describe(auditor, &crop->sequence, &finding, &arena);
            finding.id =
                crop->cover
                    ? finding_id(&finding, arena_format(&arena, "%s|%s", finding.id, crop->cover->tracked), &arena)
                    : finding.id;
        }
        finding.cases = crop->cases;
        if (crop->cover) {
            finding.waiver = crop->cover->reason;
            crop->cover->matched |= 1u << chip;
        } else if (crop->strays) {
            finding.message =
                arena_format(&arena, "%s A waiver covers other cases of this, not this one.", finding.message);
        }
        if (!crop->cover && auditor->stage->session->options.suggest_waivers) {
            suggest(chip, crop, finding.id, report);
        }
        report_add_finding(report, &finding);
        crop->reported = true;
        arrfree(calls);
        arena_free(&arena);
    }
    report_absorb(report, &harvest->gaps);
    report_free(&harvest->gaps);
    harvest->gaps = (struct report){0};
}
