llkfuzz: 1
# Rows of 16 bytes are read from DRAM into slots that are spaced for L1.
arch: wormhole
calls:
  - ttnn.repeat(tensor([256, 8], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT), [1, 3], memory_config=ttnn.L1_MEMORY_CONFIG)
