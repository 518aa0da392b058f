// tilize_reduce.cpp: unpack_tilizeA_B_block, then a reduction by columns.
#include "operands.h"

inline void describe(const Args &a)
{
    describe_input(a);
    describe_second_input(a, tile_shape(a));
    describe_output(a, tile_shape(a));
}

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.block_ct_dim;
}

#if defined(LLKFUZZ_UNPACK)
#define REDUCE_OP (BUILD_pool_type)
#include "llk_unpack_tilize_api.h"

template <class V>
void configure(const Args &)
{
    llk_unpack_hw_configure(IN, IN_B);
}

template <class V>
void init(const Args &a)
{
    llk_unpack_tilizeA_B_init<false, true>(IN, IN_B, a.full_ct_dim);
}

template <class V>
void execute(const Args &a)
{
    llk_unpack_tilizeA_B_block<false, true>(named(IN, a.other_operand_a), named(IN_B, a.other_operand_b),
                                            a.block_ct_dim, 0);
}

template <class V>
void uninit(const Args &)
{
    llk_unpack_tilizeA_B_uninit(IN);
}
#elif defined(LLKFUZZ_MATH)
template <class V>
constexpr PoolType pool_type = BUILD_pool_type;

#include "math_reduce.h"
#else
#include "pack_reduced.h"
#endif

#include "run.h"
