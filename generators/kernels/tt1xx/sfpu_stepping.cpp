// A copy, and then an SFPU function that steps through the tile by the address modifier which its init has set up. It
// stores each vector unchanged.
#include "fixed_copy.h"

#if defined(LLKFUZZ_MATH)
#include "llk_math_eltwise_binary_sfpu.h"
#include "llk_math_eltwise_ternary_sfpu.h"
#include "llk_math_eltwise_unary_sfpu.h"
#include "llk_math_eltwise_unary_sfpu_params.h"

// The values of the axis sfpu_type.
enum : uint32_t { TYPECAST, MAX, WHERE, TOPK_LOCAL_SORT };

inline void move_vectors(uint32_t count)
{
#ifdef ARCH_WORMHOLE
    constexpr uint32_t stay = ADDR_MOD_3, step = ADDR_MOD_2; // the dispatcher has selected the upper four
#else
    constexpr uint32_t stay = ADDR_MOD_7, step = ADDR_MOD_6;
#endif
    for (uint32_t vector = 0; vector < count; vector++) {
        TTI_SFPLOAD(p_sfpu::LREG0, 0, stay, 0);
        TTI_SFPSTORE(p_sfpu::LREG0, 0, step, 0);
    }
}

inline void after_copy(const Args &a)
{
    if (a.sfpu_type == TOPK_LOCAL_SORT) { // it is called once, and steps from the upper faces to the lower
        _llk_math_eltwise_unary_sfpu_init_<SfpuType::topk_local_sort>();
        _llk_math_eltwise_unary_sfpu_params_(move_vectors, 0, VectorMode::RC_custom, 2);
        return;
    }
    if (a.sfpu_type == TYPECAST) {
        _llk_math_eltwise_unary_sfpu_init_<SfpuType::typecast>();
    } else if (a.sfpu_type == MAX) {
        _llk_math_eltwise_binary_sfpu_init_<SfpuType::max>();
    } else {
        _llk_math_eltwise_ternary_sfpu_init_<SfpuType::where>();
    }
    _llk_math_eltwise_unary_sfpu_params_(move_vectors, 0, VectorMode::RC, 8);
}

#endif

#include "steps.h"
