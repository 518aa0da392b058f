llkfuzz: 1
# The first tensor is in DRAM, and the second in L1.
arch: wormhole
calls:
  - ttnn.moreh_clip_grad_norm([tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), ttnn.clone(tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))], 100.0, 2.0)
