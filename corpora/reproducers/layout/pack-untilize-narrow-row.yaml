llkfuzz: 1
# MISSING-ASSERT [V-UNTILIZE-8] in _llk_pack_untilize_init_
# The length of a narrow row is not checked, but for its upper bound on Blackhole.
arch: wormhole
ops:
  - op: pack_untilize
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    block_ct_dim: 1
    full_ct_dim: 1
    narrow_row: true
    row_num_datums: 32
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
