#include "oracles/noc/order.h"

#include <string.h>

#include "base/memory.h"

static uint32_t new_clock(struct noc_order *order)
{
    const uint32_t clock = (uint32_t)arrlenu(order->clocks);
    memset(arraddnptr(order->clocks, order->width), 0, order->width * sizeof *order->clocks);
    return clock;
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
    return event < (core == moment.core ? moment.latest : order->clocks[moment.clock + core]);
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

static void learn_of_core_event(struct noc_order *order, uint32_t wait, uint32_t event)
{
    const uint32_t learner = order->trace->events[wait].core;
    struct noc_order_core *core = &order->cores[learner];
    if (noc_order_knows(order, learner, event)) {
        return;
    }
    if (core->maker != wait) {
        const uint32_t copy = new_clock(order);
        memcpy(order->clocks + copy, order->clocks + core->clock, order->width * sizeof *order->clocks);
        order->events[wait].clock = core->clock = copy;
        core->maker = wait;
    }
    uint32_t *into = order->clocks + core->clock;
    const uint32_t *from = order->clocks + order->events[event].clock;
    for (uint32_t i = 0; i < order->width; i++) {
        into[i] = from[i] > into[i] ? from[i] : into[i];
    }
    into[order->trace->events[event].core] = event + 1;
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
        order->clocks[clock + core] = order->cores[core].latest;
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
    if (first > second || of_a->channel != of_b->channel || !noc_order_precedes(order, of_a->issue, of_b->issue)) {
        return false;
    }
    if (a->receiver == NOC_EVERY_RECEIVER) {
        return true;
    }
    if (a->receiver != b->receiver) {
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
