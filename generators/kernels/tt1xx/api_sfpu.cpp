// SFPU functions of one, two and three tiles, dispatched through llk_api.
#include "api.h"
#include "fpu.h"

// The values of the axis sfpu_call.
enum : uint32_t { UNARY, BINARY };

inline drive::Buffer input(const Args &a)
{
    return API_INPUT_OF(a, , drive::FULL_TILE, drive::CB_A);
}

inline drive::Result result(const Args &a)
{
    return {API_OUTPUT_OF(a, drive::FULL_TILE), a.dst_index};
}

#if defined(LLKFUZZ_MATH)
#include "llk_math_eltwise_binary_sfpu_macros.h"
#include "llk_math_eltwise_ternary_sfpu_macros.h"
#include "llk_math_eltwise_unary_sfpu_macros.h"
#include "sfpu_functions.h"

template <class Dest>
void dispatch(const Args &a, VectorMode mode)
{
    constexpr bool DST_ACCUM_MODE = Dest::is_fp32_dest_acc_en;
    if (a.sfpu_call == UNARY) {
        SFPU_UNARY_INIT(unused);
        SFPU_UNARY_CALL_NO_TEMPLATE_ARGS(DST_SYNC_MODE, DST_ACCUM_MODE, unary_move, a.dst_index, mode);
    } else if (a.sfpu_call == BINARY) {
        SFPU_BINARY_INIT(unused);
        SFPU_BINARY_CALL_NO_TEMPLATE_ARGS(DST_SYNC_MODE, DST_ACCUM_MODE, binary_move, a.dst_index_in0, a.dst_index_in1,
                                          a.dst_index, mode);
    } else {
        SFPU_TERNARY_INIT(unused);
        SFPU_TERNARY_CALL_NO_TEMPLATE_ARGS(DST_SYNC_MODE, DST_ACCUM_MODE, ternary_move, a.dst_index_in0,
                                           a.dst_index_in1, a.dst_index_in2, a.dst_index, mode);
    }
}

#endif

#include "sfpu.h"

#include "steps.h"
