llkfuzz: 1
arch: wormhole
calls:
  - ttnn.upsample(tensor([1, 8, 8, 1], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 1], ttnn.ShardOrientation.ROW_MAJOR))), 2)
