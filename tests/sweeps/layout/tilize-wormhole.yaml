# What Tenstorrent's tilize tests run on Wormhole, with the register formats that their harness derives.
llkfuzz: 1
arch: wormhole
ops:
  # test_unpack_tilize.py and test_unpack_tilize_sweep.py
  - {op: tilize, is_fp32_dest_acc_en: false, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Bfp8, pack_dst_format: Bfp8_b,
     num_faces: [1, 2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: false, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float16, pack_dst_format: [Float16, Float16_b, Float32],
     num_faces: [1, 2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: false, unpack_src_format: Float32, unpack_dst_format: Float16,
     pack_src_format: Float16, pack_dst_format: Float16,
     num_faces: [1, 2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: false, unpack_src_format: [Float16_b, Float32], unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: [Bfp8_b, Float16_b, Float32],
     num_faces: [1, 2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Bfp8_b, pack_dst_format: Bfp8_b,
     num_faces: [1, 2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     num_faces: [1, 2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float32, pack_dst_format: [Float16, Float32],
     num_faces: [1, 2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Bfp8_b, pack_dst_format: Bfp8_b,
     num_faces: [1, 2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     num_faces: [1, 2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float32, pack_dst_format: [Float16, Float32],
     num_faces: [1, 2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Tf32,
     pack_src_format: Bfp8_b, pack_dst_format: Bfp8_b,
     num_faces: [1, 2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Tf32,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     num_faces: [1, 2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Tf32,
     pack_src_format: Float32, pack_dst_format: [Float16, Float32],
     num_faces: [1, 2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: [false, true], unpack_src_format: Int32, unpack_dst_format: Int32,
     pack_src_format: Int32, pack_dst_format: Int32,
     num_faces: [1, 2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Float32,
     pack_src_format: Float32, pack_dst_format: Float32,
     num_faces: [1, 2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Int8, unpack_dst_format: Int8,
     pack_src_format: Int8, pack_dst_format: Int8,
     num_faces: [1, 2, 4], narrow_tile: false, ct_dim: [1, 2, 4, 8]}
  # The same sweep, on tiles of 32x16
  - {op: tilize, is_fp32_dest_acc_en: false, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float16, pack_dst_format: [Float16, Float16_b, Float32],
     num_faces: 2, narrow_tile: true, ct_dim: 1}
  - {op: tilize, is_fp32_dest_acc_en: false, unpack_src_format: Float32, unpack_dst_format: Float16,
     pack_src_format: Float16, pack_dst_format: Float16,
     num_faces: 2, narrow_tile: true, ct_dim: 1}
  - {op: tilize, is_fp32_dest_acc_en: false, unpack_src_format: [Float16_b, Float32], unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: [Float16_b, Float32],
     num_faces: 2, narrow_tile: true, ct_dim: 1}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     num_faces: 2, narrow_tile: true, ct_dim: 1}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float32, pack_dst_format: [Float16, Float32],
     num_faces: 2, narrow_tile: true, ct_dim: 1}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     num_faces: 2, narrow_tile: true, ct_dim: 1}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float32, pack_dst_format: [Float16, Float32],
     num_faces: 2, narrow_tile: true, ct_dim: 1}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Tf32,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     num_faces: 2, narrow_tile: true, ct_dim: 1}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Tf32,
     pack_src_format: Float32, pack_dst_format: [Float16, Float32],
     num_faces: 2, narrow_tile: true, ct_dim: 1}
  - {op: tilize, is_fp32_dest_acc_en: [false, true], unpack_src_format: Int32, unpack_dst_format: Int32,
     pack_src_format: Int32, pack_dst_format: Int32,
     num_faces: 2, narrow_tile: true, ct_dim: 1}
  # test_unpack_tilize_uninit_restore_tiny.py
  - {op: tilize, is_fp32_dest_acc_en: [false, true], unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     num_faces: 2, narrow_tile: false, face_r_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: false, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float16, pack_dst_format: Float16,
     num_faces: 2, narrow_tile: false, face_r_dim: [1, 2, 4, 8]}
  - {op: tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float32, pack_dst_format: Float16,
     num_faces: 2, narrow_tile: false, face_r_dim: [1, 2, 4, 8]}
  # test_unpack_tilizeA_B_uninit_restore.py
  - {op: tilizeA_B, is_fp32_dest_acc_en: [false, true], unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     num_faces: 2, face_r_dim: [1, 2, 4, 8], face_r_dim_b: [1, 2, 4, 8]}
  - {op: tilizeA_B, is_fp32_dest_acc_en: false, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float16, pack_dst_format: Float16,
     num_faces: 2, face_r_dim: [1, 2, 4, 8], face_r_dim_b: [1, 2, 4, 8]}
  - {op: tilizeA_B, is_fp32_dest_acc_en: true, unpack_src_format: Float16, unpack_dst_format: Float16,
     pack_src_format: Float32, pack_dst_format: Float16,
     num_faces: 2, face_r_dim: [1, 2, 4, 8], face_r_dim_b: [1, 2, 4, 8]}
  # test_unpack_reduce_col_tilizeA_strided.py, for the maximum
  - {op: tilizeA_B, is_fp32_dest_acc_en: [false, true], unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     neginf_srcA: true, reload_srcB: true, dst_sync: [SyncHalf, SyncFull], num_faces: [2, 4],
     face_r_dim: [4, 8, 16], face_r_dim_b: [4, 8, 16], ct_dim: [4, 8], num_tiles: 4}
  - {op: tilizeA_B, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Tf32,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     neginf_srcA: true, reload_srcB: true, dst_sync: [SyncHalf, SyncFull], num_faces: [2, 4],
     face_r_dim: [4, 8, 16], face_r_dim_b: [4, 8, 16], ct_dim: [4, 8], num_tiles: 4}
  - {op: tilizeA_B, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Tf32,
     pack_src_format: Float32, pack_dst_format: Float32,
     neginf_srcA: true, reload_srcB: true, dst_sync: [SyncHalf, SyncFull], num_faces: [2, 4],
     face_r_dim: [4, 8, 16], face_r_dim_b: [4, 8, 16], ct_dim: [4, 8], num_tiles: 4}
  # test_unpack_reduce_col_tilizeA_strided.py, for the average
  - {op: tilizeA_B, is_fp32_dest_acc_en: [false, true], unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     zero_srcA_reduce: true, reload_srcB: true, dst_sync: [SyncHalf, SyncFull], num_faces: [2, 4],
     face_r_dim: [4, 8, 16], face_r_dim_b: [4, 8, 16], ct_dim: [4, 8], num_tiles: 4}
  - {op: tilizeA_B, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Tf32,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     zero_srcA_reduce: true, reload_srcB: true, dst_sync: [SyncHalf, SyncFull], num_faces: [2, 4],
     face_r_dim: [4, 8, 16], face_r_dim_b: [4, 8, 16], ct_dim: [4, 8], num_tiles: 4}
  - {op: tilizeA_B, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Tf32,
     pack_src_format: Float32, pack_dst_format: Float32,
     zero_srcA_reduce: true, reload_srcB: true, dst_sync: [SyncHalf, SyncFull], num_faces: [2, 4],
     face_r_dim: [4, 8, 16], face_r_dim_b: [4, 8, 16], ct_dim: [4, 8], num_tiles: 4}
  # test_fast_tilize.py: the pairs of tiles in a row
  - {op: fast_tilize, is_fp32_dest_acc_en: false, unpack_src_format: [Float16_b, Float32], unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: [Bfp8_b, Float16_b, Float32],
     num_faces: 4, full_dim: 4..25, unit_dim: 2, num_units: [1, 2]}
  - {op: fast_tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Bfp8_b, pack_dst_format: Bfp8_b,
     num_faces: 4, full_dim: 4..25, unit_dim: 2, num_units: [1, 2]}
  - {op: fast_tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     num_faces: 4, full_dim: 4..25, unit_dim: 2, num_units: [1, 2]}
  - {op: fast_tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float32, pack_dst_format: Float32,
     num_faces: 4, full_dim: 4..25, unit_dim: 2, num_units: [1, 2]}
  - {op: fast_tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Tf32,
     pack_src_format: Bfp8_b, pack_dst_format: Bfp8_b,
     num_faces: 4, full_dim: 4..25, unit_dim: 2, num_units: [1, 2]}
  - {op: fast_tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Tf32,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     num_faces: 4, full_dim: 4..25, unit_dim: 2, num_units: [1, 2]}
  - {op: fast_tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Tf32,
     pack_src_format: Float32, pack_dst_format: Float32,
     num_faces: 4, full_dim: 4..25, unit_dim: 2, num_units: [1, 2]}
  # test_fast_tilize_tiny_tiles.py
  - {op: fast_tilize, is_fp32_dest_acc_en: false, unpack_src_format: [Float16_b, Float32], unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: [Float16_b, Float32],
     num_faces: 2, full_dim: [10, 18, 56], unit_dim: 2, num_units: 1..4}
  - {op: fast_tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     num_faces: 2, full_dim: [10, 18, 56], unit_dim: 2, num_units: 1..4}
  - {op: fast_tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float16_b, unpack_dst_format: Float16_b,
     pack_src_format: Float32, pack_dst_format: Float32,
     num_faces: 2, full_dim: [10, 18, 56], unit_dim: 2, num_units: 1..4}
  - {op: fast_tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Tf32,
     pack_src_format: Float16_b, pack_dst_format: Float16_b,
     num_faces: 2, full_dim: [10, 18, 56], unit_dim: 2, num_units: 1..4}
  - {op: fast_tilize, is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: Tf32,
     pack_src_format: Float32, pack_dst_format: Float32,
     num_faces: 2, full_dim: [10, 18, 56], unit_dim: 2, num_units: 1..4}
  # The other units of those two, which do not depend on the formats
  - {op: fast_tilize, full_dim: 1, unit_dim: 1, num_units: 1}
  - {op: fast_tilize, full_dim: 2, unit_dim: 2, num_units: 1, num_faces: [2, 4]}
  - {op: fast_tilize, full_dim: [3, 5, 7, 25], unit_dim: 3, num_units: 1, dst_index: [0, 2, 4]}
  - {op: fast_tilize, full_dim: 8..25, unit_dim: 2, num_units: [3, 4]}
  - {op: fast_tilize, full_dim: [18, 56, 224], unit_dim: 2, num_units: 5..8, num_faces: 2}
