// A tile of a circular buffer reduced through the single-operand unpack, whose scaler is always Float32.
#include "api.h"
#include "fpu.h"

inline drive::Result result(const Args &a)
{
    return {API_OUTPUT_OF(a, drive::FULL_TILE), 0};
}

#include "reduce.h"

inline void describe_input(const Args &a)
{
    drive::describe(drive::CB_A, API_INPUT_OF(a, , drive::FULL_TILE, drive::CB_A), a.pages);
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_reduce_api.h"

template <bool wide>
ONCE void configure_for(const Args &a)
{
    describe_input(a);
    drive::api_configure_unpack<drive::DestWidth<wide>>(drive::CB_A, drive::CB_A);
}

template <class V>
void init(const Args &a)
{
    point_at_scaler(API_INPUT_OF(a, , drive::FULL_TILE, drive::CB_B).at());
    llk_unpack_reduce_init<V::pool_type, V::reduce_dim>();
}

template <class V>
void execute(const Args &a)
{
    llk_unpack_reduce<V::pool_type, V::reduce_dim>(drive::CB_A, a.tile_index);
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_reduce_api.h"

template <bool wide>
ONCE void configure_for(const Args &a)
{
    describe_input(a);
    drive::api_configure_math<drive::DestWidth<wide>>(drive::CB_A, drive::CB_A);
}

template <class V>
void init(const Args &)
{
    llk_math_reduce_init<V::pool_type, V::reduce_dim, V::is_fp32_dest_acc_en, V::math_fidelity>(drive::CB_A,
                                                                                                drive::CB_A);
}

template <class V>
void execute(const Args &)
{
    drive::api_math_section<V>([] {
        llk_math_reduce<V::pool_type, V::reduce_dim, V::is_fp32_dest_acc_en, V::math_fidelity>(drive::CB_A, drive::CB_A,
                                                                                               0);
    });
}

#endif

#ifndef LLKFUZZ_PACK
template <class V>
void configure(const Args &a)
{
    configure_for<V::is_fp32_dest_acc_en>(a);
}
#endif

#include "steps.h"
