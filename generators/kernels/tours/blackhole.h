// blackhole.h: the stops of experimental.cpp that only Blackhole has. The face-compressed matmul is left out: it
// uses a reference parameter in a constant expression, which GCC 12 refuses.
#pragma once

#if __has_include("api/compute/experimental/block_max8.h")
#include "api/compute/experimental/block_max8.h"
#endif
#if __has_include("api/compute/experimental/compute_kernel_hw_cleanup.h")
#include "api/compute/experimental/compute_kernel_hw_cleanup.h"
#endif
#if __has_include("api/compute/experimental/custom_mm.h")
#include "api/compute/experimental/custom_mm.h"
#endif
#if __has_include("api/compute/experimental/fast_untilize.h")
#include "api/compute/experimental/fast_untilize.h"
#endif
#if __has_include("api/compute/experimental/hadamard.h")
#include "api/compute/experimental/hadamard.h"
#endif
#if __has_include("api/compute/experimental/indexer_mul_custom.h")
#include "api/compute/experimental/indexer_mul_custom.h"
#endif
#if __has_include("api/compute/experimental/pack_block.h")
#include "api/compute/experimental/pack_block.h"
#endif
#if __has_include("api/compute/experimental/rmsnorm.h")
#include "api/compute/experimental/rmsnorm.h"
#endif
#if __has_include("api/compute/experimental/sdpa.h")
#include "api/compute/experimental/sdpa.h"
#endif
#if __has_include("api/compute/experimental/softmax_k.h")
#include "api/compute/experimental/softmax_k.h"
#endif
#if __has_include("api/compute/experimental/tile_move_copy_custom.h")
#include "api/compute/experimental/tile_move_copy_custom.h"
#endif

namespace tour
{
STOP(multiply_columns)
{
    start();
    mul_bcast_cols_init_short_custom(n(A), n(B));
    in_dest([=] { mul_tiles_bcast_cols_custom(n(A), n(B), n(0), n(0), n(0), n(2)); });
}

STOP(copy_and_pack_block)
{
    start();
    copy_init(n(A));
    pack_block_contiguous_init(n(OUT));
    tile_regs_acquire();
    copy_tile_custom(n(A), n(0), n(0));
    tile_regs_commit();
    tile_regs_wait();
    pack_block_contiguous(n(0), n(OUT), n(1));
    tile_regs_release();
}

STOP(block_maximum)
{
    start();
    in_dest([=] { block_max8(n(0), n(1024)); });
}

STOP(softmax_of_k)
{
    start(FACE_A, FACE_A);
    softmax_k_init(n(FACE_A));
    in_dest([=] { softmax_k(n(FACE_A)); });
}

STOP(hadamard)
{
    start(FACE_A, FACE_B);
    hadamard_h128_init_short(n(FACE_A), n(FACE_B), n(OUT));
    in_dest([=] { hadamard_h128_tile(n(FACE_A), n(FACE_B), n(0), n(0), n(0)); });
}

template <uint32_t width, class N>
void untilize_row(N n, uint32_t in)
{
    start(in, in);
    fast_untilize_init<width>(n(in), n(OUT));
    fast_untilize_block<width>(n(in), n(OUT));
    fast_untilize_uninit<width>(n(OUT));
}

STOP(fast_untilize)
{
    untilize_row<4>(n, A);
}

STOP(fast_untilize_wide_bfp)
{
    untilize_row<7>(n, BFP8);
}

STOP(short_matmul)
{
    start(A, SHORT);
    custom_mm_block_init(n(SHORT), n(A), n(OUT));
    in_dest([=] { custom_mm_block(n(SHORT), n(A), n(0), n(0), n(0), n(2)); });
}

STOP(attention_scores)
{
    start(A, SHORT);
    sdpa_custom_mm_block_init(n(SHORT), n(A), n(OUT), n(2));
    in_dest([=] { sdpa_custom_mm_block<true, 2>(n(SHORT), n(A), n(B), n(0), n(0), n(0), n(2), n(2)); });
}

STOP(attention_values)
{
    start(A, SHORT);
    sdpa_custom_mm_reuse_dest_srcb_block_init(n(SHORT), n(A), n(OUT), 0, n(2), n(2));
    in_dest([=] {
        // In attention the SFPU gives this signal, once for each tile of scores.
        MATH(t6_semaphore_post(semaphore::UNPACK_MATH_DONE); t6_semaphore_post(semaphore::UNPACK_MATH_DONE));
        sdpa_custom_mm_reuse_dest_srcb_block<2>(n(SHORT), n(A), n(0), n(0), n(0), n(64), 0, n(2), n(2));
    });
}

STOP(attention_rescale)
{
    start(SHORT, SHORT);
    sdpa_mul_bcast_col_reuse_tiles_init<2, true>(n(SHORT));
    sdpa_sub_bcast_col_srca_srcb_reuse_tiles_init<2>(n(SHORT));
}

STOP(rms_norm)
{
    start();
    mul_reduce_scalar_init(n(A), n(B));
    in_dest([=] {
        mul_reduce_scalar_chunked_tile<9, 8>(n(A), n(B), n(OUT));
        rmsnorm_bcast_scalar_reuse_tiles_init_fidelity<EltwiseBinaryType::ELWMUL, 1, MATH_FIDELITY, true>(n(A));
    });
}

STOP(clean_up)
{
    start(n(A));
#if __has_include("api/compute/experimental/compute_kernel_hw_cleanup.h")
    compute_kernel_hw_cleanup();
#endif
}
} // namespace tour
