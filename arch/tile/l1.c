/* A core's accesses to the words that the storage keeps: L1, and the counters and stream registers. Any of them may be
 * a signal, in front of which a policy has the core stop. */
#include "arch/riscv/encoding.h"
#include "arch/tile/bus.h"

enum { CSR_CONFIGURATION = 0x7C0, CONFIGURATION_CACHE_OFF = 1 << 3 };

void l1_cache_fence(void *context)
{
    struct core *core = context;
    memset(core->lines, 0xFF, sizeof core->lines);
}

/* N-L1-2. */
enum bus_reply l1_cache_csr(void *context, uint32_t pc, uint32_t number, enum bus_csr operation, uint32_t operand,
                            uint32_t *old_value)
{
    struct core *core = context;
    core_act(core, pc, number);
    if (number != CSR_CONFIGURATION || !core->shared->network->grid->has_l1_cache) {
        return bus_gap(core, "an unknown CSR", number);
    }
    *old_value = core->cache_on ? 0 : CONFIGURATION_CACHE_OFF;
    if (operation == CSR_WRITE) {
        core->cache_on = !(operand & CONFIGURATION_CACHE_OFF);
    } else if (operation != CSR_READ && (operand & CONFIGURATION_CACHE_OFF)) {
        core->cache_on = operation == CSR_CLEAR;
    }
    return BUS_DONE;
}

/* N-L1-1. Takes the line out of the cache, and returns the event that had filled it, or INDEX_NONE. */
static uint32_t evict(struct core *core, uint32_t address)
{
    for (uint32_t i = 0; i < CORE_CACHE_LINES; i++) {
        const struct cache_line line = core->lines[i];
        if (line.address == address / NOC_L1_ALIGNMENT) {
            memmove(&core->lines[i], &core->lines[i + 1], (CORE_CACHE_LINES - 1 - i) * sizeof line);
            core->lines[CORE_CACHE_LINES - 1] = (struct cache_line){INDEX_NONE, INDEX_NONE};
            return line.filled;
        }
    }
    return INDEX_NONE;
}

/* A signal is always read afresh here: whether a poll can stay stale is a matter of its whole loop (lookahead.h). */
static void load_through_cache(struct core *core, uint32_t event, struct noc_span span, bool is_signal)
{
    const struct system_observer *observer = &core->shared->observer;
    if (!core->cache_on || span.address >= NOC_FIRST_REGISTER) {
        return;
    }
    uint32_t filled = evict(core, span.address);
    if (filled == INDEX_NONE || is_signal) {
        filled = event;
    } else if (observer->cache_hit != NULL) {
        observer->cache_hit(observer->context, event, span, filled);
    }
    memmove(&core->lines[1], &core->lines[0], (CORE_CACHE_LINES - 1) * sizeof core->lines[0]);
    core->lines[0] = (struct cache_line){span.address / NOC_L1_ALIGNMENT, filled};
}

static bool is_signal(const struct core *core, noc_word word, bool loading)
{
    const struct system_policy *policy = &core->shared->policy;
    return policy->is_signal != NULL && policy->is_signal(policy->context, core->index, word, loading);
}

bool bus_peek_stored(struct core *core, uint32_t place, uint32_t *value)
{
    *value = storage_word(core->shared->storage, noc_word_at(core->worker, place));
    *value &= place < NOC_FIRST_REGISTER ? UINT32_MAX : noc_visible_bits(place);
    return true;
}

static enum bus_reply load_traced(struct core *core, struct noc_span span, uint32_t *value)
{
    struct noc_network *network = core->shared->network;
    const bool waits = core->permitted;
    uint32_t unknown_flags = 0;
    storage_flags(network->storage, span, (uint8_t *)&unknown_flags);
    if (!shadow_load(&core->shadow, span, unknown_flags)) {
        return BUS_BLOCKED;
    }
    core->permitted = false;
    bus_peek_stored(core, span.address, value);
    const uint32_t whole = *value;
    const enum bus_reply reply = bus_loaded_outside(core, value);
    if (reply == BUS_BLOCKED) {
        return reply;
    }
    if (waits) {
        const uint32_t event = core_event(core, NOC_WAIT, noc_word_span(core->word));
        network->trace.events[event].value = whole;
        load_through_cache(core, event, span, true);
        return BUS_DONE_PAUSE;
    }
    const uint32_t event = core_data_event(core, NOC_LOAD, span);
    network->observer->access(network->observer->context, event, span, false);
    load_through_cache(core, event, span, false);
    if (network->suspect.unknown_flags != 0) {
        noc_network_read_flags(network, span, (uint8_t *)&unknown_flags);
    }
    return shadow_load(&core->shadow, span, unknown_flags) ? reply : BUS_BLOCKED;
}

enum bus_reply bus_load_stored(struct core *core, uint32_t place, uint32_t size_bytes, uint32_t *value)
{
    if (!core_is_traced(core)) {
        bus_peek_stored(core, place, value);
        return bus_loaded(core, value);
    }
    core->word = noc_word_at(core->worker, place);
    if (!core->permitted && is_signal(core, core->word, true)) {
        core->stop = CORE_AT_LOAD;
        return BUS_BLOCKED;
    }
    return load_traced(core, (struct noc_span){core->worker, place, size_bytes}, value);
}

static uint32_t note_updates(struct core *core, struct noc_span span)
{
    struct noc_network *network = core->shared->network;
    const struct noc_update first = core->updates[0];
    const bool is_in_l1 = span.address < NOC_FIRST_REGISTER;
    const uint32_t event = core_event(core, NOC_STORE, span), old = storage_word(network->storage, first.word);
    network->trace.events[event].value = first.operand + (first.adds && (is_in_l1 || core->dm_core != NULL) ? old : 0);
    /* A transfer that reads the word cannot tell a store of the value that it already has, but a cache can. */
    if (is_in_l1 && (first.adds || first.operand != old || core->through_cache)) {
        network->observer->access(network->observer->context, event, span, true);
    }
    return event;
}

enum bus_reply bus_make_updates(struct core *core, struct noc_span span)
{
    if (core_must_stop(core)) {
        core->stop = CORE_AT_STORE;
        return BUS_BLOCKED;
    }
    core->permitted = false;
    const uint32_t event = core_is_traced(core) && core->kind != CORE_HOST ? note_updates(core, span) : INDEX_NONE;
    for (uint32_t i = 0; i < core->update_count; i++) {
        if (event != INDEX_NONE) {
            noc_network_update(core->shared->network, event, core->updates[i]);
        } else {
            storage_update(core->shared->storage, core->updates[i]);
        }
    }
    if (span.address < NOC_FIRST_REGISTER && !core->updates[0].adds) {
        shadow_store(&core->shadow, core->shared->storage, span);
    }
    const enum bus_reply reply = bus_done_outside(core);
    return core_stops_at_signals(core) ? BUS_DONE_PAUSE : reply;
}

static enum bus_reply store_word(struct core *core, uint32_t at, uint32_t size_bytes, uint32_t value)
{
    const struct tile_shared *shared = core->shared;
    const struct noc_span span = {core->worker, at, size_bytes};
    if (!core_is_traced(core)) {
        storage_write(shared->storage, span, &value);
        return bus_done_with_effect(core);
    }
    evict(core, at);
    struct noc_update update = {noc_word_at(core->worker, at)};
    update.operand = storage_word(shared->storage, update.word);
    memcpy((uint8_t *)&update.operand + at % 4, &value, size_bytes);
    if (is_signal(core, update.word, false)) {
        core->updates[0] = update;
        core->update_count = 1;
        return bus_make_updates(core, span);
    }
    shared->observer.access(shared->observer.context, core_data_event(core, NOC_STORE, span), span, true);
    storage_update(shared->storage, update);
    shadow_store(&core->shadow, shared->storage, span);
    return bus_done_outside(core);
}

static bool is_done(enum bus_reply reply)
{
    return reply == BUS_DONE || reply == BUS_DONE_PAUSE;
}

/* Data takes eight bytes as two words. A signal cannot, since each access to it is a step of the schedule. */
static enum bus_reply after_halves(struct core *core, uint32_t at, enum bus_reply reply)
{
    return core->stop == CORE_AT_LOAD || core->stop == CORE_AT_STORE ? bus_gap(core, "a 64-bit access to a signal", at)
                                                                     : reply;
}

static enum bus_reply store(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    if (size_bytes <= 4) {
        return store_word(core, at, size_bytes, (uint32_t)value);
    }
    const enum bus_reply reply = store_word(core, at, 4, (uint32_t)value);
    return after_halves(core, at, is_done(reply) ? store_word(core, at + 4, 4, (uint32_t)(value >> 32)) : reply);
}

/* The polling watch keeps one word for each instruction, so a loop on such a load is left to run. */
static enum bus_reply load_double(struct core *core, uint32_t at, uint64_t *value)
{
    uint32_t halves[2] = {0};
    enum bus_reply reply = BUS_DONE;
    for (uint32_t half = 0; half < 2 && is_done(reply); half++) {
        reply = bus_load_stored(core, at + 4 * half, 4, &halves[half]);
        poll_watch_reset(&core->watch);
    }
    memcpy(value, halves, sizeof halves);
    return after_halves(core, at, reply);
}

static uint32_t place(const struct core *core, uint32_t at)
{
    (void)core;
    return at;
}

const struct device l1_device = {bus_load_stored, store, bus_peek_stored, place, load_double};

static bool uses_result(const struct core *core)
{
    return live_at(core->code, core->access.pc + 4) >> fields_at(core->code, core->access.pc).rd & 1;
}

/* An addition whose result is not used commutes with its like. Any other atomic is a wait, and a store in the same
 * turn. A store-conditional fails only if the value has changed. */
enum bus_reply l1_atomic(struct core *core, uint32_t at, enum bus_atomic operation, uint32_t operand, uint32_t *result)
{
    const struct system_policy *policy = &core->shared->policy;
    const noc_word word = noc_word_at(core->worker, at);
    const bool fetches = !core_stops_at_signals(core) || operation != ATOMIC_ADD || uses_result(core);
    if (core_stops_at_signals(core)) {
        policy->applies(policy->context, word, fetches);
    }
    l1_cache_fence(core); /* N-L1-1 */
    if (fetches) {
        const enum bus_reply reply = bus_load_stored(core, at, 4, result);
        l1_cache_fence(core);
        if (!is_done(reply)) {
            return reply;
        }
        const uint32_t old_value = *result;
        const bool fails = operation == ATOMIC_STORE_CONDITIONAL && old_value != core->reserved_value;
        core->reserved_value = old_value;
        *result = operation == ATOMIC_STORE_CONDITIONAL ? fails : old_value;
        operand = hart_atomic_apply(operation, old_value, operand);
        if (fails || operand == old_value) {
            return reply;
        }
        core->permitted = true;
    }
    core->updates[0] = (struct noc_update){word, !fetches, operand};
    core->update_count = 1;
    return bus_make_updates(core, noc_word_span(word));
}
