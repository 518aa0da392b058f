llkfuzz: 1
# A tilize into Dest leaves the unpacker's face counter set, and ops that count in faces clear only the tile counter.
arch: quasar
ops:
  - op: tilize_block
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    num_sections: 1
    unpacker: UNP_DEST
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    address: 0x200000
    output_address: 0x300000
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    dst_index: 1
    full_ct_dim: 1
    block_ct_dim: 1
    tile_index: 0
  - op: reduce
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    num_sections: 1
    pool_type: SUM
    reduce_dim: REDUCE_ROW
    is_int_fpu_en: false
    math_fidelity: LoFi
    unpack_src_format_a: Float16_b
    unpack_dst_format_a: Float16_b
    unpack_src_format_b: Float16_b
    unpack_dst_format_b: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    address_a: 0x200000
    address_b: 0x280000
    output_address: 0x300000
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    face_c_dim: 16
    dst_index: 0
    num_tiles: 1
    follows: new_kernel
