llkfuzz: 1
# The shards of the output have 33 rows, and there are 32 indices.
arch: blackhole
calls:
  - ttnn.embedding(tensor([1, 32], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 1]), tensor([2, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-120, 120]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [11, 32], ttnn.ShardOrientation.ROW_MAJOR)))
