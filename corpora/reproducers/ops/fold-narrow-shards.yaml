llkfuzz: 1
# With asserts, the reader stops first. Without them, the writer leaves part of the result unwritten.
arch: wormhole
calls:
  - ttnn.fold(tensor([1, 3, 3, 16], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 2, 2, 16]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), 1, 1)
