#include "oracles/sfpu/mathematics.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"

static double logistic(double x)
{
    return 1 / (1 + exp(-x));
}

static double normal_distribution(double x)
{
    return erfc(-x / sqrt(2)) / 2;
}

static double bounded(double x, double low, double high)
{
    return fmin(fmax(x, low), high);
}

/* Newton's method, which from zero comes up to the root from one side. */
static double inverse_erf(double y)
{
    if (fabs(y) >= 1) {
        return fabs(y) == 1 ? y * (double)INFINITY : (double)NAN;
    }
    double x = 0;
    for (int step = 0; step < 24; step++) {
        x -= (erf(x) - y) * exp(x * x) * sqrt(M_PI) / 2;
    }
    return x;
}

/* By reflection and recurrence to where the asymptotic series holds. */
static double digamma(double x)
{
    if (x <= 0) {
        return x == floor(x) ? (double)NAN : digamma(1 - x) - M_PI / tan(M_PI * fmod(x, 1));
    }
    if (x < 20) {
        return digamma(x + 1) - 1 / x;
    }
    const double r = 1 / (x * x);
    return log(x) - 0.5 / x - r * (1.0 / 12 - r * (1.0 / 120 - r * (1.0 / 252 - r / 240)));
}

static double log_gamma(double x)
{
    int sign;
    return x <= 0 && x == floor(x) ? (double)NAN : lgamma_r(x, &sign);
}

#define FUNCTIONS(X)                                                                                                   \
    X(abs, fabs(x))                                                                                                    \
    X(acos, acos(x))                                                                                                   \
    X(acosh, acosh(x))                                                                                                 \
    X(asin, asin(x))                                                                                                   \
    X(asinh, asinh(x))                                                                                                 \
    X(atan, atan(x))                                                                                                   \
    X(atanh, atanh(x))                                                                                                 \
    X(cbrt, cbrt(x))                                                                                                   \
    X(ceil, ceil(x))                                                                                                   \
    X(celu, x > 0 ? x : p * expm1(x / p))                                                                              \
    X(clamp, bounded(x, p, q))                                                                                         \
    X(cos, cos(x))                                                                                                     \
    X(cosh, cosh(x))                                                                                                   \
    X(digamma, digamma(x))                                                                                             \
    X(elu, x > 0 ? x : p * expm1(x))                                                                                   \
    X(eqz, x == 0)                                                                                                     \
    X(erf, erf(x))                                                                                                     \
    X(erfc, erfc(x))                                                                                                   \
    X(erfinv, inverse_erf(x))                                                                                          \
    X(exp, exp(x))                                                                                                     \
    X(exp2, exp2(x))                                                                                                   \
    X(expm1, expm1(x))                                                                                                 \
    X(floor, floor(x))                                                                                                 \
    X(fmod, fmod(x, p))                                                                                                \
    X(frac, x - trunc(x))                                                                                              \
    X(gelu, normal_distribution(x) * x)                                                                                \
    X(gelu_derivative, normal_distribution(x) + x * exp(-x * x / 2) / sqrt(2 * M_PI))                                  \
    X(gelu_tanh, logistic(2 * sqrt(2 / M_PI) * (x + 0.044715 * x * x * x)) * x)                                        \
    X(gtz, x > 0)                                                                                                      \
    X(hardmish, bounded(x / 2 + 1, 0, 1) * x)                                                                          \
    X(hardshrink, fabs(x) > p ? x : 0)                                                                                 \
    X(hardsigmoid, bounded(x / 6 + 0.5, 0, 1))                                                                         \
    X(heaviside, x == 0 ? p : x > 0)                                                                                   \
    X(leaky_relu, x < 0 ? p * x : x)                                                                                   \
    X(lgamma_stirling, log_gamma(x))                                                                                   \
    X(log, log(x))                                                                                                     \
    X(log1p, log1p(x))                                                                                                 \
    X(log2, log2(x))                                                                                                   \
    X(mish, tanh(log1p(exp(x))) * x)                                                                                   \
    X(negative, -x)                                                                                                    \
    X(power, pow(x, p))                                                                                                \
    X(prelu, x < 0 ? p * x : x)                                                                                        \
    X(rdiv, p / x)                                                                                                     \
    X(recip, 1 / x)                                                                                                    \
    X(relu_max, bounded(x, 0, p))                                                                                      \
    X(relu_min, fmax(x, p))                                                                                            \
    X(remainder, x - p * floor(x / p))                                                                                 \
    X(round, nearbyint(x))                                                                                             \
    X(rsqrt, 1 / sqrt(x))                                                                                              \
    X(selu, (x > 0 ? x : q * expm1(x)) * p)                                                                            \
    X(sigmoid, logistic(x))                                                                                            \
    X(sign, (x > 0) - (x < 0))                                                                                         \
    X(signbit, signbit(x) != 0)                                                                                        \
    X(silu, logistic(x) * x)                                                                                           \
    X(sin, sin(x))                                                                                                     \
    X(sinh, sinh(x))                                                                                                   \
    X(softplus, (p * x) > q ? x : log1p(exp(p * x)) / p)                                                               \
    X(softshrink, x - bounded(x, -p, p))                                                                               \
    X(softsign, x / (1 + fabs(x)))                                                                                     \
    X(sqrt, sqrt(x))                                                                                                   \
    X(square, pow(x, 2))                                                                                               \
    X(tan, tan(x))                                                                                                     \
    X(tanh, tanh(x))                                                                                                   \
    X(tanh_derivative, pow(cosh(x), -2))                                                                               \
    X(tanhshrink, x - tanh(x))                                                                                         \
    X(threshold, x > p ? x : q)                                                                                        \
    X(trunc, trunc(x))                                                                                                 \
    X(unary_max, fmax(x, p))                                                                                           \
    X(unary_min, fmin(x, p))                                                                                           \
    X(xielu, x / 2 + (x > 0 ? p * x * x : q * (expm1(x) - x)))

#define DEFINE(name, expression)                                                                                       \
    static double of_##name(double x, double p, double q)                                                              \
    {                                                                                                                  \
        (void)p;                                                                                                       \
        (void)q;                                                                                                       \
        return expression;                                                                                             \
    }
FUNCTIONS(DEFINE)

sfpu_mathematics *sfpu_mathematics_of(const struct sfpu_function *function)
{
#define ROW(name, expression) {#name, of_##name},
    static const struct {
        const char *name;
        sfpu_mathematics *mathematics;
    } rows[] = {FUNCTIONS(ROW)};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (strcmp(rows[i].name, function->name) == 0) {
            return rows[i].mathematics;
        }
    }
    return NULL;
}
