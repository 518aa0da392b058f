// One block of tiles from L1 to Dest, and out into its columns of a row-major row of tiles.
#include "fill.h"

template <bool full>
[[gnu::noinline]] drive::Buffer input(const Args &a)
{
    return drive::presentable(INPUT_OF(a, , full ? drive::FULL_TILE : FLAT_TILE_OF(a, )));
}

#if defined(LLKFUZZ_UNPACK)

template <class V>
void configure(const Args &a)
{
    drive::configure_fill<drive::DestMode<V::is_fp32_dest_acc_en>>(input<drive::untilizes_full_tiles<V>>(a));
}

template <class V>
void init(const Args &a)
{
    drive::init_fill(input<drive::untilizes_full_tiles<V>>(a));
}

template <class V>
void execute(const Args &a)
{
    drive::fill(input<drive::untilizes_full_tiles<V>>(a), drive::untilize_dest_tiles<V>());
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void configure(const Args &a)
{
    drive::configure_fill<drive::DestModeOf<V>>(input<drive::untilizes_full_tiles<V>>(a));
}

template <class V>
void init(const Args &a)
{
    drive::init_fill<drive::DestModeOf<V>, true>(input<drive::untilizes_full_tiles<V>>(a));
}

template <class V>
void execute(const Args &a)
{
    drive::fill<drive::DestModeOf<V>>(input<drive::untilizes_full_tiles<V>>(a), a.dst_index + V::tile_dst_ct_offset,
                                      drive::untilize_dest_tiles<V>());
}

#else
#include "llk_pack_untilize.h"

[[gnu::noinline]] inline drive::Buffer output(const Args &a)
{
    return drive::presentable(OUTPUT_OF(a, FLAT_TILE_OF(a, )));
}

template <class D>
[[gnu::noinline]] void configure_packer(const Args &a)
{
    drive::configure_pack<D>(output(a));
}

template <class S>
[[gnu::noinline]] void init_block(const Args &a)
{
#ifdef ARCH_WORMHOLE
    _llk_pack_untilize_init_<S::block_ct_dim, S::full_ct_dim, S::diagonal, S::narrow_row, S::row_num_datums>(
        a.pack_dst_format, a.face_r_dim, a.num_faces);
#else
    _llk_pack_untilize_init_<S::block_ct_dim, S::full_ct_dim, S::narrow_row, S::row_num_datums, S::dense>(
        a.pack_src_format, a.pack_dst_format, a.face_r_dim, a.num_faces);
#endif
}

template <class S>
void pack_block(const Args &a)
{
#ifdef ARCH_WORMHOLE
    _llk_pack_untilize_<S::block_ct_dim, S::full_ct_dim, S::diagonal, S::narrow_row, S::row_num_datums,
                        S::tile_dst_ct_offset>(output(a).at(), a.pack_dst_format, a.face_r_dim, a.dst_index);
#else
    _llk_pack_untilize_<S::block_ct_dim, S::full_ct_dim, S::narrow_row, S::tile_dst_ct_offset, S::dense>(
        output(a).at(), a.num_faces, a.dst_index);
#endif
}

template <class D>
[[gnu::noinline]] void in_section(void (&work)(const Args &), const Args &a)
{
    drive::pack_section<D>([&] { work(a); });
}

// Blackhole's packer needs no offsets for this.
template <DstSync sync, PackMode mode, bool diagonal = false>
[[gnu::noinline]] void set_dest_offsets([[maybe_unused]] const Args &a)
{
#ifdef ARCH_WORMHOLE
    _llk_init_packer_dest_offset_registers_<sync, mode, diagonal>(output(a).tile.face_r_dim, output(a).tile.narrow());
#endif
}

[[gnu::noinline]] inline void uninit_block([[maybe_unused]] const Args &a)
{
#ifdef ARCH_WORMHOLE
    _llk_pack_untilize_uninit_();
#else
    _llk_pack_untilize_uninit_(a.pack_src_format);
#endif
}

template <class V>
void configure(const Args &a)
{
    configure_packer<drive::DestModeOf<V>>(a);
}

template <class V>
void init(const Args &a)
{
    init_block<drive::UntilizeShapeOf<V>>(a);
    set_dest_offsets<V::dst_sync, PackMode::Untilize, drive::is_diagonal<V>>(a);
}

template <class V>
void execute(const Args &a)
{
    in_section<drive::DestModeOf<V>>(pack_block<drive::UntilizeShapeOf<V>>, a);
}

template <class V>
void uninit(const Args &a)
{
    uninit_block(a);
    set_dest_offsets<V::dst_sync, PackMode::Default>(a);
#ifdef ARCH_WORMHOLE
    // As the compute API does, since the op has moved the other three packers' addresses.
    drive::init_pack(output(a));
#endif
}

#endif

#include "steps.h"
