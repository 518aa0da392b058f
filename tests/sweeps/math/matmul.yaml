llkfuzz: 1
# What Tenstorrent's test_matmul.py, test_math_matmul.py, test_unpack_matmul.py and the column stride test cover.
arch: [wormhole, blackhole]
ops:
  # Formats.
  - op: matmul
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format_a: Float16_b
    unpack_src_format_b: Float16_b
    pack_dst_format: [Float16_b, Float16, Float32, Bfp8_b]
  - op: matmul
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format_a: Float16
    unpack_src_format_b: Float16
    pack_dst_format: [Float16_b, Float16, Float32, Bfp8_b]
  - op: matmul
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format_a: Float32
    unpack_src_format_b: Float32
    pack_dst_format: [Float16_b, Float16, Float32, Bfp8_b]
  - op: matmul
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format_a: Bfp8_b
    unpack_src_format_b: Bfp8_b
    pack_dst_format: [Float16_b, Float16, Float32, Bfp8_b]
  # Whole tiles.
  - op: matmul
    is_fp32_dest_acc_en: [false, true]
    dst_sync: [SyncHalf, SyncFull]
    math_fidelity: [LoFi, HiFi2, HiFi3, HiFi4]
    throttle_level: 0..5
    transpose: [0, 1]
    ct_dim: [1, 2]
    rt_dim: [1, 2]
    kt_dim: 1..4
  - op: matmul
    rt_dim: 1
    ct_dim: 1..8
  - op: matmul
    rt_dim: 1..8
    ct_dim: 1
  - op: matmul
    rt_dim: 2
    ct_dim: [3, 4]
  - op: matmul
    rt_dim: [3, 4]
    ct_dim: 2
  - op: matmul
    dst_sync: SyncFull
    dst_index: 15
  # Small tiles of in0.
  - op: matmul
    math_fidelity: [LoFi, HiFi2, HiFi3, HiFi4]
    throttle_level: [0, 1]
    face_r_dim_a: [1, 2, 4, 8]
    num_faces_r_dim_a: 1
    num_faces_c_dim_a: 2
    unpB_partial_face: true
    partial_face: true
    dst_sync: SyncFull
    ct_dim: [1, 2, 9, 16]
  - op: matmul
    math_fidelity: [LoFi, HiFi2, HiFi3, HiFi4]
    throttle_level: [0, 1]
    face_r_dim_a: 16
    num_faces_r_dim_a: 1
    num_faces_c_dim_a: 2
    unpB_partial_face: true
    partial_face: false
    ct_dim: 1..8
  - op: matmul
    math_fidelity: LoFi
    throttle_level: 5
    face_r_dim_a: [1, 2, 4, 8, 16]
    num_faces_r_dim_a: 1
    num_faces_c_dim_a: 2
    unpB_partial_face: true
  - op: api.matmul_column_stride
    is_fp32_dest_acc_en: [false, true]
    page_size: 128
    stride_tiles: [1, 3, 20]
    ct_dim: 4
