llkfuzz: 1
# The scale is applied to pages that the unpacker has not waited for.
arch: wormhole
calls:
  - ttnn.group_norm(tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), num_groups=1, epsilon=1e-05, weight=tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[0.5, 2, 0.25]), core_grid=ttnn.CoreGrid(x=1, y=1), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), inplace=False)
