llkfuzz: 1
# The unpacker's untilize does not clear the Z counter that an unpack to Dest leaves.
arch: wormhole
ops:
  - op: configure
    is_fp32_dest_acc_en: true
    dst_sync: SyncHalf
    unpack_to_dest: true
    unpack_src_format_a: Float32
    unpack_dst_format_a: Float32
    unpack_src_format_b: Float16_b
    unpack_dst_format_b: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim_a: 16
    num_faces_a: 4
    face_r_dim_b: 16
    num_faces_b: 4
    dst_index: 0
    address_a: 0x40000
    output_address: 0x80000
  - op: unpack_untilize
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim: 1
    block_tile_cols: 1
    address: 0x40000
    output_address: 0x80000
    follows: new_section
