#include "harness/checks/asserts/overstrict_asserts.h"

#include "generators/shrink.h"
#include "harness/checks/asserts/describe.h"

enum { SAMPLES_MAX = 40 };

static bool is_refusal(const struct logged_case *tried)
{
    return tried->fired && tried->silent_twin && tried->ruling.broken_count == 1;
}

static bool is_same_class(const struct validity *validity, struct ruling a, struct ruling b)
{
    return validity->uses[a.use]->rule == validity->uses[b.use]->rule && a.class == b.class;
}

/* The inputs are put wherever a configuration says, so a tile cannot show what is wrong with a place. */
static bool is_about_a_place(const struct validity *validity, struct ruling ruling)
{
    const struct constraint *broken = &validity->constraints.items[ruling.use];
    bool is_place = validity->uses[ruling.use]->rule->is_about_room;
    for (unsigned i = 0; i < broken->input_count; i++) {
        is_place = is_place || broken->inputs[i].is_address;
    }
    return is_place;
}

/* A case says nothing if its valid twin is wrong too. */
static enum consequence consequence_of(struct trial *trial, const struct logged_case *tried)
{
    const enum consequence own = trial_consequence(trial, &tried->config);
    struct config twin;
    const bool is_excused = own > CONSEQUENCE_NONE_SEEN &&
                            validity_twin(&trial->op_runner->validity, &tried->config, tried->ruling, &twin) &&
                            trial_consequence(trial, &twin) > CONSEQUENCE_NONE_SEEN;
    return is_excused ? CONSEQUENCE_NONE_SEEN : own;
}

static void add_note(struct trial *trial, const struct logged_case *shown, size_t count, struct report *report)
{
    const struct space *space = &trial->op_runner->space;
    const struct rule_use *use = trial->op_runner->validity.uses[shown->ruling.use];
    const enum thread thread = (enum thread)__builtin_ctz(shown->fired);
    const struct assert_violation violation = {
        {space->chip.chip, VERDICT_WORKS_ANYWAY, use->rule->id,
         use->receiving_functions[thread] ? use->receiving_functions[thread] : space->op->name, thread_name(thread),
         shown->ruling.class},
        thread,
        shown->ruling.use};
    struct arena arena = {0};
    struct finding finding = describe_assert_finding(trial, &violation, &shown->config, &arena);
    finding.id = describe_assert_id(trial->check, &violation.cause, space->op->name, &arena);
    finding.cases = count;
    report_add_finding(report, &finding);
    arena_free(&arena);
}

/* `members` are the cases of one class. Most must have a definite tile, or those few would speak for the rest. */
static void judge_class(struct trial *trial, const struct logged_case *const *members, struct report *report)
{
    const size_t count = arrlenu(members), samples = count < SAMPLES_MAX ? count : SAMPLES_MAX;
    const struct logged_case *plainest = NULL;
    size_t right = 0;
    for (size_t i = 0; i < samples && 2 * (right + samples - i) > samples; i++) {
        const struct logged_case *tried = members[i * count / samples];
        const enum consequence consequence = consequence_of(trial, tried);
        if (consequence > CONSEQUENCE_NONE_SEEN) {
            return;
        }
        if (consequence == CONSEQUENCE_RIGHT_TILE &&
            (right++ == 0 || config_weight(&trial->op_runner->space, &tried->config) <
                                 config_weight(&trial->op_runner->space, &plainest->config))) {
            plainest = tried;
        }
    }
    if (2 * right > samples) {
        add_note(trial, plainest, right, report);
    }
}

void overstrict_asserts_report(const struct trial_log *trials, struct report *report)
{
    const size_t count = arrlenu(trials->cases);
    const struct validity *validity = &trials->trial->op_runner->validity;
    bool *taken = memory_new(count + 1, sizeof *taken);
    for (size_t first = 0; first < count; first++) {
        const struct ruling ruling = trials->cases[first].ruling;
        const struct logged_case **members = NULL;
        if (taken[first] || !is_refusal(&trials->cases[first]) || is_about_a_place(validity, ruling)) {
            continue;
        }
        for (size_t i = first; i < count; i++) {
            if (is_refusal(&trials->cases[i]) && is_same_class(validity, trials->cases[i].ruling, ruling)) {
                taken[i] = true;
                arrput(members, &trials->cases[i]);
            }
        }
        judge_class(trials->trial, members, report);
        arrfree(members);
    }
    free(taken);
}
