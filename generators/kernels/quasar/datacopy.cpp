// datacopy.cpp: tiles go through a source register, or straight, to Dest, and are packed.
#include "common.h"

template <class V>
constexpr Chain dest_chain = V::unpacker == p_unpacr::UNP_DEST ? Chain::UNPACK_PACK : Chain::FPU_PACK;

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.num_tiles;
}

#if defined(LLKFUZZ_UNPACK)
#include "stages/unpack.h"

template <class V>
void configure(const Args &a)
{
    unpack_stage::configure_one<V>(a);
}

template <class V>
void init(const Args &a)
{
    unpack_stage::init_copy<V, V::transpose>(a, a.num_tiles);
}

template <class V>
void execute(const Args &a)
{
    unpack_stage::copy<V>(a, a.tile_index);
}

#elif defined(LLKFUZZ_MATH)
#include "stages/math_copy.h"
#else
#include "stages/pack_tiles.h"
#endif

#include "run.h"
