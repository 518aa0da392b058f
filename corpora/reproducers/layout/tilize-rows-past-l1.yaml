llkfuzz: 1
# MISSING-ASSERT [V-TILIZE-7] in _llk_unpack_tilize_
# Only the first address of a read is checked against L1, not the rows that follow it.
arch: wormhole
ops:
  - op: tilize
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    unpack_src_format: Float32
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim: 16
    num_faces: 4
    narrow_tile: false
    ct_dim: 511
    num_tiles: 1
    dst_index: 0
    address: 0x40000
    output_address: 0x80000
