#include "arch/tensix/data/codec.h"

enum { BLOCK_MAGNITUDE_BITS = 7, E4M3_REBIAS = 8 };

bool format_has_short_exponent(enum format format)
{
    switch (format) {
    case FORMAT_Float16:
    case FORMAT_Bfp8:
    case FORMAT_Bfp4:
    case FORMAT_Bfp2:
    case FORMAT_Lf8:
    case FORMAT_Fp8_e4m3:
    case FORMAT_Fp8R:
    case FORMAT_Fp8P:
    case FORMAT_MxFp4_2x_A:
        return true;
    default:
        return false;
    }
}

/* A magnitude of 64 stands for the shared power of two. A lone sign bit is the lowest value that there is. */
static void decode_block(enum format format, uint32_t exponent, uint32_t row[ROW_DATUMS])
{
    const bool is_short = format_has_short_exponent(format);
    const uint32_t shift = 8 - formats[format].bits;
    const uint32_t lowest = is_short ? half_widened(0xFC00) : SIGN_BIT | EXPONENT_BITS;
    const uint32_t scale = (exponent + (is_short ? HALF_REBIAS : 0U) - 127 - (BLOCK_MAGNITUDE_BITS - 1)) << 23;
    FOR_COLUMNS (i) {
        const uint32_t byte = row[i] << shift;
        const uint32_t sign = (byte & 0x80) << 24;
        const uint32_t scaled = (bits_of((float)(int32_t)(byte & 0x7F)) + scale) & ~SIGN_BIT;
        row[i] = byte & 0x7F ? sign | scaled : sign ? lowest : 0;
    }
}

static void encode_block(enum format format, uint8_t *exponent, uint32_t row[ROW_DATUMS])
{
    const bool is_short = format_has_short_exponent(format);
    const uint32_t bits = formats[format].bits;
    uint32_t largest = 0;
    FOR_COLUMNS (i) {
        row[i] = is_short ? half_widened(half_narrowed(row[i])) : row[i];
        largest = (row[i] & EXPONENT_BITS) > largest ? row[i] & EXPONENT_BITS : largest;
    }
    FOR_COLUMNS (i) {
        const uint32_t below = (largest - (row[i] & EXPONENT_BITS)) >> 23;
        const uint32_t significand = row[i] & EXPONENT_BITS ? 0x80 | (row[i] >> 16 & 0x7F) : 0;
        const uint32_t near = below > BLOCK_MAGNITUDE_BITS ? 0 : ((significand >> below) + 1) / 2;
        const uint32_t magnitude = (near > 0x7F ? 0x7F : near) >> (8 - bits);
        row[i] = magnitude == 0 ? 0 : row[i] >> 31 << (bits - 1) | magnitude;
    }
    *exponent = (uint8_t)((largest >> 23) - (is_short && largest != 0 ? HALF_REBIAS : 0));
}

static uint32_t e4m3_widened(uint32_t byte)
{
    return half_widened((byte & 0x80) << 8 | (byte & 0x78 ? ((byte & 0x7F) << 7) + (E4M3_REBIAS << 10) : 0));
}

static uint32_t e4m3_narrowed(uint32_t bits)
{
    const uint32_t half = half_narrowed(bits);
    const int32_t rebiased = (int32_t)((half & 0x7FFF) >> 7) - (E4M3_REBIAS << 3);
    return (half >> 8 & 0x80) | (uint32_t)(rebiased < 0 ? 0 : rebiased > 0x7F ? 0x7F : rebiased);
}

/* Each format that needs no exponent, with its datum in terms of its field `x`, and its field in terms of its datum. */
#define PLAIN_FORMATS(X)                                                                                               \
    X(Float16_b, x << 16, x >> 16)                                                                                     \
    X(Float16, half_widened(x), half_narrowed(x))                                                                      \
    X(Float32, x, x)                                                                                                   \
    X(Tf32, x, truncated(x, 10))                                                                                       \
    X(Lf8, half_widened(x << 8), half_narrowed(x) >> 8)                                                                \
    X(Fp8R, half_widened(x << 8), half_narrowed(x) >> 8)                                                               \
    X(Fp8_e4m3, e4m3_widened(x), e4m3_narrowed(x))                                                                     \
    X(Fp8P, e4m3_widened(x), e4m3_narrowed(x))                                                                         \
    X(Int32, x, x)                                                                                                     \
    X(Int16, x, x & 0xFFFF)                                                                                            \
    X(UInt16, x, x & 0xFFFF)                                                                                           \
    X(Int8, (x & 0x80) << 24 | (x & 0x7F), (x >> 24 & 0x80) | (x & 0x7F))                                              \
    X(UInt8, x, x & 0xFF)

#define AS_CASE(name, result)                                                                                          \
    case FORMAT_##name:                                                                                                \
        FOR_COLUMNS (i) {                                                                                              \
            const uint32_t x = row[i];                                                                                 \
            row[i] = (result);                                                                                         \
        }                                                                                                              \
        return true;
#define AS_DECODER(name, datum, field) AS_CASE(name, datum)
#define AS_ENCODER(name, datum, field) AS_CASE(name, field)

/* NOLINTBEGIN(bugprone-branch-clone,readability-function-cognitive-complexity): the cases are rows of a table */
bool codec_decode(enum format format, uint8_t exponent, uint32_t row[ROW_DATUMS])
{
    switch (format) {
        PLAIN_FORMATS(AS_DECODER)
    default:
        break;
    }
    if (formats[format].family == FAMILY_BLOCK) {
        decode_block(format, exponent, row);
    }
    return formats[format].family == FAMILY_BLOCK;
}

bool codec_encode(enum format format, uint8_t *exponent, uint32_t row[ROW_DATUMS])
{
    switch (format) {
        PLAIN_FORMATS(AS_ENCODER)
    default:
        break;
    }
    if (formats[format].family == FAMILY_BLOCK) {
        encode_block(format, exponent, row);
    }
    return formats[format].family == FAMILY_BLOCK;
}
/* NOLINTEND(bugprone-branch-clone,readability-function-cognitive-complexity) */
