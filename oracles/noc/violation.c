#include "oracles/noc/violation.h"

#include "arch/noc/grid.h"

static struct noc_violation violation_at(uint32_t event, uint32_t other, struct noc_span span)
{
    return (struct noc_violation){.event = event, .other = other, .signal = INDEX_NONE, .span = span};
}

static struct noc_violation because(struct noc_violation violation, enum verdict verdict, const char *rule,
                                    const char *what, const char *fix)
{
    violation.verdict = verdict;
    violation.rule = rule;
    violation.what = what;
    violation.fix = fix;
    return violation;
}

/* The first signal after `origin`, from the same core, through which `event` is known to follow it. */
static uint32_t signal_between(const struct noc_order *order, uint32_t origin, uint32_t event)
{
    const struct noc_trace *trace = order->trace;
    uint32_t first = INDEX_NONE;
    for (size_t i = 0; i < arrlenu(trace->releases); i++) {
        const struct noc_release release = trace->releases[i];
        if (trace->events[release.signal].core == trace->events[origin].core && release.signal > origin &&
            release.signal < first && !noc_is_barrier_count(trace->events[release.wait].span.address) &&
            noc_order_precedes(order, release.wait, event)) {
            first = release.signal;
        }
    }
    return first;
}

/* A remote write was issued before its data is used, and nothing shows that it has landed. */
static struct noc_violation early_signal(const struct noc_trace *trace, struct noc_violation violation)
{
    static const char what[] = "a signal can arrive before the data that it announces";
    const struct noc_transfer *data = &trace->transfers[trace->events[violation.event].transfer];
    const uint32_t carrier = violation.signal == INDEX_NONE ? INDEX_NONE : trace->events[violation.signal].transfer;
    const struct noc_transfer *signal = carrier == INDEX_NONE ? NULL : &trace->transfers[carrier];
    const char *barrier = "wait for the write's acknowledgements (a write barrier on its NoC; a flush is not enough) "
                          "before signalling";
    if (signal == data) {
        return because(violation, VERDICT_DATA_RACE, "N-PKT-3", "a flag can land before the rest of its own packet",
                       "send the flag as a separate write, after the data");
    }
    if (data->posted && (signal == NULL || signal->channel != data->channel || signal->kind != NOC_WRITE)) {
        return because(violation, VERDICT_DATA_RACE, "N-WR-1", what,
                       "make the write non-posted, and wait for its acknowledgement before signalling");
    }
    if (signal == NULL) {
        return because(violation, VERDICT_DATA_RACE, "N-CNT-3", "data can be used before its write has landed",
                       "wait for the write's acknowledgements (a write barrier on its NoC) first");
    }
    const char *rule = signal->channel != data->channel ? "N-ORD-2"
                       : signal->kind == NOC_ATOMIC     ? "N-ORD-4"
                       : signal->to_register            ? "N-ORD-5"
                                                        : "N-ORD-6";
    return because(violation, VERDICT_DATA_RACE, rule, what, barrier);
}

/* `violation.event` writes, and was issued before `violation.other`. */
static struct noc_violation unfinished_write(const struct noc_order *order, struct noc_violation violation,
                                             bool both_write)
{
    const struct noc_trace *trace = order->trace;
    const bool is_read = trace->transfers[trace->events[violation.event].transfer].kind == NOC_READ;
    violation.signal = signal_between(order, noc_origin(trace, violation.event), violation.other);
    if (is_read) {
        return because(
            violation, both_write ? VERDICT_CORRUPTION : VERDICT_DATA_RACE, "N-RD-1",
            both_write ? "a read's destination can be overwritten before the read has landed"
                       : "a read's data can be used before it has landed",
            "wait for the read (a read barrier on its NoC, or on its transaction id) before using the buffer");
    }
    if (both_write) {
        return because(
            violation, VERDICT_CORRUPTION, "N-ORD-2", "a write can land on top of a later one",
            "wait for the first write's acknowledgements (a write barrier) before the bytes are written again");
    }
    return early_signal(trace, violation);
}

/* `violation.other` fetches, and was issued before `violation.event` writes. */
static struct noc_violation unfinished_fetch(const struct noc_order *order, struct noc_violation violation)
{
    static const char what[] = "a transfer's source can change before it has been read";
    const struct noc_trace *trace = order->trace;
    const uint32_t fetch = violation.other;
    const struct noc_transfer *transfer = &trace->transfers[trace->events[fetch].transfer];
    violation.other = violation.event;
    violation.event = fetch;
    violation.signal = signal_between(order, transfer->issue, violation.other);
    if (transfer->kind == NOC_READ) {
        return because(violation, VERDICT_CORRUPTION, "N-RD-1", what, "wait for the read before releasing its source");
    }
    return because(
        violation, VERDICT_CORRUPTION, "N-CNT-5", what,
        order->strict      ? "wait for the write's acknowledgement, or its transaction id, before reusing its source"
        : transfer->posted ? "flush the posted writes on this NoC before reusing the source"
                           : "flush the non-posted writes on this NoC, or wait for them, before reusing the source");
}

static struct noc_violation shared_register(struct noc_violation violation)
{
    if (violation.span.address % 0x400 == 0) {
        return because(violation, VERDICT_CORRUPTION, "N-DYN-2", "two RISCs can use one command buffer at once",
                       "give the two kernels different NoCs, or use the dynamic NoC mode");
    }
    return because(violation, VERDICT_DEADLOCK, "N-MC-6",
                   "another RISC's request can fall inside a link, and jam the NoC",
                   "keep the other RISC off this NoC while the link is open, or do not link");
}

static bool is_by_unit(const struct noc_trace *trace, uint32_t event)
{
    return noc_is_stage(&trace->events[event]) && noc_is_local(&trace->transfers[trace->events[event].transfer]);
}

/* Whether `first` is a stage that was begun before `second`. */
static bool began_before(const struct noc_order *order, uint32_t first, uint32_t second)
{
    return noc_is_stage(&order->trace->events[first]) &&
           noc_order_precedes(order, noc_origin(order->trace, first), second);
}

/* One side is an unpacker or a packer, and the other is no transfer that was handed on too early. */
static struct noc_violation unit_race(const struct noc_order *order, const struct noc_race *race,
                                      struct noc_violation violation)
{
    const struct noc_violation swapped = violation_at(race->other, race->write, race->span);
    if (began_before(order, race->write, race->other)) {
        return because(violation, race->both_write ? VERDICT_CORRUPTION : VERDICT_DATA_RACE, "N-CB-4",
                       "a page can be used before the packer has written it",
                       "make the pack thread wait for the packer before it hands the page on, as cb_push_back does");
    }
    if (began_before(order, race->other, race->write)) {
        return because(swapped, VERDICT_CORRUPTION, "N-CB-4", "a page can change while a unit is still using it",
                       "make the thread wait for the unit before it hands the page on, as cb_pop_front does");
    }
    if (race->both_write || race->displaces) {
        return because(violation, VERDICT_CORRUPTION, "N-CB-4", "a page can be overwritten before it has been consumed",
                       "write a page only after reserving it, and pop it only after the last use of it");
    }
    return because(swapped, VERDICT_DATA_RACE, "N-CB-4", "a page can be used before it has been written",
                   "use a page only between waiting for it and popping it, and push it only after writing it");
}

struct noc_violation noc_race_violation(const struct noc_order *order, const struct noc_race *race)
{
    const struct noc_trace *trace = order->trace;
    struct noc_violation violation = violation_at(race->write, race->other, race->span);
    const struct noc_event *other = &trace->events[race->other];
    if (race->kind == NOC_STALE_LINE) {
        violation.event = race->other;
        violation.other = race->write;
        return because(violation, VERDICT_DATA_RACE, "N-L1-1", "a load can be served from a stale line of the L1 cache",
                       "call invalidate_l1_cache() after the wait, before reading the data");
    }
    if (race->kind == NOC_STORE_OVERTAKEN) {
        return because(violation, VERDICT_DATA_RACE, "N-MEM-1", "a request or a push can overtake the RISC's own store",
                       "load the last word stored, and use the value, before handing the buffer on");
    }
    if (race->span.address >= NOC_FIRST_REGISTER && race->span.memory < NOC_FIRST_DRAM) {
        return shared_register(violation);
    }
    if (race->on_signal && other->kind == NOC_FETCH && trace->transfers[other->transfer].kind == NOC_READ &&
        race->span.size == 4 && other->span.size <= 4 * NOC_L1_ALIGNMENT) {
        violation.event = race->other;
        return because(violation, VERDICT_DATA_RACE, NULL, "a signal that is watched through NoC reads", NULL);
    }
    const bool other_began = began_before(order, race->other, race->write);
    const bool write_began = began_before(order, race->write, race->other);
    if (is_by_unit(trace, race->write) ? !other_began || is_by_unit(trace, race->other)
                                       : is_by_unit(trace, race->other) && !write_began) {
        return unit_race(order, race, violation);
    }
    if (other_began && race->both_write) {
        violation.event = race->other;
        violation.other = race->write;
        return unfinished_write(order, violation, true);
    }
    if (other_began) {
        return unfinished_fetch(order, violation);
    }
    if (write_began) {
        return unfinished_write(order, violation, race->both_write);
    }
    if (race->both_write) {
        return because(violation, VERDICT_CORRUPTION, "N-ORD-8", "nothing orders two writes to the same bytes",
                       "make one writer wait for a signal from the other, or give each its own bytes");
    }
    if (race->displaces) {
        return because(
            violation, VERDICT_CORRUPTION, "N-ORD-8", "a buffer can be overwritten before it has been consumed",
            "make the writer wait for a credit that the consumer gives once it has finished with the buffer");
    }
    violation.event = race->other;
    violation.other = race->write;
    return because(
        violation, VERDICT_DATA_RACE, "N-ORD-8", "data can be used before it has been written",
        "make the reader wait for a signal that only this write's sender can give, after the write; check that "
        "no earlier or other signal can stand in for it");
}

/* The store that wiped out another core's signal before anyone had seen it; INDEX_NONE if there is none. */
static uint32_t wiping_store(const struct noc_signals *signals, const struct noc_event *wait, uint32_t *wiped)
{
    const struct noc_change *changes;
    for (size_t i = noc_signals_changes(signals, noc_word_at(wait->span.memory, wait->span.address), &changes);
         i-- > 1;) {
        if (!changes[i].adds && !noc_order_precedes_in_place(signals->order, changes[i - 1].event, changes[i].event)) {
            *wiped = changes[i - 1].event;
            return changes[i].event;
        }
    }
    return INDEX_NONE;
}

/* The transfer that most likely put a barrier's count out: the core's last multicast, or else its last transfer. */
static uint32_t miscounted_transfer(const struct noc_trace *trace, uint32_t core, uint32_t noc)
{
    uint32_t last = INDEX_NONE;
    for (size_t i = arrlenu(trace->transfers); i-- > 0;) {
        const struct noc_transfer *transfer = &trace->transfers[i];
        if (trace->events[transfer->issue].core == core && transfer->noc == noc) {
            if (transfer->multicast) {
                return transfer->issue;
            }
            last = last == INDEX_NONE ? transfer->issue : last;
        }
    }
    return last;
}

static struct noc_violation stuck_barrier(const struct noc_trace *trace, struct noc_violation violation, uint32_t noc,
                                          uint32_t counter)
{
    violation.other = miscounted_transfer(trace, trace->events[violation.event].core, noc);
    if (violation.other == INDEX_NONE || !trace->transfers[trace->events[violation.other].transfer].multicast) {
        return because(violation, VERDICT_DEADLOCK, "N-CNT-3",
                       "a barrier waits for a count that the hardware does not hold",
                       "count each packet once, and drain each kernel's transfers before it returns");
    }
    if (counter >= COUNTER_OUTSTANDING) {
        return because(violation, VERDICT_DEADLOCK, "N-TID-2",
                       "a multicast leaves its transaction id's count below zero",
                       "give multicasts an id that nothing waits for, and use the plain write barrier for them");
    }
    return because(violation, VERDICT_DEADLOCK, "N-CNT-4",
                   "a barrier expects a different number of acknowledgements than come",
                   "make num_dests the number of workers in the rectangle, counting the sender only with loopback");
}

/* Each kernel counts a circular buffer's pages for itself, so a second producer's store can fail to raise the count. */
static uint32_t lost_count(const struct noc_trace *trace, const struct noc_change *changes, size_t count)
{
    for (size_t i = count; i-- > 1;) {
        const struct noc_event *earlier = &trace->events[changes[i - 1].event];
        const struct noc_event *later = &trace->events[changes[i].event];
        if (later->core != earlier->core && later->value != 0 && later->value <= earlier->value) {
            return changes[i].event;
        }
    }
    return INDEX_NONE;
}

/* `*rank` says how surely this wait is a cause, and not just a consequence. */
static struct noc_violation stuck_violation(const struct noc_signals *signals, const struct noc_stuck *stuck, int *rank)
{
    const struct noc_trace *trace = signals->order->trace;
    const struct noc_event *wait = &trace->events[stuck->event];
    struct noc_violation violation = violation_at(stuck->event, INDEX_NONE, wait->span);
    const struct noc_change *changes;
    const size_t count = noc_signals_changes(signals, noc_word_at(wait->span.memory, wait->span.address), &changes);
    uint32_t unit, index;
    if (stuck->waits_for != NULL) {
        *rank = stuck->follows ? -1 : 2;
        violation.follows_from_others = true;
        return because(violation, VERDICT_DEADLOCK, "N-CB-5", "the compute threads wait for each other for ever",
                       "acquire, commit, wait for and release Dest once each for every section, and call each op's "
                       "init before it");
    }
    *rank = 3;
    if (noc_counter_at(wait->span.address, &unit, &index)) {
        return stuck_barrier(trace, violation, unit, index);
    }
    if (noc_is_dm_core_count(wait->span.address)) {
        return stuck_barrier(trace, violation, 0, COUNTER_WRITE_ACKS);
    }
    const uint32_t wiper = stuck->stale ? INDEX_NONE : wiping_store(signals, wait, &violation.signal);
    violation.other = wiper != INDEX_NONE ? wiper : count > 0 ? changes[count - 1].event : INDEX_NONE;
    if (stuck->stale) {
        return because(violation, VERDICT_DEADLOCK, "N-L1-2",
                       "a polling loop reads a stale line of the L1 cache for ever",
                       "call invalidate_l1_cache() inside the loop");
    }
    if (wiper != INDEX_NONE) {
        return because(
            violation, VERDICT_DEADLOCK, "N-AT-3", "a store can wipe out a signal that has already landed",
            "change the word only where no signal can be on its way: before giving the credit that allows one");
    }
    const bool is_cb = noc_stream_at(wait->span.address, &unit, &index);
    if (is_cb && lost_count(trace, changes, count) != INDEX_NONE) {
        violation.other = lost_count(trace, changes, count);
        return because(violation, VERDICT_DEADLOCK, "N-CB-2", "two kernels keep one count of a circular buffer's pages",
                       "give each circular buffer one producer and one consumer");
    }
    if (!is_cb && stuck->has_expected && (int32_t)(wait->value - stuck->expected) > 0 && count > 0) {
        *rank = 2;
        return because(violation, VERDICT_DEADLOCK, "N-AT-3", "a signal can move past the value that a wait must see",
                       "wait for at least the value, or keep later signals back until this wait is over");
    }
    *rank = count > 0;
    violation.follows_from_others = true;
    if (is_cb) {
        return because(
            violation, VERDICT_DEADLOCK, "N-CB-2", "a circular buffer never has the pages that a kernel waits for",
            "push and pop the same number of pages on every path, and wait for no more than the buffer holds");
    }
    return because(violation, VERDICT_DEADLOCK, "N-AT-3", "a wait needs a signal that never comes",
                   "make the signals that are sent to this word match the value that is waited for");
}

struct noc_violation noc_deadlock_violation(const struct noc_signals *signals, const struct noc_stuck *stuck)
{
    struct noc_violation best = {0};
    int best_rank = -2;
    for (size_t i = 0; i < arrlenu(stuck); i++) {
        int rank;
        const struct noc_violation violation = stuck_violation(signals, &stuck[i], &rank);
        if (rank > best_rank) {
            best = violation;
            best_rank = rank;
        }
    }
    return best;
}

struct noc_violation noc_unfenced_violation(uint32_t wait, uint32_t signal, struct noc_span span)
{
    return because(violation_at(wait, signal, span), VERDICT_LATENT, "N-L1-2",
                   "a polling loop would read a stale line for ever if the L1 cache were on",
                   "call invalidate_l1_cache() inside the loop");
}

bool noc_exit_violation(const struct noc_order *order, uint32_t transfer, const uint32_t *exits, uint32_t exit_count,
                        bool dynamic, struct noc_violation *violation)
{
    static const char *const words[][2] = {
        [NOC_READ] = {"a read can be in flight when the kernel returns", "end the kernel with a read barrier"},
        [NOC_WRITE] = {"a write can be unsent when the kernel returns",
                       "end the kernel with a flush of the write's own kind (posted or not), or a write barrier"},
        [NOC_ATOMIC] = {"an atomic can be unacknowledged when the kernel returns",
                        "end the kernel with an atomic barrier; a write barrier does not wait for atomics"},
    };
    static const char *const unacknowledged[2] = {"a write can be unacknowledged when the kernels return",
                                                  "in the dynamic NoC mode, end the kernel with a write barrier"};
    const struct noc_trace *trace = order->trace;
    const struct noc_transfer *checked = &trace->transfers[transfer];
    const bool writes = checked->kind == NOC_WRITE;
    for (uint32_t stage = checked->issue + 1; stage <= checked->issue + checked->stage_count; stage++) {
        const unsigned kind = trace->events[stage].kind;
        bool over = !(kind == NOC_SENT && writes) && !(kind == NOC_ACK && (dynamic || !writes));
        for (uint32_t i = 0; i < exit_count && !over; i++) {
            over = noc_order_precedes(order, stage, exits[i]);
        }
        if (!over) {
            const char *const *text = writes && kind == NOC_ACK ? unacknowledged : words[checked->kind];
            *violation = because(violation_at(checked->issue, INDEX_NONE, trace->events[checked->issue].span),
                                 VERDICT_LATENT, "N-FW-6", text[0], text[1]);
            return true;
        }
    }
    return false;
}

struct noc_violation noc_open_link_violation(uint32_t issue, struct noc_span span)
{
    return because(violation_at(issue, INDEX_NONE, span), VERDICT_DEADLOCK, "N-MC-6",
                   "a link is still open when the kernel returns, which jams the NoC",
                   "make the last request of the chain an unlinked one");
}

struct noc_violation noc_assert_violation(uint32_t exit, struct noc_span span)
{
    return because(violation_at(exit, INDEX_NONE, span), VERDICT_ASSERT, "N-FW-7", "a kernel stops at an assert",
                   "see the condition at this line");
}

struct noc_violation noc_early_result_violation(uint32_t load, uint32_t ack, struct noc_span span)
{
    return because(violation_at(load, ack, span), VERDICT_DATA_RACE, "N-AT-2",
                   "an atomic's result can be used before it has come back", "put an atomic barrier first");
}

struct noc_violation noc_cached_result_violation(uint32_t load, struct noc_span span)
{
    return because(violation_at(load, INDEX_NONE, span), VERDICT_DATA_RACE, NULL,
                   "an atomic's result that is read through the cache", NULL);
}
