// The experimental ops that Wormhole and Blackhole share, through the compute API. Blackhole's own are in blackhole.h.
constexpr bool DST_ACCUM_MODE = false;

#include "tour.h"

#include "api/compute/reduce_custom.h"
#if __has_include("api/compute/experimental/generalized_moe_gate.h")
#include "api/compute/experimental/generalized_moe_gate.h"
#endif
#if __has_include("api/compute/experimental/sum_reduce_scalar.h")
#include "api/compute/experimental/sum_reduce_scalar.h"
#endif
#include "api/compute/experimental/matmul_custom.h"
#include "api/compute/experimental/mul_reduce_scalar.h"
#include "api/compute/experimental/sdpa_sub_custom.h"

namespace tour
{
STOP(subtract_columns)
{
    start();
    sub_bcast_cols_init_short_custom(n(A), n(B), n(2));
    in_dest([=] { sub_tiles_bcast_cols_custom(n(A), n(B), n(0), n(0), n(0), n(2)); });
}

STOP(row_maximum)
{
    const TensorShape shape = make_tensor_shape_from_legacy(n(16), n(4));
    start();
    reduce_block_max_row_init<2>(shape, n(OUT));
    in_dest([=] { reduce_block_max_row<2>(shape, n(A), n(B), n(0), n(0)); });
#ifdef ARCH_BLACKHOLE
    reduce_block_max_row_reinit_short<2>(shape, n(OUT));
#endif
    reduce_block_max_row_uninit(n(A));
}

STOP(row_maximum_at_run_time)
{
    start();
    reduce_block_max_row_init_runtime(n(OUT), n(2), n(A), n(B), false, n(4));
    in_dest([=] { reduce_block_max_row_runtime(n(A), n(B), n(0), n(0), false, false, n(4)); });
    reduce_block_max_row_uninit_runtime(n(A));
}

STOP(matmul_without_mop)
{
    start();
    mm_no_mop_init_short(n(A), n(B));
    in_dest([=] { matmul_block_no_mop(n(A), n(B), n(0), n(0), n(0), false, n(1), n(1), n(1)); });
}

STOP(dot_product)
{
    start();
    mul_reduce_scalar_init(n(A), n(B));
    in_dest([=] { mul_reduce_scalar_tile(n(A), n(B), n(OUT), n(2)); });
}

STOP(sum_to_scalar)
{
    start();
    sum_reduce_scalar_init(n(A));
    in_dest([=] { sum_reduce_scalar_tile(n(A), n(OUT), n(2)); });
}

STOP(moe_gate)
{
    start();
    generalized_moe_gate_init(n(A), n(B));
    in_dest([=] { generalized_moe_gate<true>(n(A), n(B), n(0), n(0)); });
}
} // namespace tour

#ifdef ARCH_BLACKHOLE
#include "blackhole.h"
#endif
