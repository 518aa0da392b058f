/* state.h: all that one Tensix coprocessor remembers. Plain data of a few kilobytes, so a copy is a snapshot; the only
 * pointers are to static strings. */
#ifndef LLKFUZZ_ARCH_TENSIX_STATE_H
#define LLKFUZZ_ARCH_TENSIX_STATE_H

#include "arch/tensix/chip.h"

enum {
    QUEUE_SLOTS = 32,
    MOP_WORDS = 9,
    REPLAY_SLOTS_MAX = 64,
    GPR_COUNT = 64,
    SEMAPHORES_MAX = 32,
    MUTEXES_MAX = 8,
    DEST_ROWS = 1024,
    SOURCE_ROWS = 64,
    ROW_DATUMS = 16,
    TILE_COUNTERS = 32,
    PLAIN_REGISTERS_MAX = 8,
};

/* A Tensix instruction on its way, or a RISC's access, for which `word` is the address. */
struct action {
    uint32_t word, pc, origin_pc, push;
    bool after_trap;
};

struct stored_word {
    uint32_t word, pc;
};

struct front_end {
    uint32_t first, count;
    uint32_t mops_pending;       /* queued or being expanded */
    uint32_t mop_banks_unsynced; /* a set: read by MOPs that no sync has seen end */
    bool mop_banks_by_software;
    uint32_t mop_mask_high;
    struct stored_word mop_config[2][MOP_WORDS];
    struct expansion {
        bool active, emitted;
        uint32_t word, bank, mask;
        uint32_t pass, passes, step, inner_steps;
    } mop;
    uint32_t play_slot, play_left, play_bank, next_play_bank;
    uint32_t record_slot, record_left, record_bank, next_record_bank;
    bool run_while_recording, has_recorded;
    /* A reset stops short of the queue, and of `replay` too unless something has been recorded. */
    struct stored_word replay[2][REPLAY_SLOTS_MAX];
    struct action queue[QUEUE_SLOTS];
};

enum { COUNTER_X, COUNTER_Y, COUNTER_Z, COUNTER_W, COUNTER_DIMENSIONS };
enum { COUNTERS_UNPACKER0, COUNTERS_UNPACKER1, COUNTERS_PACKER, COUNTER_SETS };

/* A counter, and the copy that a carriage return goes back to. */
struct counter {
    uint32_t value, saved;
};

struct channel {
    struct counter at[COUNTER_DIMENSIONS];
};

struct row_counters {
    struct counter source[2], dest;
    uint32_t fidelity;
    uint32_t stack; /* Blackhole's SFPU spills here */
    bool upper_mods;
};

enum { ENGINE_COUNT = 5 };

/* Quasar's unpackers and packers count in these, on the side that they read and on the side that they write. */
struct tile_position {
    uint32_t tile, face, row;
};

struct tensix_thread {
    enum thread id;
    struct action at_gate;
    bool gate_full;
    struct wait wait; /* pending while it blocks anything */
    const char *waits_for;
    bool faulted, cut;
    uint32_t steps_left, pushes;
    uint32_t work_serial, latest_work[UNIT_COUNT];
    uint32_t in_flight; /* a set: the units whose latest work no drain has covered */
    uint32_t gprs[GPR_COUNT];
    struct channel counters[COUNTER_SETS][2];
    struct row_counters rows;
    uint32_t source_row[2], context_counter[2];
    struct tile_position reads[ENGINE_COUNT], writes[ENGINE_COUNT];
    uint64_t unsynced_config[CONFIG_WORDS_MAX / 64]; /* written by instructions that the RISC has not seen finish */
    uint32_t semaphores_since_config;                /* a set: changed by an instruction after the last of those */
    struct front_end front;
};

struct source_banks {
    bool valid[2]; /* the matrix unit owns it */
    uint8_t unpacker_bank, matrix_bank;
};

struct semaphore {
    uint8_t value, max, initial;
    uint8_t last_thread;
    uint32_t last_pc;
};

struct packer {
    bool open;         /* a tile is under way, so the next datums follow the last */
    uint32_t next_bit; /* in L1 */
};

struct tile_counter {
    uint32_t tiles, capacity;
};

enum dest_client { CLIENT_UNPACKER, CLIENT_FPU, CLIENT_SFPU, CLIENT_PACKER, CLIENT_COUNT };

/* Who last handed something over, to blame if it never comes back. */
struct culprit {
    enum thread thread;
    uint32_t pc;
};

struct tensix_state {
    uint32_t unmet_waits; /* the threads whose wait's conditions have not yet held */
    uint32_t config[CONFIG_WORDS_MAX + THREAD_COUNT * THREAD_CONFIG_WORDS_MAX];
    uint64_t config_written[CONFIG_WORDS_MAX / 64];
    struct semaphore semaphores[SEMAPHORES_MAX];
    struct culprit mutex_holders[MUTEXES_MAX]; /* a pc of zero: free */
    struct source_banks sources[2];
    struct culprit source_givers[2];
    bool unpacked_to_dest; /* unpacker 0's latest UNPACR did */
    struct packer packers[4];
    uint32_t pack_context_counter[2];
    bool has_packed, packer_holds_output;
    uint64_t dest_defined[DEST_ROWS / 64];
    uint8_t dest_valid[2], dest_client_banks[CLIENT_COUNT];
    struct culprit dest_giver;
    uint32_t lane_stack_depth;
    struct tile_counter tile_counters[TILE_COUNTERS];
    uint32_t plain_registers[PLAIN_REGISTERS_MAX];
    struct tensix_thread threads[THREAD_COUNT];
    struct culprit config_writers[CONFIG_WORDS_MAX]; /* of the words in config_written, so a reset leaves them */
};

#endif
