llkfuzz: 1
# MISSING-ASSERT [V-FAST-6] in _llk_unpack_fast_tilize_block_
# Fast tilize does not check its documented formats, sync mode or height of face.
arch: wormhole
ops:
  - op: fast_tilize
    is_fp32_dest_acc_en: true
    dst_sync: SyncHalf
    unpack_src_format: Float16
    unpack_dst_format: Float16
    pack_src_format: Float32
    pack_dst_format: Float16_b
    num_faces: 4
    full_dim: 2
    unit_dim: 2
    num_units: 1
    dst_index: 0
    address: 0x40000
    output_address: 0x80000
