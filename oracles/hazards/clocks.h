/* clocks.h: how far each compute thread is sure that every thread has come: in its instructions, in its stores to
 * config and in the work of each unit. These are the vector clocks of oracles/order/tensix.h, with the entries that the
 * hazard rules need. They stay where clocks_init found them. */
#ifndef LLKFUZZ_ORACLES_HAZARDS_CLOCKS_H
#define LLKFUZZ_ORACLES_HAZARDS_CLOCKS_H

#include "oracles/hazards/violation.h"

/* Ticks count a thread's instructions as they pass its gate. */
struct clock {
    struct progress {
        uint32_t passed;           /* its instructions have begun, up to this tick */
        uint32_t landed;           /* this many of its RISC's stores to config have taken effect */
        uint32_t done[UNIT_COUNT]; /* its work has left each unit, up to this tick */
    } of[THREAD_COUNT];
};

/* A ring of this many, by the number of a push, is longer than any queue is deep. */
enum { PUSHES_KEPT = 128 };

struct clocks {
    enum chip chip;
    struct tensix_order *order;
    struct thread_clocks {
        struct clock *risc, *queue;
        uint32_t stores, stores_at_push[PUSHES_KEPT];
        uint32_t instruction; /* at the gate */
        struct wait wait;     /* pending */
        uint32_t wait_tick;
        struct heard heard[THREAD_COUNT]; /* how it last learnt of each other thread's progress */
    } threads[THREAD_COUNT];
};

void clocks_init(struct clocks *clocks, enum chip chip);
/* Takes one that is all zero, too. */
void clocks_free(struct clocks *clocks);
/* For a kernel that starts once all that came before has ended. `fresh` is for the first. */
void clocks_begin(struct clocks *clocks, bool fresh);
/* `does` is the reading's, for work. */
void clocks_see(struct clocks *clocks, const struct event *event, unsigned does);

/* The clock of whoever made the event. */
const struct clock *clocks_of(const struct clocks *clocks, const struct event *event);
/* Quasar holds a RISC's stores to config in its queue's order, as if they were instructions. */
bool clocks_bypasses_queue(const struct clocks *clocks, const struct event *event);

#endif
