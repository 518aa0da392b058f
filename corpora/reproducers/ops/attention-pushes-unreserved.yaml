llkfuzz: 1
# With a 32-bit Dest, the last matmul works in place.
arch: wormhole
calls:
  - ttnn.transformer.scaled_dot_product_attention(tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), is_causal=True, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True))
