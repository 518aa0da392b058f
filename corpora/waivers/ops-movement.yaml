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
  - reason: index_fill gives every core of the grid a whole shard of rows, and those past the last wrap round to the first.
    tracked: corpora/reproducers/ops/index-fill-spare-core.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-ORD-8, kernel: ttnn/cpp/ttnn/operations/index_fill/device/kernels/writer_index_fill.cpp, having: HEIGHT_SHARDED}
  - reason: Reshard looks for a row's last shard as if the grid began at core (0, 0), and overruns a table on the host.
    tracked: corpora/reproducers/ops/reshard-offset-grid-crash.yaml
    covers:
      - {verdict: HOST-CRASH, rule: R-HOST, calls: [ttnn.reshard, ttnn.to_memory_config], having: [row-major, offset grid, ragged shard columns]}
  - reason: Fold takes a shard's padded width for the count of channels.
    tracked: corpora/reproducers/ops/fold-keeps-padding.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: N-INIT-2, kernel: ttnn/cpp/ttnn/operations/data_movement/fold/device/kernels/dataflow/writer_dfb2dram_for_rm_input.cpp, having: sharded}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "Fold::MultiCoreDRAMFold", having: ragged shard columns}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "Fold::MultiCoreDRAMFold", having: [tiled, sharded, odd width]}
  - reason: Where its pixels are not aligned, a height-sharded fold copies two bytes for each element.
    tracked: corpora/reproducers/ops/fold-float32-halves.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: N-INIT-2, kernel: ttnn/cpp/ttnn/operations/data_movement/fold/device/kernels/dataflow/writer_dfb2s_row_major.cpp, having: float32}
      - {verdict: WRONG-RESULT, rule: N-INIT-3, kernel: ttnn/cpp/ttnn/operations/data_movement/fold/device/kernels/dataflow/writer_dfb2s_row_major.cpp, having: float32}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "Fold::MultiCore", having: [float32, rows not of 16 bytes]}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "Fold::MultiCore", having: [float32, tiled, odd width]}
  - reason: plus_one takes a shard to have one row.
    tracked: corpora/reproducers/ops/plus-one-first-row.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: R-OP, calls: ttnn.plus_one, having: sharded}
  - reason: A sharded untilize keeps the rows that pad each matrix, but its result's layout has none.
    tracked: corpora/reproducers/ops/untilize-keeps-padding.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: R-OP, class: "UntilizeDeviceOperation::UntilizeMultiCoreInputAndOutputShardTypeAndShardSpecIdenticalProgramFactory", having: [odd height, batched]}
  - reason: A sharded concat joins whole rows of the shards, though they are wider than the tensors.
    tracked: corpora/reproducers/ops/concat-keeps-padding.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: N-INIT-2, kernel: ttnn/cpp/ttnn/operations/data_movement/concat/device/kernels/dataflow/reader_height_sharded_width_concat_two_tensors.cpp, having: ND_SHARDED}
      - {verdict: WRONG-RESULT, rule: N-INIT-2, kernel: ttnn/cpp/ttnn/operations/data_movement/sharded/device/kernels/dataflow/writer_unary_stick_layout_sharded_blocks_interleaved_start_id_metal2.cpp, calls: ttnn.concat, having: ND_SHARDED}
      - {verdict: WRONG-RESULT, rule: R-OP, calls: ttnn.concat, having: [row-major, ND_SHARDED, odd width]}
  - reason: Fold's writer splits a row among shards by the aligned size of a page, and not by its own size.
    tracked: corpora/reproducers/ops/fold-narrow-shards.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: N-INIT-3, kernel: ttnn/cpp/ttnn/operations/data_movement/fold/device/kernels/dataflow/writer_dfb2dram_for_rm_input.cpp, having: ND_SHARDED}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "Fold::MultiCoreDRAMFold", calls: ttnn.fold, having: [row-major, ND_SHARDED]}
  - reason: Where an ND shard holds whole rows, fold's reader takes another dimension for the pages of a row.
    tracked: corpora/reproducers/ops/fold-narrow-shards.yaml
    covers:
      - {verdict: ASSERT, rule: N-FW-7, kernel: ttnn/cpp/ttnn/operations/data_movement/fold/device/kernels/dataflow/reader_dram2dfb_for_rm_input.cpp, having: ND_SHARDED}
