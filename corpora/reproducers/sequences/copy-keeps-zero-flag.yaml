llkfuzz: 1
# Of the inits for a copy, only the compute API's copy_init sets the zero flag.
arch: wormhole
ops:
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
  - op: sfpu_welfords
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    num_faces: 4
    dst_index: 0
    address: 0x40000
    output_address: 0x80000
    follows: new_section
