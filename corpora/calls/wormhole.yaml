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
  - call: ttnn.add(tensor([64, 32], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 3), ttnn.CoreCoord(3, 3))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), tensor([64, 1], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 3), ttnn.CoreCoord(3, 3))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges", padding=42))
    files: [3, 8, 37, 5, 11, 38]
  - call: ttnn.add_(tensor([32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), tensor([32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT))
    files: [3, 4, 5, 11, 14]
  - call: ttnn.add_bw(tensor([128, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(6, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), tensor([128, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(6, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), tensor([128, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(6, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]))
    files: [39, 40, 8, 9, 10, 5, 6, 13]
  - call: ttnn.addcdiv(tensor([5952, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([1, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([5952, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [26, 8, 41, 42]
  - call: ttnn.addcdiv_bw(tensor([1, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), tensor([1, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 96]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 0), ttnn.CoreCoord(4, 0))]), ttnn.ShardOrientation.COL_MAJOR)), padding=42), 0.0, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 8, 9, 10, 5, 6, 13, 3, 4, 7, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 43, 26, 27, 28]
  - call: ttnn.addcmul(tensor([1, 2, 96, 96], ttnn.int32, ttnn.TILE_LAYOUT), tensor([1, 2, 96, 96], ttnn.int32, ttnn.TILE_LAYOUT), tensor([1, 2, 96, 96], ttnn.int32, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [26, 27, 15, 16, 17, 21, 22, 44, 45, 46, 47]
  - call: ttnn.angle(ttnn.complex_tensor(tensor([32, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 8]), tensor([32, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG)), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [3, 4, 5, 6, 7]
  - call: ttnn.asin_bw(tensor([1, 5, 128, 192], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]), tensor([1, 5, 128, 192], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 26, 27, 28, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.asinh_bw(tensor([2, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), tensor([2, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(0, 3))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2, 3, 4, 5, 11, 14]
  - call: ttnn.assign(tensor([1, 2, 160, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges"), tensor([1, 2, 160, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [39, 40]
  - call: ttnn.atan2(tensor([32, 23], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), tensor([32, 23], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]))
    files: [3, 4, 5, 6, 7]
  - call: ttnn.atan2_bw(tensor([32, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625]), tensor([32, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]), tensor([32, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625], padding=42), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [3, 4, 5, 11, 14, 0, 1, 2, 6, 7, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.atanh_bw(tensor([32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), tensor([32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 11, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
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
  - call: ttnn.celu(tensor([1, 1, 96, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 2))]), [32, 16], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 2))]), [32, 16], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2]
  - call: ttnn.clamp(tensor([3, 1, 22, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), min=1.0, max=1.0, memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.clamp_bw(tensor([1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625]), tensor([1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625]), min=2.0, max=2.0, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [8, 9, 10, 5, 6, 13, 3, 4, 11, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.clip(tensor([5, 32, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 2), ttnn.CoreCoord(2, 2))]), [160, 96], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), min=0.0, max=3.0, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [96, 96], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2]
  - call: ttnn.clip_bw(tensor([1, 2, 1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([1, 2, 1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [192, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), min=2.0, max=5.0, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [8, 9, 10, 5, 6, 13, 3, 4, 11, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.clone(tensor([1, 40, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), dtype=ttnn.bfloat16)
    files: [48, 49, 50, 15, 16, 17, 51, 52, 53, 54, 55, 56]
  - call: ttnn.clone(tensor([32, 128], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 2))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), dtype=ttnn.bfloat16, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 2))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [57, 58, 50, 15, 16, 17, 51, 52, 53, 54, 55, 56]
  - call: ttnn.composite_example_multiple_return(tensor([1, 19, 87], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]))
    files: [59, 60, 61]
  - call: ttnn.cosh(tensor([1, 2176], ttnn.float32, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]))
    files: [0, 1, 2]
  - call: ttnn.cosh_bw(tensor([32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), tensor([32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.cumprod(tensor([64, 69], ttnn.float32, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), -1, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [62, 63, 64, 65, 16, 66, 51, 52, 67, 68, 69, 70, 71]
  - call: ttnn.cumsum(tensor([5, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), 3, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [68, 69, 70, 72]
  - call: ttnn.deg2rad_bw(tensor([1, 2880], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 2880], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 0), ttnn.CoreCoord(2, 1))]), [32, 1472], ttnn.ShardOrientation.COL_MAJOR)))
    files: [8, 9, 10, 5, 11, 12]
  - call: ttnn.dequantize(tensor([1, 64], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), padding=42), 0.5, 1)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.divide(tensor([32, 12], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), tensor([32, 12], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), padding=42), dtype=ttnn.bfloat8_b, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [3, 4, 5, 6, 7]
  - call: ttnn.divide_(tensor([288, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 1))]), [288, 128], ttnn.ShardOrientation.ROW_MAJOR))), 2.0)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.embedding(tensor([1, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 250]), tensor([251, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-120, 120]))
    files: [73, 74, 75]
  - call: ttnn.eq_(tensor([5, 1, 64, 160], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [320, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([5, 1, 64, 160], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [320, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]))
    files: [3, 4, 5, 6, 7]
  - call: ttnn.eqz(tensor([33, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 3))]), [64, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges"), memory_config=ttnn.DRAM_MEMORY_CONFIG, output_tensor=tensor([33, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 3))]), [64, 32], ttnn.ShardOrientation.COL_MAJOR)), padding=42))
    files: [0, 1, 2]
  - call: ttnn.erf(tensor([5, 128], ttnn.float32, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.erfinv(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]))
    files: [0, 1, 2]
  - call: ttnn.erfinv_bw(tensor([32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 3), ttnn.CoreCoord(5, 3))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), tensor([32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 3), ttnn.CoreCoord(5, 3))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))))
    files: [3, 4, 5, 6, 7, 8, 9, 10, 13, 11, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28]
  - call: ttnn.exp2_bw(tensor([33, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([33, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42))
    files: [0, 1, 2, 8, 9, 10, 5, 6, 13, 3, 4, 7]
  - call: ttnn.expand(tensor([32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-120, 120], padding=42), [32, 32], memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [76, 77, 78, 79, 80, 81, 82, 83, 65, 16, 66, 51, 52, 84]
  - call: ttnn.experimental.nlp_concat_heads_decode(tensor([1, 32, 1, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(7, 3))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR))), num_heads=1)
    files: [85]
  - call: ttnn.experimental.nlp_create_qkv_heads(tensor([1, 1, 32, 384], ttnn.bfloat16, ttnn.TILE_LAYOUT), num_heads=2, num_kv_heads=2, transpose_k_heads=False)
    files: [86, 87]
  - call: ttnn.experimental.nlp_create_qkv_heads(tensor([3, 1, 64, 768], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), num_heads=4, num_kv_heads=2, transpose_k_heads=False)
    files: [86, 87]
  - call: ttnn.experimental.paged_fill_cache(tensor([4, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([2, 2], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 3], distinct="all"), batch_idx=1)
    files: [88, 89]
  - call: ttnn.experimental.paged_update_cache(tensor([6, 2, 32, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), tensor([1, 2, 2, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 128], ttnn.ShardOrientation.ROW_MAJOR)), padding=42), update_idxs_tensor=tensor([2], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 95]), page_table=tensor([2, 3], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 5], distinct="all"))
    files: [90, 91, 92, 16, 93, 51, 52, 65, 66, 94]
  - call: ttnn.experimental.quasar.logical_right_shift(tensor([2, 128, 128], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 100]), 0, memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [95, 96, 97, 98, 99, 100]
  - call: ttnn.experimental.rotary_embedding_hf(tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-2, 2]), tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]))
    files: [101, 102, 15, 16, 17, 50, 51, 52, 53, 54, 55, 103]
  - call: ttnn.experimental.rotary_embedding_llama(tensor([1, 1, 96, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-2, 2]), tensor([1, 1, 96, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-2, 2]), tensor([1, 1, 96, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]))
    files: [104, 105, 15, 16, 17, 50, 51, 52, 53, 54, 55, 106]
  - call: ttnn.fill_cache(tensor([3, 4, 128, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), tensor([1, 4, 32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), 0, update_idx=32)
    files: [107, 108]
  - call: ttnn.fill_implicit_tile_padding(tensor([32], ttnn.uint32, ttnn.TILE_LAYOUT, values=[-120, 120]), 3)
    files: [109, 110, 111, 112]
  - call: ttnn.fill_rm(1, 1, 96, 320, 25, 1, tensor([32, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT), 7.0, -3.0)
    files: [113]
  - call: ttnn.fill_rm(3, 1, 96, 1, 43, 1, tensor([32, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), 7.0, -3.0)
    files: [113]
  - call: ttnn.fill_zero_bw(tensor([8, 40], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([8, 40], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]))
    files: [0, 1, 2]
  - call: ttnn.floor_bw(tensor([1, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - ttnn.full([1, 1, 1, 128, 256], 0, dtype=ttnn.float32, layout=ttnn.TILE_LAYOUT, device=device)
  - call: ttnn.gather(tensor([32, 2], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values="edges"), 1, tensor([32, 2], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 1]))
    files: [62, 114, 115, 116]
  - call: ttnn.ge_(tensor([96, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([64, 96]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 1))]), ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), 2.0)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.geglu(tensor([1, 3, 54, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625], padding=42), -1)
    files: [117, 118, 0, 1, 2, 3, 4, 5, 6, 7]
  - call: ttnn.gt(tensor([2, 1, 32, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([2, 1, 32, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [3, 4, 5, 6, 7]
  - call: ttnn.gt_(tensor([2, 1, 1, 21], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 1))]), [64, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), tensor([2, 1, 1, 21], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]))
    files: [3, 4, 5, 6, 7]
  - call: ttnn.hardmish(tensor([64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(1, 2))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]))
    files: [0, 1, 2]
  - call: ttnn.hardshrink(tensor([96, 288], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges"))
    files: [0, 1, 2]
  - call: ttnn.hardshrink_bw(tensor([2, 1, 1, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 128], ttnn.ShardOrientation.COL_MAJOR))), tensor([2, 1, 1, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 128], ttnn.ShardOrientation.COL_MAJOR))), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.hardsigmoid(tensor([1, 1, 1, 1, 5823, 37], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values="edges"), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.hardswish(tensor([32, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625]), output_tensor=tensor([32, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [0, 1, 15, 16, 17, 119, 19, 120, 121, 122, 46, 23, 24, 123]
  - call: ttnn.hardswish_bw(tensor([96, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR))), tensor([96, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR))))
    files: [8, 9, 10, 5, 6, 13, 11, 12, 3, 4, 7, 26, 27, 28, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.hardtanh(tensor([2, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges"), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.heaviside(tensor([1, 1, 32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), -2.5)
    files: [0, 1, 2]
  - call: ttnn.hypot_bw(tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [3, 4, 5, 11, 14, 0, 1, 2, 6, 7]
  - call: ttnn.i0_bw(tensor([2, 5, 1, 1, 1, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [128, 32], ttnn.ShardOrientation.ROW_MAJOR))), tensor([2, 5, 1, 1, 1, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [128, 32], ttnn.ShardOrientation.ROW_MAJOR))), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [128, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2, 3, 4, 5, 11, 14]
  - call: ttnn.i1(tensor([1, 2, 320, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 1))]), [320, 16], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]))
    files: [0, 1, 2]
  - call: ttnn.imag(ttnn.complex_tensor(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 8]), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG)), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [82, 124]
  - call: ttnn.imag_bw(tensor([1, 33, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), ttnn.complex_tensor(tensor([1, 33, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 8]), tensor([1, 33, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT)), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.index_fill(tensor([32, 8], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), 1, tensor([3], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 7]), 7)
    files: [125, 126]
  - call: ttnn.interleaved_to_sharded_partial(tensor([1, 1, 1728, 64], ttnn.float32, ttnn.TILE_LAYOUT, values=[-120, 120]), ttnn.CoreCoord(2, 1), [288, 64], 3, 2, ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.ShardOrientation.ROW_MAJOR)
    files: [127, 128]
  - call: ttnn.interleaved_to_sharded_partial(tensor([1, 1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), ttnn.CoreCoord(3, 1), [32, 32], 1, 0, ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.ShardOrientation.ROW_MAJOR)
    files: [127, 128]
  - call: ttnn.is_imag(ttnn.complex_tensor(tensor([1, 32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), tensor([1, 32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT)), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.is_real(ttnn.complex_tensor(tensor([32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), tensor([32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG)), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.isclose(tensor([16, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges"), tensor([16, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges", padding=42), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [3, 4, 5, 6, 7]
  - call: ttnn.isneginf(tensor([3, 64, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.kv_cache.fill_cache_for_user_(tensor([1, 1, 32, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), tensor([1, 1, 32, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), 0, update_idx=0)
    files: [107, 108]
  - call: ttnn.layer_norm(tensor([1, 1, 128, 188], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), [64, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625], padding=42), epsilon=1e-05, weight=tensor([1, 1, 1, 188], ttnn.float32, ttnn.TILE_LAYOUT, values=[0.5, 2, 0.25]), bias=tensor([1, 1, 1, 188], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.5, 2, 0.25]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), [64, 96], ttnn.ShardOrientation.ROW_MAJOR)), program_config=ttnn.LayerNormShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(2, 2), subblock_w=1, block_h=2, block_w=3, inplace=True))
    files: [129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 51, 52, 16, 145, 146, 147]
  - call: ttnn.ldexp(tensor([6, 1, 3, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(1, 2))]), [192, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), 0.0, output_tensor=tensor([6, 1, 3, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT))
    files: [8, 9, 10, 5, 11, 12]
  - call: ttnn.ldexp_(tensor([32, 6609], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 3), ttnn.CoreCoord(1, 4))]), [32, 3328], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), 1.0)
    files: [8, 9, 10, 5, 11, 12]
  - call: ttnn.ldexp_bw(tensor([160, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1, 0.015625]), tensor([160, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1, 0.015625]), tensor([160, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1, 0.015625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 148, 149, 150, 5, 6, 7, 8, 151, 13]
  - call: ttnn.ldexp_bw(tensor([32, 56], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.COL_MAJOR)), values=[-4, 4, 0.0625]), tensor([32, 56], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.COL_MAJOR)), values=[-4, 4, 0.0625]), tensor([32, 56], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.COL_MAJOR)), values=[-4, 4, 0.0625]), memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.COL_MAJOR)))
    files: [0, 1, 2, 29, 152, 65, 16, 66, 51, 52, 84, 3, 4, 5, 6, 7, 153, 92, 93, 154, 8, 9, 10, 13]
  - call: ttnn.le(tensor([1, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625]), tensor([32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625], padding=42), dtype=ttnn.bfloat16)
    files: [3, 4, 5, 11, 14]
  - call: ttnn.leaky_relu(tensor([1, 128, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0)), ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 1))]), [128, 64], ttnn.ShardOrientation.ROW_MAJOR))), 1.0)
    files: [0, 1, 2]
  - call: ttnn.lerp(tensor([33, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([33, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 0.0)
    files: [26, 155, 5, 6, 156]
  - call: ttnn.lerp_bw(tensor([1, 2, 32, 17], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), tensor([1, 2, 32, 17], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), tensor([1, 2, 32, 17], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), 3.0)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.lez(tensor([1, 2, 32, 17], ttnn.int32, ttnn.TILE_LAYOUT, padding=42), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 3), ttnn.CoreCoord(3, 5))]))
    files: [0, 1, 2]
  - call: ttnn.lgamma(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [0, 1, 15, 16, 17, 21, 22, 121, 122, 46, 157, 158, 18, 19, 20, 159, 160, 161, 162, 53, 54, 163, 164, 165]
  - call: ttnn.linear(tensor([1, 1, 32, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), tensor([1, 1, 128, 384], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(11, 0))]), [128, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), memory_config=ttnn.L1_WIDTH_SHARDED_MEMORY_CONFIG, program_config=ttnn.MatmulMultiCoreReuseMultiCastDRAMShardedProgramConfig(in0_block_w=2, per_core_M=1, per_core_N=6, fused_activation=ttnn.UnaryWithParam(ttnn.UnaryOpType.RELU)))
    files: [166, 167, 168, 169]
  - call: ttnn.linear(tensor([32, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), tensor([32, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), transpose_a=True, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=False, fp32_dest_acc_en=True, packer_l1_acc=True))
    files: [82, 170, 171, 172, 167, 173, 174]
  - call: ttnn.log10(tensor([96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.log1p_bw(tensor([320, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([320, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]))
    files: [0, 1, 2, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 43, 8, 9, 10, 5, 11, 12, 3, 4, 6, 7, 13, 26, 27, 28, 14, 25]
  - call: ttnn.log2_bw(tensor([3, 1, 128, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([3, 1, 128, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 43, 8, 9, 10, 5, 6, 13, 3, 4, 7, 11, 14, 26, 27, 28, 25]
  - call: ttnn.log_bw(tensor([1, 1, 3616, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 1216, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(3, 2))]), ttnn.ShardOrientation.ROW_MAJOR)), values="edges", padding=42), tensor([1, 1, 3616, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 1216, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(3, 2))]), ttnn.ShardOrientation.ROW_MAJOR)), values="edges"))
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28]
  - call: ttnn.log_sigmoid(tensor([192, 64], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 0), ttnn.CoreCoord(3, 2))]), [96, 64], ttnn.ShardOrientation.ROW_MAJOR))), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0)), ttnn.CoreRange(ttnn.CoreCoord(1, 1), ttnn.CoreCoord(1, 1))]), [192, 32], ttnn.ShardOrientation.COL_MAJOR)), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 3))]))
    files: [0, 1, 15, 16, 17, 163, 19, 164, 53, 54, 119, 120, 175]
  - call: ttnn.logaddexp(tensor([13], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), 2.0, dtype=ttnn.bfloat8_b)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.logaddexp2_(tensor([32, 96], ttnn.float32, ttnn.TILE_LAYOUT, values="edges"), 1.0)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.logaddexp2_bw(tensor([96, 160], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]), tensor([96, 160], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]), tensor([96, 160], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [3, 4, 5, 11, 14, 0, 1, 2, 8, 9, 10, 12, 6, 7]
  - call: ttnn.logical_and(tensor([2, 26], ttnn.bfloat4_b, ttnn.TILE_LAYOUT), tensor([2, 26], ttnn.bfloat4_b, ttnn.TILE_LAYOUT))
    files: [3, 4, 5, 11, 14]
  - call: ttnn.logical_left_shift(tensor([2, 1, 32, 32], ttnn.uint16, ttnn.TILE_LAYOUT), tensor([2, 1, 32, 32], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 15]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [3, 4, 5, 6, 7]
  - call: ttnn.logical_not(tensor([1, 1, 1, 20], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges"), output_tensor=tensor([1, 1, 1, 20], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), padding=42))
    files: [0, 1, 2]
  - call: ttnn.logical_not_(tensor([32, 32], ttnn.uint16, ttnn.TILE_LAYOUT, values=[1, 100]))
    files: [0, 1, 2]
  - call: ttnn.logical_or(tensor([1, 1, 1, 33, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), tensor([1, 1, 1, 33, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), dtype=ttnn.bfloat16, sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]))
    files: [3, 4, 5, 11, 14]
  - call: ttnn.logical_or_(tensor([2, 2, 96, 96], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([2, 2, 96, 96], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 3), ttnn.CoreCoord(3, 3))]))
    files: [3, 4, 5, 6, 7]
  - call: ttnn.logical_right_shift(tensor([2, 2, 64, 128], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 32, 128]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 0), ttnn.CoreCoord(2, 2))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[1, 100]), 3)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.logical_xor(tensor([1, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), tensor([1, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625], padding=42))
    files: [3, 4, 5, 11, 14]
  - call: ttnn.logical_xor_(tensor([6, 4, 24, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [256, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([6, 4, 24, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625], padding=42))
    files: [3, 4, 5, 11, 14]
  - call: ttnn.lt_(tensor([1, 1, 32, 32], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 100]), tensor([1, 1, 32, 32], ttnn.int32, ttnn.TILE_LAYOUT, values=[1, 100]))
    files: [3, 4, 5, 6, 7]
  - call: ttnn.mac(tensor([96, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), tensor([96, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), tensor([96, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]))
    files: [26, 27, 5, 6, 28]
  - call: ttnn.manual_seed(9, device=device)
    judged: false
    files: [176]
  - call: ttnn.matmul(tensor([1, 1, 2, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], tile=ttnn.Tile([2, 32])), tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), output_tile=ttnn.Tile([2, 32]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True, dst_full_sync_en=True), program_config=ttnn.MatmulMultiCoreReuseProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(2, 2), in0_block_w=1, out_subblock_h=1, out_subblock_w=1, per_core_M=1, per_core_N=1))
    files: [177, 167, 178, 169]
  - call: ttnn.matmul(tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), tensor([32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), program_config=ttnn.MatmulMultiCoreReuseMultiCastProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(1, 1), in0_block_w=1, out_subblock_h=1, out_subblock_w=2, out_block_h=1, out_block_w=2, per_core_M=1, per_core_N=2, transpose_mcast=False, fuse_batch=True))
    files: [179, 167, 180, 169]
  - call: ttnn.matmul(tensor([1, 1, 32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), tensor([1, 1, 96, 384], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(11, 0))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), memory_config=ttnn.L1_WIDTH_SHARDED_MEMORY_CONFIG, program_config=ttnn.MatmulMultiCoreReuseMultiCastDRAMShardedProgramConfig(in0_block_w=1, per_core_M=1, per_core_N=12))
    files: [166, 167, 168, 169]
  - call: ttnn.max_bw(tensor([1, 1, 1, 1000, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625], padding=42), tensor([1, 1, 1, 1000, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [1024, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625], padding=42), tensor([1, 1, 1, 1000, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]))
    files: [8, 9, 10, 5, 6, 13, 3, 4, 11, 14, 0, 1, 2, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28]
  - call: ttnn.moe(tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-16, 16, 0.25], distinct=True), tensor([1, 1, 1, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0, 0]), tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 0]), 32)
    files: [132, 133, 134, 135, 136, 181, 182, 183, 142, 143, 144, 51, 52, 16, 184]
  - call: ttnn.moreh_abs_pow(tensor([32, 88], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625], padding=42), 2.5, output=tensor([32, 88], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=True, fp32_dest_acc_en=False))
    files: [185, 140, 186, 187, 15, 16, 17, 163, 19, 164, 53, 54, 23, 24, 188]
  - call: ttnn.moreh_adam(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 4, 0.25]), lr=1.0, beta1=0.5, beta2=0.75, eps=1e-08, weight_decay=0.25, step=1, amsgrad=False, param_out=tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [189, 190, 187, 15, 16, 17, 163, 19, 164, 53, 54, 23, 24, 50, 51, 52, 55, 191, 192, 46, 193]
  - call: ttnn.moreh_adamw(tensor([1, 1, 3, 64, 4], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([1, 1, 3, 64, 4], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([1, 1, 3, 64, 4], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), tensor([1, 1, 3, 64, 4], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 4, 0.25]), lr=0.5, beta1=0.5, beta2=0.75, eps=1e-08, weight_decay=0.0, step=1, amsgrad=True, max_exp_avg_sq_in=tensor([1, 1, 3, 64, 4], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 4, 0.25], padding=42))
    files: [194, 140, 195, 187, 15, 16, 17, 163, 19, 164, 53, 54, 23, 24, 50, 51, 52, 55, 191, 192, 46, 196]
  - call: ttnn.moreh_arange(18, 1, -1, device, dtype=ttnn.int32)
    files: [197]
  - call: ttnn.moreh_bmm(tensor([1, 60, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), tensor([1, 32, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=False, fp32_dest_acc_en=True, packer_l1_acc=True))
    files: [140, 198, 199, 187, 15, 16, 17, 163, 19, 164, 53, 54, 23, 24, 200]
  - call: ttnn.moreh_bmm_backward(tensor([3, 60, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([3, 60, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), tensor([3, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), are_required_outputs=[True, False], input_grad=tensor([3, 60, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42))
    files: [140, 198, 199, 187, 15, 16, 17, 163, 19, 164, 53, 54, 23, 24, 200]
  - call: ttnn.moreh_cumsum(tensor([96, 256], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), 0)
    files: [68, 69, 70, 72]
  - call: ttnn.moreh_fold(tensor([3, 24], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT), output_size=[4, 6], kernel_size=[3, 1], dilation=[1, 2], padding=[1, 0], stride=[1, 1])
    files: [201, 202]
  - call: ttnn.moreh_full([1, 5312], 7, device, dtype=ttnn.int32, layout=ttnn.ROW_MAJOR_LAYOUT)
    files: [203, 204]
  - call: ttnn.moreh_getitem(tensor([1, 2, 1, 32, 224], ttnn.int32, ttnn.TILE_LAYOUT, values=[-120, 120]), [tensor([1, 4], ttnn.int32, ttnn.TILE_LAYOUT, values=[0, 1]), tensor([1, 4], ttnn.int32, ttnn.TILE_LAYOUT, values=[0, 0])], [1, 2])
    files: [205, 206, 207]
  - call: ttnn.moreh_group_norm(tensor([1, 4, 320, 320], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 1, 1e-05, tensor([1, 1, 1, 4], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.5, 2, 0.25]), are_required_outputs=[True, False, True], compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True, packer_l1_acc=True))
    files: [140, 208, 209, 142, 143, 144, 51, 52, 16, 187, 15, 17, 163, 19, 164, 53, 54, 23, 24, 50, 55, 210]
  - call: ttnn.moreh_layer_norm(tensor([288, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 1, 1e-05, mean=tensor([288], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [140, 211, 212, 142, 143, 144, 51, 52, 16, 187, 15, 17, 163, 19, 164, 53, 54, 23, 24, 50, 55, 213]
  - call: ttnn.moreh_layer_norm(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 1, 1e-05)
    files: [140, 211, 212, 142, 143, 144, 51, 52, 16, 187, 15, 17, 163, 19, 164, 53, 54, 23, 24, 50, 55, 213]
  - call: ttnn.moreh_linear(tensor([3, 1, 25, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([32, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), bias=tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [140, 198, 199, 187, 15, 16, 17, 163, 19, 164, 53, 54, 23, 24, 200]
  - call: ttnn.moreh_logsoftmax(tensor([1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 1, output_tensor=tensor([1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [214, 140, 132, 133, 134, 135, 136, 215, 142, 143, 144, 51, 52, 16, 15, 17, 50, 53, 54, 55, 163, 19, 164, 23, 24, 187, 216]
  - call: ttnn.moreh_logsoftmax(tensor([8, 10, 25, 5], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625], padding=42), 3, strategy=ttnn.operations.moreh.SoftmaxOpParallelizationStrategy.LARGE_W, output_tensor=tensor([8, 10, 25, 5], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [217, 140, 132, 133, 134, 135, 136, 218, 142, 143, 144, 51, 52, 16, 15, 17, 50, 53, 54, 55, 163, 19, 164, 187, 23, 24, 219]
  - call: ttnn.moreh_logsoftmax_backward(tensor([96, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, -1, 0.25], padding=42), tensor([96, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1], padding=42), 1)
    files: [220, 140, 132, 133, 134, 135, 136, 221, 142, 143, 144, 51, 52, 16, 187, 15, 17, 163, 19, 164, 53, 54, 23, 24, 222]
  - call: ttnn.moreh_matmul_backward(tensor([32, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), tensor([32, 29], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), tensor([29, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1], padding=42), are_required_outputs=[True, True], input_a_grad=tensor([32, 29], ttnn.bfloat16, ttnn.TILE_LAYOUT), input_b_grad=tensor([29, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [140, 198, 199, 187, 15, 16, 17, 163, 19, 164, 53, 54, 23, 24, 200]
  - call: ttnn.moreh_mean_backward(tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), dim=[1], keepdim=True, input_grad=tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=False, packer_l1_acc=True, dst_full_sync_en=True))
    files: [140, 223, 224, 187, 15, 16, 17, 163, 19, 164, 53, 54, 23, 24, 50, 51, 52, 55, 225]
  - call: ttnn.moreh_nll_loss(tensor([1, 2, 3, 12], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-8, -1], padding=42), tensor([1, 3, 12], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 1]), "mean", weight_tensor=tensor([2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 2], padding=42), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=False, dst_full_sync_en=True), divisor_tensor=ttnn.clone(tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT)))
    files: [48, 49, 226, 140, 227, 228, 229, 230, 187, 15, 16, 17, 163, 19, 164, 53, 54, 23, 24, 50, 51, 52, 55, 231, 232, 132, 133, 134, 135, 136, 233, 142, 143, 144, 234, 235, 236, 237, 238, 239, 240]
  - call: ttnn.moreh_nll_loss(tensor([256, 30], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-8, -1], padding=42), tensor([256], ttnn.int32, ttnn.TILE_LAYOUT, values=[0, 29]), "mean", ignore_index=0, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=True, fp32_dest_acc_en=False), divisor_tensor=ttnn.clone(tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG)))
    files: [48, 49, 226, 140, 227, 228, 229, 230, 187, 15, 16, 17, 163, 19, 164, 53, 54, 23, 24, 50, 51, 52, 55, 231, 241, 242, 240, 232, 132, 133, 134, 135, 136, 233, 142, 143, 144, 234]
  - call: ttnn.moreh_sgd(tensor([288, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([288, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT), param_out=tensor([288, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT), momentum_buffer_out=tensor([288, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), lr=1.0, momentum=0.5, dampening=0.0, weight_decay=0.25, nesterov=True, momentum_initialized=False)
    files: [140, 243, 244, 187, 15, 16, 17, 163, 19, 164, 53, 54, 23, 24, 245]
  - call: ttnn.moreh_softmax(tensor([1, 2, 3, 32, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 1)
    files: [246, 247, 15, 16, 17, 50, 51, 52, 53, 54, 55, 163, 19, 164, 191, 192, 46, 187, 23, 24, 248]
  - call: ttnn.moreh_softmax(tensor([3, 3, 1, 32, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 4)
    files: [249, 140, 132, 133, 134, 135, 136, 250, 142, 143, 144, 51, 52, 16, 15, 17, 50, 53, 54, 55, 163, 19, 164, 23, 24, 187, 251]
  - call: ttnn.moreh_sum(tensor([1, 2, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), dim=3, keepdim=True, output=tensor([1, 2, 64, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), memory_config=ttnn.DRAM_MEMORY_CONFIG, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=False))
    files: [228, 140, 229, 230, 187, 15, 16, 17, 163, 19, 164, 53, 54, 23, 24, 50, 51, 52, 55, 231]
  - call: ttnn.moreh_sum_backward(tensor([5, 1, 32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120], padding=42), input=tensor([5, 1, 32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT), dim=[3], keepdim=True, input_grad=tensor([5, 1, 32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42))
    files: [140, 252, 253, 187, 15, 16, 17, 163, 19, 164, 53, 54, 23, 24, 254]
  - call: ttnn.mul_bw(tensor([1, 1, 1, 96, 320], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), tensor([1, 1, 1, 96, 320], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), tensor([1, 1, 1, 96, 320], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [255, 256, 15, 16, 17, 121, 122, 46, 257]
  - call: ttnn.multigammaln(tensor([32, 96], ttnn.float32, ttnn.TILE_LAYOUT, values=[2, 16, 0.0625]))
    files: [0, 1, 15, 16, 17, 21, 22, 121, 122, 46, 157, 158, 258, 259, 18, 19, 20, 159, 160, 161, 162, 53, 54, 163, 164, 260, 8, 9, 10, 5, 6, 13, 3, 4, 7]
  - call: ttnn.multigammaln_bw(tensor([31, 22], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 1), ttnn.CoreCoord(3, 1))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[2, 16, 0.0625], padding=42), tensor([31, 22], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 1), ttnn.CoreCoord(3, 1))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[2, 16, 0.0625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14]
  - call: ttnn.multiply(tensor([1, 40, 80], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(4, 0))]), [64, 32], ttnn.ShardOrientation.COL_MAJOR))), tensor([1, 40, 80], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(4, 0))]), [64, 32], ttnn.ShardOrientation.COL_MAJOR))), fast_and_approximate_mode=False)
    files: [3, 4, 5, 6, 7]
  - call: ttnn.multiply_(tensor([32, 48], ttnn.uint16, ttnn.TILE_LAYOUT), 7)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.ne(tensor([32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625]), tensor([32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]), output_tensor=tensor([32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT))
    files: [3, 4, 5, 11, 14]
  - call: ttnn.ne_(tensor([32, 8], ttnn.bfloat4_b, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), -2.5)
    files: [8, 9, 10, 5, 11, 12]
  - call: ttnn.neg(tensor([32, 6208], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]), output_tensor=tensor([32, 6208], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [0, 1, 2]
  - call: ttnn.nonzero(tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[0, 1]))
    judged: false
    files: [261]
  - call: ttnn.normalize_global(tensor([1, 1, 10, 128], ttnn.float32, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]))
    files: [82, 132, 133, 134, 135, 136, 262, 142, 143, 144, 51, 52, 16, 263, 264, 265, 266, 267, 0, 1, 2, 3, 8, 268, 269, 5, 11]
  - ttnn.ones([128, 320], dtype=ttnn.bfloat16, layout=ttnn.ROW_MAJOR_LAYOUT, device=device)
  - ttnn.ones_like(tensor([3, 320, 32], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.L1_MEMORY_CONFIG)
  - ttnn.pad(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-120, 120]), [[0, 0], [0, 0]], 0.0)
  - call: ttnn.polar(ttnn.complex_tensor(tensor([1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 8]), tensor([1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT)), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 5, 6, 7]
  - call: ttnn.polygamma(tensor([1, 1], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 8, 0.0625]), 3, memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.pow(tensor([28, 96], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 96]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.ROW_MAJOR)), padding=42), 2.0, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 96]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.ROW_MAJOR)), output_tensor=tensor([28, 96], ttnn.int32, ttnn.TILE_LAYOUT))
    files: [82, 124, 15, 16, 17, 23, 24, 157, 158, 46, 44, 45, 21, 22, 53, 54, 270]
  - call: ttnn.pow_bw(tensor([128, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values="edges"), tensor([128, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values="edges"), 0.0, memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.prod(tensor([2, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]))
    files: [82, 124, 271]
  - call: ttnn.prod(tensor([2, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1], padding=42), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [109, 110, 111, 112, 82, 124, 271]
  - call: ttnn.prod_bw(tensor([1, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 2]), dim=1)
    files: [82, 272, 273, 0, 1, 2, 3, 4, 5, 6, 7, 274, 275, 276, 62, 63, 64, 65, 16, 66, 51, 52, 67, 277, 278, 15, 17, 279, 280, 281, 171, 117, 118]
  - call: ttnn.quantize(tensor([33, 8], ttnn.bfloat16, ttnn.TILE_LAYOUT), 0.5, 3, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.randn(ttnn.Shape([1, 32]), device=device, dtype=ttnn.bfloat16, seed=7)
    judged: false
    files: [282, 283]
  - call: ttnn.rdiv(tensor([96, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(2, 2))]), [96, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), 0.5, rounding_mode="floor", memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(2, 2))]), [96, 64], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2]
  - call: ttnn.rdiv_bw(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 3), ttnn.CoreCoord(1, 3))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 3), ttnn.CoreCoord(1, 3))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), 7.0)
    files: [0, 1, 2, 8, 9, 10, 5, 6, 13, 3, 4, 7, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 11, 14]
  - call: ttnn.real_bw(tensor([1, 1, 256, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), ttnn.complex_tensor(tensor([1, 1, 256, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), tensor([1, 1, 256, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG)), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.reciprocal(tensor([1, 1, 1, 64, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.reciprocal_bw(tensor([1, 7, 77], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), tensor([1, 7, 77], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))))
    files: [0, 1, 2, 8, 9, 10, 5, 6, 13, 3, 4, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 7, 26, 27, 28]
  - call: ttnn.reglu(tensor([1, 1, 96, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT), -1)
    files: [117, 118, 0, 1, 2, 3, 4, 5, 6, 7]
  - call: ttnn.relu6(tensor([98, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values="edges"), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.relu_bw(tensor([2, 1, 32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [96, 96], ttnn.ShardOrientation.ROW_MAJOR))), tensor([2, 1, 32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [96, 96], ttnn.ShardOrientation.ROW_MAJOR))), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.relu_max(tensor([128, 96], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), 0)
    files: [0, 1, 2]
  - call: ttnn.remainder_bw(tensor([32, 10], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), tensor([32, 10], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), tensor([32, 10], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [3, 4, 5, 6, 7, 0, 1, 2]
  - ttnn.repeat(tensor([96, 12], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([96, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), ttnn.ShardOrientation.ROW_MAJOR))), [1, 1])
  - call: ttnn.repeat_interleave(tensor([88, 32], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [88, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), 2, -2)
    files: [284, 152, 73, 285, 286]
  - call: ttnn.reshape(tensor([31, 1280], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges"), [4, 320, 31])
    files: [62, 287, 288, 289]
  - call: ttnn.reshard(tensor([1, 3, 32, 96], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(4, 2))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 2))]), [64, 96], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [290]
  - call: ttnn.rms_norm(tensor([1, 1, 32, 96], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), epsilon=1e-05, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), program_config=ttnn.LayerNormShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(3, 1), subblock_w=1, block_h=1, block_w=1, inplace=True))
    files: [129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 141, 142, 143, 144, 51, 52, 16, 146, 147]
  - call: ttnn.rms_norm(tensor([32, 5344], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), epsilon=1e-05, weight=tensor([1, 1, 1, 5344], ttnn.float32, ttnn.TILE_LAYOUT, values=[0.5, 2, 0.25], padding=42), bias=tensor([1, 1, 1, 5344], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.5, 2, 0.25]), residual_input_tensor=tensor([32, 5344], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=False, fp32_dest_acc_en=True, dst_full_sync_en=True))
    files: [130, 291, 132, 133, 134, 135, 136, 137, 129, 292, 293, 294, 295, 296, 142, 143, 144, 51, 52, 16, 297, 15, 17, 298, 50, 53, 54, 55, 163, 19, 164, 23, 24, 299, 300]
  - call: ttnn.rms_norm_pre_all_gather(tensor([1, 1, 32, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 2]))
    files: [301, 132, 133, 134, 135, 136, 302, 15, 16, 17, 50, 51, 52, 53, 54, 55, 121, 122, 46, 142, 143, 144, 303]
  - call: ttnn.rms_norm_pre_all_gather(tensor([1, 2, 96, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 2]), use_2d_core_grid=True)
    files: [301, 136, 132, 133, 134, 135, 304, 142, 143, 144, 51, 52, 16, 15, 17, 50, 53, 54, 55, 121, 122, 46, 305]
  - call: ttnn.rotate(tensor([1, 8, 8, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 8]), 0.0, interpolation_mode="nearest")
    files: [31, 306, 34, 307, 308]
  - call: ttnn.rotate(tensor([2, 16, 16, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 8]), -30.0, interpolation_mode="bilinear")
    files: [31, 309, 310, 307, 34, 311, 36]
  - call: ttnn.round(tensor([1, 1, 6368, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.rsqrt_bw(tensor([1, 1, 32, 7], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), tensor([1, 1, 32, 7], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625], padding=42), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 11, 14]
  - call: ttnn.rsub_(tensor([1, 1, 1, 3, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 1, 2, 32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([1, 1, 1, 3, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 1, 2, 32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]))
    files: [3, 4, 5, 11, 14]
  - call: ttnn.sampling(tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-16, 16, 0.125], distinct=True), tensor([1, 1, 32, 64], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 49999]), k=tensor([32], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 1]), p=tensor([32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[0, 1, 0.25]), temp=tensor([32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 1]), seed=8)
    files: [312, 313, 314, 315, 132, 133, 134, 135, 136, 137, 316, 182, 317, 142, 143, 144, 51, 52, 16, 318]
  - call: ttnn.scale_mask_softmax(tensor([2, 1, 2, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), 0.5, tensor([2, 1, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 0], padding=42), numeric_stable=False)
    files: [167, 319, 132, 133, 134, 135, 136, 320, 321, 142, 143, 144, 51, 52, 16, 15, 17, 50, 53, 54, 55, 163, 19, 164, 23, 24, 322]
  - call: ttnn.scale_mask_softmax_in_place(tensor([1, 1, 32, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), 0.5, tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 0]), numeric_stable=False, program_config=ttnn.SoftmaxShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(1, 1), subblock_w=1, block_h=1, block_w=1))
    files: [132, 133, 134, 135, 136, 320, 323, 142, 143, 144, 51, 52, 16, 15, 17, 50, 53, 54, 55, 163, 19, 164, 23, 24, 324]
  - call: ttnn.selu_bw(tensor([52, 88], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625]), tensor([52, 88], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), [64, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [8, 9, 10, 5, 11, 12, 0, 1, 2, 3, 4, 14, 26, 27, 6, 28]
  - call: ttnn.sharded_to_interleaved_partial(tensor([1, 1, 96, 64], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [96, 64], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), tensor([1, 1, 96, 64], ttnn.float32, ttnn.TILE_LAYOUT), 1, 0)
    files: [325, 326]
  - call: ttnn.sigmoid_bw(tensor([56, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), tensor([56, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [327, 328, 15, 16, 17, 121, 122, 46, 119, 19, 120, 329, 330, 331, 332]
  - call: ttnn.sign(tensor([96, 1], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 1))]), [48, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.sin(tensor([1, 1, 1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"))
    files: [0, 1, 2]
  - call: ttnn.sin_bw(tensor([1, 1, 32, 24], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([1, 1, 32, 24], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2, 3, 4, 5, 11, 14]
  - call: ttnn.sinh(tensor([24], ttnn.bfloat8_b, ttnn.TILE_LAYOUT))
    files: [0, 1, 2]
  - call: ttnn.slice(tensor([128, 64], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), [65, 64], ttnn.ShardOrientation.COL_MAJOR)), values=[-120, 120]), [32, 0], [128, 6], [1, 1], output_tensor=tensor([96, 6], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), [49, 6], ttnn.ShardOrientation.COL_MAJOR))))
    files: [333, 334]
  - call: ttnn.snake_beta(tensor([1, 1, 1734, 13], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 3), ttnn.CoreCoord(3, 6))]), [1760, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[0.0625, 4, 0.0625], padding=42), tensor([13], ttnn.float32, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625], padding=42), tensor([13], ttnn.float32, ttnn.TILE_LAYOUT, values=[1, 4, 0.0625], padding=42), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0)), ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(1, 2))]), [1760, 32], ttnn.ShardOrientation.COL_MAJOR)))
    files: [26, 8, 41, 5, 6, 28]
  - call: ttnn.softmax(tensor([32, 2], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 1, numeric_stable=False)
    files: [167, 319, 132, 133, 134, 135, 136, 320, 321, 142, 143, 144, 51, 52, 16, 15, 17, 50, 53, 54, 55, 163, 19, 164, 23, 24, 322]
  - call: ttnn.softmax_in_place(tensor([1, 3, 128, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), numeric_stable=False)
    files: [167, 319, 132, 133, 134, 135, 136, 320, 321, 142, 143, 144, 51, 52, 16, 15, 17, 50, 53, 54, 55, 163, 19, 164, 23, 24, 322]
  - call: ttnn.softplus(tensor([1, 1, 96, 288], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [96, 288], ttnn.ShardOrientation.ROW_MAJOR))), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.softplus_bw(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [8, 9, 10, 5, 6, 13, 0, 1, 2, 3, 4, 7, 26, 27, 28]
  - call: ttnn.softsign_bw(tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), padding=42), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2, 3, 4, 5, 6, 7]
  - call: ttnn.sqrt(tensor([76], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), output_tensor=tensor([76], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42))
    files: [0, 1, 2]
  - call: ttnn.square(tensor([96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 2))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR))))
    files: [0, 1, 2]
  - call: ttnn.square_bw(tensor([17], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), tensor([17], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [8, 9, 10, 5, 6, 13, 3, 4, 7]
  - call: ttnn.squared_difference_(tensor([1, 1, 96, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [64, 64], ttnn.ShardOrientation.ROW_MAJOR)), values="edges", padding=42), 7.0)
    files: [8, 9, 10, 5, 11, 12]
  - ttnn.squeeze(tensor([2, 224, 11], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), 1)
  - call: ttnn.stack([tensor([1, 69, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 0), ttnn.CoreCoord(2, 2))]), [64, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges"), tensor([1, 69, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 0), ttnn.CoreCoord(2, 2))]), [64, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges")], 0)
    files: [335, 152, 82, 285, 336]
  - call: ttnn.std(tensor([1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 0), ttnn.CoreCoord(2, 2))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[-8, -1]), 2, keepdim=True, memory_config=ttnn.DRAM_MEMORY_CONFIG, scalar=-0.5)
    files: [82, 337, 263, 338]
  - call: ttnn.std(tensor([6747, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 8]), -2, scalar=-0.5)
    files: [82, 136, 339, 65, 16, 66, 51, 52, 84, 143, 132, 133, 134, 135, 265, 263, 340]
  - call: ttnn.std_hw(tensor([2, 3, 23, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [109, 110, 111, 112, 82, 132, 133, 134, 135, 136, 262, 142, 143, 144, 51, 52, 16, 263, 264, 265, 266, 267, 0, 1, 2]
  - call: ttnn.subalpha(tensor([5, 3, 12, 28], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 0), ttnn.CoreCoord(1, 2))]), [480, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges"), tensor([5, 3, 12, 28], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 0), ttnn.CoreCoord(1, 2))]), [480, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges"), -1.0)
    files: [3, 4, 7, 5, 6]
  - call: ttnn.subtract(tensor([64, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([64, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [3, 8, 37, 5, 11, 341]
  - call: ttnn.sum(tensor([32, 192], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), 1, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=True, fp32_dest_acc_en=False, dst_full_sync_en=True))
    files: [82, 132, 133, 134, 135, 136, 262, 142, 143, 144, 51, 52, 16, 263, 264, 62, 287, 288, 289]
  - call: ttnn.swiglu(tensor([1, 2, 32, 192], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625]), -1, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [117, 118, 0, 1, 2, 3, 4, 5, 11, 14]
  - call: ttnn.swish(tensor([4770, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.tan(tensor([32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-1.4375, 1.4375, 0.0625]), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0)), ttnn.CoreRange(ttnn.CoreCoord(1, 1), ttnn.CoreCoord(1, 1))]))
    files: [0, 1, 2]
  - call: ttnn.tan_bw(tensor([96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(0, 3))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1.4375, 1.4375, 0.0625]), tensor([96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(0, 3))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1.4375, 1.4375, 0.0625]))
    files: [0, 1, 2, 8, 9, 10, 5, 11, 12, 3, 4, 6, 7]
  - call: ttnn.tanh_bw(tensor([1, 1, 32, 43], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 1, 32, 43], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [327, 328, 15, 16, 17, 119, 19, 120, 121, 122, 46, 331, 342]
  - call: ttnn.tanhshrink(tensor([1, 1, 224, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]))
    files: [0, 1, 2]
  - call: ttnn.tanhshrink_bw(tensor([32, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values="edges"), tensor([32, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values="edges"), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 5, 11, 14]
  - call: ttnn.threshold(tensor([128, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), 1.0, 2.0, sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]))
    files: [0, 1, 2]
  - call: ttnn.threshold_bw(tensor([3, 1, 14], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(4, 0)), ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(0, 2))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges", padding=42), tensor([3, 1, 14], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values="edges"), 2.0, 0.0, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)))
    files: [8, 9, 10, 5, 11, 12, 0, 1, 2, 3, 4, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.tilize(tensor([1, 1, 128, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values="edges"), memory_config=ttnn.DRAM_MEMORY_CONFIG, use_low_perf=True, sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 0), ttnn.CoreCoord(4, 0))]))
    files: [82, 343, 65, 16, 66, 51, 52, 84]
  - call: ttnn.tilize(tensor([192, 64], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [192, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120], tile=ttnn.Tile([16, 32])), tile=ttnn.Tile([4, 32]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [192, 64], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [29, 152, 65, 16, 66, 51, 52, 92, 93, 344]
  - call: ttnn.to_memory_config(tensor([1, 1, 26, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-120, 120]), ttnn.L1_MEMORY_CONFIG)
    files: [345, 62, 346]
  - call: ttnn.to_memory_config(tensor([96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(5, 0)), ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [29, 347]
  - call: ttnn.topk(tensor([1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-256, 256], distinct=True), k=32, dim=-1, largest=False)
    files: [109, 110, 111, 112, 274, 275, 276, 348, 182, 349, 350]
  - call: ttnn.topk(tensor([2, 1, 96, 448], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-256, 256], distinct=True), k=32, dim=-1, largest=False)
    files: [348, 182, 349, 350]
  - call: ttnn.tosa_gather(tensor([1, 17, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-120, 120], padding=42), tensor([1, 2], ttnn.uint32, ttnn.TILE_LAYOUT, values=[0, 16]))
    files: [62, 287, 288, 289, 351, 124, 92, 16, 93, 51, 52, 154, 80, 81, 82, 136, 339, 65, 66, 84, 170, 171, 109, 110, 111, 112, 352, 353, 354]
  - call: ttnn.transformer.attention_softmax(tensor([3, 4, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), head_size=4, attention_mask=tensor([3, 1, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 0], padding=42))
    files: [167, 319, 132, 133, 134, 135, 136, 320, 321, 142, 143, 144, 51, 52, 16, 15, 17, 50, 53, 54, 55, 163, 19, 164, 23, 24, 322]
  - call: ttnn.transformer.chunked_scaled_dot_product_attention(tensor([1, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([8, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([8, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), tensor([1, 8], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 7], distinct="all"), 0, program_config=ttnn.SDPAProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(2, 4), q_chunk_size=64, k_chunk_size=64, exp_approx_mode=False))
    files: [320, 132, 133, 134, 135, 136, 313, 314, 315, 355, 356, 357, 358, 359, 360, 361, 16, 362, 363, 364, 365, 366, 367, 368]
  - call: ttnn.transformer.concatenate_heads(tensor([3, 2, 96, 64], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [82, 369]
  - call: ttnn.transformer.joint_scaled_dot_product_attention(tensor([3, 2, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([3, 2, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([3, 2, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), tensor([3, 2, 31, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([3, 2, 31, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([3, 2, 31, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), joint_strategy="rear", program_config=ttnn.SDPAProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(2, 2), q_chunk_size=32, k_chunk_size=64, exp_approx_mode=False))
    files: [320, 132, 133, 134, 135, 136, 313, 314, 315, 370, 371, 360, 361, 16, 372]
  - call: ttnn.transformer.scaled_dot_product_attention(tensor([1, 8, 64, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([1, 2, 64, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([1, 2, 64, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), is_causal=True, scale=0.125, sliding_window_size=87, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=False, fp32_dest_acc_en=False))
    files: [320, 132, 133, 134, 135, 136, 313, 314, 315, 355, 356, 357, 358, 359, 360, 361, 16, 362, 363, 364, 365, 366, 367, 368]
  - call: ttnn.transformer.scaled_dot_product_attention_decode(tensor([1, 2, 1, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2], padding=42), tensor([2, 1, 256, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([2, 1, 256, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), is_causal=False, attn_mask=tensor([2, 1, 1, 256], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-64, 0, 32]), program_config=ttnn.SDPAProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(2, 2), q_chunk_size=32, k_chunk_size=64), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True, packer_l1_acc=True))
    files: [320, 136, 132, 133, 134, 135, 373, 312, 313, 314, 315, 374, 375, 360, 361, 16, 65, 66, 51, 52, 92, 93, 376]
  - call: ttnn.tril(tensor([3, 1, 256, 13], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), diagonal=-2, memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [3, 4, 5, 6, 7]
  - call: ttnn.triu(tensor([3, 20, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), diagonal=28, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [3, 4, 5, 11, 14]
  - call: ttnn.trunc(tensor([1, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), padding=42), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 1))]))
    files: [0, 1, 2]
  - call: ttnn.uniform(tensor([1, 2, 8, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0, 1, 0.0625]), seed=8)
    judged: false
    files: [377, 15, 16, 17, 378, 379, 380]
  - call: ttnn.untilize(tensor([1, 1, 32, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"))
    files: [29, 152, 92, 16, 93, 51, 52, 154]
  - call: ttnn.update_cache(tensor([3, 1, 96, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), 24, batch_offset=0, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=False))
    files: [381, 382, 383, 92, 16, 93, 51, 52, 65, 66, 384]
  - call: ttnn.update_cache(tensor([3, 1, 96, 64], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT), 24, batch_offset=3)
    files: [381, 382, 383, 92, 16, 93, 51, 52, 65, 66, 384]
  - call: ttnn.var_hw(tensor([2, 5, 1, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [109, 110, 111, 112, 82, 132, 133, 134, 135, 136, 262, 142, 143, 144, 51, 52, 16, 263, 264, 265, 266, 267, 0, 1, 2]
  - call: ttnn.where_bw(tensor([64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values="edges", padding=42), tensor([64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), tensor([64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), tensor([64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"))
    files: [3, 4, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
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
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/write_kernel.cpp
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/read_kernel.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/api/convenience.hpp
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_compute.hpp
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_compute.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/misc.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/misc.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/api/convenience.inl
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/compute_kernel.cpp
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/write_kernel_sharded.cpp
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/read_kernel_sharded.cpp
  - ttnn/cpp/ttnn/operations/examples/example_multiple_return/device/kernels/writer_multiple.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/eltwise_sfpu.cpp
  - ttnn/cpp/ttnn/operations/data_movement/common/kernels/common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/dataflow/writer_permute_interleaved_tiled_generic.cpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/dataflow/reader_permute_interleaved_tiled_generic.cpp
  - ttnn/cpp/ttnn/kernel_lib/tilize_helpers.hpp
  - ttnn/cpp/ttnn/kernel_lib/tilize_helpers.inl
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/compute/transpose_xw_tiled.cpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/device/kernels/accumulation_common.hpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/device/kernels/dataflow/accumulation_writer.cpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/device/kernels/dataflow/accumulation_reader.cpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/device/kernels/compute/accumulation_compute.cpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/device/kernels/compute/accumulation_tile_axis_compute.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/writer_unary_stick_layout_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/embedding/device/kernels/dataflow/embeddings_common_metal2.hpp
  - ttnn/cpp/ttnn/operations/embedding/device/kernels/dataflow/embeddings.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/writer_untilize_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/sequencers.h
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/reader_tile_interleaved_unified.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/compute_untilize.cpp
  - ttnn/cpp/ttnn/operations/data_movement/common/kernels/codegen/writer_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/repeat/codegen/kernels/reader_repeat_last_dim_rm.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize/device/kernels/dataflow/reader_unary_stick_layout_split_rows_multicore.cpp
  - ttnn/cpp/ttnn/kernel/compute/tilize_metal2.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/nlp_concat_heads_decode/device/kernels/dataflow/reader_tm_tile_layout_nlp_concat_heads_decode.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/nlp_create_qkv_heads/device/kernels/dataflow/writer_tm_tile_layout_nlp_create_qkv_heads.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/nlp_create_qkv_heads/device/kernels/dataflow/reader_tm_tile_layout_nlp_create_qkv_heads.cpp
  - ttnn/cpp/ttnn/operations/experimental/paged_cache/device/kernels/dataflow/writer_fill_cache_interleaved.cpp
  - ttnn/cpp/ttnn/operations/experimental/paged_cache/device/kernels/dataflow/reader_fill_cache_interleaved.cpp
  - ttnn/cpp/ttnn/operations/experimental/paged_cache/device/kernels/dataflow/writer_update_cache_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/experimental/paged_cache/device/kernels/dataflow/reader_update_cache_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/kernel_lib/untilize_helpers.hpp
  - ttnn/cpp/ttnn/kernel_lib/untilize_helpers.inl
  - ttnn/cpp/ttnn/operations/experimental/paged_cache/device/kernels/compute/update_cache.cpp
  - ttnn/cpp/ttnn/operations/experimental/quasar/binary_ng/device/kernels/dataflow/fill_tile_utils.hpp
  - ttnn/cpp/ttnn/operations/experimental/quasar/binary_ng/device/kernels/dataflow/writer_interleaved_scalar.cpp
  - ttnn/cpp/ttnn/operations/experimental/quasar/binary_ng/device/kernels/dataflow/reader_interleaved_no_bcast.cpp
  - ttnn/cpp/ttnn/operations/experimental/quasar/binary_ng/device/kernels/compute/eltwise_utils_common.hpp
  - ttnn/cpp/ttnn/operations/experimental/quasar/binary_ng/device/kernels/compute/eltwise_utils_sfpu.hpp
  - ttnn/cpp/ttnn/operations/experimental/quasar/binary_ng/device/kernels/compute/eltwise_binary_sfpu_scalar.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding_hf/device/kernels/dataflow/writer_rotary_embedding_hf_interleaved.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding_hf/device/kernels/dataflow/reader_rotary_embedding_hf_interleaved.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding_hf/device/kernels/compute/rotary_embedding_hf.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding_llama/device/kernels/dataflow/writer_rotary_embedding_llama_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding_llama/device/kernels/dataflow/reader_rotary_embedding_llama_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding_llama/device/kernels/compute/rotary_embedding_llama.cpp
  - ttnn/cpp/ttnn/operations/kv_cache/device/kernels/dataflow/writer_fill_cache_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/kv_cache/device/kernels/dataflow/reader_fill_cache_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/dataflow/fill_pad_dataflow_common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/dataflow/fill_pad_writer.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/dataflow/fill_pad_reader.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/compute/fill_pad_compute.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_rm/device/kernels/dataflow/fill_rm_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/device/kernels/dataflow/gather_writer_rm_single_row_single_core.cpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/device/kernels/dataflow/gather_common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/device/kernels/dataflow/gather_reader_rm_single_row_single_core.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/writer_unary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/reader_unary_unpad_dims_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/activations.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/activations.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/basic.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/basic.inl
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/hardswish_kernel.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/index_fill/device/kernels/writer_index_fill.cpp
  - ttnn/cpp/ttnn/operations/index_fill/device/kernels/reader_index_fill.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_sharded.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/reader_unary_sharded_blocks_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/layernorm_dataflow_utils.h
  - ttnn/cpp/ttnn/operations/normalization/kernel_util/generic/blocked_range.h
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_mcast_sender_unary_sharded_ln.cpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_dataflow.hpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_dataflow.inl
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_dataflow.hpp
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_dataflow.inl
  - ttnn/cpp/ttnn/kernel_lib/l1_helpers.hpp
  - ttnn/cpp/ttnn/kernel/dataflow/generate_bcast_scalar_metal2.hpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reshard_writer.hpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/col_mask_dataflow.h
  - ttnn/cpp/ttnn/kernel/dataflow/moreh_common.hpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/writer_unary_sharded_ln.cpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_compute.hpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_common.hpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_compute.inl
  - ttnn/cpp/ttnn/operations/normalization/kernel_util/compute/col_mask.h
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/compute/layernorm_sharded.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_mcast_receiver_unary_sharded_ln.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/writer_interleaved_rm_no_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_rm_stride.hpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_rm_no_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_rm_scalar_op.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary_sharded_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize_with_unpadding/device/kernels/dataflow/writer_unary_unpad_batch_rows_sharded.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/compute/untilize_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/dataflow/ternary_reader_nobcast_tst_tts.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/compute/ternary_sfpu_no_bcast_tts_tst.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/extended.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/extended.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/trig.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/trig.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/rounding.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/rounding.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/math.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/math.inl
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/lgamma_fast_kernel.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in1_sender_dram_sharded.cpp
  - ttnn/cpp/ttnn/operations/kernel_helper_functions/pad_tile.hpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_dram_sharded.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/compute/bmm_large_block_zm_fused_bias_activation_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/transpose/device/kernels/dataflow/reader_unary_transpose_wh_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/transpose/device/kernels/compute/transpose_wh_metal2.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/writer_unary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_8bank_output_tiles_partitioned_metal2.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/compute/bmm_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/logsigmoid_kernel.cpp
  - ttnn/cpp/ttnn/operations/reduction/manual_seed/device/kernels/compute/manual_seed_set_seed.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_writer_bmm_tile_layout_in1.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in1_sender_writer_padding_metal2.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_receiver_padding_block_sharded_metal2.cpp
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
  - ttnn/cpp/ttnn/operations/moreh/moreh_arange/device/kernels/writer_moreh_arange.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_matmul/device/kernels/writer_moreh_matmul.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_matmul/device/kernels/reader_moreh_matmul.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_matmul/device/kernels/moreh_matmul.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_fold/device/kernels/writer_fold_rm.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_fold/device/kernels/reader_fold_rm.cpp
  - ttnn/cpp/ttnn/operations/full/device/kernels/full_kernel_common.hpp
  - ttnn/cpp/ttnn/operations/full/device/kernels/writer_full.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_getitem/device/moreh_getitem_tilized_kernels/common.hpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_getitem/device/moreh_getitem_tilized_kernels/writer_moreh_getitem_tilize.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_getitem/device/moreh_getitem_tilized_kernels/reader_moreh_getitem_tilize.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_group_norm/device/kernels/dataflow/writer_moreh_group_norm.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_group_norm/device/kernels/dataflow/reader_moreh_group_norm_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm/device/kernels/moreh_layer_norm_large_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm/device/kernels/writer_moreh_layer_norm.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm/device/kernels/reader_moreh_layer_norm_small.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm/device/kernels/moreh_layer_norm_small_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/writer_moreh_softmax_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/reader_moreh_softmax_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/moreh_softmax_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/writer_moreh_softmax_w_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/reader_moreh_softmax_w_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/moreh_softmax_w_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/writer_moreh_softmax_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/reader_moreh_softmax_backward_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/moreh_softmax_backward_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_mean_backward/device/kernels/writer_moreh_mean_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_mean_backward/device/kernels/reader_moreh_mean_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_mean_backward/device/kernels/moreh_mean_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss/moreh_nll_loss_step1/device/kernels/writer_moreh_nll_loss_step1.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss/moreh_nll_loss_step1/device/kernels/reader_moreh_nll_loss_step1.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_w_impl_kernels/writer_moreh_sum_w.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/generate_mm_scaler.hpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_w_impl_kernels/reader_moreh_sum_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_w_impl_kernels/moreh_sum_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_h_impl_kernels/writer_moreh_sum_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_h_impl_kernels/reader_moreh_sum_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_h_impl_kernels/moreh_sum_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_nc_impl_kernels/writer_moreh_sum_nc.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_nc_impl_kernels/reader_moreh_sum_nc.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_nc_impl_kernels/moreh_sum_nc.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss/moreh_nll_loss_step2/device/kernels/writer_moreh_nll_loss_step2_4d.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss/moreh_nll_loss_step2/device/kernels/reader_moreh_nll_loss_step2_4d.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss/moreh_nll_loss_step2/device/kernels/moreh_nll_loss_step2_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss/moreh_nll_loss_step2/device/kernels/writer_moreh_nll_loss_step2_2d.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss/moreh_nll_loss_step2/device/kernels/reader_moreh_nll_loss_step2_2d.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sgd/device/kernels/writer_moreh_sgd.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sgd/device/kernels/reader_moreh_sgd.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sgd/device/kernels/moreh_sgd.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/writer_moreh_softmax_c_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/reader_moreh_softmax_c_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/moreh_softmax_c_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/writer_moreh_softmax_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/reader_moreh_softmax_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/moreh_softmax_w.cpp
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
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/reader_unary_reduce_universal_start_id.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/reduce_compute_common.hpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/reduce.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/reader_unary_transpose_wh_universal_input_cols_partitioned.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/dataflow/reader_bcast_hw_interleaved_partitioned.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/compute/bcast_hw_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_scalar_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/compute/eltwise_binary_sfpu_scalar_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/eltwise_pow_int.cpp
  - ttnn/cpp/ttnn/operations/reduction/prod/device/kernels/compute/prod_all.cpp
  - ttnn/cpp/ttnn/operations/reduction/prod/device/kernels/dataflow/reader_prod_nc.cpp
  - ttnn/cpp/ttnn/operations/reduction/prod/device/kernels/compute/prod_nc.cpp
  - ttnn/cpp/ttnn/operations/data_movement/pad/device/kernels/dataflow/common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/pad/device/kernels/dataflow/writer_pad_tiled.cpp
  - ttnn/cpp/ttnn/operations/data_movement/pad/device/kernels/dataflow/reader_pad_tiled.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/dataflow/writer_unary_interleaved_input_cols_batched.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/dataflow/reader_bcast_w_interleaved_input_cols_partitioned.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/compute/bcast_w.cpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/dataflow/writer_permute_interleaved_tiled_row_invariant.cpp
  - ttnn/cpp/ttnn/operations/data_movement/transpose/device/kernels/dataflow/reader_unary_transpose_hc_interleaved_tiled_padding_aware_metal2.cpp
  - ttnn/cpp/ttnn/operations/randn/device/kernels/writer_standard_normal.cpp
  - ttnn/cpp/ttnn/operations/randn/device/kernels/compute_standard_normal.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_stick_layout_sharded_blocks_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/concat_reader_common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/reader_concat_stick_layout_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/reshape_view/device/hostdevcommon/common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/reshape_view/device/device/dataflow/writer_reshape_tiled.cpp
  - ttnn/cpp/ttnn/operations/data_movement/reshape_view/device/device/dataflow/reader_reshape_tiled.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/reshard_reader.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/writer_unary_interleaved_start_id_blocked.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_unary_interleaved_ln_large_tensor.cpp
  - ttnn/cpp/ttnn/operations/normalization/kernel_util/compute/numeric.h
  - ttnn/cpp/ttnn/operations/normalization/kernel_util/compute/policies.h
  - ttnn/cpp/ttnn/operations/normalization/kernel_util/generic/bit.h
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/compute/layernorm_compute_utils.h
  - ttnn/cpp/ttnn/kernel_lib/eltwise/broadcast/bcast.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/broadcast/bcast.inl
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/layernorm_scaler_tiles.h
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/compute/layernorm_large_tensor.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/dataflow/writer_unary_interleaved_start_id_blocked.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/dataflow/reader_unary_interleaved_ln_rm_gb_pre_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/rmsnorm_distributed/device/kernels/compute/rmsnorm_pre_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/dataflow/reader_layernorm_preallgather_2d.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/compute/layernorm_pre_allgather_2d.cpp
  - ttnn/cpp/ttnn/operations/pool/rotate/device/kernels/dataflow/writer_rotate_nearest_interleaved.cpp
  - ttnn/cpp/ttnn/operations/pool/device/kernels/fixed_point_arithmetic.hpp
  - ttnn/cpp/ttnn/operations/pool/rotate/device/kernels/dataflow/reader_rotate_nearest_interleaved.cpp
  - ttnn/cpp/ttnn/operations/pool/grid_sample/device/kernels/dataflow/writer_grid_sample_interleaved.cpp
  - ttnn/cpp/ttnn/operations/pool/grid_sample/device/kernels/grid_sample_reader_common.hpp
  - ttnn/cpp/ttnn/operations/pool/rotate/device/kernels/dataflow/reader_rotate_bilinear_interleaved.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/dataflow/dataflow_common.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/dataflow_common.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/q_chunk_remapping.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/sliding_window_geometry.hpp
  - ttnn/cpp/ttnn/operations/reduction/sampling/device/kernels/dataflow/writer_interleaved.cpp
  - ttnn/cpp/ttnn/operations/reduction/sampling/device/kernels/dataflow/reader_values_indices_tensor.cpp
  - ttnn/cpp/ttnn/operations/reduction/sampling/device/kernels/compute/sampling.cpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/dataflow/writer_unary_interleaved_start_id_blocked_sm.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/generate_bcast_scalar.hpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/dataflow/reader_unary_interleaved_sm.cpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/compute/softmax.cpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/dataflow/reader_unary_sharded_sm.cpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/compute/softmax_sharded.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_sharded_blocks_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary_sharded.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary/device/kernels/dataflow/reader_binary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/scalar.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/scalar.inl
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/compute/operand_reconfig.hpp
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/compute/eltwise_bw_sigmoid.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/slice_reader_unary_unpad_dims_rm_sharded.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/reshard_same_width_reader.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_sharded_blocks_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/reader_concat_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/reader_unary_reduce_universal_twopass_start_id.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/welford_reduce_w.cpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize_with_val_padding/device/kernels/dataflow/reader_unary_pad_dims_split_rows_multicore.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/welford_reduce_h.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/compute/eltwise_binary_col_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/compute/eltwise_bw_tanh.cpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize/device/kernels/dataflow/reader_unary_stick_layout_split_rows_singlecore.cpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize/device/kernels/compute/retile.cpp
  - ttnn/cpp/ttnn/operations/data_movement/copy/device/kernels/redistribute_pages_row_major_writer.cpp
  - ttnn/cpp/ttnn/operations/data_movement/copy/device/kernels/redistribute_pages_row_major_reader.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/reader_unary_sharded_blocks_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/writer_binary_interleaved.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/reader_create_index_tensor.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/compute/topk.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize_with_unpadding/device/kernels/dataflow/writer_unary_stick_layout_split_rows_multicore.cpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/codegen/kernels/codegen_gather_common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/codegen/kernels/gather_writer.cpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/codegen/kernels/gather_reader.cpp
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
  - ttnn/cpp/ttnn/operations/experimental/transformer/nlp_concat_heads/device/kernels/dataflow/reader_tm_tile_layout_nlp_concat_heads.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/joint_writer.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/joint_reader.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/compute/joint_sdpa.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/rt_args_common.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/dataflow/writer_decode_all.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/dataflow/reader_decode_all.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/compute/sdpa_flash_decode.cpp
  - ttnn/cpp/ttnn/operations/uniform/device/kernels/writer_uniform.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/generators/rand.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/generators/rand.inl
  - ttnn/cpp/ttnn/operations/uniform/device/kernels/compute_uniform.cpp
  - ttnn/cpp/ttnn/operations/kv_cache/device/kernels/update_cache_tile_work.hpp
  - ttnn/cpp/ttnn/operations/kv_cache/device/kernels/dataflow/writer_update_cache_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/kv_cache/device/kernels/dataflow/reader_update_cache_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/kv_cache/device/kernels/compute/update_cache.cpp
