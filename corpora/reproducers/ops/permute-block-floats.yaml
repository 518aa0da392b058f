llkfuzz: 1
# A bfloat8_b tensor that is sharded, or has five dimensions, goes to kernels that move rows and single datums.
arch: wormhole
calls:
  - ttnn.permute(tensor([1, 1, 32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), [3, 1, 2, 0])
  - ttnn.permute(tensor([2, 1, 32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR))), [2, 1, 0, 3])
  - ttnn.permute(tensor([1, 1, 1, 32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), [0, 4, 2, 3, 1])
