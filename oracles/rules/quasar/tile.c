/* The geometry of a tile on Quasar, and what fits in Dest. */
#include "oracles/rules/quasar/quasar.h"

enum { FULL_TILE_ROWS = 64, FPU_ROWS = 8 };

enum tile_kind qsr_tile_kind(const uint32_t *shape)
{
    static const enum tile_kind by_grid[2][2] = {{TILE_16X16, TILE_16X32}, {TILE_32X16, TILE_32X32}};
    if (!is_face_rows(shape[0]) || !is_face_grid(shape[1], shape[2])) {
        return TILE_UNLISTED;
    }
    enum tile_kind grid = by_grid[shape[1] - 1][shape[2] - 1];
    if (shape[0] == FACE_SIDE) {
        return grid;
    }
    if (grid != TILE_16X32) {
        return TILE_UNLISTED;
    }
    return shape[0] <= 2 ? TILE_1_OR_2X32 : TILE_4_OR_8X32;
}

const char *qsr_tile_outside(const uint32_t *shape, unsigned kinds)
{
    enum tile_kind kind = qsr_tile_kind(shape);
    if (kind == TILE_UNLISTED || (kind & kinds)) {
        return NULL;
    }
    if (kind == TILE_32X32) {
        return "a full tile";
    }
    return kind & TILE_SHORT ? "a tile of short faces" : "a tile of one or two 16-row faces";
}

uint32_t qsr_dest_rows(const uint32_t *shape)
{
    uint32_t rows = (shape[0] < FPU_ROWS ? FPU_ROWS : shape[0]) * shape[1] * shape[2];
    return rows < FACE_SIDE ? FACE_SIDE : rows;
}

uint32_t qsr_section_rows(uint32_t full_sync, uint32_t wide_dest)
{
    return dest_capacity_tiles(full_sync, wide_dest) * FULL_TILE_ROWS;
}

INVALID_UNLESS(face_width, 1, C, "A face is 16 datums wide, as is a row of every register.",
               "https://github.com/tenstorrent/tt-llk/issues/1424; " IN_TESTS "helpers/tile_constants.py")
{
    return in[0] == FACE_SIDE ? NULL : "a face that is not 16 wide";
}

INVALID_UNLESS(four_faces, 2, C,
               "A tile of two faces by two has faces of 16 rows. The unpackers and packers take four faces as one "
               "tile only at that height.",
               "https://github.com/tenstorrent/tt-llk/issues/1424")
{
    return is_face_rows(in[0]) && in[0] < FACE_SIDE && in[1] == 2 && in[2] == 2 ? "four short faces" : NULL;
}

UNSPECIFIED_UNLESS(
    listed_tile, 3, B,
    "A tile of short faces is 32 wide. Tenstorrent runs none that is 16 wide, though a buffer descriptor "
    "can describe one.",
    IN_TESTS "helpers/tile_constants.py")
{
    return is_face_rows(in[0]) && in[0] < FACE_SIDE && is_face_grid(in[1], in[2]) && in[2] == 1
               ? "short faces in a tile that is 16 wide"
               : NULL;
}

INVALID_UNLESS(scaled_tile, 4, B, "A tile in a microscaled format is square: 16x16 or 32x32.",
               IN_TESTS "helpers/tile_constants.py: is_mx_unsupported_tile_dims")
{
    return is_format_of(in[0], FAMILY_MICROSCALED) && qsr_tile_outside(in + 1, TILE_32X32 | TILE_16X16)
               ? "a microscaled tile of two faces"
               : NULL;
}

INVALID_UNLESS(to_dest_tile, 5, B,
               "A tile that is unpacked straight to Dest is 16x16 or 32x32. That path moves what one descriptor "
               "describes, which is one face or four.",
               IN_TESTS "quasar/test_pack_quasar.py, test_unpack_unary_operand_quasar.py")
{
    return in[0] == TO_DEST && qsr_tile_outside(in + 1, TILE_32X32 | TILE_16X16) ? "a tile of two faces" : NULL;
}

/* Where the unpacker places the tiles, V-QSR-42 says the same of it. */
INVALID_UNLESS(dest_tiles, 6, A,
               "Tiles stay inside the Dest section. Dest has 1024 rows; SyncHalf halves that, and so do 32-bit datums. "
               "A face takes at least 8 rows, and a tile at least 16.",
               "tt_llk_quasar/common/inc/ckernel_trisc_common.h: DEST_REGISTER_FULL_SIZE; " IN_LIB "llk_pack.h")
{
    if (in[4] == TO_DEST || qsr_tile_kind(in + 5) == TILE_UNLISTED) {
        return NULL;
    }
    bool fits = ((uint64_t)in[0] + in[1]) * qsr_dest_rows(in + 5) <= qsr_section_rows(in[2], in[3]);
    return fits ? NULL : "tiles past the Dest section";
}

UNSPECIFIED_UNLESS(
    to_dest_first, 7, C,
    "Tiles that llk_lib's plain unpack sends straight to Dest are used from index 0, where it puts them.",
    IN_LIB "llk_unpack_unary_operand.h")
{
    return in[0] == TO_DEST && in[1] != 0 ? "another first tile than 0" : NULL;
}
