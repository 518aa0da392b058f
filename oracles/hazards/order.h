/* order.h: what the hardware guarantees to have happened before what, in one run: a vector clock for each RISC and
 * each Tensix queue. Only drains, syncs and handshakes move a clock, so what it shows holds for every order of the
 * threads that makes the same handshakes. Plain data. */
#ifndef LLKFUZZ_ORACLES_HAZARDS_ORDER_H
#define LLKFUZZ_ORACLES_HAZARDS_ORDER_H

#include "oracles/hazards/violation.h"

/* Ticks count a thread's instructions as they pass its gate. */
struct clock {
    struct progress {
        uint32_t passed;           /* its instructions have begun, up to this tick */
        uint32_t landed;           /* this many of its RISC's stores to config have taken effect */
        uint32_t done[UNIT_COUNT]; /* its work has left each unit, up to this tick */
    } of[THREAD_COUNT];
};

/* The rings are longer than any queue, semaphore or mailbox is deep. */
enum { ORDER_PUSHES = 128, ORDER_TOKENS = 16, ORDER_SEMAPHORES = 32, ORDER_LETTERS = 4 };

struct order {
    enum chip chip;
    struct order_thread {
        struct clock risc, queue;
        struct {
            uint32_t push;
            struct clock clock;
        } told[ORDER_PUSHES]; /* what the RISC knew, for the pushes after `push` */
        uint32_t told_first, told_end;
        uint32_t stores, stores_at_push[ORDER_PUSHES];
        uint32_t instruction; /* at the gate */
        unsigned started;     /* the units that it has given work */
        struct wait wait;     /* pending */
        uint32_t wait_tick, wait_stores;
        struct heard heard[THREAD_COUNT];
    } threads[THREAD_COUNT];
    struct order_semaphore {
        uint32_t posts, takes, max;
        struct clock all, posted[ORDER_TOKENS], taken[ORDER_TOKENS];
    } semaphores[ORDER_SEMAPHORES];
    struct order_channel {
        uint32_t gives, takes;
        struct clock given[ORDER_LETTERS], taken[ORDER_LETTERS];
    } sources[2], mailboxes[THREAD_COUNT][THREAD_COUNT];
    struct clock dest; /* Quasar: of all who have passed a bank on */
};

/* For a kernel that starts once all that came before has ended. `fresh` is for the first. */
void order_begin(struct order *order, enum chip chip, bool fresh);
/* `does` is the reading's, for work. */
void order_see(struct order *order, const struct event *event, unsigned does);

/* The clock of whoever made the event. */
const struct clock *order_clock(const struct order *order, const struct event *event);
/* Quasar holds a RISC's stores to config in its queue's order, as if they were instructions. */
bool order_bypasses_queue(const struct order *order, const struct event *event);

#endif
