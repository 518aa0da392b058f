llkfuzz: 1
# The indices are in L1, and the table is in DRAM.
arch: blackhole
calls:
  - ttnn.embedding(tensor([1, 64], ttnn.uint32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 1]), tensor([2, 1], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-120, 120]))
  - ttnn.embedding(tensor([4, 64], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 1]), tensor([2, 8], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-120, 120]))
