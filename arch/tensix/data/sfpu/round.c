/* SFPSTOCHRND in its three flavours, and the PRNG (VectorUnit.md). Each flavour rounds a magnitude up if the 23 bits
 * that follow it reach a threshold: a half, all ones, or a draw from the PRNG. */
#include "arch/tensix/data/sfpu/unit.h"

enum { TO_FP16A, TO_FP16B, TO_UINT8, TO_INT8, INT_TO_UINT8, INT_TO_INT8, TO_UINT16, TO_INT16 };
enum { TO_NEAREST, AT_RANDOM, TOWARD_ZERO };

/* A shift register whose new top bit makes the parity of its four taps odd. */
static uint32_t next_state(uint32_t state)
{
    return state >> 1 | ~(state ^ state << 10 ^ state << 30 ^ state << 31) >> 31 << 31;
}

/* The last lane gets the seed after 35 steps, and each lane before it is two steps further on. */
void sfpu_spread_seed(struct sfpu *sfpu, uint32_t seed)
{
    for (uint32_t steps = 0; steps < 33; steps++) {
        seed = next_state(seed);
    }
    for (size_t lane = LANES; lane-- > 0;) {
        seed = next_state(next_state(seed));
        sfpu->random.bits[lane] = seed;
    }
    memset(sfpu->random.unknown_flags, 0, LANES);
}

void sfpu_seed(struct tensix *tensix, uint32_t seed)
{
    struct sfpu *sfpu = sfpu_of(tensix);
    sfpi_flush(tensix, sfpu);
    sfpu_spread_seed(sfpu, seed);
}

void sfpu_draw(struct sfpu *sfpu, struct vector *drawn)
{
    const uint32_t enabled = sfpu->enabled.set;
    FOR_LANES (i) {
        const uint32_t state = sfpu->random.bits[i];
        sfpu->random.bits[i] = lane_in(enabled, i) ? next_state(state) : state;
    }
    unknown_flags_add(sfpu->random.unknown_flags, sfpu->enabled.unknown_flags);
    *drawn = sfpu->random;
}

/* Denormals and minus zero become zero, and NaN becomes infinity. */
static void shorten(const struct vector *c, uint32_t mantissa_bits, const struct vector *restrict thresholds,
                    struct vector *restrict result)
{
    const uint32_t lost = MANTISSA_BITS >> mantissa_bits;
    FOR_LANES (i) {
        const uint32_t bits = c->bits[i], exponent = bits & EXPONENT_BITS;
        const uint32_t near = (bits + lost + 1 - (thresholds->bits[i] >> mantissa_bits)) & ~lost;
        result->bits[i] = exponent == 0 ? 0 : exponent == EXPONENT_BITS ? truncated(bits, 0) : near;
    }
}

static uint32_t bounded(uint32_t flavour, uint32_t sign, uint32_t magnitude)
{
    const uint32_t limit = (flavour >= TO_UINT16 ? 0xFFFFU : 0xFFU) >> (flavour & 1);
    return ((flavour & 1) && magnitude != 0 ? sign & SIGN_BIT : 0) | (magnitude < limit ? magnitude : limit);
}

/* Whatever the threshold, a magnitude below a half becomes zero. A NaN becomes the limit. */
static void float_to_integer(const struct vector *c, uint32_t flavour, const struct vector *restrict thresholds,
                             struct vector *restrict result)
{
    FOR_LANES (i) {
        const int32_t bits = (int32_t)(c->bits[i] & ~SIGN_BIT), most = (int32_t)bits_of(65536);
        const float magnitude = float_of((uint32_t)(bits < most ? bits : most));
        const int32_t whole = (int32_t)magnitude, rest = (int32_t)((magnitude - (float)whole) * 0x1p23F);
        const uint32_t near = (uint32_t)whole + (rest >= (int32_t)thresholds->bits[i]);
        result->bits[i] = bounded(flavour, c->bits[i], bits < (int32_t)bits_of(0.5F) ? 0 : near);
    }
}

static void descale(const struct vector *c, uint32_t flavour, const struct vector *shifts,
                    const struct vector *thresholds, struct vector *result)
{
    FOR_LANES (i) {
        const uint64_t fixed_point = (uint64_t)(c->bits[i] & ~SIGN_BIT) << 23 >> shifts->bits[i] % 32;
        result->bits[i] =
            bounded(flavour, c->bits[i], (uint32_t)((fixed_point + MANTISSA_BITS + 1 - thresholds->bits[i]) >> 23));
    }
    unknown_flags_add(result->unknown_flags, shifts->unknown_flags);
}

/* The PRNG steps on even when it is not used. */
void sfpu_stochrnd(struct step *step)
{
    enum { SHIFTS_BY_IMMEDIATE = 8 };
    const struct instruction *in = &step->instruction;
    const uint32_t rounding = bits_at(in->word, 21, 3), flavour = in->mode % SHIFTS_BY_IMMEDIATE;
    const bool is_described = rounding <= (step->sfpu->is_blackhole ? TOWARD_ZERO : AT_RANDOM);
    const struct vector *c = step->lregs[in->c];
    struct vector thresholds;
    sfpu_draw(step->sfpu, &thresholds);
    if (rounding == AT_RANDOM) {
        FOR_LANES (i) {
            thresholds.bits[i] &= MANTISSA_BITS;
        }
    } else {
        vector_fill(&thresholds, rounding == TO_NEAREST ? 1U << 22 : MANTISSA_BITS,
                    is_described ? 0 : UNKNOWN_UNDESCRIBED);
    }
    struct vector *result = step_result(step, c, &thresholds);
    if (flavour <= TO_FP16B) {
        shorten(c, flavour == TO_FP16A ? 10 : 7, &thresholds, result);
    } else if (flavour == INT_TO_UINT8 || flavour == INT_TO_INT8) {
        struct vector immediate;
        vector_fill(&immediate, in->word >> 16, 0);
        descale(c, flavour, in->mode & SHIFTS_BY_IMMEDIATE ? &immediate : step->lregs[in->b], &thresholds, result);
    } else {
        float_to_integer(c, flavour, &thresholds, result);
    }
}
