/* tensix_order.h: what the hardware orders inside one coprocessor. A RISC runs ahead of its queue, and a queue ahead of
 * the units, so each of the three RISCs and three queues knows only of some of the others' events, and of the accesses
 * to L1 that a wait has covered. Pushes, semaphores, mailboxes and source banks pass that knowledge on. A wait learns
 * from the handover that it needs, and not from later ones that happen to have come. Plain data, which starts as all
 * zero. Private to arch/noc/. */
#ifndef LLKFUZZ_HARNESS_EXPLORE_TENSIX_ORDER_H
#define LLKFUZZ_HARNESS_EXPLORE_TENSIX_ORDER_H

#include "harness/program/setup.h"

enum { ORDER_ACTORS = 2 * SETUP_THREADS, L1_UNITS = UNIT_FPU };
enum { PUSHES_KEPT = 2 * QUEUE_SLOTS, SEMAPHORE_STEPS_KEPT = 16, ORDER_SEMAPHORES = 8 };

/* One more than the latest event known of each actor, and then of each unpacker and packer; or 0. */
struct vector_clock {
    uint32_t latest[ORDER_ACTORS + L1_UNITS];
};

struct tensix_order {
    struct vector_clock actors[ORDER_ACTORS];
    uint32_t begun[SETUP_THREADS][L1_UNITS]; /* as in a knowledge, each thread's latest access by each unit */
    uint32_t shared;                         /* the units whose latest access another party may come to know of */
    /* The rest is private. */
    struct vector_clock pushes[SETUP_THREADS][PUSHES_KEPT], waits[SETUP_THREADS], banks[2][2];
    struct handover_log {
        uint32_t count;
        struct vector_clock after[SEMAPHORE_STEPS_KEPT]; /* a ring, by count */
    } gives[ORDER_SEMAPHORES], takes[ORDER_SEMAPHORES], letters[SETUP_THREADS][SETUP_THREADS];
    uint32_t received[SETUP_THREADS][SETUP_THREADS];
};

void tensix_order_see(struct tensix_order *tensix_order, const struct tensix *tensix, const struct event *event);
/* What the thread's queue knows, with the instruction that is at its gate. */
struct vector_clock *tensix_order_queue(struct tensix_order *tensix_order, const struct tensix *tensix,
                                        enum thread thread);

#endif
