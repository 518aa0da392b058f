llkfuzz: 1
# What `fuzz ops` finds in the pinned release. A wrong result is named by its program factory and the traits that it needs.
pinned: true
waivers:
  - reason: The UNPACR of zeros that follows an unpack to Dest keeps the tile's 32-bit format and counters.
    tracked: corpora/reproducers/movement/unpack-to-dest-workaround.yaml
    covers:
      - {arch: wormhole, verdict: UNDEFINED, rule: T-UB-5, kernel: tt_metal/tt-llk/tt_llk_wormhole_b0/common/inc/cunpack_common.h}
  - reason: Pad gives a float32 tensor's kernels two bfloat16 copies of the value.
    tracked: corpora/reproducers/ops/pad-float32-value.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: R-OP, class: "PadDeviceOperation::PadRmReaderWriterMultiCoreDefaultProgramFactory", having: float32}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "PadDeviceOperation::PadRmReaderWriterProgramFactory", having: float32}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "PadDeviceOperation::PadTileCoreProgramFactory", having: float32}
  - reason: Over the last dimension, moreh's layer norm sends a row of the statistics, which lie in a column.
    tracked: corpora/reproducers/ops/moreh-layer-norm-mean.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: R-OP, calls: ttnn.moreh_layer_norm, having: [mean, 1=1]}
  - reason: Clone runs its sharded kernels on cores of the grid that hold no shard.
    tracked: corpora/reproducers/ops/clone-spare-core.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-OWN-1, kernel: ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/write_kernel_sharded.cpp}
      - {verdict: LATENT, rule: N-OWN-2, kernel: ttnn/cpp/ttnn/operations/data_movement/clone/device/kernels/read_kernel_sharded.cpp}
  - reason: Attention's in-place matmul pushes pages that it has not reserved.
    tracked: corpora/reproducers/ops/attention-pushes-unreserved.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-CB-7, kernel: ttnn/cpp/ttnn/operations/transformer/sdpa/device/kernels/compute/compute_common.hpp}
  - reason: manual_seed returns a tensor that no kernel writes.
    tracked: corpora/reproducers/ops/manual-seed-result.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: N-INIT-3, kernel: ttnn/cpp/ttnn/operations/reduction/manual_seed/device/kernels/compute/manual_seed_set_seed.cpp}
  - reason: Repeat spaces its slots for L1's alignment, and reads into them from DRAM.
    tracked: corpora/reproducers/ops/repeat-misaligned.yaml
    covers:
      - {arch: wormhole, verdict: CORRUPTION, rule: N-PKT-2, kernel: ttnn/cpp/ttnn/operations/data_movement/repeat/codegen/kernels/reader_repeat_last_dim_rm.cpp}
  - reason: A row-major reduction clears a slab with one read and fills it with others, with no barrier between.
    tracked: corpora/reproducers/ops/sum-row-major-race.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-RD-1, kernel: ttnn/cpp/ttnn/operations/reduction/generic/device/kernels/dataflow/reduce_rm_dataflow_common.hpp}
