llkfuzz: 1
# Known faults in tilize, untilize and row packing.
pinned: true
waivers:
  - reason: After a tile of short faces is tilized to Dest, the next is read as if its faces had 16 rows.
    tracked: corpora/reproducers/layout/tilize-short-faces-to-dest.yaml
    covers:
      - arch: wormhole
        verdict: UNDEFINED
        rule: T-UB-5
        function: tilize
        thread: unpack
        class: an UNPACR reads outside L1
        ops: tilize
        where:
          - {unpack_dst_format: [Float32, Int32, UInt32], face_r_dim: [1, 2, 4], ct_dim: [511, 512], num_tiles: [2, 3],
             address: l1_end-131072}
  - reason: The UNPACR that hands over a bank reads one tile past the block, and so past L1 when the block ends there.
    tracked: corpora/reproducers/layout/untilize-reads-past-block.yaml
    covers:
      - arch: blackhole
        verdict: UNDEFINED
        rule: T-UB-5
        function: unpack_untilize
        thread: unpack
        class: an UNPACR reads outside L1
        ops: unpack_untilize
        where:
          - {unpack_src_format: Float32, block_tile_cols: 2, address: l1_end-8192}
          - {unpack_src_format: [Lf8, Fp8_e4m3, Int8, UInt8], block_tile_cols: 8, address: l1_end-8192}
  - reason: With a 32-bit Dest and 16-bit registers, fast tilize has the packer read Float32 from 16-bit rows, which the
      ISA leaves undefined.
    tracked: corpora/reproducers/layout/fast-tilize-float32-source.yaml
    covers:
      - arch: wormhole
        verdict: UNDEFINED
        rule: T-UB-8
        function: fast_tilize
        thread: pack
        class: the packer cannot read this format from Dest as it is set
        ops: fast_tilize
        where:
          - {unpack_dst_format: [Float16_b, Float16], pack_src_format: Float32}
      - arch: wormhole
        verdict: UNDEFINED
        rule: T-UB-8
        function: api.fast_tilize
        thread: pack
        class: the packer cannot read this format from Dest as it is set
        ops: api.fast_tilize
        where:
          - {unpack_dst_format: [Float16_b, Float16], pack_src_format: Float32}
  - reason: Blocks of 9 to 16 tiles are refused, though the compute API documents them for SyncFull with a 16-bit Dest.
    tracked: corpora/reproducers/layout/pack-untilize-wide-block.yaml
    covers:
      - arch: blackhole
        verdict: FALSE-ASSERT
        rule: A-VALID
        function: _llk_pack_untilize_init_
        thread: pack
        class: a static_assert
        ops: pack_untilize
        where:
          - {block_ct_dim: [9, 16], dense: false}
  - reason: The packer's Dest capacity comes from the width of its source format, not from the mode of Dest.
    tracked: corpora/reproducers/layout/pack-rows-capacity.yaml
    covers:
      - arch: wormhole
        verdict: FALSE-ASSERT
        rule: A-VALID
        function: llk_pack_fast_tilize_block
        thread: pack
        class: "(tile_index<get_pack_dest_max_tiles<DST_SYNC_MODE>())"
        ops: api.fast_tilize
        where:
          - {pack_src_format: Tf32, dst_index: [4, 7]}
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-FAST-10
        function: llk_pack_fast_tilize_block
        thread: pack
        ops: api.fast_tilize
        where:
          - {dst_index: [0, 1, 3]}
          - {pack_src_format: [Float16_b, Float16], dst_index: [4, 7]}
          - {pack_src_format: [Bfp8_b, Bfp8], dst_index: [4, 7, 8, 15]}
      - arch: [wormhole, blackhole]
        verdict: FALSE-ASSERT
        rule: A-VALID
        function: llk_pack_rows
        thread: pack
        class: "(dst_index<get_pack_dest_max_tiles<DST_SYNC_MODE>())"
        ops: api.pack_rows
        where:
          - {dst_sync: SyncHalf, pack_src_format: Tf32, dst_index: [4, 7]}
          - {pack_src_format: Tf32, dst_index: [8, 15]}
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-DEST-1
        function: llk_pack_rows
        thread: pack
        class: a tile index past the Dest section
        ops: api.pack_rows
        where:
          - {dst_sync: SyncHalf, pack_src_format: [Float16_b, Float16, UInt16], dst_index: [4, 7]}
          - {dst_sync: SyncFull, pack_src_format: [Float16_b, Float16, UInt16], dst_index: [8, 15]}
          - {dst_sync: SyncHalf, pack_src_format: [Bfp8_b, Bfp8, Int8, UInt8], dst_index: [4, 7, 8, 15]}
          - {dst_sync: SyncFull, pack_src_format: [Bfp8_b, Bfp8, Int8, UInt8]}
  - reason: Only the first tile of the units is checked against the Dest section.
    tracked: corpora/reproducers/layout/fast-tilize-units-past-dest.yaml
    covers:
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-FAST-10
        function: llk_math_fast_tilize_block_
        thread: math
        class: units that end past the Dest section
        ops: api.fast_tilize
        where:
          - {dst_index: [0, 1, 3]}
          - {is_fp32_dest_acc_en: false, dst_index: [0, 1, 3, 4, 7]}
  - reason: llk_pack_untilize checks neither that the block is in the Dest section nor that it is in the row.
    tracked: corpora/reproducers/layout/pack-untilize-past-dest.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-UNTILIZE-4
        function: llk_pack_untilize
        thread: pack
        class: a block that ends past the Dest section
        ops: api.pack_untilize
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-UNTILIZE-13
        function: llk_pack_untilize
        thread: pack
        class: a block index past the row
        ops: api.pack_untilize
  - reason: Tilize and untilize init do not read back the unpacker's formats.
    tracked: corpora/reproducers/layout/tilize-unconfigured-format.yaml
    covers:
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-CFG-1
        function: llk_unpack_tilize_init
        thread: unpack
        class: configured for another format
        ops: api.tilize
        where:
          - {is_fp32_dest_acc_en: true}
          - {configured_src_format: [Float16_b, Float16, Float32, Bfp8_b, Bfp4_b, Bfp2_b, Bfp8, Bfp4, Bfp2, Lf8, Int32,
             UInt32, UInt16, Int8, UInt8]}
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-CFG-1
        function: llk_unpack_untilize_init
        thread: unpack
        class: configured for another format
        ops: api.unpack_untilize
        where:
          - {is_fp32_dest_acc_en: true}
          - {configured_src_format: [Float16_b, Float16, Float32, Bfp8_b, Bfp4_b, Bfp2_b, Bfp8, Bfp4, Bfp2, Lf8, Int32,
             UInt32, UInt16, Int8, UInt8]}
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-CFG-2
        function: llk_unpack_untilize_init
        thread: unpack
        class: configured for another register format
        ops: api.unpack_untilize
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-CFG-1
        function: llk_unpack_tilize_init
        thread: unpack
        class: configured for another format
        ops: api.tilize
        where:
          - {is_fp32_dest_acc_en: true}
          - {configured_src_format: [Float16_b, Float16, Float32, Bfp8_b, Bfp4_b, Bfp2_b, Bfp8, Bfp4, Bfp2, Lf8,
             Fp8_e4m3, Int32, UInt32, UInt16, Int8, UInt8]}
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-CFG-1
        function: llk_unpack_untilize_init
        thread: unpack
        class: configured for another format
        ops: api.unpack_untilize
        where:
          - {is_fp32_dest_acc_en: true}
          - {configured_src_format: [Float16_b, Float16, Float32, Bfp8_b, Bfp4_b, Bfp2_b, Bfp8, Bfp4, Bfp2, Lf8,
             Fp8_e4m3, Int32, UInt32, UInt16, Int8, UInt8]}
  - reason: The tilize and untilize calls do not check that their tiles lie in the circular buffer.
    tracked: corpora/reproducers/layout/tilize-past-buffer.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-CB-1
        function: llk_unpack_tilize_block
        thread: unpack
        ops: api.tilize
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-CB-1
        function: llk_unpack_tilizeA_B
        thread: unpack
        class: a tile index past the circular buffer
        ops: api.tilizeA_B
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-CB-1
        function: llk_unpack_untilize
        thread: unpack
        class: a block that ends past the circular buffer
        ops: api.unpack_untilize
  - reason: The tilize and untilize inits take any height of face.
    tracked: corpora/reproducers/layout/tilize-face-rows.yaml
    covers:
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-TILE-2
        function: _llk_unpack_tilize_init_
        thread: unpack
        ops: tilize
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-TILE-2
        function: _llk_unpack_tilizeA_B_init_
        thread: unpack
        ops: tilizeA_B
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-TILE-2
        function: _llk_unpack_untilize_init_
        thread: unpack
        ops: unpack_untilize
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-TILE-2
        function: _llk_pack_untilize_init_
        thread: pack
        ops: pack_untilize
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-TILE-2
        function: _llk_pack_init_
        thread: pack
        ops: tilize
        where:
          - {unpack_src_format: [Lf8, Fp8_e4m3, Int8, UInt8]}
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-TILE-2
        function: _llk_unpack_tilizeA_B_init_
        thread: unpack
        ops: tilizeA_B
        where:
          - {face_r_dim: [0, 3, 6, 12, 15, 17, 32]}
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-TILE-2
        function: _llk_pack_untilize_init_
        thread: pack
        ops: pack_untilize
        where:
          - {block_ct_dim: [1, 2, 4, 8]}
          - {block_ct_dim: 16, dense: true}
  - reason: Tilize init shares the unpacker's format predicate, which admits pairs that the ISA leaves undefined.
    tracked: corpora/reproducers/layout/tilize-format-pair.yaml
    covers:
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-FMT-1
        function: _llk_unpack_tilize_init_
        thread: unpack
        class: a float format other than Float32 unpacked to another format
        ops: tilize
        where:
          - {unpack_src_format: Float16_b, unpack_dst_format: Tf32}
          - {unpack_src_format: Lf8, unpack_dst_format: Float16}
          - {is_fp32_dest_acc_en: true, unpack_src_format: Tf32, unpack_dst_format: [Float16_b, Float16, Float32]}
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-FMT-1
        function: _llk_unpack_tilize_init_
        thread: unpack
        class: an integer format unpacked to another format
        ops: tilize
        where:
          - {unpack_src_format: Int8, unpack_dst_format: [Float16_b, Tf32]}
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-FMT-3
        function: _llk_unpack_tilize_init_
        thread: unpack
        class: Tf32 in L1, unpacked to a source register
        ops: tilize
        where:
          - {is_fp32_dest_acc_en: true}
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-FMT-1
        function: _llk_unpack_tilize_init_
        thread: unpack
        class: a float format other than Float32 unpacked to another format
        ops: tilize
        where:
          - {unpack_src_format: Float16_b, unpack_dst_format: Tf32}
          - {unpack_src_format: [Lf8, Fp8_e4m3], unpack_dst_format: Float16}
          - {is_fp32_dest_acc_en: true, unpack_src_format: Tf32, unpack_dst_format: [Float16_b, Float16, Float32]}
  - reason: The forms that only unpack to source registers accept 32-bit register formats.
    tracked: corpora/reproducers/layout/tilize-wide-datums-to-source.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-FMT-3
        function: _llk_unpack_tilizeA_B_init_
        thread: unpack
        class: 32-bit datums unpacked to a source register
        ops: tilizeA_B
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-FMT-3
        function: _llk_unpack_tilizeA_B_init_
        thread: unpack
        class: Tf32 in L1, unpacked to a source register
        ops: tilizeA_B
        where:
          - {is_fp32_dest_acc_en: true}
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-FMT-3
        function: _llk_unpack_fast_tilize_init_
        thread: unpack
        class: 32-bit datums unpacked to a source register
        ops: fast_tilize
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-FMT-3
        function: _llk_unpack_untilize_init_
        thread: unpack
        class: 32-bit datums unpacked to a source register
        ops: unpack_untilize
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-FMT-3
        function: _llk_unpack_untilize_init_
        thread: unpack
        class: Tf32 in L1, unpacked to a source register
        ops: unpack_untilize
        where:
          - {is_fp32_dest_acc_en: true}
  - reason: Block formats are accepted on the row-major side of tilize and untilize.
    tracked: corpora/reproducers/layout/tilize-block-format.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-TILIZE-1
        function: _llk_unpack_tilize_init_
        thread: unpack
        class: row-major input in a block format
        ops: tilize
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-TILIZE-1
        function: _llk_unpack_tilizeA_B_init_
        thread: unpack
        class: row-major input in a block format
        ops: tilizeA_B
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-UNTILIZE-1
        function: _llk_pack_untilize_init_
        thread: pack
        class: row-major output in a block format
        ops: pack_untilize
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-UNTILIZE-1
        function: _llk_pack_untilize_init_
        thread: pack
        class: row-major output in a block format
        ops: pack_untilize
        where:
          - {block_ct_dim: [1, 2, 4, 8]}
          - {block_ct_dim: 16, dense: true}
  - reason: A narrow tile of four faces is accepted.
    tracked: corpora/reproducers/layout/tilize-narrow-four-faces.yaml
    covers:
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-TILIZE-2
        function: _llk_unpack_tilize_init_
        thread: unpack
        class: a narrow tile of four faces
        ops: tilize
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-TILIZE-2
        function: _llk_unpack_tilizeA_B_init_
        thread: unpack
        class: a narrow tile of four faces
        ops: tilizeA_B
        where:
          - {zero_srcA: false}
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-TILIZE-2
        function: _llk_unpack_tilize_init_
        thread: unpack
        class: a narrow tile of four faces
        ops: tilize
        where:
          - {unpack_src_format: [Float16_b, Float16, Float32, Int32, UInt32, UInt16]}
  - reason: Narrow tiles are unimplemented for every format, and refused only for 8-bit ones.
    tracked: corpora/reproducers/layout/tilize-narrow-blackhole.yaml
    covers:
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-TILIZE-4
        function: _llk_unpack_tilize_init_
        thread: unpack
        class: a narrow tile of wider datums
        ops: tilize
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-TILIZE-4
        function: llk_unpack_tilize_init
        thread: unpack
        class: a narrow tile of wider datums
        ops: api.tilize
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-TILIZE-4
        function: llk_unpack_tilizeA_B_init
        thread: unpack
        class: a narrow tile of wider datums
        ops: api.tilizeA_B
  - reason: The width of a row is not checked, so it may be zero, or too long for the stride.
    tracked: corpora/reproducers/layout/tilize-row-width.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-TILIZE-5
        function: _llk_unpack_tilize_init_
        thread: unpack
        class: a row of no tiles
        ops: tilize
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-TILIZE-6
        function: _llk_unpack_tilize_init_
        thread: unpack
        class: a row too long for the stride
        ops: tilize
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-TILIZE-5
        function: llk_unpack_tilize_init
        thread: unpack
        class: a row of no tiles
        ops: api.tilize
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-TILIZE-5
        function: _llk_unpack_tilizeA_B_init_
        thread: unpack
        class: a row of no tiles
        ops: tilizeA_B
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-TILIZE-6
        function: _llk_unpack_tilizeA_B_init_
        thread: unpack
        class: a row too long for the stride
        ops: tilizeA_B
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-TILIZE-5
        function: _llk_unpack_untilize_pass_
        thread: unpack
        class: a row of no tiles
        ops: unpack_untilize
  - reason: Only the first address of a read is checked against L1, not the rows that follow it.
    tracked: corpora/reproducers/layout/tilize-rows-past-l1.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-TILIZE-7
        function: _llk_unpack_tilize_
        thread: unpack
        class: rows that end past the end of L1
        ops: tilize
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-TILIZE-7
        function: _llk_unpack_tilizeA_B_
        thread: unpack
        class: rows that end past the end of L1
        ops: tilizeA_B
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-L1-2
        function: _llk_unpack_untilize_pass_
        thread: unpack
        class: a tile that starts in L1 and ends past it
        ops: unpack_untilize
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-TILIZE-7
        function: _llk_unpack_tilize_
        thread: unpack
        class: lower faces that start past the end of L1
        ops: tilize
  - reason: The length of a narrow row is not checked, but for its upper bound on Blackhole.
    tracked: corpora/reproducers/layout/pack-untilize-narrow-row.yaml
    covers:
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-UNTILIZE-8
        function: _llk_pack_untilize_init_
        thread: pack
        class: a narrow row as wide as a tile
        ops: pack_untilize
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-UNTILIZE-8
        function: _llk_pack_untilize_init_
        thread: pack
        class: a narrow row of no datums
        ops: pack_untilize
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-UNTILIZE-9
        function: _llk_pack_untilize_init_
        thread: pack
        class: narrow rows that end inside a word
        ops: pack_untilize
  - reason: Each of fast tilize's limits on units is checked on one thread at most.
    tracked: corpora/reproducers/layout/fast-tilize-units.yaml
    covers:
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-FAST-3
        function: _llk_unpack_fast_tilize_block_
        thread: unpack
        class: a unit that is not 1, 2 or 3 tiles
        ops: fast_tilize
        where:
          - {num_faces: 4}
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-FAST-3
        function: _llk_math_fast_tilize_init_
        thread: math
        class: a unit that is not 1, 2 or 3 tiles
        ops: fast_tilize
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-FAST-4
        function: _llk_unpack_fast_tilize_block_
        thread: unpack
        ops: fast_tilize
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-FAST-5
        function: _llk_math_fast_tilize_block_
        thread: math
        class: an odd unit of 16x32 tiles
        ops: fast_tilize
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-FAST-5
        function: _llk_pack_fast_tilize_init_
        thread: pack
        class: an odd unit of 16x32 tiles
        ops: fast_tilize
  - reason: Fast tilize does not check its documented formats, sync mode or height of face.
    tracked: corpora/reproducers/layout/fast-tilize-unsupported.yaml
    covers:
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-FAST-6
        function: _llk_unpack_fast_tilize_block_
        thread: unpack
        class: an input format that is not listed
        ops: fast_tilize
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-FAST-7
        function: _llk_pack_fast_tilize_init_
        thread: pack
        class: an output format that is not listed
        ops: fast_tilize
        where:
          - {num_faces: 4}
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-FAST-9
        function: _llk_pack_fast_tilize_init_
        thread: pack
        class: SyncFull
        ops: fast_tilize
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-FAST-2
        function: llk_unpack_fast_tilize_init
        thread: unpack
        class: short faces
        ops: api.fast_tilize
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-FAST-2
        function: llk_pack_fast_tilize_init
        thread: pack
        class: short faces
        ops: api.fast_tilize
        where:
          - {dst_index: [0, 1, 3]}
          - {pack_src_format: [Float16_b, Float16], dst_index: [4, 7]}
          - {pack_src_format: [Bfp8_b, Bfp8], dst_index: [4, 7, 8, 15]}
