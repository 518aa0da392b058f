llkfuzz: 1
# From llkfuzz fuzz ops --minimize-corpus.
arch: wormhole
calls:
  - call: ttnn.abs(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [0, 1, 2]
  - call: ttnn.acos_bw(tensor([1, 1, 56, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 1, 56, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28]
  - call: ttnn.acosh(tensor([3, 32, 8], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR))), output_tensor=tensor([3, 32, 8], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR))), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]))
    files: [0, 1, 2]
  - call: ttnn.addcmul(tensor([1, 2, 96, 96], ttnn.int32, ttnn.TILE_LAYOUT), tensor([1, 2, 96, 96], ttnn.int32, ttnn.TILE_LAYOUT), tensor([1, 2, 96, 96], ttnn.int32, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [26, 27, 15, 16, 17, 21, 22, 29, 30, 31, 32]
  - call: ttnn.assign(tensor([1, 2, 160, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges"), tensor([1, 2, 160, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [33, 34]
  - call: ttnn.bitwise_and(tensor([30, 32], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), 3, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), output_tensor=tensor([30, 32], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [0, 1, 2]
  - call: ttnn.clip(tensor([5, 32, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 2), ttnn.CoreCoord(2, 2))]), [160, 96], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), min=0.0, max=3.0, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [96, 96], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2]
  - call: ttnn.clone(tensor([1, 40, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), dtype=ttnn.bfloat16)
    files: [35, 36, 37, 15, 16, 17, 38, 39, 40, 41, 42, 43]
  - call: ttnn.cosh(tensor([1, 2176], ttnn.float32, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]))
    files: [0, 1, 2]
  - call: ttnn.cosh_bw(tensor([32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), tensor([32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - call: ttnn.cumsum(tensor([5, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), 3, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [44, 45, 46, 47]
  - call: ttnn.deg2rad_bw(tensor([1, 2880], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 2880], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 0), ttnn.CoreCoord(2, 1))]), [32, 1472], ttnn.ShardOrientation.COL_MAJOR)))
    files: [8, 9, 10, 5, 11, 12]
  - call: ttnn.divide_(tensor([288, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 1))]), [288, 128], ttnn.ShardOrientation.ROW_MAJOR))), 2.0)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.eq_(tensor([5, 1, 64, 160], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [320, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([5, 1, 64, 160], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [320, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]))
    files: [3, 4, 5, 6, 7]
  - call: ttnn.expand(tensor([32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-120, 120], padding=42), [32, 32], memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [48, 49, 50, 51, 52, 53, 54, 55, 56, 16, 57, 38, 39, 58]
  - call: ttnn.experimental.paged_fill_cache(tensor([4, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([2, 2], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 3], distinct="all"), batch_idx=1)
    files: [59, 60]
  - call: ttnn.experimental.rotary_embedding_hf(tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-2, 2]), tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]))
    files: [61, 62, 15, 16, 17, 37, 38, 39, 40, 41, 42, 63]
  - call: ttnn.fill_implicit_tile_padding(tensor([32], ttnn.uint32, ttnn.TILE_LAYOUT, values=[-120, 120]), 3)
    files: [64, 65, 66, 67]
  - call: ttnn.fill_rm(1, 1, 96, 320, 25, 1, tensor([32, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT), 7.0, -3.0)
    files: [68]
  - call: ttnn.floor_bw(tensor([1, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.hardswish(tensor([32, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625]), output_tensor=tensor([32, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [0, 1, 15, 16, 17, 69, 19, 70, 71, 72, 31, 23, 24, 73]
  - call: ttnn.i1(tensor([1, 2, 320, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 1))]), [320, 16], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]))
    files: [0, 1, 2]
  - call: ttnn.imag_bw(tensor([1, 33, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), ttnn.complex_tensor(tensor([1, 33, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 8]), tensor([1, 33, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT)), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.is_imag(ttnn.complex_tensor(tensor([1, 32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), tensor([1, 32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT)), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.kv_cache.fill_cache_for_user_(tensor([1, 1, 32, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), tensor([1, 1, 32, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), 0, update_idx=0)
    files: [74, 75]
  - call: ttnn.ldexp_bw(tensor([160, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1, 0.015625]), tensor([160, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1, 0.015625]), tensor([160, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1, 0.015625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 76, 77, 78, 5, 6, 7, 8, 79, 13]
  - call: ttnn.ldexp_bw(tensor([32, 56], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.COL_MAJOR)), values=[-4, 4, 0.0625]), tensor([32, 56], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.COL_MAJOR)), values=[-4, 4, 0.0625]), tensor([32, 56], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.COL_MAJOR)), values=[-4, 4, 0.0625]), memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.COL_MAJOR)))
    files: [0, 1, 2, 80, 81, 56, 16, 57, 38, 39, 58, 3, 4, 5, 6, 7, 82, 83, 84, 85, 8, 9, 10, 13]
  - call: ttnn.lerp(tensor([33, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([33, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 0.0)
    files: [26, 86, 5, 6, 87]
  - call: ttnn.lez(tensor([1, 2, 32, 17], ttnn.int32, ttnn.TILE_LAYOUT, padding=42), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 3), ttnn.CoreCoord(3, 5))]))
    files: [0, 1, 2]
  - call: ttnn.linear(tensor([1, 1, 32, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), tensor([1, 1, 128, 384], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(11, 0))]), [128, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), memory_config=ttnn.L1_WIDTH_SHARDED_MEMORY_CONFIG, program_config=ttnn.MatmulMultiCoreReuseMultiCastDRAMShardedProgramConfig(in0_block_w=2, per_core_M=1, per_core_N=6, fused_activation=ttnn.UnaryWithParam(ttnn.UnaryOpType.RELU)))
    files: [88, 89, 90, 91]
  - call: ttnn.linear(tensor([1, 1, 32, 192], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), tensor([1, 1, 192, 384], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(11, 0))]), [192, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=False, fp32_dest_acc_en=False, dst_full_sync_en=True), memory_config=ttnn.L1_WIDTH_SHARDED_MEMORY_CONFIG, program_config=ttnn.MatmulMultiCoreReuseMultiCastDRAMShardedProgramConfig(in0_block_w=3, per_core_M=1, per_core_N=6))
    files: [88, 89, 90, 91]
  - call: ttnn.log1p_bw(tensor([320, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), tensor([320, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]))
    files: [0, 1, 2, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 92, 8, 9, 10, 5, 11, 12, 3, 4, 6, 7, 13, 26, 27, 28, 14, 25]
  - call: ttnn.log2_bw(tensor([3, 1, 128, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([3, 1, 128, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 92, 8, 9, 10, 5, 6, 13, 3, 4, 7, 11, 14, 26, 27, 28, 25]
  - call: ttnn.log_bw(tensor([1, 1, 3616, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 1216, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(3, 2))]), ttnn.ShardOrientation.ROW_MAJOR)), values="edges", padding=42), tensor([1, 1, 3616, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 1216, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(3, 2))]), ttnn.ShardOrientation.ROW_MAJOR)), values="edges"))
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28]
  - call: ttnn.log_sigmoid(tensor([192, 64], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 0), ttnn.CoreCoord(3, 2))]), [96, 64], ttnn.ShardOrientation.ROW_MAJOR))), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0)), ttnn.CoreRange(ttnn.CoreCoord(1, 1), ttnn.CoreCoord(1, 1))]), [192, 32], ttnn.ShardOrientation.COL_MAJOR)), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 3))]))
    files: [0, 1, 15, 16, 17, 93, 19, 94, 40, 41, 69, 70, 95]
  - call: ttnn.logical_or(tensor([1, 1, 1, 33, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), tensor([1, 1, 1, 33, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), dtype=ttnn.bfloat16, sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]))
    files: [3, 4, 5, 11, 14]
  - call: ttnn.logical_xor_(tensor([6, 4, 24, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [256, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([6, 4, 24, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625], padding=42))
    files: [3, 4, 5, 11, 14]
  - call: ttnn.moreh_bmm(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))))
    files: [96, 97, 98, 99, 15, 16, 17, 93, 19, 94, 40, 41, 23, 24, 100]
  - call: ttnn.moreh_logsoftmax(tensor([1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 1, output_tensor=tensor([1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [101, 96, 102, 103, 104, 105, 106, 107, 108, 109, 110, 38, 39, 16, 15, 17, 37, 40, 41, 42, 93, 19, 94, 23, 24, 99, 111]
  - call: ttnn.moreh_logsoftmax(tensor([8, 10, 25, 5], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625], padding=42), 3, strategy=ttnn.operations.moreh.SoftmaxOpParallelizationStrategy.LARGE_W, output_tensor=tensor([8, 10, 25, 5], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [112, 96, 102, 103, 104, 105, 106, 113, 108, 109, 110, 38, 39, 16, 15, 17, 37, 40, 41, 42, 93, 19, 94, 99, 23, 24, 114]
  - call: ttnn.moreh_logsoftmax_backward(tensor([96, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, -1, 0.25], padding=42), tensor([96, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1], padding=42), 1)
    files: [115, 96, 102, 103, 104, 105, 106, 116, 108, 109, 110, 38, 39, 16, 99, 15, 17, 93, 19, 94, 40, 41, 23, 24, 117]
  - call: ttnn.moreh_nll_loss(tensor([1, 2, 3, 12], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-8, -1], padding=42), tensor([1, 3, 12], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 1]), "mean", weight_tensor=tensor([2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 2], padding=42), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=False, dst_full_sync_en=True), divisor_tensor=ttnn.clone(tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT)))
    files: [35, 36, 118, 96, 119, 120, 121, 122, 99, 15, 16, 17, 93, 19, 94, 40, 41, 23, 24, 37, 38, 39, 42, 123, 124, 102, 103, 104, 105, 106, 125, 108, 109, 110, 126, 127, 128, 129, 130, 131, 132]
  - call: ttnn.moreh_softmax(tensor([3, 3, 1, 32, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 4)
    files: [133, 96, 102, 103, 104, 105, 106, 134, 108, 109, 110, 38, 39, 16, 15, 17, 37, 40, 41, 42, 93, 19, 94, 23, 24, 99, 135]
  - call: ttnn.moreh_sum_backward(tensor([5, 1, 32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120], padding=42), input=tensor([5, 1, 32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT), dim=[3], keepdim=True, input_grad=tensor([5, 1, 32, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42))
    files: [96, 136, 137, 99, 15, 16, 17, 93, 19, 94, 40, 41, 23, 24, 138]
  - call: ttnn.neg(tensor([32, 6208], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]), output_tensor=tensor([32, 6208], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [0, 1, 2]
  - call: ttnn.nonzero(tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[0, 1]))
    judged: false
    files: [139]
  - ttnn.ones_like(tensor([3, 320, 32], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.L1_MEMORY_CONFIG)
  - ttnn.pad(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-120, 120]), [[0, 0], [0, 0]], 0.0)
  - call: ttnn.pow(tensor([28, 96], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 96]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.ROW_MAJOR)), padding=42), 2.0, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 96]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.ROW_MAJOR)), output_tensor=tensor([28, 96], ttnn.int32, ttnn.TILE_LAYOUT))
    files: [54, 140, 15, 16, 17, 23, 24, 141, 142, 31, 29, 30, 21, 22, 40, 41, 143]
  - call: ttnn.pow_bw(tensor([128, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values="edges"), tensor([128, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values="edges"), 0.0, memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.quantize(tensor([33, 8], ttnn.bfloat16, ttnn.TILE_LAYOUT), 0.5, 3, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.reglu(tensor([1, 1, 96, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT), -1)
    files: [144, 145, 0, 1, 2, 3, 4, 5, 6, 7]
  - call: ttnn.relu6(tensor([98, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values="edges"), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.relu_max(tensor([128, 96], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), 0)
    files: [0, 1, 2]
  - call: ttnn.repeat_interleave(tensor([88, 32], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [88, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), 2, -2)
    files: [146, 81, 147, 148, 149]
  - call: ttnn.rms_norm(tensor([32, 5344], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), epsilon=1e-05, weight=tensor([1, 1, 1, 5344], ttnn.float32, ttnn.TILE_LAYOUT, values=[0.5, 2, 0.25], padding=42), bias=tensor([1, 1, 1, 5344], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.5, 2, 0.25]), residual_input_tensor=tensor([32, 5344], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=False, fp32_dest_acc_en=True, dst_full_sync_en=True))
    files: [150, 151, 102, 103, 104, 105, 106, 152, 153, 154, 155, 156, 157, 158, 108, 109, 110, 38, 39, 16, 159, 15, 17, 160, 37, 40, 41, 42, 93, 19, 94, 23, 24, 161, 162]
  - call: ttnn.rms_norm_pre_all_gather(tensor([1, 2, 96, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 2]), use_2d_core_grid=True)
    files: [163, 106, 102, 103, 104, 105, 164, 108, 109, 110, 38, 39, 16, 15, 17, 37, 40, 41, 42, 71, 72, 31, 165]
  - call: ttnn.rsub_(tensor([1, 1, 1, 3, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 1, 2, 32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([1, 1, 1, 3, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 1, 2, 32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]))
    files: [3, 4, 5, 11, 14]
  - call: ttnn.selu_bw(tensor([52, 88], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625]), tensor([52, 88], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), [64, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [8, 9, 10, 5, 11, 12, 0, 1, 2, 3, 4, 14, 26, 27, 6, 28]
  - call: ttnn.sigmoid_bw(tensor([56, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), tensor([56, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [166, 167, 15, 16, 17, 71, 72, 31, 69, 19, 70, 168, 169, 170, 171]
  - call: ttnn.slice(tensor([128, 64], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), [65, 64], ttnn.ShardOrientation.COL_MAJOR)), values=[-120, 120]), [32, 0], [128, 6], [1, 1], output_tensor=tensor([96, 6], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), [49, 6], ttnn.ShardOrientation.COL_MAJOR))))
    files: [172, 173]
  - call: ttnn.softmax(tensor([32, 2], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 1, numeric_stable=False)
    files: [89, 174, 102, 103, 104, 105, 106, 175, 176, 108, 109, 110, 38, 39, 16, 15, 17, 37, 40, 41, 42, 93, 19, 94, 23, 24, 177]
  - ttnn.squeeze(tensor([1, 80], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR))), 0)
  - call: ttnn.std(tensor([1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 0), ttnn.CoreCoord(2, 2))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[-8, -1]), 2, keepdim=True, memory_config=ttnn.DRAM_MEMORY_CONFIG, scalar=-0.5)
    files: [54, 178, 179, 180]
  - call: ttnn.std(tensor([6747, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 8]), -2, scalar=-0.5)
    files: [54, 106, 181, 56, 16, 57, 38, 39, 58, 109, 102, 103, 104, 105, 182, 179, 183]
  - call: ttnn.tanh_bw(tensor([1, 1, 32, 43], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 1, 32, 43], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [166, 167, 15, 16, 17, 69, 19, 70, 71, 72, 31, 170, 184]
  - call: ttnn.tanhshrink(tensor([1, 1, 224, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.0625, 4, 0.0625]))
    files: [0, 1, 2]
  - call: ttnn.tanhshrink_bw(tensor([1, 1, 92, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(1, 2))]), [96, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges"), tensor([1, 1, 92, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(1, 2))]), [96, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges"))
    files: [0, 1, 2, 3, 4, 5, 11, 14]
  - call: ttnn.transformer.scaled_dot_product_attention(tensor([1, 8, 64, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([1, 2, 64, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([1, 2, 64, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), is_causal=True, scale=0.125, sliding_window_size=87, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=False, fp32_dest_acc_en=False))
    files: [175, 102, 103, 104, 105, 106, 185, 186, 187, 188, 189, 190, 191, 192, 193, 194, 16, 195, 196, 197, 198, 199, 200, 201]
  - call: ttnn.tril(tensor([3, 1, 256, 13], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), diagonal=-2, memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [3, 4, 5, 6, 7]
  - call: ttnn.trunc(tensor([1, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), padding=42), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 1))]))
    files: [0, 1, 2]
  - call: ttnn.untilize(tensor([1, 1, 32, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"))
    files: [80, 81, 83, 16, 84, 38, 39, 85]
  - call: ttnn.var_hw(tensor([2, 5, 1, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [64, 65, 66, 67, 54, 102, 103, 104, 105, 106, 202, 108, 109, 110, 38, 39, 16, 179, 203, 182, 204, 205, 0, 1, 2]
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
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/int.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/int.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/sfpu.inl
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/compute/ternary_addcmul_int_sfpu.cpp
  - ttnn/cpp/ttnn/operations/data_movement/copy/device/kernels/writer_unary_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/copy/device/kernels/reader_unary_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/write_kernel.cpp
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/read_kernel.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/api/convenience.hpp
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_compute.hpp
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_compute.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/misc.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/misc.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/api/convenience.inl
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/compute_kernel.cpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/device/kernels/accumulation_common.hpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/device/kernels/dataflow/accumulation_writer.cpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/device/kernels/dataflow/accumulation_reader.cpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/device/kernels/compute/accumulation_tile_axis_compute.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/writer_untilize_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/sequencers.h
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/reader_tile_interleaved_unified.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/compute_untilize.cpp
  - ttnn/cpp/ttnn/operations/data_movement/common/kernels/codegen/writer_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/repeat/codegen/kernels/reader_repeat_last_dim_rm.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize/device/kernels/dataflow/reader_unary_stick_layout_split_rows_multicore.cpp
  - ttnn/cpp/ttnn/kernel_lib/tilize_helpers.hpp
  - ttnn/cpp/ttnn/kernel_lib/tilize_helpers.inl
  - ttnn/cpp/ttnn/kernel/compute/tilize_metal2.cpp
  - ttnn/cpp/ttnn/operations/experimental/paged_cache/device/kernels/dataflow/writer_fill_cache_interleaved.cpp
  - ttnn/cpp/ttnn/operations/experimental/paged_cache/device/kernels/dataflow/reader_fill_cache_interleaved.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding_hf/device/kernels/dataflow/writer_rotary_embedding_hf_interleaved.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding_hf/device/kernels/dataflow/reader_rotary_embedding_hf_interleaved.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding_hf/device/kernels/compute/rotary_embedding_hf.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/dataflow/fill_pad_dataflow_common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/dataflow/fill_pad_writer.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/dataflow/fill_pad_reader.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/compute/fill_pad_compute.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_rm/device/kernels/dataflow/fill_rm_interleaved.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/activations.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/activations.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/basic.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/basic.inl
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/hardswish_kernel.cpp
  - ttnn/cpp/ttnn/operations/kv_cache/device/kernels/dataflow/writer_fill_cache_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/kv_cache/device/kernels/dataflow/reader_fill_cache_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/writer_interleaved_rm_no_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_rm_stride.hpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_rm_no_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_rm_scalar_op.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_sharded_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary_sharded_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize_with_unpadding/device/kernels/dataflow/writer_unary_unpad_batch_rows_sharded.cpp
  - ttnn/cpp/ttnn/kernel_lib/untilize_helpers.hpp
  - ttnn/cpp/ttnn/kernel_lib/untilize_helpers.inl
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/compute/untilize_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/dataflow/ternary_reader_nobcast_tst_tts.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/compute/ternary_sfpu_no_bcast_tts_tst.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in1_sender_dram_sharded.cpp
  - ttnn/cpp/ttnn/operations/kernel_helper_functions/pad_tile.hpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_dram_sharded.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/compute/bmm_large_block_zm_fused_bias_activation_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/where_tss_kernel.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/math.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/math.inl
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/logsigmoid_kernel.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/moreh_common.hpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_matmul/device/kernels/writer_moreh_matmul.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_matmul/device/kernels/reader_moreh_matmul.cpp
  - ttnn/cpp/ttnn/kernel/compute/moreh_common.hpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_matmul/device/kernels/moreh_matmul.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/writer_moreh_softmax_h.cpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_dataflow.hpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_dataflow.inl
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_dataflow.hpp
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_dataflow.inl
  - ttnn/cpp/ttnn/kernel_lib/l1_helpers.hpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/reader_moreh_softmax_h.cpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_compute.hpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_common.hpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_compute.inl
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/moreh_softmax_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/writer_moreh_softmax_w_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/reader_moreh_softmax_w_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/moreh_softmax_w_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/writer_moreh_softmax_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/reader_moreh_softmax_backward_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/moreh_softmax_backward_w.cpp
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
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/writer_moreh_softmax_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/reader_moreh_softmax_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/moreh_softmax_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum_backward/device/kernels/writer_moreh_sum_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum_backward/device/kernels/reader_moreh_sum_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum_backward/device/kernels/moreh_sum_backward.cpp
  - ttnn/cpp/ttnn/operations/data_movement/non_zero_indices/device/kernels/dataflow/non_zero_indices_sc_reader.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/extended.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/extended.inl
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/eltwise_pow_int.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/writer_unary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/reader_unary_unpad_dims_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_stick_layout_sharded_blocks_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/writer_unary_stick_layout_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/concat_reader_common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/reader_concat_stick_layout_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/normalization/kernel_util/generic/blocked_range.h
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/writer_unary_interleaved_start_id_blocked.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/generate_bcast_scalar_metal2.hpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/layernorm_dataflow_utils.h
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
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/dataflow/reader_layernorm_preallgather_2d.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/compute/layernorm_pre_allgather_2d.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary/device/kernels/dataflow/reader_binary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/scalar.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/scalar.inl
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/compute/operand_reconfig.hpp
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/compute/eltwise_bw_sigmoid.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/slice_reader_unary_unpad_dims_rm_sharded.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/reshard_same_width_reader.cpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/dataflow/writer_unary_interleaved_start_id_blocked_sm.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/generate_bcast_scalar.hpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/dataflow/reader_unary_interleaved_sm.cpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/compute/softmax.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/reader_unary_reduce_universal_twopass_start_id.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/reduce_compute_common.hpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/welford_reduce_w.cpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize_with_val_padding/device/kernels/dataflow/reader_unary_pad_dims_split_rows_multicore.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/reader_unary_transpose_wh_universal_input_cols_partitioned.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/welford_reduce_h.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/compute/eltwise_bw_tanh.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/dataflow_common.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/q_chunk_remapping.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/sliding_window_geometry.hpp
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
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/reader_unary_reduce_universal_start_id.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/reduce.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/dataflow/reader_bcast_hw_interleaved_partitioned.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/compute/bcast_hw_metal2.cpp
