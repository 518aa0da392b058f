// math_sfpu.h: the whole math thread of a copy that the SFPU then works on, by the `dispatch` of the driver.
#pragma once

#include "math.h"

template <class V>
void configure(const Args &a)
{
    join_chain<dest_dvalid_client::SFPU>(dest_chain<V>);
    math_stage::configure<V>(input(a).register_format, input(a).register_format);
}

template <class V>
void init(const Args &a)
{
    math_stage::init_copy<V, V::unpacker>(a);
    _llk_math_eltwise_sfpu_init_();
}

template <class V>
void execute(const Args &a)
{
    math_stage::copy(a, a.num_tiles);
    math_stage::section_done(a);
    dispatch<V>(a);
    math_stage::section_done<p_cleardvalid::SFPU>(a);
}
