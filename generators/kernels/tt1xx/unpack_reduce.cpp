// One tile reduced through the single-operand unpack, which holds a row of the scaler for every face.
#include "fpu.h"

inline drive::Tile tile([[maybe_unused]] const Args &a)
{
#ifdef ARCH_WORMHOLE
    return drive::Tile::flat(16, a.num_faces);
#else
    return drive::FULL_TILE;
#endif
}

inline drive::Result result(const Args &a)
{
    return {OUTPUT_OF(a, tile(a)), 0};
}

#include "reduce.h"

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_reduce.h"

template <class V>
void configure(const Args &a)
{
    drive::configure_unpackers<V::is_fp32_dest_acc_en>(INPUT_OF(a, _a, tile(a)), INPUT_OF(a, _b, drive::FULL_TILE));
}

template <class V>
void init(const Args &a)
{
    point_at_scaler(INPUT_OF(a, _b, drive::FULL_TILE).at());
#ifdef ARCH_WORMHOLE
    _llk_unpack_reduce_init_<V::pool_type, V::reduce_dim>(a.unpack_src_format_b, a.unpack_dst_format_b,
                                                          a.within_face_16x16_transpose, a.num_faces);
#else
    _llk_unpack_reduce_init_<V::pool_type, V::reduce_dim>(a.unpack_src_format_b, a.unpack_dst_format_b,
                                                          a.within_face_16x16_transpose);
#endif
}

template <class V>
void execute(const Args &a)
{
    _llk_unpack_reduce_<V::pool_type, V::reduce_dim>(INPUT_OF(a, _a, tile(a)).at());
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_reduce.h"

template <class V>
void configure(const Args &a)
{
    drive::configure_fpu<drive::DestOf<V>>(INPUT_OF(a, _a, tile(a)), INPUT_OF(a, _b, drive::FULL_TILE));
}

template <class V>
void init(const Args &a)
{
    _llk_math_reduce_init_<V::pool_type, V::reduce_dim, V::is_fp32_dest_acc_en, V::math_fidelity>(tile(a).shape());
}

template <class V>
void execute(const Args &a)
{
    drive::math_section<V>([&] {
        _llk_math_reduce_<V::pool_type, V::reduce_dim, V::is_fp32_dest_acc_en, V::math_fidelity>(0, tile(a).shape());
    });
}

#endif

#include "steps.h"
