llkfuzz: 1
# What Tenstorrent's tests of tilize and untilize cover on Quasar.
arch: quasar
ops:
  - op: tilize
    is_fp32_dest_acc_en: false
    dst_sync: [SyncHalf, SyncFull]
    unpacker: [UNP_A, UNP_B]
    unpack_src_format: [Float16_b, Float16, MxFp4, MxInt8, MxInt4, MxInt2]
    pack_dst_format: [Float16_b, Float16, MxFp4, MxInt8, MxInt4, MxInt2]
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    full_ct_dim: 4
    block_ct_dim: [1, 4]
  - op: tilize
    is_fp32_dest_acc_en: true
    dst_sync: [SyncHalf, SyncFull]
    unpacker: UNP_A
    unpack_src_format: [Float16_b, Float16, MxFp4, MxInt8, MxInt4, MxInt2]
    pack_dst_format: [Float16_b, Float16, MxFp4, MxInt8, MxInt4, MxInt2]
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    full_ct_dim: 4
    block_ct_dim: [1, 4]
  - op: tilize_small
    is_fp32_dest_acc_en: false
    dst_sync: [SyncHalf, SyncFull]
    unpacker: [UNP_A, UNP_B]
    unpack_src_format: [Float16_b, Float16]
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: [1, 2]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
    full_ct_dim: 4
    block_ct_dim: [1, 4]
  - op: tilize_small
    is_fp32_dest_acc_en: true
    dst_sync: [SyncHalf, SyncFull]
    unpacker: UNP_A
    unpack_src_format: [Float16_b, Float16]
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: [1, 2]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
    full_ct_dim: 4
    block_ct_dim: [1, 4]
  - op: tilize
    is_fp32_dest_acc_en: false
    unpacker: [UNP_A, UNP_B]
    unpack_src_format: Int16
    pack_dst_format: Int16
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  - op: tilize
    is_fp32_dest_acc_en: false
    unpacker: [UNP_A, UNP_B]
    unpack_src_format: Int8
    pack_dst_format: Int8
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  - op: tilize
    is_fp32_dest_acc_en: false
    unpacker: [UNP_A, UNP_B]
    unpack_src_format: UInt8
    pack_dst_format: UInt8
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  - op: tilize_small
    is_fp32_dest_acc_en: false
    unpacker: [UNP_A, UNP_B]
    unpack_src_format: Int16
    pack_dst_format: Int16
    face_r_dim: [1, 2]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
  - op: tilize_small
    is_fp32_dest_acc_en: false
    unpacker: [UNP_A, UNP_B]
    unpack_src_format: Int8
    pack_dst_format: Int8
    face_r_dim: [1, 2]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
  - op: tilize_small
    is_fp32_dest_acc_en: false
    unpacker: [UNP_A, UNP_B]
    unpack_src_format: UInt8
    pack_dst_format: UInt8
    face_r_dim: [1, 2]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
  - op: tilize_block
    is_fp32_dest_acc_en: true
    dst_sync: [SyncHalf, SyncFull]
    unpack_src_format: Float32
    pack_dst_format: Float32
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    full_ct_dim: 4
    block_ct_dim: [1, 4]
  - op: tilize_block
    is_fp32_dest_acc_en: true
    dst_sync: [SyncHalf, SyncFull]
    unpack_src_format: Int32
    pack_dst_format: Int32
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    full_ct_dim: 4
    block_ct_dim: [1, 4]
  - op: tilizeA_B
    is_fp32_dest_acc_en: [false, true]
    dst_sync: [SyncHalf, SyncFull]
    pool_type: [SUM, AVG, MAX]
    unpack_src_format_a: [Float16_b, Float32]
    unpack_src_format_b: [Float16_b, Float32]
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    full_ct_dim: 4
    block_ct_dim: [1, 4]
  - op: tilizeA_B
    is_fp32_dest_acc_en: [false, true]
    dst_sync: [SyncHalf, SyncFull]
    pool_type: [SUM, AVG, MAX]
    unpack_src_format_a: [Float16_b, Float32]
    unpack_src_format_b: [Float16_b, Float32]
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: [1, 2, 4, 8]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
    full_ct_dim: 4
    block_ct_dim: [1, 4]
  - op: tilizeA_B
    is_fp32_dest_acc_en: true
    pool_type: [SUM, MAX]
    unpack_src_format_a: Int8
    unpack_src_format_b: Int8
    pack_dst_format: [Int32, Int8, UInt8]
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  - op: tilizeA_B
    is_fp32_dest_acc_en: true
    pool_type: [SUM, MAX]
    unpack_src_format_a: UInt8
    unpack_src_format_b: UInt8
    pack_dst_format: [Int32, Int8, UInt8]
    face_r_dim: [1, 2, 4, 8]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
  - op: pack_untilize
    is_fp32_dest_acc_en: [false, true]
    dst_sync: [SyncHalf, SyncFull]
    unpack_src_format: [Float16_b, Float16, MxFp4, MxInt8, MxInt4, MxInt2]
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    full_ct_dim: 4
    block_ct_dim: [1, 4]
  - op: pack_untilize
    is_fp32_dest_acc_en: true
    unpacker: UNP_DEST
    unpack_src_format: Int32
    pack_dst_format: Int32
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  - op: pack_untilize
    is_fp32_dest_acc_en: false
    unpack_src_format: Int16
    pack_dst_format: Int16
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  - op: pack_untilize_strided
    is_fp32_dest_acc_en: [false, true]
    dst_sync: [SyncHalf, SyncFull]
    unpack_src_format: [Float16_b, Float16]
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: [1, 2]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
    full_ct_dim: 4
    block_ct_dim: [1, 4]
  - op: pack_untilize_strided
    is_fp32_dest_acc_en: false
    unpack_src_format: Int16
    pack_dst_format: Int16
    face_r_dim: [1, 2]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
