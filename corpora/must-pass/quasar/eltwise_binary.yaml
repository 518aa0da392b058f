llkfuzz: 1
# eltwise_binary on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim num_faces_c_dim)
  - V-TILE-3(num_faces_r_dim num_faces_c_dim)
  - V-TILE-2(face_r_dim)
  - V-QSR-2(face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-QSR-1(face_c_dim)
  - V-QSR-21(unpack_dst_format_a is_fp32_dest_acc_en)
  - V-QSR-22(unpack_dst_format_a unpack_dst_format_b)
  - V-QSR-60(eltwise_binary_type math_fidelity)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-3(face_r_dim num_faces_r_dim num_faces_c_dim)
    unpack:
      - {num_faces_r_dim: 2}
    math:
      - {num_faces_r_dim: 2}
  - breaks: V-QSR-23(unpack_dst_format_a unpack_dst_format_b)
refusals: # each of these functions refuses the case
  - {with: {num_faces_r_dim: 0, num_faces_c_dim: 0}, unpack: [validate_buffer_desc, _llk_unpack_binary_operands_init_], math: [_llk_math_eltwise_binary_init_, _llk_math_eltwise_binary_mop_config_], pack: [validate_buffer_desc]}
  - {with: {face_r_dim: 0}, math: [_llk_math_eltwise_binary_init_, _llk_math_eltwise_binary_mop_config_]}
  - {with: {direct_indexing: true, acc_to_dest: true, unpack_src_format_a: MxFp4, pack_dst_format: MxInt8, face_r_dim: 0, num_faces_r_dim: 1, num_tiles: 2}, unpack: [validate_buffer_desc, _llk_unpack_binary_operands_init_], math: [_llk_math_eltwise_binary_init_, _llk_math_eltwise_di_binary_mop_config_], pack: [validate_buffer_desc]}
  - {with: {direct_indexing: true, acc_to_dest: true, unpack_src_format_a: MxFp4, unpack_src_format_b: Float16, pack_dst_format: MxInt8, num_faces_r_dim: 0, num_faces_c_dim: 0, dst_index: 7}, math: [_llk_math_eltwise_binary_init_, _llk_math_eltwise_di_binary_mop_config_]}
  - {with: {num_faces_r_dim: 0, num_faces_c_dim: 1}, unpack: [validate_buffer_desc, _llk_unpack_binary_operands_init_], math: [_llk_math_eltwise_binary_init_, _llk_math_eltwise_binary_mop_config_], pack: [validate_buffer_desc]}
  - {with: {num_faces_r_dim: 1, num_faces_c_dim: 0}, unpack: [validate_buffer_desc, _llk_unpack_binary_operands_init_], math: [_llk_math_eltwise_binary_init_, _llk_math_eltwise_binary_mop_config_], pack: [validate_buffer_desc]}
  - {with: {eltwise_binary_type: ELWMUL, math_fidelity: HiFi2, direct_indexing: true, acc_to_dest: true, unpack_src_format_a: MxFp4, unpack_src_format_b: MxFp4, num_faces_r_dim: 0, num_faces_c_dim: 1, dst_index: 7, num_tiles: 2}, math: [_llk_math_eltwise_binary_init_, _llk_math_eltwise_di_binary_mop_config_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, num_sections: 3, direct_indexing: true, unpack_src_format_a: UInt8, unpack_dst_format_a: UInt8, unpack_src_format_b: UInt8, unpack_dst_format_b: UInt8, pack_src_format: Int32, pack_dst_format: Int8, num_faces_r_dim: 1, num_faces_c_dim: 0, dst_index: 1, num_tiles: 2}, math: [_llk_math_eltwise_binary_init_, _llk_math_eltwise_di_binary_mop_config_]}
  - {with: {dst_sync: SyncFull, num_sections: 3, eltwise_binary_type: ELWSUB, acc_to_dest: true, unpack_src_format_a: Float32, unpack_dst_format_a: Float16, unpack_src_format_b: Float16, unpack_dst_format_b: Float16, pack_src_format: Float16, pack_dst_format: Float16, face_r_dim: 3, num_faces_r_dim: 1, dst_index: 1, num_tiles: 4}, unpack: [validate_buffer_desc, _llk_unpack_binary_operands_init_], pack: [validate_buffer_desc]}
  - {with: {dst_sync: SyncFull, eltwise_binary_type: ELWSUB, unpack_src_format_a: MxFp4, unpack_src_format_b: Float32, pack_dst_format: MxInt8, face_r_dim: 3, num_faces_r_dim: 1, num_faces_c_dim: 1, dst_index: 1, num_tiles: 2}, math: [_llk_math_eltwise_binary_init_, _llk_math_eltwise_binary_mop_config_]}
  - {with: {face_r_dim: 1}, pack: [validate_buffer_desc]}
  - {with: {acc_to_dest: true, unpack_src_format_a: Float32, pack_dst_format: MxInt8, face_r_dim: 8, num_faces_r_dim: 3, dst_index: 7}, pack: [validate_buffer_desc]}
  - {with: {dst_sync: SyncFull, num_sections: 3, eltwise_binary_type: ELWMUL, acc_to_dest: true, unpack_src_format_a: MxFp4, unpack_src_format_b: MxFp4, pack_dst_format: MxInt8, face_r_dim: 2, num_faces_c_dim: 3, num_tiles: 2}, pack: [validate_buffer_desc]}
  - {with: {face_r_dim: 2}, pack: [validate_buffer_desc]}
  - {with: {acc_to_dest: true, unpack_src_format_a: Float32, unpack_src_format_b: Float16, pack_dst_format: MxInt8, face_r_dim: 4, num_faces_c_dim: 4, num_tiles: 2}, pack: [validate_buffer_desc]}
  - {with: {dst_sync: SyncFull, unpack_src_format_a: Float16, unpack_src_format_b: Float16, pack_dst_format: MxInt8, face_r_dim: 6, num_faces_r_dim: 1, dst_index: 1}, unpack: [validate_buffer_desc, _llk_unpack_binary_operands_init_], pack: [validate_buffer_desc]}
  - {with: {dst_sync: SyncFull, num_sections: 3, direct_indexing: true, acc_to_dest: true, unpack_src_format_b: Float32, pack_dst_format: Float16, face_r_dim: 6, num_faces_r_dim: 1, num_faces_c_dim: 1, dst_index: 7, num_tiles: 2}, math: [_llk_math_eltwise_binary_init_, _llk_math_eltwise_di_binary_mop_config_]}
  - {with: {face_c_dim: 8}, unpack: [validate_buffer_desc, _llk_unpack_binary_operands_init_], pack: [validate_buffer_desc]}
  - {with: {face_r_dim: 4}, pack: [validate_buffer_desc]}
  - {with: {face_c_dim: 15}, unpack: [validate_buffer_desc, _llk_unpack_binary_operands_init_], pack: [validate_buffer_desc]}
  - {with: {face_c_dim: 17}, unpack: [validate_buffer_desc, _llk_unpack_binary_operands_init_], pack: [validate_buffer_desc]}
  - {with: {face_c_dim: 32}, unpack: [validate_buffer_desc, _llk_unpack_binary_operands_init_], pack: [validate_buffer_desc]}
  - {with: {dst_sync: SyncFull, eltwise_binary_type: ELWMUL, math_fidelity: HiFi3, unpack_src_format_a: Float32, unpack_src_format_b: Float32, pack_dst_format: MxInt8, face_r_dim: 32, num_faces_r_dim: 1}, unpack: [validate_buffer_desc, _llk_unpack_binary_operands_init_], pack: [validate_buffer_desc]}
  - {with: {dst_sync: SyncFull, direct_indexing: true, pack_dst_format: Float16, face_r_dim: 17, num_faces_r_dim: 1, num_faces_c_dim: 1, num_tiles: 2}, unpack: [validate_buffer_desc, _llk_unpack_binary_operands_init_], pack: [validate_buffer_desc]}
  - {with: {dst_sync: SyncFull, eltwise_binary_type: ELWSUB, acc_to_dest: true, pack_dst_format: MxInt8, face_r_dim: 15, num_faces_r_dim: 1, dst_index: 1, num_tiles: 2}, unpack: [validate_buffer_desc, _llk_unpack_binary_operands_init_], pack: [validate_buffer_desc]}
  - {with: {face_r_dim: 8}, pack: [validate_buffer_desc]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 4}, unpack: [validate_buffer_desc, _llk_unpack_binary_operands_init_], pack: [validate_buffer_desc]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 3}, unpack: [validate_buffer_desc, _llk_unpack_binary_operands_init_], pack: [validate_buffer_desc]}
  - {with: {num_faces_r_dim: 3, num_faces_c_dim: 4}, unpack: [validate_buffer_desc, _llk_unpack_binary_operands_init_], pack: [validate_buffer_desc]}
  - {with: {direct_indexing: true, unpack_src_format_a: MxFp4, unpack_src_format_b: Float32, pack_dst_format: MxInt8, face_r_dim: 1, num_faces_r_dim: 4, dst_index: 1, num_tiles: 4}, pack: [validate_buffer_desc]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 0}, math: [_llk_math_eltwise_binary_init_, _llk_math_eltwise_binary_mop_config_]}
  - {with: {num_faces_r_dim: 0, num_faces_c_dim: 4}, math: [_llk_math_eltwise_binary_init_, _llk_math_eltwise_binary_mop_config_]}
  - {with: {num_sections: 3, direct_indexing: true, acc_to_dest: true, unpack_src_format_a: MxFp4, unpack_src_format_b: Float16, pack_dst_format: MxInt8, num_faces_r_dim: 0, num_faces_c_dim: 4, num_tiles: 2}, math: [_llk_math_eltwise_binary_init_, _llk_math_eltwise_di_binary_mop_config_]}
  - {with: {dst_sync: SyncFull, num_sections: 3, eltwise_binary_type: ELWMUL, direct_indexing: true, acc_to_dest: true, unpack_src_format_a: MxFp4, unpack_src_format_b: MxFp4, pack_dst_format: Float16, num_faces_r_dim: 4, num_faces_c_dim: 0, dst_index: 7, num_tiles: 2}, math: [_llk_math_eltwise_binary_init_, _llk_math_eltwise_di_binary_mop_config_]}
  - {with: {num_faces_r_dim: 3, num_faces_c_dim: 0}, math: [_llk_math_eltwise_binary_init_, _llk_math_eltwise_binary_mop_config_]}
  - {with: {num_sections: 3, direct_indexing: true, acc_to_dest: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: Float16, unpack_src_format_b: Float16, unpack_dst_format_b: Float16, pack_src_format: Float16, pack_dst_format: Float16, num_faces_r_dim: 0, num_faces_c_dim: 3, num_tiles: 2}, math: [_llk_math_eltwise_binary_init_, _llk_math_eltwise_di_binary_mop_config_]}
