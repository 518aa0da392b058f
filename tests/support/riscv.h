/* riscv.h: small guest programs for the interpreter's tests and benchmark: encoders written from the RISC-V manual,
 * apart from the decoder's table, and Unicorn set up with the same memory. Images borrow their words. */
#ifndef LLKFUZZ_TESTS_SUPPORT_RISCV_H
#define LLKFUZZ_TESTS_SUPPORT_RISCV_H

#include <unicorn/unicorn.h>

#include "arch/riscv/hart.h"

enum {
    RV_LOAD = 0x03,
    RV_FENCE = 0x0F,
    RV_OP_IMM = 0x13,
    RV_AUIPC = 0x17,
    RV_OP_IMM_32 = 0x1B,
    RV_AMO = 0x2F,
    RV_OP = 0x33,
    RV_LUI = 0x37,
    RV_OP_32 = 0x3B,
    RV_JALR = 0x67,
    RV_SYSTEM = 0x73,
    RV_ECALL = 0x00000073,
    RV_EBREAK = 0x00100073,
};

uint32_t rv_r(uint32_t opcode, uint32_t funct3, uint32_t funct7, uint32_t rd, uint32_t rs1, uint32_t rs2);
uint32_t rv_i(uint32_t opcode, uint32_t funct3, uint32_t rd, uint32_t rs1, int32_t immediate);
uint32_t rv_u(uint32_t opcode, uint32_t rd, uint32_t upper_bits);
uint32_t rv_store(uint32_t funct3, uint32_t value, uint32_t base, int32_t offset);
uint32_t rv_branch(uint32_t funct3, uint32_t rs1, uint32_t rs2, int32_t offset);
uint32_t rv_jal(uint32_t rd, int32_t offset);

#define rv_addi(rd, rs1, immediate) rv_i(RV_OP_IMM, 0, rd, rs1, immediate)
#define rv_lw(rd, base, offset) rv_i(RV_LOAD, 2, rd, base, offset)
#define rv_sw(value, base, offset) rv_store(2, value, base, offset)
#define rv_beq(rs1, rs2, offset) rv_branch(0, rs1, rs2, offset)
#define rv_bne(rs1, rs2, offset) rv_branch(1, rs1, rs2, offset)

struct image rv_image(const uint32_t *words, size_t count);
/* Holds the image's code, and the hart's registers and RAM. Release it with uc_close. */
uc_engine *rv_unicorn(const struct image *image, const struct hart *hart);

#endif
