#include "oracles/results/microscaled.h"

#include <math.h>
#include <stdlib.h>

enum { SCALE_BIAS = 127 };

/* An element with no exponent bits is a two's complement integer that counts in its last digit, below 2. */
static const struct element {
    int digits, exponent_bits;
    int full_power; /* the highest power of two at which every fraction is a number */
} elements_of[FORMAT_COUNT] = {
    [FORMAT_MxFp8R] = {3, 5, 15}, [FORMAT_MxFp8P] = {4, 4, 7}, [FORMAT_MxFp4] = {2, 2, 2},
    [FORMAT_MxInt8] = {7},        [FORMAT_MxInt4] = {3},       [FORMAT_MxInt2] = {1},
};

/* The power of two of the least normal element, in which the subnormal ones count too. */
static int least_power(const struct element *element)
{
    return element->exponent_bits ? 2 - (1 << element->exponent_bits) / 2 : 0;
}

struct capacity microscaled_capacity(enum format format)
{
    const struct element *element = &elements_of[format];
    return (struct capacity){element->digits, 1 - SCALE_BIAS, true,
                             element->digits + element->full_power - least_power(element)};
}

void microscaled_write(enum format format, const double *numbers, const double *others, uint8_t *scale,
                       uint8_t *elements)
{
    const struct element *element = &elements_of[format];
    const unsigned bits = formats[format].bits;
    double largest = 0;
    for (size_t i = 0; i < LINE_DATUMS; i++) {
        largest = fabs(numbers[i]) > largest ? fabs(numbers[i]) : largest;
        largest = fabs(others[i]) > largest ? fabs(others[i]) : largest;
    }
    const int scale_power = largest == 0 ? 0 : power_within(largest) - element->full_power;
    *scale = (uint8_t)(scale_power + SCALE_BIAS);
    for (size_t i = 0; i < LINE_DATUMS; i++) {
        const double scaled = numbers[i] * power_of_two(-scale_power);
        const int above = power_within(scaled) > least_power(element) ? power_within(scaled) - least_power(element) : 0;
        const int count = (int)(scaled * power_of_two(element->digits - 1 - least_power(element) - above));
        const int field = element->exponent_bits == 0
                              ? count
                              : (count < 0) << (bits - 1) | ((above << (element->digits - 1)) + abs(count));
        elements[i * bits / 8] |= (uint8_t)(((unsigned)field & ((1U << bits) - 1)) << i * bits % 8);
    }
}

/* The codes of infinity and NaN read as the large numbers that they would otherwise be. */
void microscaled_read(enum format format, uint8_t scale, const uint8_t *elements, double *numbers)
{
    const struct element *element = &elements_of[format];
    const unsigned bits = formats[format].bits;
    const int fraction_bits = element->digits - 1, sign_bit = 1 << (bits - 1);
    const double unit = power_of_two(scale - SCALE_BIAS + least_power(element) - fraction_bits);
    for (size_t i = 0; i < LINE_DATUMS; i++) {
        const int field = elements[i * bits / 8] >> i * bits % 8 & (2 * sign_bit - 1);
        const int exponent = field % sign_bit >> fraction_bits, fraction = field % (1 << fraction_bits);
        const double magnitude =
            exponent == 0 ? fraction : (fraction + (1 << fraction_bits)) * power_of_two(exponent - 1);
        numbers[i] = unit * (element->exponent_bits == 0 ? field - 2 * (field & sign_bit)
                             : field & sign_bit          ? -magnitude
                                                         : magnitude);
    }
}
