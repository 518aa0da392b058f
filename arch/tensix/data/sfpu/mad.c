/* The MAD sub-unit's instructions (SFPMAD.md, SFPMULI.md, SFPADDI.md, SFPMUL24.md, SFPLUT.md, SFPLUTFP32.md). Their
 * results land a cycle late. */
#include "arch/tensix/data/sfpu/unit.h"

enum { NEGATE_VA = 1, NEGATE_VC = 2, INDIRECT_VA = 4, INDIRECT_VD = 8, SIGN_RETAIN = 4 };
enum { LREG_LUT_INPUT = 3, LREG_INTERCEPTS };

static const struct vector *factor(const struct step *step, struct vector *gathered)
{
    if (!(step->instruction.mode & INDIRECT_VA)) {
        return step->lregs[step->instruction.a];
    }
    const struct vector *index = step->lregs[LREG_INDIRECT];
    FOR_LANES (i) {
        const struct vector *from = step->lregs[index->bits[i] % LREG_BONUS];
        gathered->bits[i] = from->bits[i];
        gathered->unknown_flags[i] = from->unknown_flags[i] | index->unknown_flags[i];
    }
    return gathered;
}

/* Wormhole has no such modes. */
static const struct vector *negated_if(const struct step *step, uint32_t mode, const struct vector *vector,
                                       struct vector *negated)
{
    if (!(step->instruction.mode & mode)) {
        return vector;
    }
    *negated = *vector;
    FOR_LANES (i) {
        negated->bits[i] ^= SIGN_BIT;
    }
    unknown_flags_add_to_all(negated->unknown_flags, step->sfpu->is_blackhole ? 0 : UNKNOWN_UNDESCRIBED);
    return negated;
}

static void deliver(const struct step *step, const struct vector *result)
{
    if (!(step->instruction.mode & INDIRECT_VD) || step->instruction.target == LREG_BONUS) {
        step_write(step, step->late_results, step->instruction.target)->value = *result;
        return;
    }
    const struct vector *index = step->lregs[LREG_INDIRECT];
    for (uint32_t lreg = 0; lreg < LREGS_WRITABLE; lreg++) {
        uint32_t chosen = 0;
        FOR_LANES (i) {
            chosen |= index->bits[i] % LREG_BONUS == lreg ? lane_bits[i] : 0;
        }
        if (chosen != 0 || unknown_flags_any(index->unknown_flags)) {
            struct write *write = step_write(step, step->late_results, lreg);
            write->value = *result;
            write->lanes.set &= chosen;
            unknown_flags_add(write->lanes.unknown_flags, index->unknown_flags);
        }
    }
}

static void mark_from(struct vector *result, const struct vector *a, const struct vector *b, const struct vector *c)
{
    memcpy(result->unknown_flags, a->unknown_flags, LANES);
    unknown_flags_add(result->unknown_flags, b->unknown_flags);
    unknown_flags_add(result->unknown_flags, c->unknown_flags);
}

static void multiply_add(const struct step *step, const struct vector *a, const struct vector *b,
                         const struct vector *c)
{
    struct vector result;
    sfpu_multiply_add(step->sfpu->is_blackhole, a->bits, b->bits, c->bits, result.bits);
    mark_from(&result, a, b, c);
    deliver(step, &result);
}

void sfpu_mad(struct step *step)
{
    struct vector gathered, a, c;
    multiply_add(step, negated_if(step, NEGATE_VA, factor(step, &gathered), &a), step->lregs[step->instruction.b],
                 negated_if(step, NEGATE_VC, step->lregs[step->instruction.c], &c));
}

void sfpu_muli(struct step *step)
{
    struct vector immediate, c;
    vector_fill(&immediate, step->instruction.word >> 8 << 16, 0);
    multiply_add(step, &immediate, negated_if(step, NEGATE_VC, step->lregs[step->instruction.c], &c),
                 step->lregs[LREG_ZERO]);
}

void sfpu_addi(struct step *step)
{
    struct vector immediate, c;
    vector_fill(&immediate, step->instruction.word >> 8 << 16, 0);
    multiply_add(step, &immediate, step->lregs[LREG_ONE],
                 negated_if(step, NEGATE_VC, step->lregs[step->instruction.c], &c));
}

/* What an addend with an exponent does to the product is not promised. */
void sfpu_mul24(struct step *step)
{
    struct vector gathered, result;
    const struct vector *a = factor(step, &gathered), *b = step->lregs[step->instruction.b];
    const struct vector *c = step->lregs[step->instruction.c];
    const uint32_t shift = step->instruction.mode & 1 ? 23 : 0;
    mark_from(&result, a, b, c);
    FOR_LANES (i) {
        const uint64_t product = (uint64_t)(a->bits[i] & MANTISSA_BITS) * (b->bits[i] & MANTISSA_BITS);
        result.bits[i] = (uint32_t)(product >> shift) & MANTISSA_BITS;
        result.unknown_flags[i] |= exponent_of(c->bits[i]) != 0 ? UNKNOWN_UNDESCRIBED : 0;
    }
    deliver(step, &result);
}

/* Each lane's entry from three LRegs: for magnitudes below 1, below 2, and the rest. */
static void pick_entries(const struct step *step, uint32_t first_lreg, const struct vector *restrict magnitude,
                         struct vector *restrict entries)
{
    const struct vector *low = step->lregs[first_lreg], *middle = step->lregs[first_lreg + 1];
    const struct vector *high = step->lregs[first_lreg + 2];
    FOR_LANES (i) {
        const int32_t exponent = (int32_t)exponent_of(magnitude->bits[i]) - 127;
        const uint32_t bits[] = {low->bits[i], middle->bits[i], high->bits[i]};
        const uint8_t unknown_flags[] = {low->unknown_flags[i], middle->unknown_flags[i], high->unknown_flags[i]};
        entries->bits[i] = exponent < 0 ? bits[0] : exponent == 0 ? bits[1] : bits[2];
        entries->unknown_flags[i] = exponent < 0    ? unknown_flags[0]
                                    : exponent == 0 ? unknown_flags[1]
                                                    : unknown_flags[2];
    }
}

static void take_magnitude(const struct step *step, struct vector *magnitude)
{
    *magnitude = *step->lregs[LREG_LUT_INPUT];
    FOR_LANES (i) {
        magnitude->bits[i] &= ~SIGN_BIT;
    }
}

static void evaluate(const struct step *step, const struct vector *slopes, const struct vector *magnitude,
                     const struct vector *intercepts)
{
    struct vector result;
    const uint32_t *input = step->lregs[LREG_LUT_INPUT]->bits;
    const uint32_t retained = step->instruction.mode & SIGN_RETAIN ? SIGN_BIT : 0;
    sfpu_multiply_add(step->sfpu->is_blackhole, slopes->bits, magnitude->bits, intercepts->bits, result.bits);
    FOR_LANES (i) {
        result.bits[i] ^= (result.bits[i] ^ input[i]) & retained;
    }
    mark_from(&result, slopes, magnitude, intercepts);
    deliver(step, &result);
}

/* A sign, three bits of a negated exponent and four of mantissa. All ones stand for zero. */
static uint32_t byte_coefficient(uint32_t byte)
{
    return byte == 0xFF ? 0 : (byte & 0x80) << 24 | ((FLOAT_ONE | (byte & 0xF) << 19) - ((byte & 0x70) << 19));
}

/* A Float16 with no denormals, in which the largest exponent stands for zero. */
static uint32_t half_coefficient(uint32_t half)
{
    const uint32_t magnitude = (half & 0x7C00) == 0x7C00 ? 0 : ((half & 0x7FFF) << 13) + (HALF_REBIAS << 23);
    return (half & 0x8000) << 16 | magnitude;
}

void sfpu_lut(struct step *step)
{
    struct vector magnitude, slopes;
    take_magnitude(step, &magnitude);
    pick_entries(step, 0, &magnitude, &slopes);
    struct vector intercepts = slopes;
    FOR_LANES (i) {
        slopes.bits[i] = byte_coefficient(slopes.bits[i] >> 8 & 0xFF);
        intercepts.bits[i] = byte_coefficient(intercepts.bits[i] & 0xFF);
    }
    evaluate(step, &slopes, &magnitude, &intercepts);
}

/* A table of six splits each of the three ranges, and has the upper part's coefficients in the high halves. */
static void pick_halves(const struct vector *magnitude, float last_split, struct vector *slopes,
                        struct vector *intercepts)
{
    FOR_LANES (i) {
        const int32_t bits = (int32_t)magnitude->bits[i], exponent = (bits >> 23) - 127;
        const uint32_t split = exponent < 0 ? bits_of(0.5F) : exponent == 0 ? bits_of(1.5F) : bits_of(last_split);
        const bool is_upper = bits >= (int32_t)split;
        slopes->bits[i] = half_coefficient(is_upper ? slopes->bits[i] >> 16 : slopes->bits[i]);
        intercepts->bits[i] = half_coefficient(is_upper ? intercepts->bits[i] >> 16 : intercepts->bits[i]);
    }
}

/* The bit that asks for three pairs of halves is also the one that makes VD indirect. */
void sfpu_lutfp32(struct step *step)
{
    enum { SPLITS_AT_FOUR = 1, HALVES = 2 };
    const uint32_t mode = step->instruction.mode;
    struct vector magnitude, slopes, intercepts;
    take_magnitude(step, &magnitude);
    pick_entries(step, 0, &magnitude, &slopes);
    if ((mode & HALVES) && (mode & INDIRECT_VD)) {
        intercepts = slopes;
        FOR_LANES (i) {
            slopes.bits[i] = half_coefficient(slopes.bits[i] >> 16);
            intercepts.bits[i] = half_coefficient(intercepts.bits[i]);
        }
    } else {
        pick_entries(step, LREG_INTERCEPTS, &magnitude, &intercepts);
        if (mode & HALVES) {
            pick_halves(&magnitude, mode & SPLITS_AT_FOUR ? 4.0F : 3.0F, &slopes, &intercepts);
        }
    }
    evaluate(step, &slopes, &magnitude, &intercepts);
}
