/* noc.h: which events of a trace come before which in every equivalent schedule. Cores have vector clocks. Stages are
 * too many for that, so each keeps the waits that first learnt of it: it precedes whatever one of those precedes, and
 * whatever the hardware puts after it. The order borrows the trace, and owns the rest. */
#ifndef LLKFUZZ_ORACLES_ORDER_NOC_H
#define LLKFUZZ_ORACLES_ORDER_NOC_H

#include "base/noc_trace.h"

struct noc_order {
    const struct noc_trace *trace;
    bool strict;
    uint32_t width; /* the cores and the host */
    /* stb_ds arrays. A clock has, for each core, one more than its latest known event. It lies in `clocks` as a list of
     * chunks, which lie there too. Chunks never change, so a clock shares all that it has not learnt anew. */
    uint32_t *clocks;
    struct noc_order_core {
        uint32_t clock, latest; /* as in a clock */
        uint32_t maker;         /* the wait that made the clock, and so may still change it */
    } * cores;
    struct noc_order_event {
        uint32_t clock, first_mark;
    } * events;
    struct noc_order_mark {
        uint32_t wait, next;
    } * marks;
    uint32_t *work;
};

/* The order must be all zero, or have been used before. */
void noc_order_start(struct noc_order *order, const struct noc_trace *trace, uint32_t core_count, bool strict);
void noc_order_free(struct noc_order *order);

/* Call for each new event of a core's or the host's. */
void noc_order_add(struct noc_order *order, uint32_t event);
/* The core's newest event, `wait`, follows `signal`. */
void noc_order_acquire(struct noc_order *order, uint32_t wait, uint32_t signal);
/* All that any core or the host has done precedes all that they will do. Transfers in flight stay so. */
void noc_order_join_all(struct noc_order *order);

bool noc_order_precedes(const struct noc_order *order, uint32_t first, uint32_t second);
/* The same, on bytes that both touch: one channel's writes keep their order there on any reading (N-ORD-3). */
bool noc_order_precedes_in_place(const struct noc_order *order, uint32_t first, uint32_t second);
/* Whether the event precedes the core's next one. */
bool noc_order_knows(const struct noc_order *order, uint32_t core, uint32_t event);

/* The event itself or, for a stage, the one that issued its transfer. */
static inline uint32_t noc_origin(const struct noc_trace *trace, uint32_t event)
{
    return noc_is_stage(&trace->events[event]) ? trace->transfers[trace->events[event].transfer].issue : event;
}

#endif
