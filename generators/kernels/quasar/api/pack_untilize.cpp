// pack_untilize.cpp: copy_tile, then pack_untilize_dest.
#include "operands.h"

inline void describe(const Args &a)
{
    describe_input(a);
    describe_output(a, tile_shape(a));
}

template <class V>
uint32_t section_tiles(const Args &)
{
    return V::block_ct_dim;
}

#if defined(LLKFUZZ_UNPACK)
#include "unpack_copy.h"
#elif defined(LLKFUZZ_MATH)
#include "math_copy.h"
#else
#include "llk_pack_untilize_api.h"

template <class V>
void configure(const Args &)
{
    start_pack(OUT);
}

template <class V>
void init(const Args &)
{
    llk_pack_untilize_init<V::block_ct_dim, V::full_ct_dim>(OUT);
}

template <class V>
void execute(const Args &a)
{
    llk_pack_untilize<V::block_ct_dim, V::full_ct_dim>(1, named(OUT, a.other_output), 0, a.dst_index);
}

#endif

#include "run.h"
