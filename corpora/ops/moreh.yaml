# Moreh's ops for training. They take interleaved tiles, most often of bfloat16, and seldom check the shapes of gradients.
llkfuzz: 1
define:
  halves(shape, values): tiled(shape, ttnn.bfloat16, values)
  room_for(shape): halves(shape, small)
  # Sums in bfloat16 over many more tiles than this lose more than the tolerance allows.
  modest(rank): |
    shape = pick(shape_of_rank(rank), shape_of_rank(rank), tiles_of_rank(rank))
    require(prod(shape[:-2]) * prod([parts_of(size, 32) for size in shape[-2:]]) <= 48)
    shape
  any_modest: modest(pick(2, 4, 3, 4, 5))
  # One is for more tiles than there are cores.
  any_modest_or_many: pick(any_modest, any_modest, any_modest, [between(5, 12), between(7, 12), any_size % 40 + 1, any_size % 40 + 1])
  any_axes(shape): pick([len(shape) - 1], [between(0, len(shape) - 1)], [between(0, len(shape) - 1)], shuffled(range(len(shape)))[-2:])
  # Only a batch dimension can be dropped.
  keeps_for(shape, axes): True if [axis for axis in axes if axis >= len(shape) - 2] else any_bool
  # Too many tiles for L1 to hold a row, which selects the "large" kernels.
  beyond_l1: between(380, 400)
  softmax_strategy(kinds, shape, axis): |
    (pick(omit, kinds[0]) if axis == len(shape) - 1 else pick(omit, kinds[1]) if axis == len(shape) - 2 else omit)
  # It is infinite as a C++ float.
  infinite: 1e39

describe:
  - op: [ttnn.moreh_sum, ttnn.moreh_sum_backward, ttnn.moreh_cumsum*, ttnn.moreh_dot*, ttnn.moreh_matmul*, ttnn.moreh_bmm*,
         ttnn.moreh_linear*, ttnn.moreh_getitem, ttnn.moreh_fold, ttnn.moreh_full*, ttnn.moreh_arange, ttnn.moreh_nll_loss_unreduced_backward]
    tolerance: exact

  - op: [ttnn.moreh_sum, ttnn.moreh_mean, ttnn.moreh_norm]
    draw: |
      shape, of = any_modest_or_many, pick(ttnn.bfloat16, ttnn.int32) if op == ttnn.moreh_sum else ttnn.bfloat16
      axes = any_axes(shape)
      require(prod([shape[axis] for axis in axes]) <= 3000)
      keeps = keeps_for(shape, axes)
    call: >
      tiled(shape, of, [-1, 1] if op == ttnn.moreh_sum and is_float(of) else pick(small, [1, 8])),
      pick(2.0, 0.0, infinite, -infinite, 1.0, 2.5) if op == ttnn.moreh_norm else omit, dim=axes[0] if len(axes) == 1 else axes, keepdim=keeps,
      output=pick(omit, omit, tiled(reduced(shape, axes, keeps), of, small)), memory_config=maybe(any_interleaved),
      compute_kernel_config=compute_kernel_config if is_float(of) else maybe(compute_config(True))
  - op: ttnn.moreh_norm
    reference: "lambda x, p, dim, **_: torch.linalg.vector_norm(x, p if abs(p) < 1e38 else p * torch.inf, dim)"
  - op: [ttnn.moreh_sum_backward, ttnn.moreh_mean_backward, ttnn.moreh_norm_backward]
    draw: |
      shape = any_modest_or_many
      axes = any_axes(shape)
      keeps = keeps_for(shape, axes)
      less, is_norm = reduced(shape, axes, keeps), op == ttnn.moreh_norm_backward
    call: >
      halves(shape, small) if is_norm else omit, halves(less, [4, 8]) if is_norm else omit, halves(less, small if is_norm else [-120, 120]),
      pick(2.0, 1.0, 3.0, 2.5) if is_norm else omit, input=halves(shape, small) if op == ttnn.moreh_sum_backward else omit, dim=axes,
      keepdim=keeps, input_grad=room_for(shape), compute_kernel_config=compute_kernel_config
  - op: ttnn.moreh_norm_backward
    reference: >
      lambda x, y, grad, p, dim, **_:
      x.sign() * (x.abs() / y.reshape(kept := x.sum(dim, keepdim=True).shape)) ** (p - 1) * grad.reshape(kept)
  - op: ttnn.moreh_abs_pow
    draw: shape = any_modest_or_many
    call: halves(shape, fractions), pick(2.0, 1.0, 3.0, 0.5, 2.5), output=maybe(room_for(shape)), compute_kernel_config=compute_kernel_config
  - op: ttnn.moreh_cumsum*
    draw: shape = any_modest
    call: halves(shape, [-1, 1]), between(0, len(shape) - 1), memory_config=maybe(any_interleaved)

  - op: [ttnn.moreh_softmax, ttnn.moreh_softmin, ttnn.moreh_logsoftmax]
    draw: |
      x = tiled(any_modest_or_many, any_float_dtype, fractions)
      axis = axis_of(x.shape) % len(x.shape)
      large = [ttnn.operations.moreh.SoftmaxOpParallelizationStrategy.LARGE_W,
               ttnn.operations.moreh.SoftmaxOpParallelizationStrategy.LARGE_H]
    call: >
      x, axis, strategy=softmax_strategy(large, x.shape, axis), output_tensor=pick(omit, omit, tiled(x.shape, x.dtype, small)),
      compute_kernel_config=compute_kernel_config
  - op: [ttnn.moreh_softmax_backward, ttnn.moreh_softmin_backward, ttnn.moreh_logsoftmax_backward]
    draw: |
      shape, of = any_modest_or_many, pick(ttnn.bfloat16, ttnn.bfloat16, ttnn.bfloat8_b)
      axis = axis_of(shape) % len(shape)
      large = [ttnn.operations.moreh.SoftmaxBackwardOpParallelizationStrategy.LARGE_W,
               ttnn.operations.moreh.SoftmaxBackwardOpParallelizationStrategy.LARGE_H]
    call: >
      tiled(shape, of, [-4, -1, 0.25] if op == ttnn.moreh_logsoftmax_backward else [0, 0.5, 0.125]), tiled(shape, of, [-1, 1]), axis,
      strategy=softmax_strategy(large, shape, axis), input_grad_tensor=pick(omit, omit, tiled(shape, of, small)),
      compute_kernel_config=compute_kernel_config

  - op: ttnn.moreh_layer_norm*
    draw: |
      is_large = pick(False, False, False, True)
      shape = [between(1, 40), size_of(beyond_l1)] if is_large else any_modest
      count = 1 if is_large else between(1, len(shape))
      inner, outer = shape[-count:], shape[:-count] if count < len(shape) else [1, 1]
      config = compute_config(True) if is_large else compute_kernel_config
  - op: ttnn.moreh_layer_norm
    call: >
      halves(shape, fractions), count, 1e-5, maybe(halves(inner, [0.5, 2, 0.25])), maybe(halves(inner, fractions)), output=maybe(room_for(shape)),
      mean=maybe(room_for(outer)), rstd=maybe(room_for(outer)), compute_kernel_config=config
  - op: ttnn.moreh_layer_norm_backward
    call: >
      halves(shape, [-1, 1]), halves(shape, [-2, 2]), halves(outer, [-1, 1]), halves(outer, [0.5, 1, 0.5]), count,
      gamma=maybe(halves(inner, [1, 2])), input_grad=room_for(shape), gamma_grad=maybe(room_for(inner)), beta_grad=maybe(room_for(inner)),
      compute_kernel_config=config
  - op: ttnn.moreh_group_norm*
    draw: |
      is_large = pick(False, False, False, True)
      groups = 1 if is_large else pick(1, 2, 3, 4)
      shape = ([1, 4, size_of(10), size_of(10)] if is_large else
               [pick(1, 2, 3), groups * pick(1, 2, 3, 9), size_of(pick(1, 2)), size_of(pick(1, 2))])
      each, stats = [1, 1, 1, shape[1]], [1, 1, shape[0], groups]
      config = compute_config(True) if is_large else compute_kernel_config
  - op: ttnn.moreh_group_norm
    call: >
      halves(shape, fractions), groups, 1e-5, maybe(halves(each, [0.5, 2, 0.25])), maybe(halves(each, fractions)),
      are_required_outputs=[True, any_bool, any_bool], compute_kernel_config=config
  - op: ttnn.moreh_group_norm_backward
    draw: wanted = pick([True, False, False], [True, True, True], [False, True, False], [False, False, True])
    call: >
      halves(shape, [-1, 1]), halves(shape, [-2, 2]), halves(stats, [-1, 1]), halves(stats, [0.5, 1, 0.5]), groups, are_required_outputs=wanted,
      gamma=maybe(halves(each, [1, 2])), input_grad=room_for(shape) if wanted[0] else omit, gamma_grad=room_for(each) if wanted[1] else omit,
      beta_grad=room_for(each) if wanted[2] else omit, compute_kernel_config=config

  - op: [ttnn.moreh_matmul*, ttnn.moreh_bmm*, ttnn.moreh_linear*]
    draw: |
      m, k, n, batch = any_size, any_size, any_size, pick([], [pick(1, 2, 3)], [pick(1, 2, 3), pick(1, 2)])
      wanted, bias_shape = pick([True, True], [True, False], [False, True]), pick([1, n], [1, 1])
  - op: ttnn.moreh_matmul
    draw: turns_a, turns_b = maybe(True), maybe(True)
    call: >
      halves([pick(size, 1) for size in batch] + ([k, m] if turns_a else [m, k]), [-1, 1]),
      halves(pick(batch, []) + ([n, k] if turns_b else [k, n]), [-1, 1]), transpose_input=turns_a, transpose_other=turns_b,
      bias=maybe(halves(bias_shape, small)), compute_kernel_config=compute_kernel_config
  - op: ttnn.moreh_matmul_backward
    draw: a, b = batch + [m, k], pick(batch, [1 for size in batch]) + [k, n]
    call: >
      halves(batch + [m, n], [-1, 1]), halves(a, [-1, 1]), halves(b, [-1, 1]), are_required_outputs=wanted,
      input_a_grad=room_for(a) if wanted[0] else omit, input_b_grad=room_for(b) if wanted[1] else omit, compute_kernel_config=compute_kernel_config
  - op: ttnn.moreh_bmm
    draw: count = any_batch
    call: >
      halves([count, m, k], [-1, 1]), halves([count, k, n], [-1, 1]), output=maybe(room_for([count, m, n])),
      compute_kernel_config=compute_kernel_config
  - op: ttnn.moreh_bmm_backward
    draw: count = any_batch
    call: >
      halves([count, m, n], [-1, 1]), halves([count, m, k], [-1, 1]), halves([count, k, n], [-1, 1]), are_required_outputs=wanted,
      input_grad=room_for([count, m, k]) if wanted[0] else omit, mat2_grad=room_for([count, k, n]) if wanted[1] else omit,
      compute_kernel_config=compute_kernel_config
  - op: ttnn.moreh_linear
    call: >
      halves(batch + [m, k], [-1, 1]), halves([n, k], [-1, 1]), bias=maybe(halves(bias_shape, small)), compute_kernel_config=compute_kernel_config
    reference: "lambda x, weight, bias=0, **_: x @ weight.T + bias"
  - op: ttnn.moreh_linear_backward
    draw: require(prod(batch) * m * (n if bias_shape[1] == 1 else 1) <= 3000)
    call: >
      halves(batch + [m, n], [-1, 1]), halves(batch + [m, k], [-1, 1]), halves([n, k], [-1, 1]), are_required_outputs=wanted + [True],
      bias=halves(bias_shape, small), input_grad=room_for(batch + [m, k]) if wanted[0] else omit,
      weight_grad=room_for([n, k]) if wanted[1] else omit, bias_grad=room_for(bias_shape), compute_kernel_config=compute_kernel_config
    reference: >
      lambda grad, x, weight, bias, **_: [grad @ weight, (grad.mT @ x).sum_to_size(weight.shape), grad.sum_to_size(bias.shape)]
  - op: ttnn.moreh_dot
    draw: shape, of = [1, 1, 1, any_size], pick(ttnn.bfloat16, ttnn.bfloat8_b)
    call: tiled(shape, of, [-1, 1]), tiled(shape, of, [-1, 1]), compute_kernel_config=compute_kernel_config
  - op: ttnn.moreh_dot_backward
    draw: shape, wanted = [1, 1, 1, any_size], pick([True, True], [True, False], [False, True])
    call: >
      halves([1, 1, 1, 1], small), halves(shape, small), halves(shape, small), input_grad=room_for(shape) if wanted[0] else omit,
      other_grad=room_for(shape) if wanted[1] else omit

  - op: ttnn.moreh_nll_loss*
    draw: |
      rest = pick([], [any_size], [between(1, 40), between(1, 40)])
      shape = [any_batch, between(2, 40)] + rest if rest else [any_size, any_size]
      shape = pick(shape, shape, shape, [2, 64 * beyond_l1] if op == ttnn.moreh_nll_loss else shape)
      target = indices(shape[:1] + shape[2:], ttnn.int32, ttnn.TILE_LAYOUT, shape[1])
      weight, ignored = maybe(halves([shape[1]], [1, 2])), maybe(between(0, 1))
  # The op writes the divisor, so that is no input.
  - op: ttnn.moreh_nll_loss
    draw: reduction = pick("none", "sum", "mean", "mean")
    call: >
      halves(shape, [-8, -1]), target, reduction, weight_tensor=weight, ignore_index=ignored, compute_kernel_config=compute_kernel_config,
      divisor_tensor=ttnn.clone(room_for([1])) if reduction == "mean" else omit
  - op: ttnn.moreh_nll_loss_backward
    draw: is_mean = any_bool
    call: >
      target, halves([1], [1, 8]), is_mean, weight_tensor=weight, input_grad_tensor=room_for(shape),
      divisor_tensor=halves([1], [1, 4]) if is_mean else omit, ignore_index=ignored, compute_kernel_config=compute_kernel_config
  - op: ttnn.moreh_nll_loss_unreduced_backward
    call: target, halves(target.shape, small), weight_tensor=weight, input_grad_tensor=room_for(shape), ignore_index=ignored

  # The rates are large, so that a step is much more than the tolerance.
  - op: [ttnn.moreh_adam, ttnn.moreh_adamw]
    draw: shape, keeps_max = any_modest_or_many, any_bool
    call: >
      halves(shape, fractions), halves(shape, fractions), halves(shape, fractions), halves(shape, [1, 4, 0.25]), lr=pick(1.0, 0.5), beta1=0.5,
      beta2=0.75, eps=1e-8, weight_decay=pick(0.0, 0.25), step=between(1, 4), amsgrad=keeps_max,
      max_exp_avg_sq_in=halves(shape, [1, 4, 0.25]) if keeps_max else omit, param_out=maybe(room_for(shape)),
      compute_kernel_config=compute_kernel_config
  - op: ttnn.moreh_sgd
    draw: |
      shape, momentum = any_modest_or_many, pick(0.0, 0.5, 0.5)
      is_nesterov, has_begun = momentum > 0 and any_bool, momentum > 0 and any_bool
    call: >
      halves(shape, small), halves(shape, small), momentum_buffer_in=halves(shape, small) if has_begun else omit, param_out=room_for(shape),
      momentum_buffer_out=room_for(shape) if momentum > 0 else omit, lr=pick(1.0, 0.5), momentum=momentum,
      dampening=0.0 if is_nesterov else pick(0.0, 0.5), weight_decay=pick(0.0, 0.25), nesterov=is_nesterov, momentum_initialized=has_begun,
      compute_kernel_config=compute_kernel_config
  # Every tensor is scaled in place. The first is judged, and the others are copies.
  - op: ttnn.moreh_clip_grad_norm
    call: >
      [halves(modest(4), small)] + [ttnn.clone(halves(modest(4), small)) for i in range(between(0, 2))], pick(100.0, 1000.0),
      pick(2.0, 1.0, 2.5), compute_kernel_config=compute_kernel_config
    reference: "lambda all, most, p, **_: all[0] * (most / (torch.cat([x.flatten() for x in all]).norm(p) + 1e-6)).clamp(max=1)"
    writes: 0

  - op: ttnn.moreh_getitem
    draw: |
      x = placed(any_modest, pick(ttnn.bfloat16, ttnn.int32), either_layout(ttnn.bfloat16), any_interleaved, [-120, 120])
      last = between(0, len(x.shape) - (1 if x.layout == ttnn.TILE_LAYOUT else 2))
      axes, count = range(last + 1)[-pick(1, 2, 3):], pick(4, between(1, 40))
      layout = pick(ttnn.ROW_MAJOR_LAYOUT, x.layout)
    call: x, [indices([1, count] if layout == ttnn.TILE_LAYOUT else [count], ttnn.int32, layout, x.shape[axis]) for axis in axes], axes
  - op: ttnn.moreh_fold
    draw: |
      size, kernel, dilation = [between(4, 12), between(4, 12)], [between(1, 3), between(1, 3)], [pick(1, 2), pick(1, 2)]
      padding, stride = [pick(0, 1), pick(0, 1)], [pick(1, 2), pick(1, 2)]
      places = [(size[i] + 2 * padding[i] - dilation[i] * (kernel[i] - 1) - 1) // stride[i] + 1 for i in range(2)]
      require(places[0] > 0 and places[1] > 0)
    call: >
      row_major(pick([], [any_batch]) + [any_batch * prod(kernel), prod(places)], any_plain_float, small), output_size=size, kernel_size=kernel,
      dilation=dilation, padding=padding, stride=stride
  - op: ttnn.moreh_arange
    draw: start, step = between(-20, 20), pick(1, 2, -1, 3)
    call: >
      start, start + step * between(1, 70), step, device, untilize_out=maybe(True), dtype=pick(ttnn.bfloat16, ttnn.float32, ttnn.int32),
      memory_config=maybe(any_interleaved)
  - op: ttnn.moreh_full
    draw: |
      shape, of = sizes_of_rank(pick(2, 4, 3)), pick(ttnn.bfloat16, ttnn.float32, ttnn.int32)
      layout = either_layout(of)
    call: shape, any_fill(of), device, dtype=of, layout=layout, memory_config=maybe(memory_of(scheme, shape, layout))
  - op: ttnn.moreh_full_like
    draw: of = pick(ttnn.bfloat16, ttnn.float32, ttnn.int32)
    call: placed(sizes_of_rank(pick(2, 4, 3)), of, either_layout(of), scheme, small), any_fill(of)
