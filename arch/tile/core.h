/* core.h: one thing in a worker tile that takes turns at running: a RISC-V core, or the queue of Tensix instructions
 * that a compute core (a TRISC) feeds and that moves apart from it. Here is what a check may read of a core: where it
 * has stopped and why, its registers, and its events in the trace. The system (arch/system.h) owns its cores. */
#ifndef LLKFUZZ_ARCH_TILE_CORE_H
#define LLKFUZZ_ARCH_TILE_CORE_H

#include "arch/noc/network.h"
#include "arch/riscv/poll.h"
#include "arch/tensix/state.h"
#include "arch/tile/shadow.h"

/* Add an `enum thread` to the first two, and the number of a hart of Quasar's to CORE_DM0. */
enum core_kind {
    CORE_TRISC0,
    CORE_QUEUE0 = CORE_TRISC0 + THREAD_COUNT,
    CORE_BRISC = CORE_QUEUE0 + THREAD_COUNT,
    CORE_NCRISC,
    CORE_DM0,
    CORE_KIND_COUNT = CORE_DM0 + NOC_HARTS,
    CORE_HOST = CORE_KIND_COUNT, /* stands for the host while it stores to a register */
};

enum core_stop {
    CORE_RUNNING,
    CORE_BLOCKED,  /* by its coprocessor, or in a polling loop */
    CORE_AT_LOAD,  /* of the signal `word`; only under a policy that names signals */
    CORE_AT_STORE, /* which would make `updates`; likewise */
    CORE_AT_END,   /* an `ecall` */
    CORE_AT_TRAP,  /* an `ebreak`, or a jump to itself */
    CORE_AT_FAULT,
    CORE_CUT, /* at its step bound */
    CORE_IN_RESET,
};

/* The model's own register, in place of Tenstorrent's print server. */
#define CORE_PRINT_REGISTER 0xFFB3FFF0U
enum { CORE_PRINTED_WORDS_MAX = 1 << 18, CORE_CACHE_LINES = 4, CORE_PUSHES_KEPT = 2 * QUEUE_SLOTS };

/* A program whose code lies outside L1 (base/image.h). */
struct core_program {
    struct hart_code *code; /* borrowed; NULL holds the core in reset */
    uint32_t variant;
    const uint32_t *args;
    uint32_t arg_count; /* at most GUEST_ARGS_MAX */
};

#define CORE_UNBOUNDED UINT32_MAX

struct core {
    enum core_stop stop;
    enum core_kind kind;
    uint32_t index;  /* its place in the topology */
    uint32_t worker; /* its tile's memory (base/noc_trace.h) */
    struct tile *tile;
    struct hart *hart;            /* a queue has its TRISC's */
    struct hart_code *code;       /* likewise */
    struct tensix_thread *thread; /* of a TRISC, a queue or a BRISC; else NULL */
    struct dm_core *dm_core;      /* what a data-movement core of Quasar's has besides, or NULL */
    uint64_t turns;               /* its hart changes only when this does */
    uint64_t clock;               /* the wall clock, as it last read it */
    bool is_queued;               /* it has been woken, and has yet to take its turn */
    bool cache_on;                /* Blackhole's cache of L1 */
    bool through_cache;           /* its latest access, or the one in front of it, goes through Quasar's cache */

    /* Private. */
    bool permitted; /* it may make the access to a signal that is in front of it */
    bool polling;   /* it is blocked until one of the loads of `watch` would read another value */
    bool is_paused; /* by a debugger */
    bool is_at_first_turn, is_clock_counted;
    struct tile_shared *shared;
    const struct address_map *map;
    struct action access;
    uint32_t latest_event, control_csr, reserved_value, config_load_count;
    uint64_t steps_left;
    const char *waits_for;
    struct bus bus;
    struct hart *in_loop;        /* for first_turn.c; NULL until it is needed */
    struct noc_site *push_sites; /* a queue's ring of CORE_PUSHES_KEPT, while there is a trace */
    struct cache_line {
        uint32_t address, filled; /* the event that loaded it, or INDEX_NONE */
    } lines[CORE_CACHE_LINES];    /* the latest used first */
    struct poll_watch watch;
    struct config_load config_loads[CONFIG_LOADS_KEPT]; /* a ring */

    /* Public again. These three go with `stop`. */
    noc_word word;
    struct noc_update updates[NOC_UPDATES_MAX];
    uint32_t update_count;
    struct fault fault;
    uint32_t *printed; /* stb_ds array of what it has stored to CORE_PRINT_REGISTER since the system's reset */
    struct shadow shadow;
};

static inline bool core_is_trisc(const struct core *core)
{
    return core->kind < CORE_QUEUE0;
}

static inline bool core_is_queue(const struct core *core)
{
    return core->kind >= CORE_QUEUE0 && core->kind < CORE_BRISC;
}

static inline bool core_computes(const struct core *core)
{
    return core->kind < CORE_BRISC;
}

/* Whether it has stopped at an `ebreak` or an `ecall`, as against a jump to itself. */
bool core_is_at_break(const struct core *core);
/* The core as a debugger would see it; for a queue, its TRISC. The snapshot borrows the core's RAM. */
void core_snapshot(const struct core *core, struct core_snapshot *snapshot);
/* The same with no config loads, which is quick enough for an observer to ask at every event. */
void core_glimpse(const struct core *core, struct core_snapshot *snapshot);
/* What a core at CORE_BLOCKED waits for, as "SrcA to be filled"; NULL if it only waits for its own TRISC or queue. */
const char *core_waits_for(const struct core *core);

/* These two need a trace. The first says where the core is, and the second records an event of the core's there. */
uint32_t core_site(struct core *core);
uint32_t core_event(struct core *core, enum noc_event_kind kind, struct noc_span span);

/* The rest is for the system and its scheduler. */
void core_release(struct core *core);
/* Readies a RISC, and its queue if it has one, to run `code`, or with NULL holds it. The caller sets its hart. */
void core_start(struct core *core, struct hart_code *code, uint32_t steps_max);
/* Runs a RISC until it stops or pauses, or the steps are spent. */
void core_run(struct core *core, uint32_t *steps_left);
/* Whether a RISC that is polling would still read what it last read. */
bool core_would_spin(struct core *core);
/* Gives it a turn, under a policy that names signals. */
void core_wake(struct core *core);

#endif
