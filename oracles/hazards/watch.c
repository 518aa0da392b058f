#include "oracles/hazards/watch.h"

#include <string.h>

#include "oracles/hazards/overlap.h"
#include "oracles/hazards/stall.h"

struct watch *watch_new(struct fields *fields, struct site_stats *site_stats, bool strict)
{
    struct watch *watch = memory_new(1, sizeof *watch);
    watch->fields = fields;
    watch->site_stats = site_stats;
    watch->strict = strict;
    if (fields != NULL) {
        clocks_init(&watch->clocks, fields_chip(fields));
    }
    return watch;
}

void watch_free(struct watch *watch)
{
    if (!watch) {
        return;
    }
    for (enum unit unit = 0; unit < UNIT_COUNT; unit++) {
        arrfree(watch->recent[unit]);
        arrfree(watch->unsettled[unit]);
    }
    arrfree(watch->violations);
    arrfree(watch->syncs);
    arrfree(watch->wiped);
    clocks_free(&watch->clocks);
    config_write_log_free(&watch->write_log);
    free(watch);
}

void watch_begin(struct watch *watch, bool fresh)
{
    if (fresh) {
        config_write_log_clear(&watch->write_log);
        if (watch->forgets) {
            memset(watch->write_log.slots, 0, sizeof watch->write_log.slots);
        }
        ARRAY_CLEAR(watch->violations);
        ARRAY_CLEAR(watch->syncs);
    }
    for (enum unit unit = 0; unit < UNIT_COUNT; unit++) {
        ARRAY_CLEAR(watch->recent[unit]);
        ARRAY_CLEAR(watch->unsettled[unit]);
    }
    if (watch->dest) {
        dest_begin(watch->dest);
    }
    ARRAY_CLEAR(watch->wiped);
    memset(watch->threads, 0, sizeof watch->threads);
    clocks_begin(&watch->clocks, fresh);
}

static uint32_t slot_of(const struct event *event)
{
    const struct config_access *access = &event->config;
    if (access->route == ROUTE_SETC16) {
        return 2 * BANK_SLOTS + event->thread * THREAD_SLOTS + access->word;
    }
    return access->word + (access->bank == 1 ? BANK_SLOTS : 0);
}

static void see_write(struct watch *watch, const struct event *event, struct origin origin)
{
    const struct config_access *access = &event->config;
    const struct watch_thread *thread = &watch->threads[event->thread];
    const struct thread_clocks *own = &watch->clocks.threads[event->thread];
    const bool bypasses = clocks_bypasses_queue(&watch->clocks, event);
    const uint32_t slot = slot_of(event);
    if (watch->forgets && access->route == ROUTE_SETC16) {
        watch->write_log.slots[slot] = access->value;
        return;
    }
    const struct write *write = config_write_log_add_write(
        &watch->write_log, (struct write){.by = origin,
                                          .route = access->route,
                                          .slot = slot,
                                          .word = access->word,
                                          .mask = access->mask,
                                          .old_value = access->old_value,
                                          .value = access->value,
                                          .bypasses_queue = bypasses,
                                          .expanded = event->origin_pc != event->pc,
                                          .reads_first = access->mask == UINT32_MAX && thread->loaded_slot == slot &&
                                                         thread->loaded_call == origin.call,
                                          .stamp = bypasses ? own->stores : own->queue->of[event->thread].passed,
                                          .push = event->push,
                                          .mutexes = event->by_risc ? 0 : thread->mutexes});
    if (access->route == ROUTE_SETC16) {
        return;
    }
    const struct clock *clock = clocks_of(&watch->clocks, event);
    stall_see_write(watch, write, clock);
    overlap_see_write(watch, write, clock);
}

/* An UNPACR of zeros that gives no bank only ends an unpack to Dest, and nothing reads what it writes. */
static bool is_discarded(const struct logged_work *work, enum chip chip)
{
    enum { WRITES_ZEROS = 1 << 4, GIVES_BANK = 1 << 6 };
    return chip != CHIP_QUASAR && work->work.file == FILE_SRCA &&
           (work->instruction & (WRITES_ZEROS | GIVES_BANK)) == WRITES_ZEROS;
}

static void see_work(struct watch *watch, const struct event *event, struct origin origin)
{
    const struct thread_clocks *own = &watch->clocks.threads[event->thread];
    const struct reading reading =
        fields_reading(watch->fields, own->instruction, &event->work, watch->write_log.slots);
    clocks_see(&watch->clocks, event, reading.does);
    arrput(watch->write_log.works,
           ((struct logged_work){origin, event->work, reading, own->instruction, own->queue->of[event->thread].passed,
                                 event->push, (uint32_t)arrlenu(watch->write_log.writes)}));
    struct logged_work *work = &arrlast(watch->write_log.works);
    work->work.moves_data &= !is_discarded(work, fields_chip(watch->fields));
    if (work->work.moves_data) {
        stall_see_work(watch, work, own->queue);
        overlap_see_work(watch, work);
    }
    struct hazard_violation violation;
    if (watch->dest && work->work.file == FILE_DEST &&
        !dest_see_work(watch->dest, &watch->write_log, own->queue, &violation)) {
        site_stats_note_grade(watch->site_stats, violation.at, STALL_LIVE_BUG, violation.rule,
                              (struct guard){GUARD_NONE});
        hazard_violation_add(&watch->violations, &violation);
    }
    const struct recent_work *recent = watch->recent[work->work.unit];
    if (watch->forgets && (arrlenu(recent) == 0 || arrlast(recent).position + 1 != arrlenu(watch->write_log.works))) {
        (void)arrpop(watch->write_log.works);
    }
}

void watch_see(struct watch *watch, const struct event *event, struct origin origin)
{
    struct watch_thread *thread = &watch->threads[event->thread];
    switch (event->kind) {
    case EVENT_PUSH:
    case EVENT_INSTRUCTION:
    case EVENT_WAIT_OVER:
        clocks_see(&watch->clocks, event, 0);
        return;
    case EVENT_WORK:
        see_work(watch, event, origin);
        return;
    case EVENT_FAULT:
        if (event->fault.kind == FAULT_GAP) {
            overlap_see_gap(watch, event->thread);
        }
        break;
    case EVENT_CONFIG_READ:
        thread->loaded_slot = slot_of(event);
        thread->loaded_call = origin.call;
        break;
    case EVENT_MUTEX:
        thread->mutexes &= ~(1u << event->handover.index);
        thread->mutexes |= (uint32_t)(event->handover.action == HANDOVER_TAKE) << event->handover.index;
        break;
    case EVENT_SEMAPHORE:
    case EVENT_DEST_BANK:
        if (watch->dest && !event->by_risc) {
            dest_see_handover(watch->dest, origin,
                              watch->clocks.threads[event->thread].queue->of[event->thread].passed);
        }
        break;
    case EVENT_SYNC:
        arrput(watch->syncs, origin);
        site_stats_note_sync(watch->site_stats, origin, event->wait.conditions != 0);
        break;
    default:
        break;
    }
    stall_see_guard(watch, event, origin);
    clocks_see(&watch->clocks, event, 0);
    if (event->kind == EVENT_CONFIG_WRITE) {
        see_write(watch, event, origin);
    }
}

void watch_end(struct watch *watch, unsigned steps_without_uninit)
{
    overlap_see_end(watch, steps_without_uninit);
}
