// api_copy.h: a plain copy of tiles from CB_A to Dest through llk_api, as the compute API's copy_tile makes it, for
// the unpack and math threads of any driver that needs tiles there. 32-bit register formats go straight to Dest.
#pragma once

#include "api.h"

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_A_api.h"
#elif defined(LLKFUZZ_MATH)
#include "llk_math_unary_datacopy_api.h"
#endif

#define PLAIN_UNPACK BroadcastType::NONE, false, EltwiseBinaryReuseDestType::NONE, true
#define PLAIN_COPY(V) DataCopyType::A2D, V::is_fp32_dest_acc_en, BroadcastType::NONE, true

namespace drive
{
#if defined(LLKFUZZ_UNPACK)

template <class V>
void api_configure_copy(uint32_t in = CB_A)
{
    api_configure_unpack<V>(in, in);
}

template <class V>
void api_init_copy()
{
    llk_unpack_A_init<PLAIN_UNPACK>(0, 0, CB_A);
}

// A whole section, one tile at a time.
template <class V>
void api_copy_tiles(uint32_t tile_index, uint32_t, uint32_t count = 1)
{
    for (uint32_t tile = 0; tile < bounded(count); tile++) {
        llk_unpack_A<PLAIN_UNPACK>(CB_A, tile_index + tile);
    }
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void api_configure_copy(uint32_t in = CB_A)
{
    api_configure_math<V>(in, in);
}

template <class V>
void api_init_copy()
{
    llk_math_eltwise_unary_datacopy_init<DataCopyType::A2D, V::is_fp32_dest_acc_en>(CB_A);
}

template <class V>
void api_copy_tiles(uint32_t, uint32_t dst_index, uint32_t count = 1)
{
    api_math_section<V>([&] {
        for (uint32_t tile = 0; tile < bounded(count); tile++) {
            llk_math_eltwise_unary_datacopy<PLAIN_COPY(V)>(dst_index + tile, CB_A);
        }
    });
}

#endif
} // namespace drive

// What the packer was configured for.
#define PACK_CONFIGURED_FOR(a, tile)                                                                                   \
    (drive::Buffer{a.configured_pack_dst_format, a.configured_pack_src_format, tile,                                   \
                   drive::buffer_address(drive::CB_CONFIGURED_OUT)})
