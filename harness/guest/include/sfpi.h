// sfpi.h: stands in for SFPI, Tenstorrent's vector language for the SFPU, so that a stock compiler can build SFPU
// kernels and the model can compute their values (docs/sfpu.md). It follows SFPI's manual. A vector is the number of a
// value that the model holds, and each operation is one real instruction on such values, sent down the thread's queue.
#pragma once

#include <cstdint>
#include <limits>
#include <type_traits>
#include <utility>

#include "lltt.h"
#include "sfpi_conditions.h"
#include "sfpi_functions.h"
#include "sfpi_registers.h"
#include "sfpi_tables.h"

// Kernels pass such functions by address, which a stock compiler cannot always inline.
#define sfpi_inline inline
