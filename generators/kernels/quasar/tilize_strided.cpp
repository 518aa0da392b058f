// tilize_strided.cpp: tiles of 16-row faces are tilized one at a time, by strided reads.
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
    _llk_unpack_tilize_strided_init_<V::unpacker, V::is_fp32_dest_acc_en, V::full_ct_dim>(
        unpack_stage::describe_input<V::unpacker, L1AccessMode::Strided>(a), tile_shape(a));
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < bounded(a.block_ct_dim); tile++) {
        _llk_unpack_tilize_strided_<V::unpacker, V::full_ct_dim, V::is_fp32_dest_acc_en>(tile_shape(a), tile);
    }
}

#elif defined(LLKFUZZ_MATH)
#include "stages/math_copy.h"
#else
#include "stages/pack_tiles.h"
#endif

#include "run.h"
