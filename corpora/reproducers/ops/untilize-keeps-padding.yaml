llkfuzz: 1
arch: wormhole
calls:
  - ttnn.untilize(tensor([1, 2, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]))
