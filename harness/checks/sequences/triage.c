#include "harness/checks/sequences/triage.h"

#include "generators/shrink.h"
#include "harness/checks/sequences/check.h"
#include "harness/checks/sequences/describe.h"
#include "harness/checks/sequences/tiles.h"

struct example {
    struct hazard_violation violation;
    enum chip chip;
    unsigned orders;
    struct sequence sequence;
};

/* The violations of the checker's latest run, as triage takes them, with all that they point to. */
struct offers {
    struct violation_op ops[SEQUENCE_STEPS_MAX];
    struct example *examples; /* stb_ds arrays */
    struct violation *violations, *leaks;
};

/* A cover may fit any of the sequence's steps, since it takes two to make most faults. A wrong tile at the end of a
 * known leak is that leak's doing, and a leak is seen only in its first victim, which may be any step. */
static void offers_make(struct offers *offers, const struct sequence_checker *checker, const struct sequence *sequence)
{
    const enum chip chip = checker->image_set->facts.chip;
    const size_t count = arrlenu(checker->violations);
    *offers = (struct offers){0};
    for (unsigned i = 0; i < sequence->count; i++) {
        offers->ops[i] = (struct violation_op){sequence->steps[i].rules->space, &sequence->steps[i].config};
    }
    for (size_t i = 0; i < count; i++) {
        arrput(offers->examples, ((struct example){checker->violations[i], chip, checker->orders, *sequence}));
    }
    for (size_t i = 0; i < count; i++) {
        const struct hazard_violation *seen = &checker->violations[i];
        arrput(offers->violations,
               ((struct violation){seen->check, describe_hazard_cause(chip, seen), 0, &offers->examples[i], offers->ops,
                                   sequence->count, seen->at.step < sequence->count ? seen->at.step : 0}));
        if (seen->verdict == VERDICT_LEAK) {
            arrput(offers->leaks, offers->violations[i]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (checker->violations[i].verdict == VERDICT_WRONG_RESULT) {
            offers->violations[i].sources = offers->leaks;
            offers->violations[i].source_count = arrlenu(offers->leaks);
        }
    }
}

static void offers_free(struct offers *offers)
{
    arrfree(offers->examples);
    arrfree(offers->violations);
    arrfree(offers->leaks);
}

static const char *id_of(void *context, const void *record, const struct cover *cover, bool misses_waiver,
                         struct arena *arena)
{
    const struct example *example = record;
    const struct hazard_violation *violation = &example->violation;
    const struct finding finding = {describe_hazard_id(example->chip, violation, misses_waiver, arena), example->chip,
                                    violation->check, violation->verdict, violation->rule};
    (void)context;
    return cover && violation->verdict == VERDICT_WRONG_RESULT
               ? finding_id(&finding, arena_format(arena, "%s|%s", finding.id, cover->tracked), arena)
               : finding.id;
}

static bool fails_on_release(void *context, const void *record, struct error *error)
{
    const struct example *example = record;
    (void)error;
    return sequence_checker_release_shows(((struct sequence_triage *)context)->checker, &example->sequence,
                                          &example->violation);
}

static unsigned weigh(void *context, const void *record)
{
    (void)context;
    return sequence_weight(&((const struct example *)record)->sequence);
}

struct shrinking {
    struct sequence_checker *checker;
    struct triage *triage;
    struct violation_group *group;
    struct example *example; /* the group's */
    unsigned step;
};

/* Makes the candidate the group's example if it is legal and shows the same. */
static bool adopt(const struct shrinking *shrinking, struct sequence candidate)
{
    if (!sequence_loosen(&candidate) ||
        sequence_checker_run(shrinking->checker, &candidate, shrinking->example->orders, NULL) != AUDIT_DONE) {
        return false;
    }
    struct offers offers;
    bool is_adopted = false;
    offers_make(&offers, shrinking->checker, &candidate);
    for (size_t i = 0; !is_adopted && i < arrlenu(offers.violations); i++) {
        is_adopted = triage_adopt(shrinking->triage, shrinking->group, &offers.violations[i]);
    }
    offers_free(&offers);
    return is_adopted;
}

static bool adopt_config(void *context, const struct config *config)
{
    struct shrinking *shrinking = context;
    struct sequence candidate = shrinking->example->sequence;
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

/* The solver keeps a memo in an op's rules, so the steps are given those of this host thread's checker. */
static void shrink(void *context, struct triage *triage, struct violation_group *group)
{
    struct shrinking shrinking = {((struct sequence_triage *)context)->checker, triage, group, group->example};
    struct sequence *sequence = &shrinking.example->sequence;
    for (struct op_step *step = sequence->steps; step < sequence->steps + sequence->count; step++) {
        step->rules = &sequence_images_op_runner(shrinking.checker->image_set, step_op(step))->validity.constraints;
    }
    for (unsigned i = sequence->count; i-- > 0 && sequence->count > 1;) {
        adopt(&shrinking, without_step(*sequence, i));
    }
    for (; shrinking.step < sequence->count; shrinking.step++) {
        struct sequence candidate = *sequence;
        struct op_step *step = &candidate.steps[shrinking.step];
        if (step->skips_uninit) {
            step->skips_uninit = false;
            adopt(&shrinking, candidate);
        }
        candidate = *sequence;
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

static struct finding describe(void *context, struct triage *triage, struct violation_group *group, struct arena *arena)
{
    struct sequence_checker *checker = ((struct sequence_triage *)context)->checker;
    struct example *example = group->example;
    struct place *calls = NULL;
    (void)triage;
    if (example->violation.verdict == VERDICT_LEAK) {
        sequence_checker_run(checker, &example->sequence, 0, NULL);
        calls = setup_calls(checker, example->violation.by);
    }
    struct finding finding =
        describe_hazard_finding(&example->violation, &example->sequence, calls, arrlenu(calls), arena);
    if (example->violation.verdict == VERDICT_WRONG_RESULT) {
        sequence_checker_run(checker, &example->sequence, example->orders, NULL);
        tiles_describe(checker, &example->sequence, &finding, arena);
    }
    arrfree(calls);
    return finding;
}

void sequence_triage_init(struct sequence_triage *triage, const struct session *session)
{
    enum { CASES_WEIGHED = 64 };
    static const struct triage_check check = {
        sizeof(struct example), CASES_WEIGHED, id_of, fails_on_release, weigh, shrink, describe};
    *triage = (struct sequence_triage){NULL, {session, &check, triage}, {session, &check, triage}};
}

void sequence_triage_free(struct sequence_triage *triage)
{
    triage_free(&triage->triage);
    triage_free(&triage->solo_hangs);
    report_free(&triage->gaps);
}

/* An op that hangs by itself is the asserts check's finding, under that check's waivers. */
static bool is_waived_solo_hang(struct sequence_triage *triage, const struct op_step *step)
{
    const struct sequence_images *image_set = triage->checker->image_set;
    struct cover **covers = image_set->session->waivers.covers;
    bool waived = false;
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
    struct offers offers;
    offers_make(&offers, checker, sequence);
    for (size_t i = 0; i < arrlenu(checker->violations); i++) {
        const struct hazard_violation *violation = &checker->violations[i];
        const bool hangs_alone = violation->verdict == VERDICT_DEADLOCK && sequence->count == 1 && !violation->how;
        if (!hangs_alone || !is_waived_solo_hang(triage, sequence->steps)) {
            triage_add(hangs_alone ? &triage->solo_hangs : &triage->triage, &offers.violations[i]);
        }
    }
    offers_free(&offers);
    return end;
}

void sequence_triage_try_apart(struct sequence_triage *triage, const struct sequence *sequence)
{
    for (unsigned i = 0; i < sequence->count; i++) {
        sequence_triage_try(triage, &(struct sequence){1, {{sequence->steps[i].rules, sequence->steps[i].config}}}, 0);
    }
}

void sequence_triage_merge(struct sequence_triage *triage, const struct sequence_triage *later)
{
    triage_merge(&triage->triage, &later->triage);
    triage_merge(&triage->solo_hangs, &later->solo_hangs);
    report_absorb(&triage->gaps, &later->gaps);
    triage->sequences += later->sequences;
}

bool sequence_triage_report(struct sequence_triage *triage, bool shrinks, struct report *report,
                            struct report *solo_hangs, struct error *error)
{
    report_absorb(report, &triage->gaps);
    report_free(&triage->gaps);
    triage->gaps = (struct report){0};
    return triage_report(&triage->triage, shrinks, report, error) &&
           (!solo_hangs || triage_report(&triage->solo_hangs, shrinks, solo_hangs, error));
}
