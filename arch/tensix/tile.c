/* The memory map as a TRISC sees it (BabyRISCV/README.md). Loads and stores take effect at once, past the Tensix queue.
 */
#include "arch/tensix/tile.h"

#include <string.h>

#include "arch/quasar/quasar.h"
#include "arch/tensix/data/values.h"
#include "base/memory.h"

enum region {
    REGION_NONE,
    REGION_L1,
    REGION_CONFIG,
    REGION_BOTH_BANKS,
    REGION_THREAD_CONFIG,
    REGION_GPRS,
    REGION_MOP,
    REGION_SYNC,
    REGION_SEMAPHORES,
    REGION_MAILBOXES,
    REGION_TILE_COUNTERS,
    REGION_DEST,
    REGION_CSRS,
    REGION_REGISTERS,
};

enum { TENSIX_SYNC = 4, MOP_SYNC = 8, MAILBOX_STATUS = 4, MOP_SECOND_BANK = 0x30, MOP_CONTROL = 0x80 };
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

struct place_on_bus {
    enum region region;
    uint32_t offset;
};

static inline struct place_on_bus locate(const struct tensix_chip *chip, uint32_t address)
{
    const struct memory_map *map = &chip->map;
    const uint32_t bank_bytes = 4 * chip->config.bank_words;
#define TRY(region, start, bytes)                                                                                      \
    if (address - (start) < (bytes) && ((start) != 0 || (region) == REGION_L1)) {                                      \
        return (struct place_on_bus){region, address - (start)};                                                       \
    }
    TRY(REGION_CONFIG, map->config, chip->config.banks * bank_bytes)
    TRY(REGION_MOP, map->mop_config, chip->chip == CHIP_QUASAR ? MOP_CONTROL + 4U : 4U * MOP_WORDS)
    TRY(REGION_GPRS, map->gprs, 4 * GPR_COUNT)
    TRY(REGION_SYNC, map->pc_buffer, MOP_SYNC + 4)
    TRY(REGION_SEMAPHORES, map->semaphores, 4 * chip->semaphore_count)
    TRY(REGION_L1, 0, map->l1_bytes)
    TRY(REGION_L1, map->l1_alias, map->l1_bytes)
    TRY(REGION_MAILBOXES, map->mailboxes, 4 * map->mailbox_stride_bytes)
    TRY(REGION_BOTH_BANKS, map->both_banks, bank_bytes)
    TRY(REGION_THREAD_CONFIG, map->thread_config, 3 * chip->config.thread_words * map->thread_config_stride_bytes)
    TRY(REGION_TILE_COUNTERS, map->tile_counters, TILE_COUNTERS * TILE_COUNTER_BYTES)
    TRY(REGION_DEST, map->dest_window, 2 * DEST_ROWS * ROW_DATUMS)
#undef TRY
    const bool in_pc_buffer = address - map->pc_buffer < 0x1000;
    const bool is_register = address >= map->registers_start && address < map->registers_end && !in_pc_buffer &&
                             address - GUEST_RAM_BASE >= GUEST_RAM_BYTES;
    return (struct place_on_bus){is_register ? REGION_REGISTERS : REGION_NONE, address};
}

static enum bus_reply done(const struct core *core)
{
    return core->tile->single_steps ? BUS_DONE_PAUSE : BUS_DONE;
}

static enum bus_reply done_with_effect(struct core *core)
{
    core->tile->tensix.effects++;
    poll_watch_reset(&core->watch);
    return done(core);
}

static enum bus_reply block(struct core *core, const char *waits_for)
{
    core->waits_for = waits_for;
    return BUS_BLOCKED;
}

static enum bus_reply refuse(struct tensix *tensix, enum region region)
{
    if (region == REGION_NONE) {
        tensix_fault(tensix, FAULT_WILD, "T-MAP-6", "an access to an address where there is nothing");
    } else {
        tensix_gap(tensix, "an unknown register");
    }
    return BUS_FAULT;
}

static inline bool must_wait_for_queue(const struct core *core, enum region region)
{
    return core->tile->tensix.chip->orders_risc_accesses && (region == REGION_CONFIG || region == REGION_GPRS) &&
           !front_end_is_idle(core->thread);
}

static const char OWN_QUEUE[] = "its Tensix queue to drain";

/* The thread at the other end, or THREAD_COUNT for the BRISC. */
static uint32_t mailbox_peer(const struct memory_map *map, uint32_t offset)
{
    const uint32_t index = offset / map->mailbox_stride_bytes;
    return index < map->first_thread_mailbox ? THREAD_COUNT : index - map->first_thread_mailbox;
}

static struct letter *oldest_letter(struct core *core, uint32_t sender)
{
    for (uint32_t i = 0; sender < THREAD_COUNT && i < core->tile->outboxes[sender].count; i++) {
        if (core->tile->outboxes[sender].letters[i].receiver == core->thread->id) {
            return &core->tile->outboxes[sender].letters[i];
        }
    }
    return NULL;
}

static enum bus_reply receive(struct core *core, uint32_t sender, uint32_t *value)
{
    struct letter *letter = oldest_letter(core, sender);
    if (letter == NULL) {
        return block(core, "a word in a mailbox");
    }
    struct outbox *outbox = &core->tile->outboxes[sender];
    *value = letter->value;
    memmove(letter, letter + 1, (size_t)(&outbox->letters[--outbox->count] - letter) * sizeof *letter);
    outbox->letters[outbox->count] = (struct letter){0};
    TENSIX_EMIT(&core->tile->tensix, EVENT_MAILBOX, .handover = {HANDOVER_TAKE, sender, *value});
    return done_with_effect(core);
}

static enum bus_reply send(struct core *core, uint32_t receiver, uint32_t value)
{
    struct outbox *outbox = &core->tile->outboxes[core->thread->id];
    if (outbox->count == MAILBOX_DEPTH) {
        return block(core, "room in a mailbox");
    }
    outbox->letters[outbox->count++] = (struct letter){receiver, value, core->access.pc};
    TENSIX_EMIT(&core->tile->tensix, EVENT_MAILBOX, .handover = {HANDOVER_GIVE, receiver, value});
    return done_with_effect(core);
}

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
static bool peek(struct core *core, struct place_on_bus place, uint32_t *value)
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
        *value = oldest_letter(core, mailbox_peer(&chip->map, place.offset)) != NULL;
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
                                              : locate(core->tile->tensix.chip, load->address);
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

static __attribute__((noinline)) enum bus_reply push_to_queue(struct core *core, uint32_t pc, uint32_t word)
{
    struct tensix *tensix = core_act(core, pc, word);
    if (!front_end_push(tensix, word)) {
        return block(core, OWN_QUEUE);
    }
    core->access.push++;
    TENSIX_EMIT(tensix, EVENT_PUSH, .word = word);
    const enum bus_reply reply = done_with_effect(core);
    if (core->tile->single_steps) {
        return reply;
    }
    gate_run(tensix, core->thread, UINT32_MAX);
    return core->thread->gate_full ? BUS_DONE_PAUSE : reply;
}

/* Most pushes are neither watched nor kept waiting, and skip the queue. */
static enum bus_reply push(void *context, uint32_t pc, uint32_t word)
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
    return gate_pass_alone(tensix, thread, word) ? BUS_DONE : BUS_DONE_PAUSE;
}

static enum bus_reply load_sync(struct core *core, uint32_t offset)
{
    struct tensix *tensix = &core->tile->tensix;
    const struct observer *observer = tensix->observer;
    uint32_t word = 0;
    if (offset != 0 && observer != NULL && observer->replaces_sync != NULL &&
        observer->replaces_sync(observer->context, core->thread->id, core->access.pc, &word)) {
        return word == 0 ? done(core) : push(core, core->access.pc, word);
    }
    if (offset == TENSIX_SYNC) {
        if (!front_end_is_idle(core->thread)) {
            return block(core, OWN_QUEUE);
        }
        gate_synced(tensix);
    } else if (offset == MOP_SYNC) {
        if (core->thread->front.mops_pending > 0) {
            return block(core, "its MOPs to end");
        }
        core->thread->front.mop_banks_unsynced = 0;
        TENSIX_EMIT(tensix, EVENT_SYNC, .wait = {.pc = core->access.pc});
    } else {
        return refuse(tensix, REGION_SYNC);
    }
    return done(core);
}

static void note_config_load(struct core *core, uint32_t index)
{
    struct tensix *tensix = &core->tile->tensix;
    const uint32_t bank_words = tensix->chip->config.bank_words;
    const uint32_t bank = index >= bank_words;
    const uint32_t word = index - bank * bank_words;
    const struct culprit writer = tensix->state.config_writers[index];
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
        return receive(core, mailbox_peer(map, place.offset), value);
    }
    if (place.region == REGION_MOP) {
        tensix_fault(tensix, FAULT_UNDEFINED, "T-UB-15", "MOP config is loaded, and can only be stored");
        return done(core);
    }
    if (place.region == REGION_REGISTERS && (place.offset == map->clock_low || place.offset == map->clock_high)) {
        /* There is no timing. The clock only moves on, so that a loop that waits for it ends. */
        *value = place.offset == map->clock_low ? core->tile->clock += 16 : 0;
        poll_watch_reset(&core->watch);
        return done(core);
    }
    return refuse(tensix, place.region);
}

static bool tells_of_others(const struct core *core, struct place_on_bus place)
{
    const struct tensix_state *state = &core->tile->tensix.state;
    if (place.region == REGION_CONFIG) {
        const struct culprit *writer = &state->config_writers[place.offset / 4];
        return writer->pc != 0 && writer->thread != core->thread->id;
    }
    if (place.region == REGION_SEMAPHORES) {
        const struct semaphore *semaphore = &state->semaphores[place.offset / 4];
        return semaphore->last_pc != 0 && semaphore->last_thread != core->thread->id;
    }
    return place.region != REGION_SYNC && place.region != REGION_GPRS;
}

static enum bus_reply load(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t *value)
{
    (void)size_bytes;
    struct core *core = context;
    const struct tensix *tensix = core_act(core, pc, address);
    const struct place_on_bus place = locate(tensix->chip, address & ~3U);
    if (must_wait_for_queue(core, place.region)) {
        return block(core, OWN_QUEUE);
    }
    tensix->outcome->threads[core->thread->id].heard_others |= tells_of_others(core, place);
    if (!peek(core, place, value)) {
        return load_with_effect(core, place, value);
    }
    if (spins(core, address & ~3U, *value)) {
        return block(core, place.region == REGION_SEMAPHORES ? "a semaphore that it polls to change"
                                                             : "a word that it polls to change");
    }
    if (place.region == REGION_CONFIG) {
        note_config_load(core, place.offset / 4);
    } else if (place.region == REGION_SEMAPHORES) {
        note_semaphore_load(core, place.offset / 4, *value);
    }
    *value >>= 8 * (address % 4);
    return done(core);
}

static enum bus_reply store_mop(struct core *core, uint32_t offset, uint32_t value)
{
    struct tensix *tensix = &core->tile->tensix;
    if (offset == MOP_CONTROL) {
        core->thread->front.mop_banks_by_software = bit_at(value, 1);
    } else if (offset >= 2 * MOP_SECOND_BANK || offset % MOP_SECOND_BANK >= 4 * MOP_WORDS) {
        return refuse(tensix, REGION_MOP);
    } else if (!front_end_configure_mop(tensix, offset / MOP_SECOND_BANK, offset % MOP_SECOND_BANK / 4, value)) {
        return block(core, "its MOPs to end");
    }
    return done_with_effect(core);
}

static enum bus_reply store_register(struct core *core, struct place_on_bus place, uint32_t value)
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
        return send(core, mailbox_peer(&chip->map, place.offset), value);
    } else if (place.region == REGION_BOTH_BANKS) {
        config_write(tensix, ROUTE_RISC, 0, index, UINT32_MAX, value);
        config_write(tensix, ROUTE_RISC, 1, index, UINT32_MAX, value);
    } else if (place.region == REGION_THREAD_CONFIG) {
        tensix_fault(tensix, FAULT_UNDEFINED, "T-CFG-8", "a store to thread config, which a RISC can only load");
    } else if (plain != NULL) {
        *plain = value;
    } else if (place.region != REGION_TILE_COUNTERS || !tile_counter_store(tensix, place.offset, value)) {
        return refuse(tensix, place.region);
    }
    return done_with_effect(core);
}

static __attribute__((noinline)) enum bus_reply store_elsewhere(struct core *core, uint32_t pc, uint32_t address,
                                                                uint32_t size_bytes, uint32_t value)
{
    struct tensix *tensix = core_act(core, pc, address);
    const struct place_on_bus place = locate(tensix->chip, address);
    if (place.region == REGION_L1) {
        tile_write_l1(core->tile, place.offset, size_bytes, (const uint8_t *)&value, NULL);
        return done_with_effect(core);
    }
    if (place.region == REGION_DEST) {
        /* Which row that is depends on a mode that the model does not follow. */
        WITH_VALUES(tensix, values_mark_dest(tensix, 0, DEST_ROWS, false, MARK_UNDESCRIBED));
        return done_with_effect(core);
    }
    if (must_wait_for_queue(core, place.region)) {
        return block(core, OWN_QUEUE);
    }
    if (size_bytes != 4 && place.region != REGION_NONE) {
        tensix_fault(tensix, FAULT_UNDEFINED, "T-CFG-8", "a store of less than a word to a register");
    }
    return store_register(core, place, value);
}

static enum bus_reply store(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t value)
{
    struct core *core = context;
    return address == core->tile->tensix.chip->map.push && size_bytes == 4
               ? push(core, pc, value)
               : store_elsewhere(core, pc, address, size_bytes, value);
}

/* The cores take turns, so a store-conditional could fail only if another core ran since its load. That is not
 * tracked, which makes the pair a gap. */
static enum bus_reply atomic(void *context, uint32_t pc, uint32_t address, enum bus_atomic operation, uint32_t operand,
                             uint32_t *result)
{
    struct core *core = context;
    struct tensix *tensix = core_act(core, pc, address);
    const struct place_on_bus place = locate(tensix->chip, address);
    if (place.region == REGION_NONE) {
        return refuse(tensix, place.region);
    }
    if (place.region != REGION_L1 || operation >= ATOMIC_LOAD_RESERVED) {
        tensix_gap(tensix, "an atomic other than a read-modify-write of L1");
        return BUS_FAULT;
    }
    peek(core, place, result);
    tensix->outcome->threads[core->thread->id].heard_others = true;
    const uint32_t value = hart_atomic_apply(operation, *result, operand);
    tile_write_l1(core->tile, place.offset, sizeof value, (const uint8_t *)&value, NULL);
    return done_with_effect(core);
}

static enum bus_reply csr(void *context, uint32_t pc, uint32_t number, enum bus_csr operation, uint32_t operand,
                          uint32_t *old_value)
{
    struct core *core = context;
    struct tensix *tensix = core_act(core, pc, number);
    if (!peek_csr(core, number, old_value) || (operation != CSR_READ && number != CSR_CONTROL)) {
        tensix_gap(tensix, "an unknown CSR");
        return BUS_FAULT;
    }
    if (operation == CSR_READ) {
        return spins(core, CSR_ADDRESSES + 4 * number, *old_value) ? block(core, OWN_QUEUE) : done(core);
    }
    core->control_csr = operation == CSR_WRITE ? operand
                        : operation == CSR_SET ? *old_value | operand
                                               : *old_value & ~operand;
    return done_with_effect(core);
}

void tile_init(struct tile *tile, enum chip chip)
{
    tensix_init(&tile->tensix, chip);
    const struct tensix_chip *facts = tile->tensix.chip;
    tile->l1 = memory_new(facts->map.l1_bytes, 1);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        struct core *core = &tile->cores[thread];
        core->tile = tile;
        core->thread = &tile->tensix.state.threads[thread];
        core->bus =
            (struct bus){core, load, store, facts->has_atomics ? atomic : NULL, facts->has_csrs ? csr : NULL, push};
    }
}

void tile_release(struct tile *tile)
{
    free(tile->l1);
    free(tile->l1_marks);
    values_free(tile->values);
    arrfree(tile->packed);
}

void tile_reset(struct tile *tile)
{
    tensix_reset(&tile->tensix);
    tile->clock = 0;
    memset(tile->outboxes, 0, sizeof tile->outboxes);
    for (size_t i = 0; i < COUNT_OF(tile->dirty_pages); i++) {
        for (uint64_t *pages = &tile->dirty_pages[i]; *pages != 0; *pages &= *pages - 1) {
            const size_t start = (64 * i + (size_t)__builtin_ctzll(*pages)) * L1_PAGE_BYTES;
            memset(tile->l1 + start, 0, L1_PAGE_BYTES);
            if (tile->l1_marks != NULL) {
                memset(tile->l1_marks + start, 0, L1_PAGE_BYTES);
            }
        }
    }
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        tile->cores[thread].control_csr = 0;
    }
}

void tile_check_balance(struct tile *tile)
{
    tensix_check_balance(&tile->tensix);
    for (enum thread sender = 0; sender < THREAD_COUNT; sender++) {
        if (tile->outboxes[sender].count > 0) {
            tensix_unbalanced(&tile->tensix, (struct culprit){sender, tile->outboxes[sender].letters[0].pc}, "T-MAP-4",
                              "a word is left in a mailbox");
        }
    }
}

void core_start(struct core *core, uint32_t steps_max)
{
    core->steps_left = steps_max;
    core->thread->steps_left = steps_max;
    core->thread->faulted = false;
    core->thread->cut = false;
    core->access.after_trap = false;
    core->polling = false;
    core->config_load_count = 0;
    poll_watch_reset(&core->watch);
}

void core_snapshot(const struct core *core, struct core_snapshot *snapshot)
{
    const uint32_t count = core->config_load_count < CONFIG_LOADS_KEPT ? core->config_load_count : CONFIG_LOADS_KEPT;
    *snapshot = (struct core_snapshot){.pc = core->hart.pc, .ram = core->hart.ram, .config_load_count = count};
    memcpy(snapshot->x, core->hart.x, sizeof snapshot->x);
    for (uint32_t i = 0; i < count; i++) {
        snapshot->config_loads[i] = core->config_loads[(core->config_load_count - count + i) % CONFIG_LOADS_KEPT];
    }
}
