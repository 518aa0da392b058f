llkfuzz: 1
# What Tenstorrent's test_eltwise_unary_datacopy.py covers, with the register formats that their helpers infer.
arch: [wormhole, blackhole]
ops:
  # With a 16-bit Dest, the packer reads what the unpacker wrote.
  - op: datacopy
    is_fp32_dest_acc_en: false
    unpack_src_format: [Float16_b, Float32]
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: [Float16_b, Float32, Bfp8_b, Bfp4_b, Bfp2_b]
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
    dst_index: 0..7
  - op: datacopy
    is_fp32_dest_acc_en: false
    unpack_src_format: [Float16, Float32]
    unpack_dst_format: Float16
    pack_src_format: [Float16, Bfp8]
    pack_dst_format: [Float16, Float16_b, Float32, Bfp8_b]
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
  - op: datacopy
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format: Bfp8_b
    unpack_dst_format: Bfp8_b
    pack_src_format: [Bfp8_b, Float16_b]
    pack_dst_format: [Float16_b, Float32, Bfp8_b, Bfp4_b, Bfp2_b]
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
  - op: datacopy
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format: Bfp4_b
    unpack_dst_format: Bfp4_b
    pack_src_format: [Bfp8_b, Float16_b]
    pack_dst_format: [Float16_b, Float32, Bfp8_b, Bfp4_b, Bfp2_b]
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
  - op: datacopy
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format: Bfp2_b
    unpack_dst_format: Bfp2_b
    pack_src_format: [Bfp8_b, Float16_b]
    pack_dst_format: [Float16_b, Float32, Bfp8_b, Bfp4_b, Bfp2_b]
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
  # With a 32-bit Dest, it reads the output's format, or Float32.
  - op: datacopy
    is_fp32_dest_acc_en: true
    unpack_to_dest: false
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: [Float32, Float16_b, Bfp8_b]
    pack_dst_format: [Float16, Float16_b, Float32, Bfp8_b, Bfp4_b, Bfp2_b]
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
    dst_index: 0..3
  - op: datacopy
    is_fp32_dest_acc_en: true
    unpack_to_dest: false
    unpack_src_format: Float16
    unpack_dst_format: Float16
    pack_src_format: [Float32, Float16_b, Bfp8_b]
    pack_dst_format: [Float16, Float16_b, Float32, Bfp8_b, Bfp4_b, Bfp2_b]
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
    dst_index: 0..3
  - op: datacopy
    is_fp32_dest_acc_en: true
    unpack_to_dest: true
    unpack_src_format: Float32
    unpack_dst_format: Float32
    pack_src_format: [Float32, Float16_b, Bfp8_b]
    pack_dst_format: [Float16, Float16_b, Float32, Bfp8_b, Bfp4_b, Bfp2_b]
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
    dst_index: 0..3
  - op: datacopy
    is_fp32_dest_acc_en: true
    unpack_to_dest: false
    unpack_src_format: Bfp8_b
    unpack_dst_format: Bfp8_b
    pack_src_format: [Float32, Float16_b, Bfp8_b]
    pack_dst_format: [Float16, Float16_b, Float32, Bfp8_b, Bfp4_b, Bfp2_b]
    num_faces_r_dim: [1, 2]
    num_faces_c_dim: [1, 2]
    dst_index: 0..3
