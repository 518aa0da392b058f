#include "generators/sfpu/operands.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { EVERY_VALUE = 64, SAMPLED = 16, OF_WHOLE_TILES = 4 }; /* sections */
enum { TERNARY_BOUNDARIES = 16, KEYS = 2 * SFPU_TILE_SIDE };

double sfpu_number(enum format format, uint32_t bits)
{
    const uint32_t word = format == FORMAT_Float16_b ? bits << 16 : bits;
    float number;
    memcpy(&number, &word, sizeof number);
    return formats[format].family == FAMILY_FLOAT ? (double)number
           : format == FORMAT_Int32               ? (double)(int32_t)bits
           : format == FORMAT_Int8                ? (double)(int8_t)bits
                                                  : (double)bits;
}

static uint32_t mask_of(enum format format)
{
    return UINT32_MAX >> (32 - formats[format].bits);
}

uint32_t sfpu_bits(enum format format, double number)
{
    if (formats[format].family != FAMILY_FLOAT) {
        return fabs(number) < 0x1p63 ? (uint32_t)(int64_t)number & mask_of(format) : 0;
    }
    const float single = (float)number;
    uint32_t bits;
    memcpy(&bits, &single, sizeof bits);
    return bits >> (32 - formats[format].bits);
}

static void add_with_neighbours(enum format format, double number, uint32_t **values)
{
    for (uint32_t step = -1U; step != 2; step++) {
        arrput(*values, (sfpu_bits(format, number) + step) & mask_of(format));
    }
}

/* An stb_ds array, the most telling first. */
static uint32_t *boundaries_of(const struct sfpu_case *sfpu_case, enum format format)
{
    static const double floats[] = {0,   1,   INFINITY, NAN,    0.5,    3,      FLT_MAX, FLT_MIN, 1e-40,   2,
                                    1.5, 2.5, 4,        7,      10,     0.1,    100,     127,     128,     255,
                                    256, 1e6, 0x1p23,   0x1p24, 0x1p31, 0x1p32, 0x1p-24, 0x1p64,  0x1p-64, 0x1p126};
    static const double integers[] = {0,      1,      2,      INT32_MAX, 0x1p31, 0x1p16,     7,
                                      0x1p15, 3,      15,     16,        31,     32,         33,
                                      127,    128,    255,    256,       32767,  65535,      0x1p22,
                                      0x1p23, 0x1p24, 0x1p30, 1000003,   46341,  0x55555555, 0x1p24 + 1};
    const bool is_float = formats[format].family == FAMILY_FLOAT;
    const double *table = is_float ? floats : integers;
    uint32_t *values = NULL;
    for (size_t i = 0; i < 2 * (is_float ? COUNT_OF(floats) : COUNT_OF(integers)); i++) {
        arrput(values, sfpu_bits(format, i % 2 ? -table[i / 2] : table[i / 2]));
    }
    if (sfpu_case->function->operands != 1) {
        return values;
    }
    for (int sign = -1; sign <= 1; sign += 2) {
        add_with_neighbours(format, sign * sfpu_case->p, &values);
        add_with_neighbours(format, sign * sfpu_case->q, &values);
        for (int exponent = is_float ? FLT_MIN_EXP - 1 : 0; exponent < (is_float ? FLT_MAX_EXP : 32); exponent++) {
            add_with_neighbours(format, ldexp(sign, exponent), &values);
        }
        for (int quarters = 3; quarters < 64; quarters++) {
            add_with_neighbours(format, sign * quarters * (is_float ? 0.25 : sfpu_case->p), &values);
        }
    }
    return values;
}

static uint32_t any_bits(struct choices *choices)
{
    const uint32_t high = choice_draw(choices, 1 << 16);
    return high << 16 | choice_draw(choices, 1 << 16);
}

/* Of either sign, with an exponent from `least` on. */
static uint32_t any_float(enum format format, int least, uint32_t exponents, struct choices *choices)
{
    const uint32_t exponent = (uint32_t)(least + FLT_MAX_EXP - 1) + choice_draw(choices, exponents);
    return ((any_bits(choices) & 0x807FFFFF) | exponent << 23) >> (32 - formats[format].bits);
}

/* Every length is as likely. */
static uint32_t any_integer(enum format format, unsigned bits_max, struct choices *choices)
{
    const uint32_t bits = any_bits(choices);
    const uint32_t magnitude = bits >> (31 - choice_draw(choices, bits_max));
    const bool is_signed = format == FORMAT_Int32 || format == FORMAT_Int8;
    return (is_signed && choice_draw(choices, 2) ? -magnitude : magnitude) & mask_of(format);
}

static uint32_t any_number(enum format format, struct choices *choices)
{
    const uint32_t kind = choice_draw(choices, 8);
    if (kind < 2) {
        return any_bits(choices) & mask_of(format);
    }
    if (formats[format].family != FAMILY_FLOAT) {
        return any_integer(format, formats[format].bits, choices);
    }
    return kind == 2   ? sfpu_bits(format, (choice_draw(choices, 1200) - 600.0) / 2)
           : kind == 3 ? any_float(format, -32, 64, choices)
                       : any_float(format, -7, 14, choices);
}

/* One that is close to the other, to its negative, or to a part of it. */
static uint32_t related_number(enum format format, uint32_t other, struct choices *choices)
{
    static const double divisors[] = {1, 1, -1, 2, -3, 5, 64, 1.01};
    const double number = sfpu_number(format, other) / divisors[choice_draw(choices, COUNT_OF(divisors))];
    const uint32_t step = choice_draw(choices, 5);
    return (sfpu_bits(format, number) + (step < 3 ? step - 1 : 0)) & mask_of(format);
}

static void fill_operand(struct sfpu_operands *operands, const struct sfpu_case *sfpu_case, unsigned operand,
                         struct choices *choices)
{
    const unsigned count = sfpu_case->function->operands;
    const enum format format = sfpu_case_input_format(sfpu_case, operand);
    uint32_t *boundaries = boundaries_of(sfpu_case, format), *bits = operands->bits[operand];
    size_t base = count == 3 ? TERNARY_BOUNDARIES : arrlenu(boundaries), combinations = 1, stride = 1;
    for (unsigned i = 0; i < count; i++) {
        stride = i == operand ? combinations : stride;
        combinations *= base;
    }
    for (size_t i = 0; i < operands->sections * SFPU_TILE_DATUMS; i++) {
        const bool follows = operand > 0 && format == sfpu_case->format && i % 8 == operand;
        bits[i] = i < combinations ? boundaries[i / stride % base]
                  : follows        ? related_number(format, operands->bits[0][i], choices)
                                   : any_number(format, choices);
    }
    arrfree(boundaries);
}

static void derive_second(struct sfpu_operands *operands, const struct sfpu_case *sfpu_case)
{
    for (size_t i = 0; i < operands->sections * SFPU_TILE_DATUMS; i++) {
        const double x = sfpu_number(sfpu_case->format, operands->bits[0][i]);
        const bool is_exp = sfpu_case->function->stimulus == SFPU_WITH_EXP_OF_NEGATIVE;
        operands->bits[1][i] = sfpu_bits(sfpu_case->format, is_exp ? exp(-x) : log(x < 0.5 ? 1 - x : x));
    }
}

static void make_elements(struct sfpu_operands *operands, const struct sfpu_case *sfpu_case, struct choices *choices)
{
    const struct sfpu_function *function = sfpu_case->function;
    const bool is_derived = function->stimulus != SFPU_ELEMENTS;
    const bool has_all = (function->operands == 1 || is_derived) && formats[sfpu_case->format].bits <= 16;
    operands->sections = 1 + (has_all && formats[sfpu_case->format].bits == 16 ? EVERY_VALUE : SAMPLED);
    const size_t count = operands->sections * SFPU_TILE_DATUMS;
    for (unsigned tile = 0; tile < SFPU_TILES; tile++) {
        const enum format format = sfpu_case_input_format(sfpu_case, tile);
        if (tile >= function->operands) {
            for (size_t i = count - SFPU_TILE_DATUMS; i < count; i++) {
                operands->bits[tile][i] = sfpu_bits(format, (i % 2 ? -1 : 1) * (1.0 + choice_draw(choices, 100)));
            }
        } else if (has_all) {
            for (uint32_t i = 0; i < count; i++) {
                operands->bits[tile][i] = i & mask_of(format);
            }
        } else {
            fill_operand(operands, sfpu_case, tile, choices);
        }
    }
    if (is_derived) {
        derive_second(operands, sfpu_case);
    }
}

/* The first section has only negative ones, and the second only positive ones, where the format has both. */
static uint32_t any_but_special(enum format format, size_t section, struct choices *choices)
{
    const uint32_t sign = 1U << (formats[format].bits - 1);
    uint32_t bits = any_number(format, choices);
    if (formats[format].family == FAMILY_FLOAT && !isnormal((float)sfpu_number(format, bits))) {
        bits = sfpu_bits(format, 1);
    } else if (formats[format].family != FAMILY_FLOAT && choice_draw(choices, 64) == 0) {
        bits = (sign * choice_draw(choices, 2) - choice_draw(choices, 2)) & mask_of(format);
    }
    return section == 0 ? bits | sign : section == 1 ? bits & ~sign : bits;
}

static uint32_t summand(const struct sfpu_case *sfpu_case, enum format format, size_t section, struct choices *choices)
{
    if (formats[format].family != FAMILY_FLOAT) {
        /* The API has sums of 32 bits wrap. */
        return any_integer(format, format == FORMAT_UInt16 ? 9 : section % 2 ? 24 : 32, choices);
    }
    const uint32_t reach = !(sfpu_case->modes & SFPU_32_BIT_DEST) ? 8 : format == FORMAT_Float16_b ? 256 : 1024;
    return sfpu_bits(format, (choice_draw(choices, 2 * reach + 1) - (double)reach) / 4);
}

/* No two keys in a column of the first two tiles are equal, whether the tiles are read by faces or by rows. */
static void make_keys(struct sfpu_operands *operands, const struct sfpu_case *sfpu_case, size_t section,
                      struct choices *choices)
{
    enum { COUNT = 2 * SFPU_TILE_DATUMS };
    const bool has_ties = sfpu_case->function->stimulus == SFPU_TIED_KEYS;
    uint32_t ranks[COUNT];
    for (uint32_t i = 0; i < COUNT; i++) {
        const uint32_t other = choice_draw(choices, i + 1);
        ranks[i] = other == i ? i : ranks[other];
        ranks[other] = i;
    }
    for (uint32_t row = 0; row < KEYS; row++) {
        for (uint32_t column = 0; column < SFPU_TILE_SIDE; column++) {
            const size_t at = section * SFPU_TILE_DATUMS + sfpu_position(row % SFPU_TILE_SIDE, column);
            const uint32_t rank = ranks[row * SFPU_TILE_SIDE + column], size = has_ties ? rank / 2 % 8 : rank / 2 + 1;
            /* The API makes the two zeros one only in a 32-bit Dest. */
            const bool is_negative = rank % 2 && (size || (sfpu_case->modes & SFPU_32_BIT_DEST));
            const uint32_t key = (is_negative ? 0x8000 : 0) | (size ? 0x3C00 + size : 0);
            const bool is_wide = formats[sfpu_case->format].bits == 32;
            operands->bits[row / SFPU_TILE_SIDE][at] = is_wide ? key << 16 | (size ? size * 37 : 0) : key;
            operands->bits[2 + row / SFPU_TILE_SIDE][at] = row * 1000 + column;
        }
    }
}

static uint32_t whole_tile_number(const struct sfpu_case *sfpu_case, unsigned tile, size_t section,
                                  struct choices *choices)
{
    const enum format format = sfpu_case_input_format(sfpu_case, tile);
    switch (sfpu_case->function->stimulus) {
    case SFPU_ANY_NUMBERS:
        return any_but_special(format, section, choices);
    case SFPU_SAMPLES:
        return any_float(format, -4, 3, choices) & (section == 0 ? mask_of(format) >> 1 : UINT32_MAX);
    default:
        if (format == FORMAT_UInt8) {
            return choice_draw(choices, 8) == 0 ? UINT8_MAX : choice_draw(choices, SFPU_TILE_SIDE);
        }
        return summand(sfpu_case, format, section, choices);
    }
}

void sfpu_operands_make(struct sfpu_operands *operands, const struct sfpu_case *sfpu_case)
{
    const enum sfpu_stimulus stimulus = sfpu_case->function->stimulus;
    struct choices choices = choices_from_seed(1);
    if (sfpu_case->function->operands > 0) {
        make_elements(operands, sfpu_case, &choices);
        return;
    }
    operands->sections = OF_WHOLE_TILES;
    for (size_t section = 0; section < operands->sections; section++) {
        if (stimulus == SFPU_DISTINCT_KEYS || stimulus == SFPU_TIED_KEYS) {
            make_keys(operands, sfpu_case, section, &choices);
            continue;
        }
        for (unsigned i = 0; i < SFPU_TILES * SFPU_TILE_DATUMS; i++) {
            operands->bits[i / SFPU_TILE_DATUMS][section * SFPU_TILE_DATUMS + i % SFPU_TILE_DATUMS] =
                whole_tile_number(sfpu_case, i / SFPU_TILE_DATUMS, section, &choices);
        }
    }
}
