llkfuzz: 1
# What `fuzz ops` finds in the pinned release's norms, reductions and moreh ops.
pinned: true
waivers:
  - reason: Group norm's receiver clears its semaphore between two signals, and nothing holds the second back until then.
    tracked: corpora/reproducers/ops/group-norm-lost-signal.yaml
    covers:
      - {verdict: DEADLOCK, rule: N-AT-3, kernel: ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/dataflow/reader_mcast_receiver_unary_gn.cpp}
  - reason: Sharded group norm applies its scale or shift to pages that it has not waited for.
    tracked: corpora/reproducers/ops/group-norm-reads-unwaited.yaml
    covers:
      - {verdict: DATA-RACE, rule: N-CB-4, kernel: ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/compute/groupnorm_sharded_v2.cpp}
      - {verdict: CORRUPTION, rule: N-CB-7, kernel: ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/compute/groupnorm_sharded_v2.cpp}
  - reason: With a 32-bit Dest, moreh_abs_pow has Float32 buffers, but lacks the define that makes its kernel change formats.
    tracked: corpora/reproducers/ops/moreh-abs-pow-formats.yaml
    covers:
      - {verdict: MISMATCH, rule: M-FORMAT, kernel: ttnn/cpp/ttnn/operations/moreh/moreh_abs_pow/device/kernels/moreh_abs_pow_kernel.cpp}
  - reason: moreh_clip_grad_norm takes every tensor to be in the first one's memory.
    tracked: corpora/reproducers/ops/moreh-clip-grad-norm-memories.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-OWN-1, kernel: ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step1/device/kernels/reader_moreh_clip_grad_norm_step1.cpp}
      - {verdict: CORRUPTION, rule: N-OWN-1, kernel: ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step3/device/kernels/writer_moreh_clip_grad_norm_step3.cpp}
      - {verdict: LATENT, rule: N-OWN-2, kernel: ttnn/cpp/ttnn/operations/moreh/moreh_clip_grad_norm/moreh_clip_grad_norm_step3/device/kernels/reader_moreh_clip_grad_norm_step3.cpp}
      - {verdict: WRONG-RESULT, rule: R-OP, calls: ttnn.moreh_clip_grad_norm, having: L1}
      - {verdict: WRONG-RESULT, rule: R-OP, calls: ttnn.moreh_clip_grad_norm, having: -1.0.L1}
      - {verdict: WRONG-RESULT, rule: R-OP, calls: ttnn.moreh_clip_grad_norm, having: -2.0.L1}
  - reason: For bfloat8_b, moreh's softmax gradients write a scaler and a mask of bfloat16 into buffers of bfloat8_b.
    tracked: corpora/reproducers/ops/moreh-softmax-backward-blocks.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-SAN-1, kernel: ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/reader_moreh_softmax_backward_h.cpp}
      - {verdict: CORRUPTION, rule: N-SAN-1, kernel: ttnn/cpp/ttnn/operations/moreh/moreh_softmax_backward/device/kernels/reader_moreh_softmax_backward_h_large.cpp}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "MorehSoftmaxBackwardOperation::MorehSoftmaxBackwardHSmallFactory", having: bfloat8_b}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "MorehSoftmaxBackwardOperation::MorehSoftmaxBackwardHLargeFactory", having: bfloat8_b}
  - reason: The moving average starts from zero, and is documented to start from the first element.
    tracked: corpora/reproducers/ops/ema-first-element.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: R-OP, class: "EmaDeviceOperation::EmaProgramFactory", having: tiled}
  - reason: normalize_hw divides the sum of squares by a count that includes the tiles' padding.
    tracked: corpora/reproducers/ops/normalize-hw-padded-count.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: R-OP, calls: ttnn.normalize_hw, having: odd width}
      - {verdict: WRONG-RESULT, rule: R-OP, calls: ttnn.normalize_hw, having: odd height}
  - reason: After the all-gather, a sharded norm's receiver begins by clearing a semaphore that the sender may have set.
    tracked: corpora/reproducers/ops/post-all-gather-lost-signal.yaml
    covers:
      - {verdict: DEADLOCK, rule: N-AT-3, kernel: ttnn/cpp/ttnn/operations/normalization/layernorm/device/kernels/dataflow/reader_mcast_receiver_unary_sharded_ln_post_allgather.cpp}
  - reason: After the all-gather, RMS norm adds its bias only if it has a weight too, but always pops it.
    tracked: corpora/reproducers/ops/rms-norm-drops-bias.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-CB-7, kernel: ttnn/cpp/ttnn/operations/normalization/rmsnorm_distributed/device/kernels/compute/rmsnorm_post_allgather_metal2.cpp, having: bias}
      - {verdict: WRONG-RESULT, rule: R-OP, calls: ttnn.rms_norm_post_all_gather, class: "LayerNormPostAllGatherDeviceOperation::LayerNormPostAllGatherProgramFactory", having: bias}
  - reason: A reduction takes int32 with a 16-bit Dest, which the LLK asserts against.
    tracked: corpora/reproducers/ops/max-int32-narrow-dest.yaml
    covers:
      - {verdict: ASSERT, rule: N-FW-7, kernel: ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/compute/reduce.cpp, having: [int32, compute_kernel_config.fp32_dest_acc_en=False]}
  - reason: Argmax rounds each page of its result up to 32 bytes, though pages in L1 are aligned to 16.
    tracked: corpora/reproducers/ops/argmax-writes-past-result.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-SAN-1, kernel: ttnn/cpp/ttnn/operations/reduction/argmax/device/kernels/reader_argmax_interleaved_multicore.cpp, having: L1}
      - {verdict: CORRUPTION, rule: N-SAN-1, kernel: ttnn/cpp/ttnn/operations/reduction/argmax/device/kernels/reader_argmax_interleaved_multicore.cpp, having: memory_config.L1}
  - reason: Welford's group norm unpacks float32 to Dest with the unpacker still set up for another buffer.
    tracked: corpora/reproducers/ops/group-norm-stale-format.yaml
    covers:
      - {verdict: ASSERT, rule: N-FW-7, kernel: ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/compute/welford_groupnorm.cpp, having: [float32, use_welford=True]}
      - {verdict: ASSERT, rule: N-FW-7, kernel: ttnn/cpp/ttnn/operations/normalization/groupnorm/device/kernels/compute/welford_groupnorm_sharded_v2.cpp, having: [float32, use_welford=True]}
