// layout.h: what the drivers of the tilize and untilize ops share, through either layer.
#pragma once

#include "buffer.h"

namespace drive
{
constexpr Tile FULL_TILE{16, 2, 2};

// Tilize takes a count of faces, and a flag that stacks them.
inline Tile tilize_tile(uint32_t face_r_dim, uint32_t num_faces, bool narrow_tile)
{
    return narrow_tile ? Tile{face_r_dim, num_faces, 1} : Tile::flat(face_r_dim, num_faces);
}

// The buffer, with a full tile in place of one that cannot exist. It is for the calls that are not under test, whose
// own asserts would otherwise hide the loss of the op's.
inline Buffer presentable(Buffer buffer)
{
    const uint32_t rows = buffer.tile.face_r_dim, faces = buffer.tile.num_faces();
    const bool exists = rows != 0 && 16 % rows == 0 && faces != 0 && buffer.tile.num_faces_r_dim <= 2 &&
                        buffer.tile.num_faces_c_dim <= 2;
    buffer.tile = exists ? buffer.tile : FULL_TILE;
    return buffer;
}

// Stands in for V in code that is kept out of line, so that an op's many variants share it.
template <bool wide, ckernel::DstSync sync = ckernel::DstSync::SyncHalf>
struct DestMode {
    static constexpr bool is_fp32_dest_acc_en = wide;
    static constexpr ckernel::DstSync dst_sync = sync;
};

template <class V>
using DestModeOf = DestMode<V::is_fp32_dest_acc_en, V::dst_sync>;

// Wormhole's llk_lib has no such parameter.
template <class V>
constexpr bool is_dense = requires
{
    requires V::dense;
};

// Likewise Blackhole's.
template <class V>
constexpr bool is_diagonal = requires
{
    requires V::diagonal;
};

// Dense packing finds two output tiles in each full one, and a diagonal is one row taken from a full one.
template <class V>
constexpr bool untilizes_full_tiles = is_dense<V> || is_diagonal<V>;

// Stands in for V in the packer's untilize, which does not depend on the mode of Dest.
template <uint32_t block, uint32_t full, bool narrow, uint32_t datums, bool diagonal_only, bool paired, uint32_t offset>
struct UntilizeShape {
    static constexpr uint32_t block_ct_dim = block, full_ct_dim = full, row_num_datums = datums,
                              tile_dst_ct_offset = offset;
    static constexpr bool narrow_row = narrow, diagonal = diagonal_only, dense = paired;
};

template <class V>
using UntilizeShapeOf = UntilizeShape<V::block_ct_dim, V::full_ct_dim, V::narrow_row, V::row_num_datums, is_diagonal<V>,
                                      is_dense<V>, V::tile_dst_ct_offset>;

// The Dest tiles that hold rows of a block. A dense row pairs its tiles up, and the next still starts a block later.
template <class V>
uint32_t untilize_dest_tiles(uint32_t block_rt_dim = 1)
{
    const uint32_t last_row = is_dense<V> ? (V::block_ct_dim + 1) / 2 : V::block_ct_dim;
    return block_rt_dim == 0 ? 0 : bounded((block_rt_dim - 1) * V::block_ct_dim + last_row);
}

// What follows the tilizeA_B form is a column reduction, which takes a pair of source banks for each face. Wormhole's
// zero_srcA form hands over the whole tile in one pair.
template <class V>
ckernel::TensorShape tilize_reduce_shape(const Tile &tile)
{
#ifdef ARCH_WORMHOLE
    if (V::zero_srcA) {
        return Tile{16, 1, 1}.shape();
    }
#endif
    return tile.shape();
}

template <class V>
constexpr ckernel::PoolType tilize_pool = V::neginf_srcA ? ckernel::PoolType::MAX : ckernel::PoolType::SUM;
} // namespace drive
