/* What each stage of a transfer does to memory and to the counters. */
#include <string.h>

#include "arch/noc/flight.h"
#include "base/memory.h"

enum { STREAM_UPDATE_SHIFT = 6 };

/* Which transfers a counter counts. */
enum {
    READS = 1,
    WRITES = 2,
    POSTED_WRITES = 4,
    ATOMICS = 8,
    POSTED_ATOMICS = 16,
    ANSWERED = READS | WRITES | ATOMICS,
    ANY = 31,
};

enum amount { ONE, FLITS, ONE_LESS_FOR_ID };

/* N-CNT-1 and N-CNT-2. Counters from COUNTER_FIRST_TARGET on are the receiver's. */
static const struct counter_rule {
    uint8_t stage, transfers, index, amount;
} counter_rules[] = {
    {NOC_SENT, ANY, 4},
    {NOC_SENT, READS, 5},
    {NOC_SENT, READS, 14},
    {NOC_SENT, ATOMICS, 6},
    {NOC_SENT, ATOMICS, 15},
    {NOC_SENT, POSTED_ATOMICS, 7},
    {NOC_SENT, WRITES, 8, FLITS},
    {NOC_SENT, WRITES, COUNTER_WRITES_SENT},
    {NOC_SENT, WRITES, 12},
    {NOC_SENT, POSTED_WRITES, 9, FLITS},
    {NOC_SENT, POSTED_WRITES, COUNTER_POSTED_WRITES_SENT},
    {NOC_SENT, POSTED_WRITES, 13},
    {NOC_FETCH, WRITES | POSTED_WRITES, COUNTER_OUTGOING, ONE_LESS_FOR_ID},
    {NOC_FETCH, READS, 50},
    {NOC_FETCH, READS, 51, FLITS},
    {NOC_FETCH, READS, 52},
    {NOC_FETCH, READS, 53},
    {NOC_LAND, WRITES, 49},
    {NOC_LAND, WRITES, 56, FLITS},
    {NOC_LAND, WRITES, 58},
    {NOC_LAND, WRITES, 60},
    {NOC_LAND, POSTED_WRITES, 57, FLITS},
    {NOC_LAND, POSTED_WRITES, 59},
    {NOC_LAND, POSTED_WRITES, 61},
    {NOC_APPLY, ATOMICS, 48},
    {NOC_APPLY, ATOMICS | POSTED_ATOMICS, 52},
    {NOC_APPLY, ATOMICS, 54},
    {NOC_APPLY, POSTED_ATOMICS, 55},
    {NOC_ACK, ATOMICS, COUNTER_ATOMIC_ACKS},
    {NOC_ACK, WRITES, COUNTER_WRITE_ACKS},
    {NOC_ACK, READS, COUNTER_READS_LANDED},
    {NOC_ACK, READS, 3, FLITS},
    {NOC_ACK, ANSWERED, COUNTER_OUTSTANDING, ONE_LESS_FOR_ID},
};

static unsigned class_of(const struct noc_transfer *transfer)
{
    const unsigned answered = transfer->kind == NOC_READ ? READS : transfer->kind == NOC_WRITE ? WRITES : ATOMICS;
    return answered << transfer->posted;
}

static struct noc_update count(uint32_t worker, uint32_t noc, uint32_t index, uint32_t addend)
{
    return (struct noc_update){noc_word_at(worker, NOC_COUNTER(noc, index)), true, addend};
}

static struct noc_update dm_core_count(uint32_t worker, uint32_t address, uint32_t addend)
{
    return (struct noc_update){noc_word_at(worker, address), true, addend};
}

uint32_t noc_issue_updates(const struct noc_transfer *transfer, uint32_t worker, struct noc_update *updates)
{
    uint32_t used = 0;
    if (!transfer->posted) {
        updates[used++] = count(worker, transfer->noc, COUNTER_OUTSTANDING + (uint32_t)transfer->trid, 1);
    }
    if (transfer->kind == NOC_WRITE && !transfer->immediate) {
        updates[used++] = count(worker, transfer->noc, COUNTER_OUTGOING + (uint32_t)transfer->trid, 1);
    }
    /* N-Q-5. */
    if (transfer->hart != 0 && !transfer->posted) {
        updates[used++] = dm_core_count(worker, NOC_UNANSWERED(transfer->hart, transfer->trid), transfer->answers);
    }
    if (transfer->hart != 0 && transfer->kind == NOC_WRITE) {
        updates[used++] = dm_core_count(worker, NOC_UNSENT(transfer->hart, transfer->trid), 1);
    }
    return used;
}

uint32_t noc_count_lowered(const struct noc_transfer *transfer, enum noc_event_kind stage)
{
    if (transfer->hart == 0) {
        return 0;
    }
    return stage == NOC_ACK                                   ? NOC_UNANSWERED(transfer->hart, transfer->trid)
           : stage == NOC_SENT && transfer->kind == NOC_WRITE ? NOC_UNSENT(transfer->hart, transfer->trid)
                                                              : 0;
}

static uint32_t counter_updates(const struct noc_network *network, uint32_t stage, struct noc_update *updates)
{
    const struct noc_event *event = &network->trace.events[stage];
    const struct noc_flight *flight = &network->flights[event->transfer];
    const struct noc_transfer *transfer = &flight->request.transfer;
    unsigned kind = event->kind;
    if (kind == NOC_LAND || kind == NOC_ARRIVED) {
        /* A packet that lands in pieces counts once, at the end. */
        if (network->effects[flight->first_effect + event->receiver] != stage) {
            return 0;
        }
        kind = NOC_LAND;
    }
    const uint32_t flits = (flight->request.size + network->grid->flit_bytes - 1) / network->grid->flit_bytes;
    uint32_t used = 0;
    for (const struct counter_rule *rule = counter_rules; rule < counter_rules + COUNT_OF(counter_rules); rule++) {
        if (rule->stage != kind || !(rule->transfers & class_of(transfer))) {
            continue;
        }
        const uint32_t memory = rule->index >= COUNTER_FIRST_TARGET ? event->span.memory : flight->worker;
        if (rule->amount == ONE_LESS_FOR_ID) {
            updates[used++] = count(memory, transfer->noc, (uint32_t)rule->index + transfer->trid, UINT32_MAX);
        } else if (!noc_is_dram(memory)) {
            updates[used++] = count(memory, transfer->noc, rule->index, rule->amount == FLITS ? flits : 1);
        }
    }
    const uint32_t lowered = noc_count_lowered(transfer, kind);
    if (lowered != 0) {
        updates[used++] = dm_core_count(flight->worker, lowered, UINT32_MAX);
    }
    return used;
}

/* N-CB-1, N-CB-3. */
uint32_t noc_stream_updates(const struct noc_grid *grid, noc_word word, uint32_t value, struct noc_update *updates)
{
    uint32_t stream, offset;
    if (!noc_stream_at((uint32_t)word, &stream, &offset)) {
        return 0;
    }
    const noc_word available = word - offset + grid->stream_available;
    if (offset == grid->stream_update) {
        updates[0] = (struct noc_update){available, true, (uint32_t)((int32_t)value >> STREAM_UPDATE_SHIFT)};
        return 1;
    }
    updates[0] = (struct noc_update){word, false, value};
    updates[1] = (struct noc_update){available, false, value};
    return offset == grid->cb_pushed ? 2 : offset == grid->cb_popped ? 1 : 0;
}

/* The bytes that a landing writes. `spare` has room for an inline write's. */
static const uint8_t *landing_bytes(const struct noc_flight *flight, struct noc_span span,
                                    uint8_t spare[NOC_L1_ALIGNMENT])
{
    const struct noc_request *request = &flight->request;
    if (request->transfer.immediate) {
        for (uint32_t i = 0; i < span.size; i++) {
            spare[i] = (uint8_t)(request->data >> (span.address + i) % 4 * 8); /* N-INL-1 */
        }
        return spare;
    }
    return flight->payload +
           (span.address - (request->transfer.kind == NOC_READ ? request->near_address : request->far_address));
}

static uint32_t landing_updates(struct noc_network *network, const struct noc_event *event, struct noc_update *updates)
{
    uint8_t spare[NOC_L1_ALIGNMENT];
    const struct noc_span span = event->span;
    const uint8_t *bytes = landing_bytes(&network->flights[event->transfer], span, spare);
    if (span.address >= NOC_FIRST_REGISTER) {
        uint32_t value;
        memcpy(&value, bytes, sizeof value);
        return noc_stream_updates(network->grid, noc_word_at(span.memory, span.address), value, updates);
    }
    uint32_t used = 0, signal;
    const uint32_t end = span.address + span.size;
    for (struct noc_span rest = span;
         span.size <= NOC_L1_ALIGNMENT && rest.address < end && find_signal(network, rest, &signal);
         rest = (struct noc_span){span.memory, signal + 4, end - signal - 4}) {
        const noc_word word = noc_word_at(span.memory, signal);
        const uint32_t from = signal > span.address ? signal : span.address, to = signal + 4 < end ? signal + 4 : end;
        uint32_t value = storage_word(network->storage, word);
        memcpy((uint8_t *)&value + (from - signal), bytes + (from - span.address), to - from);
        updates[used++] = (struct noc_update){word, false, value};
    }
    return used;
}

/* N-AT-1. */
static struct noc_update atomic_update(struct noc_network *network, const struct noc_event *event)
{
    const struct noc_request *request = &network->flights[event->transfer].request;
    const noc_word word = noc_word_at(event->span.memory, event->span.address);
    if (request->operation == NOC_INCREMENT && request->mask == UINT32_MAX) {
        return (struct noc_update){word, true, request->data};
    }
    const uint32_t old = storage_word(network->storage, word);
    uint32_t value = request->operation == NOC_INCREMENT ? old + request->data : request->data;
    if (request->operation == NOC_COMPARE_AND_SWAP && old != request->expected) {
        value = old;
    }
    return (struct noc_update){word, false, (value & request->mask) | (old & ~request->mask)};
}

uint32_t noc_stage_updates(struct noc_network *network, uint32_t stage, struct noc_update updates[NOC_UPDATES_MAX])
{
    const struct noc_event *event = &network->trace.events[stage];
    uint32_t used = 0;
    if (event->kind == NOC_LAND) {
        used = landing_updates(network, event, updates);
    } else if (event->kind == NOC_APPLY) {
        updates[used++] = atomic_update(network, event);
    }
    return used + counter_updates(network, stage, updates + used);
}

void noc_network_update(struct noc_network *network, uint32_t event, struct noc_update update)
{
    if (network->observer->update != NULL) {
        network->observer->update(network->observer->context, event, update);
    }
    storage_update(network->storage, update);
}

uint8_t noc_network_read_flags(const struct noc_network *network, struct noc_span span, uint8_t *unknown_flags)
{
    const struct noc_suspect *suspect = &network->suspect;
    const uint8_t stored = storage_flags(network->storage, span, unknown_flags);
    if (suspect->unknown_flags == 0 || !noc_spans_overlap(span, suspect->span)) {
        return stored;
    }
    for (uint32_t i = 0, at = span.address; unknown_flags != NULL && i < span.size; i++, at++) {
        if (at - suspect->span.address < suspect->span.size && at - suspect->sound.address >= suspect->sound.size) {
            unknown_flags[i] |= suspect->unknown_flags;
        }
    }
    return stored | suspect->unknown_flags;
}

static void move_bytes(struct noc_network *network, uint32_t stage)
{
    struct noc_event *event = &network->trace.events[stage];
    struct noc_flight *flight = &network->flights[event->transfer];
    uint8_t spare[NOC_L1_ALIGNMENT];
    if (event->kind == NOC_FETCH) {
        flight->has_flags = noc_network_read_flags(network, event->span, NULL) != 0;
        flight->payload = memory_new(1 + (size_t)flight->has_flags, event->span.size);
        storage_read(network->storage, event->span, flight->payload);
        if (flight->has_flags) {
            noc_network_read_flags(network, event->span, flight->payload + event->span.size);
        }
    } else if (event->kind == NOC_LAND && event->span.address < NOC_FIRST_REGISTER) {
        const uint8_t *bytes = landing_bytes(flight, event->span, spare);
        storage_write(network->storage, event->span, bytes);
        if (flight->has_flags) {
            storage_set_flags(network->storage, event->span, bytes + flight->request.size);
        }
    } else if (event->kind == NOC_ACK && flight->request.transfer.kind == NOC_ATOMIC) {
        storage_write(network->storage, event->span, &event->value); /* N-AT-2 */
    }
    if (event->kind != NOC_ACK && event->span.size <= NOC_L1_ALIGNMENT) {
        event->value = storage_word(network->storage, noc_word_at(event->span.memory, event->span.address));
    }
}

/* N-PKT-4: bytes that are copied onto themselves keep their values, unless something else changes them meanwhile. */
static bool copies_onto_itself(const struct noc_network *network, const struct noc_event *event)
{
    const struct noc_flight *flight = &network->flights[event->transfer];
    return !flight->request.transfer.immediate && flight->request.transfer.kind == NOC_WRITE &&
           event->span.memory == flight->worker && flight->request.near_address == flight->request.far_address;
}

void noc_network_perform(struct noc_network *network, uint32_t stage)
{
    struct noc_event *event = &network->trace.events[stage];
    struct noc_flight *flight = &network->flights[event->transfer];
    event->time = ++network->time;
    if (event->kind == NOC_APPLY && !flight->request.transfer.posted) {
        event[1].value = storage_word(network->storage, noc_word_at(event->span.memory, event->span.address));
    }
    const struct system_observer *observer = network->observer;
    if (observer->access != NULL && (event->kind == NOC_FETCH || event->kind == NOC_APPLY ||
                                     (event->kind == NOC_LAND && !copies_onto_itself(network, event)))) {
        observer->access(observer->context, stage, event->span, event->kind != NOC_FETCH);
    }
    struct noc_update updates[NOC_UPDATES_MAX];
    for (uint32_t i = 0, used = noc_stage_updates(network, stage, updates); i < used; i++) {
        noc_network_update(network, stage, updates[i]);
    }
    move_bytes(network, stage);
    for (uint32_t at = network->progress[stage].first_waiter; at != INDEX_NONE; at = network->waiters[at].next) {
        if (--network->progress[network->waiters[at].stage].causes_left == 0) {
            arrput(network->ready, network->waiters[at].stage);
        }
    }
    if (--flight->stages_left == 0) {
        free(flight->payload);
        flight->payload = NULL;
    }
    if (observer->performed != NULL) {
        observer->performed(observer->context, stage);
    }
}
