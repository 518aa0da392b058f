llkfuzz: 1
# api.matmul on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-64(face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-QSR-67(transpose face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-QSR-70(unpack_src_format_a unpack_src_format_b face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a)
  - V-QSR-68(transpose unpack_src_format_b)
  - V-QSR-71(dst_index ct_dim rt_dim dst_sync is_fp32_dest_acc_en face_r_dim_a num_faces_r_dim_a num_faces_c_dim_b)
  - V-QSR-73(stride_tiles)
  - V-QSR-44(other_operand_a =0 =0)
  - V-QSR-44(other_operand_b =0 =0)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-65(face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
    unpack:
      - {num_faces_c_dim_b: 1}
      - {num_faces_r_dim_a: 1}
    math:
      - {num_faces_c_dim_b: 1}
      - {num_faces_r_dim_a: 1}
refusals: # each of these functions refuses the case
  - {with: {face_r_dim_a: 1, num_faces_r_dim_a: 1, face_r_dim_b: 1, num_faces_r_dim_b: 1}, unpack: [llk_unpack_AB_matmul_init, _llk_unpack_matmul_init_], math: [llk_math_matmul_init, _llk_math_matmul_execution_geometry_]}
  - {with: {face_r_dim_a: 1, num_faces_r_dim_a: 1, face_r_dim_b: 2, num_faces_r_dim_b: 1}, unpack: [llk_unpack_AB_matmul_init, _llk_unpack_matmul_init_], math: [llk_math_matmul_init, _llk_math_matmul_execution_geometry_]}
  - {with: {face_r_dim_a: 2, num_faces_r_dim_a: 1, face_r_dim_b: 1, num_faces_r_dim_b: 1}, unpack: [llk_unpack_AB_matmul_init, _llk_unpack_matmul_init_], math: [llk_math_matmul_init, _llk_math_matmul_execution_geometry_]}
  - {with: {num_faces_r_dim_a: 1, num_faces_c_dim_a: 1, num_faces_r_dim_b: 1}, unpack: [llk_unpack_AB_matmul_init, _llk_unpack_matmul_init_], math: [llk_math_matmul_init, _llk_math_matmul_execution_geometry_]}
  - {with: {num_faces_c_dim_a: 1, num_faces_r_dim_b: 1, num_faces_c_dim_b: 1}, unpack: [llk_unpack_AB_matmul_init, _llk_unpack_matmul_init_], math: [llk_math_matmul_init, _llk_math_matmul_execution_geometry_]}
  - {with: {unpack_src_format_a: MxFp4, unpack_src_format_b: MxFp4, pack_dst_format: MxInt8, num_faces_r_dim_b: 1, num_faces_c_dim_b: 1, ct_dim: 2, rt_dim: 2}, math: [_llk_math_matmul_init_, _llk_math_matmul_execution_geometry_]}
  - {with: {num_faces_c_dim_a: 1}, unpack: [llk_unpack_AB_matmul_init, _llk_unpack_matmul_init_], math: [llk_math_matmul_init, _llk_math_matmul_execution_geometry_]}
  - {with: {num_faces_r_dim_b: 1}, unpack: [llk_unpack_AB_matmul_init, _llk_unpack_matmul_init_], math: [llk_math_matmul_init, _llk_math_matmul_execution_geometry_]}
  - {with: {num_faces_r_dim_a: 1, num_faces_c_dim_a: 1}, unpack: [llk_unpack_AB_matmul_init, _llk_unpack_matmul_init_], math: [llk_math_matmul_init, _llk_math_matmul_execution_geometry_]}
