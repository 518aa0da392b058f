#include "arch/noc/handovers.h"

#include "base/memory.h"

static void join(struct knowledge *into, const struct knowledge *from)
{
    for (size_t i = 0; i < COUNT_OF(into->latest); i++) {
        into->latest[i] = from->latest[i] > into->latest[i] ? from->latest[i] : into->latest[i];
    }
}

struct knowledge *handovers_queue(struct handovers *handovers, const struct tensix *tensix, enum thread thread)
{
    struct knowledge *queue = &handovers->actors[NOC_THREADS + thread];
    join(queue, &handovers->pushes[thread][tensix->state.threads[thread].at_gate.push % PUSHES_KEPT]);
    return queue;
}

static struct knowledge *actor_of(struct handovers *handovers, const struct tensix *tensix, const struct event *event)
{
    return event->by_risc ? &handovers->actors[event->thread] : handovers_queue(handovers, tensix, event->thread);
}

/* Adds what the thread has begun so far in a set of units. */
static void cover(struct handovers *handovers, struct knowledge *into, enum thread thread, uint32_t units)
{
    struct knowledge work = {0};
    for (uint32_t unit = 0; unit < L1_UNITS; unit++) {
        work.latest[HANDOVER_ACTORS + unit] = bit_at(units, unit) ? handovers->begun[thread][unit] : 0;
    }
    handovers->shared |= units;
    join(into, &work);
}

/* Each entry holds all the earlier ones. */
static void log_add(struct handover_log *log, const struct knowledge *knowledge)
{
    struct knowledge after = log->after[log->count % SEMAPHORE_STEPS_KEPT];
    join(&after, knowledge);
    log->after[++log->count % SEMAPHORE_STEPS_KEPT] = after;
}

/* Joins the entry that has `later` ones after it, if there is one. */
static void log_learn(const struct handover_log *log, uint32_t later, struct knowledge *into)
{
    if (later < log->count && later < SEMAPHORE_STEPS_KEPT) {
        join(into, &log->after[(log->count - later) % SEMAPHORE_STEPS_KEPT]);
    }
}

static void see_semaphore(struct handovers *handovers, struct knowledge *actor, struct handover handover)
{
    struct handover_log *gives = &handovers->gives[handover.index], *takes = &handovers->takes[handover.index];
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
static void see_wait_over(struct handovers *handovers, const struct tensix *tensix, const struct event *event)
{
    for (uint32_t index = 0; index < HANDOVER_SEMAPHORES; index++) {
        const struct semaphore *semaphore = &tensix->state.semaphores[index];
        if (bit_at(event->wait.which, index) && (event->wait.conditions & UNTIL_ABOVE_ZERO)) {
            log_learn(&handovers->gives[index], semaphore->value - 1U, &handovers->waits[event->thread]);
        }
        if (bit_at(event->wait.which, index) && (event->wait.conditions & UNTIL_BELOW_MAX)) {
            log_learn(&handovers->takes[index], semaphore->max - semaphore->value - 1U,
                      &handovers->waits[event->thread]);
        }
    }
}

static void see_mailbox(struct handovers *handovers, const struct event *event)
{
    const uint32_t peer = event->handover.index;
    if (peer < NOC_THREADS && event->handover.action == HANDOVER_GIVE) {
        log_add(&handovers->letters[event->thread][peer], &handovers->actors[event->thread]);
    } else if (peer < NOC_THREADS) {
        const struct handover_log *log = &handovers->letters[peer][event->thread];
        log_learn(log, log->count - ++handovers->received[peer][event->thread], &handovers->actors[event->thread]);
    }
}

/* An unpacker has read all that goes into a bank before the matrix unit can be done with that bank. */
static void see_bank(struct handovers *handovers, struct knowledge *queue, const struct event *event)
{
    struct knowledge *bank = &handovers->banks[event->handover.index][event->handover.value];
    if (event->handover.action == HANDOVER_GIVE) {
        *bank = *queue;
        cover(handovers, bank, event->thread, 1U << (UNIT_UNPACKER0 + event->handover.index));
    } else if (event->handover.action == HANDOVER_TAKE) {
        join(queue, bank);
    }
}

void handovers_see(struct handovers *handovers, const struct tensix *tensix, const struct event *event)
{
    const enum thread thread = event->thread;
    switch (event->kind) {
    case EVENT_PUSH:
        handovers->pushes[thread][event->push % PUSHES_KEPT] = handovers->actors[thread];
        break;
    case EVENT_WAIT:
        handovers->waits[thread] = (struct knowledge){0};
        cover(handovers, &handovers->waits[thread], thread, event->wait.conditions & UNTIL_UNITS_EMPTY);
        break;
    case EVENT_WAIT_OVER:
        see_wait_over(handovers, tensix, event);
        break;
    case EVENT_DRAIN:
        join(&handovers->actors[NOC_THREADS + thread], &handovers->waits[thread]);
        break;
    case EVENT_SYNC:
        if (event->wait.conditions != 0) {
            join(&handovers->actors[thread], &handovers->actors[NOC_THREADS + thread]);
            cover(handovers, &handovers->actors[thread], thread, UNTIL_UNITS_EMPTY);
        }
        break;
    case EVENT_SEMAPHORE:
        see_semaphore(handovers, actor_of(handovers, tensix, event), event->handover);
        break;
    case EVENT_MAILBOX:
        see_mailbox(handovers, event);
        break;
    case EVENT_SOURCE_BANK:
        see_bank(handovers, actor_of(handovers, tensix, event), event);
        break;
    default:
        break;
    }
}
