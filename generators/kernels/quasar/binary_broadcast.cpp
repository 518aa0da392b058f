// binary_broadcast.cpp: element-wise arithmetic with a row, a column or one datum of the second operand.
#include "common.h"

template <class V>
constexpr Chain dest_chain = Chain::FPU_PACK;

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.num_tiles;
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_binary_broadcast_operands.h"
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
    _llk_unpack_binary_broadcast_operands_init_<V::broadcast_type>(id_a, id_b, tile_shape(a), a.num_tiles);
}

template <class V>
void execute(const Args &a)
{
    _llk_unpack_binary_broadcast_operands_(0, 0, tile_shape(a));
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_eltwise_binary_broadcast.h"
#include "stages/math.h"

template <class V>
void configure(const Args &a)
{
    math_stage::configure<V>(input(a).register_format, a.unpack_dst_format_b);
}

template <class V>
void init(const Args &a)
{
    _llk_math_eltwise_binary_broadcast_init_<V::eltwise_binary_type, V::broadcast_type, V::math_fidelity>(
        format(input(a).register_format), format(a.unpack_dst_format_b), tile_shape(a), a.acc_to_dest);
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < bounded(a.num_tiles); tile++) {
        _llk_math_eltwise_binary_broadcast_(a.dst_index + tile);
    }
    math_stage::section_done(a);
}

#else
#include "stages/pack_tiles.h"
#endif

#include "run.h"
