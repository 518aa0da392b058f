llkfuzz: 1
arch: wormhole
calls:
  - ttnn.grid_sample(tensor([1, 8, 8, 288], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 8]), tensor([1, 1, 1, 2], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [1, 2], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1.25, 1.25, 0.0625]), mode="bilinear")
