// unpack_copy.h: the whole unpack thread of a pipeline that begins by copying `section_tiles` tiles to Dest.
#pragma once

#include "llk_unpack_A_api.h"

template <class V>
void configure(const Args &)
{
    llk_unpack_hw_configure(IN);
}

template <class V>
void init(const Args &)
{
    init_copy(IN);
}

template <class V>
void execute(const Args &a)
{
    copy_each(a, section_tiles<V>(a));
}
