llkfuzz: 1
# Where the input is 0, the gradient is infinity and should be 0.
arch: wormhole
calls:
  - ttnn.pow_bw(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), 2.0)
