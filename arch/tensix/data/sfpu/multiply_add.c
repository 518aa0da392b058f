/* The partly fused multiply-add, bit for bit (Miscellaneous/FMA/README.md). Both terms are laid on a grid 26 bits below
 * the larger exponent, where the product's is the sum of its factors' and is not normalised. A term that falls between
 * two points goes to the odd one, unless it is below the first. The two integers are added exactly and the sum is
 * rounded once, to nearest even.
 *
 * The host's conversions between floats and integers do the shifting and the rounding, and every case is a selection,
 * so that the loop vectorises without per-lane shifts. */
#include "arch/tensix/data/sfpu/unit.h"

enum { BIAS = 127, GRID_BITS = 26, EXPONENT_MAX = 255, QUIET_NAN = 0x7FC00000, LEAST_NORMAL = 0x00800000 };

ALWAYS_INLINE int32_t least(int32_t x, int32_t y)
{
    return x < y ? x : y;
}

ALWAYS_INLINE int32_t greatest(int32_t x, int32_t y)
{
    return x > y ? x : y;
}

ALWAYS_INLINE uint32_t mask_if(bool condition)
{
    return -(uint32_t)condition;
}

ALWAYS_INLINE uint32_t choose(uint32_t mask, uint32_t x, uint32_t y)
{
    return (x & mask) | (y & ~mask);
}

/* The significand of `bits`, times two to this power. */
ALWAYS_INLINE float scaled(uint32_t bits, int32_t power)
{
    return float_of((bits & MANTISSA_BITS) | (uint32_t)(BIAS + greatest(power, -8)) << 23);
}

ALWAYS_INLINE uint32_t to_odd(int32_t whole, float rest)
{
    return (uint32_t)whole | (mask_if(whole != 0) & mask_if(rest != 0) & 1);
}

ALWAYS_INLINE uint32_t signed_as(uint32_t magnitude, uint32_t sign)
{
    const uint32_t negative = (uint32_t)((int32_t)sign >> 31);
    return (magnitude ^ negative) - negative;
}

/* The magnitude of a sum on the grid as a float, which is zero on an underflow and infinity on an overflow. */
ALWAYS_INLINE uint32_t rounded_sum(bool is_blackhole, uint32_t sum, int32_t grid_exponent)
{
    /* Wormhole loses the upper of the two bits that it shifts out of a sum that has carried twice. */
    const uint32_t kept = is_blackhole ? sum : sum & ~(sum >> (GRID_BITS + 1) & 2);
    const uint32_t bits = bits_of((float)(int32_t)kept);
    const int32_t rescale = grid_exponent - BIAS - GRID_BITS, exponent = (int32_t)(bits >> 23) + rescale;
    uint32_t result = choose(mask_if(exponent > 0), bits + ((uint32_t)rescale << 23), 0);
    if (is_blackhole) {
        /* However small a result is, Blackhole rounds it as if it were just below the least normal: to 23 bits. It
         * survives if that carries. A sum so small has cancelled, so its float is exact or has carried too. */
        const uint32_t carried = mask_if((int32_t)float_of(bits) > (int32_t)sum) & mask_if((bits & MANTISSA_BITS) == 0);
        const uint32_t all_ones =
            mask_if((bits & MANTISSA_BITS) == MANTISSA_BITS) & mask_if((int32_t)float_of(bits) <= (int32_t)sum);
        result |= mask_if(exponent <= 0) & (carried | all_ones) & LEAST_NORMAL;
    }
    return mask_if(sum != 0) & choose(mask_if(exponent >= EXPONENT_MAX), EXPONENT_BITS, result);
}

ALWAYS_INLINE uint32_t multiply_add(bool is_blackhole, uint32_t a, uint32_t b, uint32_t c)
{
    const int32_t a_exponent = (int32_t)exponent_of(a), b_exponent = (int32_t)exponent_of(b);
    const int32_t c_exponent = (int32_t)exponent_of(c), exponents = a_exponent + b_exponent - BIAS;
    const uint32_t product_sign = (a ^ b) & SIGN_BIT, c_sign = c & SIGN_BIT;

    /* Denormals count as zero, and so does a product that would underflow by itself. */
    const uint32_t zero_factor = mask_if(a_exponent == 0) | mask_if(b_exponent == 0);
    const uint32_t has_product = ~zero_factor & mask_if(exponents >= 0);
    const int32_t product_exponent = (int32_t)(has_product & (uint32_t)least(exponents, EXPONENT_MAX));
    const int32_t top = greatest(product_exponent, c_exponent);
    const double product = (double)scaled(a, GRID_BITS + product_exponent - top) * (double)scaled(b, 0);
    const float addend = scaled(c, GRID_BITS + c_exponent - top);
    const int32_t whole_product = (int32_t)product, whole_addend = (int32_t)addend;
    const uint32_t sum =
        signed_as(has_product & to_odd(whole_product, (float)(product - whole_product)), product_sign) +
        signed_as(mask_if(c_exponent != 0) & to_odd(whole_addend, addend - (float)whole_addend), c_sign);
    const uint32_t magnitude = rounded_sum(is_blackhole, signed_as(sum, sum), top);
    const uint32_t sign = is_blackhole ? choose(mask_if(sum == 0), product_sign & c_sign, sum & SIGN_BIT)
                                       : mask_if(magnitude != 0) & sum & SIGN_BIT;

    const uint32_t endless_factor = mask_if(a_exponent == EXPONENT_MAX) | mask_if(b_exponent == EXPONENT_MAX);
    const uint32_t endless_product = endless_factor | mask_if(exponents >= EXPONENT_MAX);
    const uint32_t endless_addend = mask_if(c_exponent == EXPONENT_MAX);
    const uint32_t nan_addend = mask_if((int32_t)(c & ~SIGN_BIT) > (int32_t)EXPONENT_BITS);
    const uint32_t opposed = endless_addend & ~nan_addend & mask_if(product_sign != c_sign) &
                             (is_blackhole ? endless_factor : endless_product);
    const uint32_t nan_product = mask_if((int32_t)(a & ~SIGN_BIT) > (int32_t)EXPONENT_BITS) |
                                 mask_if((int32_t)(b & ~SIGN_BIT) > (int32_t)EXPONENT_BITS) |
                                 (endless_factor & zero_factor) | opposed;
    /* Wormhole carries on with the sum, whose bits show in its NaN. */
    const uint32_t nan =
        is_blackhole ? QUIET_NAN : choose(nan_product, product_sign, c_sign) | EXPONENT_BITS | magnitude | 1;
    const uint32_t infinity = choose(endless_addend, c_sign, product_sign) | EXPONENT_BITS;
    return choose(nan_product | nan_addend, nan, choose(endless_product | endless_addend, infinity, sign | magnitude));
}

void sfpu_multiply_add(bool is_blackhole, const uint32_t *restrict a, const uint32_t *restrict b,
                       const uint32_t *restrict c, uint32_t *restrict sum)
{
    if (is_blackhole) {
        FOR_LANES (i) {
            sum[i] = multiply_add(true, a[i], b[i], c[i]);
        }
    } else {
        FOR_LANES (i) {
            sum[i] = multiply_add(false, a[i], b[i], c[i]);
        }
    }
}
