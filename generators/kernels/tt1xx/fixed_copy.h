// fixed_copy.h: a whole kernel that copies one Float16_b tile through the first tile of Dest. The driver defines
// `after_copy` for the math thread, which runs before the section is handed on.
#pragma once

#include "copy.h"

struct Dest {
    static constexpr bool is_fp32_dest_acc_en = false;
    static constexpr DstSync dst_sync = DstSync::SyncHalf;
};

inline drive::Buffer tiles_at(uint32_t address)
{
    return {uint32_t(DataFormat::Float16_b), uint32_t(DataFormat::Float16_b), {16, 2, 2}, address};
}

inline void after_copy(const Args &a);

template <class V>
void execute([[maybe_unused]] const Args &a)
{
    [[maybe_unused]] const drive::Buffer in = tiles_at(0x40000), out = tiles_at(0x80000);
#if defined(LLKFUZZ_UNPACK)
    drive::configure_unpack<Dest>(in, in);
    drive::init_unpack_copy<false>(in);
    drive::unpack_tile<false>(in);
#elif defined(LLKFUZZ_MATH)
    drive::configure_math<Dest>(in, in);
    drive::init_copy<Dest>(in);
    drive::math_section<Dest>([&] {
        drive::copy_tile<Dest, false>(in, 0);
        after_copy(a);
    });
#else
    drive::configure_pack<Dest>(out);
    drive::init_pack(out);
    drive::pack_tiles<Dest>(out, 0);
#endif
}
