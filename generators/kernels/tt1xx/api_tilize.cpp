// The compute API's tilize_init, tilize_block and tilize_uninit, on an unpacker that may have been configured for
// another format.
#include "api.h"

inline drive::Buffer input(const Args &a)
{
    return API_INPUT_OF(a, , TILE_OF(a, ), drive::CB_A);
}

inline drive::Buffer output(const Args &a)
{
    return API_OUTPUT_OF(a, TILE_OF(a, ));
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_tilize_api.h"

template <class V>
void configure(const Args &a)
{
    drive::describe(drive::CB_A, input(a), a.pages);
    drive::describe(drive::CB_CONFIGURED_A,
                    {a.configured_src_format, a.configured_dst_format, input(a).tile, input(a).address});
    drive::api_configure_unpack<V>(drive::CB_CONFIGURED_A, drive::CB_A);
}

template <class V>
void init(const Args &a)
{
    llk_unpack_tilize_init(drive::CB_A, a.ct_dim);
}

template <class V>
void execute(const Args &a)
{
    llk_unpack_tilize_block(drive::CB_A, a.ct_dim, a.tile_index);
}

template <class V>
void uninit(const Args &)
{
    llk_unpack_tilize_uninit(drive::CB_A);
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
    llk_math_eltwise_unary_datacopy_init<DataCopyType::A2D, V::is_fp32_dest_acc_en, BroadcastType::NONE, false,
                                         PackMode::Tilize>(drive::CB_A);
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < drive::bounded(a.ct_dim); tile++) {
        drive::api_math_section<V>([] {
            llk_math_eltwise_unary_datacopy<DataCopyType::A2D, V::is_fp32_dest_acc_en, BroadcastType::NONE, true>(
                0, drive::CB_A);
        });
    }
}

#else

template <class V>
void configure(const Args &a)
{
    drive::describe(drive::CB_A, input(a));
    drive::describe(drive::CB_OUT, output(a), 64);
    drive::api_configure_pack<V>();
}

template <class V>
void init(const Args &)
{
#ifdef ARCH_WORMHOLE
    llk_pack_init<PackMode::Default>(drive::CB_OUT);
#else
    llk_pack_init<PackMode::Tilize>(drive::CB_OUT, 1, drive::CB_A);
#endif
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < drive::bounded(a.ct_dim); tile++) {
        drive::api_pack_section<V>([&] { llk_pack<V::is_fp32_dest_acc_en, true>(0, drive::CB_OUT, tile); });
    }
}

#ifdef ARCH_BLACKHOLE
template <class V>
void uninit(const Args &)
{
    llk_pack_init<PackMode::Default>(drive::CB_OUT);
}
#endif

#endif

#include "steps.h"
