llkfuzz: 1
# The low bits of each float are lost.
arch: wormhole
calls:
  - ttnn.bitcast(tensor([32, 32], ttnn.uint32, ttnn.TILE_LAYOUT, values=[1056964608, 1090519040]), ttnn.float32)
