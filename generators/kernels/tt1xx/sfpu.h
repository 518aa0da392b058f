// sfpu.h: the output tile and each input copied to Dest, and then an SFPU function of them, through either layer. The
// driver first defines `input` and `result`, and for the math thread `dispatch`.
#pragma once

#include "in_dest.h"

// A unary call has none but the tile that it overwrites.
inline uint32_t other_tiles(const Args &a)
{
    return a.sfpu_call == UNARY ? 0 : a.sfpu_call == BINARY ? 2 : 3;
}

#if defined(LLKFUZZ_UNPACK)

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile <= other_tiles(a); tile++) {
        drive::unpack_tile<false>(input(a), tile);
    }
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void init(const Args &a)
{
    init_copy<V::is_fp32_dest_acc_en>(a);
}

template <class V>
void execute(const Args &a)
{
    static constexpr VectorMode modes[] = {VectorMode::RC,   VectorMode::R,         VectorMode::C,
                                           VectorMode::None, VectorMode::RC_custom, VectorMode::Invalid};
    const uint32_t tiles[] = {a.dst_index, a.dst_index_in0, a.dst_index_in1, a.dst_index_in2};
    drive::math_section<drive::DestOf<V>>([&] {
        for (uint32_t tile = 0; tile <= other_tiles(a); tile++) {
            copy_to<drive::DestOf<V>, false>(a, tiles[tile]);
        }
        dispatch<drive::DestOf<V>>(a, modes[a.vector_mode]);
    });
}

#else
#include "plain_pack.h"
#endif
