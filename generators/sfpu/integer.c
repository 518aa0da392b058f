/* Element-wise functions of one integer. */
#include "generators/sfpu/rows.h"

/* `name`_tile_init(), then `name`_tile_int32 or the like. */
#define TYPED(name, suffix, header, arguments)                                                                         \
    ROW(name "." suffix, header, name "_tile_init()", name "_tile_" suffix "(" arguments ")"), 1
#define INT32(name, header, arguments) TYPED(name, "int32", header, arguments), SFPU_INT32
#define UINT32(name, header, arguments) TYPED(name, "uint32", header, arguments), SFPU_UINT32
#define UINT16(name, header, arguments) TYPED(name, "uint16", header, arguments), SFPU_UINT16
#define OF_ANY(name, header) ROW(name, header, name "_tile_init()", name "_tile<FORMAT>(a, m)"), 1, INTEGERS
#define COMPARISON(name) INT32("unary_" name, UNARY("comp"), "a, m"), SIGNED
#define SCALAR(name)                                                                                                   \
    ROW(name "_unary.int32", UNARY("binop_with_scalar"), "binop_with_scalar_tile_init()",                              \
        name "_unary_tile_int32(a, m)"),                                                                               \
        1, SFPU_INT32, SIGNED
#define EXTREME(name, suffix, type)                                                                                    \
    ROW(name "." suffix, CORE, name "_" suffix "_tile_init()", name "_" suffix "_tile(a, m)"), 1, type,                \
        SFPU_DISABLE_SFPLOADMACRO

#define SIGNED PARAMETERS({5}, {0}, {-1}, {-70000}, {INT32_MAX}, {INT32_MIN})
#define UNSIGNED PARAMETERS({5}, {0}, {70000}, {INT32_MAX}, {1U << 31}, {UINT32_MAX})
#define MASKS PARAMETERS({0x5A3C}, {0x80F1000F})
#define COUNTS PARAMETERS({3}, {0}, {15}, {31}, {32}, {1U << 31})

static const struct sfpu_function functions[] = {
    {INT32("abs", CORE, "a")},
    {SCALAR("add")},
    {OF_ANY("bitwise_and", UNARY("bitwise")), MASKS},
    {TILE("bitwise_not", UNARY("bitwise_not"), "a"), 1, SFPU_INT32},
    {OF_ANY("bitwise_or", UNARY("bitwise")), MASKS},
    {OF_ANY("bitwise_xor", UNARY("bitwise")), MASKS},
    {INT32("clamp", UNARY("clamp"), "a, m, n"),
     PARAMETERS({-5, 9}, {3, 70000}, {-70000, -3}, {0, 0}, {INT32_MIN, INT32_MAX})},
    {INT32("eqz", UNARY("comp"), "a")},
    {UINT16("eqz", UNARY("comp"), "a")},
    {UINT32("eqz", UNARY("comp"), "a")},
    {ROW("fill.int", UNARY("fill"), "fill_tile_init()", "fill_tile_int<FORMAT>(a, m)"), 1, INTEGERS, MASKS},
    {INT32("gez", UNARY("comp"), "a")},
    {INT32("gtz", UNARY("comp"), "a")},
    {UINT32("identity", UNARY("identity"), "a")},
    {OF_ANY("left_shift", UNARY("shift")), COUNTS},
    {INT32("lez", UNARY("comp"), "a")},
    {INT32("ltz", UNARY("comp"), "a")},
    {ROW("mul_int.square", "mul_int_sfpu", "mul_int_tile_init<FORMAT>()", "mul_int_tile<FORMAT>(a, a, a)"), 1, INTEGERS,
     SFPU_DISABLE_SFPLOADMACRO},
    {INT32("negative", UNARY("negative"), "a")},
    {INT32("nez", UNARY("comp"), "a")},
    {UINT16("nez", UNARY("comp"), "a")},
    {UINT32("nez", UNARY("comp"), "a")},
    {INT32("relu", UNARY("relu"), "a")},
    {INT32("relu_max", UNARY("relu"), "a, m"), SIGNED},
    {UINT16("relu_max", UNARY("relu"), "a, m"), PARAMETERS({5}, {40000})},
    {UINT32("relu_max", UNARY("relu"), "a, m"), UNSIGNED},
    {INT32("relu_min", UNARY("relu"), "a, m"), SIGNED},
    {UINT16("relu_min", UNARY("relu"), "a, m"), PARAMETERS({5}, {40000})},
    {UINT32("relu_min", UNARY("relu"), "a, m"), UNSIGNED},
    {ROW("remainder.uint32", UNARY("remainder"), "remainder_tile_uint32_init()", "remainder_tile_uint32(a, m)"), 1,
     SFPU_UINT32, PARAMETERS({7}, {1}, {1024}, {70001}, {INT32_MAX}, {1U << 31}, {3000000001}, {UINT32_MAX})},
    {OF_ANY("right_shift", UNARY("shift")), COUNTS},
    {ROW("rsub_unary.int32", UNARY("binop_with_scalar.h ") UNARY("rsub"), "rsub_unary_int32_tile_init()",
         "rsub_unary_int32_tile(a, m)"),
     1, SFPU_INT32, SIGNED},
    {ROW("signbit.int32", CORE, "signbit_tile_int32_init()", "signbit_tile_int32(a)"), 1, SFPU_INT32,
     SFPU_DISABLE_SFPLOADMACRO},
    {SCALAR("sub")},
    {COMPARISON("eq")},
    {COMPARISON("ge")},
    {COMPARISON("gt")},
    {COMPARISON("le")},
    {COMPARISON("lt")},
    {EXTREME("unary_max", "int32", SFPU_INT32), SIGNED},
    {EXTREME("unary_max", "uint32", SFPU_UINT32), UNSIGNED},
    {EXTREME("unary_min", "int32", SFPU_INT32), SIGNED},
    {EXTREME("unary_min", "uint32", SFPU_UINT32), UNSIGNED},
    {COMPARISON("ne")},
};

const struct sfpu_family sfpu_integer = {functions, COUNT_OF(functions)};
