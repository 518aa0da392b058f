// copy.h: a plain copy of a tile from L1 to Dest through llk_lib, for the unpack and math threads of any driver that
// needs tiles there. It hides where the two chips' signatures differ.
#pragma once

#include "lib.h"

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_A.h"
#elif defined(LLKFUZZ_MATH)
#include "llk_math_eltwise_unary_datacopy.h"
#endif

namespace drive
{
#if defined(LLKFUZZ_UNPACK)

// `to_dest` only takes effect for 32-bit register formats.
template <bool to_dest>
void init_unpack_copy(const Buffer &in)
{
    constexpr auto init = _llk_unpack_A_init_<BroadcastType::NONE, false, EltwiseBinaryReuseDestType::NONE, to_dest>;
    if constexpr (requires { init(0, 0, in.tile.shape(), 0, 0); }) {
        init(0, 0, in.tile.shape(), in.l1_format, in.register_format);
    } else { // up to 0.74
        init(0, 0, in.tile.shape().face_r_dim, in.tile.num_faces(), in.l1_format, in.register_format);
    }
}

template <bool to_dest>
void unpack_tile(const Buffer &in, uint32_t index = 0)
{
    _llk_unpack_A_<BroadcastType::NONE, false, EltwiseBinaryReuseDestType::NONE, to_dest>(in.at(index), in.l1_format,
                                                                                          in.register_format);
}

#elif defined(LLKFUZZ_MATH)

template <class V, DataCopyType type = DataCopyType::A2D, BroadcastType broadcast = BroadcastType::NONE,
          bool is_int_fpu_en = false>
void init_copy(const Buffer &in)
{
    _llk_math_eltwise_unary_datacopy_init_<type, V::is_fp32_dest_acc_en, broadcast, is_int_fpu_en>(in.tile.num_faces(),
                                                                                                   in.math_format());
}

template <class V, bool to_dest, DataCopyType type = DataCopyType::A2D, BroadcastType broadcast = BroadcastType::NONE>
void copy_tile(const Buffer &in, uint32_t dst_index)
{
#ifdef ARCH_WORMHOLE
    _llk_math_eltwise_unary_datacopy_<type, V::dst_sync, V::is_fp32_dest_acc_en, broadcast, to_dest>(
        dst_index, in.l1_format, in.math_format());
#else
    _llk_math_eltwise_unary_datacopy_<type, V::dst_sync, V::is_fp32_dest_acc_en, broadcast, to_dest>(
        dst_index, in.l1_format, in.math_format(), in.tile.num_faces());
#endif
}

#endif
} // namespace drive
