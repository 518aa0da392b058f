// The compute API's copy_tile and pack_tile, on an unpacker that may have been configured for another buffer.
#include "api.h"

inline void describe_input(const Args &a)
{
    drive::describe(drive::CB_A, API_INPUT_OF(a, , TILE_OF(a, ), drive::CB_A), a.pages);
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_A_api.h"

template <class V>
void configure(const Args &a)
{
    describe_input(a);
    drive::describe(drive::CB_CONFIGURED_A, CONFIGURED_FOR(a, ));
    drive::api_configure_unpack<V>(drive::CB_CONFIGURED_A, drive::CB_A);
}

template <class V>
void init(const Args &)
{
    llk_unpack_A_init<BroadcastType::NONE, false, EltwiseBinaryReuseDestType::NONE, V::unpack_to_dest>(0, 0,
                                                                                                       drive::CB_A);
}

template <class V>
void execute(const Args &a)
{
    llk_unpack_A<BroadcastType::NONE, false, EltwiseBinaryReuseDestType::NONE, V::unpack_to_dest>(drive::CB_A,
                                                                                                  a.tile_index);
}

template <class V>
void uninit(const Args &)
{
    llk_unpack_A_uninit();
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_unary_datacopy_api.h"

template <class V>
void configure(const Args &a)
{
    describe_input(a);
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
    drive::api_math_section<V>([&] {
        llk_math_eltwise_unary_datacopy<DataCopyType::A2D, V::is_fp32_dest_acc_en, BroadcastType::NONE,
                                        V::unpack_to_dest>(a.dst_index, drive::CB_A);
    });
}

template <class V>
void uninit(const Args &)
{
    llk_math_eltwise_unary_datacopy_uninit<BroadcastType::NONE, V::unpack_to_dest>();
}

#else

template <class V>
void configure(const Args &a)
{
    drive::describe(drive::CB_OUT, API_OUTPUT_OF(a, TILE_OF(a, )));
    drive::api_configure_pack<V>();
}

template <class V>
void execute(const Args &a)
{
    drive::api_pack_tiles<V>(a.dst_index);
}

#endif

#include "steps.h"
