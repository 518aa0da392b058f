// binary.cpp: add_tiles, sub_tiles, mul_tiles and their broadcast forms.
#include "operands.h"

inline void describe(const Args &a)
{
    describe_input(a);
    describe_second_input(a, tile_shape_b(a));
    describe_output(a, tile_shape(a));
}

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.num_tiles;
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_AB_api.h"

template <class V>
void configure(const Args &)
{
    llk_unpack_hw_configure(IN, IN_B);
}

template <class V>
void init(const Args &)
{
    llk_unpack_AB_init<V::broadcast_type>(IN, IN_B);
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < bounded(a.num_tiles); tile++) {
        llk_unpack_AB<V::broadcast_type>(named(IN, a.other_operand_a), named(IN_B, a.other_operand_b), tile, tile);
    }
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_binary_api.h"

template <class V>
void configure(const Args &)
{
    start_math(IN, IN_B);
}

template <class V>
void init(const Args &a)
{
    llk_math_eltwise_binary_init<V::eltwise_binary_type, V::broadcast_type, V::math_fidelity>(IN, IN_B, a.acc_to_dest);
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < bounded(a.num_tiles); tile++) {
        llk_math_eltwise_binary<V::eltwise_binary_type, V::broadcast_type, DST_ACCUM_MODE, V::math_fidelity>(
            IN, IN_B, a.dst_index + tile, true);
    }
}

#else
#include "pack_tiles.h"
#endif

#include "run.h"
