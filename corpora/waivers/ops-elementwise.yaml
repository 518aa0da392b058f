llkfuzz: 1
# What `fuzz ops` finds in the pinned release's elementwise ops.
pinned: true
waivers:
  - reason: A binary op gives its arguments to the cores that hold the shards, and runs its kernels on sub_core_grids.
    tracked: corpora/reproducers/ops/binary-cores-miss-shards.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-OWN-3, kernel: ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_no_bcast.cpp, having: sub_core_grids}
      - {verdict: DEADLOCK, rule: N-CB-2, kernel: ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_no_bcast.cpp, having: sub_core_grids}
      - {verdict: LATENT, rule: N-OWN-2, kernel: ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_no_bcast.cpp, having: sub_core_grids}
      - {verdict: CORRUPTION, rule: N-OWN-3, kernel: ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/dataflow/reader_interleaved_no_bcast.cpp, having: sub_core_grids}
      - {verdict: DEADLOCK, rule: N-CB-2, kernel: ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/dataflow/reader_interleaved_no_bcast.cpp, having: sub_core_grids}
      - {verdict: HOST-CRASH, rule: R-HOST, class: Segmentation fault, having: [sharded, 1.sharded, sub_core_grids]}
      - verdict: HOST-CRASH
        rule: R-HOST
        class: Segmentation fault
        calls: [ttnn.add*, ttnn.subtract*, ttnn.multiply*, ttnn.rsub*, ttnn.div*, ttnn.squared_difference*, ttnn.eq, ttnn.ne, ttnn.lt,
                ttnn.le, ttnn.gt, ttnn.ge, "ttnn.??_", ttnn.logical_*, ttnn.logaddexp*, ttnn.ldexp*, ttnn.bias_gelu*]
        having: [sharded, sub_core_grids]
  - reason: The ternary ops read the two-dimensional shard spec of a tensor that has none.
    tracked: corpora/reproducers/ops/ternary-nd-shards-crash.yaml
    covers:
      - {verdict: HOST-CRASH, rule: R-HOST, calls: [ttnn.where, ttnn.addcmul, ttnn.addcdiv, ttnn.lerp, ttnn.mac, "ttnn.*_bw"], having: ND_SHARDED}
      - {verdict: HOST-CRASH, rule: R-HOST, calls: [ttnn.where, ttnn.addcmul, ttnn.addcdiv, ttnn.lerp, ttnn.mac, "ttnn.*_bw"], having: 1.ND_SHARDED}
      - {verdict: HOST-CRASH, rule: R-HOST, calls: [ttnn.where, ttnn.addcmul, ttnn.addcdiv, ttnn.lerp, ttnn.mac, "ttnn.*_bw"], having: 2.ND_SHARDED}
      - {verdict: HOST-CRASH, rule: R-HOST, class: Segmentation fault, calls: "ttnn.*_bw", having: memory_config.ND_SHARDED}
  - reason: The ternary ops take the width of an operand of rank 1 for its height, and so do not broadcast its row.
    tracked: corpora/reproducers/ops/ternary-rank-1-operand.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-SAN-1, kernel: ttnn/cpp/ttnn/operations/eltwise/ternary/device/kernels/dataflow/ternary_reader_rowbcast_ttt.cpp}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "TernaryDeviceOperation::TernaryProgramFactory", having: 1.rank under 2}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "TernaryDeviceOperation::TernaryProgramFactory", having: 2.rank under 2}
  - reason: pow_bw gives infinity where its input is 0.
    tracked: corpora/reproducers/ops/pow-bw-at-zero.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: R-OP, calls: ttnn.pow_bw, class: "BinaryNgDeviceOperation::ProgramFactory", having: 2=positive}
  - reason: What an op makes of a tile's padding sets the exponent of a block that holds data too.
    tracked: corpora/reproducers/ops/divide-padding-spoils-block.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: R-OP, class: padding, fuzz_only: true}
  - reason: An in-place comparison subtracts uint8 on the matrix unit, which writes 32-bit rows, with Dest set up for 16.
    tracked: corpora/reproducers/ops/compare-uint8-in-place.yaml
    covers:
      - {verdict: UNDEFINED, rule: T-UB-8, kernel: ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_binary_no_bcast.cpp, having: uint8}
      - {verdict: MISMATCH, rule: M-DEST-INDEX, class: past the section, kernel: ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_binary_no_bcast.cpp, having: uint8}
      - {verdict: WRONG-RESULT, rule: N-INIT-2, kernel: ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_binary_no_bcast.cpp, having: uint8}
      - {verdict: WRONG-RESULT, rule: N-INIT-2, kernel: ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/writer_interleaved_no_bcast.cpp, having: uint8}
      - {verdict: MISMATCH, rule: M-FORMAT, kernel: ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_binary_scalar.cpp, calls: "ttnn.??_", having: uint8}
      - {verdict: UNDEFINED, rule: T-UB-8, kernel: ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_binary_scalar.cpp, calls: "ttnn.??_", having: uint8}
      - {verdict: WRONG-RESULT, rule: N-INIT-2, kernel: ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/dataflow/writer_interleaved_scalar.cpp, calls: "ttnn.??_", having: uint8}
  - reason: The tiles of the last shard are counted from the last five dimensions only.
    tracked: corpora/reproducers/ops/sharded-rank-6-tiles.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: N-INIT-3, kernel: ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/compute/eltwise_sfpu_metal2.cpp, having: [rank over 4, sharded]}
      - {verdict: WRONG-RESULT, rule: N-INIT-3, kernel: ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_binary_scalar.cpp, having: [rank over 4, sharded]}
      - {verdict: WRONG-RESULT, rule: N-INIT-3, kernel: ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels/compute/eltwise_binary_sfpu_scalar.cpp, having: [rank over 4, sharded]}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "UnaryDeviceOperation::ProgramFactory", having: [rank over 4, sharded]}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "BinaryNgDeviceOperation::ProgramFactory", having: [rank over 4, sharded]}
  - reason: A row-major unary op takes each page of its input for the same page of its result, though their widths differ.
    tracked: corpora/reproducers/ops/unary-row-major-pages.yaml
    covers:
      - {verdict: CORRUPTION, rule: N-CB-8, kernel: ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary.cpp, having: row-major}
      - {verdict: CORRUPTION, rule: N-PKT-2, kernel: ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary.cpp, having: row-major}
      - {verdict: CORRUPTION, rule: N-SAN-1, kernel: ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary.cpp, having: row-major}
      - {verdict: CORRUPTION, rule: N-OWN-1, kernel: ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/reader_unary.cpp, having: row-major}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "UnaryDeviceOperation::ProgramFactory", having: [row-major, WIDTH_SHARDED]}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "UnaryDeviceOperation::ProgramFactory", having: [row-major, BLOCK_SHARDED]}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "UnaryDeviceOperation::ProgramFactory", having: [row-major, memory_config.WIDTH_SHARDED]}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "UnaryDeviceOperation::ProgramFactory", having: [row-major, memory_config.BLOCK_SHARDED]}
      - {verdict: CORRUPTION, rule: N-SAN-1, kernel: ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary.cpp, having: [row-major, output_tensor.sharded]}
      - {verdict: CORRUPTION, rule: N-SAN-1, kernel: ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary.cpp, having: [row-major, memory_config.sharded]}
      - {verdict: CORRUPTION, rule: N-OWN-1, kernel: ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary.cpp, having: [row-major, output_tensor.sharded]}
      - {verdict: CORRUPTION, rule: N-OWN-1, kernel: ttnn/cpp/ttnn/operations/eltwise/unary/device/kernels/dataflow/writer_unary.cpp, having: [row-major, memory_config.sharded]}
  - reason: A row-major binary op takes each row of its result for one page, though a narrower shard splits it.
    tracked: corpora/reproducers/ops/binary-row-major-pages.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: N-INIT-3, kernel: ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/writer_interleaved_rm_no_bcast.cpp}
      - {verdict: WRONG-RESULT, rule: R-OP, class: "BinaryNgDeviceOperation::ProgramFactory", having: [row-major, memory_config.ND_SHARDED]}
  - reason: A bitcast to float32 unpacks its floats to SrcA, which drops their low bits.
    tracked: corpora/reproducers/ops/bitcast-loses-bits.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: R-OP, calls: ttnn.bitcast, having: [uint32, 1=float32]}
  - reason: A binary op gives a whole shard of work to a core of the result's grid that holds none.
    tracked: corpora/reproducers/ops/binary-spare-core-hangs.yaml
    covers:
      - {verdict: DEADLOCK, rule: N-CB-2, kernel: ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_no_bcast.cpp, having: [L1, 1.L1, memory_config.sharded]}
      - {verdict: DEADLOCK, rule: N-CB-2, kernel: ttnn/cpp/ttnn/operations/eltwise/binary_ng/device/kernels_ng/dataflow/reader_interleaved_no_bcast.cpp, having: [L1, 1.L1, output_tensor.sharded]}
  - reason: hypot keeps the squares of block floats as block floats, which lose the small ones.
    tracked: corpora/reproducers/ops/hypot-block-squares.yaml
    covers:
      - {verdict: WRONG-RESULT, rule: R-OP, calls: ttnn.hypot, having: bfloat8_b}
      - {verdict: WRONG-RESULT, rule: R-OP, calls: ttnn.hypot, having: 1.bfloat8_b}
