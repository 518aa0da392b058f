llkfuzz: 1
# From llkfuzz fuzz ops --minimize-corpus.
arch: wormhole
calls:
  - call: ttnn.abs(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [0, 1, 2]
  - call: ttnn.acos(tensor([1, 3, 32, 96], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(2, 3))]), [32, 64], ttnn.ShardOrientation.COL_MAJOR))), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(2, 3))]), [32, 64], ttnn.ShardOrientation.COL_MAJOR)), output_tensor=tensor([1, 3, 32, 96], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(2, 3))]), [32, 64], ttnn.ShardOrientation.COL_MAJOR))))
    files: [0, 1, 2]
  - call: ttnn.acos_bw(tensor([1, 1, 56, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 1, 56, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28]
  - call: ttnn.acosh(tensor([3, 32, 8], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR))), output_tensor=tensor([3, 32, 8], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR))), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]))
    files: [0, 1, 2]
  - call: ttnn.adaptive_avg_pool2d(tensor([1, 1, 224, 24], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 120]), 1, 16, 14, 24, [16, 1])
    files: [29, 30, 31, 32, 33, 34, 35, 36]
  - call: ttnn.add(tensor([1, 1, 1, 1, 1, 1], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]), tensor([1, 1, 1, 1, 1, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [37, 8, 38, 39, 5, 11, 40]
  - call: ttnn.add(tensor([1, 1, 69], ttnn.uint16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 100]), tensor([1, 23, 69], ttnn.uint16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 100]))
    files: [37, 8, 38, 41, 5, 6, 7]
  - call: ttnn.add(tensor([64, 32], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 3), ttnn.CoreCoord(3, 3))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), tensor([64, 1], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 3), ttnn.CoreCoord(3, 3))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges", padding=42))
    files: [3, 8, 42, 5, 11, 43]
  - call: ttnn.add_(tensor([32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), tensor([32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT))
    files: [3, 4, 5, 11, 14]
  - call: ttnn.add_bw(tensor([128, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(6, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), tensor([128, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(6, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), tensor([128, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(6, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]))
    files: [44, 45, 8, 9, 10, 5, 6, 13]
  - call: ttnn.addalpha(tensor([2, 1, 66, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625], padding=42), tensor([2, 1, 66, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), 7.0, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [3, 4, 7, 5, 6]
  - call: ttnn.addcdiv(tensor([5952, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([1, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([5952, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [26, 8, 46, 47]
  - call: ttnn.addcdiv_bw(tensor([1, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), tensor([1, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 96]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 0), ttnn.CoreCoord(4, 0))]), ttnn.ShardOrientation.COL_MAJOR)), padding=42), 0.0, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 8, 9, 10, 5, 6, 13, 3, 4, 7, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 48, 26, 27, 28]
  - call: ttnn.addcmul(tensor([1, 2, 96, 96], ttnn.int32, ttnn.TILE_LAYOUT), tensor([1, 2, 96, 96], ttnn.int32, ttnn.TILE_LAYOUT), tensor([1, 2, 96, 96], ttnn.int32, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [26, 27, 15, 16, 17, 21, 22, 49, 50, 51, 52]
  - call: ttnn.angle(ttnn.complex_tensor(tensor([32, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 8]), tensor([32, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG)), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [3, 4, 5, 6, 7]
  - call: ttnn.argmax(tensor([1, 256], ttnn.float32, ttnn.TILE_LAYOUT, values=[-120, 120]), dim=-2)
    files: [53, 54, 55, 56]
  - call: ttnn.argmax(tensor([3, 1, 3, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-120, 120]), dim=-2)
    files: [53, 54, 55, 56]
  - call: ttnn.argmax(tensor([64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), dim=-1, keepdim=True)
    files: [55, 54, 57]
  - call: ttnn.asin(tensor([32, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]))
    files: [0, 1, 2]
  - call: ttnn.asin_bw(tensor([1, 5, 128, 192], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]), tensor([1, 5, 128, 192], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 26, 27, 28, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.asinh(tensor([64, 64], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]))
    files: [0, 1, 2]
  - call: ttnn.asinh_bw(tensor([2, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), tensor([2, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(0, 3))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2, 3, 4, 5, 11, 14]
  - call: ttnn.assign(tensor([1, 2, 160, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges"), tensor([1, 2, 160, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [44, 45]
  - call: ttnn.atan2(tensor([32, 23], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), tensor([32, 23], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]))
    files: [3, 4, 5, 6, 7]
  - call: ttnn.atan2_bw(tensor([32, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625]), tensor([32, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]), tensor([32, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625], padding=42), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [3, 4, 5, 11, 14, 0, 1, 2, 6, 7, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.atan_bw(tensor([27, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR))), tensor([27, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR))), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 5, 11, 14]
  - call: ttnn.atanh_bw(tensor([32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), tensor([32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 11, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.batch_norm(tensor([3, 4, 32, 50], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), training=True, running_var=ttnn.clone(tensor([1, 4, 1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 4])), bias=tensor([1, 4, 1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625], padding=42))
    files: [58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 16, 76, 77, 78, 79, 80, 81, 3, 8, 82, 5, 11, 83, 0, 1, 2, 84, 85, 15, 17, 86, 19, 87, 88, 89, 90, 91, 51, 23, 24, 92, 9, 10, 6, 13, 93, 94, 95, 96, 97, 98]
  - call: ttnn.bcast(tensor([1, 1, 160, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), ttnn.BcastOpMath.ADD, ttnn.BcastOpDim.H, memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [99, 100, 15, 16, 17, 101]
  - call: ttnn.bcast(tensor([1, 1, 4320, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 4320, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), ttnn.ShardOrientation.ROW_MAJOR))), tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), ttnn.BcastOpMath.ADD, ttnn.BcastOpDim.H, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 4320, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), ttnn.ShardOrientation.ROW_MAJOR)))
    files: [102, 103]
  - call: ttnn.bcast(tensor([1, 2, 96, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [192, 64], ttnn.ShardOrientation.ROW_MAJOR))), tensor([1, 1, 1, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), ttnn.BcastOpMath.ADD, ttnn.BcastOpDim.H, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [192, 64], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [102, 103]
  - call: ttnn.bias_gelu_(tensor([32, 32], ttnn.float32, ttnn.TILE_LAYOUT, values="edges"), -2.5)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.bitwise_and(tensor([30, 32], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), 3, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), output_tensor=tensor([30, 32], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [0, 1, 2]
  - call: ttnn.bitwise_left_shift(tensor([5, 1, 1, 32, 32], ttnn.int32, ttnn.TILE_LAYOUT, values=[1, 100]), 6, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.bitwise_not(tensor([2, 96, 32], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 100]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [192, 32], ttnn.ShardOrientation.COL_MAJOR)))
    files: [0, 1, 2]
  - call: ttnn.bitwise_or(tensor([32, 192], ttnn.int32, ttnn.TILE_LAYOUT, values="edges"), tensor([32, 192], ttnn.int32, ttnn.TILE_LAYOUT, values="edges"), output_tensor=tensor([32, 192], ttnn.int32, ttnn.TILE_LAYOUT))
    files: [3, 4, 5, 6, 7]
  - call: ttnn.bitwise_xor(tensor([2080, 1], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [2080, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[1, 100]), 3, memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.ceil_bw(tensor([32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]), tensor([32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]))
    files: [0, 1, 2]
  - call: ttnn.celu(tensor([1, 1, 96, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 2))]), [32, 16], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 2))]), [32, 16], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2]
  - call: ttnn.clamp(tensor([3, 1, 22, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), min=1.0, max=1.0, memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.clamp_bw(tensor([1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625]), tensor([1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625]), min=2.0, max=2.0, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [8, 9, 10, 5, 6, 13, 3, 4, 11, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.clamped_silu_glu(tensor([7696, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [7712, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[0.0625, 4, 0.0625]), tensor([7696, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [7712, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[0.0625, 4, 0.0625]), 1.0, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([2592, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(5, 1))]), ttnn.ShardOrientation.COL_MAJOR)))
    files: [3, 4, 5, 11, 14]
  - call: ttnn.clip(tensor([5, 32, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 2), ttnn.CoreCoord(2, 2))]), [160, 96], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), min=0.0, max=3.0, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [96, 96], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2]
  - call: ttnn.clip_bw(tensor([1, 2, 1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([1, 2, 1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [192, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), min=2.0, max=5.0, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [8, 9, 10, 5, 6, 13, 3, 4, 11, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.clone(tensor([1, 40, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), dtype=ttnn.bfloat16)
    files: [58, 59, 96, 15, 16, 17, 74, 75, 88, 89, 97, 104]
  - call: ttnn.clone(tensor([2720, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [2720, 32], ttnn.ShardOrientation.ROW_MAJOR))), dtype=ttnn.bfloat16)
    files: [105, 106, 96, 15, 16, 17, 74, 75, 88, 89, 97, 104]
  - call: ttnn.composite_example(tensor([1, 3, 1, 18, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]))
    files: [107, 108, 109]
  - call: ttnn.composite_example_multiple_return(tensor([1, 19, 87], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]))
    files: [110, 108, 109]
  - call: ttnn.concat([tensor([32, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 96]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), tensor([32, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 96]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), ttnn.ShardOrientation.ROW_MAJOR)), values="edges")], 0, sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]))
    files: [111, 112, 113]
  - call: ttnn.concat([tensor([64, 32], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), tensor([64, 32], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges")], 1)
    files: [114, 112, 113]
  - call: ttnn.conv_transpose2d(input_tensor=tensor([1, 1, 128, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1]), weight_tensor=tensor([64, 64, 3, 3], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1], on_host=True), device=device, in_channels=64, out_channels=64, batch_size=2, input_height=8, input_width=8, kernel_size=[3, 3], stride=[1, 1], padding=[1, 0], dilation=[1, 1], groups=1, conv_config=ttnn.Conv2dConfig(shard_layout=ttnn.TensorMemoryLayout.WIDTH_SHARDED, weights_dtype=ttnn.bfloat8_b, enable_weights_double_buffer=True, config_tensors_in_dram=True))
    files: [29, 30, 31, 32, 33, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 16, 129, 74, 75, 130, 131, 132, 112, 113]
  - call: ttnn.cosh(tensor([1, 2176], ttnn.float32, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]))
    files: [0, 1, 2]
  - call: ttnn.cosh_bw(tensor([32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), tensor([32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.cumsum(tensor([5, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), 3, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [133, 134, 135, 136]
  - call: ttnn.deg2rad(tensor([128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values="edges"))
    files: [0, 1, 2]
  - call: ttnn.deg2rad_bw(tensor([1, 2880], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 2880], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 0), ttnn.CoreCoord(2, 1))]), [32, 1472], ttnn.ShardOrientation.COL_MAJOR)))
    files: [8, 9, 10, 5, 11, 12]
  - call: ttnn.dequantize(tensor([1, 64], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), padding=42), 0.5, 1)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.div(tensor([3, 5, 1, 80], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 1))]), [256, 32], ttnn.ShardOrientation.ROW_MAJOR))), -2.5, rounding_mode="trunc", memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 1))]), [256, 32], ttnn.ShardOrientation.ROW_MAJOR)), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]))
    files: [8, 9, 10, 5, 6, 13, 0, 1, 2]
  - call: ttnn.divide(tensor([32, 12], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), tensor([32, 12], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), padding=42), dtype=ttnn.bfloat8_b, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [3, 4, 5, 6, 7]
  - call: ttnn.divide_(tensor([288, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 1))]), [288, 128], ttnn.ShardOrientation.ROW_MAJOR))), 2.0)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.embedding(tensor([1, 32], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 244]), tensor([245, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-120, 120]), layout=ttnn.TILE_LAYOUT)
    files: [64, 137, 138, 128, 16, 129, 74, 75, 139]
  - call: ttnn.embedding(tensor([1, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 250]), tensor([251, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-120, 120]))
    files: [140, 137, 141]
  - call: ttnn.embedding(tensor([2, 8], ttnn.uint32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 218]), tensor([219, 48], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-120, 120]))
    files: [140, 137, 142]
  - call: ttnn.embedding(tensor([3, 72], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0, 61]), tensor([62, 96], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-120, 120]), layout=ttnn.TILE_LAYOUT)
    files: [140, 137, 142, 64, 69, 143, 128, 16, 129, 74, 75, 139]
  - call: ttnn.eq(tensor([2, 3, 320, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), -2.5, dtype=ttnn.bfloat16, memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.eq_(tensor([5, 1, 64, 160], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [320, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([5, 1, 64, 160], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [320, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]))
    files: [3, 4, 5, 6, 7]
  - call: ttnn.eqz(tensor([33, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 3))]), [64, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges"), memory_config=ttnn.DRAM_MEMORY_CONFIG, output_tensor=tensor([33, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 3))]), [64, 32], ttnn.ShardOrientation.COL_MAJOR)), padding=42))
    files: [0, 1, 2]
  - call: ttnn.erf(tensor([5, 128], ttnn.float32, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.erfc_bw(tensor([128, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 2))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([128, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 2))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13]
  - call: ttnn.erfinv(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]))
    files: [0, 1, 2]
  - call: ttnn.erfinv_bw(tensor([32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 3), ttnn.CoreCoord(5, 3))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), tensor([32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 3), ttnn.CoreCoord(5, 3))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))))
    files: [3, 4, 5, 6, 7, 8, 9, 10, 13, 11, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28]
  - call: ttnn.exp(tensor([32, 2], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-4, 4, 0.0625]))
    files: [0, 1, 2]
  - call: ttnn.exp2(tensor([224, 9], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [224, 32], ttnn.ShardOrientation.ROW_MAJOR))), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [224, 32], ttnn.ShardOrientation.ROW_MAJOR)), output_tensor=tensor([224, 9], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [224, 32], ttnn.ShardOrientation.ROW_MAJOR))))
    files: [0, 1, 2]
  - call: ttnn.exp2_bw(tensor([33, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([33, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42))
    files: [0, 1, 2, 8, 9, 10, 5, 6, 13, 3, 4, 7]
  - call: ttnn.exp_bw(tensor([8, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [64, 224], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), tensor([8, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [64, 224], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"))
    files: [0, 1, 2, 3, 4, 5, 6, 7]
  - call: ttnn.expand(tensor([32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-120, 120], padding=42), [32, 32], memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [144, 145, 146, 147, 148, 149, 64, 150, 128, 16, 129, 74, 75, 139]
  - call: ttnn.experimental.nlp_concat_heads(tensor([3, 1, 32, 64], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [64, 151]
  - call: ttnn.experimental.nlp_concat_heads_decode(tensor([1, 32, 1, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(7, 3))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR))), num_heads=1)
    files: [152]
  - call: ttnn.experimental.nlp_create_qkv_heads(tensor([2, 1, 96, 96], ttnn.float32, ttnn.TILE_LAYOUT), num_heads=1, num_kv_heads=1, transpose_k_heads=True)
    files: [153, 154, 155]
  - call: ttnn.experimental.paged_fill_cache(tensor([4, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([2, 2], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 3], distinct="all"), batch_idx=1)
    files: [156, 157]
  - call: ttnn.experimental.paged_update_cache(tensor([6, 2, 32, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), tensor([1, 2, 2, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 128], ttnn.ShardOrientation.ROW_MAJOR)), padding=42), update_idxs_tensor=tensor([2], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 95]), page_table=tensor([2, 3], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 5], distinct="all"))
    files: [158, 159, 130, 16, 131, 74, 75, 128, 129, 160]
  - call: ttnn.experimental.rotary_embedding(tensor([1, 1, 64, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 1, 64, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-2, 2]), tensor([1, 1, 64, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]))
    files: [161, 162, 128, 16, 129, 74, 75, 130, 131, 15, 17, 96, 88, 89, 97, 163]
  - call: ttnn.experimental.rotary_embedding_hf(tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-2, 2]), tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]))
    files: [164, 165, 15, 16, 17, 96, 74, 75, 88, 89, 97, 166]
  - call: ttnn.experimental.rotary_embedding_llama(tensor([1, 1, 96, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-2, 2]), tensor([1, 1, 96, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-2, 2]), tensor([1, 1, 96, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]))
    files: [167, 168, 15, 16, 17, 96, 74, 75, 88, 89, 97, 169]
  - call: ttnn.experimental.rotate_half(tensor([1, 2, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]))
    files: [170, 171, 15, 16, 17, 172]
  - call: ttnn.experimental.rotate_half(tensor([1, 2, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-120, 120]))
    files: [170, 171, 15, 16, 17, 172]
  - call: ttnn.expm1(tensor([1, 1, 64, 320], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), [32, 320], ttnn.ShardOrientation.ROW_MAJOR))), output_tensor=tensor([1, 1, 64, 320], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [0, 1, 2]
  - call: ttnn.fill(tensor([1, 2, 32, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), 7.0)
    files: [0, 1, 2]
  - call: ttnn.fill_cache(tensor([3, 4, 128, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), tensor([1, 4, 32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), 0, update_idx=32)
    files: [173, 174]
  - call: ttnn.fill_implicit_tile_padding(tensor([32], ttnn.uint32, ttnn.TILE_LAYOUT, values=[-120, 120]), 3)
    files: [60, 61, 62, 63]
  - call: ttnn.fill_ones_rm(2, 2, 32, 32, 16, 28, tensor([32, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT))
    files: [175]
  - call: ttnn.fill_zero_bw(tensor([8, 40], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([8, 40], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]))
    files: [0, 1, 2]
  - call: ttnn.floor(tensor([1, 32, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2]
  - call: ttnn.floor_bw(tensor([1, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.fmod(tensor([3, 1, 32, 1], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[1, 100]), 3, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [96, 64], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.fold(tensor([1, 2, 12, 16], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 3), ttnn.CoreCoord(2, 4))]), [64, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[-120, 120]), 2, 3)
    files: [176, 113, 130, 16, 131, 74, 75, 177, 31, 178]
  - call: ttnn.fold(tensor([1, 2, 7, 3], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(2, 3))]), [7, 2], ttnn.ShardOrientation.COL_MAJOR)), values=[-120, 120]), 2, 1)
    files: [179, 79, 180, 31, 181, 182]
  - call: ttnn.fold(tensor([2, 3, 12, 16], ttnn.float32, ttnn.TILE_LAYOUT, values=[-120, 120]), 1, 3)
    files: [79, 31, 183, 184, 130, 16, 131, 74, 75, 177]
  - call: ttnn.frac(tensor([1, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), ttnn.ShardOrientation.ROW_MAJOR))), output_tensor=tensor([1, 32], ttnn.float32, ttnn.TILE_LAYOUT, padding=42))
    files: [0, 1, 2]
  - ttnn.full([1, 1, 1, 128, 256], 0, dtype=ttnn.float32, layout=ttnn.TILE_LAYOUT, device=device)
  - call: ttnn.gather(tensor([21], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), 0, tensor([25], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 20]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [79, 185, 186, 187]
  - call: ttnn.gather(tensor([3, 1, 128, 320], ttnn.float32, ttnn.TILE_LAYOUT, values="edges"), -2, tensor([3, 1, 55, 320], ttnn.uint32, ttnn.TILE_LAYOUT, values=[0, 127]))
    files: [64, 188, 189, 60, 61, 62, 63, 190, 186, 191]
  - call: ttnn.gather(tensor([32, 2], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values="edges"), 1, tensor([32, 2], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 1]))
    files: [79, 185, 186, 187]
  - call: ttnn.gather(tensor([9, 1], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges", padding=42), 0, tensor([1, 1], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 8]))
    files: [64, 188, 189, 60, 61, 62, 63, 29, 113, 192, 193, 194, 195, 196, 190, 186, 191]
  - call: ttnn.ge(tensor([128, 25], ttnn.uint8, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), tensor([25], ttnn.uint8, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [64, 197, 15, 16, 17, 96, 74, 75, 88, 89, 97, 198, 3, 8, 199, 5, 11, 200]
  - call: ttnn.ge_(tensor([96, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([64, 96]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 1))]), ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), 2.0)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.geglu(tensor([1, 3, 54, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625], padding=42), -1)
    files: [193, 194, 0, 1, 2, 3, 4, 5, 6, 7]
  - call: ttnn.gelu_bw(tensor([3, 3, 7, 288], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 32, 288]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), ttnn.ShardOrientation.COL_MAJOR))), tensor([3, 3, 7, 288], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 32, 288]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), ttnn.ShardOrientation.COL_MAJOR)), padding=42), memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 32, 288]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), ttnn.ShardOrientation.COL_MAJOR)))
    files: [107, 201, 15, 16, 17, 202, 19, 203, 90, 91, 51, 204, 205]
  - call: ttnn.gelu_bw(tensor([3, 3, 7, 288], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 32, 288]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), ttnn.ShardOrientation.COL_MAJOR))), tensor([3, 3, 7, 288], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 32, 288]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), ttnn.ShardOrientation.COL_MAJOR)), padding=42), variant=ttnn.GeluVariant.Tanh, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 32, 288]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), ttnn.ShardOrientation.COL_MAJOR)))
    files: [107, 201, 202, 15, 16, 17, 19, 203, 90, 91, 51, 21, 22, 88, 89, 204, 206]
  - call: ttnn.gez(tensor([52, 28], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625], padding=42), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.grid_sample(tensor([1, 8, 8, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 8]), tensor([1, 1, 1, 2], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [1, 2], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1.25, 1.25, 0.0625]), mode="bilinear")
    files: [34, 31, 207, 208, 36]
  - call: ttnn.group_norm(tensor([1, 1, 256, 256], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 3))]), [64, 64], ttnn.ShardOrientation.COL_MAJOR)), values=[-4, 4, 0.0625]), num_groups=8, epsilon=1e-05, weight=tensor([1, 1, 8, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[0.5, 2, 0.25]), core_grid=ttnn.CoreGrid(x=4, y=4), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 3))]), [64, 64], ttnn.ShardOrientation.COL_MAJOR)), inplace=False, use_welford=True, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=True, fp32_dest_acc_en=True))
    files: [209, 210, 211, 212, 213, 128, 16, 129, 74, 75, 130, 131, 214, 215]
  - call: ttnn.group_norm(tensor([1, 1, 256, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), num_groups=1, epsilon=1e-05, weight=tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[0.5, 2, 0.25]), bias=tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[0.5, 2, 0.25]), core_grid=ttnn.CoreGrid(x=1, y=4), inplace=False, num_out_blocks=2, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=False, packer_l1_acc=True))
    files: [216, 217, 218, 219, 65, 66, 67, 68, 69, 211, 212, 220, 128, 16, 129, 74, 75, 130, 131, 71, 72, 73, 15, 17, 96, 88, 89, 97, 86, 19, 87, 221, 222]
  - call: ttnn.group_norm(tensor([2, 1, 256, 192], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), num_groups=2, epsilon=1e-05, weight=tensor([1, 1, 6, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.5, 2, 0.25]), core_grid=ttnn.CoreGrid(x=2, y=4), inplace=False, num_out_blocks=2, use_welford=True, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=True, fp32_dest_acc_en=False))
    files: [209, 223, 224, 211, 212, 225, 128, 16, 129, 74, 75, 130, 131, 226, 227]
  - call: ttnn.gt_(tensor([2, 1, 1, 21], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 1))]), [64, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), tensor([2, 1, 1, 21], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]))
    files: [3, 4, 5, 6, 7]
  - call: ttnn.gtz(tensor([2, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.hardmish(tensor([64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(1, 2))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]))
    files: [0, 1, 2]
  - call: ttnn.hardshrink(tensor([96, 288], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges"))
    files: [0, 1, 2]
  - call: ttnn.hardshrink_bw(tensor([2, 1, 1, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 128], ttnn.ShardOrientation.COL_MAJOR))), tensor([2, 1, 1, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 128], ttnn.ShardOrientation.COL_MAJOR))), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.hardsigmoid(tensor([1, 1, 1, 1, 5823, 37], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values="edges"), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.hardswish(tensor([32, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625]), output_tensor=tensor([32, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [0, 1, 15, 16, 17, 202, 19, 203, 90, 91, 51, 23, 24, 228]
  - call: ttnn.hardswish_bw(tensor([96, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR))), tensor([96, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR))))
    files: [8, 9, 10, 5, 6, 13, 11, 12, 3, 4, 7, 26, 27, 28, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.hardtanh(tensor([2, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges"), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.hardtanh_bw(tensor([28, 64], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), tensor([28, 64], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [8, 9, 10, 5, 11, 12, 3, 4, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.heaviside(tensor([1, 1, 32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), -2.5)
    files: [0, 1, 2]
  - call: ttnn.hypot_bw(tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [3, 4, 5, 11, 14, 0, 1, 2, 6, 7]
  - call: ttnn.i0_bw(tensor([2, 5, 1, 1, 1, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [128, 32], ttnn.ShardOrientation.ROW_MAJOR))), tensor([2, 5, 1, 1, 1, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [128, 32], ttnn.ShardOrientation.ROW_MAJOR))), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [128, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2, 3, 4, 5, 11, 14]
  - call: ttnn.i1(tensor([1, 2, 320, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 1))]), [320, 16], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]))
    files: [0, 1, 2]
  - call: ttnn.imag(ttnn.complex_tensor(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 8]), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG)), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [64, 197]
  - call: ttnn.imag_bw(tensor([1, 33, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), ttnn.complex_tensor(tensor([1, 33, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 8]), tensor([1, 33, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT)), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.index_fill(tensor([32, 8], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), 1, tensor([3], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 7]), 7)
    files: [229, 230]
  - call: ttnn.index_fill_new(tensor([32, 2], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 2], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), 0, tensor([2], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 31]), 7)
    files: [229, 230]
  - call: ttnn.interleaved_to_sharded_partial(tensor([1, 1, 1728, 64], ttnn.float32, ttnn.TILE_LAYOUT, values=[-120, 120]), ttnn.CoreCoord(2, 1), [288, 64], 3, 2, ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.ShardOrientation.ROW_MAJOR)
    files: [231, 232]
  - call: ttnn.interleaved_to_sharded_partial(tensor([1, 1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), ttnn.CoreCoord(3, 1), [32, 32], 1, 0, ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.ShardOrientation.ROW_MAJOR)
    files: [231, 232]
  - call: ttnn.is_imag(ttnn.complex_tensor(tensor([1, 32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), tensor([1, 32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT)), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.is_real(ttnn.complex_tensor(tensor([32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), tensor([32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG)), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.isclose(tensor([16, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges"), tensor([16, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges", padding=42), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [3, 4, 5, 6, 7]
  - call: ttnn.isfinite(tensor([1, 2, 3360], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values="edges"))
    files: [0, 1, 2]
  - call: ttnn.isnan(tensor([32, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]))
    files: [0, 1, 2]
  - call: ttnn.isneginf(tensor([3, 64, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.kv_cache.fill_cache_for_user_(tensor([1, 1, 32, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), tensor([1, 1, 32, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), 0, update_idx=0)
    files: [173, 174]
  - call: ttnn.layer_norm(tensor([1, 1, 128, 188], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), [64, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625], padding=42), epsilon=1e-05, weight=tensor([1, 1, 1, 188], ttnn.float32, ttnn.TILE_LAYOUT, values=[0.5, 2, 0.25]), bias=tensor([1, 1, 1, 188], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.5, 2, 0.25]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), [64, 96], ttnn.ShardOrientation.ROW_MAJOR)), program_config=ttnn.LayerNormShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(2, 2), subblock_w=1, block_h=2, block_w=3, inplace=True))
    files: [233, 234, 235, 65, 66, 67, 68, 69, 236, 237, 238, 239, 240, 71, 72, 73, 74, 75, 16, 241, 242, 243]
  - call: ttnn.layer_norm(tensor([1, 1, 32, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), epsilon=1e-05, bias=tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[0.5, 2, 0.25]), program_config=ttnn.LayerNormDefaultProgramConfig(use_welford=True), recip_tensor=tensor([64, 32], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, values="reciprocals", memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(7, 7))]), [1, 32], ttnn.ShardOrientation.ROW_MAJOR))))
    files: [234, 244, 65, 66, 67, 68, 69, 236, 245, 246, 247, 248, 249]
  - call: ttnn.layer_norm(tensor([1, 3, 224, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), epsilon=1e-05, weight=tensor([1, 1, 4, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.5, 2, 0.25]), bias=tensor([1, 1, 4, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[0.5, 2, 0.25]), memory_config=ttnn.DRAM_MEMORY_CONFIG, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=True, packer_l1_acc=True), program_config=ttnn.LayerNormDefaultProgramConfig(use_welford=True), recip_tensor=tensor([64, 128], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, values="reciprocals", memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(7, 7))]), [1, 128], ttnn.ShardOrientation.ROW_MAJOR))))
    files: [234, 244, 65, 66, 67, 68, 69, 236, 245, 246, 247, 248, 249]
  - call: ttnn.layer_norm_post_all_gather(tensor([1, 1, 128, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), ttnn.layer_norm_pre_all_gather(tensor([1, 1, 128, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 2]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=True, fp32_dest_acc_en=True), program_config=ttnn.LayerNormDefaultProgramConfig(use_welford=True), recip_tensor=tensor([64, 32], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, values="reciprocals", memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(7, 7))]), [1, 32], ttnn.ShardOrientation.ROW_MAJOR)))), epsilon=1e-05, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=True, fp32_dest_acc_en=True), program_config=ttnn.LayerNormDefaultProgramConfig(use_welford=True))
    files: [250, 65, 66, 67, 68, 69, 251, 248, 234, 252, 211, 245, 253, 254, 255, 15, 16, 17, 96, 74, 75, 88, 89, 97, 86, 19, 87, 256]
  - call: ttnn.layer_norm_post_all_gather(tensor([1, 1, 32, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), ttnn.layer_norm_pre_all_gather(tensor([1, 1, 32, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[-1, 2]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=True, fp32_dest_acc_en=True)), epsilon=1e-05, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=True, fp32_dest_acc_en=True))
    files: [250, 65, 66, 67, 68, 69, 251, 15, 16, 17, 96, 74, 75, 88, 89, 97, 90, 91, 51, 71, 72, 73, 257, 258, 211, 245, 253, 86, 19, 87, 259]
  - call: ttnn.layer_norm_pre_all_gather(ttnn.clone(tensor([1, 1, 32, 192], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 2])), residual_input_tensor=tensor([1, 1, 32, 192], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True, dst_full_sync_en=True), program_config=ttnn.LayerNormShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(1, 3), subblock_w=1, block_h=1, block_w=2, inplace=False))
    files: [105, 106, 260, 65, 66, 67, 68, 69, 261, 71, 72, 73, 74, 75, 16, 262, 263]
  - call: ttnn.ldexp(tensor([6, 1, 3, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(1, 2))]), [192, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), 0.0, output_tensor=tensor([6, 1, 3, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT))
    files: [8, 9, 10, 5, 11, 12]
  - call: ttnn.ldexp_(tensor([32, 6609], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 3), ttnn.CoreCoord(1, 4))]), [32, 3328], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), 1.0)
    files: [8, 9, 10, 5, 11, 12]
  - call: ttnn.ldexp_bw(tensor([160, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1, 0.015625]), tensor([160, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1, 0.015625]), tensor([160, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1, 0.015625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 37, 38, 264, 5, 6, 7, 8, 265, 13]
  - call: ttnn.le(tensor([1, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625]), tensor([32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625], padding=42), dtype=ttnn.bfloat16)
    files: [3, 4, 5, 11, 14]
  - call: ttnn.leaky_relu(tensor([1, 128, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0)), ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 1))]), [128, 64], ttnn.ShardOrientation.ROW_MAJOR))), 1.0)
    files: [0, 1, 2]
  - call: ttnn.leaky_relu_bw(tensor([3, 64, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), tensor([3, 64, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 8, 9, 10, 5, 6, 13, 26, 27, 28]
  - call: ttnn.lerp(tensor([1, 3951], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), [64, 2016], ttnn.ShardOrientation.COL_MAJOR)), values=[0.0625, 4, 0.0625], padding=42), tensor([1, 3951], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), [64, 2016], ttnn.ShardOrientation.COL_MAJOR)), values=[0.0625, 4, 0.0625], padding=42), 2.0)
    files: [26, 266, 5, 6, 267]
  - call: ttnn.lerp(tensor([32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), tensor([1, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), 2.0, memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [26, 8, 268, 5, 6, 269]
  - call: ttnn.lerp(tensor([33, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([33, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 0.0)
    files: [26, 266, 5, 6, 267]
  - call: ttnn.lerp_bw(tensor([1, 2, 32, 17], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), tensor([1, 2, 32, 17], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), tensor([1, 2, 32, 17], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), 3.0)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.lez(tensor([1, 2, 32, 17], ttnn.int32, ttnn.TILE_LAYOUT, padding=42), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 3), ttnn.CoreCoord(3, 5))]))
    files: [0, 1, 2]
  - call: ttnn.lgamma(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [0, 1, 15, 16, 17, 21, 22, 90, 91, 51, 270, 271, 18, 19, 20, 272, 273, 274, 275, 88, 89, 86, 87, 276]
  - call: ttnn.linear(tensor([1, 1, 227, 288], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), tensor([288, 192], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), bias=tensor([1, 192], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), dtype=ttnn.bfloat16, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=True, fp32_dest_acc_en=False, packer_l1_acc=True), program_config=ttnn.MatmulMultiCoreReuseMultiCastProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(2, 3), in0_block_w=3, out_subblock_h=2, out_subblock_w=2, out_block_h=2, out_block_w=2, per_core_M=4, per_core_N=2, transpose_mcast=True, fused_activation=ttnn.UnaryWithParam(ttnn.UnaryOpType.RELU), fuse_batch=True))
    files: [277, 278, 279, 280, 281, 282]
  - call: ttnn.linear(tensor([1, 1, 32, 43], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), tensor([43, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), program_config=ttnn.MatmulMultiCoreReuseMultiCastProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(1, 1), in0_block_w=1, out_subblock_h=1, out_subblock_w=1, out_block_h=1, out_block_w=1, per_core_M=1, per_core_N=1, transpose_mcast=False, fuse_batch=True))
    files: [277, 278, 283, 280]
  - call: ttnn.log(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [0, 1, 2]
  - call: ttnn.log10(tensor([96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.log1p(tensor([1, 1, 1, 2214, 25], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 3), ttnn.CoreCoord(1, 3))]), [2240, 64], ttnn.ShardOrientation.ROW_MAJOR))), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.log1p_bw(tensor([320, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([320, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]))
    files: [0, 1, 2, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 48, 8, 9, 10, 5, 11, 12, 3, 4, 6, 7, 13, 26, 27, 28, 14, 25]
  - call: ttnn.log2_bw(tensor([3, 1, 128, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([3, 1, 128, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 48, 8, 9, 10, 5, 6, 13, 3, 4, 7, 11, 14, 26, 27, 28, 25]
  - call: ttnn.log_bw(tensor([1, 1, 3616, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 1216, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(3, 2))]), ttnn.ShardOrientation.ROW_MAJOR)), values="edges", padding=42), tensor([1, 1, 3616, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 1216, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(3, 2))]), ttnn.ShardOrientation.ROW_MAJOR)), values="edges"))
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28]
  - call: ttnn.log_sigmoid(tensor([192, 64], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 0), ttnn.CoreCoord(3, 2))]), [96, 64], ttnn.ShardOrientation.ROW_MAJOR))), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0)), ttnn.CoreRange(ttnn.CoreCoord(1, 1), ttnn.CoreCoord(1, 1))]), [192, 32], ttnn.ShardOrientation.COL_MAJOR)), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 3))]))
    files: [0, 1, 15, 16, 17, 86, 19, 87, 88, 89, 202, 203, 284]
  - call: ttnn.log_sigmoid(tensor([2080, 2], ttnn.float32, ttnn.TILE_LAYOUT))
    files: [0, 1, 15, 16, 17, 86, 19, 87, 88, 89, 202, 203, 284]
  - call: ttnn.log_sigmoid_bw(tensor([32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), tensor([32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT))
    files: [0, 1, 2, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 48, 8, 9, 10, 5, 11, 12, 3, 4, 14]
  - call: ttnn.logaddexp(tensor([13], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), 2.0, dtype=ttnn.bfloat8_b)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.logaddexp2(tensor([32, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), tensor([32, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), output_tensor=tensor([32, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT))
    files: [3, 4, 5, 6, 7]
  - call: ttnn.logaddexp2_(tensor([32, 96], ttnn.float32, ttnn.TILE_LAYOUT, values="edges"), 1.0)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.logaddexp2_bw(tensor([96, 160], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]), tensor([96, 160], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]), tensor([96, 160], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [3, 4, 5, 11, 14, 0, 1, 2, 8, 9, 10, 12, 6, 7]
  - call: ttnn.logical_left_shift(tensor([2, 1, 32, 32], ttnn.uint16, ttnn.TILE_LAYOUT), tensor([2, 1, 32, 32], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 15]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [3, 4, 5, 6, 7]
  - call: ttnn.logical_not(tensor([1, 1, 1, 20], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges"), output_tensor=tensor([1, 1, 1, 20], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), padding=42))
    files: [0, 1, 2]
  - call: ttnn.logical_not_(tensor([32, 32], ttnn.uint16, ttnn.TILE_LAYOUT, values=[1, 100]))
    files: [0, 1, 2]
  - call: ttnn.logical_or(tensor([3, 1, 128, 32], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [384, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), tensor([1, 1, 128, 1], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [128, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges", padding=42), output_tensor=tensor([3, 1, 128, 32], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [384, 32], ttnn.ShardOrientation.ROW_MAJOR))))
    files: [3, 8, 42, 5, 11, 43]
  - call: ttnn.logical_or_(tensor([2, 2, 96, 96], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([2, 2, 96, 96], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 3), ttnn.CoreCoord(3, 3))]))
    files: [3, 4, 5, 6, 7]
  - call: ttnn.logical_right_shift(tensor([2, 2, 64, 128], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 32, 128]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 0), ttnn.CoreCoord(2, 2))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[1, 100]), 3)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.logical_xor(tensor([1, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), tensor([1, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625], padding=42))
    files: [3, 4, 5, 11, 14]
  - call: ttnn.logical_xor_(tensor([6, 4, 24, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [256, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([6, 4, 24, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625], padding=42))
    files: [3, 4, 5, 11, 14]
  - call: ttnn.logiteps_bw(tensor([1, 1, 64, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), tensor([1, 1, 64, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]))
    files: [8, 9, 10, 5, 11, 12, 3, 4, 6, 7, 0, 1, 2, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 48, 26, 27, 28]
  - call: ttnn.lt(tensor([96], ttnn.uint8, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 2))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[1, 100], padding=42), tensor([2, 1, 1, 1, 74, 96], ttnn.uint8, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 2))]), [192, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[1, 100]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 2))]), [192, 64], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [64, 197, 15, 16, 17, 96, 74, 75, 88, 89, 97, 198, 3, 8, 199, 5, 11, 200]
  - call: ttnn.lt_(tensor([1, 1, 32, 32], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 100]), tensor([1, 1, 32, 32], ttnn.int32, ttnn.TILE_LAYOUT, values=[1, 100]))
    files: [3, 4, 5, 6, 7]
  - call: ttnn.mac(tensor([1, 1, 1, 3680, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]), 3.0, tensor([1, 1, 1, 1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625], padding=42), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [26, 8, 285, 5, 6, 267]
  - call: ttnn.mac(tensor([1, 96, 64], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 2), ttnn.CoreCoord(5, 3))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges"), tensor([64], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 2), ttnn.CoreCoord(5, 3))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges"), tensor([1, 1, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 2), ttnn.CoreCoord(5, 3))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges"), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [26, 8, 286, 5, 6, 287, 288]
  - call: ttnn.manual_seed(9, device=device)
    judged: false
    files: [289]
  - call: ttnn.matmul(tensor([1, 1, 32, 256], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), tensor([1, 1, 256, 384], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(11, 0))]), [256, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), memory_config=ttnn.L1_WIDTH_SHARDED_MEMORY_CONFIG, program_config=ttnn.MatmulMultiCoreReuseMultiCastDRAMShardedProgramConfig(in0_block_w=1, per_core_M=1, per_core_N=3))
    files: [290, 278, 291, 280]
  - call: ttnn.matmul(tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], tile=ttnn.Tile([16, 32])), tensor([1, 1, 64, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[-1, 1]), output_tile=ttnn.Tile([16, 32]), program_config=ttnn.MatmulMultiCoreReuseProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(2, 2), in0_block_w=2, out_subblock_h=1, out_subblock_w=1, per_core_M=2, per_core_N=1))
    files: [292, 278, 293, 280]
  - call: ttnn.matmul(tensor([1, 1, 32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), tensor([1, 1, 96, 384], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(11, 0))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), memory_config=ttnn.L1_WIDTH_SHARDED_MEMORY_CONFIG, program_config=ttnn.MatmulMultiCoreReuseMultiCastDRAMShardedProgramConfig(in0_block_w=1, per_core_M=1, per_core_N=12))
    files: [290, 278, 291, 280]
  - call: ttnn.max(tensor([1, 1, 128, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [64, 128], ttnn.ShardOrientation.COL_MAJOR))), 3, keepdim=True, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [64, 32], ttnn.ShardOrientation.COL_MAJOR)))
    files: [29, 65, 66, 67, 68, 69, 294, 71, 72, 73, 74, 75, 16, 76, 77]
  - call: ttnn.max_bw(tensor([1, 1, 1, 1000, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625], padding=42), tensor([1, 1, 1, 1000, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [1024, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625], padding=42), tensor([1, 1, 1, 1000, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]))
    files: [8, 9, 10, 5, 6, 13, 3, 4, 11, 14, 0, 1, 2, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28]
  - call: ttnn.mean(tensor([32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 8]), 0, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True, packer_l1_acc=True), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), scalar=-0.5)
    files: [295, 31, 296, 65, 66, 67, 68, 69, 297, 71, 72, 73, 74, 75, 16, 128, 129, 298]
  - call: ttnn.min(tensor([1, 1, 64, 192], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(0, 2))]), [64, 192], ttnn.ShardOrientation.COL_MAJOR))), 3, keepdim=True, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(0, 2))]), [64, 32], ttnn.ShardOrientation.COL_MAJOR)), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=True))
    files: [64, 65, 66, 67, 68, 69, 70, 76, 299]
  - call: ttnn.min(tensor([1, 1, 64, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 1), ttnn.CoreCoord(2, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), 3, keepdim=True, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 1), ttnn.CoreCoord(2, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [29, 65, 66, 67, 68, 69, 294, 76, 299]
  - call: ttnn.min_bw(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), ttnn.ShardOrientation.COL_MAJOR)), values=[-1, 1, 0.015625]), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), ttnn.ShardOrientation.COL_MAJOR)), values=[-1, 1, 0.015625]), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), ttnn.ShardOrientation.COL_MAJOR)), values=[-1, 1, 0.015625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [8, 9, 10, 5, 6, 13, 3, 4, 11, 14, 0, 1, 2, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28]
  - call: ttnn.mish(tensor([61, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values="edges"))
    files: [0, 1, 2]
  - call: ttnn.moe(tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-16, 16, 0.25], distinct=True), tensor([1, 1, 1, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0, 0]), tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 0]), 32)
    files: [65, 66, 67, 68, 69, 300, 301, 302, 71, 72, 73, 74, 75, 16, 303]
  - call: ttnn.moreh_abs_pow(tensor([32, 88], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625], padding=42), 2.5, output=tensor([32, 88], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=True, fp32_dest_acc_en=False))
    files: [304, 239, 305, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 307]
  - call: ttnn.moreh_adam(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 4, 0.25]), lr=1.0, beta1=0.5, beta2=0.75, eps=1e-08, weight_decay=0.25, step=1, amsgrad=False, param_out=tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [308, 309, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 96, 74, 75, 97, 310, 311, 51, 312]
  - call: ttnn.moreh_adam(tensor([64, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([64, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([64, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([64, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 4, 0.25]), lr=1.0, beta1=0.5, beta2=0.75, eps=1e-08, weight_decay=0.0, step=1, amsgrad=True, max_exp_avg_sq_in=tensor([64, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 4, 0.25]))
    files: [308, 309, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 96, 74, 75, 97, 310, 311, 51, 312]
  - call: ttnn.moreh_adamw(tensor([1, 1, 3, 64, 4], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([1, 1, 3, 64, 4], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([1, 1, 3, 64, 4], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), tensor([1, 1, 3, 64, 4], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 4, 0.25]), lr=0.5, beta1=0.5, beta2=0.75, eps=1e-08, weight_decay=0.0, step=1, amsgrad=True, max_exp_avg_sq_in=tensor([1, 1, 3, 64, 4], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 4, 0.25], padding=42))
    files: [313, 239, 314, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 96, 74, 75, 97, 310, 311, 51, 315]
  - call: ttnn.moreh_arange(-11, 21, 1, device, untilize_out=True, dtype=ttnn.bfloat16)
    files: [316]
  - call: ttnn.moreh_arange(18, 1, -1, device, dtype=ttnn.int32)
    files: [317]
  - call: ttnn.moreh_bmm(tensor([1, 60, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), tensor([1, 32, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=False, fp32_dest_acc_en=True, packer_l1_acc=True))
    files: [239, 318, 319, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 320]
  - call: ttnn.moreh_bmm_backward(tensor([3, 60, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([3, 60, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), tensor([3, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), are_required_outputs=[True, False], input_grad=tensor([3, 60, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42))
    files: [239, 318, 319, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 320]
  - call: ttnn.moreh_clip_grad_norm([tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG)], 100.0, 1.0)
    files: [321, 239, 322, 15, 16, 17, 96, 74, 75, 88, 89, 97, 86, 19, 87, 23, 24, 71, 72, 73, 306, 323, 324, 325, 326, 8, 9, 10, 5, 11, 12, 3, 4, 6, 7, 327, 328, 329]
  - call: ttnn.moreh_cumsum(tensor([96, 256], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), 0)
    files: [133, 134, 135, 136]
  - call: ttnn.moreh_fold(tensor([3, 24], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT), output_size=[4, 6], kernel_size=[3, 1], dilation=[1, 2], padding=[1, 0], stride=[1, 1])
    files: [330, 331]
  - call: ttnn.moreh_full([1, 5312], 7, device, dtype=ttnn.int32, layout=ttnn.ROW_MAJOR_LAYOUT)
    files: [332, 333]
  - call: ttnn.moreh_full([96, 32], 100, device, dtype=ttnn.bfloat16, layout=ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), ttnn.ShardOrientation.ROW_MAJOR)))
    files: [332, 334]
  - call: ttnn.moreh_getitem(tensor([1, 2, 1, 32, 224], ttnn.int32, ttnn.TILE_LAYOUT, values=[-120, 120]), [tensor([1, 4], ttnn.int32, ttnn.TILE_LAYOUT, values=[0, 1]), tensor([1, 4], ttnn.int32, ttnn.TILE_LAYOUT, values=[0, 0])], [1, 2])
    files: [335, 336, 337]
  - call: ttnn.moreh_getitem(tensor([2, 1, 96, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), [tensor([35], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 1]), tensor([35], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 0])], [0, 1])
    files: [338, 339]
  - call: ttnn.moreh_getitem(tensor([31, 32], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[-120, 120]), [tensor([39], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 30])], [0])
    files: [338, 339]
  - call: ttnn.moreh_group_norm(tensor([1, 4, 320, 320], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 1, 1e-05, tensor([1, 1, 1, 4], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.5, 2, 0.25]), are_required_outputs=[True, False, True], compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True, packer_l1_acc=True))
    files: [239, 340, 341, 71, 72, 73, 74, 75, 16, 306, 15, 17, 86, 19, 87, 88, 89, 23, 24, 96, 97, 342]
  - call: ttnn.moreh_group_norm(tensor([3, 9, 64, 23], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625], padding=42), 1, 1e-05, tensor([1, 1, 1, 9], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.5, 2, 0.25], padding=42), are_required_outputs=[True, True, True], compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=True, dst_full_sync_en=True))
    files: [239, 340, 343, 71, 72, 73, 74, 75, 16, 306, 15, 17, 86, 19, 87, 88, 89, 23, 24, 96, 97, 344]
  - call: ttnn.moreh_group_norm_backward(tensor([1, 8, 64, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([1, 8, 64, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([1, 1, 1, 4], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), tensor([1, 1, 1, 4], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.5, 1, 0.5], padding=42), 4, are_required_outputs=[True, False, False], gamma=tensor([1, 1, 1, 8], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 2]), input_grad=tensor([1, 8, 64, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [239, 345, 346, 15, 16, 17, 96, 74, 75, 88, 89, 97, 71, 72, 73, 306, 86, 19, 87, 23, 24, 347]
  - call: ttnn.moreh_layer_norm(tensor([288, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 1, 1e-05, mean=tensor([288], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [239, 348, 349, 71, 72, 73, 74, 75, 16, 306, 15, 17, 86, 19, 87, 88, 89, 23, 24, 96, 97, 344]
  - call: ttnn.moreh_layer_norm(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 1, 1e-05)
    files: [239, 348, 349, 71, 72, 73, 74, 75, 16, 306, 15, 17, 86, 19, 87, 88, 89, 23, 24, 96, 97, 344]
  - call: ttnn.moreh_layer_norm_backward(tensor([1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), tensor([1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.5, 1, 0.5]), 2, input_grad=tensor([1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), beta_grad=tensor([1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=False, fp32_dest_acc_en=False))
    files: [350, 239, 351, 15, 16, 17, 96, 74, 75, 88, 89, 97, 71, 72, 73, 306, 86, 19, 87, 23, 24, 347, 352, 353, 354]
  - call: ttnn.moreh_layer_norm_backward(tensor([12, 12739], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), tensor([12, 12739], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-2, 2], padding=42), tensor([12], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), tensor([12], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.5, 1, 0.5], padding=42), 1, input_grad=tensor([12, 12739], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), gamma_grad=tensor([12739], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), beta_grad=tensor([12739], ttnn.bfloat16, ttnn.TILE_LAYOUT), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=True, packer_l1_acc=True))
    files: [350, 239, 355, 15, 16, 17, 96, 74, 75, 88, 89, 97, 71, 72, 73, 306, 86, 19, 87, 23, 24, 356, 352, 353, 354]
  - call: ttnn.moreh_layer_norm_backward(tensor([2, 53, 88], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1], padding=42), tensor([2, 53, 88], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-2, 2]), tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.5, 1, 0.5]), 3, gamma=tensor([2, 53, 88], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 2]), input_grad=tensor([2, 53, 88], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), gamma_grad=tensor([2, 53, 88], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [350, 239, 351, 15, 16, 17, 96, 74, 75, 88, 89, 97, 71, 72, 73, 306, 86, 19, 87, 23, 24, 347, 352, 353, 354]
  - call: ttnn.moreh_layer_norm_backward(tensor([40, 12256], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), tensor([40, 12256], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-2, 2]), tensor([40], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), tensor([40], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.5, 1, 0.5], padding=42), 1, gamma=tensor([12256], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 2], padding=42), input_grad=tensor([40, 12256], ttnn.bfloat16, ttnn.TILE_LAYOUT), beta_grad=tensor([12256], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=True, fp32_dest_acc_en=True, packer_l1_acc=True))
    files: [350, 239, 355, 15, 16, 17, 96, 74, 75, 88, 89, 97, 71, 72, 73, 306, 86, 19, 87, 23, 24, 356, 352, 353, 354]
  - call: ttnn.moreh_linear(tensor([3, 1, 25, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([32, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), bias=tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [239, 318, 319, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 320]
  - call: ttnn.moreh_linear_backward(tensor([1, 61, 35], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), tensor([1, 61, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([35, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), are_required_outputs=[True, True, True], bias=tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT), input_grad=tensor([1, 61, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT), weight_grad=tensor([35, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), bias_grad=tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=True, fp32_dest_acc_en=False))
    files: [239, 318, 319, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 320, 357, 358, 71, 72, 73, 74, 75, 359]
  - call: ttnn.moreh_linear_backward(tensor([2, 2, 22, 26], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1], padding=42), tensor([2, 2, 22, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([26, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), are_required_outputs=[True, True, True], bias=tensor([1, 26], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), input_grad=tensor([2, 2, 22, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), weight_grad=tensor([26, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT), bias_grad=tensor([1, 26], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True, packer_l1_acc=True, dst_full_sync_en=True))
    files: [239, 318, 319, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 320, 360, 69, 361, 362, 357, 65, 66, 67, 68, 363, 71, 72, 73, 74, 75, 364]
  - call: ttnn.moreh_logsoftmax(tensor([1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 1, output_tensor=tensor([1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [365, 239, 65, 66, 67, 68, 69, 366, 71, 72, 73, 74, 75, 16, 15, 17, 96, 88, 89, 97, 86, 19, 87, 23, 24, 306, 367]
  - call: ttnn.moreh_logsoftmax(tensor([8, 10, 25, 5], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625], padding=42), 3, strategy=ttnn.operations.moreh.SoftmaxOpParallelizationStrategy.LARGE_W, output_tensor=tensor([8, 10, 25, 5], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [368, 239, 65, 66, 67, 68, 69, 369, 71, 72, 73, 74, 75, 16, 15, 17, 96, 88, 89, 97, 86, 19, 87, 306, 23, 24, 370]
  - call: ttnn.moreh_logsoftmax_backward(tensor([1, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, -1, 0.25]), tensor([1, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), 3, strategy=ttnn.operations.moreh.SoftmaxBackwardOpParallelizationStrategy.LARGE_W, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=False, fp32_dest_acc_en=True, dst_full_sync_en=True))
    files: [371, 239, 65, 66, 67, 68, 69, 372, 71, 72, 73, 74, 75, 16, 15, 17, 96, 88, 89, 97, 86, 19, 87, 306, 23, 24, 373]
  - call: ttnn.moreh_logsoftmax_backward(tensor([32, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, -1, 0.25]), tensor([32, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), 0, strategy=ttnn.operations.moreh.SoftmaxBackwardOpParallelizationStrategy.LARGE_H, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=False, fp32_dest_acc_en=False, packer_l1_acc=True))
    files: [374, 239, 375, 71, 72, 73, 74, 75, 16, 15, 17, 96, 88, 89, 97, 86, 19, 87, 306, 23, 24, 376]
  - call: ttnn.moreh_logsoftmax_backward(tensor([96, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, -1, 0.25], padding=42), tensor([96, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1], padding=42), 1)
    files: [371, 239, 65, 66, 67, 68, 69, 377, 71, 72, 73, 74, 75, 16, 306, 15, 17, 86, 19, 87, 88, 89, 23, 24, 378]
  - call: ttnn.moreh_matmul_backward(tensor([32, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), tensor([32, 29], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), tensor([29, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1], padding=42), are_required_outputs=[True, True], input_a_grad=tensor([32, 29], ttnn.bfloat16, ttnn.TILE_LAYOUT), input_b_grad=tensor([29, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [239, 318, 319, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 320]
  - call: ttnn.moreh_mean(tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), dim=1, keepdim=True, output=tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [379, 380, 239, 381, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 382]
  - call: ttnn.moreh_mean_backward(tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), dim=[1], keepdim=True, input_grad=tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=False, packer_l1_acc=True, dst_full_sync_en=True))
    files: [239, 383, 384, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 96, 74, 75, 97, 385]
  - call: ttnn.moreh_nll_loss(tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-8, -1]), tensor([1], ttnn.int32, ttnn.TILE_LAYOUT, values=[0, 0]), "mean", weight_tensor=tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 2]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=True, fp32_dest_acc_en=False), divisor_tensor=ttnn.clone(tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42)))
    files: [58, 59, 386, 239, 387, 388, 380, 389, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 96, 74, 75, 97, 390, 391, 392, 393, 394, 65, 66, 67, 68, 69, 395, 71, 72, 73, 396]
  - call: ttnn.moreh_nll_loss(tensor([1, 2, 10, 12], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-8, -1], padding=42), tensor([1, 10, 12], ttnn.int32, ttnn.TILE_LAYOUT, values=[0, 1]), "mean", weight_tensor=tensor([2], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 2], padding=42), ignore_index=0, divisor_tensor=ttnn.clone(tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG)))
    files: [58, 59, 386, 239, 387, 388, 380, 389, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 96, 74, 75, 97, 390, 394, 65, 66, 67, 68, 69, 395, 71, 72, 73, 396, 360, 361, 362, 397, 398, 393]
  - call: ttnn.moreh_nll_loss(tensor([1, 2, 3, 12], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-8, -1], padding=42), tensor([1, 3, 12], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 1]), "mean", weight_tensor=tensor([2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 2], padding=42), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=False, dst_full_sync_en=True), divisor_tensor=ttnn.clone(tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT)))
    files: [58, 59, 386, 239, 387, 388, 380, 389, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 96, 74, 75, 97, 390, 394, 65, 66, 67, 68, 69, 395, 71, 72, 73, 396, 360, 361, 362, 397, 398, 393]
  - call: ttnn.moreh_nll_loss(tensor([1, 80], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-8, -1], padding=42), tensor([1], ttnn.int32, ttnn.TILE_LAYOUT, values=[0, 79]), "sum")
    files: [391, 239, 392, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 96, 74, 75, 97, 393, 388, 380, 389, 390, 394, 65, 66, 67, 68, 69, 395, 71, 72, 73, 396]
  - call: ttnn.moreh_nll_loss_backward(tensor([1, 96], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 39]), tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), False, input_grad_tensor=tensor([1, 40, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT), ignore_index=0, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=True, fp32_dest_acc_en=True))
    files: [399, 239, 400, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 96, 74, 75, 97, 401]
  - call: ttnn.moreh_nll_loss_unreduced_backward(tensor([1], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 31]), tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), input_grad_tensor=tensor([1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), ignore_index=0)
    files: [402, 239, 403]
  - call: ttnn.moreh_nll_loss_unreduced_backward(tensor([4, 1], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 22]), tensor([4, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT), input_grad_tensor=tensor([4, 23, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT), ignore_index=1)
    files: [402, 239, 404]
  - call: ttnn.moreh_sgd(tensor([288, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([288, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT), param_out=tensor([288, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT), momentum_buffer_out=tensor([288, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), lr=1.0, momentum=0.5, dampening=0.0, weight_decay=0.25, nesterov=True, momentum_initialized=False)
    files: [239, 405, 406, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 407]
  - call: ttnn.moreh_sgd(tensor([5, 9, 13, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([5, 9, 13, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), momentum_buffer_in=tensor([5, 9, 13, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), param_out=tensor([5, 9, 13, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), momentum_buffer_out=tensor([5, 9, 13, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT), lr=1.0, momentum=0.5, dampening=0.0, weight_decay=0.25, nesterov=True, momentum_initialized=True)
    files: [239, 405, 406, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 407]
  - call: ttnn.moreh_softmax(tensor([1, 2, 3, 32, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 1)
    files: [408, 409, 15, 16, 17, 96, 74, 75, 88, 89, 97, 86, 19, 87, 310, 311, 51, 306, 23, 24, 410]
  - call: ttnn.moreh_softmax(tensor([3, 3, 1, 32, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 4)
    files: [411, 239, 65, 66, 67, 68, 69, 412, 71, 72, 73, 74, 75, 16, 15, 17, 96, 88, 89, 97, 86, 19, 87, 23, 24, 306, 413]
  - call: ttnn.moreh_softmax_backward(tensor([96, 19], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0, 0.5, 0.125], padding=42), tensor([96, 19], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), 0, strategy=ttnn.operations.moreh.SoftmaxBackwardOpParallelizationStrategy.LARGE_H, input_grad_tensor=tensor([96, 19], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=True, fp32_dest_acc_en=False, packer_l1_acc=True))
    files: [374, 239, 375, 71, 72, 73, 74, 75, 16, 15, 17, 96, 88, 89, 97, 86, 19, 87, 306, 23, 24, 376]
  - call: ttnn.moreh_softmax_backward(tensor([96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0, 0.5, 0.125]), tensor([96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), 0, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=False, packer_l1_acc=True))
    files: [374, 239, 414, 71, 72, 73, 74, 75, 16, 306, 15, 17, 86, 19, 87, 88, 89, 23, 24, 415]
  - call: ttnn.moreh_softmin(tensor([1, 2, 32, 2], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 2, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=True, fp32_dest_acc_en=True, dst_full_sync_en=True))
    files: [365, 239, 65, 66, 67, 68, 69, 366, 71, 72, 73, 74, 75, 16, 15, 17, 96, 88, 89, 97, 86, 19, 87, 23, 24, 306, 367]
  - call: ttnn.moreh_softmin_backward(tensor([1, 4, 2, 6, 16], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 0.5, 0.125]), tensor([1, 4, 2, 6, 16], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-1, 1]), 0, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=True, fp32_dest_acc_en=True))
    files: [416, 417, 15, 16, 17, 96, 74, 75, 88, 89, 97, 86, 19, 87, 306, 23, 24, 418]
  - call: ttnn.moreh_softmin_backward(tensor([2, 1, 15, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 0.5, 0.125]), tensor([2, 1, 15, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), 3, strategy=ttnn.operations.moreh.SoftmaxBackwardOpParallelizationStrategy.LARGE_W)
    files: [371, 239, 65, 66, 67, 68, 69, 372, 71, 72, 73, 74, 75, 16, 15, 17, 96, 88, 89, 97, 86, 19, 87, 306, 23, 24, 373]
  - call: ttnn.moreh_sum(tensor([2, 3, 128, 1], ttnn.int32, ttnn.TILE_LAYOUT), dim=3, keepdim=True, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [419, 239, 420, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 421]
  - call: ttnn.moreh_sum(tensor([32, 64], ttnn.int32, ttnn.TILE_LAYOUT), dim=[0, 1], keepdim=True)
    files: [419, 239, 420, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 421, 422, 423, 424]
  - call: ttnn.moreh_sum_backward(tensor([5, 1, 32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120], padding=42), input=tensor([5, 1, 32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT), dim=[3], keepdim=True, input_grad=tensor([5, 1, 32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42))
    files: [239, 425, 426, 306, 15, 16, 17, 86, 19, 87, 88, 89, 23, 24, 427]
  - call: ttnn.mul_bw(tensor([1, 1, 1, 96, 320], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), tensor([1, 1, 1, 96, 320], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), tensor([1, 1, 1, 96, 320], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [428, 429, 15, 16, 17, 90, 91, 51, 430]
  - call: ttnn.multigammaln(tensor([32, 96], ttnn.float32, ttnn.TILE_LAYOUT, values=[2, 16, 0.0625]))
    files: [0, 1, 15, 16, 17, 21, 22, 90, 91, 51, 270, 271, 431, 432, 18, 19, 20, 272, 273, 274, 275, 88, 89, 86, 87, 433, 8, 9, 10, 5, 6, 13, 3, 4, 7]
  - call: ttnn.multigammaln_bw(tensor([31, 22], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 1), ttnn.CoreCoord(3, 1))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[2, 16, 0.0625], padding=42), tensor([31, 22], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 1), ttnn.CoreCoord(3, 1))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[2, 16, 0.0625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14]
  - call: ttnn.multiply_(tensor([32, 48], ttnn.uint16, ttnn.TILE_LAYOUT), 7)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.ne(tensor([32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625]), tensor([32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]), output_tensor=tensor([32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT))
    files: [3, 4, 5, 11, 14]
  - call: ttnn.ne_(tensor([32, 8], ttnn.bfloat4_b, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), -2.5)
    files: [8, 9, 10, 5, 11, 12]
  - call: ttnn.neg(tensor([32, 6208], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]), output_tensor=tensor([32, 6208], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [0, 1, 2]
  - call: ttnn.neg_bw(tensor([32, 53], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), tensor([32, 53], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), input_grad=tensor([32, 53], ttnn.bfloat8_b, ttnn.TILE_LAYOUT))
    files: [0, 1, 2]
  - call: ttnn.nextafter(tensor([33, 96], ttnn.float32, ttnn.TILE_LAYOUT, values="edges"), tensor([33, 96], ttnn.float32, ttnn.TILE_LAYOUT, values="edges", padding=42), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [3, 4, 5, 6, 7]
  - call: ttnn.nonzero(tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[0, 1]))
    judged: false
    files: [434]
  - call: ttnn.normalize_global(tensor([1, 1, 10, 128], ttnn.float32, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]))
    files: [64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 16, 76, 77, 78, 435, 436, 0, 1, 2, 3, 8, 82, 437, 5, 11]
  - ttnn.ones([128, 320], dtype=ttnn.bfloat16, layout=ttnn.ROW_MAJOR_LAYOUT, device=device)
  - ttnn.ones_like(tensor([3, 320, 32], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.L1_MEMORY_CONFIG)
  - call: ttnn.outer(tensor([87], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [64, 197, 15, 16, 17, 96, 74, 75, 88, 89, 97, 198, 79, 438, 439, 440, 60, 61, 62, 63, 441, 278, 442, 443]
  - call: ttnn.pad(tensor([1, 32, 4789], ttnn.uint32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 4800], ttnn.ShardOrientation.ROW_MAJOR)), values="edges", padding=42), [[0, 0], [0, 32], [0, 6]], 100.0, use_multicore=False, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 4800], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [60, 61, 62, 63, 64, 197, 444, 445, 446]
  - call: ttnn.permute(tensor([1, 3, 1, 12, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 2))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), [1, 2, 0, 3, 4], memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 96], ttnn.ShardOrientation.COL_MAJOR)))
    files: [64, 447]
  - call: ttnn.plus_one(tensor([1, 1, 1, 6368], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 100]))
    files: [448]
  - call: ttnn.polar(ttnn.complex_tensor(tensor([1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 8]), tensor([1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT)), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 5, 6, 7]
  - call: ttnn.polygamma(tensor([1, 1], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 8, 0.0625]), 3, memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.polyval(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), [2.0, 7.0, 2.0, -2.5, 0.0], memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [8, 9, 10, 5, 6, 13, 11, 12, 3, 4, 7]
  - call: ttnn.pow(tensor([28, 96], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 96]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.ROW_MAJOR)), padding=42), 2.0, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 96]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.ROW_MAJOR)), output_tensor=tensor([28, 96], ttnn.int32, ttnn.TILE_LAYOUT))
    files: [64, 197, 15, 16, 17, 23, 24, 270, 271, 51, 49, 50, 21, 22, 88, 89, 449]
  - call: ttnn.pow_bw(tensor([128, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values="edges"), tensor([128, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values="edges"), 0.0, memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.prod(tensor([2, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]))
    files: [64, 197, 450]
  - call: ttnn.prod(tensor([2, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1], padding=42), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [60, 61, 62, 63, 64, 197, 450]
  - call: ttnn.prod_bw(tensor([1, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 2]), dim=1)
    files: [64, 451, 452, 0, 1, 2, 3, 4, 5, 6, 7, 453, 454, 455, 79, 456, 457, 128, 16, 129, 74, 75, 458, 99, 459, 15, 17, 460, 80, 81, 189, 193, 194]
  - call: ttnn.quantize(tensor([33, 8], ttnn.bfloat16, ttnn.TILE_LAYOUT), 0.5, 3, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.rad2deg_bw(tensor([3, 1, 128, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([3, 1, 128, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.randn(ttnn.Shape([1, 32]), device=device, dtype=ttnn.bfloat16, seed=7)
    judged: false
    files: [461, 462]
  - call: ttnn.rdiv(tensor([96, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(2, 2))]), [96, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), 0.5, rounding_mode="floor", memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(2, 2))]), [96, 64], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2]
  - call: ttnn.rdiv_bw(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 3), ttnn.CoreCoord(1, 3))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 3), ttnn.CoreCoord(1, 3))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), 7.0)
    files: [0, 1, 2, 8, 9, 10, 5, 6, 13, 3, 4, 7, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 11, 14]
  - call: ttnn.real(ttnn.complex_tensor(tensor([32, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), tensor([32, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG)), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [64, 197]
  - call: ttnn.real_bw(tensor([1, 1, 256, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), ttnn.complex_tensor(tensor([1, 1, 256, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), tensor([1, 1, 256, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG)), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.reciprocal(tensor([1, 1, 1, 64, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.reciprocal_bw(tensor([1, 7, 77], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), tensor([1, 7, 77], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))))
    files: [0, 1, 2, 8, 9, 10, 5, 6, 13, 3, 4, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 7, 26, 27, 28]
  - call: ttnn.reglu(tensor([1, 1, 96, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT), -1)
    files: [193, 194, 0, 1, 2, 3, 4, 5, 6, 7]
  - call: ttnn.relu6(tensor([98, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values="edges"), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.relu6_bw(tensor([1, 1, 128, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 1, 128, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [0, 1, 2, 8, 9, 10, 5, 6, 13, 3, 4, 11, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.relu_bw(tensor([2, 1, 32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [96, 96], ttnn.ShardOrientation.ROW_MAJOR))), tensor([2, 1, 32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [96, 96], ttnn.ShardOrientation.ROW_MAJOR))), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.relu_max(tensor([128, 96], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), 0)
    files: [0, 1, 2]
  - call: ttnn.remainder_bw(tensor([32, 10], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), tensor([32, 10], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), tensor([32, 10], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [3, 4, 5, 6, 7, 0, 1, 2]
  - call: ttnn.repeat(tensor([2, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), [3, 1])
    files: [79, 463, 197, 130, 16, 131, 74, 75, 177, 464, 64, 69, 143, 128, 129, 139]
  - call: ttnn.reshape(tensor([31, 1280], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges"), [4, 320, 31])
    files: [79, 438, 439, 440]
  - call: ttnn.reshard(tensor([1, 1, 7833, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [7840, 32], ttnn.ShardOrientation.ROW_MAJOR))), ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(2, 1))]), [7840, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [465]
  - call: ttnn.reshard(tensor([1, 3, 32, 96], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(4, 2))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 2))]), [64, 96], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [466]
  - call: ttnn.reshard(tensor([32, 96], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 7))]), [5, 96], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [467]
  - call: ttnn.rms_norm(tensor([32, 5344], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), epsilon=1e-05, weight=tensor([1, 1, 1, 5344], ttnn.float32, ttnn.TILE_LAYOUT, values=[0.5, 2, 0.25], padding=42), bias=tensor([1, 1, 1, 5344], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.5, 2, 0.25]), residual_input_tensor=tensor([32, 5344], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=False, fp32_dest_acc_en=True, dst_full_sync_en=True))
    files: [234, 244, 65, 66, 67, 68, 69, 236, 233, 468, 469, 470, 255, 471, 71, 72, 73, 74, 75, 16, 472, 15, 17, 473, 96, 88, 89, 97, 86, 19, 87, 23, 24, 246, 474]
  - call: ttnn.rms_norm_post_all_gather(tensor([1, 1, 32, 288], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), ttnn.rms_norm_pre_all_gather(tensor([1, 1, 32, 288], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 2]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True, packer_l1_acc=True), program_config=ttnn.LayerNormShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(1, 3), subblock_w=3, block_h=1, block_w=3, inplace=False)), epsilon=1e-05, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True, packer_l1_acc=True), program_config=ttnn.LayerNormShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(1, 3), subblock_w=3, block_h=1, block_w=3, inplace=False))
    files: [260, 65, 66, 67, 68, 69, 261, 71, 72, 73, 74, 75, 16, 262, 263, 475, 236, 237, 240, 476, 477, 250, 251, 15, 17, 96, 88, 89, 97, 90, 91, 51, 478, 258, 211, 245, 253, 479]
  - call: ttnn.rms_norm_pre_all_gather(tensor([1, 2, 64, 64], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 2]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=True, dst_full_sync_en=True), use_2d_core_grid=True)
    files: [250, 69, 65, 66, 67, 68, 480, 71, 72, 73, 74, 75, 16, 15, 17, 96, 88, 89, 97, 90, 91, 51, 481]
  - call: ttnn.rms_norm_pre_all_gather(tensor([1, 2, 96, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 2]), use_2d_core_grid=True)
    files: [250, 69, 65, 66, 67, 68, 480, 71, 72, 73, 74, 75, 16, 15, 17, 96, 88, 89, 97, 90, 91, 51, 481]
  - call: ttnn.rotate(tensor([1, 13, 16, 96], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 8]), -90.0, fill=2.0, interpolation_mode="bilinear")
    files: [31, 482, 207, 483, 34, 484, 36]
  - call: ttnn.rotate(tensor([1, 18, 18, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 8]), 0.0, fill=2.0, interpolation_mode="nearest")
    files: [31, 485, 34, 483, 486]
  - call: ttnn.rotate(tensor([1, 8, 8, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 8]), 0.0, interpolation_mode="nearest")
    files: [31, 485, 34, 483, 486]
  - call: ttnn.rotate(tensor([2, 16, 16, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 8]), -30.0, interpolation_mode="bilinear")
    files: [31, 482, 207, 483, 34, 484, 36]
  - call: ttnn.round(tensor([1, 1, 6368, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.rpow(tensor([93, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[0.0625, 4, 0.0625]), 0.0)
    files: [0, 1, 2]
  - call: ttnn.rsqrt_bw(tensor([1, 1, 32, 7], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), tensor([1, 1, 32, 7], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625], padding=42), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 11, 14]
  - call: ttnn.rsub(tensor([32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), tensor([32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [3, 4, 5, 11, 14]
  - call: ttnn.rsub_(tensor([1, 1, 1, 3, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 1, 2, 32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([1, 1, 1, 3, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 1, 2, 32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]))
    files: [3, 4, 5, 11, 14]
  - call: ttnn.sampling(tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-16, 16, 0.125], distinct=True), tensor([1, 1, 32, 64], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 49999]), k=tensor([32], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 1]), p=tensor([32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[0, 1, 0.25]), temp=tensor([32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 1]), seed=8)
    files: [487, 488, 489, 490, 65, 66, 67, 68, 69, 236, 491, 301, 492, 71, 72, 73, 74, 75, 16, 493]
  - call: ttnn.scale_causal_mask_hw_dims_softmax_in_place(tensor([3, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), 0.5, tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 0]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True, dst_full_sync_en=True), program_config=ttnn.SoftmaxShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(3, 1), subblock_w=2, block_h=1, block_w=2))
    files: [65, 66, 67, 68, 69, 211, 494, 71, 72, 73, 74, 75, 16, 15, 17, 96, 88, 89, 97, 86, 19, 87, 23, 24, 495]
  - call: ttnn.scale_mask_softmax(tensor([2, 1, 2, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), 0.5, tensor([2, 1, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 0], padding=42), numeric_stable=False)
    files: [278, 496, 65, 66, 67, 68, 69, 211, 497, 71, 72, 73, 74, 75, 16, 15, 17, 96, 88, 89, 97, 86, 19, 87, 23, 24, 498]
  - call: ttnn.scale_mask_softmax_in_place(tensor([1, 1, 32, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), 0.5, tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 0]), numeric_stable=False, program_config=ttnn.SoftmaxShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(1, 1), subblock_w=1, block_h=1, block_w=1))
    files: [65, 66, 67, 68, 69, 211, 499, 71, 72, 73, 74, 75, 16, 15, 17, 96, 88, 89, 97, 86, 19, 87, 23, 24, 495]
  - call: ttnn.scale_mask_softmax_in_place(tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), 0.5, tensor([1, 1, 2, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-2, 0]), numeric_stable=True, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=False, fp32_dest_acc_en=False, packer_l1_acc=True), program_config=ttnn.SoftmaxShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(1, 1), subblock_w=2, block_h=1, block_w=2))
    files: [65, 66, 67, 68, 69, 211, 500, 71, 72, 73, 74, 75, 16, 15, 17, 96, 88, 89, 97, 86, 19, 87, 23, 24, 495]
  - call: ttnn.scatter(tensor([8, 28], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT), -1, tensor([8, 2], ttnn.uint16, ttnn.ROW_MAJOR_LAYOUT, values=[0, 27], distinct=True), tensor([8, 2], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT))
    files: [501, 502, 503]
  - call: ttnn.scatter_add(tensor([96, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), -1, tensor([96, 1], ttnn.int32, ttnn.TILE_LAYOUT, values=[0, 223], distinct=True), tensor([96, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [504, 145, 146, 147, 79, 463, 197, 130, 16, 131, 74, 75, 177, 505, 502, 506, 64, 150, 128, 129, 139]
  - call: ttnn.selu_bw(tensor([52, 88], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625]), tensor([52, 88], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), [64, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [8, 9, 10, 5, 11, 12, 0, 1, 2, 3, 4, 14, 26, 27, 6, 28]
  - call: ttnn.sharded_to_interleaved(tensor([32, 48], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(4, 2))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR))), ttnn.L1_MEMORY_CONFIG, output_dtype=ttnn.bfloat16)
    files: [112, 113, 507]
  - call: ttnn.sharded_to_interleaved_partial(tensor([1, 1, 96, 64], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [96, 64], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), tensor([1, 1, 96, 64], ttnn.float32, ttnn.TILE_LAYOUT), 1, 0)
    files: [508, 509]
  - call: ttnn.sigmoid(tensor([3, 2, 16, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [48, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [48, 64], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2]
  - call: ttnn.sigmoid_bw(tensor([56, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), tensor([56, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [107, 201, 15, 16, 17, 90, 91, 51, 202, 19, 203, 510, 511, 204, 512]
  - call: ttnn.sign(tensor([96, 1], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 1))]), [48, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.sin(tensor([1, 1, 1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"))
    files: [0, 1, 2]
  - call: ttnn.sin_bw(tensor([1, 1, 32, 24], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([1, 1, 32, 24], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2, 3, 4, 5, 11, 14]
  - call: ttnn.sinh(tensor([24], ttnn.bfloat8_b, ttnn.TILE_LAYOUT))
    files: [0, 1, 2]
  - call: ttnn.slice(tensor([128, 64], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), [65, 64], ttnn.ShardOrientation.COL_MAJOR)), values=[-120, 120]), [32, 0], [128, 6], [1, 1], output_tensor=tensor([96, 6], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), [49, 6], ttnn.ShardOrientation.COL_MAJOR))))
    files: [513, 514]
  - call: ttnn.softmax(tensor([32, 2], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 1, numeric_stable=False)
    files: [278, 496, 65, 66, 67, 68, 69, 211, 497, 71, 72, 73, 74, 75, 16, 15, 17, 96, 88, 89, 97, 86, 19, 87, 23, 24, 498]
  - call: ttnn.softplus(tensor([1, 1, 96, 288], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [96, 288], ttnn.ShardOrientation.ROW_MAJOR))), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.softplus_bw(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [8, 9, 10, 5, 6, 13, 0, 1, 2, 3, 4, 7, 26, 27, 28]
  - call: ttnn.softsign_bw(tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), padding=42), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2, 3, 4, 5, 6, 7]
  - call: ttnn.sort(tensor([1, 2, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-256, 256], distinct=True), dim=-1)
    files: [301, 515, 516, 517, 518]
  - call: ttnn.sort(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-256, 256], distinct=True), dim=-1, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [453, 454, 455, 301, 515, 516, 517, 518, 193, 194]
  - call: ttnn.sparse_matmul(tensor([2, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([1, 4, 32, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), sparsity=tensor([2, 1, 1, 4], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[0, 1]), is_input_a_sparse=False, is_input_b_sparse=True, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True), program_config=ttnn.MatmulMultiCoreReuseMultiCast1DProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(2, 1), in0_block_w=1, out_subblock_h=1, out_subblock_w=1, out_block_h=1, out_block_w=1, per_core_M=1, per_core_N=2, fuse_batch=False, mcast_in0=True))
    files: [0, 1, 2, 278, 279, 277, 280, 282]
  - call: ttnn.split(tensor([128, 288], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [128, 288], ttnn.ShardOrientation.COL_MAJOR)), values=[-120, 120]), 96, -1)
    files: [519, 520]
  - call: ttnn.sqrt(tensor([76], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), output_tensor=tensor([76], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42))
    files: [0, 1, 2]
  - call: ttnn.square(tensor([96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 2))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR))))
    files: [0, 1, 2]
  - call: ttnn.square_bw(tensor([17], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), tensor([17], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [8, 9, 10, 5, 6, 13, 3, 4, 7]
  - call: ttnn.squared_difference(tensor([192, 64], ttnn.int32, ttnn.TILE_LAYOUT, values=[1, 100]), tensor([192, 64], ttnn.int32, ttnn.TILE_LAYOUT, values=[1, 100]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0)), ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(0, 2))]), [64, 64], ttnn.ShardOrientation.COL_MAJOR)), output_tensor=tensor([192, 64], ttnn.int32, ttnn.TILE_LAYOUT))
    files: [3, 4, 5, 6, 7]
  - call: ttnn.squared_difference_(tensor([1, 1, 96, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [64, 64], ttnn.ShardOrientation.ROW_MAJOR)), values="edges", padding=42), 7.0)
    files: [8, 9, 10, 5, 11, 12]
  - ttnn.squeeze(tensor([2, 224, 11], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), 1)
  - call: ttnn.stack([tensor([1, 69, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 0), ttnn.CoreCoord(2, 2))]), [64, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges"), tensor([1, 69, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 0), ttnn.CoreCoord(2, 2))]), [64, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges")], 0)
    files: [112, 113, 64, 521, 522]
  - call: ttnn.std(tensor([1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 0), ttnn.CoreCoord(2, 2))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[-8, -1]), 2, keepdim=True, memory_config=ttnn.DRAM_MEMORY_CONFIG, scalar=-0.5)
    files: [64, 523, 76, 524]
  - call: ttnn.std(tensor([14], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [1, 14], ttnn.ShardOrientation.ROW_MAJOR))), 0, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 2))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [64, 69, 143, 128, 16, 129, 74, 75, 139, 523, 76, 524]
  - call: ttnn.std(tensor([6747, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 8]), -2, scalar=-0.5)
    files: [64, 69, 143, 128, 16, 129, 74, 75, 139, 72, 65, 66, 67, 68, 78, 76, 525]
  - call: ttnn.std_hw(tensor([2, 3, 23, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 16, 76, 77, 78, 435, 436, 0, 1, 2]
  - call: ttnn.sub_bw(tensor([32, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([32, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), 1.0, memory_config=ttnn.DRAM_MEMORY_CONFIG, input_grad=tensor([32, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [526, 527]
  - call: ttnn.subalpha(tensor([5, 3, 12, 28], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 0), ttnn.CoreCoord(1, 2))]), [480, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges"), tensor([5, 3, 12, 28], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 0), ttnn.CoreCoord(1, 2))]), [480, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges"), -1.0)
    files: [3, 4, 7, 5, 6]
  - call: ttnn.subtract(tensor([64, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([64, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [3, 8, 42, 5, 11, 528]
  - call: ttnn.subtract_(tensor([1, 1, 2, 96, 96], ttnn.uint32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [64, 96], ttnn.ShardOrientation.ROW_MAJOR))), 100)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.sum(tensor([32, 192], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), 1, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=True, fp32_dest_acc_en=False, dst_full_sync_en=True))
    files: [64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 16, 76, 77, 79, 438, 439, 440]
  - call: ttnn.swiglu(tensor([1, 2, 32, 192], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625]), -1, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [193, 194, 0, 1, 2, 3, 4, 5, 11, 14]
  - call: ttnn.swish(tensor([4770, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.tan(tensor([32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-1.4375, 1.4375, 0.0625]), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0)), ttnn.CoreRange(ttnn.CoreCoord(1, 1), ttnn.CoreCoord(1, 1))]))
    files: [0, 1, 2]
  - call: ttnn.tan_bw(tensor([96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(0, 3))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1.4375, 1.4375, 0.0625]), tensor([96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(0, 3))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1.4375, 1.4375, 0.0625]))
    files: [0, 1, 2, 8, 9, 10, 5, 11, 12, 3, 4, 6, 7]
  - call: ttnn.tanh(tensor([2, 2, 7, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), [64, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges"), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 1))]), [96, 64], ttnn.ShardOrientation.ROW_MAJOR)), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]))
    files: [0, 1, 2]
  - call: ttnn.tanh_bw(tensor([1, 1, 32, 43], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 1, 32, 43], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [107, 201, 15, 16, 17, 202, 19, 203, 90, 91, 51, 204, 529]
  - call: ttnn.tanhshrink(tensor([1, 1, 224, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]))
    files: [0, 1, 2]
  - call: ttnn.tanhshrink_bw(tensor([32, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values="edges"), tensor([32, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values="edges"), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 5, 11, 14]
  - call: ttnn.threshold(tensor([128, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), 1.0, 2.0, sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]))
    files: [0, 1, 2]
  - call: ttnn.threshold_bw(tensor([3, 1, 14], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(4, 0)), ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(0, 2))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges", padding=42), tensor([3, 1, 14], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values="edges"), 2.0, 0.0, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)))
    files: [8, 9, 10, 5, 11, 12, 0, 1, 2, 3, 4, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.tilize(tensor([1, 1, 128, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values="edges"), memory_config=ttnn.DRAM_MEMORY_CONFIG, use_low_perf=True, sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 0), ttnn.CoreCoord(4, 0))]))
    files: [64, 530, 128, 16, 129, 74, 75, 139]
  - call: ttnn.tilize(tensor([1, 4, 96, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), memory_config=ttnn.L1_MEMORY_CONFIG, sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 0), ttnn.CoreCoord(2, 0))]))
    files: [64, 530, 128, 16, 129, 74, 75, 139]
  - call: ttnn.tilize(tensor([192, 64], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [192, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120], tile=ttnn.Tile([16, 32])), tile=ttnn.Tile([4, 32]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [192, 64], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [29, 113, 128, 16, 129, 74, 75, 130, 131, 531]
  - call: ttnn.tilize(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), tile=ttnn.Tile([16, 32]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [64, 532, 128, 16, 129, 74, 75, 130, 131, 531]
  - call: ttnn.tilize_with_val_padding(tensor([2, 6, 128, 96], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [1536, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), ttnn.Shape([2, 6, 128, 96]), 0, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [64, 69, 143, 128, 16, 129, 74, 75, 139]
  - call: ttnn.tilize_with_zero_padding(tensor([1, 1, 1, 1, 35, 3584], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [35, 1792], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [64, 1792], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [29, 533, 128, 16, 129, 74, 75, 139]
  - call: ttnn.to_layout(tensor([2, 22], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0)), ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges", padding=42), ttnn.ROW_MAJOR_LAYOUT)
    files: [176, 113, 130, 16, 131, 74, 75, 177]
  - call: ttnn.to_memory_config(tensor([1, 1, 5, 11], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 3), ttnn.CoreCoord(2, 4))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [465]
  - call: ttnn.topk(tensor([1, 1, 32, 4096], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-256, 256]), k=32, dim=3)
    files: [534, 301, 535, 536, 537, 538, 539, 540]
  - call: ttnn.topk(tensor([1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-256, 256], distinct=True), k=32, dim=-1, largest=False)
    files: [60, 61, 62, 63, 453, 454, 455, 541, 301, 542, 543]
  - call: ttnn.topk(tensor([3, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-256, 256], distinct=True), k=32, dim=-1)
    files: [444, 197, 541, 301, 542, 543]
  - call: ttnn.tosa_gather(tensor([1, 17, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-120, 120], padding=42), tensor([1, 2], ttnn.uint32, ttnn.TILE_LAYOUT, values=[0, 16]))
    files: [79, 438, 439, 440, 463, 197, 130, 16, 131, 74, 75, 177, 148, 149, 64, 69, 143, 128, 129, 139, 188, 189, 60, 61, 62, 63, 544, 545, 546]
  - call: ttnn.tosa_gather(tensor([1, 96, 28], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-120, 120]), tensor([1, 35], ttnn.uint32, ttnn.TILE_LAYOUT, values=[0, 95]))
    files: [79, 438, 439, 440, 463, 197, 130, 16, 131, 74, 75, 177, 148, 149, 64, 69, 143, 128, 129, 139, 188, 189, 60, 61, 62, 63, 193, 194, 544, 547, 548]
  - call: ttnn.transformer.attention_softmax(tensor([3, 4, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), head_size=4, attention_mask=tensor([3, 1, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 0], padding=42))
    files: [278, 496, 65, 66, 67, 68, 69, 211, 497, 71, 72, 73, 74, 75, 16, 15, 17, 96, 88, 89, 97, 86, 19, 87, 23, 24, 498]
  - call: ttnn.transformer.chunk_gated_delta_rule(tensor([1, 27, 1, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.25, 0.25, 0.125]), tensor([1, 27, 1, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.25, 0.25, 0.125]), tensor([1, 27, 1, 64], ttnn.float32, ttnn.TILE_LAYOUT), tensor([1, 27, 1], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.25, 0, 0.0625]), tensor([1, 27, 1], ttnn.float32, ttnn.TILE_LAYOUT, values=[0.125, 0.5, 0.125]), scale=1.0, output_final_state=True, chunk_size=32, program_config=ttnn.ChunkGdnMonoProgramConfig())
    files: [64, 197, 15, 16, 17, 96, 74, 75, 88, 89, 97, 198, 79, 549, 81, 8, 9, 10, 5, 6, 13, 463, 130, 131, 177, 140, 521, 550, 69, 143, 128, 129, 139, 551, 552, 553, 554, 504, 145, 146, 147, 555, 556, 557, 558]
  - call: ttnn.transformer.chunk_gated_delta_rule(tensor([1, 96, 1, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.25, 0.25, 0.125]), tensor([1, 96, 1, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.25, 0.25, 0.125]), tensor([1, 96, 2, 32], ttnn.float32, ttnn.TILE_LAYOUT), tensor([1, 96, 2], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.25, 0, 0.0625]), tensor([1, 96, 2], ttnn.float32, ttnn.TILE_LAYOUT, values=[0.125, 0.5, 0.125]), scale=1.0, chunk_size=64, program_config=ttnn.ChunkGdnPhasedProgramConfig())
    files: [64, 197, 15, 16, 17, 96, 74, 75, 88, 89, 97, 198, 79, 549, 81, 148, 559, 560, 8, 9, 10, 5, 6, 13, 521, 522, 561, 562, 552, 563, 564, 565, 566, 567, 568, 569, 532, 130, 131, 570, 555, 556, 557, 558]
  - call: ttnn.transformer.chunked_scaled_dot_product_attention(tensor([1, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([8, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([8, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), tensor([1, 8], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 7], distinct="all"), 0, program_config=ttnn.SDPAProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(2, 4), q_chunk_size=64, k_chunk_size=64, exp_approx_mode=False))
    files: [211, 65, 66, 67, 68, 69, 488, 489, 490, 571, 572, 573, 574, 575, 576, 577, 16, 578, 579, 580, 581, 582, 583, 584]
  - call: ttnn.transformer.concatenate_heads(tensor([3, 2, 96, 64], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [64, 151]
  - call: ttnn.transformer.flash_mla_prefill(tensor([1, 1, 128, 64], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([1, 1, 128, 64], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[1, 8]), 32, is_causal=True, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=False, dst_full_sync_en=True))
    files: [211, 65, 66, 67, 68, 69, 488, 489, 490, 571, 572, 573, 574, 575, 576, 577, 16, 578, 579, 580, 581, 582, 583, 584]
  - call: ttnn.transformer.joint_scaled_dot_product_attention(tensor([3, 2, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([3, 2, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([3, 2, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), tensor([3, 2, 31, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([3, 2, 31, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([3, 2, 31, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), joint_strategy="rear", program_config=ttnn.SDPAProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(2, 2), q_chunk_size=32, k_chunk_size=64, exp_approx_mode=False))
    files: [211, 65, 66, 67, 68, 69, 488, 489, 490, 585, 586, 576, 577, 16, 587]
  - call: ttnn.transformer.paged_scaled_dot_product_attention_decode(tensor([1, 3, 16, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([18, 1, 64, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([18, 1, 64, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[1, 8]), tensor([3, 6], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 17], distinct="all"), cur_pos_tensor=tensor([3], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 383]), sliding_window_size=64, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=False, fp32_dest_acc_en=False, dst_full_sync_en=True))
    files: [211, 69, 65, 66, 67, 68, 588, 487, 488, 489, 490, 589, 590, 576, 577, 16, 128, 129, 74, 75, 130, 131, 591]
  - call: ttnn.transformer.scaled_dot_product_attention(tensor([1, 8, 64, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([1, 2, 64, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([1, 2, 64, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), is_causal=True, scale=0.125, sliding_window_size=87, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=False, fp32_dest_acc_en=False))
    files: [211, 65, 66, 67, 68, 69, 488, 489, 490, 571, 572, 573, 574, 575, 576, 577, 16, 578, 579, 580, 581, 582, 583, 584]
  - call: ttnn.transformer.scaled_dot_product_attention_decode(tensor([1, 2, 1, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2], padding=42), tensor([2, 1, 256, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([2, 1, 256, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), is_causal=False, attn_mask=tensor([2, 1, 1, 256], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-64, 0, 32]), program_config=ttnn.SDPAProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(2, 2), q_chunk_size=32, k_chunk_size=64), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True, packer_l1_acc=True))
    files: [211, 69, 65, 66, 67, 68, 588, 487, 488, 489, 490, 589, 590, 576, 577, 16, 128, 129, 74, 75, 130, 131, 591]
  - call: ttnn.transformer.split_query_key_value_and_split_heads(tensor([1, 32, 192], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), num_heads=2, num_kv_heads=2, transpose_key=False, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [153, 154]
  - call: ttnn.tril(tensor([3, 1, 256, 13], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), diagonal=-2, memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [3, 4, 5, 6, 7]
  - call: ttnn.triu(tensor([3, 20, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), diagonal=28, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [3, 4, 5, 11, 14]
  - call: ttnn.trunc(tensor([1, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), padding=42), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 1))]))
    files: [0, 1, 2]
  - call: ttnn.trunc_bw(tensor([96, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), tensor([96, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]))
    files: [0, 1, 2]
  - call: ttnn.typecast(tensor([32, 5280], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 100]), ttnn.float32)
    files: [592, 593, 15, 16, 17, 96, 74, 75, 88, 89, 97, 198]
  - call: ttnn.uniform(tensor([1, 2, 8, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0, 1, 0.0625]), seed=8)
    judged: false
    files: [594, 15, 16, 17, 595, 596, 597]
  - ttnn.unsqueeze_to_4D(tensor([64, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]))
  - call: ttnn.untilize(tensor([32, 25], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), use_multicore=False)
    files: [598, 532, 130, 16, 131, 74, 75, 177]
  - call: ttnn.untilize(tensor([32, 32], ttnn.uint32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), memory_config=ttnn.DRAM_MEMORY_CONFIG, sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(7, 0))]))
    files: [599, 197, 130, 16, 131, 74, 75, 177]
  - call: ttnn.untilize(tensor([32, 5024], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-120, 120]), use_multicore=False)
    files: [598, 532, 130, 16, 131, 74, 75, 177]
  - call: ttnn.update_cache(tensor([3, 1, 96, 64], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT), 24, batch_offset=3)
    files: [600, 601, 602, 130, 16, 131, 74, 75, 128, 129, 603]
  - call: ttnn.upsample(tensor([1, 4, 16, 96], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[1, 8]), [1, 2], mode="bilinear", compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=False, packer_l1_acc=True))
    files: [31, 32, 483, 604, 605, 606]
  - call: ttnn.upsample(tensor([1, 8, 16, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [128, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[1, 8]), [3, 3], mode="bilinear", compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=False, fp32_dest_acc_en=False, packer_l1_acc=True, dst_full_sync_en=True))
    files: [31, 32, 483, 604, 605, 606]
  - call: ttnn.upsample(tensor([1, 8, 8, 32], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(3, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), 2)
    files: [31, 607]
  - call: ttnn.var(tensor([6, 32, 80], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 3))]), [32, 96], ttnn.ShardOrientation.COL_MAJOR)), values=[1, 8]), [1, 2], memory_config=ttnn.L1_MEMORY_CONFIG, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=False))
    files: [112, 113, 608, 72, 65, 66, 67, 68, 69, 16, 78, 76, 609, 79, 438, 439, 440]
  - call: ttnn.var_hw(tensor([2, 5, 1, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 16, 76, 77, 78, 435, 436, 0, 1, 2]
  - ttnn.view(tensor([1, 1, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-120, 120]), [1, 1, 32])
  - call: ttnn.where(tensor([5, 1, 1, 64], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([5, 1, 1, 64], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([5, 1, 1, 64], ttnn.bfloat8_b, ttnn.TILE_LAYOUT))
    files: [26, 27, 5, 6, 28]
  - call: ttnn.where_bw(tensor([64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values="edges", padding=42), tensor([64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), tensor([64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), tensor([64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"))
    files: [3, 4, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - ttnn.zeros([90, 32], dtype=ttnn.bfloat16, layout=ttnn.TILE_LAYOUT, device=device, memory_config=ttnn.L1_MEMORY_CONFIG)
files:
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/eltwise_sfpu_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/writer_interleaved_no_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_no_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_utils_common.hpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_utils_sfpu.hpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_binary_sfpu_no_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/dataflow/fill_tile_utils.hpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/dataflow/writer_interleaved_scalar.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/dataflow/reader_interleaved_no_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_utils.hpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_binary_scalar.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_binary_sfpu_scalar.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_binary_no_bcast.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/api/chain.hpp
  - ttnn/cpp/ttnn/kernel_lib/dest_helpers.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/core/chain.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/special.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/core/op_params.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/special.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/generators/fill.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/generators/fill.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/core/optional.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/core/optional.inl
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_where_no_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/dataflow/ternary_writer_nobcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/dataflow/ternary_reader_nosubtilebcast_ttt.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/compute/ternary_sfpu_no_bcast_ttt.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_sharded_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/reader_unary_stick_layout_sharded_blocks_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/pool/device/kernels/experimental_device_api.hpp
  - ttnn/cpp/ttnn/operations/sliding_window/halo/device/kernels/dataflow/halo_gather.cpp
  - ttnn/cpp/ttnn/operations/data_movement/move/device/kernels/dataflow/reader_unary_local_l1_copy_backwards.cpp
  - ttnn/cpp/ttnn/operations/pool/device/kernels/pool_kernels_common.hpp
  - ttnn/cpp/ttnn/operations/pool/generic/device/kernels/dataflow/reader_pool_2d.cpp
  - ttnn/cpp/ttnn/operations/pool/generic/device/kernels/compute/compute_pool_2d.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/writer_interleaved_rm_no_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_rm_stride.hpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_rm_scalar_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_binary.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_rm_row_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_col_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/compute/eltwise_binary_sfpu_col_bcast.cpp
  - ttnn/cpp/ttnn/operations/data_movement/copy/device/kernels/writer_unary_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/copy/device/kernels/reader_unary_start_id.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/dataflow/ternary_reader_rowbcast_ttt.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/compute/ternary_addc_ops_fpu_rowbcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/where_tss_kernel.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/int.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/int.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/sfpu.inl
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/compute/ternary_addcmul_int_sfpu.cpp
  - ttnn/cpp/ttnn/operations/reduction/argmax/device/kernels/argmax_tile_h_col.hpp
  - ttnn/cpp/ttnn/operations/reduction/argmax/device/kernels/argmax_common.hpp
  - ttnn/cpp/ttnn/operations/reduction/argmax/device/kernels/argmax_tile_layout.hpp
  - ttnn/cpp/ttnn/operations/reduction/argmax/device/kernels/reader_argmax_tile_layout_h.cpp
  - ttnn/cpp/ttnn/operations/reduction/argmax/device/kernels/reader_argmax_tile_layout.cpp
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/write_kernel.cpp
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/read_kernel.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/dataflow/fill_pad_dataflow_common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/dataflow/fill_pad_writer.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/dataflow/fill_pad_reader.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/compute/fill_pad_compute.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_dataflow.hpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_dataflow.inl
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_dataflow.hpp
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_dataflow.inl
  - ttnn/cpp/ttnn/kernel_lib/l1_helpers.hpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/reader_unary_reduce_universal_start_id.cpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_compute.hpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_common.hpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_compute.inl
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_compute.hpp
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_compute.inl
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/reduce_compute_common.hpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/reduce.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/reader_unary_transpose_wh_universal_input_cols_partitioned.cpp
  - ttnn/cpp/ttnn/operations/data_movement/common/kernels/common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/dataflow/writer_permute_interleaved_tiled_row_invariant.cpp
  - ttnn/cpp/ttnn/operations/data_movement/transpose/device/kernels/dataflow/reader_unary_transpose_hc_interleaved_tiled_padding_aware_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_scalar_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/compute/eltwise_binary_scalar_bcast.cpp
  - ttnn/cpp/ttnn/operations/normalization/batch_norm/device/kernels/dataflow/writer_batch_norm.cpp
  - ttnn/cpp/ttnn/operations/normalization/batch_norm/device/kernels/dataflow/reader_batch_norm.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/math.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/math.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/misc.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/misc.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/basic.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/basic.inl
  - ttnn/cpp/ttnn/operations/normalization/batch_norm/device/kernels/compute/batch_norm_sfpu_kernel.cpp
  - ttnn/cpp/ttnn/operations/normalization/batch_norm/device/kernels/dataflow/writer_running_statistics.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/cb_fill_helpers.hpp
  - ttnn/cpp/ttnn/operations/normalization/batch_norm/device/kernels/dataflow/reader_running_statistics.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/api/convenience.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/api/convenience.inl
  - ttnn/cpp/ttnn/operations/normalization/batch_norm/device/kernels/compute/running_statistics_sfpu_kernel.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/dataflow/writer_unary_interleaved_input_cols_batched.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/dataflow/reader_bcast_h_interleaved_input_rows_partitioned.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/compute/bcast_h.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/dataflow/reader_bcast_h_sharded_optimised.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/compute/bcast_h_sharded_optimised.cpp
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/compute_kernel.cpp
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/write_kernel_sharded.cpp
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/read_kernel_sharded.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/eltwise_sfpu.cpp
  - ttnn/cpp/ttnn/operations/examples/example_multiple_return/device/kernels/writer_multiple.cpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/reader_s2s_tensor_concat.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_sharded_blocks_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary_sharded_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/reader_writer_block_sharded_concat.cpp
  - ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/activation_reader_width_sharded.cpp
  - ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/conv_reader_common.hpp
  - ttnn/cpp/ttnn/kernel_lib/mcast/kernel/mcast_args.hpp
  - ttnn/cpp/ttnn/kernel_lib/mcast/mcast_protocol.hpp
  - ttnn/cpp/ttnn/kernel_lib/mcast/mcast_protocol.inl
  - ttnn/cpp/ttnn/kernel_lib/mcast/kernel/pipes/chain_pipe.hpp
  - ttnn/cpp/ttnn/kernel_lib/mcast/kernel/pipes/pipe_common.hpp
  - ttnn/cpp/ttnn/kernel_lib/mcast/kernel/mcast_semaphore.hpp
  - ttnn/cpp/ttnn/kernel_lib/mcast/kernel/pipes/chain_pipe.inl
  - ttnn/cpp/ttnn/kernel_lib/mcast/kernel/pipes/mcast_pipe.hpp
  - ttnn/cpp/ttnn/kernel_lib/mcast/kernel/pipes/mcast_pipe.inl
  - ttnn/cpp/ttnn/kernel_lib/mcast/kernel/mcast_args.inl
  - ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/weights_reader_width_sharded.cpp
  - ttnn/cpp/ttnn/kernel_lib/tilize_helpers.hpp
  - ttnn/cpp/ttnn/kernel_lib/tilize_helpers.inl
  - ttnn/cpp/ttnn/kernel_lib/untilize_helpers.hpp
  - ttnn/cpp/ttnn/kernel_lib/untilize_helpers.inl
  - ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/conv_bmm_tilize.cpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/device/kernels/accumulation_common.hpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/device/kernels/dataflow/accumulation_writer.cpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/device/kernels/dataflow/accumulation_reader.cpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/device/kernels/compute/accumulation_tile_axis_compute.cpp
  - ttnn/cpp/ttnn/operations/embedding/device/kernels/dataflow/embeddings_common_metal2.hpp
  - ttnn/cpp/ttnn/operations/embedding/device/kernels/dataflow/embeddings_tilize.cpp
  - ttnn/cpp/ttnn/kernel/compute/tilize_metal2.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/writer_unary_stick_layout_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/embedding/device/kernels/dataflow/embeddings.cpp
  - ttnn/cpp/ttnn/operations/embedding/device/kernels/dataflow/embedding_ind_tilized.cpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize_with_val_padding/device/kernels/dataflow/reader_unary_pad_dims_split_rows_multicore.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/writer_untilize_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/sequencers.h
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/reader_tile_interleaved_unified.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/compute_untilize.cpp
  - ttnn/cpp/ttnn/operations/data_movement/common/kernels/codegen/writer_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/repeat/codegen/kernels/reader_repeat_last_dim_rm.cpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize/device/kernels/dataflow/reader_unary_stick_layout_split_rows_multicore.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/nlp_concat_heads/device/kernels/dataflow/reader_tm_tile_layout_nlp_concat_heads.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/nlp_concat_heads_decode/device/kernels/dataflow/reader_tm_tile_layout_nlp_concat_heads_decode.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/nlp_create_qkv_heads/device/kernels/dataflow/writer_tm_tile_layout_nlp_create_qkv_heads.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/nlp_create_qkv_heads/device/kernels/dataflow/reader_tm_tile_layout_nlp_create_qkv_heads.cpp
  - ttnn/cpp/ttnn/kernel/compute/transpose_wh_metal2.cpp
  - ttnn/cpp/ttnn/operations/experimental/paged_cache/device/kernels/dataflow/writer_fill_cache_interleaved.cpp
  - ttnn/cpp/ttnn/operations/experimental/paged_cache/device/kernels/dataflow/reader_fill_cache_interleaved.cpp
  - ttnn/cpp/ttnn/operations/experimental/paged_cache/device/kernels/dataflow/writer_update_cache_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/experimental/paged_cache/device/kernels/dataflow/reader_update_cache_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/experimental/paged_cache/device/kernels/compute/update_cache.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding/device/kernels/dataflow/writer_rotary_embedding_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding/device/kernels/dataflow/reader_rotary_embedding_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding/device/kernels/compute/rotary_embedding.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding_hf/device/kernels/dataflow/writer_rotary_embedding_hf_interleaved.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding_hf/device/kernels/dataflow/reader_rotary_embedding_hf_interleaved.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding_hf/device/kernels/compute/rotary_embedding_hf.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding_llama/device/kernels/dataflow/writer_rotary_embedding_llama_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding_llama/device/kernels/dataflow/reader_rotary_embedding_llama_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding_llama/device/kernels/compute/rotary_embedding_llama.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotate_half/device/kernels/dataflow/writer_rotate_half_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotate_half/device/kernels/dataflow/reader_rotate_half_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/compute/bcast_hw.cpp
  - ttnn/cpp/ttnn/operations/kv_cache/device/kernels/dataflow/writer_fill_cache_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/kv_cache/device/kernels/dataflow/reader_fill_cache_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_rm/device/kernels/dataflow/fill_rm_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize_with_unpadding/device/kernels/dataflow/writer_unary_unpad_batch_rows_sharded.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/compute/untilize_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fold/device/kernels/dataflow/writer_dfb2s_row_major.cpp
  - ttnn/cpp/ttnn/operations/data_movement/copy/device/kernels/redistribute_pages_row_major_writer.cpp
  - ttnn/cpp/ttnn/operations/data_movement/copy/device/kernels/redistribute_pages_row_major_reader.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fold/device/kernels/dataflow/writer_dfb2dram_for_rm_input.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fold/device/kernels/dataflow/reader_dram2dfb_for_rm_input.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fold/device/kernels/dataflow/writer_dfb2dram_for_tiled_input.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fold/device/kernels/dataflow/reader_dram2dfb_tiled.cpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/device/kernels/dataflow/gather_writer_rm_single_row_single_core.cpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/device/kernels/dataflow/gather_common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/device/kernels/dataflow/gather_reader_rm_single_row_single_core.cpp
  - ttnn/cpp/ttnn/operations/data_movement/transpose/device/kernels/dataflow/reader_unary_transpose_wh_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/transpose/device/kernels/compute/transpose_wh_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/device/kernels/dataflow/gather_writer_single_row_single_core.cpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/device/kernels/dataflow/gather_reader_single_row_single_core.cpp
  - ttnn/cpp/ttnn/operations/data_movement/transpose/device/kernels/compute/transpose_wh_sharded_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/writer_unary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/reader_unary_unpad_dims_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/dataflow/fill_pad_sharded_writer.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/dataflow/fill_pad_sharded_reader.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/copy/typecast/device/kernels/compute/eltwise_typecast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_row_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/compute/eltwise_binary_sfpu_row_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary/device/kernels/dataflow/reader_binary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/activations.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/activations.inl
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/compute/operand_reconfig.hpp
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/compute/eltwise_bw_gelu_poly.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/compute/eltwise_bw_gelu_tanh_fp32.cpp
  - ttnn/cpp/ttnn/operations/pool/grid_sample/device/kernels/grid_sample_reader_common.hpp
  - ttnn/cpp/ttnn/operations/pool/grid_sample/device/kernels/dataflow/reader_grid_sample_sharded.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/welford_combine.h
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/welford_reader_mcast_sender_unary_sharded_gn_v2.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/generate_bcast_scalar.hpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/groupnorm_mask_synthesize.hpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/welford_writer_unary_sharded_gn_rm_gb_v2.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/compute/welford_groupnorm_sharded_v2.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/welford_reader_mcast_receiver_unary_sharded_gn_v2.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/groupnorm_zero_fill.hpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/groupnorm_reader_rm.hpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/groupnorm_constants.hpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/reader_mcast_sender_unary_gn.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/writer_unary_gn_rm_gb.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/compute/groupnorm.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/reader_mcast_receiver_unary_gn.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/two_pass_read_stats.h
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/welford_reader_mcast_sender_unary_gn.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/welford_writer_unary_gn_rm_gb.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/compute/welford_groupnorm.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/welford_reader_mcast_receiver_unary_gn.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/hardswish_kernel.cpp
  - ttnn/cpp/ttnn/operations/index_fill/device/kernels/writer_index_fill.cpp
  - ttnn/cpp/ttnn/operations/index_fill/device/kernels/reader_index_fill.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_sharded.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/reader_unary_sharded_blocks_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/layernorm_dataflow_utils.h
  - ttnn/cpp/ttnn/operations/normalization/kernel_util/generic/blocked_range.h
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_mcast_sender_unary_sharded_ln.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/generate_bcast_scalar_metal2.hpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reshard_writer.hpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/col_mask_dataflow.h
  - ttnn/cpp/ttnn/kernel/dataflow/moreh_common.hpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/writer_unary_sharded_ln.cpp
  - ttnn/cpp/ttnn/operations/normalization/kernel_util/compute/col_mask.h
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/compute/layernorm_sharded.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_mcast_receiver_unary_sharded_ln.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/writer_unary_interleaved_start_id_blocked.cpp
  - ttnn/cpp/ttnn/operations/kernel_helper_functions/local_l1_copy.hpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/layernorm_scaler_tiles.h
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_unary_interleaved_ln_rm_gb.cpp
  - ttnn/cpp/ttnn/operations/normalization/kernel_util/compute/memory.h
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/compute/layernorm_welford.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/dataflow/writer_unary_interleaved_start_id_blocked.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/dataflow/reader_unary_interleaved_ln_rm_gb_pre_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/compute/layernorm_pre_allgather_welford.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/dataflow/reader_unary_interleaved_ln_rm_gb_post_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/kernel_util/compute/combine_welford.h
  - ttnn/cpp/ttnn/operations/normalization/kernel_util/generic/bit.h
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/compute/layernorm_post_allgather_welford.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/compute/layernorm_pre_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/dataflow/writer_unary_interleaved_row_strided_blocked.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/compute/layernorm_post_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_mcast_sender_unary_sharded_ln_pre_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/writer_unary_sharded_ln_pre_all_gather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/compute/layernorm_sharded_pre_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_mcast_receiver_unary_sharded_ln_pre_allgather.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_rm_no_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_rm_scalar_op.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/dataflow/ternary_reader_nobcast_tst_tts.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/compute/ternary_sfpu_no_bcast_tts_tst.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/dataflow/tst_tts_reader_scalar_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/compute/ternary_sfpu_col_scalar_bcast_tts_tst.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/extended.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/extended.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/trig.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/trig.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/rounding.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/rounding.inl
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/lgamma_fast_kernel.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in1_sender_writer_padding_metal2.cpp
  - ttnn/cpp/ttnn/operations/kernel_helper_functions/pad_tile.hpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_padding_metal2.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/compute/bmm_large_block_zm_fused_bias_activation_metal2.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in1_receiver_writer_padding_metal2.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_receiver_metal2.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_receiver_padding_block_sharded_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/logsigmoid_kernel.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/dataflow/tts_tst_reader_row_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/dataflow/ternary_reader_row_col_bcast_ttt.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/compute/ternary_sfpu_copy_init.hpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/compute/ternary_sfpu_col_scalar_bcast_ttt.cpp
  - ttnn/cpp/ttnn/operations/reduction/manual_seed/device/kernels/compute/manual_seed_set_seed.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in1_sender_dram_sharded.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_dram_sharded.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_writer_bmm_tile_layout_in1.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/reader_unary_reduce_input_rows_partitioned_sharded.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/reduce_rm_dataflow_common.hpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/writer_reduce_rm_scalar.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/reader_unary_reduce_rm.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/reduce_rm.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/reduce_w_neg.cpp
  - ttnn/cpp/ttnn/operations/reduction/moe/device/kernels/dataflow/writer_unary_interleaved.cpp
  - ttnn/cpp/ttnn/kernel_lib/index_tile_dataflow.hpp
  - ttnn/cpp/ttnn/operations/reduction/moe/device/kernels/dataflow/reader_create_index_tensor.cpp
  - ttnn/cpp/ttnn/operations/reduction/moe/device/kernels/compute/moe.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_abs_pow/device/kernels/writer_moreh_abs_pow.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_abs_pow/device/kernels/reader_moreh_abs_pow.cpp
  - ttnn/cpp/ttnn/kernel/compute/moreh_common.hpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_abs_pow/device/kernels/moreh_abs_pow_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_adam/device/kernels/writer_moreh_adam.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_adam/device/kernels/reader_moreh_adam.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/minmax.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/minmax.inl
  - ttnn/cpp/ttnn/operations/moreh/moreh_adam/device/kernels/moreh_adam.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_adamw/device/kernels/writer_moreh_adamw.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_adamw/device/kernels/reader_moreh_adamw.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_adamw/device/kernels/moreh_adamw.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_arange/device/kernels/writer_moreh_arange_rm.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_arange/device/kernels/writer_moreh_arange.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_matmul/device/kernels/writer_moreh_matmul.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_matmul/device/kernels/reader_moreh_matmul.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_matmul/device/kernels/moreh_matmul.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step1/device/kernels/writer_moreh_clip_grad_norm_step1.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step1/device/kernels/reader_moreh_clip_grad_norm_step1.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step1/device/kernels/moreh_clip_grad_norm_step1_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step2/device/kernels/writer_moreh_clip_grad_norm_step2.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step2/device/kernels/reader_moreh_clip_grad_norm_step2.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step2/device/kernels/moreh_clip_grad_norm_step2_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step3/device/kernels/writer_moreh_clip_grad_norm_step3.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step3/device/kernels/reader_moreh_clip_grad_norm_step3.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step3/device/kernels/moreh_clip_grad_norm_step3_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_fold/device/kernels/writer_fold_rm.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_fold/device/kernels/reader_fold_rm.cpp
  - ttnn/cpp/ttnn/operations/full/device/kernels/full_kernel_common.hpp
  - ttnn/cpp/ttnn/operations/full/device/kernels/writer_full.cpp
  - ttnn/cpp/ttnn/operations/full/device/kernels/writer_full_nd_sharded.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_getitem/device/moreh_getitem_tilized_kernels/common.hpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_getitem/device/moreh_getitem_tilized_kernels/writer_moreh_getitem_tilize.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_getitem/device/moreh_getitem_tilized_kernels/reader_moreh_getitem_tilize.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_getitem/device/moreh_getitem_kernels/writer_moreh_getitem.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_getitem/device/moreh_getitem_kernels/reader_moreh_getitem.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_group_norm/device/kernels/dataflow/writer_moreh_group_norm.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_group_norm/device/kernels/dataflow/reader_moreh_group_norm_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm/device/kernels/moreh_layer_norm_large_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_group_norm/device/kernels/dataflow/reader_moreh_group_norm_small.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm/device/kernels/moreh_layer_norm_small_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_group_norm_backward/device/input_grad/kernels/dataflow/writer_moreh_group_norm_backward_input_grad.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_group_norm_backward/device/input_grad/kernels/dataflow/reader_moreh_group_norm_backward_input_grad_small.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm_backward/device/kernels/moreh_layer_norm_backward_input_grad_small_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm/device/kernels/writer_moreh_layer_norm.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm/device/kernels/reader_moreh_layer_norm_small.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm_backward/device/kernels/writer_moreh_layer_norm_backward_input_grad.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm_backward/device/kernels/reader_moreh_layer_norm_backward_input_grad_small.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm_backward/device/kernels/writer_moreh_layer_norm_backward_gamma_beta_grad.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm_backward/device/kernels/reader_moreh_layer_norm_backward_gamma_beta_grad.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm_backward/device/kernels/moreh_layer_norm_backward_gamma_beta_grad_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm_backward/device/kernels/reader_moreh_layer_norm_backward_input_grad_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm_backward/device/kernels/moreh_layer_norm_backward_input_grad_large_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_linear_backward/device/kernels/writer_moreh_bias_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_linear_backward/device/kernels/reader_moreh_bias_backward_hw.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_linear_backward/device/kernels/moreh_bias_backward_single_core_hw.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_nc_impl_kernels/writer_moreh_sum_nc.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_nc_impl_kernels/reader_moreh_sum_nc.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_nc_impl_kernels/moreh_sum_nc.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_linear_backward/device/kernels/reader_moreh_bias_backward_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_linear_backward/device/kernels/moreh_bias_backward_multi_core_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/writer_moreh_softmax_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/reader_moreh_softmax_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/moreh_softmax_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/writer_moreh_softmax_w_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/reader_moreh_softmax_w_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/moreh_softmax_w_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/writer_moreh_softmax_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/reader_moreh_softmax_backward_w_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/moreh_softmax_backward_w_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/writer_moreh_softmax_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/reader_moreh_softmax_backward_h_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/moreh_softmax_backward_h_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/reader_moreh_softmax_backward_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/moreh_softmax_backward_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_mean/device/kernels/writer_moreh_mean_unary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/generate_mm_scaler.hpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_mean/device/kernels/reader_moreh_mean_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_mean/device/kernels/moreh_mean_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_mean_backward/device/kernels/writer_moreh_mean_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_mean_backward/device/kernels/reader_moreh_mean_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_mean_backward/device/kernels/moreh_mean_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss/moreh_nll_loss_step1/device/kernels/writer_moreh_nll_loss_step1.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss/moreh_nll_loss_step1/device/kernels/reader_moreh_nll_loss_step1.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_w_impl_kernels/writer_moreh_sum_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_w_impl_kernels/reader_moreh_sum_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_w_impl_kernels/moreh_sum_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss/moreh_nll_loss_step2/device/kernels/writer_moreh_nll_loss_step2_2d.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss/moreh_nll_loss_step2/device/kernels/reader_moreh_nll_loss_step2_2d.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss/moreh_nll_loss_step2/device/kernels/moreh_nll_loss_step2_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_h_impl_kernels/writer_moreh_sum_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_h_impl_kernels/reader_moreh_sum_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_h_impl_kernels/moreh_sum_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss/moreh_nll_loss_step2/device/kernels/writer_moreh_nll_loss_step2_4d.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss/moreh_nll_loss_step2/device/kernels/reader_moreh_nll_loss_step2_4d.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss_backward/device/kernels/writer_moreh_nll_loss_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss_backward/device/kernels/reader_moreh_nll_loss_backward_3d.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss_backward/device/kernels/moreh_nll_loss_backward_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss_unreduced_backward/device/kernels/writer_moreh_nll_loss_unreduced_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss_unreduced_backward/device/kernels/reader_moreh_nll_loss_unreduced_backward_2d.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss_unreduced_backward/device/kernels/reader_moreh_nll_loss_unreduced_backward_3d.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sgd/device/kernels/writer_moreh_sgd.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sgd/device/kernels/reader_moreh_sgd.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sgd/device/kernels/moreh_sgd.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/writer_moreh_softmax_c_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/reader_moreh_softmax_c_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/moreh_softmax_c_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/writer_moreh_softmax_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/reader_moreh_softmax_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/moreh_softmax_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/reader_moreh_softmax_backward_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/moreh_softmax_backward_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/writer_moreh_softmax_backward_c.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/reader_moreh_softmax_backward_c.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/moreh_softmax_backward_c_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_w_impl_kernels/writer_moreh_int_sum_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_w_impl_kernels/reader_moreh_int_sum_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_w_impl_kernels/moreh_int_sum_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_h_impl_kernels/writer_moreh_int_sum_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_h_impl_kernels/reader_moreh_int_sum_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_h_impl_kernels/moreh_int_sum_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum_backward/device/kernels/writer_moreh_sum_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum_backward/device/kernels/reader_moreh_sum_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum_backward/device/kernels/moreh_sum_backward.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_backward/device/kernels/dataflow/writer_binary_backward_dual_nobcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/dataflow/ternary_reader_nobcast_ttt.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_backward/device/kernels/compute/eltwise_bw_mul.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/predicates.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/predicates.inl
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/lgamma_kernel.cpp
  - ttnn/cpp/ttnn/operations/data_movement/non_zero_indices/device/kernels/dataflow/non_zero_indices_sc_reader.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/dataflow/reader_bcast_hw_interleaved_partitioned.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/compute/bcast_hw_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/compute/eltwise_binary_sfpu_scalar_bcast.cpp
  - ttnn/cpp/ttnn/operations/data_movement/reshape_view/device/hostdevcommon/common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/reshape_view/device/device/dataflow/writer_reshape_tiled.cpp
  - ttnn/cpp/ttnn/operations/data_movement/reshape_view/device/device/dataflow/reader_reshape_tiled.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/writer_unary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_8bank_output_tiles_partitioned_metal2.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/compute/bmm_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/pad/device/kernels/dataflow/writer_unary_pad_dims_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_sharded_blocks_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/reader_unary_sharded_blocks_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/dataflow/reader_permute_interleaved_tiled_invariant.cpp
  - ttnn/cpp/ttnn/operations/experimental/plusone/device/kernels/reader_plusone_interleaved.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/eltwise_pow_int.cpp
  - ttnn/cpp/ttnn/operations/reduction/prod/device/kernels/compute/prod_all.cpp
  - ttnn/cpp/ttnn/operations/reduction/prod/device/kernels/dataflow/reader_prod_nc.cpp
  - ttnn/cpp/ttnn/operations/reduction/prod/device/kernels/compute/prod_nc.cpp
  - ttnn/cpp/ttnn/operations/data_movement/pad/device/kernels/dataflow/common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/pad/device/kernels/dataflow/writer_pad_tiled.cpp
  - ttnn/cpp/ttnn/operations/data_movement/pad/device/kernels/dataflow/reader_pad_tiled.cpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/dataflow/writer_permute_interleaved_tiled_generic.cpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/dataflow/reader_permute_interleaved_tiled_generic.cpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/compute/transpose_xw_tiled.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/dataflow/reader_bcast_w_interleaved_input_cols_partitioned.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/compute/bcast_w.cpp
  - ttnn/cpp/ttnn/operations/randn/device/kernels/writer_standard_normal.cpp
  - ttnn/cpp/ttnn/operations/randn/device/kernels/compute_standard_normal.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize_with_unpadding/device/kernels/dataflow/writer_unary_stick_layout_split_rows_multicore.cpp
  - ttnn/cpp/ttnn/operations/data_movement/repeat/device/kernels/repeat_higher_dim_rm_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/reshard/device/kernels/nd_reshard_copy_local_shards.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/reshard_reader.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/reshard_reader_diff_width.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_unary_interleaved_ln_large_tensor.cpp
  - ttnn/cpp/ttnn/operations/normalization/kernel_util/compute/numeric.h
  - ttnn/cpp/ttnn/operations/normalization/kernel_util/compute/policies.h
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/compute/layernorm_compute_utils.h
  - ttnn/cpp/ttnn/kernel_lib/eltwise/broadcast/bcast.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/broadcast/bcast.inl
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/compute/layernorm_large_tensor.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_mcast_sender_unary_sharded_ln_post_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/compute/layernorm_sharded_post_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_mcast_receiver_unary_sharded_ln_post_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/rmsnorm_distributed/device/kernels/compute/rmsnorm_pre_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/rmsnorm_distributed/device/kernels/compute/rmsnorm_post_allgather_metal2.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/dataflow/reader_layernorm_preallgather_2d.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/compute/layernorm_pre_allgather_2d.cpp
  - ttnn/cpp/ttnn/operations/pool/grid_sample/device/kernels/dataflow/writer_grid_sample_interleaved.cpp
  - ttnn/cpp/ttnn/operations/pool/device/kernels/fixed_point_arithmetic.hpp
  - ttnn/cpp/ttnn/operations/pool/rotate/device/kernels/dataflow/reader_rotate_bilinear_interleaved.cpp
  - ttnn/cpp/ttnn/operations/pool/rotate/device/kernels/dataflow/writer_rotate_nearest_interleaved.cpp
  - ttnn/cpp/ttnn/operations/pool/rotate/device/kernels/dataflow/reader_rotate_nearest_interleaved.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/dataflow/dataflow_common.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/dataflow_common.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/q_chunk_remapping.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/sliding_window_geometry.hpp
  - ttnn/cpp/ttnn/operations/reduction/sampling/device/kernels/dataflow/writer_interleaved.cpp
  - ttnn/cpp/ttnn/operations/reduction/sampling/device/kernels/dataflow/reader_values_indices_tensor.cpp
  - ttnn/cpp/ttnn/operations/reduction/sampling/device/kernels/compute/sampling.cpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/dataflow/reader_unary_sharded_sm_causal_mask_hw_dims.cpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/compute/softmax_sharded.cpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/dataflow/writer_unary_interleaved_start_id_blocked_sm.cpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/dataflow/reader_unary_interleaved_sm.cpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/compute/softmax.cpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/dataflow/reader_unary_sharded_sm.cpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/dataflow/reader_unary_sharded_sm_rm_mask.cpp
  - ttnn/cpp/ttnn/operations/data_movement/scatter/device/kernels/dataflow/writer_scatter.cpp
  - ttnn/cpp/ttnn/operations/data_movement/scatter/device/kernels/common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/scatter/device/kernels/dataflow/reader_scatter.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/writer_untilize_col_parallel.cpp
  - ttnn/cpp/ttnn/operations/data_movement/scatter/device/kernels/dataflow/writer_bf16_reduction_scatter.cpp
  - ttnn/cpp/ttnn/operations/data_movement/scatter/device/kernels/dataflow/reader_bf16_reduction_scatter.cpp
  - ttnn/cpp/ttnn/kernel/compute/eltwise_copy_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_sharded_blocks_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary_sharded.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/scalar.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/scalar.inl
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/compute/eltwise_bw_sigmoid.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/slice_reader_unary_unpad_dims_rm_sharded.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/reshard_same_width_reader.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sort/device/kernels/dataflow/writer_single_row_single_core.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sort/device/kernels/dataflow/reader_single_row_single_core.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sort/device/kernels/compute/sort_common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/sort/device/kernels/compute/sort_single_row_single_core.cpp
  - ttnn/cpp/ttnn/operations/data_movement/split/device/kernels/dataflow/writer_split_n_chunks_tile.cpp
  - ttnn/cpp/ttnn/operations/data_movement/split/device/kernels/dataflow/reader_tm_tile_layout_split_two_chunks.cpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/concat_reader_common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/reader_concat_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/reader_unary_reduce_universal_twopass_start_id.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/welford_reduce_w.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/welford_reduce_h.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/writer_unary_stick_layout_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/reader_unary_stick_layout_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/compute/eltwise_binary_col_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/compute/eltwise_bw_tanh.cpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize/device/kernels/dataflow/reader_unary_stick_layout_split_rows_singlecore.cpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize/device/kernels/compute/retile.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/dataflow/reader_unary_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize_with_val_padding/device/kernels/dataflow/reader_unary_pad_height_width_sharded.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/writer_local_topk.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/reader_create_index_local_topk.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/compute/topk_common_funcs.hpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/compute/topk_local.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/writer_final_topk.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/reader_final_topk.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/compute/topk_final.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/writer_binary_interleaved.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/reader_create_index_tensor.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/compute/topk.cpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/codegen/kernels/codegen_gather_common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/codegen/kernels/gather_writer.cpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/codegen/kernels/gather_reader.cpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/codegen/kernels/gather_writer_tiled.cpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/codegen/kernels/gather_reader_tiled.cpp
  - ttnn/cpp/ttnn/operations/data_movement/transpose/device/kernels/dataflow/writer_unary_transpose_hc_interleaved_tiled_padding_aware.cpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/reader_concat_stick_layout_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/dataflow/writer_chunk_gated_delta_rule.cpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/dataflow/chunk_gdn_gate_read.hpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/dataflow/reader_chunk_gated_delta_rule.cpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/compute/chunk_gated_delta_rule.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/slice_writer_unary_stick_layout_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/slice_reader_unary_unpad_dims_rm_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/dataflow/writer_permute_interleaved_rm_row_invariant.cpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/dataflow/reader_permute_interleaved_rm_row_invariant.cpp
  - ttnn/cpp/ttnn/operations/data_movement/common/kernels/codegen/sequencers.h
  - ttnn/cpp/ttnn/operations/data_movement/common/kernels/codegen/reader_tile_interleaved_unified.cpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/dataflow/chunk_gdn_handoff.hpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/dataflow/writer_chunk_gdn_prep.cpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/dataflow/reader_chunk_gdn_prep.cpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/compute/chunk_gdn_math.hpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/compute/chunk_gdn_prep.cpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/dataflow/writer_chunk_gdn_scan.cpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/dataflow/reader_chunk_gdn_scan.cpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/compute/chunk_gdn_scan.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/dataflow/writer_unary_stick_layout_split_rows_multi_core.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/compute/untilize_variable_num_blocks_metal2.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/windowed_mask_gen.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/windowed_loop_geometry.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/windowed_mode.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/writer_interleaved.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/reader_interleaved.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/compute/compute_common.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/chunked_prefill_utils.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/compute/compute_streaming.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/sdpa_streaming_qktv.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/ring_mla_packing_plan.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/sliding_window_work_plan.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/chunked_q_mapping.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/ring_joint_ksplit.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/compute/sdpa.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/joint_writer.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/joint_reader.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/compute/joint_sdpa.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/rt_args_common.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/dataflow/writer_decode_all.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/dataflow/reader_decode_all.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/compute/sdpa_flash_decode.cpp
  - ttnn/cpp/ttnn/operations/copy/typecast/device/kernels/dataflow/writer_typecast_rm_chunked.cpp
  - ttnn/cpp/ttnn/operations/copy/typecast/device/kernels/dataflow/reader_typecast_rm_chunked.cpp
  - ttnn/cpp/ttnn/operations/uniform/device/kernels/writer_uniform.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/generators/rand.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/generators/rand.inl
  - ttnn/cpp/ttnn/operations/uniform/device/kernels/compute_uniform.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/dataflow/writer_unary_stick_layout_split_rows_single_core.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/dataflow/writer_unary_stick_layout_split_rows_interleaved_parallel_columns.cpp
  - ttnn/cpp/ttnn/operations/kv_cache/device/kernels/update_cache_tile_work.hpp
  - ttnn/cpp/ttnn/operations/kv_cache/device/kernels/dataflow/writer_update_cache_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/kv_cache/device/kernels/dataflow/reader_update_cache_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/kv_cache/device/kernels/compute/update_cache.cpp
  - ttnn/cpp/ttnn/operations/pool/upsample/device/kernels/dataflow/bilinear_weights_lut.hpp
  - ttnn/cpp/ttnn/operations/pool/upsample/device/kernels/dataflow/reader_bilinear_multi_core_sharded.cpp
  - ttnn/cpp/ttnn/operations/pool/upsample/device/kernels/compute/bilinear.cpp
  - ttnn/cpp/ttnn/operations/pool/upsample/device/kernels/dataflow/writer_upsample_multi_core_sharded.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/writer_welford_hw.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/welford_reduce_hw.cpp
