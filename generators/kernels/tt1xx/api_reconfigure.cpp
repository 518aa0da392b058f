// The compute API's reconfig_data_format and pack_reconfig_data_format, and then a copy, whose read-backs judge them.
#include "api_copy.h"
#include "reconfigure.h"

#if !defined(LLKFUZZ_PACK)

#if defined(LLKFUZZ_UNPACK)
template <class V>
void reconfigure(uint32_t shape_update, uint32_t from, uint32_t to)
{
    constexpr bool wide = V::is_fp32_dest_acc_en;
    if (shape_update == SHAPE_WITH_FORMAT) {
        llk_unpack_reconfig_data_format<wide, p_dim_stride_target::FACE_ROW_MAJOR>(to, to);
    } else if (shape_update == SHAPE_IF_CHANGED) {
        llk_unpack_reconfig_data_format<wide, p_dim_stride_target::IGNORE>(from, to, from, to);
    } else {
        llk_unpack_reconfig_data_format<wide, p_dim_stride_target::IGNORE>(to, to);
    }
    if (shape_update == SHAPE_SEPARATELY) {
        llk_unpack_reconfig_tile_shape_srca(from, to);
        llk_unpack_reconfig_tile_shape_srcb(from, to);
    }
}
#else
template <class V>
void reconfigure(uint32_t shape_update, uint32_t from, uint32_t to)
{
    if (shape_update == SHAPE_IF_CHANGED) {
        llk_math_reconfig_data_format<V::is_fp32_dest_acc_en>(from, to, from, to);
    } else {
        llk_math_reconfig_data_format<V::is_fp32_dest_acc_en>(to, to);
    }
}
#endif

template <class V>
void configure(const Args &a)
{
    drive::describe(drive::CB_A, API_INPUT_OF(a, , TILE_OF(a, ), drive::CB_A));
    drive::describe(drive::CB_CONFIGURED_A, CONFIGURED_FOR(a, ));
    drive::api_configure_copy<V>(drive::CB_CONFIGURED_A);
    reconfigure<V>(a.shape_update, drive::CB_CONFIGURED_A, drive::CB_A);
}

template <class V>
void init(const Args &)
{
    drive::api_init_copy<V>();
}

template <class V>
void execute(const Args &a)
{
    drive::api_copy_tiles<V>(0, a.dst_index);
}

#else

template <class V>
void configure(const Args &a)
{
    drive::describe(drive::CB_OUT, API_OUTPUT_OF(a, TILE_OF(a, )));
    drive::describe(drive::CB_CONFIGURED_OUT, earlier_output());
    drive::api_configure_pack<V>(drive::CB_CONFIGURED_OUT);
    llk_pack_reconfig_data_format<V::is_fp32_dest_acc_en>(drive::CB_OUT);
}

template <class V>
void init(const Args &)
{
    llk_pack_init<PackMode::Default>(drive::CB_OUT);
}

template <class V>
void execute(const Args &a)
{
    drive::api_pack_tiles<V>(a.dst_index);
}

#endif

#include "steps.h"
