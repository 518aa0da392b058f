// reduce.h: what the drivers of reductions share: the order of their operands, and the whole pack thread, which is an
// ordinary one behind the edge mask. The driver first defines `Result result(const Args &)`.
#pragma once

// Sums of rows are matrix products, which take the scaler in SrcA and the data in SrcB.
template <class V>
constexpr bool data_in_src_b = V::reduce_dim == ReduceDim::REDUCE_ROW &&V::pool_type != PoolType::MAX;

#if defined(LLKFUZZ_UNPACK)

// The single-operand form takes its scaler's address from a register that no function of the library writes.
inline void point_at_scaler(uint32_t address)
{
    TT_SETDMAREG(0, LOWER_HALFWORD(address), 0, LO_16(p_gpr_unpack::L1_BUFFER_ADDR));
    TT_SETDMAREG(0, UPPER_HALFWORD(address), 0, HI_16(p_gpr_unpack::L1_BUFFER_ADDR));
}

#elif defined(LLKFUZZ_PACK) && defined(DST_SYNC_MODE)
#include "llk_pack_reduce_api.h"

template <bool wide>
ONCE void configure_packer(const Args &a)
{
    drive::describe(drive::CB_OUT, result(a).buffer);
    drive::api_configure_pack<drive::DestWidth<wide>>();
}

template <class V>
void configure(const Args &a)
{
    configure_packer<V::is_fp32_dest_acc_en>(a);
}

template <class V>
void init(const Args &)
{
    llk_pack_reduce_mask_config<V::reduce_dim>(drive::CB_OUT);
}

template <class V>
void execute(const Args &a)
{
    drive::api_pack_tiles<drive::DestWidth<V::is_fp32_dest_acc_en>>(result(a).dst_index);
}

template <class V>
void uninit(const Args &)
{
    llk_pack_reduce_mask_clear();
}

#elif defined(LLKFUZZ_PACK)

template <class V>
constexpr PackMode mask_mode()
{
    if constexpr (requires { V::mask_pack_mode; }) {
        return V::mask_pack_mode;
    }
    return PackMode::Default;
}

template <class Dest>
ONCE void configure_packer(const Args &a)
{
    drive::configure_pack<Dest>(result(a).buffer);
}

ONCE void init_packer(const Args &a)
{
    drive::init_pack(result(a).buffer);
}

template <class Dest>
ONCE void pack(const Args &a)
{
    drive::pack_tiles<Dest>(result(a).buffer, result(a).dst_index);
}

template <class V>
void configure(const Args &a)
{
    configure_packer<drive::DestOf<V>>(a);
}

template <class V>
void init(const Args &a)
{
    init_packer(a);
    _llk_pack_reduce_mask_config_<V::reduce_dim, mask_mode<V>()>(result(a).buffer.tile.face_r_dim);
}

template <class V>
void execute(const Args &a)
{
    pack<drive::DestOf<V>>(a);
}

template <class V>
void uninit(const Args &)
{
    _llk_pack_reduce_mask_clear_();
}

#endif
