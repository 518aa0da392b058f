#include "harness/calls/shrink.h"

#include <string.h>

#include "base/interrupt.h"

struct shrinking {
    struct caller *caller;
    const struct call_form *form;
    struct finding *finding;
    struct arena *arena;
    struct error *error;
    struct {
        char *key;
        bool value;
    } * tried;
    unsigned runs;
    bool is_spent, has_failed;
};

static bool is_same_text(const char *a, const char *b)
{
    return a == b || (a && b && strcmp(a, b) == 0);
}

/* The id of a wrong result follows the call, and so may change as that shrinks. */
static bool is_same(const struct finding *finding, const struct finding *wanted)
{
    if (!finding_detail(wanted, "run")) {
        return strcmp(finding->id, wanted->id) == 0;
    }
    return !finding->waiver && is_same_text(finding->rule, wanted->rule) &&
           is_same_text(finding_detail(finding, "class"), finding_detail(wanted, "class"));
}

static bool may_show(const struct call_trial *plan, const struct finding *wanted)
{
    bool has_factory = !finding_detail(wanted, "run") || arrlenu(plan->programs) == 0 ||
                       is_same_text(finding_detail(wanted, "class"), "padding");
    for (size_t i = 0; i < arrlenu(plan->programs); i++) {
        has_factory |= is_same_text(plan->programs[i].factory, finding_detail(wanted, "class"));
    }
    return wanted->verdict == VERDICT_HOST_CRASH || (!plan->refusal && !plan->mistake && has_factory);
}

static bool shows(struct shrinking *shrinking, const struct value *call)
{
    const struct finding *wanted = shrinking->finding;
    const char *run = finding_detail(wanted, "run");
    struct call_trial trial = {call, wanted->chip, CALL_PLAN, true, wanted->verdict != VERDICT_ASSERT};
    bool ok = call_trial_run(&trial, shrinking->caller, shrinking->error), fails = false;
    if (ok && !trial.part.findings && may_show(&trial, wanted)) {
        call_trial_free(&trial);
        trial = (struct call_trial){call, wanted->chip, is_same_text(run, "2") ? CALL_TWICE : CALL_ONCE, true,
                                    trial.skips_asserts};
        ok = call_trial_run(&trial, shrinking->caller, shrinking->error);
        shrinking->runs++;
    }
    /* Python has to start again, and may first have been waited for. */
    shrinking->runs += trial.has_crashed ? 4 : 0;
    for (size_t i = 0; ok && !fails && i < arrlenu(trial.part.findings); i++) {
        fails = is_same(&trial.part.findings[i], wanted);
        if (fails) {
            *shrinking->finding = finding_copy(&trial.part.findings[i], shrinking->arena);
        }
    }
    call_trial_free(&trial);
    shrinking->has_failed = !ok;
    shrinking->is_spent = !ok || shrinking->runs >= CALL_SHRINK_RUNS_MAX || interrupt_signal();
    return fails;
}

static bool test(void *context, const struct draw *given, struct draw **made)
{
    struct shrinking *shrinking = context;
    struct arena arena = {0};
    struct draws draws = {.given = given};
    struct value call;
    bool fails = false;
    if (call_form_draw(shrinking->form, &shrinking->caller->catalog->descriptions, shrinking->finding->chip, &draws,
                       &arena, &call, &(struct error){0}) &&
        call.kind == VALUE_CALL) {
        const char *text = value_text(&call, &arena);
        fails = strcmp(text, finding_detail(shrinking->finding, "call")) == 0 ||
                (shgeti(shrinking->tried, text) < 0 && shows(shrinking, &call));
        shput(shrinking->tried, text, true);
    }
    *made = fails ? draws.made : NULL;
    if (!fails) {
        arrfree(draws.made);
    }
    arena_free(&arena);
    return fails;
}

bool call_shrink(struct caller *caller, const struct call_form *form, const struct draw *draws, struct finding *finding,
                 struct arena *arena, struct error *error)
{
    struct shrinking shrinking = {caller, form, finding, arena, error};
    struct draw *plainest = NULL;
    for (size_t i = 0; i < arrlenu(draws); i++) {
        arrput(plainest, draws[i]);
    }
    sh_new_strdup(shrinking.tried);
    draws_shrink(&plainest, test, &shrinking, &shrinking.is_spent);
    arrfree(plainest);
    shfree(shrinking.tried);
    return !shrinking.has_failed;
}
