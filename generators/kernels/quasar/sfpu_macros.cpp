// sfpu_macros.cpp: a copy that the math thread then hands to the SFPU, through the macros of llk_api. The pack thread
// may be asked to do so too.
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
constexpr auto dispatch = sfpu_stage::call_api<V, Args>;

#include "stages/math_sfpu.h"
#else
#include "llk_math_common.h"
#include "llk_math_eltwise_unary_sfpu_macros.h"
#include "stages/pack.h"

template <class V>
void configure(const Args &a)
{
    pack_stage::configure<V>(a);
}

template <class V>
void init(const Args &a)
{
    if (a.on_pack_thread) {
        SFPU_UNARY_INIT(abs);
    }
    pack_stage::init(a, a.num_tiles);
}

template <class V>
void execute(const Args &a)
{
    pack_stage::pack<V>(a);
}

#endif

#include "run.h"
