// math.h: the math thread's steps that several pipelines share.
#pragma once

#include "../common.h"
#include "llk_math_common.h"
#include "llk_math_eltwise_unary_datacopy.h"

namespace math_stage
{
template <class V>
void configure(uint32_t src_a_format, uint32_t src_b_format)
{
    // With an implied format, the matrix unit takes the one that the unpackers wrote.
    constexpr bool implied = requires
    {
        requires V::implied_math_format;
    };
    _llk_math_srcAB_hw_configure_<implied, V::is_fp32_dest_acc_en>(format(src_a_format), format(src_b_format));
}

template <uint8_t CLIENT = p_cleardvalid::FPU>
void section_done(const auto &a)
{
    sync_full(a) ? _llk_math_set_dvalid_<CLIENT, DstSync::SyncFull>()
                 : _llk_math_set_dvalid_<CLIENT, DstSync::SyncHalf>();
}

template <class V, uint32_t UNPACKER>
void init_copy(const auto &a)
{
    if constexpr (UNPACKER != p_unpacr::UNP_DEST) {
        constexpr auto type = UNPACKER == p_unpacr::UNP_B ? DataCopyType::B2D : DataCopyType::A2D;
        _llk_math_eltwise_unary_datacopy_init_<type, V::is_fp32_dest_acc_en>(
            tile_shape(a).total_num_faces() * a.face_r_dim, 1);
    }
}

inline void copy(const auto &a, uint32_t num_tiles)
{
    for (uint32_t tile = 0; tile < bounded(num_tiles); tile++) {
        _llk_math_eltwise_unary_datacopy_(a.dst_index + tile);
    }
}
} // namespace math_stage
