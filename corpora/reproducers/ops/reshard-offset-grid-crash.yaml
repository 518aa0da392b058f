llkfuzz: 1
# The host's heap is overrun, so the signal varies.
arch: blackhole
calls:
  - ttnn.reshard(tensor([160, 96], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 0), ttnn.CoreCoord(3, 2))]), [54, 64], ttnn.ShardOrientation.ROW_MAJOR))), ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [160, 96], ttnn.ShardOrientation.ROW_MAJOR)))
