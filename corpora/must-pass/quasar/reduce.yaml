llkfuzz: 1
# reduce on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim num_faces_c_dim)
  - V-TILE-3(num_faces_r_dim num_faces_c_dim)
  - V-TILE-2(face_r_dim)
  - V-QSR-2(face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-QSR-1(face_c_dim)
  - V-QSR-74(pool_type)
  - V-QSR-75(is_int_fpu_en pool_type math_fidelity)
  - V-QSR-76(is_int_fpu_en pool_type reduce_dim)
  - V-QSR-77(is_int_fpu_en reduce_dim face_r_dim num_faces_r_dim num_faces_c_dim)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-3(face_r_dim num_faces_r_dim num_faces_c_dim)
    math:
      - {reduce_dim: REDUCE_ROW, is_int_fpu_en: true}
  - breaks: V-QSR-78(is_int_fpu_en reduce_dim unpack_dst_format_a)
refusals: # each of these functions refuses the case
  - {with: {num_faces_r_dim: 0, num_faces_c_dim: 0}, unpack: [validate_buffer_desc, _llk_unpack_reduce_init_], pack: [validate_buffer_desc]}
  - {with: {face_r_dim: 0}, unpack: [validate_buffer_desc, _llk_unpack_reduce_init_]}
  - {with: {dst_sync: SyncFull, num_sections: 3, pool_type: MAX, reduce_dim: REDUCE_SCALAR, unpack_src_format_a: Float16, unpack_src_format_b: Float16, pack_dst_format: MxInt8, face_r_dim: 0, num_faces_r_dim: 1, num_faces_c_dim: 1, dst_index: 1}, pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim: 0, num_faces_r_dim: 1, dst_index: 3, num_tiles: 2}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {num_faces_r_dim: 0, num_faces_c_dim: 1}, unpack: [validate_buffer_desc, _llk_unpack_reduce_init_], pack: [validate_buffer_desc]}
  - {with: {num_faces_r_dim: 1, num_faces_c_dim: 0}, unpack: [validate_buffer_desc, _llk_unpack_reduce_init_], pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, pool_type: MAX, is_int_fpu_en: true, math_fidelity: HiFi2, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, num_faces_r_dim: 1, num_faces_c_dim: 0, dst_index: 3, num_tiles: 4}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, pool_type: MAX, is_int_fpu_en: true, math_fidelity: HiFi2, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int8, num_faces_r_dim: 0, num_faces_c_dim: 1, dst_index: 3}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, num_sections: 3, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, num_faces_c_dim: 0, dst_index: 1}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {face_r_dim: 3}, unpack: [validate_buffer_desc, _llk_unpack_reduce_init_]}
  - {with: {pool_type: MAX, reduce_dim: REDUCE_SCALAR, math_fidelity: HiFi3, unpack_src_format_b: Float16, face_r_dim: 3, num_faces_r_dim: 1, dst_index: 1, num_tiles: 2}, pack: [validate_buffer_desc]}
  - {with: {face_r_dim: 1}, pack: [validate_buffer_desc]}
  - {with: {dst_sync: SyncFull, reduce_dim: REDUCE_SCALAR, unpack_src_format_a: Float32, unpack_src_format_b: Float32, pack_dst_format: Float16, face_r_dim: 1, num_faces_r_dim: 3, num_tiles: 4}, pack: [validate_buffer_desc]}
  - {with: {math_fidelity: HiFi2, unpack_src_format_a: MxInt8, unpack_src_format_b: MxFp4, pack_dst_format: MxInt8, face_r_dim: 8, num_faces_c_dim: 3, dst_index: 1, num_tiles: 4}, pack: [validate_buffer_desc]}
  - {with: {face_r_dim: 2}, pack: [validate_buffer_desc]}
  - {with: {face_r_dim: 6}, unpack: [validate_buffer_desc, _llk_unpack_reduce_init_]}
  - {with: {reduce_dim: REDUCE_COL, math_fidelity: HiFi2, unpack_src_format_a: MxFp4, unpack_src_format_b: MxFp4, pack_dst_format: Float16, face_r_dim: 6, num_faces_r_dim: 1, dst_index: 7}, pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, num_sections: 3, unpack_dst_format_a: Tf32, unpack_src_format_b: MxFp4, unpack_dst_format_b: Tf32, pack_src_format: Float32, face_r_dim: 2, num_faces_c_dim: 4, num_tiles: 4}, pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim: 6, dst_index: 3}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {face_c_dim: 8}, unpack: [validate_buffer_desc, _llk_unpack_reduce_init_], pack: [validate_buffer_desc]}
  - {with: {face_r_dim: 4}, pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, num_sections: 3, pool_type: AVG, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, face_c_dim: 8, dst_index: 7}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {is_fp32_dest_acc_en: true, num_sections: 3, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim: 12, dst_index: 1}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {face_c_dim: 15}, unpack: [validate_buffer_desc, _llk_unpack_reduce_init_], pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, num_sections: 3, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, face_c_dim: 15}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {face_c_dim: 17}, unpack: [validate_buffer_desc, _llk_unpack_reduce_init_], pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, num_sections: 3, pool_type: AVG, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, face_c_dim: 17, num_tiles: 2}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, num_sections: 3, is_int_fpu_en: true, unpack_src_format_a: UInt8, unpack_dst_format_a: UInt8, unpack_src_format_b: UInt8, unpack_dst_format_b: UInt8, pack_src_format: Int32, pack_dst_format: Int32, face_c_dim: 17, dst_index: 7}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {is_fp32_dest_acc_en: true, pool_type: MAX, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int8, face_r_dim: 17, num_faces_c_dim: 1, dst_index: 7}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {face_c_dim: 32}, unpack: [validate_buffer_desc, _llk_unpack_reduce_init_], pack: [validate_buffer_desc]}
  - {with: {face_r_dim: 32}, unpack: [validate_buffer_desc, _llk_unpack_reduce_init_]}
  - {with: {dst_sync: SyncFull, pool_type: AVG, unpack_src_format_a: MxFp4, unpack_src_format_b: MxFp4, pack_dst_format: Float16, face_r_dim: 32, num_faces_c_dim: 1, dst_index: 1, num_tiles: 2}, pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, face_c_dim: 32, num_tiles: 2}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, pool_type: AVG, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, face_c_dim: 32, dst_index: 3}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {is_fp32_dest_acc_en: true, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim: 32, dst_index: 1, num_tiles: 4}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, pool_type: MAX, is_int_fpu_en: true, math_fidelity: HiFi2, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim: 32, num_faces_c_dim: 1, dst_index: 7}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {face_r_dim: 17}, unpack: [validate_buffer_desc, _llk_unpack_reduce_init_]}
  - {with: {pool_type: MAX, reduce_dim: REDUCE_SCALAR, math_fidelity: HiFi2, unpack_src_format_a: MxFp4, unpack_src_format_b: Float16, pack_dst_format: MxInt8, face_r_dim: 17, num_faces_r_dim: 1, num_tiles: 2}, pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, pool_type: AVG, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim: 17, num_tiles: 2}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {face_r_dim: 15}, unpack: [validate_buffer_desc, _llk_unpack_reduce_init_]}
  - {with: {dst_sync: SyncFull, pool_type: AVG, math_fidelity: HiFi3, unpack_src_format_a: MxInt8, pack_dst_format: Float16, face_r_dim: 15, num_faces_c_dim: 1}, pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, pool_type: AVG, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim: 15, dst_index: 1, num_tiles: 4}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {face_r_dim: 8}, pack: [validate_buffer_desc]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 4}, unpack: [validate_buffer_desc, _llk_unpack_reduce_init_], pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, num_sections: 3, pool_type: AVG, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim: 1, num_faces_r_dim: 4, num_faces_c_dim: 4}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 3}, unpack: [validate_buffer_desc, _llk_unpack_reduce_init_], pack: [validate_buffer_desc]}
  - {with: {num_faces_r_dim: 3, num_faces_c_dim: 4}, unpack: [validate_buffer_desc, _llk_unpack_reduce_init_], pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, num_sections: 3, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, num_faces_r_dim: 3, num_faces_c_dim: 3, dst_index: 1}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
  - {with: {dst_sync: SyncFull, pool_type: AVG, reduce_dim: REDUCE_SCALAR, math_fidelity: HiFi4, unpack_src_format_a: MxFp4, unpack_src_format_b: MxFp4, pack_dst_format: MxInt8, face_r_dim: 1, num_faces_r_dim: 4, dst_index: 1, num_tiles: 2}, pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: UInt8, num_faces_r_dim: 3, dst_index: 7}, math: [_llk_math_reduce_init_, _llk_math_reduce_row_int32_fpu_]}
