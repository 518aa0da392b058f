# Matmul, with no program config and with each of them. Sizes in capitals count tiles.
llkfuzz: 1
define:
  # Few enough products are not 0 for every partial sum to be exact in bfloat16.
  factor(shape, scheme): placed(shape, pick(ttnn.bfloat16, any_float_dtype), ttnn.TILE_LAYOUT, scheme, [-1, 1])
  # So many tiles, with the last perhaps not full.
  size_of(tiles): 32 * tiles - pick(0, 0, between(1, 31))
  laid(kind, down, across, cores, orientation): "[kind, down, across, ttnn.BufferType.L1, cores, orientation, 32, 0]"
  bias_for(width): maybe(tiled([1, width], ttnn.bfloat16, small)) if op == ttnn.linear else omit
  fused_relu: pick(omit, omit, ttnn.UnaryWithParam(ttnn.UnaryOpType.RELU))
  subblock(height, width): |
    rows, columns = divisor_of(height), divisor_of(width)
    require(rows * columns <= 8)
    [rows, columns]

describe:
  - op: [ttnn.matmul, ttnn.linear]
    reference: >
      lambda a, b, bias=0, transpose_a=False, transpose_b=False, activation=None, program_config=None, **_:
      ((a.mT if transpose_a else a) @ (b.mT if transpose_b else b) + bias).clamp(
      min=0 if activation or getattr(program_config, "fused_activation", None) else -torch.inf)
    tolerance: exact
  - op: [ttnn.matmul, ttnn.linear]
    draw: |
      batch, m, k, n = pick([], [any_batch], [any_batch, any_batch]), any_size, any_size, any_size
      turns_a, turns_b = pick(omit, omit, True), pick(omit, omit, True)
    call: >
      factor(batch + ([k, m] if turns_a else [m, k]), scheme), factor(pick([], batch) + ([n, k] if turns_b else [k, n]), any_interleaved),
      bias=bias_for(n), transpose_a=turns_a, transpose_b=turns_b, dtype=maybe(any_plain_float), activation=pick(omit, omit, "relu"),
      memory_config=output_memory(batch + [m, n], ttnn.TILE_LAYOUT), compute_kernel_config=compute_kernel_config,
      core_grid=pick(omit, omit, ttnn.CoreGrid(x=between(1, 4), y=between(1, 4)))
  - op: ttnn.matmul
    draw: |
      batch, M, K, N = between(1, 6), any_tiles, any_tiles, pick(1, 2, 3, 4)
      per_core, sub = M // divisor_of(M), subblock(1, N)
      cores = batch * M // per_core
      scheme = pick(any_interleaved, laid("height", cores, 1, corner(cores, 1), ttnn.ShardOrientation.ROW_MAJOR))
      k = size_of(K)
    call: >
      factor([batch, 1, 32 * M, k], scheme), factor([batch, 1, k, 32 * N], any_interleaved), compute_kernel_config=compute_kernel_config,
      memory_config=maybe(memory_of(scheme, [batch, 1, 32 * M, 32 * N], ttnn.TILE_LAYOUT)),
      program_config=ttnn.MatmulMultiCoreReuseProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(grid[0], between(1, 2)),
      in0_block_w=K // divisor_of(K), out_subblock_h=sub[0], out_subblock_w=sub[1], per_core_M=per_core, per_core_N=N)
  - op: [ttnn.matmul, ttnn.linear]
    draw: |
      down, across, M, N, block = between(1, 3), between(1, 3), between(1, 4), between(1, 4), pick(1, 2, 3)
      turned = any_bool
      columns, rows = [down, across] if turned else [across, down]
      scheme = pick(any_interleaved, laid("block", down, across, corner(columns, rows),
                                          ttnn.ShardOrientation.COL_MAJOR if turned else ttnn.ShardOrientation.ROW_MAJOR))
      m, k, n = size_of(down * M - pick(0, between(0, M - 1))), size_of(across * block * pick(1, 2)), size_of(across * N - pick(0, between(0, N - 1)))
      high, wide = M // divisor_of(M), N // divisor_of(N)
      sub, batch = subblock(high, wide), pick(1, 1, 2)
    call: >
      factor([batch, 1, m, k], scheme), factor([k, n], any_interleaved), bias=bias_for(n), dtype=maybe(any_plain_float),
      memory_config=maybe(memory_of(scheme, [batch, 1, m, n], ttnn.TILE_LAYOUT)), compute_kernel_config=compute_kernel_config,
      program_config=ttnn.MatmulMultiCoreReuseMultiCastProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(columns, rows),
      in0_block_w=block, out_subblock_h=sub[0], out_subblock_w=sub[1], out_block_h=high, out_block_w=wide, per_core_M=M, per_core_N=N,
      transpose_mcast=turned, fused_activation=fused_relu, fuse_batch=batch == 1)
  - op: [ttnn.matmul, ttnn.linear]
    draw: |
      columns, rows, M, N, block, sends_a = between(1, 4), between(1, 2), between(1, 4), between(1, 4), pick(1, 2, 3), pick(True, False)
      down, across = [1, columns * rows] if sends_a else [columns * rows, 1]
      scheme = pick(any_interleaved, laid("width" if sends_a else "height", down, across, corner(columns, rows), ttnn.ShardOrientation.ROW_MAJOR))
      m, k, n = size_of(down * M - pick(0, between(0, M - 1))), size_of(across * block * pick(1, 2)), size_of(across * N - pick(0, between(0, N - 1)))
      high, wide = M // divisor_of(M), N // divisor_of(N)
      sub = subblock(high, wide)
    call: >
      factor([m, k], scheme), factor([k, n], any_interleaved), bias=bias_for(n), dtype=maybe(any_plain_float),
      memory_config=maybe(memory_of(scheme, [m, n], ttnn.TILE_LAYOUT)), compute_kernel_config=compute_kernel_config,
      program_config=ttnn.MatmulMultiCoreReuseMultiCast1DProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(columns, rows),
      in0_block_w=block, out_subblock_h=sub[0], out_subblock_w=sub[1], out_block_h=high, out_block_w=wide, per_core_M=M, per_core_N=N,
      fuse_batch=True, fused_activation=fused_relu, mcast_in0=sends_a)
  # The first operand goes round a ring of cores.
  - op: ttnn.matmul
    draw: |
      cores, K, N = between(2, 4), between(1, 3), between(1, 4)
      scheme = laid("width", 1, cores, corner(cores, 1), ttnn.ShardOrientation.ROW_MAJOR)
    call: >
      factor([1, 1, 32, 32 * K * cores], scheme), factor([1, 1, 32 * K * cores, 32 * N * cores], pick(scheme, ttnn.DRAM_MEMORY_CONFIG)),
      memory_config=memory_of(scheme, [32, 32 * N * cores], ttnn.TILE_LAYOUT), compute_kernel_config=compute_kernel_config,
      program_config=ttnn.MatmulMultiCoreReuseMultiCast1DProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(cores, 1),
      in0_block_w=K, out_subblock_h=1, out_subblock_w=divisor_of(N), per_core_M=1, per_core_N=N, fuse_batch=True, mcast_in0=False, gather_in0=True)
  - op: [ttnn.matmul, ttnn.linear]
    draw: |
      cores, K, banks = pick(2, 1, 4), between(1, 3), 12 if chip == "wormhole" else 8
      N = banks * pick(1, 2)
      scheme = laid("width", 1, cores, corner(cores, 1), ttnn.ShardOrientation.ROW_MAJOR)
      in_dram = ["width", 1, banks, ttnn.BufferType.DRAM,
                 ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(banks - 1, 0))]), ttnn.ShardOrientation.ROW_MAJOR, 32, 0]
    call: >
      factor([1, 1, 32, 32 * K * cores], scheme), factor([1, 1, 32 * K * cores, 32 * N], in_dram), compute_kernel_config=compute_kernel_config,
      memory_config=ttnn.L1_WIDTH_SHARDED_MEMORY_CONFIG, program_config=ttnn.MatmulMultiCoreReuseMultiCastDRAMShardedProgramConfig(
      in0_block_w=divisor_of(K), per_core_M=1, per_core_N=N // cores, fused_activation=fused_relu)
  # Tiles of fewer rows.
  - op: ttnn.matmul
    draw: rows, M, K, N = pick(16, 8, 4, 2, 1), between(1, 3), between(1, 3), between(1, 3)
    call: >
      tensor([1, 1, rows * M, 32 * K], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], tile=ttnn.Tile([rows, 32])),
      factor([1, 1, 32 * K, 32 * N], any_interleaved), output_tile=ttnn.Tile([rows, 32]), compute_kernel_config=compute_kernel_config,
      program_config=ttnn.MatmulMultiCoreReuseProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(2, 2), in0_block_w=divisor_of(K),
      out_subblock_h=1, out_subblock_w=divisor_of(N), per_core_M=M, per_core_N=N)
  - op: ttnn.addmm
    draw: m, k, n = any_size, any_size, any_size
    call: >
      tiled([m, n], ttnn.bfloat16, small), factor([m, k], any_interleaved), factor([k, n], any_interleaved), alpha=maybe(2.0),
      beta=maybe(0.5), compute_kernel_config=compute_kernel_config
