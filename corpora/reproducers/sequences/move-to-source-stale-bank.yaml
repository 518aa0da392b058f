llkfuzz: 1
# The wait before a move from Dest to a source does not wait for the FPU, so it may test the bank that is being
# released.
arch: wormhole
ops:
  - op: eltwise_binary
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    eltwise_binary_type: ELWADD
    math_fidelity: LoFi
    broadcast_type: NONE
    binary_reuse_dest: DEST_TO_SRCA
    unpack_src_format_a: Float16_b
    unpack_dst_format_a: Float16_b
    unpack_src_format_b: Float16_b
    unpack_dst_format_b: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    transpose: None
    bcast_row_idx: 0
    acc_to_dest: false
    preserve_zero_flag: never
    dst_index: 0
    address_a: 0x40000
    address_b: 0x60000
    output_address: 0x80000
