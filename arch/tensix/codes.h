/* codes.h: the four-bit format codes in Wormhole's and Blackhole's registers, under the library's names. */
#ifndef LLKFUZZ_ARCH_TENSIX_CODES_H
#define LLKFUZZ_ARCH_TENSIX_CODES_H

#include "arch/tables/formats.h"

enum {
    CODE_FLOAT32,
    CODE_FLOAT16,
    CODE_BFP8,
    CODE_BFP4,
    CODE_TF32,
    CODE_FLOAT16_B,
    CODE_BFP8_B,
    CODE_BFP4_B,
    CODE_INT32,
    CODE_UINT16,
    CODE_LF8,
    CODE_BFP2,
    CODE_INT8 = 14,
    CODE_BFP2_B,
    CODE_COUNT,
};

/* Sets of codes. */
enum {
    CODES_BLOCK =
        1 << CODE_BFP8 | 1 << CODE_BFP4 | 1 << CODE_BFP2 | 1 << CODE_BFP8_B | 1 << CODE_BFP4_B | 1 << CODE_BFP2_B,
    CODES_FLOAT =
        CODES_BLOCK | 1 << CODE_FLOAT32 | 1 << CODE_TF32 | 1 << CODE_FLOAT16 | 1 << CODE_FLOAT16_B | 1 << CODE_LF8,
};

/* The units step through registers by a size that they take from a code's low two bits. */
static inline unsigned code_register_bytes(unsigned code)
{
    return code % 4 == 0 ? 4 : code % 4 == 1 ? 2 : 1;
}

/* The plainest format of those that share the code; Float16_b if it is unassigned. */
static inline enum format code_format(unsigned code)
{
    static const uint8_t by_code[CODE_COUNT] = {FORMAT_Float32,
                                                FORMAT_Float16,
                                                FORMAT_Bfp8,
                                                FORMAT_Bfp4,
                                                FORMAT_Tf32,
                                                FORMAT_Float16_b,
                                                FORMAT_Bfp8_b,
                                                FORMAT_Bfp4_b,
                                                FORMAT_Int32,
                                                FORMAT_UInt16,
                                                FORMAT_Lf8,
                                                FORMAT_Bfp2,
                                                [CODE_INT8] = FORMAT_Int8,
                                                FORMAT_Bfp2_b};
    return by_code[code];
}

/* Where a unit's groups of config words lie, from the start of its section. */
enum {
    THCON_DESCRIPTOR = 0,
    THCON_PACKER = 4,
    THCON_UNPACKER = 8,
    THCON_BASES = 12,
    THCON_DESTINATIONS = 20,
    THCON_WIDTHS = 22,
    THCON_OFFSETS = 28,
    THCON_SECOND_PACKER = 32,
    THCON_PACKER_LIMITS = 36,
};

#endif
