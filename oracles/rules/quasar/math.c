/* The matrix unit's arithmetic. */
#include "oracles/rules/quasar/quasar.h"

#define MATMUL_TEST IN_TESTS "quasar/test_matmul_quasar.py"

enum { ELWMUL = 2 };
enum { BROADCAST_COL = 1, BROADCAST_ROW };
enum { POOL_MAX = 2, POOL_MIN };
enum { REDUCE_ROW, REDUCE_COL, REDUCE_SCALAR };

/* Inputs: op, fidelity. */
INVALID_UNLESS(fidelity, 60, B,
               "Only a multiplication has phases of fidelity. A second phase of a sum would add again.",
               IN_TESTS "helpers/constraints.py: get_valid_math_fidelities")
{
    return in[0] != ELWMUL && in[1] ? "a sum or difference above LoFi" : NULL;
}

INVALID_UNLESS(reused_tile, 61, C,
               "An operand that is taken from Dest has faces of 16 rows, which is how many are moved back for each.",
               "tt_llk_quasar/common/inc/cmath_common.h: move_d2a_fixed_face")
{
    return qsr_tile_outside(in, ~(unsigned)TILE_SHORT);
}

/* Inputs: broadcast, shape. */
UNSPECIFIED_UNLESS(broadcast_tile, 62, B,
                   "A row or a column is not broadcast over a 32x16 tile. Tenstorrent skips that, and gives no reason.",
                   IN_TESTS "quasar/test_eltwise_binary_broadcast_quasar.py")
{
    return in[0] == BROADCAST_COL || in[0] == BROADCAST_ROW ? qsr_tile_outside(in + 1, ~(unsigned)TILE_32X16) : NULL;
}

UNSPECIFIED_UNLESS(api_binary_tile, 63, C,
                   "llk_api's element-wise ops take full tiles. llk_lib takes more, and Tenstorrent has yet to try "
                   "that through llk_api.",
                   IN_API "llk_unpack_AB_api.h")
{
    return qsr_tile_outside(in, TILE_32X32);
}

static bool are_listed(const uint32_t *shapes)
{
    return qsr_tile_kind(shapes) != TILE_UNLISTED && qsr_tile_kind(shapes + 3) != TILE_UNLISTED;
}

static bool inner_sides_agree(const uint32_t *shapes)
{
    return shapes[2] * FACE_SIDE == shapes[3] * shapes[4];
}

/* Inputs: two shapes. */
INVALID_UNLESS(inner_sides, 64, A, "A matmul's first operand has as many columns as its second has rows.", "arithmetic")
{
    return are_listed(in) && !inner_sides_agree(in) ? "inner dimensions that differ" : NULL;
}

UNSPECIFIED_UNLESS(swept_product, 65, B, "A matmul's inner dimension is 32, or both of its operands are 16x16.",
                   MATMUL_TEST)
{
    bool swept = in[2] == 2 || (qsr_tile_kind(in) == TILE_16X16 && qsr_tile_kind(in + 3) == TILE_16X16);
    return are_listed(in) && inner_sides_agree(in) && !swept ? "an inner dimension of 16" : NULL;
}

static const char *small_operand(const uint32_t *shapes)
{
    bool small = qsr_tile_outside(shapes, TILE_32X32) || qsr_tile_outside(shapes + 3, TILE_32X32);
    return are_listed(shapes) && small ? "an operand that is no full tile" : NULL;
}

/* Inputs: either flag, two shapes. */
INVALID_UNLESS(fixed_sequence, 66, C,
               "A matmul by direct indexing, or of paired datums, is of full tiles. Those forms replay one fixed "
               "sequence, which covers four faces of each operand.",
               IN_LIB "llk_math_matmul.h; " MATMUL_TEST)
{
    return in[0] ? small_operand(in + 1) : NULL;
}

/* Inputs: transpose, the second operand's shape. */
INVALID_UNLESS(transposed_operand, 67, B, "A matmul transposes its second operand only if that is a full tile.",
               MATMUL_TEST)
{
    return in[0] ? qsr_tile_outside(in + 1, TILE_32X32) : NULL;
}

/* Inputs: transpose, the second operand's register format, or for llk_api its L1 format. */
INVALID_UNLESS(transposed_pairs, 68, B,
               "Paired datums are not transposed. llk_api pairs every MxFp4 operand of a matmul.", MATMUL_TEST)
{
    return in[0] && (is_format_of(in[1], FAMILY_PAIRED) || in[1] == FORMAT_MxFp4) ? "a transposition of paired datums"
                                                                                  : NULL;
}

/* Inputs: two register formats, the flag. */
INVALID_UNLESS(paired_mode, 69, C,
               "A matmul's 2x form is used exactly when both operands are paired. A cell then holds two datums of the "
               "inner dimension, and the sequence is half as long.",
               IN_LIB "llk_math_matmul.h; hw/inc/internal/tt-2xx/quasar/tensix_types.h")
{
    bool paired = is_format_of(in[0], FAMILY_PAIRED);
    if (paired != is_format_of(in[1], FAMILY_PAIRED)) {
        return "one paired operand";
    }
    return paired == (in[2] != 0) ? NULL : "the form for the other kind of operands";
}

/* Inputs: two L1 formats, the first operand's shape. */
INVALID_UNLESS(fp4_operands, 70, C,
               "llk_api pairs every MxFp4 operand of a matmul. So both operands are MxFp4 or neither is, and they are "
               "then full tiles.",
               IN_API "llk_math_matmul_api.h; " MATMUL_TEST)
{
    if ((in[0] == FORMAT_MxFp4) != (in[1] == FORMAT_MxFp4)) {
        return "one paired operand";
    }
    return in[0] == FORMAT_MxFp4 ? qsr_tile_outside(in + 2, TILE_32X32) : NULL;
}

/* Inputs: first tile, ct, rt, sync mode, 32-bit Dest, the product's shape. */
INVALID_UNLESS(product_tiles, 71, A, "A matmul's block of results stays inside the Dest section.",
               "tt_llk_quasar/common/inc/ckernel_trisc_common.h: DEST_REGISTER_FULL_SIZE")
{
    if (!is_face_rows(in[5]) || !is_face_grid(in[6], in[7])) {
        return NULL;
    }
    uint32_t capacity = qsr_section_rows(in[3], in[4]) / qsr_dest_rows(in + 5);
    return in[0] + (uint64_t)in[1] * in[2] > capacity ? "tiles past the Dest section" : NULL;
}

/* Inputs: first tile, ct, rt. */
UNSPECIFIED_UNLESS(block_first, 72, C,
                   "A block of several results is used from index 0. Only the matmul of one tile is given an index.",
                   IN_LIB "llk_math_matmul.h")
{
    return in[0] != 0 && (in[1] != 1 || in[2] != 1) ? "another first tile than 0" : NULL;
}

INVALID_UNLESS(column_stride, 73, C,
               "The columns of a matmul's second operand are one tile apart. The call that sets a stride programs "
               "nothing on Quasar.",
               IN_API "llk_unpack_AB_matmul_api.h")
{
    return in[0] == 1 ? NULL : "a stride other than 1";
}

INVALID_UNLESS(pool_type, 74, A, "The matrix unit takes sums and maxima. It has no instruction for a minimum.",
               "tt_llk_quasar/instructions/assembly.yaml: GAPOOL, GMPOOL")
{
    return in[0] == POOL_MIN ? "a minimum" : NULL;
}

/* Inputs: integer form, pool type, fidelity. */
INVALID_UNLESS(integer_fidelity, 75, B, "An integer sum runs at LoFi, since integers have no phases of fidelity.",
               IN_TESTS "helpers/constraints.py: get_valid_math_fidelities")
{
    return in[0] && in[1] < POOL_MAX && in[2] ? "an integer sum above LoFi" : NULL;
}

/* Inputs: integer form, pool type, dimension. */
INVALID_UNLESS(integer_total, 76, B,
               "Integers are not summed or averaged over a whole tile. That takes two passes, and the first leaves "
               "Int32 sums, which no source register holds.",
               IN_TESTS "helpers/constraints.py; " IN_LIB "llk_math_reduce.h")
{
    if (!in[0] || in[1] >= POOL_MAX || in[2] != REDUCE_SCALAR) {
        return NULL;
    }
    return in[1] ? "the mean of a tile of integers" : "the sum of a tile of integers";
}

/* Inputs: integer form, dimension, shape. */
INVALID_UNLESS(integer_tile, 77, C,
               "The integer form reduces the rows of full tiles only, by a fixed sequence. llk_api documents that "
               "limit for every dimension.",
               IN_LIB "llk_math_reduce.h; " IN_API "llk_math_reduce_api.h")
{
    return in[0] && in[1] == REDUCE_ROW ? qsr_tile_outside(in + 2, TILE_32X32) : NULL;
}

/* Inputs: integer form, dimension, register format. */
UNSPECIFIED_UNLESS(integer_form, 78, B,
                   "The integer form of a reduction is for integers, which need it except by columns.",
                   IN_TESTS "quasar/test_unpack_reduce_col_tilizeA_strided_quasar.py; " IN_LIB "llk_math_reduce.h")
{
    bool mismatched = is_format_of(in[2], FAMILY_INTEGER) ? !in[0] && in[1] != REDUCE_COL : in[0] != 0;
    return mismatched ? "the form for the other kind of operands" : NULL;
}

/* clang-format off */

#define BINARY_FORMATS SWEPT_BY("eltwise_binary")
#define USE_FIDELITY(init) {&qsr_fidelity, {"eltwise_binary_type", "math_fidelity"}, ON_MATH(init)}

const struct rule_set qsr_rules_binary = QUASAR_SET("eltwise_binary",
    QSR_ANY_TILE(RECEIVING_FUNCTIONS("_llk_unpack_binary_operands_init_", "_llk_math_eltwise_binary_init_", NULL)),
    QSR_TWO_OPERANDS(ON_MATH("_llk_math_eltwise_binary_init_")), USE_FIDELITY("_llk_math_eltwise_binary_init_"),
    QSR_DEST_TILES("num_tiles", ""));

const struct rule_set qsr_rules_binary_reuse = QUASAR_SET("eltwise_binary_dest_reuse",
    QSR_PLAIN_TILE(""), QSR_TWO_OPERANDS(BINARY_FORMATS), USE_FIDELITY("_llk_math_eltwise_binary_init_"),
    {&qsr_reused_tile, {SHAPE("")}, ON_MATH("_llk_math_eltwise_binary_init_")}, QSR_DEST_TILES("num_tiles", ""));

#define BROADCAST_INITS RECEIVING_FUNCTIONS("_llk_unpack_binary_broadcast_operands_init_", \
    "_llk_math_eltwise_binary_broadcast_init_", NULL)

const struct rule_set qsr_rules_binary_broadcast = QUASAR_SET("eltwise_binary_broadcast",
    QSR_ANY_TILE(BROADCAST_INITS), QSR_TWO_OPERANDS(BINARY_FORMATS),
    USE_FIDELITY("_llk_math_eltwise_binary_broadcast_init_"),
    {&qsr_broadcast_type, {"broadcast_type"}, BROADCAST_INITS},
    {&qsr_broadcast_tile, {"broadcast_type", SHAPE("")}, BROADCAST_INITS},
    QSR_DEST_TILES("num_tiles", ""));

#define USES_SHAPED_OPERANDS QSR_TWO_BUFFERS("_a", "_b"), QSR_ARITHMETIC(BINARY_FORMATS)
#define USES_API_OPERANDS \
    QSR_PLAIN_TILE("_a"), QSR_PLAIN_TILE("_b"), USES_SHAPED_OPERANDS, QSR_UNPAIRED("_a"), QSR_UNPAIRED("_b")

/* llk_api lowers the fidelity of a sum or a difference by itself. */
const struct rule_set qsr_rules_api_binary = QUASAR_SET("api.eltwise_binary",
    USES_API_OPERANDS,
    {&qsr_api_binary_tile, {SHAPE("_a")}, ON_UNPACK("llk_unpack_AB_init")},
    {&qsr_api_binary_tile, {SHAPE("_b")}, ON_UNPACK("llk_unpack_AB_init")},
    QSR_DEST_TILES("num_tiles", "_a"), QSR_SAME_BUFFERS("llk_unpack_AB"));

const struct rule_set qsr_rules_api_binary_reuse = QUASAR_SET("api.eltwise_binary_dest_reuse",
    QSR_PLAIN_TILE(""), QSR_ONE_OPERAND("=0"), {&qsr_arithmetic, {"unpack_dst_format", DEST_WIDTH}, BINARY_FORMATS},
    {&qsr_reused_tile, {SHAPE("")}, ON_MATH("llk_math_eltwise_binary_init")},
    QSR_DEST_TILES("num_tiles", ""));

#define SHAPES SHAPE("_a"), SHAPE("_b")
#define PRODUCT "dst_index", "ct_dim", "rt_dim", "dst_sync", DEST_WIDTH, "face_r_dim_a", "num_faces_r_dim_a", \
    "num_faces_c_dim_b"
#define USES_MATMUL(unpack, math) \
    {&qsr_inner_sides, {SHAPES}, RECEIVING_FUNCTIONS(unpack, math, NULL)}, \
    {&qsr_swept_product, {SHAPES}, RECEIVING_FUNCTIONS(unpack, math, NULL)}, \
    {&qsr_transposed_operand, {"transpose", SHAPE("_b")}, ON_UNPACK(unpack)}, \
    {&qsr_scaled_tile, {"pack_dst_format", SHAPE("_b")}, SWEPT_BY("descriptor")}, \
    {&qsr_block_first, {"dst_index", "ct_dim", "rt_dim"}, .unseen = true}
#define MATMUL_INITS RECEIVING_FUNCTIONS("_llk_unpack_matmul_init_", "_llk_math_matmul_init_", NULL)

const struct rule_set qsr_rules_matmul = QUASAR_SET("matmul",
    QSR_LEGAL_TILE("_a", MATMUL_INITS), {&qsr_listed_tile, {SHAPE("_a")}, MATMUL_INITS},
    QSR_LEGAL_TILE("_b", MATMUL_INITS), {&qsr_listed_tile, {SHAPE("_b")}, MATMUL_INITS},
    USES_SHAPED_OPERANDS, USES_MATMUL("_llk_unpack_matmul_init_", "_llk_math_matmul_init_"),
    {&qsr_fixed_sequence, {"direct_indexing", SHAPES}, ON_MATH("_llk_math_matmul_init_")},
    {&qsr_fixed_sequence, {"enable_2x", SHAPES}, ON_MATH("_llk_math_matmul_init_")},
    {&qsr_paired_mode, {REGISTER_FORMATS, "enable_2x"}, ON_MATH("_llk_math_matmul_init_")},
    {&qsr_transposed_pairs, {"transpose", "unpack_dst_format_b"}, SWEPT_BY("api.matmul")},
    {&qsr_product_tiles, {PRODUCT}, SWEPT_BY("api.matmul")});

const struct rule_set qsr_rules_api_matmul = QUASAR_SET("api.matmul",
    USES_API_OPERANDS, USES_MATMUL("llk_unpack_AB_matmul_init", "llk_math_matmul_init"),
    {&qsr_fp4_operands, {"unpack_src_format_a", "unpack_src_format_b", SHAPE("_a")}, ON_MATH("llk_math_matmul_init")},
    {&qsr_transposed_pairs, {"transpose", "unpack_src_format_b"}, ON_UNPACK("llk_unpack_AB_matmul_init")},
    {&qsr_product_tiles, {PRODUCT}, ON_MATH("llk_math_matmul_block")},
    {&qsr_column_stride, {"stride_tiles"}, ON_UNPACK("llk_unpack_AB_matmul_set_in1_column_stride")},
    QSR_SAME_BUFFERS("llk_unpack_AB_matmul"));

#define USES_REDUCE(unpack_init, init, run, limited_dim) \
    QSR_TWO_OPERANDS(BINARY_FORMATS), QSR_DEST_TILES("num_tiles", ""), \
    {&qsr_pool_type, {"pool_type"}, RECEIVING_FUNCTIONS(unpack_init, init, NULL)}, \
    {&qsr_integer_fidelity, {"is_int_fpu_en", "pool_type", "math_fidelity"}, ON_MATH(init)}, \
    {&qsr_integer_total, {"is_int_fpu_en", "pool_type", "reduce_dim"}, ON_MATH(run)}, \
    {&qsr_integer_tile, {"is_int_fpu_en", limited_dim, SHAPE("")}, ON_MATH(run)}, \
    {&qsr_integer_form, {"is_int_fpu_en", "reduce_dim", "unpack_dst_format_a"}, ON_MATH(init)}

const struct rule_set qsr_rules_reduce = QUASAR_SET("reduce",
    QSR_ANY_TILE(RECEIVING_FUNCTIONS("_llk_unpack_reduce_init_", "_llk_math_reduce_init_", NULL)),
    USES_REDUCE("_llk_unpack_reduce_init_", "_llk_math_reduce_init_", "_llk_math_reduce_", "reduce_dim"));

const struct rule_set qsr_rules_api_reduce = QUASAR_SET("api.reduce",
    QSR_PLAIN_TILE(""), USES_REDUCE("llk_unpack_AB_reduce_init", "llk_math_reduce_init", "llk_math_reduce", "=0"),
    QSR_SAME_BUFFERS("llk_unpack_AB_reduce"));
