// pack_untilize_strided.cpp: a row of tiles is copied to Dest, and packed as rows by strided writes.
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
    _llk_pack_untilize_strided_init_<V::full_ct_dim, V::block_ct_dim>(
        pack_stage::describe_output<L1AccessMode::Strided>(a, tile_shape(a)), tile_shape(a));
}

template <class V>
void execute(const Args &a)
{
    // One call packs the whole block if its faces are short, and otherwise one tile.
    const uint32_t calls = a.face_r_dim < pack::PACR_STRIDE_OFFSET_ROWS ? 1 : V::block_ct_dim;
    for (uint32_t tile = 0; tile < bounded(calls); tile++) {
        _llk_pack_untilize_strided_<V::full_ct_dim>(bfd_current<BfdResource::Pack0>(), tile_shape(a), tile,
                                                    a.dst_index + tile);
    }
    pack_stage::section_done<V>(a);
}

#endif

#include "run.h"
