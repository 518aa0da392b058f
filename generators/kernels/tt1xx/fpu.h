// fpu.h: what the drivers of the math thread's ops share, through llk_lib or llk_api. They have hundreds of variants,
// so each piece of work is a function of only the constants that it needs, and is compiled once. A driver of llk_api
// includes api.h first.
#pragma once

#include "lib.h"

#define ONCE [[gnu::noinline]] static

namespace drive
{
constexpr Tile FULL_TILE = {16, 2, 2};

// Where an op leaves its tiles in Dest, and the buffer that they are packed to.
struct Result {
    Buffer buffer;
    uint32_t dst_index, tiles = 1;
};

template <bool wide>
struct DestWidth {
    static constexpr bool is_fp32_dest_acc_en = wide;
};

template <bool wide, DstSync sync>
struct DestMode : DestWidth<wide> {
    static constexpr DstSync dst_sync = sync;
};

template <class V>
#ifdef DST_SYNC_MODE
using DestOf = DestMode<V::is_fp32_dest_acc_en, DST_SYNC_MODE>;
#else
using DestOf = DestMode<V::is_fp32_dest_acc_en, V::dst_sync>;
#endif

#if defined(LLKFUZZ_UNPACK)

template <bool wide>
ONCE void configure_unpackers(const Buffer &src_a, const Buffer &src_b)
{
    configure_unpack<DestWidth<wide>>(src_a, src_b);
}

#elif defined(LLKFUZZ_MATH)

template <class Dest>
ONCE void configure_fpu(const Buffer &src_a, const Buffer &src_b)
{
    configure_math<Dest>(src_a, src_b);
}

// The values of the axis preserve_zero_flag.
enum : uint32_t { BEFORE_INIT = 1, AFTER_INIT };

template <class Arguments>
ONCE void init_around_zero_flag(void (*init)(const Arguments &), const Arguments &a)
{
    if (a.preserve_zero_flag == BEFORE_INIT) {
        math::_configure_preserve_zero_flag_state_();
    }
    init(a);
    if (a.preserve_zero_flag == AFTER_INIT) {
        math::_configure_preserve_zero_flag_state_();
    }
}

// Runs each of the steps in one Dest section.
template <class Dest, class Arguments, class... Steps>
ONCE void in_section(const Arguments &a, Steps... steps)
{
    math_section<Dest>([&] { (steps(a), ...); });
}

#endif
} // namespace drive
