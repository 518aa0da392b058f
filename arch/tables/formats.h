/* formats.h: data formats by the library's names. A code means different things on different chips, so everything
 * else in llkfuzz holds an `enum format`, and asks here for the code. Static tables. */
#ifndef LLKFUZZ_ARCH_TABLES_FORMATS_H
#define LLKFUZZ_ARCH_TABLES_FORMATS_H

#include "base/chip.h"

enum { FORMAT_ABSENT = -1 };

enum format_family {
    FAMILY_FLOAT,
    FAMILY_BLOCK,       /* sixteen datums share an exponent */
    FAMILY_MICROSCALED, /* thirty-two datums share a scale */
    FAMILY_INTEGER,
    FAMILY_PAIRED, /* two datums to a source register cell; never in L1 */
};

/* Name, family, bits a datum, and the code on Wormhole, Blackhole and Quasar. The plainest comes first. */
#define FORMATS(X)                                                                                                     \
    X(Float16_b, FLOAT, 16, 5, 5, 5)                                                                                   \
    X(Float16, FLOAT, 16, 1, 1, 1)                                                                                     \
    X(Float32, FLOAT, 32, 0, 0, 0)                                                                                     \
    X(Tf32, FLOAT, 32, 4, 4, 4)                                                                                        \
    X(Bfp8_b, BLOCK, 8, 6, 6, -1)                                                                                      \
    X(Bfp4_b, BLOCK, 4, 7, 7, -1)                                                                                      \
    X(Bfp2_b, BLOCK, 2, 15, 15, -1)                                                                                    \
    X(Bfp8, BLOCK, 8, 2, 2, -1)                                                                                        \
    X(Bfp4, BLOCK, 4, 3, 3, -1)                                                                                        \
    X(Bfp2, BLOCK, 2, 11, 11, -1)                                                                                      \
    X(Lf8, FLOAT, 8, 10, 10, -1)                                                                                       \
    X(Fp8_e4m3, FLOAT, 8, -1, 26, -1)                                                                                  \
    X(Fp8R, FLOAT, 8, -1, -1, 10)                                                                                      \
    X(Fp8P, FLOAT, 8, -1, -1, 16)                                                                                      \
    X(Int32, INTEGER, 32, 8, 8, 8)                                                                                     \
    X(UInt32, INTEGER, 32, 24, 24, -1)                                                                                 \
    X(Int16, INTEGER, 16, -1, -1, 9)                                                                                   \
    X(UInt16, INTEGER, 16, 9, 9, 130)                                                                                  \
    X(Int8, INTEGER, 8, 14, 14, 14)                                                                                    \
    X(UInt8, INTEGER, 8, 30, 30, 17)                                                                                   \
    X(Int4, INTEGER, 4, -1, -1, 23)                                                                                    \
    X(UInt4, INTEGER, 4, -1, -1, 25)                                                                                   \
    X(MxFp8R, MICROSCALED, 8, -1, -1, 18)                                                                              \
    X(MxFp8P, MICROSCALED, 8, -1, -1, 20)                                                                              \
    X(MxFp6R, MICROSCALED, 6, -1, -1, 19)                                                                              \
    X(MxFp6P, MICROSCALED, 6, -1, -1, 21)                                                                              \
    X(MxFp4, MICROSCALED, 4, -1, -1, 22)                                                                               \
    X(MxInt8, MICROSCALED, 8, -1, -1, 2)                                                                               \
    X(MxInt4, MICROSCALED, 4, -1, -1, 3)                                                                               \
    X(MxInt2, MICROSCALED, 2, -1, -1, 11)                                                                              \
    X(MxFp4_2x_A, PAIRED, 4, -1, -1, 27)                                                                               \
    X(MxFp4_2x_B, PAIRED, 4, -1, -1, 24)                                                                               \
    X(Int8_2x, PAIRED, 8, -1, -1, 26)                                                                                  \
    X(UInt8_2x, PAIRED, 8, -1, -1, 28)

#define FORMAT_AS_ENUM(name, ...) FORMAT_##name,
enum format { FORMATS(FORMAT_AS_ENUM) FORMAT_COUNT };

struct format_info {
    const char *name;
    enum format_family family;
    unsigned bits;
    int codes[CHIP_COUNT]; /* what the library's DataFormat holds, or FORMAT_ABSENT */
};

extern const struct format_info formats[FORMAT_COUNT];

#endif
