llkfuzz: 1
# What `fuzz ops` finds in the pinned release's ops that move data.
pinned: true
waivers:
  - reason: Permute does not widen a bfloat8_b tensor that is sharded or has more than four dimensions.
    tracked: corpora/reproducers/ops/permute-block-floats.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-CB-8, kernel: ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/compute/transpose_xw_tiled.cpp, having: bfloat8_b}
      - {arch: blackhole, verdict: LATENT, rule: N-OWN-2, kernel: ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/compute/transpose_xw_tiled.cpp, having: bfloat8_b}
      - {arch: blackhole, verdict: CORRUPTION, rule: N-PKT-2, kernel: ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/dataflow/reader_permute_interleaved_tiled_generic.cpp, having: bfloat8_b}
      - {verdict: WRONG-RESULT, rule: N-INIT-2, kernel: ttnn/cpp/ttnn/operations/data_movement/permute/device/kernels/dataflow/writer_permute_interleaved_tiled_generic.cpp, having: bfloat8_b}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "PermuteDeviceOperation::MultiCoreTiledGeneric", having: bfloat8_b}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "PermuteDeviceOperation::MultiCoreTileRowInvariant", having: bfloat8_b}
  - reason: The row-major copy's reader does not cut a row's first piece to the row's width.
    tracked: corpora/reproducers/ops/copy-wide-shard-hangs.yaml
    covers:
      - {verdict: DEADLOCK, rule: N-CB-2, kernel: ttnn/cpp/ttnn/operations/data_movement/copy/device/kernels/redistribute_pages_row_major_writer.cpp}
      - {verdict: CORRUPTION, rule: N-SAN-1, kernel: ttnn/cpp/ttnn/operations/data_movement/copy/device/kernels/redistribute_pages_row_major_reader.cpp}
  - reason: Embedding fills every row of its output's shards, and so reads indices past the last.
    tracked: corpora/reproducers/ops/embedding-ragged-shard.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-OWN-1, kernel: ttnn/cpp/ttnn/operations/embedding/device/kernels/dataflow/embeddings.cpp}
      - {verdict: LATENT, rule: N-OWN-2, kernel: ttnn/cpp/ttnn/operations/embedding/device/kernels/dataflow/embeddings.cpp}
      - {verdict: CORRUPTION, rule: N-INIT-1, kernel: ttnn/cpp/ttnn/operations/embedding/device/kernels/dataflow/embeddings.cpp, having: memory_config.sharded}
  - reason: Embedding spaces its slots for the alignment of the indices' memory, and reads into them from the table's.
    tracked: corpora/reproducers/ops/embedding-misaligned.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-PKT-2, kernel: ttnn/cpp/ttnn/operations/embedding/device/kernels/dataflow/embedding_ind_tilized.cpp}
      - {verdict: CORRUPTION, rule: N-PKT-2, kernel: ttnn/cpp/ttnn/operations/embedding/device/kernels/dataflow/embeddings.cpp}
  - reason: Untilize with unpadding writes a whole shard on cores of the grid that hold none.
    tracked: corpora/reproducers/ops/unpad-spare-core.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-SAN-1, kernel: ttnn/cpp/ttnn/operations/data_movement/untilize_with_unpadding/device/kernels/dataflow/writer_unary_unpad_batch_rows_sharded.cpp}
      - {verdict: CORRUPTION, rule: N-OWN-1, kernel: ttnn/cpp/ttnn/operations/data_movement/untilize_with_unpadding/device/kernels/dataflow/writer_unary_unpad_batch_rows_sharded.cpp}
  - reason: Filling the padding of column-major block shards takes each shard's row for its column.
    tracked: corpora/reproducers/ops/fill-pad-column-major.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-OWN-1, kernel: ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/dataflow/fill_pad_sharded_writer.cpp, having: [BLOCK_SHARDED, COL_MAJOR]}
      - {verdict: LATENT, rule: N-OWN-2, kernel: ttnn/cpp/ttnn/operations/data_movement/fill_pad/device/kernels/dataflow/fill_pad_sharded_reader.cpp, having: [BLOCK_SHARDED, COL_MAJOR]}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "FillPadDeviceOperation::FillPadL1ShardedProgramFactory", having: [BLOCK_SHARDED, COL_MAJOR]}
