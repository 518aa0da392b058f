#include "harness/noc/shrink.h"

#include <string.h>

#include "generators/shrink.h"

struct shrinking {
    const struct namer *namer;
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
    struct namer namer = *shrinking->namer;
    namer.trial = trial;
    namer.trace = &trial->machine.fabric.trace;
    namer.arena = shrinking->retell ? namer.arena : &scratch;
    for (size_t i = 0; !shrinking->shown && i < arrlenu(trial->troubles); i++) {
        const struct noc_trouble *trouble = &trial->troubles[i];
        shrinking->shown = trouble->rule != NULL && trouble->verdict == shrinking->finding->verdict &&
                           strcmp(noc_finding_id(&namer, trouble), shrinking->finding->id) == 0;
        if (shrinking->shown && shrinking->retell) {
            *shrinking->finding = noc_finding(&namer, trouble, shrinking->source, shrinking->combination, schedule);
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

void noc_shrink(const struct namer *namer, const struct program_case *source, size_t combination,
                const struct noc_schedule *schedule, uint64_t budget, struct finding *finding)
{
    struct shrinking shrinking = {namer, source, combination, finding, *namer->trial->setup, schedule->roles, budget};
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
