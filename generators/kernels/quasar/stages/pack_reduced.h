// pack_reduced.h: the whole pack thread of a reduction, which masks all but the result.
#pragma once

#include "pack.h"

template <class V>
void configure(const Args &a)
{
    pack_stage::configure<V>(a);
}

template <class V>
void init(const Args &a)
{
    pack_stage::init(a, section_tiles<V>(a));
    _llk_pack_reduce_mask_config_<V::reduce_dim>(tile_shape(a));
}

template <class V>
void execute(const Args &a)
{
    pack_stage::pack<V>(a);
}

template <class V>
void uninit(const Args &)
{
    _llk_pack_reduce_mask_clear_();
}
