llkfuzz: 1
# What Tenstorrent's test_reduce.py covers.
arch: [wormhole, blackhole]
ops:
  - op: reduce
    pool_type: [SUM, AVG, MAX]
    reduce_dim: [REDUCE_ROW, REDUCE_COL, REDUCE_SCALAR]
    math_fidelity: [LoFi, HiFi2, HiFi3, HiFi4]
    face_r_dim: 16
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
  - op: reduce
    pool_type: [SUM, AVG, MAX]
    reduce_dim: [REDUCE_ROW, REDUCE_COL, REDUCE_SCALAR]
    math_fidelity: [LoFi, HiFi2, HiFi3, HiFi4]
    face_r_dim: [1, 2, 4, 8]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
  - op: reduce
    pool_type: [SUM, AVG, MAX]
    reduce_dim: [REDUCE_ROW, REDUCE_COL, REDUCE_SCALAR]
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format_a: Float16_b
    unpack_src_format_b: Float16_b
    pack_dst_format: [Float16_b, Float32, Bfp8_b, Bfp4_b]
  - op: reduce
    pool_type: [SUM, AVG, MAX]
    reduce_dim: [REDUCE_ROW, REDUCE_COL, REDUCE_SCALAR]
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format_a: Float32
    unpack_src_format_b: Float32
    pack_dst_format: [Float16_b, Float32, Bfp8_b, Bfp4_b]
  - op: reduce
    pool_type: [SUM, AVG, MAX]
    reduce_dim: [REDUCE_ROW, REDUCE_COL, REDUCE_SCALAR]
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format_a: Bfp8_b
    unpack_src_format_b: Bfp8_b
    pack_dst_format: [Float16_b, Float32, Bfp8_b, Bfp4_b]
  - op: reduce
    pool_type: [SUM, AVG, MAX]
    reduce_dim: [REDUCE_ROW, REDUCE_COL, REDUCE_SCALAR]
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format_a: Bfp4_b
    unpack_src_format_b: Bfp4_b
    pack_dst_format: [Float16_b, Float32, Bfp8_b, Bfp4_b]
