#include "harness/checks/noc_sync/audit.h"

#include <string.h>

/* After so many trials of one program, only those with violations are looked at. */
enum { TRIALS_MAX = 64 };

/* A row, with the events that make it up. */
struct handshake {
    struct noc_audit_row row;
    uint32_t signal, wait; /* the first of each; the wait is INDEX_NONE if nothing waited */
};

struct row_builder {
    const struct describer *describer;
    struct handshake *handshakes;
    struct index_map by_sites;
    uint32_t *member;   /* for each event, the handshake that it has a part in, or INDEX_NONE */
    uint32_t *waits;    /* for each event, the first wait that it released, or INDEX_NONE */
    uint32_t *previous; /* for each transfer, the same core's one before it, or INDEX_NONE */
    struct index_map written;
};

static bool is_signal(const struct describer *describer, const struct noc_event *event)
{
    const bool changes = event->kind == NOC_STORE || event->kind == NOC_LAND || event->kind == NOC_APPLY;
    return changes && event->time != 0 && event->span.address >= describer->trial->setup->facts.l1_start &&
           !noc_is_barrier_count(event->span.address) &&
           noc_role_of(describer->trial->roles, noc_word_at(event->span.memory, event->span.address)) != ROLE_DATA;
}

static enum noc_guard guard_of(const struct describer *describer, uint32_t landing, uint32_t signal)
{
    const struct noc_order *order = &describer->trial->order;
    const uint32_t origin = noc_origin(describer->trace, signal);
    if (noc_order_precedes(order, landing, origin)) {
        return NOC_GUARD_ACKNOWLEDGED;
    }
    if (noc_order_precedes(order, landing, signal)) {
        return NOC_GUARD_SAME_CHANNEL;
    }
    return noc_order_precedes(order, noc_origin(describer->trace, landing) + 1, origin) ? NOC_GUARD_FLUSHED
                                                                                        : NOC_GUARD_NONE;
}

/* A signal's data is what its core has written to the same worker since it last signalled there. */
static void add_data(struct row_builder *row_builder, uint32_t index, uint32_t signal)
{
    const struct noc_trace *trace = row_builder->describer->trace;
    const struct noc_event *event = &trace->events[signal];
    struct noc_audit_row *row = &row_builder->handshakes[index].row;
    for (uint32_t at = row_builder->previous[event->transfer]; at != INDEX_NONE; at = row_builder->previous[at]) {
        const struct noc_transfer *data = &trace->transfers[at];
        for (uint32_t stage = data->issue + 1; data->kind != NOC_READ && stage <= data->issue + data->stage_count;
             stage++) {
            const struct noc_event *landing = &trace->events[stage];
            if (landing->receiver == NOC_EVERY_RECEIVER || landing->kind == NOC_ACK ||
                landing->span.memory != event->span.memory) {
                continue;
            }
            if (is_signal(row_builder->describer, landing)) {
                return;
            }
            const enum noc_guard guard = guard_of(row_builder->describer, stage, signal);
            const noc_word word = noc_word_at(landing->span.memory, landing->span.address);
            row->guard = guard > row->guard ? guard : row->guard;
            row->reuses |= index_map_get(&row_builder->written, word) != INDEX_NONE;
            index_map_put(&row_builder->written, word, 0);
            row_builder->member[stage] = row_builder->member[data->issue] = index;
        }
    }
}

static uint64_t sites_key(const struct row_builder *row_builder, uint32_t signal, uint32_t wait)
{
    const struct noc_event *events = row_builder->describer->trace->events;
    const struct setup_region *region = noc_setup_region(row_builder->describer->trial->setup, events[signal].span);
    return (uint64_t)events[signal].site << 44 ^ (uint64_t)(wait == INDEX_NONE ? 0 : events[wait].site + 1) << 24 ^
           (region != NULL ? region->address : events[signal].span.address & 0xFFFFFF);
}

static void add_signal(struct row_builder *row_builder, uint32_t signal)
{
    const struct describer *describer = row_builder->describer;
    const struct noc_event *event = &describer->trace->events[signal];
    const struct noc_transfer *transfer = noc_is_stage(event) ? &describer->trace->transfers[event->transfer] : NULL;
    const uint32_t wait = row_builder->waits[signal];
    uint32_t index = index_map_get(&row_builder->by_sites, sites_key(row_builder, signal, wait));
    if (index == INDEX_NONE) {
        if (wait == INDEX_NONE && transfer == NULL) {
            return; /* a core sets its own word, and no other waits for that */
        }
        const struct noc_audit_row row = {
            .signaller = describe_place(describer, signal),
            .waiter = wait == INDEX_NONE ? (struct place){0} : describe_place(describer, wait),
            .object = describe_object(describer, event->span),
            .kind = transfer && transfer->multicast ? "mcast"
                    : event->kind == NOC_APPLY      ? "inc"
                                                    : "set",
        };
        index = (uint32_t)arrlenu(row_builder->handshakes);
        arrput(row_builder->handshakes, ((struct handshake){row, signal, wait}));
        index_map_put(&row_builder->by_sites, sites_key(row_builder, signal, wait), index);
        /* Later signals from this place that nothing waits for count against this row's balance. */
        index_map_put(&row_builder->by_sites, sites_key(row_builder, signal, INDEX_NONE), index);
    }
    struct noc_audit_row *row = &row_builder->handshakes[index].row;
    const uint32_t fan_out = transfer != NULL ? transfer->receiver_count : 1;
    row->sent++;
    row->awaited += wait != INDEX_NONE;
    row->fan_out = fan_out > row->fan_out ? fan_out : row->fan_out;
    row_builder->member[signal] = row_builder->member[noc_origin(describer->trace, signal)] = index;
    if (wait != INDEX_NONE) {
        row_builder->member[wait] = index;
    }
    if (transfer != NULL) {
        add_data(row_builder, index, signal);
    }
}

/* The handshake that one of the violation's events is part of, or else the one that last let its core go on. */
static uint32_t blamed(const struct row_builder *row_builder, const struct noc_violation *violation)
{
    const struct noc_trace *trace = row_builder->describer->trace;
    const uint32_t events[] = {violation->signal, violation->event, violation->other};
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        if (events[i] != INDEX_NONE && row_builder->member[events[i]] != INDEX_NONE) {
            return row_builder->member[events[i]];
        }
    }
    const bool is_race = violation->other != INDEX_NONE && violation->verdict != VERDICT_DEADLOCK &&
                         trace->events[violation->event].core != trace->events[violation->other].core;
    for (uint32_t event = noc_origin(trace, violation->event); is_race && event < arrlenu(trace->events); event++) {
        if (trace->events[event].core == trace->events[violation->event].core &&
            row_builder->member[event] != INDEX_NONE) {
            return row_builder->member[event];
        }
    }
    return INDEX_NONE;
}

static void add_violation(struct row_builder *row_builder, struct noc_audit *audit,
                          const struct noc_violation *violation)
{
    const uint32_t index = blamed(row_builder, violation);
    struct noc_audit_row row = {.object = describe_object(row_builder->describer, violation->span), .kind = "none"};
    if (index < arrlenu(row_builder->handshakes)) {
        row = row_builder->handshakes[index].row;
    } else if (row_builder->describer->trace->events[violation->event].kind == NOC_WAIT) {
        row.waiter = describe_place(row_builder->describer, violation->event);
    } else {
        row.signaller = describe_place(row_builder->describer, violation->event);
    }
    row.rule = violation->rule;
    row.what = violation->what;
    row.fix = violation->fix;
    row.verdict = violation->verdict;
    noc_audit_add(audit, &row);
}

static uint32_t *new_indices(size_t count)
{
    return memset(memory_new(count + 1, sizeof(uint32_t)), 0xFF, count * sizeof(uint32_t));
}

static void link_events(struct row_builder *row_builder)
{
    const struct noc_trial *trial = row_builder->describer->trial;
    const struct noc_trace *trace = row_builder->describer->trace;
    uint32_t *latest = new_indices(trial->system->core_count);
    for (uint32_t i = 0; i < arrlenu(trace->transfers); i++) {
        const uint32_t core = trace->events[trace->transfers[i].issue].core;
        row_builder->previous[i] = latest[core];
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
                row_builder->waits[changes[j].event] = trial->stuck[i].event;
            }
        }
    }
    for (size_t i = arrlenu(trace->releases); i-- > 0;) {
        row_builder->waits[trace->releases[i].signal] = trace->releases[i].wait;
    }
}

void noc_audit_trial(struct noc_audit *audit, const struct describer *describer)
{
    const struct noc_violation *violations = describer->trial->violations;
    const size_t count = arrlenu(describer->trace->events);
    if (audit->trials++ >= TRIALS_MAX && arrlenu(violations) == 0) {
        return;
    }
    struct row_builder row_builder = {describer, .member = new_indices(count), .waits = new_indices(count),
                                      .previous = new_indices(arrlenu(describer->trace->transfers))};
    link_events(&row_builder);
    for (int awaited = 1; awaited >= 0; awaited--) {
        for (uint32_t event = 0; event < count; event++) {
            if ((row_builder.waits[event] != INDEX_NONE) == awaited &&
                is_signal(describer, &describer->trace->events[event])) {
                add_signal(&row_builder, event);
            }
        }
    }
    for (size_t i = 0; i < arrlenu(row_builder.handshakes); i++) {
        noc_audit_add(audit, &row_builder.handshakes[i].row);
    }
    for (size_t i = 0; i < arrlenu(violations); i++) {
        if (violations[i].rule != NULL) {
            add_violation(&row_builder, audit, &violations[i]);
        }
    }
    arrfree(row_builder.handshakes);
    index_map_free(&row_builder.by_sites);
    index_map_free(&row_builder.written);
    free(row_builder.member);
    free(row_builder.waits);
    free(row_builder.previous);
}
