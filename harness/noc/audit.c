#include "harness/noc/audit.h"

#include <string.h>

/* After so many trials of one program, only those with troubles are looked at. */
enum { TRIALS_MAX = 64 };

/* A row, with the events that make it up. */
struct handshake {
    struct noc_audit_row row;
    uint32_t signal, wait; /* the first of each; the wait is INDEX_NONE if nothing waited */
};

struct auditor {
    const struct namer *namer;
    struct handshake *handshakes;
    struct index_map by_sites;
    uint32_t *member;   /* for each event, the handshake that it has a part in, or INDEX_NONE */
    uint32_t *waits;    /* for each event, the first wait that it released, or INDEX_NONE */
    uint32_t *previous; /* for each transfer, the same core's one before it, or INDEX_NONE */
    struct index_map written;
};

static bool is_signal(const struct namer *namer, const struct noc_event *event)
{
    const bool changes = event->kind == NOC_STORE || event->kind == NOC_LAND || event->kind == NOC_APPLY;
    return changes && event->time != 0 && event->span.address >= namer->trial->setup->facts.l1_start &&
           !noc_is_barrier_count(event->span.address) &&
           noc_role_of(namer->trial->roles, noc_word_at(event->span.memory, event->span.address)) != ROLE_DATA;
}

static enum noc_guard guard_of(const struct namer *namer, uint32_t landing, uint32_t signal)
{
    const struct noc_order *order = &namer->trial->order;
    const uint32_t origin = noc_origin(namer->trace, signal);
    if (noc_order_precedes(order, landing, origin)) {
        return NOC_GUARD_ACKNOWLEDGED;
    }
    if (noc_order_precedes(order, landing, signal)) {
        return NOC_GUARD_SAME_CHANNEL;
    }
    return noc_order_precedes(order, noc_origin(namer->trace, landing) + 1, origin) ? NOC_GUARD_FLUSHED
                                                                                    : NOC_GUARD_NONE;
}

/* A signal's data is what its core has written to the same worker since it last signalled there. */
static void add_data(struct auditor *auditor, uint32_t index, uint32_t signal)
{
    const struct noc_trace *trace = auditor->namer->trace;
    const struct noc_event *event = &trace->events[signal];
    struct noc_audit_row *row = &auditor->handshakes[index].row;
    for (uint32_t at = auditor->previous[event->transfer]; at != INDEX_NONE; at = auditor->previous[at]) {
        const struct noc_transfer *data = &trace->transfers[at];
        for (uint32_t stage = data->issue + 1; data->kind != NOC_READ && stage <= data->issue + data->stage_count;
             stage++) {
            const struct noc_event *landing = &trace->events[stage];
            if (landing->receiver == NOC_EVERY_RECEIVER || landing->kind == NOC_ACK ||
                landing->span.memory != event->span.memory) {
                continue;
            }
            if (is_signal(auditor->namer, landing)) {
                return;
            }
            const enum noc_guard guard = guard_of(auditor->namer, stage, signal);
            const noc_word word = noc_word_at(landing->span.memory, landing->span.address);
            row->guard = guard > row->guard ? guard : row->guard;
            row->reuses |= index_map_get(&auditor->written, word) != INDEX_NONE;
            index_map_put(&auditor->written, word, 0);
            auditor->member[stage] = auditor->member[data->issue] = index;
        }
    }
}

static uint64_t sites_key(const struct auditor *auditor, uint32_t signal, uint32_t wait)
{
    const struct noc_event *events = auditor->namer->trace->events;
    const struct setup_region *region = noc_setup_region(auditor->namer->trial->setup, events[signal].span);
    return (uint64_t)events[signal].site << 44 ^ (uint64_t)(wait == INDEX_NONE ? 0 : events[wait].site + 1) << 24 ^
           (region != NULL ? region->address : events[signal].span.address & 0xFFFFFF);
}

static void add_signal(struct auditor *auditor, uint32_t signal)
{
    const struct namer *namer = auditor->namer;
    const struct noc_event *event = &namer->trace->events[signal];
    const struct noc_transfer *transfer = noc_is_stage(event) ? &namer->trace->transfers[event->transfer] : NULL;
    const uint32_t wait = auditor->waits[signal];
    uint32_t index = index_map_get(&auditor->by_sites, sites_key(auditor, signal, wait));
    if (index == INDEX_NONE) {
        if (wait == INDEX_NONE && transfer == NULL) {
            return; /* a core sets its own word, and no other waits for that */
        }
        const struct noc_audit_row row = {
            .signaller = name_place(namer, signal),
            .waiter = wait == INDEX_NONE ? (struct place){0} : name_place(namer, wait),
            .object = name_object(namer, event->span),
            .kind = transfer && transfer->multicast ? "mcast"
                    : event->kind == NOC_APPLY      ? "inc"
                                                    : "set",
        };
        index = (uint32_t)arrlenu(auditor->handshakes);
        arrput(auditor->handshakes, ((struct handshake){row, signal, wait}));
        index_map_put(&auditor->by_sites, sites_key(auditor, signal, wait), index);
        /* Later signals from this place that nothing waits for count against this row's balance. */
        index_map_put(&auditor->by_sites, sites_key(auditor, signal, INDEX_NONE), index);
    }
    struct noc_audit_row *row = &auditor->handshakes[index].row;
    const uint32_t fan_out = transfer != NULL ? transfer->receiver_count : 1;
    row->sent++;
    row->awaited += wait != INDEX_NONE;
    row->fan_out = fan_out > row->fan_out ? fan_out : row->fan_out;
    auditor->member[signal] = auditor->member[noc_origin(namer->trace, signal)] = index;
    if (wait != INDEX_NONE) {
        auditor->member[wait] = index;
    }
    if (transfer != NULL) {
        add_data(auditor, index, signal);
    }
}

/* The handshake that one of the trouble's events is part of, or else the one that last let its core go on. */
static uint32_t blamed(const struct auditor *auditor, const struct noc_trouble *trouble)
{
    const struct noc_trace *trace = auditor->namer->trace;
    const uint32_t events[] = {trouble->signal, trouble->event, trouble->other};
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        if (events[i] != INDEX_NONE && auditor->member[events[i]] != INDEX_NONE) {
            return auditor->member[events[i]];
        }
    }
    const bool is_race = trouble->other != INDEX_NONE && trouble->verdict != VERDICT_DEADLOCK &&
                         trace->events[trouble->event].core != trace->events[trouble->other].core;
    for (uint32_t event = noc_origin(trace, trouble->event); is_race && event < arrlenu(trace->events); event++) {
        if (trace->events[event].core == trace->events[trouble->event].core && auditor->member[event] != INDEX_NONE) {
            return auditor->member[event];
        }
    }
    return INDEX_NONE;
}

static void add_trouble(struct auditor *auditor, struct noc_audit *audit, const struct noc_trouble *trouble)
{
    const uint32_t index = blamed(auditor, trouble);
    struct noc_audit_row row = {.object = name_object(auditor->namer, trouble->span), .kind = "none"};
    if (index < arrlenu(auditor->handshakes)) {
        row = auditor->handshakes[index].row;
    } else if (auditor->namer->trace->events[trouble->event].kind == NOC_WAIT) {
        row.waiter = name_place(auditor->namer, trouble->event);
    } else {
        row.signaller = name_place(auditor->namer, trouble->event);
    }
    row.rule = trouble->rule;
    row.what = trouble->what;
    row.fix = trouble->fix;
    row.verdict = trouble->verdict;
    noc_audit_add(audit, &row);
}

static uint32_t *new_indices(size_t count)
{
    return memset(memory_new(count + 1, sizeof(uint32_t)), 0xFF, count * sizeof(uint32_t));
}

static void link_events(struct auditor *auditor)
{
    const struct noc_trial *trial = auditor->namer->trial;
    const struct noc_trace *trace = auditor->namer->trace;
    uint32_t *latest = new_indices(trial->machine.core_count);
    for (uint32_t i = 0; i < arrlenu(trace->transfers); i++) {
        const uint32_t core = trace->events[trace->transfers[i].issue].core;
        auditor->previous[i] = latest[core];
        latest[core] = i;
    }
    free(latest);
    /* A wait that never ends is still the other side of the signals on its word. */
    for (size_t i = 0; i < arrlenu(trial->stuck); i++) {
        const struct noc_span span = trace->events[trial->stuck[i].event].span;
        const struct noc_change *changes;
        for (size_t j = noc_signals_changes(&trial->signals, noc_word_at(span.memory, span.address), &changes);
             j-- > 0;) {
            if (noc_is_stage(&trace->events[changes[j].event])) {
                auditor->waits[changes[j].event] = trial->stuck[i].event;
            }
        }
    }
    for (size_t i = arrlenu(trace->releases); i-- > 0;) {
        auditor->waits[trace->releases[i].signal] = trace->releases[i].wait;
    }
}

void noc_audit_trial(struct noc_audit *audit, const struct namer *namer)
{
    const struct noc_trouble *troubles = namer->trial->troubles;
    const size_t count = arrlenu(namer->trace->events);
    if (audit->trials++ >= TRIALS_MAX && arrlenu(troubles) == 0) {
        return;
    }
    struct auditor auditor = {namer, .member = new_indices(count), .waits = new_indices(count),
                              .previous = new_indices(arrlenu(namer->trace->transfers))};
    link_events(&auditor);
    for (int awaited = 1; awaited >= 0; awaited--) {
        for (uint32_t event = 0; event < count; event++) {
            if ((auditor.waits[event] != INDEX_NONE) == awaited && is_signal(namer, &namer->trace->events[event])) {
                add_signal(&auditor, event);
            }
        }
    }
    for (size_t i = 0; i < arrlenu(auditor.handshakes); i++) {
        noc_audit_add(audit, &auditor.handshakes[i].row);
    }
    for (size_t i = 0; i < arrlenu(troubles); i++) {
        if (troubles[i].rule != NULL) {
            add_trouble(&auditor, audit, &troubles[i]);
        }
    }
    arrfree(auditor.handshakes);
    index_map_free(&auditor.by_sites);
    index_map_free(&auditor.written);
    free(auditor.member);
    free(auditor.waits);
    free(auditor.previous);
}
