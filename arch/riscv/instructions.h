/* instructions.h: the instruction set, one row an instruction: name, operand format, the bits that identify it, class
 * and meaning. The decoder and the interpreter are both made from these rows. In a meaning, `a` and `b` are the source
 * operands (`b` is the immediate where the format has one), and nothing depends on the register width but through the
 * types in interpreter.h: RV64 is those types widened, and more rows. Private to arch/riscv/. */
#ifndef LLKFUZZ_ARCH_RISCV_INSTRUCTIONS_H
#define LLKFUZZ_ARCH_RISCV_INSTRUCTIONS_H

#define INSTRUCTIONS(X)                                                                                                \
    X(LUI, U, 0x00000037, IMMEDIATE, b)                                                                                \
    X(AUIPC, U_RELATIVE, 0x00000017, RELATIVE, b)                                                                      \
    X(JAL, J, 0x0000006F, JUMP, b)                                                                                     \
    X(JALR, I, 0x00000067, JUMP, (a + b) & ~(xword)1)                                                                  \
    X(BEQ, B, 0x00000063, BRANCH, a == b)                                                                              \
    X(BNE, B, 0x00001063, BRANCH, a != b)                                                                              \
    X(BLT, B, 0x00004063, BRANCH, SIGNED(a) < SIGNED(b))                                                               \
    X(BGE, B, 0x00005063, BRANCH, SIGNED(a) >= SIGNED(b))                                                              \
    X(BLTU, B, 0x00006063, BRANCH, a < b)                                                                              \
    X(BGEU, B, 0x00007063, BRANCH, a >= b)                                                                             \
    X(LB, I, 0x00000003, LOAD, int8_t)                                                                                 \
    X(LH, I, 0x00001003, LOAD, int16_t)                                                                                \
    X(LW, I, 0x00002003, LOAD, int32_t)                                                                                \
    X(LBU, I, 0x00004003, LOAD, uint8_t)                                                                               \
    X(LHU, I, 0x00005003, LOAD, uint16_t)                                                                              \
    X(SB, S, 0x00000023, STORE, uint8_t)                                                                               \
    X(SH, S, 0x00001023, STORE, uint16_t)                                                                              \
    X(SW, S, 0x00002023, STORE, uint32_t)                                                                              \
    X(ADDI, I, 0x00000013, IMMEDIATE, a + b)                                                                           \
    X(SLTI, I, 0x00002013, IMMEDIATE, SIGNED(a) < SIGNED(b))                                                           \
    X(SLTIU, I, 0x00003013, IMMEDIATE, a < b)                                                                          \
    X(XORI, I, 0x00004013, IMMEDIATE, a ^ b)                                                                           \
    X(ORI, I, 0x00006013, IMMEDIATE, a | b)                                                                            \
    X(ANDI, I, 0x00007013, IMMEDIATE, (a & b))                                                                         \
    X(SLLI, I_SHIFT, 0x00001013, IMMEDIATE, a << b)                                                                    \
    X(SRLI, I_SHIFT, 0x00005013, IMMEDIATE, a >> b)                                                                    \
    X(SRAI, I_SHIFT, 0x40005013, IMMEDIATE, SIGNED(a) >> b)                                                            \
    X(ADD, R, 0x00000033, REGISTER, a + b)                                                                             \
    X(SUB, R, 0x40000033, REGISTER, a - b)                                                                             \
    X(SLL, R, 0x00001033, REGISTER, a << SHIFT(b))                                                                     \
    X(SLT, R, 0x00002033, REGISTER, SIGNED(a) < SIGNED(b))                                                             \
    X(SLTU, R, 0x00003033, REGISTER, a < b)                                                                            \
    X(XOR, R, 0x00004033, REGISTER, a ^ b)                                                                             \
    X(SRL, R, 0x00005033, REGISTER, a >> SHIFT(b))                                                                     \
    X(SRA, R, 0x40005033, REGISTER, SIGNED(a) >> SHIFT(b))                                                             \
    X(OR, R, 0x00006033, REGISTER, a | b)                                                                              \
    X(AND, R, 0x00007033, REGISTER, (a & b))                                                                           \
    X(FENCE, I, 0x0000000F, FENCE, 0)                                                                                  \
    X(FENCE_I, I, 0x0000100F, NOTHING, 0)                                                                              \
    X(ECALL, EXACT, 0x00000073, STOP, HART_ECALL)                                                                      \
    X(EBREAK, EXACT, 0x00100073, STOP, HART_EBREAK)                                                                    \
    X(MUL, R, 0x02000033, REGISTER, (a * b))                                                                           \
    X(MULH, R, 0x02001033, REGISTER, (WIDE(a) * WIDE(b)) >> XLEN)                                                      \
    X(MULHSU, R, 0x02002033, REGISTER, (WIDE(a) * (double_xword)b) >> XLEN)                                            \
    X(MULHU, R, 0x02003033, REGISTER, ((unsigned_double_xword)a * b) >> XLEN)                                          \
    X(DIV, R, 0x02004033, REGISTER, b == 0 ? -1 : WIDE(a) / WIDE(b))                                                   \
    X(DIVU, R, 0x02005033, REGISTER, b == 0 ? ~(xword)0 : a / b)                                                       \
    X(REM, R, 0x02006033, REGISTER, b == 0 ? WIDE(a) : WIDE(a) % WIDE(b))                                              \
    X(REMU, R, 0x02007033, REGISTER, b == 0 ? a : a % b)                                                               \
    X(LR_W, ATOMIC_LOAD, 0x1000202F, ATOMIC, ATOMIC_LOAD_RESERVED)                                                     \
    X(SC_W, ATOMIC, 0x1800202F, ATOMIC, ATOMIC_STORE_CONDITIONAL)                                                      \
    X(AMOSWAP_W, ATOMIC, 0x0800202F, ATOMIC, ATOMIC_SWAP)                                                              \
    X(AMOADD_W, ATOMIC, 0x0000202F, ATOMIC, ATOMIC_ADD)                                                                \
    X(AMOXOR_W, ATOMIC, 0x2000202F, ATOMIC, ATOMIC_XOR)                                                                \
    X(AMOAND_W, ATOMIC, 0x6000202F, ATOMIC, ATOMIC_AND)                                                                \
    X(AMOOR_W, ATOMIC, 0x4000202F, ATOMIC, ATOMIC_OR)                                                                  \
    X(AMOMIN_W, ATOMIC, 0x8000202F, ATOMIC, ATOMIC_MIN)                                                                \
    X(AMOMAX_W, ATOMIC, 0xA000202F, ATOMIC, ATOMIC_MAX)                                                                \
    X(AMOMINU_W, ATOMIC, 0xC000202F, ATOMIC, ATOMIC_MIN_UNSIGNED)                                                      \
    X(AMOMAXU_W, ATOMIC, 0xE000202F, ATOMIC, ATOMIC_MAX_UNSIGNED)                                                      \
    X(CSRRW, CSR, 0x00001073, CSR_REGISTER, CSR_WRITE)                                                                 \
    X(CSRRS, CSR, 0x00002073, CSR_REGISTER, CSR_SET)                                                                   \
    X(CSRRC, CSR, 0x00003073, CSR_REGISTER, CSR_CLEAR)                                                                 \
    X(CSRRWI, CSR, 0x00005073, CSR_CONSTANT, CSR_WRITE)                                                                \
    X(CSRRSI, CSR, 0x00006073, CSR_CONSTANT, CSR_SET)                                                                  \
    X(CSRRCI, CSR, 0x00007073, CSR_CONSTANT, CSR_CLEAR)

/* What a hart_watcher is shown: the instruction, what it compares `a` with, and whether it decides. */
#define COMPARISONS(X)                                                                                                 \
    X(BEQ, b, true)                                                                                                    \
    X(BNE, b, true)                                                                                                    \
    X(BLT, b, true)                                                                                                    \
    X(BGE, b, true)                                                                                                    \
    X(BLTU, b, true)                                                                                                   \
    X(BGEU, b, true)                                                                                                   \
    X(SLT, b, true)                                                                                                    \
    X(SLTU, b, true)                                                                                                   \
    X(SLTI, immediate, true)                                                                                           \
    X(SLTIU, immediate, true)                                                                                          \
    X(XOR, b, false)                                                                                                   \
    X(SUB, b, false)                                                                                                   \
    X(ADD, -b, false)

/* What Tenstorrent's compiler adds for the RV32 cores of Blackhole and Quasar: Zba, Zbb, and part of Zbkb. `zext.h` is
 * a PACK with x0. */
#define RV32_INSTRUCTIONS(X)                                                                                           \
    X(SH1ADD, R, 0x20002033, REGISTER, (a << 1) + b)                                                                   \
    X(SH2ADD, R, 0x20004033, REGISTER, (a << 2) + b)                                                                   \
    X(SH3ADD, R, 0x20006033, REGISTER, (a << 3) + b)                                                                   \
    X(ANDN, R, 0x40007033, REGISTER, (a & ~b))                                                                         \
    X(ORN, R, 0x40006033, REGISTER, a | ~b)                                                                            \
    X(XNOR, R, 0x40004033, REGISTER, ~(a ^ b))                                                                         \
    X(MIN, R, 0x0A004033, REGISTER, SIGNED(a) < SIGNED(b) ? a : b)                                                     \
    X(MINU, R, 0x0A005033, REGISTER, a < b ? a : b)                                                                    \
    X(MAX, R, 0x0A006033, REGISTER, SIGNED(a) < SIGNED(b) ? b : a)                                                     \
    X(MAXU, R, 0x0A007033, REGISTER, a < b ? b : a)                                                                    \
    X(ROL, R, 0x60001033, REGISTER, a << SHIFT(b) | a >> SHIFT(-b))                                                    \
    X(ROR, R, 0x60005033, REGISTER, a >> SHIFT(b) | a << SHIFT(-b))                                                    \
    X(RORI, I_SHIFT_WORD, 0x60005013, IMMEDIATE, a >> b | a << SHIFT(-b))                                              \
    X(CLZ, UNARY, 0x60001013, IMMEDIATE, a == 0 ? 32 : __builtin_clz(a))                                               \
    X(CTZ, UNARY, 0x60101013, IMMEDIATE, a == 0 ? 32 : __builtin_ctz(a))                                               \
    X(CPOP, UNARY, 0x60201013, IMMEDIATE, __builtin_popcount(a))                                                       \
    X(SEXT_B, UNARY, 0x60401013, IMMEDIATE, (int8_t)a)                                                                 \
    X(SEXT_H, UNARY, 0x60501013, IMMEDIATE, (int16_t)a)                                                                \
    X(ORC_B, UNARY, 0x28705013, IMMEDIATE, (((a | ((a & 0x7F7F7F7F) + 0x7F7F7F7F)) & 0x80808080) >> 7) * 0xFF)         \
    X(REV8, UNARY, 0x69805013, IMMEDIATE, __builtin_bswap32(a))                                                        \
    X(BREV8, UNARY, 0x68705013, IMMEDIATE, SWAPPED(SWAPPED(SWAPPED(a, 1, 0x55555555), 2, 0x33333333), 4, 0x0F0F0F0F))  \
    X(PACK, R, 0x08004033, REGISTER, (a & 0xFFFF) | b << 16)                                                           \
    X(PACKH, R, 0x08007033, REGISTER, (a & 0xFF) | (b & 0xFF) << 8)

/* What only RV64 has. A WORD is worked out on the operands' low halves, and its result is sign-extended. */
#define RV64_INSTRUCTIONS(X)                                                                                           \
    X(LWU, I, 0x00006003, LOAD, uint32_t)                                                                              \
    X(LD, I, 0x00003003, LOAD, uint64_t)                                                                               \
    X(SD, S, 0x00003023, STORE, uint64_t)                                                                              \
    X(ADDIW, I, 0x0000001B, IMMEDIATE_WORD, a + b)                                                                     \
    X(SLLIW, I_SHIFT_WORD, 0x0000101B, IMMEDIATE_WORD, a << b)                                                         \
    X(SRLIW, I_SHIFT_WORD, 0x0000501B, IMMEDIATE_WORD, a >> b)                                                         \
    X(SRAIW, I_SHIFT_WORD, 0x4000501B, IMMEDIATE_WORD, (int32_t)a >> b)                                                \
    X(ADDW, R, 0x0000003B, REGISTER_WORD, a + b)                                                                       \
    X(SUBW, R, 0x4000003B, REGISTER_WORD, a - b)                                                                       \
    X(SLLW, R, 0x0000103B, REGISTER_WORD, a << (b & 31))                                                               \
    X(SRLW, R, 0x0000503B, REGISTER_WORD, a >> (b & 31))                                                               \
    X(SRAW, R, 0x4000503B, REGISTER_WORD, (int32_t)a >> (b & 31))                                                      \
    X(MULW, R, 0x0200003B, REGISTER_WORD, (a * b))                                                                     \
    X(DIVW, R, 0x0200403B, REGISTER_WORD, b == 0 ? -1 : (int64_t)(int32_t)a / (int32_t)b)                              \
    X(DIVUW, R, 0x0200503B, REGISTER_WORD, b == 0 ? UINT32_MAX : a / b)                                                \
    X(REMW, R, 0x0200603B, REGISTER_WORD, b == 0 ? (int32_t)a : (int64_t)(int32_t)a % (int32_t)b)                      \
    X(REMUW, R, 0x0200703B, REGISTER_WORD, b == 0 ? a : a % b)                                                         \
    X(LR_D, ATOMIC_LOAD, 0x1000302F, ATOMIC_DOUBLE, ATOMIC_LOAD_RESERVED)                                              \
    X(SC_D, ATOMIC, 0x1800302F, ATOMIC_DOUBLE, ATOMIC_STORE_CONDITIONAL)                                               \
    X(AMOSWAP_D, ATOMIC, 0x0800302F, ATOMIC_DOUBLE, ATOMIC_SWAP)                                                       \
    X(AMOADD_D, ATOMIC, 0x0000302F, ATOMIC_DOUBLE, ATOMIC_ADD)                                                         \
    X(AMOXOR_D, ATOMIC, 0x2000302F, ATOMIC_DOUBLE, ATOMIC_XOR)                                                         \
    X(AMOAND_D, ATOMIC, 0x6000302F, ATOMIC_DOUBLE, ATOMIC_AND)                                                         \
    X(AMOOR_D, ATOMIC, 0x4000302F, ATOMIC_DOUBLE, ATOMIC_OR)                                                           \
    X(AMOMIN_D, ATOMIC, 0x8000302F, ATOMIC_DOUBLE, ATOMIC_MIN)                                                         \
    X(AMOMAX_D, ATOMIC, 0xA000302F, ATOMIC_DOUBLE, ATOMIC_MAX)                                                         \
    X(AMOMINU_D, ATOMIC, 0xC000302F, ATOMIC_DOUBLE, ATOMIC_MIN_UNSIGNED)                                               \
    X(AMOMAXU_D, ATOMIC, 0xE000302F, ATOMIC_DOUBLE, ATOMIC_MAX_UNSIGNED)

#endif
