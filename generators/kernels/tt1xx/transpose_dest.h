// transpose_dest.h: a tile copied to Dest and transposed there, through either layer. The driver first defines `input`
// and `result`; for the unpack thread `release_sources`; and for the math thread `transpose`.
#pragma once

#include "in_dest.h"

#if defined(LLKFUZZ_UNPACK)

template <class V>
void execute(const Args &a)
{
    drive::unpack_tile<V::unpack_to_dest>(input(a));
    release_sources();
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void init(const Args &a)
{
    init_copy<V::is_fp32_dest_acc_en>(a);
}

template <class V>
void execute(const Args &a)
{
    drive::math_section<drive::DestOf<V>>([&] {
        copy_to<drive::DestOf<V>, V::unpack_to_dest>(a, a.dst_index);
        transpose<V::transpose_of_faces, V::is_32bit>(a.dst_index);
    });
}

#else
#include "plain_pack.h"
#endif
