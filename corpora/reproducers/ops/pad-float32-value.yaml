llkfuzz: 1
# Each pads with 7.0079.
arch: wormhole
calls:
  - ttnn.pad(tensor([32, 32], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT), [[0, 0], [0, 1]], 7.0)
  - ttnn.pad(tensor([32, 32], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT), [[0, 0], [0, 1]], 7.0, use_multicore=False)
  - ttnn.pad(tensor([32, 32], ttnn.float32, ttnn.TILE_LAYOUT), [[0, 0], [0, 1]], 7.0, use_multicore=False)
