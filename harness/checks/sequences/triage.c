#include "harness/checks/sequences/triage.h"

#include "generators/shrink.h"
#include "harness/checks/sequences/check.h"
#include "harness/checks/sequences/describe.h"
#include "harness/checks/sequences/tiles.h"
#include "harness/runner/waiver_match.h"

/* The covers that name one cause, in the terms of one op. */
struct known_matches {
    struct hazard_violation violation;
    const struct op *op; /* NULL for any, if no cover names the cause */
    struct waiver_match *matches;
};

void sequence_triage_free(struct sequence_triage *triage)
{
    for (size_t i = 0; i < arrlenu(triage->matches); i++) {
        arrfree(triage->matches[i].matches);
    }
    for (size_t i = 0; i < arrlenu(triage->groups); i++) {
        arrfree(triage->groups[i].ops);
    }
    arrfree(triage->matches);
    arrfree(triage->groups);
    report_free(&triage->gaps);
    arena_free(&triage->arena);
}

static const struct waiver_match *waiver_matches_on(struct sequence_triage *triage,
                                                    const struct hazard_violation *violation, const struct op *op)
{
    struct sequence_images *image_set = triage->checker->image_set;
    for (const struct known_matches *known = triage->matches; known < triage->matches + arrlenu(triage->matches);
         known++) {
        if ((!known->op || known->op == op) && hazard_violation_same_cause(&known->violation, violation)) {
            return known->matches;
        }
    }
    const struct cause cause = describe_hazard_cause(image_set->facts.chip, violation);
    struct known_matches known = {*violation};
    struct error checked_when_read;
    waiver_matches_find(sequence_images_op_runner(image_set, op), &cause,
                        describe_hazard_id(image_set->facts.chip, violation, false, &triage->arena), &triage->arena,
                        &known.matches, &checked_when_read);
    known.op = known.matches || cause.verdict == VERDICT_WRONG_RESULT ? op : NULL;
    arrput(triage->matches, known);
    return known.matches;
}

/* A cover's `ops` and `where` may fit any of the sequence's steps, since it takes two to make most faults. */
static struct cover *own_cover(struct sequence_triage *triage, const struct hazard_violation *violation,
                               const struct sequence *sequence, bool with_pinned)
{
    struct cover *cover = NULL;
    for (const struct op_step *step = sequence->steps; !cover && step < sequence->steps + sequence->count; step++) {
        cover = waiver_matches_cover(waiver_matches_on(triage, violation, step_op(step)), &step->config, with_pinned);
    }
    return cover;
}

/* A wrong tile at the end of a known leak is that leak's doing. The sighting is of the auditor's latest run. */
static struct cover *any_cover(struct sequence_triage *triage, const struct hazard_violation *violation,
                               const struct sequence *sequence, bool with_pinned)
{
    const struct hazard_violation *others = triage->checker->violations;
    struct cover *cover = own_cover(triage, violation, sequence, with_pinned);
    for (size_t i = 0; !cover && violation->verdict == VERDICT_WRONG_RESULT && i < arrlenu(others); i++) {
        /* A leak is sighted only in its first victim, which may be an earlier step than the last. */
        if (others[i].verdict == VERDICT_LEAK) {
            cover = own_cover(triage, &others[i], sequence, with_pinned);
        }
    }
    return cover;
}

static struct cover *cover_of(struct sequence_triage *triage, const struct hazard_violation *violation,
                              const struct sequence *sequence)
{
    struct cover *cover = any_cover(triage, violation, sequence, true);
    if (cover && cover->is_pinned && !sequence_checker_release_shows(triage->checker, sequence, violation)) {
        return any_cover(triage, violation, sequence, false);
    }
    return cover;
}

/* An op that hangs by itself is the asserts check's finding, under that check's waivers. */
static bool is_waived_solo_hang(struct sequence_triage *triage, const struct op_step *step)
{
    const struct sequence_images *image_set = triage->checker->image_set;
    struct cover **covers = image_set->session->waivers.covers;
    bool waived = triage->leaves_solo_hangs;
    struct arena arena = {0};
    for (size_t i = 0; !waived && i < arrlenu(covers); i++) {
        struct waiver_match match = {covers[i], covers[i]->ops && cover_has_op(covers[i], step_op(step)->name)};
        struct error checked_when_read;
        waived = covers[i]->verdict == VERDICT_DEADLOCK && chip_in(image_set->facts.chip, covers[i]->chips) &&
                 match.in_op &&
                 region_parse(step->rules->space, covers[i]->where, &arena, &match.region, &checked_when_read) &&
                 waiver_match_holds(&match, &step->config);
    }
    arena_free(&arena);
    return waived;
}

static void take(struct sequence_triage *triage, const struct hazard_violation *violation,
                 const struct sequence *sequence, unsigned orders)
{
    struct cover *cover = cover_of(triage, violation, sequence);
    struct violation_group *group = triage->groups, *end = group + arrlenu(group);
    while (group < end && (group->cover != cover || !hazard_violation_same_cause(&group->violation, violation))) {
        group++;
    }
    if (group == end) {
        const bool is_named = waiver_matches_on(triage, violation, step_op(sequence->steps)) != NULL;
        arrput(triage->groups,
               ((struct violation_group){.weight = UINT32_MAX, .cover = cover, .strays = is_named && !cover}));
        const struct sequence_images *image_set = triage->checker->image_set;
        group = &arrlast(triage->groups);
        const struct finding finding = {
            describe_hazard_id(image_set->facts.chip, violation, group->strays, &triage->arena),
            .verdict = violation->verdict};
        triage->fails |= !cover && (session_checks(&image_set->session->options) >> violation->check & 1) &&
                         report_finding_fails(&image_set->session->report, &finding);
    }
    const struct op *op = step_op(&sequence->steps[violation->at.step < sequence->count ? violation->at.step : 0]);
    size_t known = 0;
    while (!cover && known < arrlenu(group->ops) && group->ops[known] != op) {
        known++;
    }
    if (!cover && known == arrlenu(group->ops)) {
        arrput(group->ops, op);
    }
    /* Weighing is slow, and the first few hundred hold one that is plain enough to shrink. */
    enum { CASES_WEIGHED = 256 };
    const unsigned weight = group->cases++ < CASES_WEIGHED ? sequence_weight(sequence) : UINT32_MAX;
    if (weight < group->weight) {
        group->violation = *violation;
        group->sequence = *sequence;
        group->orders = orders;
        group->weight = weight;
    }
}

static void add_gap(struct sequence_triage *triage, const struct sequence *sequence)
{
    const struct sequence_checker *checker = triage->checker;
    const unsigned checks = session_checks(&checker->image_set->session->options) & SEQUENCE_CHECKS;
    const char *op = step_op(&sequence->steps[checker->gap_step])->name;
    for (unsigned left = checks; left != 0; left &= left - 1) {
        report_add_gap(&triage->gaps,
                       (struct report_gap){checker->image_set->facts.chip, (enum check)__builtin_ctz(left), op,
                                           text_string(&checker->gap)});
    }
}

enum audit_end sequence_triage_try(struct sequence_triage *triage, struct sequence *sequence, unsigned orders)
{
    struct sequence_checker *checker = triage->checker;
    const enum audit_end end = sequence_checker_run(checker, sequence, orders, NULL);
    if (end == AUDIT_NOT_CHECKED) {
        add_gap(triage, sequence);
    }
    triage->sequences += end == AUDIT_DONE;
    for (size_t i = 0; i < arrlenu(checker->violations); i++) {
        const struct hazard_violation *violation = &checker->violations[i];
        const bool hangs_alone = violation->verdict == VERDICT_DEADLOCK && sequence->count == 1 && !violation->how;
        if (!hangs_alone || !is_waived_solo_hang(triage, sequence->steps)) {
            take(triage, violation, sequence, orders);
        }
    }
    return end;
}

void sequence_triage_try_apart(struct sequence_triage *triage, const struct sequence *sequence)
{
    for (unsigned i = 0; i < sequence->count; i++) {
        sequence_triage_try(triage, &(struct sequence){1, {{sequence->steps[i].rules, sequence->steps[i].config}}}, 0);
    }
}

bool sequence_triage_knows(const struct sequence_triage *triage, const struct hazard_violation *violation)
{
    for (size_t i = 0; i < arrlenu(triage->groups); i++) {
        if (hazard_violation_same_cause(&triage->groups[i].violation, violation)) {
            return true;
        }
    }
    return false;
}

struct shrinking {
    struct sequence_triage *triage;
    struct violation_group *group;
    unsigned step;
};

/* Makes the candidate the crop's sequence if it is legal and shows the same. */
static bool adopt(struct shrinking *shrinking, struct sequence candidate)
{
    struct sequence_checker *checker = shrinking->triage->checker;
    struct violation_group *group = shrinking->group;
    if (!sequence_loosen(&candidate) || sequence_checker_run(checker, &candidate, group->orders, NULL) != AUDIT_DONE) {
        return false;
    }
    for (size_t i = 0; i < arrlenu(checker->violations); i++) {
        const struct hazard_violation *violation = &checker->violations[i];
        if (hazard_violation_same_cause(violation, &group->violation) &&
            cover_of(shrinking->triage, violation, &candidate) == group->cover) {
            group->violation = *violation;
            group->sequence = candidate;
            return true;
        }
    }
    return false;
}

static bool adopt_config(void *context, const struct config *config)
{
    struct shrinking *shrinking = context;
    struct sequence candidate = shrinking->group->sequence;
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
            index + 1 < sequence.count && sequence.steps[index + 1].boundary == BOUNDARY_NEW_KERNEL;
    }
    for (sequence.count--; index < sequence.count; index++) {
        sequence.steps[index] = sequence.steps[index + 1];
    }
    sequence_loosen(&sequence);
    return sequence;
}

static void shrink(struct sequence_triage *triage, struct violation_group *group)
{
    struct shrinking shrinking = {triage, group};
    for (unsigned i = group->sequence.count; i-- > 0 && group->sequence.count > 1;) {
        adopt(&shrinking, without_step(group->sequence, i));
    }
    for (; shrinking.step < group->sequence.count; shrinking.step++) {
        struct sequence candidate = group->sequence;
        struct op_step *step = &candidate.steps[shrinking.step];
        if (step->skips_uninit) {
            step->skips_uninit = false;
            adopt(&shrinking, candidate);
        }
        candidate = group->sequence;
        if (step->boundary == BOUNDARY_SAME_SECTION) {
            step->boundary = BOUNDARY_NEW_SECTION;
            adopt(&shrinking, candidate);
        }
        shrink_config(step->rules, NO_CONSTRAINT, adopt_config, &shrinking, &step->config);
    }
}

/* The calls with which the op that reads a leak set its thread up: one of them is where the fix belongs. */
static struct place *setup_calls(const struct sequence_checker *checker, struct origin reader)
{
    const struct config_write_log *write_log = &checker->seen->write_log;
    struct place *calls = NULL;
    uint32_t last_call = 0;
    for (const struct write *write = write_log->writes; write < write_log->writes + arrlenu(write_log->writes);
         write++) {
        if (write->by.step == reader.step && write->by.thread == reader.thread && write->by.phase <= PHASE_INIT &&
            write->by.call != last_call && write->by.call_stack->in_library) {
            arrput(calls, write->by.call_stack->site);
            if (write->by.call_stack->entry.function != write->by.call_stack->site.function) {
                arrput(calls, write->by.call_stack->entry);
            }
            last_call = write->by.call;
        }
    }
    return calls;
}

static void suggest(enum chip chip, const struct violation_group *group, const char *id, struct report *report)
{
    const struct cause cause = describe_hazard_cause(chip, &group->violation);
    struct text text = {0};
    for (size_t i = 0; i < arrlenu(group->ops); i++) {
        text_clear(&text);
        cover_format(&cause, id, group->ops[i]->name, &text);
        report_add_suggestion(report, id, text_string(&text));
    }
    text_free(&text);
}

void sequence_triage_report(struct sequence_triage *triage, bool shrinks, struct report *report)
{
    struct sequence_checker *checker = triage->checker;
    const enum chip chip = checker->image_set->facts.chip;
    const unsigned checks = session_checks(&checker->image_set->session->options);
    for (struct violation_group *group = triage->groups; group < triage->groups + arrlenu(triage->groups); group++) {
        if (group->reported || !(checks >> group->violation.check & 1)) {
            continue;
        }
        if (shrinks) {
            shrink(triage, group);
        }
        struct place *calls = NULL;
        if (group->violation.verdict == VERDICT_LEAK) {
            sequence_checker_run(checker, &group->sequence, 0, NULL);
            calls = setup_calls(checker, group->violation.by);
        }
        struct arena arena = {0};
        struct finding finding =
            describe_hazard_finding(&group->violation, &group->sequence, calls, arrlenu(calls), &arena);
        finding.id = describe_hazard_id(chip, &group->violation, group->strays, &arena);
        if (group->violation.verdict == VERDICT_WRONG_RESULT) {
            sequence_checker_run(checker, &group->sequence, group->orders, NULL);
            tiles_describe(checker, &group->sequence, &finding, &arena);
            finding.id =
                group->cover
                    ? finding_id(&finding, arena_format(&arena, "%s|%s", finding.id, group->cover->tracked), &arena)
                    : finding.id;
        }
        finding.cases = group->cases;
        if (group->cover) {
            finding.waiver = group->cover->reason;
            group->cover->matched |= 1u << chip;
        } else if (group->strays) {
            finding.message =
                arena_format(&arena, "%s A waiver covers other cases of this, not this one.", finding.message);
        }
        if (!group->cover && checker->image_set->session->options.suggest_waivers) {
            suggest(chip, group, finding.id, report);
        }
        report_add_finding(report, &finding);
        group->reported = true;
        arrfree(calls);
        arena_free(&arena);
    }
    report_absorb(report, &triage->gaps);
    report_free(&triage->gaps);
    triage->gaps = (struct report){0};
}
