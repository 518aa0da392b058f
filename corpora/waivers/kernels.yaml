llkfuzz: 1
# What noc-sync finds in the pinned release's production kernels. An id stands for the statements and objects involved.
pinned: true
waivers:
  - reason: Top-k's writer clears its flag after the signal that lets the flag be set again.
    tracked: corpora/reproducers/scripts/production_ops.py
    covers:
      - verdict: DEADLOCK
        id: wh-deadlock-a876198c22
        kernel: ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/writer_local_topk.cpp
      - verdict: DEADLOCK
        id: bh-deadlock-8e12a4b45c
        kernel: ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/dataflow/writer_local_topk.cpp
  - reason: With one tile row a shard, layer norm's sender raises its flag from 1 to 2 without hearing from the receivers.
    tracked: corpora/reproducers/scripts/production_ops.py
    covers:
      - verdict: DEADLOCK
        id: wh-deadlock-25d931773c
        kernel: ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_mcast_receiver_unary_sharded_ln.cpp
      - verdict: DEADLOCK
        id: bh-deadlock-6698a666ec
        kernel: ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_mcast_receiver_unary_sharded_ln.cpp
      - verdict: CORRUPTION
        id: wh-corruption-cabf338fdd
        kernel: ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_mcast_sender_unary_sharded_ln.cpp
      - verdict: CORRUPTION
        id: bh-corruption-4a07496833
        kernel: ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_mcast_sender_unary_sharded_ln.cpp
  - reason: In attention's decode, the writer and the packer both push to one circular buffer.
    tracked: corpora/reproducers/scripts/production_ops.py
    covers:
      - verdict: DEADLOCK
        id: wh-deadlock-c9eec9d629
        kernel: ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/dataflow/writer_decode_all.cpp
      - verdict: DEADLOCK
        id: bh-deadlock-021a7bb09c
        kernel: ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/dataflow/writer_decode_all.cpp
      - verdict: CORRUPTION
        rule: N-CB-7
        kernel: ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/dataflow/writer_decode_all.cpp
  - reason: A convolution's core that only sends activations frees them with no flush.
    tracked: corpora/reproducers/scripts/production_ops.py
    covers:
      - verdict: CORRUPTION
        id: wh-corruption-2324e86a05
        kernel: ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/reader_conv_activations_2d_mcast_padded_with_halo_3x3_weights_v2.cpp
      - verdict: CORRUPTION
        id: bh-corruption-9d56de0e75
        kernel: ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/reader_conv_activations_2d_mcast_padded_with_halo_3x3_weights_v2.cpp
  - reason: A convolution's sender reads the next weights into a one-block buffer that it has not flushed.
    tracked: corpora/reproducers/scripts/production_ops.py
    covers:
      - verdict: CORRUPTION
        id: wh-corruption-d4081a2612
        kernel: ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/writer_tiled_out_2d_mcast_sender_conv_weights_tiled_col_to_rm_blocks.cpp
      - verdict: CORRUPTION
        id: bh-corruption-cd74f9b285
        kernel: ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/writer_tiled_out_2d_mcast_sender_conv_weights_tiled_col_to_rm_blocks.cpp
  - reason: These kernels return with no barrier after their last atomic.
    tracked: corpora/reproducers/scripts/production_ops.py
    covers:
      - verdict: LATENT
        rule: N-FW-6
        kernel: ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/dataflow/reader_interleaved.cpp
      - verdict: LATENT
        rule: N-FW-6
        kernel: ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/reader_conv_activations_2d_mcast_padded_with_halo_3x3_weights_v2.cpp
      - verdict: LATENT
        rule: N-FW-6
        kernel: ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/writer_tiled_out_2d_mcast_receiver_conv_weights_tiled_col_to_rm_blocks.cpp
      - verdict: LATENT
        rule: N-FW-6
        kernel: ttnn/cpp/ttnn/operations/data_movement/move/device/kernels/dataflow/move_interleaved_with_overlap.cpp
      - verdict: LATENT
        rule: N-FW-6
        kernel: ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_mcast_receiver_unary_sharded_ln.cpp
      - verdict: LATENT
        rule: N-FW-6
        kernel: ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in1_receiver_writer_padding_metal2.cpp
      - verdict: LATENT
        rule: N-FW-6
        kernel: ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_receiver_padding_block_sharded_metal2.cpp
  - reason: Softmax takes the reciprocal of a whole tile, of which its row sum has defined only two faces.
    tracked: corpora/reproducers/scripts/production_ops.py
    covers:
      - verdict: LATENT
        arch: wormhole
        rule: T-UB-11
        kernel: ttnn/cpp/ttnn/operations/normalization/softmax/device/kernels/attention/compute/softmax.cpp
  - reason: A sharded matmul's sender sets its own flag, and so does not wait for the multicast that loops back to it.
    tracked: corpora/reproducers/scripts/production_ops.py
    covers:
      - verdict: DATA-RACE
        rule: N-CNT-3
        kernel: ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_dram_sharded.cpp
      - verdict: CORRUPTION
        rule: N-ORD-2
        kernel: ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_dram_sharded.cpp
      - verdict: CORRUPTION
        rule: N-CB-4
        kernel: ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_dram_sharded.cpp
      - verdict: DEADLOCK
        rule: N-AT-3
        kernel: ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_dram_sharded.cpp
      - verdict: DATA-RACE
        rule: N-CNT-3
        kernel: ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_receiver_padding_block_sharded_metal2.cpp
      - verdict: CORRUPTION
        rule: N-ORD-2
        kernel: ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_receiver_padding_block_sharded_metal2.cpp
      - verdict: CORRUPTION
        rule: N-CB-4
        kernel: ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_receiver_padding_block_sharded_metal2.cpp
      - verdict: DEADLOCK
        rule: N-AT-3
        kernel: ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_receiver_padding_block_sharded_metal2.cpp
      - verdict: DATA-RACE
        rule: N-CB-4
        kernel: ttnn/cpp/ttnn/operations/matmul/device/kernels/compute/bmm_large_block_zm_fused_bias_activation_metal2.cpp
        having: [sharded, program_config=MatmulMultiCoreReuseMultiCastDRAMShardedProgramConfig]
      - verdict: DATA-RACE
        rule: N-CB-4
        kernel: ttnn/cpp/ttnn/operations/matmul/device/kernels/compute/bmm_large_block_zm_fused_bias_activation_metal2.cpp
        having: [WIDTH_SHARDED, program_config=MatmulMultiCoreReuseMultiCast1DProgramConfig]
      - verdict: CORRUPTION
        rule: N-ORD-8
        kernel: ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_receiver_padding_block_sharded_metal2.cpp
      - verdict: DATA-RACE
        rule: N-ORD-6
        kernel: ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_receiver_padding_block_sharded_metal2.cpp
  - reason: Pooling packs 32 channels for each stick of 16, and so writes 32 bytes past its shard.
    tracked: corpora/reproducers/scripts/production_ops.py
    covers:
      - verdict: CORRUPTION
        rule: N-OWN-1
        kernel: ttnn/cpp/ttnn/operations/pool/generic/device/kernels/compute/compute_pool_2d.cpp
      - verdict: CORRUPTION
        rule: N-SAN-1
        kernel: ttnn/cpp/ttnn/operations/pool/generic/device/kernels/compute/compute_pool_2d.cpp
  - reason: Average pooling leaves its scalars unfilled if the stale first word happens to match.
    tracked: corpora/reproducers/scripts/production_ops.py
    covers:
      - verdict: CORRUPTION
        rule: N-INIT-1
        kernel: ttnn/cpp/ttnn/operations/pool/generic/device/kernels/dataflow/reader_pool_2d.cpp
  - reason: Nonzero's count is one word of the eight that it returns.
    tracked: corpora/reproducers/scripts/production_ops.py
    covers:
      - verdict: WRONG-RESULT
        rule: N-INIT-2
        kernel: ttnn/cpp/ttnn/operations/data_movement/non_zero_indices/device/kernels/dataflow/non_zero_indices_sc_reader.cpp
  - reason: These readers round a row up, and read past their tensor.
    tracked: corpora/reproducers/scripts/production_ops.py
    covers:
      - verdict: LATENT
        rule: N-OWN-2
        kernel: ttnn/cpp/ttnn/operations/data_movement/reshape_view/device/device/rm_reshape_interleaved.cpp
      - verdict: LATENT
        rule: N-OWN-2
        kernel: ttnn/cpp/ttnn/operations/data_movement/tilize_with_val_padding/device/kernels/dataflow/reader_unary_pad_multicore_both_dims.cpp
  - reason: A matmul multicasts to the whole rectangle round its cores.
    tracked: corpora/reproducers/scripts/production_ops.py
    covers:
      - verdict: LATENT
        rule: N-OWN-6
        kernel: ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_padding_metal2.cpp
      - verdict: LATENT
        rule: N-OWN-6
        kernel: ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_receiver_padding_block_sharded_metal2.cpp
      - verdict: LATENT
        rule: N-OWN-6
        kernel: ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_dram_sharded.cpp
  - reason: These kernels push or pop pages that they are sure of, and have not asked for.
    tracked: corpora/reproducers/scripts/production_ops.py
    covers:
      - verdict: LATENT
        rule: N-CB-7
        kernel: ttnn/cpp/ttnn/operations/reduction/topk/device/kernels/compute/topk_final.cpp
      - verdict: LATENT
        rule: N-CB-7
        kernel: ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/compute/layernorm.cpp
      - verdict: LATENT
        rule: N-CB-7
        kernel: ttnn/cpp/ttnn/operations/transformer/sdpa_decode/device/kernels/compute/sdpa_flash_decode.cpp
