# Reductions, scans, sorting and selection.
llkfuzz: 1
define:
  reduced(shape, axes, keeps): |
    named = [axis % len(shape) for axis in axes]
    [1 if i in named else shape[i] for i in range(len(shape)) if keeps or not i in named]
  # No two of a row are equal, so one order is right. Each is exact in bfloat16.
  unequal(shape, of): tensor(shape, of, ttnn.TILE_LAYOUT, memory_config=input_memory(any_interleaved, shape, ttnn.TILE_LAYOUT), values=[-256, 256], distinct=True)

describe:
  - op: [ttnn.sum, ttnn.mean, ttnn.max, ttnn.min, ttnn.var, ttnn.std]
    draw: |
      of = pick(ttnn.bfloat16, any_dtype)
      x = placed(any_shape, of, either_layout(of), scheme, [-1, 1] if op == ttnn.sum else pick(small, [1, 8], [-8, -1]))
      axes = pick([axis_of(x.shape)], [axis_of(x.shape)], shuffled(range(len(x.shape)))[-2:], range(len(x.shape)))
      keeps = maybe(True)
    call: >
      x, axes[0] if len(axes) == 1 else axes, keepdim=keeps, memory_config=output_memory(reduced(x.shape, axes, keeps), ttnn.TILE_LAYOUT),
      compute_kernel_config=compute_kernel_config, sub_core_grids=sub_core_grids,
      scalar=pick(omit, omit, 2.0, -0.5 if is_signed(of) else 0.5)
  # Along the rows, from shards of whole rows to the same cores.
  - op: [ttnn.sum, ttnn.mean, ttnn.max, ttnn.min]
    draw: |
      cores = between(1, 4)
      scheme = laid("height", cores, 1, some_cores(cores), any_orientation)
      x = placed([1, 1, 32 * cores * pick(1, 2, 3), any_size], any_float_dtype, ttnn.TILE_LAYOUT, scheme, [-1, 1] if op == ttnn.sum else small)
    call: >
      x, 3, keepdim=True, memory_config=memory_of(scheme, with_size(x.shape, 3, 1), ttnn.TILE_LAYOUT), compute_kernel_config=compute_kernel_config
  # The scalar is documented to scale the input. The golden function scales the result, which differs if it is negative.
  - op: [ttnn.max, ttnn.min]
    reference: >
      lambda x, dim=(), keepdim=False, scalar=1, **_: (torch.amax if op == "ttnn.max" else torch.amin)(x * scalar, dim, keepdim)
  - op: [ttnn.max, ttnn.min, ttnn.argmax, ttnn.sort, ttnn.topk]
    tolerance: exact
  - op: [ttnn.var_hw, ttnn.std_hw, ttnn.normalize_hw, ttnn.normalize_global]
    call: tiled(shape_of_rank(4), any_dtype, fractions), memory_config=maybe(any_interleaved)
  - op: ttnn.prod
    draw: x = tiled(shape_of_rank(pick(4, 2, 3)), ttnn.bfloat16, pick([-1, 1], [1, 1]))
    call: x, dim=maybe(axis_of(x.shape)), memory_config=maybe(any_interleaved)
  - op: ttnn.argmax
    draw: |
      of = pick(ttnn.bfloat16, any_dtype)
      x = placed(any_shape, of, either_layout(of), any_interleaved, [-120, 120])
    call: x, dim=pick(-1, axis_of(x.shape), omit), keepdim=maybe(True), sub_core_grids=sub_core_grids
    reference: "lambda x, dim=None, keepdim=False, **_: x.argmax(dim, keepdim)"
  - op: ttnn.argmax
    call: >
      row_major(any_shape, pick(ttnn.bfloat16, ttnn.float32, ttnn.int32), [-120, 120]), dim=pick(-1, omit), keepdim=maybe(True),
      sub_core_grids=pick(omit, corner(1, 1), some_cores(any_shard_count)), enable_secondary_dm=maybe(any_bool)
  - op: ttnn.argmax
    draw: x = tiled(shape_of_rank(pick(3, 4)), any_plain_float, [-120, 120])
    call: x, dim=between(0, len(x.shape) - 3), keepdim=maybe(True), sub_core_grids=sub_core_grids
  - op: [ttnn.cumsum, ttnn.cumprod]
    draw: x = placed(shape_of_rank(any_rank), any_dtype, ttnn.TILE_LAYOUT, scheme, [-1, 1])
    call: x, axis_of(x.shape), reverse_order=maybe(True), memory_config=maybe(any_interleaved)
  # Rows that begin with zero avoid a known fault, whose waiver would hide any other.
  - op: ttnn.ema
    draw: x = tiled([1, any_batch, any_size, any_size], ttnn.bfloat16, fractions)
    call: pick(x, ttnn.triu(x, diagonal=1)), pick(0.5, 0.25), compute_kernel_config=compute_kernel_config
  - op: ttnn.sort
    draw: shape = with_size(shape_of_rank(pick(2, 4, 3)), -1, pick(64, any_size, 32 * between(1, 16)))
    call: unequal(shape, any_plain_float), dim=-1, descending=maybe(True), memory_config=maybe(any_interleaved)
  - op: ttnn.topk
    draw: shape = with_size(shape_of_rank(pick(4, 2, 3)), -1, pick(64, any_size, 32 * between(1, 16)))
    call: >
      unequal(shape, ttnn.bfloat16), k=min(shape[-1], pick(32, 1, between(2, 31), 64, between(33, 100))), dim=-1, largest=maybe(False),
      sub_core_grids=sub_core_grids
  # Rows so long that they must have ties, and that several cores share. Only the values are judged.
  - op: [ttnn.topk, ttnn.sort]
    draw: x = tiled([1, 1, 32, pick(8192, 2048, 4096)], ttnn.bfloat16, [-256, 256])
    call: x, k=pick(32, 32, between(65, 256)) if op == ttnn.topk else omit, dim=3
  - op: ttnn.topk
    reference: "lambda x, k, dim, largest=True, **_: list(x.topk(k, dim, largest))[:1 if x.shape[dim] > 513 else 2]"
  - op: ttnn.sort
    reference: "lambda x, dim, descending=False, **_: list(x.sort(dim, descending))[:1 if x.shape[dim] > 513 else 2]"
