llkfuzz: 1
arch: blackhole
calls:
  - ttnn.fold(tensor([1, 2, 2, 16], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [4, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), 2, 2)
  - ttnn.fold(tensor([1, 2, 2, 16], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), 2, 2)
