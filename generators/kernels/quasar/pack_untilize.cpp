// pack_untilize.cpp: a row of full tiles is copied to Dest, and packed as rows.
#include "common.h"

template <class V>
constexpr Chain dest_chain = V::unpacker == p_unpacr::UNP_DEST ? Chain::UNPACK_PACK : Chain::FPU_PACK;

template <class V>
uint32_t section_tiles(const Args &)
{
    return V::block_ct_dim;
}

#if defined(LLKFUZZ_UNPACK)
#include "stages/unpack_copy.h"
#elif defined(LLKFUZZ_MATH)
#include "stages/math_copy.h"
#else
#include "llk_pack_untilize.h"
#include "stages/pack.h"

template <class V>
void configure(const Args &a)
{
    pack_stage::configure<V>(a);
}

template <class V>
void init(const Args &a)
{
    _llk_pack_untilize_init_<V::full_ct_dim, V::block_ct_dim>(pack_stage::describe_output(a, tile_shape(a)),
                                                              tile_shape(a));
}

template <class V>
void execute(const Args &a)
{
    _llk_pack_untilize_set_dst_offset_(tile_shape(a), 0);
    _llk_pack_untilize_(a.dst_index, a.tile_index);
    pack_stage::section_done<V>(a);
}

#endif

#include "run.h"
