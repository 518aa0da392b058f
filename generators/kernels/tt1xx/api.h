// api.h: what tt-metal puts around a compute kernel, for the drivers of llk_api: the per-buffer tables and the
// circular buffers' interfaces, which here are filled at run time; and the steps that those drivers share. Include it
// before any llk_api header. Each thread has its own tables, so each describes the buffers that it names. Nothing
// waits for a reader or a writer: inputs are full and outputs empty from the start.
#pragma once

#include "buffer.h"
#include "internal/circular_buffer_interface.h"

#ifdef BUILD_dst_sync
#define DST_SYNC_MODE BUILD_dst_sync
#endif

#define BUFFER_TABLES(unit)                                                                                            \
    uint8_t unit##_src_format[32], unit##_dst_format[32], unit##_tile_num_faces[32], unit##_partial_face[32],          \
        unit##_tile_face_r_dim[32], unit##_narrow_tile[32], unit##_tile_r_dim[32], unit##_tile_c_dim[32],              \
        unit##_num_faces_r_dim[32], unit##_num_faces_c_dim[32]
BUFFER_TABLES(unpack);
BUFFER_TABLES(pack);

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_common_api.h"
#elif defined(LLKFUZZ_MATH)
#include "llk_math_common_api.h"
#else
#include "llk_pack_tile_api.h"
#endif

namespace drive
{
// Buffer ids. A unit is configured for one of the CONFIGURED buffers, and then used on the real one.
enum : uint32_t { CB_A, CB_B, CB_CONFIGURED_A, CB_CONFIGURED_B, CB_OUT = 16, CB_CONFIGURED_OUT };

// Where buffers lie when the op has no axis for that. Each has 256 KiB.
constexpr uint32_t buffer_address(uint32_t id)
{
    return id >= CB_OUT ? 0xC0000 : 0x40000 + id % 2 * 0x40000;
}

inline void describe(uint32_t id, const Buffer &buffer, uint32_t pages = 16)
{
    const Tile &tile = buffer.tile;
    unpack_src_format[id] = pack_dst_format[id] = buffer.l1_format;
    unpack_dst_format[id] = pack_src_format[id] = buffer.register_format;
    unpack_tile_num_faces[id] = pack_tile_num_faces[id] = tile.num_faces();
    // The host sets this for any tile of under 32 rows, whole faces or not.
    unpack_partial_face[id] = pack_partial_face[id] = tile.rows() < 32;
    unpack_tile_face_r_dim[id] = pack_tile_face_r_dim[id] = tile.face_r_dim;
    unpack_narrow_tile[id] = pack_narrow_tile[id] = tile.narrow();
    unpack_tile_r_dim[id] = pack_tile_r_dim[id] = tile.rows();
    unpack_tile_c_dim[id] = pack_tile_c_dim[id] = tile.columns();
    unpack_num_faces_r_dim[id] = pack_num_faces_r_dim[id] = tile.num_faces_r_dim;
    unpack_num_faces_c_dim[id] = pack_num_faces_c_dim[id] = tile.num_faces_c_dim;

    LocalCBInterface &cb = get_local_cb_interface(id);
    cb.fifo_page_size = buffer.tile_size();
    cb.fifo_num_pages = pages;
    cb.fifo_size = pages * cb.fifo_page_size;
    cb.fifo_rd_ptr = cb.fifo_wr_ptr = buffer.address >> 4;
    cb.fifo_limit = cb.fifo_rd_ptr + cb.fifo_size;
}

#if defined(LLKFUZZ_UNPACK)

template <class V>
void api_configure_unpack(uint32_t src_a, uint32_t src_b)
{
    llk_unpack_hw_configure<V::is_fp32_dest_acc_en>(src_a, src_b);
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void api_configure_math(uint32_t src_a, uint32_t src_b)
{
    llk_math_pack_sync_init<V::is_fp32_dest_acc_en>();
    llk_math_hw_configure<V::is_fp32_dest_acc_en>(src_a, src_b);
}

template <class V, class Work>
void api_math_section(Work work)
{
    llk_math_wait_for_dest_available();
    work();
    llk_math_dest_section_done<V::is_fp32_dest_acc_en>();
}

#else

// The pack thread's part of compute_kernel_hw_startup, which includes an ordinary init.
template <class V>
void api_configure_pack(uint32_t out = CB_OUT)
{
    llk_pack_hw_configure<V::is_fp32_dest_acc_en>(out);
    llk_pack_init<PackMode::Default>(out);
    llk_pack_dest_init<V::is_fp32_dest_acc_en, PackMode::Default>(out);
}

template <class V, class Work>
void api_pack_section(Work work)
{
    llk_packer_wait_for_math_done();
    work();
    llk_pack_dest_section_done<V::is_fp32_dest_acc_en>();
}

// A whole section, one tile at a time.
template <class V>
void api_pack_tiles(uint32_t dst_index, uint32_t count = 1, uint32_t out = CB_OUT)
{
    api_pack_section<V>([&] {
        for (uint32_t tile = 0; tile < bounded(count); tile++) {
            llk_pack<V::is_fp32_dest_acc_en>(dst_index + tile, out);
        }
    });
}

#endif
} // namespace drive

#define API_INPUT_OF(a, suffix, tile, id)                                                                              \
    (drive::Buffer{a.unpack_src_format##suffix, a.unpack_dst_format##suffix, tile, drive::buffer_address(id)})
#define API_OUTPUT_OF(a, tile)                                                                                         \
    (drive::Buffer{a.pack_dst_format, a.pack_src_format, tile, drive::buffer_address(drive::CB_OUT)})
#define CONFIGURED_FOR(a, suffix)                                                                                      \
    (drive::Buffer{a.configured_src_format##suffix, a.configured_dst_format##suffix,                                   \
                   drive::Tile::flat(a.configured_face_r_dim##suffix, a.configured_num_faces##suffix),                 \
                   drive::buffer_address(drive::CB_CONFIGURED_A)})
