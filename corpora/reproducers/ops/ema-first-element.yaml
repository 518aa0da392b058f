llkfuzz: 1
# The first element of each row should be the input's, and is half of it.
arch: wormhole
calls:
  - ttnn.ema(tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 0.5)
