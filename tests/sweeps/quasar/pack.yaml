llkfuzz: 1
# What Tenstorrent's tests of the pack, its ReLU and its accumulation cover on Quasar.
arch: quasar
ops:
  - op: pack
    is_fp32_dest_acc_en: [false, true]
    dst_sync: [SyncHalf, SyncFull]
    unpack_src_format: [Float16_b, Float16]
    pack_dst_format: [Float16_b, Float16]
    relu_type: [NO_RELU, ZERO_RELU, MIN_THRESHOLD_RELU, MAX_THRESHOLD_RELU]
    face_r_dim: 16
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
  - op: pack
    is_fp32_dest_acc_en: [false, true]
    dst_sync: [SyncHalf, SyncFull]
    unpack_src_format: [Float16_b, Float16]
    pack_dst_format: [Float16_b, Float16]
    relu_type: [NO_RELU, ZERO_RELU, MIN_THRESHOLD_RELU, MAX_THRESHOLD_RELU]
    face_r_dim: [1, 2, 4, 8]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
  - op: pack
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format: [Float16_b, Float16, MxFp8R, MxFp8P, MxFp4, MxInt8, MxInt4, MxInt2]
    pack_dst_format: [Float16_b, Float16, MxFp8R, MxFp8P, MxFp4, MxInt8, MxInt4, MxInt2]
    relu_type: [NO_RELU, ZERO_RELU, MIN_THRESHOLD_RELU, MAX_THRESHOLD_RELU]
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  - op: pack
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format: [Float16_b, Float16, MxFp8R, MxFp8P, MxFp4, MxInt8, MxInt4, MxInt2]
    pack_dst_format: [Float16_b, Float16, MxFp8R, MxFp8P, MxFp4, MxInt8, MxInt4, MxInt2]
    relu_type: [NO_RELU, ZERO_RELU, MIN_THRESHOLD_RELU, MAX_THRESHOLD_RELU]
    face_r_dim: 16
    num_faces_r_dim: 1
    num_faces_c_dim: 1
  - op: pack
    is_fp32_dest_acc_en: true
    unpacker: UNP_DEST
    unpack_src_format: Float32
    pack_dst_format: [Float32, Float16_b, Float16, MxFp8R, MxFp8P, MxFp4, MxInt8, MxInt4, MxInt2]
    relu_type: [NO_RELU, ZERO_RELU, MIN_THRESHOLD_RELU, MAX_THRESHOLD_RELU]
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  - op: pack
    is_fp32_dest_acc_en: true
    unpacker: UNP_DEST
    unpack_src_format: Float32
    pack_dst_format: [Float32, Float16_b, Float16, MxFp8R, MxFp8P, MxFp4, MxInt8, MxInt4, MxInt2]
    relu_type: [NO_RELU, ZERO_RELU, MIN_THRESHOLD_RELU, MAX_THRESHOLD_RELU]
    face_r_dim: 16
    num_faces_r_dim: 1
    num_faces_c_dim: 1
  - op: pack
    is_fp32_dest_acc_en: true
    unpack_src_format: [Int8, UInt8]
    pack_dst_format: [Int32, Int8, UInt8]
    relu_type: [NO_RELU, ZERO_RELU]
    face_r_dim: 16
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
  - op: pack
    is_fp32_dest_acc_en: true
    unpack_src_format: [Int8, UInt8]
    pack_dst_format: [Int32, Int8, UInt8]
    relu_type: [NO_RELU, ZERO_RELU]
    face_r_dim: [1, 2, 4, 8]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
  - op: pack
    is_fp32_dest_acc_en: true
    unpacker: UNP_DEST
    unpack_src_format: Int32
    pack_dst_format: [Int32, Int8, UInt8]
    relu_type: [NO_RELU, ZERO_RELU]
    l1_acc: [false, true]
  - op: pack
    is_fp32_dest_acc_en: false
    unpack_src_format: Int8
    pack_dst_format: Int8
    relu_type: [NO_RELU, ZERO_RELU]
    l1_acc: [false, true]
  - op: pack
    is_fp32_dest_acc_en: false
    unpack_src_format: UInt8
    pack_dst_format: UInt8
    relu_type: [NO_RELU, ZERO_RELU]
    l1_acc: [false, true]
  - op: pack
    is_fp32_dest_acc_en: false
    unpack_src_format: Int16
    pack_dst_format: Int16
    relu_type: NO_RELU
    face_r_dim: 16
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
  - op: pack
    is_fp32_dest_acc_en: false
    unpack_src_format: Int16
    pack_dst_format: Int16
    relu_type: NO_RELU
    face_r_dim: [1, 2, 4, 8]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
  - op: pack
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format: [Float16_b, Float16, MxInt8]
    pack_dst_format: [Float16_b, Float16]
    l1_acc: true
  - op: pack
    is_fp32_dest_acc_en: true
    unpack_src_format: [Float16_b, Float16, Float32]
    pack_dst_format: Float32
    l1_acc: true
