# What Tenstorrent's untilize tests run on Blackhole, with the register formats that their harness derives.
llkfuzz: 1
arch: blackhole
ops:
  # test_pack_untilize.py and test_matmul_pack_untilize.py
  - {op: pack_untilize, is_fp32_dest_acc_en: false, unpack_src_format: Bfp8_b, unpack_dst_format: Bfp8_b,
     pack_src_format: Bfp8_b, pack_dst_format: [Float16_b, Float32],
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: false, unpack_src_format: Bfp8_b, unpack_dst_format: Bfp8_b,
     pack_src_format: Float16_b, pack_dst_format: Fp8_e4m3,
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: false, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float16, pack_dst_format: [Float16, Float16_b, Float32, Fp8_e4m3],
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: false, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: [Float16_b, Float32, Fp8_e4m3],
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: false, unpack_src_format: Float32, unpack_dst_format: Float16,
     pack_src_format: Float16, pack_dst_format: [Float16, Fp8_e4m3],
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: false, unpack_src_format: Float32, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: [Float16_b, Float32],
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: false, unpack_src_format: Fp8_e4m3, unpack_dst_format: Fp8_e4m3,
     pack_src_format: Float16, pack_dst_format: [Float16, Float16_b, Float32, Fp8_e4m3],
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: true, unpack_src_format: Bfp8_b, unpack_dst_format: Bfp8_b,
     pack_src_format: Float16, pack_dst_format: Float16,
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: true, unpack_src_format: Bfp8_b, unpack_dst_format: Bfp8_b,
     pack_src_format: Float16_b, pack_dst_format: [Float16_b, Fp8_e4m3],
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: true, unpack_src_format: Bfp8_b, unpack_dst_format: Bfp8_b,
     pack_src_format: Float32, pack_dst_format: Float32,
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float16, pack_dst_format: [Float16, Fp8_e4m3],
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float32, pack_dst_format: Float32,
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16, pack_dst_format: Float16,
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: [Float16_b, Fp8_e4m3],
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float32, pack_dst_format: Float32,
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Float32,
     pack_src_format: Float16, pack_dst_format: Float16,
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Float32,
     pack_src_format: Float16_b, pack_dst_format: [Float16_b, Fp8_e4m3],
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Float32,
     pack_src_format: Float32, pack_dst_format: Float32,
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: true, unpack_src_format: Fp8_e4m3, unpack_dst_format: Fp8_e4m3,
     pack_src_format: Float16, pack_dst_format: [Float16, Fp8_e4m3],
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: true, unpack_src_format: Fp8_e4m3, unpack_dst_format: Fp8_e4m3,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: true, unpack_src_format: Fp8_e4m3, unpack_dst_format: Fp8_e4m3,
     pack_src_format: Float32, pack_dst_format: Float32,
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  - {op: pack_untilize, is_fp32_dest_acc_en: true, unpack_src_format: Int32, unpack_dst_format: Int32,
     pack_src_format: Int32, pack_dst_format: Int32,
     block_ct_dim: [1, 2, 4], full_ct_dim: 4}
  # test_dense_pack_untilize.py
  - {op: pack_untilize, dense: true, block_ct_dim: [2, 4, 8, 16], full_ct_dim: 16, num_faces: 2,
     face_r_dim: [1, 2, 4, 8, 16]}
  # test_pack_rows.py
  - {op: pack_rows, is_fp32_dest_acc_en: [false, true], unpack_src_format: Bfp8_b, unpack_dst_format: Bfp8_b,
     pack_src_format: Bfp8_b, pack_dst_format: Bfp8_b,
     num_rows: [1, 16, 50, 64], dst_index: 0..3}
  - {op: pack_rows, is_fp32_dest_acc_en: [false, true], unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float16, pack_dst_format: Float16,
     num_rows: [1, 16, 50, 64], dst_index: 0..3}
  - {op: pack_rows, is_fp32_dest_acc_en: [false, true], unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     num_rows: [1, 16, 50, 64], dst_index: 0..3}
  - {op: pack_rows, is_fp32_dest_acc_en: [false, true], unpack_src_format: Float32, unpack_dst_format: Float32,
     pack_src_format: Float32, pack_dst_format: Float32,
     num_rows: [1, 16, 50, 64], dst_index: 0..3}
  - {op: pack_rows, is_fp32_dest_acc_en: [false, true], unpack_src_format: Int32, unpack_dst_format: Int32,
     pack_src_format: Int32, pack_dst_format: Int32,
     num_rows: [1, 16, 50, 64], dst_index: 0..3}
