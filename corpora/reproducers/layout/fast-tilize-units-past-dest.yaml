llkfuzz: 1
# MISSING-ASSERT [V-FAST-10] in llk_math_fast_tilize_block_
# Only the first tile of the units is checked against the Dest section.
arch: wormhole
ops:
  - op: api.fast_tilize
    is_fp32_dest_acc_en: true
    dst_sync: SyncHalf
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Float32
    pack_dst_format: Float16_b
    face_r_dim: 16
    num_faces: 4
    configured_pack_src_format: Float32
    configured_pack_dst_format: Float16_b
    full_dim: 1
    unit_dim: 1
    num_units: 8
    dst_index: 1
