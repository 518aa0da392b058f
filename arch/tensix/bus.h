/* bus.h: the memory map as a TRISC sees it (BabyRISCV/README.md), and what its loads and stores share. They take effect
 * at once, past the Tensix queue. Private to arch/tensix/. */
#ifndef LLKFUZZ_ARCH_TENSIX_BUS_H
#define LLKFUZZ_ARCH_TENSIX_BUS_H

#include "arch/quasar/quasar.h"
#include "arch/tensix/sfpu.h"
#include "arch/tensix/tile.h"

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
    REGION_SFPI,
    REGION_CSRS,
    REGION_REGISTERS,
};

enum { TENSIX_SYNC = 4, MOP_SYNC = 8, MAILBOX_STATUS = 4, MOP_SECOND_BANK = 0x30, MOP_CONTROL = 0x80 };

struct place_on_bus {
    enum region region;
    uint32_t offset;
};

ALWAYS_INLINE struct place_on_bus bus_locate(const struct tensix_chip *chip, uint32_t address)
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
    TRY(REGION_SFPI, map->push + SFPI_PORT_OFFSET, 4)
#undef TRY
    const bool in_pc_buffer = address - map->pc_buffer < 0x1000;
    const bool is_register = address >= map->registers_start && address < map->registers_end && !in_pc_buffer &&
                             address - GUEST_RAM_BASE >= GUEST_RAM_BYTES;
    return (struct place_on_bus){is_register ? REGION_REGISTERS : REGION_NONE, address};
}

static inline enum bus_reply bus_done(const struct core *core)
{
    return core->tile->single_steps ? BUS_DONE_PAUSE : BUS_DONE;
}

static inline enum bus_reply bus_done_with_effect(struct core *core)
{
    core->tile->tensix.effects++;
    poll_watch_reset(&core->watch);
    return bus_done(core);
}

static inline enum bus_reply bus_block(struct core *core, const char *waits_for)
{
    core->waits_for = waits_for;
    return BUS_BLOCKED;
}

static inline enum bus_reply bus_refuse(struct tensix *tensix, enum region region)
{
    if (region == REGION_NONE) {
        tensix_fault(tensix, FAULT_WILD, "T-MAP-6", "an access to an address where there is nothing");
    } else {
        tensix_gap(tensix, "an unknown register");
    }
    return BUS_FAULT;
}

static inline bool bus_waits_for_queue(const struct core *core, enum region region)
{
    return core->tile->tensix.chip->orders_risc_accesses && (region == REGION_CONFIG || region == REGION_GPRS) &&
           !front_end_is_idle(core->thread);
}

#define OWN_QUEUE "its Tensix queue to drain"

/* loads.c and stores.c: the members of a core's `struct bus`. */
enum bus_reply core_load(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t *value);
enum bus_reply core_csr(void *context, uint32_t pc, uint32_t number, enum bus_csr operation, uint32_t operand,
                        uint32_t *old_value);
enum bus_reply core_store(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t value);
enum bus_reply core_push(void *context, uint32_t pc, uint32_t word);
enum bus_reply core_atomic(void *context, uint32_t pc, uint32_t address, enum bus_atomic operation, uint32_t operand,
                           uint32_t *result);

/* mailboxes.c. The thread at the other end of the mailbox at `offset`, or THREAD_COUNT for the BRISC. */
uint32_t mailbox_peer(const struct memory_map *map, uint32_t offset);
bool mailbox_has_letter(struct core *core, uint32_t sender);
enum bus_reply mailbox_receive(struct core *core, uint32_t sender, uint32_t *value);
enum bus_reply mailbox_send(struct core *core, uint32_t receiver, uint32_t value);

#endif
