// A op B. With Dest reuse, both are unpacked again, and that result stands in for one of them.
#include "fpu.h"

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_AB.h"

template <class V>
void configure(const Args &a)
{
    drive::configure_unpackers<V::is_fp32_dest_acc_en>(INPUT_OF(a, _a, TILE_OF(a, )), INPUT_OF(a, _b, TILE_OF(a, )));
}

template <BroadcastType broadcast>
ONCE void init_unpack(const Args &a)
{
    _llk_unpack_AB_init_<broadcast>(TILE_OF(a, ).shape(), Transpose(a.transpose));
}

template <BroadcastType broadcast>
ONCE void unpack(const Args &a)
{
    _llk_unpack_AB_<broadcast>(INPUT_OF(a, _a, TILE_OF(a, )).at(), INPUT_OF(a, _b, TILE_OF(a, )).at(), a.bcast_row_idx,
                               a.unpack_src_format_b);
}

template <class V>
void init(const Args &a)
{
    init_unpack<V::broadcast_type>(a);
}

template <class V>
void execute(const Args &a)
{
    unpack<V::broadcast_type>(a);
    if constexpr (V::binary_reuse_dest != EltwiseBinaryReuseDestType::NONE) {
        unpack<V::broadcast_type>(a);
    }
}

template <class V>
void uninit(const Args &)
{
    _llk_unpack_AB_uninit_();
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_eltwise_binary.h"

template <class Dest>
ONCE void configure_for(const Args &a)
{
    drive::configure_fpu<Dest>(INPUT_OF(a, _a, TILE_OF(a, )), INPUT_OF(a, _b, TILE_OF(a, )));
}

template <EltwiseBinaryType type, BroadcastType broadcast, MathFidelity fidelity, EltwiseBinaryReuseDestType reuse>
ONCE void init_math(const Args &a)
{
    _llk_math_eltwise_binary_init_<type, broadcast, fidelity, reuse>(TILE_OF(a, ).shape(), a.acc_to_dest);
}

template <class Dest, EltwiseBinaryType type, BroadcastType broadcast, MathFidelity fidelity,
          EltwiseBinaryReuseDestType reuse>
ONCE void compute(const Args &a)
{
    _llk_math_eltwise_binary_<type, broadcast, Dest::dst_sync, Dest::is_fp32_dest_acc_en, fidelity, reuse>(
        TILE_OF(a, ).shape(), a.dst_index, true);
}

template <class V>
void configure(const Args &a)
{
    configure_for<drive::DestOf<V>>(a);
}

constexpr auto NO_REUSE = EltwiseBinaryReuseDestType::NONE;

template <class V>
void init(const Args &a)
{
    drive::init_around_zero_flag(init_math<V::eltwise_binary_type, V::broadcast_type, V::math_fidelity, NO_REUSE>, a);
}

template <class V>
void execute(const Args &a)
{
    using Dest = drive::DestOf<V>;
    constexpr auto first = compute<Dest, V::eltwise_binary_type, V::broadcast_type, V::math_fidelity, NO_REUSE>;
    if constexpr (V::binary_reuse_dest == NO_REUSE) {
        drive::in_section<Dest>(a, first);
    } else {
        drive::in_section<Dest>(
            a, first, init_math<V::eltwise_binary_type, V::broadcast_type, V::math_fidelity, V::binary_reuse_dest>,
            compute<Dest, V::eltwise_binary_type, V::broadcast_type, V::math_fidelity, V::binary_reuse_dest>);
    }
}

template <class V>
void uninit(const Args &)
{
    _llk_math_eltwise_binary_uninit_();
}

#else

inline drive::Result result(const Args &a)
{
    return {OUTPUT_OF(a, TILE_OF(a, )), a.dst_index};
}

#include "plain_pack.h"
#endif

#include "steps.h"
