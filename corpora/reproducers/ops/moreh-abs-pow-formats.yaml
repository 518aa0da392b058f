llkfuzz: 1
# A 32-bit Dest makes the buffers between the steps Float32.
arch: wormhole
calls:
  - ttnn.moreh_abs_pow(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), 2.0, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, fp32_dest_acc_en=True))
