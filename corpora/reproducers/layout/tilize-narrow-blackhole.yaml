llkfuzz: 1
# MISSING-ASSERT [V-TILIZE-4] in _llk_unpack_tilize_init_
# Narrow tiles are unimplemented for every format, and refused only for 8-bit ones.
arch: blackhole
ops:
  - op: tilize
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim: 16
    num_faces: 2
    narrow_tile: true
    ct_dim: 1
    num_tiles: 1
    dst_index: 0
    address: 0x40000
    output_address: 0x80000
