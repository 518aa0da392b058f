// unpack_a.h: how the template axes of the two drivers of unpack_A select the library's calls.
#pragma once

#include "buffer.h"

#define UNPACK_A_FORM(V) V::broadcast, V::acc_to_dest, V::binary_reuse_dest, V::unpack_to_dest

// A broadcast goes through SrcB, unless it is made within Dest.
template <class V>
constexpr bool broadcasts_from_src_b = V::broadcast != ckernel::BroadcastType::NONE && !V::unpack_to_dest;

template <class V>
constexpr auto copy_type = broadcasts_from_src_b<V> ? ckernel::DataCopyType::B2D : ckernel::DataCopyType::A2D;
