// math_reduce.h: the whole math thread of a reduction of `section_tiles` tiles, each by itself.
#pragma once

#include "llk_math_reduce_api.h"

template <class V>
void configure(const Args &)
{
    start_math(IN, IN_B);
}

template <class V>
void init(const Args &)
{
    llk_math_reduce_init<pool_type<V>, V::reduce_dim, DST_ACCUM_MODE, V::math_fidelity, V::is_int_fpu_en>(IN, IN_B);
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < bounded(section_tiles<V>(a)); tile++) {
        llk_math_reduce<pool_type<V>, V::reduce_dim, V::is_int_fpu_en>(IN, IN_B, a.dst_index + tile);
    }
}

template <class V>
void uninit(const Args &)
{
    llk_math_reduce_uninit(IN);
}
