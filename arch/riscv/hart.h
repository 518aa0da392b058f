/* hart.h: one RISC-V core: RV32IMA, Zicsr, Zba and Zbb, with `pack`, `packh`, `brev8` and Tenstorrent's `.ttinsn`; or
 * RV64IMA and Zicsr, if its image is `wide`. Addresses have 32 bits on both: RV64 takes them sign- or zero-extended,
 * and faults on any other. A hart owns its local RAM and reads its image's constants (base/image.h); every other access
 * goes through a bus that the caller gives it. It is plain data, so a copy is a snapshot. Its code, from an image or
 * from L1, is decoded once and lives apart: any number of harts may share it, on one host thread at a time. */
#ifndef LLKFUZZ_ARCH_RISCV_HART_H
#define LLKFUZZ_ARCH_RISCV_HART_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "base/image.h"

enum { HART_RA = 1, HART_SP = 2, HART_A0 = 10, HART_A1 = 11, HART_REGISTERS = 32 };

#define HART_PAGE_BYTES (GUEST_RAM_BYTES / 64)

/* Must begin life all zero (calloc): pages that are not dirty are zero, and are never read or written on the host. */
struct hart {
    uint32_t x[HART_REGISTERS + 1]; /* the extra one takes the writes to x0, and is zero between runs */
    uint32_t pc;
    uint32_t fault_address; /* after HART_FAULT on an access, HART_MISALIGNED or HART_BAD_FETCH; else zero */
    uint32_t reservation;   /* the address that `lr.w` reserved, plus one; or zero */
    uint64_t dirty_pages;
    bool wide;
    uint32_t high[HART_REGISTERS + 1];        /* if it is, the upper halves of `x`; else zero */
    _Alignas(8) uint8_t ram[GUEST_RAM_BYTES]; /* write it only through hart_write_ram */
};

static inline uint64_t hart_register(const struct hart *hart, uint32_t index)
{
    return (uint64_t)hart->high[index] << 32 | hart->x[index];
}

enum bus_reply {
    BUS_DONE,
    BUS_DONE_PAUSE, /* done, and hart_run returns HART_PAUSED after this instruction */
    BUS_BLOCKED,    /* nothing happened; the next hart_run tries the instruction again */
    BUS_FAULT,      /* nothing happened; the bus knows why */
};

enum bus_atomic {
    ATOMIC_SWAP,
    ATOMIC_ADD,
    ATOMIC_XOR,
    ATOMIC_AND,
    ATOMIC_OR,
    ATOMIC_MIN,
    ATOMIC_MAX,
    ATOMIC_MIN_UNSIGNED,
    ATOMIC_MAX_UNSIGNED,
    ATOMIC_LOAD_RESERVED,
    ATOMIC_STORE_CONDITIONAL, /* only at the hart's reserved address; the result is 0 if it stored, else 1 */
};

enum bus_csr {
    CSR_READ, /* a set or a clear that names x0 or the constant 0, and so does not write */
    CSR_WRITE,
    CSR_SET,
    CSR_CLEAR,
};

/* Accesses are 1, 2 or 4 bytes and aligned. Values are in the low bits: a store's other bits are zero, and a load's
 * are ignored. A store to ROM comes here too. During a call the hart is as it was before the instruction, and may be
 * read but not changed. A NULL `atomic`, `csr` or `push` makes those instructions illegal. */
struct bus {
    void *context;
    enum bus_reply (*load)(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t *value);
    enum bus_reply (*store)(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t value);
    enum bus_reply (*atomic)(void *context, uint32_t pc, uint32_t address, enum bus_atomic operation, uint32_t operand,
                             uint32_t *result);
    enum bus_reply (*csr)(void *context, uint32_t pc, uint32_t number, enum bus_csr operation, uint32_t operand,
                          uint32_t *old_value);
    enum bus_reply (*push)(void *context, uint32_t pc, uint32_t tensix_word); /* a `.ttinsn`, already rotated */
    void (*fence)(void *context);                                             /* NULL makes a `fence` a no-op */
    /* RV64's 8-byte accesses, illegal if NULL. Its 8-byte atomics work only in RAM. */
    enum bus_reply (*load_double)(void *context, uint32_t pc, uint32_t address, uint64_t *value);
    enum bus_reply (*store_double)(void *context, uint32_t pc, uint32_t address, uint64_t value);
};

/* After the first two, `pc` is the next instruction. After the rest it is the one that stopped the hart, which has had
 * no effect and has cost no step: add 4 to `pc` to step over it. */
enum hart_stop {
    HART_OUT_OF_STEPS,
    HART_PAUSED,
    HART_BLOCKED,
    HART_FAULT, /* the bus refused an access, or its address has more than 32 bits */
    HART_EBREAK,
    HART_ECALL,
    HART_SELF_JUMP, /* a jump or a taken branch to itself */
    HART_ILLEGAL,
    HART_BAD_FETCH,  /* a jump out of the code or to an odd address, or running off the end */
    HART_MISALIGNED, /* a load, store or atomic */
};

/* A word of code, decoded when a hart first comes to it. */
struct decoded {
    uint8_t opcode;
    uint8_t rd; /* HART_REGISTERS where there is no result to keep */
    uint8_t rs1, rs2;
    uint32_t immediate; /* with the instruction's address added, where it is relative to that */
};

/* Where code that is not an image's is fetched from. */
struct code_source {
    void *context;
    uint32_t (*fetch)(void *context, uint32_t address);
};

/* An executable region: an image's ROM, or memory that can be written. Only arch/riscv/ changes it. */
struct hart_code {
    const struct image *image;          /* for writable code, one with no ROM whose variables fill the RAM */
    const struct hart_watcher *watcher; /* may be NULL */
    uint32_t base, count;               /* its address, and its length in words */
    struct code_source source;
    uint32_t *live;                /* see hart_code_find_live */
    struct decoded instructions[]; /* `count` of them, and one that ends the code */
};

struct hart_code *hart_code_new(const struct image *image);
/* RV32 code. Its owner calls hart_code_forget for whatever it writes there, even while a hart runs. */
struct hart_code *hart_code_new_writable(uint32_t base, uint32_t size_bytes, struct code_source source);
void hart_code_forget(struct hart_code *code, uint32_t address, uint32_t size_bytes);
/* Takes NULL. */
void hart_code_free(struct hart_code *code);
/* Whether any hart so far has come to the instruction at `pc`. */
bool hart_code_executed(const struct hart_code *code, uint32_t pc);
/* Works out, once, which registers may still be read at each instruction of an image (encoding.h's `live_at`). */
void hart_code_find_live(struct hart_code *code);

/* Zero outside the code. */
static inline uint32_t hart_code_word(const struct hart_code *code, uint32_t pc)
{
    uint32_t word = 0;
    if ((pc - code->base) / 4 >= code->count) {
        return word;
    }
    if (code->source.fetch != NULL) {
        return code->source.fetch(code->source.context, pc);
    }
    memcpy(&word, code->image->rom + (pc - code->base), sizeof word);
    return word;
}

/* Is shown the operands of each comparison before it runs, as a fuzzer wants them. A branch or a set-less-than
 * `decides`. XOR, SUB and ADD (with `b` negated) do not, but a compiler builds tests for equality from them. */
struct hart_watcher {
    void *context;
    void (*compared)(void *context, uint32_t pc, uint32_t a, uint32_t b, bool decides);
};

/* Call it before any hart has run the code. The watcher is borrowed. Code with none pays nothing. */
void hart_code_watch(struct hart_code *code, const struct hart_watcher *watcher);

/* Puts the hart at the image's entry as base/image.h describes, with `args` at GUEST_ARGS_BASE and all else zero. This
 * and hart_copy take time in proportion to the RAM that was touched. */
void hart_reset(struct hart *hart, const struct image *image, uint32_t variant, const uint32_t *args,
                uint32_t arg_count);
/* As a soft reset does: every register zero, and an RV32 hart at `pc`. */
void hart_restart(struct hart *hart, uint32_t pc, bool clears_ram);
void hart_copy(struct hart *to, const struct hart *from);
/* False, with nothing written, unless all the bytes lie in RAM. */
bool hart_write_ram(struct hart *hart, uint32_t address, const void *bytes, size_t size_bytes);
/* A 128-bit hash of the whole state. */
void hart_digest(const struct hart *hart, uint64_t digest[2]);

/* Runs until something stops the hart, taking one from `*steps_left` for each instruction that it completes. */
enum hart_stop hart_run(struct hart *hart, struct hart_code *code, const struct bus *bus, uint32_t *steps_left);

/* What an atomic leaves in memory, for a bus that carries them out. */
uint32_t hart_atomic_apply(enum bus_atomic operation, uint32_t old_value, uint32_t operand);
uint64_t hart_atomic_apply_double(enum bus_atomic operation, uint64_t old_value, uint64_t operand);

#endif
