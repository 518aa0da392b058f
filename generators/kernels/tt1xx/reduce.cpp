// One tile reduced, with a scaler tile of the same shape.
#include "fpu.h"

inline drive::Result result(const Args &a)
{
    return {OUTPUT_OF(a, TILE_OF(a, )), a.dst_index};
}

#include "reduce.h"

inline drive::Buffer input(const Args &a, bool scaler)
{
    return scaler ? INPUT_OF(a, _b, TILE_OF(a, )) : INPUT_OF(a, _a, TILE_OF(a, ));
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_AB_reduce.h"

template <class V>
void configure(const Args &a)
{
    drive::configure_unpackers<V::is_fp32_dest_acc_en>(input(a, data_in_src_b<V>), input(a, !data_in_src_b<V>));
}

template <PoolType pool, ReduceDim dim>
ONCE void init_unpack(const Args &a)
{
    _llk_unpack_AB_reduce_init_<pool, dim>(TILE_OF(a, ).shape());
}

template <class V>
void init(const Args &a)
{
    init_unpack<V::pool_type, V::reduce_dim>(a);
}

template <class V>
void execute(const Args &a)
{
    _llk_unpack_AB_reduce_<V::pool_type, V::reduce_dim>(input(a, false).at(), input(a, true).at());
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_reduce.h"

template <class Dest>
ONCE void configure_for(const Args &a, bool swapped)
{
    drive::configure_fpu<Dest>(input(a, swapped), input(a, !swapped));
}

template <PoolType pool, ReduceDim dim, bool wide, MathFidelity fidelity>
ONCE void init_math(const Args &a)
{
    _llk_math_reduce_init_<pool, dim, wide, fidelity>(TILE_OF(a, ).shape());
}

template <PoolType pool, ReduceDim dim, bool wide, MathFidelity fidelity, bool integer>
ONCE void compute(const Args &a)
{
    _llk_math_reduce_<pool, dim, wide, fidelity, integer>(a.dst_index, TILE_OF(a, ).shape());
}

template <class V>
void configure(const Args &a)
{
    configure_for<drive::DestOf<V>>(a, data_in_src_b<V>);
}

template <class V>
void init(const Args &a)
{
    drive::init_around_zero_flag(init_math<V::pool_type, V::reduce_dim, V::is_fp32_dest_acc_en, V::math_fidelity>, a);
}

template <class V>
void execute(const Args &a)
{
    drive::in_section<drive::DestOf<V>>(
        a, compute<V::pool_type, V::reduce_dim, V::is_fp32_dest_acc_en, V::math_fidelity, V::is_int_fpu_en>);
}

template <class V>
void uninit(const Args &)
{
    _llk_math_reduce_uninit_();
}

#endif

#include "steps.h"
