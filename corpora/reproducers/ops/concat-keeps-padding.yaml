llkfuzz: 1
arch: blackhole
calls:
  - ttnn.concat([tensor([32, 1], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([16, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), tensor([32, 1], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([16, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120])], 1)
