// The compute API's tilizeA_B_reduce_init and unpack_tilizeA_B_block, with a reduction by column, on unpackers that may
// have been configured for other buffers.
#include "api.h"
#include "layout.h"

inline void describe_inputs(const Args &a)
{
    drive::describe(drive::CB_A, API_INPUT_OF(a, , TILE_OF(a, ), drive::CB_A));
    drive::describe(drive::CB_B, API_INPUT_OF(a, , TILE_OF(a, ), drive::CB_B), a.pages_b);
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_tilize_api.h"

template <class D>
[[gnu::noinline]] void configure_unpackers(const Args &a)
{
    describe_inputs(a);
    drive::describe(drive::CB_CONFIGURED_A, {a.configured_src_format_a, a.configured_dst_format_a,
                                             drive::Tile::flat(a.face_r_dim, a.configured_num_faces_a)});
    drive::describe(drive::CB_CONFIGURED_B, {a.configured_src_format_b, a.configured_dst_format_b,
                                             drive::Tile::flat(a.face_r_dim, a.configured_num_faces_b)});
    drive::api_configure_unpack<D>(drive::CB_CONFIGURED_A, drive::CB_CONFIGURED_B);
}

template <class V>
void configure(const Args &a)
{
    configure_unpackers<drive::DestMode<V::is_fp32_dest_acc_en>>(a);
}

template <class V>
void init(const Args &a)
{
    llk_unpack_tilizeA_B_init<V::neginf_srcA, V::reload_srcB, V::zero_srcA, V::zero_srcA_reduce>(drive::CB_A,
                                                                                                 drive::CB_B, a.ct_dim);
}

template <class V>
void execute(const Args &a)
{
    llk_unpack_tilizeA_B_block<V::neginf_srcA, V::reload_srcB, V::zero_srcA, V::zero_srcA_reduce>(
        drive::CB_A, drive::CB_B, a.ct_dim, a.tile_index_b);
}

template <class V>
void uninit(const Args &)
{
    llk_unpack_tilizeA_B_uninit(drive::CB_A);
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_reduce_api.h"

template <class V>
void configure(const Args &a)
{
    describe_inputs(a);
    drive::api_configure_math<V>(drive::CB_A, drive::CB_B);
}

template <class V>
void init(const Args &)
{
    llk_math_reduce_init<drive::tilize_pool<V>, ReduceDim::REDUCE_COL, V::is_fp32_dest_acc_en, MathFidelity::LoFi>(
        drive::CB_A, drive::CB_B);
}

template <class V>
void execute(const Args &a)
{
    drive::api_math_section<V>([&] {
        for (uint32_t tile = 0; tile < drive::bounded(a.ct_dim); tile++) {
            llk_math_reduce<drive::tilize_pool<V>, ReduceDim::REDUCE_COL, V::is_fp32_dest_acc_en, MathFidelity::LoFi>(
                tile, drive::tilize_reduce_shape<V>(TILE_OF(a, )));
        }
    });
}

template <class V>
void uninit(const Args &)
{
    llk_math_reduce_uninit();
}

#else
#include "llk_pack_reduce_api.h"

template <class V>
void configure(const Args &a)
{
    drive::describe(drive::CB_OUT, API_OUTPUT_OF(a, TILE_OF(a, )));
    drive::api_configure_pack<V>();
}

template <class V>
void init(const Args &)
{
    llk_pack_reduce_mask_config<ReduceDim::REDUCE_COL>(drive::CB_OUT);
}

template <class V>
void execute(const Args &a)
{
    drive::api_pack_tiles<V>(0, a.ct_dim);
}

template <class V>
void uninit(const Args &)
{
    llk_pack_reduce_mask_clear();
}

#endif

#include "steps.h"
