/* event.h: what the compute threads did, step by step, for whoever watches a run. Events come in the order in which
 * the model ran them, which is one of the orders that the hardware allows: an observer that cares about the others
 * builds its own happens-before from the pushes, drains and handovers. Plain data, lent for the length of one call. */
#ifndef LLKFUZZ_BASE_EVENT_H
#define LLKFUZZ_BASE_EVENT_H

#include "base/outcome.h"

enum event_kind {
    EVENT_PUSH,         /* `word`: a RISC queued an instruction */
    EVENT_INSTRUCTION,  /* `word`: one passed the gate, after MOP and replay expansion; its effects follow */
    EVENT_CONFIG_WRITE, /* `config` */
    EVENT_CONFIG_READ,  /* `config`: by a RISC's load or by RDCFG. What the units read has no event */
    EVENT_GPR_STORE,    /* `gpr`: by a RISC */
    EVENT_WORK,         /* `work`: a unit began an instruction, which stays in flight until a drain covers it */
    EVENT_WAIT,         /* `wait`: installed at the gate */
    EVENT_WAIT_OVER,    /* `wait`: its conditions hold. This orders nothing yet */
    EVENT_DRAIN,        /* `wait`: it held back the instruction that comes next, so that one is ordered after it */
    EVENT_SYNC,         /* `wait`: a RISC's tensix_sync or, with no conditions, its mop_sync returned */
    EVENT_SEMAPHORE,    /* `handover`: its value afterwards */
    EVENT_MUTEX,        /* `handover` */
    EVENT_MAILBOX,      /* `handover`: `index` is the other thread */
    EVENT_SOURCE_BANK,  /* `handover`: `index` is 0 for SrcA and 1 for SrcB, and `value` the bank */
    EVENT_DEST_BANK,    /* `handover`: Quasar; `index` is the bank, and `value` its dvalid bits afterwards */
    EVENT_TILE_COUNTER, /* `handover`: Quasar; the tiles in the buffer afterwards */
    EVENT_TRAP,         /* a failed assert */
    EVENT_FAULT,        /* `fault`: every one, not only the first of its kind */
    EVENT_MOP_STORE,    /* `gpr`: a RISC stored a word of its MOP config; only for an observer that `wants_set_up` */
};

/* Wormhole has four packers, Blackhole one and Quasar two. Only Quasar has a third unpacker. */
enum unit {
    UNIT_UNPACKER0,
    UNIT_UNPACKER1,
    UNIT_UNPACKER2,
    UNIT_PACKER0,
    UNIT_PACKER1,
    UNIT_PACKER2,
    UNIT_PACKER3,
    UNIT_FPU,
    UNIT_SFPU,
    UNIT_COUNT,
};

/* What a wait is for, the same on every chip. Bit `unit` stands for the thread's own work having left that unit. */
enum {
    UNTIL_UNITS_EMPTY = (1 << UNIT_COUNT) - 1,
    UNTIL_SCALAR_DONE = 1 << UNIT_COUNT,
    UNTIL_MOVER_DONE = UNTIL_SCALAR_DONE << 1,
    UNTIL_CONFIG_DONE = UNTIL_SCALAR_DONE << 2,
    UNTIL_RISC_STORES_DONE = UNTIL_SCALAR_DONE << 3,
    UNTIL_SRCA_FREE = UNTIL_SCALAR_DONE << 4,
    UNTIL_SRCB_FREE = UNTIL_SCALAR_DONE << 5,
    UNTIL_SRCA_VALID = UNTIL_SCALAR_DONE << 6,
    UNTIL_SRCB_VALID = UNTIL_SCALAR_DONE << 7,
    UNTIL_SRCS_READY = UNTIL_SCALAR_DONE << 8,
    UNTIL_ABOVE_ZERO = UNTIL_SCALAR_DONE << 9, /* each of the semaphores in `which` */
    UNTIL_BELOW_MAX = UNTIL_SCALAR_DONE << 10,
    UNTIL_TILES = UNTIL_SCALAR_DONE << 11, /* tile counter `which` has `count` */
    UNTIL_SPACE = UNTIL_SCALAR_DONE << 12,
};

/* The classes of instruction that a wait holds back, as the hardware numbers them. */
enum {
    BLOCK_TDMA = 0x1,
    BLOCK_SYNC = 0x2,
    BLOCK_PACK = 0x4,
    BLOCK_UNPACK = 0x8,
    BLOCK_MOVER = 0x10,
    BLOCK_SCALAR = 0x20,
    BLOCK_MATH = 0x40,
    BLOCK_CONFIG = 0x80,
    BLOCK_SFPU = 0x100,
    BLOCK_ALL = 0x1FF,
};

struct wait {
    uint32_t blocks, conditions;
    uint32_t which, count;
    uint32_t through_work; /* it covers the thread's work up to this count: what began later may still be in flight */
    uint32_t pc;           /* of the push that led to it */
};

enum config_route {
    ROUTE_RISC,
    ROUTE_WRCFG,
    ROUTE_RMWCIB,
    ROUTE_REG2FLOP,
    ROUTE_CFGSHIFTMASK,
    ROUTE_SETC16, /* to the thread's own file, whose indices merely coincide with the shared one's */
    ROUTE_STATE_RESET,
    ROUTE_RDCFG,
};

enum { CONFIG_BANK_SHARED = 2 }; /* a word that has one copy for both banks */

struct config_access {
    enum config_route route;
    uint32_t bank, word;
    uint32_t mask, old_value, value;  /* the bits written, and the whole word before and after */
    uint32_t in_flight[THREAD_COUNT]; /* the units in which each thread has work that no drain has covered */
};

enum register_file { FILE_NONE, FILE_SRCA, FILE_SRCB, FILE_SRCS, FILE_DEST };

/* Where the datums of an UNPACR or a PACR of Wormhole or Blackhole lie in the tile that the unit takes L1 to hold. */
struct tile_walk {
    uint32_t address; /* of the tile */
    uint32_t datums;
    bool tilizes, transposes;
    bool ends_tile; /* a packer's: no other packer writes anything after it */
    /* An unpacker's: the first datum, and its tile descriptor's X, Y and Z. */
    uint32_t first_datum;
    uint16_t x_size;
    uint8_t y_size, z_size;
};

/* What the matrix unit takes the cells of its sources for. */
enum source_type { SOURCE_LONG_EXPONENT, SOURCE_SHORT_EXPONENT, SOURCE_INTEGER };

struct work {
    enum unit unit;
    bool moves_data;  /* as against clearing, counting or configuring */
    bool discards;    /* an unpacker's: nothing that it reads from L1 reaches a register */
    bool is_wide;     /* its rows of Dest are 32-bit ones */
    uint32_t bank;    /* of config */
    uint32_t context; /* an unpacker's or Blackhole's packer's config context; Quasar's buffer descriptor */
    uint32_t in_format, out_format; /* an unpacker's or a packer's, as register codes */
    uint32_t l1_address, l1_bytes;  /* from the first datum to the last, shared exponents apart */
    enum register_file file;        /* what an unpacker fills; Dest for the other units, if they touch it */
    uint32_t row, rows;
    uint32_t source_rows[2], phase; /* the matrix unit's: its SrcA and SrcB counters, and its fidelity phase */
    /* The rest is only for an observer that `wants_set_up`. */
    uint8_t source_banks[2]; /* those that an unpacker fills, or that the matrix unit reads */
    uint8_t source_type;     /* the matrix unit's enum source_type, if values are computed */
    struct tile_walk tile;
};

enum handover_action {
    HANDOVER_RESET,
    HANDOVER_READ,
    HANDOVER_GIVE, /* post, unlock, send, pass a bank to its consumer, push tiles */
    HANDOVER_TAKE, /* get, lock, receive, release a bank to its producer, pop tiles */
};

struct handover {
    enum handover_action action;
    uint32_t index, value;
};

struct event {
    enum event_kind kind;
    enum thread thread;
    bool by_risc;       /* done by the core itself, past its Tensix queue */
    uint32_t pc;        /* of the access, or of the push that led to the instruction */
    uint32_t origin_pc; /* where the instruction was stored in a MOP or recorded for replay; otherwise `pc` */
    uint32_t push;      /* that push's number, from 1; by a RISC, how many it has made */
    union {
        uint32_t word;
        struct config_access config;
        struct {
            uint32_t index, value;
        } gpr;
        struct work work;
        struct wait wait;
        struct handover handover;
        struct {
            enum fault_kind kind;
            const char *rule, *what;
        } fault;
    };
};

struct observer {
    void *context;
    void (*see)(void *context, const struct event *event);
    /* May be NULL. True tries the program without the tensix_sync or mop_sync at `pc`: the RISC does not wait, and
     * pushes `*word` instead unless that is zero. It is asked again if the queue was full. */
    bool (*replaces_sync)(void *context, enum thread thread, uint32_t pc, uint32_t *word);
    bool wants_set_up; /* it also follows how the units are set up for their tiles and ops */
};

#endif
