/* tile.h: a worker tile: its cores, its Tensix coprocessor, and the registers that they share. Its L1 is in the
 * system's one storage. The system (arch/system.h) owns its tiles, which stay where they are, since their cores point
 * back at them. */
#ifndef LLKFUZZ_ARCH_TILE_TILE_H
#define LLKFUZZ_ARCH_TILE_TILE_H

#include "arch/tensix/tensix.h"
#include "arch/tile/core.h"
#include "base/unknown_flags.h"

/* What all the tiles of one system have in common. */
struct tile_shared {
    struct chip_facts facts;
    struct system_policy policy;
    struct system_observer observer;
    struct storage *storage;
    struct noc_network *network;
    uint32_t *run_queue;     /* stb_ds array of the cores that have been woken, in order */
    struct hart *spare;      /* for looking ahead */
    uint64_t computed_bytes; /* through the unpackers and packers since the reset */
};

enum { MAILBOX_DEPTH = 4, BRISC_MAILBOX = THREAD_COUNT, NOC_BUFFER_COUNT = 4, RESET_PC_REGISTERS = 6 };

/* The `waits_for` of a TRISC that reads the BRISC's empty mailbox. */
extern const char word_from_brisc[];

/* What one thread, or the BRISC, has sent and nobody has yet received, oldest first. */
struct outbox {
    uint32_t count;
    struct letter {
        uint32_t receiver, value, pc;
        uint32_t event; /* of the BRISC's store, in a trace */
    } letters[MAILBOX_DEPTH];
};

/* A NoC interface unit. */
struct niu {
    struct niu_buffer {
        uint32_t registers[NOC_REGISTER_COUNT];
        uint32_t unconfirmed; /* its last request, until CMD_CTRL has been read; or INDEX_NONE */
        uint32_t writer;      /* the core that has begun to fill it, or INDEX_NONE */
    } buffers[NOC_BUFFER_COUNT];
    uint32_t open_link; /* the last request, if it was linked; or INDEX_NONE */
    uint32_t link_route, link_vc;
};

/* The registers of debugger.c. */
struct debugger {
    uint32_t control, write_value, read_value, daisychain, config_index;
    bool has_read;
    uint32_t registers[4][5]; /* of the BRISC and the TRISCs */
};

/* How far a tile may depart from the default order, which it does only when nothing else can move. */
enum relaxation {
    IN_STEP,
    RISCS_AHEAD, /* a TRISC runs ahead of its blocked queue */
    NO_DEFERRAL, /* and a bank is handed over by the side that does not own it */
};

struct tile {
    struct tensix tensix; /* unless it has a coprocessor, only for its count of effects */
    uint32_t worker;
    bool has_coprocessor;
    struct core *cores; /* `core_count` of the system's */
    uint32_t core_count;
    struct core *by_kind[CORE_KIND_COUNT]; /* NULL for those that the topology leaves out */
    struct niu nius[NOC_COUNT];
    /* The rest is private. */
    struct tile_shared *shared;
    const struct tile_layout *layout;
    struct core *riscs[CORE_KIND_COUNT]; /* its cores but for the queues, and then NULL */
    struct core *acting;                 /* the RISC that last made an access */
    bool single_steps;                   /* a push only queues its instruction, and a core pauses after every access */
    bool queues_pushes;                  /* no push may skip the queue */
    bool has_used_nius, has_stale_values;
    bool may_be_unbalanced;     /* a thread has been started since its handovers were last checked */
    enum relaxation relaxation; /* it holds while the count of effects is `relaxed_at` */
    uint64_t relaxed_at;
    uint32_t blocked; /* the kinds of core that have been chosen in vain since the last effect */
    uint32_t soft_reset, reset_pcs[RESET_PC_REGISTERS];
    struct debugger debugger;
    struct hart_code *l1_code; /* NULL until a core leaves soft reset */
    struct values *values;     /* NULL until they are first computed */
    struct outbox outboxes[BRISC_MAILBOX + 1];
};

/* Shows the coprocessor's events to the observer, which is borrowed; or with NULL, to none. */
void tile_observe(struct tile *tile, const struct observer *observer);
/* How each compute thread stands, and the first fault of each kind, since tile_clear_outcome or the system's reset. */
void tile_outcome(const struct tile *tile, struct outcome *outcome);
void tile_clear_outcome(struct tile *tile);
/* Puts the coprocessor, and nothing else, as it is after the system's reset. */
void tile_reset_coprocessor(struct tile *tile);
/* Gives a tile that has just been reset the coprocessor of another, values and all, and its cores' first addresses. */
void tile_copy_coprocessor(struct tile *to, const struct tile *from);
/* What has become of Dest since this was last asked. The tile must have computed values. */
struct dest_use tile_take_dest_use(struct tile *tile);
/* Whether one of its compute threads stands in front of a load of a signal. */
bool tile_awaits_signal(const struct tile *tile);

/* A tile's cores share the link of each NoC interface. Their use of it is shown to an observer as accesses to this
 * span, and that of a command buffer as accesses to its first word. */
struct noc_span niu_link_span(uint32_t worker, uint32_t noc);

/* The rest is for the system and its scheduler. The tile is all zero, and its cores have their kind, index and hart. */
void tile_init(struct tile *tile, struct tile_shared *shared, uint32_t worker, struct core *cores, uint32_t core_count);
void tile_release(struct tile *tile);
void tile_reset(struct tile *tile);
/* Before it runs under a new policy or observer, or after a reset. */
void tile_prepare(struct tile *tile);
bool tile_has_finished(const struct tile *tile);
/* Its TRISCs and their queues have all come to their ends. */
bool tile_has_computed(const struct tile *tile);
/* Reports a FAULT_UNBALANCED for whatever the threads have handed over and not handed back. */
void tile_check_balance(struct tile *tile);
/* The host's access to a register. False if the model has none there. */
bool tile_read_register(struct tile *tile, uint32_t address, uint32_t *value);
bool tile_write_register(struct tile *tile, uint32_t address, uint32_t value);

static inline enum relaxation tile_relaxation(const struct tile *tile)
{
    return tile->tensix.effects == tile->relaxed_at ? tile->relaxation : IN_STEP;
}

#endif
