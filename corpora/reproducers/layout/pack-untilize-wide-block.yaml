llkfuzz: 1
# FALSE-ASSERT [A-VALID] in _llk_pack_untilize_init_
# Blocks of 9 to 16 tiles are refused, though the compute API documents them for SyncFull with a 16-bit Dest.
arch: blackhole
ops:
  - op: pack_untilize
    is_fp32_dest_acc_en: false
    dst_sync: SyncFull
    block_ct_dim: 9
    full_ct_dim: 18
    narrow_row: false
    row_num_datums: 32
    dense: false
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
