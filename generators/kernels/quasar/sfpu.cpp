// sfpu.cpp: a copy that the math thread then hands to the SFPU, through llk_lib.
#include "common.h"

template <class V>
constexpr Chain dest_chain = Chain::FPU_SFPU_PACK;

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.num_tiles;
}

#if defined(LLKFUZZ_UNPACK)
#include "stages/unpack_copy.h"
#elif defined(LLKFUZZ_MATH)
#include "stages/sfpu.h"

template <class V>
constexpr auto dispatch = sfpu_stage::call_lib<V, Args>;

#include "stages/math_sfpu.h"
#else
#include "stages/pack_tiles.h"
#endif

#include "run.h"
