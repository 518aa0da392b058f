llkfuzz: 1
# Each input and each result fits bfloat8_b exactly. The square of 7 does not fit beside that of 127.
arch: wormhole
calls:
  - ttnn.hypot(tensor([1, 2], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, data=[127, 7]), tensor([1, 2], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, data=[0, 0]))
