// tilize_block.cpp: a row of full tiles is tilized straight into Dest.
#include "common.h"

template <class V>
constexpr Chain dest_chain = V::unpacker == p_unpacr::UNP_DEST ? Chain::UNPACK_PACK : Chain::FPU_PACK;

template <class V>
uint32_t section_tiles(const Args &)
{
    return V::block_ct_dim;
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_tilize.h"
#include "stages/unpack.h"

template <class V>
void configure(const Args &a)
{
    unpack_stage::configure_one<V>(a);
}

template <class V>
void init(const Args &a)
{
    _llk_unpack_tilize_block_init_<V::full_ct_dim, V::block_ct_dim>(unpack_stage::describe_input<V::unpacker>(a),
                                                                    tile_shape(a));
}

template <class V>
void execute(const Args &a)
{
    _llk_unpack_tilize_set_src_offset_<V::unpacker>(tile_shape(a), 0);
    _llk_unpack_tilize_block_(a.tile_index, a.dst_index);
    unpack_stage::section_done<V>(a);
}

#elif defined(LLKFUZZ_MATH)
#include "stages/math_copy.h"
#else
#include "stages/pack_tiles.h"
#endif

#include "run.h"
