// The compute API's pack_untilize_dest with its init and uninit, on a packer that may have been configured for other
// formats.
#include "api_fill.h"

template <class V>
using Mode = drive::DestMode<V::is_fp32_dest_acc_en>;

template <bool full>
[[gnu::noinline]] drive::Buffer input(const Args &a)
{
    return API_INPUT_OF(a, , full ? drive::FULL_TILE : FLAT_TILE_OF(a, ), drive::CB_A);
}

#if defined(LLKFUZZ_UNPACK)

template <class V>
void configure(const Args &a)
{
    drive::api_configure_fill<Mode<V>>(input<drive::untilizes_full_tiles<V>>(a));
}

template <class V>
void init(const Args &)
{
    drive::api_init_fill<Mode<V>>();
}

template <class V>
void execute(const Args &a)
{
    drive::api_fill<Mode<V>>(drive::untilize_dest_tiles<V>(a.block_rt_dim));
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void configure(const Args &a)
{
    drive::api_configure_fill<Mode<V>>(input<drive::untilizes_full_tiles<V>>(a));
}

template <class V>
void init(const Args &)
{
    drive::api_init_fill<Mode<V>, true>();
}

template <class V>
void execute(const Args &a)
{
    drive::api_fill<Mode<V>>(a.dst_index + V::tile_dst_ct_offset, drive::untilize_dest_tiles<V>(a.block_rt_dim));
}

#else
#include "llk_pack_untilize_api.h"

template <PackMode mode, bool diagonal = false>
[[gnu::noinline]] void set_dest_offsets()
{
    llk_init_packer_dest_offset_registers<mode, diagonal>(drive::CB_OUT);
}

template <bool is_fp32_dest_acc_en>
[[gnu::noinline]] void restore_packer()
{
#if TREE_HAS__llk_pack_untilize_uninit
    llk_pack_untilize_uninit(drive::CB_OUT);
#endif
    set_dest_offsets<PackMode::Default>();
    llk_pack_reconfig_data_format<is_fp32_dest_acc_en>(drive::CB_OUT);
    llk_pack_init(drive::CB_OUT);
}

template <class D>
[[gnu::noinline]] void configure_packer(const Args &a)
{
    drive::api_configure_pack_for<D>(API_OUTPUT_OF(a, FLAT_TILE_OF(a, )), PACK_CONFIGURED_FOR(a, FLAT_TILE_OF(a, )));
}

template <class S>
[[gnu::noinline]] void init_block()
{
    llk_pack_untilize_init<S::block_ct_dim, S::full_ct_dim, S::diagonal, S::narrow_row, S::row_num_datums, S::dense>(
        drive::CB_OUT);
    set_dest_offsets<PackMode::Untilize, S::diagonal>();
}

template <class S>
void pack_block(const Args &a)
{
    llk_pack_untilize<S::block_ct_dim, S::full_ct_dim, S::diagonal, S::narrow_row, S::row_num_datums,
                      S::tile_dst_ct_offset, S::dense>(drive::bounded(a.block_rt_dim), drive::CB_OUT, a.block_c_index,
                                                       a.dst_index);
}

template <class D>
[[gnu::noinline]] void in_section(void (&work)(const Args &), const Args &a)
{
    drive::api_pack_section<D>([&] { work(a); });
}

template <class V>
void configure(const Args &a)
{
    configure_packer<Mode<V>>(a);
}

template <class V>
void init(const Args &)
{
    init_block<drive::UntilizeShapeOf<V>>();
}

template <class V>
void execute(const Args &a)
{
    in_section<Mode<V>>(pack_block<drive::UntilizeShapeOf<V>>, a);
}

template <class V>
void uninit(const Args &)
{
    restore_packer<V::is_fp32_dest_acc_en>();
}

#endif

#include "steps.h"
