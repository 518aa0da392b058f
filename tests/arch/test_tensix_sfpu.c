/* The vector unit's values, under hand-written programs. Expected bits are worked out from the ISA pages. */
#include "base/memory.h"
#include "tests/support/script.h"
#include "tests/support/suite.h"

#define WH ON_WORMHOLE
#define BH ON_BLACKHOLE
#define BOTH (WH | BH)

enum {
    SFPLOADI = 0x71,
    SFPLUT = 0x73,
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
    SFPSETSGN = 0x89,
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
};
enum { LANES = 32, ZERO = 9, ONE, IDS = 15 };
enum { FP16 = 1, BF16, FP32, INT32, INT8, UINT16, HI16, INT16, LO16, INT32_ALL, ZEROS, INT32_SM, INT8_COMP, LO16_ONLY };

/* The three layouts of operands. */
#define USUAL(immediate, vc, vd, mode) (((uint32_t)(immediate)&0xFFF) << 12 | (vc) << 8 | (vd) << 4 | (mode))
#define THREE(va, vb, vc, vd, mode) USUAL((va) << 4 | (vb), vc, vd, mode)
#define HIGH(vd, mode, low) ((vd) << 20 | (mode) << 16 | (low))

#define OP(opcode, ...) DO(opcode, USUAL(__VA_ARGS__))
#define WAIT DO(SFPNOP, 0)
#define SET(lreg, bits) DO(SFPLOADI, HIGH(lreg, 8, (bits) >> 16)), DO(SFPLOADI, HIGH(lreg, 10, (bits)&0xFFFF))
/* Twice the lane's number, plus a constant. */
#define COUNT(lreg, from) OP(SFPIADD, from, IDS, lreg, 1 | 4)
#define IF_LANE_BELOW(lane) OP(SFPIADD, -2 * (lane), IDS, 7, 1)
#define END_IF OP(SFPENCC, 0, 0, 0, 0)
#define LANE_CONFIG(bits) DO(SFPCONFIG, (bits) << 8 | 15 << 4 | 1), WAIT
#define STORE(lreg, mode, address) DO(SFPSTORE, HIGH(lreg, mode, address))
#define LOAD(lreg, mode, address) DO(SFPLOAD, HIGH(lreg, mode, address))
#define STORE_COUNT COUNT(6, 0), STORE(6, INT32, 8)

#define F_HALF 0x3F000000U
#define F_1 0x3F800000U
#define F_2 0x40000000U
#define F_3 0x40400000U
#define F_4 0x40800000U
#define F_6 0x40C00000U
#define F_7 0x40E00000U
#define MINUS 0x80000000U
#define INFINITE 0x7F800000U

struct lanes {
    uint32_t bits[LANES];
    uint8_t unknown_flags[LANES];
};

static struct script_run run;

/* LReg 0 after the steps, by way of Dest's first four rows and a packer. */
static struct lanes lreg_0_after(enum chip chip, const struct step *steps, enum twin twin)
{
    enum { INT32_CODE = 8 };
    const uint32_t packer = chip == CHIP_WORMHOLE ? 56 : 68, read_control = chip == CHIP_WORMHOLE ? 14 : 18;
    const struct step *ending =
        STEPS(WAIT, WAIT, WAIT, END_IF, LANE_CONFIG(0), STORE(0, INT32, 0), STEP(PUT(CONFIG(read_control + 6), 0xFFFF)),
              STEP(PUT(CONFIG(1), INT32_CODE << 25)), STEP(PUT(CONFIG(packer + 1), SCRIPT_OUTPUT / 16 - 1)),
              STEP(PUT(CONFIG(packer + 2), INT32_CODE << 8 | INT32_CODE << 4 | 1)), STEP(PUT(CONFIG(read_control), 1)),
              DO(SETADCXX, 4 << 21 | (chip == CHIP_WORMHOLE ? 63 : 15) << 10), DO(PACR, 1));
    struct step *all = NULL;
    for (; steps->kind != STEP_END; steps++) {
        arrput(all, *steps);
    }
    do {
        arrput(all, *ending);
    } while (ending++->kind != STEP_END);
    run.data = &(struct compute_data){0};
    script_run(chip, all, twin, &run);
    run.data = NULL;
    arrfree(all);
    struct lanes lanes;
    for (size_t lane = 0; lane < LANES; lane++) {
        memcpy(&lanes.bits[lane], &run.output[8 * lane], sizeof *lanes.bits);
        lanes.unknown_flags[lane] = run.unknown_flags[8 * lane];
    }
    return lanes;
}

static void expect_lane(const struct lanes *lanes, size_t lane, uint32_t bits, enum chip chip, const char *claim)
{
    ck_assert_msg(lanes->bits[lane] == bits && lanes->unknown_flags[lane] == 0,
                  "%s: %s: lane %zu is %#x with marks %u, not %#x", chip_name(chip), claim, lane, lanes->bits[lane],
                  lanes->unknown_flags[lane], bits);
}

/* One instruction with VD = 0, VC = 1, VB = 2 and VA = 3, on the same values in every lane. */
#define ON_C(opcode, immediate, mode) opcode, USUAL(immediate, 1, 0, mode)
#define ON_ALL_THREE(opcode, mode) opcode, THREE(3, 2, 1, 0, mode)
#define WITH_BF16(opcode, immediate, mode) opcode, (immediate) << 8 | (mode)
#define ROUND(rounding, shift, mode) SFPSTOCHRND, (rounding) << 21 | (shift) << 16 | USUAL(2, 1, 0, mode)
#define MAD ON_ALL_THREE(SFPMAD, 0)

static const struct sum {
    unsigned chips;
    uint32_t opcode, operands, result;
    uint32_t d, c, b, a;
} sums[] = {
    {BOTH, MAD, F_7, 0, F_1, F_2, F_3},
    {BOTH, ON_ALL_THREE(SFPADD, 0), F_7, 0, F_1, F_2, F_3},
    {BOTH, ON_ALL_THREE(SFPMUL, 0), F_7, 0, F_1, F_2, F_3},
    {BH, ON_ALL_THREE(SFPMAD, 1), MINUS | F_4, 0, F_2, F_2, F_3},
    {BH, ON_ALL_THREE(SFPMAD, 2), F_4, 0, F_2, F_2, F_3},
    /* Ties go to even. */
    {BOTH, MAD, F_1, 0, 0x33800000, F_1, F_1},
    {BOTH, MAD, F_1 + 2, 0, 0x33800000, F_1 + 1, F_1},
    /* The product keeps three bits more than a float, and the last of them is sticky. */
    {BOTH, MAD, 0x3A000400, 0, MINUS | F_1, 0x3F800800, 0x3F800800},
    {BOTH, MAD, 0x32800000, 0, MINUS | (F_1 + 2), F_1 + 1, F_1 + 1},
    /* Wormhole loses a bit of a sum that carries twice. */
    {WH, MAD, 0x4092D850, 0, 0x3F86D59A, 0x3FFE0000, 0x3FE40DF0},
    {BH, MAD, 0x4092D851, 0, 0x3F86D59A, 0x3FFE0000, 0x3FE40DF0},
    /* Denormals, underflows and the sign of zero. */
    {BOTH, MAD, 0, 0, 0, 0x7E800000, 0x00400000},
    {BOTH, MAD, 0x00800000, 0, 0x00800000, 0x3E800000, 0x00800000},
    {WH, MAD, 0, 0, 0, F_HALF, 0x80800000},
    {BH, MAD, MINUS, 0, 0, F_HALF, 0x80800000},
    {WH, MAD, 0, 0, MINUS, F_1, MINUS},
    {BH, MAD, MINUS, 0, MINUS, F_1, MINUS},
    {WH, MAD, 0, 0, 0, F_HALF, 0x00FFFFFF},
    {BH, MAD, 0x00800000, 0, 0, F_HALF, 0x00FFFFFF},
    /* Overflows and NaNs. */
    {BOTH, MAD, INFINITE, 0, 0xFF000000, F_2, 0x7F000000},
    {WH, MAD, 0x7F800001, 0, MINUS | INFINITE, F_2, 0x7F000000},
    {BH, MAD, MINUS | INFINITE, 0, MINUS | INFINITE, F_2, 0x7F000000},
    {WH, MAD, 0x7F800001, 0, 0, 0, INFINITE},
    {BH, MAD, 0x7FC00000, 0, 0, 0, INFINITE},
    {WH, MAD, 0xFF800001, 0, 0xFFC00000, F_1, F_1},
    {BH, MAD, 0x7FC00000, 0, 0xFFC00000, F_1, F_1},
    {BOTH, WITH_BF16(SFPMULI, 0x4040, 0), F_6, F_2},
    {BOTH, WITH_BF16(SFPADDI, 0x4040, 0), F_7, F_4},
    {BH, WITH_BF16(SFPADDI, 0x4040, 2), F_1, F_2},
    {BH, ON_ALL_THREE(SFPMUL24, 0), 0x400003, 0, 0, 3, 0xFFC00001},
    {BH, ON_ALL_THREE(SFPMUL24, 1), 1, 0, 0, 3, 0xFFC00001},

    {BOTH, SFPLOADI, HIGH(0, 0, 0xC040), MINUS | F_3},
    {BOTH, SFPLOADI, HIGH(0, 1, 0xC200), MINUS | F_3},
    {BOTH, SFPLOADI, HIGH(0, 1, 0), 0x38000000},
    {BOTH, SFPLOADI, HIGH(0, 2, 0x8001), 0x8001, ~0U},
    {BOTH, SFPLOADI, HIGH(0, 4, 0x8001), 0xFFFF8001},
    {BOTH, SFPLOADI, HIGH(0, 8, 0xABCD), 0xABCD5678, 0x12345678},
    {BOTH, SFPLOADI, HIGH(0, 10, 0xABCD), 0x1234ABCD, 0x12345678},

    {BOTH, ON_C(SFPIADD, 0, 4), 2, ~0U, 3},
    {BOTH, ON_C(SFPIADD, 0, 4 | 2), ~1U, 5, 3},
    {BOTH, ON_C(SFPIADD, -5, 4 | 1), ~1U, 0, 3},
    {BOTH, ON_C(SFPAND, 0, 0), 0x8, 0xC, 0xA},
    {BOTH, ON_C(SFPOR, 0, 0), 0xE, 0xC, 0xA},
    {BOTH, ON_C(SFPXOR, 0, 0), 0x6, 0xC, 0xA},
    {BH, ON_C(SFPAND, 2, 1), 0x2, 0xC, 0xA, 0x3},
    {BH, ON_C(SFPOR, 2, 1), 0xB, 0xC, 0xA, 0x3},
    {BOTH, ON_C(SFPNOT, 0, 0), ~0xAU, 0, 0xA},
    {BOTH, ON_C(SFPABS, 0, 0), 5, 0, -5U},
    {BOTH, ON_C(SFPABS, 0, 0), MINUS, 0, MINUS},
    {BOTH, ON_C(SFPABS, 0, 1), F_3, 0, MINUS | F_3},
    {BOTH, ON_C(SFPABS, 0, 1), 0xFFC00000, 0, 0xFFC00000},
    {BOTH, ON_C(SFPMOV, 0, 1), MINUS | 5, 0, 5},
    {BOTH, ON_C(SFPLZ, 0, 0), 15, 0, 0x10000},
    {BOTH, ON_C(SFPLZ, 0, 0), 0, 7, MINUS},
    {BOTH, ON_C(SFPLZ, 0, 4), 32, 0, MINUS},
    {BOTH, ON_C(SFPSHFT, 0, 0), 0x30, 3, 36},
    {BOTH, ON_C(SFPSHFT, 0, 0), 0x08000000, MINUS, -4U},
    {BOTH, ON_C(SFPSHFT, -4, 1), 0x08000000, MINUS},
    {BH, ON_C(SFPSHFT, 0, 2), 0xF8000000, MINUS, -4U},
    {BH, ON_C(SFPSHFT, 4, 1 | 4), 0x50, 3, 5},
    {BOTH, ON_C(SFPSHFT2, 2, 5), 0x30, 0, 4, 3},
    /* The immediate's low four bits also name the LReg that is shifted. */
    {BOTH, ON_C(SFPSHFT2, 0x12, 6), 3 << 18, 0, 0, 3},

    {BOTH, ON_C(SFPEXEXP, 0, 0), ~0U, 0, MINUS | F_HALF},
    {BOTH, ON_C(SFPEXEXP, 0, 1), 126, 0, MINUS | F_HALF},
    {BOTH, ON_C(SFPEXMAN, 0, 0), 0xC00000, 0, MINUS | F_3},
    {BOTH, ON_C(SFPEXMAN, 0, 1), 0x400000, 0, MINUS | F_3},
    {BOTH, ON_C(SFPSETEXP, 0, 0), F_6, 0x100 + 129, F_3},
    {BOTH, ON_C(SFPSETEXP, 129, 1), F_6, 0, F_3},
    {BOTH, ON_C(SFPSETEXP, 0, 2), F_6, MINUS | F_7, F_3},
    {BOTH, ON_C(SFPSETMAN, 0, 0), F_6, MINUS | F_3, F_7},
    {BOTH, ON_C(SFPSETMAN, 0x800, 1), F_6, 0, F_7},
    {BOTH, ON_C(SFPSETSGN, 0, 0), MINUS | F_3, MINUS | F_7, F_3},
    {BOTH, ON_C(SFPSETSGN, 0, 1), F_3, MINUS, MINUS | F_3},
    {BOTH, ON_C(SFPDIVP2, 129, 0), F_6, 0, F_3},
    {BOTH, ON_C(SFPDIVP2, 0xFF, 1), F_3, 0, F_6},
    {BOTH, ON_C(SFPDIVP2, 0xFF, 1), INFINITE, 0, INFINITE},

    {BOTH, ON_C(SFPCAST, 0, 0), MINUS | F_3, 0, MINUS | 3},
    {BOTH, ON_C(SFPCAST, 0, 0), 0x4B800000, 0, 0x01000001},
    {BOTH, ON_C(SFPCAST, 0, 0), 0x4B800002, 0, 0x01000003},
    {BH, ON_C(SFPCAST, 0, 2), 3, 0, -3U},
    {BH, ON_C(SFPCAST, 0, 3), MINUS | 3, 0, -3U},
    {BH, ON_C(SFPCAST, 0, 3), MINUS, 0, MINUS},
    /* Ties go away from zero. */
    {BOTH, ROUND(0, 0, 0), 0x3F802000, 0, 0x3F801000},
    {BOTH, ROUND(0, 0, 1), 0xBF810000, 0, 0xBF808000},
    {BOTH, ROUND(0, 0, 1), F_1, 0, 0x3F807FFF},
    {BOTH, ROUND(0, 0, 1), 0, 7, 0x807FFFFF},
    {BOTH, ROUND(0, 0, 1), INFINITE, 0, 0x7FC00000},
    {BH, ROUND(2, 0, 1), F_1, 0, 0x3F80C000},
    {BOTH, ROUND(0, 0, 2), 3, 0, 0xC0200000},
    {BOTH, ROUND(0, 0, 2), 255, 0, INFINITE},
    {BOTH, ROUND(0, 0, 3), MINUS | 3, 0, 0xC0200000},
    {BOTH, ROUND(0, 0, 3), MINUS | 127, 0, 0xC4000000},
    {BOTH, ROUND(0, 0, 3), 0, 7, 0xBE800000},
    {BOTH, ROUND(0, 0, 6), 65535, 0, 0x48000000},
    {BOTH, ROUND(0, 0, 7), 32767, 0, 0x48000000},
    {BH, ROUND(2, 0, 7), 2, 0, 0x40300000},
    {BOTH, ROUND(0, 0, 4), 3, 0, MINUS | 40, 4},
    {BOTH, ROUND(0, 4, 5 | 8), MINUS | 2, 0, MINUS | 39},

    {BOTH, ON_C(SFPSWAP, 0, 0), 5, 3, 5},
    {BOTH, ON_C(SFPSWAP, 0, 1), MINUS | F_3, MINUS | F_2, MINUS | F_3},
    {BOTH, ON_C(SFPSWAP, 0, 1), MINUS, 0, MINUS},
    {BOTH, ON_C(SFPSWAP, 0, 1), F_2, F_2, 0x7FC00000},
    {BH, ON_C(SFPGT, 0, 8), ~0U, 0, MINUS},
    {BH, ON_C(SFPGT, 0, 8), 0, F_2, F_2},
    {BH, ON_C(SFPLE, 0, 8), ~0U, F_2, F_2},
    {BH, ON_C(SFPLE, 0, 8), 0, MINUS | F_2, MINUS | F_3},
    /* The first and last entries of the page's table. */
    {BH, ON_C(SFPARECIP, 0, 0), 0xBF7F0000, 0, MINUS | F_1},
    {BH, ON_C(SFPARECIP, 0, 0), F_HALF, 0, 0x3FFFFFFF},
    {BH, ON_C(SFPARECIP, 0, 0), INFINITE, 0, 1},
    {BH, ON_C(SFPARECIP, 0, 0), 0, 7, 0x7E800000},
    {BH, ON_C(SFPARECIP, 2, 1), 0x3F7F0000, 0, MINUS | F_1, MINUS},
    {BH, ON_C(SFPARECIP, 2, 1), F_3, 0, F_3, 0},
    {BH, ON_C(SFPARECIP, 0, 2), 0x402D0000, 0, F_1},
};

START_TEST(each_instruction_gives_the_bits_that_its_page_does)
{
    const struct sum *sum = &sums[_i];
    const struct step *steps =
        STEPS(SET(0, sum->d), SET(1, sum->c), SET(2, sum->b), SET(3, sum->a), DO(sum->opcode, sum->operands));
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (chip_in(chip, sum->chips)) {
            const struct lanes lanes = lreg_0_after(chip, steps, SOUND_TWIN);
            script_expect_clean(&run);
            expect_lane(&lanes, 0, sum->result, chip, "first");
            expect_lane(&lanes, LANES - 1, sum->result, chip, "last");
        }
    }
}
END_TEST

/* Macro 0, with these bytes for the simple, MAD, round and store sub-units. Its store is of the mode that it loads. */
#define MACRO(simple, mad, round, store, counts_instructions)                                                          \
    SET(0, (uint32_t)(store) << 24 | (round) << 16 | (mad) << 8 | (simple)), OP(SFPCONFIG, 0, 0, 4, 0),                \
        DO(SFPCONFIG, ((counts_instructions) << 8 | 0x10) << 8 | 8 << 4 | 1), WAIT
#define AFTER(delay, what) ((delay) << 3 | (what))
#define RUN_MACRO(lreg, address) DO(SFPLOADMACRO, HIGH(lreg, INT32, address))
enum { THE_STORE = 3, TEMPLATE, TO_BONUS = 0x40, AS_VB = 0x80, FIRST_TEMPLATE = 12 };

/* LReg 3 is 0.25 times the lane's number. */
#define QUARTERS OP(SFPCAST, 0, IDS, 3, 0), DO(SFPMULI, 0x3E00 << 8 | 3 << 4), WAIT
#define THROUGH_DEST(bits, stored_as, loaded_as) STEPS(SET(0, bits), STORE(0, stored_as, 64), LOAD(0, loaded_as, 64))
#define SEED(word, seed) STEP(PUT(CONFIG(word), seed))
#define DRAW OP(SFPMOV, 0, 9, 0, 8)

static const struct program {
    unsigned chips;
    const char *claim;
    const struct step *steps;
    struct {
        uint32_t lane, bits;
    } lanes[6]; /* in order */
} programs[] = {
    {BOTH, "the fixed constants", STEPS(DO(SFPMAD, THREE(ONE, 8, ZERO, 0, 0))), {{0, 0x3F56594B}}},
    {BOTH, "a constant cannot be written", STEPS(SET(ONE, 5), OP(SFPMOV, 0, ONE, 0, 0)), {{0, F_1}}},
    {BOTH,
     "a programmable constant takes the first row",
     STEPS(COUNT(0, 1), OP(SFPCONFIG, 0, 0, 12, 0), OP(SFPMOV, 0, 12, 0, 0)),
     {{0, 1}, {7, 15}, {8, 1}, {31, 15}}},
    {BOTH, "or its default", STEPS(OP(SFPCONFIG, 0, 0, 11, 1), OP(SFPMOV, 0, 11, 0, 0)), {{0, MINUS | F_1}}},
    {BOTH,
     "LaneConfig can be changed in part, and read",
     STEPS(LANE_CONFIG(0x101), DO(SFPCONFIG, 0x003 << 8 | 15 << 4 | 6 | 1), WAIT, OP(SFPMOV, 0, 15, 0, 8)),
     {{9, 0x102}}},
    {BOTH,
     "the row mask turns a row off",
     STEPS(SET(0, 1), LANE_CONFIG(0x2000), SET(0, 2)),
     {{7, 2}, {8, 1}, {15, 1}, {16, 2}}},
    {BOTH,
     "LReg 7 can name each lane's factor",
     STEPS(SET(2, F_2), SET(4, F_3), COUNT(7, 2), DO(SFPMAD, THREE(0, 2, ZERO, 0, 4))),
     {{0, F_4}, {1, F_6}, {4, F_2}}},
    {BOTH,
     "or its result",
     STEPS(SET(0, F_3), COUNT(7, 0), DO(SFPMAD, THREE(ONE, ONE, ONE, 1, 8))),
     {{0, F_2}, {1, F_3}, {8, F_2}}},

    {BOTH, "flags choose the lanes that are written", STEPS(SET(0, 1), IF_LANE_BELOW(5), SET(0, 2)), {{4, 2}, {5, 1}}},
    {BOTH,
     "unless they are not in use",
     STEPS(SET(0, 1), OP(SFPENCC, 0, 0, 0, 2), IF_LANE_BELOW(5), SET(0, 2)),
     {{4, 2}, {5, 2}}},
    {BOTH, "one mode of a move ignores them", STEPS(SET(0, 1), IF_LANE_BELOW(5), OP(SFPMOV, 0, ONE, 0, 2)), {{5, F_1}}},
    {BOTH,
     "a test only narrows them",
     STEPS(SET(0, 1), IF_LANE_BELOW(5), OP(SFPSETCC, 0, IDS, 0, 2), SET(0, 2)),
     {{0, 1}, {1, 2}, {5, 1}}},
    {BOTH,
     "minus zero is negative, and not zero",
     STEPS(SET(0, MINUS), OP(SFPSETCC, 0, 0, 0, 0), OP(SFPSETCC, 0, 0, 0, 2), SET(0, 2)),
     {{0, 2}}},
    {BOTH,
     "an exponent can be tested",
     STEPS(QUARTERS, SET(0, 1), OP(SFPEXEXP, 0, 3, 1, 2 | 8), SET(0, 2)),
     {{3, 1}, {4, 2}}},
    {BOTH, "and so can a count of zeros", STEPS(SET(0, 1), OP(SFPLZ, 0, IDS, 1, 2), SET(0, 2)), {{0, 1}, {1, 2}}},
    {BOTH,
     "an else stays inside the if around it",
     STEPS(SET(0, 1), IF_LANE_BELOW(9), DO(SFPPUSHC, 0), IF_LANE_BELOW(5), DO(SFPCOMPC, 0), SET(0, 2), DO(SFPPOPC, 0),
           OP(SFPIADD, 8, 0, 0, 1 | 4)),
     {{4, 9}, {5, 10}, {8, 10}, {9, 1}}},
    {BOTH,
     "flags combine with the top of the stack",
     STEPS(SET(0, 1), IF_LANE_BELOW(9), DO(SFPPUSHC, 0), IF_LANE_BELOW(5), DO(SFPPOPC, 11), SET(0, 2), DO(SFPPOPC, 0)),
     {{4, 1}, {5, 2}, {9, 1}}},
    {BH,
     "and the top of the stack with them",
     STEPS(SET(0, 1), IF_LANE_BELOW(9), DO(SFPPUSHC, 0), END_IF, IF_LANE_BELOW(5), DO(SFPPUSHC, 5), DO(SFPPOPC, 0),
           SET(0, 2)),
     {{4, 1}, {5, 2}, {9, 1}}},
    {BH, "a comparison sets flags", STEPS(SET(0, 9), OP(SFPGT, 0, IDS, 0, 1), SET(0, 2)), {{4, 2}, {5, 9}}},

    /* The coefficients are 1 and 0, then 1/2 and 1, then 0 and -3/2. */
    {BOTH,
     "a table of bytes",
     STEPS(QUARTERS, SET(0, 0x00FF), SET(1, 0x1000), SET(2, 0xFF88), DO(SFPLUT, 0)),
     {{2, F_HALF}, {4, 0x3FC00000}, {8, 0xBFC00000}}},
    {BOTH,
     "can keep the input's sign",
     STEPS(SET(3, MINUS | F_HALF), SET(0, 0x00FF), SET(1, 0), SET(2, 0), DO(SFPLUT, HIGH(0, 4, 0))),
     {{0, MINUS | F_HALF}}},
    {BOTH,
     "a table of floats",
     STEPS(QUARTERS, SET(0, F_2), SET(1, F_3), SET(2, 0), SET(4, F_1), SET(5, F_4), SET(6, F_6), DO(SFPLUTFP32, 0)),
     {{2, F_2}, {4, F_7}, {8, F_6}}},
    {BOTH,
     "a table of six halves, split last at 3",
     STEPS(QUARTERS, SET(0, 0x7C007C00), SET(1, 0x7C007C00), SET(2, 0x3C007C00), SET(4, 0x40003C00), SET(5, 0x44004200),
           SET(6, 0x44004600), DO(SFPLUTFP32, 2)),
     {{1, F_1}, {2, F_2}, {5, F_3}, {6, F_4}, {11, F_6}, {12, F_7}}},
    {BOTH,
     "or at 4",
     STEPS(QUARTERS, SET(0, 0), SET(2, 0x7C007C00), SET(6, 0x40003C00), DO(SFPLUTFP32, 3)),
     {{15, F_1}, {16, F_2}}},
    {BOTH,
     "a table of three pairs writes where LReg 7 says",
     STEPS(QUARTERS, SET(7, 0), SET(0, 0), SET(2, 0x40004200), DO(SFPLUTFP32, 1 << 4 | 10)),
     {{8, F_7}}},

    {BOTH,
     "a transpose gathers a row of each LReg",
     STEPS(COUNT(0, 0), COUNT(1, 100), COUNT(2, 200), COUNT(3, 300), DO(SFPTRANSP, 0)),
     {{1, 2}, {9, 102}, {17, 202}, {31, 314}}},
    {BOTH,
     "in the upper four too",
     STEPS(COUNT(4, 0), COUNT(5, 100), COUNT(6, 200), COUNT(7, 300), DO(SFPTRANSP, 0), OP(SFPMOV, 0, 6, 0, 0)),
     {{0, 32}, {31, 346}}},
    {BOTH, "four LRegs move down", STEPS(COUNT(1, 100), OP(SFPSHFT2, 0, 0, 0, 0)), {{1, 102}}},
    {BOTH,
     "and the first comes round a row further up",
     STEPS(COUNT(0, 100), OP(SFPSHFT2, 0, 0, 0, 1), OP(SFPMOV, 0, 3, 0, 0)),
     {{0, 116}, {23, 162}, {24, 0}}},
    {BOTH,
     "or a rotation comes in",
     STEPS(OP(SFPSHFT2, 0, IDS, 0, 2), WAIT, OP(SFPMOV, 0, 3, 0, 0)),
     {{0, 14}, {1, 0}}},
    {BOTH, "each row rotates", STEPS(COUNT(1, 0), OP(SFPSHFT2, 0, 1, 0, 3)), {{0, 14}, {1, 0}, {8, 30}, {31, 60}}},
    {BH, "a shift of lanes fills with zero", STEPS(COUNT(1, 100), OP(SFPSHFT2, 0, 1, 0, 4)), {{8, 0}, {9, 116}}},
    {WH,
     "or from the last rotation",
     STEPS(COUNT(1, 100), COUNT(2, 0), OP(SFPSHFT2, 0, 2, 0, 3), WAIT, OP(SFPSHFT2, 0, 1, 0, 4)),
     {{8, 30}, {9, 116}}},
    {BOTH,
     "a swap can sort rows in opposite ways",
     STEPS(SET(0, 1), SET(1, 2), OP(SFPSWAP, 0, 1, 0, 3)),
     {{0, 1}, {8, 2}, {16, 1}, {24, 2}}},
    {BOTH,
     "LaneConfig can reverse it",
     STEPS(SET(0, 1), SET(1, 2), LANE_CONFIG(0x100), OP(SFPSWAP, 0, 1, 0, 1)),
     {{0, 2}}},
    {BOTH,
     "indices follow their values",
     STEPS(SET(0, 9), COUNT(1, 0), SET(4, 40), SET(5, 50), LANE_CONFIG(4), OP(SFPSWAP, 0, 1, 0, 1), WAIT,
           OP(SFPMOV, 0, 4, 0, 0)),
     {{4, 50}, {5, 40}}},
    {BOTH,
     "a load can note where each lane came from",
     STEPS(STORE(ONE, INT32, 10), LANE_CONFIG(4 | 8), LOAD(1, INT32, 10), OP(SFPMOV, 0, 5, 0, 0)),
     {{0, 129}, {9, 147}}},

    {BOTH,
     "even and odd columns are apart",
     STEPS(STORE_COUNT, STORE(ONE, INT32, 10), LOAD(0, INT32, 9)),
     {{0, 0}, {31, 62}}},
    {BOTH,
     "LaneConfig can ask for the odd",
     STEPS(STORE_COUNT, STORE(ONE, INT32, 10), LANE_CONFIG(0x40), LOAD(0, INT32, 8)),
     {{0, F_1}}},
    {BOTH,
     "or block a store",
     STEPS(STORE(ONE, INT32, 8), LANE_CONFIG(0x10), STORE_COUNT, LOAD(0, INT32, 8)),
     {{0, F_1}}},
    {BOTH, "a Float16_b is truncated", THROUGH_DEST(0xC049FFFF, BF16, BF16), {{0, 0xC0490000}}},
    {BOTH, "and flushed", THROUGH_DEST(0x807F0000, BF16, BF16), {{0, MINUS}}},
    {BOTH, "in Dest its exponent is lowest", THROUGH_DEST(0xC0490000, BF16, UINT16), {{0, 0xC980}}},
    {BOTH, "a Float16 is truncated", THROUGH_DEST(0xC049FFFF, FP16, FP16), {{0, 0xC049E000}}},
    {BOTH, "and has no infinity", THROUGH_DEST(INFINITE, FP16, FP16), {{0, 0x47FFE000}}},
    {BOTH,
     "unless LaneConfig says so",
     STEPS(SET(0, INFINITE), STORE(0, FP16, 64), LANE_CONFIG(1), LOAD(0, FP16, 64)),
     {{0, INFINITE}}},
    {WH, "a Float32 keeps a denormal", THROUGH_DEST(1, FP32, FP32), {{0, 1}}},
    {BH, "a Float32 loses a denormal", THROUGH_DEST(1, FP32, FP32), {{0, 0}}},
    {WH, "two's complement is stored as sign and magnitude", THROUGH_DEST(-5U, INT32_SM, INT32), {{0, MINUS | 5}}},
    {WH, "and loaded from it", THROUGH_DEST(MINUS | 5, INT32, INT32_SM), {{0, -5U}}},
    {BH, "two's complement is stored as it is", THROUGH_DEST(-5U, INT32_SM, INT32), {{0, -5U}}},
    {BOTH, "a small integer has an exponent of 16", THROUGH_DEST(MINUS | 5, INT8, UINT16), {{0, 0x80B0}}},
    {WH, "and can be loaded as two's complement", THROUGH_DEST(MINUS | 5, INT8, INT8_COMP), {{0, -5U}}},
    {BOTH, "an Int16 keeps its sign", THROUGH_DEST(0x80018005, INT16, INT16), {{0, MINUS | 5}}},
    {BOTH, "sixteen bits can go to the high half", THROUGH_DEST(0x12345678, UINT16, HI16), {{0, 0x56780000}}},
    {BOTH, "or replace only the low", THROUGH_DEST(0x12345678, ZEROS, LO16_ONLY), {{0, 0x12340000}}},
    {BOTH,
     "a spill ignores the flags",
     STEPS(COUNT(6, 0), IF_LANE_BELOW(5), STORE(6, INT32_ALL, 8), LOAD(0, INT32_ALL, 8)),
     {{31, 62}}},

    /* Lane 31 has had 35 steps and lane 0 has had 97, and a draw takes one more. */
    {WH, "the seed spreads over the lanes", STEPS(SEED(164, 1), DRAW), {{0, 0xE2E7984F}, {31, 0x811199AA}}},
    {BH, "the seed spreads over the lanes", STEPS(SEED(186, 1), DRAW), {{0, 0xE2E7984F}, {31, 0x811199AA}}},
    {BH,
     "only enabled lanes step on, even for a rounding that draws nothing",
     STEPS(SEED(186, 1), IF_LANE_BELOW(5), OP(SFPSTOCHRND, 0, ONE, 1, 1), END_IF, DRAW),
     {{0, 0xF173CC27}, {31, 0x811199AA}}},
    {BH,
     "a rounding at random weighs what is lost against the draw",
     STEPS(SEED(186, 1), SET(1, 0x3F807931), DO(SFPSTOCHRND, 1 << 21 | USUAL(0, 1, 0, 1))),
     {{0, 0x3F800000}, {31, 0x3F810000}}},

    {BOTH,
     "a macro loads, computes and stores",
     STEPS(STORE_COUNT, OP(SFPIADD, 100, 0, FIRST_TEMPLATE, 1 | 4), MACRO(TEMPLATE, 0, 0, AFTER(1, THE_STORE), 0),
           RUN_MACRO(1, 8), WAIT, WAIT, LOAD(0, INT32, 8)),
     {{0, 100}, {31, 162}}},
    {BOTH,
     "a store in the same cycle has the old value",
     STEPS(STORE_COUNT, OP(SFPIADD, 100, 0, FIRST_TEMPLATE, 1 | 4), MACRO(TEMPLATE, 0, 0, THE_STORE, 0),
           RUN_MACRO(1, 8), WAIT, WAIT, LOAD(0, INT32, 8)),
     {{31, 62}}},
    {BOTH,
     "a multiply-add is there two cycles on",
     STEPS(STORE(ONE, INT32, 8), DO(SFPMAD, THREE(ONE, 0, ONE, FIRST_TEMPLATE, 0)),
           MACRO(0, AS_VB | TEMPLATE, 0, AFTER(2, THE_STORE), 0), RUN_MACRO(1, 8), WAIT, WAIT, WAIT, LOAD(0, INT32, 8)),
     {{0, F_2}}},
    {BOTH,
     "and not one",
     STEPS(STORE(ONE, INT32, 8), DO(SFPMAD, THREE(ONE, 0, ONE, FIRST_TEMPLATE, 0)),
           MACRO(0, AS_VB | TEMPLATE, 0, AFTER(1, THE_STORE), 0), RUN_MACRO(1, 8), WAIT, WAIT, WAIT, LOAD(0, INT32, 8)),
     {{0, F_1}}},
    {BOTH,
     "only macros have LReg 16",
     STEPS(STORE_COUNT, OP(SFPIADD, 100, 0, FIRST_TEMPLATE, 1 | 4),
           MACRO(TO_BONUS | TEMPLATE, 0, 0, TO_BONUS | AFTER(1, THE_STORE), 0), RUN_MACRO(1, 8), WAIT, WAIT,
           LOAD(0, INT32, 8), OP(SFPIADD, 0, 1, 0, 4)),
     {{1, 104}}},
    {BOTH,
     "a macro's instruction displaces one that is issued",
     STEPS(STORE_COUNT, OP(SFPNOT, 0, 0, FIRST_TEMPLATE, 0), MACRO(TEMPLATE, 0, 0, 0, 0), SET(0, 5), RUN_MACRO(1, 8),
           OP(SFPMOV, 0, ONE, 0, 0)),
     {{0, 5}}},
    {BOTH,
     "a delay in cycles runs while the thread does other things",
     STEPS(STORE_COUNT, OP(SFPNOT, 0, 0, FIRST_TEMPLATE, 0), MACRO(AFTER(2, TEMPLATE), 0, 0, 0, 0), RUN_MACRO(1, 8),
           DO(NOP, 0), DO(NOP, 0), DO(NOP, 0), OP(SFPMOV, 0, 1, 0, 0)),
     {{1, ~2U}}},
    {BOTH,
     "a delay in instructions does not",
     STEPS(STORE_COUNT, OP(SFPNOT, 0, 0, FIRST_TEMPLATE, 0), MACRO(AFTER(2, TEMPLATE), 0, 0, 0, 1), RUN_MACRO(1, 8),
           DO(NOP, 0), DO(NOP, 0), DO(NOP, 0), OP(SFPMOV, 0, 1, 0, 0)),
     {{1, 2}}},
    {BOTH,
     "a template can be read back",
     STEPS(OP(SFPNOT, 0, 3, FIRST_TEMPLATE + 2, 0), OP(SFPMOV, 0, 2, 0, 8)),
     {{0, 0x800003E0}}},
    {BOTH,
     "unless that way of writing it is off",
     STEPS(LANE_CONFIG(2), OP(SFPNOT, 0, 3, FIRST_TEMPLATE + 2, 0), OP(SFPMOV, 0, 2, 0, 8)),
     {{0, 0}}},
    {BH,
     "the unit waits for a multiply-add's result",
     STEPS(SET(1, 0), DO(SFPMAD, THREE(ONE, ONE, ONE, 1, 0)), OP(SFPMOV, 0, 1, 0, 0)),
     {{0, F_2}}},
};

START_TEST(lanes_flags_tables_and_macros_work_as_their_pages_say)
{
    const struct program *program = &programs[_i];
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (chip_in(chip, program->chips)) {
            const struct lanes lanes = lreg_0_after(chip, program->steps, SOUND_TWIN);
            script_expect_clean(&run);
            for (size_t i = 0; i < COUNT_OF(program->lanes) && (i == 0 || program->lanes[i].lane != 0); i++) {
                expect_lane(&lanes, program->lanes[i].lane, program->lanes[i].bits, chip, program->claim);
            }
        }
    }
}
END_TEST

#define ONLY_SOUND(opcode, operands) SOUND(TT(opcode, operands))
#define SOUND_SETS(lreg) ONLY_SOUND(SFPLOADI, HIGH(lreg, 2, 0))
/* Lanes below five are written, and in the sound twin all are. */
#define PARTLY_WRITTEN(lreg) SOUND_SETS(lreg), IF_LANE_BELOW(5), SET(lreg, 0), END_IF
#define ALL UINT32_MAX

static const struct doubt {
    unsigned chips;
    const char *claim;
    uint8_t mark;
    uint32_t lanes; /* a set, which is empty in the sound twin */
    const struct step *steps;
} doubts[] = {
    {BOTH, "an LReg that was never written", UNKNOWN_UNWRITTEN, ALL, STEPS(SOUND_SETS(0))},
    {BOTH, "or only half", UNKNOWN_UNWRITTEN, ALL,
     STEPS(DO(SFPLOADI, HIGH(0, 8, 1)), ONLY_SOUND(SFPLOADI, HIGH(0, 10, 1)))},
    {BOTH, "a constant that was never programmed", UNKNOWN_UNWRITTEN, ALL,
     STEPS(ONLY_SOUND(SFPCONFIG, USUAL(0, 0, 13, 1)), OP(SFPMOV, 0, 13, 0, 0))},
    {BOTH, "arithmetic keeps to its lanes", UNKNOWN_UNWRITTEN, ALL << 5,
     STEPS(PARTLY_WRITTEN(1), DO(SFPMAD, THREE(ONE, ONE, 1, 0, 0)))},
    {BOTH, "a rotation takes them along", UNKNOWN_UNWRITTEN, ALL << 6 | 1,
     STEPS(PARTLY_WRITTEN(1), OP(SFPSHFT2, 0, 1, 0, 3))},
    {BOTH, "a flag that is unknown spoils what it guards", UNKNOWN_UNWRITTEN, ALL << 5,
     STEPS(SET(0, 1), PARTLY_WRITTEN(1), OP(SFPSETCC, 0, 1, 0, 0), SET(0, 2))},
    {BOTH, "a swap with an unknown", UNKNOWN_UNWRITTEN, ALL << 5,
     STEPS(SET(0, 1), PARTLY_WRITTEN(1), OP(SFPSWAP, 0, 1, 0, 1))},
    {BOTH, "a mask of zeros clears an unknown, and no other does", UNKNOWN_UNWRITTEN, ALL,
     STEPS(DO_EITHER(SFPLOADI, HIGH(1, 2, 1), HIGH(1, 2, 0)), OP(SFPAND, 0, 1, 0, 0))},
    {BOTH, "a table needs only the entries that are chosen", UNKNOWN_UNWRITTEN, ALL << 8,
     STEPS(QUARTERS, SET(0, 0), SET(1, 0), SOUND_SETS(2), DO(SFPLUT, 0))},
    {BOTH, "the columns that a store leaves of an undefined row", UNKNOWN_UNWRITTEN, ALL,
     STEPS(DO(ZEROACC, 3 << 19), STORE(ONE, INT32, 8), DO_EITHER(SFPLOAD, HIGH(0, INT32, 10), HIGH(0, INT32, 8)))},
    {BOTH, "a mode with no description", UNKNOWN_UNDESCRIBED, ALL,
     STEPS(DO_EITHER(SFPLOADI, HIGH(0, 3, 1), HIGH(0, 2, 1)))},
    {WH, "a mode of Blackhole's", UNKNOWN_UNDESCRIBED, ALL,
     STEPS(DO_EITHER(SFPMAD, THREE(ONE, ONE, ONE, 0, 1), THREE(ONE, ONE, ONE, 0, 0)))},
    {BH, "an addend to SFPMUL24", UNKNOWN_UNDESCRIBED, ALL,
     STEPS(DO_EITHER(SFPMUL24, THREE(ONE, ONE, ONE, 0, 0), THREE(ONE, ONE, ZERO, 0, 0)))},
    {WH, "a multiply-add's result, read at once", UNKNOWN_UNDESCRIBED, ALL,
     STEPS(SET(1, 0), DO(SFPMAD, THREE(ONE, ONE, ONE, 1, 0)), ONLY_SOUND(SFPNOP, 0), OP(SFPMOV, 0, 1, 0, 0))},
    {BH, "by an instruction that does not wait for it", UNKNOWN_UNDESCRIBED, ALL,
     STEPS(SET(0, 0), DO(SFPMAD, THREE(ONE, ONE, ONE, 0, 0)), ONLY_SOUND(SFPNOP, 0), OP(SFPIADD, 0, ZERO, 0, 4))},
    {WH, "a rotation's result, read at once", UNKNOWN_UNDESCRIBED, ALL,
     STEPS(SET(1, 0), OP(SFPSHFT2, 0, 1, 1, 3), ONLY_SOUND(SFPNOP, 0), OP(SFPMOV, 0, 1, 0, 0))},
    {BOTH, "the simple and round sub-units in one cycle", UNKNOWN_UNDESCRIBED, ALL,
     STEPS(STORE_COUNT, OP(SFPNOT, 0, 0, FIRST_TEMPLATE, 0), MACRO(TEMPLATE, 0, 0, 0, 0), RUN_MACRO(1, 8),
           ONLY_SOUND(SFPNOP, 0), OP(SFPSTOCHRND, 0, ONE, 0, 1))},
    {BOTH, "arithmetic into an LReg that holds indices", UNKNOWN_UNDESCRIBED, ALL,
     STEPS(FAULTY(TT(SFPCONFIG, 4 << 8 | 15 << 4 | 1)), WAIT, COUNT(4, 0), OP(SFPMOV, 0, 4, 0, 0))},
};

START_TEST(just_the_lanes_that_nothing_defines_are_marked)
{
    const struct doubt *doubt = &doubts[_i];
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        for (enum twin twin = FAULTY_TWIN; chip_in(chip, doubt->chips) && twin <= SOUND_TWIN; twin++) {
            const struct lanes lanes = lreg_0_after(chip, doubt->steps, twin);
            script_expect_clean(&run);
            for (size_t lane = 0; lane < LANES; lane++) {
                const bool is_doubted = twin == FAULTY_TWIN && (doubt->lanes >> lane & 1);
                ck_assert_msg(lanes.unknown_flags[lane] == (is_doubted ? doubt->mark : 0),
                              "%s: %s: lane %zu of twin %d has %u", chip_name(chip), doubt->claim, lane, twin,
                              lanes.unknown_flags[lane]);
            }
        }
    }
}
END_TEST

#define MACRO_EITHER(faulty, sound)                                                                                    \
    STORE_COUNT, DO_EITHER(SFPLOADI, faulty, sound), OP(SFPCONFIG, 0, 0, 4, 0), WAIT, RUN_MACRO(1, 8)

static const struct script_rule rules[] = {
    {BOTH, FAULT_UNDEFINED, "T-UB-16", "sub-unit cannot take", STEPS(MACRO_EITHER(HIGH(0, 2, 1), HIGH(0, 2, 2)))},
    {BOTH, FAULT_UNDEFINED, "T-UB-16", "sub-unit cannot take",
     STEPS(MACRO_EITHER(HIGH(0, 0, 2 << 8), HIGH(0, 0, THE_STORE << 8)))},
    {BOTH, FAULT_GAP, "T-GAP-1", "macro that is unknown", STEPS(MACRO_EITHER(HIGH(0, 10, 0), HIGH(0, 2, 0)))},
};

START_TEST(a_macro_that_cannot_be_followed_is_a_fault)
{
    const struct script_rule *rule = &rules[_i];
    for (enum chip chip = CHIP_WORMHOLE; chip <= CHIP_BLACKHOLE; chip++) {
        lreg_0_after(chip, rule->steps, FAULTY_TWIN);
        const struct fault *fault = &run.outcome.faults[rule->kind];
        ck_assert_pstr_eq(fault->rule, rule->rule);
        ck_assert_ptr_nonnull(strstr(fault->what, rule->what));
        lreg_0_after(chip, rule->steps, SOUND_TWIN);
        script_expect_clean(&run);
    }
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, each_instruction_gives_the_bits_that_its_page_does, 0, COUNT_OF(sums));
    tcase_add_loop_test(tests, lanes_flags_tables_and_macros_work_as_their_pages_say, 0, COUNT_OF(programs));
    tcase_add_loop_test(tests, just_the_lanes_that_nothing_defines_are_marked, 0, COUNT_OF(doubts));
    tcase_add_loop_test(tests, a_macro_that_cannot_be_followed_is_a_fault, 0, COUNT_OF(rules));
}
