llkfuzz: 1
# A UInt16 broadcast into a 32-bit Dest clears the zero flag under its own moves, and leaves it cleared.
arch: wormhole
ops:
  - op: unpack_A
    is_fp32_dest_acc_en: true
    dst_sync: SyncHalf
    unpack_to_dest: false
    broadcast: COL
    acc_to_dest: false
    binary_reuse_dest: NONE
    transpose_of_faces: false
    within_face_16x16_transpose: false
    unpack_src_format: UInt16
    unpack_dst_format: UInt16
    pack_src_format: UInt16
    pack_dst_format: UInt16
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    dst_index: 0
    address: 0x40000
    output_address: 0x80000
