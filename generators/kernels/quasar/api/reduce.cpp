// reduce.cpp: reduce_tile. The second operand is the scaler.
#include "operands.h"

inline void describe(const Args &a)
{
    describe_input(a);
    describe_second_input(a, tile_shape(a));
    describe_output(a, tile_shape(a));
}

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.num_tiles;
}

template <class V>
constexpr PoolType pool_type = V::pool_type;

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_AB_reduce_api.h"

template <class V>
void configure(const Args &)
{
    llk_unpack_hw_configure(IN, IN_B);
}

template <class V>
void init(const Args &)
{
    llk_unpack_AB_reduce_init<V::pool_type, V::reduce_dim>(IN, IN_B);
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < bounded(a.num_tiles); tile++) {
        llk_unpack_AB_reduce(named(IN, a.other_operand_a), named(IN_B, a.other_operand_b), tile, 0);
    }
}

template <class V>
void uninit(const Args &)
{
    llk_unpack_AB_reduce_uninit(IN);
}
#elif defined(LLKFUZZ_MATH)
#include "math_reduce.h"
#else
#include "pack_reduced.h"
#endif

#include "run.h"
