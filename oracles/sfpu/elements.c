/* The element-wise functions. In the table, x, y and z are the operands, i and j the first two as integers, and p and q
 * the parameters. */
#include <float.h>
#include <math.h>

#include "generators/sfpu/operands.h"
#include "oracles/sfpu/mathematics.h"
#include "oracles/sfpu/special_functions.h"

#define ANY SFPU_UNSPECIFIED
/* The value is promised only if the condition holds; or is promised even for a NaN. */
#define IF(condition, ...) (element->is_promised &= (condition), __VA_ARGS__)
#define ALWAYS(...) (element->is_promised = true, __VA_ARGS__)
#define FORMAT (element->sfpu_case->format)

static double logistic(double x)
{
    return 1 / (1 + exp(-x));
}

static double normal_distribution(double x)
{
    return erfc(-x / sqrt(2)) / 2;
}

static double softplus(double x)
{
    return fmax(x, 0) + log1p(exp(-fabs(x)));
}

/* These three keep a NaN. */
static double greater(double x, double y)
{
    return isnan(x) || x > y ? x : y;
}

static double lesser(double x, double y)
{
    return isnan(x) || x < y ? x : y;
}

static double bounded(double x, double low, double high)
{
    return lesser(greater(x, low), high);
}

/* With the divisor's sign. */
static double modulo(double x, double y)
{
    const double rest = fmod(x, y);
    return rest != 0 && (rest < 0) != (y < 0) ? rest + y : rest;
}

/* It is whole, or so far from that that no rounding to Float32 can make it so. */
static bool has_clear_quotient(double x, double y)
{
    const double rest = remainder(x, y);
    return rest == 0 || fabs(rest) > fabs(x) * 0x1p-22;
}

static double log_of_sum(double x, double y, double log_of_base)
{
    return x == y ? x + M_LN2 / log_of_base : greater(x, y) + softplus(-fabs(x - y) * log_of_base) / log_of_base;
}

/* At the very edge of the tolerance, or for a difference that is denormal, either answer will do. */
static double closeness(struct sfpu_element *element)
{
    const double x = element->x, y = element->y, apart = fabs(x - y);
    const double tolerance = element->sfpu_case->q + element->sfpu_case->p * fabs(y);
    if (x == y || !isfinite(x) || !isfinite(y)) {
        return x == y;
    }
    return IF(fabs(apart / tolerance - 1) > 0x1p-20 && apart >= FLT_MIN, apart <= tolerance);
}

/* The header gives the range in which the approximate mode works. */
static double unclamped_exp(struct sfpu_element *element)
{
    const double x = element->x;
    return !(element->sfpu_case->modes & SFPU_APPROX) ? exp(x) : x < -88 ? ANY : IF(x <= 0.72, exp(x));
}

/* So far that a quotient's own error cannot take it past a whole number. */
static bool is_far_from_whole(double x)
{
    return fabs(x - nearbyint(x)) > fabs(x) / 64;
}

static double next_number(double x, double y, enum format format)
{
    if (isnan(x + y) && isnan(x - y) && x != y) {
        return NAN;
    }
    const uint32_t step = (x < y) == (x > 0) ? 1 : -1U;
    return x == y ? y : x == 0 ? copysign(sfpu_number(format, 1), y) : sfpu_number(format, sfpu_bits(format, x) + step);
}

static int64_t integer(double x)
{
    return fabs(x) < 0x1p62 ? (int64_t)x : 0;
}

static int64_t divisor_of_both(int64_t i, int64_t j)
{
    return j == 0 ? llabs(i) : divisor_of_both(j, i % j);
}

static double left_shift(int64_t i, int64_t count)
{
    return count < 0 || count > 31 ? 0 : (uint32_t)i << count;
}

static double right_shift(int64_t i, int64_t count)
{
    return floor(ldexp((double)i, count > 31 ? -31 : -(int)count));
}

/* A tie, or what Float32 arithmetic could make one, may go either way. Only a result of 8 bits is said to reach -128.
 */
static double quantised(struct sfpu_element *element, double low, double high)
{
    const double product = element->x * element->y, exact = product + element->sfpu_case->p;
    const bool is_clear = fabs(exact - nearbyint(exact)) < 0.499 || fabs(exact) > 256;
    const bool is_reached = exact > -127.5 || element->sfpu_case->function->result_type != SFPU_INT32;
    return isnan(exact) ? ANY : IF(is_clear && is_reached, bounded(round(exact), low, high));
}

/* The API does not say how a fraction goes, nor what becomes of a number that does not fit. */
static double to_integer(struct sfpu_element *element, double low, double high, double customary)
{
    const double x = element->x;
    return isnan(x) ? ANY : IF(x == trunc(x) && x >= low && x <= high, customary);
}

static double to_byte(struct sfpu_element *element, double low)
{
    return isinf(element->x) ? ANY : to_integer(element, low, low + UINT8_MAX, fmod(trunc(element->x), 256));
}

#define EXACT_FUNCTIONS(X)                                                                                             \
    X(abs, fabs(x))                                                                                                    \
    X(add_int, x + y)                                                                                                  \
    X(add_unary_int32, x + p)                                                                                          \
    X(binary_left_shift, left_shift(i, j))                                                                             \
    X(binary_logical_right_shift, j<0 || j> 31 ? 0 : (uint32_t)i >> j)                                                 \
    X(binary_max, greater(x, y))                                                                                       \
    X(binary_min, lesser(x, y))                                                                                        \
    X(binary_right_shift, FORMAT != FORMAT_UInt32 && (j < 0 || j > 31) ? 0 : right_shift(i, j))                        \
    X(bitwise_and, i &integer(p))                                                                                      \
    X(bitwise_and_binary, i &j)                                                                                        \
    X(bitwise_not, ~i)                                                                                                 \
    X(bitwise_or, i | integer(p))                                                                                      \
    X(bitwise_or_binary, i | j)                                                                                        \
    X(bitwise_xor, i ^ integer(p))                                                                                     \
    X(bitwise_xor_binary, i ^ j)                                                                                       \
    X(ceil, ceil(x))                                                                                                   \
    X(clamp, bounded(x, p, q))                                                                                         \
    X(copy_dest_values, y)                                                                                             \
    X(div_int32_floor, j == 0 ? ANY : (x - modulo(x, y)) / y)                                                          \
    X(div_int32_trunc, j == 0 ? ANY : (x - fmod(x, y)) / y)                                                            \
    X(eq_binary, x == y)                                                                                               \
    X(eq_int, x == y)                                                                                                  \
    X(eqz, x == 0)                                                                                                     \
    X(fill, ALWAYS(p))                                                                                                 \
    X(floor, floor(x))                                                                                                 \
    X(fmod_binary_int32, j == 0 ? ANY : fmod(x, y))                                                                    \
    X(frac, IF(isfinite(x), x - trunc(x)))                                                                             \
    X(gcd, divisor_of_both(i, j))                                                                                      \
    X(ge_binary, x >= y)                                                                                               \
    X(ge_int, x >= y)                                                                                                  \
    X(gez, x >= 0)                                                                                                     \
    X(gt_binary, x > y)                                                                                                \
    X(gt_int, x > y)                                                                                                   \
    X(gtz, x > 0)                                                                                                      \
    X(hardshrink, fabs(x) <= p ? 0 : x)                                                                                \
    X(hardtanh, bounded(x, p, q))                                                                                      \
    X(heaviside, x == 0 ? p : x > 0)                                                                                   \
    X(identity, x)                                                                                                     \
    X(isclose_binary, closeness(element))                                                                              \
    X(isclose_binary_equal_nan, isnan(x) || isnan(y) ? ALWAYS(isnan(x) && isnan(y)) : closeness(element))              \
    X(isfinite, ALWAYS(isfinite(x) != 0))                                                                              \
    X(isinf, ALWAYS(isinf(x) != 0))                                                                                    \
    X(isnan, ALWAYS(isnan(x) != 0))                                                                                    \
    X(isneginf, ALWAYS(isinf(x) && x < 0))                                                                             \
    X(isposinf, ALWAYS(isinf(x) && x > 0))                                                                             \
    X(lcm, fmax(fabs(x), fabs(y)) > INT16_MAX ? ANY : i * j == 0 ? 0 : fabs(x * y) / (double)divisor_of_both(i, j))    \
    X(le_binary, x <= y)                                                                                               \
    X(le_int, x <= y)                                                                                                  \
    X(left_shift, left_shift(i, integer(p)))                                                                           \
    X(lez, x <= 0)                                                                                                     \
    X(logical_not, x == 0)                                                                                             \
    X(lt_binary, x < y)                                                                                                \
    X(lt_int, x < y)                                                                                                   \
    X(ltz, x < 0)                                                                                                      \
    X(mask, y == 0 ? 0 : x)                                                                                            \
    X(mask_posinf, y == 0 ? (double)INFINITY : x)                                                                      \
    X(mul_int, (uint32_t)((uint64_t)i * (uint64_t)j))                                                                  \
    X(mul_int_square, (uint32_t)((uint64_t)i * (uint64_t)i))                                                           \
    X(ne_binary, x != y)                                                                                               \
    X(ne_int, x != y)                                                                                                  \
    X(negative, -x)                                                                                                    \
    X(nextafter_bf16_binary, next_number(x, y, FORMAT))                                                                \
    X(nextafter_binary, next_number(x, y, FORMAT))                                                                     \
    X(nez, x != 0)                                                                                                     \
    X(no_call, x)                                                                                                      \
    X(quant, quantised(element, INT8_MIN, INT8_MAX))                                                                   \
    X(quant_to_uint8, quantised(element, 0, UINT8_MAX))                                                                \
    X(relu, greater(x, 0))                                                                                             \
    X(relu_max, IF(p > 0, greater(lesser(x, p), 0)))                                                                   \
    X(relu_min, greater(x, p))                                                                                         \
    X(remainder_uint32, fmod(x, p))                                                                                    \
    X(remainder_binary_int32, j == 0 ? ANY : modulo(x, y))                                                             \
    X(remainder_binary_uint32, j == 0 ? ANY : fmod(x, y))                                                              \
    X(requant, quantised(element, INT8_MIN, INT8_MAX))                                                                 \
    X(requant_int8, (element->x += 128, quantised(element, INT8_MIN, INT8_MAX)))                                       \
    X(requant_int8_to_int8, (element->x += 128, quantised(element, INT8_MIN, INT8_MAX)))                               \
    X(requant_int8_to_uint8, (element->x += 128, quantised(element, 0, UINT8_MAX)))                                    \
    X(requant_to_uint8, quantised(element, 0, UINT8_MAX))                                                              \
    X(right_shift, right_shift(i, integer(p)))                                                                         \
    X(round, IF(p == 0, nearbyint(x * exp10(p)) / exp10(p)))                                                           \
    X(rsub_int, y - x)                                                                                                 \
    X(rsub_unary_int32, p - x)                                                                                         \
    X(sign, (x > 0) - (x < 0))                                                                                         \
    X(signbit, signbit(x) != 0)                                                                                        \
    X(sub_int, x - y)                                                                                                  \
    X(sub_unary_int32, x - p)                                                                                          \
    X(threshold, x <= p ? q : x)                                                                                       \
    X(trunc, trunc(x))                                                                                                 \
    X(typecast_to_int32, to_integer(element, INT32_MIN, INT32_MAX, bounded(trunc(x), INT32_MIN, INT32_MAX)))           \
    X(typecast_to_int8, to_byte(element, INT8_MIN))                                                                    \
    X(typecast_to_uint16, to_integer(element, 0, UINT16_MAX, bounded(round(x), 0, UINT16_MAX)))                        \
    X(typecast_to_uint32,                                                                                              \
      to_integer(element, 0, UINT32_MAX, FORMAT == FORMAT_Int8 ? x : bounded(trunc(x), 0, UINT32_MAX)))                \
    X(typecast_to_uint8, to_byte(element, 0))                                                                          \
    X(unary_eq, x == p)                                                                                                \
    X(unary_ge, x >= p)                                                                                                \
    X(unary_gt, x > p)                                                                                                 \
    X(unary_le, x <= p)                                                                                                \
    X(unary_lt, x < p)                                                                                                 \
    X(unary_max, greater(x, p))                                                                                        \
    X(unary_min, lesser(x, p))                                                                                         \
    X(unary_ne, x != p)                                                                                                \
    X(where, x != 0 ? y : z)

#define ROUNDED_FUNCTIONS(X)                                                                                           \
    X(add1, x + 1)                                                                                                     \
    X(add_binary, x + y)                                                                                               \
    X(add_unary, x + p)                                                                                                \
    X(div_unary, x / p)                                                                                                \
    X(leaky_relu, x < 0 ? p * x : x)                                                                                   \
    X(mul_binary, y *x)                                                                                                \
    X(mul_unary, p *x)                                                                                                 \
    X(prelu, x < 0 ? p * x : x)                                                                                        \
    X(rsub, p - x)                                                                                                     \
    X(rsub_binary, y - x)                                                                                              \
    X(rsub_unary, p - x)                                                                                               \
    X(softshrink, x - bounded(x, -p, p))                                                                               \
    X(square, pow(x, 2))                                                                                               \
    X(sub_binary, x - y)                                                                                               \
    X(sub_unary, x - p)                                                                                                \
    X(typecast, x)

#define APPROXIMATE_FUNCTIONS(X)                                                                                       \
    X(acos, acos(x))                                                                                                   \
    X(acosh, acosh(x))                                                                                                 \
    X(addcdiv, x + p * y / z)                                                                                          \
    X(addcmul, x + p * y * z)                                                                                          \
    X(asin, asin(x))                                                                                                   \
    X(asinh, asinh(x))                                                                                                 \
    X(atan, atan(x))                                                                                                   \
    X(atan2_binary, atan2(x, y))                                                                                       \
    X(atanh, atanh(x))                                                                                                 \
    X(cast_fp32_to_fp16a, x)                                                                                           \
    X(cbrt, cbrt(x))                                                                                                   \
    X(celu, x > 0 ? x : p * expm1(x / p))                                                                              \
    X(clamped_silu_glu, lesser(x, 10) * logistic(lesser(x, 10)) * bounded(y, -10, 10))                                 \
    X(cos, cos(x))                                                                                                     \
    X(cosh, cosh(x))                                                                                                   \
    X(dequant, (x + p) * y)                                                                                            \
    X(dequant_int8, (x + 128 + p) * y)                                                                                 \
    X(digamma, IF(x >= 0.01, digamma(x)))                                                                              \
    X(div_binary, x / y)                                                                                               \
    X(div_int32, x / y)                                                                                                \
    X(elu, x > 0 ? x : p * expm1(x))                                                                                   \
    X(erf, erf(x))                                                                                                     \
    X(erfc, erfc(x))                                                                                                   \
    X(erfinv, inverse_erf(x))                                                                                          \
    X(exp, exp(x))                                                                                                     \
    X(exp_scaled, exp(0.75 * x))                                                                                       \
    X(exp_unclamped, unclamped_exp(element))                                                                           \
    X(exp_unclamped_at_once, unclamped_exp(element))                                                                   \
    X(exp2, exp2(x))                                                                                                   \
    X(expm1, expm1(x))                                                                                                 \
    X(fmod, IF(has_clear_quotient(x, p), fmod(x, p)))                                                                  \
    X(fmod_binary, IF(has_clear_quotient(x, y), fmod(x, y)))                                                           \
    X(gelu, normal_distribution(x) * x)                                                                                \
    X(gelu_derivative, normal_distribution(x) + x * exp(-x * x / 2) / sqrt(2 * M_PI))                                  \
    X(gelu_tanh, logistic(2 * sqrt(2 / M_PI) * (x + 0.044715 * x * x * x)) * x)                                        \
    X(hardmish, bounded(x / 2 + 1, 0, 1) * x)                                                                          \
    X(hardsigmoid, bounded(x / 6 + 0.5, 0, 1))                                                                         \
    X(i0, bessel_i(0, x))                                                                                              \
    X(i1, bessel_i(1, x))                                                                                              \
    X(lerp, x + z * (y - x))                                                                                           \
    X(lgamma_adjusted, z < 0.5 ? log(M_PI) - y - x : x)                                                                \
    X(lgamma_stirling, log_gamma(x < 0.5 ? 1 - x : x))                                                                 \
    X(lgamma_stirling_float, log_gamma(x < 0.5 ? 1 - x : x))                                                           \
    X(log, log(x))                                                                                                     \
    X(log1p, log1p(x))                                                                                                 \
    X(log_with_base, log(x) * p)                                                                                       \
    X(log_with_base_two, log2(x))                                                                                      \
    X(logaddexp2_binary, log_of_sum(x, y, M_LN2))                                                                      \
    X(logaddexp_binary, log_of_sum(x, y, 1))                                                                           \
    X(logsigmoid, -softplus(-x))                                                                                       \
    X(mac, z + x * y)                                                                                                  \
    X(mish, tanh(softplus(x)) * x)                                                                                     \
    X(polygamma, x > 0 ? polygamma((int)bounded(p, 1, 11), x) : ANY)                                                   \
    X(power, pow(x, p))                                                                                                \
    X(power_binary, pow(x, y))                                                                                         \
    X(power_iterative, pow(x, p))                                                                                      \
    X(rdiv, p / x)                                                                                                     \
    X(rdiv_floor, IF(is_far_from_whole(p / x), floor(p / x)))                                                          \
    X(rdiv_trunc, IF(is_far_from_whole(p / x), trunc(p / x)))                                                          \
    X(recip, 1 / x)                                                                                                    \
    X(remainder, IF(has_clear_quotient(x, p), modulo(x, p)))                                                           \
    X(remainder_binary, IF(has_clear_quotient(x, y), modulo(x, y)))                                                    \
    X(rpow, pow(p, x))                                                                                                 \
    X(rsqrt, 1 / sqrt(x))                                                                                              \
    X(rsqrt_fast, signbit(x) ? ANY : 1 / sqrt(x))                                                                      \
    X(selu, (x > 0 ? x : q * expm1(x)) * p)                                                                            \
    X(sigmoid, logistic(x))                                                                                            \
    X(silu, logistic(x) * x)                                                                                           \
    X(sin, sin(x))                                                                                                     \
    X(sinh, sinh(x))                                                                                                   \
    X(situ_glu, 4 * tanh(x / 4) * logistic(x) * 25 * tanh(y / 25))                                                     \
    X(snake_beta, IF(fabs(y *x) < 1e5, x + pow(sin(y * x), 2) / z))                                                    \
    X(softcap, tanh(x / p) * p)                                                                                        \
    X(softplus, (p * x) > q ? x : softplus(p * x) / p)                                                                 \
    X(softsign, x / (1 + fabs(x)))                                                                                     \
    X(sqrt, sqrt(x))                                                                                                   \
    X(sqrt_fast, signbit(x) ? ANY : sqrt(x))                                                                           \
    X(tan, tan(x))                                                                                                     \
    X(tanh, tanh(x))                                                                                                   \
    X(tanh_derivative, pow(cosh(x), -2))                                                                               \
    X(tanhshrink, fabs(x) < 0.01 ? pow(x, 3) * (1.0 / 3 - x * x * (2.0 / 15 - x * x * 17 / 315)) : x - tanh(x))        \
    X(xielu, x / 2 + (x > 0 ? p * x * x : q * (expm1(x) - x)))                                                         \
    X(xlogy_binary, x == 0 && !isnan(y) ? 0 : log(y) * x)

#define DEFINE(name, ...)                                                                                              \
    static double of_##name(struct sfpu_element *element)                                                              \
    {                                                                                                                  \
        const double x = element->x, y = element->y, z = element->z;                                                   \
        const double p = element->sfpu_case->p, q = element->sfpu_case->q;                                             \
        const int64_t i = integer(x), j = integer(y);                                                                  \
        (void)z, (void)p, (void)q, (void)i, (void)j;                                                                   \
        return (double)(__VA_ARGS__);                                                                                  \
    }
EXACT_FUNCTIONS(DEFINE)
ROUNDED_FUNCTIONS(DEFINE)
APPROXIMATE_FUNCTIONS(DEFINE)

#define EXACT(name, ...) {#name, SFPU_EXACT, of_##name},
#define ROUNDED(name, ...) {#name, SFPU_ROUNDED, of_##name},
#define APPROXIMATE(name, ...) {#name, SFPU_APPROXIMATE, of_##name},
const struct sfpu_mathematics sfpu_element_mathematics[] = {EXACT_FUNCTIONS(EXACT) ROUNDED_FUNCTIONS(ROUNDED)
                                                                APPROXIMATE_FUNCTIONS(APPROXIMATE){0}};
