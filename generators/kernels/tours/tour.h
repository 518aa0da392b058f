// tour.h: what tt-metal puts around a compute kernel, for the tours (harness/checks/asserts/assert_coverage.h). A stop
// is one supported use of the compute API, on all threads. It takes its numbers from `n`, which hides them from the
// compiler, so that no assert is folded away, and which makes a function that a tree lacks break only that stop. Define
// DST_ACCUM_MODE first. Nothing waits for a reader or a writer.
#pragma once

#include <algorithm>
#include <optional>

#include "llk_defs.h"

namespace tour
{
// Two buffers of whole tiles, one of 8 x 32, two of one face, whole tiles in two other formats, and the output.
enum : uint32_t { A, B, SHORT, FACE_A, FACE_B, FLOAT32, BFP8, OUT, BUFFER_COUNT };
} // namespace tour

#define BUFFER_TABLES(unit)                                                                                            \
    constexpr uint8_t unit##_src_format[] = {5, 5, 5, 5, 5, 0, 6, 5}, unit##_dst_format[] = {5, 5, 5, 5, 5, 0, 6, 5},  \
                      unit##_tile_r_dim[] = {32, 32, 8, 16, 16, 32, 32, 32},                                           \
                      unit##_tile_c_dim[] = {32, 32, 32, 16, 16, 32, 32, 32},                                          \
                      unit##_tile_face_r_dim[] = {16, 16, 8, 16, 16, 16, 16, 16},                                      \
                      unit##_tile_num_faces[] = {4, 4, 2, 1, 1, 4, 4, 4},                                              \
                      unit##_num_faces_r_dim[] = {2, 2, 1, 1, 1, 2, 2, 2},                                             \
                      unit##_num_faces_c_dim[] = {2, 2, 2, 1, 1, 2, 2, 2},                                             \
                      unit##_partial_face[] = {0, 0, 1, 1, 1, 0, 0, 0},                                                \
                      unit##_narrow_tile[] = {0, 0, 0, 1, 1, 0, 0, 0};                                                 \
    constexpr uint16_t unit##_tile_size[] = {2048, 2048, 512, 512, 512, 4096, 1088, 2048}
BUFFER_TABLES(unpack);
BUFFER_TABLES(pack);

constexpr auto MATH_FIDELITY = ckernel::MathFidelity::HiFi4;
constexpr bool APPROX = false;
#define DST_SYNC_MODE DstSync::SyncHalf
// They size tables that no compute kernel uses.
#define NUM_DRAM_BANKS 8
#define NUM_L1_BANKS 64

using namespace ckernel;

#include "api/compute/common.h"
#include "api/compute/compute_kernel_api.h"
#include "api/compute/compute_kernel_hw_startup.h"
#include "api/compute/tile_move_copy.h"

namespace tour
{
struct Hidden {
    uint32_t operator()(uint32_t value) const
    {
        asm volatile("" : "+r"(value));
        return value;
    }
};

// Out of line, so that each thread compiles it once.
[[gnu::noinline]] inline void start(uint32_t src_a = A, uint32_t src_b = B, uint32_t out = OUT)
{
    compute_kernel_hw_startup(src_a, src_b, out);
}

template <class Work>
void in_dest(Work work)
{
    tile_regs_acquire();
    work();
    tile_regs_commit();
    tile_regs_wait();
    tile_regs_release();
}

[[gnu::noinline]] inline void set_up_buffers()
{
    constexpr uint32_t PAGES = 16, FIRST_LINE = 0x4000, LINES_APART = 0x1000;
    for (uint32_t id = 0; id < BUFFER_COUNT; id++) {
        LocalCBInterface &cb = get_local_cb_interface(id);
        cb.fifo_page_size = unpack_tile_size[id] / 16;
        cb.fifo_num_pages = PAGES;
        cb.fifo_size = PAGES * cb.fifo_page_size;
        cb.fifo_rd_ptr = cb.fifo_wr_ptr = FIRST_LINE + id * LINES_APART;
        cb.fifo_limit = cb.fifo_rd_ptr + cb.fifo_size;
    }
}
} // namespace tour

#define STOP(name)                                                                                                     \
    template <class N>                                                                                                 \
    void name(N n)

template <class V>
void run(const Args &)
{
    tour::set_up_buffers();
    V::stop(tour::Hidden());
}
