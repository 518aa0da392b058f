// Wormhole's fast tilize: units of tiles from a row-major row, through both unpackers into one Dest section.
#include "layout.h"
#include "lib.h"

inline drive::Buffer input(const Args &a)
{
    return drive::presentable(INPUT_OF(a, , drive::Tile::flat(16, a.num_faces)));
}

inline drive::Buffer output(const Args &a)
{
    return OUTPUT_OF(a, input(a).tile);
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_tilize.h"

template <class V>
void configure(const Args &a)
{
    drive::configure_unpack<V>(input(a), input(a));
}

template <class V>
void init(const Args &a)
{
    _llk_unpack_fast_tilize_init_(a.unpack_dst_format, a.full_dim);
}

template <class V>
void execute(const Args &a)
{
    _llk_unpack_fast_tilize_block_(input(a).at(), 0, a.unpack_src_format, a.unit_dim, drive::bounded(a.num_units),
                                   a.full_dim, a.num_faces);
}

template <class V>
void uninit(const Args &)
{
    _llk_unpack_fast_tilize_uninit_<V::is_fp32_dest_acc_en>();
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_fast_tilize.h"

template <class V>
void configure(const Args &a)
{
    drive::configure_math<V>(input(a), input(a));
}

template <class V>
void init(const Args &a)
{
    _llk_math_fast_tilize_init_(a.unpack_dst_format, a.unit_dim);
}

template <class V>
void execute(const Args &a)
{
    drive::math_section<V>([&] {
        _llk_math_fast_tilize_block_(a.dst_index, a.unpack_dst_format, a.unit_dim, drive::bounded(a.num_units),
                                     a.num_faces);
    });
}

template <class V>
void uninit(const Args &a)
{
    _llk_math_fast_tilize_uninit_<V::is_fp32_dest_acc_en>(a.unpack_dst_format);
}

#else
#include "llk_pack_fast_tilize.h"

template <class V>
void configure(const Args &a)
{
    drive::configure_pack<V>(output(a));
}

template <class V>
void init(const Args &a)
{
    const bool use_32bit_dest = a.unpack_dst_format == uint32_t(DataFormat::Tf32);
    _llk_pack_fast_tilize_init_<V::dst_sync>(use_32bit_dest, a.pack_dst_format, a.unit_dim, a.num_faces);
}

template <class V>
void execute(const Args &a)
{
    drive::pack_section<V>([&] {
        _llk_pack_fast_tilize_block_(a.dst_index, output(a).at(), a.unit_dim, drive::bounded(a.num_units), a.num_faces);
    });
}

template <class V>
void uninit(const Args &a)
{
    _llk_pack_fast_tilize_uninit_<V::dst_sync, V::is_fp32_dest_acc_en>(a.pack_dst_format, FACE_R_DIM, a.num_faces);
}

#endif

#include "steps.h"
