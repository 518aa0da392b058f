// api_fill.h: as fill.h, through llk_api and from CB_A; and a packer that was configured for another buffer.
#pragma once

#include "api_copy.h"
#include "layout.h"

namespace drive
{
#if defined(LLKFUZZ_UNPACK)

template <class D>
[[gnu::noinline]] void api_configure_fill(const Buffer &in)
{
    describe(CB_A, in, 64);
    api_configure_copy<D>();
}

template <class D>
[[gnu::noinline]] void api_init_fill()
{
    api_init_copy<D>();
}

template <class D>
[[gnu::noinline]] void api_fill(uint32_t count)
{
    api_copy_tiles<D>(0, 0, count);
}

#elif defined(LLKFUZZ_MATH)

template <class D>
[[gnu::noinline]] void api_configure_fill(const Buffer &in)
{
    describe(CB_A, in);
    api_configure_copy<D>();
}

template <class D, bool strided = false>
[[gnu::noinline]] void api_init_fill()
{
    api_init_copy<D>();
    if (strided) {
        llk_math_reconfig_remap(true);
    }
}

template <class D>
[[gnu::noinline]] void api_fill(uint32_t dst_index, uint32_t count)
{
    api_copy_tiles<D>(0, dst_index, count);
}

#else

template <class D>
[[gnu::noinline]] void api_configure_pack_for(const Buffer &out, const Buffer &configured)
{
    describe(CB_OUT, out, 64);
    describe(CB_CONFIGURED_OUT, configured);
    api_configure_pack<D>(CB_CONFIGURED_OUT);
}

#endif
} // namespace drive
