# What Tenstorrent's tilize tests run on Blackhole, with the register formats that their harness derives.
llkfuzz: 1
arch: blackhole
ops:
  # test_unpack_tilize.py and test_unpack_tilize_sweep.py
  - {op: tilize, is_fp32_dest_acc_en: false, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float16, pack_dst_format: [Float16, Float16_b, Float32, Fp8_e4m3],
     num_faces: [2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: false, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: [Float16_b, Float32, Fp8_e4m3],
     num_faces: [2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: false, unpack_src_format: Float32, unpack_dst_format: Float16,
     pack_src_format: Float16, pack_dst_format: [Float16, Fp8_e4m3],
     num_faces: [2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: false, unpack_src_format: Float32, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: [Float16_b, Float32],
     num_faces: [2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: false, unpack_src_format: Fp8_e4m3, unpack_dst_format: Fp8_e4m3,
     pack_src_format: Float16, pack_dst_format: [Float16, Float16_b, Float32, Fp8_e4m3],
     num_faces: [2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float16, pack_dst_format: Float16,
     num_faces: [2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     num_faces: [2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float32, pack_dst_format: Float32,
     num_faces: [2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16, pack_dst_format: Float16,
     num_faces: [2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     num_faces: [2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float32, pack_dst_format: Float32,
     num_faces: [2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Tf32,
     pack_src_format: Float16, pack_dst_format: Float16,
     num_faces: [2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Tf32,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     num_faces: [2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Tf32,
     pack_src_format: Float32, pack_dst_format: Float32,
     num_faces: [2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: [false, true], unpack_src_format: Int32, unpack_dst_format: Int32,
     pack_src_format: Int32, pack_dst_format: Int32,
     num_faces: [2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Float32,
     pack_src_format: Float32, pack_dst_format: Float32,
     num_faces: [2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Int8, unpack_dst_format: Int8,
     pack_src_format: Int8, pack_dst_format: Int8,
     num_faces: [2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  # The same, to a block format
  - {op: tilize, is_fp32_dest_acc_en: false, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Bfp8, pack_dst_format: Bfp8_b,
     num_faces: 4, narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: false, unpack_src_format: Fp8_e4m3, unpack_dst_format: Fp8_e4m3,
     pack_src_format: Bfp8, pack_dst_format: Bfp8_b,
     num_faces: 4, narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: false, unpack_src_format: [Float16_b, Float32], unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: Bfp8_b,
     num_faces: 4, narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Bfp8_b, pack_dst_format: Bfp8_b,
     num_faces: 4, narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Bfp8_b, pack_dst_format: Bfp8_b,
     num_faces: 4, narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Tf32,
     pack_src_format: Bfp8_b, pack_dst_format: Bfp8_b,
     num_faces: 4, narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  # test_unpack_tilize_uninit_restore_tiny.py
  - {op: tilize, is_fp32_dest_acc_en: [false, true], unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float16, pack_dst_format: Float16,
     num_faces: 2, narrow_tile: false, face_r_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: [false, true], unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     num_faces: 2, narrow_tile: false, face_r_dim: [1, 2, 4, 8]}
  # test_unpack_tilizeA_B_uninit_restore.py
  - {op: tilizeA_B, is_fp32_dest_acc_en: [false, true], unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float16, pack_dst_format: Float16,
     num_faces: 2, face_r_dim: [1, 2, 4, 8], face_r_dim_b: [1, 2, 4, 8]}
  - {op: tilizeA_B, is_fp32_dest_acc_en: [false, true], unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     num_faces: 2, face_r_dim: [1, 2, 4, 8], face_r_dim_b: [1, 2, 4, 8]}
  # test_unpack_reduce_col_tilizeA_strided.py, for the maximum
  - {op: tilizeA_B, is_fp32_dest_acc_en: [false, true], unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     neginf_srcA: true, reload_srcB: true, dst_sync: [SyncHalf, SyncFull], num_faces: [2, 4],
     face_r_dim: [4, 8, 16], face_r_dim_b: [4, 8, 16], ct_dim: [4, 8], num_tiles: 4}
  # test_unpack_reduce_col_tilizeA_strided.py, for the average
  - {op: tilizeA_B, is_fp32_dest_acc_en: [false, true], unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     zero_srcA_reduce: true, reload_srcB: true, dst_sync: [SyncHalf, SyncFull], num_faces: [2, 4],
     face_r_dim: [4, 8, 16], face_r_dim_b: [4, 8, 16], ct_dim: [4, 8], num_tiles: 4}
