"""Production ops whose kernels have known findings. Name one or more:

llkfuzz run --arch wormhole --no-waivers -- python production_ops.py topk
"""

import sys
from collections.abc import Callable
from math import prod

import ttnn


def ramp(shape: list[int], layout: ttnn.Layout, *placement: object) -> ttnn.Tensor:
    return ttnn.Tensor([i % 7 - 3.0 for i in range(prod(shape))], shape, ttnn.bfloat16, layout, *placement)


def attention(device: ttnn.Device) -> None:
    tensor = ramp([1, 1, 128, 32], ttnn.TILE_LAYOUT, device)
    chunks = ttnn.SDPAProgramConfig(compute_with_storage_grid_size=(4, 1), q_chunk_size=32, k_chunk_size=32)
    ttnn.transformer.scaled_dot_product_attention(tensor, tensor, tensor, is_causal=False, program_config=chunks)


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


def move(device: ttnn.Device) -> None:
    hole = ramp([32, 32], ttnn.TILE_LAYOUT, device, ttnn.L1_MEMORY_CONFIG)
    tensor = ramp([320, 512], ttnn.TILE_LAYOUT, device, ttnn.L1_MEMORY_CONFIG)
    ttnn.deallocate(hole)
    ttnn.move(tensor)


def softmax(device: ttnn.Device) -> None:
    ttnn.softmax(ramp([1, 1, 32, 64], ttnn.TILE_LAYOUT, device), dim=-1)


def topk(device: ttnn.Device) -> None:
    ttnn.topk(ramp([1, 1, 64, 1024], ttnn.TILE_LAYOUT, device), 64, dim=-1)


def main() -> None:
    ops: list[Callable[[ttnn.Device], None]] = [attention, convolution, decode, layer_norm, matmul, move, softmax, topk]
    by_name = {op.__name__: op for op in ops}
    if len(sys.argv) < 2 or not set(sys.argv[1:]) <= set(by_name):
        sys.exit("name one or more of: " + ", ".join(by_name))
    device = ttnn.open_device(device_id=0, l1_small_size=16384)
    for name in sys.argv[1:]:
        by_name[name](device)
    ttnn.close_device(device)


if __name__ == "__main__":
    main()
