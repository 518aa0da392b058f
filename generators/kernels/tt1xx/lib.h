// lib.h: the steps that most drivers of llk_lib share, for the thread being built: its configure, math's hold on a
// Dest section, and the whole of the ordinary pack thread. It hides where the two chips' signatures differ. V has
// is_fp32_dest_acc_en, and on the math and pack threads dst_sync.
#pragma once

#include "buffer.h"

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_common.h"
#elif defined(LLKFUZZ_MATH)
#include "llk_math_common.h"
#else
#include "llk_pack.h"
#endif

namespace drive
{
#if defined(LLKFUZZ_UNPACK)

template <class V>
void configure_unpack(const Buffer &src_a, const Buffer &src_b)
{
    _llk_unpack_hw_configure_<V::is_fp32_dest_acc_en>(
        src_a.l1_format, src_b.l1_format, src_a.register_format, src_b.register_format, src_a.tile.face_r_dim,
        src_b.tile.face_r_dim, src_a.tile.num_faces(), src_b.tile.num_faces(), src_a.tile_size(), src_b.tile_size());
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void configure_math(const Buffer &src_a, const Buffer &src_b)
{
    _llk_math_pack_sync_init_<V::dst_sync, V::is_fp32_dest_acc_en>();
    _llk_math_hw_configure_<V::is_fp32_dest_acc_en>(src_a.math_format(), src_b.math_format());
}

// Takes a Dest section, fills it, and hands it to the packer.
template <class V, class Work>
void math_section(Work work)
{
    _llk_math_wait_for_dest_available_<V::dst_sync>();
    work();
    _llk_math_dest_section_done_<V::dst_sync, V::is_fp32_dest_acc_en>();
}

#else

template <class V, PackMode mode = PackMode::Default>
void configure_pack(const Buffer &out, uint32_t relu_config = 0)
{
    const Tile &tile = out.tile;
#ifdef ARCH_WORMHOLE
    _llk_pack_hw_configure_<V::is_fp32_dest_acc_en, mode>(out.register_format, out.l1_format, out.tile_size(),
                                                          tile.face_r_dim, tile.num_faces(), tile.partial_face(),
                                                          tile.narrow(), relu_config);
    _llk_pack_dest_init_<V::dst_sync, V::is_fp32_dest_acc_en, mode>(tile.face_r_dim, tile.narrow());
#else
    _llk_pack_hw_configure_<V::is_fp32_dest_acc_en, mode>(out.register_format, out.l1_format, out.tile_size(),
                                                          tile.face_r_dim, tile.columns(), tile.num_faces(),
                                                          tile.partial_face(), relu_config);
    _llk_pack_dest_init_<V::dst_sync, V::is_fp32_dest_acc_en>();
#endif
}

// `num_tiles` is how many each call of _llk_pack_ then packs. Only Blackhole's tilize mode reads the last argument.
template <PackMode mode = PackMode::Default, bool zero_output = false>
void init_pack(const Buffer &out, uint32_t num_tiles = 1, [[maybe_unused]] bool input_is_8_bit = false)
{
    const Tile &tile = out.tile;
#ifdef ARCH_WORMHOLE
    _llk_pack_init_<mode, zero_output>(out.l1_format, tile.face_r_dim, tile.num_faces(), tile.partial_face(),
                                       tile.narrow(), num_tiles);
#else
    _llk_pack_init_<mode, zero_output>(out.register_format, tile.face_r_dim, tile.columns(), tile.num_faces(),
                                       num_tiles, input_is_8_bit);
#endif
}

// Waits for a Dest section, empties it, and hands it back to math.
template <class V, class Work>
void pack_section(Work work)
{
    _llk_packer_wait_for_math_done_();
    work();
    _llk_pack_dest_section_done_<V::dst_sync, V::is_fp32_dest_acc_en>();
}

// A whole section, one tile at a time.
template <class V, PackMode mode = PackMode::Default>
void pack_tiles(const Buffer &out, uint32_t dst_index, uint32_t count = 1)
{
    pack_section<V>([&] {
        for (uint32_t tile = 0; tile < bounded(count); tile++) {
            _llk_pack_<V::dst_sync, V::is_fp32_dest_acc_en, mode>(dst_index + tile, out.at(tile));
        }
    });
}

#endif
} // namespace drive
