llkfuzz: 1
# The padding is divided too, 0 by 0.
arch: wormhole
calls:
  - ttnn.divide(tensor([32, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), tensor([32, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT))
