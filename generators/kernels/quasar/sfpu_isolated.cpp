// sfpu_isolated.cpp: a copy that the fourth thread then hands to the SFPU, through the macros of llk_api.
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
#include "stages/math_copy.h"
#elif defined(LLKFUZZ_SFPU)
#include "stages/math.h"
#include "stages/sfpu.h"

template <class V>
void configure(const Args &)
{
    _llk_math_eltwise_sfpu_init_();
}

template <class V>
void execute(const Args &a)
{
    sfpu_stage::call_api<V>(a);
    math_stage::section_done<p_cleardvalid::SFPU>(a);
}

#else
#include "stages/pack_tiles.h"
#endif

#include "run.h"
