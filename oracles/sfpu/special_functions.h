/* special_functions.h: the functions of analysis that the C library lacks, good to far more places than a Float32 has.
 * Each is NaN outside its domain. */
#ifndef LLKFUZZ_ORACLES_SFPU_SPECIAL_FUNCTIONS_H
#define LLKFUZZ_ORACLES_SFPU_SPECIAL_FUNCTIONS_H

double inverse_erf(double y);
double log_gamma(double x);
double digamma(double x);
/* The derivative of digamma of that order, for a positive `x`. */
double polygamma(int order, double x);
/* The modified Bessel function of the first kind, of order 0 or 1. */
double bessel_i(int order, double x);

#endif
