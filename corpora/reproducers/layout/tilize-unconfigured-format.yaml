llkfuzz: 1
# MISSING-ASSERT [V-CFG-1] in llk_unpack_tilize_init
# Tilize and untilize init do not read back the unpacker's formats.
arch: wormhole
ops:
  - op: api.tilize
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    configured_src_format: Float16
    configured_dst_format: Float16
    ct_dim: 1
    tile_index: 0
    pages: 16
