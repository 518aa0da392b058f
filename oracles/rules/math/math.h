/* math.h: the rule sets of this folder, for its index, and the rules that several of them use. Static tables. */
#ifndef LLKFUZZ_ORACLES_RULES_MATH_MATH_H
#define LLKFUZZ_ORACLES_RULES_MATH_MATH_H

#include "generators/ops/math/math.h"
#include "oracles/rules/shared.h"

extern const struct rule_set rules_eltwise_binary, rules_api_eltwise_binary, rules_api_eltwise_binary_dest_reuse;
extern const struct rule_set rules_eltwise_binary_bcast_a;
extern const struct rule_set rules_matmul, rules_api_matmul, rules_api_matmul_column_stride;
extern const struct rule_set rules_reduce, rules_api_reduce, rules_unpack_reduce, rules_api_unpack_reduce;
extern const struct rule_set rules_transpose_dest, rules_api_transpose_dest;
extern const struct rule_set rules_sfpu, rules_api_sfpu, rules_sfpu_welfords, rules_sfpu_stepping;

/* Each with its inputs. A tile is three: its face rows, faces down and faces across. */
extern const struct rule rule_operand_types; /* two register formats */
extern const struct rule rule_zero_flag;     /* preserve_zero_flag */

extern const struct rule rule_binary_type;          /* op */
extern const struct rule rule_binary_fidelity;      /* op, fidelity */
extern const struct rule rule_transposed_grid;      /* transpose, faces down, across */
extern const struct rule rule_transposed_scalar;    /* transpose, broadcast */
extern const struct rule rule_transposed_unswept;   /* unspecified: transpose, broadcast, face rows */
extern const struct rule rule_narrow_broadcast;     /* broadcast, faces down, across */
extern const struct rule rule_broadcast_row;        /* row, broadcast, tile */
extern const struct rule rule_broadcast_row_format; /* row, broadcast, L1 format */
extern const struct rule rule_second_tile_covers;   /* broadcast, two tiles */
extern const struct rule rule_second_tile_matches;  /* likewise */
extern const struct rule rule_broadcast_from_dest;  /* unspecified: broadcast, Dest reuse */
extern const struct rule rule_default_shape;        /* unspecified: without operands, faces down, across */
extern const struct rule rule_reuse_count;          /* count */

extern const struct rule rule_inner_dimensions;   /* transpose, in0's faces across, in1's tile */
extern const struct rule rule_single_faces;       /* in0's tile, in1's tile */
extern const struct rule rule_transposed_narrow;  /* transpose, in1's tile */
extern const struct rule rule_inner_of_16;        /* unspecified: transpose, in0's grid, in1's tile */
extern const struct rule rule_throttle_level;     /* level */
extern const struct rule rule_throttled_phases;   /* level, fidelity, in0's grid, in1's grid */
extern const struct rule rule_throttled_tiles;    /* likewise */
extern const struct rule rule_told_face_count;    /* count, faces down, across */
extern const struct rule rule_same_tile_size;     /* as rule_same_face_count */
extern const struct rule rule_face_by_face;       /* partial face, tile */
extern const struct rule rule_math_partial_face;  /* unspecified: partial face, in0's face rows */
extern const struct rule rule_block_sides;        /* ct_dim, rt_dim */
extern const struct rule rule_kernel_broadcast;   /* unspecified: two counts */
extern const struct rule rule_column_step;        /* page size, stride */
extern const struct rule rule_column_stride_zero; /* unspecified: stride */

/* clang-format off */

#define TILE(suffix) "face_r_dim" suffix, GRID(suffix)
#define ON_UNPACK(function) RECEIVING_FUNCTIONS(function, NULL, NULL)
#define ON_MATH(function) RECEIVING_FUNCTIONS(NULL, function, NULL)
#define BY(op) .swept_by = op

/* An operand that goes to a source register. Only llk_api's inits are handed its formats. */
#define USES_SOURCE(suffix, ...) USES_UNPACK_FORMATS(suffix, SWEPT), USE_UNPACK_TARGET(suffix, "=0", __VA_ARGS__)
#define USES_SOURCES(...) USES_SOURCE("_a", __VA_ARGS__), USES_SOURCE("_b", __VA_ARGS__)
#define REGISTER_FORMATS "unpack_dst_format_a", "unpack_dst_format_b"
#define USES_INPUT_ADDRESSES(function) \
    USE_L1_ADDRESS("address_a", ON_UNPACK(function)), USE_L1_ADDRESS("address_b", ON_UNPACK(function))
#define USES_RESULT(suffix) USES_PACK_FORMATS(suffix, SWEPT), USE_L1_ADDRESS("output_address", SWEPT)

/* clang-format on */

#endif
