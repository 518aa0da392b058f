#include "oracles/noc/culprit.h"

#include "base/memory.h"

enum { COUNT_BITS = 0xFFFF, STREAMS_MAX = 64 };

/* What a kernel has done with one circular buffer. A wait for pages loads the count of pops and then that of pushes,
 * and a wait for room does the reverse. */
struct buffer_use {
    uint32_t last;       /* event, or INDEX_NONE */
    uint32_t last_end;   /* likewise: its last push or pop */
    uint32_t first_site; /* of its first wait since then */
    bool pushes, pops;
    bool awaits_room; /* last */
    bool skips;       /* since then it has come round to the same wait, and has pushed or popped other buffers */
};

struct finder {
    const struct hang *hang;
    const struct noc_trace *trace;
    struct buffer_use (*uses)[STREAMS_MAX]; /* for each core */
    uint32_t *latest;                       /* each core's last load, store, wait or request */
    uint32_t *latest_end;                   /* and its last push or pop, or 0 */
    const struct noc_stuck **waits;         /* each RISC's, or NULL */
    struct hang_link *links;                /* likewise, once worked out */
};

static uint32_t risc_of(const struct finder *finder, const struct noc_event *event)
{
    return event->core < finder->hang->core_count ? finder->hang->cores[event->core].risc : INDEX_NONE;
}

static bool is_buffer_count(const struct noc_grid *grid, uint32_t address, uint32_t *index, bool *is_pops)
{
    uint32_t offset;
    if (!noc_stream_at(address, index, &offset)) {
        return false;
    }
    *is_pops = offset == grid->cb_popped;
    return *index < STREAMS_MAX && (*is_pops || offset == grid->cb_pushed);
}

static void note_event(struct finder *finder, uint32_t event)
{
    const struct noc_event *at = &finder->trace->events[event];
    const uint32_t risc = risc_of(finder, at);
    uint32_t index;
    bool is_pops;
    if (risc == INDEX_NONE || at->kind > NOC_ISSUE) {
        return;
    }
    finder->latest[risc] = event;
    if (at->kind != NOC_ISSUE && is_buffer_count(finder->hang->grid, at->span.address, &index, &is_pops)) {
        struct buffer_use *use = &finder->uses[risc][index];
        const bool comes_round =
            use->last != use->last_end && at->site == use->first_site && finder->latest_end[risc] > use->last;
        use->skips = at->kind != NOC_STORE && (use->skips || comes_round);
        use->first_site = use->last == use->last_end ? at->site : use->first_site;
        finder->latest_end[risc] = at->kind == NOC_STORE ? event : finder->latest_end[risc];
        use->last = event;
        use->last_end = at->kind == NOC_STORE ? event : use->last_end;
        use->pushes |= at->kind == NOC_STORE && !is_pops;
        use->pops |= at->kind == NOC_STORE && is_pops;
        use->awaits_room = at->kind == NOC_STORE ? use->awaits_room : is_pops;
    }
}

static bool has_role(const struct buffer_use *use, bool pops)
{
    if (use->pushes || use->pops) {
        return pops ? use->pops : use->pushes;
    }
    return use->last != INDEX_NONE && use->awaits_room != pops;
}

/* How likely a kernel is to be the one that should pop, or push, a buffer of its worker that it has not touched. */
static uint32_t likelihood(const struct finder *finder, uint32_t risc, const struct hang_link *link, uint32_t *last)
{
    enum { IN_THAT_ROLE = 2, ITS_PARTNER = 4, SHARES_BYTES = 8, ON_OTHER_WORKERS = 16 };
    const struct hang *hang = finder->hang;
    const struct hang_core *core = &hang->cores[risc];
    const struct hang_core *waiter = &hang->cores[finder->trace->events[link->stuck->event].core];
    const bool pops = link->for_room;
    if (core->thread != THREAD_COUNT && core->thread != (pops ? THREAD_UNPACK : THREAD_PACK)) {
        return 0;
    }
    const uint32_t address = hang->buffer(hang->context, core->worker, link->buffer).address;
    uint32_t reasons = (core->thread == THREAD_COUNT) != (waiter->thread == THREAD_COUNT) ? ITS_PARTNER : 0;
    *last = INDEX_NONE;
    for (uint32_t index = 0; index < STREAMS_MAX; index++) {
        const struct buffer_use *use = &finder->uses[risc][index];
        if (has_role(use, pops) && !(reasons & SHARES_BYTES)) {
            const bool shares = hang->buffer(hang->context, core->worker, index).address == address;
            *last = shares || *last == INDEX_NONE || use->last > *last ? use->last : *last;
            reasons |= IN_THAT_ROLE | (shares ? SHARES_BYTES : 0);
        }
    }
    for (uint32_t peer = 0; peer < hang->core_count; peer++) {
        const bool is_peer = hang->cores[peer].kernel == core->kernel;
        reasons |= is_peer && has_role(&finder->uses[peer][link->buffer], pops) ? ON_OTHER_WORKERS : 0;
    }
    return 2 * (1 + reasons) + core->ended;
}

static void link_buffer(const struct finder *finder, uint32_t waiter, struct hang_link *link)
{
    const struct hang *hang = finder->hang;
    const struct noc_witness *witness = &hang->signals->witness;
    const uint32_t worker = hang->cores[waiter].worker, stream = NOC_STREAM(link->buffer);
    link->pages = hang->buffer(hang->context, worker, link->buffer).pages;
    link->pushed = witness->value(witness->context, noc_word_at(worker, stream + hang->grid->cb_pushed)) & COUNT_BITS;
    link->popped = witness->value(witness->context, noc_word_at(worker, stream + hang->grid->cb_popped)) & COUNT_BITS;
    if (link->stuck->has_expected) {
        link->awaited = link->stuck->expected - (link->for_room ? link->pushed - link->pages : link->popped);
        link->awaited &= COUNT_BITS;
    }
    uint32_t best = 0;
    for (uint32_t risc = 0; risc < hang->core_count; risc++) {
        if (hang->cores[risc].worker != worker || hang->cores[risc].risc != risc) {
            continue;
        }
        const struct buffer_use *use = &finder->uses[risc][link->buffer];
        uint32_t last = use->last;
        const uint32_t score = has_role(use, link->for_room) ? UINT32_MAX - (risc == waiter)
                               : risc != waiter              ? likelihood(finder, risc, link, &last)
                                                             : 0;
        if (score > best) {
            best = score;
            link->giver = risc;
            link->guessed = !has_role(use, link->for_room);
            link->last = last != INDEX_NONE ? last : finder->latest[risc];
        }
    }
}

/* The cores that could signal a word, by what else they have done: `last` gets an event for each. Those that signal the
 * same word of other workers are sure; those that only send this worker data or take its signals are a guess. */
static bool find_senders(const struct finder *finder, uint32_t waiter, struct noc_span word, uint32_t *last)
{
    const struct noc_trace *trace = finder->trace;
    bool is_sure = false;
    for (int pass = 0; pass < 2 && !is_sure; pass++) {
        for (uint32_t event = 0; event < arrlenu(trace->events); event++) {
            const struct noc_event *at = &trace->events[event];
            const struct noc_span elsewhere = {at->span.memory, word.address, word.size};
            if ((at->kind == NOC_LAND || at->kind == NOC_APPLY) && at->span.memory < NOC_FIRST_DRAM &&
                finder->hang->cores[at->core].worker != at->span.memory && at->core != waiter &&
                (pass == 0 ? noc_spans_overlap(at->span, elsewhere) : at->span.memory == word.memory)) {
                last[at->core] = noc_origin(trace, event);
                is_sure |= pass == 0;
            }
        }
    }
    for (size_t i = 0; !is_sure && i < arrlenu(trace->releases); i++) {
        const struct noc_event *wait = &trace->events[trace->releases[i].wait];
        const uint32_t risc = risc_of(finder, wait);
        if (trace->events[trace->releases[i].signal].core == waiter && wait->span.memory != word.memory) {
            last[risc] = finder->latest[risc];
        }
    }
    return is_sure;
}

/* Of the word's senders, the one that has given least. With as much given, one that is stuck has more to give. */
static void link_signal(const struct finder *finder, uint32_t waiter, struct hang_link *link)
{
    const struct hang *hang = finder->hang;
    const struct noc_span word = finder->trace->events[link->stuck->event].span;
    uint32_t *given = memory_new(hang->core_count, sizeof *given), *last = memory_new(hang->core_count, sizeof *last);
    const struct noc_change *changes;
    const size_t count = noc_signals_changes(hang->signals, noc_word_at(word.memory, word.address), &changes);
    bool any = false, adds = false;
    for (uint32_t risc = 0; risc < hang->core_count; risc++) {
        last[risc] = INDEX_NONE;
    }
    for (size_t i = 0; i < count; i++) {
        const struct noc_event *change = &finder->trace->events[changes[i].event];
        const uint32_t risc = risc_of(finder, change);
        if (risc != INDEX_NONE && risc != waiter) {
            given[risc]++;
            last[risc] = noc_origin(finder->trace, changes[i].event);
            adds |= changes[i].adds && any && given[risc] == 1;
            any = true;
        }
    }
    link->guessed = !any && !find_senders(finder, waiter, word, last);
    /* Where several add to a word, so should the others that run their kernel. */
    for (uint32_t risc = 0; adds && risc < hang->core_count; risc++) {
        for (uint32_t peer = 0; last[risc] == INDEX_NONE && risc != waiter && peer < hang->core_count; peer++) {
            if (given[peer] > 0 && hang->cores[peer].kernel == hang->cores[risc].kernel &&
                hang->cores[risc].risc == risc) {
                last[risc] = finder->latest[risc] != INDEX_NONE ? finder->latest[risc] : last[peer];
            }
        }
    }
    for (uint32_t risc = 0; risc < hang->core_count; risc++) {
        const uint32_t best = link->giver;
        if (last[risc] != INDEX_NONE &&
            (best == INDEX_NONE || given[risc] < given[best] ||
             (given[risc] == given[best] && hang->cores[best].ended && !hang->cores[risc].ended))) {
            link->giver = risc;
            link->last = last[risc];
        }
    }
    free(given);
    free(last);
}

static void link_thread(const struct finder *finder, uint32_t waiter, struct hang_link *link)
{
    const enum thread own = finder->hang->cores[waiter].thread;
    const enum noc_awaited awaited = link->stuck->awaited;
    const enum thread other = own != THREAD_MATH            ? THREAD_MATH
                              : awaited == AWAITS_FREE_DEST ? THREAD_PACK
                                                            : THREAD_UNPACK;
    link->giver = waiter - own + other;
}

static const struct hang_link *link_of(struct finder *finder, uint32_t waiter)
{
    struct hang_link *link = &finder->links[waiter];
    if (link->stuck != NULL) {
        return link;
    }
    *link = (struct hang_link){finder->waits[waiter], INDEX_NONE, INDEX_NONE};
    const uint32_t address = finder->trace->events[link->stuck->event].span.address;
    link->on_buffer = is_buffer_count(finder->hang->grid, address, &link->buffer, &link->for_room);
    if (link->stuck->waits_for != NULL) {
        link_thread(finder, waiter, link);
    } else if (link->on_buffer) {
        link_buffer(finder, waiter, link);
    } else if (!noc_is_barrier_count(address)) {
        link_signal(finder, waiter, link);
    }
    return link;
}

/* How likely a link of a cycle is to be the mistake. */
enum suspicion { SUSPECT_THREAD, SUSPECT_WAIT, SUSPECT_MIDWAY, SUSPECT_UNTOUCHED, SUSPECT_NOT_PUSHED, SUSPECT_SKIPPED };

static enum suspicion suspicion(const struct finder *finder, const struct hang_link *link)
{
    if (link->stuck->waits_for != NULL || link->guessed || !link->on_buffer) {
        return link->stuck->waits_for != NULL ? SUSPECT_THREAD : link->guessed ? SUSPECT_UNTOUCHED : SUSPECT_WAIT;
    }
    const struct buffer_use *use = &finder->uses[link->giver][link->buffer];
    const struct noc_stuck *next = finder->waits[link->giver];
    if (use->skips || use->last_end == use->last || use->last == next->event) {
        return use->skips ? SUSPECT_SKIPPED : SUSPECT_WAIT;
    }
    /* It is usual to keep a page while waiting for another, and to reserve one before waiting for Dest. */
    return !link->for_room && next->waits_for == NULL ? SUSPECT_NOT_PUSHED : SUSPECT_MIDWAY;
}

static struct culprit_chain close_cycle(struct finder *finder, uint32_t member)
{
    uint32_t lead = member, risc = member;
    while ((risc = link_of(finder, risc)->giver) != member) {
        lead = suspicion(finder, link_of(finder, risc)) > suspicion(finder, link_of(finder, lead)) ? risc : lead;
    }
    const enum suspicion most = suspicion(finder, link_of(finder, lead));
    struct culprit_chain chain = {most == SUSPECT_SKIPPED      ? CULPRIT_SKIPPED
                                  : most == SUSPECT_NOT_PUSHED ? CULPRIT_NOT_PUSHED
                                  : most == SUSPECT_UNTOUCHED  ? CULPRIT_GUESSED
                                                               : CULPRIT_CYCLE};
    risc = lead;
    do {
        chain.links[chain.link_count++] = *link_of(finder, risc);
        risc = link_of(finder, risc)->giver;
    } while (risc != lead && chain.link_count < CULPRIT_LINKS_MAX);
    return chain;
}

static struct culprit_chain follow(struct finder *finder, uint32_t risc)
{
    /* A walk that is longer than there are cores is going round. */
    for (uint32_t steps = 0; steps <= finder->hang->core_count; steps++) {
        const struct hang_link *link = link_of(finder, risc);
        const bool has_giver = link->giver != INDEX_NONE;
        if (link->on_buffer && link->awaited > link->pages) {
            return (struct culprit_chain){CULPRIT_TOO_MANY, {*link}, 1};
        }
        if (link->stuck->is_passed_over) {
            return (struct culprit_chain){CULPRIT_NOT_HANDED_ON, {*link}, 1};
        }
        if (!has_giver || finder->waits[link->giver] == NULL) {
            const bool returned = has_giver && finder->hang->cores[link->giver].ended;
            const enum culprit_kind kind = !returned       ? CULPRIT_NOBODY
                                           : link->guessed ? CULPRIT_GUESSED
                                                           : CULPRIT_RETURNED;
            return (struct culprit_chain){kind, {*link}, 1};
        }
        risc = link->giver;
    }
    return close_cycle(finder, risc);
}

struct culprit_chain culprit_find(const struct hang *hang, const struct noc_stuck *first)
{
    const uint32_t count = hang->core_count;
    struct arena arena = {0};
    struct finder finder = {hang,
                            hang->signals->order->trace,
                            arena_new(&arena, count, sizeof *finder.uses),
                            arena_new(&arena, count, sizeof *finder.latest),
                            arena_new(&arena, count, sizeof *finder.latest_end),
                            arena_new(&arena, count, sizeof(void *)),
                            arena_new(&arena, count, sizeof *finder.links)};
    for (uint32_t core = 0; core < count; core++) {
        finder.latest[core] = INDEX_NONE;
        for (uint32_t index = 0; index < STREAMS_MAX; index++) {
            finder.uses[core][index] = (struct buffer_use){INDEX_NONE, INDEX_NONE};
        }
    }
    for (uint32_t event = 0; event < arrlenu(finder.trace->events); event++) {
        note_event(&finder, event);
    }
    /* A queue comes after its RISC, and is stuck on an earlier statement than a RISC that has run ahead. */
    for (size_t i = 0; i < arrlenu(hang->stuck); i++) {
        finder.waits[risc_of(&finder, &finder.trace->events[hang->stuck[i].event])] = &hang->stuck[i];
    }
    struct culprit_chain best = follow(&finder, risc_of(&finder, &finder.trace->events[first->event]));
    for (uint32_t risc = 0; risc < count; risc++) {
        if (finder.waits[risc] != NULL) {
            const struct culprit_chain chain = follow(&finder, risc);
            best = chain.kind > best.kind ? chain : best;
        }
    }
    arena_free(&arena);
    return best;
}
