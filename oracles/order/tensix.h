/* tensix.h: what the hardware guarantees to have happened before what, inside one Tensix coprocessor. A compute core (a
 * TRISC) runs ahead of its queue of Tensix instructions, and a queue ahead of the units, so each TRISC and each queue
 * has a vector clock of what it is sure of. Only pushes, waits, syncs, semaphores, mailboxes and handovers of banks
 * pass that on. A wait learns from the handover that it needs, and not from later ones that happen to have come, so a
 * clock holds for every order of the threads that makes the same handshakes. What a clock's entries count is up to the
 * user: here they are only joined, by taking the greater of each. */
#ifndef LLKFUZZ_ORACLES_ORDER_TENSIX_H
#define LLKFUZZ_ORACLES_ORDER_TENSIX_H

#include "base/event.h"

/* A way in which one thread learns of another's progress. */
struct heard {
    enum event_kind kind;
    uint32_t index;
};

enum { ORDER_WIDTH_STEP = 4 };

struct tensix_order_user {
    void *context;
    uint32_t width; /* the entries in a clock: a multiple of ORDER_WIDTH_STEP. Each stays below 2^31 */
    /* Adds to `clock` that the work which the event's thread has begun so far meets these UNTIL_ conditions. */
    void (*add_finished)(void *context, const struct event *event, uint32_t conditions, uint32_t *clock);
    /* May be NULL. A clock of the thread's is about to be joined with `from`. */
    void (*learns)(void *context, enum thread thread, const uint32_t *clock, const uint32_t *from, struct heard how);
};

/* It is one block, for free(). */
struct tensix_order *tensix_order_new(enum chip chip, struct tensix_order_user user);
/* Before each kernel, which is sure of `start`. `fresh` is for the first after a reset of the coprocessor. */
void tensix_order_begin(struct tensix_order *order, const uint32_t *start, bool fresh);
/* Takes every event, EVENT_WAIT_OVER too. */
void tensix_order_see(struct tensix_order *order, const struct event *event);

/* The clocks stay where they are, and the user moves their own entries on. Ask for a TRISC's before each such change.
 * A queue's has what its TRISC was sure of at that push. */
uint32_t *tensix_order_risc(struct tensix_order *order, enum thread thread);
uint32_t *tensix_order_queue(struct tensix_order *order, enum thread thread, uint32_t push);

/* For what events do not say. The thread's instruction has waited for a bank of a source (0 for SrcA, 1 for SrcB) to be
 * given to the matrix unit, or to be released by it; or the thread's pending wait has held something back. */
void tensix_order_await_valid(struct tensix_order *order, enum thread thread, uint32_t source);
void tensix_order_await_free(struct tensix_order *order, enum thread thread, uint32_t source);
void tensix_order_drain(struct tensix_order *order, enum thread thread);
/* The thread's TRISC has done something that takes its place in the queue. */
void tensix_order_enqueue(struct tensix_order *order, enum thread thread);

#endif
