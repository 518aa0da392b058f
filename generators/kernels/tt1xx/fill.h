// fill.h: the unpack and math threads of an llk_lib driver whose op is the packer's: they copy tiles from L1 to Dest.
// D is a DestMode. The functions stay out of line, as such drivers have many variants.
#pragma once

#include "copy.h"
#include "layout.h"

namespace drive
{
#if defined(LLKFUZZ_UNPACK)

template <class D>
[[gnu::noinline]] void configure_fill(const Buffer &in)
{
    configure_unpack<D>(in, in);
}

[[gnu::noinline]] inline void init_fill(const Buffer &in)
{
    init_unpack_copy<true>(in);
}

[[gnu::noinline]] inline void fill(const Buffer &in, uint32_t count)
{
    for (uint32_t tile = 0; tile < bounded(count); tile++) {
        unpack_tile<true>(in, tile);
    }
}

#elif defined(LLKFUZZ_MATH)

template <class D>
[[gnu::noinline]] void configure_fill(const Buffer &in)
{
    configure_math<D>(in, in);
}

// Blackhole's packer gathers a row of a tile by strided reads, which need Dest remapped.
template <class D, bool strided = false>
[[gnu::noinline]] void init_fill(const Buffer &in)
{
    init_copy<D>(in);
#ifdef ARCH_BLACKHOLE
    if (strided) {
        _llk_math_reconfig_remap_(true);
    }
#endif
}

template <class D>
[[gnu::noinline]] void fill(const Buffer &in, uint32_t dst_index, uint32_t count)
{
    math_section<D>([&] {
        for (uint32_t tile = 0; tile < bounded(count); tile++) {
            copy_tile<D, true>(in, dst_index + tile);
        }
    });
}

#endif
} // namespace drive
