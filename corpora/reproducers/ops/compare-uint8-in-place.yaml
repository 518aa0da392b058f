llkfuzz: 1
# The second call has five tiles in Dest at once.
arch: wormhole
calls:
  - ttnn.le_(tensor([32, 32], ttnn.uint8, ttnn.TILE_LAYOUT), tensor([32, 32], ttnn.uint8, ttnn.TILE_LAYOUT))
  - ttnn.le_(tensor([32, 160], ttnn.uint8, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 160], ttnn.ShardOrientation.ROW_MAJOR))), tensor([32, 160], ttnn.uint8, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 160], ttnn.ShardOrientation.ROW_MAJOR))))
  - ttnn.ne_(tensor([32, 32], ttnn.uint8, ttnn.TILE_LAYOUT), 2)
