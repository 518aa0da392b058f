llkfuzz: 1
# The grid has a core that holds no shard.
arch: wormhole
calls:
  - ttnn.untilize_with_unpadding(tensor([1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), [0, 31])
