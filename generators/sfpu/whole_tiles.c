/* Functions whose results depend on where a datum lies, or on the PRNG. Some rows are several calls, since only the
 * last leaves something whose layout the API gives. */
#include "generators/sfpu/rows.h"

#define WHOLE(name, header, init, call) ROW(name, header, init, call), 0
#define WIDTHS (SFPU_BF16 | SFPU_FP32)
#define WORDS (SFPU_FP32 | SFPU_INT32 | SFPU_UINT32)

#define REDUCE(chips, name, pool, direction, arguments, types, numbers)                                                \
    ROW_ON(chips, name, CORE, "sfpu_reduce_init<PoolType::" pool ", FORMAT>()",                                        \
           "sfpu_reduce<PoolType::" pool ", FORMAT, ReduceDim::REDUCE_" direction ">(" arguments ")"),                 \
        0, types, SFPU_DISABLE_SFPLOADMACRO, .stimulus = (numbers)
#define ALL_TYPES (FLOATS | INTEGERS | SFPU_UINT16_IN_32)
#define COLUMNS(name, pool, numbers) REDUCE(ON_TT1XX, "reduce_" name ".columns", pool, "COL", "1", ALL_TYPES, numbers)
/* Of a block that is `m` tiles wide and `n` high. */
#define ROWS(chips, name, pool, types, numbers)                                                                        \
    REDUCE(chips, "reduce_" name, pool, "ROW", "0, m, n", types, numbers), PARAMETERS({1, 1}, {2, 2}, {3, 1}, {1, 3})
/* The library refuses the other forms for UInt16. */
#define EXTREME_ROWS(name, pool)                                                                                       \
    {ROWS(ON_TT1XX, name ".rows", pool, FLOATS | WORDS, SFPU_ANY_NUMBERS)},                                            \
    {                                                                                                                  \
        ROWS(ON_BLACKHOLE, name ".uint16_rows", pool, SFPU_UINT16_IN_32, SFPU_ANY_NUMBERS)                             \
    }

#define BCAST(name, direction, op, dimension)                                                                          \
    WHOLE(name "_bcast." direction, "sfpu_binary_bcast",                                                               \
          "sfpu_" name "_bcast_" direction "_init(); sfpu_bcast_init<BroadcastType::" dimension ">()",                 \
          "sfpu_bcast<BroadcastType::" dimension ", EltwiseBinaryType::ELW" op ">(1, 3)"),                             \
        SFPU_FP32, .stimulus = SFPU_SUMMANDS
#define NORMALIZE(name, init, call) WHOLE(name, "sfpu_binary_bcast", init, call), SFPU_FP32, .stimulus = SFPU_SUMMANDS

#define POOL(name, layout, call)                                                                                       \
    WHOLE("max_reduce_with_indices" name, CORE, "max_reduce_with_indices_init<ckernel::DataLayout::" layout ">()",     \
          call),                                                                                                       \
        WIDTHS, .stimulus = SFPU_DISTINCT_KEYS

/* `m` is the logarithm of K, and `n` is 1 for an increasing order. */
#define SORTS PARAMETERS({5, 0}, {5, 1}, {2, 0}, {2, 1}, {3, 0}, {3, 1}, {4, 0}, {4, 1})
#define WHOLE_SORTS PARAMETERS({6, 0}, {6, 1})
#define TOP(mode)                                                                                                      \
    "topk_local_sort<" mode ">(0, n, m - 1); for (uint32_t i = 0; m + i < 6; i++) { if (n) { "                         \
    "topk_merge<true, " mode ">(0, i, 1 << m); } else { topk_merge<false, " mode ">(0, i, 1 << m); } "                 \
    "topk_rebuild<" mode ">(0, n, i, 1 << m, m, m + i == 5); }"
#define STABLE(order) "true, DST_ACCUM_MODE, false, false, TopkTieOrder::" order
#define STABLE_TOP(order) "topk_canonicalize_negzero_values(0); " TOP(STABLE(order))
#define FUSED "false, true, true"
#define FUSED_TOP(largest) "topk_fuse_tile<" largest ">(0); " TOP(FUSED) " topk_defuse_tile<" largest ">(0, 2)"
#define STAMPED "false, true, false, true"
#define STAMPED_TOP(stamp) stamp "; " TOP(STAMPED) " topk_strip_rank_tags(0); topk_strip_rank_tags(1)"
#define BY_DIRECTION(increasing, decreasing) "if (n) { " increasing "; } else { " decreasing "; }"

/* Statistics of the columns, over the first tile's rows from `m` to before `m + n` and all the second's. */
#define STATISTICS(name, init, call) WHOLE(name, "welford", init, call), SFPU_FP32, .stimulus = SFPU_SAMPLES
#define SPANS PARAMETERS({0, 32}, {5, 18}, {2, 1}, {19, 13}, {12, 7})
#define WELFORD(between)                                                                                               \
    "welford_clear(); welford_update_rows<64>(0, 0, m, n, reciprocals); " between                                      \
    "welford_update<64>(1, n, reciprocals); "
#define SHIFTED(anchor, dual)                                                                                          \
    "two_pass_stats_update_shifted_rows<TwoPassAccumulation::ShiftedSum, " anchor ", " dual ">"
#define FIRST_PASS(dual, tile, rows) SHIFTED("TwoPassAnchor::Initialise", dual) "(" tile ", " rows "); "
#define MEAN(dual, keeps)                                                                                              \
    FIRST_PASS(dual, "0", "m, n")                                                                                      \
    SHIFTED("TwoPassAnchor::Reuse", dual)                                                                              \
    "(1, 0, 32); two_pass_stats_finish_shifted_mean<" dual ", " keeps ">(reciprocals[n + 31]); "
#define TWO_PASSES(dual, keeps)                                                                                        \
    MEAN(dual, keeps)                                                                                                  \
    "two_pass_stats_update_rows<" dual ">(0, m, n); two_pass_stats_update_shifted_rows<"                               \
    "TwoPassAccumulation::CentredM2, TwoPassAnchor::Reuse, " dual ">(1, 0, 32); "
#define BLOCK(tile, rows, count)                                                                                       \
    FIRST_PASS("true", tile, rows)                                                                                     \
    "two_pass_stats_finish_shifted_mean(reciprocals[" count " - 1]); two_pass_stats_update_rows(" tile ", " rows "); "
#define TWO_PASS(name, call) STATISTICS("two_pass_stats" name, "two_pass_stats_init_shifted()", call), SPANS

#define SOLVE(name, type, negated)                                                                                     \
    ROW_ON(ON_BLACKHOLE, name, "triangle_solve", "triangle_solve_tile_init()",                                         \
           "triangle_solve_tile<FORMAT, " negated ">(buffer_of(0), tile_of(0), 1, 2)"),                                \
        0, type, .stimulus = SFPU_SAMPLES

static const struct sfpu_function functions[] = {
    {BCAST("add", "col", "ADD", "COL")},
    {BCAST("add", "row", "ADD", "ROW")},
    {WHOLE("add_top_row", CORE, "sfpu_add_top_row_init()", "sfpu_add_top_row<FORMAT>(1, 3, 2)"), WORDS,
     .stimulus = SFPU_SUMMANDS},
    {TILE("alt_complex_rotate90", CORE, "1"), 0, FLOATS, .stimulus = SFPU_ANY_NUMBERS},
    {WHOLE("cumsum", "cumsum", "cumsum_tile_init()", "cumsum_tile(1); cumsum_tile(2, false); cumsum_tile(0)"), FLOATS,
     .stimulus = SFPU_SUMMANDS},
    {WHOLE("dropout", UNARY("dropout"), "dropout_kernel_init(12345)", "dropout_tile(1, m, q)"), WIDTHS,
     PARAMETERS({1 << 29, 2}, {0, -0.5}, {INT32_MAX, 1}), .stimulus = SFPU_SAMPLES},
    {WHOLE("ema", "ema", "ema_init(p, q)", "ema_clear_previous_output(); ema_tile(0); ema_tile(2)"), WIDTHS,
     PARAMETERS({0.75, 0.25}), .stimulus = SFPU_SAMPLES},
    {POOL("", "TILE", "max_reduce_with_indices(0, 2)")},
    {POOL(".row_major", "ROW_MAJOR", "max_reduce_with_indices<9, ckernel::DataLayout::ROW_MAJOR>(1, 3)")},
    {POOL(".32_rows", "ROW_MAJOR", "max_reduce_with_indices<32, ckernel::DataLayout::ROW_MAJOR>(1, 3)")},
    {POOL(".chunks", "ROW_MAJOR", "max_reduce_with_indices<32, ckernel::DataLayout::ROW_MAJOR, true>(0, 2, m)"),
     PARAMETERS({0}, {1})},
    {BCAST("mul", "col", "MUL", "COL")},
    {BCAST("mul", "row", "MUL", "ROW")},
    {NORMALIZE("normalize_bcast.col", "sfpu_bcast_col_init()", "sfpu_normalize_bcast_col(1, 2, 3)")},
    {NORMALIZE("normalize_bcast.residual", "sfpu_bcast_col_init()", "sfpu_residual_normalize_bcast_col(1, 0, 2, 3)")},
    {NORMALIZE("normalize_bcast.scalar", "sfpu_normalize_bcast_scalar_init()", "sfpu_normalize_bcast_scalar(1, 2, 3)")},
    {NORMALIZE("normalize_bcast.two_tiles", "sfpu_bcast_col_init()", "sfpu_normalize_bcast_col_two_tiles(1, 0, 2, 3)")},
    {WHOLE("rand", UNARY("rand"), "rand_tile_init(12345, 7)", "rand_tile(1, p, q)"), SFPU_FP32,
     PARAMETERS({0, 1}, {-3, 5}, {2, 0}, {0, 0x1p-100}), .stimulus = SFPU_SAMPLES},
    {COLUMNS("avg", "AVG", SFPU_SUMMANDS)},
    {COLUMNS("max", "MAX", SFPU_ANY_NUMBERS)},
    EXTREME_ROWS("max", "MAX"),
    {COLUMNS("min", "MIN", SFPU_ANY_NUMBERS)},
    EXTREME_ROWS("min", "MIN"),
    {COLUMNS("sum", "SUM", SFPU_SUMMANDS)},
    {ROWS(ON_TT1XX, "sum.rows", "SUM", ALL_TYPES, SFPU_SUMMANDS)},
    /* The function skips a header of 16 bytes, which tiles no longer have. */
    {TILE("reshuffle_rows", "reshuffle", "1, address_of(3) - 16"), 0, WIDTHS, .stimulus = SFPU_SUMMANDS_AND_ROWS},
    {WHOLE("stochastic_round", UNARY("rounding"), "rounding_op_tile_init()", "stochastic_round_tile(1)"), SFPU_FP32,
     .stimulus = SFPU_SAMPLES},
    {BCAST("sub", "col", "SUB", "COL")},
    {BCAST("sub", "row", "SUB", "ROW")},
    {WHOLE("sum_int.col", UNARY("sfpu_int_sum"), "sfpu_sum_int_init()", "sfpu_sum_int_col(1)"), SFPU_INT32,
     .stimulus = SFPU_SUMMANDS},
    {WHOLE("sum_int.row", UNARY("sfpu_int_sum"), "sfpu_sum_int_init()", "sfpu_sum_int_row(1)"), SFPU_INT32,
     .stimulus = SFPU_SUMMANDS},
    {WHOLE("topk", "topk", "topk_tile_init()", TOP("false")), WIDTHS, SORTS, .stimulus = SFPU_DISTINCT_KEYS},
    {WHOLE("topk.fused", "topk", "topk_tile_init<true>()", BY_DIRECTION(FUSED_TOP("false"), FUSED_TOP("true"))),
     SFPU_BF16_IN_32, SORTS, .other_type = SFPU_UINT16, .stimulus = SFPU_TIED_KEYS},
    {WHOLE("topk.rank_stamped", "topk", "topk_tile_init<false, true>()",
           BY_DIRECTION(STAMPED_TOP("topk_stamp_local_positions<false>(0)"),
                        STAMPED_TOP("topk_stamp_tile_rank_range<true>(0, 0, 0); "
                                    "topk_stamp_tile_rank_range<true>(0, 1, 32)"))),
     SFPU_BF16_IN_32, PARAMETERS({5, 0}, {5, 1}, {6, 0}, {6, 1}), .stimulus = SFPU_TIED_KEYS},
    {WHOLE("topk.stable", "topk", "topk_tile_init()", BY_DIRECTION(STABLE_TOP("Ascending"), STABLE_TOP("Descending"))),
     WIDTHS, SORTS, .stimulus = SFPU_TIED_KEYS},
    {WHOLE("topk_local_sort", "topk", "topk_tile_init()", "topk_local_sort(0, n, m - 1)"), WIDTHS,
     PARAMETERS({5, 0}, {2, 1}, {3, 0}, {4, 1}, {6, 0}, {6, 1}), .stimulus = SFPU_DISTINCT_KEYS},
    {WHOLE("topk_local_sort.by_steps", "topk", "topk_tile_init()",
           "topk_local_sort(0, n, 4); topk_local_sort(0, n, 5, 5, 4, 6)"),
     WIDTHS, WHOLE_SORTS, .stimulus = SFPU_DISTINCT_KEYS},
    {WHOLE("topk_local_sort.rebuilt", "topk", "topk_tile_init()",
           "topk_local_sort(0, n, 4); topk_rebuild(0, n, 0, 64, 6, 0)"),
     WIDTHS, WHOLE_SORTS, .stimulus = SFPU_DISTINCT_KEYS},
    {WHOLE("topk_move_uint16", "topk", "topk_tile_init()",
           "topk_uint16_move_dest_tile_to_pack_half(1); topk_finalize_uint16_indices(2)"),
     SFPU_UINT16_IN_32, .stimulus = SFPU_ANY_NUMBERS},
    {SOLVE("triangle_solve", SFPU_FP32 | SFPU_BF16_IN_32, "false")},
    {SOLVE("triangle_solve.negated", SFPU_FP32, "true")},
    {TWO_PASS("", TWO_PASSES("true", "false") "two_pass_stats_finalize_to_row(2, reciprocals[n + 31])")},
    {TWO_PASS(".blocks", BLOCK("0", "m, n", "n") "two_pass_stats_save_state(2); two_pass_stats_clear(); " BLOCK(
                             "1", "0, 32", "32") "two_pass_stats_combine_block(2, reciprocals[n + 31], 0x42000000); "
                                                 "welford_restore_state(2); "
                                                 "two_pass_stats_finalize_to_row<false>(2, reciprocals[n + 31])")},
    {TWO_PASS(".combined", TWO_PASSES("true", "false") "two_pass_stats_finalize_and_combine_to_face(1, 2, "
                                                       "reciprocals[n + 31])")},
    {TWO_PASS(".face", TWO_PASSES("true", "false") "two_pass_stats_finalize_to_face(2, 1, reciprocals[n + 31])")},
    {TWO_PASS(".single", TWO_PASSES("false", "false") "two_pass_stats_switch_group<false>(2, 1, 2); "
                                                      "two_pass_stats_switch_group<false>(2, 3, 1); "
                                                      "two_pass_stats_finalize_to_row<false>(2, reciprocals[n + 31])")},
    {TWO_PASS(".split_mean",
              TWO_PASSES("true", "true") "two_pass_stats_save_anchor(3); two_pass_stats_restore_anchor_from_state(2); "
                                         "two_pass_stats_restore_anchor(3); two_pass_stats_save_anchor_to_state(2); "
                                         "two_pass_stats_restore_anchor(1); "
                                         "two_pass_stats_restore_anchor_from_state(2); "
                                         "two_pass_stats_finalize_split_mean_to_row(2, reciprocals[n + 31])")},
    {STATISTICS(
         "welford", "welford_init()",
         WELFORD("welford_save_state(2); welford_clear(); welford_restore_state(2); ") "welford_finalize_to_row<64>(2, "
                                                                                       "n + 31, reciprocals)"),
     SPANS},
    {STATISTICS("welford.face", "welford_init()", WELFORD("") "welford_finalize_to_face<64>(2, n + 31, reciprocals)"),
     SPANS},
    {STATISTICS(
         "welford.group", "welford_init()",
         WELFORD(
             "welford_save_state(2, 3); welford_clear(); welford_restore_state(2, 3); ") "welford_finalize_to_face<64>("
                                                                                         "2, 1, n + 31, reciprocals)"),
     SPANS},
};

const struct sfpu_family sfpu_whole_tiles = {functions, COUNT_OF(functions)};
