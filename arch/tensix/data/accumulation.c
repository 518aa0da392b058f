/* The adders in L1's port, which a packer uses in place of a write (Packers/Accumulation.md). They work on what lies in
 * L1, and know five formats. Anything else is added as if each four bytes were a Float32. Assumed: Quasar's are
 * Blackhole's, and what they make of another format is not known. */
#include <math.h>

#include "arch/tensix/data/registers.h"

#define QUIET_NAN 0x7FC00000u

static uint32_t flushed(uint32_t bits)
{
    return bits & EXPONENT_BITS ? bits : bits & SIGN_BIT;
}

static uint32_t add_float32(uint32_t old, uint32_t datum)
{
    const float sum = float_of(flushed(old)) + float_of(flushed(datum));
    return isnan(sum) ? QUIET_NAN : flushed(bits_of(sum));
}

/* A Float32 has over twice the digits of a 16-bit float, so a sum that is rounded to it first still rounds rightly. */
static uint32_t to_nearest_even(uint32_t bits, uint32_t dropped)
{
    return (bits + (1U << (dropped - 1)) - 1 + bit_at(bits, dropped)) >> dropped << dropped;
}

/* A NaN that arrives is a number with the highest exponent. One that is there already outweighs all but infinity. */
static uint32_t add_float16_b(uint32_t old, uint32_t datum)
{
    enum { SIGN = 0x8000, INFINITE = 0x7F80, HALVED = 0x80 };
    const uint32_t old_magnitude = old % SIGN, magnitude = datum % SIGN;
    if (old_magnitude >= INFINITE && magnitude != INFINITE) {
        return (old & SIGN) | INFINITE;
    }
    if (magnitude == INFINITE) {
        return (old ^ datum) == SIGN ? QUIET_NAN >> 16 : datum;
    }
    const float there = float_of(flushed(old << 16));
    const float sum = magnitude > INFINITE ? 2 * (there / 2 + float_of((datum - HALVED) << 16))
                                           : there + float_of(flushed(datum << 16));
    return to_nearest_even(flushed(bits_of(sum)), 16) >> 16;
}

/* It saturates, and so do a sum that is far too small, and the highest exponents when they cancel. */
static uint32_t add_float16(uint32_t old, uint32_t datum)
{
    enum { LARGEST = 0x7FFF };
    const float sum = float_of(flushed(half_widened(old))) + float_of(flushed(half_widened(datum)));
    const uint32_t sign = bits_of(sum) >> 31 << 15;
    if (sum == 0) {
        return bits_at(old, 10, 5) >= 30 ? LARGEST : sign;
    }
    return fabsf(sum) < 0x1p-15F   ? sign | LARGEST
           : fabsf(sum) < 0x1p-14F ? sign
                                   : half_narrowed(to_nearest_even(bits_of(sum), 13));
}

/* A sign and a magnitude. After Wormhole, a term at the largest magnitude is the result. */
static uint32_t add_signed(uint32_t old, uint32_t datum, uint32_t sign, bool on_wormhole)
{
    const int64_t largest = sign - 1, a = old % sign, b = datum % sign;
    const int64_t sum = (old & sign ? -a : a) + (datum & sign ? -b : b);
    const int64_t magnitude = sum < 0 ? -sum : sum;
    if (!on_wormhole && (a == largest || b == largest)) {
        return b == largest ? datum : old;
    }
    if (on_wormhole && sum == -largest - 1) {
        return 0;
    }
    return (sum < 0 ? sign : 0) | (uint32_t)(magnitude < largest ? magnitude : largest);
}

static enum format adder_for(enum chip chip, enum format format)
{
    const bool adds_bytes = chip != CHIP_WORMHOLE && (format == FORMAT_Int8 || format == FORMAT_UInt8);
    const bool has_own = format == FORMAT_Float16_b || format == FORMAT_Float16 || format == FORMAT_Int32;
    return adds_bytes || has_own ? format : FORMAT_Float32;
}

uint32_t l1_sum(enum chip chip, enum format format, uint32_t old, uint32_t datum)
{
    const enum format adder = adder_for(chip, format);
    switch (adder) {
    case FORMAT_Float16_b:
        return add_float16_b(old, datum);
    case FORMAT_Float16:
        return add_float16(old, datum);
    case FORMAT_Int32:
    case FORMAT_Int8:
        return add_signed(old, datum, 1U << (formats[adder].bits - 1), chip == CHIP_WORMHOLE);
    case FORMAT_UInt8:
        return old + datum < 0xFF ? old + datum : 0xFF;
    default:
        return add_float32(old, datum);
    }
}

void l1_accumulate(struct tensix *tensix, enum format format, uint64_t address, uint32_t size_bytes,
                   const uint8_t *bytes, const uint8_t *unknown_flags)
{
    const enum chip chip = tensix->chip->chip;
    const enum format adder = adder_for(chip, format);
    const uint32_t width = formats[adder].bits / 8;
    const bool is_described = formats[format].bits == formats[adder].bits || chip == CHIP_WORMHOLE ||
                              (chip == CHIP_BLACKHOLE && formats[format].family != FAMILY_BLOCK);
    uint8_t sums[ROW_BYTES_MAX], unknown_sums[ROW_BYTES_MAX];
    l1_read(tensix, address, size_bytes, sums, unknown_sums);
    for (uint32_t at = 0; at < size_bytes; at += width) {
        uint32_t old = 0, datum = 0;
        uint8_t unknown = is_described ? 0 : UNKNOWN_UNDESCRIBED;
        for (uint32_t i = 0; i < width; i++) {
            old |= (uint32_t)sums[at + i] << 8 * i;
            datum |= (uint32_t)bytes[at + i] << 8 * i;
            unknown |= unknown_sums[at + i] | unknown_flags[at + i];
        }
        const uint32_t sum = l1_sum(chip, format, old, datum);
        for (uint32_t i = 0; i < width; i++) {
            sums[at + i] = (uint8_t)(sum >> 8 * i);
            unknown_sums[at + i] = unknown;
        }
    }
    l1_write(tensix, address, size_bytes, sums, unknown_sums);
}
