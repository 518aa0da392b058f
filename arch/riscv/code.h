/* code.h: the opcodes of decoded instructions. A word is decoded when a hart first comes to it, so that a large image
 * costs only what runs of it, and "decoded" doubles as "executed". Private to arch/riscv/. */
#ifndef LLKFUZZ_ARCH_RISCV_CODE_H
#define LLKFUZZ_ARCH_RISCV_CODE_H

#include "arch/riscv/hart.h"
#include "arch/riscv/instructions.h"

#define INSTRUCTION_AS_ENUM(name, ...) OP_##name,
enum opcode {
    OP_UNDECODED,
    OP_END_OF_CODE,
    OP_ILLEGAL,
    OP_TTINSN,
    OP_ROTATE_AND, /* RV32's ANDI, SLLI and SRLI: left by `rs2` bits, and with `immediate` */
    INSTRUCTIONS(INSTRUCTION_AS_ENUM) RV32_INSTRUCTIONS(INSTRUCTION_AS_ENUM) RV64_INSTRUCTIONS(INSTRUCTION_AS_ENUM)
        OP_COUNT
};

/* Added to the opcode of an instruction that the watcher is to see. */
enum { OP_WATCHED = 128 };

void code_decode(struct hart_code *code, uint32_t index);

/* hart_run, for each width of register. */
enum hart_stop rv32_run(struct hart *hart, struct hart_code *code, const struct bus *bus, uint32_t *steps_left);
enum hart_stop rv64_run(struct hart *hart, struct hart_code *code, const struct bus *bus, uint32_t *steps_left);

#endif
