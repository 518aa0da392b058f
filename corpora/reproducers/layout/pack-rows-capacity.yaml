llkfuzz: 1
# FALSE-ASSERT [A-VALID] in llk_pack_fast_tilize_block
# The packer's Dest capacity comes from the width of its source format, not from the mode of Dest.
arch: wormhole
ops:
  - op: api.fast_tilize
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Tf32
    pack_dst_format: Float16_b
    face_r_dim: 16
    num_faces: 4
    configured_pack_src_format: Tf32
    configured_pack_dst_format: Float16_b
    full_dim: 2
    unit_dim: 2
    num_units: 1
    dst_index: 4
