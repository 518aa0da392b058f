"""A hundred calls of ttnn's ops with ragged shapes, odd page sizes and uneven shards, for bench_sanitizer.c.

The arguments are patterns for the names of the calls to make; with none, it makes them all. It prints each name.
"""

import fnmatch
import math
import random
import sys
from collections.abc import Callable, Sequence
from typing import Any

import ttnn

TILE, ROWS = ttnn.TILE_LAYOUT, ttnn.ROW_MAJOR_LAYOUT
DRAM, L1 = ttnn.DRAM_MEMORY_CONFIG, ttnn.L1_MEMORY_CONFIG
BF16, F32, BFP8 = ttnn.bfloat16, ttnn.float32, ttnn.bfloat8_b
I32, U32 = ttnn.int32, ttnn.uint32

device = ttnn.open_device(device_id=0, l1_small_size=16384)


def make(shape: Sequence[int], dtype: Any = BF16, layout: Any = TILE, memory: Any = DRAM, below: int = 9) -> Any:
    """Small whole numbers, converted on the host so that nothing is launched."""
    kind = int if dtype in (I32, U32) else float
    values = [kind(random.randrange(below)) for _ in range(math.prod(shape))]
    return ttnn.Tensor(values, list(shape), dtype, layout).to(device, memory)


def rows(shape: Sequence[int], dtype: Any = BF16, memory: Any = DRAM) -> Any:
    return make(shape, dtype, ROWS, memory)


def sharded(
    kind: str, across: int, down: int, shard: Sequence[int], by_column: bool = False, dram: bool = False
) -> Any:
    cores = ttnn.CoreRangeSet({ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(across - 1, down - 1))})
    order = ttnn.ShardOrientation.COL_MAJOR if by_column else ttnn.ShardOrientation.ROW_MAJOR
    memory = ttnn.BufferType.DRAM if dram else ttnn.BufferType.L1
    return ttnn.MemoryConfig(
        getattr(ttnn.TensorMemoryLayout, f"{kind}_SHARDED"), memory, ttnn.ShardSpec(cores, shard, order)
    )


def high(cores: int, *shard: int) -> Any:
    return sharded("HEIGHT", cores, 1, shard)


def wide(cores: int, *shard: int) -> Any:
    return sharded("WIDTH", cores, 1, shard)


def blocks(across: int, down: int, *shard: int) -> Any:
    return sharded("BLOCK", across, down, shard)


def move() -> Any:
    gap, moved = make([32, 64], memory=L1), make([3, 700, 70], memory=L1)
    ttnn.deallocate(gap)
    return ttnn.move(moved)


def convolve(height: int, width: int, ins: int, outs: int, side: int, stride: int) -> Any:
    weights = ttnn.Tensor([0.5] * (outs * ins * side * side), [outs, ins, side, side], BF16, ROWS)
    return ttnn.conv2d(
        input_tensor=rows([1, height, width, ins]),
        weight_tensor=weights,
        device=device,
        in_channels=ins,
        out_channels=outs,
        batch_size=1,
        input_height=height,
        input_width=width,
        kernel_size=(side, side),
        stride=(stride, stride),
        padding=(side // 2, side // 2),
    )


def attend(length: int, depth: int) -> Any:
    query, key, value = (make([1, 2, length, depth], below=2) for _ in range(3))
    return ttnn.transformer.scaled_dot_product_attention(query, key, value, is_causal=False)


CALLS: dict[str, Callable[[], Any]] = {
    "add.ragged": lambda: ttnn.add(make([3, 33, 65]), make([3, 33, 65])),
    "add.row": lambda: ttnn.add(make([2, 45, 70]), make([1, 1, 70])),
    "add.column": lambda: ttnn.add(make([2, 45, 70], memory=L1), make([2, 45, 1])),
    "add.scalar": lambda: ttnn.add(make([7, 5]), 2.0),
    "add.uneven_shards": lambda: ttnn.add(
        make([160, 64], memory=high(3, 64, 64)), make([160, 64], memory=high(3, 64, 64))
    ),
    "add.rows": lambda: ttnn.add(rows([5, 37]), rows([5, 37])),
    "add.in_place": lambda: ttnn.add_(make([33, 33]), make([33, 33])),
    "multiply.outer": lambda: ttnn.multiply(make([50, 1]), make([1, 40])),
    "multiply.bfp8": lambda: ttnn.multiply(make([33, 47], BFP8), make([33, 47], BFP8)),
    "subtract.int32": lambda: ttnn.subtract(make([3, 1, 35], I32), make([1, 34, 35], I32)),
    "where.broadcast": lambda: ttnn.where(make([35, 1], below=2), make([35, 40]), make([1, 40])),
    "relu.wide_shards": lambda: ttnn.relu(make([32, 160], memory=wide(3, 32, 64))),
    "relu.rows": lambda: ttnn.relu(rows([9, 21])),
    "exp.float32": lambda: ttnn.exp(make([1, 3], F32, memory=L1)),
    "typecast.tiles": lambda: ttnn.typecast(make([33, 31]), F32),
    "typecast.rows": lambda: ttnn.typecast(rows([7, 19], F32), BF16),
    "typecast.bfp8": lambda: ttnn.typecast(make([40, 50]), BFP8),
    "clone.rows": lambda: ttnn.clone(rows([11, 13]), memory_config=L1),
    "copy.tiles": lambda: ttnn.copy(make([35, 35]), make([35, 35], memory=L1)),
    "zeros_like": lambda: ttnn.zeros_like(make([33, 70])),
    "fill_padding": lambda: ttnn.fill_implicit_tile_padding(make([2, 17, 45]), 3.0),
    "move.overlap": move,
    "tilize.ragged": lambda: ttnn.to_layout(rows([3, 17, 45]), TILE),
    "tilize.narrow": lambda: ttnn.to_layout(rows([70, 3], F32, L1), TILE),
    "tilize.wide": lambda: ttnn.to_layout(rows([2, 2050]), TILE),
    "tilize.uint32": lambda: ttnn.to_layout(rows([33, 33], U32), TILE),
    "tilize.shards": lambda: ttnn.tilize(rows([96, 64], memory=high(3, 32, 64))),
    "tilize.value": lambda: ttnn.tilize_with_val_padding(rows([1, 1, 30, 50]), [1, 1, 64, 64], 1.0),
    "untilize.ragged": lambda: ttnn.to_layout(make([3, 17, 45]), ROWS),
    "untilize.float32": lambda: ttnn.to_layout(make([65, 7], F32, memory=L1), ROWS),
    "untilize.wide": lambda: ttnn.to_layout(make([3, 2100]), ROWS),
    "untilize.bfp8": lambda: ttnn.to_layout(make([40, 72], BFP8), ROWS),
    "untilize.uneven_shards": lambda: ttnn.untilize(make([160, 64], memory=high(3, 64, 64))),
    "untilize.blocks": lambda: ttnn.untilize(make([64, 96], memory=blocks(2, 2, 32, 64)), memory_config=DRAM),
    "shard.tiles_high": lambda: ttnn.to_memory_config(make([150, 40]), high(3, 64, 64)),
    "shard.tiles_blocks": lambda: ttnn.to_memory_config(make([96, 160]), sharded("BLOCK", 2, 3, [64, 64], True)),
    "shard.rows_high": lambda: ttnn.to_memory_config(rows([23, 24]), high(4, 6, 24)),
    "shard.rows_wide": lambda: ttnn.to_memory_config(rows([9, 40]), wide(3, 9, 16)),
    "shard.dram": lambda: ttnn.to_memory_config(make([32, 160]), sharded("WIDTH", 3, 1, [32, 64], dram=True)),
    "unshard.tiles": lambda: ttnn.to_memory_config(make([96, 160], memory=blocks(3, 2, 64, 64)), DRAM),
    "unshard.rows": lambda: ttnn.to_memory_config(rows([23, 24], memory=high(4, 6, 24)), L1),
    "unshard.rows_wide": lambda: ttnn.to_memory_config(ttnn.to_memory_config(rows([9, 40]), wide(3, 9, 16)), DRAM),
    "reshard.tiles": lambda: ttnn.to_memory_config(make([160, 96], memory=high(3, 64, 96)), wide(2, 160, 64)),
    "reshard.rows": lambda: ttnn.to_memory_config(rows([30, 16], memory=high(4, 8, 16)), high(3, 10, 16)),
    "slice.rows": lambda: ttnn.slice(rows([3, 19, 45]), [1, 2, 3], [3, 17, 40]),
    "slice.strided": lambda: ttnn.slice(rows([4, 19, 45]), [0, 1, 2], [4, 19, 45], [2, 3, 5]),
    "slice.tiles": lambda: ttnn.slice(make([2, 70, 100]), [1, 32, 32], [2, 69, 99]),
    "slice.unaligned": lambda: ttnn.slice(make([70, 100]), [5, 7], [41, 90]),
    "slice.shards": lambda: ttnn.slice(
        rows([1, 1, 24, 16], memory=high(4, 6, 16)), [0, 0, 3, 0], [1, 1, 20, 16], memory_config=L1
    ),
    "pad.rows": lambda: ttnn.pad(rows([2, 5, 13]), [(0, 1), (2, 3), (0, 6)], 1.0),
    "pad.front": lambda: ttnn.pad(rows([1, 1, 7, 9]), [(0, 0), (0, 0), (0, 0), (3, 2)], 0.0),
    "pad.tiles": lambda: ttnn.pad(make([1, 2, 33, 20]), [(0, 0), (0, 1), (0, 40), (0, 30)], 2.0),
    "concat.rows_last": lambda: ttnn.concat([rows([5, 7]), rows([5, 11]), rows([5, 3])], -1),
    "concat.rows_first": lambda: ttnn.concat([rows([5, 7]), rows([9, 7], memory=L1)], 0),
    "concat.tiles": lambda: ttnn.concat([make([33, 20]), make([33, 45])], -1),
    "concat.batches": lambda: ttnn.concat([make([1, 33, 20]), make([2, 33, 20])], 0),
    "concat.shards": lambda: ttnn.concat(
        [rows([1, 1, 20, 16], memory=high(3, 8, 16)) for _ in range(2)], -1, memory_config=high(3, 8, 32)
    ),
    "split.tiles": lambda: ttnn.split(make([1, 1, 33, 128]), 64, 3),
    "repeat.rows": lambda: ttnn.repeat(rows([3, 5]), [2, 3]),
    "repeat.tiles": lambda: ttnn.repeat(make([1, 33, 40]), [3, 1, 1]),
    "repeat_interleave": lambda: ttnn.repeat_interleave(make([2, 3, 5, 7]), 3, 1),
    "reshape.rows": lambda: ttnn.reshape(rows([6, 35]), [10, 21]),
    "reshape.tiles": lambda: ttnn.reshape(make([6, 35]), [3, 14, 5]),
    "reshape.long": lambda: ttnn.reshape(rows([1, 1001], F32, L1), [77, 13]),
    "transpose.tiles": lambda: ttnn.transpose(make([2, 33, 70]), -1, -2),
    "transpose.rows": lambda: ttnn.transpose(rows([1, 2, 19, 45]), -1, -2),
    "transpose.channels": lambda: ttnn.transpose(make([1, 3, 35, 20]), 1, 2),
    "transpose.channels_rows": lambda: ttnn.transpose(rows([2, 3, 5, 7]), 1, 2),
    "permute.rows": lambda: ttnn.permute(rows([2, 3, 5, 7]), [3, 0, 2, 1]),
    "permute.tiles": lambda: ttnn.permute(make([2, 3, 5, 37]), [0, 3, 1, 2]),
    "permute.five": lambda: ttnn.permute(make([2, 3, 2, 33, 5]), [2, 0, 1, 4, 3]),
    "roll.rows": lambda: ttnn.roll(rows([5, 13]), 3, 1),
    "sum.last": lambda: ttnn.sum(make([3, 33, 45]), -1),
    "sum.rows": lambda: ttnn.sum(make([3, 33, 45], F32), -2, keepdim=True),
    "sum.batches": lambda: ttnn.sum(make([3, 2, 17, 45]), 0),
    "mean.all": lambda: ttnn.mean(make([35, 70])),
    "max.last": lambda: ttnn.max(make([2, 5, 100]), -1),
    "var.last": lambda: ttnn.var(make([33, 45]), -1),
    "argmax.rows": lambda: ttnn.argmax(rows([3, 5, 77]), -1),
    "argmax.tiles": lambda: ttnn.argmax(make([5, 45]), -1),
    "cumsum.first": lambda: ttnn.cumsum(make([5, 3, 33]), 0),
    "topk.ragged": lambda: ttnn.topk(make([1, 1, 5, 100]), 7),
    "sort.ragged": lambda: ttnn.sort(make([3, 70]), -1),
    "softmax.last": lambda: ttnn.softmax(make([1, 2, 33, 45]), -1),
    "softmax.long": lambda: ttnn.softmax(make([1, 1, 5, 333], F32, memory=L1), -1),
    "layer_norm.ragged": lambda: ttnn.layer_norm(make([33, 72]), weight=make([1, 72]), bias=make([1, 72])),
    "rms_norm.row_weights": lambda: ttnn.rms_norm(make([1, 1, 7, 96]), weight=rows([1, 1, 3, 32])),
    "matmul.ragged": lambda: ttnn.matmul(make([33, 45]), make([45, 70])),
    "matmul.vector": lambda: ttnn.matmul(make([1, 100]), make([100, 330], BFP8)),
    "matmul.batches": lambda: ttnn.matmul(make([3, 17, 40]), make([3, 40, 5])),
    "matmul.grid": lambda: ttnn.matmul(make([160, 70]), make([70, 100]), core_grid=ttnn.CoreGrid(y=2, x=3)),
    "linear.bias": lambda: ttnn.linear(make([2, 35, 50]), make([50, 33]), bias=make([1, 33])),
    "embedding.rows": lambda: ttnn.embedding(rows([3, 7], U32), rows([9, 21])),
    "embedding.tiles": lambda: ttnn.embedding(make([2, 45], U32), rows([9, 32])),
    "gather.last": lambda: ttnn.gather(make([5, 45]), -1, make([5, 7], U32)),
    "scatter.last": lambda: ttnn.scatter(rows([5, 45]), -1, rows([5, 7], I32), rows([5, 7])),
    "upsample.nearest": lambda: ttnn.upsample(rows([1, 3, 5, 24]), 2),
    "max_pool2d.odd": lambda: ttnn.max_pool2d(rows([1, 1, 63, 24]), 1, 7, 9, 24, [3, 3], [2, 2], [1, 1], [1, 1]),
    "conv2d.odd": lambda: convolve(7, 9, 16, 24, 3, 2),
    "attention.ragged": lambda: attend(45, 32),
}

for name, call in CALLS.items():
    if any(fnmatch.fnmatch(name, pattern) for pattern in sys.argv[1:] or ["*"]):
        random.seed(name)
        results = call()
        for result in results if isinstance(results, (list, tuple)) else [results]:
            result.cpu()
        print("called", name, flush=True)
ttnn.close_device(device)
