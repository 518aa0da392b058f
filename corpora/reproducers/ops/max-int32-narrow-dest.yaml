llkfuzz: 1
# The call asks for a 16-bit Dest. Only a run with asserts shows it.
arch: blackhole
calls:
  - ttnn.max(tensor([32, 32], ttnn.int32, ttnn.TILE_LAYOUT), 1, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=False))
