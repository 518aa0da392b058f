// The scenes of test_culprits.c: a reader, a compute kernel and a writer on each core, and a core that collects their
// signals. The first argument picks a mistake. A comment names each statement that a finding should be at.
#include <cstdint>

enum : uint32_t {
    NONE,
    NO_PUSH,
    NO_USE,
    NO_POP,
    TOO_MANY,
    CYCLE,
    NO_COMMIT,
    NO_RELEASE,
    NO_WAIT,
    NO_SIGNAL,
    STARVED,
    HELD
};
enum : uint32_t { A, B, OUT = 16, TILES = 4 };

#ifdef COMPILE_FOR_TRISC
#include "api/compute/eltwise_binary.h"

void kernel_main()
{
    const uint32_t mistake = get_arg_val<uint32_t>(0);
    compute_kernel_hw_startup(A, B, OUT);
    add_init(A, B);
    for (uint32_t tile = 0; tile < TILES; tile++) {
        cb_wait_front(A, mistake == TOO_MANY ? 3 : 1); // waits for a
        cb_wait_front(B, 1);
        tile_regs_acquire();
        add_tiles(A, B, 0, 0, 0); // adds
        if (mistake != NO_COMMIT) {
            tile_regs_commit();
        }
        if (mistake != NO_POP) {
            cb_pop_front(A, 1);
        }
        cb_pop_front(B, 1);
        cb_reserve_back(OUT, 1);
        if (mistake != NO_WAIT) {
            tile_regs_wait();
        }
        pack_tile(0, OUT); // packs
        if (mistake != NO_RELEASE) {
            tile_regs_release();
        }
        cb_push_back(OUT, 1);
    }
}
#else
#include "api/dataflow/dataflow_api.h"

[[maybe_unused]] static void fill(uint32_t cb)
{
    const InterleavedAddrGen<true> input{get_arg_val<uint32_t>(1), 2048};
    noc_async_read(input.get_noc_addr(0), get_write_ptr(cb), 2048);
    noc_async_read_barrier();
}

[[maybe_unused]] static void collect()
{
    noc_semaphore_wait(reinterpret_cast<volatile uint32_t *>(get_semaphore(0)), get_arg_val<uint32_t>(1));
}

void kernel_main()
{
    [[maybe_unused]] const uint32_t mistake = get_arg_val<uint32_t>(0);
#if defined(COLLECTOR)
    collect();
#elif defined(COMPILE_FOR_NCRISC)
    for (uint32_t tile = 0; tile < (mistake == NO_USE ? 1 : mistake == STARVED ? TILES - 1 : TILES); tile++) {
        cb_reserve_back(A, 1); // reserves a
        fill(A);
        cb_push_back(A, 1); // pushes a
        if (mistake != NO_USE && mistake != CYCLE) {
            cb_reserve_back(B, 1); // reserves b
            fill(B);
            if (mistake == HELD) {
                cb_wait_front(OUT, 1);
            }
            if (mistake != NO_PUSH) {
                cb_push_back(B, 1);
            }
        }
        if (mistake == NO_PUSH) {
            return;
        }
    }
#else
    for (uint32_t tile = 0; tile < TILES; tile++) {
        cb_wait_front(OUT, 1);
        cb_pop_front(OUT, 1); // pops the output
    }
    if (mistake != NO_SIGNAL) {
        noc_semaphore_inc(get_noc_addr(get_arg_val<uint32_t>(1), get_arg_val<uint32_t>(2), get_semaphore(0)), 1);
        noc_async_atomic_barrier();
    }
#endif
}
#endif
