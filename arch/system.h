/* system.h: the simulated hardware: one or more chips of one kind, with their worker tiles, L1s, DRAM and NoCs. A
 * system runs by itself, is deterministic, and can be stopped and resumed. A host reads and writes its memories and
 * registers, and starts a core either as on a card, by putting code in L1 and releasing soft reset, or more quickly
 * with system_load. A check may attach an observer, which is told what happens, and a policy, which chooses the order.
 * With neither, no trace is kept. A system belongs to one host thread at a time. */
#ifndef LLKFUZZ_ARCH_SYSTEM_H
#define LLKFUZZ_ARCH_SYSTEM_H

#include "arch/tile/tile.h"

struct core_place {
    uint32_t worker; /* its tile's memory, which says on what chip that is: noc_memory(chip, noc_worker(...)) */
    enum core_kind kind;
};

/* Every memory is there, but only the cores that are listed. Those of one tile are next to each other, and it has all
 * of its TRISCs and their queues, or none. */
struct system_topology {
    struct chip_facts facts;
    const struct core_place *cores;
    uint32_t core_count;
    bool strict; /* the NoC keeps only the order that the documentation promises on its strictest reading */
};

/* These append to an stb_ds array: a worker's TRISCs and queues, or all of its cores. */
void system_add_compute_cores(struct core_place **places, enum chip chip, uint32_t worker);
void system_add_worker(struct core_place **places, enum chip chip, uint32_t worker);

struct system {
    struct storage storage;
    struct noc_network network; /* it has the trace */
    struct tile_shared shared;
    struct core *cores; /* in the order of the topology */
    struct tile *tiles;
    uint32_t core_count, tile_count;
    uint64_t steps; /* RISC-V instructions since the reset */
    /* The rest is private. */
    struct tile **tiles_by_memory;
    uint32_t memory_count;
    bool is_prepared;           /* the tiles, for the policy and the observer */
    enum relaxation relaxation; /* of the default order */
};

/* It starts as system_reset leaves it. */
struct system *system_new(const struct system_topology *topology);
/* Takes NULL. */
void system_free(struct system *system);
/* Both are copied, and either may be NULL. Attach an observer that keeps a trace only just after a reset. */
void system_attach(struct system *system, const struct system_policy *policy, const struct system_observer *observer);
/* As at power-on: every core is held in soft reset, and memory is fresh. What is attached stays. */
void system_reset(struct system *system);

/* NULL for a memory that has no cores. */
static inline struct tile *system_tile(const struct system *system, uint32_t memory)
{
    return memory < system->memory_count ? system->tiles_by_memory[memory] : NULL;
}

/* The host's accesses: to any bytes of L1 or DRAM, or to one whole register of a tile. They are no events of a trace.
 * False, with nothing done, if the model has nothing there. */
bool system_read(struct system *system, struct noc_span span, void *bytes);
bool system_write(struct system *system, struct noc_span span, const void *bytes);
/* Starts a RISC at a program's entry, whatever it was doing. It is cut after `steps_max` instructions, or as many
 * Tensix instructions after expansion; or never, with CORE_UNBOUNDED. */
void system_load(struct core *core, const struct core_program *program, uint32_t steps_max);

/* scheduler.c has the rest. */

enum system_stop {
    SYSTEM_IDLE,    /* nothing can move until the host, or the policy, does something */
    SYSTEM_BUDGET,  /* the cores have run at least that many more instructions */
    SYSTEM_STOPPED, /* by the policy */
};

#define SYSTEM_NO_BUDGET UINT64_MAX

/* In the default order the cores take turns, and each transfer is over before the next turn. Each Tensix queue drains
 * as eagerly as the hardware's rules allow, and a TRISC runs ahead of its queue only when nothing else can move.
 * Undefined behaviour is reported and the run goes on; a gap or a wild access stops only its own core. */
enum system_stop system_run(struct system *system, uint64_t budget);

/* Takes a core at CORE_AT_END past its `ecall`. */
void system_continue(struct core *core);

/* These are for a policy that names signals. The first gives a turn to each core that may be polling the memory. */
void system_wake(struct system *system, uint32_t memory);
/* Takes a core at CORE_AT_LOAD or CORE_AT_STORE through that access. */
void system_pass(struct system *system, struct core *core);
/* For when nothing can move. It leaves a tile that waits for a signal short of NO_DEFERRAL, since another tile may yet
 * put things right. True if it has woken a core. */
bool system_relax(struct system *system, enum relaxation relaxation);

#endif
