// tilize_small.cpp: a row of tiles of up to 8 rows is tilized by strided reads.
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
    _llk_unpack_tilize_strided_init_small_faces_<V::unpacker, V::is_fp32_dest_acc_en>(
        unpack_stage::describe_input<V::unpacker, L1AccessMode::Strided>(a), tile_shape(a), a.full_ct_dim,
        a.block_ct_dim);
}

template <class V>
void execute(const Args &a)
{
    _llk_unpack_tilize_strided_small_faces_<V::unpacker>(tile_shape(a), 0);
}

#elif defined(LLKFUZZ_MATH)
#include "stages/math_copy.h"
#else
#include "stages/pack_tiles.h"
#endif

#include "run.h"
