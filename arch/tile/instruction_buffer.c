/* The devices through which a RISC feeds a Tensix queue and waits for it: pushes, MOP config and the two syncs. */
#include "arch/tensix/gate.h"
#include "arch/tensix/vector.h"
#include "arch/tile/bus.h"

enum { TENSIX_SYNC = 4, MOP_SYNC = 8, MOP_SECOND_BANK = 0x30 };

/* The core is acting on `thread`. */
ALWAYS_INLINE enum bus_reply push_to_queue(struct core *core, struct tensix_thread *thread, uint32_t word)
{
    struct tile *tile = core->tile;
    struct tensix *tensix = &tile->tensix;
    if (!front_end_push(tensix, word)) {
        return bus_block(core, OWN_QUEUE);
    }
    core->access.push++;
    if (core_is_traced(core)) {
        *core_push_site(tile->by_kind[CORE_QUEUE0 + thread->id], core->access.push) = hart_site(core->hart);
    }
    TENSIX_EMIT(tensix, EVENT_PUSH, .word = word);
    const enum bus_reply reply = bus_done_with_effect(core);
    if (tile->single_steps) {
        return reply;
    }
    gate_run(tensix, thread, UINT32_MAX);
    return thread->gate_full ? BUS_DONE_PAUSE : reply;
}

NEVER_INLINE enum bus_reply push_to_own_queue(struct core *core, uint32_t pc, uint32_t word)
{
    core_act(core, pc, word);
    return push_to_queue(core, core->thread, word);
}

/* Most pushes are neither watched nor kept waiting, and skip the queue. */
enum bus_reply trisc_push(void *context, uint32_t pc, uint32_t word)
{
    struct core *core = context;
    struct tensix_thread *thread = core->thread;
    struct tensix *tensix = &core->tile->tensix;
    if (!front_end_is_open(thread, word) || core->tile->queues_pushes || thread->steps_left == 0) {
        return push_to_own_queue(core, pc, word);
    }
    thread->at_gate = (struct action){word, pc, pc, ++thread->pushes, core->access.after_trap};
    tensix->effects++;
    poll_watch_reset(&core->watch);
    tensix_act(tensix, thread, &thread->at_gate, false);
    if (RARELY(!gate_pass(tensix, thread, word, false))) {
        thread->gate_full = true;
        return BUS_DONE_PAUSE;
    }
    thread->steps_left--;
    return BUS_DONE;
}

static enum bus_reply load_push(struct core *core, uint32_t at, uint32_t size_bytes, uint32_t *value)
{
    return unmapped_device.load(core, at, size_bytes, value);
}

static enum bus_reply store_push(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    return size_bytes == 4 ? trisc_push(core, core->access.pc, (uint32_t)value)
                           : unmapped_device.store(core, at, size_bytes, value);
}

const struct device push_device = {load_push, store_push, .in_coprocessor = true};

/* The BRISC's instructions enter behind the MOP expander. Here they wait their turn in front of it, as they would if
 * they had been pushed that much later. */
static enum bus_reply store_brisc_push(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    struct tensix *tensix = &core->tile->tensix;
    struct tensix_thread *thread = &tensix->state.threads[at / 4];
    if (size_bytes != 4 || value >> 24 == OP_MOP || value >> 24 == OP_MOP_CFG) {
        return bus_gap(core, "a push by the BRISC of a MOP, or of part of a word", core->access.word);
    }
    core->access.word = (uint32_t)value;
    core->access.push = thread->pushes;
    if (core->tile->by_kind[CORE_TRISC0 + thread->id]->stop == CORE_IN_RESET) {
        thread->steps_left = CORE_UNBOUNDED;
    }
    tensix_act(tensix, thread, &core->access, true);
    return push_to_queue(core, thread, (uint32_t)value);
}

const struct device brisc_push_device = {.store = store_brisc_push, .in_coprocessor = true};

/* A `.ttinsn` is a store to the first of the BRISC's instruction buffers. */
enum bus_reply brisc_push(void *context, uint32_t pc, uint32_t word)
{
    const struct core *core = context;
    return core->bus.store(context, pc, TT1XX_INSTRUCTION_BUFFER, sizeof word, word);
}

static enum bus_reply load_mop(struct core *core, uint32_t at, uint32_t size_bytes, uint32_t *value)
{
    (void)at, (void)size_bytes;
    *value = 0;
    tensix_fault(&core->tile->tensix, FAULT_UNDEFINED, "T-UB-15", "MOP config is loaded, and can only be stored");
    return bus_done(core);
}

static enum bus_reply store_mop(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    struct tensix *tensix = bus_store_register(core, size_bytes);
    const uint32_t index = at % MOP_SECOND_BANK / 4;
    if (at == MOP_CONTROL) {
        core->thread->front.mop_banks_by_software = bit_at((uint32_t)value, 1);
    } else if (at >= 2 * MOP_SECOND_BANK || index >= MOP_WORDS) {
        return bus_unknown_register(core, true);
    } else if (!front_end_configure_mop(tensix, at / MOP_SECOND_BANK, index, (uint32_t)value)) {
        return bus_block(core, "its MOPs to end");
    } else if (tensix_shows_set_up(tensix)) {
        TENSIX_EMIT(tensix, EVENT_MOP_STORE, .gpr = {index, (uint32_t)value});
    }
    return bus_done_with_effect(core);
}

const struct device mop_device = {load_mop, store_mop, .in_coprocessor = true};

static enum bus_reply load_sync(struct core *core, uint32_t at, uint32_t size_bytes, uint32_t *value)
{
    (void)size_bytes;
    struct tensix *tensix = &core->tile->tensix;
    const struct observer *observer = tensix->observer;
    uint32_t word = 0;
    *value = 0;
    if (at < TENSIX_SYNC) {
        return bus_unknown_register(core, false);
    }
    if (observer != NULL && observer->replaces_sync != NULL &&
        observer->replaces_sync(observer->context, core->thread->id, core->access.pc, &word)) {
        return word == 0 ? bus_done(core) : trisc_push(core, core->access.pc, word);
    }
    if (at < MOP_SYNC) {
        if (!front_end_is_idle(core->thread)) {
            return bus_block(core, OWN_QUEUE);
        }
        gate_synced(tensix);
    } else {
        if (core->thread->front.mops_pending > 0) {
            return bus_block(core, "its MOPs to end");
        }
        core->thread->front.mop_banks_unsynced = 0;
        TENSIX_EMIT(tensix, EVENT_SYNC, .wait = {.pc = core->access.pc});
    }
    return bus_done(core);
}

/* It is dropped, and only keeps the stores before it in order. */
static enum bus_reply store_sync(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    (void)value;
    bus_store_register(core, size_bytes);
    return at != 0 ? BUS_DONE : bus_unknown_register(core, true);
}

const struct device sync_device = {load_sync, store_sync, .in_coprocessor = true, .is_own = true};

static enum bus_reply load_sfpi(struct core *core, uint32_t at, uint32_t size_bytes, uint32_t *value)
{
    (void)at, (void)size_bytes;
    struct tensix *tensix = &core->tile->tensix;
    *value = vector_computes(tensix) ? sfpi_next_output(tensix) : SFPI_NO_NUMBER;
    return BUS_DONE;
}

/* The stand-in sfpi.h stores the address of a request. */
static enum bus_reply store_sfpi(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    (void)at, (void)size_bytes;
    struct tensix *tensix = &core->tile->tensix;
    const uint32_t address = (uint32_t)value;
    struct sfpi_request request;
    if (address - GUEST_RAM_BASE > GUEST_RAM_BYTES - sizeof request) {
        return bus_unmapped(core, address, false);
    }
    if (core->thread->front.count == tensix->chip->queue_depth) {
        return bus_block(core, OWN_QUEUE);
    }
    memcpy(&request, &core->hart->ram[address - GUEST_RAM_BASE], sizeof request);
    if (vector_computes(tensix) && !sfpi_accept(tensix, core->hart, &request)) {
        return BUS_FAULT;
    }
    return request.shares_slot ? bus_done_with_effect(core) : trisc_push(core, core->access.pc, request.word);
}

const struct device sfpi_device = {load_sfpi, store_sfpi, .in_coprocessor = true, .is_own = true};
