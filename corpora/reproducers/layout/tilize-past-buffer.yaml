llkfuzz: 1
# MISSING-ASSERT [V-CB-1] in llk_unpack_tilize_block
# The tilize and untilize calls do not check that their tiles lie in the circular buffer.
arch: wormhole
ops:
  - op: api.tilize
    is_fp32_dest_acc_en: true
    dst_sync: SyncHalf
    unpack_src_format: Float32
    unpack_dst_format: Float32
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    configured_src_format: Float32
    configured_dst_format: Float16_b
    ct_dim: 2
    tile_index: 0
    pages: 1
