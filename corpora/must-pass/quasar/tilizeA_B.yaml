llkfuzz: 1
# tilizeA_B on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim num_faces_c_dim)
  - V-TILE-3(num_faces_r_dim num_faces_c_dim)
  - V-TILE-2(face_r_dim)
  - V-QSR-2(face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-QSR-1(face_c_dim)
  - V-QSR-74(pool_type)
  - V-QSR-87(face_r_dim num_faces_r_dim num_faces_c_dim)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-3(face_r_dim num_faces_r_dim num_faces_c_dim)
    unpack:
      - {}
refusals: # each of these functions refuses the case
  - {with: {num_faces_r_dim: 0, num_faces_c_dim: 0}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_], math: [_llk_math_reduce_init_]}
  - {with: {face_r_dim: 0}, math: [_llk_math_reduce_init_]}
  - {with: {dst_sync: SyncFull, num_sections: 3, pool_type: MAX, math_fidelity: HiFi4, unpack_src_format_a: MxFp4, unpack_src_format_b: MxFp4, pack_dst_format: MxInt8, full_ct_dim: 4, block_ct_dim: 2, face_r_dim: 0, num_faces_r_dim: 1}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_]}
  - {with: {num_faces_r_dim: 0, num_faces_c_dim: 1}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_], math: [_llk_math_reduce_init_]}
  - {with: {num_faces_r_dim: 1, num_faces_c_dim: 0}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_], math: [_llk_math_reduce_init_]}
  - {with: {face_r_dim: 3}, math: [_llk_math_reduce_init_]}
  - {with: {dst_sync: SyncFull, unpack_src_format_a: MxFp4, unpack_src_format_b: Float32, pack_dst_format: MxInt8, dst_index: 3, full_ct_dim: 2, face_r_dim: 3, num_faces_r_dim: 1}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_]}
  - {with: {face_r_dim: 1}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_]}
  - {with: {dst_sync: SyncFull, pool_type: AVG, math_fidelity: HiFi4, unpack_src_format_a: Float16, unpack_src_format_b: MxFp4, pack_dst_format: MxInt8, dst_index: 1, face_r_dim: 4, num_faces_c_dim: 3}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_]}
  - {with: {unpack_src_format_a: Float32, unpack_src_format_b: MxFp4, pack_dst_format: MxInt8, full_ct_dim: 8, block_ct_dim: 4, face_r_dim: 4, num_faces_r_dim: 3}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_]}
  - {with: {face_r_dim: 2}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_]}
  - {with: {face_r_dim: 6}, math: [_llk_math_reduce_init_]}
  - {with: {dst_sync: SyncFull, unpack_src_format_a: MxFp4, unpack_src_format_b: MxFp4, dst_index: 1, full_ct_dim: 4, block_ct_dim: 4, face_r_dim: 1, num_faces_r_dim: 4}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_]}
  - {with: {math_fidelity: HiFi4, unpack_src_format_a: MxFp4, pack_dst_format: MxInt8, dst_index: 7, full_ct_dim: 4, block_ct_dim: 4, face_r_dim: 6, num_faces_r_dim: 1}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_]}
  - {with: {face_c_dim: 8}, math: [_llk_math_reduce_init_], pack: [validate_buffer_desc]}
  - {with: {face_r_dim: 4}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_]}
  - {with: {is_fp32_dest_acc_en: true, pool_type: AVG, math_fidelity: HiFi4, unpack_src_format_a: Float16, unpack_dst_format_a: Tf32, unpack_src_format_b: Float32, unpack_dst_format_b: Tf32, pack_src_format: Float32, dst_index: 7, full_ct_dim: 8, block_ct_dim: 8, face_r_dim: 8, num_faces_r_dim: 1, face_c_dim: 8}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_]}
  - {with: {face_c_dim: 15}, math: [_llk_math_reduce_init_], pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, dst_index: 3, full_ct_dim: 8, face_r_dim: 1, num_faces_r_dim: 1, face_c_dim: 15}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_]}
  - {with: {face_c_dim: 17}, math: [_llk_math_reduce_init_], pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, unpack_src_format_a: Float16, unpack_dst_format_a: Tf32, unpack_src_format_b: Float32, pack_src_format: Float32, pack_dst_format: Float16, full_ct_dim: 2, face_r_dim: 1, num_faces_r_dim: 1, face_c_dim: 17}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_]}
  - {with: {face_c_dim: 32}, math: [_llk_math_reduce_init_], pack: [validate_buffer_desc]}
  - {with: {face_r_dim: 32}, math: [_llk_math_reduce_init_]}
  - {with: {is_fp32_dest_acc_en: true, num_sections: 3, pool_type: MAX, math_fidelity: HiFi4, unpack_dst_format_b: Tf32, pack_src_format: Float32, dst_index: 7, full_ct_dim: 2, face_r_dim: 8, num_faces_r_dim: 1, face_c_dim: 32}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_]}
  - {with: {dst_sync: SyncFull, unpack_src_format_a: MxFp4, unpack_src_format_b: Float16, pack_dst_format: MxInt8, face_r_dim: 32, num_faces_r_dim: 1}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_]}
  - {with: {face_r_dim: 17}, math: [_llk_math_reduce_init_]}
  - {with: {num_sections: 3, pool_type: AVG, unpack_src_format_a: Float32, unpack_src_format_b: MxFp4, pack_dst_format: MxInt8, full_ct_dim: 8, face_r_dim: 17, num_faces_r_dim: 1}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_]}
  - {with: {face_r_dim: 15}, math: [_llk_math_reduce_init_]}
  - {with: {dst_sync: SyncFull, pool_type: AVG, math_fidelity: HiFi4, dst_index: 7, full_ct_dim: 2, face_r_dim: 15, num_faces_r_dim: 1, num_faces_c_dim: 1}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_]}
  - {with: {face_r_dim: 8}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 4}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_], math: [_llk_math_reduce_init_]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 3}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_], math: [_llk_math_reduce_init_]}
  - {with: {num_faces_r_dim: 3, num_faces_c_dim: 4}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_], math: [_llk_math_reduce_init_]}
  - {with: {pool_type: AVG, unpack_src_format_a: MxInt8, unpack_src_format_b: MxFp4, dst_index: 7, full_ct_dim: 8, block_ct_dim: 4, face_r_dim: 8, num_faces_c_dim: 4}, unpack: [validate_buffer_desc, _llk_unpack_reduce_col_tilizeA_strided_init_]}
