// in_dest.h: the configure and init steps of an op that works on tiles in Dest, and the copies that put them there.
// They go through llk_lib whatever the op's layer, which leaves a Dest index for the op itself to refuse. The driver
// first defines `Buffer input(const Args &)`.
#pragma once

#include "copy.h"

template <class V>
constexpr bool goes_to_dest()
{
    if constexpr (requires { V::unpack_to_dest; }) {
        return V::unpack_to_dest;
    }
    return false;
}

#if defined(LLKFUZZ_UNPACK)

template <class V>
void configure(const Args &a)
{
    drive::configure_unpackers<V::is_fp32_dest_acc_en>(input(a), input(a));
}

template <class V>
void init(const Args &a)
{
    drive::init_unpack_copy<goes_to_dest<V>()>(input(a));
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void configure(const Args &a)
{
    drive::configure_fpu<drive::DestOf<V>>(input(a), input(a));
}

template <class Dest, bool to_dest>
ONCE void copy_to(const Args &a, uint32_t dst_index)
{
    drive::copy_tile<Dest, to_dest>(input(a), dst_index);
}

template <bool wide>
ONCE void init_copy(const Args &a)
{
    drive::init_copy<drive::DestWidth<wide>>(input(a));
}

#endif
