/* rows.h: shorthand for the tables of SFPU functions. Private to generators/sfpu/. */
#ifndef LLKFUZZ_GENERATORS_SFPU_ROWS_H
#define LLKFUZZ_GENERATORS_SFPU_ROWS_H

#include "generators/sfpu/function.h"

struct sfpu_family {
    const struct sfpu_function *functions;
    size_t count;
};

extern const struct sfpu_family sfpu_unary, sfpu_integer, sfpu_binary, sfpu_conversions, sfpu_whole_tiles,
    sfpu_unwrapped;

#define ROW_ON(chips, name, header, init, call) {SFPU_PREFIX name, call, chips, .axes = sfpu_axes}, header ".h", init
#define ROW(...) ROW_ON(ON_TT1XX, __VA_ARGS__)
/* The usual form: `name`_tile_init(), then `name`_tile with these arguments. */
#define TILE(name, header, arguments) ROW(name, header, name "_tile_init()", name "_tile(" arguments ")")

#define CORE "compute_kernel_api"
#define UNARY(header) "eltwise_unary/" header

#define FLOATS (SFPU_BF16 | SFPU_BF16_IN_32 | SFPU_FP32)
#define INTEGERS (SFPU_INT32 | SFPU_UINT32 | SFPU_UINT16)

/* Each is {p} or {p, q}, the plainest first. */
#define PARAMETERS(...)                                                                                                \
    .parameters = (const double[][2]){__VA_ARGS__},                                                                    \
    .parameter_count = sizeof((const double[][2]){__VA_ARGS__}) / sizeof(double[2])

#endif
