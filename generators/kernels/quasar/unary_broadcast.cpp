// unary_broadcast.cpp: a row, a column or one datum is spread over a tile, from SrcB or within Dest.
#include "common.h"

template <class V>
constexpr Chain dest_chain = V::unpacker == p_unpacr::UNP_DEST ? Chain::UNPACK_FPU_PACK : Chain::FPU_PACK;

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.num_tiles;
}

template <class V>
constexpr bool to_dest = V::unpacker == p_unpacr::UNP_DEST;

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_unary_broadcast_operands.h"
#include "stages/unpack.h"

template <class V>
constexpr uint32_t selected = to_dest<V> ? p_unpacr::UNP_A : V::unpacker;

template <class V>
void configure(const Args &a)
{
    unpack_stage::configure_one<V>(a);
}

template <class V>
void init(const Args &a)
{
    _llk_unpack_unary_broadcast_operands_init_<selected<V>, V::broadcast_type, V::is_fp32_dest_acc_en, to_dest<V>>(
        unpack_stage::describe_input<V::unpacker>(a), a.num_tiles);
}

template <class V>
void execute(const Args &a)
{
    _llk_unpack_unary_broadcast_operands_<selected<V>, to_dest<V>>(0);
    unpack_stage::section_done<V>(a);
    if constexpr (to_dest<V>) {
        for (uint32_t tile = 0; tile < bounded(a.num_tiles); tile++) {
            _llk_unpack_set_srcB_dummy_valid_();
        }
    }
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_unary_broadcast.h"
#include "stages/math.h"

template <class V>
void configure(const Args &a)
{
    math_stage::configure<V>(input(a).register_format, input(a).register_format);
}

template <class V>
void init(const Args &a)
{
    if constexpr (to_dest<V>) {
        _configure_mov_ops_explicit_alu_data_format_state_<V::is_fp32_dest_acc_en>(format(input(a).register_format),
                                                                                   format(input(a).register_format));
    }
    _llk_math_eltwise_unary_broadcast_init_<V::broadcast_type, V::is_fp32_dest_acc_en, to_dest<V>>(tile_shape(a));
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < bounded(a.num_tiles); tile++) {
        _llk_math_eltwise_unary_broadcast_<to_dest<V>>(a.dst_index + tile);
    }
    math_stage::section_done(a);
}

#else
#include "stages/pack_tiles.h"
#endif

#include "run.h"
