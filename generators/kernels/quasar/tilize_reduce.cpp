// tilize_reduce.cpp: row-major data is tilized by strided reads, and reduced by columns.
#include "common.h"

template <class V>
constexpr Chain dest_chain = Chain::FPU_PACK;

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.block_ct_dim;
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_reduce_col_tilizeA_strided.h"
#include "stages/unpack.h"

template <class V>
void configure(const Args &a)
{
    unpack_stage::configure_two(a);
}

template <class V>
void init(const Args &a)
{
    const uint8_t id_a = unpack_stage::describe_input<p_unpacr::UNP_A, L1AccessMode::Strided>(a);
    const uint8_t id_b = unpack_stage::describe_second_input(a);
    _llk_unpack_reduce_col_tilizeA_strided_init_<V::pool_type>(id_a, id_b, a.full_ct_dim, tile_shape(a));
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < bounded(a.block_ct_dim); tile++) {
        _llk_unpack_reduce_col_tilizeA_strided_(tile_shape(a), tile, 0);
    }
}

#elif defined(LLKFUZZ_MATH)
#include "stages/math_reduce.h"
#else
#include "stages/pack_reduced.h"
#endif

#include "run.h"
