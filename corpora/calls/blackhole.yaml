llkfuzz: 1
# From llkfuzz fuzz ops --minimize-corpus.
arch: blackhole
calls:
  - call: ttnn.addcdiv(tensor([1, 1, 24, 19], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(1, 5))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[-4, 4, 0.0625], padding=42), tensor([1, 1, 24, 19], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(1, 5))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[-4, 4, 0.0625]), tensor([1, 1, 24, 19], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(1, 5))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)), values=[-4, 4, 0.0625]), memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(1, 2), ttnn.CoreCoord(1, 5))]), [32, 32], ttnn.ShardOrientation.COL_MAJOR)))
    files: [0, 1, 2]
  - ttnn.assign_bw(tensor([32, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values="edges"), tensor([32, 128], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values="edges"))
  - call: ttnn.concat_bw(tensor([129, 1, 288, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 1, 288, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([128, 1, 288, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT), 0)
    files: [3, 4, 5, 6]
  - call: ttnn.expand(tensor([35, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, values="edges", padding=42), [35, 64])
    files: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21]
  - call: ttnn.expm1_bw(tensor([46, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]), tensor([46, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [22, 23, 24, 25, 26, 27, 28, 29]
  - ttnn.fmod_bw(tensor([2, 1, 23], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), tensor([2, 1, 23], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), 2.0, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [64, 32], ttnn.ShardOrientation.ROW_MAJOR)))
  - ttnn.frac_bw(tensor([1, 3, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), tensor([1, 3, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), memory_config=ttnn.MemoryConfig(ttnn.BufferType.L1, ttnn.NdShardSpec(ttnn.Shape([1, 1, 32, 32]), ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(2, 0))]), ttnn.ShardOrientation.ROW_MAJOR)))
  - call: ttnn.linear(tensor([63, 128], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), tensor([128, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), program_config=ttnn.MatmulMultiCoreReuseMultiCast1DProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(2, 1), in0_block_w=1, out_subblock_h=1, out_subblock_w=1, out_block_h=2, out_block_w=1, per_core_M=2, per_core_N=1, fuse_batch=True, mcast_in0=True))
    files: [30, 31, 32, 33, 34]
  - call: ttnn.matmul(tensor([2, 1, 32, 96], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([2, 1, 96, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), program_config=ttnn.MatmulMultiCoreReuseProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(13, 1), in0_block_w=1, out_subblock_h=1, out_subblock_w=1, per_core_M=1, per_core_N=2))
    files: [35, 31, 36, 33]
  - call: ttnn.matmul(tensor([2, 1, 98, 96], ttnn.float32, ttnn.TILE_LAYOUT, values=[-1, 1]), tensor([96, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), dtype=ttnn.bfloat16, memory_config=ttnn.DRAM_MEMORY_CONFIG, program_config=ttnn.MatmulMultiCoreReuseMultiCastProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(1, 1), in0_block_w=3, out_subblock_h=1, out_subblock_w=1, out_block_h=2, out_block_w=1, per_core_M=4, per_core_N=1, transpose_mcast=False, fuse_batch=False))
    files: [30, 31, 32, 33]
  - call: ttnn.moreh_abs_pow(tensor([1, 7782], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1, 0.015625]), 1.0, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 1))]), [32, 7808], ttnn.ShardOrientation.ROW_MAJOR)), compute_kernel_config=ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi3, math_approx_mode=False, fp32_dest_acc_en=False, packer_l1_acc=True))
    files: [37, 38, 39, 40, 41, 17, 42, 43, 44, 45, 46, 47, 48, 49, 50]
  - call: ttnn.moreh_full_like(tensor([3, 1, 3, 1, 96, 320], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.BLOCK_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [896, 352], ttnn.ShardOrientation.ROW_MAJOR))), 7.0, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [51, 52]
  - call: ttnn.moreh_norm_backward(tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1, 0.015625]), 3.0, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [53, 38, 54, 41, 17, 42, 55, 19, 20, 46, 47, 56, 43, 44, 45, 48, 49, 40, 57]
  - call: ttnn.moreh_norm_backward(tensor([7837, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([7837, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([7837, 1], ttnn.bfloat16, ttnn.TILE_LAYOUT, padding=42), 3.0, memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [53, 38, 54, 41, 17, 42, 55, 19, 20, 46, 47, 56, 43, 44, 45, 48, 49, 40, 57]
  - call: ttnn.permute(tensor([1, 192, 11], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(1, 0))]), [96, 32], ttnn.ShardOrientation.ROW_MAJOR)), values="edges"), [0, 2, 1])
    files: [58, 59, 60]
  - ttnn.real(ttnn.complex_tensor(tensor([1, 4544], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[1, 8]), tensor([1, 4544], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG)), memory_config=ttnn.L1_MEMORY_CONFIG)
  - call: ttnn.reallocate(tensor([1, 2, 48, 14], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values="edges"), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [5, 6]
  - call: ttnn.repeat_bw(tensor([2, 2, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 2, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), ttnn.Shape([2, 1, 1, 1]))
    files: [38, 61, 14, 62, 40, 41, 17, 42, 43, 44, 45, 46, 47, 48, 49, 63]
  - call: ttnn.reshape_on_device(tensor([2, 2, 32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-120, 120]), 2, 2, 64, 32)
    files: [64, 65]
  - call: ttnn.roll(tensor([1, 7, 11], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.DRAM, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(0, 0))]), [32, 32], ttnn.ShardOrientation.ROW_MAJOR)), values=[-120, 120], padding=42), [32], [-2])
    files: [13, 66, 67, 68, 69, 17, 70, 19, 20, 71, 72, 73, 14, 15, 16, 18, 21, 3, 4, 74, 75, 76, 77, 78]
  - call: ttnn.scale_mask_softmax_in_place(tensor([4, 1, 64, 64], ttnn.float32, ttnn.TILE_LAYOUT, memory_config=ttnn.MemoryConfig(ttnn.TensorMemoryLayout.HEIGHT_SHARDED, ttnn.BufferType.L1, ttnn.ShardSpec(ttnn.CoreRangeSet([ttnn.CoreRange(ttnn.CoreCoord(0, 0), ttnn.CoreCoord(3, 0))]), [64, 64], ttnn.ShardOrientation.ROW_MAJOR)), values=[-4, 4, 0.0625]), 0.5, tensor([4, 1, 1, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-2, 0]), program_config=ttnn.SoftmaxShardedMultiCoreProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(4, 1), subblock_w=2, block_h=2, block_w=2))
    files: [79, 80, 81, 82, 14, 83, 84, 85, 86, 87, 19, 20, 17, 41, 42, 55, 46, 47, 56, 43, 44, 45, 48, 49, 88]
  - call: ttnn.scatter(tensor([64, 32], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG), -1, tensor([64, 31], ttnn.uint32, ttnn.TILE_LAYOUT, values=[0, 31], distinct=True), tensor([64, 31], ttnn.int32, ttnn.TILE_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, padding=42), memory_config=ttnn.DRAM_MEMORY_CONFIG)
    files: [89, 90, 69, 17, 70, 19, 20, 91, 67, 68, 66, 71, 92, 93, 94, 13, 95, 16, 18, 21]
  - call: ttnn.tanh_bw(tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), input_grad=tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))
    files: [64, 96, 41, 17, 42, 97, 44, 98, 99, 100, 101, 102, 103]
  - ttnn.unsqueeze(tensor([1, 3, 32, 70], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), 1)
files:
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/dataflow/ternary_writer_nobcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/dataflow/ternary_reader_nosubtilebcast_ttt.cpp
  - ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/compute/ternary_addc_ops_sfpu.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/writer_unary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/reader_unary_unpad_dims_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/copy/device/kernels/writer_unary_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/copy/device/kernels/reader_unary_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/writer_untilize_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/sequencers.h
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/reader_tile_interleaved_unified.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/codegen/kernels/compute_untilize.cpp
  - ttnn/cpp/ttnn/operations/data_movement/common/kernels/codegen/writer_interleaved.cpp
  - ttnn/cpp/ttnn/operations/data_movement/repeat/codegen/kernels/reader_repeat_last_dim_rm.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/kernel_lib/l1_helpers.hpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize_with_val_padding/device/kernels/dataflow/reader_unary_pad_dims_split_rows_multicore.cpp
  - ttnn/cpp/ttnn/kernel_lib/tilize_helpers.hpp
  - ttnn/cpp/ttnn/kernel_lib/dest_helpers.hpp
  - ttnn/cpp/ttnn/kernel_lib/tilize_helpers.inl
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_compute.hpp
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_compute.inl
  - ttnn/cpp/ttnn/kernel/compute/tilize_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/eltwise_sfpu_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/writer_interleaved_no_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_no_bcast.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_utils_common.hpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_utils.hpp
  - ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_binary_no_bcast.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in1_sender_writer_padding_metal2.cpp
  - ttnn/cpp/ttnn/operations/kernel_helper_functions/pad_tile.hpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_padding_metal2.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/compute/bmm_large_block_zm_fused_bias_activation_metal2.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_receiver_metal2.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_writer_bmm_tile_layout_in1.cpp
  - ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_abs_pow/device/kernels/writer_moreh_abs_pow.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/moreh_common.hpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_abs_pow/device/kernels/reader_moreh_abs_pow.cpp
  - ttnn/cpp/ttnn/kernel/compute/moreh_common.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/api/chain.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/core/chain.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/math.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/core/op_params.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/math.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/misc.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/misc.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/core/optional.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/core/optional.inl
  - ttnn/cpp/ttnn/operations/moreh/moreh_abs_pow/device/kernels/moreh_abs_pow_kernel.cpp
  - ttnn/cpp/ttnn/operations/full/device/kernels/full_kernel_common.hpp
  - ttnn/cpp/ttnn/operations/full/device/kernels/writer_full.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_norm_backward/device/kernels/writer_moreh_norm_backward.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_norm_backward/device/kernels/reader_moreh_norm_backward.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/api/convenience.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/api/convenience.inl
  - ttnn/cpp/ttnn/operations/moreh/moreh_norm_backward/device/kernels/moreh_norm_backward_kernel.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_sharded_metal2.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary_sharded_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/transpose/device/kernels/compute/transpose_wh_sharded_metal2.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_nc_impl_kernels/writer_moreh_sum_nc.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_nc_impl_kernels/reader_moreh_sum_nc.cpp
  - ttnn/cpp/ttnn/operations/moreh/moreh_sum/device/moreh_sum_nc_impl_kernels/moreh_sum_nc.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/reshape_on_device/device/kernels/dataflow/reader_unary_reshape_interleaved.cpp
  - ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/common/kernels/common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize_with_unpadding/device/kernels/dataflow/writer_unary_stick_layout_split_rows_multicore.cpp
  - ttnn/cpp/ttnn/kernel_lib/untilize_helpers.hpp
  - ttnn/cpp/ttnn/kernel_lib/untilize_helpers.inl
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/compute/untilize_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/slice_writer_unary_stick_layout_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/slice/device/kernels/dataflow/slice_reader_unary_unpad_dims_rm_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/kernel/dataflow/writer_unary_stick_layout_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/concat_reader_common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/reader_concat_stick_layout_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_sharded_blocks_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/reader_unary_sharded_blocks_interleaved_start_id_metal2.cpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_dataflow.hpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_dataflow.inl
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_dataflow.hpp
  - ttnn/cpp/ttnn/kernel_lib/dfb_helpers_dataflow.inl
  - ttnn/cpp/ttnn/kernel/dataflow/generate_bcast_scalar.hpp
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/dataflow/reader_unary_sharded_sm.cpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_compute.hpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_common.hpp
  - ttnn/cpp/ttnn/kernel_lib/reduce_helpers_compute.inl
  - ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/compute/softmax_sharded.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/dataflow/writer_unary_stick_layout_split_rows_multi_core.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/dataflow/reader_unary_start_id_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/untilize/device/kernels/compute/untilize_variable_num_blocks_metal2.cpp
  - ttnn/cpp/ttnn/operations/data_movement/scatter/device/kernels/dataflow/writer_scatter.cpp
  - ttnn/cpp/ttnn/operations/data_movement/scatter/device/kernels/common.hpp
  - ttnn/cpp/ttnn/operations/data_movement/scatter/device/kernels/dataflow/reader_scatter.cpp
  - ttnn/cpp/ttnn/operations/data_movement/tilize/device/kernels/dataflow/reader_unary_stick_layout_split_rows_multicore.cpp
  - ttnn/cpp/ttnn/operations/eltwise/binary/device/kernels/dataflow/reader_binary_interleaved_start_id.cpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/activations.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/unary/activations.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/basic.hpp
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/basic.inl
  - ttnn/cpp/ttnn/kernel_lib/eltwise/binary/sfpu/sfpu.inl
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/compute/operand_reconfig.hpp
  - ttnn/cpp/ttnn/operations/eltwise/unary_backward/device/kernels/compute/eltwise_bw_tanh.cpp
