llkfuzz: 1
# MISSING-ASSERT [V-UNTILIZE-4] in llk_pack_untilize
# llk_pack_untilize checks neither that the block is in the Dest section nor that it is in the row.
arch: wormhole
ops:
  - op: api.pack_untilize
    is_fp32_dest_acc_en: true
    dst_sync: SyncHalf
    block_ct_dim: 8
    full_ct_dim: 8
    narrow_row: false
    row_num_datums: 32
    diagonal: false
    dense: false
    tile_dst_ct_offset: 0
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim: 16
    num_faces: 4
    configured_pack_src_format: Float16_b
    configured_pack_dst_format: Float16_b
    block_rt_dim: 2
    block_c_index: 0
    dst_index: 0
