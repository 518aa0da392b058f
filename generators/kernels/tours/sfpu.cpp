// The SFPU entry points that have asserts of their own, and the ops that need a 32-bit Dest.
constexpr bool DST_ACCUM_MODE = true;
#define WELFORD_SFPU_LOCAL_COMBINE 1

#include "tour.h"

#if __has_include("api/compute/topk.h")
#include "api/compute/topk.h"
#endif
#if __has_include("api/compute/experimental/layernorm.h")
#include "api/compute/experimental/layernorm.h"
#endif
#include "api/compute/welford.h"
#if defined(ARCH_BLACKHOLE) && __has_include("api/compute/triangle_solve.h")
#include "api/compute/triangle_solve.h"
#endif

namespace tour
{
STOP(column_maximum)
{
    start();
    sfpu_reduce_init<PoolType::MAX, DataFormat::Int32>();
    in_dest([=] { sfpu_reduce<PoolType::MAX, DataFormat::Int32>(n(0), n(1), n(1)); });
}

STOP(two_pass_statistics)
{
    start();
    welford_init();
    in_dest([=] {
        two_pass_stats_save_state(n(0));
        two_pass_stats_combine_block(n(0), n(0), n(0));
        two_pass_stats_switch_group<false>(n(0), n(0), n(1));
        two_pass_stats_finalize_split_mean_to_row(n(0), n(0));
        two_pass_stats_finalize_to_row(n(0), n(0));
        two_pass_stats_finalize_to_face(n(0), n(0), n(0));
        two_pass_stats_finalize_and_combine_to_face(n(0), n(0), n(0));
    });
}

STOP(topk_with_ranks)
{
    start();
    in_dest([=] {
        topk_stamp_tile_rank_range<true>(n(0), n(1), n(32));
        topk_merge<false, false, DST_ACCUM_MODE, false, true>(n(0), n(0), n(32));
        topk_strip_rank_tags(n(1));
    });
}

STOP(topk_of_uint16)
{
    start();
    in_dest([=] { topk_uint16_move_dest_tile_to_pack_half(n(3)); });
}

STOP(subtract_compensated)
{
    start();
    sub_bcast_cols_compensated_init(n(A), n(B));
    in_dest([=] { sub_bcast_cols_compensated(n(A), n(B), n(0), n(0), n(2)); });
}

STOP(triangle_solve)
{
    start(FLOAT32, FLOAT32);
    in_dest([=] { triangle_solve_tile(n(FLOAT32), n(0), n(0), n(1)); });
}
} // namespace tour
