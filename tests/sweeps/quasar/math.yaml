llkfuzz: 1
# What Tenstorrent's tests of element-wise arithmetic, matmul and reduce cover on Quasar.
arch: quasar
ops:
  - op: eltwise_binary
    dst_sync: [SyncHalf, SyncFull]
    eltwise_binary_type: [ELWADD, ELWSUB, ELWMUL]
    math_fidelity: LoFi
    acc_to_dest: [false, true]
    direct_indexing: [false, true]
    unpack_src_format_a: Float16_b
    unpack_src_format_b: Float16_b
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: 16
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
  - op: eltwise_binary
    dst_sync: [SyncHalf, SyncFull]
    eltwise_binary_type: [ELWADD, ELWSUB, ELWMUL]
    math_fidelity: LoFi
    acc_to_dest: [false, true]
    direct_indexing: [false, true]
    unpack_src_format_a: Float16_b
    unpack_src_format_b: Float16_b
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: [1, 2, 4, 8]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
  - op: eltwise_binary
    dst_sync: [SyncHalf, SyncFull]
    eltwise_binary_type: ELWMUL
    math_fidelity: [LoFi, HiFi2, HiFi3, HiFi4]
    acc_to_dest: [false, true]
    direct_indexing: [false, true]
    unpack_src_format_a: Float16
    unpack_src_format_b: Float16
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: 16
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
  - op: eltwise_binary
    dst_sync: [SyncHalf, SyncFull]
    eltwise_binary_type: ELWMUL
    math_fidelity: [LoFi, HiFi2, HiFi3, HiFi4]
    acc_to_dest: [false, true]
    direct_indexing: [false, true]
    unpack_src_format_a: Float16
    unpack_src_format_b: Float16
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: [1, 2, 4, 8]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
  - op: eltwise_binary
    is_fp32_dest_acc_en: true
    eltwise_binary_type: [ELWADD, ELWSUB, ELWMUL]
    math_fidelity: LoFi
    acc_to_dest: [false, true]
    unpack_src_format_a: Int8
    unpack_src_format_b: Int8
    pack_dst_format: Int32
    face_r_dim: 16
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
  - op: eltwise_binary
    is_fp32_dest_acc_en: true
    eltwise_binary_type: [ELWADD, ELWSUB, ELWMUL]
    math_fidelity: LoFi
    acc_to_dest: [false, true]
    unpack_src_format_a: Int8
    unpack_src_format_b: Int8
    pack_dst_format: Int32
    face_r_dim: [1, 2, 4, 8]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
  - op: eltwise_binary
    eltwise_binary_type: [ELWADD, ELWSUB, ELWMUL]
    math_fidelity: LoFi
    unpack_src_format_a: MxFp4
    unpack_src_format_b: MxFp4
    pack_dst_format: Float16_b
  - op: eltwise_binary_dest_reuse
    dst_sync: [SyncHalf, SyncFull]
    eltwise_binary_type: [ELWADD, ELWSUB, ELWMUL]
    math_fidelity: LoFi
    binary_reuse_dest: [DEST_TO_SRCA, DEST_TO_SRCB]
    unpack_src_format_a: [Float16_b, MxFp4]
    unpack_src_format_b: [Float16_b, MxFp4]
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  - op: eltwise_binary_dest_reuse
    dst_sync: [SyncHalf, SyncFull]
    eltwise_binary_type: ELWMUL
    math_fidelity: [LoFi, HiFi2, HiFi3, HiFi4]
    binary_reuse_dest: [DEST_TO_SRCA, DEST_TO_SRCB]
    unpack_src_format_a: Float16
    unpack_src_format_b: Float16
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  - op: eltwise_binary_broadcast
    is_fp32_dest_acc_en: [false, true]
    dst_sync: [SyncHalf, SyncFull]
    eltwise_binary_type: [ELWADD, ELWSUB, ELWMUL]
    math_fidelity: LoFi
    acc_to_dest: [false, true]
    broadcast_type: [COL, ROW, SCALAR]
    unpack_src_format_a: Float16_b
    unpack_src_format_b: Float16_b
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: 16
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: 2
  - op: eltwise_binary_broadcast
    is_fp32_dest_acc_en: [false, true]
    dst_sync: [SyncHalf, SyncFull]
    eltwise_binary_type: [ELWADD, ELWSUB, ELWMUL]
    math_fidelity: LoFi
    acc_to_dest: [false, true]
    broadcast_type: [COL, ROW, SCALAR]
    unpack_src_format_a: Float16_b
    unpack_src_format_b: Float16_b
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: 16
    num_faces_r_dim: 1
    num_faces_c_dim: 1
  - op: eltwise_binary_broadcast
    is_fp32_dest_acc_en: [false, true]
    dst_sync: [SyncHalf, SyncFull]
    eltwise_binary_type: [ELWADD, ELWSUB, ELWMUL]
    math_fidelity: LoFi
    acc_to_dest: [false, true]
    broadcast_type: SCALAR
    unpack_src_format_a: Float16_b
    unpack_src_format_b: Float16_b
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 1
  - op: eltwise_binary_broadcast
    is_fp32_dest_acc_en: [false, true]
    dst_sync: [SyncHalf, SyncFull]
    eltwise_binary_type: [ELWADD, ELWSUB, ELWMUL]
    math_fidelity: LoFi
    acc_to_dest: [false, true]
    broadcast_type: [COL, ROW, SCALAR]
    unpack_src_format_a: Float16_b
    unpack_src_format_b: Float16_b
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: [1, 2, 4, 8]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
  - op: eltwise_binary_broadcast
    is_fp32_dest_acc_en: true
    eltwise_binary_type: ELWMUL
    math_fidelity: [LoFi, HiFi2, HiFi3, HiFi4]
    broadcast_type: [COL, ROW, SCALAR]
    unpack_src_format_a: Float32
    unpack_src_format_b: Float32
    pack_dst_format: Float32
  - op: eltwise_binary_broadcast
    is_fp32_dest_acc_en: true
    eltwise_binary_type: [ELWADD, ELWSUB, ELWMUL]
    math_fidelity: LoFi
    broadcast_type: [COL, ROW, SCALAR]
    unpack_src_format_a: Int8
    unpack_src_format_b: Int8
    pack_dst_format: Int32
  - op: matmul
    is_fp32_dest_acc_en: [false, true]
    dst_sync: [SyncHalf, SyncFull]
    math_fidelity: [LoFi, HiFi2, HiFi3, HiFi4]
    transpose: [false, true]
    unpack_src_format_a: Float16
    unpack_src_format_b: Float16
    pack_dst_format: [Float16_b, Float16]
    ct_dim: [1, 2]
    rt_dim: [1, 2]
    kt_dim: [1, 2, 4]
  - op: matmul
    is_fp32_dest_acc_en: false
    dst_sync: SyncFull
    ct_dim: 1..16
    rt_dim: 1
  - op: matmul
    is_fp32_dest_acc_en: false
    dst_sync: SyncFull
    ct_dim: 1
    rt_dim: 1..16
  - op: matmul
    is_fp32_dest_acc_en: true
    transpose: [false, true]
    unpack_src_format_a: Int8
    unpack_src_format_b: Int8
    pack_dst_format: Int32
  - op: matmul
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format_a: MxInt8
    unpack_src_format_b: MxInt8
    pack_dst_format: Float16_b
  - op: matmul
    is_fp32_dest_acc_en: [false, true]
    enable_2x: true
    direct_indexing: [false, true]
    unpack_src_format_a: MxFp4
    unpack_src_format_b: MxFp4
    pack_dst_format: Float16
    unpack_dst_format_a: MxFp4_2x_A
    unpack_dst_format_b: MxFp4_2x_A
  - op: matmul
    is_fp32_dest_acc_en: [false, true]
    enable_2x: true
    direct_indexing: [false, true]
    unpack_src_format_a: MxFp4
    unpack_src_format_b: MxFp4
    pack_dst_format: Float16_b
    unpack_dst_format_a: MxFp4_2x_B
    unpack_dst_format_b: MxFp4_2x_B
  - op: matmul
    is_fp32_dest_acc_en: [false, true]
    face_r_dim_a: 16
    num_faces_r_dim_a: 1
    num_faces_c_dim_a: 1
    face_r_dim_b: 16
    num_faces_r_dim_b: 1
    num_faces_c_dim_b: 1
  - op: matmul
    is_fp32_dest_acc_en: [false, true]
    face_r_dim_a: [1, 2, 4, 8, 16]
    num_faces_r_dim_a: 1
    num_faces_c_dim_a: 2
    face_r_dim_b: 16
    num_faces_r_dim_b: 2
    num_faces_c_dim_b: 2
    transpose: [false, true]
  - op: matmul
    is_fp32_dest_acc_en: [false, true]
    face_r_dim_a: [1, 2, 4, 8, 16]
    num_faces_r_dim_a: 1
    num_faces_c_dim_a: 2
    face_r_dim_b: 16
    num_faces_r_dim_b: 2
    num_faces_c_dim_b: 1
  - op: matmul
    is_fp32_dest_acc_en: [false, true]
    face_r_dim_a: 16
    num_faces_r_dim_a: 2
    num_faces_c_dim_a: 2
    face_r_dim_b: 16
    num_faces_r_dim_b: 2
    num_faces_c_dim_b: 1
  - op: reduce
    is_fp32_dest_acc_en: [false, true]
    dst_sync: [SyncHalf, SyncFull]
    reduce_dim: [REDUCE_ROW, REDUCE_COL, REDUCE_SCALAR]
    pool_type: [SUM, AVG, MAX]
    math_fidelity: [LoFi, HiFi2, HiFi3, HiFi4]
    unpack_src_format_a: Float16
    unpack_src_format_b: Float16
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: 16
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
  - op: reduce
    is_fp32_dest_acc_en: [false, true]
    dst_sync: [SyncHalf, SyncFull]
    reduce_dim: [REDUCE_ROW, REDUCE_COL, REDUCE_SCALAR]
    pool_type: [SUM, AVG, MAX]
    math_fidelity: [LoFi, HiFi2, HiFi3, HiFi4]
    unpack_src_format_a: Float16
    unpack_src_format_b: Float16
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: [1, 2, 4, 8]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
  - op: reduce
    is_fp32_dest_acc_en: [false, true]
    reduce_dim: [REDUCE_ROW, REDUCE_COL, REDUCE_SCALAR]
    pool_type: [SUM, AVG, MAX]
    unpack_src_format_a: [Float16_b, MxFp4]
    unpack_src_format_b: [Float16_b, MxFp4]
    pack_dst_format: Float16_b
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  - op: reduce
    is_fp32_dest_acc_en: [false, true]
    reduce_dim: [REDUCE_ROW, REDUCE_COL, REDUCE_SCALAR]
    pool_type: [SUM, AVG, MAX]
    unpack_src_format_a: [Float16_b, MxFp4]
    unpack_src_format_b: [Float16_b, MxFp4]
    pack_dst_format: Float16_b
    face_r_dim: 16
    num_faces_r_dim: 1
    num_faces_c_dim: 1
