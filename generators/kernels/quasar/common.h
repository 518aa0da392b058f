// common.h: what every Quasar pipeline shares. A driver defines `configure`, `init`, `execute` and `uninit` for the
// thread being built, mostly by including those of a stage, and ends by including run.h. It may leave out `init` and
// `uninit`.
#pragma once

#include "ckernel_trisc_common.h"
#include "llk_bfd_alloc.h"
#include "llk_memory_checks.h"
#include "tensor_shape.h"

using namespace ckernel;
using namespace ckernel::trisc;

inline DataFormat format(uint32_t code)
{
    return static_cast<DataFormat>(code);
}

struct Operand {
    uint32_t l1_format, register_format, address;
};

// An op's only operand, or the first of two.
inline Operand input(const auto &a)
{
    if constexpr (requires { a.address_a; }) {
        return {a.unpack_src_format_a, a.unpack_dst_format_a, a.address_a};
    } else {
        return {a.unpack_src_format, a.unpack_dst_format, a.address};
    }
}

// The shape of all operands, or of the first. Only the ops that try other widths of face have an axis for it.
inline TensorShape tile_shape(const auto &a)
{
    if constexpr (requires { a.face_r_dim_a; }) {
        return make_tensor_shape(a.face_r_dim_a, MAX_FACE_C_DIM, a.num_faces_r_dim_a, a.num_faces_c_dim_a);
    } else if constexpr (requires { a.face_c_dim; }) {
        return make_tensor_shape(a.face_r_dim, a.face_c_dim, a.num_faces_r_dim, a.num_faces_c_dim);
    } else {
        return make_tensor_shape(a.face_r_dim, MAX_FACE_C_DIM, a.num_faces_r_dim, a.num_faces_c_dim);
    }
}

// The shape of a second operand that has one of its own.
inline TensorShape tile_shape_b(const auto &a)
{
    return make_tensor_shape(a.face_r_dim_b, MAX_FACE_C_DIM, a.num_faces_r_dim_b, a.num_faces_c_dim_b);
}

// The rows of the first operand by the columns of the second.
inline TensorShape product_shape(const auto &a)
{
    return make_tensor_shape(a.face_r_dim_a, MAX_FACE_C_DIM, a.num_faces_r_dim_a, a.num_faces_c_dim_b);
}

// For a driver's own loops, which must end whatever count a case gives.
inline uint32_t bounded(uint32_t count)
{
    return count < 64 ? count : 64;
}

constexpr BfdResource engine_of(uint32_t unpacker)
{
    return unpacker == p_unpacr::UNP_B ? BfdResource::Unp1 : BfdResource::Unp0;
}

// Who takes turns in Dest, under the data-valid scheme. llk_api uses semaphores instead.
enum class Chain { FPU_PACK, UNPACK_PACK, UNPACK_FPU_PACK, FPU_SFPU_PACK };

template <dest_dvalid_client CLIENT>
void join_chain(Chain chain)
{
    using enum dest_dvalid_client;
    switch (chain) {
    case Chain::FPU_PACK:
        return set_up_dest_dvalid_per_thread<CLIENT>({FPU, PACK});
    case Chain::UNPACK_PACK:
        return set_up_dest_dvalid_per_thread<CLIENT>({UNPACK, PACK});
    case Chain::UNPACK_FPU_PACK:
        return set_up_dest_dvalid_per_thread<CLIENT>({UNPACK, FPU, PACK});
    case Chain::FPU_SFPU_PACK:
        return set_up_dest_dvalid_per_thread<CLIENT>({FPU, SFPU, PACK});
    }
}

// Only the calls that end a section depend on the sync mode. Choosing among them at run time halves the variants.
inline bool sync_full(const auto &a)
{
    return static_cast<DstSync>(a.dst_sync) == DstSync::SyncFull;
}
