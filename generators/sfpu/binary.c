/* Element-wise functions of two or three operands. */
#include "generators/sfpu/rows.h"

#define BINARY "eltwise_binary_sfpu"

#define OF_TWO(name, header) TILE(name, header, "a, b, out"), 2
#define OF_FLOATS(name, header) OF_TWO(name "_binary", header), FLOATS
#define OF_ANY(name, header, init) ROW(name, header, init, name "_tile<FORMAT>(a, b, out)"), 2, INTEGERS
#define OF_THREE(name, header, more)                                                                                   \
    ROW(name, header, name "_tile_init()", name "_tile<FORMAT>(a, b, c, out" more ")"), 3
#define TO_NEAREST(name)                                                                                               \
    ROW(name "_binary.nearest", BINARY, name "_binary_tile_init()",                                                    \
        name "_binary_tile<DstRoundingMode::NearestEven>(a, b, out)"),                                                 \
        2, SFPU_BF16
#define BITWISE(name) OF_ANY("bitwise_" name "_binary", "binary_bitwise_sfpu", "binary_bitwise_tile_init()")
#define SHIFT(name) OF_ANY("binary_" name "_shift", "binary_shift", "binary_shift_tile_init()")
#define COMPARISON(name) OF_ANY(name "_int", "binary_comp", name "_int_tile_init<FORMAT>()")
#define EXTREME(name, suffix, type)                                                                                    \
    ROW(name "." suffix, "binary_max_min", name "_" suffix "_tile_init()", name "_" suffix "_tile(a, b, out)"), 2,     \
        type, SFPU_DISABLE_SFPLOADMACRO
#define REST(name, suffix)                                                                                             \
    ROW(name "_binary." suffix, "binary_" name, name "_" suffix "_tile_init()", name "_" suffix "_tile(a, b, out)"), 2
#define GATED(name) ROW_ON(ON_BLACKHOLE, name, name, name "_tile_init()", name "_tile(a, b, out)"), 2, FLOATS
#define TOLERANCES PARAMETERS({0x1p-6, 0x1p-10}, {0, 0})

static const struct sfpu_function functions[] = {
    {OF_FLOATS("add", BINARY)},
    {TO_NEAREST("add")},
    {OF_ANY("add_int", "add_int_sfpu", "add_int_tile_init()")},
    {ROW("add_int.next_tile", UNARY("sfpu_int_sum"), "sfpu_sum_int_init()", "sfpu_add_int(a)"), 2, SFPU_INT32,
     .has_fixed_tiles = true},
    {OF_THREE("addcdiv", UNARY("addcdiv"), ", p"), FLOATS, SFPU_APPROX, PARAMETERS({-0.7F})},
    {OF_THREE("addcmul", UNARY("addcmul"), ", p"), FLOATS, PARAMETERS({-0.7F})},
    {OF_FLOATS("atan2", "atan2"), SFPU_APPROX},
    {SHIFT("left")},
    {SHIFT("logical_right")},
    {OF_TWO("binary_max", "binary_max_min"), FLOATS, SFPU_DISABLE_SFPLOADMACRO},
    {EXTREME("binary_max", "int32", SFPU_INT32)},
    {EXTREME("binary_max", "uint32", SFPU_UINT32)},
    {OF_TWO("binary_min", "binary_max_min"), FLOATS, SFPU_DISABLE_SFPLOADMACRO},
    {EXTREME("binary_min", "int32", SFPU_INT32)},
    {EXTREME("binary_min", "uint32", SFPU_UINT32)},
    {SHIFT("right")},
    {BITWISE("and")},
    {BITWISE("or")},
    {BITWISE("xor")},
    {GATED("clamped_silu_glu")},
    {ROW("copy_dest_values", "copy_dest_values", "copy_dest_values_init()", "copy_dest_values<FORMAT>(b, a)"), 2,
     FLOATS | INTEGERS},
    {ROW("copy_dest_values.untyped", "copy_dest_values", "copy_dest_values_init()", "copy_dest_values(b, a)"), 2,
     FLOATS},
    {OF_FLOATS("div", BINARY), SFPU_APPROX},
    {OF_TWO("div_int32", "div_int32_sfpu"), SFPU_INT32, SFPU_APPROX, .result_type = SFPU_FP32},
    {OF_TWO("div_int32_floor", "div_int32_floor"), SFPU_INT32},
    {OF_TWO("div_int32_trunc", "div_int32_floor"), SFPU_INT32},
    {OF_FLOATS("eq", BINARY)},
    {COMPARISON("eq")},
    {OF_FLOATS("fmod", "binary_fmod"), SFPU_APPROX},
    {REST("fmod", "int32"), SFPU_INT32},
    {OF_TWO("gcd", "gcd"), SFPU_INT32},
    {OF_FLOATS("ge", BINARY)},
    {COMPARISON("ge")},
    {OF_FLOATS("gt", BINARY)},
    {COMPARISON("gt")},
    {TILE("isclose_binary", "isclose", "a, b, out, p, q"), 2, FLOATS, TOLERANCES},
    {ROW("isclose_binary.equal_nan", "isclose", "isclose_binary_tile_init()",
         "isclose_binary_tile<true>(a, b, out, p, q)"),
     2, SFPU_FP32, TOLERANCES},
    {OF_TWO("lcm", "lcm"), SFPU_INT32},
    {OF_FLOATS("le", BINARY)},
    {COMPARISON("le")},
    {OF_THREE("lerp", UNARY("lerp"), ""), FLOATS},
    {TILE("lgamma_adjusted", UNARY("lgamma"), "a, b, c, out"), 3, FLOATS},
    {OF_TWO("lgamma_stirling_float", UNARY("lgamma")), SFPU_FP32, SFPU_APPROX, .stimulus = SFPU_WITH_LOG_OF_REFLECTED},
    {OF_FLOATS("logaddexp", "logaddexp")},
    {OF_FLOATS("logaddexp2", "logaddexp2")},
    {OF_TWO("logsigmoid", "logsigmoid"), FLOATS, .stimulus = SFPU_WITH_EXP_OF_NEGATIVE},
    {OF_FLOATS("lt", BINARY)},
    {COMPARISON("lt")},
    {ROW("mac", UNARY("mac"), "mac_tile_init<FORMAT>()", "mac_tile<FORMAT>(a, b, c, a)"), 3, FLOATS,
     .has_fixed_tiles = true},
    {TILE("mask", "mask", "a, b"), 2, SFPU_BF16 | SFPU_BF16_IN_32, .has_fixed_tiles = true},
    {ROW("mask.int32", "mask", "mask_tile_init()", "mask_tile(a, b, DataFormat::Int32)"), 2, SFPU_INT32,
     .has_fixed_tiles = true},
    {ROW("mask_posinf", "mask", "mask_tile_init()", "mask_posinf_tile(a, b)"), 2, SFPU_BF16 | SFPU_BF16_IN_32,
     .has_fixed_tiles = true},
    {OF_FLOATS("mul", BINARY)},
    {OF_ANY("mul_int", "mul_int_sfpu", "mul_int_tile_init<FORMAT>()"), SFPU_DISABLE_SFPLOADMACRO},
    {OF_FLOATS("ne", BINARY)},
    {COMPARISON("ne")},
    {OF_TWO("nextafter_bf16_binary", "nextafter"), SFPU_BF16 | SFPU_BF16_IN_32},
    {OF_TWO("nextafter_binary", "nextafter"), SFPU_FP32},
    {OF_FLOATS("power", BINARY)},
    {OF_FLOATS("remainder", "binary_remainder"), SFPU_APPROX},
    {REST("remainder", "int32"), SFPU_INT32},
    {REST("remainder", "uint32"), SFPU_UINT32},
    {OF_FLOATS("rsub", BINARY)},
    {TO_NEAREST("rsub")},
    {OF_ANY("rsub_int", "sub_int_sfpu", "rsub_int_tile_init()")},
    {GATED("situ_glu")},
    {OF_THREE("snake_beta", UNARY("snake_beta"), ""), FLOATS, SFPU_APPROX},
    {OF_FLOATS("sub", BINARY)},
    {TO_NEAREST("sub")},
    {OF_ANY("sub_int", "sub_int_sfpu", "sub_int_tile_init()")},
    {OF_THREE("where", UNARY("where"), ""), SFPU_BF16 | SFPU_FP32 | SFPU_INT32 | SFPU_UINT32,
     SFPU_DISABLE_SFPLOADMACRO},
    {OF_FLOATS("xlogy", "xlogy")},
};

const struct sfpu_family sfpu_binary = {functions, COUNT_OF(functions)};
