// tilize.cpp: tilize_block, for a block that one section of Dest holds.
#include "operands.h"

inline void describe(const Args &a)
{
    describe_input(a);
    describe_output(a, tile_shape(a));
}

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.block_ct_dim;
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_tilize_api.h"

template <class V>
void configure(const Args &)
{
    llk_unpack_hw_configure(IN);
}

template <class V>
void init(const Args &a)
{
    llk_unpack_tilize_init(IN, a.full_ct_dim);
}

template <class V>
void execute(const Args &a)
{
    llk_unpack_tilize_block(named(IN, a.other_operand), a.block_ct_dim);
}

template <class V>
void uninit(const Args &)
{
    llk_unpack_tilize_uninit(IN);
}
#elif defined(LLKFUZZ_MATH)
#include "math_copy.h"
#else
#include "pack_tiles.h"
#endif

#include "run.h"
