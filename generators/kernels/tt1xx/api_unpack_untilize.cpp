// The compute API's untilize_init, untilize_block and untilize_uninit, on an unpacker that may have been configured for
// another format.
#include "api.h"
#include "layout.h"

inline drive::Buffer input(const Args &a)
{
    return API_INPUT_OF(a, , drive::FULL_TILE, drive::CB_A);
}

inline drive::Buffer output(const Args &a)
{
    return API_OUTPUT_OF(a, drive::FULL_TILE);
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_untilize_api.h"

template <class V>
void configure(const Args &a)
{
    drive::describe(drive::CB_A, input(a), a.pages);
    drive::describe(drive::CB_CONFIGURED_A,
                    {a.configured_src_format, a.configured_dst_format, drive::FULL_TILE, input(a).address});
    drive::api_configure_unpack<V>(drive::CB_CONFIGURED_A, drive::CB_A);
}

template <class V>
void init(const Args &)
{
    llk_unpack_untilize_init(drive::CB_A);
}

template <class V>
void execute(const Args &a)
{
    llk_unpack_untilize(drive::CB_A, drive::bounded(a.block_tile_cols));
}

template <class V>
void uninit(const Args &)
{
#ifdef ARCH_WORMHOLE
    llk_unpack_untilize_uninit();
#else
    llk_unpack_untilize_uninit(drive::CB_A);
#endif
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_unary_datacopy_api.h"

template <class V>
void configure(const Args &a)
{
    drive::describe(drive::CB_A, input(a));
    drive::api_configure_math<V>(drive::CB_A, drive::CB_A);
}

template <class V>
void init(const Args &)
{
    llk_math_eltwise_unary_datacopy_init<DataCopyType::A2D, V::is_fp32_dest_acc_en>(drive::CB_A);
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < drive::bounded(a.block_tile_cols); tile++) {
        drive::api_math_section<V>(
            [] { llk_math_eltwise_unary_datacopy<DataCopyType::A2D, V::is_fp32_dest_acc_en>(0, drive::CB_A); });
    }
}

#else

template <class V>
void configure(const Args &a)
{
    drive::describe(drive::CB_OUT, output(a), 64);
    drive::api_configure_pack<V>();
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < drive::bounded(a.block_tile_cols); tile++) {
        drive::api_pack_tiles<V>(0);
    }
}

#endif

#include "steps.h"
