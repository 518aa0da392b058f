// transpose_dest.cpp: copy_tile, then transpose_dest.
#include "operands.h"

inline void describe(const Args &a)
{
    describe_input(a);
    describe_output(a, tile_shape(a));
}

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.num_tiles;
}

#if defined(LLKFUZZ_UNPACK)
template <class V>
void configure(const Args &)
{
    llk_unpack_hw_configure(IN);
}

template <class V>
void init(const Args &)
{
    init_copy(IN);
}

template <class V>
void execute(const Args &a)
{
    copy_each(a, a.num_tiles);
    for (uint32_t tile = 0; tile < bounded(a.num_tiles); tile++) {
        llk_unpack_set_srcb_dummy_valid();
    }
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_transpose_dest_api.h"

template <class V>
void configure(const Args &)
{
    start_math(IN, IN);
}

template <class V>
void execute(const Args &a)
{
    init_copy(IN);
    copy_each(a, a.num_tiles);
    llk_math_transpose_dest_init<V::transpose_of_faces, DST_ACCUM_MODE>(IN);
    for (uint32_t tile = 0; tile < bounded(a.num_tiles); tile++) {
        llk_math_transpose_dest(a.dst_index + tile);
    }
}

#else
#include "pack_tiles.h"
#endif

#include "run.h"
