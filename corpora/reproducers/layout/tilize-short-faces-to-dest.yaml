llkfuzz: 1
# UNDEFINED [T-UB-5] in tilize
# After a tile of short faces is tilized to Dest, the next is read as if its faces had 16 rows.
arch: wormhole
ops:
  - op: tilize
    is_fp32_dest_acc_en: true
    dst_sync: SyncHalf
    unpack_src_format: Float32
    unpack_dst_format: Float32
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim: 2
    num_faces: 2
    narrow_tile: false
    ct_dim: 511
    num_tiles: 2
    dst_index: 0
    address: l1_end-131072
    output_address: 0x80000
