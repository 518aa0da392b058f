#include "harness/checks/noc_sync/counterexample.h"

#include <string.h>

enum { CHANGES_SHOWN = 4, CORES_LISTED = 4, HANGS_MAX = 8 };

struct teller {
    const struct describer *describer;
    uint32_t *events;
};

static void pick(struct teller *teller, uint32_t event)
{
    for (size_t i = 0; i < arrlenu(teller->events); i++) {
        event = teller->events[i] == event ? INDEX_NONE : event;
    }
    if (event != INDEX_NONE && teller->describer->trace->events[event].time != 0) {
        arrput(teller->events, event);
    }
}

static void pick_with_origin(struct teller *teller, uint32_t event)
{
    if (event != INDEX_NONE) {
        pick(teller, noc_origin(teller->describer->trace, event));
        pick(teller, event);
    }
}

static bool is_counter(const struct noc_event *wait)
{
    return noc_is_barrier_count(wait->span.address);
}

/* The last wait that let the event's core get to it, and the signal that it waited for: `wanted`, if it took that. */
static void pick_release(struct teller *teller, uint32_t event, uint32_t wanted)
{
    const struct noc_trace *trace = teller->describer->trace;
    const uint32_t origin = noc_origin(trace, event);
    struct noc_release best = {INDEX_NONE, INDEX_NONE};
    for (size_t i = 0; i < arrlenu(trace->releases) && (best.signal != wanted || wanted == INDEX_NONE); i++) {
        const struct noc_release release = trace->releases[i];
        if (release.wait < origin && trace->events[release.wait].core == trace->events[origin].core &&
            !is_counter(&trace->events[release.wait])) {
            best = release;
        }
    }
    pick(teller, best.signal);
    pick(teller, best.wait);
}

static void pick_changes(struct teller *teller, struct noc_span span)
{
    const struct noc_change *changes;
    const size_t count =
        noc_signals_changes(&teller->describer->trial->signals, noc_word_at(span.memory, span.address), &changes);
    for (size_t i = count > CHANGES_SHOWN ? count - CHANGES_SHOWN : 0; i < count; i++) {
        pick(teller, changes[i].event);
    }
}

/* The trial let everything land as early as it could. Nothing orders a race, so its counterexample may hold one side
 * back: the write that a reader misses, or the reader that a write overtakes. INDEX_NONE if the violation is no race.
 */
static uint32_t held_back(const struct describer *describer, const struct noc_violation *violation)
{
    const struct noc_order *order = &describer->trial->order;
    if (violation->other == INDEX_NONE ||
        (violation->verdict != VERDICT_DATA_RACE && violation->verdict != VERDICT_CORRUPTION) ||
        noc_order_precedes(order, violation->other, violation->event) ||
        noc_order_precedes(order, violation->event, violation->other)) {
        return INDEX_NONE;
    }
    const unsigned kind = describer->trace->events[violation->event].kind;
    const bool reads = kind == NOC_LOAD || kind == NOC_FETCH;
    if (violation->verdict == VERDICT_DATA_RACE) {
        return reads ? violation->other : violation->event;
    }
    return noc_order_precedes(order, noc_origin(describer->trace, violation->event), violation->other)
               ? violation->event
               : violation->other;
}

/* A worker is named by its first RISC, so that a diagram needs no column for its L1. */
static const char *party_reached(const struct describer *describer, const struct noc_event *event)
{
    const struct noc_trial *trial = describer->trial;
    const uint32_t memory = event->span.memory;
    if (!noc_is_stage(event) || memory == trial->setup->cores[event->core].worker) {
        return NULL;
    }
    const struct tile *tile = system_tile(trial->system, memory);
    return tile == NULL ? describe_memory(describer, memory) : describe_core(describer, tile->cores->index);
}

static int compare_steps(const void *a, const void *b)
{
    const uint32_t first = ((const struct noc_step *)a)->time, second = ((const struct noc_step *)b)->time;
    return (first > second) - (first < second);
}

static struct noc_step *tell_steps(const struct describer *describer, const struct noc_violation *violation)
{
    struct teller teller = {describer};
    const struct noc_event *events = describer->trace->events;
    const uint32_t late = held_back(describer, violation);
    pick_with_origin(&teller, violation->event);
    if (events[violation->event].kind == NOC_WAIT) {
        pick(&teller, violation->other);
    } else {
        pick_with_origin(&teller, violation->other);
    }
    pick_with_origin(&teller, violation->signal);
    if (late != INDEX_NONE) {
        const uint32_t early = late == violation->event ? violation->other : violation->event;
        if (events[early].core != events[late].core) {
            pick_release(&teller, early, violation->signal);
        }
    } else if (events[violation->event].kind == NOC_WAIT && !is_counter(&events[violation->event])) {
        pick_changes(&teller, violation->span);
    } else if (violation->verdict == VERDICT_LATENT) {
        pick(&teller, describer->trial->cores[events[violation->event].core].exit);
    }
    struct noc_step *steps = NULL;
    for (size_t i = 0; i < arrlenu(teller.events); i++) {
        const uint32_t event = teller.events[i];
        const bool is_late = late != INDEX_NONE && noc_order_precedes(&describer->trial->order, late, event);
        const bool returns = events[event].kind == NOC_EXIT && event != violation->event;
        arrput(steps, ((struct noc_step){events[event].time + (is_late ? describer->trial->system->network.time : 0),
                                         describe_core(describer, events[event].core),
                                         party_reached(describer, &events[event]),
                                         returns ? "returns from kernel_main" : describe_action(describer, event),
                                         returns ? (struct place){0} : describe_place(describer, event),
                                         event == violation->event || event == violation->other}));
    }
    if (steps != NULL) {
        qsort(steps, arrlenu(steps), sizeof *steps, compare_steps);
    }
    arrfree(teller.events);
    return steps;
}

/* `chosen` has a flag for each core. NULL if none is set. */
static const char *list_cores(const struct describer *describer, const bool *chosen)
{
    const char *list = NULL;
    uint32_t count = 0;
    for (uint32_t core = 0; core < describer->trial->system->core_count; core++) {
        if (chosen[core] && count++ < CORES_LISTED) {
            list = arena_format(describer->arena, "%s%s%s", list ? list : "", list ? ", " : "",
                                describe_core(describer, core));
        }
    }
    return count > CORES_LISTED ? arena_format(describer->arena, "%s and %u more", list, count - CORES_LISTED) : list;
}

/* Who has changed the word since the waiting core last did, and who runs the same kernel as they do but has not. */
static const char *tell_whom(const struct describer *describer, const struct noc_event *wait)
{
    const struct noc_setup *setup = describer->trial->setup;
    const uint32_t cores = describer->trial->system->core_count;
    bool *heard = arena_new(describer->arena, cores + 1, sizeof *heard),
         *silent = arena_new(describer->arena, cores, sizeof *silent);
    const struct noc_change *changes;
    for (size_t i = noc_signals_changes(&describer->trial->signals, noc_word_at(wait->span.memory, wait->span.address),
                                        &changes);
         i-- > 0;) {
        const struct noc_event *change = &describer->trace->events[changes[i].event];
        if (change->core == wait->core && !noc_is_stage(change)) {
            break;
        }
        heard[change->core] = true;
    }
    for (uint32_t core = 0; core < cores; core++) {
        for (uint32_t peer = 0; peer < cores && !heard[core] && core != wait->core; peer++) {
            silent[core] |= heard[peer] && setup->cores[peer].kernel == setup->cores[core].kernel;
        }
    }
    const char *senders = list_cores(describer, heard), *others = list_cores(describer, silent);
    if (senders == NULL) {
        return "no signal has come";
    }
    uint32_t adds = 0;
    for (size_t i = 0; i < arrlenu(changes); i++) {
        adds += changes[i].adds;
    }
    return others == NULL || adds < 2
               ? arena_format(describer->arena, "signals came from %s", senders)
               : arena_format(describer->arena, "signals came from %s, and none from %s", senders, others);
}

static struct noc_hang tell_hang(const struct describer *describer, size_t first)
{
    const struct noc_stuck *all = describer->trial->stuck, *stuck = &all[first];
    const struct noc_event *wait = &describer->trace->events[stuck->event];
    bool *alike = arena_new(describer->arena, describer->trial->system->core_count, sizeof *alike);
    for (size_t i = first; i < arrlenu(all); i++) {
        alike[describer->trace->events[all[i].event].core] = describer->trace->events[all[i].event].site == wait->site;
    }
    return (struct noc_hang){
        describe_core(describer, wait->core),
        list_cores(describer, alike),
        describe_place(describer, stuck->event),
        describe_object(describer, wait->span),
        stuck->stale ? "what it holds, but reads an old cached value"
        : stuck->has_expected
            ? arena_format(describer->arena, "%s%u", stuck->at_least ? "at least " : "", stuck->expected)
            : "another value",
        wait->value,
        is_counter(wait) ? "nothing more is in flight" : tell_whom(describer, wait),
        stuck->waits_for,
    };
}

struct counterexample counterexample_tell(const struct describer *describer, const struct noc_violation *violation)
{
    struct counterexample counterexample = {describer->program->parameters, tell_steps(describer, violation)};
    const struct noc_stuck *stuck = describer->trial->stuck;
    const struct noc_event *events = describer->trace->events;
    for (size_t i = 0;
         violation->verdict == VERDICT_DEADLOCK && i < arrlenu(stuck) && arrlenu(counterexample.hangs) < HANGS_MAX;
         i++) {
        size_t first = 0;
        while (events[stuck[first].event].site != events[stuck[i].event].site) {
            first++;
        }
        if (first == i) {
            arrput(counterexample.hangs, tell_hang(describer, i));
        }
    }
    return counterexample;
}
