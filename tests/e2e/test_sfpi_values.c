/* What the stand-in for the SFPU's vector language computes. Expected bits follow SFPI's manual and the ISA pages. */
#include "base/unknown_flags.h"
#include "tests/support/built_functions.h"
#include "tests/support/suite.h"

#define MINUS 0x80000000U
#define F_1 0x3F800000U
#define F_2 0x40000000U
#define F_3 0x40400000U
#define F_7 0x40E00000U
/* The square of the first is 1 + 2^-11 + 2^-24, of which a float keeps only the first two terms. */
#define ROOT 0x3F800800U
#define FUSED 0x3A000400U
#define UNFUSED 0x3A000000U

/* The statements see the operands as floats a, b and c, and as integers i, j and k. They end by storing to `out`. */
#define VECTORS(statements)                                                                                            \
    "common.h", "MATH(_llk_math_eltwise_unary_sfpu_init_<SfpuType::unused>())",                                        \
        "MATH([] { using namespace sfpi; _llk_math_eltwise_sfpu_start_(0); auto out = dst_reg[0]; "                    \
        "vFloat a = dst_reg[0], b = dst_reg[32], c = dst_reg[64]; "                                                    \
        "vInt i = as<vInt>(a), j = as<vInt>(b), k = as<vInt>(c); " statements "; _llk_math_eltwise_sfpu_done_(); }())"
#define BITS(expression) "out = as<vUInt>(" expression ")"

enum { CASES_MAX = 3 };

static const struct example {
    struct statements {
        const char *claim, *header, *init, *call;
    } statements;
    /* Each is in a lane of its own. */
    struct {
        uint32_t result, operands[SFPU_OPERANDS_MAX];
    } cases[CASES_MAX];
    uint8_t unknown_flags;
} examples[] = {
    {{"a product is fused into a sum", VECTORS("out = c + a * b")}, {{FUSED, {ROOT, ROOT, MINUS | F_1}}}},
    {{"and into a difference", VECTORS("out = a * b - c")}, {{FUSED, {ROOT, ROOT, F_1}}}},
    {{"through a variable", VECTORS("v_if (a > 0) { b *= a; b += c; } v_endif; out = b")},
     {{FUSED, {ROOT, ROOT, MINUS | F_1}}, {F_2, {MINUS | F_1, F_2, F_3}}}},
    {{"unless it has another use", VECTORS("vFloat p = a * b; vFloat sum = p + c; dst_reg[32] = p; out = sum")},
     {{UNFUSED, {ROOT, ROOT, MINUS | F_1}}}},
    {{"each lane takes one branch",
      VECTORS("v_if (a < 0) { c = 1.0f; } v_elseif (a < b) { c = 2.0f; } v_else { c += 4.0f; } v_endif; out = c")},
     {{F_1, {MINUS | F_1, F_2}}, {F_2, {F_1, F_2}}, {F_7, {F_2, F_2, F_3}}}},
    {{"an else stays inside the if around it",
      VECTORS("v_if (i > 0) { v_if (j == 1) { k = 1; } v_else { k = 2; } v_endif; k += 8; } v_endif; " BITS("k"))},
     {{9, {1, 1}}, {10, {1, 2}}, {5, {-1U, 2, 5}}}},
    {{"conditions combine", VECTORS("v_if (i == 1 || (j < 0 && !(i > 5))) { k = 1; } v_endif; " BITS("k"))},
     {{1, {1}}, {1, {5, -1U}}, {0, {6, -1U}}}},
    {{"a block narrows", VECTORS("v_block { v_and(i > 0); k += 1; v_and(i > 1); k += 1; } v_endblock; " BITS("k"))},
     {{0, {0}}, {1, {1}}, {2, {2}}}},
    {{"an addition narrows by its sign", VECTORS("v_block { vInt sum = __builtin_rvtt_sfpiadd_i(i.get(), -5, "
                                                 "SFPIADD_MOD1_CC_LT0); k = sum; } v_endblock; " BITS("k"))},
     {{-1U, {4}}, {7, {5, 0, 7}}}},
    /* Slopes of 1, 0.5 and 0.25, with no intercepts. The result has the operand's sign. */
    {{"a table of three words", VECTORS("out = lut(a, vUInt(0x00FF), vUInt(0x10FF), vUInt(0x20FF))")},
     {{0x3F000000, {0x3F000000}}, {MINUS | 0x3F400000, {MINUS | 0x3FC00000}}, {0x3FE00000, {F_7}}}},
    /* The last two entries are 1 times the operand, and 2. The others are 0. */
    {{"a table of six words, whose last entry starts at 3",
      VECTORS("vUInt z = 0x7C007C00; out = lut2_sign(a, z, z, vUInt(0x7C003C00), z, z, vUInt(0x40007C00))")},
     {{F_2, {MINUS | F_3}}, {0x40200000, {0x40200000}}, {0, {F_1}}}},
    {{"or at 4", VECTORS("vUInt z = 0x7C007C00; out = lut2(a, z, z, vUInt(0x7C003C00), z, z, vUInt(0x40007C00), 0)")},
     {{MINUS | F_3, {MINUS | F_3}}, {F_2, {F_7}}}},
    {{"a store obeys the condition", VECTORS("v_if (a < 0) { out = b; } v_endif")},
     {{F_2, {MINUS | F_1, F_2}}, {F_1, {F_1, F_2}}}},
    {{"integers are ordered by a difference that can wrap", VECTORS("v_if (i < j) { k = 1; } v_endif; " BITS("k"))},
     {{1, {-2U, 1}}, {0, {MINUS, 1}}}},
    {{"integer operators", VECTORS(BITS("((i - j) << 4 | as<vUInt>(k) >> 28) ^ 1"))}, {{0x29, {5, 3, MINUS}}}},
    {{"fields of floats", VECTORS("out = copysgn(setexp(a, exexp(b, ExponentMode::Biased) - 1), c)")},
     {{MINUS | F_3, {0x3FC00000, F_7, MINUS | F_1}}}},
    {{"conversions", VECTORS("out = convert<vFloat>(convert<vInt>(convert<vSMag16>(a, RoundMode::Nearest)) + j, "
                             "RoundMode::Nearest)")},
     {{MINUS | F_2, {0xC0200000, 1}}, {F_7, {F_3, 4}}}},
    {{"a clamp", VECTORS("out = sfpi::clamp(a, -2.0f, 3.0f)")},
     {{MINUS | F_2, {MINUS | F_7}}, {F_3, {F_7}}, {F_1, {F_1}}}},
    {{"two results at once", VECTORS("auto [low, high] = min_max(a, b); auto [whole, n] = sfpi::round(high); "
                                     "out = addexp(low, 1) + whole")},
     {{F_7, {0x40980000, F_1}}}},
    {{"lanes rotate", VECTORS("out = vFloat(subvec_shflror1(a))")}, {{0, {F_1}}, {F_1, {F_2}}}},
    {{"raw instructions share the LRegs",
      VECTORS("l_reg[LRegs::LReg2] = i; TTI_SFPIADD(5, 2, 3, 5); k = l_reg[LRegs::LReg3]; " BITS("k + j"))},
     {{8, {1, 2}}}},
    {{"and the constants", VECTORS("vConstFloatPrgm1 = 3.0f; TTI_SFPMOV(0, 13, 1, 0); "
                                   "out = vFloat(l_reg[LRegs::LReg1])")},
     {{F_3}}},
    {{"and obey a condition",
      VECTORS(
          "l_reg[LRegs::LReg2] = j; v_if (i < 0) { TTI_SFPLOADI(2, 2, 7); } v_endif; k = l_reg[LRegs::LReg2]; " BITS(
              "k"))},
     {{7, {-1U, 2}}, {2, {1, 2}}}},
    {{"a recording is played on new operands", "eltwise_unary/mac.h", "mac_tile_init<DataFormat::Float32>()",
      "mac_tile<DataFormat::Float32>(0, 1, 2, 0)"},
     {{FUSED, {ROOT, ROOT, MINUS | F_1}}, {F_7, {F_2, F_3, F_1}}}},
    {{"a value outlives thousands of others", VECTORS("for (int n = 0; n < 5000; n++) { k += j; } " BITS("k + i"))},
     {{10007, {7, 2}}}},
    {{"a variable has no value where it was never assigned",
      VECTORS("vFloat v; v_if (a < 0) { v = b; } v_endif; out = v")},
     {{F_2, {MINUS | F_1, F_2}}},
     UNKNOWN_UNWRITTEN},
    {{"and has one if every branch assigns it",
      VECTORS("vFloat v; v_if (a < 0) { v = b; } v_else { v = c; } v_endif; out = v")},
     {{F_2, {MINUS | F_1, F_2}}}},
};

static void check(const struct example *example, struct built_functions *built, size_t index)
{
    /* The last section's bystanders are not looked at. */
    static struct sfpu_operands operands = {.sections = 2};
    for (size_t lane = 0; lane < CASES_MAX; lane++) {
        for (size_t operand = 0; operand < SFPU_OPERANDS_MAX; operand++) {
            operands.bits[operand][2 * lane] = example->cases[lane].operands[operand];
        }
    }
    const struct sfpu_results *results = built_functions_run(built, index, &operands);
    unsigned unknown_flags = 0;
    for (size_t i = 0; i < SFPU_TILE_DATUMS; i++) {
        unknown_flags |= results->unknown_flags[0][i];
    }
    ck_assert_msg(unknown_flags == example->unknown_flags, "%s: marks %u", example->statements.claim, unknown_flags);
    for (size_t lane = 0; lane < CASES_MAX && (lane == 0 || example->cases[lane].operands[0] != 0); lane++) {
        ck_assert_msg(results->bits[0][2 * lane] == example->cases[lane].result, "%s: lane %zu is %#x",
                      example->statements.claim, lane, results->bits[0][2 * lane]);
    }
}

START_TEST(each_statement_gives_the_bits_that_the_compiled_one_would)
{
    struct sfpu_function functions[COUNT_OF(examples)];
    struct sfpu_case cases[COUNT_OF(examples)];
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        const struct statements *given = &examples[i].statements;
        functions[i] = (struct sfpu_function){
            {given->claim, given->call}, given->header, given->init, SFPU_OPERANDS_MAX, .has_fixed_tiles = true};
        cases[i] = (struct sfpu_case){&functions[i], FORMAT_Float32, SFPU_32_BIT_DEST};
    }
    struct built_functions built;
    built_functions_init(&built, (enum chip)_i, cases, COUNT_OF(cases));
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        check(&examples[i], &built, i);
    }
    built_functions_free(&built);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, each_statement_gives_the_bits_that_the_compiled_one_would, CHIP_WORMHOLE,
                        CHIP_BLACKHOLE + 1);
}
