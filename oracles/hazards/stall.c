#include "oracles/hazards/stall.h"

static struct call_guards *guards_in(struct call_guards *guards, struct origin origin)
{
    if (guards->call != origin.call) {
        guards->call = origin.call;
        guards->drained = guards->rearmed = 0;
        guards->scalar_wait = false;
        guards->last = guards->sync = guards->handshake = (struct guard){GUARD_NONE};
    }
    return guards;
}

static void note_drained(struct call_guards *guards, struct guard guard, unsigned units)
{
    guards->drained |= units;
    guards->rearmed &= ~units;
    guards->last = guard;
    for (; units != 0; units &= units - 1) {
        guards->of_unit[__builtin_ctz(units)] = guard;
    }
}

/* A wait for a source's bank means the right one only if no release can still be on its way. */
static void note_bank_wait(struct watch *watch, enum thread id, const struct wait *wait)
{
    struct watch_thread *thread = &watch->threads[id];
    const struct thread_clocks *own = &watch->clocks.threads[id];
    for (uint32_t source = 0; source < 2; source++) {
        if ((wait->conditions & (uint32_t)UNTIL_SRCA_VALID << source) &&
            own->wait_tick > thread->release_tick[source]) {
            thread->valid_wait[source] = thread->wait_origin;
            if ((wait->conditions & 1 << UNIT_FPU) ||
                own->queue->of[id].done[UNIT_FPU] >= thread->release_tick[source]) {
                thread->valid_tick[source] = own->wait_tick;
            }
        }
    }
}

/* A wait lets through whatever it does not block, and says nothing of the work that this starts. */
static unsigned started_since_wait(const struct watch *watch, enum thread id)
{
    unsigned units = 0;
    for (enum unit unit = 0; unit < UNIT_COUNT; unit++) {
        const struct recent_work *recent = watch->recent[unit];
        for (size_t i = 0; i < arrlenu(recent); i++) {
            const bool is_later = watch->write_log.works[recent[i].position].tick > watch->clocks.threads[id].wait_tick;
            units |= (unsigned)(recent[i].thread == id && is_later) << unit;
        }
    }
    return units;
}

/* A wait belongs to the call that made it, even if it first holds back an instruction of a later one. */
static void note_drain(struct watch *watch, enum thread id, struct origin origin)
{
    struct watch_thread *thread = &watch->threads[id];
    const struct wait *wait = &watch->clocks.threads[id].wait;
    note_bank_wait(watch, id, wait);
    if (thread->wait_origin.call == origin.call) {
        struct call_guards *guards = guards_in(&thread->in_queue, origin);
        const struct guard guard = {GUARD_WAIT, thread->wait_origin.call_stack, wait->conditions};
        note_drained(guards, guard, wait->conditions & UNTIL_UNITS_EMPTY);
        guards->rearmed |= wait->conditions & started_since_wait(watch, id);
        guards->scalar_wait |= wait->conditions == UNTIL_SCALAR_DONE;
        if (wait->conditions & (UNTIL_ABOVE_ZERO | UNTIL_BELOW_MAX)) {
            guards->handshake = guard;
        }
    }
}

void stall_see_guard(struct watch *watch, const struct event *event, struct origin origin)
{
    struct watch_thread *thread = &watch->threads[event->thread];
    const struct thread_clocks *own = &watch->clocks.threads[event->thread];
    const bool hears = (event->kind == EVENT_SEMAPHORE && event->handover.action == HANDOVER_READ) ||
                       (event->kind == EVENT_MAILBOX && event->handover.action == HANDOVER_TAKE);
    const bool store_waits = event->kind == EVENT_CONFIG_WRITE && event->by_risc &&
                             !clocks_bypasses_queue(&watch->clocks, event) && (own->wait.blocks & BLOCK_CONFIG);
    if (event->kind == EVENT_WAIT) {
        thread->wait_origin = origin;
    } else if (event->kind == EVENT_DRAIN || store_waits) {
        note_drain(watch, event->thread, origin);
    } else if (event->kind == EVENT_SYNC && event->wait.conditions) {
        const struct guard guard = {GUARD_SYNC, origin.call_stack};
        note_drained(guards_in(&thread->in_queue, origin), guard, UNTIL_UNITS_EMPTY);
        guards_in(&thread->in_risc, origin)->sync = guard;
    } else if (hears) {
        thread->heard_in[origin.call % COUNT_OF(thread->heard_in)] = origin;
    } else if (event->kind == EVENT_SOURCE_BANK && event->handover.action != HANDOVER_RESET) {
        const uint32_t source = event->handover.index, tick = own->queue->of[event->thread].passed;
        const bool releases = event->handover.action == HANDOVER_TAKE;
        thread->release_tick[source] = releases ? tick : thread->release_tick[source];
        thread->valid_tick[source] = releases ? 0 : tick;
        thread->valid_wait[source] = (struct origin){0};
    }
}

static void report(struct watch *watch, struct hazard_violation violation, enum stall_grade grade, struct guard guard)
{
    static const enum verdict verdicts[STALL_GRADE_COUNT] = {[STALL_HARDENING_GAP] = VERDICT_HARDENING_GAP,
                                                             [STALL_OPEN] = VERDICT_OPEN,
                                                             [STALL_LIVE_BUG] = VERDICT_LIVE_BUG};
    site_stats_note_grade(watch->site_stats, violation.at, grade, violation.rule, guard);
    violation.check = CHECK_RECONFIG_STALL;
    violation.verdict = verdicts[grade];
    violation.also = (struct origin){guard.call_stack, .thread = violation.at.thread};
    hazard_violation_add(&watch->violations, &violation);
}

static enum stall_grade grade_if_disputed(const struct watch *watch, bool disputed, enum stall_grade grade)
{
    return disputed && !watch->strict ? STALL_OPEN : grade;
}

static struct hazard_violation report_write(const struct write *write, const struct field *field, const char *rule,
                                            unsigned units)
{
    return (struct hazard_violation){.rule = rule,
                                     .class = units_name(units),
                                     .at = write->by,
                                     .field = field,
                                     .value = field_value(field, write->value),
                                     .other_value = field_value(field, write->old_value)};
}

static const char *broken_rule(const struct write *write, const struct call_guards *guards, unsigned units)
{
    if (write->bypasses_queue) {
        return RULE_STORE_OVERTAKES;
    }
    if (guards->rearmed & units) {
        return RULE_DRAIN_REARMED;
    }
    if ((units & UNITS_MATH) && (guards->drained & UNITS_MATH & ~units)) {
        return RULE_PARTIAL_MATH_DRAIN;
    }
    return guards->scalar_wait ? RULE_THCON_ONLY : RULE_NO_UNIT_DRAIN;
}

static bool reads_slot(const struct field *field, uint32_t slot, struct reading reading)
{
    return field_is_read(field, reading) && field_slot(field, 0, reading.bank) == slot;
}

/* Work that reads the field, and that may not be done with it. */
static const struct logged_work *busy_reader(const struct watch *watch, const struct write *write,
                                             const struct field *field, const struct clock *clock)
{
    for (unsigned units = field->units; units != 0; units &= units - 1) {
        const int unit = __builtin_ctz(units);
        const struct recent_work *recent = watch->recent[unit];
        for (size_t i = 0; i < arrlenu(recent); i++) {
            const struct logged_work *work = &watch->write_log.works[recent[i].position];
            const struct progress *reader = &clock->of[recent[i].thread];
            if ((field->rule->timing == TIMING_LATCHED ? reader->passed : reader->done[unit]) < work->tick &&
                reads_slot(field, write->slot, recent[i].reading)) {
                return work;
            }
        }
    }
    return NULL;
}

/* The units that read the field and that the write's own call has not waited for. Fills in a guard that it has. */
static unsigned unguarded_units(struct watch *watch, const struct write *write, const struct field *field,
                                struct guard *guard)
{
    struct watch_thread *thread = &watch->threads[write->by.thread];
    const bool latched = field->rule->timing == TIMING_LATCHED;
    const struct origin heard = thread->heard_in[write->by.call % COUNT_OF(thread->heard_in)];
    const struct guard poll = {heard.call == write->by.call ? GUARD_HANDSHAKE : GUARD_NONE, heard.call_stack};
    unsigned unguarded = 0;
    for (unsigned units = field->units; units != 0; units &= units - 1) {
        const enum unit unit = (enum unit)__builtin_ctz(units);
        struct guard found = {GUARD_NONE};
        if (write->bypasses_queue) {
            const struct guard sync = guards_in(&thread->in_risc, write->by)->sync;
            found = sync.kind && unit_thread(unit) == write->by.thread ? sync : poll;
        } else if (unit_thread(unit) != write->by.thread) {
            found = poll.kind ? poll : guards_in(&thread->in_queue, write->by)->handshake;
        } else if (latched) {
            continue;
        } else if ((guards_in(&thread->in_queue, write->by)->drained & ~thread->in_queue.rearmed) >> unit & 1) {
            found = thread->in_queue.of_unit[unit];
        }
        unguarded |= found.kind ? 0 : 1u << unit;
        *guard = found.kind ? found : *guard;
    }
    return unguarded;
}

static void judge_field(struct watch *watch, const struct write *write, const struct field *field,
                        const struct clock *clock)
{
    struct watch_thread *thread = &watch->threads[write->by.thread];
    const struct call_guards *guards =
        guards_in(write->bypasses_queue ? &thread->in_risc : &thread->in_queue, write->by);
    const struct logged_work *reader = busy_reader(watch, write, field, clock);
    struct guard guard = guards->last;
    const unsigned unguarded = unguarded_units(watch, write, field, &guard);
    const unsigned units = reader ? 1u << reader->work.unit : unguarded;
    if (units == 0) {
        site_stats_note_grade(watch->site_stats, write->by, STALL_SAFE, NULL, guard);
        return;
    }
    struct hazard_violation violation = report_write(write, field, broken_rule(write, guards, units), units);
    violation.by = reader ? reader->by : (struct origin){0};
    violation.how = reader ? "may still be reading it" : NULL;
    const bool between_moves = field->rule->switched_between_moves && reader && reader->by.call == write->by.call &&
                               !(reader->reading.does & DOES_ARITHMETIC);
    const bool disputed = field->rule->timing == TIMING_DISPUTED || between_moves;
    report(watch, violation, grade_if_disputed(watch, disputed, reader ? STALL_LIVE_BUG : STALL_HARDENING_GAP), guard);
}

/* A store and an instruction of one thread that write the same bits can land in either order. */
static void judge_against_own_writes(struct watch *watch, const struct write *write, const struct clock *clock)
{
    const struct write *other = config_write_log_earlier(&watch->write_log, write);
    if (!other || other->by.thread != write->by.thread || other->bypasses_queue == write->bypasses_queue ||
        write_precedes(other, clock)) {
        return;
    }
    const struct write *store = write->bypasses_queue ? write : other;
    const struct write *queued = write->bypasses_queue ? other : write;
    const struct field_list named = fields_in_word(watch->fields, write->word);
    for (size_t i = 0; store->push >= queued->push && i < named.count; i++) {
        const struct field *field = named.items[i];
        if (field->units && (field->mask & queued->mask & (store->value ^ queued->value))) {
            struct hazard_violation violation = report_write(store, field, RULE_STORE_OVERTAKES, field->units);
            violation.by = queued->by;
            violation.other_value = field_value(field, queued->value);
            violation.how = "may get the value of an earlier instruction that the store overtakes";
            report(watch, violation, STALL_LIVE_BUG, (struct guard){GUARD_NONE});
        }
    }
}

void stall_see_write(struct watch *watch, const struct write *write, const struct clock *clock)
{
    const struct field_list named = fields_in_word(watch->fields, write->word);
    const uint32_t changed = write->old_value ^ write->value;
    unsigned readers = 0;
    site_stats_note_write(watch->site_stats, watch->fields, write);
    judge_against_own_writes(watch, write, clock);
    if (fields_chip(watch->fields) != CHIP_QUASAR &&
        (write->route == ROUTE_WRCFG || write->route == ROUTE_CFGSHIFTMASK || write->route == ROUTE_REG2FLOP)) {
        watch->threads[write->by.thread].slow_write = (uint32_t)arrlenu(watch->write_log.writes);
    }
    for (size_t i = 0; changed && i < named.count; i++) {
        if ((named.items[i]->mask & changed) && named.items[i]->units) {
            judge_field(watch, write, named.items[i], clock);
            readers |= named.items[i]->units;
        }
    }
    for (; readers != 0; readers &= readers - 1) {
        const enum unit unit = (enum unit)__builtin_ctz(readers);
        if (write->bypasses_queue || unit_thread(unit) != write->by.thread) {
            arrput(watch->unsettled[unit], (uint32_t)(write - watch->write_log.writes));
        }
    }
}

/* No page bounds how long a store takes, but one that a whole call lies behind is a different matter from one that is
 * followed at once by its reader. */
static void judge_unsettled(struct watch *watch, const struct write *write, const struct logged_work *work)
{
    const struct field_list named = fields_in_word(watch->fields, write->word);
    const bool own = write->by.thread == work->by.thread, is_late = own && write->push < work->push;
    for (size_t i = 0; i < named.count; i++) {
        const struct field *field = named.items[i];
        if (!(field->mask & (write->old_value ^ write->value)) || !reads_slot(field, write->slot, work->reading)) {
            continue;
        }
        const char *rule = write->bypasses_queue ? RULE_STORE_OVERTAKES : RULE_NO_UNIT_DRAIN;
        struct hazard_violation violation = report_write(write, field, rule, 1u << work->work.unit);
        violation.by = work->by;
        violation.how = is_late ? "may start before the store has landed"
                        : own   ? "may not have started an earlier instruction that reads it"
                                : "is driven by another thread, which nothing orders against the write";
        const bool disputed =
            is_late ? write->by.call != work->by.call : !own && field->rule->timing == TIMING_DISPUTED;
        report(watch, violation, grade_if_disputed(watch, disputed, STALL_LIVE_BUG), (struct guard){GUARD_NONE});
    }
}

/* These take two cycles, and hold back nothing but a PACR that follows a REG2FLOP. The end of a MOP leaves a
 * cycle free, unless a replay fills it (MOPExpander.md). */
static void judge_distance(struct watch *watch, const struct logged_work *work)
{
    const uint32_t latest = watch->threads[work->by.thread].slow_write;
    const struct write *write = latest ? &watch->write_log.writes[latest - 1] : NULL;
    if (!write || write->stamp + 1 != work->tick ||
        (write->route == ROUTE_REG2FLOP && (UNITS_PACKERS >> work->work.unit & 1))) {
        return;
    }
    const struct field_list named = fields_in_word(watch->fields, write->word);
    for (size_t i = 0; i < named.count; i++) {
        const struct field *field = named.items[i];
        if ((field->mask & (write->old_value ^ write->value)) && reads_slot(field, write->slot, work->reading)) {
            struct hazard_violation violation = report_write(write, field, RULE_READ_TOO_SOON, 1u << work->work.unit);
            violation.by = work->by;
            violation.how = "reads it in the very next instruction";
            report(watch, violation,
                   grade_if_disputed(watch, write->expanded && write->push != work->push, STALL_LIVE_BUG),
                   (struct guard){GUARD_NONE});
        }
    }
}

static void remember(struct watch *watch, const struct logged_work *work)
{
    struct recent_work **recent = &watch->recent[work->work.unit];
    const struct recent_work latest = {(uint32_t)(work - watch->write_log.works), work->reading, work->by.thread};
    for (struct recent_work *known = *recent; known < *recent + arrlenu(*recent); known++) {
        if (known->thread == latest.thread && known->reading.does == latest.reading.does &&
            known->reading.context == latest.reading.context && known->reading.bank == latest.reading.bank) {
            if (watch->forgets) {
                watch->write_log.works[known->position] = *work;
            } else {
                *known = latest;
            }
            return;
        }
    }
    arrput(*recent, latest);
}

/* An instruction that reads a source waits for its bank by itself, and so shows that the bank is owned. */
static void judge_banks(struct watch *watch, const struct logged_work *work)
{
    struct watch_thread *thread = &watch->threads[work->by.thread];
    for (uint32_t source = 0; source < 2; source++) {
        const struct origin wait = thread->valid_wait[source];
        if (work->reading.does & (uint32_t)DOES_READ_SRCA << source) {
            thread->valid_tick[source] = work->tick;
        } else if ((work->reading.does & DOES_WRITE_SRCA << source) && !thread->valid_tick[source]) {
            const struct hazard_violation violation = {
                .rule = RULE_BANK_NOT_OWNED,
                .class = source ? "SrcB" : "SrcA",
                .how = wait.call_stack
                           ? "its wait for the bank does not wait for the FPU, where a release may be in flight"
                           : "nothing has waited for the bank since the last one was released",
                .at = wait.call_stack ? wait : work->by,
                .by = work->by};
            report(watch, violation, STALL_LIVE_BUG,
                   (struct guard){wait.call_stack ? GUARD_WAIT : GUARD_NONE, wait.call_stack,
                                  (uint32_t)UNTIL_SRCA_VALID << source});
        }
    }
}

void stall_see_work(struct watch *watch, const struct logged_work *work, const struct clock *clock)
{
    const enum unit unit = work->work.unit;
    struct call_guards *guards = guards_in(&watch->threads[work->by.thread].in_queue, work->by);
    uint32_t **unsettled = &watch->unsettled[unit];
    guards->rearmed |= guards->drained & 1u << unit;
    for (size_t i = arrlenu(*unsettled); i-- > 0;) {
        const struct write *write = &watch->write_log.writes[(*unsettled)[i]];
        const bool settled = write_precedes(write, clock);
        if (!settled) {
            judge_unsettled(watch, write, work);
        }
        /* Once an op has read it with no guard, later ops tell nothing new. */
        if (settled || write->by.step < work->by.step) {
            arrdelswap(*unsettled, i);
        }
    }
    judge_distance(watch, work);
    remember(watch, work);
    judge_banks(watch, work);
}
