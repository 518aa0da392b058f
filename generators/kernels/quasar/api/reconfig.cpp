// reconfig.cpp: a copy whose unpacker and packer are configured for Float16_b, and then reconfigured for its buffers.
#include "operands.h"

inline void describe(const Args &a)
{
    constexpr auto code = static_cast<uint32_t>(DataFormat::Float16_b);
    describe_input(a);
    describe_output(a, tile_shape(a));
    describe_configured(code, code, code, code);
}

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.num_tiles;
}

#if defined(LLKFUZZ_UNPACK)
template <class V>
void configure(const Args &)
{
    llk_unpack_hw_configure(CONFIGURED);
    llk_unpack_reconfig_data_format<DST_ACCUM_MODE, p_dim_stride_target::IGNORE>(CONFIGURED, IN, CONFIGURED, IN);
}

template <class V>
void init(const Args &)
{
    init_copy(IN);
}

template <class V>
void execute(const Args &a)
{
    copy_each(a, a.num_tiles);
}

#elif defined(LLKFUZZ_MATH)
#include "math_copy.h"
#else
template <class V>
void configure(const Args &)
{
    start_pack(CONFIGURED);
    llk_pack_reconfig_data_format<DST_ACCUM_MODE>(CONFIGURED, OUT);
}

template <class V>
void init(const Args &)
{
    llk_pack_init(OUT);
}

template <class V>
void execute(const Args &a)
{
    pack_each(a, a.num_tiles);
}

#endif

#include "run.h"
