// Each circular buffer's pointer is moved twice, and a tile is then copied at an index from where it stands.
#include "api_copy.h"

inline drive::Buffer tiles_of(uint32_t id)
{
    return {uint32_t(DataFormat::Float16_b), uint32_t(DataFormat::Float16_b), {16, 2, 2}, drive::buffer_address(id)};
}

#if !defined(LLKFUZZ_PACK)
#if defined(LLKFUZZ_UNPACK)
#include "llk_io_unpack.h"
#endif

template <class V>
void configure(const Args &a)
{
    drive::describe(drive::CB_A, tiles_of(drive::CB_A), a.pages);
    drive::api_configure_copy<V>();
}

template <class V>
void init(const Args &)
{
    drive::api_init_copy<V>();
}

template <class V>
void execute(const Args &a)
{
#if defined(LLKFUZZ_UNPACK)
    llk_pop_tiles(drive::CB_A, a.first_pop);
    llk_pop_tiles(drive::CB_A, a.second_pop);
#endif
    drive::api_copy_tiles<V>(a.tile_index, 0);
}

#else
#include "llk_io_pack.h"

template <class V>
void configure(const Args &a)
{
    drive::describe(drive::CB_OUT, tiles_of(drive::CB_OUT), a.output_pages);
    drive::api_configure_pack<V>();
}

template <class V>
void execute(const Args &a)
{
    llk_push_tiles(drive::CB_OUT, a.first_push);
    llk_push_tiles(drive::CB_OUT, a.second_push);
    drive::api_pack_section<V>([&] { llk_pack<V::is_fp32_dest_acc_en, true>(0, drive::CB_OUT, a.output_tile_index); });
}

#endif

#include "steps.h"
