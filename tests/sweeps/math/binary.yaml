llkfuzz: 1
# What Tenstorrent's test_eltwise_binary.py and test_eltwise_binary_broadcast.py cover. Both operands have one format.
arch: [wormhole, blackhole]
ops:
  # Formats.
  - op: eltwise_binary
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format_a: Float16_b
    unpack_src_format_b: Float16_b
    pack_dst_format: [Float16_b, Float16, Float32, Bfp8_b, Bfp4_b]
  - op: eltwise_binary
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format_a: Float16
    unpack_src_format_b: Float16
    pack_dst_format: [Float16_b, Float16, Float32, Bfp8_b, Bfp4_b]
  - op: eltwise_binary
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format_a: Float32
    unpack_src_format_b: Float32
    pack_dst_format: [Float16_b, Float16, Float32, Bfp8_b, Bfp4_b]
  - op: eltwise_binary
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format_a: Bfp8_b
    unpack_src_format_b: Bfp8_b
    pack_dst_format: [Float16_b, Float16, Float32, Bfp8_b, Bfp4_b]
  - op: eltwise_binary
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format_a: Bfp4_b
    unpack_src_format_b: Bfp4_b
    pack_dst_format: [Float16_b, Float16, Float32, Bfp8_b, Bfp4_b]
  - op: eltwise_binary
    is_fp32_dest_acc_en: true
    eltwise_binary_type: [ELWADD, ELWSUB]
    broadcast_type: [NONE, COL, ROW, SCALAR]
    unpack_src_format_a: Int8
    unpack_src_format_b: Int8
    pack_dst_format: Int8
  # Shapes and broadcasts.
  - op: eltwise_binary
    eltwise_binary_type: [ELWADD, ELWSUB, ELWMUL]
    broadcast_type: [NONE, COL, ROW, SCALAR]
    face_r_dim: [1, 2, 4, 8, 16]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
    acc_to_dest: [false, true]
  - op: eltwise_binary
    eltwise_binary_type: [ELWADD, ELWSUB, ELWMUL]
    broadcast_type: [NONE, COL, ROW, SCALAR]
    num_faces_r_dim: 1
    num_faces_c_dim: 1
    acc_to_dest: [false, true]
  - op: eltwise_binary
    eltwise_binary_type: [ELWADD, ELWSUB, ELWMUL]
    broadcast_type: [NONE, SCALAR]
    num_faces_r_dim: 2
    num_faces_c_dim: [1, 2]
    acc_to_dest: [false, true]
  - op: eltwise_binary
    eltwise_binary_type: [ELWADD, ELWSUB, ELWMUL]
    broadcast_type: [NONE, COL, ROW]
    transpose: [None, Both]
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    acc_to_dest: [false, true]
    dst_index: [0, 7]
  - op: eltwise_binary
    eltwise_binary_type: ELWMUL
    math_fidelity: [LoFi, HiFi2, HiFi3, HiFi4]
    broadcast_type: [NONE, COL, ROW, SCALAR]
    is_fp32_dest_acc_en: [false, true]
  # Dest reuse.
  - op: eltwise_binary
    eltwise_binary_type: [ELWADD, ELWSUB, ELWMUL]
    binary_reuse_dest: [DEST_TO_SRCA, DEST_TO_SRCB]
    face_r_dim: 16
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
    dst_index: [0, 7]
  - op: eltwise_binary
    eltwise_binary_type: ELWMUL
    math_fidelity: [LoFi, HiFi2, HiFi3, HiFi4]
    binary_reuse_dest: [DEST_TO_SRCA, DEST_TO_SRCB]
    face_r_dim: [1, 8, 16]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
