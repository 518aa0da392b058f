# Convolution, pooling and resampling. Images are [batch, height, width, channels], or that with the first three folded together.
llkfuzz: 1
define:
  any_side: pick(8, 16, between(4, 20))
  any_channels: pick(32, 16, 64, 8 * between(1, 16), between(1, 40))
  any_image_sharding: |
    pick(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.TensorMemoryLayout.WIDTH_SHARDED)
  any_pair(low, high): |
    first = between(low, high)
    [first, pick(first, between(low, high))]
  image(shape, of, values): placed(shape, of, either_layout(of), any_interleaved, values)
  folded(shape): "[1, 1, prod(shape[:3]), shape[3]]"
  host_weights(shape, values): tensor(shape, ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=values, on_host=True)
  any_slices: |
    pick(omit, omit, omit, ttnn.Op2DSliceConfig(slice_type=pick(ttnn.Op2DDRAMSliceHeight, ttnn.Op2DDRAMSliceWidth), num_slices=2))
  convolution_config(sharding): |
    ttnn.Conv2dConfig(shard_layout=sharding, weights_dtype=maybe(any_float_dtype), activation=fused_relu,
                      output_layout=pick(omit, omit, ttnn.ROW_MAJOR_LAYOUT), act_block_h_override=pick(omit, omit, 32, 64),
                      enable_act_double_buffer=maybe(True), enable_weights_double_buffer=maybe(True),
                      config_tensors_in_dram=pick(omit, omit, True), force_split_reader=pick(omit, omit, any_bool),
                      transpose_shards=maybe(True) if sharding == ttnn.TensorMemoryLayout.BLOCK_SHARDED else omit,
                      full_inner_dim=maybe(True) if sharding == ttnn.TensorMemoryLayout.BLOCK_SHARDED else omit,
                      enable_activation_reuse=pick(omit, omit, True) if sharding == ttnn.TensorMemoryLayout.HEIGHT_SHARDED else omit)
  any_convolution_config: pick(omit, convolution_config(any_image_sharding), convolution_config(any_image_sharding), convolution_config(omit))
  least_bfloat16: 9.183549615799121e-41
  # Whole rows of the image on each of some cores.
  by_image_rows(shape): |
    cores = divisor_of(shape[0] * shape[1])
    require(cores <= 8)
    ["height", cores, 1, ttnn.BufferType.L1, corner(cores, 1), ttnn.ShardOrientation.ROW_MAJOR, 1, 0]

describe:
  # Few enough products are not 0 for every partial sum to be exact in bfloat16.
  - op: [ttnn.conv1d, ttnn.conv2d, ttnn.conv_transpose2d, ttnn.max_pool2d, ttnn.adaptive_max_pool2d]
    tolerance: exact
  - op: [ttnn.conv2d, ttnn.conv_transpose2d]
    draw: |
      groups = pick(1, 1, 1, 2, 32)
      ins, outs = [any_channels, any_channels] if groups == 1 else [groups * pick(1, 2, 4), groups * pick(1, 2, 4)]
      shape, kernel, dilation = [pick(1, 2), any_side, any_side, ins], pick([3, 3], any_pair(1, 4)), pick([1, 1], [1, 1], any_pair(1, 2))
      padding, is_plain = [between(0, size // 2) for size in kernel], op == ttnn.conv2d
      require(shape[1] > dilation[0] * (kernel[0] - 1) and shape[2] > dilation[1] * (kernel[1] - 1))
    call: >
      input_tensor=image(pick(shape, folded(shape)), any_float_dtype, [-1, 1]),
      weight_tensor=host_weights(([outs, ins // groups] if is_plain else [ins, outs // groups]) + kernel, [-1, 1]), device=device,
      in_channels=ins, out_channels=outs, batch_size=shape[0], input_height=shape[1], input_width=shape[2], kernel_size=kernel,
      stride=pick([1, 1], any_pair(1, 2)), padding=padding, dilation=dilation, groups=groups,
      bias_tensor=maybe(host_weights([1, 1, 1, outs], small)), dtype=maybe(any_float_dtype), conv_config=any_convolution_config,
      compute_config=compute_kernel_config, slice_config=any_slices if is_plain else omit
  - op: ttnn.conv_transpose2d
    reference: >
      lambda input_tensor, weight_tensor, batch_size, input_height, input_width, stride, padding, dilation, groups, bias_tensor=0,
      conv_config=None, **_: (F.conv_transpose2d(input_tensor.reshape(batch_size, input_height, input_width, -1).movedim(3, 1), weight_tensor,
      None, stride, padding, 0, groups, dilation).movedim(1, 3) + bias_tensor).clamp(
      min=0 if conv_config and conv_config.activation else -torch.inf)
  # With a group for each channel, it has kernels of its own.
  - op: ttnn.conv1d
    draw: |
      batch, length, ins, kernel, is_depthwise = pick(1, 2), between(8, 100), any_channels, between(1, 5), any_bool
      outs = ins if is_depthwise else any_channels
    call: >
      input_tensor=row_major([batch, length, ins], ttnn.bfloat16, [-1, 1]),
      weight_tensor=host_weights([outs, 1 if is_depthwise else ins, kernel], [-1, 1]), device=device, in_channels=ins, out_channels=outs,
      batch_size=batch, input_length=length, kernel_size=kernel, stride=pick(1, 2), padding=between(0, kernel // 2),
      groups=ins if is_depthwise else 1, bias_tensor=pick(omit, omit, host_weights([1, 1, 1, outs], small)),
      conv_config=any_convolution_config, compute_config=compute_kernel_config
    reference: >
      lambda input_tensor, weight_tensor, stride, padding, groups, bias_tensor=0, conv_config=None, **_:
      (F.conv1d(input_tensor.mT, weight_tensor, None, stride, padding, 1, groups).mT + bias_tensor).clamp(
      min=0 if conv_config and conv_config.activation else -torch.inf)

  - op: [ttnn.max_pool2d, ttnn.avg_pool2d]
    draw: |
      shape, kernel = [pick(1, 2), any_side, any_side, pick(any_channels, any_channels, 32 * between(9, 12))], pick(any_pair(2, 3), any_pair(1, 7))
      require(kernel[0] <= shape[1] and kernel[1] <= shape[2])
      x = image(folded(shape), pick(ttnn.bfloat16, ttnn.bfloat16, ttnn.bfloat8_b), pick([-120, 120], [-120, -1]) if op == ttnn.max_pool2d else [1, 8])
      stride, padding, layout = any_pair(1, 3), [between(0, size // 2) for size in kernel], pick(omit, omit, ttnn.TILE_LAYOUT)
  # Equal values make several indices right, so only the values are judged.
  - op: ttnn.max_pool2d
    draw: dilation = [pick(1, 1, 2) if 2 * kernel[i] <= shape[i + 1] else 1 for i in range(2)]
    call: >
      x, shape[0], shape[1], shape[2], shape[3], kernel, stride, padding, dilation, ceil_mode=maybe(True),
      applied_shard_scheme=maybe(any_image_sharding), return_indices=omit if layout else maybe(True), output_layout=layout,
      config_tensor_in_dram=pick(omit, omit, True)
    reference: >
      lambda x, n, h, w, c, kernel, stride, padding, dilation, ceil_mode=False, **_:
      F.max_pool2d(x.reshape(n, h, w, c).movedim(3, 1), kernel, stride, padding, dilation, ceil_mode).movedim(1, 3)
  - op: ttnn.avg_pool2d
    call: >
      x, shape[0], shape[1], shape[2], shape[3], kernel, stride, padding, ceil_mode=maybe(True), count_include_pad=maybe(False),
      divisor_override=pick(omit, omit, 4), applied_shard_scheme=maybe(any_image_sharding), output_layout=layout,
      config_tensor_in_dram=pick(omit, omit, True), compute_kernel_config=compute_kernel_config
    reference: >
      lambda x, n, h, w, c, kernel, stride, padding, ceil_mode=False, count_include_pad=True, divisor_override=None, **_:
      F.avg_pool2d(x.reshape(n, h, w, c).movedim(3, 1), kernel, stride, padding, ceil_mode, count_include_pad, divisor_override).movedim(1, 3)
  # ttnn gives every window one size, which is torch's rule only where the output's size divides the input's.
  - op: ttnn.adaptive_*_pool2d
    draw: shape = [pick(1, 2), any_side, any_side, any_channels]
    call: >
      image(folded(shape), ttnn.bfloat16, [1, 120]), shape[0], shape[1], shape[2], shape[3], [divisor_of(shape[1]), divisor_of(shape[2])],
      applied_shard_scheme=maybe(any_image_sharding)
  - op: ttnn.adaptive_avg_pool2d
    reference: "lambda x, n, h, w, c, size, **_: F.adaptive_avg_pool2d(x.reshape(n, h, w, c).movedim(3, 1), size).movedim(1, 3)"
  - op: ttnn.adaptive_max_pool2d
    reference: "lambda x, n, h, w, c, size, **_: F.adaptive_max_pool2d(x.reshape(n, h, w, c).movedim(3, 1), size).movedim(1, 3)"

  - op: ttnn.upsample
    draw: |
      shape, of = [pick(1, 2), any_side, pick(any_side, 32), any_channels], any_plain_float
      scheme = pick(any_interleaved, by_image_rows(shape), any_shards)
    call: >
      placed(shape, of, pick(ttnn.ROW_MAJOR_LAYOUT, either_layout(of)), scheme, small),
      pick(2, any_pair(1, 3), any_pair(1, 3), [pick(1.5, 0.5, 2.5), pick(1.5, 0.5, 2.0)])
  - op: ttnn.upsample
    draw: shape = [pick(1, 2), any_side, any_side, 32 * pick(1, 2, 3, 9)]
    call: >
      placed(shape, ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, pick(any_interleaved, by_image_rows(shape)), [1, 8]), any_pair(1, 4), mode="bilinear",
      compute_kernel_config=maybe(compute_config(False))
  # "nearest" takes only places that are already rows and columns, as the bits of bfloat16s.
  - op: ttnn.grid_sample
    draw: |
      shape, mode, packed = [pick(1, 2), any_side, any_side, 32 * pick(1, 2, 3, 9)], pick("bilinear", "nearest"), pick(1, 1, 2, 4)
      places, is_nearest, cores = [shape[0], between(1, 8), between(1, 8), 2 * packed], mode == "nearest", any_shard_count
      scheme = pick(any_interleaved, ["height", cores, 1, ttnn.BufferType.L1, corner(cores, 1), ttnn.ShardOrientation.ROW_MAJOR, 1, 0])
    call: >
      row_major(shape, ttnn.bfloat16, [1, 8]), placed(places, ttnn.bfloat16 if is_nearest else any_plain_float, ttnn.ROW_MAJOR_LAYOUT, scheme,
      [0, (min(shape[1], shape[2]) - 0.5) * least_bfloat16, least_bfloat16] if is_nearest else [-1.25, 1.25, 0.0625]), mode=mode,
      use_precomputed_grid=True if is_nearest else omit, align_corners=omit if is_nearest else maybe(True),
      batch_output_channels=maybe(True) if packed > 1 else omit
    reference: >
      lambda x, places, mode, align_corners=False, **_:
      (lambda at: x[(torch.arange(len(x))[:, None, None], *(at.double() * 2.0**133).round().long().unbind(-1))]
      if mode == "nearest" else F.grid_sample(x.movedim(3, 1), at, mode, "zeros", align_corners).movedim(1, 3))(
      places.flatten(2).unflatten(2, (-1, 2)))
  # "nearest" turns a square by right angles, so that no place is half way between two pixels.
  - op: ttnn.rotate
    draw: mode, side = pick("nearest", "bilinear"), any_side
    call: >
      row_major([pick(1, 2), side, side if mode == "nearest" else any_side, 32 * pick(1, 2, 3, 8)], ttnn.bfloat16, [1, 8]),
      pick(90.0, 180.0, -90.0, 0.0) if mode == "nearest" else 15.0 * between(-12, 12), fill=maybe(2.0), interpolation_mode=mode
    reference: >
      lambda x, angle, interpolation_mode, fill=0: fill + F.grid_sample(x.movedim(3, 1) - fill, F.affine_grid(torch.tensor(
      [[c := (a := torch.tensor(angle).deg2rad()).cos(), -a.sin() * x.shape[1] / x.shape[2], 0], [a.sin() * x.shape[2] / x.shape[1], c, 0]]
      ).expand(len(x), 2, 3), x.movedim(3, 1).shape, False), interpolation_mode, "zeros", False).movedim(1, 3)
