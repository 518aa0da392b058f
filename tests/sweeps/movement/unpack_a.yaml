llkfuzz: 1
# What Tenstorrent's test_unpack_A.py and test_bcast.py cover.
arch: [wormhole, blackhole]
ops:
  - op: unpack_A
    binary_reuse_dest: [NONE, DEST_TO_SRCA, DEST_TO_SRCB]
    unpack_src_format: [Float32, Float16, Float16_b]
    face_r_dim: [1, 2, 4, 8, 16]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
  - op: unpack_A
    acc_to_dest: true
    binary_reuse_dest: [DEST_TO_SRCA, DEST_TO_SRCB]
    unpack_src_format: [Float16, Float16_b]
    face_r_dim: [1, 2, 4, 8, 16]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
  - op: unpack_A
    binary_reuse_dest: [NONE, DEST_TO_SRCA, DEST_TO_SRCB]
    transpose_of_faces: [false, true]
    within_face_16x16_transpose: [false, true]
    unpack_src_format: [Float32, Float16, Float16_b, Bfp8_b]
    num_faces_r_dim: 1
    num_faces_c_dim: 1
  - op: unpack_A
    acc_to_dest: true
    binary_reuse_dest: DEST_TO_SRCB
    transpose_of_faces: [false, true]
    within_face_16x16_transpose: [false, true]
    unpack_src_format: [Float16, Float16_b, Bfp8_b]
    num_faces_r_dim: 1
    num_faces_c_dim: 1
  - op: unpack_A
    binary_reuse_dest: [NONE, DEST_TO_SRCA, DEST_TO_SRCB]
    transpose_of_faces: [false, true]
    within_face_16x16_transpose: [false, true]
    unpack_src_format: [Float32, Float16, Float16_b, Bfp8_b]
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  - op: unpack_A
    acc_to_dest: true
    binary_reuse_dest: DEST_TO_SRCB
    transpose_of_faces: [false, true]
    within_face_16x16_transpose: [false, true]
    unpack_src_format: [Float16, Float16_b, Bfp8_b]
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  # Broadcasts through SrcB, and of 32-bit datums within Dest.
  - op: unpack_A
    broadcast: [NONE, COL, ROW, SCALAR]
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format: [Float16_b, Bfp8_b, UInt16]
  - op: unpack_A
    broadcast: [NONE, ROW, SCALAR]
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format: [Float16_b, UInt16]
    face_r_dim: [1, 2, 4, 8, 16]
    num_faces_r_dim: 1
  - op: unpack_A
    broadcast: [NONE, COL, ROW, SCALAR]
    is_fp32_dest_acc_en: true
    unpack_to_dest: true
    unpack_src_format: [Float32, Int32, UInt32]
  - op: unpack_A
    broadcast: [NONE, ROW, SCALAR]
    is_fp32_dest_acc_en: true
    unpack_to_dest: true
    unpack_src_format: [Float32, Int32, UInt32]
    face_r_dim: [1, 2, 4, 8, 16]
    num_faces_r_dim: 1
