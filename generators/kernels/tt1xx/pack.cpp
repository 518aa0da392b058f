// Tiles are copied to Dest, and one call packs them all, in any of the packer's modes.
#include "copy.h"

inline drive::Buffer input(const Args &a)
{
    return {a.unpack_src_format, a.unpack_dst_format, TILE_OF(a, ), 0x40000};
}

#if defined(LLKFUZZ_UNPACK)

template <class V>
void configure(const Args &a)
{
    drive::configure_unpack<V>(input(a), input(a));
}

template <class V>
void init(const Args &a)
{
    drive::init_unpack_copy<true>(input(a));
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t tile = 0; tile < drive::bounded(a.num_tiles); tile++) {
        drive::unpack_tile<true>(input(a), tile);
    }
}

#elif defined(LLKFUZZ_MATH)

// Blackhole's packer untilizes from a Dest whose rows are remapped.
template <class V>
void remap_dest([[maybe_unused]] bool enable)
{
#ifdef ARCH_BLACKHOLE
    if constexpr (V::pack_mode == PackMode::Untilize) {
        _llk_math_reconfig_remap_(enable);
    }
#endif
}

template <class V>
void configure(const Args &a)
{
    drive::configure_math<V>(input(a), input(a));
}

template <class V>
void init(const Args &a)
{
    remap_dest<V>(true);
    drive::init_copy<V>(input(a));
}

template <class V>
void execute(const Args &a)
{
    drive::math_section<V>([&] {
        for (uint32_t tile = 0; tile < drive::bounded(a.num_tiles); tile++) {
            drive::copy_tile<V, true>(input(a), a.dst_index + tile);
        }
    });
}

template <class V>
void uninit(const Args &)
{
    remap_dest<V>(false);
}

#else

inline drive::Buffer output(const Args &a)
{
    return OUTPUT_OF(a, TILE_OF(a, ));
}

inline uint32_t relu_config(const Args &a)
{
    return a.relu_threshold << 16 | a.relu_type;
}

template <class V>
void configure(const Args &a)
{
    drive::configure_pack<V, V::pack_mode>(output(a), a.relu_at_configure ? relu_config(a) : 0);
}

template <class V>
void init(const Args &a)
{
    drive::init_pack<V::pack_mode, V::zero_output>(output(a), a.num_tiles);
    if (!a.relu_at_configure) {
        _llk_pack_relu_config_(ReluConfig::from_packed(relu_config(a)));
    }
    _llk_pack_reconfig_l1_acc_(a.l1_acc);
}

template <class V>
void execute(const Args &a)
{
    // Tilizing is all in the init.
    constexpr PackMode mode = V::pack_mode == PackMode::Tilize ? PackMode::Default : V::pack_mode;
    drive::pack_tiles<V, mode>(output(a), a.dst_index);
}

template <class V>
void uninit(const Args &)
{
    _llk_pack_reconfig_l1_acc_(0);
    _llk_pack_relu_config_(ReluConfig::none());
    _llk_pack_uninit_();
}

#endif

#include "steps.h"
