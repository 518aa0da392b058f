llkfuzz: 1
# Only a run with asserts shows it.
arch: wormhole
calls:
  - ttnn.group_norm(tensor([1, 1, 32, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), num_groups=1, epsilon=1e-05, weight=tensor([1, 1, 1, 32], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, values=[0.5, 2, 0.25]), core_grid=ttnn.CoreGrid(x=1, y=1), inplace=False, use_welford=True, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True))
