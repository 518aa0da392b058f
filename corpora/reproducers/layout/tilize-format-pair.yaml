llkfuzz: 1
# MISSING-ASSERT [V-FMT-1] in _llk_unpack_tilize_init_
# Tilize init shares the unpacker's format predicate, which admits pairs that the ISA leaves undefined.
arch: wormhole
ops:
  - op: tilize
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    unpack_src_format: Float16_b
    unpack_dst_format: Tf32
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim: 16
    num_faces: 4
    narrow_tile: false
    ct_dim: 1
    num_tiles: 1
    dst_index: 0
    address: 0x40000
    output_address: 0x80000
