llkfuzz: 1
# MISSING-ASSERT [V-TILIZE-5] in _llk_unpack_tilize_init_
# The width of a row is not checked: it may be zero, or too long for the stride.
arch: wormhole
ops:
  - op: tilize
    is_fp32_dest_acc_en: true
    dst_sync: SyncHalf
    unpack_src_format: Float32
    unpack_dst_format: Float32
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim: 16
    num_faces: 4
    narrow_tile: false
    ct_dim: 0
    num_tiles: 1
    dst_index: 0
    address: 0x40000
    output_address: 0x80000
