/* The simple sub-unit's instructions that work within each lane, each after its page. A reserved mode bit is ignored,
 * as those pages say that the chips do. */
#include <math.h>

#include "arch/tensix/data/sfpu/unit.h"

enum { USES_IMMEDIATE = 1, INVERTS_FLAGS = 8 };

static const struct vector *vb(const struct step *step)
{
    return step->lregs[step->instruction.b];
}

static const struct vector *vc(const struct step *step)
{
    return step->lregs[step->instruction.c];
}

static uint32_t immediate(const struct step *step)
{
    return (uint32_t)sign_extended(step->instruction.word >> 12, 12);
}

/* `tested` says whether the flags come from `set`. Either way they can then be inverted. */
static void test_result(const struct step *step, bool tested, uint32_t set, const uint8_t *unknown_flags)
{
    const struct lanes flags = step->sfpu->flags.lanes;
    const bool inverts = step->instruction.mode & INVERTS_FLAGS;
    if (step->instruction.d < LREGS_WRITABLE && (tested || inverts)) {
        step_set_flags(step, (tested ? set : flags.set) ^ (inverts ? ALL_LANES : 0),
                       tested ? unknown_flags : flags.unknown_flags);
    }
}

static void integer_magnitude(const struct step *step)
{
    const struct vector *c = vc(step);
    struct vector *result = step_result(step, c, c);
    FOR_LANES (i) {
        result->bits[i] = c->bits[i] & SIGN_BIT ? -c->bits[i] : c->bits[i];
    }
}

/* A NaN keeps its sign. */
void sfpu_abs(struct step *step)
{
    if (!(step->instruction.mode & 1)) {
        integer_magnitude(step);
        return;
    }
    const struct vector *c = vc(step);
    struct vector *result = step_result(step, c, c);
    FOR_LANES (i) {
        const uint32_t bits = c->bits[i], magnitude = bits & ~SIGN_BIT;
        result->bits[i] = magnitude > EXPONENT_BITS ? bits : magnitude;
    }
}

/* SFPAND, SFPOR and SFPXOR. */
void sfpu_bitwise(struct step *step)
{
    const struct vector *b = vb(step), *c = vc(step);
    struct vector *result = step_result(step, b, c);
    const uint32_t where_both = step->instruction.opcode == SFPXOR ? 0 : UINT32_MAX;
    const uint32_t where_one = step->instruction.opcode == SFPAND ? 0 : UINT32_MAX;
    FOR_LANES (i) {
        result->bits[i] = (b->bits[i] & c->bits[i] & where_both) | ((b->bits[i] ^ c->bits[i]) & where_one);
    }
    /* Kernels clear lanes that they do not want with a mask of zeros. */
    for (size_t i = 0; where_one == 0 && i < LANES && RARELY(unknown_flags_any(result->unknown_flags)); i++) {
        if ((b->bits[i] | b->unknown_flags[i]) == 0 || (c->bits[i] | c->unknown_flags[i]) == 0) {
            result->unknown_flags[i] = 0;
        }
    }
}

void sfpu_not(struct step *step)
{
    const struct vector *c = vc(step);
    struct vector *result = step_result(step, c, c);
    FOR_LANES (i) {
        result->bits[i] = ~c->bits[i];
    }
}

void sfpu_iadd(struct step *step)
{
    enum { SUBTRACTS = 2, LEAVES_FLAGS = 4 };
    const uint32_t mode = step->instruction.mode;
    const struct vector *b = vb(step), *c = vc(step);
    struct vector constant;
    if (mode & USES_IMMEDIATE) {
        vector_fill(&constant, immediate(step), 0);
        b = &constant;
    }
    struct vector *result = step_result(step, b, c);
    const uint32_t negates = (mode & (USES_IMMEDIATE | SUBTRACTS)) == SUBTRACTS ? UINT32_MAX : 0;
    FOR_LANES (i) {
        result->bits[i] = c->bits[i] + (b->bits[i] ^ negates) - negates;
    }
    test_result(step, !(mode & LEAVES_FLAGS), lanes_negative(result->bits), result->unknown_flags);
}

/* To the left, or to the right by a negative amount. */
ALWAYS_INLINE uint32_t shifted(uint32_t bits, uint32_t amount, bool keeps_sign)
{
    const uint32_t fill = keeps_sign ? (uint32_t)((int32_t)bits >> 31) : 0;
    return amount & SIGN_BIT ? ((bits ^ fill) >> (-amount % 32)) ^ fill : bits << amount % 32;
}

/* With no `amounts`, by the instruction's immediate. */
void sfpu_shift(const struct step *step, const struct vector *value, const struct vector *amounts, bool keeps_sign)
{
    struct vector *result = step_result(step, value, amounts ? amounts : value);
    if (amounts != NULL) {
        FOR_LANES (i) {
            result->bits[i] = shifted(value->bits[i], amounts->bits[i], keeps_sign);
        }
        return;
    }
    const uint32_t amount = immediate(step);
    FOR_LANES (i) {
        result->bits[i] = shifted(value->bits[i], amount, keeps_sign);
    }
}

void sfpu_shft(struct step *step)
{
    enum { ARITHMETIC = 2, SHIFTS_VC = 4 };
    const uint32_t mode = step->instruction.mode & (step->sfpu->is_blackhole ? UINT32_MAX : USES_IMMEDIATE);
    if (mode & USES_IMMEDIATE) {
        sfpu_shift(step, mode & SHIFTS_VC ? vc(step) : vb(step), NULL, mode & ARITHMETIC);
    } else {
        sfpu_shift(step, vb(step), vc(step), mode & ARITHMETIC);
    }
}

void sfpu_lz(struct step *step)
{
    enum { TESTS = 2, IGNORES_SIGN = 4 };
    const struct vector *c = vc(step);
    struct vector *result = step_result(step, c, c);
    const uint32_t counted = step->instruction.mode & IGNORES_SIGN ? ~SIGN_BIT : UINT32_MAX;
    FOR_LANES (i) {
        result->bits[i] = c->bits[i] & counted ? (uint32_t)__builtin_clz(c->bits[i] & counted) : 32;
    }
    test_result(step, step->instruction.mode & TESTS, lanes_nonzero(c->bits, counted), c->unknown_flags);
}

void sfpu_mov(struct step *step)
{
    enum { NEGATES = 1, TO_ALL_LANES = 2, RESERVED = 4, FROM_CONFIG = 8 };
    const uint32_t mode = step->instruction.mode & ~(uint32_t)RESERVED;
    struct write *write = step_write(step, step->results, step->instruction.target);
    if (mode & FROM_CONFIG) {
        sfpu_read_config(step, &write->value);
        return;
    }
    write->value = *vc(step);
    if (mode == TO_ALL_LANES) {
        write->lanes = (struct lanes){ALL_LANES};
    } else if (mode & NEGATES) {
        FOR_LANES (i) {
            write->value.bits[i] ^= SIGN_BIT;
        }
    }
}

void sfpu_exexp(struct step *step)
{
    enum { KEEPS_BIAS = 1, TESTS = 2 };
    const struct vector *c = vc(step);
    struct vector *result = step_result(step, c, c);
    const uint32_t bias = step->instruction.mode & KEEPS_BIAS ? 0 : 127;
    FOR_LANES (i) {
        result->bits[i] = exponent_of(c->bits[i]) - bias;
    }
    test_result(step, step->instruction.mode & TESTS, lanes_negative(result->bits), result->unknown_flags);
}

void sfpu_exman(struct step *step)
{
    const struct vector *c = vc(step);
    struct vector *result = step_result(step, c, c);
    const uint32_t hidden_bit = step->instruction.mode & 1 ? 0 : MANTISSA_BITS + 1;
    FOR_LANES (i) {
        result->bits[i] = (c->bits[i] & MANTISSA_BITS) | hidden_bit;
    }
}

/* SFPSETSGN, SFPSETEXP and SFPSETMAN: VC with one field from the immediate or from VB. */
void sfpu_set_field(struct step *step)
{
    enum { FROM_EXPONENT = 2 };
    const uint32_t opcode = step->instruction.opcode, mode = step->instruction.mode;
    const uint32_t field = opcode == SFPSETSGN ? SIGN_BIT : opcode == SFPSETEXP ? EXPONENT_BITS : MANTISSA_BITS;
    const struct vector *b = vb(step), *c = vc(step);
    uint32_t shift = opcode == SFPSETEXP && !(mode & FROM_EXPONENT) ? 23 : 0;
    struct vector constant;
    if (mode & USES_IMMEDIATE) {
        vector_fill(&constant, immediate(step), 0);
        b = &constant;
        shift = opcode == SFPSETSGN ? 31 : opcode == SFPSETEXP ? 23 : 11;
    }
    struct vector *result = step_result(step, b, c);
    FOR_LANES (i) {
        result->bits[i] = (c->bits[i] & ~field) | (b->bits[i] << shift & field);
    }
}

/* An added exponent wraps, and leaves infinities and NaNs alone. */
void sfpu_divp2(struct step *step)
{
    const struct vector *c = vc(step);
    struct vector *result = step_result(step, c, c);
    const uint32_t added_to = step->instruction.mode & 1 ? EXPONENT_BITS : 0, given = immediate(step) << 23;
    FOR_LANES (i) {
        const uint32_t old = c->bits[i] & added_to;
        result->bits[i] = (c->bits[i] & ~EXPONENT_BITS) | ((old == EXPONENT_BITS ? old : old + given) & EXPONENT_BITS);
    }
}

/* Seven of the bits that a float has no room for are weighed against seven of the PRNG's. */
static void round_cast_at_random(const struct step *step, const struct vector *c, struct vector *result)
{
    struct vector drawn;
    sfpu_draw(step->sfpu, &drawn);
    unknown_flags_add(result->unknown_flags, drawn.unknown_flags);
    FOR_LANES (i) {
        uint64_t wide;
        const double exact = c->bits[i] & ~SIGN_BIT;
        memcpy(&wide, &exact, sizeof wide);
        const uint32_t toward_zero = exact == 0 ? 0 : (uint32_t)((wide >> 29) - ((uint64_t)(1023 - 127) << 23));
        result->bits[i] = (c->bits[i] & SIGN_BIT) + toward_zero + ((wide >> 22 & 0x7F) > bits_at(drawn.bits[i], 10, 7));
    }
}

void sfpu_cast(struct step *step)
{
    enum { TO_NEAREST, AT_RANDOM, MAGNITUDE, OTHER_FORM };
    const uint32_t mode = step->instruction.mode & (step->sfpu->is_blackhole ? 3 : 1);
    const struct vector *c = vc(step);
    if (mode == MAGNITUDE) {
        integer_magnitude(step);
        return;
    }
    struct vector *result = step_result(step, c, c);
    if (mode == OTHER_FORM) {
        FOR_LANES (i) {
            result->bits[i] = other_integer_form(c->bits[i]);
        }
    } else if (mode == AT_RANDOM) {
        round_cast_at_random(step, c, result);
    } else {
        FOR_LANES (i) {
            result->bits[i] = (c->bits[i] & SIGN_BIT) | bits_of((float)(int32_t)(c->bits[i] & ~SIGN_BIT));
        }
    }
}

/* The page's table is the reciprocal of the middle of each of 128 intervals, to the nearest eight bits. */
static uint32_t approximate_reciprocal(uint32_t magnitude)
{
    const uint32_t exponent = exponent_of(magnitude);
    const uint32_t middle_in_256ths = 257 + 2 * bits_at(magnitude, 16, 7);
    const uint32_t significand = (2 * 256 * 256 / middle_in_256ths + 1) / 2;
    return exponent == 0 ? EXPONENT_BITS : exponent >= 253 ? 0 : (253 - exponent) << 23 | (significand - 128) << 16;
}

/* Its other table is the exponential of the input's high half, truncated. The low half passes through. */
static uint32_t approximate_exponential(uint32_t magnitude)
{
    const float high = float_of(truncated(magnitude, 7));
    if (exponent_of(magnitude) == 0) {
        return FLOAT_ONE;
    }
    const float top = high < 1.0F / 64 ? 1 + 1.0F / 128 : high < 2 ? expf(high) : 4;
    return truncated(bits_of(top), 7) | (magnitude & 0xFFFF);
}

void sfpu_arecip(struct step *step)
{
    enum { RECIPROCAL, WHERE_VB_IS_NEGATIVE };
    const uint32_t mode = step->instruction.mode;
    const struct vector *b = vb(step), *c = vc(step);
    struct vector *result = step_result(step, mode == WHERE_VB_IS_NEGATIVE ? b : c, c);
    FOR_LANES (i) {
        const uint32_t sign = c->bits[i] & SIGN_BIT, magnitude = c->bits[i] & ~SIGN_BIT;
        if (mode == WHERE_VB_IS_NEGATIVE) {
            result->bits[i] = b->bits[i] & SIGN_BIT ? approximate_reciprocal(magnitude) : c->bits[i];
        } else {
            result->bits[i] =
                sign | (mode == RECIPROCAL ? approximate_reciprocal(magnitude) : approximate_exponential(magnitude));
        }
    }
}
