#include "oracles/hazards/order.h"

#include <string.h>

#include "arch/tensix/chip.h"

enum { SEMAPHORE_MAX_AT_RESET = 15 };

static void join(struct clock *into, const struct clock *from)
{
    uint32_t *ticks = (uint32_t *)into;
    const uint32_t *others = (const uint32_t *)from;
    for (size_t i = 0; i < sizeof(struct clock) / sizeof(uint32_t); i++) {
        ticks[i] = others[i] > ticks[i] ? others[i] : ticks[i];
    }
}

static void finish_all(struct progress *progress, uint32_t stores)
{
    progress->landed = stores;
    for (enum unit unit = 0; unit < UNIT_COUNT; unit++) {
        progress->done[unit] = progress->passed;
    }
}

void order_begin(struct order *order, enum chip chip, bool fresh)
{
    struct clock ended = {0};
    order->chip = chip;
    for (enum thread id = 0; id < THREAD_COUNT; id++) {
        struct order_thread *thread = &order->threads[id];
        thread->stores = fresh ? 0 : thread->stores;
        ended.of[id].passed = fresh ? 0 : thread->queue.of[id].passed;
        finish_all(&ended.of[id], thread->stores);
    }
    for (struct order_thread *thread = order->threads; thread < order->threads + THREAD_COUNT; thread++) {
        thread->risc = thread->queue = ended;
        thread->told_first = thread->told_end = 0;
        thread->wait = (struct wait){0};
        memset(thread->heard, 0, sizeof thread->heard);
    }
    for (uint32_t i = 0; fresh && i < ORDER_SEMAPHORES; i++) {
        struct order_semaphore *semaphore = &order->semaphores[i];
        semaphore->posts = semaphore->takes = 0;
        semaphore->max = tensix_chip(chip)->binary_semaphores >> i & 1 ? 1 : SEMAPHORE_MAX_AT_RESET;
        semaphore->all = ended;
    }
    for (uint32_t i = 0; i < THREAD_COUNT * THREAD_COUNT; i++) {
        struct order_channel *mailbox = &order->mailboxes[i / THREAD_COUNT][i % THREAD_COUNT];
        mailbox->gives = mailbox->takes = order->sources[i % 2].gives = order->sources[i % 2].takes = 0;
    }
    order->dest = ended;
}

bool order_bypasses_queue(const struct order *order, const struct event *event)
{
    return event->by_risc && !tensix_chip(order->chip)->orders_risc_accesses;
}

const struct clock *order_clock(const struct order *order, const struct event *event)
{
    const struct order_thread *thread = &order->threads[event->thread];
    return order_bypasses_queue(order, event) ? &thread->risc : &thread->queue;
}

/* What a RISC knows holds for all that it pushes from then on. */
static void tell_queue(struct order_thread *thread, uint32_t pushes)
{
    if (thread->told_first == thread->told_end || thread->told[(thread->told_end - 1) % ORDER_PUSHES].push != pushes) {
        thread->told_end++;
    }
    thread->told[(thread->told_end - 1) % ORDER_PUSHES].push = pushes;
    thread->told[(thread->told_end - 1) % ORDER_PUSHES].clock = thread->risc;
}

static void hear_from_risc(struct order_thread *thread, uint32_t push)
{
    for (; thread->told_first != thread->told_end && thread->told[thread->told_first % ORDER_PUSHES].push < push;
         thread->told_first++) {
        join(&thread->queue, &thread->told[thread->told_first % ORDER_PUSHES].clock);
    }
}

static void learn(struct order *order, const struct event *event, const struct clock *from, struct heard how)
{
    struct order_thread *thread = &order->threads[event->thread];
    struct clock *clock = event->by_risc ? &thread->risc : &thread->queue;
    for (enum thread other = 0; other < THREAD_COUNT; other++) {
        if (from->of[other].passed > clock->of[other].passed) {
            thread->heard[other] = how;
        }
    }
    join(clock, from);
    if (event->by_risc) {
        tell_queue(thread, event->push);
    }
}

/* A wait is ordered after only the post or the take that it needs. */
static void await_semaphores(struct order *order, const struct event *event, const struct wait *wait)
{
    for (uint32_t left = wait->which; left != 0; left &= left - 1) {
        const struct heard how = {EVENT_SEMAPHORE, (uint32_t)__builtin_ctz(left)};
        const struct order_semaphore *semaphore = &order->semaphores[how.index];
        if ((wait->conditions & UNTIL_ABOVE_ZERO) && semaphore->posts > semaphore->takes) {
            learn(order, event, &semaphore->posted[semaphore->takes % ORDER_TOKENS], how);
        }
        if ((wait->conditions & UNTIL_BELOW_MAX) && semaphore->posts >= semaphore->max &&
            semaphore->posts - semaphore->max < semaphore->takes) {
            learn(order, event, &semaphore->taken[(semaphore->posts - semaphore->max) % ORDER_TOKENS], how);
        }
    }
}

static void await_valid(struct order *order, const struct event *event, uint32_t index)
{
    const struct order_channel *source = &order->sources[index];
    if (source->gives > source->takes) {
        learn(order, event, &source->given[source->takes % ORDER_LETTERS], (struct heard){EVENT_SOURCE_BANK, index});
    }
}

static void await_free(struct order *order, const struct event *event, uint32_t index)
{
    const struct order_channel *source = &order->sources[index];
    if (source->gives >= 2 && source->takes > source->gives - 2) {
        learn(order, event, &source->taken[(source->gives - 2) % ORDER_LETTERS],
              (struct heard){EVENT_SOURCE_BANK, index});
    }
}

static void drain(struct order *order, const struct event *event)
{
    struct order_thread *thread = &order->threads[event->thread];
    struct progress *own = &thread->queue.of[event->thread];
    const struct wait wait = thread->wait;
    thread->wait = (struct wait){0};
    for (uint32_t left = wait.conditions & UNTIL_UNITS_EMPTY; left != 0; left &= left - 1) {
        own->done[__builtin_ctz(left)] = thread->wait_tick;
    }
    if ((wait.conditions & UNTIL_RISC_STORES_DONE) && thread->wait_stores > own->landed) {
        own->landed = thread->wait_stores;
    }
    if (wait.conditions & (UNTIL_ABOVE_ZERO | UNTIL_BELOW_MAX)) {
        await_semaphores(order, event, &wait);
    }
    for (uint32_t source = 0; source < 2; source++) {
        if (wait.conditions & (uint32_t)UNTIL_SRCA_VALID << source) {
            await_valid(order, event, source);
        }
        if (wait.conditions & (uint32_t)UNTIL_SRCA_FREE << source) {
            await_free(order, event, source);
        }
    }
}

static void see_work(struct order *order, const struct event *event, unsigned does)
{
    const struct work *work = &event->work;
    order->threads[event->thread].started |= 1u << work->unit;
    if (work->file == FILE_DEST && order->chip == CHIP_QUASAR && work->moves_data) {
        learn(order, event, &order->dest, (struct heard){EVENT_DEST_BANK});
    }
    if (work->file == FILE_SRCA || work->file == FILE_SRCB) {
        await_free(order, event, work->file - FILE_SRCA);
    }
    for (uint32_t source = 0; source < 2; source++) {
        if (does & (uint32_t)DOES_READ_SRCA << source) {
            await_valid(order, event, source);
        }
    }
}

static void see_semaphore(struct order *order, const struct event *event)
{
    const struct order_thread *thread = &order->threads[event->thread];
    const struct clock *clock = event->by_risc ? &thread->risc : &thread->queue;
    struct order_semaphore *semaphore = &order->semaphores[event->handover.index];
    switch (event->handover.action) {
    case HANDOVER_READ:
        learn(order, event, &semaphore->all, (struct heard){EVENT_SEMAPHORE, event->handover.index});
        return;
    case HANDOVER_RESET:
        semaphore->max = thread->instruction >> 20 & 15;
        semaphore->takes = 0;
        for (semaphore->posts = 0; semaphore->posts < event->handover.value; semaphore->posts++) {
            semaphore->posted[semaphore->posts] = *clock;
        }
        break;
    case HANDOVER_GIVE:
        semaphore->posted[semaphore->posts++ % ORDER_TOKENS] = *clock;
        break;
    case HANDOVER_TAKE:
        semaphore->taken[semaphore->takes++ % ORDER_TOKENS] = *clock;
        break;
    }
    join(&semaphore->all, clock);
}

static void see_mailbox(struct order *order, const struct event *event)
{
    const uint32_t peer = event->handover.index;
    if (peer < THREAD_COUNT && event->handover.action == HANDOVER_GIVE) {
        struct order_channel *mailbox = &order->mailboxes[event->thread][peer];
        mailbox->given[mailbox->gives++ % ORDER_LETTERS] = order->threads[event->thread].risc;
    } else if (peer < THREAD_COUNT && order->mailboxes[peer][event->thread].gives > 0) {
        struct order_channel *mailbox = &order->mailboxes[peer][event->thread];
        learn(order, event, &mailbox->given[mailbox->takes++ % ORDER_LETTERS], (struct heard){EVENT_MAILBOX, peer});
    }
}

/* A unit hands a bank over in its own order, so the work that it was given before has left it by then. */
static struct clock after_units(const struct order *order, enum thread thread, unsigned units)
{
    struct clock clock = order->threads[thread].queue;
    for (; units != 0; units &= units - 1) {
        clock.of[thread].done[__builtin_ctz(units)] = clock.of[thread].passed;
    }
    return clock;
}

static void see_source_bank(struct order *order, const struct event *event)
{
    struct order_channel *source = &order->sources[event->handover.index];
    if (event->handover.action == HANDOVER_GIVE) {
        source->given[source->gives++ % ORDER_LETTERS] =
            after_units(order, event->thread, 1u << (UNIT_UNPACKER0 + event->handover.index));
    } else if (event->handover.action == HANDOVER_TAKE) {
        source->taken[source->takes++ % ORDER_LETTERS] = after_units(order, event->thread, 1 << UNIT_FPU);
    } else {
        source->gives = source->takes = 0;
    }
}

static void see_store(struct order *order, const struct event *event)
{
    struct order_thread *thread = &order->threads[event->thread];
    if (order_bypasses_queue(order, event)) {
        thread->stores++;
        return;
    }
    hear_from_risc(thread, event->push + 1);
    thread->queue.of[event->thread].passed++;
    if (thread->wait.blocks & BLOCK_CONFIG) {
        struct event in_queue = *event;
        in_queue.by_risc = false;
        drain(order, &in_queue);
    }
}

void order_see(struct order *order, const struct event *event, unsigned does)
{
    struct order_thread *thread = &order->threads[event->thread];
    struct progress *own = &thread->queue.of[event->thread];
    switch (event->kind) {
    case EVENT_PUSH:
        thread->stores_at_push[event->push % ORDER_PUSHES] = thread->stores;
        break;
    case EVENT_INSTRUCTION:
        hear_from_risc(thread, event->push);
        thread->instruction = event->word;
        thread->started = 0;
        own->passed++;
        break;
    case EVENT_WAIT:
        thread->wait = event->wait;
        thread->wait_tick = own->passed;
        thread->wait_stores = thread->stores_at_push[event->push % ORDER_PUSHES];
        break;
    case EVENT_DRAIN:
        drain(order, event);
        break;
    case EVENT_SYNC:
        if (event->wait.conditions) {
            finish_all(own, thread->stores);
            join(&thread->risc, &thread->queue);
        }
        break;
    case EVENT_CONFIG_WRITE:
        if (event->by_risc) {
            see_store(order, event);
        }
        break;
    case EVENT_CONFIG_READ:
        if (event->by_risc) {
            thread->risc.of[event->thread].landed = thread->stores;
            tell_queue(thread, event->push);
        }
        break;
    case EVENT_WORK:
        see_work(order, event, does);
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
    case EVENT_DEST_BANK: {
        /* By the last of an unpacker's or a packer's transfers, or else by CLEARDVALID, which is the FPU's. */
        const struct clock passed_on =
            after_units(order, event->thread, thread->started ? thread->started : 1 << UNIT_FPU);
        join(&order->dest, &passed_on);
        break;
    }
    default:
        break;
    }
}
