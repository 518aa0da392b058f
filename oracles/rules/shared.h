/* shared.h: the rules that ops of several families use, and macros for the usual uses, as rows for a table of struct
 * rule_use. A macro's trailing arguments finish the row: `.receiving_functions = {...}`, `.swept_by = "..."`, `.chips`.
 * `suffix` and the axis names are those of generators/ops/tt1xx_axes.h. Rules hold vacuously wherever one that is
 * listed before them in their group is broken, so that each can be broken alone. Static tables. */
#ifndef LLKFUZZ_ORACLES_RULES_SHARED_H
#define LLKFUZZ_ORACLES_RULES_SHARED_H

#include <stddef.h>

#include "oracles/rule.h"

enum { FACE_SIDE = 16 };

/* Each with its inputs. A flat count of faces is a grid of count by "=1". */
extern const struct rule rule_face_count;    /* faces down, faces across */
extern const struct rule rule_face_grid;     /* faces down, faces across */
extern const struct rule rule_face_rows;     /* face rows */
extern const struct rule rule_short_stacked; /* unspecified: face rows, faces down, faces across */
extern const struct rule rule_short_four;    /* unspecified: face rows, flat count */

extern const struct rule rule_unpack_pair;   /* L1 format, register format */
extern const struct rule rule_unpack_alias;  /* unspecified: L1 format, register format */
extern const struct rule rule_unpack_target; /* L1 format, register format, to Dest */
extern const struct rule rule_unpack_tf32;   /* unspecified: L1 format, register format, 32-bit Dest */
extern const struct rule rule_integer_mode;  /* register format, 32-bit Dest */
extern const struct rule rule_wide_datums;   /* unspecified: register format, 32-bit Dest */

extern const struct rule rule_pack_pair;        /* source format, L1 format */
extern const struct rule rule_pack_alias;       /* unspecified: source format, L1 format */
extern const struct rule rule_pack_e4m3;        /* source format, L1 format */
extern const struct rule rule_pack_width;       /* source format, 32-bit Dest */
extern const struct rule rule_pack_undescribed; /* unspecified: source format, 32-bit Dest */
extern const struct rule rule_pack_matches;     /* register format, source format, 32-bit Dest */

/* These hold on every chip. The sync mode is 0 for half of Dest and 1 for all of it. */
extern const struct rule rule_l1_address; /* address */
extern const struct rule rule_l1_extent;  /* address, format, face rows, flat count, tiles */
extern const struct rule rule_dest_index; /* first tile, sync mode, 32-bit Dest, two factors of the tile count */
extern const struct rule rule_cb_read;    /* first tile, pages, two factors of the tile count */

/* What a unit was configured for comes first, and then what the operand is. */
extern const struct rule rule_same_format;          /* two formats */
extern const struct rule rule_same_register_format; /* two register formats, the operand's L1 format */
extern const struct rule rule_same_face_rows;       /* two counts of rows */
extern const struct rule rule_same_exponents;       /* flat count; faces down, across, face rows, L1 format */
extern const struct rule rule_same_face_count;      /* unspecified: likewise */
extern const struct rule rule_same_pack_source;     /* two source formats, the output's L1 format, 32-bit Dest */

/* For other rules to hold vacuously by. */
bool is_face_count(uint64_t faces);
bool is_face_rows(uint32_t rows);
bool is_face_grid(uint32_t down, uint32_t across);
bool is_format_of(uint32_t format, enum format_family family);
/* Float32, Int32 and UInt32: the register formats that only Dest can hold. */
bool is_dest_only_format(uint32_t format);
/* Whether two formats are one to a 4-bit field of Wormhole or Blackhole. */
bool is_same_code(uint32_t format, uint32_t other);
uint32_t dest_capacity_tiles(uint32_t full_sync, uint32_t wide_dest);
/* The 16-byte words of exponents that precede the datums of a tile in a block format. */
uint32_t exponent_words(uint32_t rows, uint32_t faces);

/* clang-format off */

#define RECEIVING_FUNCTIONS(unpack, math, pack) .receiving_functions = {unpack, math, pack}
#define UNPACKER(function) RECEIVING_FUNCTIONS(function, NULL, NULL)
#define MATH(function) RECEIVING_FUNCTIONS(NULL, function, NULL)
#define PACKER(function) RECEIVING_FUNCTIONS(NULL, NULL, function)
#define SWEPT .swept_by = "datacopy"
#define DEST_WIDTH "is_fp32_dest_acc_en"

/* A tile with a grid. A thread that is handed only the product of the two sides is no receiving function of USE_FACE_GRID or
 * USE_SHORT_FACES. */
#define GRID(suffix) "num_faces_r_dim" suffix, "num_faces_c_dim" suffix
#define USE_FACE_COUNT(suffix, ...) {&rule_face_count, {GRID(suffix)}, __VA_ARGS__}
#define USE_FACE_GRID(suffix, ...) {&rule_face_grid, {GRID(suffix)}, __VA_ARGS__}
#define USE_FACE_ROWS(suffix, ...) {&rule_face_rows, {"face_r_dim" suffix}, __VA_ARGS__}
#define USE_SHORT_FACES(suffix, ...) {&rule_short_stacked, {"face_r_dim" suffix, GRID(suffix)}, __VA_ARGS__}
#define USES_TILE(suffix, ...) \
    USE_FACE_COUNT(suffix, __VA_ARGS__), USE_FACE_GRID(suffix, __VA_ARGS__), \
    USE_FACE_ROWS(suffix, __VA_ARGS__), USE_SHORT_FACES(suffix, __VA_ARGS__)

/* A tile with a flat count. */
#define USE_FLAT_FACE_COUNT(suffix, ...) {&rule_face_count, {"num_faces" suffix, "=1"}, __VA_ARGS__}
#define USE_FLAT_SHORT_FACES(suffix, ...) {&rule_short_four, {"face_r_dim" suffix, "num_faces" suffix}, __VA_ARGS__}
#define USES_FLAT_TILE(suffix, ...) \
    USE_FLAT_FACE_COUNT(suffix, __VA_ARGS__), USE_FACE_ROWS(suffix, __VA_ARGS__), \
    USE_FLAT_SHORT_FACES(suffix, __VA_ARGS__)

/* An operand's formats, as far as configuring judges them; usually SWEPT. Add USE_UNPACK_TARGET, whose receiving function is the
 * op's own init; `to_dest` is an axis, or "=0". */
#define UNPACK_FORMATS(suffix) "unpack_src_format" suffix, "unpack_dst_format" suffix
#define USES_UNPACK_CONVERSION(suffix, ...) \
    {&rule_unpack_pair, {UNPACK_FORMATS(suffix)}, __VA_ARGS__}, \
    {&rule_unpack_alias, {UNPACK_FORMATS(suffix)}, __VA_ARGS__}, \
    {&rule_unpack_tf32, {UNPACK_FORMATS(suffix), DEST_WIDTH}, __VA_ARGS__}
#define USES_DEST_WIDTH(suffix, ...) \
    {&rule_integer_mode, {"unpack_dst_format" suffix, DEST_WIDTH}, __VA_ARGS__}, \
    {&rule_wide_datums, {"unpack_dst_format" suffix, DEST_WIDTH}, __VA_ARGS__}
#define USES_UNPACK_FORMATS(suffix, ...) \
    USES_UNPACK_CONVERSION(suffix, __VA_ARGS__), USES_DEST_WIDTH(suffix, __VA_ARGS__)
#define USE_UNPACK_TARGET(suffix, to_dest, ...) {&rule_unpack_target, {UNPACK_FORMATS(suffix), to_dest}, __VA_ARGS__}

/* The packer's formats; usually SWEPT. `suffix` is that of the operand whose register format Dest follows. */
#define USES_PACK_FORMATS(suffix, ...) \
    {&rule_pack_pair, {"pack_src_format", "pack_dst_format"}, __VA_ARGS__}, \
    {&rule_pack_alias, {"pack_src_format", "pack_dst_format"}, __VA_ARGS__}, \
    {&rule_pack_e4m3, {"pack_src_format", "pack_dst_format"}, .chips = ON_BLACKHOLE, __VA_ARGS__}, \
    {&rule_pack_width, {"pack_src_format", DEST_WIDTH}, .chips = ON_WORMHOLE, __VA_ARGS__}, \
    {&rule_pack_undescribed, {"pack_src_format", DEST_WIDTH}, __VA_ARGS__}, \
    {&rule_pack_matches, {"unpack_dst_format" suffix, "pack_src_format", DEST_WIDTH}, .unseen = true}

/* `tiles` and its factors are axes, or "=1". */
#define USE_L1_ADDRESS(axis, ...) {&rule_l1_address, {axis}, __VA_ARGS__}
#define USE_DEST_BLOCK(index, down, across, ...) \
    {&rule_dest_index, {index, "dst_sync", DEST_WIDTH, down, across}, __VA_ARGS__}
#define USE_DEST_INDEX(tiles, ...) USE_DEST_BLOCK("dst_index", tiles, "=1", __VA_ARGS__)
#define USE_BUFFER_READ(suffix, tiles, ...) \
    {&rule_cb_read, {"tile_index" suffix, "pages" suffix, tiles, "=1"}, __VA_ARGS__}

/* For AXES_CONFIGURED_FOR. The receiving function is the op's llk_api init on the unpack thread. `down` and `across` give the
 * operand's faces: its grid, or its flat count and "=1". */
#define CONFIGURED_FORMATS(suffix) "configured_src_format" suffix, "configured_dst_format" suffix
#define USES_CONFIGURED_FOR(suffix, down, across, ...) \
    {&rule_unpack_pair, {CONFIGURED_FORMATS(suffix)}, SWEPT}, \
    {&rule_unpack_alias, {CONFIGURED_FORMATS(suffix)}, SWEPT}, \
    {&rule_unpack_tf32, {CONFIGURED_FORMATS(suffix), DEST_WIDTH}, SWEPT}, \
    {&rule_same_format, {"configured_src_format" suffix, "unpack_src_format" suffix}, __VA_ARGS__}, \
    {&rule_same_register_format, \
     {"configured_dst_format" suffix, "unpack_dst_format" suffix, "unpack_src_format" suffix}, __VA_ARGS__}, \
    {&rule_face_count, {"configured_num_faces" suffix, "=1"}, SWEPT}, \
    {&rule_same_face_rows, {"configured_face_r_dim" suffix, "face_r_dim" suffix}, __VA_ARGS__}, \
    {&rule_same_exponents, \
     {"configured_num_faces" suffix, down, across, "face_r_dim" suffix, "unpack_src_format" suffix}, __VA_ARGS__}

/* For AXES_PACK_CONFIGURED_FOR. */
#define USES_PACK_CONFIGURED_FOR(...) \
    {&rule_pack_pair, {"configured_pack_src_format", "configured_pack_dst_format"}, SWEPT}, \
    {&rule_pack_alias, {"configured_pack_src_format", "configured_pack_dst_format"}, SWEPT}, \
    {&rule_pack_e4m3, {"configured_pack_src_format", "configured_pack_dst_format"}, .chips = ON_BLACKHOLE, SWEPT}, \
    {&rule_same_format, {"configured_pack_dst_format", "pack_dst_format"}, __VA_ARGS__}, \
    {&rule_same_pack_source, \
     {"configured_pack_src_format", "pack_src_format", "pack_dst_format", DEST_WIDTH}, __VA_ARGS__}

/* clang-format on */

#endif
