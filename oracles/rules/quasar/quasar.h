/* quasar.h: the rule sets of this folder, for its index, and the rules that they have in common, with macros for their
 * usual uses as in oracles/rules/shared.h. Quasar has no ISA pages and no silicon. The evidence is its
 * instructions/assembly.yaml, its register headers and Tenstorrent's tests, so few of its rules are of grade A. Static
 * tables. */
#ifndef LLKFUZZ_ORACLES_RULES_QUASAR_QUASAR_H
#define LLKFUZZ_ORACLES_RULES_QUASAR_QUASAR_H

#include "oracles/rules/shared.h"

/* The shapes of tile that Tenstorrent runs. A rule about one op's shapes holds vacuously for TILE_UNLISTED. */
enum tile_kind {
    TILE_UNLISTED = 0,
    TILE_32X32 = 1 << 0,
    TILE_16X32 = 1 << 1,
    TILE_32X16 = 1 << 2,
    TILE_16X16 = 1 << 3,
    TILE_1_OR_2X32 = 1 << 4,
    TILE_4_OR_8X32 = 1 << 5,
    TILE_SHORT = TILE_1_OR_2X32 | TILE_4_OR_8X32,
};

/* A shape is three inputs: face rows, faces down, faces across. */
enum tile_kind qsr_tile_kind(const uint32_t *shape);
/* The class of a listed shape that is none of `kinds`; otherwise NULL. */
const char *qsr_tile_outside(const uint32_t *shape, unsigned kinds);
/* The rows of Dest between one tile and the next. */
uint32_t qsr_dest_rows(const uint32_t *shape);
uint32_t qsr_section_rows(uint32_t full_sync, uint32_t wide_dest);

/* The value of the axis `unpacker`, or of the flag `unpack_to_dest`. */
enum { TO_SRCA, TO_DEST, TO_SRCB };

/* Each with its inputs. */
extern const struct rule qsr_face_width;    /* face columns */
extern const struct rule qsr_four_faces;    /* shape */
extern const struct rule qsr_listed_tile;   /* unspecified: shape */
extern const struct rule qsr_scaled_tile;   /* L1 format, shape */
extern const struct rule qsr_to_dest_tile;  /* target, shape */
extern const struct rule qsr_dest_tiles;    /* first tile, count, sync mode, 32-bit Dest, target, shape */
extern const struct rule qsr_to_dest_first; /* target, first tile */

extern const struct rule qsr_l1_format;       /* L1 format */
extern const struct rule qsr_unpack_pair;     /* L1 format, register format, target */
extern const struct rule qsr_unpack_unlisted; /* unspecified: likewise */
extern const struct rule qsr_unpaired;        /* unspecified: register format */
extern const struct rule qsr_dest_width;      /* register format, 32-bit Dest, target */
extern const struct rule qsr_dest_padding;    /* unspecified: likewise */
extern const struct rule qsr_pack_pair;       /* source format, L1 format */
extern const struct rule qsr_pack_unlisted;   /* unspecified: likewise */
extern const struct rule qsr_pack_width;      /* source format, 32-bit Dest */
extern const struct rule qsr_pack_narrowed;   /* unspecified: likewise */
extern const struct rule qsr_pack_matches;    /* register format, source format, 32-bit Dest */
extern const struct rule qsr_arithmetic;      /* register format, 32-bit Dest */
extern const struct rule qsr_same_kind;       /* two register formats */
extern const struct rule qsr_same_exponent;   /* unspecified: likewise */

extern const struct rule qsr_same_buffer; /* the flag `other_...`, and two values that must be equal for it to apply */
extern const struct rule qsr_broadcast_type; /* broadcast */
extern const struct rule qsr_pool_type;      /* pool type */

/* clang-format off */

/* The rule qsr_`name`, and the head of its check, whose inputs are `in`. */
#define QUASAR_RULE(name, number, grade, unspecified, statement, source) \
    static const char *check_##name(const struct chip_facts *chip, const uint32_t *in); \
    const struct rule qsr_##name = {"V-QSR-" #number, GRADE_##grade, unspecified, statement, source, check_##name}; \
    static const char *check_##name(const struct chip_facts *chip __attribute__((unused)), const uint32_t *in)
#define INVALID_UNLESS(name, number, grade, statement, source) \
    QUASAR_RULE(name, number, grade, false, statement, source)
#define UNSPECIFIED_UNLESS(name, number, grade, statement, source) \
    QUASAR_RULE(name, number, grade, true, statement, source)

#define QUASAR_SET(op, ...) {op, ON_QUASAR, (const struct rule_use[]){__VA_ARGS__, {0}}}
#define IN_TESTS "tt-llk/tests/python_tests/"
#define IN_LIB "tt_llk_quasar/llk_lib/"
#define IN_API "hw/ckernels/quasar/metal/llk_api/"

#define ON_UNPACK(function) RECEIVING_FUNCTIONS(function, NULL, NULL)
#define ON_MATH(function) RECEIVING_FUNCTIONS(NULL, function, NULL)
#define ON_PACK(function) RECEIVING_FUNCTIONS(NULL, NULL, function)
#define SWEPT_BY(op) .swept_by = op

#define SHAPE(suffix) "face_r_dim" suffix, GRID(suffix)
#define QSR_LEGAL_TILE(suffix, ...) \
    USE_FACE_COUNT(suffix, __VA_ARGS__), USE_FACE_GRID(suffix, __VA_ARGS__), USE_FACE_ROWS(suffix, __VA_ARGS__), \
    {&qsr_four_faces, {SHAPE(suffix)}, __VA_ARGS__}
/* For AXES_ANY_TILE. */
#define QSR_ANY_TILE(...) \
    QSR_LEGAL_TILE("", __VA_ARGS__), {&qsr_face_width, {"face_c_dim"}, __VA_ARGS__}, \
    {&qsr_listed_tile, {SHAPE("")}, __VA_ARGS__}
/* For an op that leaves illegal shapes to the descriptor. */
#define QSR_PLAIN_TILE(suffix) \
    QSR_LEGAL_TILE(suffix, SWEPT_BY("descriptor")), {&qsr_listed_tile, {SHAPE(suffix)}, SWEPT}

/* An operand's formats. `target` is an axis, or "=0" for a source register. */
#define QSR_UNPACK_PAIR(suffix, target, ...) \
    {&qsr_unpack_pair, {UNPACK_FORMATS(suffix), target}, __VA_ARGS__}, \
    {&qsr_unpack_unlisted, {UNPACK_FORMATS(suffix), target}, __VA_ARGS__}
#define QSR_DEST_WIDTH(suffix, target, ...) \
    {&qsr_dest_width, {"unpack_dst_format" suffix, DEST_WIDTH, target}, __VA_ARGS__}, \
    {&qsr_dest_padding, {"unpack_dst_format" suffix, DEST_WIDTH, target}, __VA_ARGS__}
#define QSR_PACK_PAIR(...) \
    {&qsr_pack_pair, {"pack_src_format", "pack_dst_format"}, __VA_ARGS__}, \
    {&qsr_pack_unlisted, {"pack_src_format", "pack_dst_format"}, __VA_ARGS__}
#define QSR_PACK_WIDTH(suffix, ...) \
    {&qsr_pack_width, {"pack_src_format", DEST_WIDTH}, __VA_ARGS__}, \
    {&qsr_pack_narrowed, {"pack_src_format", DEST_WIDTH}, __VA_ARGS__}, \
    {&qsr_pack_matches, {"unpack_dst_format" suffix, "pack_src_format", DEST_WIDTH}, .unseen = true}

/* Where a buffer lies, and whether its format suits its shape. */
#define QSR_BUFFER(address, format, shape) \
    USE_L1_ADDRESS(address, SWEPT_BY("descriptor")), {&qsr_scaled_tile, {format, SHAPE(shape)}, SWEPT_BY("descriptor")}
#define QSR_INPUT_BUFFER(suffix, shape) QSR_BUFFER("address" suffix, "unpack_src_format" suffix, shape)
#define QSR_OUTPUT_BUFFER(shape) QSR_BUFFER("output_address", "pack_dst_format", shape)

/* All that an op which tries no formats of its own needs. `shape` is the suffix of the buffer's shape. */
#define QSR_PLAIN_INPUT(suffix, shape, target) \
    QSR_UNPACK_PAIR(suffix, target, SWEPT_BY("reconfigure")), QSR_DEST_WIDTH(suffix, target, SWEPT), \
    QSR_INPUT_BUFFER(suffix, shape)
#define QSR_PLAIN_OUTPUT(suffix, shape) \
    QSR_PACK_PAIR(SWEPT_BY("reconfigure")), QSR_PACK_WIDTH(suffix, SWEPT_BY("pack")), QSR_OUTPUT_BUFFER(shape)
#define QSR_UNPAIRED(suffix) {&qsr_unpaired, {"unpack_dst_format" suffix}, SWEPT_BY("reconfigure")}
#define QSR_ONE_OPERAND(target) QSR_PLAIN_INPUT("", "", target), QSR_UNPAIRED(""), QSR_PLAIN_OUTPUT("", "")

/* The formats of arithmetic. Int16 is only ever moved, so the second operand follows the first. */
#define REGISTER_FORMATS "unpack_dst_format_a", "unpack_dst_format_b"
#define QSR_ARITHMETIC(...) \
    {&qsr_arithmetic, {"unpack_dst_format_a", DEST_WIDTH}, __VA_ARGS__}, \
    {&qsr_same_kind, {REGISTER_FORMATS}, __VA_ARGS__}, {&qsr_same_exponent, {REGISTER_FORMATS}, __VA_ARGS__}
#define QSR_TWO_BUFFERS(shape_a, shape_b) \
    QSR_PLAIN_INPUT("_a", shape_a, "=0"), QSR_PLAIN_INPUT("_b", shape_b, "=0"), QSR_PLAIN_OUTPUT("_a", shape_a)
#define QSR_TWO_OPERANDS(...) \
    QSR_TWO_BUFFERS("", ""), QSR_UNPAIRED("_a"), QSR_UNPAIRED("_b"), QSR_ARITHMETIC(__VA_ARGS__)

#define QSR_DEST_TILES(count, shape) \
    {&qsr_dest_tiles, {"dst_index", count, "dst_sync", DEST_WIDTH, "=0", SHAPE(shape)}, SWEPT_BY("api.datacopy")}
/* For an op whose tiles may be unpacked straight to Dest, by llk_lib's plain unpack. */
#define QSR_PLAIN_TARGET \
    {&qsr_to_dest_tile, {"unpacker", SHAPE("")}, SWEPT}, {&qsr_to_dest_first, {"unpacker", "dst_index"}, .unseen = true}
#define QSR_SAME_BUFFER(flag, ...) {&qsr_same_buffer, {flag, "=0", "=0"}, __VA_ARGS__}
#define QSR_SAME_BUFFERS(function) \
    QSR_SAME_BUFFER("other_operand_a", ON_UNPACK(function)), QSR_SAME_BUFFER("other_operand_b", ON_UNPACK(function))

/* clang-format on */

extern const struct rule_set qsr_rules_descriptor, qsr_rules_descriptor_dims, qsr_rules_descriptor_alloc,
    qsr_rules_mailbox, qsr_rules_semaphore, qsr_rules_api_dataflow_buffer, qsr_rules_datacopy, qsr_rules_pack,
    qsr_rules_reconfig, qsr_rules_unary_broadcast, qsr_rules_transpose_dest, qsr_rules_semaphore_copy,
    qsr_rules_api_datacopy, qsr_rules_api_reconfig, qsr_rules_api_unary_broadcast, qsr_rules_api_transpose_dest,
    qsr_rules_binary, qsr_rules_binary_reuse, qsr_rules_binary_broadcast, qsr_rules_matmul, qsr_rules_reduce,
    qsr_rules_api_binary, qsr_rules_api_binary_reuse, qsr_rules_api_matmul, qsr_rules_api_reduce, qsr_rules_tilize,
    qsr_rules_tilize_block, qsr_rules_tilize_strided, qsr_rules_tilize_small, qsr_rules_tilize_reduce,
    qsr_rules_pack_untilize, qsr_rules_pack_untilize_strided, qsr_rules_api_tilize, qsr_rules_api_tilize_reduce,
    qsr_rules_api_pack_untilize, qsr_rules_sfpu_unary, qsr_rules_sfpu_binary, qsr_rules_sfpu_ternary,
    qsr_rules_api_sfpu_unary, qsr_rules_api_sfpu_binary, qsr_rules_api_sfpu_ternary, qsr_rules_api_sfpu_isolated;

#endif
