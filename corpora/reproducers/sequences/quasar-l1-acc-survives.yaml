llkfuzz: 1
# Configuring Quasar's packer leaves accumulation in L1 as the last kernel set it.
arch: quasar
ops:
  - op: pack
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    num_sections: 1
    unpacker: UNP_A
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    address: 0x200000
    output_address: 0x300000
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    dst_index: 0
    num_tiles: 1
    l1_acc: true
    relu_type: NO_RELU
    uninit: false
  - op: datacopy
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    num_sections: 1
    unpacker: UNP_A
    transpose: false
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    address: 0x200000
    output_address: 0x300000
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    dst_index: 0
    num_tiles: 1
    tile_index: 0
    implied_math_format: false
    follows: new_kernel
