// srcs.cpp: a tile goes through SrcS in slices, each instruction looping by itself. Dest takes no part, so the math
// thread only opens its window on it.
#include "common.h"

template <class V>
constexpr Chain dest_chain = Chain::FPU_PACK;

inline bool is_wide(const Args &a)
{
    return format(a.format) == DataFormat::Float32;
}

inline TensorShape slice_shape(const Args &a)
{
    return make_tensor_shape(srcs_dims::ydim(is_wide(a)), srcs_dims::XDIM, 1, 1);
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_srcs.h"

template <class V>
void configure(const Args &a)
{
    _llk_unpack_configure_unary_<p_unpacr::UNP_S>(format(a.format));
}

template <class V>
void init(const Args &a)
{
    bfd_alloc_and_program<BfdResource::Unp0>(slice_shape(a), L1_ADDRESS(a.address), a.format);
    _llk_unpack_srcs_config_for_tile_<1>(is_wide(a));
}

template <class V>
void execute(const Args &)
{
    _llk_unpack_srcs_<1>(bfd_current<BfdResource::Unp0>(), 0);
}

#elif defined(LLKFUZZ_MATH)
#include "ckernel_dest.h"

template <class V>
void configure(const Args &a)
{
    configure_dest_access<ThreadId::MathThreadId>(format(a.format));
}

template <class V>
void execute(const Args &)
{
}

#else
#include "llk_srcs.h"

template <class V>
void configure(const Args &a)
{
    _llk_pack_hw_configure_<p_pacr::PACK1, V::is_fp32_dest_acc_en>(format(a.format), ReluConfig::none());
}

template <class V>
void init(const Args &a)
{
    bfd_alloc_and_program<BfdResource::Pack0>(slice_shape(a), L1_ADDRESS(a.output_address), a.format);
    _llk_pack_srcs_config_for_tile_<1>(is_wide(a));
    _llk_pack_set_l1_acc_<p_pacr::PACK1>(false);
    _llk_pack_dest_init_<p_pacr::PACK1, DstSync::SyncFull>();
}

template <class V>
void execute(const Args &)
{
    _llk_pack_srcs_<1>(bfd_current<BfdResource::Pack0>(), 0);
}

#endif

#include "run.h"
