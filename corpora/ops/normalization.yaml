# Softmax and the norms.
llkfuzz: 1
define:
  # A scale or a shift: one row of tiles, or row-major in rows of 32.
  affine(width, of, is_tiled): |
    tiled([1, 1, 1, width], of, [0.5, 2, 0.25]) if is_tiled or width % 32 else row_major([1, 1, width // 32, 32], of, [0.5, 2, 0.25])
  # Welford's method takes 1 / n from a table, of which each core has a copy.
  reciprocals(width, cores, count): |
    tensor([count, width], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, values="reciprocals", memory_config=ttnn.MemoryConfig(
           ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(cores, [1, width], ttnn.ShardOrientation.ROW_MAJOR)))
  any_rows: |
    pick(shape_of_rank(pick(2, 4, 3)), tiles_of_rank(pick(2, 4)), tiles_of_rank(4), [32, 32 * pick(between(60, 260), beyond_l1)])

describe:
  - op: ttnn.softmax
    draw: x = placed(any_shape, any_dtype, ttnn.TILE_LAYOUT, any_interleaved, fractions)
    call: x, axis_of(x.shape), numeric_stable=maybe(False), compute_kernel_config=compute_kernel_config, memory_config=maybe(any_interleaved)
  # A row too long for L1. Few of its elements are near the largest, so that their shares are well above the tolerance.
  - op: ttnn.softmax
    call: >
      tiled([1, 1, pick(32, between(1, 64)), size_of(beyond_l1)], any_plain_float, [-4096, 0]), -1, numeric_stable=True,
      compute_kernel_config=compute_kernel_config
  - op: [ttnn.softmax_in_place, ttnn.scale_mask_softmax, ttnn.scale_mask_softmax_in_place]
    draw: |
      x = tiled(shape_of_rank(4), any_dtype, fractions)
      mask = omit if op == ttnn.softmax_in_place else tiled([x.shape[0], 1, 1, x.shape[3]], ttnn.bfloat16, [-2, 0])
    call: x, 0.5 if mask else omit, mask, numeric_stable=maybe(False), compute_kernel_config=compute_kernel_config
  - op: [ttnn.softmax_in_place, ttnn.scale_mask_softmax_in_place, ttnn.scale_causal_mask_hw_dims_softmax_in_place]
    draw: |
      cores, high, wide = between(1, 4), pick(1, 2), any_tiles
      scheme = laid("height", cores, 1, corner(cores, 1), ttnn.ShardOrientation.ROW_MAJOR)
      is_causal = op == ttnn.scale_causal_mask_hw_dims_softmax_in_place
      mask = (omit if op == ttnn.softmax_in_place else
              tiled([1, 1, 32 * high, 32 * wide], ttnn.bfloat16, [-2, 0]) if is_causal else
              pick(tiled([cores, 1, 1, 32 * wide], ttnn.bfloat16, [-2, 0]), row_major([cores, 1, wide, 32], ttnn.bfloat16, [-2, 0])))
    call: >
      placed([cores, 1, 32 * high, 32 * wide], any_dtype, ttnn.TILE_LAYOUT, scheme, fractions), 0.5 if mask else omit, mask,
      numeric_stable=maybe(any_bool), compute_kernel_config=compute_kernel_config,
      program_config=ttnn.SoftmaxShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(cores, 1),
      subblock_w=subblock(1, wide)[1], block_h=high, block_w=wide)
  - op: [ttnn.softmax_in_place, ttnn.scale_*softmax*]
    reference: >
      lambda x, scale=1, mask=None, **_: (x * scale + (0 if mask is None else mask.reshape(len(mask), 1, -1, x.shape[-1]))).softmax(-1)

  - op: [ttnn.layer_norm, ttnn.rms_norm]
    draw: |
      of = any_dtype
      x = placed(any_rows, of, pick(ttnn.TILE_LAYOUT, either_layout(of)), any_interleaved, fractions)
      width, affine_of, is_tiled = x.shape[-1], any_plain_float, pick(True, False)
      is_welford = op == ttnn.layer_norm and any_bool
    call: >
      x, epsilon=1e-5, weight=maybe(affine(width, affine_of, is_tiled)), bias=maybe(affine(width, affine_of, is_tiled)),
      residual_input_tensor=pick(omit, omit, placed(x.shape, of, x.layout, any_interleaved, fractions)), memory_config=maybe(any_interleaved),
      compute_kernel_config=compute_kernel_config,
      program_config=ttnn.LayerNormDefaultProgramConfig(use_welford=True) if is_welford else
      pick(omit, omit, ttnn.LayerNormDefaultProgramConfig(legacy_reduction=True, legacy_rsqrt=any_bool)),
      recip_tensor=reciprocals(width, corner(grid[0], grid[1]), prod(grid)) if is_welford else omit
  - op: [ttnn.layer_norm, ttnn.rms_norm]
    draw: |
      down, across, high, wide, turned = between(1, 2), between(1, 4), pick(1, 2), between(1, 4), any_bool
      columns, rows = [down, across] if turned else [across, down]
      scheme = laid(pick("block", "width") if down == 1 else "block", down, across, corner(columns, rows),
                    ttnn.ShardOrientation.COL_MAJOR if turned else ttnn.ShardOrientation.ROW_MAJOR)
      x = placed([1, 1, 32 * down * high, size_of(across * wide)], any_dtype, ttnn.TILE_LAYOUT, scheme, fractions)
      width, affine_of, is_tiled = x.shape[-1], any_plain_float, pick(True, False)
      is_welford = op == ttnn.layer_norm and pick(False, False, True)
    call: >
      x, epsilon=1e-5, weight=maybe(affine(width, affine_of, is_tiled)), bias=maybe(affine(width, affine_of, is_tiled)),
      residual_input_tensor=pick(omit, omit, placed(x.shape, x.dtype, x.layout, scheme, fractions)), memory_config=x.memory_config,
      compute_kernel_config=compute_kernel_config,
      program_config=ttnn.LayerNormShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(columns, rows),
      subblock_w=divisor_of(wide), block_h=high, block_w=wide, inplace=any_bool, use_welford=True if is_welford else omit),
      recip_tensor=reciprocals(32 * wide, scheme[4], down * across) if is_welford else omit
  - op: ttnn.layer_norm
    reference: >
      lambda x, epsilon, weight=torch.ones(1), bias=torch.zeros(1), residual_input_tensor=0, **_:
      F.layer_norm(x + residual_input_tensor, x.shape[-1:], eps=epsilon) * weight.flatten() + bias.flatten()
  - op: ttnn.rms_norm
    reference: >
      lambda x, epsilon, weight=torch.ones(1), bias=torch.zeros(1), residual_input_tensor=0, **_:
      (y := x + residual_input_tensor) * (y.square().mean(-1, keepdim=True) + epsilon).rsqrt() * weight.flatten() + bias.flatten()
  - op: ttnn.batch_norm
    draw: |
      x = tiled(shape_of_rank(4), any_plain_float, fractions)
      each = [1, x.shape[1], 1, 1]
    call: >
      x, running_mean=tiled(each, x.dtype, fractions), running_var=tiled(each, x.dtype, [1, 4]), weight=maybe(tiled(each, x.dtype, positive)),
      bias=maybe(tiled(each, x.dtype, fractions)), compute_kernel_config=compute_kernel_config
  # Training updates the running statistics in place, so they are copies, and are not judged.
  - op: ttnn.batch_norm
    draw: |
      x = tiled(modest(4), any_plain_float, fractions)
      each = [1, x.shape[1], 1, 1]
      require(prod(x.shape) >= 8 * x.shape[1])
    call: >
      x, training=True, running_mean=pick(ttnn.clone(tiled(each, x.dtype, fractions)), omit),
      running_var=pick(ttnn.clone(tiled(each, x.dtype, [1, 4])), omit), momentum=maybe(0.5), weight=maybe(tiled(each, x.dtype, positive)),
      bias=maybe(tiled(each, x.dtype, fractions)), compute_kernel_config=compute_kernel_config
