/* chip.h: everything in which one chip's Tensix coprocessor differs from another's (opcodes, config positions, sizes),
 * as data for the one model of it. The tables are static, and live in arch/wormhole/, arch/blackhole/ and
 * arch/quasar/. */
#ifndef LLKFUZZ_ARCH_TENSIX_CHIP_H
#define LLKFUZZ_ARCH_TENSIX_CHIP_H

#include "base/event.h"

struct tensix;

/* Runs an instruction that has come to the gate. False means that it has done nothing, since it must wait or is a gap
 * (tensix_wait_for, tensix_gap). */
typedef bool tensix_execute(struct tensix *tensix, uint32_t word);

/* Beside the BLOCK_ classes: held back only by a wait that blocks them all. */
enum { BLOCK_ONLY_ALL = BLOCK_ALL + 1 };

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the members are in the order that a table reads best */
struct opcode {
    uint32_t code;
    const char *name; /* NULL ends a list */
    uint32_t held_by;
    tensix_execute *execute; /* NULL if the chip has it and the model does not, or if it never reaches the gate */
    const char *operands;    /* "name@bit ...", highest first; each reaches up to the one before */
    uint32_t unused_bits;    /* which only an operand too big for its field can set */
};

struct config_field {
    uint16_t word;
    uint8_t shift, bits; /* no bits: the chip lacks it, and it reads as zero */
};

/* A word that each thread has a copy of: in its own file or, on Quasar, in the shared one. */
struct thread_word {
    uint16_t word, thread_stride; /* a stride of zero: the chip lacks it, and it reads as zero */
};

/* The banks lie one after the other, and the threads' own files after them. */
enum {
    CONFIG_WORDS_MAX = 448,
    THREAD_CONFIG_WORDS_MAX = 68,
};
#define OWN_FILE(index)                                                                                                \
    {                                                                                                                  \
        CONFIG_WORDS_MAX + (index), THREAD_CONFIG_WORDS_MAX                                                            \
    }

/* The strides by which one channel of address counters makes an address. */
struct address_fields {
    struct config_field base, y_stride, z_stride, w_stride;
};

struct config_layout {
    uint32_t banks, bank_words, thread_words;
    uint32_t thread_stride_bytes; /* between the entries of thread config, as a RISC sees them */
    uint32_t first_global_word;
    uint32_t scratch_word;
    struct thread_word state_id, math_offset, fidelity_base, keep_valid, force_fp16;
    struct thread_word source_mods, dest_mods, bias_mods, upper_mods, pack_mods;
    uint32_t source_mod_stride;
    struct thread_word source_set[2], context_offsets, no_implied_format;
    struct config_field fp32_dest, sfpu_fp32_dest, int8_math, dest_base, remap_dest, absolute_zeroacc;
    uint32_t thcon_words[2]; /* where each unpacker's section starts */
    struct address_fields unpacker_output[2], packer_input, packer_output;
    struct config_field add_dest_counter;
    uint32_t dest_read_word;
    struct thread_word sfpu_format, sfpu_stack_step;
    struct config_field sfpu_stack_base;
    /* Only the data path reads these. */
    uint32_t prng_seed_word; /* or 0 */
    struct config_field keeps_denormals, swizzle_dest, forced_exponent[2], descale_mode, descale_shift;
};

/* Words that only hold what was last stored. */
struct plain_registers {
    uint32_t address, count, stride_bytes;
};

enum { WORMHOLE_L1_BYTES = 1464 << 10, BLACKHOLE_L1_BYTES = 1536 << 10, QUASAR_L1_BYTES = 4 << 20 };
/* In a bank, and in a thread's own file. */
enum { WORMHOLE_CONFIG_WORDS = 188, BLACKHOLE_CONFIG_WORDS = 224, QUASAR_CONFIG_WORDS = 376 };
enum { WORMHOLE_THREAD_CONFIG_WORDS = 57, BLACKHOLE_THREAD_CONFIG_WORDS = 68 };
enum { STALL_CONDITIONS_MAX = 32, OPCODE_LISTS_MAX = 4 };

struct tensix_chip {
    enum chip chip;
    const struct opcode *opcodes[OPCODE_LISTS_MAX]; /* the first list that has an opcode decides */
    uint32_t l1_bytes;
    uint32_t first_register;             /* the address from which STOREREG and LOADREG count */
    const struct plain_registers *plain; /* ended by a count of zero */
    struct config_layout config;
    uint32_t stall_conditions[STALL_CONDITIONS_MAX]; /* UNTIL_ bits, by STALLWAIT's bit or, on Quasar, its index */
    uint32_t default_stall;                          /* what naming none of them means */
    uint32_t queue_depth, replay_slots, mop_outer_bits, mop_inner_bits;
    uint32_t semaphore_count, binary_semaphores; /* the set that start-up leaves with a maximum of 1 */
    uint32_t mutexes;                            /* a set */
    uint32_t addr_mod_shift, addr_mod_bits;
    uint32_t counter_zw_bits;
    uint32_t dest_rows_32b;    /* the first 32-bit row that no layout of Dest uses */
    bool orders_risc_accesses; /* config and GPR accesses wait for the instructions pushed before them */
};

extern const struct tensix_chip wormhole_tensix, blackhole_tensix, quasar_tensix;
/* What all three chips encode alike, what the first two do, and what Quasar kept of Blackhole's. */
extern const struct opcode common_opcodes[], tt1xx_opcodes[], blackhole_math_opcodes[];

const struct tensix_chip *tensix_chip(enum chip chip);
/* NULL if the chip has no such instruction. */
const struct opcode *tensix_opcode(const struct tensix_chip *chip, uint32_t code);

#endif
