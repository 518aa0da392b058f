// binary_reuse.cpp: copy_tile, then binary_reuse_dest_tiles with the same buffer.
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
void execute(const Args &a)
{
    init_copy(IN);
    copy_each(a, a.num_tiles);
    llk_unpack_A_init<BroadcastType::NONE, false, V::binary_reuse_dest>(false, false, IN);
    for (uint32_t tile = 0; tile < bounded(a.num_tiles); tile++) {
        llk_unpack_A<BroadcastType::NONE, false, V::binary_reuse_dest>(IN, tile);
    }
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_binary_api.h"

template <class V>
void configure(const Args &)
{
    start_math(IN, IN);
}

template <class V>
void execute(const Args &a)
{
    init_copy(IN);
    copy_each(a, a.num_tiles);
    llk_math_eltwise_binary_init<V::eltwise_binary_type, BroadcastType::NONE, V::math_fidelity, V::binary_reuse_dest>(
        IN, IN);
    for (uint32_t tile = 0; tile < bounded(a.num_tiles); tile++) {
        llk_math_eltwise_binary<V::eltwise_binary_type, BroadcastType::NONE, DST_ACCUM_MODE, V::math_fidelity,
                                V::binary_reuse_dest>(IN, IN, a.dst_index + tile, true);
    }
}

#else
#include "pack_tiles.h"
#endif

#include "run.h"
