# Group norm, and the two halves of the norms whose rows are spread over chips.
llkfuzz: 1
define:
  channel_affine(channels, of): row_major([1, 1, channels // 32, 32], of, [0.5, 2, 0.25])
  welford_reciprocals(width): reciprocals(width, corner(grid[0], grid[1]), prod(grid))
  welford: ttnn.LayerNormDefaultProgramConfig(use_welford=True)

describe:
  # Each core has whole tiles of channels, so that the scale and shift need no padding, and whole groups.
  - op: ttnn.group_norm
    draw: |
      across, down, of = pick(1, 2, 4), pick(1, 2, 4), pick(ttnn.bfloat16, ttnn.bfloat16, ttnn.float32)
      channels, groups, batch = across * 32 * pick(1, 2, 3, 5), across * pick(1, 2, 4, 8), pick(1, 1, 2)
      shape, has_affine = [batch, 1, 32 * down * between(1, 3), channels], pick(True, False)
      weight, bias = channel_affine(channels, of) if has_affine else omit, maybe(channel_affine(channels, of)) if has_affine else omit
      config = compute_config(True) if of == ttnn.float32 else compute_kernel_config
    reference: >
      lambda x, num_groups, epsilon, weight=torch.ones(1), bias=torch.zeros(1), **_:
      F.group_norm(x.movedim(3, 1), num_groups, eps=epsilon).movedim(1, 3) * weight.flatten() + bias.flatten()
  - op: ttnn.group_norm
    call: >
      tiled(shape, of, fractions), num_groups=groups, epsilon=1e-5, weight=weight, bias=bias, core_grid=ttnn.CoreGrid(x=across, y=down),
      inplace=False, num_out_blocks=pick(omit, -1, 2), use_welford=maybe(True), compute_kernel_config=config
  - op: ttnn.group_norm
    draw: |
      turned, layout = across > 1 and any_bool, pick(ttnn.ROW_MAJOR_LAYOUT, ttnn.TILE_LAYOUT)
      columns, rows = [down, across] if turned else [across, down]
      x = placed(shape, of, layout, laid("height" if across == 1 else "block", down, across, corner(columns, rows),
                                         ttnn.ShardOrientation.COL_MAJOR if turned else ttnn.ShardOrientation.ROW_MAJOR), fractions)
    call: >
      x, num_groups=groups, epsilon=1e-5, weight=weight, bias=bias, core_grid=ttnn.CoreGrid(x=columns, y=rows), memory_config=x.memory_config,
      inplace=layout == ttnn.ROW_MAJOR_LAYOUT and any_bool, use_welford=maybe(True), compute_kernel_config=config

  - op: ttnn.*_norm_p*_all_gather
    draw: |
      shape, of = [1, pick(1, 1, 2), 32 * between(1, 4), 32 * any_tiles], any_float_dtype
      is_rms = op in [ttnn.rms_norm_pre_all_gather, ttnn.rms_norm_post_all_gather]
      is_welford, is_2d = not is_rms and pick(False, False, True), maybe(True) if is_rms else omit
      config = compute_config(True) if of == ttnn.float32 or is_welford else compute_kernel_config
  # Only the first column of each tile of the result has a meaning.
  - op: ttnn.*_norm_pre_all_gather
    call: >
      tiled(shape, of, [-1, 2]), residual_input_tensor=pick(omit, omit, tiled(shape, of, [-1, 1])), compute_kernel_config=config,
      program_config=welford if is_welford else omit, recip_tensor=welford_reciprocals(shape[3]) if is_welford else omit, use_2d_core_grid=is_2d
    tolerance: 0.0625
  # One row of tiles, spread over a grid. With a residual the op writes the sum over its input, so that is a copy.
  - op: ttnn.*_norm_p*_all_gather
    draw: |
      columns, rows, wide = between(1, 4), between(1, 3), between(1, 4)
      row = [1, 1, 32, 32 * columns * rows * wide]
      scheme = laid("width", 1, columns * rows, corner(columns, rows), ttnn.ShardOrientation.ROW_MAJOR)
      blocks = ttnn.LayerNormShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(columns, rows),
                                                           subblock_w=divisor_of(wide), block_h=1, block_w=wide, inplace=False)
  # Block floats would be judged against the same call in DRAM, which gives sums where this gives means.
  - op: ttnn.*_norm_pre_all_gather
    draw: |
      require(not is_blocks(of))
      x, residual = placed(row, of, ttnn.TILE_LAYOUT, scheme, [-1, 2]), maybe(placed(row, of, ttnn.TILE_LAYOUT, scheme, [-1, 1]))
    call: ttnn.clone(x) if residual else x, residual_input_tensor=residual, compute_kernel_config=config, program_config=blocks
  # The interleaved forms give sums, or with Welford's method the mean and the variance. The sharded ones give means.
  - op: ttnn.rms_norm_pre_all_gather
    reference: >
      lambda x, residual_input_tensor=0, program_config=None, **_:
      F.pad((x + residual_input_tensor).square().sum(-1, True) / (x.shape[-1] if program_config else 1), (0, 31), value=torch.nan)
  - op: ttnn.layer_norm_pre_all_gather
    reference: >
      lambda x, residual_input_tensor=0, program_config=None, **_: F.pad(torch.stack((lambda y:
      [y.mean(-1), y.square().mean(-1)] if isinstance(program_config, ttnn.LayerNormShardedMultiCoreProgramConfig) else
      [y.mean(-1), y.var(-1, False)] if program_config else [y.square().sum(-1), y.sum(-1)]
      )(x + residual_input_tensor), -1)[..., None], (0, 31), value=torch.nan)
  # The statistics are those of another tensor like the input.
  - op: ttnn.*_norm_post_all_gather
    draw: |
      other, is_tiled = tiled(shape, of, [-1, 2]), pick(False, True)
      statistics = (ttnn.rms_norm_pre_all_gather(other, compute_kernel_config=config) if is_rms else
                    ttnn.layer_norm_pre_all_gather(other, compute_kernel_config=config, program_config=welford if is_welford else omit,
                                                   recip_tensor=welford_reciprocals(shape[3]) if is_welford else omit))
    call: >
      tiled(shape, of, fractions), statistics, epsilon=1e-5, weight=maybe(affine(shape[3], ttnn.bfloat16, is_tiled)),
      bias=maybe(affine(shape[3], ttnn.bfloat16, is_tiled)), compute_kernel_config=config, program_config=welford if is_welford else omit,
      use_2d_core_grid=is_2d
  - op: ttnn.*_norm_post_all_gather
    draw: |
      other = placed(row, of, ttnn.TILE_LAYOUT, scheme, [-1, 2])
      statistics = (ttnn.rms_norm_pre_all_gather(other, compute_kernel_config=config, program_config=blocks) if is_rms else
                    ttnn.layer_norm_pre_all_gather(other, compute_kernel_config=config, program_config=blocks))
    call: >
      placed(row, of, ttnn.TILE_LAYOUT, scheme, fractions), statistics, epsilon=1e-5, weight=maybe(affine(row[3], ttnn.bfloat16, any_bool)),
      compute_kernel_config=config, program_config=blocks
