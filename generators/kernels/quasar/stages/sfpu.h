// sfpu.h: dispatches a kernel that only reads Dest, on one, two or three operands: through the macros of llk_api,
// which are given the Dest mode, or straight to llk_lib.
#pragma once

#include "../common.h"
#include "llk_math_common.h"
#include "llk_math_eltwise_binary_sfpu_macros.h"
#include "llk_math_eltwise_ternary_sfpu_macros.h"
#include "llk_math_eltwise_unary_sfpu_macros.h"

namespace ckernel::sfpu
{
// The macros pass the tile shape to some kernels, and one tile index for each operand and the result.
template <int OPERANDS, DstTileShape = DstTileShape::Tile32x32>
constexpr auto read_face = [](auto...) { TTI_SFPLOAD(p_sfpu::LREG0, p_sfpu::sfpmem::DEFAULT, ADDR_MOD_7, 0, 0); };
} // namespace ckernel::sfpu

namespace sfpu_stage
{
// In the order of the axis's names.
inline VectorMode vector_mode(const auto &a)
{
    using enum VectorMode;
    constexpr VectorMode modes[] = {RC, None, R, C, RC_custom, Invalid};
    return modes[a.vector_mode];
}

// An op has one index axis for each of its operands.
template <class A>
constexpr int operands = 1 + requires(A a)
{
    a.dst_index_in1;
}
+ requires(A a)
{
    a.dst_index_in2;
};

template <class V, class A>
void call_lib(const A &a)
{
    constexpr auto kernel = sfpu::read_face<operands<A>>;
    if constexpr (operands<A> == 1) {
        _llk_math_eltwise_unary_sfpu_params_<V::dst_tile_shape>(kernel, a.dst_index_in0, vector_mode(a));
    } else if constexpr (operands<A> == 2) {
        _llk_math_eltwise_binary_sfpu_params_<V::dst_tile_shape>(kernel, a.dst_index_in0, a.dst_index_in1,
                                                                 a.dst_index_out, vector_mode(a));
    } else {
        _llk_math_eltwise_ternary_sfpu_params_<V::dst_tile_shape>(kernel, a.dst_index_in0, a.dst_index_in1,
                                                                  a.dst_index_in2, a.dst_index_out, vector_mode(a));
    }
}

template <class V, DstSync SYNC, class A>
void call_api_in_mode(const A &a)
{
    constexpr bool wide = V::is_fp32_dest_acc_en;
    const VectorMode mode = vector_mode(a);
    if constexpr (operands<A> == 1) {
        SFPU_UNARY_CALL_TINY_TILE(SYNC, wide, V::dst_tile_shape, read_face, (1), a.dst_index_in0, mode);
    } else if constexpr (operands<A> == 2) {
        SFPU_BINARY_CALL_TINY_TILE(SYNC, wide, V::dst_tile_shape, read_face, (2), a.dst_index_in0, a.dst_index_in1,
                                   a.dst_index_out, mode);
    } else {
        SFPU_TERNARY_CALL_TINY_TILE(SYNC, wide, V::dst_tile_shape, read_face, (3), a.dst_index_in0, a.dst_index_in1,
                                    a.dst_index_in2, a.dst_index_out, mode);
    }
}

template <class V>
void call_api(const auto &a)
{
    sync_full(a) ? call_api_in_mode<V, DstSync::SyncFull>(a) : call_api_in_mode<V, DstSync::SyncHalf>(a);
}
} // namespace sfpu_stage
