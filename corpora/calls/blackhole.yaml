llkfuzz: 1
# From llkfuzz fuzz ops --minimize-corpus.
arch: blackhole
calls:
  - call: ttnn.abs_bw(tensor([2, 5, 128, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 1), ttnn.CoreCoord(1, 7))]), [224, 128], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), tensor([2, 5, 128, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 2))]), [672, 160], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"))
    files: [0, 1, 2, 3, 4, 5, 6, 7]
  - call: ttnn.acosh_bw(tensor([1, 2, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 32, 96]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625], padding=42), tensor([1, 2, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 32, 96]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 32, 96]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2, 8, 9, 10, 5, 11, 12, 3, 4, 6, 7, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28]
  - call: ttnn.adaptive_avg_pool2d(tensor([1, 1, 136, 1], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 120]), 1, 8, 17, 1, [1, 1])
    files: [29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 19, 43, 44, 45]
  - call: ttnn.addalpha_bw(tensor([64, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([64, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([64, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [46, 47, 8, 9, 10, 5, 6, 13]
  - call: ttnn.addcdiv(tensor([1, 1, 32, 64], ttnn.float32, ttnn.TILE_LAYOUT, values="edges"), tensor([1, 1, 32, 64], ttnn.float32, ttnn.TILE_LAYOUT, values="edges"), tensor([1, 1, 32, 64], ttnn.float32, ttnn.TILE_LAYOUT, values="edges"), memory_config=ttnn.L1_MEMORY_CONFIG, value=0.5)
    files: [15, 16, 48]
  - call: ttnn.addcdiv(tensor([8777, 32], ttnn.float32, ttnn.TILE_LAYOUT), tensor([8777, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [4416, 32], ttnn.ShardOrientation.COL_MAJOR))), tensor([8777, 32], ttnn.float32, ttnn.TILE_LAYOUT, padding=42), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(1, 3))]), [4416, 32], ttnn.ShardOrientation.ROW_MAJOR)), value=0.5)
    files: [15, 16, 48]
  - call: ttnn.addcmul(tensor([1, 1, 96, 8], ttnn.uint32, ttnn.TILE_LAYOUT), tensor([1, 1, 96, 8], ttnn.uint32, ttnn.TILE_LAYOUT), tensor([1, 1, 96, 8], ttnn.uint32, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG, value=2)
    files: [15, 16, 18, 19, 20, 24, 25, 49, 50, 51, 52]
  - call: ttnn.addmm(tensor([22, 288], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([22, 48], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([48, 288], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), beta=0.5)
    files: [53, 54, 55, 56, 57, 8, 9, 10, 5, 6, 13, 3, 4, 11, 14]
  - call: ttnn.alt_complex_rotate90(tensor([1, 32, 1889], ttnn.bfloat4_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), [32, 1920], ttnn.ShardOrientation.COL_MAJOR)), values="edges"))
    files: [0, 1, 2]
  - call: ttnn.angle_bw(tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), ttnn.complex_tensor(tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT)), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 5, 11, 14, 6, 7, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28]
  - ttnn.arange(2, 154, 3, dtype=ttnn.int32, device=device)
  - call: ttnn.argmax(tensor([2, 8, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-120, 120]), dim=-1)
    files: [58, 59]
  - call: ttnn.argmax(tensor([3, 1, 24, 71], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-120, 120], padding=42), dim=0)
    files: [60, 61, 62, 63, 64, 47, 65, 19, 66, 41, 42, 67]
  - call: ttnn.argmax(tensor([3, 96, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), dim=0, keepdim=True)
    files: [60, 61, 62, 68, 69, 65, 19, 66, 41, 42, 70]
  - ttnn.assign_bw(tensor([32, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values="edges"), tensor([32, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values="edges"))
  - call: ttnn.atan(tensor([64, 16], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.ROW_MAJOR))))
    files: [0, 1, 2]
  - call: ttnn.atanh(tensor([1, 2, 32, 4], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]))
    files: [0, 1, 2]
  - call: ttnn.avg_pool2d(tensor([1, 1, 180, 2], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 8]), 1, 12, 15, 2, [2, 2], [1, 1], [0, 1], ceil_mode=True, divisor_override=4, applied_shard_scheme=ttnn.TensorMemoryLayout.WIDTH_SHARDED)
    files: [71, 72, 30, 73, 74, 75, 76, 77]
  - call: ttnn.batch_norm(tensor([2, 2, 64, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), training=True, running_mean=ttnn.clone(tensor([1, 2, 1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625])), weight=tensor([1, 2, 1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625], padding=42))
    files: [78, 79, 46, 32, 33, 34, 35, 36, 80, 38, 39, 40, 41, 42, 19, 81, 82, 83, 84, 85, 86, 87, 63, 88, 89, 3, 8, 90, 5, 11, 91, 0, 1, 2, 92, 93, 18, 20, 94, 22, 95, 96, 97, 98, 99, 51, 26, 27, 100, 101, 102, 103, 104, 105, 106]
  - call: ttnn.bernoulli(tensor([1, 32, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[0, 1, 0.0625]), seed=4)
    judged: false
    files: [107, 108, 18, 19, 20, 109, 110, 111]
  - call: ttnn.bernoulli(tensor([8, 4], ttnn.float32, ttnn.TILE_LAYOUT, values=[0, 1, 0.0625], padding=42), seed=1)
    judged: false
    files: [107, 108, 18, 19, 20, 109, 110, 111]
  - call: ttnn.bias_gelu(tensor([99, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [128, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges", padding=42), 0.5, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [128, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [8, 9, 10, 5, 11, 12, 0, 1, 2]
  - call: ttnn.bias_gelu_bw(tensor([2, 1, 32, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [96, 64], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), tensor([2, 1, 32, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 3))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values="edges"), -2.5)
    files: [8, 9, 10, 5, 6, 13, 112, 113, 18, 19, 20, 114, 22, 115, 98, 99, 51, 116, 117]
  - call: ttnn.bitcast(tensor([1388], ttnn.uint32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 1408], ttnn.ShardOrientation.ROW_MAJOR)), values=[1056964608, 1090519040]), ttnn.float32, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 1408], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2]
  - call: ttnn.bitwise_right_shift(tensor([1, 2, 32, 288], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 2, 32, 1], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 15]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [3, 8, 118, 5, 6, 119]
  - call: ttnn.cbrt(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges"))
    files: [0, 1, 2]
  - call: ttnn.ceil(tensor([2, 3, 1, 128, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [0, 1, 2]
  - call: ttnn.celu_bw(tensor([3, 1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([3, 1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [8, 9, 10, 5, 6, 13, 0, 1, 2, 3, 4, 7, 15, 16, 17]
  - call: ttnn.chunk(tensor([16, 27], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 0), ttnn.CoreCoord(3, 3))]), [5, 27], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), 4, -2)
    files: [120]
  - call: ttnn.chunk(tensor([2, 2880], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), 3, 0)
    files: [121, 122, 123, 124, 65, 19, 66, 41, 42, 125, 63, 126, 127, 128, 36, 129, 43, 44, 130]
  - call: ttnn.clone(tensor([64, 64], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 64], ttnn.ShardOrientation.COL_MAJOR)), values=[-120, 120]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 64], ttnn.ShardOrientation.COL_MAJOR)))
    files: [131, 132]
  - call: ttnn.concat_bw(tensor([129, 1, 288, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 1, 288, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([128, 1, 288, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT), 0)
    files: [121, 122, 133, 134]
  - call: ttnn.conj_bw(ttnn.complex_tensor(tensor([1, 1, 3, 32, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8], padding=42), tensor([1, 1, 3, 32, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42)), ttnn.complex_tensor(tensor([1, 1, 3, 32, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), tensor([1, 1, 3, 32, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42)), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.conv1d(input_tensor=tensor([1, 34, 16], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1]), weight_tensor=tensor([32, 16, 4], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1], on_host=True), device=device, in_channels=16, out_channels=32, batch_size=1, input_length=34, kernel_size=4, stride=1, padding=2, groups=1, conv_config=ttnn.Conv2dConfig(shard_layout=ttnn.TensorMemoryLayout.BLOCK_SHARDED, act_block_h_override=64, enable_act_double_buffer=True, force_split_reader=False, full_inner_dim=True))
    files: [71, 72, 30, 73, 74, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 147, 43, 19, 44, 41, 42, 65, 66, 148, 149, 150]
  - call: ttnn.conv1d(input_tensor=tensor([2, 31, 112], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1]), weight_tensor=tensor([80, 112, 2], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1], on_host=True), device=device, in_channels=112, out_channels=80, batch_size=2, input_length=31, kernel_size=2, stride=2, padding=0, groups=1, bias_tensor=tensor([1, 1, 1, 80], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, on_host=True))
    files: [71, 72, 151, 136, 30, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 152, 43, 19, 44, 41, 42, 65, 66, 148, 149, 150]
  - call: ttnn.conv2d(input_tensor=tensor([1, 1, 112, 16], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), weight_tensor=tensor([104, 16, 1, 1], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1], on_host=True), device=device, in_channels=16, out_channels=104, batch_size=2, input_height=14, input_width=4, kernel_size=[1, 1], stride=[1, 1], padding=[0, 0], dilation=[1, 1], groups=1, bias_tensor=tensor([1, 1, 1, 104], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, on_host=True))
    files: [46, 36, 153, 43, 19, 44, 41, 42, 154, 155, 54, 156, 157, 3, 8, 158, 5, 11, 159]
  - call: ttnn.conv2d(input_tensor=tensor([1, 1, 128, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), weight_tensor=tensor([16, 32, 1, 1], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1], on_host=True), device=device, in_channels=32, out_channels=16, batch_size=1, input_height=8, input_width=16, kernel_size=[1, 1], stride=[1, 1], padding=[0, 0], dilation=[1, 1], groups=1, bias_tensor=tensor([1, 1, 1, 16], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, on_host=True))
    files: [46, 160, 43, 19, 44, 41, 42, 154, 155, 54, 156, 157, 3, 8, 158, 5, 11, 159]
  - call: ttnn.conv2d(input_tensor=tensor([2, 16, 8, 16], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1]), weight_tensor=tensor([16, 16, 3, 3], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1], on_host=True), device=device, in_channels=16, out_channels=16, batch_size=2, input_height=16, input_width=8, kernel_size=[3, 3], stride=[1, 1], padding=[0, 0], dilation=[1, 1], groups=1, bias_tensor=tensor([1, 1, 1, 16], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, on_host=True), dtype=ttnn.bfloat16, conv_config=ttnn.Conv2dConfig(output_layout=ttnn.ROW_MAJOR_LAYOUT, act_block_h_override=32), slice_config=ttnn.Op2DSliceConfig(slice_type=ttnn.Op2DDRAMSliceWidth, num_slices=2))
    files: [161, 63, 30, 162, 73, 74, 163, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 164, 43, 19, 44, 41, 42, 65, 66, 148, 165, 71, 150, 67, 166, 167]
  - call: ttnn.conv_transpose2d(input_tensor=tensor([2, 8, 8, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), weight_tensor=tensor([64, 23, 1, 4], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1], on_host=True), device=device, in_channels=64, out_channels=23, batch_size=2, input_height=8, input_width=8, kernel_size=[1, 4], stride=[2, 2], padding=[0, 1], dilation=[1, 1], groups=1, bias_tensor=tensor([1, 1, 1, 23], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, on_host=True), dtype=ttnn.bfloat16, compute_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=True, fp32_dest_acc_en=False, packer_l1_acc=True))
    files: [63, 168, 169, 170, 71, 171, 30, 73, 65, 19, 66, 41, 42, 172, 74, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 147, 43, 44, 148, 173, 149, 150]
  - call: ttnn.copy(tensor([1, 1, 32, 7108], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, values=[-120, 120]), tensor([1, 1, 32, 7108], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT))
    files: [174, 175]
  - call: ttnn.copy(tensor([2, 1, 192, 1], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(2, 2))]), [384, 8], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), tensor([2, 1, 192, 1], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(2, 2))]), [384, 8], ttnn.ShardOrientation.ROW_MAJOR))))
    files: [176, 177]
  - call: ttnn.cos(tensor([3, 1, 96, 288], ttnn.float32, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.cos_bw(tensor([256, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 2), ttnn.CoreCoord(2, 2))]), [256, 96], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), tensor([256, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 2), ttnn.CoreCoord(2, 2))]), [256, 96], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 5, 6, 7]
  - call: ttnn.cumprod(tensor([2, 2, 32, 88], ttnn.uint32, ttnn.TILE_LAYOUT, values=[-1, 1]), 1)
    files: [63, 178, 179, 180, 181, 182, 183]
  - call: ttnn.cumsum(tensor([1, 1, 32, 96], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), -1)
    files: [63, 184, 185, 43, 19, 44, 41, 42, 186, 180, 181, 182, 183]
  - call: ttnn.div_no_nan_bw(tensor([3041], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-4, 4, 0.0625]), tensor([3041], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-4, 4, 0.0625]), 2.0)
    files: [187, 8, 188, 5, 6, 13, 189, 190, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28]
  - call: ttnn.elu(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values="edges"), alpha=2.0)
    files: [0, 1, 2]
  - call: ttnn.elu_bw(tensor([224], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 0), ttnn.CoreCoord(4, 3))]), [32, 64], ttnn.ShardOrientation.COL_MAJOR)), values=[-4, 4, 0.0625]), tensor([224], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(2, 4))]), [32, 128], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625], padding=42), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 0), ttnn.CoreCoord(4, 3))]), [32, 64], ttnn.ShardOrientation.COL_MAJOR)))
    files: [0, 1, 2, 8, 9, 10, 5, 6, 13, 3, 4, 7, 15, 16, 17]
  - call: ttnn.ema(tensor([1, 3, 1, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625], padding=42), 0.25, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=False, fp32_dest_acc_en=True, dst_full_sync_en=True))
    files: [180, 191, 192, 193]
  - call: ttnn.ema(ttnn.triu(tensor([1, 3, 16, 24], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), diagonal=1), 0.5)
    files: [3, 4, 5, 6, 7, 180, 191, 192, 193]
  - call: ttnn.embedding(tensor([3, 24], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 255]), tensor([289, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120], padding=42), layout=ttnn.TILE_LAYOUT, padding_idx=0, memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [63, 64, 47, 65, 19, 66, 41, 42, 67, 194, 195, 196, 46, 36, 153, 43, 44, 154]
  - call: ttnn.embedding(tensor([3, 96], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 145]), tensor([146, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), padding_idx=0, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [63, 64, 47, 65, 19, 66, 41, 42, 67, 46, 195, 197, 43, 44, 154]
  - call: ttnn.embedding_bw(tensor([2, 64], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 63]), tensor([64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 1, 128, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4]), dtype=ttnn.bfloat16)
    files: [198, 199]
  - call: ttnn.erfc(tensor([1, 22, 51], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [0, 1, 2]
  - call: ttnn.expand(tensor([1, 96], ttnn.float32, ttnn.TILE_LAYOUT, values="edges"), [32, 96])
    files: [63, 64, 47, 65, 19, 66, 41, 42, 67, 200, 201, 202, 46, 160, 43, 44, 154]
  - call: ttnn.expand(tensor([3, 1, 1, 1, 1, 1], ttnn.uint16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 5))]), [1, 1], ttnn.ShardOrientation.COL_MAJOR)), values=[-120, 120]), [3, 2, 1, 1, 224, 1])
    files: [203, 63, 204, 205]
  - call: ttnn.expand(tensor([32, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), [32, 32], memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [63, 64, 47, 65, 19, 66, 41, 42, 67, 206, 46, 160, 43, 44, 154]
  - call: ttnn.expand(tensor([35, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges", padding=42), [35, 64])
    files: [207, 208, 209, 210, 200, 211, 46, 36, 153, 43, 19, 44, 41, 42, 154]
  - call: ttnn.experimental.nlp_create_qkv_heads(tensor([2, 1, 128, 192], ttnn.bfloat16, ttnn.TILE_LAYOUT), num_heads=4, num_kv_heads=1, transpose_k_heads=True)
    files: [212, 213, 214]
  - call: ttnn.experimental.nlp_create_qkv_heads_decode(tensor([1, 1, 1, 384], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), num_heads=1, num_kv_heads=1, memory_config=ttnn.L1_HEIGHT_SHARDED_MEMORY_CONFIG)
    files: [63, 215]
  - call: ttnn.experimental.nlp_create_qkv_heads_decode(tensor([1, 1, 2, 256], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), num_heads=2, num_kv_heads=1, memory_config=ttnn.L1_HEIGHT_SHARDED_MEMORY_CONFIG)
    files: [63, 215]
  - call: ttnn.experimental.paged_fill_cache(tensor([1, 2, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 2, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 1], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 0], distinct="all"), batch_idx=0)
    files: [216, 217]
  - call: ttnn.experimental.rotary_embedding(tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), 13, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=True, fp32_dest_acc_en=True))
    files: [218, 219, 43, 19, 44, 41, 42, 65, 66, 18, 20, 104, 96, 97, 105, 220]
  - call: ttnn.experimental.rotary_embedding_llama(tensor([1, 5, 64, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-2, 2]), tensor([1, 1, 64, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-2, 2]), tensor([1, 1, 64, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-2, 2]), tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=True, packer_l1_acc=True))
    files: [221, 222, 18, 19, 20, 104, 41, 42, 96, 97, 105, 223]
  - call: ttnn.expm1_bw(tensor([46, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]), tensor([46, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 5, 11, 14]
  - call: ttnn.fill_rm(1, 1, 32, 96, 1, 6, tensor([32, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT), 7.0, -3.0)
    files: [224]
  - call: ttnn.floor_div(tensor([160, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), 2.0)
    files: [8, 9, 10, 5, 6, 13, 0, 1, 2]
  - ttnn.fmod_bw(tensor([2, 1, 23], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), tensor([2, 1, 23], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 2.0, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)))
  - call: ttnn.fold(tensor([1, 2, 21, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 0), ttnn.CoreCoord(3, 0))]), [42, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), 1, 3)
    files: [63, 30, 225, 226]
  - call: ttnn.fold(tensor([1, 2, 6, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[-120, 120], padding=42), 2, 2)
    files: [63, 30, 227, 228, 65, 19, 66, 41, 42, 67]
  - ttnn.frac_bw(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), memory_config=ttnn.DRAM_MEMORY_CONFIG)
  - ttnn.full_like(tensor([1, 2, 128, 16], ttnn.uint8, ttnn.TILE_LAYOUT), 1.0, memory_config=ttnn.L1_MEMORY_CONFIG)
  - call: ttnn.gather(tensor([1, 1, 1, 1, 7076], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 1, 1, 7104]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), 4, tensor([1, 1, 1, 1, 81], ttnn.uint16, ttnn.ROW_MAJOR_LAYOUT, values=[0, 7075]), memory_config=ttnn.DRAM_MEMORY_CONFIG, sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0)), ttnn.CoreRange(ttnn.CoreCoord(1, 1), ttnn.CoreCoord(1, 1))]))
    files: [229, 150, 128, 63, 36, 129, 43, 19, 44, 41, 42, 130, 203, 204, 46, 153, 154, 84, 85, 86, 87, 121, 122, 230, 231, 232, 64, 47, 65, 66, 67]
  - call: ttnn.gather(tensor([1, 2240], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [64, 1152], ttnn.ShardOrientation.COL_MAJOR)), values=[-120, 120]), 1, tensor([1, 2], ttnn.uint16, ttnn.TILE_LAYOUT, values=[0, 2239]))
    files: [84, 85, 86, 87, 121, 122, 230, 231, 232]
  - call: ttnn.gcd(tensor([5, 3, 64, 96], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([5, 3, 64, 96], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [3, 4, 5, 6, 7]
  - call: ttnn.gelu(tensor([23, 57], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]))
    files: [0, 1, 2]
  - call: ttnn.gelu_bw(tensor([4, 64, 192], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [256, 192], ttnn.ShardOrientation.COL_MAJOR)), values="edges"), tensor([4, 64, 192], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [256, 192], ttnn.ShardOrientation.COL_MAJOR)), values="edges"), variant=ttnn.GeluVariant.Tanh)
    files: [112, 113, 114, 18, 19, 20, 22, 115, 98, 99, 51, 24, 25, 96, 97, 116, 233]
  - call: ttnn.grid_sample(tensor([1, 8, 16, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 8]), tensor([1, 2, 5, 8], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, values=[-1.25, 1.25, 0.0625]), mode="bilinear")
    files: [30, 234, 75, 235, 236, 77]
  - call: ttnn.grid_sample(tensor([1, 8, 8, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 8]), tensor([1, 1, 7, 8], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1.25, 1.25, 0.0625]), mode="bilinear")
    files: [30, 234, 75, 235, 236, 77]
  - call: ttnn.group_norm(tensor([1, 1, 32, 128], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 3))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[-4, 4, 0.0625]), num_groups=16, epsilon=1e-05, core_grid=ttnn.CoreGrid(x=1, y=4), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 3))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), inplace=False, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=True, fp32_dest_acc_en=False, packer_l1_acc=True))
    files: [237, 238, 239, 32, 33, 34, 35, 36, 240, 241, 242, 43, 19, 44, 41, 42, 65, 66, 38, 39, 40, 18, 20, 104, 96, 97, 105, 94, 22, 95, 243]
  - call: ttnn.group_norm(tensor([1, 1, 32, 160], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 160], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), num_groups=2, epsilon=1e-05, core_grid=ttnn.CoreGrid(x=1, y=1), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 160], ttnn.ShardOrientation.ROW_MAJOR)), inplace=False, use_welford=True)
    files: [244, 245, 240, 241, 246, 43, 19, 44, 41, 42, 65, 66, 247]
  - call: ttnn.group_norm(tensor([1, 1, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), num_groups=4, epsilon=1e-05, core_grid=ttnn.CoreGrid(x=2, y=1), inplace=False, use_welford=True, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=False, packer_l1_acc=True))
    files: [244, 248, 249, 240, 241, 250, 43, 19, 44, 41, 42, 65, 66, 251]
  - call: ttnn.group_norm(tensor([1, 1, 64, 192], ttnn.float32, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), num_groups=8, epsilon=1e-05, weight=tensor([1, 1, 6, 32], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, values=[0.5, 2, 0.25]), core_grid=ttnn.CoreGrid(x=2, y=2), inplace=False, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=False, fp32_dest_acc_en=True))
    files: [238, 252, 237, 253, 32, 33, 34, 35, 36, 240, 241, 254, 43, 19, 44, 41, 42, 65, 66, 38, 39, 40, 18, 20, 104, 96, 97, 105, 94, 22, 95, 255, 256]
  - call: ttnn.group_norm(tensor([1, 1, 64, 384], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [64, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), num_groups=4, epsilon=1e-05, core_grid=ttnn.CoreGrid(x=4, y=1), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [64, 96], ttnn.ShardOrientation.ROW_MAJOR)), inplace=False)
    files: [237, 238, 239, 32, 33, 34, 35, 36, 240, 241, 242, 43, 19, 44, 41, 42, 65, 66, 38, 39, 40, 18, 20, 104, 96, 97, 105, 94, 22, 95, 243]
  - call: ttnn.gt(tensor([72, 30], ttnn.uint8, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 100]), tensor([72, 30], ttnn.uint8, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 100]), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]))
    files: [257, 258, 18, 19, 20, 104, 41, 42, 96, 97, 105, 259, 187, 189, 190, 5, 6, 7]
  - call: ttnn.hypot(tensor([96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR))), tensor([96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR))), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [3, 4, 5, 11, 14]
  - call: ttnn.i0(tensor([256, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.identity(tensor([1, 1, 32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT), output_tensor=tensor([1, 1, 32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT))
    files: [0, 1, 18, 19, 20, 104, 41, 42, 96, 97, 105, 260]
  - call: ttnn.indexed_fill(tensor([1, 1, 1, 1], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 2], distinct=True), tensor([3, 1, 63, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [192, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), tensor([1, 1, 63, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR))))
    files: [261, 262, 263]
  - call: ttnn.interleaved_to_sharded(tensor([6, 32, 72], ttnn.float32, ttnn.TILE_LAYOUT, values="edges"), ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(1, 2))]), [192, 96], ttnn.ShardOrientation.COL_MAJOR)), output_dtype=ttnn.bfloat16)
    files: [71, 171, 264]
  - call: ttnn.isinf(tensor([1, 1, 32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [0, 1, 2]
  - call: ttnn.isposinf(tensor([2, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), output_tensor=tensor([2, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), padding=42))
    files: [0, 1, 2]
  - call: ttnn.kv_cache.update_cache_for_token_(tensor([32, 2, 32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 2, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), 24, batch_offset=0)
    files: [265, 266, 267, 65, 19, 66, 41, 42, 43, 44, 268]
  - call: ttnn.l1_loss(tensor([1, 1, 32, 5406], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values="edges"), tensor([1, 1, 32, 5406], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 2), ttnn.CoreCoord(3, 2))]), [32, 2720], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), reduction=ttnn.LossReductionMode.MEAN)
    files: [3, 4, 5, 11, 14, 46, 47, 18, 19, 20, 104, 41, 42, 96, 97, 105, 259, 84, 269, 270, 87, 32, 33, 34, 35, 36, 80, 38, 39, 40, 81, 82, 83, 63, 271, 89, 88]
  - call: ttnn.layer_norm(tensor([1, 1, 32, 84], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[-4, 4, 0.0625]), epsilon=1e-05, residual_input_tensor=tensor([1, 1, 32, 84], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[-4, 4, 0.0625]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), program_config=ttnn.LayerNormShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(1, 3), subblock_w=1, block_h=1, block_w=1, inplace=True))
    files: [272, 273, 274, 32, 33, 34, 35, 36, 275, 276, 277, 278, 279, 38, 39, 40, 41, 42, 19, 280, 281, 282]
  - call: ttnn.layer_norm_post_all_gather(tensor([1, 1, 32, 384], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), [32, 128], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), ttnn.layer_norm_pre_all_gather(tensor([1, 1, 32, 384], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), [32, 128], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 2]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=True), program_config=ttnn.LayerNormShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(1, 3), subblock_w=4, block_h=1, block_w=4, inplace=False)), epsilon=1e-05, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=True), program_config=ttnn.LayerNormShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(1, 3), subblock_w=4, block_h=1, block_w=4, inplace=False))
    files: [283, 32, 33, 34, 35, 36, 284, 38, 39, 40, 41, 42, 19, 285, 286, 287, 275, 276, 279, 288, 289]
  - call: ttnn.layer_norm_post_all_gather(tensor([1, 1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), ttnn.layer_norm_pre_all_gather(tensor([1, 1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 2]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True)), epsilon=1e-05, bias=tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[0.5, 2, 0.25]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True))
    files: [290, 32, 33, 34, 35, 36, 291, 18, 19, 20, 104, 41, 42, 96, 97, 105, 98, 99, 51, 38, 39, 40, 292, 293, 240, 294, 295, 94, 22, 95, 296]
  - call: ttnn.layer_norm_post_all_gather(tensor([1, 2, 32, 160], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), ttnn.layer_norm_pre_all_gather(tensor([1, 2, 32, 160], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 2]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=True, fp32_dest_acc_en=True), program_config=ttnn.LayerNormDefaultProgramConfig(use_welford=True), recip_tensor=tensor([130, 160], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, values="reciprocals", memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(12, 9))]), [1, 160], ttnn.ShardOrientation.ROW_MAJOR)))), epsilon=1e-05, weight=tensor([1, 1, 1, 160], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.5, 2, 0.25]), bias=tensor([1, 1, 1, 160], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.5, 2, 0.25], padding=42), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=True, fp32_dest_acc_en=True), program_config=ttnn.LayerNormDefaultProgramConfig(use_welford=True))
    files: [290, 32, 33, 34, 35, 36, 291, 297, 273, 298, 240, 294, 295, 299, 300, 18, 19, 20, 104, 41, 42, 96, 97, 105, 94, 22, 95, 301]
  - call: ttnn.lcm(tensor([1, 2, 33, 8], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([1, 2, 33, 8], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [3, 4, 5, 6, 7]
  - call: ttnn.le_(tensor([1, 3, 1, 320], ttnn.bfloat4_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 1))]), [64, 128], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), tensor([1, 3, 1, 320], ttnn.bfloat4_b, ttnn.TILE_LAYOUT, values="edges"))
    files: [3, 4, 5, 11, 14]
  - call: ttnn.lgamma(tensor([80, 160], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values="edges"), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 18, 19, 20, 24, 25, 98, 99, 51, 302, 303, 304, 305, 21, 22, 23, 306, 307, 308, 309, 96, 97, 94, 95, 310]
  - call: ttnn.linear(tensor([1, 1, 96, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 128], ttnn.ShardOrientation.COL_MAJOR)), values=[-1, 1]), tensor([128, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), bias=tensor([1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), program_config=ttnn.MatmulMultiCoreReuseMultiCastProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(3, 1), in0_block_w=2, out_subblock_h=1, out_subblock_w=1, out_block_h=1, out_block_w=1, per_core_M=1, per_core_N=1, transpose_mcast=True, fuse_batch=True))
    files: [53, 54, 311, 56, 312]
  - call: ttnn.logaddexp_(tensor([1, 1, 32, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 6))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), 7.0)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.logaddexp_bw(tensor([1, 1, 24, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 1, 24, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), tensor([1, 1, 24, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [3, 4, 5, 11, 14, 0, 1, 2, 8, 9, 10, 12, 6, 7]
  - call: ttnn.logical_and(tensor([2, 3, 32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 3))]), [96, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[0.0625, 4, 0.0625]), tensor([1, 3, 1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 3))]), [64, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[0.0625, 4, 0.0625], padding=42), dtype=ttnn.bfloat16)
    files: [3, 8, 90, 5, 11, 313]
  - call: ttnn.logical_and_(tensor([1, 3, 1, 1, 288, 160], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0)), ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 1))]), [224, 160], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), 100)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.ltz(tensor([1, 3, 64, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 3, 64, 96]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 3, 64, 96]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2]
  - call: ttnn.mac(tensor([1, 3296], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 3296], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([3296], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 3296], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625], padding=42), tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]))
    files: [15, 8, 314, 5, 6, 315, 316]
  - call: ttnn.matmul(tensor([1, 1, 32, 192], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), tensor([1, 1, 192, 64], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [192, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), program_config=ttnn.MatmulMultiCoreReuseMultiCast1DProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(2, 1), in0_block_w=3, out_subblock_h=1, out_subblock_w=1, per_core_M=1, per_core_N=1, fuse_batch=True, mcast_in0=False, gather_in0=True))
    files: [317, 318, 319]
  - call: ttnn.matmul(tensor([1, 1, 32, 384], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), tensor([1, 1, 384, 384], ttnn.float32, ttnn.TILE_LAYOUT, values=[-1, 1]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True, packer_l1_acc=True), program_config=ttnn.MatmulMultiCoreReuseMultiCast1DProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(4, 1), in0_block_w=3, out_subblock_h=1, out_subblock_w=1, per_core_M=1, per_core_N=3, fuse_batch=True, mcast_in0=False, gather_in0=True))
    files: [317, 318, 319]
  - call: ttnn.matmul(tensor([2, 1, 32, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([2, 1, 96, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), program_config=ttnn.MatmulMultiCoreReuseProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(13, 1), in0_block_w=1, out_subblock_h=1, out_subblock_w=1, per_core_M=1, per_core_N=2))
    files: [320, 54, 321, 56]
  - call: ttnn.max_pool2d(tensor([1, 1, 152, 352], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-120, -1]), 1, 19, 8, 352, [2, 3], [3, 3], [1, 1], [1, 1], applied_shard_scheme=ttnn.TensorMemoryLayout.BLOCK_SHARDED, return_indices=True)
    files: [71, 72, 30, 73, 74, 75, 322, 323]
  - call: ttnn.max_pool2d(tensor([1, 1, 64, 352], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-120, -1]), 1, 8, 8, 352, [3, 3], [1, 1], [0, 1], [1, 1], return_indices=True, config_tensor_in_dram=True)
    files: [71, 171, 30, 73, 65, 19, 66, 41, 42, 172, 74, 75, 322, 323]
  - call: ttnn.maximum(tensor([64, 1], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), tensor([1, 1], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-4, 4, 0.0625]))
    files: [71, 150, 43, 19, 44, 41, 42, 154, 46, 36, 153, 3, 8, 90, 5, 11, 324, 325, 65, 66, 67]
  - call: ttnn.min(tensor([2, 2, 96, 224], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 3), ttnn.CoreCoord(2, 3))]), [416, 224], ttnn.ShardOrientation.ROW_MAJOR))), [0, 1, 2, 3], memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 3), ttnn.CoreCoord(2, 3))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=False))
    files: [46, 32, 33, 34, 35, 36, 80, 38, 39, 40, 41, 42, 19, 81, 82, 71, 326, 63, 271, 89, 83, 88]
  - call: ttnn.minimum(tensor([128, 256], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT), tensor([128, 256], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), dtype=ttnn.bfloat16)
    files: [187, 189, 190, 5, 6, 7]
  - call: ttnn.moreh_abs_pow(tensor([1, 7782], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]), 1.0, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [32, 7808], ttnn.ShardOrientation.ROW_MAJOR)), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=False, fp32_dest_acc_en=False, packer_l1_acc=True))
    files: [327, 278, 328, 329, 18, 19, 20, 94, 22, 95, 96, 97, 26, 27, 330]
  - call: ttnn.moreh_clip_grad_norm([tensor([3, 2, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), ttnn.clone(tensor([5, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))], 1000.0, 2.0, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=False, fp32_dest_acc_en=True, packer_l1_acc=True))
    files: [78, 79, 331, 278, 332, 18, 19, 20, 104, 41, 42, 96, 97, 105, 94, 22, 95, 26, 27, 38, 39, 40, 329, 333, 334, 335, 336, 8, 9, 10, 5, 11, 12, 3, 4, 6, 7, 337, 338, 339]
  - call: ttnn.moreh_cumsum(tensor([2, 3, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), 1)
    files: [63, 178, 179, 180, 181, 182, 183]
  - call: ttnn.moreh_cumsum_backward(tensor([1, 3, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), 0)
    files: [180, 181, 182, 183]
  - call: ttnn.moreh_dot(tensor([1, 1, 1, 29], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([1, 1, 1, 29], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1], padding=42))
    files: [340, 32, 33, 34, 35, 36, 341, 18, 19, 20, 104, 41, 42, 96, 97, 105, 38, 39, 40, 342]
  - call: ttnn.moreh_dot(tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]))
    files: [340, 32, 33, 34, 35, 36, 341, 18, 19, 20, 104, 41, 42, 96, 97, 105, 38, 39, 40, 342]
  - call: ttnn.moreh_dot_backward(tensor([1, 1, 1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 1, 1, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), tensor([1, 1, 1, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), other_grad=tensor([1, 1, 1, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [343, 344, 18, 19, 20, 104, 41, 42, 96, 97, 105, 345]
  - call: ttnn.moreh_fold(tensor([2, 18, 96], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), output_size=[10, 12], kernel_size=[3, 1], dilation=[2, 1], padding=[1, 0], stride=[1, 1])
    files: [346, 347]
  - call: ttnn.moreh_full_like(tensor([1, 1, 64, 128], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), 7)
    files: [348, 349]
  - call: ttnn.moreh_full_like(tensor([1, 32, 1], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [16, 1], ttnn.ShardOrientation.ROW_MAJOR))), 0)
    files: [348, 349]
  - call: ttnn.moreh_full_like(tensor([1, 4, 128, 32], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 2, 64, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0)), ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 1))]), ttnn.ShardOrientation.COL_MAJOR))), 0)
    files: [348, 350]
  - call: ttnn.moreh_full_like(tensor([3, 1, 3, 1, 96, 320], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [896, 352], ttnn.ShardOrientation.ROW_MAJOR))), 7.0, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [348, 351]
  - call: ttnn.moreh_getitem(tensor([1, 1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), [tensor([4], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 0])], [0])
    files: [352, 353, 354]
  - call: ttnn.moreh_group_norm(tensor([2, 8, 38, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 4, 1e-05, tensor([1, 1, 1, 8], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.5, 2, 0.25]), are_required_outputs=[True, True, False])
    files: [278, 355, 356, 38, 39, 40, 41, 42, 19, 329, 18, 20, 94, 22, 95, 96, 97, 26, 27, 104, 105, 357]
  - call: ttnn.moreh_group_norm_backward(tensor([3, 4, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([3, 4, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([1, 1, 3, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([1, 1, 3, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.5, 1, 0.5], padding=42), 2, are_required_outputs=[False, False, True], beta_grad=tensor([1, 1, 1, 4], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [278, 358, 359, 104, 18, 19, 20, 41, 42, 96, 97, 105, 38, 39, 40, 329, 94, 22, 95, 26, 27, 360]
  - call: ttnn.moreh_group_norm_backward(tensor([3, 9, 32, 49], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), tensor([3, 9, 32, 49], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-2, 2]), tensor([1, 1, 3, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), tensor([1, 1, 3, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0.5, 1, 0.5], padding=42), 1, are_required_outputs=[True, True, True], gamma=tensor([1, 1, 1, 9], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 2]), input_grad=tensor([3, 9, 32, 49], ttnn.bfloat16, ttnn.TILE_LAYOUT), gamma_grad=tensor([1, 1, 1, 9], ttnn.bfloat16, ttnn.TILE_LAYOUT), beta_grad=tensor([1, 1, 1, 9], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=False))
    files: [278, 361, 362, 18, 19, 20, 104, 41, 42, 96, 97, 105, 38, 39, 40, 329, 94, 22, 95, 26, 27, 363, 358, 359, 360]
  - call: ttnn.moreh_linear_backward(tensor([1, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), tensor([1, 11], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([2, 11], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), are_required_outputs=[True, True, True], bias=tensor([1, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), input_grad=tensor([1, 11], ttnn.bfloat16, ttnn.TILE_LAYOUT), weight_grad=tensor([2, 11], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), bias_grad=tensor([1, 2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [278, 364, 365, 329, 18, 19, 20, 94, 22, 95, 96, 97, 26, 27, 366, 367, 32, 33, 34, 35, 36, 368, 38, 39, 40, 41, 42, 369]
  - call: ttnn.moreh_linear_backward(tensor([10, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), tensor([10, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), tensor([1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1], padding=42), are_required_outputs=[True, True, True], bias=tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT), input_grad=tensor([10, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), weight_grad=tensor([1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), bias_grad=tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [278, 364, 365, 329, 18, 19, 20, 94, 22, 95, 96, 97, 26, 27, 366, 367, 370, 38, 39, 40, 41, 42, 371]
  - call: ttnn.moreh_logsoftmax(tensor([32, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 0, strategy=ttnn.operations.moreh.SoftmaxOpParallelizationStrategy.LARGE_H, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=False, fp32_dest_acc_en=False, dst_full_sync_en=True))
    files: [372, 278, 32, 33, 34, 35, 36, 373, 38, 39, 40, 41, 42, 19, 18, 20, 104, 96, 97, 105, 94, 22, 95, 329, 26, 27, 374]
  - call: ttnn.moreh_logsoftmax(tensor([32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 1, output_tensor=tensor([32, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT))
    files: [375, 278, 32, 33, 34, 35, 36, 376, 38, 39, 40, 41, 42, 19, 18, 20, 104, 96, 97, 105, 94, 22, 95, 26, 27, 329, 377]
  - call: ttnn.moreh_logsoftmax_backward(tensor([5, 10, 2, 17], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, -1, 0.25]), tensor([5, 10, 2, 17], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), 1, input_grad_tensor=tensor([5, 10, 2, 17], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=False, packer_l1_acc=True))
    files: [378, 379, 18, 19, 20, 104, 41, 42, 96, 97, 105, 94, 22, 95, 329, 26, 27, 380]
  - call: ttnn.moreh_logsoftmax_backward(tensor([8, 10, 23, 5], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, -1, 0.25]), tensor([8, 10, 23, 5], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), 3, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=True, packer_l1_acc=True))
    files: [381, 278, 32, 33, 34, 35, 36, 382, 38, 39, 40, 41, 42, 19, 329, 18, 20, 94, 22, 95, 96, 97, 26, 27, 383]
  - call: ttnn.moreh_matmul(tensor([10, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), tensor([96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), transpose_other=True, bias=tensor([1, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=False, fp32_dest_acc_en=True, dst_full_sync_en=True))
    files: [278, 364, 365, 329, 18, 19, 20, 94, 22, 95, 96, 97, 26, 27, 366]
  - call: ttnn.moreh_mean(tensor([1, 67], ttnn.bfloat16, ttnn.TILE_LAYOUT), dim=0, keepdim=True, output=tensor([1, 67], ttnn.bfloat16, ttnn.TILE_LAYOUT), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [384, 278, 32, 33, 34, 35, 36, 385, 38, 39, 40, 41, 42, 19, 18, 20, 96, 97, 329, 94, 22, 95, 26, 27, 386]
  - call: ttnn.moreh_mean(tensor([2, 3, 1, 16, 19], ttnn.bfloat16, ttnn.TILE_LAYOUT), dim=[4, 0], keepdim=True, memory_config=ttnn.DRAM_MEMORY_CONFIG, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=False, fp32_dest_acc_en=True, packer_l1_acc=True))
    files: [384, 387, 278, 388, 329, 18, 19, 20, 94, 22, 95, 96, 97, 26, 27, 389, 390, 391, 104, 41, 42, 105, 392]
  - call: ttnn.moreh_mean(tensor([21, 42], ttnn.bfloat16, ttnn.TILE_LAYOUT), dim=0, keepdim=True, memory_config=ttnn.L1_MEMORY_CONFIG, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=False, packer_l1_acc=True))
    files: [384, 278, 32, 33, 34, 35, 36, 385, 38, 39, 40, 41, 42, 19, 18, 20, 96, 97, 329, 94, 22, 95, 26, 27, 386]
  - call: ttnn.moreh_mean(tensor([3, 1, 32, 288], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), dim=[1, 0], keepdim=True, output=tensor([1, 1, 32, 288], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [390, 278, 391, 329, 18, 19, 20, 94, 22, 95, 96, 97, 26, 27, 104, 41, 42, 105, 392]
  - call: ttnn.moreh_nll_loss_backward(tensor([23], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 95]), tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 8]), True, weight_tensor=tensor([96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 2]), input_grad_tensor=tensor([23, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), divisor_tensor=tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 4]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=False, fp32_dest_acc_en=False, packer_l1_acc=True))
    files: [393, 278, 394, 329, 18, 19, 20, 94, 22, 95, 96, 97, 26, 27, 104, 41, 42, 105, 395]
  - call: ttnn.moreh_nll_loss_backward(tensor([3, 17, 5], ttnn.int32, ttnn.TILE_LAYOUT, values=[0, 1]), tensor([1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), False, weight_tensor=tensor([2], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 2], padding=42), input_grad_tensor=tensor([3, 2, 17, 5], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42))
    files: [393, 278, 396, 329, 18, 19, 20, 94, 22, 95, 96, 97, 26, 27, 104, 41, 42, 105, 395]
  - call: ttnn.moreh_nll_loss_unreduced_backward(tensor([3, 96], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 13]), tensor([3, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT), weight_tensor=tensor([14], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 2]), input_grad_tensor=tensor([3, 14, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT), ignore_index=1)
    files: [397, 278, 398]
  - call: ttnn.moreh_nll_loss_unreduced_backward(tensor([88], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0, 95]), tensor([88], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), input_grad_tensor=tensor([88, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42))
    files: [397, 278, 399]
  - call: ttnn.moreh_norm(tensor([1, 3, 1, 96, 24], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), 1e+39, dim=[2, 4], keepdim=True)
    files: [400, 278, 401, 38, 39, 40, 41, 42, 19, 18, 20, 104, 96, 97, 105, 402, 403, 51, 304, 305, 26, 27, 329, 94, 22, 95, 404, 405, 406, 407]
  - call: ttnn.moreh_norm(tensor([1, 64, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), 0.0, dim=1, keepdim=True, output=tensor([1, 1, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT), memory_config=ttnn.L1_MEMORY_CONFIG, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=True))
    files: [408, 278, 409, 38, 39, 40, 41, 42, 19, 18, 20, 104, 96, 97, 105, 402, 403, 51, 304, 305, 26, 27, 329, 94, 22, 95, 410]
  - call: ttnn.moreh_norm(tensor([8, 11, 33, 25], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), 1e+39, dim=[2, 1], keepdim=True, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=True))
    files: [408, 278, 409, 38, 39, 40, 41, 42, 19, 18, 20, 104, 96, 97, 105, 402, 403, 51, 304, 305, 26, 27, 329, 94, 22, 95, 410, 405, 406, 407]
  - call: ttnn.moreh_norm(tensor([8, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 8]), -1e+39, dim=1, keepdim=True, output=tensor([8, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), memory_config=ttnn.DRAM_MEMORY_CONFIG, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True, dst_full_sync_en=True))
    files: [400, 278, 401, 38, 39, 40, 41, 42, 19, 18, 20, 104, 96, 97, 105, 402, 403, 51, 304, 305, 26, 27, 329, 94, 22, 95, 404]
  - call: ttnn.moreh_norm_backward(tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), 3.0, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [411, 278, 412, 18, 19, 20, 104, 41, 42, 96, 97, 105, 94, 22, 95, 26, 27, 329, 413]
  - call: ttnn.moreh_norm_backward(tensor([7837, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([7837, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([7837, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), 3.0, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [411, 278, 412, 18, 19, 20, 104, 41, 42, 96, 97, 105, 94, 22, 95, 26, 27, 329, 413]
  - call: ttnn.moreh_softmax_backward(tensor([6, 256], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[0, 0.5, 0.125]), tensor([6, 256], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), 0, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=False))
    files: [414, 278, 415, 38, 39, 40, 41, 42, 19, 329, 18, 20, 94, 22, 95, 96, 97, 26, 27, 416]
  - call: ttnn.moreh_softmin(tensor([9, 10, 11, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625], padding=42), 3, strategy=ttnn.operations.moreh.SoftmaxOpParallelizationStrategy.LARGE_W, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=False, dst_full_sync_en=True))
    files: [417, 278, 32, 33, 34, 35, 36, 418, 38, 39, 40, 41, 42, 19, 18, 20, 104, 96, 97, 105, 94, 22, 95, 329, 26, 27, 419]
  - call: ttnn.moreh_sum(tensor([1, 1, 8, 64], ttnn.int32, ttnn.TILE_LAYOUT), dim=0, keepdim=False, output=tensor([1, 8, 64], ttnn.int32, ttnn.TILE_LAYOUT))
    files: [278, 420, 36, 421, 329, 18, 19, 20, 94, 22, 95, 96, 97, 26, 27, 422]
  - call: ttnn.moreh_sum(tensor([4, 1, 8, 64], ttnn.int32, ttnn.TILE_LAYOUT), dim=0, keepdim=False, output=tensor([1, 8, 64], ttnn.int32, ttnn.TILE_LAYOUT))
    files: [278, 420, 36, 421, 329, 18, 19, 20, 94, 22, 95, 96, 97, 26, 27, 422]
  - ttnn.move(tensor([1, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges", padding=42))
  - call: ttnn.mse_loss(tensor([1, 1, 1, 1000], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 1024], ttnn.ShardOrientation.ROW_MAJOR))), tensor([1, 1, 1, 1000], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 1024], ttnn.ShardOrientation.ROW_MAJOR))), reduction=ttnn.LossReductionMode.SUM)
    files: [3, 4, 5, 11, 14, 84, 269, 270, 87, 423, 36, 424, 425, 121, 122, 46, 32, 33, 34, 35, 80, 38, 39, 40, 41, 42, 19, 81, 82, 71, 326]
  - call: ttnn.mse_loss(tensor([2, 1, 1, 14], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), tensor([2, 1, 1, 14], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625], padding=42), reduction=ttnn.LossReductionMode.SUM)
    files: [3, 4, 5, 11, 14, 84, 85, 86, 87, 423, 36, 424, 425, 121, 122, 46, 32, 33, 34, 35, 80, 38, 39, 40, 41, 42, 19, 81, 82]
  - call: ttnn.multiply(tensor([1, 1], ttnn.float32, ttnn.TILE_LAYOUT, values="edges"), tensor([288, 1], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values="edges"))
    files: [3, 8, 90, 5, 6, 119]
  - ttnn.narrow(tensor([25, 1], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-120, 120]), -1, 0, 1)
  - call: ttnn.nez(tensor([192, 128], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 100]))
    files: [0, 1, 2]
  - call: ttnn.normalize_global(tensor([6, 1, 48, 53], ttnn.float32, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]))
    files: [112, 426, 46, 32, 33, 34, 35, 36, 80, 38, 39, 40, 41, 42, 19, 81, 82, 83, 427, 428, 0, 1, 2, 3, 8, 90, 119, 5, 6]
  - call: ttnn.pad(tensor([1, 256], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, values=[-120, 120]), [[0, 32], [0, 0]], -3.0, use_multicore=False)
    files: [429, 430]
  - call: ttnn.pad(tensor([1, 5152], ttnn.uint16, ttnn.ROW_MAJOR_LAYOUT, values=[-120, 120]), [[0, 22], [0, 37]], 2.0)
    files: [63, 431, 432]
  - call: ttnn.pad(tensor([96, 32], ttnn.uint16, ttnn.ROW_MAJOR_LAYOUT, values=[-120, 120]), [[0, 31], [0, 37]], 1.0, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [63, 431, 432]
  - call: ttnn.permute(tensor([1, 192, 11], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), [0, 2, 1])
    files: [71, 150, 433]
  - call: ttnn.polygamma_bw(tensor([256, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 1))]), [128, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[1, 8, 0.0625]), tensor([256, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [256, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[1, 8, 0.0625]), 3, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 1))]), [128, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2, 71, 150, 43, 19, 44, 41, 42, 154, 3, 4, 5, 6, 7, 65, 66, 67, 8, 9, 10, 13, 11, 14, 18, 20, 21, 22, 23, 24, 25, 26, 27, 28]
  - call: ttnn.pow(tensor([128, 160], ttnn.int32, ttnn.TILE_LAYOUT), 2.0, memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [46, 47, 18, 19, 20, 26, 27, 302, 303, 51, 49, 50, 24, 25, 96, 97, 434]
  - call: ttnn.prod_bw(tensor([3, 1, 96, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([3, 1, 96, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 2]), dim=1)
    files: [46, 435, 436, 0, 1, 2, 3, 4, 5, 6, 7, 437, 438, 439, 63, 184, 185, 43, 19, 44, 41, 42, 186, 440, 441, 18, 20, 442, 88, 89, 443, 121, 122]
  - call: ttnn.rad2deg(tensor([1, 1, 32, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 2), ttnn.CoreCoord(2, 2))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), output_tensor=tensor([1, 1, 32, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 2), ttnn.CoreCoord(2, 2))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR))))
    files: [0, 1, 2]
  - call: ttnn.randn(ttnn.Shape([32, 32]), device=device, dtype=ttnn.float32, seed=3)
    judged: false
    files: [444, 445]
  - call: ttnn.reallocate(tensor([1, 2, 48, 14], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values="edges"), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [133, 134]
  - call: ttnn.relu(tensor([288, 64], ttnn.uint8, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(9, 1))]), [288, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[1, 100]), memory_config=ttnn.L1_MEMORY_CONFIG, output_tensor=tensor([288, 64], ttnn.uint8, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), [160, 32], ttnn.ShardOrientation.ROW_MAJOR))), sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]))
    files: [0, 1, 2]
  - call: ttnn.relu_min(tensor([32, 256], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[0.0625, 4, 0.0625]), 2.0, sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]))
    files: [0, 1, 2]
  - call: ttnn.remainder(tensor([32, 64], ttnn.bfloat4_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 64]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), -1.0, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 64]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), ttnn.ShardOrientation.ROW_MAJOR)), output_tensor=tensor([32, 64], ttnn.bfloat4_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 64]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), ttnn.ShardOrientation.ROW_MAJOR))))
    files: [0, 1, 2]
  - call: ttnn.repeat_bw(tensor([2, 2, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 2, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), ttnn.Shape([2, 1, 1, 1]))
    files: [278, 420, 36, 421, 329, 18, 19, 20, 94, 22, 95, 96, 97, 26, 27, 446]
  - call: ttnn.repeat_interleave(tensor([1, 2, 2, 96, 10], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 1, 48, 5]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(2, 3))]), ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), 3, -1)
    files: [203, 63, 204, 447, 448, 43, 19, 44, 41, 42, 449, 194, 450, 451]
  - call: ttnn.requantize(tensor([2], ttnn.int32, ttnn.TILE_LAYOUT), 1.0, 0, 0.5, 3, memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [8, 9, 10, 5, 6, 13]
  - call: ttnn.reshape_on_device(tensor([1, 1, 96, 288], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-120, 120]), 1, 1, 288, 96)
    files: [452, 453]
  - call: ttnn.reshape_on_device(tensor([1, 3, 32, 160], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), 3, 1, 160, 32)
    files: [452, 453]
  - call: ttnn.reshape_on_device(tensor([2, 2, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-120, 120]), 2, 2, 64, 32)
    files: [112, 426]
  - call: ttnn.reshard(tensor([2, 1, 32, 64], ttnn.uint32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [64, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 64], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [454]
  - call: ttnn.reshard(tensor([3, 256, 32], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0)), ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 1))]), [768, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [768, 16], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [455]
  - call: ttnn.rms_norm(tensor([1, 1, 128, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), epsilon=1e-05, bias=tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[0.5, 2, 0.25]), residual_input_tensor=tensor([1, 1, 128, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=False, fp32_dest_acc_en=True), program_config=ttnn.LayerNormShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(1, 2), subblock_w=1, block_h=2, block_w=1, inplace=True))
    files: [272, 273, 274, 32, 33, 34, 35, 36, 275, 294, 276, 456, 38, 39, 40, 41, 42, 19, 281]
  - call: ttnn.rms_norm(tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), epsilon=1e-05, residual_input_tensor=tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=False, packer_l1_acc=True), program_config=ttnn.LayerNormDefaultProgramConfig(legacy_reduction=True, legacy_rsqrt=True))
    files: [273, 457, 32, 33, 34, 35, 36, 275, 458, 272, 459, 460, 461, 300, 462, 18, 19, 20, 104, 41, 42, 96, 97, 105, 94, 22, 95, 26, 27, 463]
  - call: ttnn.rms_norm(tensor([32, 6176], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), epsilon=1e-05, residual_input_tensor=tensor([32, 6176], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=False, packer_l1_acc=True), program_config=ttnn.LayerNormDefaultProgramConfig(legacy_reduction=True, legacy_rsqrt=True))
    files: [273, 457, 32, 33, 34, 35, 36, 275, 458, 272, 459, 460, 461, 300, 462, 18, 19, 20, 104, 41, 42, 96, 97, 105, 94, 22, 95, 26, 27, 463]
  - call: ttnn.rms_norm_post_all_gather(tensor([1, 2, 32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), ttnn.rms_norm_pre_all_gather(tensor([1, 2, 32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-1, 2])), epsilon=1e-05, use_2d_core_grid=True)
    files: [290, 32, 33, 34, 35, 36, 291, 18, 19, 20, 104, 41, 42, 96, 97, 105, 98, 99, 51, 38, 39, 40, 464, 293, 240, 294, 295, 465]
  - call: ttnn.roll(tensor([1, 1, 2, 2970], ttnn.float32, ttnn.TILE_LAYOUT, values="edges", padding=42), [1], [-2])
    files: [123, 124, 65, 19, 66, 41, 42, 125, 63, 126, 127, 128, 36, 129, 43, 44, 130, 121, 122, 194, 450, 451]
  - call: ttnn.roll(tensor([8, 43], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), [23], [1])
    files: [46, 47, 63, 64, 65, 19, 66, 41, 42, 67, 126, 127, 36, 153, 43, 44, 154, 121, 122, 466, 467, 468, 469, 171]
  - call: ttnn.roll(tensor([95, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 1))]), [95, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), [38], [0])
    files: [470]
  - call: ttnn.rsqrt(tensor([288, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [288, 128], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]), memory_config=ttnn.L1_MEMORY_CONFIG, output_tensor=tensor([288, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([96, 64]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(2, 4))]), ttnn.ShardOrientation.ROW_MAJOR))))
    files: [0, 1, 2]
  - call: ttnn.rsub_bw(tensor([1, 1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 64, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 2))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([1, 1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 64, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 2))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([1, 1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 64, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 2))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), input_grad=tensor([1, 1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 64, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 1), ttnn.CoreCoord(0, 2))]), ttnn.ShardOrientation.ROW_MAJOR))))
    files: [0, 1, 2, 133, 134]
  - call: ttnn.scatter_add(tensor([1, 7], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT), -1, tensor([1, 2], ttnn.uint16, ttnn.ROW_MAJOR_LAYOUT, values=[0, 6], distinct=True), tensor([1, 2], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [471, 472, 473]
  - call: ttnn.selu(tensor([1, 1, 32, 4032], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]))
    files: [0, 1, 2]
  - call: ttnn.sharded_to_interleaved(tensor([32, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), ttnn.DRAM_MEMORY_CONFIG, output_dtype=ttnn.bfloat16)
    files: [149, 150, 474]
  - call: ttnn.sigmoid_accurate(tensor([32, 6], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42))
    files: [0, 1, 2]
  - call: ttnn.sigmoid_bw(tensor([32, 57], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([32, 57], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [475, 476, 477, 18, 19, 20, 98, 99, 51, 114, 22, 115, 478, 479, 116, 480]
  - call: ttnn.sign_bw(tensor([1, 160], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values="edges", padding=42), tensor([1, 160], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [32, 160], ttnn.ShardOrientation.ROW_MAJOR)), values="edges", padding=42))
    files: [0, 1, 2]
  - call: ttnn.silu(tensor([1, 1, 96, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG))
    files: [0, 1, 2]
  - call: ttnn.silu_bw(tensor([1, 1, 1, 1, 5408, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625], padding=42), tensor([1, 1, 1, 1, 5408, 33], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625], padding=42))
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
  - call: ttnn.sinh_bw(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]))
    files: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28]
  - call: ttnn.situ_glu(tensor([96, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([96, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT), 2.0, 2.0)
    files: [0, 1, 2, 3, 4, 5, 6, 7]
  - call: ttnn.slice(tensor([4, 1, 4, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([2, 1, 2, 32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 5))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), [0, 0, 0, 0, 17], [3, 1, 4, 5, 64], [1, 2, 1, 2, 1], memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [46, 47, 481, 482, 65, 19, 66, 41, 42, 70, 63, 483, 484, 36, 153, 43, 44, 154]
  - call: ttnn.slice(tensor([64, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), [0, 0], [33, 12], [2, 1])
    files: [485, 208, 209, 210, 63, 486, 487, 46, 36, 153, 43, 19, 44, 41, 42, 154]
  - call: ttnn.snake_beta(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR))), tensor([32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[0.0625, 4, 0.0625], padding=42), tensor([32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 4, 0.0625]))
    files: [15, 8, 488, 5, 6, 489]
  - call: ttnn.softcap(tensor([29, 88], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 64]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0)), ttnn.CoreRange(ttnn.CoreCoord(2, 1), ttnn.CoreCoord(2, 1))]), ttnn.ShardOrientation.ROW_MAJOR))), 2.0, memory_config=ttnn.L1_MEMORY_CONFIG, sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]))
    files: [0, 1, 2]
  - call: ttnn.softmax(tensor([3584, 1], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-4, 4, 0.0625]), -2, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=False, packer_l1_acc=True), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [372, 278, 32, 33, 34, 35, 36, 373, 38, 39, 40, 41, 42, 19, 18, 20, 104, 96, 97, 105, 94, 22, 95, 329, 26, 27, 374]
  - call: ttnn.softmax_in_place(tensor([3, 1, 64, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), program_config=ttnn.SoftmaxShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(3, 1), subblock_w=1, block_h=2, block_w=1))
    files: [32, 33, 34, 35, 36, 240, 490, 38, 39, 40, 41, 42, 19, 18, 20, 104, 96, 97, 105, 94, 22, 95, 26, 27, 491]
  - call: ttnn.softshrink(tensor([2, 128, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [256, 32], ttnn.ShardOrientation.ROW_MAJOR))))
    files: [0, 1, 2]
  - call: ttnn.softshrink_bw(tensor([65, 72], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]), tensor([65, 72], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [8, 9, 10, 5, 11, 12, 3, 4, 14, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28]
  - call: ttnn.softsign(tensor([3, 3, 32, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 3), ttnn.CoreCoord(4, 3))]), [288, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[0.0625, 4, 0.0625]))
    files: [0, 1, 2]
  - call: ttnn.squared_difference_bw(tensor([1, 1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), [64, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[0.0625, 4, 0.0625]), tensor([1, 1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), [64, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[0.0625, 4, 0.0625]), tensor([1, 1, 96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 1))]), [64, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[0.0625, 4, 0.0625]))
    files: [3, 4, 5, 11, 14, 6, 7, 8, 9, 10, 13]
  - call: ttnn.stack([tensor([224], ttnn.uint32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), [32, 96], ttnn.ShardOrientation.COL_MAJOR)), values=[-120, 120]), tensor([224], ttnn.uint32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), [32, 96], ttnn.ShardOrientation.COL_MAJOR)), values=[-120, 120], padding=42), tensor([224], ttnn.uint32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), [32, 96], ttnn.ShardOrientation.COL_MAJOR)), values=[-120, 120], padding=42)], 0)
    files: [325, 150, 65, 19, 66, 41, 42, 67, 492, 229, 46, 36, 153, 43, 44, 154]
  - call: ttnn.stack([tensor([3, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), tensor([3, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120])], 3)
    files: [63, 168, 169, 170, 466, 467, 43, 19, 44, 41, 42, 65, 66, 468]
  - call: ttnn.stack([tensor([32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR))), tensor([32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR))), tensor([32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)))], 0)
    files: [325, 150, 65, 19, 66, 41, 42, 67, 493, 229, 46, 36, 153, 43, 44, 154]
  - call: ttnn.subalpha_bw(tensor([128, 64], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [64, 64], ttnn.ShardOrientation.COL_MAJOR)), values=[-1, 1, 0.015625]), tensor([128, 64], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [64, 64], ttnn.ShardOrientation.COL_MAJOR)), values=[-1, 1, 0.015625]), tensor([128, 64], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [64, 64], ttnn.ShardOrientation.COL_MAJOR)), values=[-1, 1, 0.015625]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [64, 64], ttnn.ShardOrientation.COL_MAJOR)))
    files: [133, 134, 0, 1, 2, 8, 9, 10, 5, 11, 12]
  - call: ttnn.tanh_bw(tensor([1, 1, 2464, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [822, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]), tensor([1, 1, 2464, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), [822, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1, 0.015625]))
    files: [475, 476, 477, 18, 19, 20, 114, 22, 115, 98, 99, 51, 116, 494]
  - call: ttnn.tilize_with_zero_padding(tensor([1, 1, 192, 73], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [192, 96], ttnn.ShardOrientation.ROW_MAJOR)), use_multicore=False)
    files: [46, 36, 495, 43, 19, 44, 41, 42, 154]
  - call: ttnn.tilize_with_zero_padding(tensor([2, 1, 1, 1, 160, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(0, 2))]), [320, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 2), ttnn.CoreCoord(0, 2))]), [320, 32], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [71, 496, 43, 19, 44, 41, 42, 154]
  - call: ttnn.topk(tensor([1, 1, 32, 4096], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-256, 256]), k=32, dim=3)
    files: [497, 498, 19, 499, 500, 501, 502, 503, 504, 505, 506, 507, 508, 509, 510]
  - call: ttnn.topk(tensor([1, 1, 32, 8192], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-256, 256]), k=32, dim=3)
    files: [511, 512, 513, 514, 515, 516, 517, 518]
  - call: ttnn.topk(tensor([1, 1, 32, 8192], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-256, 256]), k=141, dim=3)
    files: [497, 498, 19, 499, 500, 501, 502, 503, 504, 505, 506, 507, 508, 509, 510]
  - call: ttnn.tosa_scatter(tensor([1, 16, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 15], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 15], distinct=True), tensor([1, 15, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [46, 519, 443, 63, 64, 47, 65, 19, 66, 41, 42, 67, 520, 200, 211, 447, 448, 43, 44, 449, 521, 472, 522, 36, 153, 154]
  - call: ttnn.transformer.attention_softmax_(tensor([1, 2, 64, 192], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), head_size=4, attention_mask=tensor([1, 1, 1, 192], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-2, 0], padding=42))
    files: [54, 523, 32, 33, 34, 35, 36, 240, 524, 38, 39, 40, 41, 42, 19, 18, 20, 104, 96, 97, 105, 94, 22, 95, 26, 27, 525]
  - call: ttnn.transformer.chunk_gated_delta_rule(tensor([1, 128, 2, 64], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.25, 0.25, 0.125]), tensor([1, 128, 2, 64], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.25, 0.25, 0.125]), tensor([1, 128, 2, 32], ttnn.float32, ttnn.TILE_LAYOUT), tensor([1, 128, 2], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.25, 0, 0.0625]), tensor([1, 128, 2], ttnn.float32, ttnn.TILE_LAYOUT, values=[0.125, 0.5, 0.125]), scale=1.0, output_final_state=True, initial_state=tensor([1, 2, 64, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[-2, 2]), chunk_size=32, program_config=ttnn.ChunkGdnFusedProgramConfig())
    files: [46, 47, 18, 19, 20, 104, 41, 42, 96, 97, 105, 259, 63, 271, 89, 8, 9, 10, 5, 6, 13, 526, 527, 528, 529, 530, 531, 532, 533, 534, 535, 536, 68, 69, 65, 66, 70, 537, 538]
  - call: ttnn.transformer.chunked_flash_mla_prefill(tensor([1, 1, 128, 160], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([8, 1, 64, 160], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[1, 8]), 128, tensor([1, 8], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 7], distinct="all"), 0, program_config=ttnn.SDPAProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(2, 1), q_chunk_size=64, k_chunk_size=64), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True, dst_full_sync_en=True))
    files: [240, 32, 33, 34, 35, 36, 539, 540, 541, 542, 543, 544, 545, 546, 547, 548, 19, 549, 550, 551, 552, 503, 553, 554]
  - call: ttnn.transformer.flash_multi_latent_attention_decode(tensor([1, 2, 8, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 96], ttnn.ShardOrientation.ROW_MAJOR)), values=[-1, 1]), tensor([2, 1, 128, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[1, 8]), head_dim_v=64, cur_pos_tensor=tensor([2], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 127]), program_config=ttnn.SDPAProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(8, 2), q_chunk_size=32, k_chunk_size=64), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=True, fp32_dest_acc_en=False))
    files: [240, 36, 32, 33, 34, 35, 555, 556, 539, 540, 541, 557, 558, 547, 548, 19, 43, 44, 41, 42, 65, 66, 559]
  - call: ttnn.transformer.fused_recurrent_gated_delta_rule(tensor([1, 3, 2, 64], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.25, 0.25, 0.125]), tensor([1, 3, 2, 64], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.25, 0.25, 0.125]), tensor([1, 3, 2, 64], ttnn.float32, ttnn.TILE_LAYOUT), tensor([1, 3, 2], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.25, 0, 0.0625]), tensor([1, 3, 2], ttnn.float32, ttnn.TILE_LAYOUT, values=[0.125, 0.5, 0.125]), scale=1.0, output_final_state=True, initial_state=tensor([1, 2, 64, 64], ttnn.float32, ttnn.TILE_LAYOUT, values=[-2, 2]))
    files: [8, 9, 10, 5, 6, 13, 63, 271, 89, 46, 519, 443, 0, 1, 2, 64, 47, 65, 19, 66, 41, 42, 67, 36, 153, 43, 44, 154, 520, 560, 561, 562, 537, 538]
  - call: ttnn.transformer.fused_recurrent_gated_delta_rule(tensor([2, 3, 2, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.25, 0.25, 0.125]), tensor([2, 3, 2, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.25, 0.25, 0.125]), tensor([2, 3, 2, 32], ttnn.float32, ttnn.TILE_LAYOUT), tensor([2, 3, 2], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.25, 0, 0.0625]), tensor([2, 3, 2], ttnn.float32, ttnn.TILE_LAYOUT, values=[0.125, 0.5, 0.125]), scale=1.0, initial_state=tensor([2, 2, 32, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[-2, 2]))
    files: [8, 9, 10, 5, 6, 13, 63, 271, 89, 46, 519, 443, 168, 169, 170, 0, 1, 2, 64, 47, 65, 19, 66, 41, 42, 67, 36, 153, 43, 44, 154, 520, 560, 561, 562, 537, 538]
  - call: ttnn.transformer.gated_delta_attn_seq(ttnn.tril(ttnn.triu(tensor([1, 2, 128, 128], ttnn.float32, ttnn.TILE_LAYOUT, values=[1, 1]))), tensor([1, 2, 128, 128], ttnn.float32, ttnn.TILE_LAYOUT), tensor([1, 2, 128, 128], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.125, 0.125, 0.125]), tensor([1, 2, 128, 128], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.125, 0.125, 0.125]), tensor([1, 2, 128, 128], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.125, 0.125, 0.125]), tensor([1, 2, 128, 128], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.125, 0.125, 0.125]), tensor([1, 2, 1, 1], ttnn.float32, ttnn.TILE_LAYOUT, values=[0.5, 1, 0.5]), ttnn.repeat(ttnn.tril(ttnn.triu(tensor([1, 2, 32, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[1, 1]))), [1, 1, 4, 1]))
    files: [3, 4, 5, 6, 7, 200, 201, 563, 564, 565, 566]
  - call: ttnn.transformer.joint_scaled_dot_product_attention(tensor([1, 1, 96, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([1, 1, 96, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([1, 1, 96, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[1, 8]), tensor([1, 1, 64, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([1, 1, 64, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-2, 2]), tensor([1, 1, 64, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[1, 8]), joint_strategy="rear", program_config=ttnn.SDPAProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(2, 4), q_chunk_size=32, k_chunk_size=32, exp_approx_mode=False))
    files: [240, 32, 33, 34, 35, 36, 539, 540, 541, 567, 568, 547, 548, 19, 569]
  - call: ttnn.transformer.paged_flash_multi_latent_attention_decode(tensor([1, 2, 8, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1], padding=42), tensor([16, 1, 32, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[1, 8]), head_dim_v=96, page_table_tensor=tensor([2, 8], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 15], distinct="all"), cur_pos_tensor=tensor([2], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 255]), program_config=ttnn.SDPAProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(8, 1), q_chunk_size=32, k_chunk_size=128), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4, math_approx_mode=False, fp32_dest_acc_en=True, packer_l1_acc=True))
    files: [240, 36, 32, 33, 34, 35, 555, 556, 539, 540, 541, 557, 558, 547, 548, 19, 43, 44, 41, 42, 65, 66, 559]
  - call: ttnn.transformer.sparse_sdpa(tensor([1, 32, 4, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1]), tensor([1, 1, 256, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 8]), tensor([1, 1, 4, 32], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 255], distinct=True), 64, kv_format=ttnn.transformer.SparseKVFormat.BF16, k_chunk_size=32, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=False, fp32_dest_acc_en=True, dst_full_sync_en=True))
    files: [32, 33, 34, 35, 36, 240, 30, 570, 571, 572, 573, 574, 575, 547, 540, 548, 19, 549, 550, 551, 541, 552, 503, 553, 43, 44, 41, 42, 65, 66]
  - call: ttnn.transformer.sparse_sdpa(tensor([1, 32, 6, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1]), tensor([1, 1, 256, 64], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 8]), tensor([1, 1, 6, 128], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 255], distinct=True), 64, kv_format=ttnn.transformer.SparseKVFormat.BF16, k_chunk_size=32)
    files: [32, 33, 34, 35, 36, 240, 30, 570, 571, 572, 573, 574, 575, 547, 540, 548, 19, 549, 550, 551, 541, 552, 503, 553, 43, 44, 41, 42, 65, 66]
  - call: ttnn.transpose(tensor([1, 2, 29], ttnn.uint16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 2))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), -2, -1)
    files: [63, 576, 577, 43, 19, 44, 41, 42, 578]
  - call: ttnn.transpose(tensor([6, 1, 1, 224, 128], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [672, 128], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]), -2, -1, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [384, 224], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [46, 579, 443]
  - call: ttnn.transpose(tensor([64, 32], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), -2, -1)
    files: [63, 576, 577, 43, 19, 44, 41, 42, 578]
  - call: ttnn.unary_chain(tensor([2, 4], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, values=[0.0625, 4, 0.0625]), [ttnn.UnaryWithParam(ttnn.UnaryOpType.RELU)], memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [2, 8], ttnn.ShardOrientation.ROW_MAJOR)))
    files: [0, 1, 2]
  - ttnn.unsqueeze(tensor([32, 1], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values="edges"), 1)
  - call: ttnn.untilize(tensor([3, 1, 96, 96], ttnn.uint16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [160, 96], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [68, 580, 65, 19, 66, 41, 42, 70]
  - call: ttnn.untilize(tensor([32, 55], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120]))
    files: [68, 580, 65, 19, 66, 41, 42, 70]
  - call: ttnn.untilize_with_unpadding(tensor([1, 1, 31, 6189], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 3))]), [32, 1568], ttnn.ShardOrientation.COL_MAJOR)), values=[-120, 120]), ttnn.Shape([0, 0, 30, 6188]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [581, 150, 65, 19, 66, 41, 42, 67]
  - call: ttnn.untilize_with_unpadding(tensor([224, 29], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-120, 120], padding=42), ttnn.Shape([223, 3]), memory_config=ttnn.DRAM_MEMORY_CONFIG, use_multicore=False, sub_core_grids=ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]))
    files: [582, 47, 65, 19, 66, 41, 42, 67]
  - call: ttnn.upsample(tensor([1, 4, 16, 16], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.WIDTH_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 16], ttnn.ShardOrientation.ROW_MAJOR))), [1, 1])
    files: [30, 583, 584, 585]
  - call: ttnn.upsample(tensor([1, 8, 14, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), [1, 1])
    files: [30, 586, 587]
  - call: ttnn.var(tensor([3, 8, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 8]), [2, 1], keepdim=True, memory_config=ttnn.L1_MEMORY_CONFIG, compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi2, math_approx_mode=True, fp32_dest_acc_en=True, packer_l1_acc=True))
    files: [588, 39, 32, 33, 34, 35, 36, 19, 83, 81, 589]
  - call: ttnn.xielu(tensor([1, 3, 288, 32], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [0, 1, 2]
  - call: ttnn.xlogy_bw(tensor([128, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([128, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), tensor([128, 96], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), memory_config=ttnn.L1_MEMORY_CONFIG)
    files: [0, 1, 2, 3, 4, 5, 11, 14, 8, 9, 10, 12, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28]
  - ttnn.zeros_like(tensor([6, 2, 1, 96], ttnn.uint8, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 0), ttnn.CoreCoord(3, 2))]), [128, 96], ttnn.ShardOrientation.COL_MAJOR)), values="edges"), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(3, 0), ttnn.CoreCoord(3, 2))]), [128, 96], ttnn.ShardOrientation.COL_MAJOR)))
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
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/dataflow/ternary_writer_nobcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/dataflow/ternary_reader_nosubtilebcast_ttt.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/compute/ternary_sfpu_no_bcast_ttt.cpp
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
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/reduce_rm_dataflow_common.hpp
  - ttnn/cpp/ttnn/operations/pool/device/kernels/experimental_device_api.hpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/writer_reduce_rm_scalar.cpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_dataflow.hpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_dataflow.inl
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_dataflow.hpp
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_dataflow.inl
  - ttnn/cpp/ttnn/kernel_lib/l1_helpers.hpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/reader_unary_reduce_rm.cpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_compute.hpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_common.hpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_compute.inl
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_compute.hpp
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_compute.inl
  - ttnn/cpp/ttnn/kernel_lib/tilize_helpers.hpp
  - ttnn/cpp/ttnn/kernel_lib/tilize_helpers.inl
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/reduce_rm.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/compute/ternary_addc_ops_sfpu.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/int.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/int.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/sfpu.inl
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/compute/ternary_addcmul_int_sfpu.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in1_sender_writer_padding_metal2.cpp
  - ttnn/cpp/ttnn/operations/kernel_helper_functions/pad_tile.hpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_padding_metal2.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/compute/bmm_large_block_zm_fused_bias_activation_metal2.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_receiver_metal2.cpp
  - ttnn/cpp/ttnn/operations/reduction/argmax/device/kernels/argmax_common.hpp
  - ttnn/cpp/ttnn/operations/reduction/argmax/device/kernels/reader_argmax_interleaved_multicore.cpp
  - ttnn/cpp/ttnn/operations/reduction/argmax/device/kernels/writer_argmax_nc.cpp
  - ttnn/cpp/ttnn/operations/reduction/argmax/device/kernels/reader_argmax_nc.cpp
  - ttnn/cpp/ttnn/operations/reduction/argmax/device/kernels/argmax_nc_compute.cpp
  - ttnn/cpp/ttnn/operations/data_movement/common/kernels/common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize_with_unpadding/device/kernels/dataflow/writer_unary_stick_layout_split_rows_multicore.cpp
  - ttnn/cpp/ttnn/kernel_lib/untilize_helpers.hpp
  - ttnn/cpp/ttnn/kernel_lib/untilize_helpers.inl
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/compute/untilize_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/dataflow/writer_unary_stick_layout_split_rows_multi_core.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/dataflow/reader_unary_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/compute/untilize_variable_num_blocks_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_sharded_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/reader_unary_stick_layout_sharded_blocks_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/sliding_window/halo/device/kernels/dataflow/halo_gather.cpp
  - ttnn/cpp/ttnn/operations/data_movement/move/device/kernels/dataflow/reader_unary_local_l1_copy_backwards.cpp
  - ttnn/cpp/ttnn/operations/pool/device/kernels/pool_kernels_common.hpp
  - ttnn/cpp/ttnn/operations/pool/generic/device/kernels/dataflow/reader_pool_2d.cpp
  - ttnn/cpp/ttnn/operations/pool/generic/device/kernels/compute/compute_pool_2d.cpp
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/write_kernel.cpp
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/read_kernel.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/reader_unary_reduce_universal_start_id.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/reduce_compute_common.hpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/reduce.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/reader_unary_transpose_wh_universal_input_cols_partitioned.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/dataflow/fill_pad_dataflow_common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/dataflow/fill_pad_writer.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/dataflow/fill_pad_reader.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/compute/fill_pad_compute.cpp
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
  - ttnn/cpp/ttnn/operations/bernoulli/device/kernels/writer_bernoulli.cpp
  - ttnn/cpp/ttnn/operations/bernoulli/device/kernels/reader_bernoulli.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/generators/rand.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/generators/rand.inl
  - ttnn/cpp/ttnn/operations/bernoulli/device/kernels/compute_bernoulli.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary/device/kernels/dataflow/reader_binary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/activations.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/activations.inl
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/compute/operand_reconfig.hpp
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/compute/eltwise_bw_gelu_poly.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_col_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_binary_sfpu.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/slice_reader_unary_unpad_dims_rm_sharded.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/writer_unary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/reader_unary_unpad_dims_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize_with_unpadding/device/kernels/dataflow/writer_unary_stick_layout_wh_multicore_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary_interleaved_wh_multicore_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/compute/untilize_wh_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/slice_writer_unary_stick_layout_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/slice_reader_unary_unpad_dims_rm_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary_interleaved_start_id_wh.cpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize_with_val_padding/device/kernels/dataflow/reader_unary_pad_multicore_both_dims.cpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize/device/kernels/compute/tilize_wh.cpp
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/write_kernel_rm_sharded.cpp
  - ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/read_kernel_rm_sharded.cpp
  - ttnn/cpp/ttnn/operations/data_movement/copy/device/kernels/writer_unary_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/copy/device/kernels/reader_unary_start_id.cpp
  - ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/writer_tiled_out_2d_mcast_sender_conv_weights_tiled_col_to_rm_blocks.cpp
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
  - ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/reader_conv_activations_2d_mcast_padded_with_halo_3x3_weights_v2.cpp
  - ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/conv_bmm_tilize.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_sharded_blocks_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary_sharded_metal2.cpp
  - ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/activation_reader_width_sharded.cpp
  - ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/weights_reader_width_sharded.cpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize_with_val_padding/device/kernels/dataflow/reader_unary_pad_dims_split_rows_multicore.cpp
  - ttnn/cpp/ttnn/kernel/compute/tilize_metal2.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/writer_unary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_8bank_output_tiles_partitioned_metal2.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/compute/bmm_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_row_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/compute/eltwise_binary_row_bcast.cpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize/device/kernels/dataflow/reader_unary_stick_layout_split_rows_multicore.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_sharded.cpp
  - ttnn/cpp/ttnn/operations/experimental/padded_slice/device/kernels/dataflow/padded_slice_reader_rm_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/reader_writer_tiled_out_1d_mcast_sender_conv_weights_tiled_col_to_rm_blocks.cpp
  - ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/reader_conv_activations_padded_with_halo_3x3_weights_v2.cpp
  - ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/reader_writer_tiled_out_1d_mcast_receiver_conv_weights_tiled_col_to_rm_blocks.cpp
  - ttnn/cpp/ttnn/operations/experimental/slice_write/device/kernels/dataflow/slice_write_writer_interleaved.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary_sharded.cpp
  - ttnn/cpp/ttnn/operations/data_movement/reshape_view/device/hostdevcommon/common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/reshape_view/device/device/dataflow/writer_reshape_tiled.cpp
  - ttnn/cpp/ttnn/operations/data_movement/reshape_view/device/device/dataflow/reader_reshape_tiled.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/reader_unary_sharded_blocks_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/sliding_window/halo/device/kernels/compute/pack_untilize.cpp
  - ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/writer_tiled_out_2d_mcast_receiver_conv_weights_tiled_col_to_rm_blocks.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/writer_unary_stick_layout_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/reader_unary_stick_layout_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/copy/device/kernels/writer_unary_stick_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/copy/device/kernels/reader_unary_stick_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/transpose/device/kernels/dataflow/writer_unary_transpose_cn_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/transpose/device/kernels/dataflow/reader_unary_transpose_cn_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/device/kernels/accumulation_common.hpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/device/kernels/dataflow/accumulation_writer.cpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/device/kernels/dataflow/accumulation_reader.cpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/device/kernels/compute/accumulation_compute.cpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/dataflow/writer_permute_interleaved_tiled_generic.cpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/dataflow/reader_permute_interleaved_tiled_generic.cpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/compute/transpose_xw_tiled.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/writer_interleaved_rm_no_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_rm_scalar_op.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_rm_stride.hpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_rm_no_bcast.cpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/ema/kernels/dataflow/ema_reader.cpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/ema/kernels/dataflow/ema_writer.cpp
  - ttnn/cpp/ttnn/operations/reduction/accumulation/ema/kernels/compute/ema_compute.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/writer_unary_stick_layout_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/embedding/device/kernels/dataflow/embeddings_common_metal2.hpp
  - ttnn/cpp/ttnn/operations/embedding/device/kernels/dataflow/embeddings.cpp
  - ttnn/cpp/ttnn/operations/embedding/device/kernels/dataflow/embeddings_tilize.cpp
  - ttnn/cpp/ttnn/operations/embedding_backward/device/kernels/dataflow/reader_embedding_backward.cpp
  - ttnn/cpp/ttnn/operations/embedding_backward/device/kernels/compute/embedding_backward.cpp
  - ttnn/cpp/ttnn/operations/data_movement/common/kernels/codegen/writer_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/common/kernels/codegen/sequencers.h
  - ttnn/cpp/ttnn/operations/data_movement/repeat/codegen/kernels/reader_repeat_higherdim_rm.cpp
  - ttnn/cpp/ttnn/operations/data_movement/copy/device/kernels/redistribute_pages_row_major_writer.cpp
  - ttnn/cpp/ttnn/operations/data_movement/copy/device/kernels/redistribute_pages_row_major_reader.cpp
  - ttnn/cpp/ttnn/operations/data_movement/repeat/device/kernels/repeat_higher_dim_rm_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/repeat/device/kernels/repeat_last_dim_rm_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/writer_untilize_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/sequencers.h
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/reader_tile_interleaved_unified.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/compute_untilize.cpp
  - ttnn/cpp/ttnn/operations/data_movement/repeat/codegen/kernels/reader_repeat_last_dim_rm.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/nlp_create_qkv_heads/device/kernels/dataflow/writer_tm_tile_layout_nlp_create_qkv_heads.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/nlp_create_qkv_heads/device/kernels/dataflow/reader_tm_tile_layout_nlp_create_qkv_heads.cpp
  - ttnn/cpp/ttnn/kernel/compute/transpose_wh_metal2.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/nlp_create_qkv_heads_decode/device/kernels/reader_interleaved_tm_tile_layout_nlp_create_qkv_heads_decode.cpp
  - ttnn/cpp/ttnn/operations/experimental/paged_cache/device/kernels/dataflow/writer_fill_cache_interleaved.cpp
  - ttnn/cpp/ttnn/operations/experimental/paged_cache/device/kernels/dataflow/reader_fill_cache_interleaved.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding/device/kernels/dataflow/writer_rotary_embedding_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding/device/kernels/dataflow/reader_rotary_embedding_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding/device/kernels/compute/rotary_embedding.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding_llama/device/kernels/dataflow/writer_rotary_embedding_llama_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding_llama/device/kernels/dataflow/reader_rotary_embedding_llama_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/experimental/transformer/rotary_embedding_llama/device/kernels/compute/rotary_embedding_llama.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_rm/device/kernels/dataflow/fill_rm_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fold/device/kernels/dataflow/writer_dfb2dram_for_rm_input.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fold/device/kernels/dataflow/reader_dram2dfb_for_rm_input.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fold/device/kernels/dataflow/writer_dfb2dram_for_tiled_input.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fold/device/kernels/dataflow/reader_dram2dfb_tiled.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_stick_layout_sharded_blocks_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/device/kernels/dataflow/gather_writer_single_row_multi_core.cpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/device/kernels/dataflow/gather_common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/gather/device/kernels/dataflow/gather_reader_single_row_multi_core.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/compute/eltwise_bw_gelu_tanh.cpp
  - ttnn/cpp/ttnn/operations/pool/grid_sample/device/kernels/dataflow/writer_grid_sample_interleaved.cpp
  - ttnn/cpp/ttnn/operations/pool/grid_sample/device/kernels/grid_sample_reader_common.hpp
  - ttnn/cpp/ttnn/operations/pool/grid_sample/device/kernels/dataflow/reader_grid_sample_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/groupnorm_constants.hpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/groupnorm_zero_fill.hpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/reader_mcast_sender_unary_sharded_gn_v2.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/generate_bcast_scalar.hpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/groupnorm_mask_synthesize.hpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/writer_unary_sharded_gn_rm_gb_v2.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/compute/groupnorm_sharded_v2.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/welford_combine.h
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/welford_reader_mcast_sender_unary_sharded_gn_v2.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/welford_writer_unary_sharded_gn_rm_gb_v2.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/compute/welford_groupnorm_sharded_v2.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/two_pass_read_stats.h
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/welford_reader_mcast_sender_unary_gn.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/welford_writer_unary_gn_rm_gb.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/compute/welford_groupnorm.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/groupnorm_reader_rm.hpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/reader_mcast_sender_unary_gn.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/writer_unary_gn_rm_gb.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/compute/groupnorm.cpp
  - ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/reader_mcast_receiver_unary_gn.cpp
  - ttnn/cpp/ttnn/operations/copy/typecast/device/kernels/dataflow/writer_typecast_rm_chunked.cpp
  - ttnn/cpp/ttnn/operations/copy/typecast/device/kernels/dataflow/reader_typecast_rm_chunked.cpp
  - ttnn/cpp/ttnn/operations/copy/typecast/device/kernels/compute/eltwise_typecast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/eltwise_identity_kernel.cpp
  - ttnn/cpp/ttnn/operations/data_movement/indexed_fill/device/kernels/dataflow/indexed_fill_writer_strided.cpp
  - ttnn/cpp/ttnn/operations/kernel_helper_functions/validation_helpers.hpp
  - ttnn/cpp/ttnn/operations/data_movement/indexed_fill/device/kernels/dataflow/indexed_fill_reader.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/compute/eltwise_copy_metal2.cpp
  - ttnn/cpp/ttnn/operations/kv_cache/device/kernels/update_cache_tile_work.hpp
  - ttnn/cpp/ttnn/operations/kv_cache/device/kernels/dataflow/writer_update_cache_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/kv_cache/device/kernels/dataflow/reader_update_cache_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/kv_cache/device/kernels/compute/update_cache.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/dataflow/fill_pad_sharded_writer.cpp
  - ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/dataflow/fill_pad_sharded_reader.cpp
  - ttnn/cpp/ttnn/operations/data_movement/transpose/device/kernels/dataflow/writer_unary_transpose_hc_interleaved_tiled_padding_aware.cpp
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
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_mcast_sender_unary_sharded_ln_pre_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/writer_unary_sharded_ln_pre_all_gather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/compute/layernorm_sharded_pre_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_mcast_receiver_unary_sharded_ln_pre_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_mcast_sender_unary_sharded_ln_post_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/compute/layernorm_sharded_post_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_mcast_receiver_unary_sharded_ln_post_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/dataflow/writer_unary_interleaved_start_id_blocked.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/dataflow/reader_unary_interleaved_ln_rm_gb_pre_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/compute/layernorm_pre_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/dataflow/writer_unary_interleaved_row_strided_blocked.cpp
  - ttnn/cpp/ttnn/operations/kernel_helper_functions/local_l1_copy.hpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/dataflow/reader_unary_interleaved_ln_rm_gb_post_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/compute/layernorm_post_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/kernel_util/compute/memory.h
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/compute/layernorm_pre_allgather_welford.cpp
  - ttnn/cpp/ttnn/operations/normalization/kernel_util/compute/combine_welford.h
  - ttnn/cpp/ttnn/operations/normalization/kernel_util/generic/bit.h
  - ttnn/cpp/ttnn/operations/normalization/layernorm_distributed/device/kernels/compute/layernorm_post_allgather_welford.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/extended.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/extended.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/predicates.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/predicates.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/trig.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/trig.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/rounding.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/rounding.inl
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/lgamma_kernel.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_receiver_padding_block_sharded_metal2.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in1_receiver_writer_padding_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_binary.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/dataflow/ternary_reader_colbcast_ttt.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/compute/ternary_sfpu_copy_init.hpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/compute/ternary_sfpu_col_scalar_bcast_ttt.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in1_ring_all_gather.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_ring_all_gather.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/compute/bmm_large_block_zm_fused_bias_activation_gathered.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_writer_bmm_tile_layout_in1.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0.cpp
  - ttnn/cpp/ttnn/operations/pool/generic/device/kernels/dataflow/reader_mpwi.cpp
  - ttnn/cpp/ttnn/operations/pool/generic/device/kernels/compute/compute_mpwi.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/compute/eltwise_binary_sfpu_scalar_bcast.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize_with_unpadding/device/kernels/dataflow/writer_unary_unpad_batch_rows_sharded.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/reader_unary_transpose_wh_interleaved_input_cols_partitioned_sharded.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_abs_pow/device/kernels/writer_moreh_abs_pow.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_abs_pow/device/kernels/reader_moreh_abs_pow.cpp
  - ttnn/cpp/ttnn/kernel/compute/moreh_common.hpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_abs_pow/device/kernels/moreh_abs_pow_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step1/device/kernels/writer_moreh_clip_grad_norm_step1.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step1/device/kernels/reader_moreh_clip_grad_norm_step1.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step1/device/kernels/moreh_clip_grad_norm_step1_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step2/device/kernels/writer_moreh_clip_grad_norm_step2.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step2/device/kernels/reader_moreh_clip_grad_norm_step2.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step2/device/kernels/moreh_clip_grad_norm_step2_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step3/device/kernels/writer_moreh_clip_grad_norm_step3.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step3/device/kernels/reader_moreh_clip_grad_norm_step3.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step3/device/kernels/moreh_clip_grad_norm_step3_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_dot/device/kernels/writer_moreh_dot.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_dot/device/kernels/reader_moreh_dot.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_dot/device/kernels/moreh_dot.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_dot_backward/device/kernels/writer_moreh_dot_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_dot_backward/device/kernels/reader_moreh_dot_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_dot_backward/device/kernels/moreh_dot_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_fold/device/kernels/writer_fold_rm.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_fold/device/kernels/reader_fold_rm.cpp
  - ttnn/cpp/ttnn/operations/full/device/kernels/full_kernel_common.hpp
  - ttnn/cpp/ttnn/operations/full/device/kernels/writer_full_sharded.cpp
  - ttnn/cpp/ttnn/operations/full/device/kernels/writer_full_nd_sharded.cpp
  - ttnn/cpp/ttnn/operations/full/device/kernels/writer_full.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_getitem/device/moreh_getitem_tilized_kernels/common.hpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_getitem/device/moreh_getitem_tilized_kernels/writer_moreh_getitem_tilize.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_getitem/device/moreh_getitem_tilized_kernels/reader_moreh_getitem_tilize.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_group_norm/device/kernels/dataflow/writer_moreh_group_norm.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_group_norm/device/kernels/dataflow/reader_moreh_group_norm_small.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm/device/kernels/moreh_layer_norm_small_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_group_norm_backward/device/gamma_beta_grad/kernels/dataflow/writer_moreh_group_norm_backward_gamma_beta_grad.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_group_norm_backward/device/gamma_beta_grad/kernels/dataflow/reader_moreh_group_norm_backward_gamma_beta_grad.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm_backward/device/kernels/moreh_layer_norm_backward_gamma_beta_grad_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_group_norm_backward/device/input_grad/kernels/dataflow/writer_moreh_group_norm_backward_input_grad.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_group_norm_backward/device/input_grad/kernels/dataflow/reader_moreh_group_norm_backward_input_grad_small.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_layer_norm_backward/device/kernels/moreh_layer_norm_backward_input_grad_small_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_matmul/device/kernels/writer_moreh_matmul.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_matmul/device/kernels/reader_moreh_matmul.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_matmul/device/kernels/moreh_matmul.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_linear_backward/device/kernels/writer_moreh_bias_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_linear_backward/device/kernels/reader_moreh_bias_backward_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_linear_backward/device/kernels/moreh_bias_backward_multi_core_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_linear_backward/device/kernels/reader_moreh_bias_backward_hw.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_linear_backward/device/kernels/moreh_bias_backward_single_core_hw.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/writer_moreh_softmax_h_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/reader_moreh_softmax_h_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/moreh_softmax_h_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/writer_moreh_softmax_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/reader_moreh_softmax_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/moreh_softmax_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/writer_moreh_softmax_backward_c.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/reader_moreh_softmax_backward_c.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/moreh_softmax_backward_c_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/writer_moreh_softmax_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/reader_moreh_softmax_backward_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/moreh_softmax_backward_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_mean/device/kernels/writer_moreh_mean_unary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_mean/device/kernels/reader_moreh_mean_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_mean/device/kernels/moreh_mean_h.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/generate_mm_scaler.hpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_mean/device/kernels/reader_moreh_mean_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_mean/device/kernels/moreh_mean_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_mean/device/kernels/writer_moreh_mean_nc.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_mean/device/kernels/reader_moreh_mean_nc.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_mean/device/kernels/moreh_mean_nc.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss_backward/device/kernels/writer_moreh_nll_loss_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss_backward/device/kernels/reader_moreh_nll_loss_backward_2d.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss_backward/device/kernels/moreh_nll_loss_backward_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss_backward/device/kernels/reader_moreh_nll_loss_backward_4d.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss_unreduced_backward/device/kernels/writer_moreh_nll_loss_unreduced_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss_unreduced_backward/device/kernels/reader_moreh_nll_loss_unreduced_backward_3d.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_nll_loss_unreduced_backward/device/kernels/reader_moreh_nll_loss_unreduced_backward_2d.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_norm/device/ord_other/moreh_norm_w/kernels/writer_moreh_norm_w.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_norm/device/ord_other/moreh_norm_w/kernels/reader_moreh_norm_w.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/minmax.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/minmax.inl
  - ttnn/cpp/ttnn/operations/moreh/moreh_norm/device/ord_other/moreh_norm_w/kernels/moreh_norm_w_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_norm/device/ord_other/moreh_norm_nc/kernels/writer_moreh_norm_nc.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_norm/device/ord_other/moreh_norm_nc/kernels/reader_moreh_norm_nc.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_norm/device/ord_other/moreh_norm_nc/kernels/moreh_norm_nc_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_norm/device/ord_other/moreh_norm_h/kernels/writer_moreh_norm_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_norm/device/ord_other/moreh_norm_h/kernels/reader_moreh_norm_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_norm/device/ord_other/moreh_norm_h/kernels/moreh_norm_h_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_norm_backward/device/kernels/writer_moreh_norm_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_norm_backward/device/kernels/reader_moreh_norm_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_norm_backward/device/kernels/moreh_norm_backward_kernel.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/writer_moreh_softmax_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/reader_moreh_softmax_backward_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/moreh_softmax_backward_h.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/writer_moreh_softmax_w_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/reader_moreh_softmax_w_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_softmax/device/kernels/moreh_softmax_w_large.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_nc_impl_kernels/writer_moreh_sum_nc.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_nc_impl_kernels/reader_moreh_sum_nc.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_nc_impl_kernels/moreh_int_sum_nc.cpp
  - ttnn/cpp/ttnn/operations/experimental/reduction/fast_reduce_nc/device/kernels/writer_reduce_nc.cpp
  - ttnn/cpp/ttnn/operations/experimental/reduction/fast_reduce_nc/device/kernels/reader_reduce_nc.cpp
  - ttnn/cpp/ttnn/operations/experimental/reduction/fast_reduce_nc/device/kernels/reduce_nc.cpp
  - ttnn/cpp/ttnn/operations/data_movement/reshape_on_device/device/kernels/dataflow/reader_unary_reshape_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/dataflow/reader_bcast_hw_interleaved_partitioned.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/compute/bcast_hw_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/pad/device/kernels/dataflow/writer_pad_dims_rm_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/pad/device/kernels/dataflow/reader_pad_dims_rm_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/pad/device/kernels/dataflow/writer_pad_dims_rm_interleaved_v2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/pad/device/kernels/dataflow/reader_pad_dims_rm_interleaved_v2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/transpose/device/kernels/compute/transpose_wh_sharded_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/eltwise_pow_int.cpp
  - ttnn/cpp/ttnn/operations/reduction/prod/device/kernels/dataflow/reader_prod_nc.cpp
  - ttnn/cpp/ttnn/operations/reduction/prod/device/kernels/compute/prod_nc.cpp
  - ttnn/cpp/ttnn/operations/data_movement/pad/device/kernels/dataflow/common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/pad/device/kernels/dataflow/writer_pad_tiled.cpp
  - ttnn/cpp/ttnn/operations/data_movement/pad/device/kernels/dataflow/reader_pad_tiled.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/dataflow/writer_unary_interleaved_input_cols_batched.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/dataflow/reader_bcast_w_interleaved_input_cols_partitioned.cpp
  - ttnn/cpp/ttnn/operations/data_movement/bcast/device/kernels/compute/bcast_w.cpp
  - ttnn/cpp/ttnn/operations/data_movement/transpose/device/kernels/compute/transpose_wh_metal2.cpp
  - ttnn/cpp/ttnn/operations/randn/device/kernels/writer_standard_normal.cpp
  - ttnn/cpp/ttnn/operations/randn/device/kernels/compute_standard_normal.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_nc_impl_kernels/moreh_sum_nc.cpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/dataflow/writer_permute_interleaved_rm_blocked_generic.cpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/dataflow/reader_permute_interleaved_rm_blocked_generic.cpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/compute/transpose_xw_rm_single_tile_size.cpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/concat_reader_common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/reader_concat_stick_layout_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/reshape_on_device/device/kernels/dataflow/writer_unary_reshape_stick_layout_interleaved_multi_core.cpp
  - ttnn/cpp/ttnn/operations/data_movement/reshape_on_device/device/kernels/dataflow/reader_unary_reshape_stick_layout_interleaved_multi_core.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/reshard_same_width_reader.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/reshard_reader_diff_width.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/writer_unary_sharded_ln_rm_gb.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/writer_unary_interleaved_start_id_blocked.cpp
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/layernorm_scaler_tiles.h
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_unary_interleaved_ln.cpp
  - ttnn/cpp/ttnn/operations/normalization/kernel_util/compute/numeric.h
  - ttnn/cpp/ttnn/operations/normalization/kernel_util/compute/policies.h
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/compute/layernorm_compute_utils.h
  - ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/compute/layernorm.cpp
  - ttnn/cpp/ttnn/operations/normalization/rmsnorm_distributed/device/kernels/compute/rmsnorm_pre_allgather.cpp
  - ttnn/cpp/ttnn/operations/normalization/rmsnorm_distributed/device/kernels/compute/rmsnorm_post_allgather_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/writer_concat_tiled_unaligned.cpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/reader_concat_tiled_unaligned.cpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/compute/concat_untilize_retilize.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_sharded_blocks_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/roll/device/kernels/dataflow/roll_sharded_reader.cpp
  - ttnn/cpp/ttnn/operations/data_movement/scatter/device/kernels/dataflow/writer_bf16_reduction_scatter.cpp
  - ttnn/cpp/ttnn/operations/data_movement/scatter/device/kernels/common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/scatter/device/kernels/dataflow/reader_bf16_reduction_scatter.cpp
  - ttnn/cpp/ttnn/kernel/compute/eltwise_copy_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/dataflow/row_major_pages.hpp
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/dataflow/writer_unary_backward_row_major.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/dataflow/reader_unary_backward_row_major.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/scalar.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/scalar.inl
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/compute/eltwise_bw_sigmoid.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/dataflow/writer_unary_stick_layout_split_rows_multi_core_nd_shard.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/reader_unary_nd_sharded_blocks_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/writer_multicore_slice_nd.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/reader_multicore_slice_nd.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/writer_untilize_col_parallel.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/writer_multicore_slice_4d.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/reader_multicore_slice_4d.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/dataflow/ternary_reader_rowbcast_ttt.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/compute/ternary_sfpu_row_bcast_ttt.cpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/dataflow/reader_unary_sharded_sm.cpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/compute/softmax_sharded.cpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/reader_writer_block_sharded_concat.cpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/reader_s2s_tensor_concat.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/compute/eltwise_bw_tanh.cpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize_with_val_padding/device/kernels/dataflow/reader_unary_pad_dims_split_rows.cpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize_with_val_padding/device/kernels/dataflow/reader_unary_pad_height_width_sharded.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/writer_topk_route_prep_stick_layout.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/compute/topk_route_prep_untilize_clamp.cpp
  - ttnn/cpp/ttnn/operations/experimental/topk_large_indices/device/kernels/topk_large_indices_runtime_args.hpp
  - ttnn/cpp/ttnn/operations/experimental/topk_large_indices/device/kernels/writer.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/metadata_scalar_read.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/chunked_q_mapping.hpp
  - ttnn/cpp/ttnn/operations/experimental/topk_large_indices/device/kernels/topk_large_indices_metadata.hpp
  - ttnn/cpp/ttnn/operations/experimental/topk_large_indices/device/kernels/reader.cpp
  - ttnn/cpp/ttnn/operations/experimental/topk_large_indices/device/kernels/topk_large_indices_compute_body_mode.hpp
  - ttnn/cpp/ttnn/operations/experimental/topk_large_indices/device/kernels/compute.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/topk_route_finish_gather_common.hpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/writer_topk_route_finish_tiles.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/reader_topk_route_finish_gather.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/writer_local_topk.cpp
  - ttnn/cpp/ttnn/kernel_lib/index_tile_dataflow.hpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/reader_create_index_local_topk.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/compute/topk_common_funcs.hpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/compute/topk_local.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/writer_final_topk.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/reader_final_topk.cpp
  - ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/compute/topk_final.cpp
  - ttnn/cpp/ttnn/operations/data_movement/transpose/device/kernels/dataflow/reader_unary_transpose_wh_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/reshape_view/device/device/rm_reshape_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/scatter/device/kernels/dataflow/writer_scatter.cpp
  - ttnn/cpp/ttnn/operations/data_movement/scatter/device/kernels/dataflow/reader_scatter.cpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/dataflow/writer_unary_interleaved_start_id_blocked_sm.cpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/dataflow/reader_unary_interleaved_sm.cpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/compute/softmax.cpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/dataflow/writer_chunk_gdn_scan.cpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/dataflow/chunk_gdn_handoff.hpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/dataflow/chunk_gdn_handoff_dm.hpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/dataflow/chunk_gdn_fused_map.hpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/dataflow/reader_chunk_gdn_scan.cpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/compute/chunk_gdn_math.hpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/compute/chunk_gdn_scan.cpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/dataflow/writer_chunk_gdn_fused.cpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/dataflow/chunk_gdn_gate_read.hpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/dataflow/reader_chunk_gdn_prep.cpp
  - ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/compute/chunk_gdn_prep.cpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/dataflow/writer_permute_interleaved_rm_row_invariant.cpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/dataflow/reader_permute_interleaved_rm_row_invariant.cpp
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
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/ring_joint_ksplit.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/compute/sdpa.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/rt_args_common.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/dataflow/dataflow_common.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/dataflow/writer_decode_all.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/dataflow/reader_decode_all.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/compute/sdpa_flash_decode.cpp
  - ttnn/cpp/ttnn/operations/transformer/fused_recurrent_gated_delta_rule/device/kernels/dataflow/writer_fused_recurrent_gated_delta_rule.cpp
  - ttnn/cpp/ttnn/operations/transformer/fused_recurrent_gated_delta_rule/device/kernels/dataflow/reader_fused_recurrent_gated_delta_rule.cpp
  - ttnn/cpp/ttnn/operations/transformer/fused_recurrent_gated_delta_rule/device/kernels/compute/fused_recurrent_gated_delta_rule.cpp
  - ttnn/cpp/ttnn/operations/data_movement/common/kernels/codegen/reader_tile_interleaved_unified.cpp
  - ttnn/cpp/ttnn/operations/transformer/gated_delta_attn/device/kernels/dataflow/writer_gated_delta_attn.cpp
  - ttnn/cpp/ttnn/operations/transformer/gated_delta_attn/device/kernels/dataflow/reader_gated_delta_attn.cpp
  - ttnn/cpp/ttnn/operations/transformer/gated_delta_attn/device/kernels/compute/gated_delta_attn.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/joint_writer.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/joint_reader.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/compute/joint_sdpa.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/sparse_sdpa_gather.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/sparse_sdpa_common.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/block_cyclic_remap.hpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/sparse_sdpa_writer.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/sparse_sdpa_reader.cpp
  - ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/compute/sparse_sdpa_compute.cpp
  - ttnn/cpp/ttnn/operations/data_movement/transpose/device/kernels/dataflow/writer_unary_transpose_wh_interleaved_start_id_rm.cpp
  - ttnn/cpp/ttnn/operations/data_movement/transpose/device/kernels/dataflow/reader_unary_transpose_wh_interleaved_start_id_rm.cpp
  - ttnn/cpp/ttnn/operations/data_movement/transpose/device/kernels/compute/transpose_wh_rm_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/dataflow/reader_permute_interleaved_tiled_invariant.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/dataflow/reader_unary_sharded_blocks.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/writer_unary_stick_layout_interleaved_blocks_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize_with_unpadding/device/kernels/dataflow/writer_unary_unpad_dims_split_rows.cpp
  - ttnn/cpp/ttnn/operations/pool/upsample/device/kernels/dataflow/writer_upsample_nearest_float.cpp
  - ttnn/cpp/ttnn/operations/pool/device/kernels/fixed_point_arithmetic.hpp
  - ttnn/cpp/ttnn/operations/pool/upsample/device/kernels/dataflow/reader_upsample_nearest_float.cpp
  - ttnn/cpp/ttnn/operations/pool/upsample/device/kernels/dataflow/writer_upsample_interleaved.cpp
  - ttnn/cpp/ttnn/operations/pool/upsample/device/kernels/dataflow/reader_upsample_unary_stick_layout_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/writer_welford_hw.cpp
  - ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/welford_reduce_hw.cpp
