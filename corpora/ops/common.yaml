# What every description draws from (docs/ops.md). The first option of a pick is the plainest, and an option that is
# listed twice is drawn twice as often.
llkfuzz: 1
define:
  # Shapes.
  round_up(size, unit): (size + unit - 1) // unit * unit
  parts_of(size, part): (size + part - 1) // part
  divisor_of(size): choice([d + 1 for d in range(size) if size % (d + 1) == 0])
  any_size: pick(32, 64, 1, between(2, 31), between(33, 100), 96, 8 * between(1, 12), 32 * between(4, 10), between(2, 31))
  any_batch: pick(1, 2, 3, 1, between(1, 6))
  any_tiles: pick(1, 2, 3, 4, between(5, 10))
  any_rank: pick(2, 4, 3, 4, 2, pick(1, 5, 5, 6))
  shape_of_rank(rank): "[any_size if i >= rank - 2 else any_batch for i in range(rank)]"
  tiles_of_rank(rank): "[32 * any_tiles if i >= rank - 2 else any_batch for i in range(rank)]"
  # One size is long enough for more tiles than there are cores, or for rows that do not fit in L1 many times.
  long_of_rank(rank): |
    long = rank - pick(1, 2, 1)
    [pick(32 * between(65, 200), between(1000, 9000)) if i == long else pick(32, 1, between(2, 40)) if i >= rank - 2 else 1
     for i in range(rank)]
  sizes_of_rank(rank): |
    shape = pick(shape_of_rank(rank), tiles_of_rank(rank), shape_of_rank(rank), shape_of_rank(rank), tiles_of_rank(rank),
                 shape_of_rank(rank), long_of_rank(rank))
    require(prod(shape) <= 400000)
    shape
  any_shape: sizes_of_rank(any_rank)
  # From the front or from the back, and the last first.
  axis_of(shape): len(shape) - 1 - between(0, len(shape) - 1) - pick(0, len(shape))
  with_size(shape, axis, size): "[size if i == axis % len(shape) else shape[i] for i in range(len(shape))]"
  broadcast_from(shape): pick(shape, shape, [pick(size, 1) for size in shape], shape[between(0, len(shape) - 1):])

  # Dtypes and layouts.
  any_float_dtype: pick(ttnn.bfloat16, ttnn.float32, ttnn.bfloat8_b, ttnn.bfloat16)
  any_plain_float: pick(ttnn.bfloat16, ttnn.float32)
  another_float(of): choice([each for each in [ttnn.bfloat16, ttnn.float32, ttnn.bfloat8_b] if each != of])
  every_dtype: |
    pick(ttnn.bfloat16, ttnn.float32, ttnn.int32, ttnn.bfloat16, ttnn.float32, ttnn.uint32, ttnn.bfloat8_b, ttnn.uint16, any_dtype)
  any_dtype: choice(documented_dtypes) if documented_dtypes else any_float_dtype
  is_float(of): of in [ttnn.bfloat16, ttnn.float32, ttnn.bfloat8_b, ttnn.bfloat4_b]
  is_blocks(of): of in [ttnn.bfloat8_b, ttnn.bfloat4_b]
  is_signed(of): is_float(of) or of == ttnn.int32
  either_layout(of): ttnn.TILE_LAYOUT if is_blocks(of) else pick(ttnn.TILE_LAYOUT, ttnn.ROW_MAJOR_LAYOUT)
  layout_for(of): ttnn.TILE_LAYOUT if is_blocks(of) or not documented_layouts else pick(documented_layouts[0], choice(documented_layouts))

  # Cores. `grid` is the columns and rows that ttnn computes on.
  grid: '[8, 8] if chip == "wormhole" else [13, 10]'
  cores_at(left, top, columns, rows): |
    require(left + columns <= grid[0] and top + rows <= grid[1])
    ttnn.CoreRange(ttnn.CoreCoord(left, top), ttnn.CoreCoord(left + columns - 1, top + rows - 1))
  corner(columns, rows): ttnn.CoreRangeSet([cores_at(0, 0, columns, rows)])
  rectangle(columns, rows): |
    pick(corner(columns, rows), corner(columns, rows), ttnn.CoreRangeSet([cores_at(between(0, 3), between(0, 3), columns, rows)]))
  some_cores(count): |
    columns = count // divisor_of(count)
    pick(rectangle(columns, count // columns), rectangle(columns, count // columns), rectangle(columns, count // columns),
         ttnn.CoreRangeSet([cores_at(0, 0, count - 1, 1), cores_at(between(0, 2), between(1, 2), 1, 1)]) if count > 1 else corner(1, 1))

  # A scheme says where tensors lie, whatever their shapes, so that an op's operands can share one. It is a memory
  # config for interleaved tensors, or else the kind of sharding, the counts of shards down and across, the buffer type,
  # the cores, the orientation, what a row-major shard's width is a multiple of, and how many units a shard is too large.
  any_interleaved: pick(ttnn.DRAM_MEMORY_CONFIG, ttnn.L1_MEMORY_CONFIG)
  any_orientation: pick(ttnn.ShardOrientation.ROW_MAJOR, ttnn.ShardOrientation.ROW_MAJOR, ttnn.ShardOrientation.COL_MAJOR)
  any_shard_count: pick(1, 2, 3, 4, 2, between(5, 8))
  shards(kind, down, across): |
    orientation = any_orientation
    cores = (some_cores(down * across) if kind != "block" else
             rectangle(across, down) if orientation == ttnn.ShardOrientation.ROW_MAJOR else rectangle(down, across))
    [kind, down, across, ttnn.BufferType.L1, cores, orientation, pick(32, 16, 8, 1), pick(0, 0, 0, 0, 1)]
  any_shards: |
    pick(shards("height", any_shard_count, 1), shards("width", 1, any_shard_count), shards("block", pick(2, 1, 3), pick(2, 1, 3, 4)))
  dram_shards: |
    count = between(1, 4)
    kind = pick("height", "width")
    [kind, count if kind == "height" else 1, count if kind == "width" else 1, ttnn.BufferType.DRAM, corner(count, 1),
     ttnn.ShardOrientation.ROW_MAJOR, 32, 0]
  any_scheme: |
    pick(any_interleaved, any_interleaved, any_interleaved, any_shards, any_shards, any_shards,
         pick(shards("nd", pick(2, 1, 3), pick(1, 2)), dram_shards))
  is_sharded(scheme): len(scheme) > 0
  shard_shape(scheme, shape, layout): |
    unit = 32 if layout == ttnn.TILE_LAYOUT else 1
    sizes = [1, 1] + shape
    rows, columns = prod(sizes[:-2]) * round_up(sizes[-2], unit), round_up(sizes[-1], unit)
    step = max(unit, scheme[6])
    [rows if scheme[0] == "width" else round_up(parts_of(rows, scheme[1]), unit) + unit * scheme[7],
     columns if scheme[0] == "height" else round_up(parts_of(columns, scheme[2]), step) + step * scheme[7]]
  nd_shard_shape(scheme, shape, layout): |
    units = [1] * len(shape) + ([32, 32] if layout == ttnn.TILE_LAYOUT else [1, scheme[6]])
    parts = [scheme[1]] * (len(shape) + 1) + [scheme[2]]
    require(len(shape) > 1)
    ttnn.Shape([round_up(parts_of(shape[i], parts[i + 2]), units[i + 2]) for i in range(len(shape))])
  memory_layout(scheme): |
    (ttnn.TensorMemoryLayout.HEIGHT_SHARDED if scheme[0] == "height" else
     ttnn.TensorMemoryLayout.WIDTH_SHARDED if scheme[0] == "width" else ttnn.TensorMemoryLayout.BLOCK_SHARDED)
  memory_of(scheme, shape, layout): |
    (scheme if not is_sharded(scheme) else
     ttnn.MemoryConfig(scheme[3], ttnn.NdShardSpec(nd_shard_shape(scheme, shape, layout), scheme[4], scheme[5])) if scheme[0] == "nd" else
     ttnn.MemoryConfig(memory_layout(scheme), scheme[3], ttnn.ShardSpec(scheme[4], shard_shape(scheme, shape, layout), scheme[5])))
  input_memory(scheme, shape, layout): omit if scheme == ttnn.DRAM_MEMORY_CONFIG else memory_of(scheme, shape, layout)
  output_memory(shape, layout): |
    pick(omit, omit, any_interleaved, memory_of(scheme, shape, layout), memory_of(scheme, shape, layout), memory_of(any_scheme, shape, layout))

  # Tensors. Small integers keep most results exact. No op may take a tile's padding for data, so that may hold anything.
  small: omit
  fractions: "[-4, 4, 0.0625]"
  positive: "[0.0625, 4, 0.0625]"
  any_padding(shape, layout): |
    sizes = [1] + shape
    pick(omit, 42) if layout == ttnn.TILE_LAYOUT and (sizes[-1] % 32 or sizes[-2] % 32) else omit
  placed(shape, of, layout, scheme, values): |
    tensor(shape, of, layout, memory_config=input_memory(scheme, shape, layout), values=values,
           padding=omit if is_blocks(of) else any_padding(shape, layout))
  tiled(shape, of, values): placed(shape, of, ttnn.TILE_LAYOUT, any_interleaved, values)
  row_major(shape, of, values): placed(shape, of, ttnn.ROW_MAJOR_LAYOUT, any_interleaved, values)
  indices(shape, of, layout, count): tensor(shape, of, layout, memory_config=input_memory(any_interleaved, shape, layout), values=[0, count - 1])
  like(other, shape, values): placed(shape, other.dtype, other.layout, pick(scheme, scheme, scheme, any_scheme), values)
  preallocated(shape, of, layout): pick(omit, omit, omit, placed(shape, of, layout, pick(scheme, any_scheme), small))

  any_fidelity: pick(ttnn.MathFidelity.HiFi4, ttnn.MathFidelity.HiFi2, ttnn.MathFidelity.HiFi3)
  compute_config(has_fp32_dest): |
    ttnn.WormholeComputeKernelConfig(math_fidelity=any_fidelity, math_approx_mode=any_bool, fp32_dest_acc_en=has_fp32_dest,
                                     packer_l1_acc=maybe(True), dst_full_sync_en=pick(omit, omit, True))

  # For ops that are driven from their signatures: the parameters that must be given, by type.
  domain: pick(small, fractions, positive, [-1, 1, 0.015625], "edges")
  values_for(of): domain if is_float(of) else pick(small, [1, 100], "edges")
  first_tensor: |
    of = any_dtype
    placed(any_shape, of, layout_for(of), scheme, values_for(of))
  any_tensor: like(x, x.shape, x.values)
  any_float: pick(2.0, 0.5, 1.0, 3.0, 7.0, -1.0, -2.5, 0.0)
  any_int: pick(2, 1, 3, 0, 7)
  any_scalar: any_float if is_float(x.dtype) else pick(any_int, any_int, -between(1, 9) if is_signed(x.dtype) else 100)
  any_bool: pick(False, True)
  # And those that may be given, by name.
  memory_config: output_memory(x.shape, x.layout)
  sub_core_grids: pick(omit, omit, omit, omit, some_cores(any_shard_count))
  compute_kernel_config: maybe(compute_config(any_bool))

describe:
  - op: ttnn.*
    draw: scheme = any_scheme
  - op: [ttnn.all_*, ttnn.reduce_scatter, ttnn.reduce_to_root, ttnn.broadcast, ttnn.point_to_point, ttnn.mesh_partition,
         ttnn.fused_rms_minimal, ttnn.transformer.*ring_*, ttnn.moe_expert_token_remap, ttnn.moe_routing_remap]
    skip: it is for several chips
  - op: [ttnn.copy_*_tensor*, ttnn.from_*, ttnn.to_torch, ttnn.to_device, ttnn.to_dtype, ttnn.as_tensor, ttnn.dump_tensor,
         ttnn.load_tensor, ttnn.allocate_tensor_*, ttnn.deallocate, ttnn.empty, ttnn.empty_like, ttnn.pearson_*, ttnn.complex_tensor]
    skip: it launches no kernel
  - op: ttnn.experimental.quasar.*
    skip: it is for Quasar
  - op: [ttnn.test_hang_device_operation, ttnn.generic_op]
    skip: it hangs on purpose, or runs the caller's own kernels
