#include "oracles/order/noc.h"

#include <string.h>

#include "base/memory.h"

enum { CHUNK_CORES = 16 };

static uint32_t chunk_count(const struct noc_order *order)
{
    return (order->width + CHUNK_CORES - 1) / CHUNK_CORES;
}

/* Returns where the new entries are. They start as zero. */
static uint32_t add_entries(struct noc_order *order, uint32_t count)
{
    const uint32_t first = (uint32_t)arrlenu(order->clocks);
    memset(arraddnptr(order->clocks, count), 0, count * sizeof *order->clocks);
    return first;
}

static uint32_t add_chunk(struct noc_order *order, const uint32_t entries[CHUNK_CORES])
{
    const uint32_t chunk = add_entries(order, CHUNK_CORES);
    memcpy(order->clocks + chunk, entries, CHUNK_CORES * sizeof *entries);
    return chunk;
}

/* The first chunk is all zero, and so this clock knows nothing. */
static uint32_t new_clock(struct noc_order *order)
{
    return add_entries(order, chunk_count(order));
}

void noc_order_start(struct noc_order *order, const struct noc_trace *trace, uint32_t core_count, bool strict)
{
    order->trace = trace;
    order->strict = strict;
    order->width = core_count + 1;
    ARRAY_CLEAR(order->clocks);
    ARRAY_CLEAR(order->cores);
    ARRAY_CLEAR(order->events);
    ARRAY_CLEAR(order->marks);
    add_entries(order, CHUNK_CORES);
    const struct noc_order_core fresh = {new_clock(order), 0, INDEX_NONE};
    for (uint32_t core = 0; core < order->width; core++) {
        arrput(order->cores, fresh);
    }
}

void noc_order_free(struct noc_order *order)
{
    arrfree(order->clocks);
    arrfree(order->cores);
    arrfree(order->events);
    arrfree(order->marks);
    arrfree(order->work);
}

void noc_order_add(struct noc_order *order, uint32_t event)
{
    while (arrlenu(order->events) <= event) {
        arrput(order->events, ((struct noc_order_event){0, INDEX_NONE}));
    }
    struct noc_order_core *core = &order->cores[order->trace->events[event].core];
    order->events[event].clock = core->clock;
    core->latest = event + 1;
}

/* A moment in one core's life: its clock, and one more than its own latest event. */
struct moment {
    uint32_t core, clock, latest;
};

static bool has_seen(const struct noc_order *order, struct moment moment, uint32_t event)
{
    const uint32_t core = order->trace->events[event].core;
    return event < (core == moment.core
                        ? moment.latest
                        : order->clocks[order->clocks[moment.clock + core / CHUNK_CORES] + core % CHUNK_CORES]);
}

static bool is_known(const struct noc_order *order, struct moment moment, uint32_t event)
{
    if (!noc_is_stage(&order->trace->events[event])) {
        return has_seen(order, moment, event);
    }
    uint32_t mark = event < arrlenu(order->events) ? order->events[event].first_mark : INDEX_NONE;
    for (; mark != INDEX_NONE; mark = order->marks[mark].next) {
        if (has_seen(order, moment, order->marks[mark].wait)) {
            return true;
        }
    }
    return false;
}

bool noc_order_knows(const struct noc_order *order, uint32_t core, uint32_t event)
{
    return is_known(order, (struct moment){core, order->cores[core].clock, UINT32_MAX}, event);
}

/* The chunk that knows what both do and, unless `place` is past it, has `latest` at that place. */
static uint32_t join_chunks(struct noc_order *order, uint32_t one, uint32_t other, uint32_t place, uint32_t latest)
{
    uint32_t joined[CHUNK_CORES];
    const uint32_t *a = order->clocks + one, *b = order->clocks + other;
    for (uint32_t i = 0; i < CHUNK_CORES; i++) {
        joined[i] = i == place ? latest : a[i] > b[i] ? a[i] : b[i];
    }
    return memcmp(joined, b, sizeof joined) == 0   ? other
           : memcmp(joined, a, sizeof joined) == 0 ? one
                                                   : add_chunk(order, joined);
}

static void learn_of_core_event(struct noc_order *order, uint32_t wait, uint32_t event)
{
    const uint32_t learner = order->trace->events[wait].core;
    struct noc_order_core *core = &order->cores[learner];
    if (noc_order_knows(order, learner, event)) {
        return;
    }
    if (core->maker != wait) {
        const uint32_t copy = new_clock(order);
        memcpy(order->clocks + copy, order->clocks + core->clock, chunk_count(order) * sizeof *order->clocks);
        order->events[wait].clock = core->clock = copy;
        core->maker = wait;
    }
    const uint32_t into = core->clock, from = order->events[event].clock, source = order->trace->events[event].core;
    for (uint32_t i = 0; i < chunk_count(order); i++) {
        const uint32_t own = order->clocks[into + i], other = order->clocks[from + i];
        if (own != other || i == source / CHUNK_CORES) {
            const uint32_t joined = join_chunks(order, own, other, source - i * CHUNK_CORES, event + 1);
            order->clocks[into + i] = joined;
        }
    }
}

void noc_order_acquire(struct noc_order *order, uint32_t wait, uint32_t signal)
{
    const struct noc_trace *trace = order->trace;
    learn_of_core_event(order, wait, noc_origin(trace, signal));
    arrput(order->work, signal);
    while (arrlenu(order->work) > 0) {
        const uint32_t stage = arrpop(order->work);
        if (noc_order_knows(order, trace->events[wait].core, stage)) {
            continue;
        }
        arrput(order->marks, ((struct noc_order_mark){wait, order->events[stage].first_mark}));
        order->events[stage].first_mark = (uint32_t)arrlenu(order->marks) - 1;
        for (uint32_t i = 0; i < trace->events[stage].cause_count; i++) {
            arrput(order->work, trace->causes[trace->events[stage].first_cause + i]);
        }
    }
}

void noc_order_join_all(struct noc_order *order)
{
    const uint32_t clock = new_clock(order);
    for (uint32_t core = 0; core < order->width; core++) {
        if (core % CHUNK_CORES == 0) {
            const uint32_t chunk = add_entries(order, CHUNK_CORES);
            order->clocks[clock + core / CHUNK_CORES] = chunk;
        }
        order->clocks[order->clocks[clock + core / CHUNK_CORES] + core % CHUNK_CORES] = order->cores[core].latest;
        order->cores[core].clock = clock;
        order->cores[core].maker = INDEX_NONE;
    }
}

/* Whether the stage is the transfer's work at its receiver, or only comes after it. */
static bool is_far_effect(const struct noc_event *stage, const struct noc_transfer *transfer)
{
    return transfer->kind == NOC_READ ? stage->kind == NOC_FETCH : stage->kind != NOC_ACK;
}

static bool hardware_orders(const struct noc_order *order, uint32_t first, uint32_t second, bool in_place)
{
    const struct noc_event *a = &order->trace->events[first], *b = &order->trace->events[second];
    const struct noc_transfer *of_a = &order->trace->transfers[a->transfer];
    const struct noc_transfer *of_b = &order->trace->transfers[b->transfer];
    if (first > second || of_a->first_hop != of_b->first_hop || !noc_order_precedes(order, of_a->issue, of_b->issue)) {
        return false;
    }
    if (a->receiver == NOC_EVERY_RECEIVER) {
        return true; /* N-ORD-9 */
    }
    if (of_a->channel != of_b->channel || a->receiver != b->receiver) {
        return false;
    }
    if (of_a == of_b) {
        return a->kind < b->kind;
    }
    return is_far_effect(a, of_a) && noc_effects_ordered(of_a, of_b, order->strict && !in_place);
}

static bool precedes(const struct noc_order *order, uint32_t first, uint32_t second, bool in_place)
{
    const struct noc_event *events = order->trace->events;
    const uint32_t origin = noc_origin(order->trace, second);
    return first == second ||
           is_known(order, (struct moment){events[origin].core, order->events[origin].clock, origin + 1}, first) ||
           (noc_is_stage(&events[first]) && origin != second && hardware_orders(order, first, second, in_place));
}

bool noc_order_precedes(const struct noc_order *order, uint32_t first, uint32_t second)
{
    return precedes(order, first, second, false);
}

bool noc_order_precedes_in_place(const struct noc_order *order, uint32_t first, uint32_t second)
{
    return precedes(order, first, second, true);
}
