// pack.h: the pack thread's steps that several pipelines share.
#pragma once

#include "../common.h"
#include "llk_pack.h"
#include "llk_pack_common.h"

namespace pack_stage
{
template <class V>
void configure(const auto &a, ReluConfig relu = ReluConfig::none())
{
    _llk_pack_hw_configure_<p_pacr::PACK0, V::is_fp32_dest_acc_en>(format(a.pack_src_format), relu);
}

template <L1AccessMode MODE = L1AccessMode::Continuous>
uint8_t describe_output(const auto &a, TensorShape tile)
{
    return bfd_alloc_and_program<BfdResource::Pack0, MODE>(tile, L1_ADDRESS(a.output_address), a.pack_dst_format);
}

inline void init(const auto &a, uint32_t num_tiles)
{
    _llk_pack_init_(describe_output(a, tile_shape(a)), tile_shape(a), num_tiles);
}

template <class V>
void section_done(const auto &a)
{
    sync_full(a) ? _llk_pack_dest_dvalid_section_done_<DstSync::SyncFull, V::is_fp32_dest_acc_en>()
                 : _llk_pack_dest_dvalid_section_done_<DstSync::SyncHalf, V::is_fp32_dest_acc_en>();
}

template <class V>
void pack(const auto &a)
{
    _llk_pack_(a.dst_index, 0, tile_shape(a));
    section_done<V>(a);
}
} // namespace pack_stage
