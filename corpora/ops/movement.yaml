# Ops that move data or change its layout. Each must keep every value exactly.
llkfuzz: 1
define:
  distinguishable(of): pick([-120, 120], [-120, 120], "edges") if not is_blocks(of) else small
  moved(shape, of, layout): placed(shape, of, layout, scheme, distinguishable(of))
  moved_of(shape): |
    of = every_dtype
    moved(shape, of, either_layout(of))
  any_moved: moved_of(any_shape)
  any_row_major(shape): moved(shape, pick(ttnn.bfloat16, ttnn.float32, ttnn.int32, ttnn.uint32, ttnn.uint16), ttnn.ROW_MAJOR_LAYOUT)
  any_tile: ttnn.Tile([pick(16, 8, 32, 4, 2, 1), pick(32, 32, 16)])
  any_fill(of): pick(0, 7, 1, 100, -3 if is_signed(of) else 3, 0.5 if is_float(of) else 2)
  cast_of(of): pick(omit, omit, any_plain_float) if is_float(of) else omit
  multicore: pick(omit, omit, False)
  whole_tiles(shape): "[round_up(shape[i], 32) if i >= len(shape) - 2 else shape[i] for i in range(len(shape))]"

describe:
  - op: [ttnn.to_layout, ttnn.to_memory_config, ttnn.tilize, ttnn.untilize, ttnn.clone, ttnn.move, ttnn.reallocate, ttnn.reshard,
               ttnn.interleaved_to_sharded, ttnn.sharded_to_interleaved, ttnn.fill_implicit_tile_padding, ttnn.assign, ttnn.copy,
               ttnn.tilize_with_*_padding]
    reference: "lambda x, *_, **__: x"
    tolerance: exact
  - op: [ttnn.pad, ttnn.slice, ttnn.concat, ttnn.stack, ttnn.permute, ttnn.transpose, ttnn.reshape, ttnn.view, ttnn.repeat,
         ttnn.repeat_interleave, ttnn.expand, ttnn.split, ttnn.chunk, ttnn.roll, ttnn.narrow, ttnn.squeeze, ttnn.unsqueeze*,
         ttnn.untilize_with_unpadding, ttnn.gather, ttnn.scatter*, ttnn.tosa_*, ttnn.embedding, ttnn.index_fill*, ttnn.indexed_fill,
         ttnn.fold, ttnn.full, ttnn.zeros, ttnn.ones, ttnn.arange, ttnn.fill_rm, ttnn.fill_ones_rm, ttnn.*_partial, ttnn.nonzero,
         ttnn.reshape_on_device]
    tolerance: exact

  - op: ttnn.to_layout
    draw: |
      x = any_moved
      other = ttnn.ROW_MAJOR_LAYOUT if x.layout == ttnn.TILE_LAYOUT else ttnn.TILE_LAYOUT
    call: x, other, memory_config=output_memory(x.shape, other), sub_core_grids=sub_core_grids
  - op: ttnn.tilize
    draw: |
      x = any_row_major(whole_tiles(sizes_of_rank(pick(2, 4, 3, 5))))
    call: >
      x, memory_config=output_memory(x.shape, ttnn.TILE_LAYOUT), dtype=cast_of(x.dtype), use_multicore=multicore,
      use_low_perf=pick(omit, omit, True), tile=pick(omit, omit, omit, any_tile), sub_core_grids=sub_core_grids
  # From tiles of one shape to tiles of another.
  - op: ttnn.tilize
    draw: shape, tiles = tiles_of_rank(pick(2, 4)), pick([omit, any_tile], [any_tile, omit], [any_tile, any_tile])
    call: >
      tensor(shape, any_plain_float, ttnn.TILE_LAYOUT, memory_config=input_memory(scheme, shape, ttnn.TILE_LAYOUT), values=[-120, 120],
      tile=tiles[0]), tile=tiles[1], memory_config=output_memory(shape, ttnn.TILE_LAYOUT)
  - op: ttnn.tilize_with_zero_padding
    draw: x = any_row_major(any_shape)
    call: x, memory_config=output_memory(x.shape, ttnn.TILE_LAYOUT), use_multicore=multicore, sub_core_grids=sub_core_grids
  - op: ttnn.tilize_with_val_padding
    draw: x = any_row_major(sizes_of_rank(pick(2, 4, 3)))
    call: >
      x, ttnn.Shape(whole_tiles(x.shape)), any_fill(x.dtype), memory_config=output_memory(x.shape, ttnn.TILE_LAYOUT),
      use_multicore=multicore, sub_core_grids=sub_core_grids
  - op: ttnn.untilize
    draw: x = moved(any_shape, every_dtype, ttnn.TILE_LAYOUT)
    call: x, memory_config=output_memory(x.shape, ttnn.ROW_MAJOR_LAYOUT), use_multicore=multicore, sub_core_grids=sub_core_grids
  - op: ttnn.untilize_with_unpadding
    draw: |
      x = moved(sizes_of_rank(pick(2, 4, 3)), every_dtype, ttnn.TILE_LAYOUT)
      kept = [size - pick(0, between(0, size - 1)) for size in x.shape]
    call: >
      x, ttnn.Shape([size - 1 for size in kept]), memory_config=output_memory(kept, ttnn.ROW_MAJOR_LAYOUT), use_multicore=multicore,
      sub_core_grids=sub_core_grids
    reference: "lambda x, ends, **_: x[tuple(slice(end + 1) for end in ends)]"
  - op: ttnn.to_memory_config
    draw: x = any_moved
    call: x, memory_of(any_scheme, x.shape, x.layout), dtype=cast_of(x.dtype)
  - op: ttnn.interleaved_to_sharded
    draw: |
      scheme = any_interleaved
      x = any_moved
    call: x, memory_of(pick(any_shards, any_shards, any_scheme), x.shape, x.layout), output_dtype=cast_of(x.dtype)
  - op: ttnn.sharded_to_interleaved
    draw: |
      scheme = any_shards
      x = any_moved
    call: x, any_interleaved, output_dtype=cast_of(x.dtype)
  - op: ttnn.reshard
    draw: |
      scheme = pick(any_shards, any_scheme)
      x = any_moved
    call: x, memory_of(pick(any_shards, any_scheme), x.shape, x.layout)
  - op: ttnn.interleaved_to_sharded_partial
    draw: slices, cores, height, width = between(1, 3), between(1, 4), 32 * any_tiles, 32 * any_tiles
    call: >
      tiled([1, 1, slices * cores * height, width], any_plain_float, [-120, 120]), ttnn.CoreCoord(cores, 1), [height, width], slices,
      between(0, slices - 1), ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.ShardOrientation.ROW_MAJOR
    reference: "lambda x, cores, shard, slices, index, *_: x.chunk(slices, 2)[index]"
  - op: ttnn.sharded_to_interleaved_partial
    draw: |
      slices, cores, height, width = between(1, 3), between(1, 4), 32 * any_tiles, 32 * any_tiles
      scheme = ["height", cores, 1, ttnn.BufferType.L1, corner(cores, 1), ttnn.ShardOrientation.ROW_MAJOR, 32, 0]
      x = moved([1, 1, cores * height, width], any_plain_float, ttnn.TILE_LAYOUT)
    call: x, tiled(with_size(x.shape, 2, slices * cores * height), x.dtype, small), slices, between(0, slices - 1)
    reference: "lambda x, whole, slices, index: torch.cat([x if i == index else part for i, part in enumerate(whole.chunk(slices, 2))], 2)"
    writes: 1
  - op: ttnn.clone
    draw: x = any_moved
    call: x, dtype=cast_of(x.dtype), memory_config=memory_config
  - op: [ttnn.move, ttnn.reallocate]
    draw: x = any_moved
    call: x, memory_config=pick(omit, any_interleaved, memory_of(scheme, x.shape, x.layout))
  - op: [ttnn.copy, ttnn.assign]
    draw: x = any_moved
    call: x, like(x, x.shape, small)
  - op: ttnn.fill_implicit_tile_padding
    draw: x = moved(any_shape, every_dtype, ttnn.TILE_LAYOUT)
    call: x, any_fill(x.dtype)

  - op: ttnn.pad
    draw: |
      x = any_moved
      padding = [[pick(0, 0, 0, between(1, 5), 32) if x.layout == ttnn.ROW_MAJOR_LAYOUT else 0,
                  pick(0, between(1, 40), 32) if i >= len(x.shape) - 2 else pick(0, 0, 1, 2)] for i in range(len(x.shape))]
      padded = [x.shape[i] + sum(padding[i]) for i in range(len(x.shape))]
      require(prod(padded) < 1000000)
    call: x, padding, 1.0 * any_fill(x.dtype), use_multicore=multicore, memory_config=output_memory(padded, x.layout)
    reference: "lambda x, padding, value, **_: F.pad(x, [n for pair in reversed(padding) for n in pair], value=value)"
  - op: ttnn.slice
    draw: |
      x = any_moved
      starts = [pick(0, between(0, size - 1), between(0, size - 1) // 32 * 32) for size in x.shape]
      ends = [x.shape[i] - pick(0, between(0, x.shape[i] - starts[i] - 1)) for i in range(len(starts))]
      steps = pick([1 for size in x.shape], [1 for size in x.shape], [pick(1, 2, 3) for size in x.shape])
      kept = [parts_of(ends[i] - starts[i], steps[i]) for i in range(len(starts))]
    call: >
      x, starts, ends, steps, memory_config=output_memory(kept, x.layout), output_tensor=preallocated(kept, x.dtype, x.layout),
      sub_core_grids=sub_core_grids
    reference: "lambda x, starts, ends, steps, **_: x[tuple(map(slice, starts, ends, steps))]"
  - op: ttnn.concat
    draw: |
      x = any_moved
      axis = axis_of(x.shape)
      others = [moved(with_size(x.shape, axis, pick(x.shape[axis], any_size if axis % len(x.shape) >= len(x.shape) - 2 else any_batch)),
                      x.dtype, x.layout) for i in range(pick(1, 1, 2, 3))]
      joined = with_size(x.shape, axis, x.shape[axis] + sum([other.shape[axis] for other in others]))
    call: "[x] + others, axis, memory_config=output_memory(joined, x.layout), sub_core_grids=sub_core_grids"
    reference: "lambda tensors, dim, **_: torch.cat(tensors, dim)"
  - op: ttnn.stack
    draw: x = moved_of(shape_of_rank(pick(2, 3, 1)))
    call: "[x] + [like(x, x.shape, x.values) for i in range(pick(1, 2))], between(0, len(x.shape))"
    reference: torch.stack
  - op: ttnn.permute
    draw: |
      x = any_moved
      order = shuffled(range(len(x.shape)))
    call: x, order, memory_config=output_memory([x.shape[i] for i in order], x.layout)
    reference: "lambda x, order, **_: x.permute(order)"
  - op: ttnn.transpose
    draw: |
      x = any_moved
      first, second = pick([-2, -1], [axis_of(x.shape), axis_of(x.shape)])
      require(len(x.shape) > 1)
    call: x, first, second, memory_config=output_memory(with_size(with_size(x.shape, first, x.shape[second]), second, x.shape[first]), x.layout)
    reference: "lambda x, first, second, **_: x.transpose(first, second)"
  - op: [ttnn.reshape, ttnn.view]
    draw: |
      a, b, c, d = any_batch, any_size, pick(1, 2, 3, 4, 32), any_size
      shapes = [[a, b * c, d], [a, b, c * d], [a * b, c * d], [a, b, c, d], [a * c, d, b], [a * b * c * d], [1, c, a * b, d]]
      require(a * b * c * d < 200000)
      x = moved_of(choice(shapes))
      wanted = choice(shapes[1:] + shapes[:1])
    call: x, wanted, memory_config=output_memory(wanted, x.layout) if op == ttnn.reshape else omit
    reference: "lambda x, shape, **_: x.reshape(shape)"
  - op: ttnn.reshape_on_device
    draw: a, b, c, d = any_batch, any_batch, 32 * any_tiles, 32 * any_tiles
    call: placed([a, b, c, d], ttnn.bfloat16, either_layout(ttnn.bfloat16), any_interleaved, [-120, 120]), b, a, d, c
    reference: "lambda x, *shape: x.reshape(shape)"
  - op: ttnn.repeat
    draw: |
      x = moved_of(shape_of_rank(any_rank))
      times = [pick(1, 2, 1, 3) for size in x.shape]
      repeated = [x.shape[i] * times[i] for i in range(len(times))]
      require(prod(repeated) < 400000)
    call: x, times, memory_config=output_memory(repeated, x.layout)
    reference: "lambda x, times, **_: x.repeat(times)"
  - op: ttnn.repeat_interleave
    draw: x = moved_of(shape_of_rank(any_rank))
    call: x, pick(2, 3, 1), axis_of(x.shape), memory_config=maybe(any_interleaved)
    reference: "lambda x, times, dim, **_: x.repeat_interleave(times, dim)"
  - op: ttnn.expand
    draw: shape = shape_of_rank(any_rank)
    call: moved_of([pick(size, 1) for size in shape]), shape, memory_config=maybe(any_interleaved)
    reference: "lambda x, shape, **_: x.expand(shape)"
  - op: [ttnn.split, ttnn.chunk]
    draw: |
      x = any_moved
      axis, count = axis_of(x.shape), pick(2, 3, 4)
    call: x, count if op == ttnn.chunk else parts_of(x.shape[axis], count), axis
  - op: ttnn.roll
    draw: x = any_moved
    call: x, [pick(1, 32, between(-40, 40))], [axis_of(x.shape)]
    reference: torch.roll
  - op: ttnn.narrow
    draw: |
      x = any_moved
      axis = axis_of(x.shape)
      start = pick(0, between(0, x.shape[axis] - 1), between(0, x.shape[axis] - 1) // 32 * 32)
    call: x, axis, start, pick(x.shape[axis] - start, between(1, x.shape[axis] - start), min(32, x.shape[axis] - start))
    reference: torch.narrow
  - op: [ttnn.squeeze, ttnn.unsqueeze]
    draw: x = any_moved
    call: x, axis_of(x.shape)
  - op: ttnn.fold
    draw: down, across = pick(2, 1, 3), pick(2, 1, 3)
    call: moved([any_batch, down * between(1, 8), across * between(1, 8), pick(16, 32, 8, 3)], any_plain_float, either_layout(ttnn.bfloat16)), down, across
    reference: "lambda x, h, w: x.unflatten(2, (-1, w)).unflatten(1, (-1, h)).transpose(2, 3)"

  - op: ttnn.gather
    draw: |
      x = moved(any_shape, any_plain_float, either_layout(ttnn.bfloat16))
      axis = axis_of(x.shape)
    call: >
      x, axis, indices(with_size(x.shape, axis, pick(x.shape[axis], any_size)), pick(ttnn.uint32, ttnn.uint16), x.layout, x.shape[axis]),
      memory_config=maybe(any_interleaved), sub_core_grids=sub_core_grids
    reference: "lambda x, dim, index, **_: x.gather(dim, index)"
  - op: [ttnn.scatter, ttnn.scatter_add]
    draw: |
      x = placed(shape_of_rank(any_rank), pick(ttnn.bfloat16, ttnn.float32, ttnn.int32), either_layout(ttnn.bfloat16), scheme, small)
      some = with_size(x.shape, -1, between(1, x.shape[-1]))
    call: >
      x, -1, tensor(some, pick(ttnn.int32, ttnn.uint32, ttnn.uint16), x.layout, values=[0, x.shape[-1] - 1], distinct=True),
      placed(some, x.dtype, x.layout, any_interleaved, small), memory_config=maybe(any_interleaved)
  - op: ttnn.tosa_gather
    draw: shape = shape_of_rank(3)
    call: tiled(shape, ttnn.bfloat16, [-120, 120]), indices([shape[0], any_size], ttnn.uint32, ttnn.TILE_LAYOUT, shape[1])
  - op: ttnn.tosa_scatter
    draw: |
      shape = shape_of_rank(3)
      count = between(1, shape[1])
    call: >
      tiled(shape, ttnn.bfloat16, small), tensor([shape[0], count], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, shape[1] - 1], distinct=True),
      tiled(with_size(shape, 1, count), ttnn.bfloat16, small)
  - op: ttnn.embedding
    draw: |
      words, width, shape = between(2, 300), any_size, [any_batch, any_size]
      result_layout = pick(omit, ttnn.TILE_LAYOUT, ttnn.ROW_MAJOR_LAYOUT)
    call: >
      indices(shape, pick(ttnn.uint32, ttnn.uint32, ttnn.bfloat16), either_layout(ttnn.uint32), min(words, 256)),
      placed([words, width], ttnn.bfloat16, pick(ttnn.ROW_MAJOR_LAYOUT, ttnn.TILE_LAYOUT), any_interleaved, [-120, 120]),
      layout=result_layout, padding_idx=maybe(0), memory_config=output_memory(shape + [width], result_layout)
    reference: "lambda index, table, **_: table[index.long()]"
  - op: ttnn.embedding_bw
    draw: words, width, shape = 32 * any_tiles, 32 * any_tiles, [any_batch, 32 * pick(1, 2)]
    call: >
      indices(shape, ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, words), tiled([words, width], ttnn.bfloat16, small),
      tiled([1, 1, prod(shape), width], ttnn.bfloat16, [-4, 4]), dtype=ttnn.bfloat16
    reference: "lambda index, table, grad, **_: torch.zeros_like(table).index_add(0, index.flatten(), grad[0, 0])"
  - op: [ttnn.index_fill, ttnn.index_fill_new]
    draw: |
      x = moved(shape_of_rank(any_rank), pick(ttnn.bfloat16, ttnn.float32, ttnn.int32), ttnn.ROW_MAJOR_LAYOUT)
      axis = between(0, len(x.shape) - 1)
    call: x, axis, indices([between(1, 5)], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, x.shape[axis]), 7.0 if is_float(x.dtype) else 7
    reference: torch.index_fill
  - op: ttnn.indexed_fill
    draw: |
      x = moved([between(2, 6)] + shape_of_rank(3), ttnn.bfloat16, either_layout(ttnn.bfloat16))
      count = between(1, x.shape[0])
    call: >
      tensor([1, 1, 1, count], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, x.shape[0] - 1], distinct=True), x,
      like(x, with_size(x.shape, 0, count), small)
    reference: "lambda index, a, b: a.index_copy(0, index.flatten(), b)"
  - op: ttnn.nonzero
    call: row_major([1, 1, 1, any_size], ttnn.bfloat16, [0, 1])
    tolerance: unjudged

  - op: [ttnn.full, ttnn.zeros, ttnn.ones]
    draw: shape, of = any_shape, pick(ttnn.bfloat16, ttnn.float32, ttnn.int32)
    call: shape, any_fill(of) if op == ttnn.full else omit, dtype=of, layout=either_layout(of), device=device, memory_config=maybe(any_interleaved)
  - op: ttnn.arange
    call: between(0, 9), between(10, 200), between(1, 3), dtype=pick(ttnn.bfloat16, ttnn.float32, ttnn.int32), device=device
  - op: [ttnn.fill_rm, ttnn.fill_ones_rm]
    draw: |
      shape, fills = shape_of_rank(4), [7.0, -3.0] if op == ttnn.fill_rm else [omit, omit]
    call: >
      shape[0], shape[1], shape[2], shape[3], between(1, shape[2]), between(1, shape[3]), row_major([32, 32], ttnn.bfloat16, small),
      fills[0], fills[1]
    reference: "lambda n, c, h, w, rows, columns, _, high=1, low=0: F.pad(torch.full((n, c, rows, columns), high), (0, w - columns, 0, h - rows), value=low)"
  - op: [ttnn.rand, ttnn.randn]
    call: ttnn.Shape(any_shape), device=device, dtype=any_plain_float, seed=between(1, 9)
    tolerance: unjudged
  - op: [ttnn.uniform, ttnn.bernoulli]
    call: tiled(any_shape, any_plain_float, [0, 1, 0.0625]), seed=between(1, 9)
    tolerance: unjudged
