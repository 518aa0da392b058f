// math_reduce.h: the whole math thread of a reduction of `section_tiles` tiles, each by itself.
#pragma once

#include "llk_math_reduce.h"
#include "math.h"

template <class V>
void configure(const Args &a)
{
    math_stage::configure<V>(input(a).register_format, a.unpack_dst_format_b);
}

template <class V>
void init(const Args &a)
{
    _llk_math_reduce_init_<V::pool_type, V::reduce_dim, V::is_fp32_dest_acc_en, V::math_fidelity, V::is_int_fpu_en>(
        format(input(a).register_format), format(a.unpack_dst_format_b), tile_shape(a));
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < bounded(section_tiles<V>(a)); tile++) {
        _llk_math_reduce_<V::pool_type, V::reduce_dim, V::is_int_fpu_en>(a.dst_index + tile, tile_shape(a));
    }
    math_stage::section_done(a);
}
