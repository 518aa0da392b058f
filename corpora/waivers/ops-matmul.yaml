llkfuzz: 1
# What `fuzz ops` finds in the pinned release's matmuls, convolutions, pooling and attention.
pinned: true
waivers:
  - reason: A height-sharded convolution's sender reads the next weights into a block that it has not flushed.
    tracked: corpora/reproducers/ops/conv2d-weights-unflushed.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-CNT-5, kernel: ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/reader_writer_tiled_out_1d_mcast_sender_conv_weights_tiled_col_to_rm_blocks.cpp}
  - reason: A height-sharded convolution's receiver returns with no barrier after its last atomic.
    tracked: corpora/reproducers/ops/conv2d-weights-unflushed.yaml
    covers:
      - {verdict: LATENT, rule: N-FW-6, kernel: ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/reader_writer_tiled_out_1d_mcast_receiver_conv_weights_tiled_col_to_rm_blocks.cpp}
  - reason: A convolution's core that sends no activations pops their buffer with no wait.
    tracked: corpora/reproducers/ops/conv2d-pops-unawaited.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-CB-7, kernel: ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/reader_conv_activations_2d_mcast_padded_with_halo_3x3_weights_v2.cpp}
      - {verdict: CORRUPTION, rule: N-CB-7, kernel: ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/activation_reader_width_sharded.cpp}
  - reason: Bilinear upsampling passes its weights with no reserve and no wait.
    tracked: corpora/reproducers/ops/upsample-weights-unreserved.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-CB-7, kernel: ttnn/cpp/ttnn/operations/pool/upsample/device/kernels/dataflow/reader_bilinear_multi_core_sharded.cpp}
  - reason: A ring matmul announces a shard with an atomic, after only a flush.
    tracked: corpora/reproducers/ops/ring-matmul-signal-overtakes.yaml
    covers:
      - {verdict: DATA-RACE, rule: N-ORD-4, kernel: ttnn/cpp/ttnn/operations/matmul/device/kernels/dataflow/reader_bmm_tile_layout_in0_ring_all_gather.cpp}
  - reason: A width-sharded convolution's reader returns with no barrier after its last atomic.
    tracked: corpora/reproducers/ops/conv2d-pops-unawaited.yaml
    covers:
      - {verdict: LATENT, rule: N-FW-6, kernel: ttnn/cpp/ttnn/operations/conv/conv2d/device/kernels/activation_reader_width_sharded.cpp}
  - reason: A block-sharded matmul takes its input from the cores at the grid's corner, wherever the shards lie.
    tracked: corpora/reproducers/ops/matmul-offset-grid.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: R-OP, class: "MatmulDeviceOperation::MatmulMultiCoreReuseMcast2DProgramFactory", having: [BLOCK_SHARDED, offset grid]}
  - reason: A depthwise convolution of one tap runs as a matmul, with weights that are laid out for the depthwise kernel.
    tracked: corpora/reproducers/ops/conv1d-depthwise-one-tap.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: R-OP, calls: ttnn.conv1d, having: [kernel_size=1, stride=1, groups=more]}
  - reason: grid_sample steps through a sharded grid by the length of a row, and not by its aligned length.
    tracked: corpora/reproducers/ops/grid-sample-unaligned-rows.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-INIT-1, calls: ttnn.grid_sample, having: 1.unaligned shard width}
      - {verdict: WRONG-RESULT, rule: R-OP, calls: ttnn.grid_sample, having: 1.unaligned shard width}
  - reason: Pooling packs a stick's short last block with the packer set up for a whole one.
    tracked: corpora/reproducers/ops/grid-sample-packs-past-shard.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: R-INPUT, calls: ttnn.grid_sample, having: [very wide, 1.sharded, mode=bilinear]}
  - reason: The depthwise kernel packs tiles, though the result is to be row-major.
    tracked: corpora/reproducers/ops/conv1d-depthwise-row-major.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: R-OP, calls: ttnn.conv1d, having: [groups=more, conv_config.output_layout=ROW_MAJOR_LAYOUT]}
      - {verdict: WRONG-RESULT, rule: N-INIT-2, calls: ttnn.conv1d, having: [groups=more, conv_config.output_layout=ROW_MAJOR_LAYOUT]}
      - {verdict: WRONG-RESULT, rule: N-INIT-3, calls: ttnn.conv1d, having: [groups=more, conv_config.output_layout=ROW_MAJOR_LAYOUT]}
  - reason: Sharded upsampling steps by a pixel's length, but the pixels in L1 are aligned to 16 bytes.
    tracked: corpora/reproducers/ops/upsample-misaligned.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-PKT-2, kernel: ttnn/cpp/ttnn/operations/pool/upsample/device/kernels/dataflow/writer_upsample_multi_core_sharded.cpp, having: unaligned shard width}
  - reason: With chunks of 64, the delta rule's single program puts a block across the end of a scratch buffer.
    tracked: corpora/reproducers/ops/delta-rule-straddles-buffer.yaml
    covers:
      - {verdict: DATA-RACE, rule: N-CB-4, kernel: ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/compute/chunk_gated_delta_rule.cpp, having: [chunk_size=more, program_config=ChunkGdnMonoProgramConfig]}
      - {verdict: ASSERT, rule: N-FW-7, kernel: ttnn/cpp/ttnn/operations/transformer/chunk_gated_delta_rule/device/kernels/compute/chunk_gated_delta_rule.cpp, having: [chunk_size=more, program_config=ChunkGdnMonoProgramConfig]}
