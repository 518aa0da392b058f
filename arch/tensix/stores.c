/* A TRISC's stores, pushes and atomics. */
#include <string.h>

#include "arch/tensix/bus.h"
#include "arch/tensix/gate.h"
#include "arch/tensix/values.h"
#include "arch/tensix/vector.h"

NEVER_INLINE enum bus_reply push_to_queue(struct core *core, uint32_t pc, uint32_t word)
{
    struct tensix *tensix = core_act(core, pc, word);
    if (!front_end_push(tensix, word)) {
        return bus_block(core, OWN_QUEUE);
    }
    core->access.push++;
    TENSIX_EMIT(tensix, EVENT_PUSH, .word = word);
    const enum bus_reply reply = bus_done_with_effect(core);
    if (core->tile->single_steps) {
        return reply;
    }
    gate_run(tensix, core->thread, UINT32_MAX);
    return core->thread->gate_full ? BUS_DONE_PAUSE : reply;
}

/* Most pushes are neither watched nor kept waiting, and skip the queue. */
enum bus_reply core_push(void *context, uint32_t pc, uint32_t word)
{
    struct core *core = context;
    struct tensix_thread *thread = core->thread;
    struct tensix *tensix = &core->tile->tensix;
    if (!front_end_is_open(thread, word) || tensix->observer || core->tile->single_steps || thread->steps_left == 0) {
        return push_to_queue(core, pc, word);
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

static enum bus_reply store_mop(struct core *core, uint32_t offset, uint32_t value)
{
    struct tensix *tensix = &core->tile->tensix;
    if (offset == MOP_CONTROL) {
        core->thread->front.mop_banks_by_software = bit_at(value, 1);
    } else if (offset >= 2 * MOP_SECOND_BANK || offset % MOP_SECOND_BANK >= 4 * MOP_WORDS) {
        return bus_refuse(tensix, REGION_MOP);
    } else if (!front_end_configure_mop(tensix, offset / MOP_SECOND_BANK, offset % MOP_SECOND_BANK / 4, value)) {
        return bus_block(core, "its MOPs to end");
    } else if (tensix_shows_set_up(tensix)) {
        TENSIX_EMIT(tensix, EVENT_MOP_STORE, .gpr = {offset % MOP_SECOND_BANK / 4, value});
    }
    return bus_done_with_effect(core);
}

/* The stand-in sfpi.h has stored the address of a request. */
static enum bus_reply store_sfpi(struct core *core, uint32_t address)
{
    struct tensix *tensix = &core->tile->tensix;
    struct sfpi_request request;
    if (address - GUEST_RAM_BASE > GUEST_RAM_BYTES - sizeof request) {
        return bus_refuse(tensix, REGION_NONE);
    }
    if (core->thread->front.count == tensix->chip->queue_depth) {
        return bus_block(core, OWN_QUEUE);
    }
    memcpy(&request, &core->hart.ram[address - GUEST_RAM_BASE], sizeof request);
    if (vector_computes(tensix) && !sfpi_accept(tensix, &core->hart, &request)) {
        return BUS_FAULT;
    }
    return request.shares_slot ? bus_done_with_effect(core) : core_push(core, core->access.pc, request.word);
}

ALWAYS_INLINE enum bus_reply store_register(struct core *core, struct place_on_bus place, uint32_t value)
{
    struct tensix *tensix = &core->tile->tensix;
    const struct tensix_chip *chip = tensix->chip;
    const uint32_t index = place.offset / 4;
    uint32_t *plain = place.region == REGION_REGISTERS ? plain_register(tensix, place.offset) : NULL;
    if (place.region == REGION_CONFIG) {
        const uint32_t bank = index >= chip->config.bank_words;
        config_write(tensix, ROUTE_RISC, bank, index - bank * chip->config.bank_words, UINT32_MAX, value);
    } else if (place.region == REGION_MOP) {
        return store_mop(core, place.offset, value);
    } else if (place.region == REGION_GPRS) {
        core->thread->gprs[index] = value;
        TENSIX_EMIT(tensix, EVENT_GPR_STORE, .gpr = {index, value});
    } else if (place.region == REGION_SYNC && place.offset != 0) {
        return BUS_DONE; /* dropped: it only keeps the stores before it in order */
    } else if (place.region == REGION_SEMAPHORES) {
        semaphore_step(tensix, index, value & 1 ? HANDOVER_TAKE : HANDOVER_GIVE);
    } else if (place.region == REGION_MAILBOXES) {
        return mailbox_send(core, mailbox_peer(&chip->map, place.offset), value);
    } else if (place.region == REGION_BOTH_BANKS) {
        config_write(tensix, ROUTE_RISC, 0, index, UINT32_MAX, value);
        config_write(tensix, ROUTE_RISC, 1, index, UINT32_MAX, value);
    } else if (place.region == REGION_THREAD_CONFIG) {
        tensix_fault(tensix, FAULT_UNDEFINED, "T-CFG-8", "a store to thread config, which a RISC can only load");
    } else if (plain != NULL) {
        *plain = value;
    } else if (place.region != REGION_TILE_COUNTERS || !tile_counter_store(tensix, place.offset, value)) {
        return bus_refuse(tensix, place.region);
    }
    return bus_done_with_effect(core);
}

NEVER_INLINE enum bus_reply store_elsewhere(struct core *core, uint32_t pc, uint32_t address, uint32_t size_bytes,
                                            uint32_t value)
{
    struct tensix *tensix = core_act(core, pc, address);
    const struct place_on_bus place = bus_locate(tensix->chip, address);
    if (place.region == REGION_L1) {
        tile_write_l1(core->tile, place.offset, size_bytes, (const uint8_t *)&value, NULL);
        return bus_done_with_effect(core);
    }
    if (place.region == REGION_SFPI) {
        return store_sfpi(core, value);
    }
    if (place.region == REGION_DEST) {
        /* Which row that is depends on a mode that the model does not follow. */
        WITH_VALUES(tensix, values_flag_dest_unknown(tensix, 0, DEST_ROWS, false, UNKNOWN_UNDESCRIBED));
        return bus_done_with_effect(core);
    }
    if (bus_waits_for_queue(core, place.region)) {
        return bus_block(core, OWN_QUEUE);
    }
    if (size_bytes != 4 && place.region != REGION_NONE) {
        tensix_fault(tensix, FAULT_UNDEFINED, "T-CFG-8", "a store of less than a word to a register");
    }
    return store_register(core, place, value);
}

enum bus_reply core_store(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t value)
{
    struct core *core = context;
    return address == core->tile->tensix.chip->map.push && size_bytes == 4
               ? core_push(core, pc, value)
               : store_elsewhere(core, pc, address, size_bytes, value);
}

/* The cores take turns, so a store-conditional could fail only if another core ran since its load. That is not
 * tracked, which makes the pair a gap. */
enum bus_reply core_atomic(void *context, uint32_t pc, uint32_t address, enum bus_atomic operation, uint32_t operand,
                           uint32_t *result)
{
    struct core *core = context;
    struct tensix *tensix = core_act(core, pc, address);
    const struct place_on_bus place = bus_locate(tensix->chip, address);
    if (place.region == REGION_NONE) {
        return bus_refuse(tensix, place.region);
    }
    if (place.region != REGION_L1 || operation >= ATOMIC_LOAD_RESERVED) {
        tensix_gap(tensix, "an atomic other than a read-modify-write of L1");
        return BUS_FAULT;
    }
    memcpy(result, core->tile->l1 + place.offset, sizeof *result);
    tensix->outcome->threads[core->thread->id].heard_others = true;
    const uint32_t value = hart_atomic_apply(operation, *result, operand);
    tile_write_l1(core->tile, place.offset, sizeof value, (const uint8_t *)&value, NULL);
    return bus_done_with_effect(core);
}
