// buffer.h: the plain values that describe tiles in L1, for the drivers of Wormhole and Blackhole. What is derived here
// follows from arithmetic alone, and an illegal value stays as illegal as it came. The macros read the axes of
// generators/ops/tt1xx_axes.h from a driver's arguments; `suffix` is empty, _a or _b.
#pragma once

#include "ckernel_defs.h"
#include "llk_defs.h"
#include "tensor_shape.h"

namespace drive
{
struct Tile {
    uint32_t face_r_dim, num_faces_r_dim, num_faces_c_dim;

    static Tile flat(uint32_t face_r_dim, uint32_t num_faces)
    {
        return num_faces == 4 ? Tile{face_r_dim, 2, 2} : Tile{face_r_dim, 1, num_faces};
    }
    uint32_t num_faces() const
    {
        return num_faces_r_dim * num_faces_c_dim;
    }
    uint32_t rows() const
    {
        return face_r_dim * num_faces_r_dim;
    }
    uint32_t columns() const
    {
        return 16 * num_faces_c_dim;
    }
    bool partial_face() const
    {
        return face_r_dim < 16;
    }
    bool narrow() const
    {
        return num_faces_c_dim < 2;
    }
    ckernel::TensorShape shape() const
    {
        return {uint8_t(face_r_dim), 16, uint8_t(num_faces_r_dim), uint8_t(num_faces_c_dim)};
    }
};

struct Buffer {
    uint32_t l1_format;
    uint32_t register_format; // what the unpacker writes, or what the packer reads
    Tile tile;
    uint32_t address; // in bytes

    // In words of 16 bytes.
    uint32_t tile_size() const
    {
        // By the format's 4-bit code.
        static constexpr uint8_t datum_bits[16] = {32, 16, 8, 4, 32, 16, 8, 4, 32, 16, 8, 2, 0, 0, 8, 2};
        constexpr uint32_t block_formats = 1 << 2 | 1 << 3 | 1 << 6 | 1 << 7 | 1 << 11 | 1 << 15;
        const uint32_t code = l1_format & 0xF;
        const uint32_t face_rows = tile.face_r_dim * tile.num_faces();
        const uint32_t exponent_words = (block_formats >> code & 1) ? (face_rows + 15) / 16 : 0;
        return exponent_words + (face_rows * datum_bits[code] + 7) / 8;
    }
    // A tile's address as llk_lib takes it.
    uint32_t at(uint32_t index = 0) const
    {
        return (address >> 4) - 1 + index * tile_size();
    }
    // The 8-bit floats are widened on their way into a register.
    uint32_t math_format() const
    {
        return (register_format & 0xF) == uint32_t(DataFormat::Lf8) ? uint32_t(DataFormat::Float16) : register_format;
    }
};

// For a driver's own loops, which must end whatever count a case gives.
inline uint32_t bounded(uint32_t count)
{
    return count < 64 ? count : 64;
}
} // namespace drive

#define TILE_OF(a, suffix) (drive::Tile{a.face_r_dim##suffix, a.num_faces_r_dim##suffix, a.num_faces_c_dim##suffix})
#define FLAT_TILE_OF(a, suffix) drive::Tile::flat(a.face_r_dim##suffix, a.num_faces##suffix)
#define INPUT_OF(a, suffix, tile)                                                                                      \
    (drive::Buffer{a.unpack_src_format##suffix, a.unpack_dst_format##suffix, tile, a.address##suffix})
#define OUTPUT_OF(a, tile) (drive::Buffer{a.pack_dst_format, a.pack_src_format, tile, a.output_address})
