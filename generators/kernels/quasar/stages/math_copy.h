// math_copy.h: the whole math thread of a pipeline that only copies `section_tiles` tiles to Dest. It has no work if
// the unpacker writes them there.
#pragma once

#include "math.h"

template <class V>
void configure(const Args &a)
{
    math_stage::configure<V>(input(a).register_format, input(a).register_format);
}

template <class V>
void init(const Args &a)
{
    math_stage::init_copy<V, V::unpacker>(a);
}

template <class V>
void execute(const Args &a)
{
    if constexpr (V::unpacker != p_unpacr::UNP_DEST) {
        math_stage::copy(a, section_tiles<V>(a));
        math_stage::section_done(a);
    }
}
