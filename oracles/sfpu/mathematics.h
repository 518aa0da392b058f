/* mathematics.h: what each SFPU function of the compute API stands for, in plain arithmetic on doubles. Nothing here
 * follows the way that the library computes it. */
#ifndef LLKFUZZ_ORACLES_SFPU_MATHEMATICS_H
#define LLKFUZZ_ORACLES_SFPU_MATHEMATICS_H

#include "generators/sfpu_function.h"

/* Of the function's operand and its parameters. NaN outside its domain. */
typedef double sfpu_mathematics(double x, double p, double q);

/* NULL if nothing says what the function is. */
sfpu_mathematics *sfpu_mathematics_of(const struct sfpu_function *function);

#endif
