/* unit.h: the vector unit's registers, and one instruction's view of them. An instruction reads the registers as they
 * were when its cycle began, and adds its results to a list that is written back when that cycle, or the next, ends.
 * Names are those of VectorUnit.md and LReg.md. Private to this folder. */
#ifndef LLKFUZZ_ARCH_TENSIX_DATA_SFPU_UNIT_H
#define LLKFUZZ_ARCH_TENSIX_DATA_SFPU_UNIT_H

#include "arch/tensix/data/registers.h"
#include "arch/tensix/sfpu.h"

#define FOR_LANES(lane) for (size_t lane = 0; lane < LANES; lane++)
#define ALL_LANES UINT32_MAX
#define MANTISSA_BITS 0x007FFFFFu
#define FLOAT_ONE 0x3F800000u

enum { LANES = 32, ROW_LANES = 8, LANE_ROWS = LANES / ROW_LANES };
enum { LREG_INDIRECT = 7, LREGS_WRITABLE, LREG_ZERO, LREG_ONE, LREG_MINUS_ONE, LREG_FIRST_TEMPLATE };
enum { LREG_LANE_IDS = 15, LREG_BONUS, LREGS };

enum sfpu_opcode {
    SFPLOAD = 0x70,
    SFPLOADI,
    SFPSTORE,
    SFPLUT,
    SFPMULI,
    SFPADDI,
    SFPDIVP2,
    SFPEXEXP,
    SFPEXMAN,
    SFPIADD,
    SFPSHFT,
    SFPSETCC,
    SFPMOV,
    SFPABS,
    SFPAND,
    SFPOR,
    SFPNOT,
    SFPLZ,
    SFPSETEXP,
    SFPSETMAN,
    SFPMAD,
    SFPADD,
    SFPMUL,
    SFPPUSHC,
    SFPPOPC,
    SFPSETSGN,
    SFPENCC,
    SFPCOMPC,
    SFPTRANSP,
    SFPXOR,
    SFPSTOCHRND,
    SFPNOP,
    SFPCAST,
    SFPCONFIG,
    SFPSWAP,
    SFPLOADMACRO,
    SFPSHFT2,
    SFPLUTFP32,
    SFPLE,
    SFPGT,
    SFPMUL24,
    SFPARECIP,
    SFPU_OPCODES_END,
};

/* The first four are in the order of a macro's bytes. */
enum sub_unit { SUB_UNIT_SIMPLE, SUB_UNIT_MAD, SUB_UNIT_ROUND, SUB_UNIT_STORE, SUB_UNIT_LOAD, SUB_UNITS };

/* The bits of LaneConfig. */
enum {
    ENABLE_FP16A_INF,
    DISABLE_BACKDOOR_LOAD,
    ENABLE_DEST_INDEX,
    CAPTURE_DEFAULT_DEST_INDEX,
    BLOCK_DEST_WR_FROM_SFPU,
    BLOCK_SFPU_RD_FROM_DEST,
    DEST_RD_COL_EXCHANGE,
    DEST_WR_COL_EXCHANGE,
    EXCHANGE_SRCB_SRCC,
    BLOCK_DEST_MOV,
    ROW_MASK = 12,
    LANE_CONFIG_BITS = 18,
};

/* SFPCONFIG's numbers for the words of LoadMacroConfig. */
enum { MACRO_TEMPLATES = 0, MACRO_SEQUENCES = 4, MACRO_MISC = 8, MACRO_WORDS };

struct vector {
    uint32_t bits[LANES];
    uint8_t unknown_flags[LANES];
};

/* One bit for each lane, and why a lane's bit cannot be trusted. */
struct lanes {
    uint32_t set;
    uint8_t unknown_flags[LANES];
};

struct flags {
    struct lanes lanes;
    bool in_use; /* no instruction can make the lanes differ in this */
};

struct write {
    struct vector value;
    struct lanes lanes;
    uint32_t lreg;
    uint32_t kept_bits; /* none, or one half */
};

struct writes {
    uint32_t count;
    struct write list[32];
};

struct instruction {
    uint32_t word;
    uint16_t address; /* in Dest */
    uint8_t opcode;   /* zero for none */
    uint8_t mode;
    uint8_t a, b, c, d; /* an instruction with no VB or no VC field has VD there */
    uint8_t target;     /* VD, or LREG_BONUS */
};

/* An SFPSWAP compares in its first cycle, and moves in its second. */
struct swap {
    struct instruction instruction;
    struct lanes enabled, exchanged;
};

enum { FLAG_STACK_DEPTH = 8, MACRO_DELAYS = 8 };

struct pipeline {
    struct writes writes[2];
    uint32_t cycle;                                            /* its low bit picks the writes that land next */
    struct instruction scheduled[SUB_UNIT_LOAD][MACRO_DELAYS]; /* by what is left of the delay */
    uint8_t delays[SUB_UNIT_LOAD];                             /* sets: which of those are there */
    struct swap swap;
    /* What the cycle before leaves for this one. */
    uint32_t late_lregs; /* a set: what the instruction that was issued has yet to write */
    bool was_swapping, was_moving_lanes, stalls_all, repeats_next;
    /* The thread that issued last is the clock. */
    enum thread thread;
    uint32_t steps_left; /* its count, as of the last cycle that has been run */
};

struct sfpu {
    bool started; /* the rest is set up on first use, since most runs have none */
    bool is_blackhole;
    struct vector lregs[LREGS];
    uint8_t half_unknown[LREGS][2][LANES];
    struct flags flags, stack[FLAG_STACK_DEPTH];
    uint32_t stack_depth;
    struct vector lane_config, macro_config[MACRO_WORDS];
    uint32_t configured[LANE_CONFIG_BITS]; /* the lanes that have each bit */
    struct lanes enabled;
    struct vector random;
    struct vector last_rotated;
    struct pipeline pipeline;
    struct sfpi *sfpi[THREAD_COUNT]; /* NULL until the thread uses it */
    struct sfpi *batching;           /* the one that has operations put off, if any */
};

/* One instruction as it executes. */
struct step {
    struct tensix *tensix;
    struct sfpu *sfpu;
    struct instruction instruction;
    const struct vector *lregs[LREGS];
    struct lanes enabled;
    struct writes *results, *late_results;
};

typedef void sfpu_execute(struct step *step);

extern const uint32_t lane_bits[LANES];

/* registers.c */
struct sfpu *sfpu_of(struct tensix *tensix);
void vector_fill(struct vector *vector, uint32_t bits, uint8_t unknown_flags);
void vector_write(struct vector *vector, const struct write *write);
void lreg_write(struct sfpu *sfpu, const struct write *write);
/* After a change to the flags or to LaneConfig. */
void sfpu_update_enabled(struct sfpu *sfpu);
/* Adds a result for the enabled lanes, with no unknown flags yet. One for an LReg that cannot be written is thrown
 * away. */
struct write *step_write(const struct step *step, struct writes *writes, uint32_t lreg);
/* The same for the instruction's target, in this cycle, with the unknown flags of both operands. */
struct vector *step_result(const struct step *step, const struct vector *x, const struct vector *y);

/* instructions.c */
struct instruction sfpu_decode(const struct sfpu *sfpu, uint32_t word, uint32_t address);
enum sub_unit sfpu_sub_unit(const struct sfpu *sfpu, uint32_t opcode); /* SUB_UNITS if the chip lacks it */
/* The set of LRegs that Blackhole's stalling logic takes the instruction to read. */
uint32_t sfpu_reads_seen(const struct instruction *instruction);
void step_start(struct step *step, struct tensix *tensix, struct sfpu *sfpu);
void step_run(struct step *step);

/* multiply_add.c: the bits of a * b + c. */
void sfpu_multiply_add(bool is_blackhole, const uint32_t *restrict a, const uint32_t *restrict b,
                       const uint32_t *restrict c, uint32_t *restrict sum);
/* mad.c */
sfpu_execute sfpu_mad, sfpu_muli, sfpu_addi, sfpu_mul24, sfpu_lut, sfpu_lutfp32;
/* simple.c */
sfpu_execute sfpu_abs, sfpu_bitwise, sfpu_not, sfpu_iadd, sfpu_shft, sfpu_lz, sfpu_mov, sfpu_exexp, sfpu_exman,
    sfpu_set_field, sfpu_divp2, sfpu_cast, sfpu_arecip;
void sfpu_shift(const struct step *step, const struct vector *value, const struct vector *amounts, bool keeps_sign);
/* flags.c */
sfpu_execute sfpu_setcc, sfpu_encc, sfpu_compc, sfpu_pushc, sfpu_popc, sfpu_compare;
/* Sets the flags of the enabled lanes. */
void step_set_flags(const struct step *step, uint32_t set, const uint8_t unknown_flags[LANES]);
/* The lanes in which x comes before y, as sign-magnitude integers or as floats. */
uint32_t lanes_less(const struct vector *x, const struct vector *y);
/* shuffles.c */
sfpu_execute sfpu_transp, sfpu_shft2, sfpu_swap;
void sfpu_finish_swap(struct step *step);
/* round.c */
sfpu_execute sfpu_stochrnd;
void sfpu_spread_seed(struct sfpu *sfpu, uint32_t seed);
/* Steps the PRNG of each enabled lane, and gives what it yields. */
void sfpu_draw(struct sfpu *sfpu, struct vector *drawn);
/* transfers.c */
sfpu_execute sfpu_load, sfpu_loadi, sfpu_store;
/* config.c */
sfpu_execute sfpu_config;
void sfpu_read_config(const struct step *step, struct vector *into);

/* sfpi_port.c. Whether the instruction at the gate came from sfpi.h, and its issue if so. */
bool sfpi_is_at_gate(const struct tensix *tensix, const struct sfpu *sfpu);
void sfpi_issue(struct tensix *tensix, struct sfpu *sfpu, uint32_t address);
void sfpi_reset(struct sfpi *sfpi);
/* sfpi_batch.c. Runs the operations that have been put off. */
void sfpi_flush(struct tensix *tensix, struct sfpu *sfpu);

static inline int32_t sign_extended(uint32_t value, uint32_t bits)
{
    return (int32_t)(value << (32 - bits)) >> (32 - bits);
}

static inline uint32_t exponent_of(uint32_t bits)
{
    return bits >> 23 & 0xFF;
}

/* Sign-magnitude to two's complement, and back. */
static inline uint32_t other_integer_form(uint32_t bits)
{
    return bits & SIGN_BIT ? SIGN_BIT | -bits : bits;
}

static inline bool lane_in(uint32_t set, size_t lane)
{
    return (set & lane_bits[lane]) != 0;
}

static inline uint32_t lanes_negative(const uint32_t bits[LANES])
{
    uint32_t set = 0;
    FOR_LANES (i) {
        set |= (uint32_t)((int32_t)bits[i] >> 31) & lane_bits[i];
    }
    return set;
}

static inline uint32_t lanes_nonzero(const uint32_t bits[LANES], uint32_t mask)
{
    uint32_t set = 0;
    FOR_LANES (i) {
        set |= -(uint32_t)((bits[i] & mask) != 0) & lane_bits[i];
    }
    return set;
}

static inline void unknown_flags_add(uint8_t *restrict unknown_flags, const uint8_t *restrict more)
{
    FOR_LANES (i) {
        unknown_flags[i] |= more[i];
    }
}

static inline void unknown_flags_add_to_all(uint8_t unknown_flags[LANES], uint8_t more)
{
    FOR_LANES (i) {
        unknown_flags[i] |= more;
    }
}

static inline bool unknown_flags_any(const uint8_t unknown_flags[LANES])
{
    static const uint8_t none[LANES];
    return memcmp(unknown_flags, none, LANES) != 0;
}

#endif
