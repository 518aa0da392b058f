// tilize.cpp: a row of full tiles is tilized into a source register, and copied to Dest.
#include "common.h"

template <class V>
constexpr Chain dest_chain = Chain::FPU_PACK;

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.block_ct_dim;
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
    _llk_unpack_tilize_init_<V::unpacker, V::is_fp32_dest_acc_en>(unpack_stage::describe_input<V::unpacker>(a),
                                                                  a.full_ct_dim, a.block_ct_dim, tile_shape(a));
}

template <class V>
void execute(const Args &a)
{
    _llk_unpack_tilize_set_src_offset_<V::unpacker>(tile_shape(a), 0);
    _llk_unpack_tilize_<V::unpacker>(a.tile_index);
}

#elif defined(LLKFUZZ_MATH)
#include "stages/math_copy.h"
#else
#include "stages/pack_tiles.h"
#endif

#include "run.h"
