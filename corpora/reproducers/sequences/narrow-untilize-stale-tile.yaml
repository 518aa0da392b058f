llkfuzz: 1
# An untilize of narrow rows never sets the packer's tile counter.
arch: wormhole
ops:
  - op: datacopy
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    unpack_to_dest: false
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    dst_index: 1
    address: 0x40000
    output_address: 0x80000
    is_int_fpu_en: false
  - op: pack_untilize
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    block_ct_dim: 1
    full_ct_dim: 1
    narrow_row: true
    row_num_datums: 16
    diagonal: false
    tile_dst_ct_offset: 0
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim: 16
    num_faces: 4
    dst_index: 0
    address: 0x40000
    output_address: 0x80000
    follows: new_section
