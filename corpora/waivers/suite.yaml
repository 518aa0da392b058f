llkfuzz: 1
# What the checks find in tests of the pinned release's own suite, which pass all the same.
waivers:
  - reason: The tests' barrier counts arrivals on a semaphore whose maximum is 1. It only polls, so the maximum has no part.
    tracked: docs/suite.md
    covers:
      - verdict: UNDEFINED
        rule: T-UB-2
        class: a semaphore is posted at its maximum
        kernel: tt_metal/tt-llk/tests/helpers/include/barrier.h
  - reason: The test's deepest arm gives a MOP 128 turns, and Wormhole keeps seven bits of the count.
    tracked: docs/suite.md
    covers:
      - arch: wormhole
        verdict: UNDEFINED
        rule: T-ENC-2
        class: a MOP loop count does not fit its field
        kernel: tt_metal/tt-llk/tests/sources/fp32_dest_acc_cfg_occupancy_test.cpp
  - reason: With a 32-bit Dest and 16-bit registers, fast tilize has the packer read Float32 from 16-bit rows.
    tracked: corpora/reproducers/layout/fast-tilize-float32-source.yaml
    covers:
      - arch: wormhole
        verdict: UNDEFINED
        rule: T-UB-8
        function: _llk_pack_fast_tilize_block_
        class: the packer cannot read this format from Dest as it is set
        kernel: tt_metal/tt-llk/tests/sources/fast_tilize_test.cpp
  - reason: A read of SrcA through the debug array releases banks that the matrix unit does not own.
    tracked: corpora/reproducers/movement/debug-read-releases-srca.yaml
    covers:
      - arch: blackhole
        verdict: UNDEFINED
        rule: T-UB-3
        function: dbg_get_array_row
        kernel: tt_metal/tt-llk/tests/sources/dbg_get_array_row_srca_test.cpp
  - reason: The custom matmuls let the row of SrcB wrap round, which the ISA once described and now leaves undefined.
    tracked: docs/suite.md
    covers:
      - arch: blackhole
        verdict: UNDEFINED
        rule: T-UB-5
        class: an UNPACR writes past the last row of a source register
        kernel: tt_metal/tt-llk/tt_llk_blackhole/llk_lib/experimental/llk_unpack_AB_custom_mm.h
      - arch: blackhole
        verdict: UNDEFINED
        rule: T-UB-5
        class: an UNPACR writes past the last row of a source register
        kernel: tt_metal/tt-llk/tt_llk_blackhole/llk_lib/experimental/llk_unpack_AB_compressed_custom_mm.h
  - reason: The compressed matmul unpacks Bfp4_b and Bfp2_b under the output format Bfp8_b.
    tracked: docs/suite.md
    covers:
      - arch: blackhole
        verdict: UNDEFINED
        rule: T-UB-5
        class: the unpacker has no such format conversion into a source register
        kernel: tt_metal/tt-llk/tt_llk_blackhole/llk_lib/experimental/llk_unpack_AB_compressed_custom_mm.h
  - reason: The compressed matmuls skip a tile of zeros with a ZEROACC of face 255, which only moves the counters.
    tracked: docs/suite.md
    covers:
      - arch: blackhole
        verdict: UNDEFINED
        rule: T-UB-10
        class: ZEROACC names a face past the end of Dest
        kernel: tt_metal/tt-llk/tt_llk_blackhole/llk_lib/experimental/llk_math_compressed_custom_mm.h
      - arch: blackhole
        verdict: UNDEFINED
        rule: T-UB-10
        class: ZEROACC names a face past the end of Dest
        kernel: tt_metal/tt-llk/tt_llk_blackhole/llk_lib/experimental/llk_math_face_compressed_mm.h
  - reason: The face-compressed matmul stores the next base addresses some 48 instructions ahead, with no wait for TRISC_CFG.
    tracked: docs/suite.md
    covers:
      - arch: blackhole
        verdict: LIVE-BUG
        rule: STORE_OVERTAKES
        function: _llk_unpack_AB_face_compressed_mm_
        kernel: tt_metal/tt-llk/tt_llk_blackhole/llk_lib/experimental/llk_unpack_AB_face_compressed_mm.h
  - reason: The large top-k changes Dest's zero flag after its transposes, with no drain of the FPU.
    tracked: docs/suite.md
    covers:
      - arch: blackhole
        verdict: LIVE-BUG
        rule: DRAIN_REARMED
        function: leave_transpose_cfg_block
        kernel: tt_metal/tt-llk/tt_llk_blackhole/common/inc/sfpu/experimental/ckernel_sfpu_topk_xl.h
  - reason: A UInt16 broadcast into a 32-bit Dest clears the zero flag under its own moves.
    tracked: corpora/reproducers/sequences/uint16-broadcast-zero-flag.yaml
    covers:
      - arch: wormhole
        verdict: LIVE-BUG
        rule: NO_UNIT_DRAIN
        function: _llk_math_eltwise_unary_datacopy_
        class: FPU
        kernel: tt_metal/tt-llk/tests/sources/unpack_A_test.cpp
