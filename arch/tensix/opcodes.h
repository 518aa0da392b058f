/* opcodes.h: what the chips' tables are written with: the classes that hold each unit's instructions at the gate
 * (STALLWAIT.md), and the operand lists that several instructions share. */
#ifndef LLKFUZZ_ARCH_TENSIX_OPCODES_H
#define LLKFUZZ_ARCH_TENSIX_OPCODES_H

#include "arch/tensix/units.h"

enum {
    AS_MATH = BLOCK_MATH,
    AS_SFPU = BLOCK_SFPU,
    AS_SYNC = BLOCK_SYNC,
    AS_CONFIG = BLOCK_CONFIG,
    AS_MISC = BLOCK_TDMA,
    AS_PACK = BLOCK_TDMA | BLOCK_PACK,
    AS_UNPACK = BLOCK_TDMA | BLOCK_UNPACK,
    AS_SCALAR = BLOCK_TDMA | BLOCK_SCALAR,
    AS_WAIT = BLOCK_ALL, /* queues behind any pending wait */
};

/* An instruction that the chip has and the model lacks. */
#define NOT_MODELLED(code, name)                                                                                       \
    {                                                                                                                  \
        code, name, 0, NULL, "operands@0"                                                                              \
    }

#define GPR_OPERANDS "constant@23 mode@18 result@12 right@6 left@0"
#define VECTOR_OPERANDS "immediate@12 c@8 d@4 mode@0"
#define VECTOR_MAD_OPERANDS "a@16 b@12 c@8 d@4 mode@0"
#define VECTOR_WIDE_OPERANDS "immediate@8 d@4 mode@0"

#endif
