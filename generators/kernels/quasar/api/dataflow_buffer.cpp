// dataflow_buffer.cpp: the pack thread fills a dataflow buffer and the unpack thread drains it, each with a real
// transfer, a dummy one or none between its wait and its push or pop. Real transfers belong to copies through Dest.
// One more tile is copied at the end, so that a pop or a push is never a thread's last act.
#include "operands.h"

enum Transfer : uint32_t { REAL, DUMMY, NONE };

inline void describe(const Args &a)
{
    describe_input(a);
    describe_output(a, tile_shape(a));
#if !defined(LLKFUZZ_MATH)
    get_local_dfb_interface(OUT).block_size = a.block_size;
#endif
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_io_unpack.h"

template <class V>
void run(const Args &a)
{
    describe(a);
    llk_unpack_hw_configure(IN);
    if (a.pack_transfer == REAL) {
        init_copy(IN);
        llk_unpack_A_block(IN, 0, a.pushed_tiles);
    }
    llk_wait_tiles(OUT, a.waited_tiles);
    if (a.unpack_transfer == REAL) {
        init_copy(OUT);
        llk_unpack_A_block(OUT, 0, a.waited_tiles);
    } else if (a.unpack_transfer == DUMMY) {
        llk_unpack_dummy(OUT);
    }
    llk_pop_tiles(OUT, a.popped_tiles);
    init_copy(IN);
    llk_unpack_A_block(IN, 0, 1);
}
#elif defined(LLKFUZZ_MATH)

inline void copy_section(uint32_t num_tiles)
{
    acquire_dest();
    llk_math_eltwise_unary_datacopy_block<DataCopyType::A2D, DST_ACCUM_MODE>(0, num_tiles, IN);
    release_dest();
}
template <class V>
void run(const Args &a)
{
    describe(a);
    start_math(IN, IN);
    init_copy(IN);
    if (a.pack_transfer == REAL) {
        copy_section(a.pushed_tiles);
    }
    if (a.unpack_transfer == REAL) {
        copy_section(a.waited_tiles);
    }
    copy_section(1);
}
#else
#include "llk_io_pack.h"

inline void pack_section(uint32_t id, uint32_t num_tiles)
{
    acquire_dest();
    llk_pack_block(0, id, num_tiles);
    release_dest();
}

template <class V>
void run(const Args &a)
{
    describe(a);
    tile_counters[OUT].f.buf_capacity = RING_ENTRIES; // as the firmware does for a buffer within one engine
    start_pack(OUT);
    llk_pack_init(OUT);
    llk_wait_for_free_tiles(OUT, a.reserved_tiles);
    if (a.pack_transfer == REAL) {
        pack_section(OUT, a.pushed_tiles);
    } else if (a.pack_transfer == DUMMY) {
        llk_pack_dummy(OUT);
    }
    llk_push_tiles(OUT, a.pushed_tiles);
    llk_pack_init(IN);
    if (a.unpack_transfer == REAL) {
        pack_section(IN, a.waited_tiles);
    }
    pack_section(IN, 1);
}
#endif
