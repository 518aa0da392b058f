#include "harness/explore/tensix_order.h"

#include "base/memory.h"

static void join(struct vector_clock *into, const struct vector_clock *from)
{
    for (size_t i = 0; i < COUNT_OF(into->latest); i++) {
        into->latest[i] = from->latest[i] > into->latest[i] ? from->latest[i] : into->latest[i];
    }
}

struct vector_clock *tensix_order_queue(struct tensix_order *tensix_order, const struct tensix *tensix,
                                        enum thread thread)
{
    struct vector_clock *queue = &tensix_order->actors[SETUP_THREADS + thread];
    join(queue, &tensix_order->pushes[thread][tensix->state.threads[thread].at_gate.push % PUSHES_KEPT]);
    return queue;
}

static struct vector_clock *actor_of(struct tensix_order *tensix_order, const struct tensix *tensix,
                                     const struct event *event)
{
    return event->by_risc ? &tensix_order->actors[event->thread]
                          : tensix_order_queue(tensix_order, tensix, event->thread);
}

/* Adds what the thread has begun so far in a set of units. */
static void cover(struct tensix_order *tensix_order, struct vector_clock *into, enum thread thread, uint32_t units)
{
    struct vector_clock work = {0};
    for (uint32_t unit = 0; unit < L1_UNITS; unit++) {
        work.latest[ORDER_ACTORS + unit] = bit_at(units, unit) ? tensix_order->begun[thread][unit] : 0;
    }
    tensix_order->shared |= units;
    join(into, &work);
}

/* Each entry holds all the earlier ones. */
static void log_add(struct handover_log *log, const struct vector_clock *vector_clock)
{
    struct vector_clock after = log->after[log->count % SEMAPHORE_STEPS_KEPT];
    join(&after, vector_clock);
    log->after[++log->count % SEMAPHORE_STEPS_KEPT] = after;
}

/* Joins the entry that has `later` ones after it, if there is one. */
static void log_learn(const struct handover_log *log, uint32_t later, struct vector_clock *into)
{
    if (later < log->count && later < SEMAPHORE_STEPS_KEPT) {
        join(into, &log->after[(log->count - later) % SEMAPHORE_STEPS_KEPT]);
    }
}

static void see_semaphore(struct tensix_order *tensix_order, struct vector_clock *actor, struct handover handover)
{
    struct handover_log *gives = &tensix_order->gives[handover.index], *takes = &tensix_order->takes[handover.index];
    if (handover.action == HANDOVER_RESET) {
        gives->count = takes->count = 0;
    } else if (handover.action == HANDOVER_READ) {
        log_learn(gives, handover.value - 1, actor);
        log_learn(takes, 0, actor);
    } else {
        log_add(handover.action == HANDOVER_GIVE ? gives : takes, actor);
    }
}

/* A semaphore is above zero through its oldest post that has not been taken, and below its maximum likewise. */
static void see_wait_over(struct tensix_order *tensix_order, const struct tensix *tensix, const struct event *event)
{
    for (uint32_t index = 0; index < ORDER_SEMAPHORES; index++) {
        const struct semaphore *semaphore = &tensix->state.semaphores[index];
        if (bit_at(event->wait.which, index) && (event->wait.conditions & UNTIL_ABOVE_ZERO)) {
            log_learn(&tensix_order->gives[index], semaphore->value - 1U, &tensix_order->waits[event->thread]);
        }
        if (bit_at(event->wait.which, index) && (event->wait.conditions & UNTIL_BELOW_MAX)) {
            log_learn(&tensix_order->takes[index], semaphore->max - semaphore->value - 1U,
                      &tensix_order->waits[event->thread]);
        }
    }
}

static void see_mailbox(struct tensix_order *tensix_order, const struct event *event)
{
    const uint32_t peer = event->handover.index;
    if (peer < SETUP_THREADS && event->handover.action == HANDOVER_GIVE) {
        log_add(&tensix_order->letters[event->thread][peer], &tensix_order->actors[event->thread]);
    } else if (peer < SETUP_THREADS) {
        const struct handover_log *log = &tensix_order->letters[peer][event->thread];
        log_learn(log, log->count - ++tensix_order->received[peer][event->thread],
                  &tensix_order->actors[event->thread]);
    }
}

/* An unpacker has read all that goes into a bank before the matrix unit can be done with that bank. */
static void see_bank(struct tensix_order *tensix_order, struct vector_clock *queue, const struct event *event)
{
    struct vector_clock *bank = &tensix_order->banks[event->handover.index][event->handover.value];
    if (event->handover.action == HANDOVER_GIVE) {
        *bank = *queue;
        cover(tensix_order, bank, event->thread, 1U << (UNIT_UNPACKER0 + event->handover.index));
    } else if (event->handover.action == HANDOVER_TAKE) {
        join(queue, bank);
    }
}

void tensix_order_see(struct tensix_order *tensix_order, const struct tensix *tensix, const struct event *event)
{
    const enum thread thread = event->thread;
    switch (event->kind) {
    case EVENT_PUSH:
        tensix_order->pushes[thread][event->push % PUSHES_KEPT] = tensix_order->actors[thread];
        break;
    case EVENT_WAIT:
        tensix_order->waits[thread] = (struct vector_clock){0};
        cover(tensix_order, &tensix_order->waits[thread], thread, event->wait.conditions & UNTIL_UNITS_EMPTY);
        break;
    case EVENT_WAIT_OVER:
        see_wait_over(tensix_order, tensix, event);
        break;
    case EVENT_DRAIN:
        join(&tensix_order->actors[SETUP_THREADS + thread], &tensix_order->waits[thread]);
        break;
    case EVENT_SYNC:
        if (event->wait.conditions != 0) {
            join(&tensix_order->actors[thread], &tensix_order->actors[SETUP_THREADS + thread]);
            cover(tensix_order, &tensix_order->actors[thread], thread, UNTIL_UNITS_EMPTY);
        }
        break;
    case EVENT_SEMAPHORE:
        see_semaphore(tensix_order, actor_of(tensix_order, tensix, event), event->handover);
        break;
    case EVENT_MAILBOX:
        see_mailbox(tensix_order, event);
        break;
    case EVENT_SOURCE_BANK:
        see_bank(tensix_order, actor_of(tensix_order, tensix, event), event);
        break;
    default:
        break;
    }
}
