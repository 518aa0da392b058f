llkfuzz: 1
# matmul on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim_a num_faces_c_dim_a)
  - V-TILE-3(num_faces_r_dim_a num_faces_c_dim_a)
  - V-TILE-2(face_r_dim_a)
  - V-QSR-2(face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a)
  - V-TILE-1(num_faces_r_dim_b num_faces_c_dim_b)
  - V-TILE-3(num_faces_r_dim_b num_faces_c_dim_b)
  - V-TILE-2(face_r_dim_b)
  - V-QSR-2(face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-QSR-64(face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-QSR-67(transpose face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-QSR-66(direct_indexing face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-QSR-66(enable_2x face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-QSR-69(unpack_dst_format_a unpack_dst_format_b enable_2x)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-3(face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a)
    unpack:
      - {}
    math:
      - {}
    pack:
      - {num_faces_r_dim_a: 2, num_faces_c_dim_b: 2}
  - breaks: V-QSR-3(face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
    unpack:
      - {}
    math:
      - {}
  - breaks: V-QSR-65(face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
    unpack:
      - {num_faces_c_dim_b: 1}
      - {num_faces_r_dim_a: 1}
    math:
      - {num_faces_c_dim_b: 1}
      - {num_faces_r_dim_a: 1}
refusals: # each of these functions refuses the case
  - {with: {num_faces_r_dim_a: 0, num_faces_c_dim_a: 0}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_], math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {num_faces_r_dim_b: 0, num_faces_c_dim_b: 0}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_], math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, pack_dst_format: MxInt8, num_faces_r_dim_a: 1, num_faces_c_dim_a: 1, num_faces_r_dim_b: 0, num_faces_c_dim_b: 0, ct_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, math_fidelity: HiFi4, enable_2x: true, reconfigured: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float32, num_faces_r_dim_a: 0, num_faces_c_dim_a: 0, num_faces_r_dim_b: 1, num_faces_c_dim_b: 1, ct_dim: 2, rt_dim: 16}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {num_faces_r_dim_a: 0, num_faces_c_dim_a: 1}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_], math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {num_faces_r_dim_a: 1, num_faces_c_dim_a: 0}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_], math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {num_faces_r_dim_b: 0, num_faces_c_dim_b: 1}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {num_faces_r_dim_b: 1, num_faces_c_dim_b: 0}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_], math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {dst_sync: SyncFull, num_sections: 3, math_fidelity: HiFi2, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, pack_dst_format: Float16, face_r_dim_a: 4, num_faces_r_dim_a: 0, num_faces_c_dim_a: 1, rt_dim: 16}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {is_fp32_dest_acc_en: true, math_fidelity: HiFi2, enable_2x: true, reconfigured: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float32, face_r_dim_b: 8, num_faces_r_dim_b: 1, num_faces_c_dim_b: 0, ct_dim: 2, rt_dim: 16, kt_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {dst_sync: SyncFull, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, pack_dst_format: MxInt8, face_r_dim_b: 8, num_faces_r_dim_b: 0, num_faces_c_dim_b: 1, ct_dim: 2, rt_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {dst_sync: SyncFull, math_fidelity: HiFi3, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, pack_dst_format: Float16, face_r_dim_a: 1, num_faces_r_dim_a: 1, num_faces_c_dim_a: 0, ct_dim: 16, kt_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {num_faces_c_dim_b: 0}, math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {num_sections: 3, reconfigured: true, unpack_src_format_a: Float16, unpack_src_format_b: Float32, face_r_dim_a: 1, num_faces_c_dim_a: 0, ct_dim: 4, rt_dim: 2, kt_dim: 2}, pack: [validate_buffer_desc]}
  - {with: {face_r_dim_a: 3}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {dst_sync: SyncFull, math_fidelity: HiFi4, transpose: true, unpack_src_format_a: Float16, unpack_src_format_b: Float32, pack_dst_format: MxInt8, face_r_dim_a: 3, num_faces_c_dim_a: 1, ct_dim: 2, kt_dim: 2}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {num_sections: 3, math_fidelity: HiFi3, reconfigured: true, unpack_dst_format_a: Float16, unpack_src_format_b: MxFp4, unpack_dst_format_b: Float16, pack_src_format: Float16, pack_dst_format: MxInt8, face_r_dim_a: 4, num_faces_r_dim_a: 3, num_faces_c_dim_a: 0, ct_dim: 16, rt_dim: 4, kt_dim: 2}, pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, num_sections: 3, reconfigured: true, unpack_src_format_b: MxInt8, unpack_dst_format_b: Tf32, pack_src_format: Float32, pack_dst_format: MxInt8, face_r_dim_a: 1, num_faces_r_dim_a: 1, num_faces_c_dim_a: 1, num_faces_r_dim_b: 1, num_faces_c_dim_b: 1, ct_dim: 4, rt_dim: 2, kt_dim: 2}, math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {is_fp32_dest_acc_en: true, reconfigured: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim_a: 3, num_faces_r_dim_a: 1, num_faces_c_dim_a: 1, num_faces_c_dim_b: 1, ct_dim: 16, rt_dim: 4}, math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {math_fidelity: HiFi3, enable_2x: true, reconfigured: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, pack_dst_format: Float16, face_r_dim_a: 3, ct_dim: 2, rt_dim: 4, kt_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {num_sections: 3, math_fidelity: HiFi3, enable_2x: true, reconfigured: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, pack_dst_format: Float16, face_r_dim_a: 1, num_faces_r_dim_a: 1, num_faces_c_dim_a: 1, num_faces_r_dim_b: 1, num_faces_c_dim_b: 1, rt_dim: 4}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {math_fidelity: HiFi2, reconfigured: true, unpack_src_format_a: Float32, unpack_src_format_b: Float32, face_r_dim_a: 1, num_faces_r_dim_a: 3, num_faces_c_dim_a: 1, ct_dim: 4, rt_dim: 16}, pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, math_fidelity: HiFi3, unpack_src_format_a: MxInt8, unpack_src_format_b: Float16, pack_src_format: Float32, pack_dst_format: MxInt8, face_r_dim_a: 2, num_faces_r_dim_a: 1, num_faces_c_dim_a: 1, num_faces_r_dim_b: 1, num_faces_c_dim_b: 1, ct_dim: 4, rt_dim: 2, kt_dim: 2}, math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {dst_sync: SyncFull, math_fidelity: HiFi2, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, pack_dst_format: Float16, face_r_dim_a: 2, num_faces_r_dim_a: 1, num_faces_c_dim_a: 1, rt_dim: 16}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {dst_sync: SyncFull, num_sections: 3, math_fidelity: HiFi3, enable_2x: true, reconfigured: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, pack_dst_format: MxInt8, face_r_dim_a: 1, num_faces_c_dim_a: 1, ct_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {num_faces_r_dim_a: 1, num_faces_c_dim_a: 4}, math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {face_r_dim_a: 1}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {num_faces_r_dim_b: 1, num_faces_c_dim_b: 4}, math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {reconfigured: true, unpack_src_format_a: MxInt8, unpack_src_format_b: MxFp4, pack_dst_format: Float16, face_r_dim_b: 8, num_faces_r_dim_b: 3, rt_dim: 2}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {enable_2x: true, reconfigured: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, face_r_dim_b: 8, num_faces_r_dim_b: 1, num_faces_c_dim_b: 4, rt_dim: 4, kt_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {is_fp32_dest_acc_en: true, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float32, face_r_dim_a: 8, num_faces_r_dim_a: 1, num_faces_c_dim_a: 4, ct_dim: 16, kt_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {dst_sync: SyncFull, enable_2x: true, reconfigured: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, face_r_dim_a: 1, num_faces_r_dim_b: 1, num_faces_c_dim_b: 1, kt_dim: 2, dst_index: 3}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {face_r_dim_a: 2}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {math_fidelity: HiFi3, transpose: true, unpack_src_format_a: Float32, unpack_src_format_b: MxFp4, pack_dst_format: Float16, face_r_dim_a: 8, num_faces_r_dim_a: 1, face_r_dim_b: 8, num_faces_c_dim_b: 4, ct_dim: 16, rt_dim: 16}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {dst_sync: SyncFull, math_fidelity: HiFi2, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, pack_dst_format: Float16, face_r_dim_a: 2, num_faces_r_dim_b: 1, num_faces_c_dim_b: 1, rt_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {face_r_dim_a: 4}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {dst_sync: SyncFull, math_fidelity: HiFi3, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, pack_dst_format: Float16, face_r_dim_a: 4, ct_dim: 2, kt_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {dst_sync: SyncFull, math_fidelity: HiFi4, unpack_src_format_a: Float32, unpack_src_format_b: Float32, pack_dst_format: MxInt8, face_r_dim_a: 8, num_faces_r_dim_a: 1, num_faces_c_dim_a: 1, num_faces_r_dim_b: 1, num_faces_c_dim_b: 1, dst_index: 1}, math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {dst_sync: SyncFull, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, num_faces_r_dim_a: 1, num_faces_c_dim_a: 1, face_r_dim_b: 8, num_faces_r_dim_b: 1, num_faces_c_dim_b: 1, rt_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {is_fp32_dest_acc_en: true, math_fidelity: HiFi2, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float32, pack_dst_format: Float16, face_r_dim_b: 8, num_faces_c_dim_b: 1, ct_dim: 2, kt_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {face_r_dim_b: 8}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {is_fp32_dest_acc_en: true, num_sections: 3, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float32, pack_dst_format: Float16, face_r_dim_b: 8, ct_dim: 4}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {face_r_dim_b: 32}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {face_r_dim_a: 32}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_], math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {math_fidelity: HiFi2, transpose: true, unpack_src_format_a: Float16, unpack_src_format_b: Float32, face_r_dim_a: 4, num_faces_r_dim_a: 1, face_r_dim_b: 32, num_faces_c_dim_b: 1, rt_dim: 16}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {math_fidelity: HiFi2, unpack_src_format_a: Float32, unpack_src_format_b: MxFp4, face_r_dim_a: 32, num_faces_r_dim_a: 1, ct_dim: 2, rt_dim: 4, kt_dim: 2}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {math_fidelity: HiFi4, enable_2x: true, reconfigured: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, face_r_dim_b: 32}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {dst_sync: SyncFull, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, face_r_dim_a: 32, num_faces_c_dim_a: 1, num_faces_r_dim_b: 1, num_faces_c_dim_b: 1, rt_dim: 2, kt_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {face_r_dim_a: 8}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {dst_sync: SyncFull, num_sections: 3, math_fidelity: HiFi2, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, face_r_dim_a: 8, ct_dim: 2, kt_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, math_fidelity: HiFi2, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float32, pack_dst_format: Float16, face_r_dim_a: 8, num_faces_c_dim_a: 1, rt_dim: 2, kt_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {dst_sync: SyncFull, math_fidelity: HiFi4, unpack_src_format_a: Float32, unpack_src_format_b: Float32, pack_dst_format: MxInt8, face_r_dim_a: 8, num_faces_r_dim_a: 1, num_faces_c_dim_a: 1, num_faces_r_dim_b: 1, num_faces_c_dim_b: 1, dst_index: 1}, math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {dst_sync: SyncFull, num_sections: 3, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, pack_dst_format: Float16, face_r_dim_a: 8, num_faces_r_dim_a: 1, num_faces_c_dim_a: 1, ct_dim: 16, rt_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {num_faces_r_dim_a: 3, num_faces_c_dim_a: 4}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_], math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {num_faces_r_dim_b: 3, num_faces_c_dim_b: 4}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_], math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {math_fidelity: HiFi3, direct_indexing: true, reconfigured: true, unpack_src_format_a: MxFp4, unpack_src_format_b: Float32, pack_dst_format: MxInt8, face_r_dim_a: 8, num_faces_r_dim_a: 3, num_faces_c_dim_a: 4, ct_dim: 4}, pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, math_fidelity: HiFi2, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float32, pack_dst_format: Float16, face_r_dim_a: 4, num_faces_c_dim_a: 1, ct_dim: 2, kt_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {num_sections: 3, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, num_faces_r_dim_b: 3, num_faces_c_dim_b: 4, ct_dim: 4, rt_dim: 4}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {dst_sync: SyncFull, math_fidelity: HiFi2, enable_2x: true, reconfigured: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, pack_dst_format: Float16, face_r_dim_a: 8, num_faces_r_dim_a: 3, num_faces_c_dim_a: 4, rt_dim: 16, kt_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {num_faces_c_dim_a: 4}, math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {num_faces_c_dim_b: 4}, math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {dst_sync: SyncFull, direct_indexing: true, transpose: true, unpack_src_format_a: Float32, unpack_src_format_b: MxFp4, pack_dst_format: MxInt8, face_r_dim_a: 8, num_faces_c_dim_a: 4, rt_dim: 4, kt_dim: 2}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {direct_indexing: true, unpack_src_format_a: MxInt8, unpack_src_format_b: MxFp4, pack_dst_format: MxInt8, num_faces_r_dim_a: 1, num_faces_c_dim_a: 1, face_r_dim_b: 8, num_faces_c_dim_b: 4, ct_dim: 4, rt_dim: 2, kt_dim: 2}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {num_sections: 3, math_fidelity: HiFi2, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, pack_dst_format: MxInt8, num_faces_c_dim_a: 4, ct_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {num_sections: 3, math_fidelity: HiFi4, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, pack_dst_format: MxInt8, num_faces_c_dim_b: 4, ct_dim: 16}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {num_faces_r_dim_a: 3}, math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {reconfigured: true, unpack_src_format_a: MxInt8, unpack_src_format_b: MxFp4, pack_dst_format: Float16, face_r_dim_b: 8, num_faces_r_dim_b: 3, rt_dim: 2}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {math_fidelity: HiFi2, direct_indexing: true, transpose: true, unpack_src_format_a: MxFp4, unpack_src_format_b: MxFp4, pack_dst_format: MxInt8, face_r_dim_a: 2, num_faces_r_dim_a: 3, ct_dim: 4, kt_dim: 2}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {dst_sync: SyncFull, enable_2x: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float16, pack_dst_format: Float16, num_faces_r_dim_b: 3, ct_dim: 2, rt_dim: 4}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, enable_2x: true, reconfigured: true, unpack_src_format_a: MxFp4, unpack_dst_format_a: MxFp4_2x_A, unpack_src_format_b: MxFp4, unpack_dst_format_b: MxFp4_2x_A, pack_src_format: Float32, num_faces_r_dim_a: 3, ct_dim: 2, rt_dim: 2, kt_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {num_faces_r_dim_a: 0, num_faces_c_dim_a: 4}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {num_faces_r_dim_b: 0, num_faces_c_dim_b: 4}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_], math: [_llk_math_matmul_execution_geometry_, _llk_math_matmul_mop_config_]}
  - {with: {num_faces_r_dim_a: 3, num_faces_c_dim_a: 0}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
  - {with: {num_faces_r_dim_b: 3, num_faces_c_dim_b: 0}, unpack: [validate_buffer_desc, _llk_unpack_matmul_init_]}
