// One Dest section of Wormhole's fast_tilize_block, on a packer that may have been configured for other formats.
#include "api_fill.h"

inline drive::Buffer input(const Args &a)
{
    return API_INPUT_OF(a, , FLAT_TILE_OF(a, ), drive::CB_A);
}

inline drive::Buffer output(const Args &a)
{
    return API_OUTPUT_OF(a, input(a).tile);
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_tilize_api.h"

template <class V>
void configure(const Args &a)
{
    drive::api_configure_fill<V>(input(a));
}

template <class V>
void init(const Args &a)
{
    llk_unpack_fast_tilize_init(drive::CB_A, a.full_dim);
}

template <class V>
void execute(const Args &a)
{
    llk_unpack_fast_tilize_block(drive::CB_A, 0, a.unit_dim, drive::bounded(a.num_units), a.full_dim);
}

template <class V>
void uninit(const Args &)
{
    llk_unpack_fast_tilize_uninit<V::is_fp32_dest_acc_en>();
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void configure(const Args &a)
{
    drive::api_configure_fill<V>(input(a));
}

template <class V>
void init(const Args &a)
{
    llk_math_fast_tilize_init(drive::CB_A, a.unit_dim);
}

template <class V>
void execute(const Args &a)
{
    drive::api_math_section<V>(
        [&] { llk_math_fast_tilize_block_(a.dst_index, drive::CB_A, a.unit_dim, drive::bounded(a.num_units)); });
}

template <class V>
void uninit(const Args &)
{
    llk_math_fast_tilize_uninit<V::is_fp32_dest_acc_en>(drive::CB_A);
}

#else
#include "llk_pack_fast_tilize_api.h"

template <class V>
void configure(const Args &a)
{
    drive::describe(drive::CB_A, input(a));
    drive::api_configure_pack_for<V>(output(a), PACK_CONFIGURED_FOR(a, output(a).tile));
}

template <class V>
void init(const Args &a)
{
    llk_pack_fast_tilize_init(drive::CB_A, drive::CB_OUT, a.unit_dim);
}

template <class V>
void execute(const Args &a)
{
    drive::api_pack_section<V>(
        [&] { llk_pack_fast_tilize_block(a.dst_index, drive::CB_OUT, 0, a.unit_dim, drive::bounded(a.num_units)); });
}

template <class V>
void uninit(const Args &)
{
    llk_pack_fast_tilize_uninit<V::is_fp32_dest_acc_en>(drive::CB_OUT);
}

#endif

#include "steps.h"
