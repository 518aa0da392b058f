llkfuzz: 1
arch: wormhole
calls:
  - ttnn.fold(tensor([1, 2, 2, 3], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [4, 3], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), 2, 2)
  - ttnn.fold(tensor([1, 2, 2, 3], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), 2, 2)
