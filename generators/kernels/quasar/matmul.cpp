// matmul.cpp: an rt by kt block times a kt by ct block. The first operand goes to SrcB, and the second (`_b`) to SrcA.
#include "common.h"

template <class V>
constexpr Chain dest_chain = Chain::FPU_PACK;

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_matmul.h"
#include "stages/unpack.h"

template <class V>
void configure(const Args &a)
{
    _llk_unpack_configure_binary_<p_unpacr::UNP_B, p_unpacr::UNP_A>(format(input(a).register_format),
                                                                    format(a.unpack_dst_format_b));
    if (a.reconfigured) {
        _llk_unpack_reconfig_data_format_src_<p_unpacr::UNP_B, V::is_fp32_dest_acc_en>(a.unpack_src_format_a,
                                                                                       a.unpack_dst_format_a);
        _llk_unpack_reconfig_data_format_src_<p_unpacr::UNP_A, V::is_fp32_dest_acc_en>(a.unpack_src_format_b,
                                                                                       a.unpack_dst_format_b);
    }
}

template <class V>
void init(const Args &a)
{
    const uint8_t in0 = unpack_stage::describe_input<p_unpacr::UNP_B>(a);
    const uint8_t in1 =
        bfd_alloc_and_program<BfdResource::Unp0>(tile_shape_b(a), L1_ADDRESS(a.address_b), a.unpack_src_format_b);
    _llk_unpack_matmul_init_<V::transpose>(in0, in1, a.ct_dim, a.rt_dim, a.kt_dim, tile_shape(a), tile_shape_b(a));
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t k = 0; k < bounded(a.kt_dim); k++) {
        _llk_unpack_matmul_(a.ct_dim, a.rt_dim, a.kt_dim, k, k * a.ct_dim, tile_shape(a), tile_shape_b(a));
    }
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_matmul.h"
#include "stages/math.h"

template <class V>
void configure(const Args &a)
{
    math_stage::configure<V>(a.unpack_dst_format_b, input(a).register_format);
}

template <class V>
void init(const Args &a)
{
    _llk_math_matmul_init_<V::math_fidelity, V::direct_indexing, V::enable_2x>(
        format(a.unpack_dst_format_b), format(input(a).register_format), a.ct_dim, a.rt_dim, tile_shape(a),
        tile_shape_b(a));
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t k = 0; k < bounded(a.kt_dim); k++) {
        // A block always starts at the first tile of Dest; a single tile can go anywhere.
        a.dst_index != 0 ? _llk_math_matmul_tile_(a.dst_index) : _llk_math_matmul_block_(a.ct_dim, a.rt_dim);
    }
    math_stage::section_done(a);
}

#else
#include "llk_pack_matmul.h"
#include "stages/pack.h"

template <class V>
void configure(const Args &a)
{
    pack_stage::configure<V>(a);
}

template <class V>
void init(const Args &a)
{
    _llk_pack_matmul_init_(pack_stage::describe_output(a, product_shape(a)), a.rt_dim, a.ct_dim, 1, product_shape(a));
}

template <class V>
void execute(const Args &a)
{
    _llk_pack_matmul_(a.dst_index, 0, product_shape(a));
    pack_stage::section_done<V>(a);
}

#endif

#include "run.h"
