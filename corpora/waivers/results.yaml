llkfuzz: 1
# Known wrong tiles.
pinned: true
waivers:
  - reason: llk_api gives a block-format tile of 16x32 room for only half of its exponents.
    tracked: corpora/reproducers/results/block-tile-of-16-rows.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: [api.datacopy, api.datacopy_block, api.unpack_A, api.pack, api.tilize, api.tilizeA_B]
        where: {pack_dst_format: [Bfp8_b, Bfp4_b, Bfp2_b, Bfp8, Bfp4, Bfp2], face_r_dim: 16, num_faces_r_dim: 1,
                num_faces_c_dim: 2}
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: [api.eltwise_binary, api.reduce]
        where: {pack_dst_format: [Bfp8_b, Bfp4_b, Bfp2_b, Bfp8, Bfp4, Bfp2], face_r_dim_a: 16, num_faces_r_dim_a: 1,
                num_faces_c_dim_a: 2}
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: api.matmul
        where: {pack_dst_format: [Bfp8_b, Bfp4_b, Bfp2_b, Bfp8, Bfp4, Bfp2], face_r_dim_a: 16, num_faces_r_dim_a: 1,
                num_faces_c_dim_b: 2}
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: api.reconfigure
        where: {pack_dst_format: [Bfp8_b, Bfp4_b, Bfp2_b, Bfp8, Bfp4, Bfp2], face_r_dim: 16, num_faces_r_dim: 1,
                num_faces_c_dim: 2}
  - reason: A partial face in a block format is always packed as two.
    tracked: corpora/reproducers/results/block-tile-of-one-face.yaml
    covers:
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        class: a write outside the output
        ops: [datacopy, api.datacopy, api.datacopy_block, unpack_A, api.unpack_A, pack, api.pack, api.reconfigure,
              eltwise_binary, reduce, api.tilize, api.tilizeA_B]
        where:
          - {pack_dst_format: [Bfp8_b, Bfp8], face_r_dim: [8, 4, 2, 1], num_faces_c_dim: 1}
          - {pack_dst_format: [Bfp4_b, Bfp4], face_r_dim: [8, 4, 2], num_faces_c_dim: 1}
          - {pack_dst_format: [Bfp2_b, Bfp2], face_r_dim: [8, 4], num_faces_c_dim: 1}
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        class: a write outside the output
        ops: [api.eltwise_binary, api.reduce]
        where:
          - {pack_dst_format: [Bfp8_b, Bfp8], face_r_dim_a: [8, 4, 2, 1], num_faces_c_dim_a: 1}
          - {pack_dst_format: [Bfp4_b, Bfp4], face_r_dim_a: [8, 4, 2], num_faces_c_dim_a: 1}
          - {pack_dst_format: [Bfp2_b, Bfp2], face_r_dim_a: [8, 4], num_faces_c_dim_a: 1}
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        class: a write outside the output
        ops: [matmul, api.matmul]
        where:
          - {pack_dst_format: [Bfp8_b, Bfp8], face_r_dim_a: [8, 4, 2, 1], num_faces_c_dim_b: 1}
          - {pack_dst_format: [Bfp4_b, Bfp4], face_r_dim_a: [8, 4, 2], num_faces_c_dim_b: 1}
          - {pack_dst_format: [Bfp2_b, Bfp2], face_r_dim_a: [8, 4], num_faces_c_dim_b: 1}
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        class: a write outside the output
        ops: [configure, reconfigure]
        where:
          - {pack_dst_format: [Bfp8_b, Bfp8], face_r_dim_a: [8, 4, 2, 1], num_faces_a: 1}
          - {pack_dst_format: [Bfp4_b, Bfp4], face_r_dim_a: [8, 4, 2], num_faces_a: 1}
          - {pack_dst_format: [Bfp2_b, Bfp2], face_r_dim_a: [8, 4], num_faces_a: 1}
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        class: a write outside the output
        ops: [tilize, tilizeA_B]
        where:
          - {pack_dst_format: [Bfp8_b, Bfp8], face_r_dim: [8, 4, 2, 1], num_faces: 1}
          - {pack_dst_format: [Bfp4_b, Bfp4], face_r_dim: [8, 4, 2], num_faces: 1}
          - {pack_dst_format: [Bfp2_b, Bfp2], face_r_dim: [8, 4], num_faces: 1}
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: [api.datacopy, api.datacopy_block, api.unpack_A, api.pack, api.reconfigure, api.tilize, api.tilizeA_B]
        where: {pack_dst_format: [Bfp8_b, Bfp4_b, Bfp2_b, Bfp8, Bfp4, Bfp2], face_r_dim: 16, num_faces_r_dim: 1,
                num_faces_c_dim: 1}
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: [api.eltwise_binary, api.reduce]
        where: {pack_dst_format: [Bfp8_b, Bfp4_b, Bfp2_b, Bfp8, Bfp4, Bfp2], face_r_dim_a: 16, num_faces_r_dim_a: 1,
                num_faces_c_dim_a: 1}
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: api.matmul
        where: {pack_dst_format: [Bfp8_b, Bfp4_b, Bfp2_b, Bfp8, Bfp4, Bfp2], face_r_dim_a: 16, num_faces_r_dim_a: 1,
                num_faces_c_dim_b: 1}
  - reason: The reconfigure of llk_api sizes the exponents of short faces as if they had 16 rows.
    tracked: corpora/reproducers/results/reconfigure-short-block-faces.yaml
    covers:
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: api.reconfigure
        where: {pack_dst_format: [Bfp8_b, Bfp4_b, Bfp2_b, Bfp8, Bfp4, Bfp2], face_r_dim: [8, 4, 2, 1],
                num_faces_c_dim: 2}
  - reason: The packer completes a short output with zeros, which land past its end.
    tracked: corpora/reproducers/results/zeros-past-short-output.yaml
    covers:
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        class: a write outside the output
        ops: [datacopy, api.datacopy, api.datacopy_block, unpack_A, api.unpack_A, pack, api.reconfigure, eltwise_binary,
              reduce, api.tilize, api.tilizeA_B]
        where:
          - {pack_src_format: Float16, pack_dst_format: Lf8, face_r_dim: 1}
          - {pack_src_format: Float16, pack_dst_format: Lf8, face_r_dim: 2, num_faces_c_dim: 1}
          - {pack_dst_format: Fp8_e4m3, face_r_dim: 1}
          - {pack_dst_format: Fp8_e4m3, face_r_dim: 2, num_faces_c_dim: 1}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp8_b, Bfp8], face_r_dim: 1}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp8_b, Bfp8], face_r_dim: 2, num_faces_c_dim: 1}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp4_b, Bfp4], face_r_dim: 1, num_faces_c_dim: 2}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp4_b, Bfp4], face_r_dim: 2, num_faces_c_dim: 1}
          - {pack_src_format: Float32, pack_dst_format: Float16, face_r_dim: 1, num_faces_c_dim: 1}
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        class: a write outside the output
        ops: [api.eltwise_binary, api.reduce]
        where:
          - {pack_src_format: Float16, pack_dst_format: Lf8, face_r_dim_a: 1}
          - {pack_src_format: Float16, pack_dst_format: Lf8, face_r_dim_a: 2, num_faces_c_dim_a: 1}
          - {pack_dst_format: Fp8_e4m3, face_r_dim_a: 1}
          - {pack_dst_format: Fp8_e4m3, face_r_dim_a: 2, num_faces_c_dim_a: 1}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp8_b, Bfp8], face_r_dim_a: 1}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp8_b, Bfp8], face_r_dim_a: 2, num_faces_c_dim_a: 1}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp4_b, Bfp4], face_r_dim_a: 1, num_faces_c_dim_a: 2}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp4_b, Bfp4], face_r_dim_a: 2, num_faces_c_dim_a: 1}
          - {pack_src_format: Float32, pack_dst_format: Float16, face_r_dim_a: 1, num_faces_c_dim_a: 1}
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        class: a write outside the output
        ops: [matmul, api.matmul]
        where:
          - {pack_src_format: Float16, pack_dst_format: Lf8, face_r_dim_a: 1}
          - {pack_src_format: Float16, pack_dst_format: Lf8, face_r_dim_a: 2, num_faces_c_dim_b: 1}
          - {pack_dst_format: Fp8_e4m3, face_r_dim_a: 1}
          - {pack_dst_format: Fp8_e4m3, face_r_dim_a: 2, num_faces_c_dim_b: 1}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp8_b, Bfp8], face_r_dim_a: 1}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp8_b, Bfp8], face_r_dim_a: 2, num_faces_c_dim_b: 1}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp4_b, Bfp4], face_r_dim_a: 1, num_faces_c_dim_b: 2}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp4_b, Bfp4], face_r_dim_a: 2, num_faces_c_dim_b: 1}
          - {pack_src_format: Float32, pack_dst_format: Float16, face_r_dim_a: 1, num_faces_c_dim_b: 1}
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        class: a write outside the output
        ops: reconfigure
        where:
          - {pack_src_format: Float16, pack_dst_format: Lf8, face_r_dim_a: 1}
          - {pack_src_format: Float16, pack_dst_format: Lf8, face_r_dim_a: 2, num_faces_a: 1}
          - {pack_dst_format: Fp8_e4m3, face_r_dim_a: 1}
          - {pack_dst_format: Fp8_e4m3, face_r_dim_a: 2, num_faces_a: 1}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp8_b, Bfp8], face_r_dim_a: 1}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp8_b, Bfp8], face_r_dim_a: 2, num_faces_a: 1}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp4_b, Bfp4], face_r_dim_a: 1, num_faces_a: 2}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp4_b, Bfp4], face_r_dim_a: 2, num_faces_a: 1}
          - {pack_src_format: Float32, pack_dst_format: Float16, face_r_dim_a: 1, num_faces_a: 1}
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        class: a write outside the output
        ops: [tilize, tilizeA_B]
        where:
          - {pack_src_format: Float16, pack_dst_format: Lf8, face_r_dim: 1}
          - {pack_src_format: Float16, pack_dst_format: Lf8, face_r_dim: 2, num_faces: 1}
          - {pack_dst_format: Fp8_e4m3, face_r_dim: 1}
          - {pack_dst_format: Fp8_e4m3, face_r_dim: 2, num_faces: 1}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp8_b, Bfp8], face_r_dim: 1}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp8_b, Bfp8], face_r_dim: 2, num_faces: 1}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp4_b, Bfp4], face_r_dim: 1, num_faces: 2}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp4_b, Bfp4], face_r_dim: 2, num_faces: 1}
          - {pack_src_format: Float32, pack_dst_format: Float16, face_r_dim: 1, num_faces: 1}
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        class: a write outside the output
        ops: configure
        where:
          - {pack_src_format: Float16, pack_dst_format: Lf8, face_r_dim_a: 1, output_address: [0x80000, l1_end-4096,
             l1_end-2048]}
          - {pack_src_format: Float16, pack_dst_format: Lf8, face_r_dim_a: 2, num_faces_a: 1, output_address: [0x80000,
             l1_end-4096, l1_end-2048]}
          - {pack_dst_format: Fp8_e4m3, face_r_dim_a: 1, output_address: [0x80000, l1_end-4096, l1_end-2048]}
          - {pack_dst_format: Fp8_e4m3, face_r_dim_a: 2, num_faces_a: 1, output_address: [0x80000, l1_end-4096,
             l1_end-2048]}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp8_b, Bfp8], face_r_dim_a: 1, output_address: [0x80000,
             l1_end-4096, l1_end-2048]}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp8_b, Bfp8], face_r_dim_a: 2, num_faces_a: 1,
             output_address: [0x80000, l1_end-4096, l1_end-2048]}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp4_b, Bfp4], face_r_dim_a: 1, num_faces_a: 2,
             output_address: [0x80000, l1_end-4096, l1_end-2048]}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp4_b, Bfp4], face_r_dim_a: 2, num_faces_a: 1,
             output_address: [0x80000, l1_end-4096, l1_end-2048]}
          - {pack_src_format: Float32, pack_dst_format: Float16, face_r_dim_a: 1, num_faces_a: 1,
             output_address: [0x80000, l1_end-4096, l1_end-2048]}
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        class: a write outside the output
        ops: api.pack
        where:
          - {pack_src_format: Float16, pack_dst_format: Lf8, face_r_dim: 1}
          - {pack_src_format: Float16, pack_dst_format: Lf8, face_r_dim: 2, num_faces_c_dim: 1}
          - {pack_dst_format: Fp8_e4m3, face_r_dim: 1}
          - {pack_dst_format: Fp8_e4m3, face_r_dim: 2, num_faces_c_dim: 1}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp8_b, Bfp8], face_r_dim: 1}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp8_b, Bfp8], face_r_dim: 2, num_faces_c_dim: 1}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp4_b, Bfp4], face_r_dim: 1, num_faces_c_dim: 2}
          - {pack_src_format: Float16_b, pack_dst_format: [Bfp4_b, Bfp4], face_r_dim: 2, num_faces_c_dim: 1}
          - {pack_src_format: Float32, pack_dst_format: Float16, face_r_dim: 1, num_faces_c_dim: 1, l1_acc: 0}
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        class: a write outside the output
        ops: [pack_rows, api.pack_rows]
        where:
          - {pack_src_format: Float16, pack_dst_format: Lf8, num_rows: [1, 2, 3, 50, 63]}
          - {pack_dst_format: Fp8_e4m3, num_rows: [1, 2, 3, 50, 63]}
          - {pack_src_format: Float32, pack_dst_format: Float16, num_rows: [1, 3, 63]}
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: [pack_untilize, api.pack_untilize]
        where:
          - {pack_src_format: Float16, pack_dst_format: Lf8, block_ct_dim: 1}
          - {pack_dst_format: Fp8_e4m3, block_ct_dim: 1}
          - {pack_src_format: Float16, pack_dst_format: Lf8, block_ct_dim: 2, num_faces: 1}
          - {pack_dst_format: Fp8_e4m3, block_ct_dim: 2, num_faces: 1}
          - {row_num_datums: 8, pack_src_format: [Float16_b, Float16, UInt16]}
          - {pack_src_format: Float32, pack_dst_format: Float16, block_ct_dim: 1, num_faces: 1}
          - {pack_src_format: Float32, pack_dst_format: Float16, row_num_datums: [8, 16]}
  - reason: A copy leaves UInt16 in the low half of a 32-bit Dest, and the packer reads the high half.
    tracked: corpora/reproducers/results/uint16-in-wide-dest.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: [datacopy, api.datacopy, api.datacopy_block, configure, reconfigure, api.reconfigure, transpose_dest,
              api.transpose_dest, tilize, api.tilize, unpack_untilize, api.unpack_untilize, pack_untilize,
              api.pack_untilize, pack_rows, api.pack_rows]
        where: {is_fp32_dest_acc_en: true, pack_src_format: UInt16}
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: [unpack_A, api.unpack_A]
        where: {is_fp32_dest_acc_en: true, pack_src_format: UInt16, broadcast: NONE}
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: [pack, api.pack]
        where: {is_fp32_dest_acc_en: true, pack_src_format: UInt16, zero_output: false}
  - reason: SCALE_DATUM_SIZE counts one byte for a datum of Tf32.
    tracked: corpora/reproducers/results/tf32-sized-as-one-byte.yaml
    covers:
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: [pack, api.pack]
        where: {pack_dst_format: Tf32, num_tiles: [2, 3, 4, 5, 8, 9, 16]}
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: pack_untilize
        where:
          - {pack_dst_format: Tf32, face_r_dim: 16}
          - {pack_dst_format: Tf32, diagonal: true}
          - {pack_dst_format: Tf32, face_r_dim: [8, 4, 2], full_ct_dim: 2, block_ct_dim: 1}
          - {pack_dst_format: Tf32, face_r_dim: [8, 4, 2], full_ct_dim: 8, block_ct_dim: [1, 2, 4]}
          - {pack_dst_format: Tf32, face_r_dim: [8, 4, 2], full_ct_dim: 16, block_ct_dim: [1, 2, 4, 8]}
          - {pack_dst_format: Tf32, face_r_dim: [8, 4, 2], full_ct_dim: 18, block_ct_dim: [1, 2, 9]}
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: api.pack_untilize
        where:
          - {pack_dst_format: Tf32, face_r_dim: 16}
          - {pack_dst_format: Tf32, diagonal: true}
          - {pack_dst_format: Tf32, block_c_index: [1, 2]}
          - {pack_dst_format: Tf32, face_r_dim: [8, 4, 2], full_ct_dim: 2, block_ct_dim: 1}
          - {pack_dst_format: Tf32, face_r_dim: [8, 4, 2], full_ct_dim: 8, block_ct_dim: [1, 2, 4]}
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: pack_untilize
        where: {pack_dst_format: Tf32, face_r_dim: [16, 8, 4, 2]}
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: api.pack_untilize
        where:
          - {pack_dst_format: Tf32, face_r_dim: [16, 8, 4, 2]}
          - {pack_dst_format: Tf32, block_c_index: [1, 2]}
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: [tilizeA_B, api.tilizeA_B]
        where: {unpack_dst_format: Tf32, face_r_dim: [16, 8, 4, 2]}
  - reason: With zero_output, a PACR that names all four rows packs one.
    tracked: corpora/reproducers/results/zero-output-packs-a-quarter.yaml
    covers:
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: pack
        where:
          - {zero_output: true, l1_acc: 0, face_r_dim: [16, 8], pack_mode: Default}
          - {zero_output: true, l1_acc: 0, face_r_dim: 4, num_faces_c_dim: 2, pack_mode: Default}
          - {zero_output: true, l1_acc: 0, face_r_dim: 4, pack_dst_format: [Float16_b, Float16, Float32, Tf32, Bfp8_b,
             Bfp4_b, Bfp8, Bfp4, Lf8, Fp8_e4m3, Int32, UInt32, UInt16, Int8, UInt8], pack_mode: Default}
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: api.pack
        where:
          - {zero_output: true, l1_acc: 0, face_r_dim: [16, 8]}
          - {zero_output: true, l1_acc: 0, face_r_dim: 4, num_faces_c_dim: 2}
          - {zero_output: true, l1_acc: 0, face_r_dim: 4, pack_dst_format: [Float16_b, Float16, Float32, Tf32, Bfp8_b,
             Bfp4_b, Bfp8, Bfp4, Lf8, Fp8_e4m3, Int32, UInt32, UInt16, Int8, UInt8]}
  - reason: ReLU takes the top bit of a UInt32 for a sign.
    tracked: corpora/reproducers/results/relu-of-uint32.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: [pack, api.pack]
        where: {unpack_src_format: UInt32, pack_src_format: UInt32, relu_type: ZERO_RELU, zero_output: false}
  - reason: UInt32 does not turn on the integer mode, which a reconfigure to Int8 with skip_int8 then lacks.
    tracked: corpora/reproducers/results/uint32-leaves-integer-mode-off.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: reconfigure
        where: {configured_dst_format: UInt32, unpack_dst_format_a: Int8, skip_int8: true}
  - reason: A unary row broadcast writes 16-bit rows into a 32-bit Dest.
    tracked: corpora/reproducers/results/row-broadcast-to-wide-dest.yaml
    covers:
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: [unpack_A, api.unpack_A]
        where: {is_fp32_dest_acc_en: true, broadcast: ROW, unpack_dst_format: [Float16_b, Bfp8_b, Bfp4_b, Bfp2_b,
                Float16, Bfp8, Bfp4, Bfp2, Lf8, Int8, UInt8]}
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: [unpack_A, api.unpack_A]
        where: {is_fp32_dest_acc_en: true, broadcast: ROW, unpack_dst_format: [Float16, Bfp8, Bfp4, Bfp2, Lf8, Fp8_e4m3,
                Int8, UInt8]}
  - reason: A unary column or scalar broadcast is decoded by the format of the idle unpacker.
    tracked: corpora/reproducers/results/broadcast-takes-idle-format.yaml
    covers:
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: api.unpack_A
        where:
          - {broadcast: [COL, SCALAR], unpack_dst_format: [Float16_b, Bfp8_b, Bfp4_b, Bfp2_b, Tf32],
             idle_format: Float16}
          - {broadcast: [COL, SCALAR], unpack_dst_format: [Float16, Bfp8, Bfp4, Bfp2, Lf8, Fp8_e4m3],
             idle_format: [Float16_b, Bfp8_b], is_fp32_dest_acc_en: true}
          - {broadcast: [COL, SCALAR], unpack_dst_format: Float16, idle_format: [Float16_b, Bfp8_b],
             pack_src_format: Float16, pack_dst_format: [Float16, Float32, Tf32]}
  - reason: A 32-bit Dest comes back to a source register as if it held Float16 or 8-bit integers.
    tracked: corpora/reproducers/results/wide-dest-back-to-source.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: eltwise_binary
        where: {is_fp32_dest_acc_en: true, binary_reuse_dest: [DEST_TO_SRCA, DEST_TO_SRCB],
                unpack_dst_format_a: [Float16, Bfp8, Bfp4, Bfp2, Lf8, Fp8_e4m3, Int8, UInt8]}
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: api.eltwise_binary_dest_reuse
        where: {is_fp32_dest_acc_en: true, unpack_dst_format: Float16}
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: [reduce, api.reduce, unpack_reduce]
        where:
          - {is_fp32_dest_acc_en: true, unpack_dst_format_a: [Float16, Bfp8, Bfp4, Bfp2, Lf8, Fp8_e4m3, Int8, UInt8],
             reduce_dim: REDUCE_SCALAR}
          - {is_fp32_dest_acc_en: true, unpack_dst_format_a: [Float16, Bfp8, Bfp4, Bfp2, Lf8, Fp8_e4m3],
             reduce_dim: REDUCE_ROW, pool_type: MAX}
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: api.unpack_reduce
        where:
          - {is_fp32_dest_acc_en: true, unpack_dst_format: Float16, reduce_dim: REDUCE_SCALAR}
          - {is_fp32_dest_acc_en: true, unpack_dst_format: Float16, reduce_dim: REDUCE_ROW, pool_type: MAX}
  - reason: The multiply by a broadcast row of SrcA runs one fidelity phase, whatever it is told.
    tracked: corpora/reproducers/results/bcast-a-ignores-fidelity.yaml
    covers:
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: eltwise_binary_bcast_a
        where: {math_fidelity: HiFi4}
  - reason: An even transpose flag swaps the faces of a matmul's second operand, and not their datums.
    tracked: corpora/reproducers/results/matmul-transpose-of-two.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: matmul
        where: {transpose: 2}
  - reason: From its ninth tile on, a matmul's run of unpacks takes the other context's address.
    tracked: corpora/reproducers/results/matmul-ninth-tile.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: matmul
        where:
          - {ct_dim: 16, kt_dim: 2, kernel_broadcast_b: 0}
          - {rt_dim: 16, kt_dim: 2, kernel_broadcast_a: 0}
  - reason: The single-operand unpack does not swap its operands, as a sum of rows needs.
    tracked: corpora/reproducers/results/unpack-reduce-row-sum.yaml
    covers:
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: unpack_reduce
        where: {reduce_dim: REDUCE_ROW, pool_type: [SUM, AVG], num_faces: [1, 2]}
  - reason: Fast tilize moves Float16 registers under a config bank that names no format.
    tracked: corpora/reproducers/results/fast-tilize-float16.yaml
    covers:
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: [fast_tilize, api.fast_tilize]
        where:
          - {unpack_dst_format: Float16, is_fp32_dest_acc_en: true}
          - {unpack_dst_format: Float16, pack_src_format: Float16, pack_dst_format: Float32}
  - reason: For tiles of one face, the tilize of two operands steps 32 datums along rows of 16 a tile.
    tracked: corpora/reproducers/results/tilize-a-b-one-face.yaml
    covers:
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: tilizeA_B
        where: {num_faces: 1, narrow_tile: false, num_tiles: [2, 3, 4]}
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: tilizeA_B
        where: {num_faces: 1, num_tiles: [2, 3, 4]}
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: api.tilizeA_B
        where: {num_faces_c_dim: 1, ct_dim: [2, 3, 4, 8]}
  - reason: The packer untilizes only the first 8 rows of a 16x16 tile.
    tracked: corpora/reproducers/results/untilize-half-a-face.yaml
    covers:
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: [pack_untilize, api.pack_untilize]
        where: {num_faces: 1, face_r_dim: 16}
  - reason: An untilize of narrow rows ignores its Dest index.
    tracked: corpora/reproducers/results/narrow-row-ignores-index.yaml
    covers:
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: pack_untilize
        where: {narrow_row: true, dst_index: [1, 3, 4, 7, 8, 15]}
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: api.pack_untilize
        where:
          - {narrow_row: true, dst_index: [1, 3, 4, 7, 8, 15]}
          - {narrow_row: true, tile_dst_ct_offset: 1}
  - reason: A broadcast row in the lower half of a 32x16 tile is looked for as if the tile were 32 wide.
    tracked: corpora/reproducers/results/broadcast-row-of-narrow-tile.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: api.eltwise_binary
        where: {broadcast_type: ROW, num_faces_c_dim_b: 1, bcast_row_idx: [16, 31]}
  - reason: An integer maximum of rows narrows its result into 16-bit rows, which lie in an earlier 32-bit tile of Dest.
    tracked: corpora/reproducers/results/integer-row-maximum-strays.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-TILE
        class: a write to another tile of Dest
        ops: reduce
        where: {pool_type: MAX, reduce_dim: REDUCE_ROW, is_int_fpu_en: true, dst_index: [1, 3, 4, 7]}
  - reason: An integer maximum of rows narrows its lower faces' result into 16-bit rows, which lie in its own 32-bit tile.
    tracked: corpora/reproducers/results/integer-row-maximum-overlaps.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: reduce
        where: {pool_type: MAX, reduce_dim: REDUCE_ROW, is_int_fpu_en: true, dst_index: 0, num_faces_r_dim: 2}
  - reason: llk_api pairs MxFp4 under an 8-bit exponent, though its buffer is to be unpacked as Float16.
    tracked: corpora/reproducers/results/paired-fp4-as-float16.yaml
    covers:
      - arch: quasar
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: api.matmul
        where: {unpack_src_format_a: MxFp4, unpack_dst_format_a: Float16, is_fp32_dest_acc_en: false}
      - arch: quasar
        verdict: WRONG-RESULT
        rule: R-TILE
        ops: api.reduce
        where: {unpack_src_format_a: MxFp4, unpack_dst_format_a: Float16, reduce_dim: REDUCE_COL, pool_type: [SUM, AVG],
                is_fp32_dest_acc_en: true}
