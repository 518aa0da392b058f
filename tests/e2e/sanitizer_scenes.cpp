// The kernels of test_sanitizer.c. The first argument picks a scene, and the second its mistake; 0 is the near twin,
// which is correct. The mover runs on the first two workers of a row, and the compute kernel on the first.
#include <cstdint>

static uint32_t scene, wrong;

#ifdef COMPILE_FOR_TRISC
#include "api/compute/common.h"
#include "api/compute/tile_move_copy.h"

// Copies the tile in buffer 1 to buffer 16, for the scenes from 100 on.
void kernel_main()
{
    scene = get_arg_val<uint32_t>(0);
    wrong = get_arg_val<uint32_t>(1);
    if (scene < 100) {
        return;
    }
    compute_kernel_hw_startup(1, 16);
    copy_init(1);
    cb_wait_front(1, 1);
    cb_reserve_back(16, 1);
    tile_regs_acquire();
    copy_tile(1, scene == 100 ? wrong : 0, 0);
    copy_tile(1, scene == 101 ? 2 * wrong : 0, 1);
    tile_regs_commit();
    tile_regs_wait();
    pack_tile<true>(0, 16, 0);
    pack_tile<true>(0, 16, scene == 102 ? wrong : 0);
    tile_regs_release();
    cb_push_back(16, 1);
    cb_pop_front(1, 1);
}
#else
#include "api/dataflow/dataflow_api.h"

#ifdef ARCH_QUASAR
#include "api/dataflow/dataflow_buffer.h"
constexpr uintptr_t UNCACHED = MEM_L1_UNCACHED_BASE;
#define RING (DataflowBuffer<>(0).get_write_ptr() - UNCACHED)
#else
constexpr uintptr_t UNCACHED = 0;
#define RING get_write_ptr(0)
#endif

constexpr uint32_t PAGE = 256, TILE = 2048;
static uint32_t box, source, sink, x, y;

// clang-format off
static volatile uint32_t *at(uintptr_t address) { return reinterpret_cast<volatile uint32_t *>(address + UNCACHED); }
static uint64_t page(uint32_t buffer, uint32_t index) { return InterleavedAddrGen<true>{buffer, TILE}.get_noc_addr(index); }
static uint64_t on(uint32_t worker, uint32_t address) { return get_noc_addr(x + worker, y, address); }
static void read(uint64_t from, uint32_t to, uint32_t size) { noc_async_read(from, to, size); noc_async_read_barrier(); }
static void write(uint32_t from, uint64_t to, uint32_t size) { noc_async_write(from, to, size); noc_async_write_barrier(); }
// clang-format on

template <uint32_t WORDS>
__attribute__((noinline)) static uint32_t deep(uint32_t used)
{
    volatile uint32_t words[WORDS];
    for (uint32_t i = 0; i < used; i++) {
        words[WORDS - 1 - i] = i + 1;
    }
    return *at(box) + words[WORDS - 1];
}

static void ownership()
{
    switch (scene) {
    case 0:
        return write(box, page(sink, 1 + wrong) + PAGE, PAGE);
    case 1:
        return write(box, on(1 + wrong, box + PAGE), PAGE);
    case 2:
        return noc_semaphore_inc(on(1 + wrong, get_semaphore(0)), 1);
    case 3:
        return read(page(source, 0), box + PAGE, PAGE + 16 * wrong);
    case 4:
        return void(*at(wrong ? 0 : box) = 5);
    case 5:
        return void(*at(box) = get_arg_val<uint32_t>(6 + wrong));
    case 6:
        return void(*at(box + 4 * (get_common_arg_val<uint32_t>(wrong) & 7)) = 1);
    case 7:
        return void(*at(box) = wrong ? deep<3000>(3000) : deep<200>(200));
    case 8:
        return void(*at(box) = wrong ? deep<3000>(10) : deep<200>(10));
    case 9:
        return read(page(source, 1 + wrong) + PAGE, box, PAGE);
    case 10:
        read(page(source, 1 + wrong) + PAGE, box, PAGE);
        return write(box, page(sink, 0), PAGE);
    case 11:
        read(page(source, 0) + TILE - 64, box, 128);
        return void(*at(box + 256 + (*at(box + 60 + 4 * wrong) & 60)) = 1);
    case 12:
        return void(*at(box) = *at(box + 508 + 4 * wrong));
    case 13: // an address that is rounded down, and a length that is rounded up
        read(page(source, 0) - 64, box, 256);
        return write(box + 64 - 16 * wrong, page(sink, 0), 128);
    }
}

// Buffer 0 has four pages of 256 bytes.
static void unwritten()
{
    read(page(source, 0), RING, 64);
    switch (scene) {
    case 20:
        if (*at(RING + 60 + 4 * wrong) == 7) {
            *at(box) = 1;
        }
        return;
    case 21:
        return void(*at(box + (*at(RING + 60 + 4 * wrong) & 60)) = 1);
    case 22:
        return write(box, on(1, box), 16 + (*at(RING + 60 + 4 * wrong) & 0x100));
    case 23:
        return write(RING, page(sink, 0), 64 + 16 * wrong);
    case 24:
        write(box, page(sink, 0), 96);
        return write(RING, page(sink, 0) + 96, 64 + 16 * wrong);
    case 25:
        write(RING, on(1, box), 64 + 16 * wrong);
        return;
    case 26:
        write(box, page(sink, 0), 160);
        return write(box, page(sink, 1), 160 - 16 * wrong);
    }
}

// The second worker polls a word of its circular buffer, or a semaphore.
static void poll(bool is_first)
{
    const uint32_t word = wrong ? RING : get_semaphore(0);
    if (is_first) {
        *at(box) = 1;
        write(box, on(1, word), 4);
    } else {
        do {
            invalidate_l1_cache();
        } while (*at(word) != 1);
    }
}

#ifndef ARCH_QUASAR
static void fill(uint32_t pages)
{
    cb_reserve_back(0, pages);
    read(page(source, 0), get_write_ptr(0), pages * PAGE);
    cb_push_back(0, pages);
}

static void windows()
{
    switch (scene) {
    case 40:
        cb_reserve_back(0, 2 - wrong);
        return cb_push_back(0, 2);
    case 41:
        cb_push_back(0, 4);
        return wrong ? cb_push_back(0, 1) : void();
    case 42:
        fill(1);
        cb_wait_front(0, 1);
        return cb_pop_front(0, 1 + wrong);
    case 43:
        fill(2);
        cb_wait_front(0, 2 - wrong);
        return cb_pop_front(0, 2);
    case 44:
        fill(1);
        if (!wrong) {
            cb_reserve_back(0, 1);
        }
        return cb_push_back(0, 1);
    case 45:
        fill(1);
        cb_reserve_back(0, 2 - wrong);
        return read(page(source, 0), get_write_ptr(0), 2 * PAGE);
    case 46:
        fill(2 - wrong);
        cb_wait_front(0, 2 - wrong);
        return write(get_read_ptr(0), page(sink, 0), 2 * PAGE);
    case 47:
        fill(2);
        cb_wait_front(0, 2 - wrong);
        return write(get_read_ptr(0), page(sink, 0), 2 * PAGE);
    case 48: // the counts wrap round their 16 bits
        for (uint32_t i = 0; i < 16385; i++) {
            cb_reserve_back(0, 4 - (i == 16384 ? wrong : 0));
            cb_push_back(0, 4);
            cb_wait_front(0, 4);
            cb_pop_front(0, 4);
        }
        return;
    case 49: // a kernel that moves its own pointer is not held to the counts
        cb_reserve_back(0, 1);
        get_local_cb_interface(0).fifo_wr_ptr += wrong ? 0 : PAGE;
        return read(page(source, 0), get_write_ptr(0) + wrong * PAGE, PAGE);
    case 50:
        return read(on(0, MEM_ZEROS_BASE), RING, MEM_ZEROS_SIZE + 16 * wrong);
    case 51:
        noc_async_write_multicast(box, get_noc_multicast_addr(x + 1, y, x + 1 + wrong, y, RING), PAGE, 1 + wrong);
        return;
    case 52:
        return noc_semaphore_set(at(wrong ? 0 : get_semaphore(0)), 0);
    }
}

// Two multicasts that nothing orders land in the second worker's circular buffer, which it reads or leaves alone.
static void unordered_multicasts(bool is_first)
{
    if (!is_first) {
        noc_semaphore_wait(at(get_semaphore(0)), 1);
        return wrong ? write(RING, page(sink, 0), PAGE) : void();
    }
    for (uint8_t noc = 0; noc < 2; noc++) {
        noc_async_write_multicast(box, get_noc_multicast_addr(x + 1, y, x + 1, y, RING, noc), PAGE, 1, false, noc);
    }
    noc_async_write_barrier(0);
    noc_async_write_barrier(1);
    noc_semaphore_inc(on(1, get_semaphore(0)), 1);
}

// The second worker sets its flag to 1 and sends it on, while the first writes the same value there, or another.
static void flag_under_a_transfer(bool is_first)
{
    const uint32_t word = is_first ? box : get_semaphore(0);
    noc_semaphore_set(at(word), 1 + (is_first && wrong));
    write(word, is_first ? on(1, get_semaphore(0)) : page(sink, 0), 4);
}

static void feed_compute()
{
    cb_reserve_back(1, 1);
    read(page(source, 0), get_write_ptr(1), scene == 103 && wrong ? TILE / 2 : TILE);
    cb_push_back(1, 1);
    cb_wait_front(16, 1);
    write(get_read_ptr(16), page(sink, 0), TILE);
    cb_pop_front(16, 1);
}
#endif

void kernel_main()
{
    scene = get_arg_val<uint32_t>(0);
    wrong = get_arg_val<uint32_t>(1);
    box = get_arg_val<uint32_t>(2);
    source = get_arg_val<uint32_t>(3);
    sink = get_arg_val<uint32_t>(4);
    x = get_arg_val<uint32_t>(5);
    y = get_arg_val<uint32_t>(6);
    if (scene == 27) {
        poll(get_absolute_logical_x() == 0);
#ifndef ARCH_QUASAR
    } else if (scene == 53 || scene == 54) {
        (scene == 53 ? unordered_multicasts : flag_under_a_transfer)(get_absolute_logical_x() == 0);
#endif
    } else if (get_absolute_logical_x() == 0) {
        scene < 20 ? ownership() : scene < 40 ? unwritten() : void();
#ifndef ARCH_QUASAR
        scene < 100 ? windows() : feed_compute();
#endif
    }
    noc_async_full_barrier();
}
#endif
