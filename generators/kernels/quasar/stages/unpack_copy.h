// unpack_copy.h: the whole unpack thread of a pipeline that begins by copying `section_tiles` tiles to Dest.
#pragma once

#include "unpack.h"

template <class V>
void configure(const Args &a)
{
    unpack_stage::configure_one<V>(a);
}

template <class V>
void init(const Args &a)
{
    unpack_stage::init_copy<V>(a, section_tiles<V>(a));
}

template <class V>
void execute(const Args &a)
{
    unpack_stage::copy<V>(a);
}
