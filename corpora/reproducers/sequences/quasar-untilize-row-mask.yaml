llkfuzz: 1
# The strided untilize of short faces sets a row mask that nothing clears.
arch: quasar
ops:
  - op: pack_untilize_strided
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
    face_r_dim: 4
    num_faces_r_dim: 1
    num_faces_c_dim: 2
    dst_index: 0
    full_ct_dim: 1
    block_ct_dim: 1
  - op: pack_untilize_strided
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
    full_ct_dim: 1
    block_ct_dim: 1
    follows: new_section
