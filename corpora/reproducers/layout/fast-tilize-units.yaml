llkfuzz: 1
# MISSING-ASSERT [V-FAST-3] in _llk_unpack_fast_tilize_block_
# Each of fast tilize's limits on units is checked on one thread at most.
arch: wormhole
ops:
  - op: fast_tilize
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    num_faces: 4
    full_dim: 2
    unit_dim: 0
    num_units: 1
    dst_index: 0
    address: 0x40000
    output_address: 0x80000
