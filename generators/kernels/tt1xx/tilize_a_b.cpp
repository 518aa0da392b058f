// Row-major tiles into SrcA beside a tile of scalers in SrcB, reduced by column as the pooling ops do.
#include "layout.h"
#include "lib.h"

inline drive::Tile tile_of(const Args &a)
{
#ifdef ARCH_WORMHOLE
    return drive::tilize_tile(a.face_r_dim, a.num_faces, a.narrow_tile);
#else
    return FLAT_TILE_OF(a, );
#endif
}

inline drive::Buffer input(const Args &a)
{
    return INPUT_OF(a, , tile_of(a));
}

inline drive::Buffer output(const Args &a)
{
    return drive::presentable(OUTPUT_OF(a, tile_of(a)));
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_tilize.h"

inline drive::Buffer scalers(const Args &a)
{
    return {a.unpack_src_format, a.unpack_dst_format, drive::Tile::flat(a.face_r_dim_b, a.num_faces), a.address_b};
}

template <class D>
[[gnu::noinline]] void configure_unpackers(const Args &a)
{
    drive::configure_unpack<D>(drive::presentable(input(a)), drive::presentable(scalers(a)));
}

template <class V>
void configure(const Args &a)
{
    configure_unpackers<drive::DestMode<V::is_fp32_dest_acc_en>>(a);
}

template <class V>
void init(const Args &a)
{
#ifdef ARCH_WORMHOLE
    _llk_unpack_tilizeA_B_init_<V::neginf_srcA, V::reload_srcB, V::zero_srcA, V::zero_srcA_reduce>(
        a.unpack_src_format, a.unpack_dst_format, a.narrow_tile, a.ct_dim, a.num_faces, a.face_r_dim, a.face_r_dim_b);
#else
    _llk_unpack_tilizeA_B_init_<V::neginf_srcA, V::reload_srcB, V::zero_srcA, V::zero_srcA_reduce>(
        a.unpack_src_format, a.unpack_dst_format, a.ct_dim, a.num_faces, a.face_r_dim_b);
#endif
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < drive::bounded(a.num_tiles); tile++) {
#ifdef ARCH_WORMHOLE
        _llk_unpack_tilizeA_B_<V::zero_srcA>(a.unpack_src_format, a.face_r_dim, a.narrow_tile, input(a).at(),
                                             scalers(a).at(), tile, a.ct_dim, a.num_faces);
#else
        _llk_unpack_tilizeA_B_<V::neginf_srcA, V::reload_srcB, V::zero_srcA, V::zero_srcA_reduce>(
            a.unpack_src_format, a.face_r_dim, input(a).at(), scalers(a).at(), tile, a.ct_dim, a.num_faces);
#endif
    }
}

template <class V>
void uninit(const Args &a)
{
#if TREE_HAS___llk_unpack_tilizeA_B_uninit___WITH__tensor_shape
    _llk_unpack_tilizeA_B_uninit_(a.unpack_dst_format, input(a).tile.shape());
#else
    _llk_unpack_tilizeA_B_uninit_(a.unpack_dst_format);
#endif
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_reduce.h"

template <class V>
void configure(const Args &a)
{
    drive::configure_math<V>(input(a), input(a));
}

template <class V>
void init(const Args &a)
{
    _llk_math_reduce_init_<drive::tilize_pool<V>, ReduceDim::REDUCE_COL, V::is_fp32_dest_acc_en, MathFidelity::LoFi>(
        drive::tilize_reduce_shape<V>(output(a).tile));
}

template <class V>
void execute(const Args &a)
{
    drive::math_section<V>([&] {
        for (uint32_t tile = 0; tile < drive::bounded(a.num_tiles); tile++) {
            _llk_math_reduce_<drive::tilize_pool<V>, ReduceDim::REDUCE_COL, V::is_fp32_dest_acc_en, MathFidelity::LoFi>(
                tile, drive::tilize_reduce_shape<V>(output(a).tile));
        }
    });
}

template <class V>
void uninit(const Args &)
{
    _llk_math_reduce_uninit_();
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
    _llk_pack_reduce_mask_config_<ReduceDim::REDUCE_COL>(output(a).tile.face_r_dim);
}

template <class V>
void execute(const Args &a)
{
    drive::pack_tiles<V>(output(a), 0, a.num_tiles);
}

template <class V>
void uninit(const Args &)
{
    _llk_pack_reduce_mask_clear_();
}

#endif

#include "steps.h"
