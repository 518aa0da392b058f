llkfuzz: 1
# Quasar's unpackers and packers are reconfigured with no drain, on the strength of shadow registers that are not
# published.
arch: quasar
ops:
  - op: datacopy
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    num_sections: 1
    unpacker: UNP_A
    transpose: false
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    address: 0x200000
    output_address: 0x300000
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    dst_index: 0
    num_tiles: 1
    tile_index: 0
    implied_math_format: false
