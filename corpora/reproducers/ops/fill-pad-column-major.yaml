llkfuzz: 1
# The first call fills a core that holds no shard. The second fills a shard that has no padding.
arch: wormhole
calls:
  - ttnn.fill_implicit_tile_padding(tensor([32, 72], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 2))]), [64, 64], ttnn.ShardOrientation.COL_MAJOR))), 0.0)
  - ttnn.fill_implicit_tile_padding(tensor([64, 40], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR))), 0.0)
