/* function.h: the compute API's SFPU functions on Wormhole and Blackhole, as a kernel calls them, and the cases in
 * which a sign-off runs each. A description says how to call a function and never what it should give. Descriptions are
 * static. Their names appear in users' files: never change one. */
#ifndef LLKFUZZ_GENERATORS_SFPU_FUNCTION_H
#define LLKFUZZ_GENERATORS_SFPU_FUNCTION_H

#include "generators/space.h"

#define SFPU_PREFIX "sfpu."
/* It calls nothing, and so shows whether tiles come through Dest unchanged. */
#define SFPU_CONTROL SFPU_PREFIX "no_call"

/* A call has four tiles of Dest, which is as many as one half holds of 32 bits. */
enum { SFPU_TILES = 4, SFPU_TILE_SIDE = 32, SFPU_TILE_DATUMS = 1024, SFPU_OPERANDS_MAX = 3 };

/* A format in L1, with a width of Dest. Int8 is a byte of two's complement, which kernels move as UInt8. */
enum sfpu_type {
    SFPU_BF16 = 1 << 0,
    SFPU_BF16_IN_32 = 1 << 1,
    SFPU_FP32 = 1 << 2,
    SFPU_INT32 = 1 << 3,
    SFPU_UINT32 = 1 << 4,
    SFPU_UINT16 = 1 << 5,
    SFPU_UINT16_IN_32 = 1 << 6,
    SFPU_UINT8 = 1 << 7,
    SFPU_INT8 = 1 << 8,
};

/* What a kernel is compiled with. */
enum sfpu_mode {
    SFPU_32_BIT_DEST = 1 << 0,
    SFPU_APPROX = 1 << 1,
    SFPU_DISABLE_SFPLOADMACRO = 1 << 2,
    SFPU_INP_FLOAT32 = 1 << 3, /* ttnn defines it for Float32 tensors */
    SFPU_MODE_COMBINATIONS = 1 << 4,
};

/* What a function is given. */
enum sfpu_stimulus {
    /* For an element-wise function. */
    SFPU_ELEMENTS,
    SFPU_WITH_EXP_OF_NEGATIVE, /* the second operand is that of the first */
    SFPU_WITH_LOG_OF_REFLECTED,
    /* For a function of whole tiles, all four are filled. */
    SFPU_ANY_NUMBERS,
    SFPU_SUMMANDS,          /* so small that no sum of a few tiles is rounded */
    SFPU_SAMPLES,           /* of like size */
    SFPU_DISTINCT_KEYS,     /* two tiles of them, then two of their indices */
    SFPU_TIED_KEYS,         /* likewise */
    SFPU_SUMMANDS_AND_ROWS, /* the last tile is bytes: a row's number, or 255 */
};

/* The statements are C++, and may use what generators/kernels/sfpu/function.h declares. */
struct sfpu_function {
    /* After a second dot, a name has the form of the call, as in sfpu.exp.scaled. The summary is the call. */
    struct op op;
    const char
        *header; /* one or more, with spaces between: the library's as they are included, else below api/compute/ */
    const char *init;
    unsigned operands; /* 0 for a function of whole tiles */
    unsigned types;    /* the set that its first operand may have */
    unsigned modes;    /* those that change its code, beside the width of Dest */
    const double (*parameters)[2];
    size_t parameter_count;
    enum sfpu_type other_type, result_type; /* of the other operands and of the result, if not the first's */
    enum sfpu_stimulus stimulus;
    bool has_fixed_tiles; /* its operands must be Dest's first tiles */
};

/* NULL past the last. */
const struct sfpu_function *sfpu_function_at(size_t index);
/* Its name, and in `*chips` its chips; NULL past the last. */
const char *sfpu_function_name_at(size_t index, unsigned *chips);
/* NULL if there is none of that name. Ignores letter case. */
const struct sfpu_function *sfpu_function_find(const char *name);
/* How much of its name is left without the form of the call. */
size_t sfpu_function_stem(const struct sfpu_function *function);

/* The axes that every function has, for cases and waivers. */
enum { SFPU_AXIS_FORMAT, SFPU_AXIS_DEST, SFPU_AXIS_APPROX, SFPU_AXIS_NO_MACROS, SFPU_AXIS_RANGE, SFPU_AXIS_COUNT };
extern const struct axis sfpu_axes[SFPU_AXIS_COUNT + 1];

/* The values of the last: where the most extreme of a datum's operands lies. */
enum sfpu_range {
    SFPU_ORDINARY,
    SFPU_SMALL,
    SFPU_LARGE,
    SFPU_ZERO,
    SFPU_INFINITE,
    SFPU_DENORMAL,
    SFPU_NAN,
    SFPU_RANGE_COUNT
};

struct sfpu_case {
    const struct sfpu_function *function;
    enum format format; /* of the first operand */
    unsigned modes;
    double p, q;
};

/* Appends the sign-off's cases of the function to the stb_ds array. */
void sfpu_cases_add(const struct sfpu_function *function, struct sfpu_case **cases);
/* "sfpu.clamp (Float16_b, 32-bit Dest, approx, p=-1, q=1)". It names the case in must-pass lists: never change it. */
void sfpu_case_format(const struct sfpu_case *sfpu_case, struct text *text);
struct config sfpu_case_config(const struct sfpu_case *sfpu_case, enum sfpu_range range);
/* In L1, before the call and after it. A float leaves as Float32, which shows all that Dest holds. */
enum format sfpu_case_input_format(const struct sfpu_case *sfpu_case, unsigned tile);
enum format sfpu_case_output_format(const struct sfpu_case *sfpu_case, unsigned tile);

#endif
