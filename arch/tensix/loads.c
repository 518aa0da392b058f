/* A TRISC's loads and CSR instructions, and the polling loops that are made of them. */
#include <string.h>

#include "arch/tensix/bus.h"
#include "arch/tensix/vector.h"

enum {
    CSR_CONTROL = 0x7C0,
    CSR_QUEUE_STATUS = 0xBC0,
    CSR_BUSY_STATUS,
    CSR_ENGINE_ID,
    CSR_THREAD_ID,
    CSR_COUNT = 0x1000
};
enum { BUSY_BITS = 0x7FF };

/* The polling watch knows only addresses, so CSRs are given some where nothing can be loaded. */
#define CSR_ADDRESSES (GUEST_CODE_BASE - 4 * CSR_COUNT)

static bool peek_csr(const struct core *core, uint32_t number, uint32_t *value)
{
    const bool on_quasar = tensix_is(&core->tile->tensix, CHIP_QUASAR);
    switch (number) {
    case CSR_CONTROL:
        *value = core->control_csr;
        return true;
    case CSR_QUEUE_STATUS:
    case CSR_BUSY_STATUS:
        *value = front_end_is_idle(core->thread) ? 0 : BUSY_BITS;
        return true;
    case CSR_ENGINE_ID:
        *value = 0;
        return on_quasar;
    case CSR_THREAD_ID:
        *value = core->thread->id;
        return on_quasar;
    default:
        return false;
    }
}

/* The word at a place that can be read with no effect. */
ALWAYS_INLINE bool peek(struct core *core, struct place_on_bus place, uint32_t *value)
{
    struct tensix *tensix = &core->tile->tensix;
    const struct tensix_chip *chip = tensix->chip;
    const uint32_t index = place.offset / 4;
    switch (place.region) {
    case REGION_L1:
        memcpy(value, core->tile->l1 + place.offset, sizeof *value);
        return true;
    case REGION_CONFIG:
        *value = tensix->state.config[index];
        return true;
    case REGION_THREAD_CONFIG: {
        const uint32_t entry = place.offset / chip->map.thread_config_stride_bytes;
        *value = tensix->state.config[CONFIG_WORDS_MAX + entry / chip->config.thread_words * THREAD_CONFIG_WORDS_MAX +
                                      entry % chip->config.thread_words];
        return place.offset % chip->map.thread_config_stride_bytes == 0;
    }
    case REGION_GPRS:
        *value = core->thread->gprs[index];
        return true;
    case REGION_SEMAPHORES:
        *value = tensix->state.semaphores[index].value;
        return true;
    case REGION_MAILBOXES:
        *value = mailbox_has_letter(core, mailbox_peer(&chip->map, place.offset));
        return place.offset % chip->map.mailbox_stride_bytes == MAILBOX_STATUS;
    case REGION_TILE_COUNTERS:
        return tile_counter_load(tensix, place.offset, value);
    case REGION_CSRS:
        return peek_csr(core, index, value);
    case REGION_REGISTERS: {
        const uint32_t *plain = plain_register(tensix, place.offset);
        *value = plain ? *plain : 0;
        return plain != NULL;
    }
    default:
        return false;
    }
}

bool core_would_spin(struct core *core)
{
    for (uint32_t i = 0; i < core->watch.load_count; i++) {
        const struct poll_load *load = &core->watch.loads[i];
        const struct place_on_bus place = load->address - CSR_ADDRESSES < 4 * CSR_COUNT
                                              ? (struct place_on_bus){REGION_CSRS, load->address - CSR_ADDRESSES}
                                              : bus_locate(core->tile->tensix.chip, load->address);
        uint32_t value = 0;
        if (!peek(core, place, &value) || value != load->value) {
            return false;
        }
    }
    return true;
}

static bool spins(struct core *core, uint32_t address, uint32_t value)
{
    core->polling = poll_watch_spins(&core->watch, &core->hart, (struct poll_load){core->access.pc, address, 4, value});
    return core->polling;
}

static enum bus_reply load_sync(struct core *core, uint32_t offset)
{
    struct tensix *tensix = &core->tile->tensix;
    const struct observer *observer = tensix->observer;
    uint32_t word = 0;
    if (offset != 0 && observer != NULL && observer->replaces_sync != NULL &&
        observer->replaces_sync(observer->context, core->thread->id, core->access.pc, &word)) {
        return word == 0 ? bus_done(core) : core_push(core, core->access.pc, word);
    }
    if (offset == TENSIX_SYNC) {
        if (!front_end_is_idle(core->thread)) {
            return bus_block(core, OWN_QUEUE);
        }
        gate_synced(tensix);
    } else if (offset == MOP_SYNC) {
        if (core->thread->front.mops_pending > 0) {
            return bus_block(core, "its MOPs to end");
        }
        core->thread->front.mop_banks_unsynced = 0;
        TENSIX_EMIT(tensix, EVENT_SYNC, .wait = {.pc = core->access.pc});
    } else {
        return bus_refuse(tensix, REGION_SYNC);
    }
    return bus_done(core);
}

/* A pc of zero: nobody. */
static struct culprit config_writer(const struct tensix_state *state, uint32_t index)
{
    return state->config_written[index / 64] >> index % 64 & 1 ? state->config_writers[index] : (struct culprit){0};
}

static void note_config_load(struct core *core, uint32_t index)
{
    struct tensix *tensix = &core->tile->tensix;
    const uint32_t bank_words = tensix->chip->config.bank_words;
    const uint32_t bank = index >= bank_words;
    const uint32_t word = index - bank * bank_words;
    const struct culprit writer = config_writer(&tensix->state, index);
    core->config_loads[core->config_load_count++ % CONFIG_LOADS_KEPT] =
        (struct config_load){.word = word,
                             .value = config_read(tensix, ROUTE_RISC, bank, word),
                             .written = writer.pc != 0,
                             .writer = writer.thread,
                             .writer_pc = writer.pc,
                             .pc = core->access.pc};
}

/* Seeing a semaphore that the thread's own instructions have changed shows that the ones before are done. */
static void note_semaphore_load(struct core *core, uint32_t index, uint32_t value)
{
    if (bit_at(core->thread->semaphores_since_config, index)) {
        config_synced(core->thread);
    }
    TENSIX_EMIT(&core->tile->tensix, EVENT_SEMAPHORE, .handover = {HANDOVER_READ, index, value});
}

/* Loads that peek cannot serve. */
static enum bus_reply load_with_effect(struct core *core, struct place_on_bus place, uint32_t *value)
{
    struct tensix *tensix = &core->tile->tensix;
    const struct memory_map *map = &tensix->chip->map;
    *value = 0;
    if (place.region == REGION_SYNC) {
        return load_sync(core, place.offset);
    }
    if (place.region == REGION_MAILBOXES && place.offset % map->mailbox_stride_bytes == 0) {
        return mailbox_receive(core, mailbox_peer(map, place.offset), value);
    }
    if (place.region == REGION_SFPI) {
        *value = vector_computes(tensix) ? sfpi_next_output(tensix) : SFPI_NO_NUMBER;
        return BUS_DONE;
    }
    if (place.region == REGION_MOP) {
        tensix_fault(tensix, FAULT_UNDEFINED, "T-UB-15", "MOP config is loaded, and can only be stored");
        return bus_done(core);
    }
    if (place.region == REGION_REGISTERS && (place.offset == map->clock_low || place.offset == map->clock_high)) {
        /* There is no timing. The clock only moves on, so that a loop that waits for it ends. */
        *value = place.offset == map->clock_low ? core->tile->clock += 16 : 0;
        poll_watch_reset(&core->watch);
        return bus_done(core);
    }
    return bus_refuse(tensix, place.region);
}

static bool tells_of_others(const struct core *core, struct place_on_bus place)
{
    const struct tensix_state *state = &core->tile->tensix.state;
    if (place.region == REGION_CONFIG) {
        const struct culprit writer = config_writer(state, place.offset / 4);
        return writer.pc != 0 && writer.thread != core->thread->id;
    }
    if (place.region == REGION_SEMAPHORES) {
        const struct semaphore *semaphore = &state->semaphores[place.offset / 4];
        return semaphore->last_pc != 0 && semaphore->last_thread != core->thread->id;
    }
    return place.region != REGION_SYNC && place.region != REGION_GPRS && place.region != REGION_SFPI;
}

enum bus_reply core_load(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t *value)
{
    (void)size_bytes;
    struct core *core = context;
    const struct tensix *tensix = core_act(core, pc, address);
    const struct place_on_bus place = bus_locate(tensix->chip, address & ~3U);
    if (bus_waits_for_queue(core, place.region)) {
        return bus_block(core, OWN_QUEUE);
    }
    tensix->outcome->threads[core->thread->id].heard_others |= tells_of_others(core, place);
    if (!peek(core, place, value)) {
        return load_with_effect(core, place, value);
    }
    if (spins(core, address & ~3U, *value)) {
        return bus_block(core, place.region == REGION_SEMAPHORES ? "a semaphore that it polls to change"
                                                                 : "a word that it polls to change");
    }
    if (place.region == REGION_CONFIG) {
        note_config_load(core, place.offset / 4);
    } else if (place.region == REGION_SEMAPHORES) {
        note_semaphore_load(core, place.offset / 4, *value);
    }
    *value >>= 8 * (address % 4);
    return bus_done(core);
}

enum bus_reply core_csr(void *context, uint32_t pc, uint32_t number, enum bus_csr operation, uint32_t operand,
                        uint32_t *old_value)
{
    struct core *core = context;
    struct tensix *tensix = core_act(core, pc, number);
    if (!peek_csr(core, number, old_value) || (operation != CSR_READ && number != CSR_CONTROL)) {
        tensix_gap(tensix, "an unknown CSR");
        return BUS_FAULT;
    }
    if (operation == CSR_READ) {
        return spins(core, CSR_ADDRESSES + 4 * number, *old_value) ? bus_block(core, OWN_QUEUE) : bus_done(core);
    }
    core->control_csr = operation == CSR_WRITE ? operand
                        : operation == CSR_SET ? *old_value | operand
                                               : *old_value & ~operand;
    return bus_done_with_effect(core);
}
