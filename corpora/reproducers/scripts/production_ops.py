"""Production ops whose kernels have known findings. Name one or more:

llkfuzz run --arch wormhole --no-waivers -- python production_ops.py topk
"""

import sys
from collections.abc import Callable
from math import prod

import ttnn

BY_HEIGHT = ttnn.TensorMemoryLayout.HEIGHT_SHARDED


def ramp(shape: list[int], layout: ttnn.Layout, *placement: object) -> ttnn.Tensor:
    return ttnn.Tensor([i % 7 - 3.0 for i in range(prod(shape))], shape, ttnn.bfloat16, layout, *placement)


def attention(device: ttnn.Device) -> None:
    tensor = ramp([1, 1, 128, 32], ttnn.TILE_LAYOUT, device)
    chunks = ttnn.SDPAProgramConfig(compute_with_storage_grid_size=(4, 1), q_chunk_size=32, k_chunk_size=32)
    ttnn.transformer.scaled_dot_product_attention(tensor, tensor, tensor, is_causal=False, program_config=chunks)


def average_pool(device: ttnn.Device) -> None:
    image = ramp([1, 1, 25, 32], ttnn.ROW_MAJOR_LAYOUT, device)
    ttnn.avg_pool2d(image, 1, 5, 5, 32, [3, 3], [2, 2], [1, 1], count_include_pad=False, applied_shard_scheme=BY_HEIGHT)


def convolution(device: ttnn.Device) -> None:
    channels, height, width = 32, 16, 8
    ttnn.conv2d(
        device=device,
        input_tensor=ramp([1, height, width, channels], ttnn.ROW_MAJOR_LAYOUT, device),
        weight_tensor=ramp([channels, channels, 3, 3], ttnn.ROW_MAJOR_LAYOUT),
        batch_size=1,
        input_height=height,
        input_width=width,
        in_channels=channels,
        out_channels=channels,
        kernel_size=(3, 3),
        padding=(1, 1),
        stride=(1, 1),
    )


def decode(device: ttnn.Device) -> None:
    query, cache = ramp([1, 1, 32, 64], ttnn.TILE_LAYOUT, device), ramp([1, 1, 128, 64], ttnn.TILE_LAYOUT, device)
    chunks = ttnn.SDPAProgramConfig(compute_with_storage_grid_size=(2, 2), q_chunk_size=32, k_chunk_size=32)
    ttnn.transformer.scaled_dot_product_attention_decode(query, cache, cache, cur_pos=[100], program_config=chunks)


def dram_matmul(device: ttnn.Device) -> None:
    banks = device.dram_grid_size().x
    inner, width = 256, 64 * banks
    row = ttnn.CoreRangeSet({ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(banks - 1, 0))})
    shards = ttnn.ShardSpec(row, [inner, width // banks], ttnn.ShardOrientation.ROW_MAJOR)
    in_dram = ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, shards)
    in_l1 = ttnn.create_sharded_memory_config((32, inner), ttnn.CoreGrid(x=4, y=1), ttnn.ShardStrategy.WIDTH)
    blocks = ttnn.MatmulMultiCoreReuseMultiCastDRAMShardedProgramConfig(
        in0_block_w=1, per_core_M=1, per_core_N=width // 128, fused_activation=None
    )
    ttnn.matmul(
        ramp([1, 1, 32, inner], ttnn.TILE_LAYOUT, device, in_l1),
        ramp([1, 1, inner, width], ttnn.TILE_LAYOUT, device, in_dram),
        program_config=blocks,
        memory_config=ttnn.L1_WIDTH_SHARDED_MEMORY_CONFIG,
    )


def layer_norm(device: ttnn.Device) -> None:
    memory = ttnn.create_sharded_memory_config((64, 64), ttnn.CoreGrid(x=2, y=2), ttnn.ShardStrategy.BLOCK)
    blocks = ttnn.LayerNormShardedMultiCoreProgramConfig(
        compute_with_storage_grid_size=(2, 2), block_h=1, block_w=1, subblock_w=1, inplace=False
    )
    ttnn.layer_norm(ramp([64, 64], ttnn.TILE_LAYOUT, device, memory), program_config=blocks, memory_config=memory)


def matmul(device: ttnn.Device) -> None:
    tensor = ramp([64, 64], ttnn.TILE_LAYOUT, device)
    blocks = ttnn.MatmulMultiCoreReuseMultiCastProgramConfig(
        compute_with_storage_grid_size=(2, 2),
        per_core_M=1,
        per_core_N=1,
        in0_block_w=1,
        out_subblock_h=1,
        out_subblock_w=1,
        fused_activation=None,
        transpose_mcast=False,
    )
    ttnn.matmul(tensor, tensor, program_config=blocks)


def max_pool(device: ttnn.Device) -> None:
    ttnn.max_pool2d(ramp([1, 1, 64, 32], ttnn.ROW_MAJOR_LAYOUT, device), 1, 8, 8, 32, [2, 2], [2, 2], [0, 0], [1, 1])


def move(device: ttnn.Device) -> None:
    hole = ramp([32, 32], ttnn.TILE_LAYOUT, device, ttnn.L1_MEMORY_CONFIG)
    tensor = ramp([320, 512], ttnn.TILE_LAYOUT, device, ttnn.L1_MEMORY_CONFIG)
    ttnn.deallocate(hole)
    ttnn.move(tensor)


def nonzero(device: ttnn.Device) -> None:
    ttnn.nonzero(ramp([1, 1, 1, 45], ttnn.ROW_MAJOR_LAYOUT, device))


def ragged(device: ttnn.Device) -> None:
    ttnn.reshape(ramp([6, 35], ttnn.ROW_MAJOR_LAYOUT, device), [10, 21])
    ttnn.to_layout(ramp([2, 2050], ttnn.ROW_MAJOR_LAYOUT, device), ttnn.TILE_LAYOUT)
    ttnn.layer_norm(ramp([33, 72], ttnn.TILE_LAYOUT, device), weight=ramp([1, 72], ttnn.TILE_LAYOUT, device))
    ttnn.matmul(ramp([1, 100], ttnn.TILE_LAYOUT, device), ramp([100, 330], ttnn.TILE_LAYOUT, device))


def softmax(device: ttnn.Device) -> None:
    ttnn.softmax(ramp([1, 1, 32, 64], ttnn.TILE_LAYOUT, device), dim=-1)


def topk(device: ttnn.Device) -> None:
    ttnn.topk(ramp([1, 1, 64, 1024], ttnn.TILE_LAYOUT, device), 64, dim=-1)


def wide_matmul(device: ttnn.Device) -> None:
    shards = ttnn.create_sharded_memory_config((32, 128), ttnn.CoreGrid(x=4, y=1), ttnn.ShardStrategy.WIDTH)
    blocks = ttnn.MatmulMultiCoreReuseMultiCast1DProgramConfig(
        compute_with_storage_grid_size=(4, 2),
        in0_block_w=1,
        out_subblock_h=1,
        out_subblock_w=1,
        per_core_M=1,
        per_core_N=1,
        fuse_batch=True,
        fused_activation=None,
        mcast_in0=True,
    )
    left, right = ramp([1, 1, 32, 128], ttnn.TILE_LAYOUT, device, shards), ramp([128, 160], ttnn.TILE_LAYOUT, device)
    ttnn.matmul(left, right, program_config=blocks, memory_config=ttnn.L1_WIDTH_SHARDED_MEMORY_CONFIG)


def main() -> None:
    ops: list[Callable[[ttnn.Device], None]] = [attention, average_pool, convolution, decode, dram_matmul, layer_norm]
    ops += [matmul, max_pool, move, nonzero, ragged, softmax, topk, wide_matmul]
    by_name = {op.__name__: op for op in ops}
    if len(sys.argv) < 2 or not set(sys.argv[1:]) <= set(by_name):
        sys.exit("name one or more of: " + ", ".join(by_name))
    device = ttnn.open_device(device_id=0, l1_small_size=16384)
    for name in sys.argv[1:]:
        by_name[name](device)
    ttnn.close_device(device)


if __name__ == "__main__":
    main()
