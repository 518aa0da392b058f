#include "arch/quasar/microscaled.h"

#include <math.h>

#include "arch/tensix/data/registers.h"

enum { BLOCK_ROWS = 2, BLOCK_DATUMS = BLOCK_ROWS * ROW_DATUMS, LINE_BYTES = 16, SCALE_BIAS = 127, SCALE_NAN = 255 };

/* An integer element is two's complement, with one bit before the point. */
static const struct element {
    int fraction_bits, least_power, greatest_power;
    uint32_t largest; /* the code of the largest magnitude; any above it is an infinity or a NaN */
    bool is_integer;
} elements[FORMAT_COUNT] = {
    [FORMAT_MxFp8R] = {2, -14, 15, 0x7B},    [FORMAT_MxFp8P] = {3, -6, 8, 0x7E},   [FORMAT_MxFp4] = {1, 0, 2, 7},
    [FORMAT_MxInt8] = {6, 0, 0, 0x7F, true}, [FORMAT_MxInt4] = {2, 0, 0, 7, true}, [FORMAT_MxInt2] = {0, 0, 0, 1, true},
};

bool microscaled_is_described(struct microscaled_buffer buffer)
{
    return buffer.format < FORMAT_COUNT && elements[buffer.format].largest != 0 && buffer.tile_rows != 0 &&
           buffer.tile_rows % BLOCK_ROWS == 0;
}

struct place {
    uint64_t scale, elements;
};

static uint32_t whole_lines(uint32_t bytes)
{
    return bytes + -bytes % LINE_BYTES;
}

static struct place place_of(struct microscaled_buffer buffer, uint64_t row)
{
    const uint32_t row_bytes = ROW_DATUMS * formats[buffer.format].bits / 8;
    const uint32_t scale_bytes = whole_lines(buffer.tile_rows / BLOCK_ROWS);
    const uint64_t within = row % buffer.tile_rows;
    const uint64_t tile =
        buffer.address + row / buffer.tile_rows * (scale_bytes + whole_lines(buffer.tile_rows * row_bytes));
    return (struct place){tile + within / BLOCK_ROWS, tile + scale_bytes + within * row_bytes};
}

static double decoded(enum format format, uint32_t code)
{
    const struct element *element = &elements[format];
    const uint32_t sign = 1U << (formats[format].bits - 1), magnitude = code % sign;
    if (element->is_integer) {
        return ((double)magnitude - (code & sign)) * two_to_the(-element->fraction_bits);
    }
    const uint32_t exponent = magnitude >> element->fraction_bits, steps = exponent == 0 ? 0 : exponent - 1;
    const bool is_infinite = format == FORMAT_MxFp8R && magnitude == element->largest + 1;
    const double value = magnitude <= element->largest
                             ? (magnitude - (steps << element->fraction_bits)) *
                                   two_to_the(element->least_power + (int)steps - element->fraction_bits)
                         : is_infinite ? INFINITY
                                       : NAN;
    return code & sign ? -value : value;
}

/* To nearest, with ties to even. It saturates. */
static uint32_t encoded(enum format format, float datum, int scale)
{
    const struct element *element = &elements[format];
    const uint32_t sign = 1U << (formats[format].bits - 1);
    const int own = (int)bits_at(bits_of(datum), 23, 8) - SCALE_BIAS - scale;
    const int power = own < element->least_power ? element->least_power : own;
    const double units = fabsf(datum) * two_to_the(element->fraction_bits - power - scale);
    const uint32_t code = ((uint32_t)(power - element->least_power) << element->fraction_bits) + (uint32_t)lrint(units);
    const uint32_t magnitude = code < element->largest ? code : element->largest;
    return !signbit(datum) ? magnitude : element->is_integer ? -magnitude % (2 * sign) : sign | magnitude;
}

void microscaled_load(const struct tensix *tensix, struct microscaled_buffer buffer, uint64_t row, struct row *datums)
{
    const struct place place = place_of(buffer, row);
    const uint32_t bits = formats[buffer.format].bits;
    uint8_t scale, scale_unknown, bytes[ROW_DATUMS], unknown_flags[ROW_DATUMS];
    l1_read(tensix, place.scale, 1, &scale, &scale_unknown);
    l1_read(tensix, place.elements, ROW_DATUMS * bits / 8, bytes, unknown_flags);
    const double factor = scale == SCALE_NAN ? NAN : two_to_the(scale - SCALE_BIAS);
    FOR_COLUMNS (i) {
        const double value = factor * decoded(buffer.format, bits_at(bytes[i * bits / 8], i * bits % 8, bits));
        datums->bits[i] = bits_of((float)value);
        datums->unknown_flags[i] = scale_unknown | unknown_flags[i * bits / 8];
    }
}

/* The specification leaves a block with an infinity or a NaN to the implementation. */
void microscaled_store(struct tensix *tensix, struct microscaled_buffer buffer, uint64_t row,
                       const struct row datums[2])
{
    const struct place place = place_of(buffer, row);
    const uint32_t bits = formats[buffer.format].bits;
    uint32_t largest = 0;
    for (uint32_t i = 0; i < BLOCK_DATUMS; i++) {
        const uint32_t exponent = bits_at(datums[i / ROW_DATUMS].bits[i % ROW_DATUMS], 23, 8);
        largest = exponent > largest ? exponent : largest;
    }
    const int wanted = (int)largest - elements[buffer.format].greatest_power;
    const uint8_t scale = wanted < 0 ? 0 : (uint8_t)wanted;
    const uint8_t unknown =
        row_unknown(&datums[0]) | row_unknown(&datums[1]) | (largest == SCALE_NAN ? UNKNOWN_UNDESCRIBED : 0);
    uint8_t bytes[BLOCK_DATUMS] = {0}, unknown_flags[BLOCK_DATUMS];
    memset(unknown_flags, unknown, sizeof unknown_flags);
    for (uint32_t i = 0; largest != SCALE_NAN && i < BLOCK_DATUMS; i++) {
        const uint32_t datum = datums[i / ROW_DATUMS].bits[i % ROW_DATUMS];
        const uint32_t code = datum & EXPONENT_BITS ? encoded(buffer.format, float_of(datum), scale - SCALE_BIAS) : 0;
        bytes[i * bits / 8] |= (uint8_t)(code << i * bits % 8);
    }
    l1_write(tensix, place.scale, 1, &scale, &unknown);
    l1_write(tensix, place.elements, BLOCK_DATUMS * bits / 8, bytes, unknown_flags);
}
