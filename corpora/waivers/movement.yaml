llkfuzz: 1
# Known faults in configuring, copying and packing on Wormhole and Blackhole.
pinned: true
waivers:
  - reason: The unpacker's format predicates accept pairs that are undefined behaviour.
    tracked: corpora/reproducers/movement/unpack-format-pairs.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-FMT-1
        function: _llk_unpack_hw_configure_
        ops: datacopy
        where:
          - {unpack_src_format: Tf32, unpack_dst_format: [Float16_b, Float16]}
          - {unpack_src_format: [Bfp8, Bfp4, Bfp2, Lf8, Fp8_e4m3], unpack_dst_format: Float16}
          - {unpack_src_format: [Bfp8_b, Bfp4_b, Bfp2_b, Int8], unpack_dst_format: Float16_b}
          - {unpack_src_format: [Bfp4_b, Bfp2_b], unpack_dst_format: Bfp8_b}
          - {unpack_src_format: [Bfp8_b, Bfp4_b, Bfp2_b, Float16_b, Int8], unpack_dst_format: Tf32,
             is_fp32_dest_acc_en: true, unpack_to_dest: false}
          - {unpack_src_format: Tf32, unpack_dst_format: Float32, is_fp32_dest_acc_en: true, unpack_to_dest: true}
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-FMT-1
        function: _llk_unpack_hw_configure_
        ops: configure
        where:
          - {unpack_src_format_a: Tf32, unpack_dst_format_a: [Float16_b, Float16]}
          - {unpack_src_format_a: [Bfp8, Bfp4, Bfp2, Lf8, Fp8_e4m3], unpack_dst_format_a: Float16}
          - {unpack_src_format_a: [Bfp8_b, Bfp4_b, Bfp2_b, Int8], unpack_dst_format_a: Float16_b}
          - {unpack_src_format_a: [Bfp4_b, Bfp2_b], unpack_dst_format_a: Bfp8_b}
          - {unpack_src_format_a: [Bfp8_b, Bfp4_b, Bfp2_b, Float16_b, Int8], unpack_dst_format_a: Tf32,
             is_fp32_dest_acc_en: true, unpack_to_dest: false}
          - {unpack_src_format_a: Tf32, unpack_dst_format_a: Float32, is_fp32_dest_acc_en: true, unpack_to_dest: true}
          - {unpack_src_format_b: Tf32, unpack_dst_format_b: [Float16_b, Float16]}
          - {unpack_src_format_b: [Bfp8, Bfp4, Bfp2, Lf8, Fp8_e4m3], unpack_dst_format_b: Float16}
          - {unpack_src_format_b: [Bfp8_b, Bfp4_b, Bfp2_b, Int8], unpack_dst_format_b: Float16_b}
          - {unpack_src_format_b: [Bfp4_b, Bfp2_b], unpack_dst_format_b: Bfp8_b}
          - {unpack_src_format_b: [Bfp8_b, Bfp4_b, Bfp2_b, Float16_b, Int8], unpack_dst_format_b: Tf32,
             is_fp32_dest_acc_en: true}
          - {unpack_src_format_b: Tf32, unpack_dst_format_b: Float32, is_fp32_dest_acc_en: true}
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-FMT-1
        function: _llk_unpack_reconfig_data_format_srca_impl_
        ops: reconfigure
        where:
          - {unpack_src_format_a: Tf32, unpack_dst_format_a: [Float16_b, Float16]}
          - {unpack_src_format_a: [Bfp8, Bfp4, Bfp2, Lf8, Fp8_e4m3], unpack_dst_format_a: Float16}
          - {unpack_src_format_a: [Bfp8_b, Bfp4_b, Bfp2_b, Int8], unpack_dst_format_a: Float16_b}
          - {unpack_src_format_a: [Bfp4_b, Bfp2_b], unpack_dst_format_a: Bfp8_b}
          - {unpack_src_format_a: [Bfp8_b, Bfp4_b, Bfp2_b, Float16_b, Int8], unpack_dst_format_a: Tf32,
             is_fp32_dest_acc_en: true, unpack_to_dest: false}
          - {unpack_src_format_a: Tf32, unpack_dst_format_a: Float32, is_fp32_dest_acc_en: true, unpack_to_dest: true}
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-FMT-1
        function: _llk_unpack_reconfig_data_format_srcb_impl_
        ops: reconfigure
        where:
          - {unpack_src_format_b: Tf32, unpack_dst_format_b: [Float16_b, Float16]}
          - {unpack_src_format_b: [Bfp8, Bfp4, Bfp2, Lf8, Fp8_e4m3], unpack_dst_format_b: Float16}
          - {unpack_src_format_b: [Bfp8_b, Bfp4_b, Bfp2_b, Int8], unpack_dst_format_b: Float16_b}
          - {unpack_src_format_b: [Bfp4_b, Bfp2_b], unpack_dst_format_b: Bfp8_b}
          - {unpack_src_format_b: [Bfp8_b, Bfp4_b, Bfp2_b, Float16_b, Int8], unpack_dst_format_b: Tf32,
             is_fp32_dest_acc_en: true}
          - {unpack_src_format_b: Tf32, unpack_dst_format_b: Float32, is_fp32_dest_acc_en: true}
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-FMT-3
        function: _llk_unpack_A_init_
        ops: datacopy
        where:
          - {unpack_src_format: Tf32, unpack_to_dest: false}

  - reason: The packer's format predicate accepts pairs that its last conversion cannot make.
    tracked: corpora/reproducers/movement/pack-format-pairs.yaml
    covers:
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-FMT-7
        function: _llk_pack_hw_configure_
        ops: datacopy
        where:
          - {pack_src_format: [Bfp4_b, Bfp2_b, Bfp4, Bfp2], pack_dst_format: [Float16_b, Float16, Float32, Tf32, Bfp8_b,
             Bfp4_b, Bfp2_b, Bfp8, Bfp4, Bfp2, Lf8]}
          - {pack_src_format: Float32, pack_dst_format: [Tf32, Int32, Int8, UInt8]}
          - {pack_src_format: [Float16_b, Float16], pack_dst_format: Int8}
          - {pack_src_format: Int32, pack_dst_format: [Float16_b, Float32, Tf32, Int8, UInt8]}
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-FMT-7
        function: _llk_pack_reconfig_data_format_
        ops: reconfigure
        where:
          - {pack_src_format: [Bfp4_b, Bfp2_b, Bfp4, Bfp2], pack_dst_format: [Float16_b, Float16, Float32, Tf32, Bfp8_b,
             Bfp4_b, Bfp2_b, Bfp8, Bfp4, Bfp2, Lf8]}
          - {pack_src_format: Float32, pack_dst_format: [Tf32, Int32, Int8, UInt8]}
          - {pack_src_format: [Float16_b, Float16], pack_dst_format: Int8}
          - {pack_src_format: Int32, pack_dst_format: [Float16_b, Float32, Tf32, Int8, UInt8]}
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-FMT-7
        function: _llk_pack_hw_configure_
        ops: datacopy
        where:
          - {pack_src_format: [Bfp4_b, Bfp2_b, Bfp4, Bfp2], pack_dst_format: [Float16_b, Float16, Float32, Tf32, Bfp8_b,
             Bfp4_b, Bfp2_b, Bfp8, Bfp4, Bfp2, Lf8, Fp8_e4m3]}
          - {pack_src_format: Float32, pack_dst_format: [Tf32, Int32, UInt32, Int8, UInt8]}
          - {pack_src_format: [Float16_b, Float16], pack_dst_format: [Int8, UInt8]}
          - {pack_src_format: [Int32, UInt32], pack_dst_format: [Float16_b, Float32, Tf32, Int8, UInt8]}
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-FMT-7
        function: _llk_pack_reconfig_data_format_
        ops: reconfigure
        where:
          - {pack_src_format: [Bfp4_b, Bfp2_b, Bfp4, Bfp2], pack_dst_format: [Float16_b, Float16, Float32, Tf32, Bfp8_b,
             Bfp4_b, Bfp2_b, Bfp8, Bfp4, Bfp2, Lf8, Fp8_e4m3]}
          - {pack_src_format: Float32, pack_dst_format: [Tf32, Int32, UInt32, Int8, UInt8]}
          - {pack_src_format: [Float16_b, Float16], pack_dst_format: [Int8, UInt8]}
          - {pack_src_format: [Int32, UInt32], pack_dst_format: [Float16_b, Float32, Tf32, Int8, UInt8]}

  - reason: The packer accepts a Float16 source format with a 32-bit Dest.
    tracked: corpora/reproducers/movement/pack-float16-from-wide-dest.yaml
    covers:
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-FMT-9
        function: _llk_pack_hw_configure_
        ops: datacopy
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-FMT-9
        function: _llk_pack_reconfig_data_format_
        ops: reconfigure

  - reason: A first configure accepts 8-bit integers with a 16-bit Dest, which a reconfigure refuses.
    tracked: corpora/reproducers/movement/int8-in-narrow-dest.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-FMT-5
        function: _llk_unpack_hw_configure_
        ops: datacopy
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-FMT-5
        function: _llk_math_hw_configure_
        ops: datacopy

  - reason: The packer takes any height of face.
    tracked: corpora/reproducers/movement/pack-face-rows.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-TILE-2
        function: _llk_pack_init_
        ops: datacopy
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-TILE-2
        function: _llk_pack_init_
        ops: pack
        where:
          - {num_tiles: 1}
          - {face_r_dim: [17, 32]}
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-TILE-2
        function: _llk_pack_init_
        ops: pack
        where:
          - {pack_mode: [Default, Untilize]}

  - reason: One pack may be given more tiles than the Dest section holds.
    tracked: corpora/reproducers/movement/pack-run-too-long.yaml
    covers:
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-PACK-3
        function: _llk_pack_init_
        class: "more tiles than a Dest section holds"
        ops: pack
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-PACK-3
        function: _llk_pack_init_
        class: "more tiles than a Dest section holds"
        ops: pack
        where:
          - {pack_src_format: [Float16_b, Float16], num_tiles: [5, 8]}
          - {pack_src_format: [Tf32, Bfp8_b, Bfp8, Int32, UInt32, UInt16, Int8, UInt8]}

  - reason: The packer accepts no tiles, or several where it can pack only one.
    tracked: corpora/reproducers/movement/pack-run-unsupported.yaml
    covers:
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-PACK-3
        function: _llk_pack_init_
        class: "a pack of no tiles"
        ops: pack
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-PACK-6
        function: _llk_pack_init_
        ops: pack
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-PACK-7
        function: _llk_pack_init_
        ops: pack

  - reason: The packer accepts a negative ReLU threshold.
    tracked: corpora/reproducers/movement/negative-relu-threshold.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-PACK-8
        function: _llk_pack_relu_config_
        ops: pack

  - reason: Accumulation in L1 takes any number, and 2 turns it off.
    tracked: corpora/reproducers/movement/l1-acc-flag.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-PACK-9
        function: _llk_pack_reconfig_l1_acc_
        ops: pack

  - reason: The packer's Dest capacity follows its source format, not Dest's width.
    tracked: corpora/reproducers/movement/pack-capacity-by-stride.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-DEST-1
        function: llk_pack
        ops: api.datacopy
        where:
          - {is_fp32_dest_acc_en: true, pack_src_format: [Float16_b, Float16, UInt16], dst_sync: SyncHalf,
             dst_index: [4, 7]}
          - {is_fp32_dest_acc_en: true, pack_src_format: [Float16_b, Float16, UInt16], dst_sync: SyncFull,
             dst_index: [4, 7, 8, 15]}
          - {pack_src_format: [Bfp8_b, Bfp8, Int8, UInt8], dst_sync: SyncHalf, dst_index: [4, 7, 8, 15]}
          - {pack_src_format: [Bfp8_b, Bfp8, Int8, UInt8], dst_sync: SyncFull, dst_index: [4, 7, 8, 15, 16]}
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-PACK-5
        function: llk_pack
        class: "a tile index past the Dest section"
        ops: api.pack
        where:
          - {is_fp32_dest_acc_en: true, pack_src_format: [Float16_b, Float16, UInt16], dst_sync: SyncHalf,
             dst_index: [4, 7]}
          - {is_fp32_dest_acc_en: true, pack_src_format: [Float16_b, Float16, UInt16], dst_sync: SyncFull,
             dst_index: [4, 7, 8, 15]}
          - {pack_src_format: [Bfp8_b, Bfp8, Int8, UInt8], dst_sync: SyncHalf, dst_index: [4, 7, 8, 15]}
          - {pack_src_format: [Bfp8_b, Bfp8, Int8, UInt8], dst_sync: SyncFull, dst_index: [4, 7, 8, 15, 16]}
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-DEST-1
        function: llk_matmul_pack
        ops: api.datacopy_block
        where:
          - {is_fp32_dest_acc_en: true, pack_src_format: [Float16_b, Float16, UInt16], dst_sync: SyncHalf, ntiles: 1,
             dst_index: [0, 1, 3, 4, 7]}
          - {is_fp32_dest_acc_en: true, pack_src_format: [Float16_b, Float16, UInt16], dst_sync: SyncHalf, ntiles: [2,
             3, 4], dst_index: [0, 1, 3, 4]}
          - {is_fp32_dest_acc_en: true, pack_src_format: [Float16_b, Float16, UInt16], dst_sync: SyncHalf, ntiles: 5,
             dst_index: [0, 1, 3]}
          - {is_fp32_dest_acc_en: true, pack_src_format: [Float16_b, Float16, UInt16], dst_sync: SyncHalf, ntiles: 8,
             dst_index: 0}
          - {is_fp32_dest_acc_en: true, pack_src_format: [Float16_b, Float16, UInt16], dst_sync: SyncFull, ntiles: 1,
             dst_index: [0, 1, 3, 4, 7, 8, 15]}
          - {is_fp32_dest_acc_en: true, pack_src_format: [Float16_b, Float16, UInt16], dst_sync: SyncFull, ntiles: [2,
             3, 4, 5, 8], dst_index: [0, 1, 3, 4, 7, 8]}
          - {is_fp32_dest_acc_en: true, pack_src_format: [Float16_b, Float16, UInt16], dst_sync: SyncFull, ntiles: 9,
             dst_index: [0, 1, 3, 4, 7]}
          - {is_fp32_dest_acc_en: true, pack_src_format: [Float16_b, Float16, UInt16], dst_sync: SyncFull, ntiles: 16,
             dst_index: 0}
          - {pack_src_format: [Bfp8_b, Bfp8, Int8, UInt8], dst_sync: SyncHalf, ntiles: 1, dst_index: [0, 1, 3, 4, 7, 8,
             15]}
          - {pack_src_format: [Bfp8_b, Bfp8, Int8, UInt8], dst_sync: SyncHalf, ntiles: [2, 3, 4, 5, 8], dst_index: [0,
             1, 3, 4, 7, 8]}
          - {pack_src_format: [Bfp8_b, Bfp8, Int8, UInt8], dst_sync: SyncHalf, ntiles: 9, dst_index: [0, 1, 3, 4, 7]}
          - {pack_src_format: [Bfp8_b, Bfp8, Int8, UInt8], dst_sync: SyncHalf, ntiles: 16, dst_index: 0}
          - {pack_src_format: [Bfp8_b, Bfp8, Int8, UInt8], dst_sync: SyncFull, ntiles: [1, 2, 3, 4, 5, 8, 9, 16]}
          - {pack_src_format: [Bfp8_b, Bfp8, Int8, UInt8], dst_sync: SyncFull, ntiles: 17, dst_index: [0, 1, 3, 4, 7, 8,
             15]}
      - arch: [wormhole, blackhole]
        verdict: FALSE-ASSERT
        rule: A-VALID
        function: llk_pack
        class: "(tile_index<get_pack_dest_max_tiles<DST_SYNC_MODE>())"
        ops: [api.datacopy, api.unpack_A, api.reconfigure, api.pack]
        where:
          - {is_fp32_dest_acc_en: false, pack_src_format: Tf32, dst_sync: SyncHalf, dst_index: [4, 7]}
          - {is_fp32_dest_acc_en: false, pack_src_format: Tf32, dst_index: [8, 15]}
      - arch: [wormhole, blackhole]
        verdict: FALSE-ASSERT
        rule: A-VALID
        function: llk_matmul_pack
        class: "((start_tile_index+ntiles-1)<get_pack_dest_max_tiles<DST_SYNC_MODE>())"
        ops: api.datacopy_block
        where:
          - {is_fp32_dest_acc_en: false, pack_src_format: Tf32, dst_sync: SyncHalf, ntiles: 1, dst_index: [4, 7, 8, 15,
             16]}
          - {is_fp32_dest_acc_en: false, pack_src_format: Tf32, dst_sync: SyncHalf, ntiles: [2, 3], dst_index: [3, 4, 7,
             8, 15, 16]}
          - {is_fp32_dest_acc_en: false, pack_src_format: Tf32, dst_sync: SyncHalf, ntiles: 4, dst_index: [1, 3, 4, 7,
             8, 15, 16]}
          - {is_fp32_dest_acc_en: false, pack_src_format: Tf32, dst_sync: SyncHalf, ntiles: [5, 8, 9, 16, 17]}
          - {is_fp32_dest_acc_en: false, pack_src_format: Tf32, dst_sync: SyncFull, ntiles: 1, dst_index: [8, 15, 16]}
          - {is_fp32_dest_acc_en: false, pack_src_format: Tf32, dst_sync: SyncFull, ntiles: [2, 3, 4], dst_index: [7, 8,
             15, 16]}
          - {is_fp32_dest_acc_en: false, pack_src_format: Tf32, dst_sync: SyncFull, ntiles: 5, dst_index: [4, 7, 8, 15,
             16]}
          - {is_fp32_dest_acc_en: false, pack_src_format: Tf32, dst_sync: SyncFull, ntiles: 8, dst_index: [1, 3, 4, 7,
             8, 15, 16]}
          - {is_fp32_dest_acc_en: false, pack_src_format: Tf32, dst_sync: SyncFull, ntiles: [9, 16, 17]}

  - reason: A pack of several tiles is checked only for its first.
    tracked: corpora/reproducers/movement/pack-run-past-dest.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-PACK-5
        function: llk_pack
        class: "a block that ends past the Dest section"
        ops: api.pack
        where:
          - {pack_src_format: [Float16_b, Float16, Float32, Bfp8_b, Bfp8, Int32, UInt32, UInt16, Int8, UInt8]}
          - {is_fp32_dest_acc_en: true}
          - {dst_index: [0, 1, 3]}
          - {dst_sync: SyncFull, dst_index: [4, 7]}

  - reason: The packer's read-back compares formats, and no geometry.
    tracked: corpora/reproducers/movement/pack-shape-not-read-back.yaml
    covers:
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-CFG-7
        function: llk_pack
        ops: api.pack
        where:
          - {pack_src_format: [Float16_b, Float16, Float32, Bfp8_b, Bfp8, Int32, UInt32, UInt16, Int8, UInt8],
             num_tiles: 1}
          - {pack_src_format: [Float16_b, Float16, Float32, Bfp8_b, Bfp8, Int32, UInt32, UInt16, Int8, UInt8],
             configured_face_r_dim: 16, configured_num_faces: 4}
          - {is_fp32_dest_acc_en: true, num_tiles: 1}
          - {is_fp32_dest_acc_en: true, configured_face_r_dim: 16, configured_num_faces: 4}
          - {dst_index: [0, 1, 3], num_tiles: 1}
          - {dst_index: [0, 1, 3], configured_face_r_dim: 16, configured_num_faces: 4}
          - {dst_sync: SyncFull, dst_index: [4, 7], num_tiles: 1}
          - {dst_sync: SyncFull, dst_index: [4, 7], configured_face_r_dim: 16, configured_num_faces: 4}
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-CFG-7
        function: llk_pack
        ops: api.pack
        where:
          - {pack_src_format: [Float16_b, Float16, Float32, Bfp8_b, Bfp8, Int32, UInt32, UInt16, Int8, UInt8]}
          - {is_fp32_dest_acc_en: true}
          - {dst_index: [0, 1, 3]}
          - {dst_sync: SyncFull, dst_index: [4, 7]}

  - reason: An out-of-order pack may write past its circular buffer.
    tracked: corpora/reproducers/movement/pack-past-circular-buffer.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-CB-3
        function: llk_pack
        ops: api.circular_buffer

  - reason: The read-backs compare four bits of a format, so Int8 passes for UInt8 and Lf8 for Fp8_e4m3.
    tracked: corpora/reproducers/movement/read-back-four-bit-codes.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-CFG-1
        thread: unpack
        class: "configured for another format with the same 4-bit code"
      - arch: wormhole
        verdict: MISSING-ASSERT
        rule: V-CFG-1
        thread: pack
        class: "configured for another format with the same 4-bit code"
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-CFG-1
        thread: pack
        class: "configured for another format with the same 4-bit code"
        ops: [api.datacopy_block, api.pack, api.pack_untilize, api.pack_rows]
        where:
          - {pack_dst_format: [Int8, UInt8]}
          - {pack_dst_format: Fp8_e4m3, configured_pack_src_format: Float16}
          - {pack_dst_format: Lf8, pack_src_format: Float16}

  - reason: The unpacker's read-back skips the count of faces, which places a block format's datums.
    tracked: corpora/reproducers/movement/face-count-not-read-back.yaml
    covers:
      - {arch: [wormhole, blackhole], verdict: MISSING-ASSERT, rule: V-CFG-11, function: llk_unpack_A_init}
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-CFG-4
        function: llk_unpack_A_init
        ops: api.datacopy
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-CFG-4
        function: llk_unpack_A
        ops: api.unpack_A

  - reason: The block form of the unary unpack has no read-back.
    tracked: corpora/reproducers/movement/unpack-block-no-read-back.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-CFG-1
        function: llk_unpack_A_block
        class: "configured for another format"
        ops: api.datacopy_block
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-CFG-2
        function: llk_unpack_A_block
        ops: api.datacopy_block
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-CFG-3
        function: llk_unpack_A_block
        ops: api.datacopy_block
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-CFG-4
        function: llk_unpack_A_block
        ops: api.datacopy_block

  - reason: Only the first byte of a tile is checked to lie in L1.
    tracked: corpora/reproducers/movement/tile-ends-past-l1.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-L1-2
        function: _llk_unpack_A_
        ops: configure
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-L1-2
        function: _llk_pack_
        ops: configure

  - reason: Math accepts a column broadcast of fewer than four faces, which only unpack refuses.
    tracked: corpora/reproducers/movement/math-column-broadcast.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-COPY-1
        function: _llk_math_eltwise_unary_datacopy_init_
        ops: unpack_A

  - reason: An unpack to Dest may be asked to transpose within faces.
    tracked: corpora/reproducers/movement/transpose-to-dest.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-COPY-5
        function: _llk_unpack_A_init_
        ops: unpack_A

  - reason: Two forms of broadcast give the tile's address to unpacker A, and then read with unpacker B.
    tracked: corpora/reproducers/movement/broadcast-wrong-unpacker.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-COPY-7
        function: _llk_unpack_A_init_
        ops: unpack_A
        where:
          - {acc_to_dest: false}
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-COPY-8
        function: _llk_unpack_A_init_
        ops: unpack_A

  - reason: The Tensix forms of the semaphore calls take any index.
    tracked: corpora/reproducers/movement/t6-semaphore-index.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-SEM-1
        function: t6_semaphore_post
        ops: t6_semaphore

  - reason: The UNPACR of zeros that follows an unpack to Dest keeps the tile's 32-bit format and counters.
    tracked: corpora/reproducers/movement/unpack-to-dest-workaround.yaml
    covers:
      - arch: wormhole
        verdict: UNDEFINED
        rule: T-UB-5
        class: "the UNPACR of zeros after an unpack to Dest has a format or a row that SrcA lacks"
        ops: [datacopy, api.datacopy, api.datacopy_block, unpack_A, api.unpack_A, api.reconfigure, pack, api.pack,
              transpose_dest, api.transpose_dest, tilize, api.tilize, pack_untilize, api.pack_untilize, pack_rows,
              api.pack_rows]
        where:
          - {unpack_dst_format: [Float32, Int32, UInt32]}
      - arch: wormhole
        verdict: UNDEFINED
        rule: T-UB-5
        class: "the UNPACR of zeros after an unpack to Dest has a format or a row that SrcA lacks"
        ops: [configure, reconfigure]
        where:
          - {unpack_dst_format_a: [Float32, Int32, UInt32]}
      - arch: wormhole
        verdict: UNDEFINED
        rule: T-UB-5
        class: "an UNPACR reads outside L1"
        ops: configure
        where:
          - {unpack_dst_format_a: [Float32, Int32, UInt32], face_r_dim_a: 16, num_faces_a: 4, address_a: l1_end-4096}
          - {unpack_dst_format_a: [Float32, Int32, UInt32], face_r_dim_a: 16, num_faces_a: 2, address_a: l1_end-2048}

  - reason: Math's capacity assert loads Dest's width without waiting for the instruction that sets it.
    tracked: corpora/reproducers/movement/dest-width-read-early.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: LATENT
        rule: T-ORD-2
        function: cfg_read
        thread: math
        ops: [api.circular_buffer, api.datacopy, api.datacopy_block, api.eltwise_binary, api.eltwise_binary_dest_reuse,
              api.fast_tilize, api.matmul, api.matmul_column_stride, api.pack, api.pack_rows, api.pack_untilize,
              api.reconfigure, api.reduce, api.sfpu, api.tilize, api.tilizeA_B, api.unpack_A, api.unpack_reduce,
              api.unpack_untilize, sfpu]
      - arch: [wormhole, blackhole]
        verdict: LATENT
        rule: T-ORD-2
        function: cfg_read
        thread: math
        ops: api.transpose_dest
        where:
          - {unpack_dst_format: [Float16_b, Float16, Tf32, Bfp8_b, Bfp4_b, Bfp2_b, Bfp8, Bfp4, Bfp2, Lf8, Fp8_e4m3,
             UInt16, Int8, UInt8]}
  - reason: Fp8_e4m3 may be packed from a source whose datums are not 16 bits wide.
    tracked: corpora/reproducers/movement/pack-e4m3-source.yaml
    covers:
      - {arch: blackhole, verdict: MISSING-ASSERT, rule: V-FMT-12, function: _llk_pack_hw_configure_}
      - {arch: blackhole, verdict: MISSING-ASSERT, rule: V-FMT-12, function: _llk_pack_reconfig_data_format_}
  - reason: For Fp8_e4m3 the packer's read-back cannot tell which 16-bit float it was configured to read.
    tracked: corpora/reproducers/movement/read-back-e4m3-source.yaml
    covers:
      - arch: blackhole
        verdict: MISSING-ASSERT
        rule: V-CFG-6
        thread: pack
        ops: [api.pack, api.datacopy_block, api.pack_untilize, api.pack_rows]
        where: {pack_dst_format: Fp8_e4m3}

  - reason: A debugging read of SrcA releases both its banks, whoever owns them.
    tracked: corpora/reproducers/movement/debug-read-releases-srca.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: UNDEFINED
        rule: T-UB-3
        thread: math
        class: the matrix unit releases a SrcA bank that it does not own
        ops: debug_read
        where: {array: SRCA}
