// binary.cpp: element-wise arithmetic on two operands. With Dest reuse, one is first copied to Dest, and read back
// from there.
#include "common.h"

template <class V>
constexpr Chain dest_chain = Chain::FPU_PACK;

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.num_tiles;
}

template <class V>
constexpr bool reuses_dest = V::binary_reuse_dest != EltwiseBinaryReuseDestType::NONE;

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_binary_operands.h"
#include "stages/unpack.h"

template <class V, uint32_t REUSED, uint32_t STREAMED>
void unpack_in_turn(const Args &a)
{
    _llk_unpack_unary_operand_init_<REUSED, false, V::is_fp32_dest_acc_en>(bfd_current<engine_of(REUSED)>(),
                                                                           tile_shape(a), a.num_tiles);
    _llk_unpack_unary_operand_<REUSED>(0, tile_shape(a));
    _llk_unpack_unary_operand_init_<STREAMED, false, false, V::binary_reuse_dest>(bfd_current<engine_of(STREAMED)>(),
                                                                                  tile_shape(a), a.num_tiles);
    _llk_unpack_unary_operand_<STREAMED, V::binary_reuse_dest>(0, tile_shape(a));
}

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
    if constexpr (!reuses_dest<V>) {
        _llk_unpack_binary_operands_init_(id_a, id_b, tile_shape(a), a.num_tiles);
    }
}

template <class V>
void execute(const Args &a)
{
    if constexpr (!reuses_dest<V>) {
        _llk_unpack_binary_operands_(0, 0, tile_shape(a));
    } else if constexpr (V::binary_reuse_dest == EltwiseBinaryReuseDestType::DEST_TO_SRCA) {
        unpack_in_turn<V, p_unpacr::UNP_A, p_unpacr::UNP_B>(a);
    } else {
        unpack_in_turn<V, p_unpacr::UNP_B, p_unpacr::UNP_A>(a);
    }
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_eltwise_binary.h"
#include "stages/math.h"

template <class V>
void configure(const Args &a)
{
    math_stage::configure<V>(input(a).register_format, a.unpack_dst_format_b);
}

template <class V>
void init(const Args &a)
{
    DataFormat src_a = format(input(a).register_format);
    DataFormat src_b = format(a.unpack_dst_format_b);
    if constexpr (reuses_dest<V>) {
        DataFormat &reused = V::binary_reuse_dest == EltwiseBinaryReuseDestType::DEST_TO_SRCA ? src_a : src_b;
        reused = dest_src_format<V::is_fp32_dest_acc_en>(reused);
    }
    _llk_math_eltwise_binary_init_<V::eltwise_binary_type, V::math_fidelity, V::binary_reuse_dest, V::direct_indexing>(
        src_a, src_b, tile_shape(a), a.acc_to_dest);
}

template <class V>
void execute(const Args &a)
{
    if constexpr (reuses_dest<V>) {
        constexpr bool from_a = V::binary_reuse_dest == EltwiseBinaryReuseDestType::DEST_TO_SRCA;
        math_stage::init_copy<V, from_a ? p_unpacr::UNP_A : p_unpacr::UNP_B>(a);
        math_stage::copy(a, a.num_tiles);
        init<V>(a);
    }
    for (uint32_t tile = 0; tile < bounded(a.num_tiles); tile++) {
        _llk_math_eltwise_binary_<V::eltwise_binary_type, V::binary_reuse_dest>(a.dst_index + tile, tile_shape(a));
    }
    math_stage::section_done(a);
}

#else
#include "stages/pack_tiles.h"
#endif

#include "run.h"
