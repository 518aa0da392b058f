#include "oracles/hazards/clocks.h"

#include <string.h>

#include "arch/tensix/chip.h"
#include "base/hints.h"

static void add_finished(void *context, const struct event *event, uint32_t conditions, uint32_t *clock)
{
    const struct thread_clocks *thread = &((const struct clocks *)context)->threads[event->thread];
    struct progress *own = &((struct clock *)clock)->of[event->thread];
    for (uint32_t left = conditions & UNTIL_UNITS_EMPTY; left != 0; left &= left - 1) {
        own->done[__builtin_ctz(left)] = thread->queue->of[event->thread].passed;
    }
    if (conditions & UNTIL_RISC_STORES_DONE) {
        own->landed = event->by_risc ? thread->stores : thread->stores_at_push[event->push % PUSHES_KEPT];
    }
}

static void note_how(void *context, enum thread thread, const uint32_t *clock, const uint32_t *from, struct heard how)
{
    struct clocks *clocks = context;
    for (enum thread other = 0; other < THREAD_COUNT; other++) {
        if (((const struct clock *)from)->of[other].passed > ((const struct clock *)clock)->of[other].passed) {
            clocks->threads[thread].heard[other] = how;
        }
    }
}

void clocks_init(struct clocks *clocks, enum chip chip)
{
    const struct tensix_order_user user = {clocks, sizeof(struct clock) / sizeof(uint32_t), add_finished, note_how};
    clocks->chip = chip;
    clocks->order = tensix_order_new(chip, user);
    for (enum thread id = 0; id < THREAD_COUNT; id++) {
        clocks->threads[id].risc = (struct clock *)tensix_order_risc(clocks->order, id);
        clocks->threads[id].queue = (struct clock *)tensix_order_queue(clocks->order, id, 0);
    }
}

void clocks_free(struct clocks *clocks)
{
    free(clocks->order);
}

void clocks_begin(struct clocks *clocks, bool fresh)
{
    struct clock ended;
    for (enum thread id = 0; id < THREAD_COUNT; id++) {
        struct thread_clocks *thread = &clocks->threads[id];
        thread->stores = fresh ? 0 : thread->stores;
        thread->wait = (struct wait){0};
        memset(thread->heard, 0, sizeof thread->heard);
        ended.of[id].passed = fresh ? 0 : thread->queue->of[id].passed;
        ended.of[id].landed = thread->stores;
        for (enum unit unit = 0; unit < UNIT_COUNT; unit++) {
            ended.of[id].done[unit] = ended.of[id].passed;
        }
    }
    tensix_order_begin(clocks->order, (const uint32_t *)&ended, fresh);
}

bool clocks_bypasses_queue(const struct clocks *clocks, const struct event *event)
{
    return event->by_risc && !tensix_chip(clocks->chip)->orders_risc_accesses;
}

const struct clock *clocks_of(const struct clocks *clocks, const struct event *event)
{
    const struct thread_clocks *thread = &clocks->threads[event->thread];
    return clocks_bypasses_queue(clocks, event) ? thread->risc : thread->queue;
}

NEVER_INLINE void see_work(struct clocks *clocks, const struct event *event, unsigned does)
{
    tensix_order_see(clocks->order, event);
    if (event->work.file == FILE_SRCA || event->work.file == FILE_SRCB) {
        tensix_order_await_free(clocks->order, event->thread, event->work.file - FILE_SRCA);
    }
    for (uint32_t source = 0; source < 2; source++) {
        if (does & (uint32_t)DOES_READ_SRCA << source) {
            tensix_order_await_valid(clocks->order, event->thread, source);
        }
    }
}

NEVER_INLINE void see_store(struct clocks *clocks, const struct event *event)
{
    struct thread_clocks *thread = &clocks->threads[event->thread];
    if (clocks_bypasses_queue(clocks, event)) {
        thread->stores++;
        return;
    }
    tensix_order_enqueue(clocks->order, event->thread);
    thread->queue->of[event->thread].passed++;
    if (thread->wait.blocks & BLOCK_CONFIG) {
        tensix_order_drain(clocks->order, event->thread);
        thread->wait = (struct wait){0};
    }
}

/* A load of config waits for the stores before it. */
NEVER_INLINE void see_load(struct clocks *clocks, const struct event *event)
{
    struct clock *risc = (struct clock *)tensix_order_risc(clocks->order, event->thread);
    risc->of[event->thread].landed = clocks->threads[event->thread].stores;
}

void clocks_see(struct clocks *clocks, const struct event *event, unsigned does)
{
    struct thread_clocks *thread = &clocks->threads[event->thread];
    if (event->kind == EVENT_PUSH) {
        thread->stores_at_push[event->push % PUSHES_KEPT] = thread->stores;
    } else if (event->kind == EVENT_INSTRUCTION) {
        thread->instruction = event->word;
        thread->queue->of[event->thread].passed++;
    } else if (event->kind == EVENT_WORK) {
        see_work(clocks, event, does);
        return;
    } else if (event->kind == EVENT_WAIT) {
        thread->wait = event->wait;
        thread->wait_tick = thread->queue->of[event->thread].passed;
    } else if (event->kind == EVENT_DRAIN) {
        thread->wait = (struct wait){0};
    } else if (event->kind == EVENT_CONFIG_WRITE && event->by_risc) {
        see_store(clocks, event);
        return;
    } else if (event->kind == EVENT_CONFIG_READ && event->by_risc &&
               thread->risc->of[event->thread].landed != thread->stores) {
        see_load(clocks, event);
        return;
    }
    tensix_order_see(clocks->order, event);
}
