/* sfpu_function.h: the compute API's SFPU functions, as a kernel calls them. The table is static. */
#ifndef LLKFUZZ_GENERATORS_SFPU_FUNCTION_H
#define LLKFUZZ_GENERATORS_SFPU_FUNCTION_H

#include <stdbool.h>
#include <stddef.h>

/* The statements are C++. In them the operands are Dest's first tiles, and the result replaces the very first. `p` and
 * `q` are the parameters' bits, and `APPROX` is the kernel's approximation mode. */
struct sfpu_function {
    const char *name;
    const char *header; /* below api/compute/ */
    const char *init, *call;
    float parameters[2];
    bool has_modes; /* the approximation mode changes what it computes */
};

extern const struct sfpu_function sfpu_functions[];
extern const size_t sfpu_function_count;

/* NULL if there is none of that name. */
const struct sfpu_function *sfpu_function_find(const char *name);

#endif
