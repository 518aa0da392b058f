// The compute API's copy_tile of a buffer's first tile, and then add_reuse_dest_tiles or its like with the second.
#include "api.h"
#include "fpu.h"

inline void describe_input(const Args &a)
{
    drive::describe(drive::CB_A, API_INPUT_OF(a, , TILE_OF(a, ), drive::CB_A));
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_A_api.h"

template <class V>
void configure(const Args &a)
{
    describe_input(a);
    drive::api_configure_unpack<V>(drive::CB_A, drive::CB_A);
}

template <class V>
void init(const Args &)
{
    llk_unpack_A_init(0, 0, drive::CB_A);
}

template <class V>
void execute(const Args &)
{
    llk_unpack_A(drive::CB_A, 0);
    llk_unpack_A_init<BroadcastType::NONE, true, V::binary_reuse_dest>(0, 0, drive::CB_A);
    llk_unpack_A<BroadcastType::NONE, true, V::binary_reuse_dest>(drive::CB_A, 1);
}

#elif defined(LLKFUZZ_MATH)
#include "copy.h"
#include "llk_math_binary_api.h"

// Through llk_lib, which leaves the Dest index for the op to refuse.
template <bool wide>
ONCE void copy(const Args &a)
{
    drive::copy_tile<drive::DestMode<wide, DST_SYNC_MODE>, false>(API_INPUT_OF(a, , TILE_OF(a, ), drive::CB_A),
                                                                  a.dst_index);
}

template <bool wide>
ONCE void configure_for(const Args &a)
{
    describe_input(a);
    drive::api_configure_math<drive::DestWidth<wide>>(drive::CB_A, drive::CB_A);
}

template <bool wide>
ONCE void init_copy(const Args &a)
{
    drive::init_copy<drive::DestWidth<wide>>(API_INPUT_OF(a, , TILE_OF(a, ), drive::CB_A));
}

template <EltwiseBinaryType type, MathFidelity fidelity, EltwiseBinaryReuseDestType reuse>
ONCE void init_math()
{
    llk_math_eltwise_binary_init<type, BroadcastType::NONE, fidelity, reuse>(drive::CB_A, drive::CB_A);
}

template <class V>
void configure(const Args &a)
{
    configure_for<V::is_fp32_dest_acc_en>(a);
}

template <class V>
void init(const Args &a)
{
    init_copy<V::is_fp32_dest_acc_en>(a);
}

template <class V>
void execute(const Args &a)
{
    drive::api_math_section<V>([&] {
        copy<V::is_fp32_dest_acc_en>(a);
        init_math<V::eltwise_binary_type, V::math_fidelity, V::binary_reuse_dest>();
        llk_math_eltwise_binary<V::eltwise_binary_type, BroadcastType::NONE, V::is_fp32_dest_acc_en, V::math_fidelity,
                                V::binary_reuse_dest>(drive::CB_A, drive::CB_A, a.dst_index, true);
    });
}

#else

inline drive::Result result(const Args &a)
{
    return {API_OUTPUT_OF(a, TILE_OF(a, )), a.dst_index};
}

#include "plain_pack.h"
#endif

#include "steps.h"
