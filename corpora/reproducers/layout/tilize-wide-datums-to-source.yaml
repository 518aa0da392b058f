llkfuzz: 1
# MISSING-ASSERT [V-FMT-3] in _llk_unpack_tilizeA_B_init_
# The forms that only unpack to source registers accept 32-bit register formats.
arch: wormhole
ops:
  - op: tilizeA_B
    is_fp32_dest_acc_en: true
    dst_sync: SyncHalf
    neginf_srcA: false
    reload_srcB: false
    zero_srcA: false
    zero_srcA_reduce: false
    unpack_src_format: Float32
    unpack_dst_format: Float32
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim: 16
    num_faces: 4
    narrow_tile: false
    face_r_dim_b: 16
    ct_dim: 1
    num_tiles: 1
    address: 0x40000
    address_b: 0x60000
    output_address: 0x80000
