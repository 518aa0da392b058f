llkfuzz: 1
# The shard is wider than the tensor's rows.
arch: blackhole
calls:
  - ttnn.to_memory_config(tensor([2, 2, 16], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), ttnn.ShardOrientation.ROW_MAJOR))), ttnn.DRAM_MEMORY_CONFIG)
  - ttnn.to_memory_config(tensor([2, 2, 16], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT), ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), ttnn.ShardOrientation.ROW_MAJOR)))
  - ttnn.repeat(tensor([1, 2, 1, 32, 1], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 1, 16, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), [2, 1, 1, 1, 1])
