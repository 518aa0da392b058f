// function.h: copies tiles into Dest, makes one variant's `call` of the compute API, and packs tiles, section after
// section (harness/ops/function_runner.h). Define DST_ACCUM_MODE and APPROX first, and include the functions' headers
// after. Nothing waits for a reader or a writer.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "llk_defs.h"

// There is an input buffer for each format, and they all lie at one address. So do the output buffers.
enum : uint32_t { FORMAT_COUNT = 6, FIRST_OUTPUT = FORMAT_COUNT, NO_BUFFER = 0xFF };
enum : uint32_t { SECTION_TILES = 4, PAGE_BYTES = 4096 };

#define CODE(format) uint8_t(DataFormat::format)
#define INTEGER_FORMATS CODE(Int32), CODE(UInt32), CODE(UInt16), CODE(UInt8)
#define ALL_FORMATS CODE(Float16_b), CODE(Float32), INTEGER_FORMATS
constexpr uint8_t in_l1[] = {ALL_FORMATS, ALL_FORMATS};
constexpr uint8_t in_registers[] = {ALL_FORMATS, CODE(Float16_b), DST_ACCUM_MODE ? CODE(Float32) : CODE(Float16_b),
                                    INTEGER_FORMATS};

constexpr auto &unpack_src_format = in_l1, &unpack_dst_format = in_registers;
constexpr auto &pack_src_format = in_registers, &pack_dst_format = in_l1;

#define BOTH_UNITS(type, table, ...)                                                                                   \
    constexpr type unpack_##table[] = {__VA_ARGS__, __VA_ARGS__}, pack_##table[] = {__VA_ARGS__, __VA_ARGS__}
#define ALWAYS(table, value) BOTH_UNITS(uint8_t, table, value, value, value, value, value, value)
BOTH_UNITS(uint16_t, tile_size, 2048, 4096, 4096, 4096, 2048, 1024);
ALWAYS(tile_r_dim, 32);
ALWAYS(tile_c_dim, 32);
ALWAYS(tile_face_r_dim, 16);
ALWAYS(tile_num_faces, 4);
ALWAYS(num_faces_r_dim, 2);
ALWAYS(num_faces_c_dim, 2);
ALWAYS(partial_face, 0);
ALWAYS(narrow_tile, 0);

#define DST_SYNC_MODE DstSync::SyncHalf
constexpr auto MATH_FIDELITY = ckernel::MathFidelity::HiFi4;
#define NUM_L1_BANKS 64
#define NUM_DRAM_BANKS 8
#define WELFORD_SFPU_LOCAL_COMBINE 1

using namespace ckernel;

#include "api/compute/common.h"
#include "api/compute/compute_kernel_api.h"
#include "api/compute/compute_kernel_hw_startup.h"
#include "api/compute/eltwise_unary/eltwise_unary.h"
#include "api/compute/pack.h"
#include "api/compute/reconfig_data_format.h"
#include "api/compute/tile_move_copy.h"

// An argument with a byte for each tile of a section.
inline uint32_t byte_of(uint32_t bytes, uint32_t tile)
{
    return bytes >> 8 * tile & 0xFF;
}

// What a variant's statements may use. A variant that takes a format has FORMAT too.
namespace statements
{
// Where in Dest the operands are, and where the result goes.
inline uint32_t a, b, c, out;
// The two parameters as the bits of floats, and as integers.
inline uint32_t p, q, one_over_p, m, n;

inline uint32_t input_address, input_buffers, section;

inline uint32_t buffer_of(uint32_t tile)
{
    return byte_of(input_buffers, tile);
}

inline uint32_t tile_of(uint32_t tile)
{
    return section * SECTION_TILES + tile;
}

inline uint32_t address_of(uint32_t tile)
{
    return input_address + tile_of(tile) * PAGE_BYTES;
}

// Of 1, 2 and so on.
constexpr auto reciprocals = [] {
    std::array<uint32_t, 64> table{};
    for (uint32_t i = 0; i < table.size(); i++) {
        table[i] = __builtin_bit_cast(uint32_t, 1.0f / float(i + 1));
    }
    return table;
}();
} // namespace statements

// The pack thread works on the section that math has handed over, and its packers wait for that work.
#define ON_PACK(...)                                                                                                   \
    PACK({                                                                                                             \
        TTI_SEMWAIT(p_stall::STALL_TDMA | p_stall::STALL_CFG, semaphore::t6_sem(semaphore::MATH_PACK),                 \
                    p_stall::STALL_ON_ZERO);                                                                           \
        TT_SETC16(DEST_TARGET_REG_CFG_MATH_Offset_ADDR32, packer::get_packer_dest_offset());                           \
        __VA_ARGS__;                                                                                                   \
        TTI_STALLWAIT(p_stall::STALL_PACK, p_stall::WAIT_SFPU);                                                        \
    })

inline void place_buffer(uint32_t id, uint32_t address, uint32_t tiles)
{
    LocalCBInterface &buffer = get_local_cb_interface(id);
    buffer.fifo_rd_ptr = buffer.fifo_wr_ptr = address / 16;
    buffer.fifo_page_size = PAGE_BYTES / 16;
    buffer.fifo_num_pages = tiles;
    buffer.fifo_size = tiles * buffer.fifo_page_size;
    buffer.fifo_limit = address / 16 + buffer.fifo_size;
}

// Out of line, so that each thread compiles it once. The first tile is copied last, so its format is the call's.
template <class Arguments>
[[gnu::noinline]] void apply(const Arguments &given, void (*init)(), void (*call)())
{
    using namespace statements;
    a = byte_of(given.places, 0), b = byte_of(given.places, 1), c = byte_of(given.places, 2), out = given.out;
    p = given.p, q = given.q, one_over_p = given.one_over_p, m = given.m, n = given.n;
    input_address = given.input, input_buffers = given.input_buffers;
    for (uint32_t id = 0; id < 2 * FORMAT_COUNT; id++) {
        place_buffer(id, id < FIRST_OUTPUT ? given.input : given.output, given.sections * SECTION_TILES);
    }
    uint32_t unpacked = buffer_of(0), packed = FIRST_OUTPUT + byte_of(given.output_buffers, 0);
    compute_kernel_hw_startup(unpacked, packed);
    copy_init(unpacked);
    init();
    for (section = 0; section < given.sections; section++) {
        tile_regs_acquire();
        for (uint32_t tile = SECTION_TILES; tile-- > 0;) {
            if (!(given.copied >> tile & 1)) {
                continue;
            }
            if (buffer_of(tile) != unpacked) {
                unpacked = buffer_of(tile);
                reconfig_data_format_srca(unpacked);
                copy_init(unpacked);
            }
            copy_tile(unpacked, tile_of(tile), byte_of(given.places, tile));
        }
        call();
        tile_regs_commit();
        tile_regs_wait();
        for (uint32_t tile = 0; tile < SECTION_TILES; tile++) {
            if (byte_of(given.output_buffers, tile) == NO_BUFFER) {
                continue;
            }
            if (FIRST_OUTPUT + byte_of(given.output_buffers, tile) != packed) {
                packed = FIRST_OUTPUT + byte_of(given.output_buffers, tile);
                pack_reconfig_data_format(packed);
            }
            pack_tile<true>(tile == 0 ? out : byte_of(given.places, tile), packed, tile_of(tile));
        }
        tile_regs_release();
    }
}

template <class V>
void run(const Args &given)
{
    apply(given, V::init, V::call);
}
