llkfuzz: 1
# The tile has 1024 places and 32 elements, so each result is too large by the root of 32.
arch: wormhole
calls:
  - ttnn.normalize_hw(tensor([1, 1, 32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]))
