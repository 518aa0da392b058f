// math_copy.h: the whole math thread of a pipeline that only copies `section_tiles` tiles to Dest.
#pragma once

#include "llk_math_unary_datacopy_api.h"

template <class V>
void configure(const Args &)
{
    start_math(IN, IN);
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
