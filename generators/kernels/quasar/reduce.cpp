// reduce.cpp: the sum, mean or maximum of each row, each column or all of a tile. The second operand is the scaler.
#include "common.h"

template <class V>
constexpr Chain dest_chain = Chain::FPU_PACK;

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.num_tiles;
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_reduce.h"
#include "stages/unpack.h"

template <class V>
void configure(const Args &a)
{
    unpack_stage::configure_two(a);
}

template <class V>
void init(const Args &a)
{
    const uint8_t id_a = unpack_stage::describe_input<p_unpacr::UNP_A>(a);
    const uint8_t id_b = unpack_stage::describe_second_input(a);
    _llk_unpack_reduce_init_<V::pool_type, V::reduce_dim>(id_a, id_b, tile_shape(a), 1);
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < bounded(a.num_tiles); tile++) {
        _llk_unpack_reduce_(tile, 0, tile_shape(a));
    }
}

#elif defined(LLKFUZZ_MATH)
#include "stages/math_reduce.h"
#else
#include "stages/pack_reduced.h"
#endif

#include "run.h"
