#include "harness/noc/story.h"

#include <string.h>

enum { CHANGES_SHOWN = 4, CORES_LISTED = 4, HANGS_MAX = 8 };

struct teller {
    const struct namer *namer;
    uint32_t *events;
};

static void pick(struct teller *teller, uint32_t event)
{
    for (size_t i = 0; i < arrlenu(teller->events); i++) {
        event = teller->events[i] == event ? INDEX_NONE : event;
    }
    if (event != INDEX_NONE && teller->namer->trace->events[event].time != 0) {
        arrput(teller->events, event);
    }
}

static void pick_with_origin(struct teller *teller, uint32_t event)
{
    if (event != INDEX_NONE) {
        pick(teller, noc_origin(teller->namer->trace, event));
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
    const struct noc_trace *trace = teller->namer->trace;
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
        noc_signals_changes(&teller->namer->trial->signals, noc_word_at(span.memory, span.address), &changes);
    for (size_t i = count > CHANGES_SHOWN ? count - CHANGES_SHOWN : 0; i < count; i++) {
        pick(teller, changes[i].event);
    }
}

/* The trial let everything land as early as it could. Nothing orders a race, so its story may hold one side back: the
 * write that a reader misses, or the reader that a write overtakes. INDEX_NONE if the trouble is no race. */
static uint32_t held_back(const struct namer *namer, const struct noc_trouble *trouble)
{
    const struct noc_order *order = &namer->trial->order;
    if (trouble->other == INDEX_NONE ||
        (trouble->verdict != VERDICT_DATA_RACE && trouble->verdict != VERDICT_CORRUPTION) ||
        noc_order_precedes(order, trouble->other, trouble->event) ||
        noc_order_precedes(order, trouble->event, trouble->other)) {
        return INDEX_NONE;
    }
    const unsigned kind = namer->trace->events[trouble->event].kind;
    const bool reads = kind == NOC_LOAD || kind == NOC_FETCH;
    if (trouble->verdict == VERDICT_DATA_RACE) {
        return reads ? trouble->other : trouble->event;
    }
    return noc_order_precedes(order, noc_origin(namer->trace, trouble->event), trouble->other) ? trouble->event
                                                                                               : trouble->other;
}

/* A worker is named by its first RISC, so that a diagram needs no column for its L1. */
static const char *party_reached(const struct namer *namer, const struct noc_event *event)
{
    const struct noc_trial *trial = namer->trial;
    const uint32_t memory = event->span.memory;
    if (!noc_is_stage(event) || memory == trial->setup->cores[event->core].worker) {
        return NULL;
    }
    const uint32_t core = memory < NOC_FIRST_DRAM ? trial->first_core[memory] : INDEX_NONE;
    return core == INDEX_NONE ? name_memory(namer, memory) : name_core(namer, core);
}

static int compare_steps(const void *a, const void *b)
{
    const uint32_t first = ((const struct noc_step *)a)->time, second = ((const struct noc_step *)b)->time;
    return (first > second) - (first < second);
}

static struct noc_step *tell_steps(const struct namer *namer, const struct noc_trouble *trouble)
{
    struct teller teller = {namer};
    const struct noc_event *events = namer->trace->events;
    const uint32_t late = held_back(namer, trouble);
    pick_with_origin(&teller, trouble->event);
    if (events[trouble->event].kind == NOC_WAIT) {
        pick(&teller, trouble->other);
    } else {
        pick_with_origin(&teller, trouble->other);
    }
    pick_with_origin(&teller, trouble->signal);
    if (late != INDEX_NONE) {
        const uint32_t early = late == trouble->event ? trouble->other : trouble->event;
        if (events[early].core != events[late].core) {
            pick_release(&teller, early, trouble->signal);
        }
    } else if (events[trouble->event].kind == NOC_WAIT && !is_counter(&events[trouble->event])) {
        pick_changes(&teller, trouble->span);
    } else if (trouble->verdict == VERDICT_LATENT) {
        pick(&teller, namer->trial->cores[events[trouble->event].core].exit);
    }
    struct noc_step *steps = NULL;
    for (size_t i = 0; i < arrlenu(teller.events); i++) {
        const uint32_t event = teller.events[i];
        const bool is_late = late != INDEX_NONE && noc_order_precedes(&namer->trial->order, late, event);
        const bool returns = events[event].kind == NOC_EXIT && event != trouble->event;
        arrput(steps, ((struct noc_step){events[event].time + (is_late ? namer->trial->machine.fabric.time : 0),
                                         name_core(namer, events[event].core), party_reached(namer, &events[event]),
                                         returns ? "returns from kernel_main" : name_action(namer, event),
                                         returns ? (struct place){0} : name_place(namer, event),
                                         event == trouble->event || event == trouble->other}));
    }
    if (steps != NULL) {
        qsort(steps, arrlenu(steps), sizeof *steps, compare_steps);
    }
    arrfree(teller.events);
    return steps;
}

/* `chosen` has a flag for each core. NULL if none is set. */
static const char *list_cores(const struct namer *namer, const bool *chosen)
{
    const char *list = NULL;
    uint32_t count = 0;
    for (uint32_t core = 0; core < namer->trial->machine.core_count; core++) {
        if (chosen[core] && count++ < CORES_LISTED) {
            list = arena_format(namer->arena, "%s%s%s", list ? list : "", list ? ", " : "", name_core(namer, core));
        }
    }
    return count > CORES_LISTED ? arena_format(namer->arena, "%s and %u more", list, count - CORES_LISTED) : list;
}

/* Who has changed the word since the waiting core last did, and who runs the same kernel as they do but has not. */
static const char *tell_whom(const struct namer *namer, const struct noc_event *wait)
{
    const struct noc_setup *setup = namer->trial->setup;
    const uint32_t cores = namer->trial->machine.core_count;
    bool *heard = arena_new(namer->arena, cores + 1, sizeof *heard),
         *silent = arena_new(namer->arena, cores, sizeof *silent);
    const struct noc_change *changes;
    for (size_t i =
             noc_signals_changes(&namer->trial->signals, noc_word_at(wait->span.memory, wait->span.address), &changes);
         i-- > 0;) {
        const struct noc_event *change = &namer->trace->events[changes[i].event];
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
    const char *senders = list_cores(namer, heard), *others = list_cores(namer, silent);
    if (senders == NULL) {
        return "no signal has come";
    }
    uint32_t adds = 0;
    for (size_t i = 0; i < arrlenu(changes); i++) {
        adds += changes[i].adds;
    }
    return others == NULL || adds < 2
               ? arena_format(namer->arena, "signals came from %s", senders)
               : arena_format(namer->arena, "signals came from %s, and none from %s", senders, others);
}

static struct noc_hang tell_hang(const struct namer *namer, size_t first)
{
    const struct noc_stuck *all = namer->trial->stuck, *stuck = &all[first];
    const struct noc_event *wait = &namer->trace->events[stuck->event];
    bool *alike = arena_new(namer->arena, namer->trial->machine.core_count, sizeof *alike);
    for (size_t i = first; i < arrlenu(all); i++) {
        alike[namer->trace->events[all[i].event].core] = namer->trace->events[all[i].event].site == wait->site;
    }
    return (struct noc_hang){
        name_core(namer, wait->core),
        list_cores(namer, alike),
        name_place(namer, stuck->event),
        name_object(namer, wait->span),
        stuck->stale          ? "what it holds, but reads an old cached value"
        : stuck->has_expected ? arena_format(namer->arena, "%s%u", stuck->at_least ? "at least " : "", stuck->expected)
                              : "another value",
        wait->value,
        is_counter(wait) ? "nothing more is in flight" : tell_whom(namer, wait),
        stuck->waits_for,
    };
}

struct noc_story noc_story_tell(const struct namer *namer, const struct noc_trouble *trouble)
{
    struct noc_story story = {namer->program->parameters, tell_steps(namer, trouble)};
    const struct noc_stuck *stuck = namer->trial->stuck;
    const struct noc_event *events = namer->trace->events;
    for (size_t i = 0; trouble->verdict == VERDICT_DEADLOCK && i < arrlenu(stuck) && arrlenu(story.hangs) < HANGS_MAX;
         i++) {
        size_t first = 0;
        while (events[stuck[first].event].site != events[stuck[i].event].site) {
            first++;
        }
        if (first == i) {
            arrput(story.hangs, tell_hang(namer, i));
        }
    }
    return story;
}
