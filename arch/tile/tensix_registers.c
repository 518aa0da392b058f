/* The coprocessor's state as a RISC loads and stores it, and a TRISC's CSRs. These accesses take effect at once, past
 * the Tensix queue. */
#include "arch/tensix/dest.h"
#include "arch/tensix/units.h"
#include "arch/tensix/values.h"
#include "arch/tile/bus.h"

enum { CSR_CONTROL = 0x7C0, CSR_QUEUE_STATUS = 0xBC0, CSR_BUSY_STATUS, CSR_ENGINE_ID, CSR_THREAD_ID };
enum { BUSY_BITS = 0x7FF };

static bool waits_for_queue(const struct core *core)
{
    return core->tile->tensix.chip->orders_risc_accesses && !front_end_is_idle(core->thread);
}

/* Notes whether a load shows the thread what another has done. A pc of zero: nobody has. */
static void note_writer(struct core *core, struct culprit writer)
{
    core->tile->tensix.outcome.threads[core->thread->id].heard_others |=
        writer.pc != 0 && writer.thread != core->thread->id;
}

static bool peek_config(struct core *core, uint32_t at, uint32_t *value)
{
    *value = core->tile->tensix.state.config[at / 4];
    return true;
}

static enum bus_reply load_config(struct core *core, uint32_t at, uint32_t size_bytes, uint32_t *value)
{
    (void)size_bytes;
    struct tensix *tensix = &core->tile->tensix;
    const struct tensix_state *state = &tensix->state;
    const uint32_t index = at / 4, bank_words = tensix->chip->config.bank_words;
    const uint32_t bank = index >= bank_words, word = index - bank * bank_words;
    if (waits_for_queue(core)) {
        return bus_block(core, OWN_QUEUE);
    }
    const bool is_written = state->config_written[index / 64] >> index % 64 & 1;
    const struct culprit writer = is_written ? state->config_writers[index] : (struct culprit){0};
    note_writer(core, writer);
    if (bus_spins(core, state->config[index])) {
        return bus_block(core, POLLED_WORD);
    }
    *value = state->config[index] >> at % 4 * 8;
    core->config_loads[core->config_load_count++ % CONFIG_LOADS_KEPT] =
        (struct config_load){.word = word,
                             .value = config_read(tensix, ROUTE_RISC, bank, word),
                             .written = writer.pc != 0,
                             .writer = writer.thread,
                             .writer_pc = writer.pc,
                             .pc = core->access.pc};
    return bus_done(core);
}

static enum bus_reply store_config(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    if (waits_for_queue(core)) {
        return bus_block(core, OWN_QUEUE);
    }
    struct tensix *tensix = bus_store_register(core, size_bytes);
    const uint32_t bank_words = tensix->chip->config.bank_words, bank = at / 4 >= bank_words;
    config_write(tensix, ROUTE_RISC, bank, at / 4 - bank * bank_words, UINT32_MAX, (uint32_t)value);
    return bus_done_with_effect(core);
}

const struct device config_device = {load_config, store_config, peek_config, .in_coprocessor = true, .is_own = true};

static enum bus_reply store_both_banks(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    struct tensix *tensix = bus_store_register(core, size_bytes);
    config_write(tensix, ROUTE_RISC, 0, at / 4, UINT32_MAX, (uint32_t)value);
    config_write(tensix, ROUTE_RISC, 1, at / 4, UINT32_MAX, (uint32_t)value);
    return bus_done_with_effect(core);
}

const struct device both_banks_device = {.store = store_both_banks, .in_coprocessor = true};

static bool peek_thread_config(struct core *core, uint32_t at, uint32_t *value)
{
    const struct tensix *tensix = &core->tile->tensix;
    const struct config_layout *layout = &tensix->chip->config;
    const uint32_t entry = at / layout->thread_stride_bytes;
    *value = tensix->state.config[CONFIG_WORDS_MAX + entry / layout->thread_words * THREAD_CONFIG_WORDS_MAX +
                                  entry % layout->thread_words];
    return at % layout->thread_stride_bytes < 4;
}

static enum bus_reply store_thread_config(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    (void)at, (void)value;
    tensix_fault(bus_store_register(core, size_bytes), FAULT_UNDEFINED, "T-CFG-8",
                 "a store to thread config, which a RISC can only load");
    return bus_done_with_effect(core);
}

const struct device thread_config_device = {bus_load_peeked, store_thread_config, peek_thread_config,
                                            .in_coprocessor = true};

static bool peek_gpr(struct core *core, uint32_t at, uint32_t *value)
{
    *value = core->thread->gprs[at / 4];
    return true;
}

static enum bus_reply load_gpr(struct core *core, uint32_t at, uint32_t size_bytes, uint32_t *value)
{
    (void)size_bytes;
    peek_gpr(core, at, value);
    return waits_for_queue(core) ? bus_block(core, OWN_QUEUE) : bus_loaded(core, value);
}

static enum bus_reply store_gpr(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    if (waits_for_queue(core)) {
        return bus_block(core, OWN_QUEUE);
    }
    struct tensix *tensix = bus_store_register(core, size_bytes);
    core->thread->gprs[at / 4] = (uint32_t)value;
    TENSIX_EMIT(tensix, EVENT_GPR_STORE, .gpr = {at / 4, (uint32_t)value});
    return bus_done_with_effect(core);
}

const struct device gpr_device = {load_gpr, store_gpr, peek_gpr, .in_coprocessor = true, .is_own = true};

static bool peek_semaphore(struct core *core, uint32_t at, uint32_t *value)
{
    *value = core->tile->tensix.state.semaphores[at / 4].value;
    return true;
}

static enum bus_reply load_semaphore(struct core *core, uint32_t at, uint32_t size_bytes, uint32_t *value)
{
    (void)size_bytes;
    struct tensix *tensix = &core->tile->tensix;
    const struct semaphore *semaphore = &tensix->state.semaphores[at / 4];
    note_writer(core, (struct culprit){semaphore->last_thread, semaphore->last_pc});
    if (bus_spins(core, semaphore->value)) {
        return bus_block(core, "a semaphore that it polls to change");
    }
    /* Seeing a semaphore that the thread's own instructions have changed shows that the ones before are done. */
    if (bit_at(core->thread->semaphores_since_config, at / 4)) {
        config_synced(core->thread);
    }
    TENSIX_EMIT(tensix, EVENT_SEMAPHORE, .handover = {HANDOVER_READ, at / 4, semaphore->value});
    *value = (uint32_t)semaphore->value >> at % 4 * 8;
    return bus_done(core);
}

static enum bus_reply store_semaphore(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    semaphore_step(bus_store_register(core, size_bytes), at / 4, value & 1 ? HANDOVER_TAKE : HANDOVER_GIVE);
    return bus_done_with_effect(core);
}

const struct device semaphore_device = {load_semaphore, store_semaphore, peek_semaphore, .in_coprocessor = true,
                                        .is_own = true};

static enum bus_reply load_dest(struct core *core, uint32_t at, uint32_t size_bytes, uint32_t *value)
{
    const struct tensix *tensix = &core->tile->tensix;
    if (size_bytes != values_window_bytes(tensix) || at / size_bytes >= DEST_ROWS * ROW_DATUMS ||
        tensix->values == NULL || !values_window_load(tensix, at / size_bytes, value)) {
        return bus_gap(core, "a load from Dest of something other than one known datum", core->access.word);
    }
    poll_watch_reset(&core->watch);
    return bus_done(core);
}

/* The page does not say what any store does but that of one datum. */
static enum bus_reply store_dest(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    struct tensix *tensix = &core->tile->tensix;
    const uint32_t datum = at / size_bytes;
    if (size_bytes == values_window_bytes(tensix) && datum < DEST_ROWS * ROW_DATUMS) {
        dest_define(tensix, datum / ROW_DATUMS, 1, size_bytes == 4, true);
        WITH_VALUES(tensix, values_window_store(tensix, datum, (uint32_t)value));
    } else {
        WITH_VALUES(tensix, values_flag_dest_unknown(tensix, 0, DEST_ROWS, false, UNKNOWN_UNDESCRIBED));
    }
    return bus_done_with_effect(core);
}

const struct device dest_device = {load_dest, store_dest, .in_coprocessor = true};

/* No page describes the debug array. Its command is laid out as the library's debug header writes it, and Tenstorrent's
 * tests show what it gives of Dest. Anything else reads as a zero that is marked unknown. */
static enum bus_reply load_debug_array(struct core *core, uint32_t at, uint32_t size_bytes, uint32_t *value)
{
    enum { ARRAY_DEST = 2 };
    (void)at, (void)size_bytes;
    struct tensix *tensix = &core->tile->tensix;
    const uint32_t enable = *plain_register(tensix, 0xFFB12060), command = *plain_register(tensix, 0xFFB12064);
    const uint32_t row = bits_at(command, 0, 12), pair = bits_at(command, 12, 4);
    const bool reads_dest = tensix->values != NULL && bit_at(enable, 0) && bits_at(command, 16, 3) == ARRAY_DEST &&
                            row < DEST_ROWS && pair < ROW_DATUMS / 2;
    *value = 0;
    const uint32_t unknown_flags = reads_dest ? values_dest_pair(tensix, row, pair, value) : UNKNOWN_UNDESCRIBED;
    if (core_is_traced(core) && !shadow_load(&core->shadow, (struct noc_span){0}, unknown_flags * 0x01010101U)) {
        return BUS_BLOCKED;
    }
    poll_watch_reset(&core->watch);
    return bus_done(core);
}

const struct device debug_array_device = {load_debug_array, .in_coprocessor = true};

static bool peek_plain(struct core *core, uint32_t address, uint32_t *value)
{
    const uint32_t *plain = plain_register(&core->tile->tensix, address & ~3U);
    *value = plain != NULL ? *plain : 0;
    return plain != NULL;
}

static enum bus_reply store_plain(struct core *core, uint32_t address, uint32_t size_bytes, uint64_t value)
{
    uint32_t *plain = plain_register(bus_store_register(core, size_bytes), address);
    if (plain == NULL) {
        return bus_unknown_register(core, true);
    }
    *plain = (uint32_t)value;
    return bus_done_with_effect(core);
}

const struct device plain_device = {bus_load_peeked, store_plain, peek_plain, .in_coprocessor = true};

bool trisc_peek_csr(const struct core *core, uint32_t number, uint32_t *value)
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

enum bus_reply trisc_csr(void *context, uint32_t pc, uint32_t number, enum bus_csr operation, uint32_t operand,
                         uint32_t *old_value)
{
    struct core *core = context;
    core_act(core, pc, number);
    if (!trisc_peek_csr(core, number, old_value) || (operation != CSR_READ && number != CSR_CONTROL)) {
        return bus_gap(core, "an unknown CSR", number);
    }
    if (operation == CSR_READ) {
        core->access.word = CSR_ADDRESSES + 4 * number;
        return bus_spins(core, *old_value) ? bus_block(core, OWN_QUEUE) : bus_done(core);
    }
    core->control_csr = operation == CSR_WRITE ? operand
                        : operation == CSR_SET ? *old_value | operand
                                               : *old_value & ~operand;
    return bus_done_with_effect(core);
}
