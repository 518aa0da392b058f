llkfuzz: 1
# Nothing makes the first pack wait for the configure's stores, though a whole init comes in between.
arch: wormhole
ops:
  - op: datacopy
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    unpack_to_dest: false
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    dst_index: 0
    address: 0x40000
    output_address: 0x80000
    is_int_fpu_en: false
