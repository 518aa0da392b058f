// matmul.cpp: matmul_block, or matmul_tiles for a tile that is not the first of Dest. The first operand goes to SrcB.
#include "operands.h"

inline void describe(const Args &a)
{
    describe_input(a);
    describe_second_input(a, tile_shape_b(a));
    describe_output(a, product_shape(a));
}

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.ct_dim * a.rt_dim;
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_AB_matmul_api.h"

template <class V>
void configure(const Args &)
{
    llk_unpack_hw_configure(IN_B, IN);
}

template <class V>
void init(const Args &a)
{
    llk_unpack_AB_matmul_init(IN, IN_B, a.transpose, a.ct_dim, a.rt_dim, a.kt_dim);
    llk_unpack_AB_matmul_set_in1_column_stride(IN_B, a.stride_tiles);
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t k = 0; k < bounded(a.kt_dim); k++) {
        llk_unpack_AB_matmul(named(IN, a.other_operand_a), named(IN_B, a.other_operand_b), k, k * a.ct_dim, a.ct_dim,
                             a.rt_dim, a.kt_dim);
    }
}

template <class V>
void uninit(const Args &)
{
    llk_unpack_AB_matmul_uninit(IN, IN_B);
}
#elif defined(LLKFUZZ_MATH)
#include "llk_math_matmul_api.h"

template <class V>
void configure(const Args &)
{
    start_math(IN_B, IN);
}

template <class V>
void init(const Args &a)
{
    llk_math_matmul_init<V::math_fidelity>(IN, IN_B, a.ct_dim, a.rt_dim);
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t k = 0; k < bounded(a.kt_dim); k++) {
        a.dst_index != 0 ? llk_math_matmul_tile(a.dst_index) : llk_math_matmul_block(a.ct_dim, a.rt_dim);
    }
}

template <class V>
void uninit(const Args &)
{
    llk_math_matmul_uninit(IN, IN_B);
}
#else
#include "pack_tiles.h"
#endif

#include "run.h"
