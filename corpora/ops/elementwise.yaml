# Elementwise ops and their gradients. Most are driven from their signatures, and these entries only add to that.
llkfuzz: 1
define:
  output_tensor: preallocated(x.shape, x.dtype, x.layout)
  input_grad: output_tensor
  # A second operand: broadcast or not, and of the same dtype or not.
  operand: |
    of = pick(x.dtype, another_float(x.dtype)) if is_float(x.dtype) and x.layout == ttnn.TILE_LAYOUT else x.dtype
    placed(broadcast_from(x.shape), of, x.layout, pick(scheme, scheme, scheme, any_scheme), x.values)
  # One row, one column or one element of each matrix, or all of it; and of every batch or of just one.
  part_of(shape): |
    kept = pick([1, shape[-1]], [shape[-2], 1], [1, 1], shape[-2:])
    pick(shape[:-2], [pick(size, 1) for size in shape[:-2]]) + kept
  any_activation: ttnn.UnaryWithParam(pick(ttnn.UnaryOpType.RELU, ttnn.UnaryOpType.NEG, ttnn.UnaryOpType.ABS, ttnn.UnaryOpType.SQUARE))
  complex(shape): ttnn.complex_tensor(tiled(shape, ttnn.bfloat16, [1, 8]), tiled(shape, ttnn.bfloat16, small))

describe:
  - op: [ttnn.add, ttnn.subtract, ttnn.multiply, ttnn.rsub, ttnn.divide, ttnn.squared_difference, ttnn.eq, ttnn.ne,
                 ttnn.lt, ttnn.le, ttnn.gt, ttnn.ge, ttnn.logical_and, ttnn.logical_or, ttnn.logical_xor, ttnn.maximum,
                 ttnn.minimum, ttnn.logaddexp, ttnn.logaddexp2, ttnn.ldexp, ttnn.bias_gelu]
    draw: |
      x = first_tensor
      other = pick(operand, operand, operand, any_scalar)
      a, b = pick([x, other], [x, other], [other, x] if len(other) else [x, other])
    call: >
      a, b, dtype=pick(omit, any_float_dtype) if is_float(x.dtype) else omit, memory_config=memory_config,
      output_tensor=output_tensor, sub_core_grids=sub_core_grids
  - op: [ttnn.add, ttnn.subtract, ttnn.multiply]
    draw: x = placed(any_shape, any_float_dtype, ttnn.TILE_LAYOUT, scheme, small)
    call: >
      x, operand, fast_and_approximate_mode=maybe(any_bool), memory_config=memory_config, activations=maybe([any_activation]),
      input_tensor_a_activations=maybe([any_activation]), input_tensor_b_activations=maybe([any_activation])
    # Some releases' golden functions leave the activations out.
    reference: >
      lambda a, b, activations=(), input_tensor_a_activations=(), input_tensor_b_activations=(), **_:
      activate(getattr(torch, op[5:])(activate(a, input_tensor_a_activations), activate(b, input_tensor_b_activations)), activations)
  - op: [ttnn.where, ttnn.addcmul, ttnn.addcdiv, ttnn.lerp, ttnn.mac]
    draw: x = first_tensor
    call: >
      x, like(x, broadcast_from(x.shape), x.values), like(x, broadcast_from(x.shape), x.values), memory_config=memory_config,
      value=maybe(any_scalar) if op in [ttnn.addcmul, ttnn.addcdiv] else omit
  - op: [ttnn.where, ttnn.mac]
    draw: x = first_tensor
    call: x, pick(any_scalar, like(x, broadcast_from(x.shape), x.values)), pick(any_scalar, like(x, broadcast_from(x.shape), x.values))
  - op: ttnn.lerp
    draw: x = first_tensor
    call: x, like(x, broadcast_from(x.shape), x.values), any_float
  # Any operand may be broadcast, each in its own way. Each way has its own kernels.
  - op: [ttnn.add, ttnn.subtract, ttnn.multiply, ttnn.divide, ttnn.maximum, ttnn.lt, ttnn.logaddexp]
    draw: |
      x = first_tensor
      require(len(x.shape) > 1)
      layout = either_layout(x.dtype)
    call: >
      placed(part_of(x.shape), x.dtype, layout, scheme, x.values), placed(part_of(x.shape), x.dtype, layout, pick(any_interleaved, scheme), x.values),
      memory_config=maybe(any_interleaved)
  - op: [ttnn.where, ttnn.addcmul, ttnn.addcdiv, ttnn.lerp, ttnn.mac]
    draw: |
      x = first_tensor
      require(len(x.shape) > 1)
      a, b, c = [like(x, part_of(x.shape), x.values) for i in range(3)]
      scalar = pick(0, 2, 1) if op in [ttnn.where, ttnn.mac] else pick(0, 2) if op == ttnn.lerp else 0
    call: a, any_scalar if scalar == 1 else b, any_scalar if scalar == 2 else c, memory_config=maybe(any_interleaved)

  # These only select, compare or move bits.
  - op: [ttnn.abs, ttnn.neg, ttnn.identity, ttnn.relu, ttnn.relu6, ttnn.relu_min, ttnn.relu_max, ttnn.sign, ttnn.signbit,
         ttnn.floor, ttnn.ceil, ttnn.trunc, ttnn.eqz, ttnn.nez, ttnn.ltz, ttnn.lez, ttnn.gtz, ttnn.gez, ttnn.isinf, ttnn.isnan,
         ttnn.isfinite, ttnn.isposinf, ttnn.isneginf, ttnn.logical_not, ttnn.bitwise_*, ttnn.clamp, ttnn.clip, ttnn.hardtanh,
         ttnn.heaviside, ttnn.threshold, ttnn.fill, ttnn.where, ttnn.tril, ttnn.triu, ttnn.*_like]
    tolerance: exact

  - op: [ttnn.clamp, ttnn.clip, ttnn.clamp_bw, ttnn.clip_bw]
    draw: |
      x = first_tensor
      low = pick(any_scalar, like(x, x.shape, [-8, 0]))
      high = like(x, x.shape, [1, 8]) if len(low) else low + pick(1, 3, 0)
    call: x, any_tensor if op in [ttnn.clamp_bw, ttnn.clip_bw] else omit, min=low, max=high, memory_config=memory_config
  - op: [ttnn.bitwise_*_shift, ttnn.logical_*_shift]
    draw: x = first_tensor
    call: x, pick(between(0, 15), like(x, broadcast_from(x.shape), [0, 15])), memory_config=memory_config
  - op: [ttnn.tril, ttnn.triu]
    draw: diagonal = maybe(between(-40, 40))
  - op: [ttnn.celu, ttnn.elu, ttnn.celu_bw, ttnn.elu_bw]
    draw: alpha = maybe(pick(2.0, 0.5))
  - op: ttnn.gelu_bw
    draw: variant = maybe(ttnn.GeluVariant.Tanh)
  # These have kernels for rows, whatever their documentation says.
  - op: [ttnn.gelu_bw, ttnn.sigmoid_bw, ttnn.tanh_bw]
    draw: documented_layouts = [ttnn.TILE_LAYOUT, ttnn.ROW_MAJOR_LAYOUT]
  # Given a scalar such as 2.0, these golden functions turn integers into float32, which loses their low bits.
  - op: ttnn.pow
    reference: "lambda x, y, **_: torch.pow(x, int(y) if isinstance(y, float) and y >= 0 and y.is_integer() else y)"
  - op: ttnn.relu_min
    reference: "lambda x, lower_limit, **_: x.clamp(min=lower_limit if x.is_floating_point() else int(lower_limit))"
  - op: ttnn.round
    draw: decimals = maybe(between(0, 2))
  - op: [ttnn.div, ttnn.rdiv]
    draw: rounding_mode = pick(omit, "floor", "trunc")
  - op: [ttnn.l1_loss, ttnn.mse_loss]
    draw: |
      reduction = pick(omit, ttnn.LossReductionMode.SUM, ttnn.LossReductionMode.MEAN)
      memory_config, output_tensor = maybe(any_interleaved), omit
  # These divide by zero on the way, and in a block of floats one infinity spoils the rest.
  - op: ttnn.div_no_nan*
    draw: documented_dtypes = [ttnn.bfloat16]
  # Their documentation limits the domain.
  - op: [ttnn.digamma, ttnn.digamma_bw, ttnn.lgamma_bw, ttnn.multigammaln, ttnn.multigammaln_bw]
    draw: domain = [2, 16, 0.0625]
  - op: [ttnn.tan, ttnn.tan_bw]
    draw: domain = [-1.4375, 1.4375, 0.0625]
  - op: [ttnn.cosh*, ttnn.sinh*, ttnn.i0*, ttnn.i1]
    draw: domain = pick(small, fractions)
  - op: ttnn.lcm
    draw: |
      of = any_dtype
      x = placed(any_shape, of, layout_for(of), scheme, pick(small, [1, 100], [-32768, 32767]))
  - op: [ttnn.polygamma, ttnn.polygamma_bw]
    draw: |
      domain = [1, 8, 0.0625]
      k, n = between(1, 6), between(1, 6)
  - op: ttnn.polyval
    draw: coeffs = [any_float for i in range(between(1, 5))]
  - op: ttnn.unary_chain
    draw: ops_chain = [any_activation for i in range(between(1, 3))]
    reference: "lambda x, ops_chain, **_: activate(x, ops_chain)"
  - op: [ttnn.glu, ttnn.reglu, ttnn.geglu, ttnn.swiglu]
    draw: shape = sizes_of_rank(4)
    call: tiled(with_size(shape, -1, 64 * any_tiles), any_dtype, domain), -1, memory_config=maybe(any_interleaved)
  - op: ttnn.prelu
    draw: x = first_tensor
    call: x, pick(any_float, tiled([([1] + x.shape + [1])[2]], x.dtype, fractions)), memory_config=maybe(any_interleaved)
  - op: ttnn.outer
    draw: of = any_dtype
    call: tiled([any_size], of, small), tiled([any_size], of, small), memory_config=maybe(any_interleaved)
  - op: ttnn.snake_beta
    draw: x = first_tensor
    call: x, tiled(x.shape[-1:], x.dtype, positive), tiled(x.shape[-1:], x.dtype, [1, 4, 0.0625]), memory_config=memory_config
  # It is documented to run on the shards' cores, or else on one core.
  - op: ttnn.plus_one
    call: >
      placed(sizes_of_rank(pick(1, 2, 4)), pick(ttnn.int32, ttnn.uint32), ttnn.ROW_MAJOR_LAYOUT, scheme, [0, 100]),
      sub_core_grids=scheme[4] if is_sharded(scheme) else maybe(some_cores(1))
    reference: "lambda x, **_: x + 1"
  - op: ttnn.bcast
    draw: |
      x = placed(sizes_of_rank(4), any_float_dtype, ttnn.TILE_LAYOUT, scheme, small)
      along, height, width = pick([ttnn.BcastOpDim.H, 1, x.shape[3]], [ttnn.BcastOpDim.W, x.shape[2], 1], [ttnn.BcastOpDim.HW, 1, 1])
    call: >
      x, tiled(pick([1, 1], x.shape[:2]) + [height, width], x.dtype, small),
      pick(ttnn.BcastOpMath.ADD, ttnn.BcastOpMath.SUB, ttnn.BcastOpMath.MUL), along, memory_config=memory_config
    reference: 'lambda a, b, math, along, **_: {"ADD": a + b, "SUB": a - b, "MUL": a * b}[math.name]'
    tolerance: exact
  - op: ttnn.typecast
    draw: |
      of = every_dtype
      x = placed(any_shape, of, either_layout(of), scheme, [0, 100])
    call: x, every_dtype, memory_config=memory_config, sub_core_grids=sub_core_grids
    reference: "lambda x, *_, **__: x"
    tolerance: exact
  # An integer's bits are those of a normal float, since a denormal or a NaN need not survive Dest.
  - op: ttnn.bitcast
    draw: |
      of, to, values = pick([ttnn.bfloat16, ttnn.uint16, fractions], [ttnn.uint16, ttnn.bfloat16, [15360, 17408]],
                            [ttnn.float32, ttnn.uint32, "edges"], [ttnn.uint32, ttnn.float32, [1056964608, 1090519040]],
                            [ttnn.int32, ttnn.uint32, "edges"], [ttnn.uint32, ttnn.int32, "edges"])
      x = placed(any_shape, of, either_layout(of), scheme, values)
    call: x, to, memory_config=memory_config, output_tensor=preallocated(x.shape, to, x.layout)
    reference: >
      lambda x, to, **_:
      x.bfloat16().view(torch.int16).long() % 2**16 if to == ttnn.uint16 else
      x.short().view(torch.bfloat16).float() if to == ttnn.bfloat16 else
      x.int().view(torch.float32) if to == ttnn.float32 else
      x.int().long() if to == ttnn.int32 else
      (x.view(torch.int32) if x.is_floating_point() else x).long() % 2**32
    tolerance: exact
  - op: ttnn.quantize
    draw: x = placed(any_shape, any_plain_float, ttnn.TILE_LAYOUT, scheme, small)
    call: x, pick(0.5, 0.25, 1.0), between(0, 9), memory_config=memory_config
  - op: ttnn.dequantize
    draw: x = placed(any_shape, ttnn.int32, ttnn.TILE_LAYOUT, scheme, small)
    call: x, pick(0.5, 0.25, 2.0), between(0, 9), memory_config=memory_config
  - op: ttnn.requantize
    draw: x = placed(any_shape, ttnn.int32, ttnn.TILE_LAYOUT, scheme, small)
    call: x, pick(1.0, 2.0), between(0, 9), pick(0.5, 1.0), between(0, 9), memory_config=memory_config
  - op: [ttnn.real, ttnn.imag, ttnn.angle, ttnn.conj, ttnn.is_real, ttnn.is_imag, ttnn.polar]
    call: complex(any_shape), memory_config=any_interleaved
  - op: [ttnn.real_bw, ttnn.imag_bw, ttnn.angle_bw]
    draw: shape = any_shape
    call: tiled(shape, ttnn.bfloat16, small), complex(shape), memory_config=any_interleaved
  - op: [ttnn.conj_bw, ttnn.polar_bw]
    draw: shape = any_shape
    call: complex(shape), complex(shape), memory_config=any_interleaved
  - op: ttnn.concat_bw
    draw: |
      shape, axis, more = tiles_of_rank(4), between(0, 3), 32 * any_tiles
      x = tiled(with_size(shape, axis, shape[axis] + more), any_dtype, small)
    call: x, tiled(shape, x.dtype, small), tiled(with_size(shape, axis, more), x.dtype, small), axis
  - op: ttnn.repeat_bw
    draw: shape, times = [1] + tiles_of_rank(3), between(2, 4)
    call: tiled([times] + shape[1:], ttnn.bfloat16, small), tiled(shape, ttnn.bfloat16, small), ttnn.Shape([times, 1, 1, 1])
  - op: ttnn.prod_bw
    draw: shape = tiles_of_rank(4)
    call: tiled(with_size(shape, 1, 1), ttnn.bfloat16, small), tiled(shape, ttnn.bfloat16, [1, 2]), dim=1
    reference: "lambda grad, x, dim: [grad * x.prod(dim, keepdim=True) / x]"
