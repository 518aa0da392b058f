llkfuzz: 1
# The input's shards do not start at core (0, 0).
arch: wormhole
calls:
  - ttnn.matmul(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(0, 3))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[-1, 1]), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]))
