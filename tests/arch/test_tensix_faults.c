/* Each fault that the model can see on Wormhole and Blackhole, with the nearest program that must not show it. */
#include "base/memory.h"
#include "tests/support/riscv.h"
#include "tests/support/script.h"
#include "tests/support/suite.h"

#define WH ON_WORMHOLE
#define BH ON_BLACKHOLE
#define UNDEFINED(chips, rule, what, ...)                                                                              \
    {                                                                                                                  \
        chips, FAULT_UNDEFINED, rule, what, STEPS(__VA_ARGS__)                                                         \
    }
#define UNBALANCED(chips, rule, what, ...)                                                                             \
    {                                                                                                                  \
        chips, FAULT_UNBALANCED, rule, what, STEPS(__VA_ARGS__)                                                        \
    }
#define GAP(chips, what, ...)                                                                                          \
    {                                                                                                                  \
        chips, FAULT_GAP, "T-GAP-1", what, STEPS(__VA_ARGS__)                                                          \
    }
#define WILD(chips, what, ...)                                                                                         \
    {                                                                                                                  \
        chips, FAULT_WILD, "T-MAP-6", what, STEPS(__VA_ARGS__)                                                         \
    }

enum { FLOAT32, FLOAT16, TF32 = 4, FLOAT16_B, BFP8_B, BFP4_B, INT32, LF8 = 10, INT8 = 14 };
enum { WH_UNPACKER0 = 52, WH_UNPACKER1 = 92, BH_UNPACKER0 = 64, WH_PACKER = 56, BH_PACKER = 68 };
enum { IN_CONTEXT = 0x80, GIVE = 0x40, TRANSPOSE = 0x100, TILIZE = 0x200, LAST = 1 };

/* One face of Float16_b from 0x1000 to the first rows of its source register. */
#define UNPACKER(at)                                                                                                   \
    STEP(PUT(CONFIG(at), 256 << 16 | FLOAT16_B)), STEP(PUT(CONFIG(at + 8), FLOAT16_B)),                                \
        STEP(PUT(CONFIG(at + 9), 0xF)), STEP(PUT(CONFIG(at + 12), 0xFF)), STEP(PUT(CONFIG(at + 20), 64)),              \
        DO(SETADCXX, 3 << 21 | 255 << 10), DO(SETC16, (at == BH_UNPACKER0 ? 5 : 3) << 16 | 4)
#define TO_DEST(at) STEP(PUT(CONFIG(at + 9), 0x1F)), DO(SETC16, (at == BH_UNPACKER0 ? 5 : 3) << 16)
#define UNPACK DO(UNPACR, IN_CONTEXT)
#define W0 WH_UNPACKER0

/* One row of Float16_b from the start of Dest to 0x1000. */
#define FORMATS(in, out) ((in) << 8 | (out) << 4 | 1)
#define PACKER(at)                                                                                                     \
    STEP(PUT(CONFIG(at + 1), 0xFF)), STEP(PUT(CONFIG(at + 2), FORMATS(FLOAT16_B, FLOAT16_B))),                         \
        DO(SETADCXX, 4 << 21 | 15 << 10)
#define PACK DO(PACR, LAST)

/* A double loop of one NOP. */
#define LOOP                                                                                                           \
    STEP(PUT(MOP_WORD(0), 1)), STEP(PUT(MOP_WORD(1), 1)), STEP(PUT(MOP_WORD(2), NOP << 24)),                           \
        STEP(PUT(MOP_WORD(3), NOP << 24)), STEP(PUT(MOP_WORD(5), NOP << 24)), STEP(PUT(MOP_WORD(6), NOP << 24)),       \
        STEP(PUT(MOP_WORD(7), NOP << 24))
#define RUN_LOOP DO(MOP, 1 << 23)

#define FILL_BOTH DO(SETDVALID, 3)
#define RELEASE_BOTH DO(SETRWC, 3 << 22)
#define FP32_DEST PUT(CONFIG(1), 1 << 29)

static const struct script_rule rules[] = {
    GAP(ON_TT1XX, "unknown Tensix", FAULTY(TT(0x1F, 0)), DO(NOP, 0)),
    GAP(ON_TT1XX, "XMOV", FAULTY(TT(0x40, 0)), DO(NOP, 0)),
    GAP(ON_TT1XX, "unknown register", FAULTY(PUT(0xFFB12070, 0)), SOUND(PUT(0xFFB12068, 0))),
    GAP(ON_TT1XX, "unknown register", DO_EITHER(STOREREG, 0x12070 / 4, 0x12068 / 4)),
    GAP(ON_TT1XX, "RISC-V instruction", FAULTY(RAW(0x00000053)), DO(NOP, 0)),
    GAP(BH, "CSR", FAULTY(RAW(0x7C102073)), SOUND(RAW(0x7C002073))),
    GAP(WH, "decompresses", UNPACKER(W0), FAULTY(PUT(CONFIG(W0 + 9), 0)), UNPACK),
    GAP(WH, "compresses", PACKER(WH_PACKER), FAULTY(PUT(CONFIG(WH_PACKER + 2), FORMATS(FLOAT16_B, FLOAT16_B) - 1)),
        PACK),
    WILD(WH, "nothing", FAULTY(GET(1464 * 1024)), SOUND(GET(1464 * 1024 - 4))),
    WILD(BH, "nothing", FAULTY(PUT(1536 * 1024, 0)), SOUND(PUT(1536 * 1024 - 4, 0))),
    WILD(ON_TT1XX, "nothing", FAULTY(GET(SEMAPHORE(8))), SOUND(GET(SEMAPHORE(7)))),
    WILD(ON_TT1XX, "misaligned", FAULTY(GET(2)), SOUND(GET(4))),

    {ON_TT1XX, FAULT_STALE_LOAD, "T-ORD-2", "overtake",
     STEPS(DO(RMWCIB0, 0xFF0101), SOUND(GET(TENSIX_SYNC)), STEP(GET(CONFIG(1))))},
    {ON_TT1XX, FAULT_STALE_LOAD, "T-ORD-2", "overtake",
     STEPS(DO(WRCFG, 1), FAULTY(GET(CONFIG(1))), SOUND(GET(CONFIG(2))))},
    {ON_TT1XX, FAULT_STALE_LOAD, "T-ORD-2", "overtake",
     STEPS(FAULTY(TT(SEMPOST, 4)), DO(WRCFG, 1), SOUND(TT(SEMPOST, 4)), STEP(POLL(SEMAPHORE(0))), STEP(GET(CONFIG(1))),
           DO(SEMGET, 4))},

    UNBALANCED(ON_TT1XX, "T-SRC-1", "SrcB bank is left", FILL_BOTH, DO_EITHER(SETRWC, 1 << 22, 3 << 22)),
    UNBALANCED(ON_TT1XX, "T-SRC-1", "different SrcA", DO(SETDVALID, 1), DO_EITHER(CLEARDVALID, 1 << 22 | 2, 1 << 22)),
    UNBALANCED(ON_TT1XX, "T-SEM-1", "semaphore", DO(SEMPOST, 4), SOUND(TT(SEMGET, 4))),
    UNBALANCED(ON_TT1XX, "T-SEM-3", "mutex", DO(ATGETM, 0), SOUND(TT(ATRELM, 0))),
    UNBALANCED(ON_TT1XX, "T-MAP-4", "mailbox", STEP(PUT(MAILBOX(MATH), 1)), ON(MATH), SOUND(GET(MAILBOX(UNPACK)))),
    UNBALANCED(ON_TT1XX, "T-STALL-1", "pending", DO_EITHER(SEMWAIT, 4 | 1, 4 | 2)),

    UNDEFINED(ON_TT1XX, "T-ENC-2", "spills", DO_EITHER(SETADCXX, 1 << 21 | 1024 << 10, 1 << 21 | 1023 << 10)),
    UNDEFINED(ON_TT1XX, "T-ENC-2", "spills", DO_EITHER(SEMINIT, 4 << 8, 4 << 7)),
    UNDEFINED(WH, "T-ENC-2", "address counter", DO_EITHER(SETADC, 4 << 21 | 3 << 18 | 256, 4 << 21 | 3 << 18 | 255)),
    UNDEFINED(WH, "T-ENC-2", "loop count", LOOP, PUT_EITHER(MOP_WORD(1), 128, 127), RUN_LOOP),
    UNDEFINED(BH, "T-ENC-2", "loop count", LOOP, PUT_EITHER(MOP_WORD(1), 1025, 1023), RUN_LOOP),
    UNDEFINED(ON_TT1XX, "T-ENC-2", "REPLAY", DO_EITHER(REPLAY, 32 << 14 | 0x11, 31 << 14 | 0x11), DO(NOP, 0)),
    UNDEFINED(ON_TT1XX, "T-ENC-2", "mode", DO_EITHER(SHIFTDMAREG, 2 << 18, 1 << 18)),
    UNDEFINED(ON_TT1XX, "T-MOP-5", "MOP config", LOOP, RUN_LOOP, SOUND(GET(MOP_SYNC)), STEP(PUT(MOP_WORD(0), 2))),
    UNDEFINED(ON_TT1XX, "T-MOP-6", "longer", DO_EITHER(REPLAY, 33 << 4 | 1, 32 << 4 | 1)),
    UNDEFINED(ON_TT1XX, "T-CFG-8", "less than a word", STEP(PUT(CONFIG(0), 0)), FAULTY(RAW(0x00629023))),
    UNDEFINED(WH, "T-CFG-8", "thread config", FAULTY(PUT(0xFFEF05E0, 0)), SOUND(GET(0xFFEF05E0))),

    UNDEFINED(WH, "T-UB-1", "no instruction", FAULTY(TT(CFGSHIFTMASK, 0)), DO(NOP, 0)),
    UNDEFINED(WH, "T-UB-1", "config word", DO_EITHER(WRCFG, 188, 187)),
    UNDEFINED(BH, "T-UB-1", "config word", DO_EITHER(RMWCIB0, 224, 223)),
    UNDEFINED(WH, "T-UB-1", "thread config", DO_EITHER(SETC16, 57 << 16, 56 << 16)),
    UNDEFINED(BH, "T-UB-1", "thread config", DO_EITHER(SETC16, 68 << 16, 67 << 16)),
    UNDEFINED(WH, "T-UB-1", "REG2FLOP", DO_EITHER(REG2FLOP, 1 << 22 | 100 << 6, 1 << 22 | 99 << 6)),
    UNDEFINED(ON_TT1XX, "T-UB-1", "misaligned", DO_EITHER(WRCFG, 1 << 15 | 9, 1 << 15 | 8)),

    UNDEFINED(ON_TT1XX, "T-UB-2", "no condition", DO_EITHER(SEMWAIT, 4, 4 | 2)),
    UNDEFINED(ON_TT1XX, "T-UB-2", "posted at", DO_EITHER(SEMINIT, 0x110004, 0x210004), DO(SEMPOST, 4), DO(SEMGET, 4)),
    UNDEFINED(ON_TT1XX, "T-UB-2", "at zero", SOUND(PUT(SEMAPHORE(0), 0)), STEP(PUT(SEMAPHORE(0), 1))),
    UNDEFINED(ON_TT1XX, "T-UB-2", "above its maximum", DO_EITHER(SEMINIT, 0x120004, 0x220004)),
    UNDEFINED(ON_TT1XX, "T-UB-2", "no such mutex", DO_EITHER(ATGETM, 1, 2), DO(ATRELM, 2)),
    UNDEFINED(BH, "T-UB-2", "no such mutex", DO_EITHER(ATGETM, 5, 4), DO(ATRELM, 4)),
    UNDEFINED(ON_TT1XX, "T-UB-2", "that holds it", DO(ATGETM, 0), FAULTY(TT(ATGETM, 0)), DO(ATRELM, 0)),
    UNDEFINED(ON_TT1XX, "T-UB-2", "does not hold", SOUND(TT(ATGETM, 0)), DO(ATRELM, 0)),

    UNDEFINED(ON_TT1XX, "T-UB-3", "already owns", FILL_BOTH, FILL_BOTH, FAULTY(TT(SETDVALID, 1)), RELEASE_BOTH,
              RELEASE_BOTH),
    UNDEFINED(ON_TT1XX, "T-UB-3", "does not own", RELEASE_BOTH, ON(MATH), DO_EITHER(SETDVALID, 1, 3)),
    UNDEFINED(WH, "T-UB-4", "went to Dest", UNPACKER(W0), TO_DEST(W0), UNPACK, STEP(PUT(CONFIG(W0 + 9), 0xF)),
              SOUND(TT(UNPACR, IN_CONTEXT)), FILL_BOTH, RELEASE_BOTH),
    UNDEFINED(BH, "T-UB-4", "went to Dest", UNPACKER(BH_UNPACKER0), TO_DEST(BH_UNPACKER0), UNPACK,
              FAULTY(TT(SETDVALID, 1)), SOUND(TT(UNPACR_NOP, 0x101)), DO(SETRWC, 1 << 22)),

    UNDEFINED(WH, "T-UB-5", "into a source", UNPACKER(W0), PUT_EITHER(CONFIG(W0), BFP8_B, FLOAT32), UNPACK),
    UNDEFINED(BH, "T-UB-5", "into a source", UNPACKER(BH_UNPACKER0), STEP(PUT(CONFIG(BH_UNPACKER0), FLOAT32)),
              PUT_EITHER(CONFIG(BH_UNPACKER0 + 8), FLOAT32, TF32), UNPACK),
    UNDEFINED(WH, "T-UB-5", "into Dest", UNPACKER(W0), TO_DEST(W0), STEP(PUT(CONFIG(W0), TF32)),
              PUT_EITHER(CONFIG(W0 + 8), FLOAT32, TF32), UNPACK),
    UNDEFINED(WH, "T-UB-5", "context", UNPACKER(WH_UNPACKER1),
              DO_EITHER(UNPACR, 1 << 23 | 2 << 10 | IN_CONTEXT, 1 << 23 | 1 << 10 | IN_CONTEXT)),
    UNDEFINED(WH, "T-UB-5", "no thread", UNPACKER(W0), DO_EITHER(UNPACR, 3 << 8 | IN_CONTEXT, 2 << 8 | IN_CONTEXT)),
    UNDEFINED(WH, "T-UB-5", "outside L1", UNPACKER(W0), PUT_EITHER(CONFIG(W0 + 12), 1464 * 64 - 32, 1464 * 64 - 33),
              UNPACK),
    UNDEFINED(WH, "T-UB-5", "before they start", UNPACKER(W0), DO_EITHER(SETADCXX, 1 << 21 | 2, 1 << 21 | 1), UNPACK),
    UNDEFINED(WH, "T-UB-5", "X is past", UNPACKER(W0), DO(SETADC, 1 << 21 | 4080),
              DO_EITHER(SETADC, 3 << 20 | 4096, 3 << 20 | 4095), UNPACK),
    UNDEFINED(WH, "T-UB-5", "inside a datum", UNPACKER(W0), PUT_EITHER(CONFIG(40), 1 << 16, 2 << 16), UNPACK),
    UNDEFINED(WH, "T-UB-5", "last row", UNPACKER(W0), PUT_EITHER(CONFIG(W0 + 20), 16 * 53, 16 * 52), UNPACK),
    UNDEFINED(WH, "T-UB-5", "its set", UNPACKER(W0), DO(SETC16, 3 << 16), FAULTY(PUT(CONFIG(W0 + 20), 80)), UNPACK),
    UNDEFINED(WH, "T-UB-5", "UNPACR of zeros", UNPACKER(W0), TO_DEST(W0), UNPACK, UNPACKER(W0),
              FAULTY(PUT(CONFIG(W0 + 20), 16 * 68)), DO(UNPACR, IN_CONTEXT | 0x10)),
    /* That one gives way to any other. */
    UNDEFINED(WH, "T-UB-2", "at zero", UNPACKER(W0), TO_DEST(W0), UNPACK, UNPACKER(W0),
              FAULTY(PUT(CONFIG(W0 + 20), 16 * 68)), DO(UNPACR, IN_CONTEXT | 0x10), FAULTY(TT(SEMGET, 4))),

    UNDEFINED(WH, "T-UB-6", "under a byte", UNPACKER(W0), PUT_EITHER(CONFIG(W0), BFP4_B, BFP8_B),
              PUT_EITHER(CONFIG(W0 + 8), TILIZE | BFP4_B, TILIZE | BFP8_B), UNPACK),
    UNDEFINED(WH, "T-UB-6", "transposes from", UNPACKER(W0), STEP(PUT(CONFIG(W0 + 8), TRANSPOSE | FLOAT16_B)),
              DO_EITHER(SETADC, 1 << 21 | 4, 1 << 21 | 8), UNPACK),
    UNDEFINED(WH, "T-UB-6", "block floats", UNPACKER(W0), STEP(PUT(CONFIG(W0), BFP4_B)),
              STEP(PUT(CONFIG(W0 + 8), BFP4_B)), DO_EITHER(SETADCXX, 1 << 21 | 47 << 10 | 16, 1 << 21 | 31 << 10 | 16),
              UNPACK),
    UNDEFINED(WH, "T-UB-6", "unpacker 1", UNPACKER(WH_UNPACKER1),
              FAULTY(PUT(CONFIG(WH_UNPACKER1 + 8), TRANSPOSE | FLOAT16_B)), DO(UNPACR, 1 << 23 | IN_CONTEXT)),
    UNDEFINED(WH, "T-UB-6", "speed", UNPACKER(W0), PUT_EITHER(CONFIG(W0 + 8), 0x30 | FLOAT16_B, 0x20 | FLOAT16_B),
              UNPACK),
    UNDEFINED(WH, "T-UB-6", "to Dest", UNPACKER(W0), TO_DEST(W0), FAULTY(PUT(CONFIG(W0 + 8), TRANSPOSE | FLOAT16_B)),
              UNPACK),

    UNDEFINED(WH, "T-UB-8", "no such format", PACKER(WH_PACKER),
              PUT_EITHER(CONFIG(WH_PACKER + 2), FORMATS(BFP4_B, BFP4_B), FORMATS(BFP8_B, BFP4_B)), PACK),
    UNDEFINED(BH, "T-UB-8", "no such format", PACKER(BH_PACKER),
              PUT_EITHER(CONFIG(BH_PACKER + 2), FORMATS(INT32, INT8), FORMATS(INT32, INT32)), PACK),
    UNDEFINED(WH, "T-UB-8", "cannot read", PACKER(WH_PACKER),
              STEP(PUT(CONFIG(WH_PACKER + 2), FORMATS(FLOAT16, FLOAT16))), PUT_EITHER(CONFIG(14), 9, 0), PACK),
    UNDEFINED(BH, "T-UB-8", "cannot read", PACKER(BH_PACKER),
              STEP(PUT(CONFIG(BH_PACKER + 2), FORMATS(FLOAT16, FLOAT16))), PUT_EITHER(CONFIG(18), 1, 9), PACK),
    UNDEFINED(WH, "T-UB-8", "cannot read", PACKER(WH_PACKER),
              STEP(PUT(CONFIG(WH_PACKER + 2), FORMATS(FLOAT32, FLOAT32))), SOUND(PUT(CONFIG(14), 1)), PACK),
    UNDEFINED(WH, "T-UB-8", "cannot read", PACKER(WH_PACKER), STEP(PUT(CONFIG(WH_PACKER + 2), FORMATS(LF8, LF8))),
              SOUND(PUT(CONFIG(14), 4)), PACK),
    UNDEFINED(WH, "T-UB-8", "stride", PACKER(WH_PACKER), PUT_EITHER(CONFIG(9), 33, 32), DO(INCADCZW, 4 << 21 | 1 << 6),
              PACK),
    UNDEFINED(WH, "T-UB-8", "before they start", PACKER(WH_PACKER), DO_EITHER(SETADCXX, 4 << 21 | 2, 4 << 21 | 1),
              PACK),
    UNDEFINED(WH, "T-UB-8", "outside L1", PACKER(WH_PACKER),
              PUT_EITHER(CONFIG(WH_PACKER + 1), 1464 * 64 - 4, 1464 * 64 - 5), DO(PACR, 0), PACK),
    UNDEFINED(BH, "T-UB-8", "outside L1", PACKER(BH_PACKER), PUT_EITHER(CONFIG(BH_PACKER + 1), 0x200FF, 0x800000FF),
              PACK),
    UNDEFINED(WH, "T-UB-8", "ReLU", PACKER(WH_PACKER), PUT_EITHER(CONFIG(2), 0x8000 << 6 | 8, 0x7F00 << 6 | 8), PACK),
    UNDEFINED(WH, "T-UB-8", "together", PACKER(WH_PACKER), PACKER(84), PACKER(96),
              DO_EITHER(PACR, 5 << 8 | LAST, 3 << 8 | LAST)),

    UNDEFINED(BH, "T-UB-9", "group of four", PACKER(BH_PACKER), STEP(PUT(CONFIG(180), 2)),
              DO_EITHER(PACR, 7 << 8 | LAST, 3 << 8 | LAST)),
    UNDEFINED(BH, "T-UB-9", "flushes", PACKER(BH_PACKER), FAULTY(TT(PACR, LAST)), DO(PACR, 2)),
    UNDEFINED(BH, "T-UB-9", "holds", PACKER(BH_PACKER), STEP(PUT(CONFIG(BH_PACKER + 2), FORMATS(FLOAT32, FLOAT32))),
              STEP(PUT(CONFIG(18), 1)), DO_EITHER(PACR, 7 << 8, 3 << 8), DO(STALLWAIT, 0x80 << 15 | 8)),

    UNDEFINED(ON_TT1XX, "T-UB-10", "out of a 16-bit", SOUND(FP32_DEST), DO(MOVD2A, 1 << 23)),
    UNDEFINED(WH, "T-UB-10", "low half of Dest", PUT_EITHER(CONFIG(1), TF32 << 17, FLOAT16_B << 17), FILL_BOTH,
              DO(MOVA2D, 1 << 23), RELEASE_BOTH),
    UNDEFINED(WH, "T-UB-10", "fidelity", DO(SETC16, 6 << 16 | 1), FILL_BOTH, FAULTY(TT(ELWADD, 3 << 22)),
              SOUND(TT(ELWMUL, 3 << 22))),
    UNDEFINED(ON_TT1XX, "T-UB-10", "face past", DO_EITHER(ZEROACC, 1 << 19 | 64, 1 << 19 | 63)),
    UNDEFINED(BH, "T-UB-10", "face past", DO(SETC16, 1 << 16 | 512), DO_EITHER(ZEROACC, 1 << 19 | 32, 1 << 19 | 31)),
    UNDEFINED(BH, "T-UB-10", "mode", DO_EITHER(ZEROACC, 7 << 19, 3 << 19)),
    UNDEFINED(WH, "T-UB-11", "SFPU loads", DO(SFPSTORE, 16), DO_EITHER(ZEROACC, 1 << 19 | 1, 1 << 19), DO(SFPLOAD, 16)),
    UNDEFINED(WH, "T-UB-11", "only part", UNPACKER(W0), TO_DEST(W0),
              DO_EITHER(SETADCXX, 1 << 21 | 7 << 10, 1 << 21 | 15 << 10), UNPACK),
    UNDEFINED(ON_ALL, "T-UB-12", "underflows", SOUND(TT(SFPPUSHC, 0)), DO(SFPPOPC, 0)),
    UNDEFINED(ON_ALL, "T-UB-12", "overflows", DO(SFPPUSHC, 0), DO(SFPPUSHC, 0), DO(SFPPUSHC, 0), DO(SFPPUSHC, 0),
              DO(SFPPUSHC, 0), DO(SFPPUSHC, 0), DO(SFPPUSHC, 0), DO(SFPPUSHC, 0), FAULTY(TT(SFPPUSHC, 0))),
    UNDEFINED(BH, "T-UB-14", "to nothing", LOOP, FAULTY(PUT(MOP_WORD(0), 0)), RUN_LOOP),
    UNDEFINED(BH, "T-UB-14", "records", LOOP, FAULTY(PUT(MOP_WORD(7), REPLAY << 24 | 0x11)), RUN_LOOP, DO(NOP, 0)),
    UNDEFINED(ON_TT1XX, "T-UB-15", "loaded", FAULTY(GET(MOP_WORD(0))), SOUND(PUT(MOP_WORD(0), 0))),

    UNDEFINED(ON_TT1XX, "T-DST-1", "past the end", DO(SETC16, 1 << 16 | 960), FILL_BOTH,
              DO_EITHER(MVMUL, 3 << 22 | 64, 3 << 22 | 56)),
    UNDEFINED(ON_TT1XX, "T-DST-1", "past the end", STEP(FP32_DEST), DO_EITHER(SETC16, 1 << 16 | 768, 1 << 16 | 760),
              FILL_BOTH, DO(MVMUL, 3 << 22)),
    UNDEFINED(ON_TT1XX, "T-DST-1", "past the end", DO_EITHER(SETC16, 1 << 16 | 1032, 1 << 16 | 1024),
              DO(SFPSTORE, 1024 - 8)),
    UNDEFINED(WH, "T-DST-1", "past the end", UNPACKER(W0), TO_DEST(W0),
              PUT_EITHER(CONFIG(W0 + 20), 16 * 1013, 16 * 1012), UNPACK),
    /* Counting on from tile 15 wraps to tile 0 on purpose; setting tile 16 does not. */
    UNDEFINED(BH, "T-DST-1", "past the end", PACKER(BH_PACKER), STEP(PUT(CONFIG(13), 2048 << 16)),
              DO_EITHER(SETADC, 4 << 21 | 3 << 18 | 16, 4 << 21 | 3 << 18 | 15), SOUND(TT(INCADCZW, 4 << 21 | 1 << 9)),
              PACK),
};

START_TEST(a_fault_shows_on_its_program_and_not_on_its_twin)
{
    script_check_rule(&rules[_i]);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_fault_shows_on_its_program_and_not_on_its_twin, 0, COUNT_OF(rules));
}
