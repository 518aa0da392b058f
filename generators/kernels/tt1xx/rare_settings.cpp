// A plain copy, around which the settings that no other op touches are made and undone.
#include "copy.h"

inline drive::Buffer tiles_at(uint32_t address)
{
    return {uint32_t(DataFormat::Float16_b), uint32_t(DataFormat::Float16_b), {16, 2, 2}, address};
}

#if defined(LLKFUZZ_UNPACK)

template <class V>
void configure(const Args &)
{
    drive::configure_unpack<V>(tiles_at(0x40000), tiles_at(0x40000));
    _llk_unpack_configure_stoch_rnd_<V::stoch_rnd_mode>();
}

template <class V>
void init(const Args &)
{
    drive::init_unpack_copy<false>(tiles_at(0x40000));
}

template <class V>
void execute(const Args &)
{
    drive::unpack_tile<false>(tiles_at(0x40000));
}

template <class V>
void uninit(const Args &)
{
    unpacker_wrapup();
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void configure(const Args &)
{
    drive::configure_math<V>(tiles_at(0x40000), tiles_at(0x40000));
}

template <class V>
void init(const Args &)
{
    drive::init_copy<V>(tiles_at(0x40000));
}

template <class V>
void execute(const Args &a)
{
    drive::math_section<V>([&] { drive::copy_tile<V, false>(tiles_at(0x40000), a.dest_tile_offset); });
}

#else

template <class V>
void configure(const Args &)
{
    drive::configure_pack<V>(tiles_at(0x80000));
}

template <class V>
void init(const Args &)
{
    drive::init_pack(tiles_at(0x80000));
}

template <class V>
void execute(const Args &a)
{
    constexpr uint32_t TILE_BYTES = 2048;
    program_packer_dest_offset_registers(a.dest_tile_offset * TILE_BYTES);
    drive::pack_tiles<V>(tiles_at(0x80000), 0);
    program_packer_dest_offset_registers(0);
}

#endif

#include "steps.h"
