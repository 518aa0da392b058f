llkfuzz: 1
arch: blackhole
calls:
  - ttnn.grid_sample(tensor([1, 8, 8, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 8]), tensor([1, 1, 2, 2], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [2, 2], ttnn.ShardOrientation.ROW_MAJOR)), values=[0, 6.887662211849341e-40, 9.183549615799121e-41]), mode="nearest", use_precomputed_grid=True)
  - ttnn.grid_sample(tensor([1, 8, 8, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 8]), tensor([1, 1, 2, 2], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [2, 2], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1.25, 1.25, 0.0625]), mode="bilinear")
