// A row of full tiles, read row by row by the unpacker, so that plain copies and packs leave it row-major.
#include "copy.h"
#include "layout.h"

inline drive::Buffer input(const Args &a)
{
    return INPUT_OF(a, , drive::FULL_TILE);
}

inline drive::Buffer output(const Args &a)
{
    return OUTPUT_OF(a, drive::FULL_TILE);
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_untilize.h"

template <class V>
void configure(const Args &a)
{
    drive::configure_unpack<V>(input(a), input(a));
}

template <class V>
void init(const Args &a)
{
    _llk_unpack_untilize_init_(a.unpack_dst_format, input(a).tile_size(), a.face_r_dim);
}

template <class V>
void execute(const Args &a)
{
    _llk_unpack_untilize_pass_<true>(input(a).at(), drive::bounded(a.block_tile_cols));
    _llk_unpack_untilize_pass_<false>(input(a).at(), drive::bounded(a.block_tile_cols));
}

template <class V>
void uninit([[maybe_unused]] const Args &a)
{
#ifdef ARCH_WORMHOLE
    _llk_unpack_untilize_uninit_();
#else
    _llk_unpack_untilize_uninit_(a.unpack_dst_format, input(a).tile.face_r_dim);
#endif
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void configure(const Args &a)
{
    drive::configure_math<V>(input(a), input(a));
}

template <class V>
void init(const Args &a)
{
    drive::init_copy<V>(input(a));
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < drive::bounded(a.block_tile_cols); tile++) {
        drive::math_section<V>([&] { drive::copy_tile<V, false>(input(a), 0); });
    }
}

#else

template <class V>
void configure(const Args &a)
{
    drive::configure_pack<V>(output(a));
}

template <class V>
void init(const Args &a)
{
    drive::init_pack(output(a));
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < drive::bounded(a.block_tile_cols); tile++) {
        drive::pack_section<V>([&] { _llk_pack_<V::dst_sync, V::is_fp32_dest_acc_en>(0, output(a).at(tile)); });
    }
}

#endif

#include "steps.h"
