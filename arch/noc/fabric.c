/* Turns a request into stages, and gives each its causes. */
#include <string.h>
#include <xxhash.h>

#include "arch/noc/flight.h"
#include "base/memory.h"

/* Transfers that the ordering rules treat alike. The latest of each sort stands for the earlier ones. */
enum sort { SORT_WRITE, SORT_REGISTER_WRITE, SORT_ATOMIC, SORT_ORDERED_READ, SORT_ANY, SORT_COUNT };
enum { ISSUERS_MAX = 8 };
#define ANY_ROUTE UINT32_MAX

/* The transfers of one interface on one virtual channel: to one destination or, for a first hop, to any. */
struct noc_channel {
    uint32_t issuer_count;
    struct issuer {
        uint32_t core;
        uint32_t latest[SORT_COUNT];
    } issuers[ISSUERS_MAX];
};

struct transfers_ahead {
    uint32_t items[ISSUERS_MAX * SORT_COUNT], count;
};

/* A transfer whose stages are being made. */
struct draft {
    struct noc_fabric *fabric;
    const struct noc_request *request;
    uint32_t transfer;
    struct transfers_ahead on_channel, on_first_hop;
};

void noc_fabric_reset(struct noc_fabric *fabric)
{
    for (size_t i = 0; i < arrlenu(fabric->flights); i++) {
        free(fabric->flights[i].payload);
    }
    noc_storage_reset(&fabric->storage);
    index_map_clear(&fabric->channel_index);
    fabric->time = 0;
    ARRAY_CLEAR(fabric->trace.events);
    ARRAY_CLEAR(fabric->trace.transfers);
    ARRAY_CLEAR(fabric->trace.causes);
    ARRAY_CLEAR(fabric->trace.releases);
    ARRAY_CLEAR(fabric->ready);
    ARRAY_CLEAR(fabric->flights);
    ARRAY_CLEAR(fabric->channels);
    ARRAY_CLEAR(fabric->waiters);
    ARRAY_CLEAR(fabric->progress);
    ARRAY_CLEAR(fabric->effects);
}

void noc_fabric_free(struct noc_fabric *fabric)
{
    noc_fabric_reset(fabric);
    noc_storage_free(&fabric->storage);
    index_map_free(&fabric->channel_index);
    index_map_free(&fabric->site_index);
    arrfree(fabric->trace.events);
    arrfree(fabric->trace.transfers);
    arrfree(fabric->trace.sites);
    arrfree(fabric->trace.causes);
    arrfree(fabric->trace.releases);
    arrfree(fabric->ready);
    arrfree(fabric->flights);
    arrfree(fabric->channels);
    arrfree(fabric->waiters);
    arrfree(fabric->progress);
    arrfree(fabric->effects);
}

uint32_t noc_fabric_site(struct noc_fabric *fabric, const struct noc_site *site)
{
    const uint64_t key = XXH3_64bits(site, sizeof *site);
    uint32_t index = index_map_get(&fabric->site_index, key);
    if (index == INDEX_NONE) {
        index = (uint32_t)arrlenu(fabric->trace.sites);
        arrput(fabric->trace.sites, *site);
        index_map_put(&fabric->site_index, key, index);
    }
    return index;
}

static uint32_t add_event(struct noc_fabric *fabric, struct noc_event event)
{
    arrput(fabric->trace.events, event);
    arrput(fabric->progress, ((struct noc_progress){0, INDEX_NONE}));
    return (uint32_t)arrlenu(fabric->trace.events) - 1;
}

uint32_t noc_fabric_event(struct noc_fabric *fabric, struct noc_event event)
{
    event.time = ++fabric->time;
    const uint32_t index = add_event(fabric, event);
    fabric->listener.event(fabric->listener.context, index);
    return index;
}

static uint32_t add_stage(const struct draft *draft, enum noc_event_kind kind, uint32_t receiver, struct noc_span span)
{
    const struct noc_trace *trace = &draft->fabric->trace;
    const struct noc_event *issue = &trace->events[trace->transfers[draft->transfer].issue];
    return add_event(draft->fabric, (struct noc_event){.kind = (uint8_t)kind,
                                                       .receiver = (uint8_t)receiver,
                                                       .core = issue->core,
                                                       .transfer = draft->transfer,
                                                       .site = issue->site,
                                                       .span = span,
                                                       .first_cause = (uint32_t)arrlenu(trace->causes)});
}

/* Makes the newest stage wait for `cause`. */
static void add_cause(struct noc_fabric *fabric, uint32_t cause)
{
    const uint32_t stage = (uint32_t)arrlenu(fabric->trace.events) - 1;
    arrput(fabric->trace.causes, cause);
    fabric->trace.events[stage].cause_count++;
    if (fabric->trace.events[cause].time == 0) {
        arrput(fabric->waiters, ((struct noc_waiter){stage, fabric->progress[cause].first_waiter}));
        fabric->progress[cause].first_waiter = (uint32_t)arrlenu(fabric->waiters) - 1;
        fabric->progress[stage].causes_left++;
    }
}

/* A stage that touches the receiver's memory: it follows the departure, and whatever its channel puts first. */
static uint32_t add_effect(const struct draft *draft, enum noc_event_kind kind, uint32_t receiver, struct noc_span span)
{
    struct noc_fabric *fabric = draft->fabric;
    const uint32_t stage = add_stage(draft, kind, receiver, span);
    add_cause(fabric, fabric->flights[draft->transfer].departure);
    for (uint32_t i = 0; i < draft->on_channel.count; i++) {
        const uint32_t ahead = draft->on_channel.items[i];
        const struct noc_transfer *first = &fabric->trace.transfers[ahead];
        if (receiver < first->receiver_count && noc_effects_ordered(first, &draft->request->transfer, fabric->strict)) {
            add_cause(fabric, fabric->effects[fabric->flights[ahead].first_effect + receiver]);
        }
    }
    return stage;
}

/* The part of `span` that lands as one: a 16-byte unit that holds a signal lands apart from the rest (N-PKT-3). */
static struct noc_span first_piece(const struct noc_fabric *fabric, struct noc_span span)
{
    uint32_t signal;
    if (span.address < NOC_FIRST_REGISTER && fabric->listener.find_signal(fabric->listener.context, span, &signal)) {
        const uint32_t unit = signal - signal % NOC_L1_ALIGNMENT;
        const uint32_t size = (unit > span.address ? unit : unit + NOC_L1_ALIGNMENT) - span.address;
        span.size = size < span.size ? size : span.size;
    }
    return span;
}

/* `fetch` is a read's, and INDEX_NONE for a write. Returns the stage after which all of the bytes are there. */
static uint32_t add_landing(const struct draft *draft, uint32_t receiver, struct noc_span span, uint32_t fetch)
{
    const uint32_t first = (uint32_t)arrlenu(draft->fabric->trace.events);
    uint32_t last = first;
    for (struct noc_span rest = span; rest.size > 0;) {
        const struct noc_span piece = first_piece(draft->fabric, rest);
        if (fetch == INDEX_NONE) {
            last = add_effect(draft, NOC_LAND, receiver, piece);
        } else {
            last = add_stage(draft, NOC_LAND, receiver, piece);
            add_cause(draft->fabric, fetch);
        }
        rest.address += piece.size;
        rest.size -= piece.size;
    }
    if (last == first) {
        return last;
    }
    const uint32_t arrived = add_stage(draft, NOC_ARRIVED, receiver, span);
    for (uint32_t piece = first; piece <= last; piece++) {
        add_cause(draft->fabric, piece);
    }
    return arrived;
}

static void leave_after(struct noc_fabric *fabric, const struct transfers_ahead *ahead)
{
    for (uint32_t i = 0; i < ahead->count; i++) {
        add_cause(fabric, fabric->flights[ahead->items[i]].departure);
    }
}

/* N-CNT-5: by default a write counts as sent once its source has been read; on the strict reading, before. */
static uint32_t add_departure(const struct draft *draft, struct noc_span source)
{
    struct noc_fabric *fabric = draft->fabric;
    const bool fetches = draft->request->transfer.kind == NOC_WRITE && !draft->request->transfer.immediate;
    const bool fetch_first = fetches && !fabric->strict;
    const uint32_t first = add_stage(draft, fetch_first ? NOC_FETCH : NOC_SENT, NOC_EVERY_RECEIVER, source);
    leave_after(fabric, &draft->on_channel);   /* N-ORD-1 */
    leave_after(fabric, &draft->on_first_hop); /* N-ORD-9 */
    if (!fetches) {
        return first;
    }
    const uint32_t second = add_stage(draft, fetch_first ? NOC_SENT : NOC_FETCH, NOC_EVERY_RECEIVER, source);
    add_cause(fabric, first);
    return second;
}

static void add_receiver(const struct draft *draft, uint32_t receiver, struct noc_span near)
{
    const struct noc_request *request = draft->request;
    const struct noc_span far = {request->receivers[receiver], request->far_address, request->size};
    uint32_t effect, done;
    if (request->transfer.kind == NOC_READ) {
        effect = add_effect(draft, NOC_FETCH, receiver, far);
        done = add_landing(draft, receiver, near, effect);
    } else if (request->transfer.kind == NOC_WRITE) {
        effect = done = add_landing(draft, receiver, far, INDEX_NONE);
    } else {
        effect = done = add_effect(draft, NOC_APPLY, receiver, far);
    }
    arrput(draft->fabric->effects, effect);
    if (!request->transfer.posted) {
        add_stage(draft, NOC_ACK, receiver, near);
        add_cause(draft->fabric, done);
    }
}

static uint32_t find_channel(struct noc_fabric *fabric, uint32_t worker, const struct noc_transfer *transfer,
                             uint32_t route)
{
    const uint64_t interface = worker * NOC_COUNT + transfer->noc;
    const uint64_t key = interface << 40 | (uint64_t)transfer->vc << 32 | route;
    uint32_t index = index_map_get(&fabric->channel_index, key);
    if (index == INDEX_NONE) {
        index = (uint32_t)arrlenu(fabric->channels);
        arraddnptr(fabric->channels, 1)->issuer_count = 0;
        index_map_put(&fabric->channel_index, key, index);
    }
    return index;
}

static enum sort sort_of(const struct noc_transfer *transfer)
{
    if (transfer->kind == NOC_WRITE) {
        return transfer->to_register ? SORT_REGISTER_WRITE : SORT_WRITE;
    }
    if (transfer->kind == NOC_ATOMIC) {
        return transfer->posted ? SORT_ANY : SORT_ATOMIC;
    }
    return transfer->linked || transfer->to_register ? SORT_ORDERED_READ : SORT_ANY;
}

/* Another core's request is ahead on the channel only if it is in every schedule. */
static void join_channel(const struct draft *draft, uint32_t core, uint32_t index, enum sort own_sort,
                         struct transfers_ahead *ahead)
{
    struct noc_fabric *fabric = draft->fabric;
    const struct noc_transfer *transfer = &fabric->trace.transfers[draft->transfer];
    struct noc_channel *channel = &fabric->channels[index];
    struct issuer *own = NULL;
    for (struct issuer *issuer = channel->issuers; issuer < channel->issuers + channel->issuer_count; issuer++) {
        own = issuer->core == core ? issuer : own;
        for (enum sort sort = 0; sort < SORT_COUNT; sort++) {
            const uint32_t latest = issuer->latest[sort];
            if (latest != INDEX_NONE && (sort == SORT_ANY || latest != issuer->latest[SORT_ANY]) &&
                fabric->listener.precedes(fabric->listener.context, fabric->trace.transfers[latest].issue,
                                          transfer->issue)) {
                ahead->items[ahead->count++] = latest;
            }
        }
    }
    if (own == NULL) {
        own = &channel->issuers[channel->issuer_count++];
        own->core = core;
        memset(own->latest, 0xFF, sizeof own->latest);
    }
    own->latest[SORT_ANY] = own->latest[own_sort] = draft->transfer;
}

uint32_t noc_fabric_issue(struct noc_fabric *fabric, uint32_t core, uint32_t worker, uint32_t site,
                          const struct noc_request *request)
{
    struct draft draft = {fabric, request, (uint32_t)arrlenu(fabric->trace.transfers)};
    struct noc_transfer transfer = request->transfer;
    transfer.channel = find_channel(fabric, worker, &transfer, request->route);
    /* N-Q-6. */
    transfer.first_hop =
        fabric->grid->has_movers ? transfer.channel : find_channel(fabric, worker, &transfer, ANY_ROUTE);
    transfer.issue = (uint32_t)arrlenu(fabric->trace.events);
    arrput(fabric->trace.transfers, transfer);
    arrput(fabric->flights, ((struct noc_flight){*request, worker, 0, (uint32_t)arrlenu(fabric->effects)}));
    arrlast(fabric->flights).request.receivers = NULL;
    noc_fabric_event(fabric, (struct noc_event){.kind = NOC_ISSUE,
                                                .core = (uint16_t)core,
                                                .transfer = draft.transfer,
                                                .site = site,
                                                .span = {request->receivers[0], request->far_address, request->size}});
    struct noc_update updates[NOC_UPDATES_MAX];
    for (uint32_t i = 0, count = noc_issue_updates(&transfer, worker, updates); i < count; i++) {
        noc_fabric_update(fabric, transfer.issue, updates[i]);
    }

    join_channel(&draft, core, transfer.channel, sort_of(&transfer), &draft.on_channel);
    if (transfer.first_hop != transfer.channel) {
        join_channel(&draft, core, transfer.first_hop, SORT_ANY, &draft.on_first_hop);
    }
    const struct noc_span near = {worker, request->near_address, request->size};
    arrlast(fabric->flights).departure = add_departure(&draft, near);
    for (uint32_t receiver = 0; receiver < transfer.receiver_count; receiver++) {
        add_receiver(&draft, receiver, near);
    }
    const uint32_t end = (uint32_t)arrlenu(fabric->trace.events);
    arrlast(fabric->flights).stages_left = arrlast(fabric->trace.transfers).stage_count = end - transfer.issue - 1;
    if (fabric->progress[transfer.issue + 1].causes_left == 0) {
        arrput(fabric->ready, transfer.issue + 1);
    }
    return transfer.issue;
}

uint32_t noc_fabric_local(struct noc_fabric *fabric, struct noc_transfer transfer, uint32_t earlier)
{
    const struct draft draft = {fabric, NULL, (uint32_t)arrlenu(fabric->trace.transfers)};
    transfer.stage_count = 1;
    arrput(fabric->trace.transfers, transfer);
    arrput(fabric->flights, (struct noc_flight){0});
    fabric->trace.events[transfer.issue].transfer = draft.transfer;
    const uint32_t stage = add_stage(&draft, transfer.kind == NOC_PACK ? NOC_LAND : NOC_FETCH, NOC_EVERY_RECEIVER,
                                     fabric->trace.events[transfer.issue].span);
    if (earlier != INDEX_NONE) {
        add_cause(fabric, earlier);
    }
    fabric->trace.events[stage].time = ++fabric->time;
    return stage;
}
