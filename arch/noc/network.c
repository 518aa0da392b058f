/* Turns a request into stages, and gives each its causes. */
#include <string.h>
#include <xxhash.h>

#include "arch/noc/flight.h"
#include "arch/noc/timing.h"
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
    struct noc_network *network;
    const struct noc_request *request;
    uint32_t transfer;
    struct transfers_ahead on_channel, on_first_hop;
};

void noc_network_reset(struct noc_network *network)
{
    for (size_t i = 0; i < arrlenu(network->flights); i++) {
        free(network->flights[i].payload);
    }
    index_map_clear(&network->channel_index);
    network->time = 0;
    ARRAY_CLEAR(network->trace.events);
    ARRAY_CLEAR(network->trace.transfers);
    ARRAY_CLEAR(network->trace.causes);
    ARRAY_CLEAR(network->trace.releases);
    ARRAY_CLEAR(network->ready);
    ARRAY_CLEAR(network->flights);
    ARRAY_CLEAR(network->channels);
    ARRAY_CLEAR(network->waiters);
    ARRAY_CLEAR(network->progress);
    ARRAY_CLEAR(network->effects);
}

void noc_network_free(struct noc_network *network)
{
    noc_network_reset(network);
    noc_timing_free(network);
    index_map_free(&network->channel_index);
    index_map_free(&network->site_index);
    arrfree(network->trace.events);
    arrfree(network->trace.transfers);
    arrfree(network->trace.sites);
    arrfree(network->trace.causes);
    arrfree(network->trace.releases);
    arrfree(network->ready);
    arrfree(network->flights);
    arrfree(network->channels);
    arrfree(network->waiters);
    arrfree(network->progress);
    arrfree(network->effects);
}

bool noc_network_precedes(const struct noc_network *network, uint32_t first, uint32_t second)
{
    const struct system_policy *policy = network->policy;
    return policy->precedes ? policy->precedes(policy->context, first, second) : network->trace.events[first].time != 0;
}

uint32_t noc_network_sender(const struct noc_network *network, uint32_t transfer)
{
    return network->flights[transfer].worker;
}

uint32_t noc_network_site(struct noc_network *network, const struct noc_site *site)
{
    const uint64_t key = XXH3_64bits(site, sizeof *site);
    uint32_t index = index_map_get(&network->site_index, key);
    if (index == INDEX_NONE) {
        index = (uint32_t)arrlenu(network->trace.sites);
        arrput(network->trace.sites, *site);
        index_map_put(&network->site_index, key, index);
    }
    return index;
}

static uint32_t add_event(struct noc_network *network, struct noc_event event)
{
    arrput(network->trace.events, event);
    arrput(network->progress, ((struct noc_progress){0, INDEX_NONE}));
    return (uint32_t)arrlenu(network->trace.events) - 1;
}

uint32_t noc_network_event(struct noc_network *network, struct noc_event event)
{
    event.time = ++network->time;
    const uint32_t index = add_event(network, event);
    if (network->observer->event != NULL) {
        network->observer->event(network->observer->context, index);
    }
    return index;
}

static uint32_t add_stage(const struct draft *draft, enum noc_event_kind kind, uint32_t receiver, struct noc_span span)
{
    const struct noc_trace *trace = &draft->network->trace;
    const struct noc_event *issue = &trace->events[trace->transfers[draft->transfer].issue];
    return add_event(draft->network, (struct noc_event){.kind = (uint8_t)kind,
                                                        .receiver = (uint8_t)receiver,
                                                        .core = issue->core,
                                                        .transfer = draft->transfer,
                                                        .site = issue->site,
                                                        .span = span,
                                                        .first_cause = (uint32_t)arrlenu(trace->causes)});
}

/* Makes the newest stage wait for `cause`. */
static void add_cause(struct noc_network *network, uint32_t cause)
{
    const uint32_t stage = (uint32_t)arrlenu(network->trace.events) - 1;
    arrput(network->trace.causes, cause);
    network->trace.events[stage].cause_count++;
    if (network->trace.events[cause].time == 0) {
        arrput(network->waiters, ((struct noc_waiter){stage, network->progress[cause].first_waiter}));
        network->progress[cause].first_waiter = (uint32_t)arrlenu(network->waiters) - 1;
        network->progress[stage].causes_left++;
    }
}

/* A stage that touches the receiver's memory: it follows the departure, and whatever its channel puts first. */
static uint32_t add_effect(const struct draft *draft, enum noc_event_kind kind, uint32_t receiver, struct noc_span span)
{
    struct noc_network *network = draft->network;
    const uint32_t stage = add_stage(draft, kind, receiver, span);
    add_cause(network, network->flights[draft->transfer].departure);
    for (uint32_t i = 0; i < draft->on_channel.count; i++) {
        const uint32_t ahead = draft->on_channel.items[i];
        const struct noc_transfer *first = &network->trace.transfers[ahead];
        if (receiver < first->receiver_count &&
            noc_effects_ordered(first, &draft->request->transfer, network->strict)) {
            add_cause(network, network->effects[network->flights[ahead].first_effect + receiver]);
        }
    }
    return stage;
}

/* The part of `span` that lands as one: a 16-byte unit that holds a signal lands apart from the rest (N-PKT-3). */
static struct noc_span first_piece(const struct noc_network *network, struct noc_span span)
{
    uint32_t signal;
    if (span.address < NOC_FIRST_REGISTER && find_signal(network, span, &signal)) {
        const uint32_t unit = signal - signal % NOC_L1_ALIGNMENT;
        const uint32_t size = (unit > span.address ? unit : unit + NOC_L1_ALIGNMENT) - span.address;
        span.size = size < span.size ? size : span.size;
    }
    return span;
}

/* `fetch` is a read's, and INDEX_NONE for a write. Returns the stage after which all of the bytes are there. */
static uint32_t add_landing(const struct draft *draft, uint32_t receiver, struct noc_span span, uint32_t fetch)
{
    const uint32_t first = (uint32_t)arrlenu(draft->network->trace.events);
    uint32_t last = first;
    for (struct noc_span rest = span; rest.size > 0;) {
        const struct noc_span piece = first_piece(draft->network, rest);
        if (fetch == INDEX_NONE) {
            last = add_effect(draft, NOC_LAND, receiver, piece);
        } else {
            last = add_stage(draft, NOC_LAND, receiver, piece);
            add_cause(draft->network, fetch);
        }
        rest.address += piece.size;
        rest.size -= piece.size;
    }
    if (last == first) {
        return last;
    }
    const uint32_t arrived = add_stage(draft, NOC_ARRIVED, receiver, span);
    for (uint32_t piece = first; piece <= last; piece++) {
        add_cause(draft->network, piece);
    }
    return arrived;
}

static void leave_after(struct noc_network *network, const struct transfers_ahead *ahead)
{
    for (uint32_t i = 0; i < ahead->count; i++) {
        add_cause(network, network->flights[ahead->items[i]].departure);
    }
}

/* N-CNT-5: by default a write counts as sent once its source has been read; on the strict reading, before. */
static uint32_t add_departure(const struct draft *draft, struct noc_span source)
{
    struct noc_network *network = draft->network;
    const bool fetches = draft->request->transfer.kind == NOC_WRITE && !draft->request->transfer.immediate;
    const bool fetch_first = fetches && !network->strict;
    const uint32_t first = add_stage(draft, fetch_first ? NOC_FETCH : NOC_SENT, NOC_EVERY_RECEIVER, source);
    leave_after(network, &draft->on_channel);   /* N-ORD-1 */
    leave_after(network, &draft->on_first_hop); /* N-ORD-9 */
    if (!fetches) {
        return first;
    }
    const uint32_t second = add_stage(draft, fetch_first ? NOC_SENT : NOC_FETCH, NOC_EVERY_RECEIVER, source);
    add_cause(network, first);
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
    arrput(draft->network->effects, effect);
    if (!request->transfer.posted) {
        add_stage(draft, NOC_ACK, receiver, near);
        add_cause(draft->network, done);
    }
}

static uint32_t find_channel(struct noc_network *network, uint32_t worker, const struct noc_transfer *transfer,
                             uint32_t route)
{
    const uint64_t interface = worker * NOC_COUNT + transfer->noc;
    const uint64_t key = interface << 40 | (uint64_t)transfer->vc << 32 | route;
    uint32_t index = index_map_get(&network->channel_index, key);
    if (index == INDEX_NONE) {
        index = (uint32_t)arrlenu(network->channels);
        arraddnptr(network->channels, 1)->issuer_count = 0;
        index_map_put(&network->channel_index, key, index);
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
    struct noc_network *network = draft->network;
    const struct noc_transfer *transfer = &network->trace.transfers[draft->transfer];
    struct noc_channel *channel = &network->channels[index];
    struct issuer *own = NULL;
    for (struct issuer *issuer = channel->issuers; issuer < channel->issuers + channel->issuer_count; issuer++) {
        own = issuer->core == core ? issuer : own;
        for (enum sort sort = 0; sort < SORT_COUNT; sort++) {
            const uint32_t latest = issuer->latest[sort];
            if (latest != INDEX_NONE && (sort == SORT_ANY || latest != issuer->latest[SORT_ANY]) &&
                noc_network_precedes(network, network->trace.transfers[latest].issue, transfer->issue)) {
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

uint32_t noc_network_issue(struct noc_network *network, uint32_t core, uint32_t worker, uint32_t site,
                           const struct noc_request *request)
{
    struct draft draft = {network, request, (uint32_t)arrlenu(network->trace.transfers)};
    struct noc_transfer transfer = request->transfer;
    transfer.channel = find_channel(network, worker, &transfer, request->route);
    /* N-Q-6. */
    transfer.first_hop =
        network->grid->has_dm_cores ? transfer.channel : find_channel(network, worker, &transfer, ANY_ROUTE);
    transfer.issue = (uint32_t)arrlenu(network->trace.events);
    arrput(network->trace.transfers, transfer);
    arrput(network->flights, ((struct noc_flight){*request, worker, 0, (uint32_t)arrlenu(network->effects)}));
    arrlast(network->flights).request.receivers = NULL;
    noc_network_event(network,
                      (struct noc_event){.kind = NOC_ISSUE,
                                         .core = (uint16_t)core,
                                         .transfer = draft.transfer,
                                         .site = site,
                                         .span = {request->receivers[0], request->far_address, request->size}});
    struct noc_update updates[NOC_UPDATES_MAX];
    for (uint32_t i = 0, count = noc_issue_updates(&transfer, worker, updates); i < count; i++) {
        noc_network_update(network, transfer.issue, updates[i]);
    }

    join_channel(&draft, core, transfer.channel, sort_of(&transfer), &draft.on_channel);
    if (transfer.first_hop != transfer.channel) {
        join_channel(&draft, core, transfer.first_hop, SORT_ANY, &draft.on_first_hop);
    }
    const struct noc_span near = {worker, request->near_address, request->size};
    arrlast(network->flights).departure = add_departure(&draft, near);
    for (uint32_t receiver = 0; receiver < transfer.receiver_count; receiver++) {
        add_receiver(&draft, receiver, near);
    }
    const uint32_t end = (uint32_t)arrlenu(network->trace.events);
    arrlast(network->flights).stages_left = arrlast(network->trace.transfers).stage_count = end - transfer.issue - 1;
    if (network->progress[transfer.issue + 1].causes_left == 0) {
        arrput(network->ready, transfer.issue + 1);
    }
    return transfer.issue;
}

uint32_t noc_network_local(struct noc_network *network, struct noc_transfer transfer, uint32_t earlier)
{
    const struct draft draft = {network, NULL, (uint32_t)arrlenu(network->trace.transfers)};
    transfer.stage_count = 1;
    arrput(network->trace.transfers, transfer);
    arrput(network->flights, (struct noc_flight){.worker = network->trace.events[transfer.issue].span.memory});
    network->trace.events[transfer.issue].transfer = draft.transfer;
    const uint32_t stage = add_stage(&draft, transfer.kind == NOC_PACK ? NOC_LAND : NOC_FETCH, NOC_EVERY_RECEIVER,
                                     network->trace.events[transfer.issue].span);
    if (earlier != INDEX_NONE) {
        add_cause(network, earlier);
    }
    network->trace.events[stage].time = ++network->time;
    return stage;
}
