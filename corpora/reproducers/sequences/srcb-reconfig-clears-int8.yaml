llkfuzz: 1
# Reconfiguring SrcB to a float turns integer math off, though SrcA is still an integer.
arch: wormhole
ops:
  - op: datacopy
    is_fp32_dest_acc_en: true
    dst_sync: SyncHalf
    unpack_to_dest: false
    unpack_src_format: Int8
    unpack_dst_format: Int8
    pack_src_format: Int32
    pack_dst_format: Int32
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    dst_index: 0
    address: 0x40000
    output_address: 0x80000
    is_int_fpu_en: false
  - op: reduce
    is_fp32_dest_acc_en: true
    dst_sync: SyncHalf
    pool_type: MAX
    reduce_dim: REDUCE_COL
    math_fidelity: LoFi
    is_int_fpu_en: true
    mask_pack_mode: Default
    unpack_src_format_a: Int8
    unpack_dst_format_a: Int8
    unpack_src_format_b: Float16_b
    unpack_dst_format_b: Float16_b
    pack_src_format: Int32
    pack_dst_format: Int32
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    preserve_zero_flag: never
    dst_index: 0
    address_a: 0x40000
    address_b: 0x60000
    output_address: 0x80000
    follows: new_section
