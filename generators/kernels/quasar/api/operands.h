// operands.h: what tt-metal generates for a compute kernel and what its firmware sets up, as variables that a driver's
// `describe` fills in from the case. Then the calls that several llk_api pipelines share.
#pragma once

#include "../common.h"
#include "api/debug/assert.h"
#include "api/debug/waypoint.h"

#ifdef BUILD_dst_sync
constexpr DstSync DST_SYNC_MODE = BUILD_dst_sync;
#else
constexpr DstSync DST_SYNC_MODE = DstSync::SyncHalf; // where the op has no such axis for this thread
#endif
constexpr bool DST_ACCUM_MODE = BUILD_is_fp32_dest_acc_en;
#ifdef BUILD_unpack_to_dest
constexpr bool UnpackToDestEn = BUILD_unpack_to_dest;
#else
constexpr bool UnpackToDestEn = false;
#endif

// Each of the first three buffers has a twin, OTHER above it, that differs only in its id.
enum : uint32_t { IN, IN_B, OUT, OTHER, CONFIGURED = 2 * OTHER, BUFFERS };

uint8_t unpack_src_format[BUFFERS], unpack_dst_format[BUFFERS], pack_src_format[BUFFERS], pack_dst_format[BUFFERS];
uint8_t unpack_tile_face_r_dim[BUFFERS], unpack_tile_num_faces[BUFFERS], unpack_narrow_tile[BUFFERS];
uint8_t unpack_num_faces_r_dim[BUFFERS], unpack_num_faces_c_dim[BUFFERS];
// No buffer of these drivers has one shape for the unpacker and another for the packer.
#define pack_tile_face_r_dim unpack_tile_face_r_dim
#define pack_tile_num_faces unpack_tile_num_faces
#define pack_narrow_tile unpack_narrow_tile
#define pack_num_faces_r_dim unpack_num_faces_r_dim
#define pack_num_faces_c_dim unpack_num_faces_c_dim

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_A_api.h"
#elif defined(LLKFUZZ_MATH)
#include "llk_math_unary_datacopy_api.h"
#else
#include "llk_pack_tile_api.h"
#endif

constexpr uint32_t RING_ENTRIES = 32;

inline void describe_ring(uint32_t id, uint32_t address, uint32_t entry_bytes)
{
#if defined(LLKFUZZ_PACK)
    g_dfb_logical_to_compact[id] = id;
    g_dfb_interface[id].tc_slots.slot_base = id;
#endif
#if !defined(LLKFUZZ_MATH)
    LocalDFBInterface &ring = g_dfb_interface[id];
    ring.entry_size = ring.stride_size = entry_bytes / 16;
    ring.num_entries = RING_ENTRIES;
    ring.stride_size_tiles = ring.num_tcs_to_rr = ring.block_size = ring.jump = 1;
    ring.tc_slots[0].base_addr = L1_ADDRESS(address);
    ring.tc_slots[0].ring_size = RING_ENTRIES * ring.entry_size;
    ring.tc_slots[0].packed_tile_counter = id;
#endif
}

inline void describe_buffer(uint32_t first_id, uint32_t address, TensorShape tile, uint32_t l1_format,
                            uint32_t register_format)
{
    for (uint32_t id : {first_id, first_id + OTHER}) {
        unpack_src_format[id] = pack_dst_format[id] = l1_format;
        unpack_dst_format[id] = pack_src_format[id] = register_format;
        unpack_tile_face_r_dim[id] = tile.face_r_dim;
        unpack_tile_num_faces[id] = tile.total_num_faces();
        unpack_narrow_tile[id] = tile.num_faces_c_dim < tile.num_faces_r_dim;
        unpack_num_faces_r_dim[id] = tile.num_faces_r_dim;
        unpack_num_faces_c_dim[id] = tile.num_faces_c_dim;
        describe_ring(id, address, SCALE_DATUM_SIZE(l1_format, tile.total_tensor_size()));
    }
}

inline void describe_input(const auto &a)
{
    describe_buffer(IN, input(a).address, tile_shape(a), input(a).l1_format, input(a).register_format);
}

inline void describe_second_input(const auto &a, TensorShape tile)
{
    describe_buffer(IN_B, a.address_b, tile, a.unpack_src_format_b, a.unpack_dst_format_b);
}

inline void describe_output(const auto &a, TensorShape tile)
{
    describe_buffer(OUT, a.output_address, tile, a.pack_dst_format, a.pack_src_format);
}

// A buffer that the units are configured for, and that no tile passes through.
inline void describe_configured(uint32_t l1_in, uint32_t register_in, uint32_t register_out, uint32_t l1_out)
{
    unpack_src_format[CONFIGURED] = l1_in;
    unpack_dst_format[CONFIGURED] = register_in;
    pack_src_format[CONFIGURED] = register_out;
    pack_dst_format[CONFIGURED] = l1_out;
}

// The buffer that an execute call names: the one that its init named, or that one's twin.
inline uint32_t named(uint32_t id, bool other)
{
    return other ? id + OTHER : id;
}

// Likewise for the calls that many ops share, of which only some have the axis.
inline uint32_t named_input(const auto &a)
{
    if constexpr (requires { a.other_operand; }) {
        return named(IN, a.other_operand);
    }
    return IN;
}

inline uint32_t named_output(const auto &a)
{
    if constexpr (requires { a.other_output; }) {
        return named(OUT, a.other_output);
    }
    return OUT;
}

#if defined(LLKFUZZ_UNPACK)
inline void init_copy(uint32_t id, uint32_t transpose_of_faces = 0, uint32_t within_face_transpose = 0)
{
    llk_unpack_A_init<BroadcastType::NONE, false, EltwiseBinaryReuseDestType::NONE, UnpackToDestEn>(
        transpose_of_faces, within_face_transpose, id);
}

inline void copy_each(const auto &a, uint32_t num_tiles)
{
    for (uint32_t tile = 0; tile < bounded(num_tiles); tile++) {
        llk_unpack_A<BroadcastType::NONE, false, EltwiseBinaryReuseDestType::NONE, UnpackToDestEn>(named_input(a), tile,
                                                                                                   a.dst_index + tile);
    }
}

inline void acquire_dest()
{
    llk_unpack_wait_for_dest_available();
}

inline void release_dest()
{
    llk_unpack_dest_section_done<DST_ACCUM_MODE>();
}
#elif defined(LLKFUZZ_MATH)
inline void start_math(uint32_t src_a_id, uint32_t src_b_id)
{
    llk_math_pack_sync_init();
    llk_math_hw_configure<DST_ACCUM_MODE>(src_a_id, src_b_id);
}

inline void init_copy(uint32_t id)
{
    llk_math_eltwise_unary_datacopy_init<DataCopyType::A2D, DST_ACCUM_MODE, BroadcastType::NONE, UnpackToDestEn>(id);
}

inline void copy_each(const auto &a, uint32_t num_tiles)
{
    for (uint32_t tile = 0; tile < bounded(num_tiles); tile++) {
        llk_math_eltwise_unary_datacopy<DataCopyType::A2D, DST_ACCUM_MODE, BroadcastType::NONE, UnpackToDestEn>(
            a.dst_index + tile, IN);
    }
}

inline void acquire_dest()
{
    llk_math_wait_for_dest_available();
}

inline void release_dest()
{
    llk_math_dest_section_done<DST_ACCUM_MODE>();
}
#else
inline void start_pack(uint32_t id)
{
    llk_pack_hw_configure<DST_ACCUM_MODE>(id);
    llk_pack_dest_init();
}

inline void pack_each(const auto &a, uint32_t num_tiles)
{
    for (uint32_t tile = 0; tile < bounded(num_tiles); tile++) {
        llk_pack<true>(a.dst_index + tile, named_output(a), tile);
    }
}

inline void acquire_dest()
{
    llk_packer_wait_for_math_done();
}

inline void release_dest()
{
    llk_pack_dest_section_done<DST_ACCUM_MODE>();
}
#endif
