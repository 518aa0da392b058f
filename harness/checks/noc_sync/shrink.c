#include "harness/checks/noc_sync/shrink.h"

#include <string.h>

#include "generators/shrink.h"

struct shrinking {
    const struct describer *describer;
    const struct program_case *source;
    size_t combination;
    struct finding *finding;
    struct noc_setup setup; /* a shallow copy, but for its launches */
    struct noc_word_role *roles;
    uint64_t budget, spent;
    bool shown, retell;
};

static void look_for_finding(void *context, const struct noc_trial *trial, const struct noc_schedule *schedule)
{
    struct shrinking *shrinking = context;
    struct arena scratch = {0};
    struct describer describer = *shrinking->describer;
    describer.trial = trial;
    describer.trace = &trial->system->network.trace;
    describer.arena = shrinking->retell ? describer.arena : &scratch;
    for (size_t i = 0; !shrinking->shown && i < arrlenu(trial->violations); i++) {
        const struct noc_violation *violation = &trial->violations[i];
        shrinking->shown = violation->rule != NULL && violation->verdict == shrinking->finding->verdict &&
                           strcmp(noc_finding_id(&describer, violation), shrinking->finding->id) == 0;
        if (shrinking->shown && shrinking->retell) {
            *shrinking->finding =
                noc_finding(&describer, violation, shrinking->source, shrinking->combination, schedule);
        }
    }
    arena_free(&scratch);
}

static bool shows_finding(void *context, uint32_t *picks)
{
    struct shrinking *shrinking = context;
    struct noc_schedule schedule = {shrinking->roles};
    const struct search_options options = {.budget = shrinking->budget,
                                           .first = &schedule,
                                           .visit = look_for_finding,
                                           .context = shrinking,
                                           .only_first = true};
    schedule.picks = picks;
    shrinking->shown = false;
    if (shrinking->retell || shrinking->spent < shrinking->budget) {
        shrinking->spent += noc_search(&shrinking->setup, &options).spent;
    }
    return shrinking->shown;
}

static void shrink_launches(struct shrinking *shrinking, uint32_t *picks)
{
    const uint32_t launches = shrinking->setup.launches;
    shrinking->setup.launches = 1;
    while (shrinking->setup.launches < launches && !shows_finding(shrinking, picks)) {
        shrinking->setup.launches++;
    }
}

void noc_shrink(const struct describer *describer, const struct program_case *source, size_t combination,
                const struct noc_schedule *schedule, uint64_t budget, struct finding *finding)
{
    struct shrinking shrinking = {describer,       source, combination, finding, *describer->trial->setup,
                                  schedule->roles, budget};
    uint32_t *picks = NULL;
    for (size_t i = 0; i < arrlenu(schedule->picks); i++) {
        arrput(picks, schedule->picks[i]);
    }
    for (uint32_t before = 0; before != shrinking.setup.launches;) {
        before = shrinking.setup.launches;
        shrink_choices(&picks, shows_finding, &shrinking);
        shrink_launches(&shrinking, picks);
    }
    shrinking.retell = true;
    if (shrinking.spent > 0) {
        shows_finding(&shrinking, picks);
    }
    arrfree(picks);
}
