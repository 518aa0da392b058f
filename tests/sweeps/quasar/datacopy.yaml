llkfuzz: 1
# What Tenstorrent's tests of the unary unpack and the datacopy cover on Quasar.
arch: quasar
ops:
  - op: datacopy
    is_fp32_dest_acc_en: [false, true]
    dst_sync: [SyncHalf, SyncFull]
    unpacker: [UNP_A, UNP_B]
    unpack_src_format: [Float16_b, Float16]
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: 16
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
    num_tiles: [1, 3, 4]
    num_sections: [1, 3]
  - op: datacopy
    is_fp32_dest_acc_en: [false, true]
    dst_sync: [SyncHalf, SyncFull]
    unpacker: [UNP_A, UNP_B]
    unpack_src_format: [Float16_b, Float16]
    pack_dst_format: [Float16_b, Float16]
    face_r_dim: [1, 2, 4, 8]
    num_faces_r_dim: 1
    num_faces_c_dim: 2
    num_tiles: [1, 3, 4]
    num_sections: [1, 3]
  - op: datacopy
    is_fp32_dest_acc_en: [false, true]
    unpacker: [UNP_A, UNP_B]
    unpack_src_format: [Float16_b, Float16, MxFp8R, MxFp8P, MxFp4, MxInt8, MxInt4, MxInt2]
    pack_dst_format: [Float16_b, Float16, MxFp8R, MxFp8P, MxFp4, MxInt8, MxInt4, MxInt2]
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    transpose: [false, true]
  - op: datacopy
    is_fp32_dest_acc_en: [false, true]
    unpacker: [UNP_A, UNP_B]
    unpack_src_format: [Float16_b, Float16, MxFp8R, MxFp8P, MxFp4, MxInt8, MxInt4, MxInt2]
    pack_dst_format: [Float16_b, Float16, MxFp8R, MxFp8P, MxFp4, MxInt8, MxInt4, MxInt2]
    face_r_dim: 16
    num_faces_r_dim: 1
    num_faces_c_dim: 1
    transpose: false
  - op: datacopy
    is_fp32_dest_acc_en: true
    dst_sync: [SyncHalf, SyncFull]
    unpacker: UNP_DEST
    unpack_src_format: Float32
    pack_dst_format: [Float32, Float16_b, Float16, MxFp8R, MxFp8P, MxFp4, MxInt8, MxInt4, MxInt2]
    unpack_dst_format: Float32
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  - op: datacopy
    is_fp32_dest_acc_en: true
    dst_sync: [SyncHalf, SyncFull]
    unpacker: UNP_DEST
    unpack_src_format: Float32
    pack_dst_format: [Float32, Float16_b, Float16, MxFp8R, MxFp8P, MxFp4, MxInt8, MxInt4, MxInt2]
    unpack_dst_format: Float32
    face_r_dim: 16
    num_faces_r_dim: 1
    num_faces_c_dim: 1
  - op: datacopy
    is_fp32_dest_acc_en: true
    unpacker: [UNP_A, UNP_B]
    unpack_src_format: [Float16_b, Float16, MxFp8R, MxFp8P, MxFp4, MxInt8, MxInt4, MxInt2]
    pack_dst_format: Float32
  - op: datacopy
    is_fp32_dest_acc_en: false
    dst_sync: SyncFull
    dst_index: [0, 15]
    num_tiles: 1
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  - op: datacopy
    is_fp32_dest_acc_en: false
    dst_sync: SyncFull
    dst_index: 0
    num_tiles: [15, 16]
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  - op: unary_broadcast
    is_fp32_dest_acc_en: [false, true]
    dst_sync: [SyncHalf, SyncFull]
    unpacker: UNP_B
    broadcast_type: [SCALAR, COL, ROW]
    unpack_src_format: [Float16_b, MxFp4]
    pack_dst_format: [Float16_b, MxFp4]
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  - op: unary_broadcast
    is_fp32_dest_acc_en: true
    dst_sync: [SyncHalf, SyncFull]
    unpacker: UNP_DEST
    broadcast_type: [SCALAR, COL, ROW]
    unpack_src_format: Float32
    pack_dst_format: Float32
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  - op: unary_broadcast
    is_fp32_dest_acc_en: true
    dst_sync: [SyncHalf, SyncFull]
    unpacker: UNP_DEST
    broadcast_type: [SCALAR, COL, ROW]
    unpack_src_format: Int32
    pack_dst_format: Int32
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
  - op: transpose_dest
    is_fp32_dest_acc_en: false
    dst_sync: [SyncHalf, SyncFull]
    unpacker: UNP_A
    transpose_of_faces: [false, true]
    unpack_src_format: [Float16_b, Float16]
    pack_dst_format: [Float16_b, Float16, MxInt8]
  - op: transpose_dest
    is_fp32_dest_acc_en: false
    dst_sync: [SyncHalf, SyncFull]
    unpacker: UNP_A
    transpose_of_faces: [false, true]
    unpack_src_format: Int8
    pack_dst_format: Int8
  - op: transpose_dest
    is_fp32_dest_acc_en: false
    dst_sync: [SyncHalf, SyncFull]
    unpacker: UNP_A
    transpose_of_faces: [false, true]
    unpack_src_format: UInt8
    pack_dst_format: UInt8
  - op: transpose_dest
    is_fp32_dest_acc_en: true
    dst_sync: [SyncHalf, SyncFull]
    unpacker: UNP_DEST
    transpose_of_faces: [false, true]
    unpack_src_format: Float32
    pack_dst_format: [Float32, Float16_b, Float16]
  - op: transpose_dest
    is_fp32_dest_acc_en: true
    dst_sync: [SyncHalf, SyncFull]
    unpacker: UNP_DEST
    transpose_of_faces: [false, true]
    unpack_src_format: Int32
    pack_dst_format: [Int32, Int8, UInt8]
