// The block forms of the copy and the pack. After its init, the unpacker is reconfigured, perhaps for the wrong buffer;
// the packer may have been configured for one.
#include "api_copy.h"

#if !defined(LLKFUZZ_PACK)

template <class V>
void configure(const Args &a)
{
    drive::describe(drive::CB_A, API_INPUT_OF(a, , TILE_OF(a, ), drive::CB_A), a.pages);
    drive::api_configure_copy<V>();
}

template <class V>
void init([[maybe_unused]] const Args &a)
{
    drive::api_init_copy<V>();
#if defined(LLKFUZZ_UNPACK)
    drive::describe(drive::CB_CONFIGURED_A, CONFIGURED_FOR(a, ));
    llk_unpack_reconfig_data_format_srca<V::is_fp32_dest_acc_en, p_dim_stride_target::FACE_ROW_MAJOR>(
        drive::CB_CONFIGURED_A);
#endif
}

template <class V>
void execute(const Args &a)
{
#if defined(LLKFUZZ_UNPACK)
    llk_unpack_A_block<PLAIN_UNPACK>(drive::CB_A, a.tile_index, drive::bounded(a.ntiles));
#else
    drive::api_math_section<V>([&] {
        llk_math_eltwise_unary_datacopy_block<PLAIN_COPY(V)>(a.dst_index, drive::bounded(a.ntiles), drive::CB_A);
    });
#endif
}

#else

template <class V>
void configure(const Args &a)
{
    drive::describe(drive::CB_OUT, API_OUTPUT_OF(a, TILE_OF(a, )));
    drive::describe(drive::CB_CONFIGURED_OUT, PACK_CONFIGURED_FOR(a, TILE_OF(a, )));
    drive::api_configure_pack<V>(drive::CB_CONFIGURED_OUT);
}

template <class V>
void execute(const Args &a)
{
    drive::api_pack_section<V>(
        [&] { llk_matmul_pack<V::is_fp32_dest_acc_en>(a.dst_index, drive::CB_OUT, drive::bounded(a.ntiles)); });
}

#endif

#include "steps.h"
