// sfpi.h: stands in for the makers' SFPU vector language, so that SFPU kernels compile and run. It was written from
// the way that the library uses the language. A vector holds nothing: each operation is one instruction that occupies
// the SFPU, and each use of `dst_reg` is the real load, store or counter step. So the Dest rows are right, and the
// values and the number of instructions are not.
#pragma once

#include "lltt.h"

// The small stand-in gives the macros and the first mode numbers. Its vectors cannot run, and are set aside.
#define sfpi sfpi_declared
#include_next <sfpi.h>
#undef sfpi

#include "sfpi_functions.h"
#include "sfpi_registers.h"

// Kernels pass such functions by address, which a stock compiler cannot always inline.
#undef sfpi_inline
#define sfpi_inline inline
