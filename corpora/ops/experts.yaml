# Mixtures of experts, and the sampling of tokens.
llkfuzz: 1
describe:
  - op: ttnn.moe
    draw: width = pick(64, 128)
    call: >
      tensor([1, 1, 32, width], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-16, 16, 0.25], distinct=True),
      tensor([1, 1, 1, width], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0, 0]),
      tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 0]), 32, memory_config=maybe(any_interleaved)
  - op: ttnn.sparse_matmul
    draw: |
      experts, outer, cores, M, K, N = between(1, 4), pick(1, 2), between(1, 4), pick(1, 2), between(1, 4), pick(1, 2)
      sparse_a, sparse_b = pick([False, True], [True, True], [True, False])
      front, mask = [[outer, 1], [outer, 1, 1]] if not sparse_a else [[1, experts], [1, 1, 1]] if sparse_b else [[outer, experts], [1, 1, outer]]
    call: >
      factor(front + [32 * M, 32 * K], any_interleaved), factor([1, experts, 32 * K, 32 * N * cores], any_interleaved),
      sparsity=row_major(mask + [experts], ttnn.bfloat16, [0, 1]), is_input_a_sparse=sparse_a, is_input_b_sparse=sparse_b,
      compute_kernel_config=compute_kernel_config,
      program_config=ttnn.MatmulMultiCoreReuseMultiCast1DProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(cores, 1),
      in0_block_w=divisor_of(K), out_subblock_h=1, out_subblock_w=1, out_block_h=1, out_block_w=1, per_core_M=M, per_core_N=N, fuse_batch=False,
      mcast_in0=True)
    reference: "lambda a, b, sparsity, **_: (y := a @ b) * sparsity.reshape(*y.shape[:2], 1, 1)"
    tolerance: exact
  # With k = 1, the likeliest token is the only right one.
  - op: ttnn.sampling
    draw: |
      users = pick(32, between(1, 31))
      shape = [1, 1, users, pick(64, 128, 256, 32)]
    call: >
      tensor(shape, ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-16, 16, 0.125], distinct=True),
      indices(shape, pick(ttnn.int32, ttnn.uint32), ttnn.ROW_MAJOR_LAYOUT, 50000), k=row_major([users], ttnn.uint32, [1, 1]),
      p=row_major([users], ttnn.bfloat16, [0, 1, 0.25]), temp=row_major([users], ttnn.bfloat16, [1, 1]), seed=between(1, 9)
    reference: "lambda x, tokens, **_: tokens.gather(-1, x.argmax(-1, True))"
    tolerance: exact
  - op: ttnn.manual_seed
    draw: |
      count, how = between(1, 32), pick("all", "one", "some", "each")
      users = tensor([count], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 31], distinct=True)
    call: >
      row_major([count], ttnn.uint32, [1, 1000]) if how == "each" else between(1, 9), device=omit if how == "each" else device,
      user_ids=omit if how == "all" else between(0, 31) if how == "one" else users
    tolerance: unjudged
  - op: ttnn.dram_prefetcher
    skip: it needs a global circular buffer, and another op that reads it meanwhile
  - op: ttnn.matmul_batched_weights
    skip: its documentation says that it is for internal use, and not supported
