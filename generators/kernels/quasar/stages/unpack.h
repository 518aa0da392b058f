// unpack.h: the unpack thread's steps that several pipelines share.
#pragma once

#include "../common.h"
#include "llk_unpack_common.h"
#include "llk_unpack_unary_operand.h"

namespace unpack_stage
{
template <uint32_t UNPACKER, L1AccessMode MODE = L1AccessMode::Continuous>
uint8_t describe_input(const auto &a)
{
    return bfd_alloc_and_program<engine_of(UNPACKER), MODE>(tile_shape(a), L1_ADDRESS(input(a).address),
                                                            input(a).l1_format);
}

inline uint8_t describe_second_input(const auto &a)
{
    return bfd_alloc_and_program<BfdResource::Unp1>(tile_shape(a), L1_ADDRESS(a.address_b), a.unpack_src_format_b);
}

template <class V>
void configure_one(const auto &a)
{
    // A copy into a 32-bit Dest is an addition, so it reads both source registers.
    if constexpr (V::is_fp32_dest_acc_en && V::unpacker != p_unpacr::UNP_DEST) {
        _llk_unpack_configure_binary_<p_unpacr::UNP_A, p_unpacr::UNP_B>(format(input(a).register_format),
                                                                        format(input(a).register_format));
    } else {
        _llk_unpack_configure_unary_<V::unpacker>(format(input(a).register_format));
    }
}

inline void configure_two(const auto &a)
{
    _llk_unpack_configure_binary_<p_unpacr::UNP_A, p_unpacr::UNP_B>(format(input(a).register_format),
                                                                    format(a.unpack_dst_format_b));
}

template <class V>
void section_done(const auto &a)
{
    if constexpr (V::unpacker == p_unpacr::UNP_DEST) {
        sync_full(a) ? _llk_unpack_dest_dvalid_section_done_<DstSync::SyncFull>()
                     : _llk_unpack_dest_dvalid_section_done_<DstSync::SyncHalf>();
    }
}

template <class V, bool TRANSPOSE = false>
void init_copy(const auto &a, uint32_t num_tiles)
{
    _llk_unpack_unary_operand_init_<V::unpacker, TRANSPOSE, V::is_fp32_dest_acc_en>(describe_input<V::unpacker>(a),
                                                                                    tile_shape(a), num_tiles);
}

template <class V>
void copy(const auto &a, uint32_t l1_tile_index = 0)
{
    _llk_unpack_unary_operand_<V::unpacker>(l1_tile_index, tile_shape(a));
    section_done<V>(a);
}
} // namespace unpack_stage
