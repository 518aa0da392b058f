// pack_reduced.h: the whole pack thread of a reduction, which masks all but the result.
#pragma once

#include "llk_pack_reduce_api.h"

template <class V>
void configure(const Args &)
{
    start_pack(OUT);
}

template <class V>
void init(const Args &)
{
    llk_pack_init(OUT);
    llk_pack_reduce_mask_config<V::reduce_dim>(OUT);
}

template <class V>
void execute(const Args &a)
{
    pack_each(a, section_tiles<V>(a));
}

template <class V>
void uninit(const Args &)
{
    llk_pack_reduce_mask_clear();
}
