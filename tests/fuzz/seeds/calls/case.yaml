llkfuzz: 1
arch: wormhole
calls:
  - call: ttnn.pad(tensor([3, 5], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, values="edges"), [[0, 1], [0, 3]], -7.5, use_multicore=False)
    files: [0]
files: [ttnn/reader.cpp]
