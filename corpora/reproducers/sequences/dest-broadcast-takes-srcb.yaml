llkfuzz: 1
# A broadcast within Dest gives itself a SrcB bank while the unpacker may be giving the next op's.
arch: wormhole
ops:
  - op: unpack_A
    is_fp32_dest_acc_en: true
    dst_sync: SyncHalf
    unpack_to_dest: true
    broadcast: COL
    acc_to_dest: false
    binary_reuse_dest: NONE
    transpose_of_faces: false
    within_face_16x16_transpose: false
    unpack_src_format: Float32
    unpack_dst_format: Float32
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    dst_index: 0
    address: 0x40000
    output_address: 0x80000
  - op: reduce
    is_fp32_dest_acc_en: true
    dst_sync: SyncHalf
    pool_type: SUM
    reduce_dim: REDUCE_COL
    math_fidelity: LoFi
    is_int_fpu_en: false
    mask_pack_mode: Default
    unpack_src_format_a: Float16_b
    unpack_dst_format_a: Float16_b
    unpack_src_format_b: Float16_b
    unpack_dst_format_b: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    preserve_zero_flag: never
    dst_index: 0
    address_a: 0x40000
    address_b: 0x60000
    output_address: 0x80000
    follows: new_section
