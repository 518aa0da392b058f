// The compute API's reduce_tile, on an unpacker that may have been configured for another buffer than the data's.
#include "api.h"
#include "fpu.h"

inline drive::Result result(const Args &a)
{
    return {API_OUTPUT_OF(a, TILE_OF(a, _a)), a.dst_index};
}

#include "reduce.h"

inline void describe_operands(const Args &a)
{
    drive::describe(drive::CB_A, API_INPUT_OF(a, _a, TILE_OF(a, _a), drive::CB_A), a.pages_a);
    drive::describe(drive::CB_B, API_INPUT_OF(a, _b, TILE_OF(a, _a), drive::CB_B), a.pages_b);
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_AB_reduce_api.h"

template <bool wide>
ONCE void configure_for(const Args &a, bool swapped)
{
    describe_operands(a);
    drive::describe(drive::CB_CONFIGURED_A, CONFIGURED_FOR(a, _a));
    drive::api_configure_unpack<drive::DestWidth<wide>>(swapped ? drive::CB_B : drive::CB_CONFIGURED_A,
                                                        swapped ? drive::CB_CONFIGURED_A : drive::CB_B);
}

template <class V>
void init(const Args &)
{
    llk_unpack_AB_reduce_init<V::pool_type, V::reduce_dim>(drive::CB_A, drive::CB_B);
}

template <class V>
void execute(const Args &a)
{
    llk_unpack_AB_reduce<V::pool_type, V::reduce_dim>(drive::CB_A, drive::CB_B, a.tile_index_a, a.tile_index_b);
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_reduce_api.h"

template <bool wide>
ONCE void configure_for(const Args &a, bool swapped)
{
    describe_operands(a);
    drive::api_configure_math<drive::DestWidth<wide>>(swapped ? drive::CB_B : drive::CB_A,
                                                      swapped ? drive::CB_A : drive::CB_B);
}

template <class V>
void init(const Args &)
{
    llk_math_reduce_init<V::pool_type, V::reduce_dim, V::is_fp32_dest_acc_en, V::math_fidelity>(drive::CB_A,
                                                                                                drive::CB_B);
}

template <class V>
void execute(const Args &a)
{
    drive::api_math_section<V>([&] {
        if (a.math_without_operands) {
            llk_math_reduce<V::pool_type, V::reduce_dim, V::is_fp32_dest_acc_en, V::math_fidelity>(
                a.dst_index, TILE_OF(a, _a).shape());
        } else {
            llk_math_reduce<V::pool_type, V::reduce_dim, V::is_fp32_dest_acc_en, V::math_fidelity>(
                drive::CB_A, drive::CB_B, a.dst_index);
        }
    });
}

template <class V>
void uninit(const Args &)
{
    llk_math_reduce_uninit();
}

#endif

#ifndef LLKFUZZ_PACK
template <class V>
void configure(const Args &a)
{
    configure_for<V::is_fp32_dest_acc_en>(a, data_in_src_b<V>);
}
#endif

#include "steps.h"
