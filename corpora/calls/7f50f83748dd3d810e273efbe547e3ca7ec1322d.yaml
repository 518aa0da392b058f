llkfuzz: 1
arch: wormhole
calls:
  - call: ttnn.clone(tensor([32, 32], ttnn.uint16, ttnn.TILE_LAYOUT, values=[-120, 120]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1]
files:
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/write_kernel.cpp
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/read_kernel.cpp
