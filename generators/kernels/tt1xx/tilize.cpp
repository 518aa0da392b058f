// The first tiles of a row-major row of tiles, to Dest and out as tiles, each in a Dest section of its own.
#include "copy.h"
#include "layout.h"

inline drive::Buffer input(const Args &a)
{
    return INPUT_OF(a, , drive::tilize_tile(a.face_r_dim, a.num_faces, a.narrow_tile));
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
    // Init writes the register format again, so only a narrowing of Float32 need be configured.
    drive::Buffer in = drive::presentable(input(a));
    if (in.l1_format != uint32_t(DataFormat::Float32)) {
        in.register_format = in.l1_format;
    }
    drive::configure_unpack<V>(in, in);
}

template <class V>
void init(const Args &a)
{
    _llk_unpack_tilize_init_(a.unpack_src_format, a.unpack_dst_format, a.ct_dim, a.face_r_dim, a.narrow_tile,
                             a.num_faces);
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < drive::bounded(a.num_tiles); tile++) {
#ifdef ARCH_WORMHOLE
        _llk_unpack_tilize_(input(a).at(), tile, a.unpack_src_format, a.unpack_dst_format, a.ct_dim, a.face_r_dim,
                            a.num_faces, a.narrow_tile);
#else
        _llk_unpack_tilize_(input(a).at(), tile, a.unpack_src_format, a.unpack_dst_format, a.face_r_dim, a.num_faces,
                            a.narrow_tile);
#endif
    }
}

template <class V>
void uninit(const Args &a)
{
    _llk_unpack_tilize_uninit_(a.unpack_dst_format, input(a).tile.shape());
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
#ifdef ARCH_WORMHOLE
    drive::init_copy<V>(input(a));
#else
    _llk_math_eltwise_unary_datacopy_init_<DataCopyType::A2D, V::is_fp32_dest_acc_en, BroadcastType::NONE, false,
                                           PackMode::Tilize>(a.num_faces, input(a).math_format());
#endif
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < drive::bounded(a.num_tiles); tile++) {
        drive::math_section<V>([&] { drive::copy_tile<V, true>(input(a), a.dst_index); });
    }
}

#else

template <class V>
void configure(const Args &a)
{
    drive::configure_pack<V>(drive::presentable(output(a)));
}

template <class V>
void init(const Args &a)
{
#ifdef ARCH_WORMHOLE
    drive::init_pack(output(a));
#else
    // Blackhole leaves the rows of neighbouring faces interleaved in Dest, and this mode of the packer sorts them.
    drive::init_pack<PackMode::Tilize>(output(a), 1, IS_8BIT_FORMAT(a.unpack_src_format));
#endif
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < drive::bounded(a.num_tiles); tile++) {
        drive::pack_section<V>(
            [&] { _llk_pack_<V::dst_sync, V::is_fp32_dest_acc_en>(a.dst_index, output(a).at(tile)); });
    }
}

#ifdef ARCH_BLACKHOLE
template <class V>
void uninit(const Args &a)
{
    drive::init_pack(drive::presentable(output(a)));
}
#endif

#endif

#include "steps.h"
