llkfuzz: 1
arch: blackhole
calls:
  - ttnn.index_fill(tensor([1, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [1, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), 0, tensor([1], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 0]), 7.0)
