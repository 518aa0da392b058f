// One block of tiles from L1 to Dest, and out into its columns of a row-major row of tiles.
#include "fill.h"

// Dense packing finds two tiles in the place of each full one.
template <class V>
drive::Buffer input(const Args &a)
{
    return drive::presentable(INPUT_OF(a, , drive::is_dense<V> ? drive::FULL_TILE : FLAT_TILE_OF(a, )));
}

#if defined(LLKFUZZ_UNPACK)

template <class V>
void configure(const Args &a)
{
    drive::configure_fill<drive::DestMode<V::is_fp32_dest_acc_en>>(input<V>(a));
}

template <class V>
void init(const Args &a)
{
    drive::init_fill(input<V>(a));
}

template <class V>
void execute(const Args &a)
{
    drive::fill(input<V>(a), drive::untilize_dest_tiles<V>());
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void configure(const Args &a)
{
    drive::configure_fill<drive::DestModeOf<V>>(input<V>(a));
}

template <class V>
void init(const Args &a)
{
    drive::init_fill<drive::DestModeOf<V>, true>(input<V>(a));
}

template <class V>
void execute(const Args &a)
{
    drive::fill<drive::DestModeOf<V>>(input<V>(a), a.dst_index + V::tile_dst_ct_offset,
                                      drive::untilize_dest_tiles<V>());
}

#else
#include "llk_pack_untilize.h"

inline drive::Buffer output(const Args &a)
{
    return drive::presentable(OUTPUT_OF(a, FLAT_TILE_OF(a, )));
}

template <class D>
[[gnu::noinline]] void configure_packer(const Args &a)
{
    drive::configure_pack<D>(output(a));
}

#ifdef ARCH_WORMHOLE
template <DstSync sync, PackMode mode, bool diagonal = false>
[[gnu::noinline]] void set_dest_offsets(const Args &a)
{
    _llk_init_packer_dest_offset_registers_<sync, mode, diagonal>(output(a).tile.face_r_dim, output(a).tile.narrow());
}
#endif

template <class V>
void configure(const Args &a)
{
    configure_packer<drive::DestModeOf<V>>(a);
}

template <class V>
void init(const Args &a)
{
#ifdef ARCH_WORMHOLE
    _llk_pack_untilize_init_<V::block_ct_dim, V::full_ct_dim, V::diagonal, V::narrow_row, V::row_num_datums>(
        a.pack_dst_format, a.face_r_dim, a.num_faces);
    set_dest_offsets<V::dst_sync, PackMode::Untilize, V::diagonal>(a);
#else
    _llk_pack_untilize_init_<V::block_ct_dim, V::full_ct_dim, V::narrow_row, V::row_num_datums, V::dense>(
        a.pack_src_format, a.pack_dst_format, a.face_r_dim, a.num_faces);
#endif
}

template <class V>
void execute(const Args &a)
{
    drive::pack_section<V>([&] {
#ifdef ARCH_WORMHOLE
        _llk_pack_untilize_<V::block_ct_dim, V::full_ct_dim, V::diagonal, V::narrow_row, V::row_num_datums,
                            V::tile_dst_ct_offset>(output(a).at(), a.pack_dst_format, a.face_r_dim, a.dst_index);
#else
        _llk_pack_untilize_<V::block_ct_dim, V::full_ct_dim, V::narrow_row, V::tile_dst_ct_offset, V::dense>(
            output(a).at(), a.num_faces, a.dst_index);
#endif
    });
}

template <class V>
void uninit(const Args &a)
{
#ifdef ARCH_WORMHOLE
    _llk_pack_untilize_uninit_();
    set_dest_offsets<V::dst_sync, PackMode::Default>(a);
#else
    _llk_pack_untilize_uninit_(a.pack_src_format);
#endif
}

#endif

#include "steps.h"
