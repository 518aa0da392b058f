// SFPU functions of one, two and three tiles, dispatched through llk_lib.
#include "fpu.h"

// The values of the axis sfpu_call.
enum : uint32_t { UNARY, BINARY };

inline drive::Buffer input(const Args &a)
{
    return INPUT_OF(a, , drive::FULL_TILE);
}

inline drive::Result result(const Args &a)
{
    return {OUTPUT_OF(a, drive::FULL_TILE), a.dst_index};
}

#if defined(LLKFUZZ_MATH)
#include "llk_math_eltwise_binary_sfpu_params.h"
#include "llk_math_eltwise_ternary_sfpu_params.h"
#include "llk_math_eltwise_unary_sfpu.h"
#include "llk_math_eltwise_unary_sfpu_params.h"
#include "sfpu_functions.h"

// llk_lib's dispatchers leave it to their callers to ask for this check.
template <class Dest, class... Indices>
void check_indices(Indices... indices)
{
    (_llk_math_eltwise_sfpu_assert_dst_index_<Dest::dst_sync>(indices, ""), ...);
}

template <class Dest>
void dispatch(const Args &a, VectorMode mode)
{
    if (a.sfpu_call == UNARY) {
        _llk_math_eltwise_unary_sfpu_init_<SfpuType::unused>();
        check_indices<Dest>(a.dst_index);
        _llk_math_eltwise_unary_sfpu_params_(sfpu::unary_move, a.dst_index, mode);
    } else if (a.sfpu_call == BINARY) {
        _llk_math_eltwise_binary_sfpu_init_<SfpuType::unused>();
        check_indices<Dest>(a.dst_index_in0, a.dst_index_in1, a.dst_index);
        _llk_math_eltwise_binary_sfpu_params_(sfpu::binary_move, a.dst_index_in0, a.dst_index_in1, a.dst_index, mode);
    } else {
        _llk_math_eltwise_ternary_sfpu_init_<SfpuType::unused>();
        check_indices<Dest>(a.dst_index_in0, a.dst_index_in1, a.dst_index_in2, a.dst_index);
        _llk_math_eltwise_ternary_sfpu_params_(sfpu::ternary_move, a.dst_index_in0, a.dst_index_in1, a.dst_index_in2,
                                               a.dst_index, mode);
    }
}

#endif

#include "sfpu.h"

#include "steps.h"
