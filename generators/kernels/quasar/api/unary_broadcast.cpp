// unary_broadcast.cpp: unary_bcast: a row, a column or one datum is spread over a tile.
#include "operands.h"

inline void describe(const Args &a)
{
    describe_input(a);
    describe_output(a, tile_shape(a));
}

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.num_tiles;
}

#if defined(LLKFUZZ_UNPACK)
template <class V>
void configure(const Args &)
{
    llk_unpack_hw_configure(IN);
}

template <class V>
void init(const Args &)
{
    llk_unpack_A_init<V::broadcast_type>(false, false, IN);
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < bounded(a.num_tiles); tile++) {
        llk_unpack_A<V::broadcast_type>(named(IN, a.other_operand), tile);
    }
}

#elif defined(LLKFUZZ_MATH)
template <class V>
void configure(const Args &)
{
    start_math(IN, IN);
}

template <class V>
void init(const Args &)
{
    llk_math_eltwise_unary_datacopy_init<DataCopyType::B2D, DST_ACCUM_MODE, V::broadcast_type>(IN);
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < bounded(a.num_tiles); tile++) {
        llk_math_eltwise_unary_datacopy<DataCopyType::B2D, DST_ACCUM_MODE, V::broadcast_type>(a.dst_index + tile, IN);
    }
}

#else
#include "pack_tiles.h"
#endif

#include "run.h"
