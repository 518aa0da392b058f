llkfuzz: 1
# Each row of the result is two pages.
arch: wormhole
calls:
  - ttnn.add(tensor([32, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT), tensor([32, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT), memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([16, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.ROW_MAJOR)))
