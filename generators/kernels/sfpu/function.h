// function.h: copies tiles into Dest, applies one SFPU function of the compute API to them, and packs the first
// (harness/ops/function_runner.h). A variant has the function's `init` and `call`. Define DST_ACCUM_MODE, APPROX,
// INPUT_FORMAT and OUTPUT_FORMAT first, and include the function's header after. Nothing waits for a reader or a
// writer.
#pragma once

#include <algorithm>
#include <optional>

#include "llk_defs.h"

// Every operand's tiles are in one buffer, one operand after another.
enum : uint32_t { INPUT, OUTPUT };

constexpr uint8_t in_l1[] = {uint8_t(INPUT_FORMAT), uint8_t(OUTPUT_FORMAT)};
constexpr uint8_t in_registers[] = {in_l1[INPUT], DST_ACCUM_MODE ? in_l1[OUTPUT] : in_l1[INPUT]};

constexpr uint16_t tile_bytes(DataFormat format)
{
    return format == DataFormat::Float16_b || format == DataFormat::UInt16 ? 2048 : 4096;
}

constexpr auto &unpack_src_format = in_l1, &unpack_dst_format = in_registers;
constexpr auto &pack_src_format = in_registers, &pack_dst_format = in_l1;

#define BOTH_UNITS(type, table, ...) constexpr type unpack_##table[] = __VA_ARGS__, pack_##table[] = __VA_ARGS__
BOTH_UNITS(uint16_t, tile_size, {tile_bytes(INPUT_FORMAT), tile_bytes(OUTPUT_FORMAT)});
BOTH_UNITS(uint8_t, tile_r_dim, {32, 32});
BOTH_UNITS(uint8_t, tile_c_dim, {32, 32});
BOTH_UNITS(uint8_t, tile_face_r_dim, {16, 16});
BOTH_UNITS(uint8_t, tile_num_faces, {4, 4});
BOTH_UNITS(uint8_t, num_faces_r_dim, {2, 2});
BOTH_UNITS(uint8_t, num_faces_c_dim, {2, 2});
BOTH_UNITS(uint8_t, partial_face, {0, 0});
BOTH_UNITS(uint8_t, narrow_tile, {0, 0});

#define DST_SYNC_MODE DstSync::SyncHalf
constexpr auto MATH_FIDELITY = ckernel::MathFidelity::HiFi4;
#define NUM_L1_BANKS 64
#define NUM_DRAM_BANKS 8

using namespace ckernel;

#include "api/compute/common.h"
#include "api/compute/compute_kernel_api.h"
#include "api/compute/compute_kernel_hw_startup.h"
#include "api/compute/eltwise_unary/eltwise_unary.h"
#include "api/compute/pack.h"
#include "api/compute/tile_move_copy.h"

inline void place_buffer(uint32_t id, uint32_t address, uint32_t tiles)
{
    LocalCBInterface &buffer = get_local_cb_interface(id);
    buffer.fifo_rd_ptr = buffer.fifo_wr_ptr = address / 16;
    buffer.fifo_page_size = unpack_tile_size[id] / 16;
    buffer.fifo_num_pages = tiles;
    buffer.fifo_size = tiles * buffer.fifo_page_size;
    buffer.fifo_limit = address / 16 + buffer.fifo_size;
}

using Step = void(uint32_t, uint32_t);

// Out of line, so that each thread compiles it once.
template <class Arguments>
[[gnu::noinline]] void apply(const Arguments &a, Step *init, Step *call)
{
    place_buffer(INPUT, a.input, a.tiles * a.operands);
    place_buffer(OUTPUT, a.output, a.tiles);
    compute_kernel_hw_startup(INPUT, OUTPUT);
    copy_init(INPUT);
    init(a.p, a.q);
    for (uint32_t tile = 0; tile < a.tiles; tile++) {
        tile_regs_acquire();
        for (uint32_t operand = 0; operand < a.operands; operand++) {
            copy_tile(INPUT, operand * a.tiles + tile, operand);
        }
        call(a.p, a.q);
        tile_regs_commit();
        tile_regs_wait();
        pack_tile<true>(0, OUTPUT, tile);
        tile_regs_release();
    }
}

template <class V>
void run(const Args &a)
{
    apply(a, V::init, V::call);
}
