"""Calls each of many ttnn ops once, under pytest, for bench_op_builds.c and bench_compile.c. It checks no value.

$OP_CALLS_WIDTH, in tiles, shapes the tensors, so that another width makes a new call of each op.
"""

import os
from collections.abc import Callable
from typing import Any

import pytest
import ttnn

WIDTH = 32 * int(os.environ.get("OP_CALLS_WIDTH", "2"))
BF16, F32, I32, U32 = ttnn.bfloat16, ttnn.float32, ttnn.int32, ttnn.uint32
TILES, ROWS = ttnn.TILE_LAYOUT, ttnn.ROW_MAJOR_LAYOUT
moreh, experimental, transformer = ttnn.operations.moreh, ttnn.experimental, ttnn.transformer
device = ttnn.open_device(device_id=0, l1_small_size=16384)


def tensor(*shape: int, dtype: Any = BF16, layout: Any = TILES, memory: Any = ttnn.DRAM_MEMORY_CONFIG) -> Any:
    count = 1
    for side in shape:
        count *= side
    values = [(i % 7 + 1) / 8 if dtype in (BF16, F32) else i % 2 for i in range(count)]
    return ttnn.to_device(ttnn.Tensor(values, list(shape), dtype, layout), device, memory_config=memory)


def x(dtype: Any = BF16) -> Any:
    return tensor(1, 1, 32, WIDTH, dtype=dtype)


def rows(*shape: int, dtype: Any = BF16) -> Any:
    return tensor(*(shape or (1, 1, 32, WIDTH)), dtype=dtype, layout=ROWS)


def shards(height: int, y: int, how: Any = ttnn.ShardStrategy.HEIGHT) -> Any:
    return ttnn.create_sharded_memory_config((height, WIDTH), ttnn.CoreGrid(y=y, x=1), how)


def heads() -> Any:
    return tensor(1, 2, 64, WIDTH)


def column() -> Any:
    return tensor(1, 1, 32, 1)


def square() -> Any:
    return tensor(1, 1, WIDTH, WIDTH)


def image() -> Any:
    return rows(1, 1, 64, WIDTH)


def convolve(op: Any) -> Any:
    weights = ttnn.Tensor([0.5] * (WIDTH * WIDTH * 9), [WIDTH, WIDTH, 3, 3], BF16, ROWS)
    sizes = {"in_channels": WIDTH, "out_channels": WIDTH, "batch_size": 1, "input_height": 8, "input_width": 8}
    return op(input_tensor=image(), weight_tensor=weights, device=device, kernel_size=(3, 3), stride=(1, 1), **sizes)


CALLS: dict[str, Callable[[], Any]] = {}


def each(names: str, arguments: Callable[[], tuple[Any, ...]], **keywords: Any) -> None:
    def call(name: str) -> Callable[[], Any]:
        return lambda: getattr(ttnn, name)(*arguments(), **keywords)

    CALLS.update({name: call(name) for name in names.split()})


each(
    """abs acos acosh asin asinh atan atanh cbrt ceil celu cos cosh deg2rad digamma elu eqz erf erfc erfinv exp exp2 expm1
    floor frac gelu gez gtz hardmish hardshrink hardsigmoid hardswish hardtanh i0 i1 identity isfinite isinf isnan
    isneginf isposinf lez lgamma log log10 log1p log2 log_sigmoid logical_not logit ltz mish neg nez rad2deg reciprocal
    relu relu6 round rsqrt selu sigmoid sigmoid_accurate sign signbit silu sin sinh softplus softshrink softsign sqrt
    square swish tan tanh tanhshrink trunc xielu tril triu clone ones_like zeros_like move untilize bernoulli uniform
    softmax softmax_in_place layer_norm rms_norm layer_norm_pre_all_gather rms_norm_pre_all_gather std_hw var_hw
    normalize_hw alt_complex_rotate90""",
    lambda: (x(),),
)
each("fill heaviside leaky_relu relu_max relu_min rdiv rpow prelu full_like", lambda: (x(), 0.5))
each("clamp clip threshold", lambda: (x(), 0.25, 0.5))
each(
    """add subtract multiply divide div rsub atan2 bias_gelu eq ne ge gt le lt fmod remainder hypot ldexp logaddexp
    logaddexp2 logical_and logical_or logical_xor maximum minimum pow squared_difference xlogy isclose floor_div
    div_no_nan l1_loss mse_loss assign copy add_ subtract_ multiply_""",
    lambda: (x(), x()),
)
each(
    """gcd lcm bitwise_and bitwise_or bitwise_xor bitwise_left_shift bitwise_right_shift logical_left_shift
    logical_right_shift""",
    lambda: (x(I32), x(I32)),
)
each("addalpha subalpha", lambda: (x(), x(), 2.0))
each("where mac lerp addcmul addcdiv", lambda: (x(), x(), x()))
each(
    """abs_bw ceil_bw cos_bw deg2rad_bw exp_bw exp2_bw expm1_bw floor_bw frac_bw gelu_bw neg_bw rad2deg_bw relu_bw round_bw
    sigmoid_bw sign_bw silu_bw sin_bw square_bw tan_bw tanh_bw trunc_bw softsign_bw erf_bw atan_bw i0_bw log_bw
    hardtanh_bw leaky_relu_bw elu_bw""",
    lambda: (x(), x()),
)
each("add_bw sub_bw mul_bw rsub_bw squared_difference_bw", lambda: (x(), x(), x()))
each("sum mean max min std var prod", lambda: (x(),), dim=-1, keepdim=True)
each(
    "cumsum cumprod sort moreh_softmax moreh_softmin moreh_logsoftmax moreh_cumsum moreh_cumsum_backward",
    lambda: (x(),),
    dim=3,
)
each("moreh_sum moreh_mean", lambda: (x(),), dim=3, keepdim=True)
each("moreh_softmax_backward moreh_softmin_backward moreh_logsoftmax_backward", lambda: (x(), x(), 3))
each("glu geglu reglu swiglu", lambda: (tensor(1, 1, 32, 2 * WIDTH),))
each("matmul linear moreh_matmul moreh_linear", lambda: (x(), square()))
each("tilize tilize_with_zero_padding argmax nonzero", lambda: (rows(),))
each("avg_pool2d", lambda: (image(), 1, 8, 8, WIDTH, [2, 2], [2, 2], [0, 0]))
each("max_pool2d", lambda: (image(), 1, 8, 8, WIDTH, [2, 2], [2, 2], [0, 0], [1, 1]))
each("adaptive_avg_pool2d adaptive_max_pool2d", lambda: (image(), 1, 8, 8, WIDTH, [4, 4]))
each("rand randn", lambda: ([32, WIDTH],), device=device)
CALLS |= {
    "addmm": lambda: ttnn.addmm(tensor(32, WIDTH), tensor(32, WIDTH), tensor(WIDTH, WIDTH)),
    "argmax": lambda: ttnn.argmax(rows(), dim=-1),
    "batch_norm": lambda: ttnn.batch_norm(heads(), running_mean=tensor(1, 2, 1, 1), running_var=tensor(1, 2, 1, 1)),
    "bcast": lambda: ttnn.bcast(x(), column(), ttnn.BcastOpMath.MUL, ttnn.BcastOpDim.W),
    "bitcast": lambda: ttnn.bitcast(x(F32), U32),
    "bitwise_not": lambda: ttnn.bitwise_not(x(I32)),
    "chunk": lambda: ttnn.chunk(heads(), 2, 2),
    "concat": lambda: ttnn.concat([x(), x()], 3),
    "conv2d": lambda: convolve(ttnn.conv2d),
    "conv_transpose2d": lambda: convolve(ttnn.conv_transpose2d),
    "dequantize": lambda: ttnn.dequantize(x(I32), 0.5, 3),
    "ema": lambda: ttnn.ema(x(), 0.5),
    "embedding": lambda: ttnn.embedding(rows(1, 32, dtype=U32), rows(32, WIDTH), layout=TILES),
    "embedding_bw": lambda: ttnn.embedding_bw(rows(1, 1, 1, 32, dtype=U32), tensor(32, WIDTH), x(), dtype=BF16),
    "expand": lambda: ttnn.expand(rows(1, WIDTH), [4, WIDTH]),
    "fill_cache": lambda: ttnn.fill_cache(tensor(2, 1, 64, WIDTH), x(), 1),
    "fill_implicit_tile_padding": lambda: ttnn.fill_implicit_tile_padding(tensor(20, WIDTH - 3), 1.0),
    "fill_rm": lambda: ttnn.fill_rm(1, 1, 32, WIDTH, 8, 8, rows(), 1.0, 0.0),
    "fold": lambda: ttnn.fold(rows(1, 8, 8, WIDTH), 2, 2),
    "gather": lambda: ttnn.gather(x(), 3, x(U32)),
    "grid_sample": lambda: ttnn.grid_sample(rows(1, 8, 8, WIDTH), rows(1, 4, 4, 2)),
    "group_norm": lambda: ttnn.group_norm(x(), num_groups=2, core_grid=ttnn.CoreGrid(y=1, x=1), inplace=False),
    "index_fill": lambda: ttnn.index_fill(rows(), 2, rows(2, dtype=U32), 1.0),
    "indexed_fill": lambda: ttnn.indexed_fill(rows(1, 1, 1, 2, dtype=U32), rows(4, 1, 1, WIDTH), rows(2, 1, 1, WIDTH)),
    "interleaved_to_sharded": lambda: ttnn.interleaved_to_sharded(tensor(64, WIDTH), shards(64, 2)),
    "layer_norm_post_all_gather": lambda: ttnn.layer_norm_post_all_gather(x(), tensor(1, 1, 32, 64)),
    "manual_seed": lambda: ttnn.manual_seed(seeds=WIDTH, device=device),
    "nonzero": lambda: ttnn.nonzero(rows(1, 1, 1, WIDTH)),
    "outer": lambda: ttnn.outer(tensor(32), tensor(WIDTH)),
    "pad": lambda: ttnn.pad(rows(), [(0, 0), (0, 0), (0, 3), (0, 8)], 1.0),
    "permute": lambda: ttnn.permute(heads(), (3, 0, 2, 1)),
    "plus_one": lambda: ttnn.plus_one(rows(WIDTH, dtype=I32)),
    "polygamma": lambda: ttnn.polygamma(x(), 2),
    "polyval": lambda: ttnn.polyval(x(), [1.0, 2.0, 3.0]),
    "quantize": lambda: ttnn.quantize(x(F32), 0.05, 3),
    "repeat": lambda: ttnn.repeat(rows(), [1, 2, 1, 2]),
    "repeat_interleave": lambda: ttnn.repeat_interleave(heads(), 2, 1),
    "requantize": lambda: ttnn.requantize(x(I32), 0.5, 1, 0.25, 2),
    "reshape": lambda: ttnn.reshape(x(), (1, 1, WIDTH, 32)),
    "reshard": lambda: ttnn.reshard(tensor(128, WIDTH, memory=shards(128, 2)), shards(128, 4)),
    "rms_norm_post_all_gather": lambda: ttnn.rms_norm_post_all_gather(x(), tensor(1, 1, 32, 32)),
    "roll": lambda: ttnn.roll(rows(), 3, 2),
    "rotate": lambda: ttnn.rotate(rows(1, 8, 8, WIDTH), 30.0),
    "scale_mask_softmax": lambda: ttnn.scale_mask_softmax(x(), 0.5, tensor(1, 1, 1, WIDTH)),
    "scatter": lambda: ttnn.scatter(x(), 3, x(I32), x()),
    "scatter_add": lambda: ttnn.scatter_add(rows(), 3, rows(dtype=I32), rows()),
    "sharded_to_interleaved": lambda: ttnn.sharded_to_interleaved(tensor(64, WIDTH, memory=shards(64, 2))),
    "slice": lambda: ttnn.slice(rows(), [0, 0, 0, 3], [1, 1, 20, 30]),
    "split": lambda: ttnn.split(tensor(1, 1, 32, 2 * WIDTH), WIDTH, 3),
    "stack": lambda: ttnn.stack([x(), x()], 0),
    "tilize_with_val_padding": lambda: ttnn.tilize_with_val_padding(rows(20, WIDTH), [32, WIDTH], 1.0),
    "topk": lambda: ttnn.topk(tensor(1, 1, 32, 2 * WIDTH), 32),
    "tosa_gather": lambda: ttnn.tosa_gather(tensor(1, 32, WIDTH), tensor(1, 32, dtype=U32)),
    "transpose": lambda: ttnn.transpose(x(), 2, 3),
    "typecast": lambda: ttnn.typecast(x(), I32),
    "untilize_with_unpadding": lambda: ttnn.untilize_with_unpadding(x(), [0, 0, 19, WIDTH - 5]),
    "update_cache": lambda: ttnn.update_cache(tensor(32, 1, 32, WIDTH), x(), 3),
    "upsample": lambda: ttnn.upsample(rows(1, 4, 4, WIDTH), 2),
    "moreh_abs_pow": lambda: ttnn.moreh_abs_pow(x(), 2.5),
    "moreh_adam": lambda: moreh.adam(x(), x(), x(), x(), step=2),
    "moreh_adamw": lambda: moreh.adamw(x(), x(), x(), x(), step=2),
    "moreh_arange": lambda: moreh.arange(0, WIDTH, 1, device=device),
    "moreh_bmm": lambda: moreh.bmm(tensor(2, 32, WIDTH), tensor(2, WIDTH, 32)),
    "moreh_clip_grad_norm": lambda: moreh.clip_grad_norm([x()], 1.0),
    "moreh_dot": lambda: moreh.dot(tensor(1, 1, 1, WIDTH), tensor(1, 1, 1, WIDTH)),
    "moreh_fold": lambda: moreh.fold(rows(1, 4, 16), None, [5, 5], [2, 2]),
    "moreh_full": lambda: ttnn.moreh_full([32, WIDTH], 2.0, device),
    "moreh_full_like": lambda: ttnn.moreh_full_like(x(), 2.0),
    "moreh_getitem": lambda: moreh.getitem(rows(4, WIDTH), [rows(2, dtype=I32)], [0]),
    "moreh_group_norm": lambda: moreh.group_norm(heads(), 2, 1e-5),
    "moreh_layer_norm": lambda: moreh.layer_norm(x(), 1, 1e-5),
    "moreh_layer_norm_backward": lambda: moreh.layer_norm_backward(
        x(), x(), tensor(1, 1, 32), tensor(1, 1, 32), 1, input_grad=x()
    ),
    "moreh_mean_backward": lambda: moreh.mean_backward(column(), dim=3, keepdim=True, input_grad=x()),
    "moreh_nll_loss": lambda: moreh.nll_loss(tensor(32, WIDTH), tensor(32, dtype=I32), "sum"),
    "moreh_norm": lambda: moreh.norm(x(), 0.0, dim=3, keepdim=True),
    "moreh_norm_backward": lambda: moreh.norm_backward(x(), column(), column(), 2.0, dim=3, keepdim=True),
    "moreh_sgd": lambda: moreh.sgd(x(), x(), None, x(), None, 0.1, 0.0, 0.0, 0.0, False, momentum_initialized=False),
    "moreh_sum_backward": lambda: moreh.sum_backward(column(), input=x(), dim=3, keepdim=True),
    "attention_softmax_": lambda: transformer.attention_softmax_(
        x(), head_size=32, attention_mask=tensor(1, 1, 1, WIDTH)
    ),
    "concatenate_heads": lambda: transformer.concatenate_heads(heads()),
    "scaled_dot_product_attention": lambda: transformer.scaled_dot_product_attention(heads(), heads(), heads()),
    "scaled_dot_product_attention_decode": lambda: transformer.scaled_dot_product_attention_decode(
        tensor(1, 1, 8, WIDTH), tensor(1, 1, 128, WIDTH), tensor(1, 1, 128, WIDTH), cur_pos=[40]
    ),
    "split_query_key_value_and_split_heads": lambda: transformer.split_query_key_value_and_split_heads(
        tensor(1, 32, 6 * WIDTH), num_heads=2
    ),
    "broadcast_to": lambda: experimental.broadcast_to(column(), ttnn.Shape([1, 1, 32, WIDTH])),
    "dropout": lambda: experimental.dropout(x(), probability=0.25, scale=2.0, seed=7),
    "fast_reduce_nc": lambda: experimental.fast_reduce_nc(heads(), dims=[1], output=None),
    "hc_sum_reduce": lambda: experimental.hc_sum_reduce(tensor(1, 1, 32, 32 * WIDTH)),
    "isin": lambda: experimental.isin(rows(WIDTH, dtype=I32), rows(8, dtype=I32)),
    "minimal_matmul": lambda: experimental.minimal_matmul(x(), square()),
    "nlp_concat_heads": lambda: experimental.nlp_concat_heads(heads()),
    "nlp_create_qkv_heads": lambda: experimental.nlp_create_qkv_heads(tensor(1, 1, 32, 6 * WIDTH), num_heads=2),
    "rotary_embedding": lambda: experimental.rotary_embedding(*(tensor(1, 1, 32, 2 * WIDTH) for _ in range(3))),
    "rotary_embedding_llama": lambda: experimental.rotary_embedding_llama(x(), x(), x(), tensor(1, 1, 32, 32)),
    "rotate_half": lambda: experimental.rotate_half(tensor(1, 1, 32, 2 * WIDTH)),
}


@pytest.mark.parametrize("name", CALLS)  # type: ignore[untyped-decorator]
def test_op(name: str) -> None:
    CALLS[name]()


def teardown_module() -> None:
    ttnn.close_device(device)
