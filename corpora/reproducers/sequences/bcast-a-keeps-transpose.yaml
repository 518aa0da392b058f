llkfuzz: 1
# The init of the SrcA row broadcast leaves the transposition of an earlier op on.
arch: wormhole
ops:
  - op: reduce
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    pool_type: SUM
    reduce_dim: REDUCE_ROW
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
  - op: eltwise_binary_bcast_a
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    eltwise_binary_type: ELWADD
    math_fidelity: LoFi
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    srca_reuse_count: 1
    preserve_zero_flag: never
    dst_index: 0
    address_a: 0x40000
    address_b: 0x60000
    output_address: 0x80000
    follows: new_section
