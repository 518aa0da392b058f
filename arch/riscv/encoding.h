/* encoding.h: the fields of a RISC-V instruction, and the registers that it reads, writes and leaves live, for the
 * analyses that read a kernel's code: liveness.c, and arch/tile/'s lookahead.c and shadow.c. Private to arch/. */
#ifndef LLKFUZZ_ARCH_RISCV_ENCODING_H
#define LLKFUZZ_ARCH_RISCV_ENCODING_H

#include "arch/riscv/hart.h"

enum major {
    MAJOR_LOAD = 0x03,
    MAJOR_FENCE = 0x0F,
    MAJOR_IMMEDIATE = 0x13,
    MAJOR_AUIPC = 0x17,
    MAJOR_IMMEDIATE_WORD = 0x1B,
    MAJOR_STORE = 0x23,
    MAJOR_ATOMIC = 0x2F,
    MAJOR_REGISTER = 0x33,
    MAJOR_LUI = 0x37,
    MAJOR_REGISTER_WORD = 0x3B,
    MAJOR_BRANCH = 0x63,
    MAJOR_JALR = 0x67,
    MAJOR_JAL = 0x6F,
};

enum { FUNCT7_PACK = 0x04, FUNCT7_MINIMUM = 0x05, FUNCT7_SHIFT_AND_ADD = 0x10 };

struct fields {
    uint32_t word, major, rd, rs1, rs2, funct3, funct7;
    uint32_t reads, writes; /* sets of registers */
};

static inline struct fields fields_at(const struct hart_code *code, uint32_t pc)
{
    const uint32_t word = hart_code_word(code, pc);
    struct fields at = {word, word & 127, word >> 7 & 31, word >> 15 & 31, word >> 20 & 31, word >> 12 & 7, word >> 25};
    const bool has_none = at.major == MAJOR_LUI || at.major == MAJOR_AUIPC || at.major == MAJOR_JAL;
    const bool has_one = at.major == MAJOR_LOAD || at.major == MAJOR_IMMEDIATE || at.major == MAJOR_IMMEDIATE_WORD ||
                         at.major == MAJOR_JALR;
    const bool computes = at.major == MAJOR_REGISTER || at.major == MAJOR_REGISTER_WORD || at.major == MAJOR_ATOMIC;
    if (at.major != MAJOR_FENCE && (word & 3) == 3) { /* any other word is a Tensix instruction */
        at.reads = has_none ? 0 : 1U << at.rs1 | (has_one ? 0 : 1U << at.rs2);
        at.writes = has_none || has_one || computes ? 1U << at.rd : 0;
    }
    return at;
}

/* The set of registers that may yet be read once the hart is at `pc`. Where that is not known, it is all of them. */
static inline uint32_t live_at(const struct hart_code *code, uint32_t pc)
{
    const uint32_t index = (pc - code->base) / 4;
    return code->live != NULL && index < code->count ? code->live[index] : ~1U;
}

/* Whether it is of Zba, Zbb or Zbkb, which share their major codes and funct3 with the base's arithmetic. */
static inline bool manipulates_bits(struct fields at)
{
    if (at.major == MAJOR_IMMEDIATE) {
        return at.funct3 % 4 == 1 && (at.funct7 & ~0x21U) != 0;
    }
    return at.major == MAJOR_REGISTER && at.funct7 > 1 && !(at.funct7 == 0x20 && (at.funct3 == 0 || at.funct3 == 5));
}

/* 8 for sext.b, 16 for sext.h, and else 0. */
static inline uint32_t extended_bits(struct fields at)
{
    return (at.word & 0xFFE0707F) == 0x60401013 ? 8U << at.rs2 % 2 : 0;
}

#endif
