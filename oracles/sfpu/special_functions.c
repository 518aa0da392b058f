#include "oracles/sfpu/special_functions.h"

#include <math.h>

/* Newton's method, which from zero comes up to the root from one side. */
double inverse_erf(double y)
{
    if (!(fabs(y) < 1)) {
        return fabs(y) == 1 ? y * (double)INFINITY : (double)NAN;
    }
    double x = 0, step = 1;
    for (int i = 0; i < 64 && step > x * 0x1p-40; i++) {
        step = (fabs(y) > 0.5 ? erfc(x) - (1 - fabs(y)) : fabs(y) - erf(x)) * exp(x * x) * sqrt(M_PI) / 2;
        x += step;
    }
    return copysign(x, y);
}

double log_gamma(double x)
{
    int sign;
    return lgamma_r(x, &sign);
}

/* By reflection and recurrence to where the asymptotic series holds. */
double digamma(double x)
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

static double raised(double base, int exponent)
{
    double product = 1;
    while (exponent-- > 0) {
        product *= base;
    }
    return product;
}

/* Hurwitz's zeta function: its first terms, then Euler and Maclaurin's formula for the rest. */
double polygamma(int order, double x)
{
    static const double bernoulli_over_factorial[] = {1.0 / 12, -1.0 / 720, 1.0 / 30240, -1.0 / 1209600,
                                                      1.0 / 47900160};
    if (!(x > 0)) {
        return NAN;
    }
    double sum = 0;
    int terms = 0;
    for (; x + terms < 24; terms++) {
        sum += raised(1 / (x + terms), order + 1);
    }
    const double r = 1 / (x + terms);
    double factor = (order + 1) * raised(r, order + 2);
    sum += raised(r, order) / order + raised(r, order + 1) / 2;
    for (int k = 0; k < 5; k++) {
        sum += bernoulli_over_factorial[k] * factor;
        factor *= (order + 2 * k + 2) * (order + 2 * k + 3) * r * r;
    }
    return (order % 2 ? 1 : -1) * tgamma(order + 1) * sum;
}

/* The power series. Past 100 the value is beyond any Float32. */
double bessel_i(int order, double x)
{
    if (fabs(x) > 100) {
        return order == 0 ? (double)INFINITY : x * (double)INFINITY;
    }
    double term = order == 0 ? 1 : x / 2, sum = term;
    for (int k = 1; fabs(term) > fabs(sum) * 0x1p-60; k++) {
        term *= x * x / (4 * k * (k + order));
        sum += term;
    }
    return sum;
}
