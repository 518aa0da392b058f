#include "oracles/sfpu/results.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "base/unknown_flags.h"
#include "oracles/sfpu/accuracy.h"

/* Of the right value, or of 1 if that is more. */
#define NEAR 0.0625
#define NEAR_IN_APPROXIMATE_MODE 0.125
/* More than a C library's error, and far less than a Float32's. */
#define DOUBT 0x1p-44

const struct hardware_rule sfpu_rules[] = {
    {RULE_SFPU_EXACT, ON_TT1XX, false,
     "An SFPU function that compares, selects, moves or works on integers gives the exact result, and one that is a "
     "single sum or product is at most one step from it. None changes a tile but that of its result.",
     "the compute API's comments; docs/sfpu.md"},
    {RULE_SFPU_NEAR, ON_TT1XX, true,
     "On ordinary operands, an SFPU function that approximates is off by at most a sixteenth of the right value, or "
     "of 1 if that is more; in approximate mode, by an eighth.",
     "docs/sfpu.md"},
    {RULE_SFPU_ERROR, ON_TT1XX, false,
     "An SFPU function's worst error in each band of operands, and its count of wrong bits in each range, are no "
     "more than the must-pass list records.",
     "docs/sfpu.md"},
    {RULE_SFPU_DEFINED, ON_TT1XX, true,
     "An SFPU function's result depends on no register that nothing wrote, and on no mode or timing that the ISA "
     "documentation leaves undefined.",
     "docs/sfpu.md"},
    {0},
};

const char *const sfpu_size_names[SFPU_SIZES] = {
    "0", "denormal", "2^-126", "2^-64", "2^-24", "2^-12", "2^-6", "0.125", "0.25", "0.5", "1",  "2",
    "4", "8",        "16",     "32",    "64",    "128",   "2^12", "2^24",  "2^64", "inf", "nan"};
static const double least_sizes[] = {0x1p-126, 0x1p-64, 0x1p-24, 0x1p-12, 0x1p-6, 0.125, 0.25,   0.5,    1,     2,
                                     4,        8,       16,      32,      64,     128,   0x1p12, 0x1p24, 0x1p64};
enum { SIZE_ZERO, SIZE_DENORMAL, SIZE_FIRST_NORMAL, SIZE_INFINITE = SFPU_SIZES - 2, SIZE_NAN };

const char *sfpu_fault_rule(enum sfpu_fault fault)
{
    return fault >= SFPU_FAULT_UNWRITTEN ? RULE_SFPU_DEFINED
           : fault == SFPU_FAULT_FAR     ? RULE_SFPU_NEAR
                                         : RULE_SFPU_EXACT;
}

static enum sfpu_range range_of(double number)
{
    const double size = fabs(number);
    if (size >= 0x1p-12) {
        return size < 0x1p12 ? SFPU_ORDINARY : isinf(size) ? SFPU_INFINITE : SFPU_LARGE;
    }
    return size >= FLT_MIN ? SFPU_SMALL : size > 0 ? SFPU_DENORMAL : size == 0 ? SFPU_ZERO : SFPU_NAN;
}

static uint8_t band_of(double number, enum sfpu_range range)
{
    static const uint8_t special[] = {[SFPU_ZERO] = SIZE_ZERO,
                                      [SFPU_INFINITE] = SIZE_INFINITE,
                                      [SFPU_DENORMAL] = SIZE_DENORMAL,
                                      [SFPU_NAN] = SIZE_NAN};
    unsigned size = range >= SFPU_ZERO ? special[range] : SIZE_FIRST_NORMAL - 1;
    for (size_t i = 0; range < SFPU_ZERO && i < COUNT_OF(least_sizes) && fabs(number) >= least_sizes[i]; i++) {
        size++;
    }
    return (uint8_t)(size + (signbit(number) ? SFPU_SIZES : 0));
}

static double flushed(double number)
{
    return fabs(number) < FLT_MIN ? copysign(0, number) : number;
}

unsigned sfpu_bystanders(const struct sfpu_case *sfpu_case)
{
    /* The packer takes a narrow integer from the other half of a 32-bit datum than the unpacker gives it to. */
    const bool is_misplaced = sfpu_case->format == FORMAT_UInt16 && (sfpu_case->modes & SFPU_32_BIT_DEST);
    return is_misplaced ? 0 : (1U << SFPU_TILES) - 2;
}

/* One call of sfpu_results_compare. */
struct comparing {
    const struct sfpu_case *sfpu_case;
    const struct sfpu_mathematics *mathematics;
    const struct sfpu_operands *operands;
    const struct sfpu_results *results;
    bool is_strict;
    enum format inputs[SFPU_TILES], outputs[SFPU_TILES];
    struct sfpu_datum *next;
};

static uint32_t steps_between(float result, float right, bool is_32_bit)
{
    if (!isfinite(result) || !isfinite(right)) {
        return result == right || (isnan(result) && isnan(right)) ? 0 : SFPU_ANY_ERROR;
    }
    const uint64_t steps = accuracy_distance(result, right);
    return (uint32_t)(is_32_bit ? steps : (steps + UINT16_MAX) >> 16);
}

static void measure_float(const struct comparing *comparing, struct sfpu_datum *datum)
{
    const bool is_32_bit =
        (comparing->sfpu_case->modes & SFPU_32_BIT_DEST) && comparing->outputs[datum->tile] == FORMAT_Float32;
    const double doubt = comparing->mathematics->promise == SFPU_APPROXIMATE ? DOUBT : 0;
    const float low = accuracy_round(datum->right * (1 - doubt), is_32_bit);
    const float high = accuracy_round(datum->right * (1 + doubt), is_32_bit);
    const bool is_zero = datum->right == 0;
    datum->right = low;
    datum->error = steps_between((float)datum->result, low, is_32_bit);
    const uint32_t other = low == high ? datum->error : steps_between((float)datum->result, high, is_32_bit);
    /* A denormal is no exact zero: its bits reach L1, and whatever reads them there. */
    if (comparing->mathematics->promise == SFPU_EXACT && is_zero && datum->range < SFPU_DENORMAL &&
        fpclassify((float)datum->result) == FP_SUBNORMAL) {
        datum->error = 1;
    } else if (other != datum->error && (other > datum->error) == comparing->is_strict) {
        datum->right = high;
        datum->error = other;
    }
}

static enum sfpu_fault fault_of(const struct comparing *comparing, const struct sfpu_datum *datum)
{
    const enum sfpu_promise promise = comparing->mathematics->promise;
    const double near = comparing->sfpu_case->modes & SFPU_APPROX ? NEAR_IN_APPROXIMATE_MODE : NEAR;
    /* SFPSTOCHRND, which rounds for a 16-bit Dest, makes a NaN an infinity. */
    if (isnan(datum->right) && isinf(datum->result) && !(comparing->sfpu_case->modes & SFPU_32_BIT_DEST)) {
        return SFPU_FAULT_NONE;
    }
    if (promise != SFPU_APPROXIMATE) {
        return datum->error > (promise == SFPU_ROUNDED) ? SFPU_FAULT_INEXACT : SFPU_FAULT_NONE;
    }
    const bool is_far = datum->range == SFPU_ORDINARY && fabs(datum->right) < 0x1p64 &&
                        !(fabs(datum->result - datum->right) <= near * fmax(fabs(datum->right), 1));
    return is_far ? SFPU_FAULT_FAR : SFPU_FAULT_NONE;
}

/* `leading` gives the band. */
static struct sfpu_datum *add_datum(struct comparing *comparing, struct sfpu_datum given, double leading,
                                    bool is_promised)
{
    const enum format format = comparing->outputs[given.tile];
    const unsigned unknown_flags = comparing->results->unknown_flags[given.tile][given.position];
    struct sfpu_datum *datum = comparing->next++;
    *datum = given;
    datum->band = band_of(leading, datum->range);
    datum->result = sfpu_number(format, comparing->results->bits[datum->tile][datum->position]);
    if (formats[format].family == FAMILY_FLOAT) {
        measure_float(comparing, datum);
    } else {
        datum->right = sfpu_number(format, sfpu_bits(format, datum->right));
        datum->error = (uint32_t)fabs(datum->result - datum->right);
    }
    datum->error = unknown_flags ? SFPU_ANY_ERROR : datum->error;
    const enum sfpu_fault fault = unknown_flags & UNKNOWN_UNWRITTEN ? SFPU_FAULT_UNWRITTEN
                                  : unknown_flags                   ? SFPU_FAULT_UNDESCRIBED
                                  : is_promised                     ? fault_of(comparing, datum)
                                                                    : SFPU_FAULT_NONE;
    datum->fault = (uint8_t)fault;
    return datum;
}

static void compare_element(struct comparing *comparing, uint32_t position)
{
    const struct sfpu_function *function = comparing->sfpu_case->function;
    double numbers[SFPU_OPERANDS_MAX] = {0};
    enum sfpu_range range = SFPU_ORDINARY;
    for (unsigned i = 0; i < function->operands; i++) {
        const double number = sfpu_number(comparing->inputs[i], comparing->operands->bits[i][position]);
        numbers[i] = flushed(number);
        /* The matrix unit's adder takes a bfloat16 to a 32-bit Dest, and keeps no other kind of number as it is. */
        if (comparing->inputs[i] == FORMAT_Float16_b && (comparing->sfpu_case->modes & SFPU_32_BIT_DEST) &&
            !isnormal((float)number) && (number != 0 || signbit(number))) {
            return;
        }
        if (range_of(number) > range && (i == 0 || function->stimulus == SFPU_ELEMENTS)) {
            range = range_of(number);
        }
    }
    struct sfpu_element element = {comparing->sfpu_case, numbers[0], numbers[1], numbers[2], range < SFPU_DENORMAL};
    const double right = comparing->mathematics->of_element(&element);
    if (right != SFPU_UNSPECIFIED) {
        add_datum(comparing, (struct sfpu_datum){.right = right, .position = position, .range = (uint8_t)range},
                  numbers[0], element.is_promised);
    }
}

static void compare_elements(struct comparing *comparing)
{
    const uint32_t count = (uint32_t)comparing->operands->sections * SFPU_TILE_DATUMS;
    for (uint32_t position = 0; position < count; position++) {
        compare_element(comparing, position);
    }
    for (unsigned tiles = sfpu_bystanders(comparing->sfpu_case); tiles != 0; tiles &= tiles - 1) {
        for (uint32_t position = count - SFPU_TILE_DATUMS; position < count; position++) {
            const uint8_t tile = (uint8_t)__builtin_ctz(tiles);
            const double kept = sfpu_number(comparing->inputs[tile], comparing->operands->bits[tile][position]);
            /* The way through Dest and the packer may change any other float. */
            if (formats[comparing->inputs[tile]].family == FAMILY_FLOAT && !isnormal((float)kept)) {
                continue;
            }
            struct sfpu_datum *datum = add_datum(
                comparing, (struct sfpu_datum){.right = kept, .position = position, .tile = tile}, kept, false);
            datum->fault = datum->error > 0 ? SFPU_FAULT_STRAY : SFPU_FAULT_NONE;
        }
    }
}

static void compare_section(struct comparing *comparing, struct sfpu_section *section, size_t first)
{
    enum { SIDE = SFPU_TILE_SIDE, COUNT = SFPU_TILES * SFPU_TILE_DATUMS };
    for (unsigned i = 0; i < COUNT; i++) {
        const unsigned tile = i / SFPU_TILE_DATUMS, row = i / SIDE % SIDE, column = i % SIDE;
        const size_t position = first + sfpu_position(row, column);
        section->before[tile][row][column] =
            sfpu_number(comparing->inputs[tile], comparing->operands->bits[tile][position]);
        section->after[tile][row][column] =
            sfpu_number(comparing->outputs[tile], comparing->results->bits[tile][position]);
    }
    memcpy(section->right, section->before, sizeof section->right);
    comparing->mathematics->of_section(section);
    for (unsigned i = 0; i < COUNT; i++) {
        const unsigned tile = i / SFPU_TILE_DATUMS, row = i / SIDE % SIDE, column = i % SIDE;
        const double right = section->right[tile][row][column];
        if (right != SFPU_UNSPECIFIED) {
            add_datum(comparing,
                      (struct sfpu_datum){.right = right,
                                          .position = (uint32_t)(first + sfpu_position(row, column)),
                                          .tile = (uint8_t)tile,
                                          .range = (uint8_t)range_of(right)},
                      right, true);
        }
    }
}

void sfpu_results_compare(const struct sfpu_case *sfpu_case, const struct sfpu_operands *operands,
                          const struct sfpu_results *results, bool is_strict, struct sfpu_datum **datums)
{
    arrsetlen(*datums, (size_t)SFPU_DATUMS_MAX + SFPU_TILES * (size_t)SFPU_TILE_DATUMS);
    struct comparing comparing = {
        sfpu_case, sfpu_mathematics_of(sfpu_case->function), operands, results, is_strict, .next = *datums};
    for (unsigned tile = 0; tile < SFPU_TILES; tile++) {
        comparing.inputs[tile] = sfpu_case_input_format(sfpu_case, tile);
        comparing.outputs[tile] = sfpu_case_output_format(sfpu_case, tile);
    }
    if (comparing.mathematics->of_element) {
        compare_elements(&comparing);
    } else {
        struct sfpu_section *section = memory_new(1, sizeof *section);
        section->sfpu_case = sfpu_case;
        for (size_t i = 0; i < operands->sections; i++) {
            compare_section(&comparing, section, i * SFPU_TILE_DATUMS);
        }
        free(section);
    }
    arrsetlen(*datums, (size_t)(comparing.next - *datums));
}
