/* The adders in L1's port. Each expected value is worked out by hand from Packers/Accumulation.md. */
#include "arch/tensix/data/registers.h"
#include "base/memory.h"
#include "tests/support/suite.h"

static const struct example {
    const char *claim;
    enum chip chip;
    enum format format;
    uint32_t old, datum, sum;
} examples[] = {
    {"a tie goes down to even", CHIP_WORMHOLE, FORMAT_Float32, 0x3F800000, 0x33800000, 0x3F800000},
    {"or up", CHIP_WORMHOLE, FORMAT_Float32, 0x3F800001, 0x33800000, 0x3F800002},
    {"a denormal is zero", CHIP_WORMHOLE, FORMAT_Float32, 0x00800000, 0x00400000, 0x00800000},
    {"so is a sum that small", CHIP_WORMHOLE, FORMAT_Float32, 0x80C00000, 0x00800000, 0x80000000},
    {"there is one NaN", CHIP_WORMHOLE, FORMAT_Float32, 0xFF800000, 0x7F800000, 0x7FC00000},
    {"a tie goes to even", CHIP_BLACKHOLE, FORMAT_Float16_b, 0x3F80, 0x3B80, 0x3F80},
    {"a little more goes up", CHIP_BLACKHOLE, FORMAT_Float16_b, 0x3F80, 0x3B81, 0x3F81},
    {"padding clears minus zero", CHIP_BLACKHOLE, FORMAT_Float16_b, 0x8000, 0, 0},
    {"infinities cancel to NaN", CHIP_BLACKHOLE, FORMAT_Float16_b, 0xFF80, 0x7F80, 0x7FC0},
    {"a NaN in L1 becomes infinite", CHIP_BLACKHOLE, FORMAT_Float16_b, 0xFFC0, 0x7FC1, 0xFF80},
    {"and yields to infinity", CHIP_BLACKHOLE, FORMAT_Float16_b, 0xFFC0, 0x7F80, 0x7F80},
    {"a NaN that arrives is a number", CHIP_BLACKHOLE, FORMAT_Float16_b, 0xFF40, 0x7FC0, 0x7F40},
    {"a tie goes to even", CHIP_WORMHOLE, FORMAT_Float16, 0x3C01, 0x1000, 0x3C02},
    {"it saturates", CHIP_WORMHOLE, FORMAT_Float16, 0xFFFF, 0xFC00, 0xFFFF},
    {"opposites cancel", CHIP_WORMHOLE, FORMAT_Float16, 0x7400, 0xF400, 0},
    {"but not the largest", CHIP_WORMHOLE, FORMAT_Float16, 0x7800, 0xF800, 0x7FFF},
    {"a small sum is zero", CHIP_WORMHOLE, FORMAT_Float16, 0x8600, 0x0400, 0x8000},
    {"a smaller one saturates", CHIP_WORMHOLE, FORMAT_Float16, 0x8500, 0x0400, 0xFFFF},
    {"a sign and a magnitude", CHIP_WORMHOLE, FORMAT_Int32, 2, 0x80000005, 0x80000003},
    {"the largest can fall", CHIP_WORMHOLE, FORMAT_Int32, 0x7FFFFFFF, 0x80000001, 0x7FFFFFFE},
    {"or it stays", CHIP_BLACKHOLE, FORMAT_Int32, 0x7FFFFFFF, 0x80000001, 0x7FFFFFFF},
    {"one past the least wraps", CHIP_WORMHOLE, FORMAT_Int32, 0xFFFFFFFF, 0x80000001, 0},
    {"two past it saturates", CHIP_WORMHOLE, FORMAT_Int32, 0xFFFFFFFF, 0x80000002, 0xFFFFFFFF},
    {"bytes saturate", CHIP_BLACKHOLE, FORMAT_Int8, 0xE4, 0xE4, 0xFF},
    {"unsigned ones too", CHIP_BLACKHOLE, FORMAT_UInt8, 200, 100, 255},
    {"four bytes are one float", CHIP_WORMHOLE, FORMAT_Int8, 0x01020304, 0x01020304, 0x01820304},
};

START_TEST(a_sum_has_the_documented_bits)
{
    const struct example *example = &examples[_i];
    const uint32_t sum = l1_sum(example->chip, example->format, example->old, example->datum);
    ck_assert_msg(sum == example->sum, "%s, %s: %#x, not %#x", formats[example->format].name, example->claim, sum,
                  example->sum);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_sum_has_the_documented_bits, 0, COUNT_OF(examples));
}
