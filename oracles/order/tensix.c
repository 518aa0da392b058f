#include "oracles/order/tensix.h"

#include <assert.h>

#include "arch/tensix/chip.h"
#include "base/hints.h"
#include "base/memory.h"

/* The rings are as long as a queue, a semaphore, and a mailbox or a source's banks can be deep. */
enum { TOLD_MAX = 64, SEMAPHORE_DEPTH = 16, CHANNEL_DEPTH = 4 };
enum { SEMAPHORES_MAX = 32, SEMAPHORE_MAX_AT_RESET = 15 };

/* The clocks of those who have handed something over, in a ring. Each holds all the earlier ones. */
struct handover_log {
    uint32_t count, depth;
    uint32_t *clocks;
};

struct tensix_order {
    const struct tensix_chip *chip;
    struct tensix_order_user user;
    struct order_thread {
        uint32_t *risc, *queue;
        uint32_t *awaited; /* what the queue is sure of once its pending wait has held an instruction back */
        struct heard awaited_how;
        /* A ring: what the TRISC was sure of, from each of these pushes on. */
        uint32_t *told, told_pushes[TOLD_MAX], told_first, told_end;
        bool has_more_to_tell;
        uint32_t instruction; /* at the gate */
        uint32_t started;     /* the units that it has given work */
    } threads[THREAD_COUNT];
    struct order_semaphore {
        uint32_t value, max;
        struct handover_log posts, takes;
    } semaphores[SEMAPHORES_MAX];
    struct order_source {
        struct handover_log gives, releases;
    } sources[2];
    struct order_mailbox {
        struct handover_log sent;
        uint32_t received;
    } mailboxes[THREAD_COUNT][THREAD_COUNT];
    uint32_t *dest; /* Quasar: of all who have passed a bank on */
    uint32_t *scratch;
    uint32_t clocks[];
};

/* Signed, since that is the comparison that every x86-64 has for a vector. */
typedef int32_t entries __attribute__((vector_size(4 * ORDER_WIDTH_STEP), aligned(4), may_alias));

static void join(const struct tensix_order *order, uint32_t *into, const uint32_t *from)
{
    for (const uint32_t *end = from + order->user.width; from < end;
         from += ORDER_WIDTH_STEP, into += ORDER_WIDTH_STEP) {
        const entries own = *(entries *)into, other = *(const entries *)from;
        *(entries *)into = own ^ ((own ^ other) & (other > own));
    }
}

static void copy(const struct tensix_order *order, uint32_t *to, const uint32_t *from)
{
    memory_copy(to, from, order->user.width * sizeof *to);
}

static uint32_t *clock_at(const struct tensix_order *order, uint32_t *ring, uint32_t index)
{
    return ring + (size_t)index * order->user.width;
}

static uint32_t *take_clocks(const struct tensix_order *order, uint32_t **next, uint32_t count)
{
    uint32_t *taken = *next;
    *next = clock_at(order, taken, count);
    return taken;
}

static struct handover_log take_log(const struct tensix_order *order, uint32_t **next, uint32_t depth)
{
    return (struct handover_log){0, depth, take_clocks(order, next, depth)};
}

struct tensix_order *tensix_order_new(enum chip chip, struct tensix_order_user user)
{
    assert(user.width % ORDER_WIDTH_STEP == 0);
    const uint32_t semaphore_count = tensix_chip(chip)->semaphore_count;
    const size_t clock_count = THREAD_COUNT * (3 + TOLD_MAX + THREAD_COUNT * CHANNEL_DEPTH) +
                               2 * SEMAPHORE_DEPTH * semaphore_count + 2 * 2 * CHANNEL_DEPTH + 2;
    struct tensix_order *order = memory_new(1, sizeof *order + clock_count * user.width * sizeof(uint32_t));
    uint32_t *next = order->clocks;
    order->chip = tensix_chip(chip);
    order->user = user;
    order->dest = take_clocks(order, &next, 1);
    order->scratch = take_clocks(order, &next, 1);
    for (enum thread id = 0; id < THREAD_COUNT; id++) {
        struct order_thread *thread = &order->threads[id];
        thread->risc = take_clocks(order, &next, 1);
        thread->queue = take_clocks(order, &next, 1);
        thread->awaited = take_clocks(order, &next, 1);
        thread->told = take_clocks(order, &next, TOLD_MAX);
        for (enum thread receiver = 0; receiver < THREAD_COUNT; receiver++) {
            order->mailboxes[id][receiver].sent = take_log(order, &next, CHANNEL_DEPTH);
        }
    }
    for (uint32_t i = 0; i < semaphore_count; i++) {
        order->semaphores[i].posts = take_log(order, &next, SEMAPHORE_DEPTH);
        order->semaphores[i].takes = take_log(order, &next, SEMAPHORE_DEPTH);
    }
    for (uint32_t i = 0; i < COUNT_OF(order->sources); i++) {
        order->sources[i].gives = take_log(order, &next, CHANNEL_DEPTH);
        order->sources[i].releases = take_log(order, &next, CHANNEL_DEPTH);
    }
    return order;
}

void tensix_order_begin(struct tensix_order *order, const uint32_t *start, bool fresh)
{
    for (enum thread id = 0; id < THREAD_COUNT; id++) {
        struct order_thread *thread = &order->threads[id];
        copy(order, thread->risc, start);
        copy(order, thread->queue, start);
        copy(order, thread->awaited, start);
        thread->told_first = thread->told_end = 0;
        thread->has_more_to_tell = false;
        for (enum thread receiver = 0; receiver < THREAD_COUNT; receiver++) {
            order->mailboxes[id][receiver].sent.count = order->mailboxes[id][receiver].received = 0;
        }
    }
    for (uint32_t i = 0; fresh && i < order->chip->semaphore_count; i++) {
        struct order_semaphore *semaphore = &order->semaphores[i];
        semaphore->value = semaphore->posts.count = semaphore->takes.count = 0;
        semaphore->max = order->chip->binary_semaphores >> i & 1 ? 1 : SEMAPHORE_MAX_AT_RESET;
    }
    for (uint32_t i = 0; i < COUNT_OF(order->sources); i++) {
        order->sources[i].gives.count = order->sources[i].releases.count = 0;
    }
    copy(order, order->dest, start);
}

uint32_t *tensix_order_risc(struct tensix_order *order, enum thread thread)
{
    order->threads[thread].has_more_to_tell = true;
    return order->threads[thread].risc;
}

/* If the ring is full its oldest is lost, and the queue is sure of that only with the next. */
NEVER_INLINE void tell_queue(const struct tensix_order *order, struct order_thread *thread, uint32_t push)
{
    const uint32_t slot = thread->told_end++ % TOLD_MAX;
    thread->told_first += thread->told_end - thread->told_first > TOLD_MAX;
    thread->told_pushes[slot] = push;
    copy(order, clock_at(order, thread->told, slot), thread->risc);
    thread->has_more_to_tell = false;
}

uint32_t *tensix_order_queue(struct tensix_order *order, enum thread thread, uint32_t push)
{
    struct order_thread *own = &order->threads[thread];
    for (; own->told_first != own->told_end && own->told_pushes[own->told_first % TOLD_MAX] <= push;
         own->told_first++) {
        join(order, own->queue, clock_at(order, own->told, own->told_first % TOLD_MAX));
    }
    return own->queue;
}

void tensix_order_enqueue(struct tensix_order *order, enum thread thread)
{
    join(order, order->threads[thread].queue, order->threads[thread].risc);
}

static void log_add(const struct tensix_order *order, struct handover_log *log, const uint32_t *clock)
{
    uint32_t *added = clock_at(order, log->clocks, log->count % log->depth);
    copy(order, added, clock);
    if (log->count > 0) {
        join(order, added, clock_at(order, log->clocks, (log->count - 1) % log->depth));
    }
    log->count++;
}

/* The entry that has `later` ones after it; NULL if there is none. */
static const uint32_t *log_find(const struct tensix_order *order, const struct handover_log *log, uint32_t later)
{
    return later < log->count && later < log->depth
               ? clock_at(order, log->clocks, (log->count - 1 - later) % log->depth)
               : NULL;
}

/* A semaphore is above zero through its oldest post that has not been taken, and below its maximum likewise. */
static const uint32_t *needed_post(const struct tensix_order *order, const struct order_semaphore *semaphore)
{
    return log_find(order, &semaphore->posts, semaphore->value - 1);
}

static const uint32_t *needed_take(const struct tensix_order *order, const struct order_semaphore *semaphore)
{
    return log_find(order, &semaphore->takes, semaphore->max - semaphore->value - 1);
}

static const uint32_t *needed_give(const struct tensix_order *order, const struct order_source *source)
{
    return log_find(order, &source->gives, source->gives.count - source->releases.count - 1);
}

/* There are two banks, so the next to be filled is the one that was given before the last. */
static const uint32_t *needed_release(const struct tensix_order *order, const struct order_source *source)
{
    return log_find(order, &source->releases, source->releases.count + 1 - source->gives.count);
}

/* `from` may be NULL. */
static void learn(struct tensix_order *order, enum thread thread, bool by_risc, const uint32_t *from, struct heard how)
{
    if (from == NULL) {
        return;
    }
    uint32_t *clock = by_risc ? tensix_order_risc(order, thread) : order->threads[thread].queue;
    if (order->user.learns != NULL) {
        order->user.learns(order->user.context, thread, clock, from, how);
    }
    join(order, clock, from);
}

void tensix_order_await_valid(struct tensix_order *order, enum thread thread, uint32_t source)
{
    learn(order, thread, false, needed_give(order, &order->sources[source]), (struct heard){EVENT_SOURCE_BANK, source});
}

void tensix_order_await_free(struct tensix_order *order, enum thread thread, uint32_t source)
{
    learn(order, thread, false, needed_release(order, &order->sources[source]),
          (struct heard){EVENT_SOURCE_BANK, source});
}

void tensix_order_drain(struct tensix_order *order, enum thread thread)
{
    learn(order, thread, false, order->threads[thread].awaited, order->threads[thread].awaited_how);
}

static void await(const struct tensix_order *order, struct order_thread *thread, const uint32_t *from, struct heard how)
{
    if (from != NULL) {
        join(order, thread->awaited, from);
        thread->awaited_how = how;
    }
}

/* What a wait needs is settled when its conditions come to hold: whatever it lets by may change them again. */
static void see_wait_over(struct tensix_order *order, const struct event *event)
{
    struct order_thread *thread = &order->threads[event->thread];
    const uint32_t conditions = event->wait.conditions;
    for (uint32_t left = conditions & (UNTIL_ABOVE_ZERO | UNTIL_BELOW_MAX) ? event->wait.which : 0; left != 0;
         left &= left - 1) {
        const struct heard how = {EVENT_SEMAPHORE, (uint32_t)__builtin_ctz(left)};
        const struct order_semaphore *semaphore = &order->semaphores[how.index];
        await(order, thread, conditions & UNTIL_ABOVE_ZERO ? needed_post(order, semaphore) : NULL, how);
        await(order, thread, conditions & UNTIL_BELOW_MAX ? needed_take(order, semaphore) : NULL, how);
    }
    for (uint32_t index = 0; index < COUNT_OF(order->sources); index++) {
        const struct heard how = {EVENT_SOURCE_BANK, index};
        const struct order_source *source = &order->sources[index];
        await(order, thread, conditions & (uint32_t)UNTIL_SRCA_VALID << index ? needed_give(order, source) : NULL, how);
        await(order, thread, conditions & (uint32_t)UNTIL_SRCA_FREE << index ? needed_release(order, source) : NULL,
              how);
    }
}

/* A load does not say what its loop waits for. So it learns as a wait for a post does, and of every take. */
static void see_semaphore(struct tensix_order *order, const struct event *event)
{
    const struct order_thread *thread = &order->threads[event->thread];
    const uint32_t *clock = event->by_risc ? thread->risc : thread->queue;
    const struct heard how = {EVENT_SEMAPHORE, event->handover.index};
    struct order_semaphore *semaphore = &order->semaphores[how.index];
    semaphore->value = event->handover.value;
    if (event->handover.action == HANDOVER_READ) {
        learn(order, event->thread, event->by_risc, needed_post(order, semaphore), how);
        learn(order, event->thread, event->by_risc, log_find(order, &semaphore->takes, 0), how);
    } else if (event->handover.action == HANDOVER_RESET) {
        semaphore->max = thread->instruction >> 20 & 15;
        semaphore->posts.count = semaphore->takes.count = 0;
        while (semaphore->posts.count < semaphore->value) {
            log_add(order, &semaphore->posts, clock);
        }
    } else {
        log_add(order, event->handover.action == HANDOVER_GIVE ? &semaphore->posts : &semaphore->takes, clock);
    }
}

static void see_mailbox(struct tensix_order *order, const struct event *event)
{
    const uint32_t peer = event->handover.index;
    if (peer < THREAD_COUNT && event->handover.action == HANDOVER_GIVE) {
        log_add(order, &order->mailboxes[event->thread][peer].sent, order->threads[event->thread].risc);
    } else if (peer < THREAD_COUNT && order->mailboxes[peer][event->thread].sent.count > 0) {
        struct order_mailbox *mailbox = &order->mailboxes[peer][event->thread];
        learn(order, event->thread, true, log_find(order, &mailbox->sent, mailbox->sent.count - ++mailbox->received),
              (struct heard){EVENT_MAILBOX, peer});
    }
}

/* A unit hands a bank over in its own order, so the work that it was given before has left it by then. */
static const uint32_t *after_units(struct tensix_order *order, const struct event *event, uint32_t units)
{
    copy(order, order->scratch, order->threads[event->thread].queue);
    order->user.add_finished(order->user.context, event, units, order->scratch);
    return order->scratch;
}

static void see_source_bank(struct tensix_order *order, const struct event *event)
{
    struct order_source *source = &order->sources[event->handover.index];
    if (event->handover.action == HANDOVER_GIVE) {
        log_add(order, &source->gives, after_units(order, event, 1U << (UNIT_UNPACKER0 + event->handover.index)));
    } else if (event->handover.action == HANDOVER_TAKE) {
        log_add(order, &source->releases, after_units(order, event, 1 << UNIT_FPU));
    } else {
        source->gives.count = source->releases.count = 0;
    }
}

NEVER_INLINE void see_other(struct tensix_order *order, const struct event *event)
{
    struct order_thread *thread = &order->threads[event->thread];
    switch (event->kind) {
    case EVENT_WORK:
        thread->started |= 1U << event->work.unit;
        if (event->work.file == FILE_DEST && event->work.moves_data && order->chip->chip == CHIP_QUASAR) {
            learn(order, event->thread, false, order->dest, (struct heard){EVENT_DEST_BANK});
        }
        break;
    case EVENT_WAIT:
        memory_zero(thread->awaited, order->user.width * sizeof(uint32_t));
        order->user.add_finished(order->user.context, event, event->wait.conditions, thread->awaited);
        break;
    case EVENT_WAIT_OVER:
        see_wait_over(order, event);
        break;
    case EVENT_DRAIN:
        tensix_order_drain(order, event->thread);
        break;
    case EVENT_SYNC:
        if (event->wait.conditions != 0) {
            order->user.add_finished(order->user.context, event, UNTIL_UNITS_EMPTY | UNTIL_RISC_STORES_DONE,
                                     thread->queue);
            join(order, thread->risc, thread->queue);
        }
        break;
    case EVENT_SEMAPHORE:
        see_semaphore(order, event);
        break;
    case EVENT_MAILBOX:
        see_mailbox(order, event);
        break;
    case EVENT_SOURCE_BANK:
        see_source_bank(order, event);
        break;
    case EVENT_DEST_BANK:
        /* By the last of an unpacker's or a packer's transfers, or else by CLEARDVALID, which is the FPU's. */
        join(order, order->dest, after_units(order, event, thread->started ? thread->started : 1 << UNIT_FPU));
        break;
    default:
        break;
    }
}

/* Most events are pushes and instructions, which seldom move a clock. */
void tensix_order_see(struct tensix_order *order, const struct event *event)
{
    struct order_thread *thread = &order->threads[event->thread];
    if (event->kind == EVENT_INSTRUCTION) {
        thread->instruction = event->word;
        thread->started = 0;
        if (thread->told_first != thread->told_end) {
            tensix_order_queue(order, event->thread, event->push);
        }
    } else if (event->kind == EVENT_PUSH && thread->has_more_to_tell) {
        tell_queue(order, thread, event->push);
    } else if (event->kind != EVENT_PUSH) {
        see_other(order, event);
    }
}
