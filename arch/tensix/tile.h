/* tile.h: a tile's RISC cores, and the bus by which they reach L1, the mailboxes and the coprocessor. A tile owns its
 * L1, which it resets by dirty page. Its cores point back at it, so it stays where tile_init found it. Private to
 * arch/. */
#ifndef LLKFUZZ_ARCH_TENSIX_TILE_H
#define LLKFUZZ_ARCH_TENSIX_TILE_H

#include "arch/riscv/poll.h"
#include "arch/tensix/tensix.h"
#include "base/unknown_flags.h"

enum { L1_PAGE_BYTES = 4096, L1_PAGES_MAX = 1024, MAILBOX_DEPTH = 4 };

struct core {
    struct tile *tile;
    struct tensix_thread *thread;
    struct bus bus;
    struct action access;
    uint32_t steps_left;
    const char *waits_for; /* after HART_BLOCKED */
    bool polling;          /* blocked until one of the watch's loads would read another value */
    struct poll_watch watch;
    uint32_t control_csr;
    uint32_t config_load_count;
    struct config_load config_loads[CONFIG_LOADS_KEPT]; /* a ring */
    struct hart hart;
};

/* What one thread has sent and nobody has yet received, oldest first. */
struct outbox {
    uint32_t count;
    struct letter {
        uint32_t receiver, value, pc;
    } letters[MAILBOX_DEPTH];
};

struct tile {
    struct tensix tensix;
    bool single_steps; /* a push only queues its instruction, and a core pauses after every access */
    uint32_t clock;
    struct outbox outboxes[THREAD_COUNT];
    uint8_t *l1;
    /* Both NULL until a run first asks for values. A byte's unknown flags are held with UNKNOWN_UNWRITTEN inverted. */
    struct values *values;
    uint8_t *l1_unknown;
    struct l1_write *packed; /* stb_ds array: what the packers wrote in this run */
    uint64_t dirty_pages[L1_PAGES_MAX / 64];
    struct core cores[THREAD_COUNT];
};

/* The tile must be all zero. */
void tile_init(struct tile *tile, enum chip chip);
void tile_release(struct tile *tile);
void tile_reset(struct tile *tile);
void tile_check_balance(struct tile *tile);

/* data/memory.c. Has the next run compute values, from the registers that the last one left or from none. */
void tile_hold_values(struct tile *tile, bool keeps_registers);
/* The bytes must lie in L1. With no `unknown_flags` they are known. Reading needs tile_hold_values first. */
void tile_write_l1(struct tile *tile, uint32_t address, uint32_t size_bytes, const uint8_t *bytes,
                   const uint8_t *unknown_flags);
void tile_read_l1(const struct tile *tile, uint32_t address, uint32_t size_bytes, uint8_t *bytes,
                  uint8_t *unknown_flags);

/* Makes the core the one that is acting, at `pc`, on `word`: an address or an instruction. */
static inline struct tensix *core_act(struct core *core, uint32_t pc, uint32_t word)
{
    core->access.word = word;
    core->access.pc = pc;
    core->access.origin_pc = pc;
    core->access.push = core->thread->pushes;
    tensix_act(&core->tile->tensix, core->thread, &core->access, true);
    return &core->tile->tensix;
}

/* Readies the core and its queue for a run. Its hart is the caller's to reset. */
void core_start(struct core *core, uint32_t steps_max);
void core_snapshot(const struct core *core, struct core_snapshot *snapshot);
/* The same with no config loads. */
void core_glimpse(const struct core *core, struct core_snapshot *snapshot);
/* Whether a core that is polling would still read what it last read. */
bool core_would_spin(struct core *core);

#endif
